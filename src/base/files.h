#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "base/text.h"

namespace pitfalls {

namespace fs = std::filesystem;

// Throws Error, naming the cause, unless `file` is a regular file that we may read.
void require_readable(const fs::path& file);

std::string read_bytes(const fs::path& file);

// As plain_text() gives it.
std::string read_text(const fs::path& file);

void write_text(const fs::path& file, std::string_view text);

// A hidden name beside `file`, under which this process can write it until it is whole.
fs::path draft_of(const fs::path& file);

// Whenever we are killed, the file holds all of the old text or all of the new.
void write_text_atomically(const fs::path& file, std::string_view text);

// With any that are missing above it. Returns whether it is new, and throws Error if it fails.
bool make_folder(const fs::path& folder);

// Sorted, and without hidden ones. Empty if there is no such folder.
std::vector<fs::path> entries_of(const fs::path& folder);

// By their names alone. A folder is within itself.
bool is_within(const fs::path& entry, const fs::path& folder);

// Where this program's own file lies, with symbolic links followed.
fs::path command_folder();

}  // namespace pitfalls
