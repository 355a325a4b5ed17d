#include "cpu_model/reports/error_names.h"

namespace cuda_model {
namespace {

struct ErrorText {
  int code;
  const char* name;
  const char* text;
};

constexpr ErrorText kErrorTexts[] = {
#include "error_table.inc"
};

const ErrorText& entry_for(int code) {
  static constexpr ErrorText kUnknown{-1, "unrecognized error code", "unrecognized error code"};
  for (const ErrorText& entry : kErrorTexts) {
    if (entry.code == code) return entry;
  }
  return kUnknown;
}

}  // namespace

const char* error_name(int code) { return entry_for(code).name; }
const char* error_text(int code) { return entry_for(code).text; }

}  // namespace cuda_model
