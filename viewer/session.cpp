#include "viewer/session.hpp"

#include <utility>

namespace formicary::viewer {
namespace {

constexpr float retry_seconds = 1;
constexpr float longest_silence_seconds = 12;  // a server sends several snapshots a second
constexpr float refusal_seconds = 5;
constexpr float alert_seconds = 10;
constexpr std::size_t most_notices = 100;

void age(std::optional<Notice>& notice, float seconds, float lasts) {
  if (!notice) return;
  notice->age_seconds += seconds;
  if (notice->age_seconds > lasts) notice.reset();
}

}  // namespace

Session::Session(Address address, const Credentials& credentials, KeepToken keep_token)
    : address_(std::move(address)),
      client_(address_, credentials.name, credentials.token, credentials.as_player),
      kept_token_(credentials.token),
      keep_token_(std::move(keep_token)) {}

bool Session::has_given_up() const {
  return client_.farewell() == v1::Farewell::CAUSE_NOT_ALLOWED ||
         client_.farewell() == v1::Farewell::CAUSE_DISMISSED ||
         client_.farewell() == v1::Farewell::CAUSE_WRONG_VERSION;
}

void Session::keep_new_token() {
  if (std::exchange(kept_token_, client_.token()) == client_.token()) return;
  is_new_ = true;
  try {
    tell({"Welcome, " + identity().name() + ". Your token is in " + keep_token_(kept_token_)});
  } catch (const std::exception& error) {
    tell({std::string("Your token could not be kept, so ask the host for a new one next time: ") +
          error.what()});
  }
}

void Session::reconnect() {
  if (snapshots_seen_ > 0) last_seen_ = *client_.mirror();
  client_.reconnect();
  seconds_down_ = seconds_silent_ = 0;
  snapshots_seen_ = 0;
}

const Mirror* Session::mirror() const {
  if (snapshots_seen_ > 0) return client_.mirror();
  return last_seen_ ? &*last_seen_ : nullptr;
}

bool Session::is_linked() const {
  return (is_at_the_door() ? client_.is_welcome() : snapshots_seen_ > 0) && !client_.failure();
}

int Session::own_colony() const {
  return is_a_player() && mirror() != nullptr ? static_cast<int>(mirror()->household().colony())
                                              : 0;
}

void Session::tell(Notice notice) {
  notices_.push_back(std::move(notice));
  if (notices_.size() > most_notices) notices_.pop_front();
}

void Session::send(const v1::Command& command) {
  v1::Request request;
  *request.mutable_command() = command;
  ask(std::move(request));
}

void Session::send(const v1::Control& control) {
  v1::Request request;
  *request.mutable_control() = control;
  ask(std::move(request));
}

void Session::say(const std::string& line) {
  v1::Request request;
  request.set_chat(line);
  ask(std::move(request));
}

void Session::ask(v1::Request request, Answer answer) {
  if (is_linked()) {
    asked_[client_.send(std::move(request))] = {std::move(answer)};
  } else if (!answer) {
    refuse("the link to the server is down");
  }
}

void Session::take(const v1::Result& result) {
  const auto asked = asked_.extract(result.key());
  if (!asked) return;
  health_.answer_seconds = asked.mapped().age_seconds;
  const v1::Outcome& outcome = result.outcome();
  if (asked.mapped().answer) {
    asked.mapped().answer(result);
  } else if (outcome.status() != v1::Outcome::STATUS_APPLIED) {
    refusal_ = {(outcome.status() == v1::Outcome::STATUS_UNSPECIFIED ? "Perhaps not done: "
                                                                     : "Not done: ") +
                outcome.reason()};
  }
}

void Session::take(const v1::Event& event) {
  const bool is_chat = event.kind() == v1::Event::KIND_CHAT;
  Notice notice{is_chat ? event.who() + ": " + event.text() : event.text(),
                static_cast<int>(event.colony()),
                {},
                is_chat};
  if (!is_chat) notice.tick = event.tick();
  if (event.has_place() && is_near_the_world(event.place())) notice.place = vec_of(event.place());
  if (event.kind() == v1::Event::KIND_NEST_ATTACKED && notice.colony == own_colony())
    alert_ = notice;
  tell(std::move(notice));
}

void Session::follow(const Mirror& world, float seconds) {
  trouble_.clear();
  if (snapshots_seen_ == 0) {
    generation_++;
    // The world may have been put back to before them.
    for (Notice& notice : notices_) {
      if (notice.tick > world.tick()) notice.tick.reset();
    }
    motion_ = {};
    last_seen_.reset();
  }
  motion_.advance(world.extent(), seconds);
  snapshots_measured_ += world.snapshots() - snapshots_seen_;
  if (std::exchange(snapshots_seen_, world.snapshots()) != world.snapshots())
    motion_.aim(world.extent(), world.creatures(), world.is_crowded());
}

/// No browser tells a page of pings, or of a link that has died without being closed.
void Session::notice_silence(float seconds) {
  const bool has_heard =
      std::exchange(bytes_heard_, client_.bytes_received()) != client_.bytes_received();
  // After the viewer itself has been frozen, what the server sent may not have been read yet.
  seconds_silent_ = has_heard ? 0 : seconds_silent_ + std::min(seconds, 2.0F);
  if (seconds_silent_ > longest_silence_seconds && !client_.failure())
    client_.fail("the server has gone silent");
}

void Session::update(float seconds) {
  const Client::News news = client_.update();
  keep_new_token();
  notice_silence(seconds);
  if (!news.recent_chat.empty() || !news.message.empty())
    std::erase_if(notices_, [](const Notice& old) { return old.is_chat; });
  for (const v1::Event& line : news.recent_chat) take(line);
  if (!news.message.empty() && !is_at_the_door())
    tell({.text = "Message of the day: " + news.message, .is_chat = true});
  for (Notice& notice : notices_) notice.age_seconds += seconds;
  for (auto& [key, asked] : asked_) asked.age_seconds += seconds;
  age(refusal_, seconds, refusal_seconds);
  age(alert_, seconds, alert_seconds);
  if (const std::optional<std::string>& failure = client_.failure()) {
    trouble_ = *failure;
    farewell_ = client_.farewell();
    seconds_down_ += seconds;
    if (seconds_down_ > retry_seconds && !has_given_up()) reconnect();
  } else if (const Mirror* world = client_.mirror(); world != nullptr && world->snapshots() > 0) {
    follow(*world, seconds);
  } else if (is_linked()) {
    trouble_.clear();
  }
  for (const v1::Result& result : news.results) take(result);
  for (const v1::Event& event : news.events) take(event);

  seconds_measured_ += seconds;
  if (seconds_measured_ < 1) return;
  const std::uint64_t bytes = client_.bytes_received() - bytes_before_;
  bytes_before_ += bytes;
  health_.snapshots_per_second =
      static_cast<float>(std::exchange(snapshots_measured_, 0)) / seconds_measured_;
  health_.bytes_per_second = static_cast<float>(bytes) / std::exchange(seconds_measured_, 0);
}

}  // namespace formicary::viewer
