// The kinds of computer player, by the names that commands and results give them.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace formicary {

/// A level or a style, as people choose it.
struct ComputerChoice {
  std::string_view name;
  std::string_view help;
};

inline constexpr std::array<ComputerChoice, 3> computer_levels = {
    {{"easy", "Slow to act, and never scouts. For a first match."},
     {"normal", "Follows the rich food and answers what it sees, a little late."},
     {"hard", "Scouts, reads your plan, and answers it at once."}}};

inline constexpr std::array<ComputerChoice, 4> computer_styles = {
    {{"economy", "Breeds workers, buys speed and load, and never raids."},
     {"expansion", "Founds a second nest early, nearer the rich food."},
     {"defence", "Keeps a few soldiers from the start, and raids outposts."},
     {"rush", "Breeds many soldiers, and comes for your workers and your nests."}}};

/// Plays a seat that nobody has chosen for.
constexpr std::string_view usual_computer = "easy";
/// Plays for an absent player in a match.
constexpr std::string_view stand_in = "strong";
/// Keeps an absent player's colony in an open world.
constexpr std::string_view caretaker = "caretaker";
/// These do not play to win.
inline constexpr std::array<std::string_view, 5> yardsticks = {caretaker, "idle", "never-paints",
                                                               "never-scouts", "max-rates"};

struct Computer {
  std::string_view level;
  std::string_view style;      // empty if it chooses one for each match
  std::string_view yardstick;  // or empty
};

/// A name is LEVEL, LEVEL-STYLE or a yardstick. `weak` is easy; `strong` or a bare style is hard.
std::optional<Computer> computer_named(std::string_view name);
std::vector<std::string> computer_names();
std::string name_of(const Computer& computer);

}  // namespace formicary
