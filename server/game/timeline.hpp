// Keeping the timeline of an absence within its limits, however long that lasts.
#pragma once

#include <cstdint>
#include <string>

#include "formicary/v1/game.pb.h"

namespace formicary::game {

void note_ants(v1::Timeline& timeline, std::uint64_t tick, std::uint32_t ants);

/// An entry that repeats the last is left out.
void note_entry(v1::Timeline& timeline, std::uint64_t tick, const std::string& text);

/// In the last ten minutes.
bool has_just_told(const v1::Timeline& timeline, std::uint64_t tick, const std::string& text);

}  // namespace formicary::game
