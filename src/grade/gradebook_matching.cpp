#include "grade/gradebook_matching.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <map>

#include "grade/report_text.h"

namespace pitfalls {
namespace {

using EnrolledRows = std::vector<const Enrolled*>;

// The services take punctuation out of the names of files.
std::vector<std::string> name_words(const std::string& name) {
  static const RE2 apostrophe(R"(['\x{2019}/])");
  static const RE2 between(R"([^\pL\pM\pN]+)");
  std::string text = lower_case(name);
  RE2::GlobalReplace(&text, apostrophe, "");
  RE2::GlobalReplace(&text, between, " ");
  return split_lines(replace_all(trim(text), " ", "\n"));
}

// The same for "Doe, Jane" and "jane_doe". Numbers keep their order.
std::string name_key(const std::string& name) {
  std::vector<std::string> words = name_words(name);
  if (name.find_first_of("0123456789") == std::string::npos) std::sort(words.begin(), words.end());
  return join(words, " ");
}

// With each word also in a form without its accented letters, which macOS encodes in another way.
std::vector<std::string> words_and_stems(const std::string& name) {
  static const RE2 accented(R"(\pL\pM+|[^[:ascii:]])");
  std::vector<std::string> words = name_words(name);
  for (std::string stem : name_words(name)) {
    if (RE2::GlobalReplace(&stem, accented, "") > 0 && !stem.empty()) words.push_back(stem);
  }
  return words;
}

bool shares_a_word(const std::string& name, const Enrolled& row) {
  const std::vector<std::string> own = words_and_stems(name);
  const std::string participant = row.participant.substr(0, row.participant.size() - row.id.size());
  const std::vector<std::string> words = words_and_stems(row.name + ' ' + participant);
  return std::find_first_of(own.begin(), own.end(), words.begin(), words.end()) != own.end();
}

class Register {
 public:
  explicit Register(const GradebookFile& file) : service_(file.service) {
    for (const Enrolled& row : file.students) {
      add(by_id_, row.id, row);
      for (const std::string& group : row.groups) add(by_group_, name_key(group), row);
      for (const std::string& name :
           {row.name, row.name + ' ' + row.id, join(name_words(row.name), "")}) {
        add(by_alias_, name_key(name), row);
      }
      for (const std::string& detail : row.details) {
        add(by_alias_, name_key(detail), row);
        add(by_alias_, name_key(detail.substr(0, detail.find('@'))), row);
      }
    }
  }

  [[nodiscard]] GradebookMatch find(const Student& student) const {
    if (student.service != Service::kNone && student.service != service_) {
      return {{}, "the download and the gradebook are from different services"};
    }
    if (student.service == Service::kNone && student.id.empty()) {
      return only(rows_at(by_alias_, name_key(student.name)), "name");
    }
    const EnrolledRows by_id = rows_at(by_id_, student.id);
    if (service_ == Service::kCanvas) return only(by_id, "id");

    // A group's folder has the group's id, which may also be some participant's.
    const bool is_one = by_id.size() == 1;
    if (is_one && name_key(by_id[0]->name) == name_key(student.name)) return {by_id, ""};
    const EnrolledRows members = rows_at(by_group_, name_key(student.name));
    if (!members.empty()) return {members, ""};
    if (is_one && !by_id[0]->name.empty() && !shares_a_word(student.name, *by_id[0])) {
      return {{}, fmt::format("the row with this id is that of {}", by_id[0]->name)};
    }
    return only(by_id, "id");
  }

 private:
  using Index = std::map<std::string, EnrolledRows>;

  static void add(Index& index, const std::string& key, const Enrolled& row) {
    if (key.empty()) return;
    EnrolledRows& rows = index[key];
    if (rows.empty() || rows.back() != &row) rows.push_back(&row);
  }

  static EnrolledRows rows_at(const Index& index, const std::string& key) {
    return index.count(key) == 0 ? EnrolledRows() : index.at(key);
  }

  static GradebookMatch only(const EnrolledRows& rows, const char* what) {
    if (rows.size() == 1) return {rows, ""};
    return {{},
            rows.empty() ? fmt::format("no row has this {}", what)
                         : fmt::format("{} rows have this {}", rows.size(), what)};
  }

  Service service_;
  Index by_id_;
  Index by_group_;
  Index by_alias_;  // For folders, which have no id: by name, login or address.
};

}  // namespace

std::vector<GradebookMatch> match_students(const GradebookFile& file,
                                           const std::vector<Student>& students) {
  const Register rows(file);
  std::vector<GradebookMatch> matches;
  std::map<const Enrolled*, size_t> claims;
  for (const Student& student : students) {
    for (const Enrolled* row : matches.emplace_back(rows.find(student)).rows) ++claims[row];
  }
  for (GradebookMatch& match : matches) {
    const auto shared = std::find_if(match.rows.begin(), match.rows.end(),
                                     [&](const Enrolled* row) { return claims.at(row) > 1; });
    if (shared == match.rows.end()) continue;
    match = {
        {},
        fmt::format("{} hand-ins fit the row of {}", claims.at(*shared), name_and_id(**shared))};
  }
  return matches;
}

std::string name_and_id(const Enrolled& student) {
  if (student.name.empty()) return student.participant.empty() ? student.id : student.participant;
  return student.id.empty() ? student.name : fmt::format("{} ({})", student.name, student.id);
}

}  // namespace pitfalls
