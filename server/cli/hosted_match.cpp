#include "cli/hosted_match.hpp"

#include <fmt/format.h>
#include <spawn.h>
#include <spdlog/spdlog.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <list>

#include "cli/scratch_folder.hpp"
#include "client/client.hpp"
#include "common/files.hpp"
#include "common/text.hpp"
#include "net/server.hpp"

namespace formicary::cli {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view run_prefix = "run:";
constexpr auto longest_wait_to_join = 60s;  // for a program; a guest may take any time
constexpr auto longest_wait_to_end = 2s;

/// A shell command, with the link as its last argument. What it prints goes to standard error.
class PlayerProcess {
 public:
  PlayerProcess(const std::string& command, std::string link, int seat)
      : command_(command), seat_(seat) {
    std::array<std::string, 5> words = {"sh", "-c", "exec " + command + R"( "$1")", "sh",
                                        std::move(link)};
    std::array<char*, words.size() + 1> arguments{};
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
    posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
    const int error = posix_spawn(&id_, "/bin/sh", &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw std::system_error(error, std::generic_category(), "cannot start /bin/sh");
  }
  ~PlayerProcess() {
    for (const auto deadline = Clock::now() + longest_wait_to_end; is_running();
         std::this_thread::sleep_for(5ms)) {
      if (Clock::now() > deadline) kill(id_, SIGKILL);
    }
  }
  PlayerProcess(const PlayerProcess&) = delete;
  PlayerProcess& operator=(const PlayerProcess&) = delete;

  const std::string& command() const { return command_; }
  int seat() const { return seat_; }
  bool is_running() {
    if (id_ != 0 && waitpid(id_, nullptr, WNOHANG) != 0) id_ = 0;
    return id_ != 0;
  }

 private:
  std::string command_;
  int seat_;
  pid_t id_ = 0;
};

/// The admin's connection, and the programs that it has invited.
class MatchAdmin {
 public:
  MatchAdmin(const Address& server, const std::string& token) : client_(server, "", token) {
    await([&] { return client_.mirror() != nullptr && client_.mirror()->snapshots() > 0; });
  }

  template <typename Request>
  std::string ask(const Request& request) {
    const std::uint64_t key = client_.send(request);
    await([&] { return last_result_.key() == key; });
    if (!last_result_.outcome().reason().empty())
      throw std::runtime_error(last_result_.outcome().reason());
    return last_result_.report();
  }

  void invite(const std::string& player, int seat) {
    v1::Admin admin;
    admin.set_world("match");
    admin.mutable_invite()->set_role(v1::ROLE_PLAYER);
    admin.mutable_invite()->set_colony(seat);
    admin.mutable_invite()->set_uses(1);
    const std::string link = ask(admin);
    const bool is_guest = !player.starts_with(run_prefix);
    if (is_guest) {
      fmt::print(stderr, "Seat {} is waiting for a guest: {}\n", seat, link);
    } else {
      processes_.emplace_back(player.substr(run_prefix.size()), link, seat);
    }
    const Clock::time_point deadline = is_guest ? never : Clock::now() + longest_wait_to_join;
    await([&] {
      if (Clock::now() > deadline)
        throw std::runtime_error(in_quotes(player) + " has not joined within a minute");
      const auto& colonies = client_.mirror()->statistics().colonies();
      return std::ranges::count_if(colonies, [](const v1::Colony& colony) {
               return colony.player().is_person();
             }) > people_;
    });
    people_++;
    has_guests_ = has_guests_ || is_guest;
    if (!client_.mirror()->colony(seat)->player().is_person())
      throw std::runtime_error(in_quotes(player) + " has asked for another seat than its own");
  }

  v1::GameResult await_result() {
    const Clock::time_point deadline = has_guests_ ? never : Clock::now() + longest_wait_to_join;
    await([&] {
      if (game().phase() == v1::PHASE_LOBBY && Clock::now() > deadline)
        throw std::runtime_error("a program has not said within a minute that it is ready");
      return game().has_last_result();
    });
    return game().last_result();
  }

 private:
  const v1::Game& game() const { return client_.mirror()->statistics().game(); }

  void await(const std::function<bool()>& condition) {
    std::optional<Clock::time_point> deadline;  // the news of the end may be on its way
    for (; !condition(); std::this_thread::sleep_for(5ms)) {
      for (const v1::Result& result : client_.update().results) last_result_ = result;
      if (const std::optional<std::string>& failure = client_.failure())
        throw std::runtime_error(*failure);
      for (PlayerProcess& process : processes_) {
        if (process.is_running() || client_.mirror()->colony(process.seat())->finished()) continue;
        deadline = deadline.value_or(Clock::now() + longest_wait_to_end);
        if (Clock::now() > deadline)
          throw std::runtime_error(in_quotes(process.command()) + " ended before the match did");
      }
    }
  }

  Client client_;
  v1::Result last_result_;
  int people_ = 0;
  bool has_guests_ = false;
  std::list<PlayerProcess> processes_;
};

}  // namespace

bool is_connected_player(const std::string& player) {
  return player == "guest" || player.starts_with(run_prefix);
}

void host_match(const compute::Program& program, Scenario scenario,
                const std::vector<std::string>& players, const std::string& listen,
                PlayedMatch& match) {
  scenario.seed = match.seed;
  // No computer may play for a program that has gone.
  scenario.settings.suggest(scenario.settings.world().game_grace,
                            scenario.settings.at(scenario.settings.world().game_grace).maximum);
  const ScratchFolder folder;
  const DataFolder data(folder.path());
  Worlds worlds;
  WorldAdmin world_admin(data, worlds, {.starts_paused = true}, {24h, std::uint64_t{1} << 30U});
  Sessions sessions(data, Accounts::open(data), worlds, {v1::STRANGERS_NONE});
  Server server({parse_address(listen)}, {worlds, sessions, &world_admin});
  world_admin.start([&] { return program; }, {{"match", scenario}}).get();
  worlds.find("match")->await(
      [](const WorldStatus& status) { return status.phase != WorldStatus::Phase::starting; });
  // The worlds stop first, as they answer through the server and its sessions.
  const std::unique_ptr<Worlds, void (*)(Worlds*)> stopper(&worlds, [](Worlds* all) {
    all->stop_all();
    for (const auto& world : all->all()) world->await(&WorldStatus::is_over);
  });

  MatchAdmin admin(server.address(), read_token(data.admin_token_path()));
  const auto player_in = [&](int seat) { return players.at(match.players.at(seat - 1)); };
  for (int seat = 1; seat <= std::ssize(players); seat++) {
    v1::Command command;
    command.mutable_set_computer()->set_colony(seat);
    command.mutable_set_computer()->set_computer(
        is_connected_player(player_in(seat)) ? "" : player_in(seat));
    admin.ask(command);
  }
  for (int seat = 1; seat <= std::ssize(players); seat++) {
    if (is_connected_player(player_in(seat))) admin.invite(player_in(seat), seat);
  }
  v1::Control resume;
  resume.set_pause(false);
  admin.ask(resume);
  match.result = admin.await_result();
}

}  // namespace formicary::cli
