#include "cpu_model/ptx/module.h"

namespace cuda_model::ptx {

std::optional<Type> type_named(std::string_view word) {
  if (word == "pred") return Type{Type::kPredicate, 1};
  static constexpr std::pair<std::string_view, Type::Kind> kKinds[] = {{"bf", Type::kBrainFloat},
                                                                       {"b", Type::kBits},
                                                                       {"u", Type::kUnsigned},
                                                                       {"s", Type::kSigned},
                                                                       {"f", Type::kFloat}};
  static constexpr std::pair<std::string_view, unsigned> kWidths[] = {
      {"32", 32}, {"64", 64}, {"16", 16}, {"8", 8}, {"128", 128}};
  for (const auto& [prefix, kind] : kKinds) {
    if (!word.starts_with(prefix)) continue;
    word.remove_prefix(prefix.size());
    if (word == "16x2") return Type{kind, 16, 2};
    for (const auto& [digits, bits] : kWidths) {
      if (word == digits) return Type{kind, bits};
    }
    break;
  }
  return std::nullopt;
}

std::optional<Space> space_named(std::string_view word) {
  if (word == "global") return Space::kGlobal;
  if (word == "const") return Space::kConstant;
  if (word == "shared" || word == "shared::cta") return Space::kShared;
  if (word == "local") return Space::kLocal;
  if (word == "param" || word == "param::entry" || word == "param::func") return Space::kParameter;
  return std::nullopt;
}

}  // namespace cuda_model::ptx
