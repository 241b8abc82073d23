// The kinds of computer player, by the names that commands and results give them.
#pragma once

#include <array>
#include <string_view>

namespace formicary {

/// Plays an empty seat, and stands in during a match.
constexpr std::string_view usual_computer = "strong";
/// Keeps an absent player's colony in an open world.
constexpr std::string_view caretaker = "caretaker";
constexpr std::array<std::string_view, 4> computer_styles = {"economy", "expansion", "defence",
                                                             "rush"};

/// From the caretaker on, they do not play to win.
constexpr auto computers = std::to_array<std::string_view>(
    {usual_computer, "weak", "rush", "weak-rush", "economy", "weak-economy", "expansion",
     "weak-expansion", "defence", "weak-defence", caretaker, "idle", "never-paints", "max-rates"});

}  // namespace formicary
