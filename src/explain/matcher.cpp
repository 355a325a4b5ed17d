#include "explain/matcher.h"

#include <re2/re2.h>
#include <re2/set.h>

#include <algorithm>
#include <optional>
#include <set>
#include <unordered_map>

#include "base/error.h"
#include "explain/literals.h"
#include "explain/wording.h"

namespace pitfalls {

struct LessonSignature {
  const Pitfall* pitfall;
  const Signature* signature;
};

namespace {

using Entry = LessonSignature;

Signature make_signature(const char* match, int weight, const char* unless) {
  Signature signature;
  signature.match = match;
  signature.weight = weight;
  signature.unless = unless;
  return signature;
}

// What makes a line a CUDA error even though no lesson claims it. A checker's report outweighs
// the symptoms that its details mention.
const std::vector<Signature>& signatures_without_lesson() {
  static const std::vector<Signature> signatures = {
      make_signature("CPU model: (?:error|warning): ", kHeaviestSymptom + 1, ""),
      make_signature(R"(^========= (?:Invalid|Malloc/Free|Error|Warning|Fatal|Trace/breakpoint|)"
                     R"(Illegal|Unused memory|Use-after-free|Use-before-alloc|Potential|Cache))",
                     kHeaviestSymptom + 1,
                     "process didn.t terminate|Error: (?:Failed|Could|Unable|No attachable)|"
                     "not supported|before first instrumented|before target process launch"),
      make_signature(R"(identifier \WcudaError\w+\W is undefined)", kHeaviestSymptom + 1, ""),
      make_signature(R"((?:ptxas|nvlink|nvcc|fatbinary)(?:\.exe)? (?:.*; )?(?:error|fatal) ?:)", 10,
                     "aborted due to errors|merge_elf failed"),
      make_signature(
          R"([Ee]rror(?: #[\w-]+)? ?: .*(?:__(?:global|device|shared|constant|managed)__)"
          R"(|in device code|extended lambda))",
          10, ""),
      make_signature(R"(cudaError[A-Z]\w+|CUDA_ERROR_[A-Z]+|(?:CUDA|[Cc]uda)\s(?:[Rr]untime )?)"
                     R"((?:API )?(?:[Ee]rror|failure)\b)",
                     10, "no error|cudaSuccess"),
  };
  return signatures;
}

// The lines of a message as one text, and then its echoed source.
struct Joined {
  std::string text;
  std::vector<size_t> line_ends;

  Joined(const std::vector<std::string>& lines, std::string_view separator,
         const std::string& source) {
    for (const std::string& line : lines) {
      if (!text.empty()) text += separator;
      line_ends.push_back((text += line).size());
    }
    if (!source.empty()) text += ' ' + source;
  }

  [[nodiscard]] size_t line_at(size_t offset) const {
    return static_cast<size_t>(std::upper_bound(line_ends.begin(), line_ends.end() - 1, offset) -
                               line_ends.begin());
  }
};

std::optional<Hit> search(const Entry& entry, const RE2& pattern, const Joined& joined) {
  // With no lesson to vouch for it, a match must lie in the tool's own first line.
  // A symptom's words in echoed source are the user's own.
  size_t end =
      entry.signature->weight > kHeaviestSymptom ? joined.text.size() : joined.line_ends.back();
  if (entry.pitfall == nullptr) end = joined.line_ends.front();
  std::vector<re2::StringPiece> groups(static_cast<size_t>(pattern.NumberOfCapturingGroups()) + 1);
  if (!pattern.Match(joined.text, 0, end, RE2::UNANCHORED, groups.data(),
                     static_cast<int>(groups.size()))) {
    return std::nullopt;
  }
  const auto start = static_cast<size_t>(groups[0].data() - joined.text.data());
  if (start >= joined.line_ends.back()) return std::nullopt;
  Hit hit;
  hit.pitfall = entry.pitfall;
  hit.signature = entry.signature;
  hit.first_line = joined.line_at(start);
  hit.last_line = joined.line_at(start + groups[0].size() - 1);
  hit.column = start - (hit.first_line == 0 ? 0 : joined.line_ends[hit.first_line - 1]);
  for (const auto& [name, index] : pattern.NamedCapturingGroups()) {
    const re2::StringPiece& group = groups[static_cast<size_t>(index)];
    if (!group.empty()) hit.names[name].assign(group.data(), group.size());
  }
  return hit;
}

RE2::Options quiet_bytes() {
  RE2::Options options(RE2::Latin1);
  options.set_log_errors(false);
  return options;
}

}  // namespace

struct Matcher::State {
  std::vector<Entry> entries;  // Heaviest first.
  RE2::Set literals{quiet_bytes(), RE2::UNANCHORED};
  std::vector<std::vector<size_t>> entries_by_literal;
  std::unordered_map<std::string, std::unique_ptr<RE2>> patterns;
  std::optional<RE2::Set> words;
  std::string squeezed;
  std::vector<int> literals_found;

  const RE2& compiled(const Entry& entry, const std::string& pattern) {
    std::unique_ptr<RE2>& slot = patterns[pattern];
    if (!slot) slot = std::make_unique<RE2>(with_optional_spaces(pattern), quiet_bytes());
    if (!slot->ok()) throw Error("{}: bad signature: {}", entry.pitfall->id, slot->error());
    return *slot;
  }
};

Matcher::Matcher(const Catalog& catalog) : state_(std::make_unique<State>()) {
  std::vector<Entry>& entries = state_->entries;
  for (const Pitfall& pitfall : catalog.pitfalls()) {
    for (const Signature& signature : pitfall.signatures) entries.push_back({&pitfall, &signature});
  }
  for (const Signature& signature : signatures_without_lesson()) {
    entries.push_back({nullptr, &signature});
  }
  std::stable_sort(entries.begin(), entries.end(), [](const Entry& a, const Entry& b) {
    return a.signature->weight > b.signature->weight;
  });

  std::map<std::string, std::vector<size_t>> entries_by_literal;
  for (size_t i = 0; i < entries.size(); ++i) {
    const std::string& pattern = entries[i].signature->match;
    const std::vector<std::string> literals = required_literals(pattern);
    if (literals.empty()) {
      throw Error("{}: each alternative of the signature '{}' needs some literal text",
                  entries[i].pitfall->id, pattern);
    }
    for (const std::string& literal : literals) entries_by_literal[literal].push_back(i);
  }
  for (auto& [literal, indices] : entries_by_literal) {
    state_->literals.Add(literal, nullptr);
    state_->entries_by_literal.push_back(std::move(indices));
  }
  if (!state_->literals.Compile()) throw Error("the lessons have too many signatures");
}

Matcher::~Matcher() = default;

bool Matcher::may_match(const Message& message) {
  state_->squeezed.clear();
  squeeze(message.lines, state_->squeezed);
  squeeze(message.source, state_->squeezed);
  return state_->literals.Match(state_->squeezed, nullptr);
}

size_t Matcher::vocabulary() {
  constexpr size_t kShortestWord = 3;
  if (!state_->words) {
    std::set<std::string> words;
    for (const Entry& entry : state_->entries) {
      for (std::string& word : all_literals(entry.signature->match)) words.insert(std::move(word));
    }
    state_->words.emplace(quiet_bytes(), RE2::UNANCHORED);
    for (const std::string& word : words) {
      if (word.size() >= kShortestWord) state_->words->Add(word, nullptr);
    }
    if (!state_->words->Compile()) throw Error("the lessons have too many signatures");
  }
  state_->words->Match(state_->squeezed, &state_->literals_found);
  size_t hash = 0;
  for (const int word : state_->literals_found)
    hash = hash * 1'000'003 + static_cast<size_t>(word) + 1;
  return hash;
}

std::vector<Hit> Matcher::match(const Message& message) {
  state_->literals.Match(state_->squeezed, &state_->literals_found);
  std::vector<bool> is_due(state_->entries.size());
  for (const int literal : state_->literals_found) {
    for (const size_t i : state_->entries_by_literal[static_cast<size_t>(literal)])
      is_due[i] = true;
  }
  std::vector<std::string> lines = split_lines(normalized(message.lines));
  for (std::string& line : lines) line = trim(line);
  const std::string source = normalized(message.source);
  // Nothing shows whether a line was wrapped between words or within one, so both are tried.
  const Joined spaced(lines, " ", source);
  const Joined glued(lines, "", source);

  std::vector<Hit> hits;
  for (size_t i = 0; i < is_due.size(); ++i) {
    if (!is_due[i]) continue;
    const Entry& entry = state_->entries[i];
    const RE2& pattern = state_->compiled(entry, entry.signature->match);
    std::optional<Hit> hit = search(entry, pattern, glued);
    if (!hit && lines.size() > 1) hit = search(entry, pattern, spaced);
    const std::string& unless = entry.signature->unless;
    if (hit &&
        (unless.empty() || !RE2::PartialMatch(glued.text, state_->compiled(entry, unless)))) {
      hits.push_back(std::move(*hit));
    }
  }
  return hits;
}

}  // namespace pitfalls
