#include "host/thumbnails.hpp"

#include <algorithm>

namespace formicary {
namespace {

constexpr std::chrono::seconds time_fresh(2);
constexpr std::chrono::seconds time_kept(30);

}  // namespace

Thumbnail Thumbnails::latest(std::optional<std::uint64_t> player) {
  const Clock::time_point now = Clock::now();
  const std::scoped_lock lock(mutex_);
  std::erase_if(kept_, [&](const auto& entry) {
    return !entry.second.is_due && now - entry.second.drawn_at > time_kept;
  });
  Kept& kept = kept_[player];
  kept.is_due = kept.is_due || now - kept.drawn_at > time_fresh;
  return kept.thumbnail;
}

bool Thumbnails::refresh(Game& game) {
  std::unique_lock lock(mutex_);
  const auto due =
      std::ranges::find_if(kept_, [](const auto& entry) { return entry.second.is_due; });
  if (due == kept_.end()) return false;
  const std::optional<std::uint64_t> player = due->first;
  lock.unlock();
  Thumbnail thumbnail = draw_thumbnail(game, player);
  lock.lock();
  kept_[player] = {std::move(thumbnail), Clock::now(), false};
  return true;
}

}  // namespace formicary
