// A request at the door that is made again and again, with its last answer.
#pragma once

#include <chrono>
#include <memory>

#include "viewer/session.hpp"

namespace formicary::viewer {

class DoorPoll {
 public:
  /// Asks if the interval has passed since it last did, or sooner while it has no answer.
  const v1::DoorAnswer& poll(Session& session, const v1::DoorRequest& request,
                             float interval_seconds);
  /// It is empty until one has come.
  const v1::DoorAnswer& answer() const { return state_->answer; }
  /// Counts the answers.
  int version() const { return state_->version; }
  /// Why the last request was turned down, if it was.
  const std::string& refusal() const { return state_->refusal; }
  void hurry() { asked_at_ = {}; }

 private:
  /// An answer may come when the poll has gone.
  struct State {
    v1::DoorAnswer answer;
    int version = 0;
    std::string refusal;
  };

  std::shared_ptr<State> state_ = std::make_shared<State>();
  std::optional<std::chrono::steady_clock::time_point> asked_at_;
};

}  // namespace formicary::viewer
