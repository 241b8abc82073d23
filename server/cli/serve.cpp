#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <csignal>
#include <future>

#include "cli/subcommands.hpp"
#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/text.hpp"
#include "net/server.hpp"

namespace formicary::cli {
namespace {

struct WorldPlan {
  std::string name;
  Scenario scenario;
};

void check_world_name(const std::string& name) {
  constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyz0123456789-_";
  if (name.empty() || name.size() > limits::name_bytes ||
      lower_case(name).find_first_not_of(allowed) != std::string::npos) {
    throw InputError(fmt::format("{} is not a world name: use 1 to {} letters, digits, - and _",
                                 in_quotes(name), limits::name_bytes));
  }
}

std::vector<WorldPlan> plan_worlds(const ServeArguments& arguments) {
  std::vector<WorldPlan> plans;
  for (const std::string& text :
       arguments.worlds.empty() ? std::vector<std::string>{"main=meadow"} : arguments.worlds) {
    const std::size_t equals = text.find('=');
    if (equals == std::string::npos)
      throw InputError("--world takes NAME=SCENARIO, such as main=meadow, not " + in_quotes(text));
    const std::string name = text.substr(0, equals);
    check_world_name(name);
    if (std::ranges::count(plans, name, &WorldPlan::name) > 0)
      throw InputError("two worlds are named " + name);
    Scenario scenario = load_scenario(text.substr(equals + 1), arguments.overrides);
    scenario.seed = arguments.seed.value_or(scenario.seed);
    scenario.settings.suggest("world.immigration", 1);
    plans.push_back({name, std::move(scenario)});
  }
  return plans;
}

/// PoCL replaces signal handlers, so signals are blocked before any thread starts, and waited for.
sigset_t block_stop_signals() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGINT);
  sigaddset(&signals, SIGTERM);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  return signals;
}

Worlds start_worlds(const std::vector<WorldPlan>& plans, const ServeArguments& arguments) {
  const compute::Program program = open_device(arguments.device);
  Worlds worlds;
  for (const auto& [name, scenario] : plans) {
    worlds.push_back(std::make_unique<HostedWorld>(
        name, std::make_unique<Simulation>(program, scenario), arguments.paused));
  }
  return worlds;
}

}  // namespace

void serve_command(const ServeArguments& arguments) {
  const std::vector<WorldPlan> plans = plan_worlds(arguments);
  const sigset_t signals = block_stop_signals();
  Worlds worlds;
  Server server(parse_address(arguments.listen));

  // Compiling kernels can take a minute, and nothing is lost by leaving in the middle of it.
  std::future<Worlds> starting =
      std::async(std::launch::async, start_worlds, std::cref(plans), std::cref(arguments));
  while (starting.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
    if (const timespec no_wait{}; sigtimedwait(&signals, nullptr, &no_wait) > 0) std::_Exit(0);
  }
  worlds = starting.get();

  server.serve(worlds);
  if (!server.is_loopback())
    spdlog::warn("anyone who can reach {} can watch and command these worlds",
                 server.address().authority());
  for (const auto& [name, scenario] : plans) {
    spdlog::info("world {} ({}, seed {}) is at {}/worlds/{}", name, in_quotes(scenario.name),
                 scenario.seed, server.address().url(), name);
  }
  int signal = 0;
  sigwait(&signals, &signal);
  for (const auto& world : worlds) {
    if (const std::string trouble = world->status().trouble; !trouble.empty()) {
      spdlog::error("world {}: {}", world->description().name(), trouble);
      std::_Exit(exit_failure);  // its thread may never come back from the device
    }
    Simulation& simulation = world->stop();
    spdlog::info("world {} stopped at tick {} with hash {:016x}", world->description().name(),
                 simulation.tick(), simulation.audit().hash);
  }
}

}  // namespace formicary::cli
