// The `formicary` program: its arguments, and its exit status.
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include <CLI/CLI.hpp>
#include <charconv>
#include <iostream>

#include "cli/subcommands.hpp"
#include "common/error.hpp"
#include "common/text.hpp"
#include "common/times.hpp"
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

CLI::Option* add_data(CLI::App& command, std::string& data) {
  return command
      .add_option("--data", data, "Where worlds are kept; ~/.local/share/formicary by default")
      ->type_name("DIR")
      ->envname("FORMICARY_DATA");
}

CLI::Option* add_listen(CLI::App& command, std::string& listen, int port) {
  return command.add_option("--listen", listen, "Port 0 picks a free one")
      ->type_name("HOST:PORT")
      ->default_val("127.0.0.1:" + std::to_string(port));
}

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

void add_when(CLI::App& command, WhenArguments& when) {
  CLI::Option* time =
      command.add_option("--time", when.time, R"(Such as "10m ago" or "2026-03-14 09:26")");
  command.add_option("--tick", when.tick, "Before any command at this tick")
      ->transform(decimal())
      ->excludes(time);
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
  add_data(command, arguments.data);
  add_listen(command, arguments.listen, default_port);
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
  command
      .add_option("--disk-budget", arguments.budget_bytes,
                  "For each world's checkpoints, journal and history")
      ->type_name("SIZE")
      ->check(CLI::Range(std::uint64_t{1} << 20U, std::uint64_t{1} << 60U).description(""))
      ->transform(CLI::AsSizeValue(true).description(""))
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

void add_world(CLI::App& app, WorldArguments& arguments) {
  CLI::App& world = *app.add_subcommand("world", "Look after the worlds in a data folder");
  world.require_subcommand(1);
  const auto add = [&](const char* name, const char* help, auto* action) -> CLI::App& {
    CLI::App& command = *world.add_subcommand(name, help);
    if (action != world_list_command)
      command.add_option("name", arguments.name, "The world")
          ->required(action != world_backup_command);
    add_data(command, arguments.data);
    return *command.callback([&arguments, action] { action(arguments); });
  };
  add("list", "List them", world_list_command).add_flag("--json", arguments.json, "As JSON");
  add("info", "Describe one, and its checkpoints", world_info_command)
      .add_flag("--json", arguments.json, "As JSON");
  add("history", "Print one's statistics over time, as CSV", world_history_command)
      .add_option("--csv", arguments.file, "Write them here instead")
      ->type_name("FILE");

  CLI::App& backup =
      add("backup", "Copy one, or else the whole data folder; a server may be running",
          world_backup_command);
  backup.add_option("--to", arguments.file, "Gets a folder named after the time")
      ->type_name("DIR")
      ->required();
  backup.add_option("--keep", arguments.backups_kept, "Remove all but so many such backups there")
      ->transform(decimal());

  CLI::App& restore =
      add("restore", "Put one back in time, keeping what it was", world_restore_command);
  add_when(restore, arguments.when);
  restore.add_option("--from", arguments.file, "A backup, or a folder of them")->type_name("DIR");
  restore.add_flag("--without-journal", arguments.without_journal,
                   "Give up a damaged journal, and carry on from the newest checkpoint");

  CLI::App& exporting = add("export", "Write one as a single file", world_export_command);
  exporting.add_option("file", arguments.file, "Such as main.formicary")->required();
  exporting.add_flag("--with-past", arguments.whole_past, "With every checkpoint, for replays");

  CLI::App& importing = add("import", "Make a new one from an export", world_import_command);
  importing.add_option("file", arguments.file, "What export wrote")->required();
  add_device(importing, arguments.device);

  CLI::App& verify =
      add("verify", "Check one's files, run it again and compare hashes", world_verify_command);
  verify.add_flag("--all", arguments.whole_past,
                  "From the oldest checkpoint, not the last but one");
  add_device(verify, arguments.device);

  CLI::App& replay = add("replay", "Serve one's past to viewers", world_replay_command);
  add_when(replay, arguments.when);
  add_listen(replay, arguments.listen, default_port + 1);
  replay.add_flag("--paused", arguments.paused, "Start paused");
  add_device(replay, arguments.device);
}

struct AdminOptions : AdminArguments {
  std::string scenario;
  std::vector<std::string> overrides;
  std::optional<std::uint64_t> seed;
  WhenArguments when;
  float speed = 1;
  bool is_on = true;
};

void add_admin(CLI::App& app, AdminOptions& options) {
  CLI::App& admin = *app.add_subcommand("admin", "Manage the worlds of a running server");
  admin.require_subcommand(1)->fallthrough();
  add_data(admin, options.data);
  admin.add_option("--server", options.server, "By default, the one that uses the data folder")
      ->type_name("URL");
  admin.add_option("--token-file", options.token_file, "By default, the data folder's admin.token")
      ->type_name("FILE");
  const auto add = [&](const char* name, const char* help,
                       const std::function<void(v1::Admin&)>& fill) -> CLI::App& {
    CLI::App& command = *admin.add_subcommand(name, help);
    command.add_option("name", options.world, "The world")->required();
    return *command.callback([&options, fill] {
      v1::Admin request;
      fill(request);
      admin_command(options, request);
    });
  };
  CLI::App& create = add("create", "Create a world and host it", [&](v1::Admin& request) {
    v1::CreateWorld& order = *request.mutable_create();
    order.set_scenario(options.scenario);
    for (const std::string& setting : options.overrides) order.add_settings(setting);
    if (options.seed) order.set_seed(*options.seed);
  });
  create.add_option("scenario", options.scenario, scenario_help())->required();
  add_overrides(create, options.overrides);
  add_seed(create, options.seed);
  add("pause", "Pause one", [](v1::Admin& request) { request.mutable_control()->set_pause(true); });
  add("resume", "Resume one",
      [](v1::Admin& request) { request.mutable_control()->set_pause(false); });
  add("speed", "Set one's speed",
      [&](v1::Admin& request) { request.mutable_control()->set_speed(options.speed); })
      .add_option("speed", options.speed, "0.1 to 16 times real time")
      ->required();
  add("pause-when-empty", "Let one rest while nobody is connected",
      [&](v1::Admin& request) { request.mutable_control()->set_pause_when_empty(options.is_on); })
      .add_option("switch", options.is_on, "on or off")
      ->required();
  add("checkpoint", "Take a checkpoint now",
      [](v1::Admin& request) { request.mutable_control()->set_checkpoint(true); });
  add_when(add("rewind", "Put one back in time, keeping what it was",
               [&](v1::Admin& request) {
                 *request.mutable_rewind() = rewind_of(options.when).value_or(v1::Rewind());
               }),
           options.when);
  add("reset", "Put one back to its start, keeping what it was",
      [](v1::Admin& request) { request.set_reset(true); });
  add("delete", "Delete one; the last ten are kept in the data folder",
      [](v1::Admin& request) { request.set_remove(true); });
  add("stop", "Save one and let go of its files",
      [](v1::Admin& request) { request.set_stop(true); });
  add("start", "Host one that was stopped, has failed or was imported",
      [](v1::Admin& request) { request.set_start(true); });
}

int parse_and_run(int argc, char** argv) {
  CLI::App app("Formicary: worlds of rival ant colonies, prey and predators", "formicary");
  app.set_version_flag("--version", std::string("formicary ") + product_version);
  app.require_subcommand(1);
  ServeArguments serve;
  RunArguments run;
  BenchArguments bench;
  WorldArguments world;
  AdminOptions admin;
  std::string device;
  add_serve(app, serve);
  add_world(app, world);
  add_admin(app, admin);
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
