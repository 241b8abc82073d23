#include "store/rewind.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "common/error.hpp"
#include "common/times.hpp"
#include "store/clock_steps.hpp"

namespace formicary {
namespace {

/// When a world was at a position.
struct Timed {
  Position position;
  std::int64_t time_ms = 0;
};

/// Gives one after another, the newest first, and then nothing.
using Backwards = std::function<std::optional<Timed>()>;

// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): it loses track of a std::function.
Backwards checkpoints_of(const Past& past) {
  return [left = past.all_checkpoints()]() mutable -> std::optional<Timed> {
    if (left.empty()) return std::nullopt;
    const Timed timed{left.back().position, head_of(left.back().file).stamp().time_ms()};
    left.pop_back();
    return timed;
  };
}

Backwards moments_of(const JournalView& journal) {
  return [&, below = end_of_time.tick]() mutable -> std::optional<Timed> {
    const auto moment = below == 0 ? std::nullopt : journal.moment_up_to(below - 1);
    if (!moment) return std::nullopt;
    below = moment->stamp().tick();
    return Timed{position_of(moment->stamp()), moment->stamp().time_ms()};
  };
}

Backwards entries_of(const JournalView& journal) {
  return [&, sequence = journal.sequences().last]() mutable -> std::optional<Timed> {
    while (sequence > journal.sequences().after) {
      if (const v1::Entry entry = journal.entry(sequence--); entry.has_outcome())
        return Timed{{entry.outcome().tick(), entry.sequence()}, entry.time_ms()};
    }
    return std::nullopt;
  };
}

/// The last position that is known to have been reached by then, if any is.
std::optional<Position> position_reached_by(const Past& past, std::int64_t time_ms) {
  const std::array sources = {checkpoints_of(past), moments_of(past.journal),
                              entries_of(past.journal)};
  std::array next = {sources[0](), sources[1](), sources[2]()};
  const auto position_in = [](const std::optional<Timed>& timed) {
    return timed ? std::optional(timed->position) : std::nullopt;
  };
  ClockSteps clock(now_ms());
  const auto is_reached = [&](const Timed& timed) {
    return clock.corrected(timed.position.tick, timed.time_ms) <= time_ms;
  };
  const Position last = position_in(std::ranges::max(next, {}, position_in)).value_or(Position{});
  if (const Timed end{{past.record.tick(), last.sequence}, past.record.time_ms()};
      end.position > last && is_reached(end))
    return end.position;
  while (true) {
    const auto index = std::ranges::max_element(next, {}, position_in) - next.begin();
    const std::optional<Timed> timed = std::exchange(next.at(index), sources.at(index)());
    if (!timed) break;
    if (is_reached(*timed)) return timed->position;
  }
  return is_reached({{}, past.record.created_ms()}) ? std::optional(Position{}) : std::nullopt;
}
// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)

/// Before any command at that tick, or as near to that as is kept.
Position position_at(const Past& past, std::uint64_t tick) {
  const std::vector<StoredCheckpoint> all = past.all_checkpoints();
  const auto kept = std::ranges::find(all, tick, [](const auto& one) { return one.position.tick; });
  if (kept != all.end() && tick <= past.checkpoints.front().position.tick) return kept->position;
  const std::uint64_t sequence = past.journal.last_before([&](const v1::Entry& entry) {
    return !entry.has_outcome() || entry.outcome().tick() >= tick;
  });
  return {tick, sequence == past.journal.sequences().last ? past.last_sequence() : sequence};
}

std::string words_for(const StoredCheckpoint& checkpoint) {
  return fmt::format("tick {}, at {}", checkpoint.position.tick,
                     time_text(head_of(checkpoint.file).stamp().time_ms()));
}

/// For a position before the journal's start, which can be had only if a checkpoint is of it.
void cut_to_isolated(Past& past, std::optional<Position> end) {
  const std::vector<StoredCheckpoint> all = past.all_checkpoints();
  if (!end || *end < all.front().position) {
    throw InputError(fmt::format(
        "that is too early: what is kept of the world starts at tick {}, at {}",
        all.front().position.tick, time_text(head_of(all.front().file).stamp().time_ms())));
  }
  const auto later = std::ranges::upper_bound(all, *end, {}, &StoredCheckpoint::position);
  if (std::prev(later)->position != *end) {
    throw InputError(
        fmt::format("only checkpoints are kept from that long ago; the nearest are {}, and {}",
                    words_for(*std::prev(later)), words_for(*later)));
  }
  cut_at(past, *end);
  past.checkpoints = {past.isolated.back()};
  past.isolated.pop_back();
}

}  // namespace

void cut(Past& past, const v1::Rewind& rewind) {
  if (rewind.to_case() == v1::Rewind::TO_NOT_SET) throw InputError("give a time or a tick");
  if (rewind.tick() > past.record.tick()) {
    throw InputError(fmt::format("the world has reached only tick {}, not {}", past.record.tick(),
                                 rewind.tick()));
  }
  if (rewind.time_ms() > now_ms())
    throw InputError(time_text(rewind.time_ms()) + " is in the future");
  const std::optional<Position> end = rewind.has_tick()
                                          ? position_at(past, rewind.tick())
                                          : position_reached_by(past, rewind.time_ms());
  if (end && *end >= past.checkpoints.front().position) {
    cut_at(past, *end);
  } else {
    cut_to_isolated(past, end);
  }
}

}  // namespace formicary
