#pragma once

#include <nlohmann/json.hpp>

#include "base/error.h"
#include "base/files.h"

// Every JSON file that users keep is an object with a "format" number.
namespace pitfalls {

inline void write_stored(const fs::path& file, int format, nlohmann::json document) {
  document["format"] = format;
  write_text_atomically(
      file, document.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n');
}

// Throws Error if the file is of a later format than `format`, or, with `remedy`, if it is damaged.
template <typename Parse>
auto read_stored(const fs::path& file, int format, std::string_view remedy, Parse parse) {
  const std::string text = read_text(file);
  try {
    const nlohmann::json document = nlohmann::json::parse(text);
    if (const int found = document.at("format"); found > format) {
      throw Error("'{}' has format {}, from a later release of pitfalls; upgrade to open it",
                  file.string(), found);
    }
    return parse(document);
  } catch (const nlohmann::json::exception& problem) {
    throw Error("'{}' is damaged ({}); {}", file.string(), problem.what(), remedy);
  }
}

}  // namespace pitfalls
