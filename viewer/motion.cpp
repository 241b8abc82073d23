#include "viewer/motion.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "common/units.hpp"

namespace formicary::viewer {
namespace {

constexpr float slack = 1.3F;  // arriving a little late beats stopping whenever a snapshot is late
constexpr float fading_seconds = 0.5F;
constexpr std::size_t most_deaths = 400;
constexpr float turning_seconds = 0.08F;
constexpr float shortest_telling_step = 0.1F;  // cells; less than this is rounding, not a direction

}  // namespace

void Motion::aim(const Extent& world, const std::vector<WireCreature>& creatures, bool is_crowded) {
  is_crowded_ = is_crowded;
  if (is_crowded) return;
  interval_ = std::lerp(interval_, std::clamp(since_snapshot_, 0.03F, 1.0F), 0.2F);
  since_snapshot_ = 0;
  time_left_ = interval_ * slack;
  std::vector<Mover> next;
  next.reserve(creatures.size());
  auto known = movers_.begin();
  for (const WireCreature& creature : creatures) {
    const Vec target =
        Vec{static_cast<float>(creature.x) + 0.5F, static_cast<float>(creature.y) + 0.5F} *
        (1.0F / wire_steps_per_cell);
    known = std::find_if(known, movers_.end(),
                         [&](const Mover& mover) { return mover.wire.id >= creature.id; });
    if (known != movers_.end() && known->wire.id == creature.id) {
      next.push_back({creature, known->place, known->heading, known->walked,
                      offset_between(world, known->place, target)});
    } else {
      next.push_back({creature, target, static_cast<float>(creature.heading) * full_turn / 256,
                      static_cast<float>(creature.id % 16)});
    }
  }
  const std::vector<Mover> before = std::exchange(movers_, std::move(next));
  for (const Mover& mover : before) {
    if ((mover.wire.flags & flag::wounded) != 0 && deaths_.size() < most_deaths &&
        find(mover.wire.id) == nullptr)
      deaths_.push_back({mover});
  }
}

const Mover* Motion::find(std::uint64_t handle) const {
  const auto found = std::ranges::lower_bound(movers_, handle, {},
                                              [](const Mover& mover) { return mover.wire.id; });
  return found != movers_.end() && found->wire.id == handle ? &*found : nullptr;
}

void Motion::advance(const Extent& world, float seconds) {
  since_snapshot_ += seconds;
  crowding_ =
      std::clamp(crowding_ + (is_crowded_ ? seconds : -seconds) / fading_seconds, 0.0F, 1.0F);
  if (crowding_ == 1) movers_.clear();
  for (Death& death : deaths_) death.age_seconds += seconds;
  std::erase_if(deaths_,
                [](const Death& death) { return death.age_seconds > Death::lasts_seconds; });
  const float part = seconds >= time_left_ ? 1 : seconds / time_left_;
  const float turned = 1 - std::exp(-seconds / turning_seconds);
  time_left_ = std::max(0.0F, time_left_ - seconds);
  for (Mover& mover : movers_) {
    const float distance = length(mover.to_go);
    if (distance > shortest_telling_step) {
      mover.heading +=
          std::remainder(std::atan2(mover.to_go.y, mover.to_go.x) - mover.heading, full_turn) *
          turned;
    }
    mover.place = wrapped(world, mover.place + mover.to_go * part);
    mover.walked = std::fmod(mover.walked + distance * part, 1024.0F);
    mover.to_go = mover.to_go * (1 - part);
  }
}

}  // namespace formicary::viewer
