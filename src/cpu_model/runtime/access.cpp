#include "cpu_model/runtime/access.h"

#include <csignal>

#include "cpu_model/runtime/context.h"
#include "cpu_model/runtime/report.h"
#include "cpu_model/runtime/shared_memory.h"

namespace cuda_model {
namespace {

constexpr Address kNullPageBytes = 1 << 20;

std::string describe_access(std::size_t bytes, Access access) {
  const char* verb = is_load(access)             ? "read of "
                     : access == Access::kAtomic ? "atomic update of "
                                                 : "write of ";
  return verb + counted(bytes, "byte");
}

// Whether a GPU would let the overrun pass, and the model can do so without harm.
bool is_survivable(const Allocation& allocation, Address address, std::size_t bytes) {
  const bool in_room =
      address + bytes <= allocation.base() + allocation.size + allocation.room_after;
  // A small array shares its page with others, but a large one's pages go when it is freed.
  if (allocation.freed() && allocation.size >= kGpuPageBytes) return false;
  if (allocation.space != Space::kShared) return in_room;
  const std::size_t overrun =
      address + bytes - std::min(address + bytes, allocation.base() + allocation.size);
  return in_room && shared_overrun_is_mapped(allocation, overrun);
}

void check_beside(const Allocation& allocation, Address address, std::size_t bytes, Access access,
                  Pc pc) {
  const char* kind = allocation.freed() ? "use-after-free" : "out-of-bounds";
  const bool survivable = is_survivable(allocation, address, bytes);
  const Finding finding{Severity::kError, kind, pc};
  if (survivable && !is_new(finding)) return;

  std::string message = describe_access(bytes, access);
  std::vector<std::string> details{allocation.describe_place(address)};
  if (allocation.freed()) {
    message += " from memory that has been freed";
    details.push_back("freed at " + source_line(allocation.freed_at));
  } else {
    message += address < allocation.base() ? " before the start of " : " past the end of ";
    message += allocation.space == Space::kShared ? "shared memory" : "global memory";
  }
  if (!survivable) fail_kernel(kind, pc, message, details);
  report(finding, message, details);
}

}  // namespace

void fail_kernel(const char* kind, Pc pc, const std::string& message,
                 std::vector<std::string> details, cudaError_t error) {
  details.push_back(std::string("the kernel ends with ") + cudaGetErrorName(error));
  report({Severity::kError, kind, pc}, message, details);
  abort_grid(error);
}

void check_stray_access(Address address, std::size_t bytes, Access access, Pc pc) {
  const Allocation* allocation = allocation_near(address);
  for (const Arena* arena : {&global_arena, &heap_arena}) {
    const Allocation* last = arena->last();
    if (allocation == nullptr && last != nullptr &&
        address - last->base() < last->size + last->room_after) {
      allocation = last;
    }
  }
  if (allocation != nullptr) {
    check_beside(*allocation, address, bytes, access, pc);
    return;
  }
  if (is_load(access) && is_read_only_data(address)) return;

  const std::string what = describe_access(bytes, access);
  // The program itself is loaded above the first megabytes.
  if (address < kNullPageBytes) {
    std::vector<std::string> details;
    if (context.heap_ran_out) {
      details.push_back("an earlier malloc or new in a kernel returned null: the device heap has " +
                        counted(context.heap_limit, "byte"));
    }
    fail_kernel("null-pointer", pc, what + " through a null pointer", details);
  }
  if (address - (kFirstArena - Arena::kBytes) < 4 * Arena::kBytes) {
    fail_kernel("out-of-bounds", pc, what + " far outside any allocation", {});
  }
  for (unsigned rank = 0; rank < block.size; ++rank) {
    if (address - block.threads[rank].stack < kFiberStackBytes) {
      fail_kernel("local-memory", pc, what + " in another thread's local memory", {});
    }
  }
  fail_kernel("host-memory", pc, what + " in host memory, which a kernel cannot touch", {});
}

void fail_misaligned(Address address, std::size_t alignment, Pc pc) {
  std::vector<std::string> details;
  if (const Allocation* allocation = allocation_near(address))
    details.push_back(allocation->describe_place(address));
  fail_kernel(
      "misaligned", pc,
      "the address is not a multiple of " + std::to_string(alignment) + ", as its type requires",
      details, cudaErrorMisalignedAddress);
}

void report_uninitialized(const Allocation& allocation, std::size_t offset, std::size_t bytes,
                          Pc pc) {
  const Finding finding{Severity::kError, "uninitialized", pc};
  if (!is_new(finding)) return;
  report(finding,
         "read of " + counted(bytes, "byte") + " of " +
             (allocation.space == Space::kShared ? "shared" : "global") +
             " memory that nothing has written",
         {allocation.describe_place(allocation.base() + offset)});
}

void check_host_pointer_arguments(Address address, std::size_t bytes, Access access, Pc pc) {
  // The size of a host constant is unknown, so only its first element counts.
  if (std::count(grid.host_pointers.begin(), grid.host_pointers.end(), address) == 0) return;
  const Allocation* variable = allocation_near(address);
  fail_kernel("host-memory", pc,
              describe_access(bytes, access) + " in host memory, which a kernel cannot touch",
              {variable == nullptr
                   ? "the launch passed a pointer to a constant of the host's"
                   : "the launch passed the host's address for '" + std::string(variable->name) +
                         "'; cudaGetSymbolAddress gives the device's"});
}

void check_host_access(Address address, std::size_t bytes, Access access, Pc pc) {
  const std::lock_guard lock(context.mutex);
  Allocation* allocation = allocation_near(address);
  if (allocation == nullptr) return;
  const bool inside = allocation->holds(address, bytes);
  if (inside && allocation->host_may_touch()) {
    check_host_races(*allocation, address - allocation->base(), bytes, access, pc);
    return;
  }
  // Beside a variable lies the host's own memory.
  const bool in_arena = global_arena.contains(address) || heap_arena.contains(address);
  if (!inside && !in_arena) return;

  const std::string what = "the host's " + describe_access(bytes, access);
  if (allocation->host_may_touch()) {
    const Finding finding{Severity::kError,
                          allocation->freed() ? "use-after-free" : "out-of-bounds", pc};
    if (!is_new(finding)) return;
    report(finding,
           what + (allocation->freed() ? " is in memory that has been freed"
                                       : " is outside its allocation"),
           {allocation->describe_place(address)});
    return;
  }
  const Finding finding{Severity::kError, "device-memory", pc};
  if (!is_new(finding)) return;
  report(finding, what + " is in device memory, which the host cannot touch",
         {allocation->describe_place(address),
          in_arena ? "the program ends with a segmentation fault"
                   : "with a GPU, the host reaches a separate copy that no kernel sees"});
  if (in_arena) std::raise(SIGSEGV);
}

void check_range(const volatile void* start, std::size_t bytes, Access access, Pc pc) {
  const Address address = address_of(start);
  if (bytes == 0) return;
  if (current == nullptr) {
    if (may_concern_device(address)) check_host_access(address, bytes, access, pc);
  } else if (!is_private(*current, address)) {
    check_device_access(address, bytes, access, pc);
  }
}

}  // namespace cuda_model
