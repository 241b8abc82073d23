#include "cli/referee.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <future>

#include "common/results.hpp"
#include "game/wording.hpp"
#include "lab/child_process.hpp"
#include "store/journal.hpp"

namespace formicary::cli {
namespace {

using namespace std::chrono_literals;

constexpr auto look_period = 5ms;
constexpr auto longest_wait_to_leave = 2s;
constexpr auto time_to_read_the_result = 5s;

/// The first half waits for its input to end, as it does if we are killed, and then kills the rest.
constexpr const char* guarded_shell = R"(exec 3<&0 </dev/null
(read -r _ <&3; pkill -KILL -s 0 2>/dev/null; kill -KILL 0) &
export FORMICARY_LINK="$1"; exec /bin/sh -c "$0" sh "$1" 3<&-)";

std::unique_ptr<ChildProcess> start_program(std::string command, const RefereedSeat& seat) {
  command.erase(command.find_last_not_of("; ") + 1);
  if (command.find("FORMICARY_LINK") == std::string::npos) command += R"( "$1")";
  Descriptor log;
  if (!seat.log.empty()) {
    log = owning(open(seat.log.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
    if (*log < 0) throw DiskError(seat.log, "write");
  }
  return std::make_unique<ChildProcess>(
      std::vector<std::string>{"/bin/sh", "-c", guarded_shell, command, seat.link},
      log ? *log : STDERR_FILENO);
}

class Referee {
 public:
  Referee(HostedWorld& world, const std::vector<RefereedSeat>& seats, const RefereeOptions& options)
      : world_(world), options_(options) {
    for (const RefereedSeat& seat : seats) seats_.push_back({seat, int(seats_.size()) + 1});
  }

  void open_the_lobby() {
    v1::Request request;
    request.mutable_control()->set_speed(options_.watched_speed);
    ask(request);
    for (const Seat& seat : seats_) {
      v1::SetComputer& computer = *request.mutable_command()->mutable_set_computer();
      computer.set_colony(seat.number);
      computer.set_computer(seat.entrant.is_a_computer() ? seat.entrant.player : "");
      ask(request);
    }
    await([&] { return !options_.waits_for_a_spectator || world_.watchers().spectators() > 0; });
    for (Seat& seat : seats_) {
      if (const std::optional<std::string> command = seat.entrant.command())
        seat.program = start_program(*command, seat);
      if (seat.entrant.is_a_guest())
        fmt::print(stderr, "Seat {} is waiting for a guest: {}\n", seat.number, seat.link);
    }
  }

  void start() {
    const Clock::time_point deadline = Clock::now() + options_.time_to_get_ready;
    await([&] {
      bool is_settled = true;
      for (Seat& seat : seats_) {
        if (seat.entrant.is_a_computer() || status_.game != v1::PHASE_LOBBY) continue;
        const bool is_ready = statistics()->colonies(seat.number - 1).player().is_ready();
        if (!is_ready && Clock::now() > deadline) call_forfeit(seat, "it was not ready in time");
        check_program(seat);
        is_settled = is_settled && (is_ready || !seat.forfeit.empty());
      }
      return is_settled;
    });
    v1::Request request;
    request.mutable_command()->mutable_ready();
    ask(request);  // which is refused if the last to get ready has started it
  }

  void play() {
    for (Seat& seat : seats_) seat.heard_at = Clock::now();
    for (remove_forfeiters(); status_.game != v1::PHASE_OVER; remove_forfeiters()) {
      pause(false);
      await([&] { return check_players() || status_.game == v1::PHASE_OVER; });
      // Who forfeits must not depend on who is first to fail in a turn.
      pause(true);
      await([&] {
        check_players();
        return std::ranges::none_of(seats_, [&](const Seat& seat) { return is_awaited(seat); });
      });
    }
  }

  void see_them_off() {
    const Clock::time_point end = Clock::now();
    await([&] {
      const bool is_anyone_left =
          !world_.watchers().players().empty() || std::ranges::any_of(seats_, [](const Seat& seat) {
            return seat.program && !seat.program->ending();
          });
      return (!is_anyone_left || Clock::now() > end + longest_wait_to_leave) &&
             (world_.watchers().spectators() == 0 || Clock::now() > end + time_to_read_the_result);
    });
  }

  void report(Match& match) const {
    const v1::GameResult result = statistics()->game().last_result();
    std::vector<std::uint32_t> missed = status_.missed_turns;
    missed.resize(seats_.size());
    match.ticks = result.last_tick() - result.first_tick();
    match.ending = name_of(result.ending());
    match.is_a_draw = is_a_draw(result);
    for (const v1::Placing& placing : result.placings()) {
      const Seat& seat = seats_.at(placing.colony() - 1);
      // If all have forfeited, the match ended before the last could be taken out.
      const bool is_left_over = !seat.forfeit.empty() && placing.place() == 1;
      match.placings.push_back({static_cast<int>(is_left_over ? seats_.size() : placing.place()),
                                seat.number, is_left_over ? 0 : placing.score(),
                                missed[seat.number - 1], seat.forfeit});
    }
  }

 private:
  struct Seat : RefereedSeat {
    int number = 0;
    std::unique_ptr<ChildProcess> program;
    std::optional<std::uint64_t> turn_ended;
    Clock::time_point heard_at;
    std::string forfeit;
  };

  std::shared_ptr<const v1::Statistics> statistics() const { return world_.figures().statistics; }

  void look() {
    status_ = world_.status();
    if (status_.is_over() || !status_.trouble.empty()) throw std::runtime_error(status_.trouble);
  }

  void await(const std::function<bool()>& condition) {
    for (look(); !condition(); look()) std::this_thread::sleep_for(look_period);
  }

  void ask(const v1::Request& request) {
    const auto answered = std::make_shared<std::promise<void>>();
    const std::future<void> answer = answered->get_future();
    world_.submit({.request = request, .who = server_name, .reply = [answered](const v1::Result&) {
                     answered->set_value();
                   }});
    while (answer.wait_for(look_period) != std::future_status::ready) look();
    look();
  }

  void pause(bool is_paused) {
    v1::Request request;
    request.mutable_control()->set_pause(is_paused);
    ask(request);
  }

  bool is_in_play(const Seat& seat) const {
    return status_.game != v1::PHASE_OVER && status_.colony_ids.at(seat.number) != 0;
  }

  bool is_awaited(const Seat& seat) const {
    return !seat.entrant.is_a_computer() && seat.forfeit.empty() && is_in_play(seat) &&
           status_.turn && seat.turn_ended != status_.turn;
  }

  static void call_forfeit(Seat& seat, const std::string& reason) {
    if (!seat.program) return;
    seat.forfeit = reason;
    seat.program.reset();
  }

  void check_program(Seat& seat) {
    const std::optional<std::string> ending = seat.program ? seat.program->ending() : std::nullopt;
    if (!ending) return;
    look();  // as it may have left on seeing the end
    if (status_.game == v1::PHASE_LOBBY) {
      call_forfeit(seat, "it " + *ending + " before the start");
    } else if (is_in_play(seat)) {
      call_forfeit(seat, "it " + *ending);
    }
  }

  /// Returns whether any colony is to be taken out.
  bool check_players() {
    const Players players = world_.watchers().players();
    for (Seat& seat : seats_) {
      const auto player = players.find(seat.colony_id);
      if ((player != players.end() &&
           std::exchange(seat.turn_ended, player->second) != player->second) ||
          !is_in_play(seat) || status_.game == v1::PHASE_PAUSED)
        seat.heard_at = Clock::now();
      if (player != players.end() && seat.turn_ended == status_.turn && status_.turn)
        seat.heard_at = Clock::now();  // it is waiting for another
      check_program(seat);
      if (Clock::now() > seat.heard_at + options_.longest_silence)
        call_forfeit(seat, "it stopped taking its turns");
    }
    return std::ranges::any_of(
        seats_, [&](const Seat& seat) { return !seat.forfeit.empty() && is_in_play(seat); });
  }

  void remove_forfeiters() {
    for (const Seat& seat : seats_) {
      if (seat.forfeit.empty() || !is_in_play(seat)) continue;
      v1::Request request;
      request.mutable_command()->mutable_surrender()->set_colony(seat.number);
      ask(request);
    }
  }

  HostedWorld& world_;
  const RefereeOptions options_;
  std::vector<Seat> seats_;
  WorldStatus status_;
};

}  // namespace

void referee(HostedWorld& world, const std::vector<RefereedSeat>& seats,
             const RefereeOptions& options, Match& match) {
  Referee referee(world, seats, options);
  referee.open_the_lobby();
  referee.start();
  referee.play();
  referee.report(match);
  referee.see_them_off();
}

}  // namespace formicary::cli
