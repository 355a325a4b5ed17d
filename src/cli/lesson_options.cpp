#include <fmt/format.h>

#include "cli/commands.h"
#include "cli/options.h"

namespace pitfalls {

void add_lesson_commands(CommandLine& line) {
  const std::string& command = line.command;
  CLI::App& tour =
      *line.app.add_subcommand("tour", "Compile and run pairs: error, reason, diff, result");
  auto& ids = line.on<Words>(
      tour, [&command](const Words& chosen) { return tour_command(chosen, command); });
  tour.add_option("ID", ids, "The pairs to show (default: the founding ones)");

  CLI::App& list = *line.app.add_subcommand("list", "List the pitfalls in the order to learn them");
  auto& json =
      line.on<bool>(list, [&command](bool chosen) { return list_command(chosen, command); });
  list.add_flag("--json", json, "Print JSON alone");

  CLI::App& show = *line.app.add_subcommand("show", "Read a lesson");
  auto& id = line.on<std::string>(
      show, [&command](const std::string& chosen) { return show_command(chosen, command); });
  show.add_option("ID", id, "A pitfall, as `list` names it")->required();

  struct ExplainOptions {
    std::string file;
    bool json = false;
  };
  CLI::App& explain =
      *line.app.add_subcommand("explain", "Name the pitfall behind an error message");
  auto& options = line.on<ExplainOptions>(explain, [&command](const ExplainOptions& chosen) {
    return explain_command(chosen.file, chosen.json, command);
  });
  explain.add_option("FILE", options.file, "A log (default: standard input)");
  explain.add_flag("--json", options.json, "Print JSON alone");
  line.advice_on_stray_words[&explain] = how_to_give_a_message(command);
  explain.footer(fmt::format("For example: make 2>&1 | {} explain", command));
}

}  // namespace pitfalls
