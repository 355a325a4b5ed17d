#include "lab/course_pages.h"

#include <re2/re2.h>

#include "base/nearest.h"
#include "catalog/front_matter.h"
#include "lab/cases.h"

namespace pitfalls {
namespace {

constexpr int kExerciseFormat = 1;

// Names become folders, CSV columns and words of nvcc's command line.
std::string plain_name(const fs::path& entry) {
  static const RE2 plain(R"(\w[\w.-]*)");
  std::string name = entry.filename().string();
  if (!RE2::FullMatch(name, plain)) {
    throw Error("the name '{}' may hold only letters, digits, '_', '-' and '.'", name);
  }
  return name;
}

void refuse_unknown_keys(const YAML::Node& map, const std::vector<std::string>& known) {
  for (const auto& entry : map) {
    const std::string key = entry.first.Scalar();
    if (!has(known, key))
      throw Error("unknown key '{}'; did you mean '{}'?", key, nearest(known, key));
  }
}

Fault parse_fault(const YAML::Node& node) {
  if (!node.IsMap()) throw Error("each of 'faults' must hold 'pitfall' and 'symptom'");
  refuse_unknown_keys(node, {"pitfall", "symptom"});
  Fault fault{text_field(node, "pitfall"), {}};
  fault.symptoms = node["symptom"] && node["symptom"].IsSequence()
                       ? optional_list(node, "symptom")
                       : std::vector{text_field(node, "symptom")};
  if (fault.symptoms.empty() || has(fault.symptoms, "")) throw Error("a 'symptom' is empty");
  return fault;
}

Shape parse_shape(const YAML::Node& node) {
  static const RE2 word(R"([A-Za-z]\w*)");
  if (!node.IsMap() || node.size() == 0) {
    throw Error("each of 'stretched_cases' must name its lengths, as in {{rows: 70001}}");
  }
  Shape shape;
  std::vector<std::string> names;
  for (const auto& entry : node) {
    const std::string name = entry.first.Scalar();
    if (!RE2::FullMatch(name, word)) {
      throw Error("the dimension '{}' must be a word of letters, digits and '_'", name);
    }
    if (has(names, name)) throw Error("a stretched case gives '{}' twice", name);
    names.push_back(name);
    const int length = entry.second.as<int>(0);
    if (length < 1 || length > kMostLength) {
      throw Error("the dimension '{}' must be an integer from 1 to {}", name, kMostLength);
    }
    shape.push_back({name, length});
  }
  return shape;
}

void find_files(Exercise& exercise) {
  for (const char* source : {"driver.cpp", "reference.cpp"}) {
    require_readable(exercise.folder / source);
  }
  for (const fs::path& file : entries_of(exercise.folder / "starter")) {
    require_readable(file);
    exercise.files.push_back(plain_name(file));
  }
  if (exercise.files.empty()) throw Error("the folder starter/ is missing or empty");
  for (const fs::path& file : exercise.given_files()) {
    if (has(exercise.files, plain_name(file))) {
      throw Error("'{}' is both a starter and a given file", file.filename().string());
    }
  }
}

Exercise parse_exercise(const fs::path& folder, const Page& page) {
  const YAML::Node& keys = page.front_matter;
  if (const int format = field<int>(keys, "format", "an integer"); format != kExerciseFormat) {
    throw Error("it has format {}, and this release reads format {}", format, kExerciseFormat);
  }
  refuse_unknown_keys(keys,
                      {"format", "title", "order", "points", "max_size", "stretched_cases", "flags",
                       "flag_choices", "failing_warnings", "faults", "hints", "lesson"});
  Exercise exercise;
  exercise.name = plain_name(folder);
  exercise.folder = folder;
  exercise.title = text_field(keys, "title");
  exercise.order = field<int>(keys, "order", "an integer");
  if (keys["points"]) exercise.points = field<double>(keys, "points", "a number");
  if (!(exercise.points > 0 && exercise.points <= 1e6)) {
    throw Error("'points' must be above 0 and at most 1000000");
  }
  if (keys["max_size"]) exercise.max_size = field<int>(keys, "max_size", "an integer");
  if (exercise.max_size < kLeastMaxSize || exercise.max_size > kMostMaxSize) {
    throw Error("'max_size' must be from {} to {}", kLeastMaxSize, kMostMaxSize);
  }
  if (keys["stretched_cases"]) {
    for (const auto& shape : field<std::vector<YAML::Node>>(keys, "stretched_cases", "a list")) {
      exercise.stretched_cases.push_back(parse_shape(shape));
    }
  }
  exercise.flags = optional_list(keys, "flags");
  exercise.flag_choices = optional_list(keys, "flag_choices");
  exercise.failing_warnings = optional_list(keys, "failing_warnings");
  for (const YAML::Node& fault : field<std::vector<YAML::Node>>(keys, "faults", "a list")) {
    exercise.faults.push_back(parse_fault(fault));
  }
  exercise.hints = optional_list(keys, "hints");
  if (exercise.faults.empty() || exercise.hints.empty()) {
    throw Error("'faults' and 'hints' must each hold at least one entry");
  }
  exercise.lesson = text_field(keys, "lesson");
  exercise.brief = trim(page.body);
  find_files(exercise);
  return exercise;
}

}  // namespace

Lab read_lab(const fs::path& folder) {
  return read_page(folder / "lab.md", [&](const Page& page) {
    refuse_unknown_keys(page.front_matter, {"title", "order", "objectives"});
    Lab lab;
    lab.name = plain_name(folder);
    lab.title = text_field(page.front_matter, "title");
    lab.order = field<int>(page.front_matter, "order", "an integer");
    lab.objectives = optional_list(page.front_matter, "objectives");
    lab.introduction = trim(page.body);
    lab.page = folder / "lab.md";
    return lab;
  });
}

Exercise read_exercise(const fs::path& folder) {
  return read_page(folder / "exercise.md",
                   [&](const Page& page) { return parse_exercise(folder, page); });
}

}  // namespace pitfalls
