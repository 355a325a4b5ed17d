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

  // Those that it is named after, though it is none of the course's: brighten.cu for brighten.cpp.
  [[nodiscard]] std::vector<std::string> resembled_by(const std::string& name) const;

  // Whether it is a student's file or a given one.
  [[nodiscard]] bool knows(const std::string& name) const;

  // Whether it is an answer, or an archive that may hold one.
  [[nodiscard]] bool is_wanted(const std::string& name) const;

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
  [[nodiscard]] std::vector<const Known*> named_in(const fs::path& stem) const;
  static std::vector<std::string> longest_graded(const std::vector<const Known*>& files);

  std::vector<Known> files_;
  std::set<std::string> folders_;
};

// A zip or a tar file.
bool is_archive_name(const std::string& name);

// A .rar, a .7z or the like.
bool is_foreign_archive_name(const std::string& name);

bool is_cuda_name(const std::string& name);

// What tools leave in a folder, such as .git, __MACOSX and the copies of `lab reset`.
bool is_litter(const std::string& name);

// Whether any part of it starts with a dot.
bool is_hidden(const std::string& path);

// "brighten.cu" for "Brighten-1.cu" and "brighten (2).cu": what stays from one upload to the next.
std::string upload_name(const std::string& name);

// Whether the path has a word such as "old" or "backup" that `own_names` does not.
bool names_a_backup(const std::string& path, const std::string& own_names);

// Whether it is a name such as "src", which students give to their own folders.
bool is_work_folder(const std::string& name);

}  // namespace pitfalls
