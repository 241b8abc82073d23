// The arguments of `formicary world` and `formicary admin`.
#include "cli/options.hpp"
#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/times.hpp"
#include "common/units.hpp"

namespace formicary::cli {
namespace {

constexpr int time_lapse_rate = 6;  // frames a second

void add_when(CLI::App& command, WhenArguments& when) {
  CLI::Option* time =
      command.add_option("--time", when.time, R"(Such as "10m ago" or "2026-03-14 09:26")");
  command.add_option("--tick", when.tick, "Before any command at this tick")
      ->transform(decimal())
      ->excludes(time);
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
  add("results", "List one's matches or rounds, and its ratings", world_results_command)
      .add_flag("--json", arguments.json, "As JSON");
  const auto add_match = [&](CLI::App& command) {
    command.add_option("--match", arguments.match, "Only the match of this number")
        ->transform(decimal());
  };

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
  add_match(exporting);

  CLI::App& importing = add("import", "Make a new one from an export", world_import_command);
  importing.add_option("file", arguments.file, "What export wrote")->required();
  add_device(importing, arguments.device);

  CLI::App& verify =
      add("verify", "Check one's files, run it again and compare hashes", world_verify_command);
  verify.add_flag("--all", arguments.whole_past,
                  "From the oldest checkpoint, not the last but one");
  add_device(verify, arguments.device);

  CLI::App& replay =
      add("replay", "Serve one's past to viewers, or record it", world_replay_command);
  add_when(replay, arguments.when);
  add_match(replay);
  add_listen(replay, arguments.listen, default_port + 1);
  replay.add_flag("--paused", arguments.paused, "Start paused");
  add_recording(replay, arguments.recording);
  replay.add_option("--ticks", arguments.ticks, "Record at most so many")->transform(decimal());
  add_device(replay, arguments.device);

  CLI::App& lapse = add("timelapse", "Film one's whole life, with a frame for each checkpoint",
                        world_timelapse_command);
  lapse.preparse_callback([&recording = arguments.recording](std::size_t) {
    recording = {.every_ticks = 1, .frames_per_second = time_lapse_rate, .is_always_day = true};
  });
  add_recording(lapse, arguments.recording, true);
  lapse.get_option("--fps")->default_str(std::to_string(time_lapse_rate));
  add_device(lapse, arguments.device);
}

struct AdminOptions : AdminArguments {
  std::string scenario;
  std::vector<std::string> overrides;
  std::optional<std::uint64_t> seed;
  WhenArguments when;
  std::uint32_t ticks = 0;
  float speed = 1;
  bool is_on = true;
  v1::Role role = v1::ROLE_UNSPECIFIED;
  v1::Strangers strangers = v1::STRANGERS_UNSPECIFIED;
  std::uint32_t colony = 0;
  std::uint32_t uses = 0;
  std::string lasts = "7d";
  std::uint32_t invitation = 0;
  std::uint32_t log_lines = 50;
  std::uint32_t page = 1;
  bool with_computers = false;
  std::string text;
};

v1::SetParameter setting_of(const std::string& text) {
  const std::vector<std::string> parts = split(text, '=');
  const std::string word = lower_case(parts.back());
  const std::optional<double> value = word == "true" || word == "false"
                                          ? std::optional<double>(word == "true")
                                          : parse_number(word);
  if (parts.size() != 2 || !value)
    throw InputError(in_quotes(text) +
                     " is not KEY=VALUE, with a number, true or false for its value");
  v1::SetParameter setting;
  setting.set_key(valid_text(parts.front()));
  setting.set_value(*value);
  return setting;
}

/// A line that is not UTF-8 could not even be sent.
std::string checked_line(const std::string& text) {
  if (const auto fault = fault_in_line(text, "the text", limits::chat_bytes);
      fault && !text.empty())
    throw InputError(*fault);
  return text;
}

CLI::App& add_request(CLI::App& admin, AdminOptions& options, const char* name, const char* help,
                      const std::function<void(v1::Admin&)>& fill) {
  return *admin.add_subcommand(name, help)->callback([&admin, &options, fill] {
    // FORMICARY_DATA is no wish to send that folder's token to a server elsewhere.
    if (!options.server.empty() && admin.count("--data") == 0) options.data.clear();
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
    CLI::Option* role =
        add_choice(command, "role", options.role, lowest, v1::ROLE_ADMIN, "What they will be");
    command
        .add_option("--colony", options.colony,
                    "A player's, or a seat in a match; by default, the first that is free")
        ->transform(decimal());
    return role;
  };

  CLI::App& invite = add_request(
      admin, options, "invite",
      "Print a link that makes people members of the server, or lets them into one world",
      [&](v1::Admin& request) {
        v1::Invite& order = *request.mutable_invite();
        order.set_role(options.role);
        order.set_colony(options.colony);
        order.set_uses(options.uses);
        order.set_lasts_ms(options.lasts == "never"
                               ? 0
                               : std::max<std::int64_t>(1, parse_duration(options.lasts).count()));
      });
  CLI::Option* world = invite.add_option("world", options.world, "By default, the whole server");
  world->needs(add_role(invite, v1::ROLE_SPECTATOR));
  invite
      .add_option("--uses", options.uses,
                  "How many people may use it; by default one as a god or an admin, and else 50")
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
  of_world("undo", "Put back what a world's last rewind or reset replaced",
           [](v1::Admin& request) { request.set_undo(true); });
  listing("scenarios", "List the built-in scenarios",
          [](v1::Admin& request) { request.set_list_scenarios(true); });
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
  add_role(grant, v1::ROLE_UNSPECIFIED)->required();
  of_person("kick", "Close someone's connections",
            [](v1::Admin& request) { request.set_kick(true); });
  const auto of_people = [&](const char* name, const char* help, const Fill& fill) {
    CLI::App& command =
        add_request(admin, options, name, help, [&options, fill](v1::Admin& request) {
          if (options.person.empty() && options.invitation == 0)
            throw InputError(
                "give a person's name, or --invitation and a number from `admin list`");
          request.set_invited_by(options.invitation);
          fill(request);
        });
    CLI::Option* person = command.add_option("name", options.person, "The person");
    command
        .add_option("--invitation", options.invitation,
                    "All who came by the one of this number; it frees their colonies")
        ->transform(decimal())
        ->excludes(person);
  };
  of_people("ban", "Keep someone out, and revoke the invitations that they came by or made",
            [](v1::Admin& request) { request.set_ban(true); });
  of_people("remove", "Delete someone's account, which frees their colonies",
            [](v1::Admin& request) { request.set_remove_person(true); });
  of_person("unban", "Let them in again", [](v1::Admin& request) { request.set_ban(false); });
  of_person("mute", "Stop someone's chat", [](v1::Admin& request) { request.set_mute(true); });
  of_person("unmute", "Allow it again", [](v1::Admin& request) { request.set_mute(false); });
  of_person("reset-token", "Print a new token and sign-in link for someone, and void the old",
            [](v1::Admin& request) { request.set_reset_token(true); });
  CLI::App& log = listing("log", "Show who did what", [&](v1::Admin& request) {
    request.set_list_deeds(options.log_lines);
    request.set_page(options.page);
    request.set_with_computers(options.with_computers);
  });
  log.add_option("world", options.world, "By default, all");
  log.add_option("--who", options.person, "Only one person")->type_name("NAME");
  add_number(log, "--last", options.log_lines, 1, limits::logged_actions_listed, "Lines to show");
  add_number(log, "--page", options.page, 1, limits::logged_actions,
             "Of so many lines; 1 is the newest");
  log.add_flag("--computers", options.with_computers,
               "Also what computer players and the server itself did");
  CLI::App& say =
      add_request(admin, options, "say", "Say something to everyone who is connected",
                  [&](v1::Admin& request) { request.set_say(checked_line(options.text)); });
  say.add_option("text", options.text, "In quotes")->required();
  say.add_option("--world", options.world, "Only in this one")->type_name("NAME");
  add_request(admin, options, "message", "Set the message of the day",
              [&](v1::Admin& request) { request.set_message(checked_line(options.text)); })
      .add_option("text", options.text, R"(In quotes; "" for none)")
      ->required();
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
  add("set", "Change a live parameter of one",
      [&](v1::Admin& request) { *request.mutable_set() = setting_of(options.text); })
      .add_option("setting", options.text, "KEY=VALUE")
      ->required();
  add("pause", "Pause one", [](v1::Admin& request) { request.mutable_control()->set_pause(true); });
  add("resume", "Resume one",
      [](v1::Admin& request) { request.mutable_control()->set_pause(false); });
  add("step", "Pause one, and have it run so many ticks",
      [&](v1::Admin& request) { request.mutable_control()->set_step(options.ticks); })
      .add_option("ticks", options.ticks, "1 to 3,000")
      ->required()
      ->transform(decimal());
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
  add_request(admin, options, "worlds", "List them", [](v1::Admin& request) {
    request.set_list_worlds(true);
  }).add_flag("--json", options.json, "As JSON");
  add_moderation(admin, options);
}

}  // namespace

std::shared_ptr<void> add_management(CLI::App& app) {
  auto arguments = std::make_shared<std::pair<WorldArguments, AdminOptions>>();
  add_world(app, arguments->first);
  add_admin(app, arguments->second);
  return arguments;
}

}  // namespace formicary::cli
