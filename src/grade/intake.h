#pragma once

#include <map>
#include <string>
#include <vector>

#include "grade/picking.h"
#include "grade/roster.h"
#include "lab/answer.h"

namespace pitfalls {

constexpr std::uint64_t kMostDownloadMebibytes = 2048;
constexpr std::uint64_t kMostDownloadEntries = 200'000;

// What became of one file of the download.
struct Receipt {
  std::string path;
  std::string student;  // Empty if it is nobody's.
  std::string fate;
};

// It holds no file's contents, so a whole class fits in memory.
struct Submission {
  Student student;
  std::map<std::string, Pick> picks;
  std::map<std::string, std::string> doubts;  // By exercise: what else may be the answer.

  // Why there is no answer to grade, or nothing.
  [[nodiscard]] std::string obstacle_to(const Exercise& exercise) const;
  [[nodiscard]] Answer answer_to(const Exercise& exercise) const;
};

// Finds students' answers in what they have handed in. Submissions must not outlive it.
class Intake {
 public:
  explicit Intake(const Course& course);
  Intake(const Intake&) = delete;
  Intake& operator=(const Intake&) = delete;

  // From a folder or an archive. Throws Error if that is refused or holds no student.
  std::vector<Submission> read_class(const fs::path& source);

  Submission read_one(const fs::path& folder);

  // The files of the class that are nobody's.
  [[nodiscard]] const std::vector<std::string>& strays() const { return strays_; }

  // One for each file of the class and of its archives, and one for each folder of litter.
  [[nodiscard]] const std::vector<Receipt>& receipts() const { return receipts_; }

  // Where archives are unpacked.
  [[nodiscard]] const fs::path& scratch() const { return lister_.scratch(); }

 private:
  Submission sort_out(HandIn hand_in);
  void open_archives(Listing& entries, Allowance& allowance, int depth);

  Selection exercises_;
  FileNames names_;
  Lister lister_;
  std::vector<std::string> strays_;
  std::vector<Receipt> receipts_;
};

// Every exercise of each lab that anybody has handed in a file for.
Selection labs_handed_in(const Course& course, const std::vector<Submission>& submissions);

}  // namespace pitfalls
