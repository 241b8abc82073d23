#include "viewer/session.hpp"

#include <cmath>
#include <utility>

namespace formicary::viewer {
namespace {

constexpr float retry_seconds = 1;
constexpr float notice_seconds = 9;
constexpr std::size_t most_notices = 6;

}  // namespace

Session::Session(Address address, const std::string& name, const std::string& token,
                 KeepToken keep_token)
    : address_(std::move(address)),
      client_(address_, name, token),
      kept_token_(token),
      keep_token_(std::move(keep_token)) {}

bool Session::has_given_up() const {
  return client_.farewell() == v1::Farewell::CAUSE_NOT_ALLOWED ||
         client_.farewell() == v1::Farewell::CAUSE_DISMISSED;
}

void Session::keep_new_token() {
  if (std::exchange(kept_token_, client_.token()) == client_.token()) return;
  try {
    notices_.push_back(
        {"Welcome, " + identity().name() + ". Your token is in " + keep_token_(kept_token_)});
  } catch (const std::exception& error) {
    notices_.push_back(
        {std::string("Your token could not be kept, so ask the host for a new one next time: ") +
             error.what(),
         0, true});
  }
}

void Session::reconnect() {
  client_.reconnect();
  connection_++;
  seconds_down_ = 0;
  snapshots_seen_ = 0;
  motion_ = {};
}

const Mirror* Session::mirror() const { return client_.failure() ? nullptr : client_.mirror(); }

void Session::update(float seconds) {
  const Client::News news = client_.update();
  keep_new_token();
  for (Notice& notice : notices_) notice.age_seconds += seconds;
  for (const v1::Result& result : news.results) {
    if (result.outcome().status() == v1::Outcome::STATUS_APPLIED) continue;
    std::erase_if(notices_, [](const Notice& notice) { return notice.is_refusal; });
    notices_.push_back(
        {(result.outcome().status() == v1::Outcome::STATUS_UNSPECIFIED ? "Perhaps not done: "
                                                                       : "Not done: ") +
             result.outcome().reason(),
         0, true});
  }
  for (const v1::Event& event : news.events) {
    notices_.push_back({event.who().empty() ? event.text() : event.who() + ": " + event.text(),
                        static_cast<int>(event.colony())});
    const Vec place{event.place().x(), event.place().y()};
    if (event.has_place() && std::isfinite(length(place))) notices_.back().place = place;
  }
  while (notices_.size() > most_notices ||
         (!notices_.empty() && notices_.front().age_seconds > notice_seconds))
    notices_.pop_front();

  if (const std::optional<std::string>& failure = client_.failure()) {
    trouble_ = *failure;
    seconds_down_ += seconds;
    if (seconds_down_ > retry_seconds && !has_given_up()) reconnect();
  } else if (const Mirror* world = mirror()) {
    trouble_.clear();
    motion_.advance(world->extent(), seconds);
    if (std::exchange(snapshots_seen_, world->snapshots()) != world->snapshots())
      motion_.aim(world->extent(), world->creatures());
  }
}

}  // namespace formicary::viewer
