#include "grade/file_names.h"

#include <re2/re2.h>

namespace pitfalls {
namespace {

// " jane row sum 2 " for "Jane_Row-Sum(2)".
std::string spaced_words(const std::string& stem) {
  static const RE2 word("([a-z]+|[0-9]+)", RE2::Latin1);
  const std::string text = lower_case(stem);
  re2::StringPiece rest(text);
  std::string words = " ";
  for (std::string found; RE2::FindAndConsume(&rest, word, &found);) words += found + ' ';
  return words;
}

// Editors and upload forms add ".txt", and a second upload puts its number before that.
fs::path without_added_ending(const std::string& name) {
  static const RE2 ending(R"((\.[a-z]+)(?:-\d+| ?\(\d+\))*(?:\.txt)?$)", RE2::Latin1);
  std::string rest = lower_case(name);
  RE2::Replace(&rest, ending, R"(\1)");
  return rest;
}

}  // namespace

FileNames::FileNames(const Selection& exercises) {
  std::set<fs::path> given;
  for (const Exercise* exercise : exercises) {
    folders_.insert({exercise->name, exercise->lab});
    for (const std::string& file : exercise->files) add(file, true);
    for (const fs::path& file : exercise->given_files()) given.insert(file.filename());
  }
  // So that a given sum-main.cu, however it is renamed, is not taken for sum.cu.
  for (const fs::path& file : given) add(file, false);
}

void FileNames::add(const fs::path& name, bool is_graded) {
  files_.push_back({name, spaced_words(name.stem()), lower_case(name.extension()), is_graded});
}

std::vector<std::string> FileNames::meant_by(const std::string& name) const {
  const fs::path plain = without_added_ending(name);
  const std::string extension = plain.extension();
  const std::string words = spaced_words(plain.stem());
  std::vector<const Known*> within;
  for (const Known& known : files_) {
    if (known.extension != extension || !contains(words, known.words)) continue;
    if (known.is_graded && lower_case(known.name) == plain) return {known.name};
    within.push_back(&known);
  }
  std::vector<std::string> meant;
  for (const Known* known : within) {
    // "my-row-sum.cu" is row-sum.cu, and not sum.cu.
    const bool is_part = std::any_of(within.begin(), within.end(), [&](const Known* longer) {
      return longer->words != known->words && contains(longer->words, known->words);
    });
    if (known->is_graded && !is_part) meant.push_back(known->name);
  }
  return meant;
}

bool FileNames::is_course_folder(const std::string& name) const {
  static const RE2 lab_order(R"(^\d+-)", RE2::Latin1);
  std::string lab = name;
  RE2::Replace(&lab, lab_order, "");
  return folders_.count(name) != 0 || folders_.count(lab) != 0;
}

bool is_archive_name(const std::string& name) {
  static const RE2 ending(R"(\.(zip|tgz|tar|tar[-_ ()\d]*\.gz)$)", RE2::Latin1);
  return RE2::PartialMatch(lower_case(name), ending);
}

bool is_litter(const std::string& name) {
  return starts_with(name, ".") || name == "__MACOSX" || contains(name, ".saved-");
}

}  // namespace pitfalls
