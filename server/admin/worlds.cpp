#include "admin/worlds.hpp"

#include <algorithm>

namespace formicary {
namespace {

constexpr const char* shutting_down = "the server is shutting down";

}  // namespace

void Worlds::put(const std::shared_ptr<HostedWorld>& world) {
  const std::scoped_lock lock(mutex_);
  if (!world->owner()) was_one_dropped_ = false;
  if (is_stopping_) world->stop(shutting_down);
  if (const auto same = std::ranges::find(worlds_, world->name(), &HostedWorld::name);
      same != worlds_.end()) {
    *same = world;
  } else {
    worlds_.push_back(world);
  }
}

void Worlds::drop(const std::string& name) {
  const std::scoped_lock lock(mutex_);
  const auto found = std::ranges::find(worlds_, name, &HostedWorld::name);
  if (found == worlds_.end() || !(*found)->owner()) was_one_dropped_ = true;
  if (found != worlds_.end()) worlds_.erase(found);
}

bool Worlds::are_all_lost() const {
  const List own = all();
  const std::scoped_lock lock(mutex_);
  return !own.empty() && !was_one_dropped_ &&
         std::ranges::all_of(own, [](const auto& world) { return world->status().is_lost(); });
}

Worlds::List Worlds::all() const {
  List own = with_members_games();
  std::erase_if(own, [](const auto& world) { return world->owner().has_value(); });
  return own;
}

Worlds::List Worlds::with_members_games() const {
  const std::scoped_lock lock(mutex_);
  List list = worlds_;
  std::ranges::stable_partition(list, [](const auto& world) { return !world->owner(); });
  return list;
}

std::shared_ptr<HostedWorld> Worlds::find(const std::string& name) const {
  const std::scoped_lock lock(mutex_);
  const auto found = std::ranges::find(worlds_, name, &HostedWorld::name);
  return found == worlds_.end() ? nullptr : *found;
}

void Worlds::stop_all() {
  const std::scoped_lock lock(mutex_);
  is_stopping_ = true;
  for (const auto& world : worlds_) world->stop(shutting_down);
}

}  // namespace formicary
