#pragma once

#include "../error_of.h"
#include "../lab/desk.h"
#include "grade/intake.h"

namespace pitfalls {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::Pair;

using Files = std::map<std::string, std::string>;

inline std::string zipped(const Files& files) {
  ZipContents contents;
  for (const auto& [name, bytes] : files) contents[name] = {bytes};
  return zip_of(contents);
}

// An instructor's folder.
class Office : public Desk {
 protected:
  fs::path write(const fs::path& name, std::string_view bytes) const {
    fs::create_directories((root() / name).parent_path());
    write_text(root() / name, bytes);
    return root() / name;
  }

  fs::path write_folder(const fs::path& folder, const Files& files) const {
    for (const auto& [name, bytes] : files) write(folder / name, bytes);
    return root() / folder;
  }

  [[nodiscard]] std::string read(const fs::path& name) const { return read_text(root() / name); }

  [[nodiscard]] Files unzipped(const fs::path& zip) const {
    Files files;
    Allowance allowance(kMostDownloadMebibytes, kMostDownloadEntries);
    read_archive(root() / zip, allowance, [&](const fs::path& name, EntryKind, const Unpack& copy) {
      copy(root() / ".entry", UINT64_MAX);
      files[name] = read_bytes(root() / ".entry");
    });
    return files;
  }

  // By each student's slug: what would be graded as brighten.cu, or else why nothing would.
  static Files answers_in(const fs::path& source) {
    Intake intake(own_course());
    Files answers;
    for (const Submission& submission : intake.read_class(source)) {
      const std::string obstacle = submission.obstacle_to(brighten());
      std::string& text = answers[submission.student.slug];
      text = obstacle.empty() ? submission.answer_to(brighten()).at("brighten.cu") : obstacle;
      if (submission.student.is_late) text += " (late)";
      for (const std::string& note : submission.student.notes) text += " | " + note;
    }
    return answers;
  }
};

}  // namespace pitfalls
