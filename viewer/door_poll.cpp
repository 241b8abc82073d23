#include "viewer/door_poll.hpp"

namespace formicary::viewer {
namespace {

constexpr float seconds_without_an_answer = 0.4F;

}  // namespace

const v1::DoorAnswer& DoorPoll::poll(Session& session, const v1::DoorRequest& request,
                                     float interval_seconds) {
  const auto now = std::chrono::steady_clock::now();
  const std::chrono::duration<float> interval(state_->version == 0 && state_->refusal.empty()
                                                  ? seconds_without_an_answer
                                                  : interval_seconds);
  if (!session.is_linked() || (asked_at_ && now - *asked_at_ < interval)) return answer();
  asked_at_ = now;
  v1::Request whole;
  *whole.mutable_door() = request;
  session.ask(whole, [state = state_](const v1::Result& result) {
    state->refusal = result.outcome().reason();
    if (result.door().kind_case() == v1::DoorAnswer::KIND_NOT_SET) return;
    state->answer = result.door();
    state->version++;
  });
  return answer();
}

}  // namespace formicary::viewer
