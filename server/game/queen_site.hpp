// The flag that says where a colony's queens go.
#pragma once

#include "game/checks.hpp"

namespace formicary::game {

/// Refuses a site where no nest can stand, as far as the sender can know that.
void set_queen_site(const Action& action, const v1::SetQueenSite& command);

/// Takes the flag down if it is within a distance of the place. Returns whether it was.
bool clear_queen_site(World& world, int colony, Place place, int distance);

/// The middle of the cell that a word such as Colony.site names.
Place place_of_site(int site);

}  // namespace formicary::game
