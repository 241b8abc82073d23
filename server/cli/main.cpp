// The `formicary` program: its arguments, and its exit status.
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include <iostream>

#include "cli/options.hpp"
#include "common/computers.hpp"
#include "common/limits.hpp"
#include "common/times.hpp"
#include "common/units.hpp"

namespace formicary::cli {
namespace {

CLI::Option* add_period(CLI::App& command, const std::string& name,
                        std::chrono::milliseconds& period, const char* usual, const char* help) {
  period = parse_duration(usual);
  const auto read = [&period, name](const std::string& text) {
    period = parse_duration(text);
    if (period < std::chrono::milliseconds(100)) throw InputError(name + " must be at least 0.1s");
  };
  return command.add_option_function<std::string>(name, read, help)
      ->type_name("TIME")
      ->default_str(usual);
}

CLI::Option* add_size(CLI::App& command, const std::string& name, std::uint64_t& bytes,
                      std::uint64_t least, const char* help) {
  const CLI::Validator large_enough(
      [least](const std::string& text) {
        return parse_number(text) >= least ? "" : "it must be at least " + scaled_bytes(least);
      },
      "");
  return command.add_option(name, bytes, help)
      ->type_name("SIZE")
      ->check(large_enough)
      ->transform(CLI::AsSizeValue(true).description(""));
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

void add_match(CLI::App& app, MatchArguments& arguments) {
  CLI::App& command = *app.add_subcommand(
      "match", "Play matches in lockstep with no window, and print the results");
  command
      .add_option("players", arguments.players,
                  "One for each seat: run:COMMAND, which is given a link; guest, for whom a link "
                  "is printed; or one of " +
                      joined({computers.begin(), computers.end()}))
      ->expected(2, limits::seats)
      ->required();
  command.add_option("--scenario", arguments.scenario, scenario_help())->capture_default_str();
  command
      .add_option("--matches", arguments.matches,
                  "For each, the seed goes up and the players move round the seats")
      ->capture_default_str()
      ->check(CLI::Range(1, 100'000));
  add_seed(command, arguments.seed);
  add_overrides(command, arguments.overrides);
  add_listen(command, arguments.listen, 0);
  command.add_flag("--json", arguments.json, "Print the results as JSON");
  add_device(command, arguments.device);
  command.callback([&] { match_command(arguments); });
}

void add_bench(CLI::App& app, BenchArguments& arguments) {
  CLI::App& command = *app.add_subcommand("bench", "Time the ticks of a scenario");
  command.add_option("scenario", arguments.scenario, scenario_help())->capture_default_str();
  add_overrides(command, arguments.overrides);
  command.add_flag("--json", arguments.json, "Print the figures as JSON");
  add_device(command, arguments.device);
  command.callback([&] { bench_command(arguments); });
}

void add_load(CLI::App& app, LoadArguments& arguments) {
  CLI::App& command = *app.add_subcommand(
      "load", "Connect many viewers to a server, and report how they are served");
  command.add_option("url", arguments.url, "Of a world")->required();
  command.add_option("--viewers", arguments.viewers, "How many")
      ->capture_default_str()
      ->check(CLI::Range(1, 5000));
  command.add_option("--seconds", arguments.seconds, "How long to measure")
      ->capture_default_str()
      ->check(CLI::Range(0.1, 86400.0));
  command.add_option("--creatures", arguments.creatures, "In each view; 0 for the whole world")
      ->capture_default_str()
      ->check(CLI::Range(0, 100'000));
  command
      .add_option("--token-file", arguments.token_files,
                  "Repeat it to have the viewers take several in turn")
      ->type_name("FILE")
      ->allow_extra_args(false);
  command.add_flag("--json", arguments.json, "Print the figures as JSON");
  command.callback([&] { load_command(arguments); });
}

void add_access(CLI::App& command, ServeArguments& arguments) {
  add_choice(command, "--strangers", arguments.strangers, v1::STRANGERS_NONE, v1::STRANGERS_GOD,
             "What someone without an invitation may be; by default, a spectator where there are "
             "no players");
  command
      .add_option("--public-url", arguments.public_url,
                  "The server's address as others reach it, for invitations")
      ->type_name("URL");
  CLI::Option* certificate = command
                                 .add_option("--tls-cert", arguments.certificate_file,
                                             "Serve wss:// with this certificate chain")
                                 ->type_name("FILE");
  certificate->needs(command.add_option("--tls-key", arguments.key_file, "Its private key")
                         ->type_name("FILE")
                         ->needs(certificate));
  command
      .add_option("--max-connections", arguments.connections,
                  "An eighth are kept for players, gods and admins")
      ->capture_default_str()
      ->check(CLI::Range(8, 100'000));
  add_size(command, "--max-bandwidth", arguments.bytes_per_second, 16 << 10,
           "Bytes sent each second in all; spectators give way first")
      ->default_val("32MiB");
}

void add_serve(CLI::App& app, ServeArguments& arguments) {
  CLI::App& command = *app.add_subcommand("serve", "Host worlds for viewers");
  add_data(command, arguments.data);
  add_listen(command, arguments.listen, default_port);
  add_access(command, arguments);
  command
      .add_option("--world", arguments.worlds,
                  "A world to create if it is not there; main=meadow in an empty folder")
      ->type_name("NAME=SCENARIO")
      ->delimiter(',');
  add_overrides(command, arguments.overrides)->delimiter(',');
  add_seed(command, arguments.seed);
  command.add_flag("--paused", arguments.paused, "Start the worlds paused");
  command.add_flag("--pause-when-empty", arguments.pauses_when_empty,
                   "Let each world rest while nobody is connected to it");
  add_period(command, "--checkpoint-every", arguments.checkpoint_period, "2m",
             "Between two checkpoints of a world");
  add_size(command, "--disk-budget", arguments.budget_bytes, 1 << 20,
           "For each world's checkpoints, journal and history")
      ->default_val("1GiB");
  CLI::Option* backup_to =
      command
          .add_option("--backup-to", arguments.backup_to, "Back the data folder up into this one")
          ->type_name("DIR");
  add_period(command, "--backup-every", arguments.backup_period, "1d", "Between two backups")
      ->needs(backup_to);
  command.add_option("--backup-keep", arguments.backups_kept, "Backups to keep; 0 for all")
      ->capture_default_str()
      ->transform(decimal())
      ->needs(backup_to);
  add_period(command, "--hang-after", arguments.hang_time, "30s",
             "A tick that takes this long is a hang; after twice as long the server exits");
  add_device(command, arguments.device);
  for (CLI::Option* option : command.get_options()) {
    std::string name = "FORMICARY_" + option->get_single_name();
    for (char& letter : name)
      letter = letter == '-' ? '_' : std::toupper(letter, std::locale::classic());
    if (option != command.get_help_ptr()) option->envname(name);
  }
  command.callback([&] { serve_command(arguments); });
}

int parse_and_run(int argc, char** argv) {
  CLI::App app("Formicary: worlds of rival ant colonies, prey and predators", "formicary");
  app.set_version_flag("--version", std::string("formicary ") + product_version);
  app.require_subcommand(1);
  ServeArguments serve;
  RunArguments run;
  BenchArguments bench;
  MatchArguments match;
  LoadArguments load;
  std::string device;
  add_serve(app, serve);
  const std::shared_ptr<void> management = add_management(app);
  add_run(app, run);
  add_match(app, match);
  add_bench(app, bench);
  add_load(app, load);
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
    if (const std::vector<std::string> unknown = app.remaining(true);
        !unknown.empty() && error.get_name() == "RequiredError")
      throw InputError(in_quotes(unknown.front()) +
                       " is not a subcommand or option here; --help lists them");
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
    // It would log every malformed message from a stranger.
    const google::protobuf::LogSilencer silencer;
    return formicary::cli::parse_and_run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "formicary: " << error.what() << '\n';
    return formicary::exit_status_for(error);
  }
}
