// What the player has chosen: a tool and its settings, a colony, a nest, and what to show.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "formicary/v1/admin.pb.h"
#include "viewer/camera.hpp"

namespace formicary::viewer {

enum class Tool : std::uint8_t {
  look,
  food_trail,
  attack_trail,
  home_trail,
  eraser,
  food,
  wall,
  clear,
  raise,
  lower,
  spawn,
  remove,
  queen_site,
  colony,
};

struct ToolDescription {
  Tool tool;
  const char* icon;
  const char* name;
  const char* help;
  bool is_stroke;  // dragged, rather than clicked
};

/// In the order of the tool bar; the first ten have the keys 1 to 0.
inline constexpr std::array<ToolDescription, 14> tools = {{
    {Tool::look, "\uf256", "Look", "Drag to pan. Click a nest to choose it.", false},
    {Tool::food_trail, "\uf1fc", "Food trail", "Drag the way that searching ants should walk.",
     true},
    {Tool::attack_trail, "\uf05b", "Attack trail",
     "Drag the way that every unladen ant should rush.", true},
    {Tool::home_trail, "\uf015", "Home trail", "Drag the way that laden ants should walk.", true},
    {Tool::eraser, "\uf12d", "Erase trails",
     "Wipes the colony's trails; a player's home trail stays.", true},
    {Tool::food, "\uf179", "Drop food", "Click to put a pile down.", false},
    {Tool::wall, "\uf1b3", "Draw walls", "Drag to lay rock, water or reef.", true},
    {Tool::clear, "\uf096", "Erase walls", "Drag to turn anything back into soil.", true},
    {Tool::raise, "\uf102", "Raise land", "High enough, land becomes a ridge.", true},
    {Tool::lower, "\uf103", "Lower land", "Low enough, land floods.", true},
    {Tool::spawn, "\uf1b0", "Add creatures", "Click to put them down.", false},
    {Tool::remove, "\uf0e7", "Remove creatures", "Click to remove all under the brush.", false},
    {Tool::queen_site, "\uf024", "Queen's site", "Click where the colony's new queens should go.",
     false},
    {Tool::colony, "\uf055", "Found a colony", "Click where its nest should be.", false},
}};

inline const ToolDescription& describe(Tool tool) {
  return tools.at(static_cast<std::size_t>(tool));
}

/// The least role that may use it.
inline v1::Role role_for(Tool tool) {
  if (tool == Tool::look) return v1::ROLE_UNSPECIFIED;
  const bool is_a_players = tool == Tool::food_trail || tool == Tool::attack_trail ||
                            tool == Tool::eraser || tool == Tool::queen_site;
  return is_a_players ? v1::ROLE_PLAYER : v1::ROLE_GOD;
}

struct Shown {
  bool home = true;
  bool food = true;
  bool attack = true;
  bool smells = false;
  bool sight = false;  // only the chosen colony's scent, and darkness where it cannot see
  bool fog = false;    // darkness where the player cannot see

  bool operator==(const Shown&) const = default;
};

struct Choices {
  Tool tool = Tool::look;
  float brush_width = 8;
  bool reverse = false;
  float food_energy = 500;
  int ground = 2;
  int species = 0;
  int count = 10;

  int colony = 1;
  std::optional<Vec> nest;
  Shown shown;
  bool hides_panels = false;
};

}  // namespace formicary::viewer
