// The table of minds. A mind is the kernel that steers a species, and what that kernel needs.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "kernels/base/layout.h"

namespace formicary {

enum class Mind : std::uint8_t { forager, queen, grazer, hunter, planner, blind, antennae, artist };

struct MindRow {
  Mind mind;
  std::string_view name;
  /// What others take its creatures for. Those of KIND_FORAGER are a colony's workers.
  int kind;
  int smell;               // the layer that it gives off
  std::uint32_t colour;    // of a species that names none
  bool is_unique = false;  // a world has exactly one species with it
  /// The kernel that steers each species with this mind, unless `think_forager` or `think_animals`
  /// does, and its further kernels, which sim/tick.cpp and sim/sorting.cpp launch by name.
  std::string_view think;
  std::array<std::string_view, 3> kernels;
};

// clang-format off
inline constexpr auto minds = std::to_array<MindRow>({
    {Mind::forager, "forager", KIND_FORAGER, LAYER_ANT_SMELL, 0x8a5a3c, true},
    {Mind::queen, "queen", KIND_QUEEN, LAYER_ANT_SMELL, 0x8a5a3c, true},
    {Mind::grazer, "grazer", KIND_GRAZER, LAYER_PREY_SMELL, 0xd8c9a0},
    {Mind::hunter, "hunter", KIND_HUNTER, LAYER_PREDATOR_SMELL, 0x502828},
    {Mind::planner, "planner", KIND_PLANNER, LAYER_PREY_SMELL, 0xc9a06a, false, "think_planner", {"settle_bids", "plan_paths", "move_minds"}},
    {Mind::blind, "blind", KIND_FORAGER, LAYER_ANT_SMELL, 0xd8c9a0, false, "think_blind"},
    {Mind::antennae, "antennae", KIND_FORAGER, LAYER_ANT_SMELL, 0xd8c9a0, false, "think_antennae"},
    {Mind::artist, "artist", KIND_FORAGER, LAYER_ANT_SMELL, 0xd8c9a0, false, "think_artist", {"lay_discs"}},
});
// clang-format on

constexpr const MindRow& row_of(Mind mind) {
  return minds.at(std::ranges::find(minds, mind, &MindRow::mind) - minds.begin());
}

}  // namespace formicary
