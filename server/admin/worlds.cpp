#include "admin/worlds.hpp"

#include <algorithm>

namespace formicary {
namespace {

constexpr const char* shutting_down = "the server is shutting down";

}  // namespace

void Worlds::put(const std::shared_ptr<HostedWorld>& world) {
  const std::scoped_lock lock(mutex_);
  was_one_dropped_ = false;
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
  std::erase_if(worlds_, [&](const auto& world) { return world->name() == name; });
  was_one_dropped_ = true;
}

bool Worlds::are_all_lost() const {
  const std::scoped_lock lock(mutex_);
  return !worlds_.empty() && !was_one_dropped_ &&
         std::ranges::all_of(worlds_, [](const auto& world) { return world->status().is_lost(); });
}

Worlds::List Worlds::all() const {
  const std::scoped_lock lock(mutex_);
  return worlds_;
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
