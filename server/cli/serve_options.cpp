// The arguments of `formicary serve`.
#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "cli/configuration.hpp"
#include "cli/logging.hpp"
#include "cli/options.hpp"
#include "cli/written_values.hpp"
#include "client/address.hpp"
#include "common/files.hpp"
#include "common/limits.hpp"
#include "common/times.hpp"

namespace formicary::cli {
namespace {

CLI::Option* add_size(CLI::App& command, const std::string& name, std::uint64_t& bytes,
                      std::uint64_t least, const char* help) {
  const auto in_bytes = [least](std::string& text) -> std::string {
    try {
      const std::uint64_t size = parse_size(text);
      text = std::to_string(size);
      return size >= least ? "" : "it must be at least " + scaled_bytes(least);
    } catch (const InputError& error) {
      return error.what();
    }
  };
  return command.add_option(name, bytes, help)
      ->type_name("SIZE")
      ->transform(CLI::Validator(in_bytes, ""));
}

/// An option, and one that names a file instead. No error quotes the secret.
void add_secret(CLI::App& command, const std::string& name, std::string& secret, const char* help) {
  const auto take = [&secret, name](const std::string& text) {
    if (!secret.empty()) throw InputError(fmt::format("give {0} or {0}-file, not both", name));
    if (text.size() < limits::shortest_token || text.size() > limits::longest_token ||
        std::ranges::any_of(text, [](char sign) { return sign <= ' ' || sign > '~'; })) {
      throw InputError(fmt::format("{} must be {} to {} ASCII letters, digits or signs", name,
                                   limits::shortest_token, limits::longest_token));
    }
    secret = text;
  };
  const auto read = [take](const std::string& path) { take(read_token(path)); };
  command.add_option_function<std::string>(name, take, help)->type_name("SECRET");
  command.add_option_function<std::string>(name + "-file", read, "The same, kept out of `ps`")
      ->type_name("FILE");
}

void add_security(CLI::App& command, SecurityOptions& options) {
  command
      .add_option("--public-url", options.public_url,
                  "For invitations: HOST:PORT as others reach this server, or a proxy's wss:// URL")
      ->type_name("URL")
      ->each(parse_address);
  const auto read_provider = [&options](const std::string& text) {
    options.provider = text == "own" ? TlsProvider::own : TlsProvider::proxy;
  };
  command
      .add_option_function<std::string>(
          "--tls", read_provider,
          "Whether the server makes its own certificate or a proxy has one; by default, as the "
          "public URL suggests")
      ->transform(CLI::IsMember({"own", "proxy"}, CLI::ignore_case));
  command
      .add_option("--tls-cert", options.certificate_file,
                  "Serve wss:// with this certificate chain")
      ->type_name("FILE");
  command.add_option("--tls-key", options.key_file, "Its private key")->type_name("FILE");
  command.add_flag("--insecure", options.is_insecure,
                   "Allow plain ws:// beyond private networks, where tokens can be overheard");
}

void add_access(CLI::App& command, ServeArguments& arguments) {
  add_choice(command, "--strangers", arguments.strangers, v1::STRANGERS_NONE, v1::STRANGERS_GOD,
             "What someone without an invitation may be; by default, a spectator where there are "
             "no players");
  add_security(command, arguments.security);
  add_secret(command, "--admin-token", arguments.admin_token, "In place of a random one");
  add_secret(command, "--metrics-token", arguments.metrics_token,
             "Opens /metrics, and nothing else");
  add_number(command, "--max-connections", arguments.connections, 8, 100'000,
             "An eighth are kept for players, gods and admins");
  add_size(command, "--max-bandwidth", arguments.bytes_per_second, 16 << 10,
           "Bytes sent each second in all; spectators give way first")
      ->default_val("32MiB");
}

void add_members(CLI::App& command, ServeArguments& arguments) {
  constexpr int most = 1000;
  command.add_option("--name", arguments.name, "Of the server, at its door")
      ->capture_default_str()
      ->check([](const std::string& name) { return fault_in_name(name).value_or(""); });
  add_number(command, "--max-matches", arguments.matches, 0, most,
             "That members have started, at a time");
  add_number(command, "--max-matches-each", arguments.matches_each, 0, most,
             "The same, for one member");
  add_number(command, "--max-sandboxes", arguments.sandboxes, 0, most,
             "Of members, who have one each at most");
  command
      .add_option("--map", arguments.map_files,
                  "A scenario or a map that members may play matches on, besides arena and duel")
      ->type_name("FILE")
      ->delimiter(',');
  add_number(command, "--max-showings", arguments.showings, 0, most,
             "Replays and running matches that are being watched, at a time");
  add_period(command, "--spectator-delay", arguments.spectator_delay, "2m",
             "How far behind a running match its spectators are");
  add_secret(command, "--webhook", arguments.webhook,
             "A Discord or Slack URL, for results, attacks on absent players and failing saves");
}

void add_logging(CLI::App& command, ServeArguments& arguments) {
  command.add_option("--log-format", arguments.log_format, "Of each line on standard error")
      ->capture_default_str()
      ->transform(CLI::IsMember({"text", "json"}, CLI::ignore_case));
  command.add_option("--log-level", arguments.log_level, "The least that is logged")
      ->capture_default_str()
      ->transform(CLI::IsMember({"info", "warning", "error"}, CLI::ignore_case));
  command.add_option(
      "--exec-prefix", arguments.exec_prefix,
      "What the log puts before its advice on inviting, such as `sudo -u formicary`");
}

/// Not left to CLI11, since the two may come from different places.
void check_companions(const CLI::App& command) {
  for (const auto& [one, needed] : {std::pair("--tls-cert", "--tls-key"),
                                    {"--tls-key", "--tls-cert"},
                                    {"--backup-every", "--backup-to"},
                                    {"--backup-keep", "--backup-to"}}) {
    if (command.count(one) > 0 && command.count(needed) == 0)
      throw InputError(fmt::format("{} requires {}", one, needed));
  }
}

}  // namespace

void add_serve(CLI::App& app, ServeArguments& arguments) {
  CLI::App& command = *app.add_subcommand("serve", "Host worlds for viewers");
  command.footer("Each option is also a variable: --disk-budget is FORMICARY_DISK_BUDGET.");
  command.add_option("--config", "A TOML file of these options; flags and variables come first")
      ->type_name("FILE");
  add_data(command, arguments.data);
  add_listen(command, arguments.listen, default_port)->each(parse_address);
  add_access(command, arguments);
  add_members(command, arguments);
  command
      .add_option("--world", arguments.worlds,
                  "A world to create if it is not there; main=meadow in an empty folder")
      ->type_name("NAME=SCENARIO")
      ->transform([](const std::string& text) {
        const std::size_t start = text.find('=') + 1;
        return text.substr(0, start) + with_home(text.substr(start));
      })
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
  command.add_option("--backup-to", arguments.backup_to, "Back the data folder up into this one")
      ->type_name("DIR");
  add_period(command, "--backup-every", arguments.backup_period, "1d", "Between two backups");
  command.add_option("--backup-keep", arguments.backups_kept, "Backups to keep; 0 for all")
      ->capture_default_str()
      ->transform(decimal());
  add_period(command, "--hang-after", arguments.hang_time, "30s",
             "A tick that takes this long is a hang; after twice as long the server exits");
  add_device(command, arguments.device);
  add_logging(command, arguments);
  command.callback([&] {
    const std::vector<std::string> warnings = configure(command);
    start_log(arguments.log_format, arguments.log_level);
    for (const std::string& warning : warnings) spdlog::warn("{}", warning);
    check_companions(command);
    serve_command(arguments);
  });
}

}  // namespace formicary::cli
