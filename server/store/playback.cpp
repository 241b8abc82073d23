#include "store/playback.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "common/error.hpp"
#include "sim/rules_version.hpp"

namespace formicary {

Playback::Playback(const compute::Program& program, const Past& past, Position latest)
    : last_tick_(past.record.tick()) {
  for (const StoredCheckpoint& checkpoint : std::views::reverse(past.checkpoints)) {
    try {
      if (checkpoint.position > latest) {
        stamps_.push_back(head_of(checkpoint.file).stamp());
        continue;
      }
      world_ = load(program, checkpoint);
      origin_file_ = &checkpoint.file;
      break;
    } catch (const DamagedError& error) {
      damage_.push_back({checkpoint.file.path(), error.what()});
    }
  }
  if (!world_.simulation) {
    throw DamagedError("every checkpoint",
                       damage_.empty() ? "there is none" : damage_.front().fault);
  }
  position_ = position_of(world_.stamp);
  entries_ = {std::ranges::upper_bound(past.entries, position_.sequence, {}, &v1::Entry::sequence),
              past.entries.end()};
  for (const v1::Moment& moment : past.moments) stamps_.push_back(moment.stamp());
  std::erase_if(stamps_, [&](const v1::Stamp& stamp) {
    return !is_checked() || stamp.rules_version() != rules_version ||
           position_of(stamp) <= position_;
  });
  std::ranges::sort(stamps_, std::greater(), position_of);
}

bool Playback::is_checked() const { return world_.stamp.rules_version() == rules_version; }

bool Playback::has_command_due() const {
  return !entries_.empty() && entries_.front().has_outcome() &&
         entries_.front().outcome().tick() <= position_.tick;
}

const v1::Command* Playback::advance() {
  const v1::Command* applied = nullptr;
  if (has_command_due()) {
    const v1::Entry& entry = entries_.front();
    entries_ = entries_.subspan(1);
    position_.sequence = entry.sequence();
    // One that was refused stays so, even if newer rules would allow it.
    if (entry.outcome().status() == v1::Outcome::STATUS_APPLIED) {
      const v1::Outcome outcome = simulation().apply(entry.command());
      if (outcome.status() == v1::Outcome::STATUS_APPLIED) {
        applied = &entry.command();
      } else if (commands_refused_++ == 0 && is_checked() && !divergence_) {
        divergence_ = fmt::format("command {} was applied at tick {}, but now {}", entry.sequence(),
                                  position_.tick, outcome.reason());
      }
    }
  } else {
    simulation().step();
    position_.tick++;
  }
  compare();
  return applied;
}

void Playback::compare() {
  for (; !divergence_ && !stamps_.empty() && position_of(stamps_.back()) <= position_;
       stamps_.pop_back()) {
    const std::uint64_t hash = stamp_of(simulation(), position_.sequence).hash();
    if (hash == stamps_.back().hash()) {
      hashes_matched_++;
    } else {
      divergence_ = fmt::format("the hash at tick {} is {:016x}, but was {:016x}", position_.tick,
                                hash, stamps_.back().hash());
    }
  }
}

}  // namespace formicary
