// The list of subcommands, and the arguments of those that have no file of their own.
#include "cli/options.hpp"

#include "cli/written_values.hpp"

#include <unistd.h>

#include "common/limits.hpp"
#include "common/units.hpp"
#include "compute/kernel_cache.hpp"

namespace formicary::cli {
namespace {

void add_run(CLI::App& app, RunArguments& arguments) {
  CLI::App& command =
      *app.add_subcommand("run", "Run a scenario without a server, and report what came of it");
  command.add_option("scenario", arguments.scenario, scenario_help())->required();
  add_ticks(command, arguments.ticks);
  add_seed(command, arguments.seed);
  add_overrides(command, arguments.overrides);
  command.add_option("--csv", arguments.csv, "Write statistics for every simulated second")
      ->type_name("FILE");
  add_picture(command, "--png", arguments.png, "png", "Draw the world at the end");
  command.add_flag("--json", arguments.json, "Print the summary as JSON");
  add_device(command, arguments.device);
  command
      .add_option("--group-size", arguments.group_size,
                  "Work-items in a group; results do not depend on it")
      ->check(CLI::Range(1, 1024));
  CLI::Option* watch = command.add_flag("--watch", arguments.is_watched,
                                        "Serve it to a viewer instead, paused at its start");
  watch->excludes("--csv", "--png", "--json");
  for (CLI::Option* output : add_recording(command, arguments.recording)) watch->excludes(output);
  add_listen(command, arguments.listen, 0)->needs(watch);
  command.callback([&] { run_command(arguments); });
}

void add_bench(CLI::App& app, BenchArguments& arguments) {
  CLI::App& command = *app.add_subcommand("bench", "Time the ticks of a scenario");
  command.add_option("scenario", arguments.scenario, scenario_help())->capture_default_str();
  add_overrides(command, arguments.overrides);
  command.add_option("--size", arguments.size, "So many times the area, nests and animals")
      ->check(CLI::Range(0.001, 1000.0))
      ->check(finite());
  add_number(command, "--warm-up", arguments.warm_up_ticks, 0, 100'000'000,
             "Ticks before the timing");
  add_number(command, "--ticks", arguments.timed_ticks, 1, 100'000, "Ticks that are timed");
  command.add_flag("--json", arguments.json, "Print the figures as JSON");
  add_device(command, arguments.device);
  command.callback([&] { bench_command(arguments); });
}

void add_load(CLI::App& app, LoadArguments& arguments) {
  CLI::App& command = *app.add_subcommand(
      "load", "Connect many viewers to a server, and report how they are served");
  command.add_option("url", arguments.url, "Of a world")->required();
  add_number(command, "--viewers", arguments.viewers, 1, 5000, "How many");
  add_number(command, "--seconds", arguments.seconds, 0.1, 86400.0, "How long to measure");
  add_number(command, "--creatures", arguments.creatures, 0, 100'000,
             "In each view; 0 for the whole world");
  command
      .add_option("--token-file", arguments.token_files,
                  "Repeat it to have the viewers take several in turn")
      ->type_name("FILE")
      ->allow_extra_args(false);
  command.add_flag("--json", arguments.json, "Print the figures as JSON");
  command.callback([&] { load_command(arguments); });
}

void add_devices(CLI::App& app, DevicesArguments& arguments) {
  CLI::App& command =
      *app.add_subcommand("devices", "List the OpenCL devices, and say which would be used");
  add_device(command, arguments.device);
  command.add_flag("--check", arguments.checks,
                   "Prove that it gives the reference hash of every built-in scenario");
  command
      .add_option("--report", arguments.report,
                  "Check and time every device, and write one Markdown page")
      ->type_name("FILE");
  command.callback([&] { devices_command(arguments); });
}

struct HealthArguments {
  AdminArguments server;
  bool only_liveness = false;
};

void add_health(CLI::App& app, HealthArguments& arguments) {
  CLI::App& command =
      *app.add_subcommand("health", "Exit with 0 if a server's worlds are ticking and saving");
  add_data(command, arguments.server.data);
  command.add_option("--server", arguments.server.server, "By default, the one that uses --data")
      ->type_name("URL");
  command.add_flag("--live", arguments.only_liveness, "Fail only if a restart would help");
  command.callback([&] { health_command(arguments.server, arguments.only_liveness); });
}

struct Arguments {
  ServeArguments serve;
  std::shared_ptr<void> management;
  HealthArguments health;
  RunArguments run;
  std::shared_ptr<void> laboratory;
  std::shared_ptr<void> matches;
  BenchArguments bench;
  LoadArguments load;
  DevicesArguments devices;
};

/// A shell leaves `~` as it is after `=`, and so does a file of variables.
void expand_homes(CLI::App& command) {  // NOLINT(misc-no-recursion): as deep as the subcommands
  for (CLI::Option* option : command.get_options()) {
    if (option->get_type_name() == "FILE" || option->get_type_name() == "DIR")
      option->transform(with_home);
  }
  for (CLI::App* subcommand : command.get_subcommands({})) expand_homes(*subcommand);
}

/// Not by CLI11's envname, which also writes the variable for every subcommand that was not named.
void give_data_folder(CLI::App& app, const std::string& folder) {
  for (CLI::App* command = &app; !command->get_subcommands().empty();) {
    command = command->get_subcommands().front();
    CLI::Option* option = command->get_option_no_throw("--data");
    if (option == nullptr || option->count() > 0) continue;
    check_unquoted("FORMICARY_DATA", folder);
    option->default_val(folder);
  }
}

}  // namespace

std::shared_ptr<void> add_subcommands(CLI::App& app) {
  app.set_version_flag("--version", std::string("formicary ") + product_version);
  app.require_subcommand(1);
  const auto all = std::make_shared<Arguments>();
  add_serve(app, all->serve);
  all->management = add_management(app);
  add_health(app, all->health);
  add_run(app, all->run);
  all->laboratory = add_laboratory(app);
  all->matches = add_matches(app);
  add_bench(app, all->bench);
  add_load(app, all->load);
  add_devices(app, all->devices);
  app.add_subcommand("parameters", "List every parameter")->callback(parameters_command);
  app.add_subcommand("kernels", "Print the OpenCL program, as it is given to a driver")
      ->callback(kernels_command);
  expand_homes(app);
  app.parse_complete_callback([&] {
    const char* variable =
        std::getenv("FORMICARY_DATA");  // NOLINT(concurrency-mt-unsafe): one thread
    const std::string data(trimmed(variable == nullptr ? "" : variable));
    if (app.got_subcommand("serve") || data.empty()) return;
    give_data_folder(app, data);
    // Where there is no home, as in a container, `run` and the rest share the server's kernels.
    if (access(data.c_str(), W_OK) == 0) compute::keep_kernels_in(data + "/cache");
  });
  return all;
}

}  // namespace formicary::cli
