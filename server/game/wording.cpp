#include "game/wording.hpp"

#include <fmt/format.h>

#include "common/text.hpp"
#include "game/commands.hpp"

namespace formicary {

std::string word_of(const std::string& constant) {
  return lower_case(constant.substr(constant.find('_') + 1));
}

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

std::string words_for(const v1::Command& command) { return game::row_of(command).words; }

std::string words_for(const v1::Control& control) {
  if (control.has_pause()) return control.pause() ? "paused" : "resumed";
  if (control.has_step()) return fmt::format("stepped {} ticks", control.step());
  if (control.has_speed()) return fmt::format("set the speed to {:g}", control.speed());
  if (control.has_seek()) return fmt::format("went to tick {}", control.seek());
  if (control.has_checkpoint()) return "took a checkpoint";
  return control.pause_when_empty() ? "turned pause-when-empty on" : "turned pause-when-empty off";
}

}  // namespace formicary
