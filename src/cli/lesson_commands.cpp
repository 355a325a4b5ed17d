#include <algorithm>

#include "base/error.h"
#include "catalog/catalog.h"
#include "catalog/data_root.h"
#include "cli/commands.h"
#include "cli/json.h"
#include "cli/markdown.h"
#include "cli/terminal.h"

namespace pitfalls {

int list_command(bool json, const std::string& command) {
  const Catalog catalog(data_root());
  if (json) {
    print_to(stdout, catalog_json(catalog));
    return 0;
  }
  const Terminal terminal = Terminal::of(stdout);
  size_t id_width = 0;
  for (const Pitfall& pitfall : catalog.pitfalls()) {
    id_width = std::max(id_width, pitfall.id.size());
  }
  std::string text;
  std::string topic;
  for (const Pitfall& pitfall : catalog.pitfalls()) {
    if (pitfall.topic != topic) {
      topic = pitfall.topic;
      text += (text.empty() ? "" : "\n") + terminal.paint(Colour::kBold, topic) + '\n';
    }
    // One line each, however long, so that grep finds an id by its title.
    text += fmt::format("  {}  {}{}\n", pad(terminal.paint(Colour::kCyan, pitfall.id), id_width),
                        pitfall.title, pitfall.is_pair ? "" : " (note)");
  }
  print_to(stdout,
           fmt::format("{0}\nRead one with `{1} show ID`; watch it fail with `{1} tour ID`.\n",
                       text, command));
  return 0;
}

int show_command(const std::string& id, const std::string& command) {
  const Catalog catalog(data_root());
  const Pitfall& pitfall = catalog.at(id);
  std::string page = trim(pitfall.body);
  if (!starts_with(page, "# ")) page = fmt::format("# {}\n\n{}", pitfall.title, page);
  if (pitfall.is_pair) {
    page += fmt::format("\n\nWatch it fail, and then work: `{} tour {}`", command, id);
  }
  print_to(stdout, render_markdown(page, Terminal::of(stdout), command));
  return 0;
}

}  // namespace pitfalls
