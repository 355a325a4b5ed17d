#include "cpu_model/machine/decode/form.h"

namespace cuda_model {

Form::Form(std::string_view full_name) : name(full_name), base(name.substr(0, name.find('.', 1))) {
  static constexpr std::pair<std::string_view, Rounding> kRoundings[] = {{"rn", Rounding::kNearest},
                                                                         {"rz", Rounding::kToZero},
                                                                         {"rm", Rounding::kDown},
                                                                         {"rp", Rounding::kUp}};
  for (std::string_view rest = name.substr(base.size()); !rest.empty();) {
    const std::string_view word = rest.substr(1, rest.find('.', 1) - 1);
    rest.remove_prefix(word.size() + 1);
    const bool is_whole = word.size() == 3 && word.ends_with('i');
    const auto* mode = std::ranges::find(kRoundings, is_whole ? word.substr(0, 2) : word,
                                         [](const auto& entry) { return entry.first; });
    if (const auto type = ptx::type_named(word)) {
      types.push_back(*type);
    } else if (mode != std::end(kRoundings)) {
      rounding = mode->second;
      rounds_to_whole = is_whole;
    } else {
      words.push_back(word);
    }
  }
  if (has("rna")) rounding = Rounding::kNearestAway;
  flushes = has("ftz");
  saturates = has("sat");
  is_relu = has("relu");
  is_high = has("hi");
  is_wide = has("wide");
}

bool Form::has_only(std::string_view allowed) const {
  const std::string list = " " + std::string(allowed) + " ";
  return std::ranges::all_of(words, [&](std::string_view word) {
    return list.find(" " + std::string(word) + " ") != std::string::npos;
  });
}

}  // namespace cuda_model
