#include "host/watchers.hpp"

#include <algorithm>
#include <tuple>

#include "common/text.hpp"
#include "stream/fog.hpp"

namespace formicary {

v1::ServerMessage farewell(v1::Farewell::Cause cause, const std::string& reason) {
  v1::ServerMessage message;
  message.mutable_farewell()->set_cause(cause);
  message.mutable_farewell()->set_reason(valid_text(reason));
  return message;
}

WatcherId Watchers::join(Watcher watcher) {
  const std::scoped_lock lock(mutex_);
  if (farewell_) watcher.on_message(*farewell_);
  members_[++last_id_] = {std::move(watcher)};
  return last_id_;
}

void Watchers::leave(WatcherId id) {
  const std::scoped_lock lock(mutex_);
  members_.erase(id);
}

void Watchers::look(WatcherId id, View view) {
  const std::scoped_lock lock(mutex_);
  members_.at(id).watcher.view = std::move(view);
}

void Watchers::set_behind(WatcherId id, bool is_behind) {
  const std::scoped_lock lock(mutex_);
  members_.at(id).is_behind = is_behind;
}

void Watchers::end_turn(WatcherId id, std::uint64_t tick) {
  const std::scoped_lock lock(mutex_);
  members_.at(id).turn_ended = tick;
}

Players Watchers::players() const {
  const std::scoped_lock lock(mutex_);
  Players players;
  for (const auto& [id, member] : members_) {
    if (const std::optional<std::uint64_t>& colony_id = member.watcher.view.player_colony_id)
      players[*colony_id] = std::max(players[*colony_id], member.turn_ended);
  }
  return players;
}

int Watchers::size() const {
  const std::scoped_lock lock(mutex_);
  return static_cast<int>(members_.size());
}

int Watchers::spectators() const {
  const std::scoped_lock lock(mutex_);
  return static_cast<int>(std::ranges::count_if(
      members_, [](const auto& member) { return !member.second.watcher.view.player_colony_id; }));
}

void Watchers::report(const v1::Event& event, const Game& game) {
  v1::ServerMessage message;
  *message.mutable_event() = event;
  const std::scoped_lock lock(mutex_);
  for (const auto& [id, member] : members_) {
    const std::optional<PlayerSight> player_sight = player_sight_of(game, member.watcher.view);
    if (player_sight && !is_known(event, *player_sight->sight, player_sight->colony)) continue;
    member.watcher.on_message(message);
  }
}

void Watchers::dismiss(const v1::ServerMessage& farewell) {
  const std::scoped_lock lock(mutex_);
  farewell_ = farewell;
  for (const auto& [id, member] : members_) member.watcher.on_message(farewell);
}

void Watchers::show(
    const std::function<std::shared_ptr<const Frame>(const std::vector<View>&)>& make,
    bool only_to_players) {
  std::vector<std::tuple<bool, std::uint64_t, WatcherId>> turns;
  std::unique_lock lock(mutex_);
  for (const auto& [id, member] : members_) {
    if (!member.is_behind && (!only_to_players || member.watcher.view.player_colony_id))
      turns.emplace_back(!member.watcher.view.is_favoured, member.shown_in, id);
  }
  if (turns.empty()) return;
  std::ranges::sort(turns);
  std::vector<View> views;
  views.reserve(turns.size());
  for (const auto& turn : turns) views.push_back(members_.at(std::get<2>(turn)).watcher.view);
  lock.unlock();
  const std::shared_ptr<const Frame> frame = make(views);
  lock.lock();
  frames_++;
  for (std::size_t index = 0; index < frame->parts.size(); index++) {
    const auto member = members_.find(std::get<2>(turns[index]));
    if (member == members_.end()) continue;
    member->second.shown_in = frames_;
    member->second.watcher.on_frame(frame, &frame->parts[index]);
  }
}

}  // namespace formicary
