#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "lab/course.h"

namespace pitfalls {

// The bytes of the student's files, by the names that the exercise gives them.
using Answer = std::map<std::string, std::string>;

// A longer file fails, so there is no need to read more than one byte past this.
constexpr std::size_t kMostAnswerBytes = std::size_t{256} << 10U;

// Up to that one byte, or nothing if the file cannot be read.
std::optional<std::string> read_answer_file(const fs::path& file);

// Those of the exercise's files that `folder` holds, over those of `base`.
Answer read_answer(const Exercise& exercise, const fs::path& folder, Answer base = {});

Answer starter_of(const Exercise& exercise);

// `answer`, and the files that the student cannot change.
Answer with_given_files(const Exercise& exercise, Answer answer);

// Empty where the solution was not handed out.
Answer solution_of(const Exercise& exercise);

// Stays the same from one release to the next, and whatever the line ends.
std::uint64_t fingerprint(const Answer& answer);

}  // namespace pitfalls
