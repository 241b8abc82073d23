#include "bots/style.hpp"

#include <algorithm>
#include <array>

#include "common/computers.hpp"
#include "common/limits.hpp"

namespace formicary::bots {
namespace {

using enum v1::Trait;

Style named_style(std::string_view name) {
  if (name == "rush") {
    return {.soldiers = 0.14F,
            .caution = 0,
            .upgrades = {TRAIT_SPEED, TRAIT_DAMAGE},
            .soldiers_to_storm = 0.6F,
            .soldiers_to_harry = 0.08F};
  }
  if (name == "expansion") return {.nests = 2, .upgrades = {TRAIT_SPEED, TRAIT_LOAD}};
  if (name == "defence") return {.soldiers = 0.04F, .upgrades = {TRAIT_SPEED, TRAIT_LOAD}};
  return {.upgrades = {TRAIT_SPEED, TRAIT_LOAD}, .soldiers_to_raid = 0};
}

Style opening(std::uint64_t luck) {
  const std::vector<v1::Trait> upgrades = {TRAIT_SPEED, TRAIT_LOAD};
  const std::array<Style, 3> openings = {
      {{.upgrades = upgrades},
       {.soldiers = 0.06F, .upgrades = upgrades, .soldiers_to_harry = 0.08F},
       {.soldiers = 0.05F, .nests = 2, .ants_per_nest = 3, .upgrades = upgrades}}};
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

Style for_an_open_world(Style style) {
  if (style.manner != Manner::plays) return style;
  style.nests += 3;
  style.ants_per_nest = 1.2F;
  style.ants_per_upgrade = 0.4F;
  // Predators take many ants here, and a colony that replaced its specialists first would dwindle.
  style.ants_before_castes = 1;
  // Several neighbours that each matched all the soldiers in sight would never do anything else.
  style.most_soldiers = std::max(style.soldiers, 0.1F);
  style.arms_first = false;
  if (style.upgrades.empty()) style.upgrades = {TRAIT_SPEED, TRAIT_LOAD};
  const std::vector<v1::Trait> round = style.upgrades;
  for (int level = 1; level < limits::upgrade_levels; level++)
    style.upgrades.insert(style.upgrades.end(), round.begin(), round.end());
  return style;
}

}  // namespace formicary::bots
