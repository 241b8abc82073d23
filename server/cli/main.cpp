// The `formicary` program: its arguments, and its exit status.
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include <CLI/CLI.hpp>
#include <charconv>
#include <iostream>

#include "cli/subcommands.hpp"
#include "common/error.hpp"
#include "common/text.hpp"
#include "common/units.hpp"
#include "scenario/scenario.hpp"

namespace formicary::cli {
namespace {

/// CLI11 alone would read "-1" as a huge number and "010" as eight.
CLI::Validator decimal() {
  return {[](std::string& text) -> std::string {
            std::uint64_t value = 0;
            const auto [end, error] =
                std::from_chars(text.data(), text.data() + text.size(), value);
            if (error != std::errc() || end != text.data() + text.size())
              return in_quotes(text) + " is not a whole number from 0 up";
            text = std::to_string(value);
            return "";
          },
          ""};
}

CLI::Option* add_device(CLI::App& command, std::string& device) {
  return command.add_option("--device", device,
                            "gpu, cpu, an index or part of a name; the best by default");
}

CLI::Option* add_overrides(CLI::App& command, std::vector<std::string>& overrides) {
  return command.add_option("--set", overrides, "Change a parameter")
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false);
}

CLI::Option* add_seed(CLI::App& command, std::optional<std::uint64_t>& seed) {
  return command.add_option("--seed", seed, "Replaces the scenario's seed")->transform(decimal());
}

std::string scenario_help() {
  return "A .toml, .map or .png file, or one of: " + joined(builtin_scenario_names());
}

void add_run(CLI::App& app, RunArguments& arguments) {
  CLI::App& command =
      *app.add_subcommand("run", "Run a scenario without a server, and report what came of it");
  command.add_option("scenario", arguments.scenario, scenario_help())->required();
  command.add_option("--ticks", arguments.ticks, "30 make a second")
      ->capture_default_str()
      ->transform(decimal());
  add_seed(command, arguments.seed);
  add_overrides(command, arguments.overrides);
  command.add_option("--csv", arguments.csv, "Write statistics for every simulated second")
      ->type_name("FILE");
  command.add_option("--png", arguments.png, "Draw the world at the end")->type_name("FILE");
  command.add_flag("--json", arguments.json, "Print the summary as JSON");
  add_device(command, arguments.device);
  command
      .add_option("--group-size", arguments.group_size,
                  "Work-items in a group; results do not depend on it")
      ->capture_default_str()
      ->check(CLI::Range(1, 1024));
  command.callback([&] { run_command(arguments); });
}

void add_bench(CLI::App& app, BenchArguments& arguments) {
  CLI::App& command = *app.add_subcommand("bench", "Time the ticks of a scenario");
  command.add_option("scenario", arguments.scenario, scenario_help())->capture_default_str();
  add_overrides(command, arguments.overrides);
  command.add_flag("--json", arguments.json, "Print the figures as JSON");
  add_device(command, arguments.device);
  command.callback([&] { bench_command(arguments); });
}

void add_serve(CLI::App& app, ServeArguments& arguments) {
  CLI::App& command = *app.add_subcommand("serve", "Host worlds for viewers");
  arguments.listen = "127.0.0.1:" + std::to_string(default_port);
  command.add_option("--listen", arguments.listen, "Port 0 picks a free one")
      ->type_name("HOST:PORT")
      ->capture_default_str()
      ->envname("FORMICARY_LISTEN");
  command.add_option("--world", arguments.worlds, "A world to host; main=meadow by default")
      ->type_name("NAME=SCENARIO")
      ->delimiter(',')
      ->envname("FORMICARY_WORLD");
  add_overrides(command, arguments.overrides)->delimiter(',')->envname("FORMICARY_SET");
  add_seed(command, arguments.seed)->envname("FORMICARY_SEED");
  command.add_flag("--paused", arguments.paused, "Start the worlds paused")
      ->envname("FORMICARY_PAUSED");
  add_device(command, arguments.device)->envname("FORMICARY_DEVICE");
  command.callback([&] { serve_command(arguments); });
}

int parse_and_run(int argc, char** argv) {
  CLI::App app("Formicary: worlds of rival ant colonies, prey and predators", "formicary");
  app.set_version_flag("--version", std::string("formicary ") + product_version);
  app.require_subcommand(1);
  ServeArguments serve;
  RunArguments run;
  BenchArguments bench;
  std::string device;
  add_serve(app, serve);
  add_run(app, run);
  add_bench(app, bench);
  CLI::App& devices =
      *app.add_subcommand("devices", "List the OpenCL devices, and say which would be used");
  add_device(devices, device);
  devices.callback([&] { devices_command(device); });
  app.add_subcommand("parameters", "List every parameter")->callback(parameters_command);
  app.add_subcommand("kernels", "Print the OpenCL program, as it is given to a driver")
      ->callback(kernels_command);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : exit_bad_input;
  }
  if (std::fflush(stdout) != 0) throw std::runtime_error("cannot write to standard output");
  return 0;
}

}  // namespace
}  // namespace formicary::cli

int main(int argc, char** argv) {
  try {
    spdlog::set_default_logger(spdlog::stderr_color_mt("formicary"));
    spdlog::set_pattern("%Y-%m-%d %H:%M:%S.%e %^%l%$ %v");
    return formicary::cli::parse_and_run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "formicary: " << error.what() << '\n';
    return formicary::exit_status_for(error);
  }
}
