// The result of a match or a round, in words.
#pragma once

#include <string>

#include "formicary/v1/game.pb.h"

namespace formicary {

/// Whether two are one colony, or in one team.
bool are_together(const v1::Placing& first, const v1::Placing& second);
bool is_a_draw(const v1::GameResult& result);

/// A person's own; for a computer, such as "Computer (rush)".
std::string shown_name(const std::string& name, bool is_person);
/// Such as "Ada and Bo win".
std::string verdict_of(const v1::GameResult& result);

}  // namespace formicary
