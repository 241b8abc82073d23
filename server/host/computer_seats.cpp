#include "host/computer_seats.hpp"

#include <utility>

#include "bots/bot.hpp"
#include "game/rights.hpp"
#include "store/journal.hpp"
#include "stream/snapshot_encoder.hpp"

namespace formicary {
namespace {

// Their frames are not told of commands, so they learn this late that a god has changed the land.
constexpr std::uint64_t turns_between_redrawings = 64;

v1::Welcome welcome_to(const Game& game) {
  v1::Welcome welcome;
  *welcome.mutable_world() = describe_world("", game);
  return welcome;
}

}  // namespace

struct ComputerSeats::Seated {
  Seated(const Game& game, int colony, const std::string& kind)
      : seat{v1::ROLE_PLAYER, colony, game.roster().colonies.at(colony).id},
        computer(kind),
        encoder(game.extent()),
        mirror(welcome_to(game)),
        bot(kind, mirror,
            hash_pair(hash_pair(game.world().seed(), game.roster().game.number()), colony)) {}

  Seat seat;
  std::string computer;
  SnapshotEncoder encoder;
  Mirror mirror;
  bots::Bot bot;
};

ComputerSeats::ComputerSeats() = default;
ComputerSeats::~ComputerSeats() = default;

bool ComputerSeats::look(Game& game) {
  const v1::Statistics statistics = game.statistics();
  if (statistics.game().has_prize() && statistics.game().number() != match_) {
    match_ = statistics.game().number();
    seats_.clear();
    turns_ = 0;
  }
  if (turns_++ % turns_between_redrawings == 0) frames_.note_jump();
  std::map<int, std::unique_ptr<Seated>> before = std::exchange(seats_, {});
  std::vector<View> views;
  for (const v1::Colony& colony : statistics.colonies()) {
    const auto number = static_cast<int>(colony.number());
    const std::string& computer = colony.player().computer();
    if (computer.empty() || colony.finished()) continue;
    std::unique_ptr<Seated>& seated = seats_[number] = std::move(before[number]);
    if (!seated || seated->computer != computer ||
        seated->seat.colony_id != game.roster().colonies.at(number).id)
      seated = std::make_unique<Seated>(game, number, computer);
    View& view = views.emplace_back(checked_view(seated->bot.view()));
    view.player_colony_id = seated->seat.colony_id;
    view.is_favoured = true;
  }
  if (views.empty()) return false;
  frame_ = frames_.make(game, views, {});
  return true;
}

std::vector<Move> ComputerSeats::play() {
  const std::shared_ptr<const Frame> frame = std::move(frame_);
  std::vector<Move> moves;
  std::size_t index = 0;
  for (const auto& [number, seated] : seats_) {
    seated->mirror.apply(seated->encoder.encode(*frame, frame->parts.at(index++)));
    for (v1::Command& command : seated->bot.play()) {
      v1::Request request;
      *request.mutable_command() = command;
      if (fault_in_rights(seated->seat, request, false)) continue;
      command.set_player_colony_id(seated->seat.colony_id);
      moves.push_back({computer_mark + seated->computer + ")", std::move(command)});
    }
  }
  return moves;
}

void play_a_tick(Game& game, ComputerSeats& computers) {
  const std::uint64_t played = game.tick() - game.roster().game.first_tick();
  if (played % game.settings().world().game_turn.fixed == 0 && computers.look(game)) {
    for (const Move& move : computers.play()) game.apply(move.command);
  }
  game.step();
}

}  // namespace formicary
