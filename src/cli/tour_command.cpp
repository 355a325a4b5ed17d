#include "base/error.h"
#include "catalog/data_root.h"
#include "cli/commands.h"
#include "cli/spinner.h"
#include "cli/tour_report.h"
#include "toolchain/workers.h"

namespace pitfalls {
namespace {

std::vector<TourStop> plan_tour(const Catalog& catalog, std::vector<std::string> ids,
                                const std::string& command) {
  if (ids.empty()) {
    for (const Pitfall& pitfall : catalog.pitfalls()) {
      if (pitfall.topic == "founding" && pitfall.is_pair) ids.push_back(pitfall.id);
    }
    if (ids.empty()) throw Error("the catalog has no founding pairs; name the pairs to tour");
  }
  std::vector<TourStop> stops;
  for (const std::string& id : ids) {
    const Pitfall& pitfall = catalog.at(id);
    if (!pitfall.is_pair) {
      throw Error("'{0}' is a note, with no programs to run; read it with `{1} show {0}`", id,
                  command);
    }
    TourStop& stop = stops.emplace_back();
    stop.pitfall = &pitfall;
    stop.broken = read_program(catalog.root() / pitfall.broken_source());
    stop.fixed = read_program(catalog.root() / pitfall.fixed_source());
  }
  return stops;
}

std::string opening(size_t pairs, const Toolchain& toolchain) {
  std::string where = fmt::format("Nothing can run here: {}, and the CPU model is not built.",
                                  toolchain.why_no_gpu);
  if (toolchain.cpu_model) {
    where = fmt::format("Programs run on the CPU model, because {}.", toolchain.why_no_gpu);
  }
  if (toolchain.gpu) where = fmt::format("Programs run on the {}.", toolchain.gpu->name);
  return fmt::format("{}, broken and then fixed, compiled now with nvcc {}.{}. {}",
                     counted(pairs, "CUDA pitfall"), toolchain.nvcc_version[0],
                     toolchain.nvcc_version[1], where);
}

}  // namespace

int tour_command(const std::vector<std::string>& ids, const std::string& command) {
  const Catalog catalog(data_root());
  std::vector<TourStop> stops = plan_tour(catalog, ids, command);
  const Toolchain toolchain = find_toolchain(GpuSearch::kLook);
  const Terminal terminal = Terminal::of(stdout);
  print_to(stdout, terminal.wrap(opening(stops.size(), toolchain)));

  Workers<ProgramCheck> checks(2 * stops.size(), polite_job_count(), [&](size_t i) {
    const TourStop& stop = stops[i / 2];
    return i % 2 == 0 ? check_program(catalog, stop.broken, Role::kBroken, toolchain)
                      : check_program(catalog, stop.fixed, Role::kFixed, toolchain);
  });
  std::vector<std::string> surprising;
  size_t not_run = 0;
  size_t number = 0;
  for (TourStop& stop : stops) {
    const std::string heading = terminal.paint(Colour::kBold, stop.pitfall->title) + ' ' +
                                terminal.paint(Colour::kDim, '(' + stop.pitfall->id + ')');
    print_to(stdout,
             '\n' + terminal.wrap(heading, fmt::format("[{}/{}] ", ++number, stops.size())));
    stop.broken_check = await(checks.next(), stdout, "compiling broken.cu");
    stop.fixed_check = await(checks.next(), stdout, "compiling and running fixed.cu");
    print_to(stdout, tell_stop(stop, terminal, command));
    for (const ProgramCheck* check : {&stop.broken_check, &stop.fixed_check}) {
      if (!check->not_run_because.empty()) ++not_run;
    }
    if (!stop.broken_check.surprises.empty() || !stop.fixed_check.surprises.empty()) {
      surprising.push_back(stop.pitfall->id);
    }
  }

  std::string summary = terminal.paint(
      Colour::kGreen, counted(stops.size(), "pair") +
                          (not_run == 0 ? " behaved as stated." : " compiled as stated."));
  if (!surprising.empty()) {
    summary = terminal.paint(
        Colour::kRed, fmt::format("{} of {} did not behave as stated: {}.", surprising.size(),
                                  stops.size(), join(surprising, ", ")));
  }
  if (not_run != 0) summary += fmt::format(" {} could not be run.", counted(not_run, "program"));
  const std::string& lesson = surprising.empty() ? stops.front().pitfall->id : surprising.front();
  print_to(stdout, fmt::format("\n{0}Next: `{1} show {2}`, or `{1} list` for all {3}.\n",
                               terminal.wrap(summary), command, lesson, catalog.pitfalls().size()));
  return surprising.empty() ? 0 : 1;
}

}  // namespace pitfalls
