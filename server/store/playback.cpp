#include "store/playback.hpp"

#include <fmt/format.h>

#include <ranges>

#include "common/error.hpp"
#include "game/rules_version.hpp"

namespace formicary {

Playback::Playback(const compute::Program& program, const Past& past, Position latest,
                   const Upgrades& upgrades)
    : upgrades_(&upgrades), last_tick_(past.record.tick()), journal_(past.journal) {
  for (const StoredCheckpoint& checkpoint : std::views::reverse(past.checkpoints)) {
    try {
      if (checkpoint.position > latest) {
        stamps_.push_back(head_of(checkpoint.file).stamp());
        continue;
      }
      world_ = load(program, checkpoint, upgrades);
      origin_file_ = &checkpoint.file;
      break;
    } catch (const DamagedError& error) {
      damage_.push_back({checkpoint.file.path(), error.what()});
    }
  }
  if (!world_.game) {
    throw DamagedError("every checkpoint",
                       damage_.empty() ? "there is none" : damage_.front().fault);
  }
  position_ = position_of(world_.stamp);
  read_next_entry();
  read_moment_from(position_.tick + 1);
}

void Playback::extend(const Past& later) {
  journal_ = later.journal;
  last_tick_ = later.record.tick();
  read_next_entry();
  read_moment_from(position_.tick + 1);
}

void Playback::read_next_entry() {
  next_entry_ = position_.sequence < journal_.sequences().last
                    ? journal_.entry(position_.sequence + 1, *upgrades_)
                    : v1::Entry();
}

void Playback::read_moment_from(std::uint64_t tick) {
  const std::optional<v1::Moment> moment = journal_.moment_from(tick);
  next_moment_ = moment ? std::optional(moment->stamp()) : std::nullopt;
}

bool Playback::is_checked() const { return world_.stamp.rules_version() == rules_version; }

bool Playback::has_command_due() const {
  return next_entry_.has_outcome() && next_entry_.outcome().tick() <= position_.tick;
}

const v1::Command* Playback::advance() {
  const v1::Command* applied = nullptr;
  if (has_command_due()) {
    const v1::Entry& entry = last_entry_ = std::move(next_entry_);
    position_.sequence = entry.sequence();
    read_next_entry();
    // One that was refused stays so, even if newer rules would allow it.
    if (entry.outcome().status() == v1::Outcome::STATUS_APPLIED) {
      const v1::Outcome outcome = game().apply(entry.command());
      if (outcome.status() == v1::Outcome::STATUS_APPLIED) {
        applied = &entry.command();
      } else if (commands_refused_++ == 0 && is_checked() && !divergence_) {
        divergence_ = fmt::format("command {} was applied at tick {}, but now {}", entry.sequence(),
                                  position_.tick, outcome.reason());
      }
    }
  } else {
    game().step();
    position_.tick++;
  }
  compare();
  return applied;
}

void Playback::compare() {
  while (next_moment_ && position_of(*next_moment_) <= position_) {
    const v1::Stamp stamp = *next_moment_;
    compare(stamp);
    read_moment_from(stamp.tick() + 1);
  }
  for (; !stamps_.empty() && position_of(stamps_.back()) <= position_; stamps_.pop_back())
    compare(stamps_.back());
}

void Playback::compare(const v1::Stamp& stamp) {
  if (divergence_ || !is_checked() || stamp.rules_version() != rules_version) return;
  const std::uint64_t hash = stamp_of(game(), position_.sequence).hash();
  if (hash == stamp.hash()) {
    hashes_matched_++;
  } else {
    divergence_ = fmt::format("the hash at tick {} is {:016x}, but was {:016x}", position_.tick,
                              hash, stamp.hash());
  }
}

}  // namespace formicary
