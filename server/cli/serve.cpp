#include <spdlog/spdlog.h>

#include <algorithm>

#include "cli/subcommands.hpp"
#include "cli/supervisor.hpp"
#include "common/error.hpp"
#include "common/files.hpp"
#include "common/text.hpp"
#include "host/backup_schedule.hpp"

namespace formicary::cli {
namespace {

std::vector<WorldPlan> plan_worlds(const ServeArguments& arguments, const DataFolder& data) {
  std::vector<std::string> wanted = arguments.worlds;
  if (wanted.empty() && data.world_names().empty()) wanted = {"main=meadow"};
  std::vector<WorldPlan> plans;
  for (const std::string& text : wanted) {
    const std::size_t equals = text.find('=');
    if (equals == std::string::npos)
      throw InputError("--world takes NAME=SCENARIO, such as main=meadow, not " + in_quotes(text));
    const std::string name = text.substr(0, equals);
    const std::string source = text.substr(equals + 1);
    if (std::ranges::count(plans, name, &WorldPlan::name) > 0)
      throw InputError("two worlds are named " + name);
    if (data.has_world(name)) {
      spdlog::info(
          "world {0} exists, so it is resumed and {1} is not read; to start afresh, use another "
          "name or `formicary admin delete {0}`",
          name, in_quotes(source));
      plans.push_back({name});
    } else {
      plans.push_back({name, hosted_scenario(source, arguments.overrides, arguments.seed)});
    }
  }
  if ((arguments.seed || !arguments.overrides.empty()) &&
      std::ranges::none_of(plans, [](const WorldPlan& plan) { return plan.scenario.has_value(); }))
    spdlog::warn("--set and --seed apply only to new worlds, and there are none");
  return plans;
}

void leave_address(const DataFolder& data, const Address& address) {
  try {
    NewFile file(data.address_path());
    file.write(address.url() + "\n");
    file.finish();
  } catch (const DiskError& error) {
    spdlog::warn("{}; `formicary admin` will need --server", error.what());
  }
}

}  // namespace

void serve_command(const ServeArguments& arguments) {
  Supervisor supervisor;
  NetOptions net{parse_address(arguments.listen), std::nullopt, arguments.certificate_file,
                 arguments.key_file, arguments.bytes_per_second};
  if (!arguments.public_url.empty()) net.public_address = parse_address(arguments.public_url);
  allow_many_open_files();
  const DataFolder data(arguments.data);
  std::vector<WorldPlan> plans = plan_worlds(arguments, data);
  const HostingOptions hosting{arguments.paused, arguments.pauses_when_empty, arguments.hang_time};
  Worlds worlds;
  Steward steward(data, worlds, hosting, {arguments.checkpoint_period, arguments.budget_bytes});
  if (!arguments.backup_to.empty()) make_folder(arguments.backup_to);
  Doorkeeper doorkeeper(data, Accounts::open(data), worlds,
                        {arguments.strangers, arguments.connections});
  Server server(net, {worlds, doorkeeper, &steward});
  leave_address(data, server.address());
  spdlog::info("worlds are kept in {}", data.path().string());
  spdlog::info("the admin's token is in {}", data.admin_token_path().string());
  spdlog::info("to let a friend in: formicary admin invite WORLD god|player|spectator");
  if (!server.is_loopback() && !server.public_address().is_secure)
    spdlog::warn(
        "without --tls-cert, or a proxy and --public-url, tokens cross the network unencrypted");
  if (arguments.strangers == v1::STRANGERS_GOD)
    spdlog::warn("anyone who can reach {} can command these worlds", server.address().authority());
  std::jthread backups;
  if (!arguments.backup_to.empty()) {
    backups = schedule_backups(data, {arguments.backup_to, "", arguments.backups_kept},
                               arguments.backup_period);
  }
  supervisor.run(steward.start([&] { return open_device(arguments.device); }, std::move(plans)),
                 worlds, server, hosting.hang_time);
}

}  // namespace formicary::cli
