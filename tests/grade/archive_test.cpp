#include <random>

#include "office.h"

namespace pitfalls {
namespace {

using Archives = Office;

// Rewrites the unpacked size that a zip's only entry claims, in each place where it stands.
std::string claiming(std::string zip, std::uint32_t size) {
  const std::string bytes(reinterpret_cast<const char*>(&size), sizeof size);
  zip.replace(zip.find("PK\3\4") + 22, 4, bytes);
  zip.replace(zip.rfind("PK\7\x8") + 12, 4, bytes);
  return zip.replace(zip.rfind("PK\1\2") + 24, 4, bytes);
}

TEST_F(Archives, ThatLeadOutOfTheirFolderAreRefused) {
  for (const std::string name :
       {"../brighten.cu", "ann/../../x", "/brighten.cu", "..\\x", "ann/..\\..\\x", "C:\\x"}) {
    const fs::path zip = write("class.zip", zipped({{"bob/brighten.cu", "B"}, {name, "x"}}));
    EXPECT_THAT(error_of([&] { answers_in(zip); }),
                AllOf(HasSubstr("class.zip' is refused"), HasSubstr("leads out of its folder")))
        << name;
  }
}

TEST_F(Archives, MayHaveAnEntryForTheirOwnRoot) {
  for (const char* top : {"/", "./", "\\", "//"}) {
    const std::string own = zipped({{top, ""}, {"brighten.cu", "A"}});
    EXPECT_EQ(answers_in(write("class.zip", zipped({{top, ""}, {"ann.zip", own}}))),
              (Files{{"ann", "A"}}))
        << top;
  }
}

TEST_F(Archives, OfOneStudentStopNobodyElse) {
  Files crowd;
  for (std::uint64_t i = 0; i <= kMostStudentEntries; ++i) crowd[std::to_string(i)] = "";
  std::string nested = zipped({{"brighten.cu", "N"}});
  for (int depth = 0; depth < 3; ++depth) nested = zipped({{"z.zip", nested}});
  const std::string good = zipped({{"brighten.cu", "A"}});
  const Files answers = answers_in(
      write("class.zip", zipped({{"good.zip", good},
                                 {"cut.zip", good.substr(0, good.size() - 30)},
                                 {"escape.zip", zipped({{"brighten.cu", "E"}, {"x/../../y", ""}})},
                                 {"huge.zip", claiming(good, 65U << 20U)},
                                 {"many.zip", zipped(crowd)},
                                 {"nested.zip", nested}})));
  EXPECT_EQ(answers.at("good"), "A");
  for (const auto& [student, cause] : Files{{"cut", "cannot be read as a zip"},
                                            {"escape", "leads out of its folder"},
                                            {"huge", "more than the limit of 64 MiB"},
                                            {"many", "more than the limit of 10000 entries"},
                                            {"nested", "inside 3 other archives"}}) {
    EXPECT_THAT(answers.at(student),
                AllOf(HasSubstr("brighten.cu is missing"), HasSubstr("refused"), HasSubstr(cause)));
  }
}

TEST_F(Archives, ThatClaimTooMuchAreRefusedUnread) {
  const fs::path zip = write("class.zip", claiming(zipped({{"ann/video.mp4", "x"}}), 3U << 30U));
  EXPECT_THAT(error_of([&] { answers_in(zip); }), HasSubstr("more than the limit of 2048 MiB"));
}

TEST_F(Archives, ThatClaimTooLittleAreCaughtByTheirRealBytes) {
  const fs::path zip = write("a.zip", claiming(zipped({{"x", std::string(4U << 20U, 'x')}}), 1));
  Allowance allowance(1, 10);
  EXPECT_THAT(error_of([&] {
                read_archive(zip, allowance, [&](const fs::path&, EntryKind, const Unpack& unpack) {
                  unpack(root() / "x", UINT64_MAX);
                });
              }),
              testing::AnyOf(HasSubstr("limit of 1 MiB"), HasSubstr("cannot be read")));
  EXPECT_LE(fs::file_size(root() / "x"), 1U << 20U);
}

TEST_F(Archives, MayBeTarFiles) {
  write_folder("work", {{"ann/brighten.cu", "A"}});
  succeed("cd work && tar czf bob.tar.gz ann && tar cf ../class.tar .");
  EXPECT_EQ(answers_in(root() / "class.tar"), (Files{{"ann", "A"}, {"bob", "A"}}));
}

TEST_F(Archives, WithRandomDamageGiveTheRightAnswerOrNone) {
  const std::string answer = starter_of(brighten()).at("brighten.cu");
  const std::string good = zipped({{"lab/brighten.cu", answer}});
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): it must repeat.
  Files download;
  for (int student = 0; student < 300; ++student) {
    std::string damaged = good;
    damaged[random() % damaged.size()] = static_cast<char>(random());
    download[fmt::format("s{}.zip", student)] = damaged;
  }
  const Files answers = answers_in(write_folder("class", download));
  EXPECT_EQ(answers.size(), download.size());
  for (const auto& [student, text] : answers) {
    EXPECT_THAT(text, testing::AnyOf(answer, HasSubstr("is missing"), HasSubstr("is not read")));
  }
}

}  // namespace
}  // namespace pitfalls
