#include "game/wording.hpp"

#include <fmt/format.h>

#include "common/text.hpp"

namespace formicary {
namespace {

std::string word_of(const std::string& constant) {
  return lower_case(constant.substr(constant.find('_') + 1));
}

std::string at(const v1::Point& place) {
  return fmt::format("at {:.0f}, {:.0f}", place.x(), place.y());
}
std::string at(const v1::Stroke& stroke) {
  return stroke.points().empty() ? "nowhere" : at(stroke.points(0));
}

}  // namespace

std::string name_of(v1::Role role) {
  return role == v1::ROLE_UNSPECIFIED ? "none" : word_of(v1::Role_Name(role));
}

std::string name_of(v1::Strangers strangers) {
  return strangers == v1::STRANGERS_UNSPECIFIED ? "default"
                                                : word_of(v1::Strangers_Name(strangers));
}

std::string name_of(v1::GameResult::Ending ending) {
  return word_of(v1::GameResult::Ending_Name(ending));
}

std::string words_for(const v1::Command& command) {
  switch (command.kind_case()) {
    case v1::Command::kPaint:
      return fmt::format("{} {} for colony {} {}", command.paint().erase() ? "erased" : "painted",
                         in_quotes(command.paint().layer()), command.paint().colony(),
                         at(command.paint().stroke()));
    case v1::Command::kSetNestRates:
      return fmt::format("set nest rates for colony {}", command.set_nest_rates().colony());
    case v1::Command::kSetQueenSite:
      return fmt::format("set the queens' site for colony {}", command.set_queen_site().colony());
    case v1::Command::kUpgrade:
      return fmt::format("upgraded {} for colony {}",
                         word_of(v1::Trait_Name(command.upgrade().trait())),
                         command.upgrade().colony());
    case v1::Command::kDropFood:
      return fmt::format("dropped {:g} food {}", command.drop_food().energy(),
                         at(command.drop_food().place()));
    case v1::Command::kDrawGround:
      return fmt::format("drew {} {}", word_of(v1::Ground_Name(command.draw_ground().ground())),
                         at(command.draw_ground().stroke()));
    case v1::Command::kShapeLand:
      return fmt::format("{} land {}", command.shape_land().lift() < 0 ? "lowered" : "raised",
                         at(command.shape_land().stroke()));
    case v1::Command::kSpawn:
      return fmt::format("added {} {} {}", command.spawn().count(),
                         in_quotes(command.spawn().species()), at(command.spawn().place()));
    case v1::Command::kRemove:
      return "removed creatures " + at(command.remove().place());
    case v1::Command::kFoundColony:
      return "founded a colony " + at(command.found_colony().place());
    case v1::Command::kSetParameter:
      return fmt::format("set {} to {:g}", in_quotes(command.set_parameter().key()),
                         command.set_parameter().value());
    case v1::Command::kDropRoute:
      return command.drop_route().route() == 0
                 ? "dropped all routes"
                 : fmt::format("dropped route {}", command.drop_route().route());
    case v1::Command::kRecall:
      return command.recall().cancel() ? "ended a recall" : "recalled ants";
    case v1::Command::kJoin:
      return "joined as " + in_quotes(command.join().name());
    case v1::Command::kSetComputer:
      return fmt::format("gave colony {} to the computer {}", command.set_computer().colony(),
                         in_quotes(command.set_computer().computer()));
    case v1::Command::kReady:
      return command.ready().cancel() ? "was no longer ready" : "was ready";
    case v1::Command::kSurrender:
      return "surrendered";
    case v1::Command::kPauseMatch:
      return command.pause_match().resume() ? "resumed the match" : "paused the match";
    case v1::Command::kRematch:
      return "asked for a rematch";
    case v1::Command::kAttendance:
      return command.attendance().is_present() ? "noted that a player is back"
                                               : "noted that a player has gone";
    case v1::Command::KIND_NOT_SET:
      break;
  }
  return "sent an empty command";
}

std::string words_for(const v1::Control& control) {
  if (control.has_pause()) return control.pause() ? "paused" : "resumed";
  if (control.has_step()) return fmt::format("stepped {} ticks", control.step());
  if (control.has_speed()) return fmt::format("set the speed to {:g}", control.speed());
  if (control.has_seek()) return fmt::format("went to tick {}", control.seek());
  if (control.has_checkpoint()) return "took a checkpoint";
  return control.pause_when_empty() ? "turned pause-when-empty on" : "turned pause-when-empty off";
}

}  // namespace formicary
