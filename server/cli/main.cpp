// The `formicary` program: its arguments, and its exit status.
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include <CLI/CLI.hpp>
#include <charconv>
#include <iostream>

#include "cli/subcommands.hpp"
#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/text.hpp"
#include "common/times.hpp"
#include "common/units.hpp"
#include "game/wording.hpp"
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

/// An option whose values are the names of an enumeration's, from `first` to `last`.
template <typename Enum>
CLI::Option* add_choice(CLI::App& command, const std::string& name, Enum& choice, Enum first,
                        Enum last, const std::string& help) {
  std::vector<std::string> names;
  for (int value = first; value <= last; value++)
    names.push_back(name_of(static_cast<Enum>(value)));
  const auto read = [&choice, names, first](const std::string& text) {
    const auto found = std::ranges::find(names, lower_case(text));
    if (found == names.end()) throw InputError(in_quotes(text) + " is not one of " + joined(names));
    choice = static_cast<Enum>(first + (found - names.begin()));
  };
  return command.add_option_function<std::string>(name, read, help)->type_name(joined(names, "|"));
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
  v1::Role role = v1::ROLE_UNSPECIFIED;
  v1::Strangers strangers = v1::STRANGERS_UNSPECIFIED;
  std::uint32_t colony = 0;
  std::uint32_t uses = 0;
  std::string lasts = "7d";
  std::uint32_t invitation = 0;
  std::uint32_t deeds = 50;
};

CLI::App& add_request(CLI::App& admin, AdminOptions& options, const char* name, const char* help,
                      const std::function<void(v1::Admin&)>& fill) {
  return *admin.add_subcommand(name, help)->callback([&options, fill] {
    v1::Admin request;
    fill(request);
    admin_command(options, request);
  });
}

void add_moderation(CLI::App& admin, AdminOptions& options) {
  using Fill = std::function<void(v1::Admin&)>;
  const auto of_world = [&](const char* name, const char* help, const Fill& fill) -> CLI::App& {
    CLI::App& command = add_request(admin, options, name, help, fill);
    command.add_option("world", options.world, "The world")->required();
    return command;
  };
  const auto of_person = [&](const char* name, const char* help, const Fill& fill) {
    add_request(admin, options, name, help, fill)
        .add_option("name", options.person, "The person")
        ->required();
  };
  const auto listing = [&](const char* name, const char* help, const Fill& fill) -> CLI::App& {
    CLI::App& command = add_request(admin, options, name, help, fill);
    command.add_flag("--json", options.json, "As JSON");
    return command;
  };
  const auto add_role = [&](CLI::App& command, v1::Role lowest) {
    add_choice(command, "role", options.role, lowest, v1::ROLE_ADMIN, "What they will be")
        ->required();
    command
        .add_option("--colony", options.colony, "A player's; by default, the first that is free")
        ->transform(decimal());
  };

  CLI::App& invite =
      of_world("invite", "Print a link that lets people into a world", [&](v1::Admin& request) {
        v1::Invite& order = *request.mutable_invite();
        order.set_role(options.role);
        order.set_colony(options.colony);
        order.set_uses(options.uses);
        order.set_lasts_ms(options.lasts == "never"
                               ? 0
                               : std::max<std::int64_t>(1, parse_duration(options.lasts).count()));
      });
  add_role(invite, v1::ROLE_SPECTATOR);
  invite.add_option("--uses", options.uses, "How many people may use it; any number by default")
      ->transform(decimal());
  invite.add_option("--expires", options.lasts, "After this time, or never")
      ->type_name("TIME")
      ->capture_default_str();
  listing("invitations", "List the invitations",
          [](v1::Admin& request) { request.set_list_invitations(true); });
  add_request(admin, options, "revoke", "Revoke an invitation",
              [&](v1::Admin& request) { request.set_revoke(options.invitation); })
      .add_option("number", options.invitation, "As `invitations` lists it")
      ->required()
      ->transform(decimal());
  of_world("lock", "Let nobody new into a world",
           [](v1::Admin& request) { request.set_lock(true); });
  of_world("unlock", "Undo that", [](v1::Admin& request) { request.set_lock(false); });
  add_choice(of_world("strangers", "Say what someone without an invitation may be in a world",
                      [&](v1::Admin& request) { request.set_strangers(options.strangers); }),
             "rule", options.strangers, v1::STRANGERS_UNSPECIFIED, v1::STRANGERS_GOD,
             "As for `serve --strangers`")
      ->required();

  listing("list", "List the people who have accounts or are connected",
          [](v1::Admin& request) { request.set_list_people(true); });
  CLI::App& grant = of_world("grant", "Change someone's role in a world", [&](v1::Admin& request) {
    request.mutable_grant()->set_role(options.role);
    request.mutable_grant()->set_colony(options.colony);
  });
  grant.add_option("name", options.person, "The person")->required();
  add_role(grant, v1::ROLE_UNSPECIFIED);
  of_person("kick", "Close someone's connections",
            [](v1::Admin& request) { request.set_kick(true); });
  of_person("ban", "Keep someone out, and revoke the invitation that they came by",
            [](v1::Admin& request) { request.set_ban(true); });
  of_person("unban", "Let them in again", [](v1::Admin& request) { request.set_ban(false); });
  of_person("mute", "Stop someone's chat", [](v1::Admin& request) { request.set_mute(true); });
  of_person("unmute", "Allow it again", [](v1::Admin& request) { request.set_mute(false); });
  of_person("reset-token", "Print a new token for someone, and void the old",
            [](v1::Admin& request) { request.set_reset_token(true); });
  CLI::App& log = listing("log", "Show who did what",
                          [&](v1::Admin& request) { request.set_list_deeds(options.deeds); });
  log.add_option("world", options.world, "By default, all");
  log.add_option("--who", options.person, "Only one person")->type_name("NAME");
  log.add_option("--last", options.deeds, "Lines to show")
      ->capture_default_str()
      ->check(CLI::Range(1, limits::deeds_listed));
  admin
      .add_subcommand("new-token",
                      "Replace a lost or leaked admin.token; needs only the data folder")
      ->callback([&] { admin_new_token_command(options); });
}

void add_admin(CLI::App& app, AdminOptions& options) {
  CLI::App& admin =
      *app.add_subcommand("admin", "Manage the worlds and people of a running server");
  admin.require_subcommand(1)->fallthrough();
  add_data(admin, options.data);
  admin.add_option("--server", options.server, "By default, the one that uses the data folder")
      ->type_name("URL");
  admin.add_option("--token-file", options.token_file, "By default, the data folder's admin.token")
      ->type_name("FILE");
  const auto add = [&](const char* name, const char* help,
                       const std::function<void(v1::Admin&)>& fill) -> CLI::App& {
    CLI::App& command = add_request(admin, options, name, help, fill);
    command.add_option("name", options.world, "The world")->required();
    return command;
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
  add("delete", "Delete one; it is kept in the data folder's replaced",
      [](v1::Admin& request) { request.set_remove(true); });
  add("stop", "Save one and let go of its files",
      [](v1::Admin& request) { request.set_stop(true); });
  add("start", "Host one that was stopped, has failed or was imported",
      [](v1::Admin& request) { request.set_start(true); });
  add_moderation(admin, options);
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
  LoadArguments load;
  std::string device;
  add_serve(app, serve);
  add_world(app, world);
  add_admin(app, admin);
  add_run(app, run);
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
