#include "grade/reports.h"

#include <fstream>
#include <set>

#include "base/error.h"
#include "grade/csv.h"
#include "grade/junit.h"
#include "grade/report_text.h"

namespace pitfalls {
namespace {

bool same_bytes(const fs::path& one, const fs::path& other) {
  using Bytes = std::istreambuf_iterator<char>;
  std::ifstream left(one, std::ios::binary);
  std::ifstream right(other, std::ios::binary);
  return fs::is_regular_file(one) && std::equal(Bytes(left), Bytes(), Bytes(right), Bytes());
}

// Puts reports in place. Those it displaces may hold an instructor's edits, so it keeps them.
class ReportShelf {
 public:
  explicit ReportShelf(fs::path folder) : folder_(std::move(folder)) {}

  // Nobody sees a draft until it is whole.
  [[nodiscard]] std::ofstream draft(const fs::path& name) const {
    return std::ofstream(draft_path(name), std::ios::binary);
  }

  void publish(const fs::path& name, std::ofstream& stream) {
    stream.close();
    if (!stream) {
      throw Error("cannot write '{}': {}", (folder_ / name).string(),
                  std::generic_category().message(errno));
    }
    if (fs::exists(folder_ / name) && !same_bytes(folder_ / name, draft_path(name)))
      set_aside(name);
    fs::rename(draft_path(name), folder_ / name);
  }

  void set_aside(const fs::path& name) {
    for (int number = 1; earlier_.empty(); ++number) {
      const fs::path next = folder_ / "earlier" / std::to_string(number);
      if (fs::create_directories(next)) earlier_ = next;
    }
    fs::create_directories((earlier_ / name).parent_path());
    fs::rename(folder_ / name, earlier_ / name);
  }

  [[nodiscard]] const fs::path& earlier() const { return earlier_; }

 private:
  [[nodiscard]] fs::path draft_path(const fs::path& name) const {
    return draft_of(folder_ / name.filename());
  }

  fs::path folder_;
  fs::path earlier_;
};

void add_to_summary(const Row& row, ReportSummary& summary) {
  std::vector<std::string> remarks = row.student.notes;
  for (const Mark& mark : row.marks) {
    ++summary.counts[mark.status];
    if (mark.status == Status::kNotRun) remarks.push_back(mark.reason);
  }
  if (remarks.empty()) return;
  summary.to_look_into.push_back(name_and_id(row.student) + ": " + one_line(first_few(remarks)));
}

}  // namespace

Gradebook::Gradebook(std::vector<GradeFolder> folders) {
  for (const GradeFolder& folder : folders) {
    for (Sheet& sheet : folder.sheets()) {
      if (!parts_.empty()) require_same_class(sheet);
      const size_t number = sheet.shard.number;
      parts_.emplace(number, Part{std::move(sheet), folder});
    }
  }
  if (parts_.empty()) throw Error("no shard has finished in '{}'", folders.front().path().string());
  std::vector<std::string> missing;
  size_t longest = 0;
  for (size_t number = 1; number <= first().shard.count; ++number) {
    if (parts_.count(number) == 0) {
      missing.push_back(std::to_string(number));
    } else {
      longest = std::max(longest, parts_.at(number).sheet.students.size());
    }
  }
  if (!missing.empty()) {
    throw Error("missing or unfinished, of {}: {}; grade with --shard again for each",
                counted(first().shard.count, "shard"), join(missing, ","));
  }
  // Students were dealt to the shards in turn.
  for (size_t place = 0; place < longest; ++place) {
    for (const auto& [number, part] : parts_) {
      if (place < part.sheet.students.size()) places_.emplace_back(number, place);
    }
  }
}

void Gradebook::require_same_class(const Sheet& sheet) const {
  const std::string both = fmt::format("shards {}/{} and {}/{}", first().shard.number,
                                       first().shard.count, sheet.shard.number, sheet.shard.count);
  if (sheet.seed != first().seed) {
    throw Error("{} have different seeds, {} and {}; grade all with one --seed", both, first().seed,
                sheet.seed);
  }
  if (sheet.shard.count != first().shard.count) {
    throw Error("{} split the class in different ways", both);
  }
  if (sheet.class_fingerprint != first().class_fingerprint) {
    throw Error("{} saw different submissions, exercises or options; run all shards again", both);
  }
}

Row Gradebook::row(size_t student) const {
  const auto [number, place] = places_.at(student);
  const Part& part = parts_.at(number);
  Row row{part.sheet.students.at(place), {}};
  for (const Column& column : columns()) {
    row.marks.push_back(part.folder.mark(row.student, column.name));
  }
  return row;
}

ReportSummary write_reports(const Gradebook& book, const GradeFolder& out,
                            const std::string& filled_gradebook) {
  const fs::path feedback_folder = "feedback";
  fs::create_directories(out.path() / feedback_folder);
  ReportSummary summary;
  ReportShelf shelf(out.path());
  std::ofstream csv = shelf.draft("grades.csv");
  std::ofstream junit = shelf.draft("junit.xml");
  csv << csv_header(book.columns());
  junit << kJunitStart;
  std::set<std::string> slugs;
  for (size_t i = 0; i < book.student_count(); ++i) {
    const Row row = book.row(i);
    csv << csv_row(book.columns(), row);
    junit << junit_suite(book.columns(), row, book.seed());
    const fs::path name = feedback_folder / (row.student.slug + ".txt");
    std::ofstream feedback = shelf.draft(name);
    feedback << feedback_text(book.columns(), row);
    shelf.publish(name, feedback);
    slugs.insert(row.student.slug);
    add_to_summary(row, summary);
  }
  junit << kJunitEnd;
  shelf.publish("junit.xml", junit);
  shelf.publish("grades.csv", csv);
  if (!filled_gradebook.empty()) {
    std::ofstream filled = shelf.draft(kFilledGradebook);
    filled << filled_gradebook;
    shelf.publish(kFilledGradebook, filled);
  } else if (!shelf.earlier().empty() && fs::exists(out.path() / kFilledGradebook)) {
    shelf.set_aside(kFilledGradebook);
  }
  for (const fs::path& file : entries_of(out.path() / feedback_folder)) {
    if (file.extension() == ".txt" && slugs.count(file.stem()) == 0) {
      shelf.set_aside(feedback_folder / file.filename());
    }
  }
  summary.earlier = shelf.earlier();
  return summary;
}

}  // namespace pitfalls
