#pragma once

#include <set>
#include <string>
#include <vector>

#include "lab/course.h"

namespace pitfalls {

// Recognizes the course's files under the names that students and their tools give them.
class FileNames {
 public:
  explicit FileNames(const Selection& exercises);

  // The students' files that one called `name` may be. Seldom more than one.
  [[nodiscard]] std::vector<std::string> meant_by(const std::string& name) const;

  // Whether `lab init` makes a folder of this name, for a lab or an exercise.
  [[nodiscard]] bool is_course_folder(const std::string& name) const;

 private:
  struct Known {
    std::string name;
    std::string words;
    std::string extension;
    bool is_graded = false;
  };

  void add(const fs::path& name, bool is_graded);

  std::vector<Known> files_;
  std::set<std::string> folders_;
};

bool is_archive_name(const std::string& name);

// Hidden files, what macOS adds to a zip, and the copies that `lab reset` keeps.
bool is_litter(const std::string& name);

}  // namespace pitfalls
