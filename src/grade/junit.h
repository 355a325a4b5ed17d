#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "grade/marks.h"

// A JUnit document is the start, a suite for each student, and the end.
namespace pitfalls {

constexpr std::string_view kJunitStart =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"pitfalls grade\">\n";
constexpr std::string_view kJunitEnd = "</testsuites>\n";

std::string junit_suite(const std::vector<Column>& columns, const Row& row, std::uint64_t seed);

}  // namespace pitfalls
