// What the player has chosen: a tool and its settings, a colony, a nest, and what to show.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "formicary/v1/admin.pb.h"
#include "viewer/vec.hpp"

namespace formicary::viewer {

enum class Tool : std::uint8_t {
  look,
  food_trail,
  attack_trail,
  keep_out,
  eraser,
  queen_site,
  food,
  wall,
  raise,
  lower,
  clear,
  home_trail,
  spawn,
  remove,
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
inline constexpr std::array<ToolDescription, 15> tools = {{
    {Tool::look, "\uf256", "Look", "Drag to pan. Click a creature or a nest to choose it.", false},
    {Tool::food_trail, "\uf1fc", "Food trail",
     "Drag from a nest to food. Searching ants walk the way that you drag.", true},
    {Tool::attack_trail, "\uf05b", "Attack trail",
     "Drag the way that every unladen ant should rush. A click gathers them.", true},
    {Tool::keep_out, "\uf05e", "Keep out", "Drag a fence that your own ants will not cross.", true},
    {Tool::eraser, "\uf12d", "Erase",
     "Wipes your trails and fences, and drops the routes that it touches.", true},
    {Tool::queen_site, "\uf024", "Queen's site", "Click where the colony's new queens should go.",
     false},
    {Tool::food, "\uf179", "Drop food", "Click to put a pile down.", false},
    {Tool::wall, "\uf1b3", "Draw walls", "Drag to lay rock, water or reef.", true},
    {Tool::raise, "\uf102", "Raise land", "High enough, land becomes a ridge.", true},
    {Tool::lower, "\uf103", "Lower land", "Low enough, land floods.", true},
    {Tool::clear, "\uf096", "Erase walls", "Drag to turn anything back into soil.", true},
    {Tool::home_trail, "\uf015", "Home trail", "Drag the way that laden ants should walk.", true},
    {Tool::spawn, "\uf1b0", "Add creatures", "Click to put them down.", false},
    {Tool::remove, "\uf0e7", "Remove creatures", "Click to remove all under the brush.", false},
    {Tool::colony, "\uf055", "Found a colony", "Click where its nest should be.", false},
}};

inline const ToolDescription& describe(Tool tool) {
  return tools.at(static_cast<std::size_t>(tool));
}

/// The least role that may use it.
inline v1::Role role_for(Tool tool) {
  if (tool == Tool::look) return v1::ROLE_UNSPECIFIED;
  return tool <= Tool::queen_site ? v1::ROLE_PLAYER : v1::ROLE_GOD;
}

/// The scent that it paints, or null.
inline const char* layer_of(Tool tool) {
  if (tool == Tool::food_trail) return "food";
  if (tool == Tool::attack_trail) return "attack";
  if (tool == Tool::keep_out) return "keep_out";
  return tool == Tool::home_trail ? "home" : nullptr;
}

/// The large panel that is open beside the tool bar.
enum class Drawer : std::uint8_t { none, charts, view, rules, admin, help };

struct Shown {
  bool home = true;
  bool food = true;
  bool attack = true;
  bool keep_out = true;
  bool smells = false;
  bool labels = false;  // a name by one thing of each kind
  bool sight = false;   // only the chosen colony's scent, and darkness where it cannot see
  bool fog = false;     // darkness where the player cannot see

  bool operator==(const Shown&) const = default;
};

struct Choices {
  Tool tool = Tool::look;
  float brush_width = 6;
  bool standing = false;
  bool reverse = false;
  float food_energy = 500;
  int ground = 2;
  int species = 0;
  int count = 10;

  int colony = 1;
  std::optional<Vec> nest;
  std::uint32_t inspected = 0;  // a creature's handle
  bool follows = false;
  Shown shown;
  Drawer drawer = Drawer::none;
  bool is_chatting = false;
  bool hides_panels = false;
};

}  // namespace formicary::viewer
