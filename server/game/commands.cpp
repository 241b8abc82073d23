#include "game/commands.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/text.hpp"
#include "game/absence.hpp"
#include "game/breeding.hpp"
#include "game/edits.hpp"
#include "game/match.hpp"
#include "game/orders.hpp"
#include "game/players.hpp"
#include "game/queen_site.hpp"
#include "game/weather.hpp"
#include "game/wording.hpp"

namespace formicary::game {
namespace {

using enum CommandRow::Sender;

constexpr std::uint32_t creatures = 1U << PICTURE_DENSITY;
constexpr std::uint32_t terrain = 1U << PICTURE_TERRAIN;
constexpr std::uint32_t land = terrain | creatures | 1U << PICTURE_PLANTS | 1U << PICTURE_GARDEN;
constexpr double laying_out = 25;  // a weight

template <typename Message>
auto doing(void (*rule)(const Action&, const Message&), const Message& message) {
  return [rule, &message](const Action& action) { rule(action, message); };
}

/// For a command about who plays and when, which a player may send in any phase.
CommandRow at_any_time(CommandRow row) {
  row.needs_play = false;
  return row;
}

std::string at(const v1::Point& place) {
  return fmt::format("at {:.0f}, {:.0f}", place.x(), place.y());
}
std::string at(const v1::Stroke& stroke) {
  return stroke.points().empty() ? "nowhere" : at(stroke.points(0));
}

/// Every cell near a stroke is measured against every piece of it.
double weight_of(const v1::Stroke& stroke) {
  constexpr double longest_piece = 64;
  constexpr double cell_pieces_per_request = 2048;
  constexpr double heaviest = 100;
  double length = 0;
  for (int index = 1; index < stroke.points_size(); index++) {
    length += std::hypot(stroke.points(index).x() - stroke.points(index - 1).x(),
                         stroke.points(index).y() - stroke.points(index - 1).y());
  }
  if (!(length <= 2 * limits::stroke_length_cells)) return 1;  // it will be found invalid
  const double pieces = stroke.points_size() + length / longest_piece;
  return std::min(1 + length * pieces / cell_pieces_per_request, heaviest);
}

CommandRow row(const v1::Paint& order) {
  const auto layer = std::ranges::find(picture_layers(), order.layer(), &v1::Layer::name);
  return {.words = fmt::format("{} {} for colony {} {}", order.erase() ? "erased" : "painted",
                               in_quotes(order.layer()), order.colony(), at(order.stroke())),
          .apply = doing(paint, order),
          .sender = player,
          .colony = order.colony(),
          .redraws = 1U << (layer - picture_layers().begin()),
          .weight = weight_of(order.stroke()),
          .denied_to_players =
              order.layer() == "home" ? "only its ants can lay a player's home trail" : nullptr};
}

CommandRow row(const v1::DropRoute& order) {
  return {
      order.route() == 0 ? "dropped all routes" : fmt::format("dropped route {}", order.route()),
      doing(drop_route, order), player, order.colony()};
}

CommandRow row(const v1::Recall& order) {
  return {order.cancel() ? "ended a recall" : "recalled ants", doing(recall, order), player,
          order.colony()};
}

CommandRow row(const v1::SetNestRates& order) {
  return {fmt::format("set nest rates for colony {}", order.colony()), doing(set_nest_rates, order),
          player, order.colony()};
}

CommandRow row(const v1::SetQueenSite& order) {
  return {fmt::format("set the queens' site for colony {}", order.colony()),
          doing(set_queen_site, order), player, order.colony()};
}

CommandRow row(const v1::Upgrade& order) {
  return {fmt::format("upgraded {} for colony {}", word_of(v1::Trait_Name(order.trait())),
                      order.colony()),
          doing(upgrade, order), player, order.colony()};
}

CommandRow row(const v1::DropFood& edit) {
  return {fmt::format("dropped {:g} food {}", edit.energy(), at(edit.place())),
          doing(drop_food, edit)};
}

CommandRow row(const v1::DrawGround& edit) {
  return {fmt::format("drew {} {}", word_of(v1::Ground_Name(edit.ground())), at(edit.stroke())),
          doing(draw_ground, edit),
          god,
          0,
          land,
          weight_of(edit.stroke())};
}

CommandRow row(const v1::ShapeLand& edit) {
  return {fmt::format("{} land {}", edit.lift() < 0 ? "lowered" : "raised", at(edit.stroke())),
          doing(shape_land, edit),
          god,
          0,
          land,
          weight_of(edit.stroke())};
}

CommandRow row(const v1::Spawn& edit) {
  return {fmt::format("added {} {} {}", edit.count(), in_quotes(edit.species()), at(edit.place())),
          doing(spawn, edit), god, 0, creatures};
}

CommandRow row(const v1::Remove& edit) {
  return {(edit.sites() ? "removed nests and food " : "removed creatures ") + at(edit.place()),
          doing(remove, edit), god, 0, creatures};
}

CommandRow row(const v1::FoundColony& edit) {
  return {"founded a colony " + at(edit.place()), doing(found, edit), god, 0, ~terrain};
}

CommandRow row(const v1::SetParameter& edit) {
  return {fmt::format("set {} to {:g}", in_quotes(edit.key()), edit.value()),
          doing(set_parameter, edit), god, 0, ~terrain};
}

CommandRow row(const v1::CallWeather& edit) {
  return {"called the weather: " + word_of(v1::Weather_Name(edit.weather())),
          doing(call_weather, edit)};
}

CommandRow row(const v1::Join& wish) {
  return at_any_time(
      {"joined as " + in_quotes(wish.name()), doing(join, wish), player, 0, ~terrain, laying_out});
}

CommandRow row(const v1::SetComputer& wish) {
  return at_any_time(
      {fmt::format("gave colony {} to the computer {}", wish.colony(), in_quotes(wish.computer())),
       doing(set_computer, wish), player, 0, ~terrain});
}

CommandRow row(const v1::Ready& wish) {
  return at_any_time({wish.cancel() ? "was no longer ready" : "was ready", doing(ready, wish),
                      player, wish.colony()});
}

CommandRow row(const v1::Surrender& wish) {
  return at_any_time({"surrendered", doing(surrender, wish), player, wish.colony()});
}

CommandRow row(const v1::PauseMatch& wish) {
  return at_any_time({wish.resume() ? "resumed the match" : "paused the match", doing(pause, wish),
                      player, wish.colony()});
}

CommandRow row(const v1::EndMatch& wish) {
  return at_any_time({"ended the match", doing(end_match, wish), player});
}

CommandRow row(const v1::Rematch& wish) {
  return at_any_time({"asked for a rematch", doing(rematch, wish), player, 0, ~0U, laying_out});
}

CommandRow row(const v1::DismissNews& wish) {
  return at_any_time({"read the news", doing(dismiss_news, wish), player});
}

CommandRow row(const v1::Attendance& note) {
  return at_any_time(
      {note.is_present() ? "noted that a player is back" : "noted that a player has gone",
       doing(note_attendance, note), server});
}

}  // namespace

CommandRow row_of(const v1::Command& command) {
  // There is no default, so that the compiler names a kind that has no row.
  // clang-format off
  switch (command.kind_case()) {
    case v1::Command::kPaint: return row(command.paint());
    case v1::Command::kDropRoute: return row(command.drop_route());
    case v1::Command::kRecall: return row(command.recall());
    case v1::Command::kSetNestRates: return row(command.set_nest_rates());
    case v1::Command::kSetQueenSite: return row(command.set_queen_site());
    case v1::Command::kUpgrade: return row(command.upgrade());
    case v1::Command::kDropFood: return row(command.drop_food());
    case v1::Command::kDrawGround: return row(command.draw_ground());
    case v1::Command::kShapeLand: return row(command.shape_land());
    case v1::Command::kSpawn: return row(command.spawn());
    case v1::Command::kRemove: return row(command.remove());
    case v1::Command::kFoundColony: return row(command.found_colony());
    case v1::Command::kSetParameter: return row(command.set_parameter());
    case v1::Command::kCallWeather: return row(command.call_weather());
    case v1::Command::kDismissNews: return row(command.dismiss_news());
    case v1::Command::kJoin: return row(command.join());
    case v1::Command::kSetComputer: return row(command.set_computer());
    case v1::Command::kReady: return row(command.ready());
    case v1::Command::kSurrender: return row(command.surrender());
    case v1::Command::kPauseMatch: return row(command.pause_match());
    case v1::Command::kEndMatch: return row(command.end_match());
    case v1::Command::kRematch: return row(command.rematch());
    case v1::Command::kAttendance: return row(command.attendance());
    case v1::Command::KIND_NOT_SET: break;
  }
  // clang-format on
  return {"sent an empty command", [](const Action&) {
            throw InputError("the command is empty, or of a kind that this server does not know");
          }};
}

}  // namespace formicary::game
