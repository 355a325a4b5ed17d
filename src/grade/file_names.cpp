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

std::vector<const FileNames::Known*> FileNames::named_in(const fs::path& stem) const {
  const std::string words = spaced_words(stem);
  std::vector<const Known*> within;
  for (const Known& known : files_) {
    if (contains(words, known.words)) within.push_back(&known);
  }
  return within;
}

std::vector<std::string> FileNames::longest_graded(const std::vector<const Known*>& files) {
  std::vector<std::string> names;
  for (const Known* known : files) {
    // "my-row-sum.cu" is row-sum.cu, and not sum.cu.
    const bool is_part = std::any_of(files.begin(), files.end(), [&](const Known* longer) {
      return longer->words != known->words && contains(longer->words, known->words);
    });
    if (known->is_graded && !is_part) names.push_back(known->name);
  }
  return names;
}

std::vector<std::string> FileNames::meant_by(const std::string& name) const {
  const fs::path plain = without_added_ending(name);
  std::vector<const Known*> within;
  for (const Known* known : named_in(plain.stem())) {
    if (known->extension != plain.extension()) continue;
    if (known->is_graded && lower_case(known->name) == plain) return {known->name};
    within.push_back(known);
  }
  return longest_graded(within);
}

bool FileNames::knows(const std::string& name) const {
  const fs::path plain = without_added_ending(name);
  const std::vector<const Known*> within = named_in(plain.stem());
  return std::any_of(within.begin(), within.end(),
                     [&](const Known* known) { return known->extension == plain.extension(); });
}

std::vector<std::string> FileNames::resembled_by(const std::string& name) const {
  static const RE2 may_hold_code(
      R"([._](cu|cuda|cuh|c|cc|cpp|cxx|hpp|txt|rtf|docx?|ipynb)(~|\.(bak|orig|save|new|pdf))? *$)",
      RE2::Latin1);
  if (knows(name) || !RE2::PartialMatch(lower_case(name), may_hold_code)) return {};
  return longest_graded(named_in(name));
}

bool FileNames::is_wanted(const std::string& name) const {
  return is_archive_name(name) || !meant_by(name).empty();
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

bool is_foreign_archive_name(const std::string& name) {
  static const RE2 ending(R"(\.(rar|7z|zipx|gz|xz|txz|bz2|tbz2?|zst)$)", RE2::Latin1);
  return RE2::PartialMatch(lower_case(name), ending) && !is_archive_name(name);
}

bool is_cuda_name(const std::string& name) {
  return without_added_ending(name).extension() == ".cu";
}

bool is_litter(const std::string& name) {
  static const RE2 litter(
      R"((?s)__MACOSX|\._.*|\.#.*|.*\.saved-\d+|\.Trash(es|-\d+)?|\.(DS_Store|pitfalls|git|github|hg|svn|)"
      R"(vs|vscode|idea|history|cache|venv|snapshot|ipynb_checkpoints))",
      RE2::Latin1);
  // Moodle's name for somebody who is called ".".
  static const RE2 student(R"(\._\d+_assignsubmission_)", RE2::Latin1);
  return RE2::FullMatch(name, litter) && !RE2::PartialMatch(name, student);
}

bool is_hidden(const std::string& path) {
  // ". Kumar" is a person with one name.
  static const RE2 dotted(R"((^|/)\.[^ ])", RE2::Latin1);
  return RE2::PartialMatch(path, dotted);
}

std::string upload_name(const std::string& name) {
  static const RE2 copy_number(R"((?:-\d{1,2}| ?\(\d+\))+((?:\.tar)?\.[a-z]+)$)", RE2::Latin1);
  std::string plain = without_added_ending(name);
  RE2::Replace(&plain, copy_number, R"(\1)");
  return plain;
}

bool names_a_backup(const std::string& path, const std::string& own_names) {
  const std::string words = spaced_words(path);
  const std::string own_words = spaced_words(own_names);
  const auto marks = {" old ",     " older ",   " orig ",     " original ", " bak ",   " backup ",
                      " backups ", " starter ", " template ", " skeleton ", " draft ", " broken ",
                      " buggy ",   " wrong ",   " previous ", " prev "};
  return std::any_of(marks.begin(), marks.end(), [&](const char* mark) {
    return contains(words, mark) && !contains(own_words, mark);
  });
}

bool is_work_folder(const std::string& name) {
  static const RE2 usual(
      "cuda-labs|src|sources?|code|build|bin|include|tests?|old|backups?|starter|solutions?|docs?|"
      "reports?|images|screenshots|data|output|results",
      RE2::Latin1);
  return RE2::FullMatch(lower_case(name), usual);
}

}  // namespace pitfalls
