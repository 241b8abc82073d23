#include "bots/style.hpp"

#include "common/computers.hpp"

namespace formicary::bots {
namespace {

Style strong_style(std::string_view name) {
  using enum v1::Trait;
  if (name == "rush") return {.ants_to_attack = 2.3F};
  if (name == "economy") return {.upgrades = {TRAIT_SPEED, TRAIT_SPEED}, .ants_per_upgrade = 1};
  if (name == "expansion") return {.nests = 3, .ants_per_nest = 1.2F};
  if (name == "defence")
    return {.odds_for_food = 9, .upgrades = {TRAIT_HEALTH, TRAIT_DAMAGE}, .ants_per_upgrade = 0.8F};
  return {.nests = 2,
          .ants_per_nest = 1.5F,
          .upgrades = {TRAIT_SPEED, TRAIT_DAMAGE, TRAIT_HEALTH},
          .ants_per_upgrade = 1,
          .ants_to_attack = 3};
}

}  // namespace

Style style_named(std::string_view name) {
  const bool is_weak = name.starts_with("weak");
  Style style = strong_style(name.substr(name.find('-') + 1));
  if (is_weak) {
    style.turns_per_move = 10;
    style.routes_per_nest = 1;
    style.ants_per_minute = 90;
  }
  if (name == caretaker)
    style = {.manner = Manner::caretakes, .turns_per_move = 15, .odds_for_food = 1};
  if (name == "idle") style.manner = Manner::idles;
  if (name == "never-paints") style.manner = Manner::never_paints;
  if (name == "max-rates") style.manner = Manner::keeps_rates_at_maximum;
  return style;
}

}  // namespace formicary::bots
