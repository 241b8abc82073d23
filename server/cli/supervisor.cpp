#include "cli/supervisor.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <set>
#include <utility>

#include "cli/logging.hpp"
#include "common/error.hpp"

namespace formicary::cli {
namespace {

using namespace std::chrono_literals;
using Phase = WorldStatus::Phase;

bool are_all_over(const Worlds::List& worlds) {
  return std::ranges::all_of(worlds, [](const auto& world) { return world->status().is_over(); });
}

/// In order, so that the first address in the log is the first world's. Returns whether all are.
bool announce(const Worlds::List& worlds, const Server& server, std::set<std::string>& known) {
  for (const auto& world : worlds) {
    const WorldStatus status = world->status();
    if (status.phase == Phase::starting) return false;
    if (status.phase == Phase::running && known.insert(world->name()).second) {
      const std::string path = "/worlds/" + world->name();
      const std::string local = server.address().at(path).url();
      const std::string linked = server.public_address().at(path).pinned_url();
      // scripts/play takes the address from the end of this line.
      spdlog::info("world {} is at tick {}{}, at {}", world->name(), status.tick,
                   status.is_paused ? ", paused" : "", local);
      if (linked != local) spdlog::info("links to world {} lead to {}", world->name(), linked);
    }
  }
  return true;
}

}  // namespace

Supervisor::Supervisor(std::function<void()> before_exit) : before_exit_(std::move(before_exit)) {
  sigemptyset(&signals_);
  sigaddset(&signals_, SIGINT);
  sigaddset(&signals_, SIGTERM);
  // Unless it runs under nohup.
  if (struct sigaction action{};
      sigaction(SIGHUP, nullptr, &action) == 0 && action.sa_handler != SIG_IGN)
    sigaddset(&signals_, SIGHUP);
  // A closed log or a limit on file size must come as an error from write.
  sigset_t blocked = signals_;
  for (const int signal : {SIGHUP, SIGPIPE, SIGXFSZ}) sigaddset(&blocked, signal);
  pthread_sigmask(SIG_BLOCK, &blocked, nullptr);
}

void Supervisor::end(int status, const std::string& cause) const {
  if (!cause.empty()) report_failure(cause);
  before_exit_();
  std::_Exit(status);
}

void Supervisor::end_if_hung(const Worlds::List& worlds, std::chrono::milliseconds hang_time) {
  // While the whole process is frozen, as by `docker pause` or a laptop's lid, no world can answer.
  constexpr auto longest_sleep = 2s;
  const Clock::time_point now = Clock::now();
  if (now - std::exchange(last_look_, now) > longest_sleep) awake_since_ = now;
  if (now - awake_since_ < hang_time) return;
  for (const auto& world : worlds) {
    if (world->status().hung_for > hang_time) {
      end(exit_failure, "the device has not answered world " + world->name() +
                            "; nothing more is saved, and a restart will recover from the journal");
    }
  }
}

compute::Program Supervisor::watch(compute::Program program) {
  program_ = program;
  return program;
}

void Supervisor::end_if_lost() const {
  if (program_ && program_->is_lost()) {
    end(exit_failure,
        program_->device().name +
            " has reported an error, so nothing on it can be trusted; nothing more is "
            "saved, and a restart will recover from the journal");
  }
}

bool Supervisor::is_signalled_within(std::chrono::milliseconds time) {
  const timespec wait{0, std::chrono::nanoseconds(time).count()};
  return sigtimedwait(&signals_, nullptr, &wait) > 0;
}

void Supervisor::run(std::future<void> starting, Worlds& worlds, Server& server,
                     std::chrono::milliseconds hang_time) {
  std::set<std::string> announced;
  for (bool is_settled = false; !is_signalled_within(is_settled ? 500ms : 10ms);) {
    try {
      if (starting.valid() && starting.wait_for(0s) == std::future_status::ready) starting.get();
    } catch (const std::exception& error) {
      end(exit_status_for(error), error.what());
    }
    if (starting.valid()) continue;
    is_settled = announce(worlds.all(), server, announced);
    end_if_lost();
    end_if_hung(worlds.with_members_games(), hang_time);
    if (worlds.are_all_lost()) {
      server.stop();
      end(exit_failure, "no world can run; the log says why");
    }
  }

  Worlds::List running = worlds.with_members_games();
  std::erase_if(running, [](const auto& world) {
    const WorldStatus status = world->status();
    return status.phase == Phase::starting || status.is_over();
  });
  worlds.stop_all();
  while (!are_all_over(running)) {
    end_if_hung(running, hang_time);
    std::this_thread::sleep_for(10ms);
  }
  server.stop();
  const bool is_any_lost =
      std::ranges::any_of(running, [](const auto& world) { return world->status().is_lost(); });
  end(is_any_lost ? exit_failure : 0);
}

}  // namespace formicary::cli
