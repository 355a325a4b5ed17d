#pragma once

#include <string>
#include <vector>

// The model's library is loaded into users' programs, so it shares no process code with the command.
namespace cuda_model {

using Command = std::vector<std::string>;

struct Outcome {
  int status = 0;  // as a shell gives it: 127 if it could not start, and 128 + a fatal signal
  std::string output;
};

// Empty if it is not set.
std::string environment_variable(const char* name);

// Both look for the program on PATH. The first leaves it our standard streams.
int run(const Command& command);
// Gathers standard output and standard error together.
Outcome capture(const Command& command);

}  // namespace cuda_model
