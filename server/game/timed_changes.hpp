// When a scenario's timed changes are due, and what they then come to.
#pragma once

#include <optional>

#include "scenario/settings.hpp"

namespace formicary::game {

/// The command, if one is due when so many ticks have been played.
std::optional<v1::Command> command_due(const v1::TimedCommand& event, std::uint64_t played,
                                       const Settings& settings);

/// Whether it may have changed anything from one tick of play up to, but not at, another.
bool has_acted(const v1::TimedCommand& event, std::uint64_t from, std::uint64_t to);

}  // namespace formicary::game
