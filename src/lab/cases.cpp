#include "lab/cases.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <random>

#include "base/text.h"

namespace pitfalls {
namespace {

using lab::Record;

template <typename T>
T element(const Record& record, size_t index) {
  T value{};
  std::memcpy(&value, record.bytes.data() + index * record.width,
              std::min(sizeof value, record.width));
  return value;
}

double floating(const Record& record, size_t index) {
  return record.width == sizeof(float) ? element<float>(record, index)
                                       : element<double>(record, index);
}

std::string_view bytes_of(const Record& record, size_t index) {
  return std::string_view(record.bytes).substr(index * record.width, record.width);
}

bool is_all(std::string_view bytes, unsigned char value) {
  return bytes.find_first_not_of(static_cast<char>(value)) == std::string_view::npos;
}

std::string show(const Record& record, size_t index) {
  if (record.kind == 'f') return fmt::format("{:.7g}", floating(record, index));
  const auto bits = element<std::uint64_t>(record, index);
  const size_t unused = 64 - 8 * std::min<size_t>(record.width, 8);
  if (record.kind == 'i')
    return std::to_string(static_cast<std::int64_t>(bits << unused) >> unused);
  return std::to_string(bits);
}

bool is_close(double value, double wanted, double tolerance) {
  if (std::isinf(wanted)) return value == wanted;
  return std::abs(value - wanted) <= tolerance * std::max(1.0, std::abs(wanted));
}

bool is_right(const Record& expected, const Record& actual, size_t index) {
  if (expected.kind != 'f') return bytes_of(expected, index) == bytes_of(actual, index);
  return is_close(floating(actual, index), floating(expected, index), expected.tolerance);
}

bool is_zero(const Record& expected, size_t index) {
  if (expected.kind != 'f') return is_all(bytes_of(expected, index), 0);
  return is_close(0, floating(expected, index), expected.tolerance);
}

const Record* counterpart(const Record& expected, const Results& results) {
  for (const Record& actual : results) {
    if (actual.name == expected.name && actual.kind == expected.kind &&
        actual.width == expected.width) {
      return &actual;
    }
  }
  return nullptr;
}

std::string describe_wrong_values(const Record& expected, const Record& actual) {
  size_t wrong = 0;
  size_t first = 0;
  for (size_t i = expected.count(); i-- > 0;) {
    if (is_right(expected, actual, i)) continue;
    ++wrong;
    first = i;
  }
  if (wrong == 0) return "";
  const bool unwritten = expected.width > 1 && is_all(bytes_of(actual, first), lab::kUnwrittenByte);
  return fmt::format("{}[{}] {}, but should be {} (wrong: {} of {})", expected.name, first,
                     unwritten ? "was never written" : "is " + show(actual, first),
                     show(expected, first), wrong, expected.count());
}

bool holds(const std::string& haystack, const std::string& needle) {
  return memmem(haystack.data(), haystack.size(), needle.data(), needle.size()) != nullptr;
}

}  // namespace

std::vector<CasePlan> plan_cases(std::uint64_t seed, int max_size,
                                 const std::vector<Shape>& stretched) {
  // The standard fixes this engine's output, but not that of its distributions.
  std::mt19937_64 random(seed);
  const auto between = [&](int low, int high) {
    return low + static_cast<int>(random() % static_cast<unsigned>(high - low + 1));
  };
  const int large = between(max_size / 2, max_size - 1) | 1;
  const int whole_blocks = max_size >= 2048 ? 1024 : 256;
  std::vector<CasePlan> plans;
  for (const int size : {large, whole_blocks, 257, between(2, 31), 1}) {
    plans.push_back({size, random(), {}});
  }
  for (const Shape& shape : stretched) plans.push_back({shape.front().length, random(), shape});
  return plans;
}

std::string describe(const Shape& shape) {
  std::string text;
  for (const Dimension& dimension : shape) {
    if (!text.empty()) text += &dimension == &shape.back() ? " and " : ", ";
    text += fmt::format("{} {}", dimension.length, replace_all(dimension.name, "_", " "));
  }
  return text;
}

std::string describe(const CasePlan& plan) {
  return plan.shape.empty() ? fmt::format("size {}", plan.size) : describe(plan.shape);
}

TestCase parse_case(const CasePlan& plan, const std::string& reference_output) {
  TestCase test;
  test.size = plan.size;
  test.description = describe(plan);
  test.is_stretched = !plan.shape.empty();
  for (Record& record : lab::decode(reference_output)) {
    if (record.role == 'i') {
      test.inputs += lab::encode(record);
    } else {
      test.expected.push_back(std::move(record));
    }
  }
  return test;
}

std::string describe_mismatch(const TestCase& test, const Results& results) {
  for (const Record& expected : test.expected) {
    const Record* actual = counterpart(expected, results);
    if (actual == nullptr)
      return fmt::format("the program ended without giving '{}'", expected.name);
    if (actual->count() != expected.count()) {
      return fmt::format("'{}' has {} values, but should have {}", expected.name, actual->count(),
                         expected.count());
    }
    if (std::string wrong = describe_wrong_values(expected, *actual); !wrong.empty()) return wrong;
  }
  return "";
}

std::string host_work_shown_by(const DryRun& dry_run, const TestCase& test,
                               const Results& results) {
  // Clearing a result is no work, so zeros do not count.
  size_t telling = 0;
  size_t still_right = 0;
  for (const Record& expected : test.expected) {
    const Record* actual = counterpart(expected, dry_run.results);
    for (size_t i = 0; i < expected.count(); ++i) {
      if (is_zero(expected, i)) continue;
      ++telling;
      if (actual != nullptr && i < actual->count() && is_right(expected, *actual, i)) ++still_right;
    }
  }
  if (2 * still_right > telling) {
    return fmt::format("with every kernel switched off, {} of {} values are still right",
                       still_right, telling);
  }
  constexpr size_t kTooLongForChance = 64;
  for (const Record& result : results) {
    if (result.bytes.size() >= kTooLongForChance && !is_all(result.bytes, 0) &&
        !holds(test.inputs, result.bytes) && holds(dry_run.handed_to_kernels, result.bytes)) {
      return fmt::format("'{}' is complete before any kernel has run", result.name);
    }
  }
  return "";
}

}  // namespace pitfalls
