#include "game/timeline.hpp"

#include <algorithm>

#include "common/limits.hpp"
#include "common/units.hpp"

namespace formicary::game {
namespace {

using Stretch = v1::Timeline::Stretch;

void widen(Stretch& stretch, std::uint32_t ants) {
  stretch.set_fewest_ants(std::min(stretch.fewest_ants(), ants));
  stretch.set_most_ants(std::max(stretch.most_ants(), ants));
}

void join_in_pairs(v1::Timeline& timeline) {
  auto& stretches = *timeline.mutable_stretches();
  for (int index = 0; index < stretches.size(); index++) {
    const Stretch part = stretches[index];
    if (index % 2 == 0) stretches[index / 2] = part;
    widen(stretches[index / 2], part.fewest_ants());
    widen(stretches[index / 2], part.most_ants());
  }
  stretches.erase(stretches.begin() + divide_up(stretches.size(), 2), stretches.end());
  timeline.set_stretch_ticks(2 * timeline.stretch_ticks());
}

}  // namespace

void note_ants(v1::Timeline& timeline, std::uint64_t tick, std::uint32_t ants) {
  if (timeline.stretch_ticks() == 0) {
    timeline.set_first_tick(tick);
    timeline.set_stretch_ticks(ticks_per_second);
  }
  const auto is_past_the_end = [&] {
    return (tick - timeline.first_tick()) / timeline.stretch_ticks() >=
           static_cast<std::uint64_t>(timeline.stretches_size());
  };
  if (is_past_the_end() && timeline.stretches_size() >= limits::timeline_stretches)
    join_in_pairs(timeline);
  if (is_past_the_end()) timeline.add_stretches()->set_fewest_ants(ants);
  widen(*timeline.mutable_stretches()->rbegin(), ants);
}

bool has_just_told(const v1::Timeline& timeline, std::uint64_t tick, const std::string& text) {
  constexpr std::uint64_t lately = std::uint64_t{600} * ticks_per_second;
  return std::ranges::any_of(timeline.entries(), [&](const v1::Timeline::Entry& entry) {
    return entry.text() == text && tick < entry.tick() + lately;
  });
}

void note_entry(v1::Timeline& timeline, std::uint64_t tick, const std::string& text) {
  if (timeline.entries_size() >= limits::timeline_entries) {
    timeline.mutable_entries()->DeleteSubrange(limits::timeline_entries / 3, 1);
    timeline.set_entries_left_out(timeline.entries_left_out() + 1);
  }
  v1::Timeline::Entry& entry = *timeline.add_entries();
  entry.set_tick(tick);
  entry.set_text(text);
}

}  // namespace formicary::game
