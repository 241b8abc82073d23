// What the player has chosen: a tool and its settings, a colony, a nest, and what to show.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

#include "formicary/v1/admin.pb.h"
#include "viewer/scent_switches.hpp"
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
  demolish,
  colony,
};

struct ToolDescription {
  Tool tool;
  v1::Role role;  // the least that may use it
  const char* icon;
  const char* name;
  const char* help;
  bool is_stroke;               // dragged, rather than clicked
  const char* layer = nullptr;  // the scent that it paints
};

/// In the order of the tool bar; the first ten have the keys 1 to 0.
inline constexpr std::array<ToolDescription, 16> tools = {{
    {Tool::look, v1::ROLE_UNSPECIFIED, "\uf256", "Look",
     "Drag to pan. Click a creature or a nest to choose it.", false},
    {Tool::food_trail, v1::ROLE_PLAYER, "\uf1fc", "Food trail",
     "Drag from a nest to food. Searching ants walk the way that you drag.", true, "food"},
    {Tool::attack_trail, v1::ROLE_PLAYER, "\uf05b", "Attack trail",
     "Drag the way that soldiers, and some of the workers, should rush. A click gathers them.",
     true, "attack"},
    {Tool::keep_out, v1::ROLE_PLAYER, "\uf05e", "Keep out",
     "Drag a fence that your own ants will not cross.", true, "keep_out"},
    {Tool::eraser, v1::ROLE_PLAYER, "\uf12d", "Erase",
     "Wipes your trails and fences, and drops the routes that it touches.", true},
    {Tool::queen_site, v1::ROLE_PLAYER, "\uf024", "Queen's site",
     "Click where the colony's new queens should go. The flag comes down when a nest stands there.",
     false},
    {Tool::food, v1::ROLE_GOD, "\uf179", "Drop food", "Click to put a pile down.", false},
    {Tool::wall, v1::ROLE_GOD, "\uf1b3", "Draw walls", "Drag to lay rock, water or reef.", true},
    {Tool::raise, v1::ROLE_GOD, "\uf102", "Raise land", "High enough, land becomes a ridge.", true},
    {Tool::lower, v1::ROLE_GOD, "\uf103", "Lower land", "Low enough, land floods.", true},
    {Tool::clear, v1::ROLE_GOD, "\uf096", "Erase walls", "Drag to turn anything back into soil.",
     true},
    {Tool::home_trail, v1::ROLE_GOD, "\uf015", "Home trail",
     "Drag the way that laden ants should walk.", true, "home"},
    {Tool::spawn, v1::ROLE_GOD, "\uf1b0", "Add creatures", "Click to put them down.", false},
    {Tool::remove, v1::ROLE_GOD, "\uf0e7", "Remove creatures",
     "Click to remove all under the brush.", false},
    {Tool::demolish, v1::ROLE_GOD, "\uf1f8", "Remove a nest or food", "Click it.", false},
    {Tool::colony, v1::ROLE_GOD, "\uf055", "Found a colony", "Click where its nest should be.",
     false},
}};

inline const ToolDescription& describe(Tool tool) {
  return *std::find_if(tools.begin(), tools.end(),
                       [&](const ToolDescription& one) { return one.tool == tool; });
}

/// The large panel that is open beside the tool bar, or the sheet of a compact screen. Only that
/// has the last three.
enum class Drawer : std::uint8_t { none, charts, view, rules, admin, help, tool, colony, more };

struct Shown {
  std::vector<ScentSwitch> scents;
  bool sky = true;      // night, snow and rain
  bool labels = false;  // a name by one thing of each kind
  bool sight = false;   // only the chosen colony's scent, and darkness where it cannot see
  bool fog = false;     // darkness where the player cannot see
};

struct Choices {
  Tool tool = Tool::look;
  float brush_width = 6;
  bool standing = false;
  bool reverse = false;
  float food_energy = 500;
  int ground = 2;
  int species = 0;
  int caste = 0;
  int count = 10;

  int colony = 1;
  int side = 0;  // in a replay, the colony through whose fog it is seen
  std::optional<Vec> nest;
  std::uint32_t inspected = 0;  // a creature's handle
  bool follows = false;
  Shown shown;
  Drawer drawer = Drawer::none;
  bool is_chatting = false;
  bool has_a_card = false;  // such as a lobby or a result, unless a drawer is open
  bool is_card_put_away = false;
  std::uint32_t lit_route = 0;
  double lit_until = 0;  // on ImGui's clock
  bool hides_panels = false;
};

}  // namespace formicary::viewer
