#include "host/audience.hpp"

#include "common/text.hpp"

namespace formicary {

v1::ServerMessage farewell(v1::Farewell::Cause cause, const std::string& reason) {
  v1::ServerMessage message;
  message.mutable_farewell()->set_cause(cause);
  message.mutable_farewell()->set_reason(valid_text(reason));
  return message;
}

WatcherId Audience::join(Watcher watcher) {
  const std::scoped_lock lock(mutex_);
  if (farewell_) watcher.on_message(*farewell_);
  members_[++last_id_] = {std::move(watcher)};
  return last_id_;
}

void Audience::leave(WatcherId id) {
  const std::scoped_lock lock(mutex_);
  members_.erase(id);
}

void Audience::look(WatcherId id, View view) {
  const std::scoped_lock lock(mutex_);
  members_.at(id).view = std::move(view);
}

int Audience::size() const {
  const std::scoped_lock lock(mutex_);
  return static_cast<int>(members_.size());
}

void Audience::tell(const v1::ServerMessage& message) {
  const std::scoped_lock lock(mutex_);
  if (message.has_farewell()) farewell_ = message;
  for (const auto& [id, member] : members_) member.watcher.on_message(message);
}

void Audience::show(
    const std::function<std::shared_ptr<const Frame>(const std::vector<View>&)>& make) {
  std::vector<WatcherId> ids;
  std::vector<View> views;
  std::unique_lock lock(mutex_);
  for (const auto& [id, member] : members_) {
    ids.push_back(id);
    views.push_back(member.view);
  }
  lock.unlock();
  if (views.empty()) return;
  const std::shared_ptr<const Frame> frame = make(views);
  lock.lock();
  for (std::size_t index = 0; index < ids.size(); index++) {
    if (const auto member = members_.find(ids[index]); member != members_.end())
      member->second.watcher.on_frame(frame, std::move(views[index]));
  }
}

}  // namespace formicary
