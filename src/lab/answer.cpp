#include "lab/answer.h"

#include <fstream>

namespace pitfalls {

std::optional<std::string> read_answer_file(const fs::path& file) {
  std::error_code unreadable;
  if (!fs::is_regular_file(file, unreadable)) return std::nullopt;
  std::ifstream stream(file, std::ios::binary);
  std::string bytes(kMostAnswerBytes + 1, '\0');
  stream.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  if (!stream.is_open() || stream.bad()) return std::nullopt;
  return bytes.substr(0, static_cast<size_t>(stream.gcount()));
}

Answer read_answer(const Exercise& exercise, const fs::path& folder, Answer base) {
  for (const std::string& name : exercise.files) {
    if (const auto bytes = read_answer_file(folder / name)) base[name] = *bytes;
  }
  return base;
}

Answer starter_of(const Exercise& exercise) {
  return read_answer(exercise, exercise.folder / "starter");
}

Answer with_given_files(const Exercise& exercise, Answer answer) {
  for (const fs::path& file : exercise.given_files()) answer[file.filename()] = read_bytes(file);
  return answer;
}

Answer solution_of(const Exercise& exercise) {
  const Answer changed = read_answer(exercise, exercise.folder / "solution");
  if (changed.empty()) return {};
  return read_answer(exercise, exercise.folder / "solution", starter_of(exercise));
}

// FNV-1a, because std::hash may change with the library.
std::uint64_t fingerprint(const Answer& answer) {
  std::uint64_t hash = 0xCBF29CE484222325U;
  for (const auto& [name, bytes] : answer) {
    for (const char byte : name + '\0' + plain_text(bytes) + '\0') {
      hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
    }
  }
  return hash;
}

}  // namespace pitfalls
