#include "bots/style.hpp"

#include <array>

#include "common/computers.hpp"

namespace formicary::bots {
namespace {

using enum v1::Trait;

Style named_style(std::string_view name) {
  if (name == "rush") {
    return {.soldiers = 0.25F,
            .caution = 0,
            .upgrades = {TRAIT_DAMAGE, TRAIT_HEALTH},
            .soldiers_to_storm = 0.6F};
  }
  if (name == "expansion") return {.soldiers = 0.05F, .nests = 3, .ants_per_nest = 1.2F};
  if (name == "defence")
    return {.soldiers = 0.15F, .upgrades = {TRAIT_HEALTH, TRAIT_LOAD}, .ants_per_upgrade = 1};
  return {.upgrades = {TRAIT_SPEED, TRAIT_LOAD, TRAIT_SPEED, TRAIT_LOAD}, .ants_per_upgrade = 0.5F};
}

Style opening(std::uint64_t luck) {
  const std::array<Style, 3> openings = {
      {{.upgrades = {TRAIT_SPEED, TRAIT_LOAD, TRAIT_LOAD}, .ants_per_upgrade = 0.5F},
       {.soldiers = 0.08F, .upgrades = {TRAIT_SPEED, TRAIT_LOAD}, .ants_per_upgrade = 0.7F},
       {.nests = 2, .upgrades = {TRAIT_SPEED, TRAIT_LOAD}, .ants_per_upgrade = 0.5F}}};
  return openings.at(luck % openings.size());
}

}  // namespace

Style style_named(std::string_view name, std::uint64_t luck) {
  const auto [level, named, yardstick] = computer_named(name).value_or(Computer());
  Style style = named.empty() ? opening(luck) : named_style(named);
  if (level == "normal") {
    style.turns_per_move = 4;
    style.scouts /= 2;
    style.ants_per_minute = 90;
  } else if (level == "easy") {
    style.turns_per_move = 10;
    style.scouts = 0;
    style.answers = false;
    style.routes_per_nest = 1;
    style.ants_per_minute = 30;
  }
  if (yardstick == caretaker)
    style = {.manner = Manner::caretakes, .turns_per_move = 15, .answers = false, .scouts = 0};
  if (yardstick == "idle") style.manner = Manner::idles;
  if (yardstick == "never-paints") style.manner = Manner::never_paints;
  if (yardstick == "never-scouts") style.scouts = 0;
  if (yardstick == "max-rates") style.manner = Manner::keeps_rates_at_maximum;
  return style;
}

}  // namespace formicary::bots
