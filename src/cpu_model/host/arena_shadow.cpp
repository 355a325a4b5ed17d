#include "cpu_model/host/arena_shadow.h"

#include <sys/mman.h>
#include <unistd.h>

#include "cpu_model/host/shadow.h"

namespace cuda_model {
namespace {

constexpr std::size_t kFileBytes = std::size_t{1} << 20;
constexpr Address kPieceBytes = kFileBytes * shadow::kGranule;
// Linux allows a process some 65,000 mappings.
constexpr std::size_t kMostIdlePieces = 4096;

template <class Visit>
void for_each_piece(const Allocation& allocation, Visit visit) {
  const Address end = allocation.base + allocation.size + allocation.room_after;
  for (u64 piece = allocation.base / kPieceBytes; piece <= end / kPieceBytes; ++piece) visit(piece);
}

bool map_over(u64 piece, int flags, int file) {
  return mmap(shadow::byte_for(piece * kPieceBytes), kFileBytes, PROT_READ | PROT_WRITE,
              MAP_PRIVATE | MAP_FIXED | MAP_NORESERVE | flags, file, 0) != MAP_FAILED;
}

}  // namespace

void ArenaShadow::add(const Allocation& allocation) {
  if (users_.size() > sweep_at_ + kMostIdlePieces) unmap_idle_pieces();
  for_each_piece(allocation, [&](u64 piece) {
    if (!users_.contains(piece)) map_piece(piece);
    ++users_[piece];
  });
}

void ArenaShadow::remove(const Allocation& allocation) {
  for_each_piece(allocation, [&](u64 piece) { --users_[piece]; });
}

void ArenaShadow::map_piece(u64 piece) {
  if (file_ < 0) {
    const std::string marks(kFileBytes, static_cast<char>(shadow::kWatched));
    file_ = memfd_create("cpu-model", MFD_CLOEXEC);
    if (write(file_, marks.data(), marks.size()) != std::ssize(marks)) throw std::bad_alloc();
  }
  if (!map_over(piece, 0, file_)) throw std::bad_alloc();
}

void ArenaShadow::unmap_idle_pieces() {
  std::erase_if(users_, [](const auto& entry) {
    return entry.second == 0 && map_over(entry.first, MAP_ANONYMOUS, -1);
  });
  sweep_at_ = users_.size();
}

}  // namespace cuda_model
