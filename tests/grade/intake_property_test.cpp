#include <random>
#include <set>

#include "grade/report_text.h"
#include "office.h"

namespace pitfalls {
namespace {

// A download, and what is known of it because it was made up.
class MadeUpClass {
 public:
  explicit MadeUpClass(unsigned seed) : random_(seed) {
    const size_t layout = below(6);
    const std::string wrapper = any_of({"", "", "Lab 1/", "a/b/", ".hidden/"});
    const size_t count = 2 + below(4);
    for (size_t student = 0; student < count; ++student) add_student(layout, wrapper, student);
    for (const std::string& folder : {std::string(), wrapper}) {
      const std::string stray =
          folder + any_of({"index.html", "brighten.cu", ".DS_Store", "__MACOSX/._x", ".notes"});
      download[stray] = "nobody's";
      owner_of[stray] = -1;
    }
  }

  Files download;
  std::map<std::string, int> owner_of;  // By each file's path, also for those in a student's zip.
  std::vector<bool> has_plain_answer;   // For each student: brighten.cu, and nothing to rival it.

 private:
  size_t below(size_t end) { return random_() % end; }
  std::string any_of(const std::vector<std::string>& choices) {
    return choices[below(choices.size())];
  }

  Files own_files(size_t student) {
    Files files;
    const auto add = [&](const std::string& name) {
      files[name] = fmt::format("{} {}", student, name);
    };
    const bool is_plain = student == 0 || below(3) == 0;
    has_plain_answer.push_back(is_plain);
    add(is_plain
            ? "brighten.cu"
            : any_of({"Brighten (2).cu", "brighten.cpp", "lab.rar", "essay.pdf", "kernel.cu"}));
    for (size_t more = below(3); more > 0; --more) {
      add(is_plain ? any_of({"brighten_old.cu", "notes.txt", ".DS_Store", "brighten.cu.saved-1"})
                   : any_of({"brighten.cu", "brighten-1.cu", "bad.zip", ".brighten.cu",
                             "raindrops.cu"}));
    }
    return files;
  }

  void add_student(size_t layout, const std::string& wrapper, size_t student) {
    const std::string name =
        any_of({"Jane Doe", ". Kumar", "Kumar .", "李", "o'neil", "=1+1", "a_b", "J. R"});
    const size_t id = 10 + student;
    const Files files = own_files(student);
    if (layout < 2) {
      const std::string zip = layout == 0
                                  ? fmt::format("{}{} {}.zip", wrapper, name, id)
                                  : fmt::format("{}lab_3_202310{}_{}.zip", wrapper, id, name);
      download[zip] = zipped(files);
      owner_of[zip] = static_cast<int>(student);
      for (const auto& [file, text] : files) owner_of[zip + '/' + file] = static_cast<int>(student);
      return;
    }
    for (const auto& [file, text] : files) {
      const std::vector<std::string> starts = {
          fmt::format("{} {}/", name, id), fmt::format("{}_{}_assignsubmission_file/", name, id),
          fmt::format("{}_{}_assignsubmission_file_", name, id),
          fmt::format("doejane_{}_{}_", id, 900 + download.size())};
      const std::string path = wrapper + starts.at(layout - 2) + file;
      download[path] = text;
      owner_of[path] = static_cast<int>(student);
    }
  }

  std::mt19937 random_;
};

using AnyDownload = Office;

TEST_F(AnyDownload, HasEachEntryGradedOrAccountedForAndEachStudentApart) {
  for (unsigned seed = 0; seed < 120; ++seed) {
    const MadeUpClass made(seed);
    SCOPED_TRACE(testing::PrintToString(made.owner_of));
    Intake intake(own_course());
    const std::vector<Submission> submissions =
        intake.read_class(seed % 2 == 0 ? write("class.zip", zipped(made.download))
                                        : write_folder(std::to_string(seed), made.download));
    ASSERT_EQ(submissions.size(), made.has_plain_answer.size());

    std::map<int, std::string> names;
    for (const auto& entry : made.owner_of) {
      const auto covers = [&](const Receipt& receipt) {
        return receipt.path == entry.first || (starts_with(receipt.fate, "ignored") &&
                                               starts_with(entry.first, receipt.path + '/'));
      };
      const std::vector<Receipt>& receipts = intake.receipts();
      ASSERT_EQ(std::count_if(receipts.begin(), receipts.end(), covers), 1) << entry.first;
      const Receipt& receipt = *std::find_if(receipts.begin(), receipts.end(), covers);
      ASSERT_EQ(receipt.student.empty(), entry.second < 0) << entry.first;
      ASSERT_EQ(names.emplace(entry.second, receipt.student).first->second, receipt.student);
    }

    for (size_t student = 0; student < submissions.size(); ++student) {
      const auto found =
          std::find_if(submissions.begin(), submissions.end(), [&](const Submission& one) {
            return name_and_id(one.student) == names.at(static_cast<int>(student));
          });
      ASSERT_NE(found, submissions.end());
      if (!found->obstacle_to(brighten()).empty()) {
        EXPECT_FALSE(made.has_plain_answer[student]) << found->obstacle_to(brighten());
        continue;
      }
      // Each file holds its student's number and its own name.
      const std::string source = fs::path(found->student.sources.at("brighten.cu")).filename();
      EXPECT_EQ(
          found->answer_to(brighten()).at("brighten.cu"),
          fmt::format("{} {}", student, made.has_plain_answer[student] ? "brighten.cu" : source));
    }
  }
}

}  // namespace
}  // namespace pitfalls
