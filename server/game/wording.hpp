// Roles, commands and controls in words, for the log of who did what.
#pragma once

#include <string>

#include "formicary/v1/protocol.pb.h"

namespace formicary {

/// "rock" for "GROUND_ROCK".
std::string word_of(const std::string& constant);
/// Such as "player" and "sandbox"; "none" and "default" for the unspecified.
std::string name_of(v1::Role role);
std::string name_of(v1::Strangers strangers);
std::string name_of(v1::GameResult::Ending ending);

std::string words_for(const v1::Command& command);
std::string words_for(const v1::Control& control);

}  // namespace formicary
