#include "client/client.hpp"

#include <random>
#include <stdexcept>
#include <utility>

#include "common/limits.hpp"

namespace formicary {

Client::Client(Address address, const std::string& name, const std::string& token, bool as_player)
    : address_(std::move(address)) {
  hello_.set_protocol_version(protocol_version);
  hello_.set_name(name);
  hello_.set_token(address_.token.empty() ? token : address_.token);
  hello_.set_as_player(as_player);
  hello_.set_invitation(address_.invitation);
  std::random_device random;
  for (int byte = 0; byte < 16; byte++) *hello_.mutable_client() += static_cast<char>(random());
  reconnect();
}

void Client::reconnect() {
  link_ = std::make_unique<Link>(address_);
  is_welcome_ = false;
  mirror_.reset();
  failure_.reset();
  farewell_ = v1::Farewell::CAUSE_UNSPECIFIED;
  v1::ClientMessage message;
  *message.mutable_hello() = hello_;
  link_->send(message.SerializeAsString());
  look_at(std::exchange(view_, {}));
}

Client::News Client::update() {
  News news;
  const Link::Received received = link_->receive();
  try {
    for (const std::string& bytes : received.messages) {
      if (failure_) break;
      bytes_received_ += bytes.size();
      v1::ServerMessage message;
      if (!message.ParseFromString(bytes))
        throw std::runtime_error("the server sent a damaged message");
      handle(message, news);
    }
  } catch (const std::runtime_error& error) {
    failure_ = error.what();
  }
  if (!failure_) failure_ = received.failure;
  return news;
}

void Client::handle(const v1::ServerMessage& message, News& news) {
  if (message.has_farewell()) {
    farewell_ = message.farewell().cause();
    throw std::runtime_error(message.farewell().reason());
  }
  if (message.has_welcome() == is_welcome_)
    throw std::runtime_error("the server did not start with one welcome");
  if (!is_welcome_) {
    welcome(message.welcome(), news);
  } else if (message.has_snapshot() && mirror_) {
    mirror_->apply(message.snapshot());
    mirror_->trim({view_.left(), view_.top(), static_cast<int>(view_.width()),
                   static_cast<int>(view_.height())});
    v1::ClientMessage acknowledgement;
    acknowledgement.set_acknowledge(message.snapshot().number());
    link_->send(acknowledgement.SerializeAsString());
  } else if (message.has_result()) {
    unanswered_.erase(message.result().key());
    news.results.push_back(message.result());
  } else if (message.has_event()) {
    news.events.push_back(message.event());
  }
}

void Client::welcome(const v1::Welcome& welcome, News& news) {
  if (welcome.has_world()) mirror_.emplace(welcome);
  is_welcome_ = true;
  news.message = welcome.message();
  identity_ = welcome.you();
  news.recent_chat.assign(welcome.recent_chat().begin(), welcome.recent_chat().end());
  if (!identity_.token().empty()) hello_.set_token(identity_.token());
  hello_.clear_invitation();
  const std::pair world_and_epoch(welcome.world_id(), welcome.epoch());
  const auto before = std::exchange(world_and_epoch_, world_and_epoch);
  const auto now = std::chrono::system_clock::now();
  for (const auto& [key, waiting] : std::exchange(unanswered_, {})) {
    if (!before || (*before == world_and_epoch && waiting.request.has_command() &&
                    now - waiting.sent_at < limits::time_to_retry)) {
      unanswered_[key] = waiting;
      transmit(waiting.request);
    } else {
      v1::Result& result = news.results.emplace_back();
      result.set_key(key);
      result.mutable_outcome()->set_reason("the link was lost before a result came");
    }
  }
}

void Client::look_at(const v1::View& view) {
  if (view.SerializeAsString() == view_.SerializeAsString()) return;
  view_ = view;
  v1::ClientMessage message;
  *message.mutable_view() = view;
  link_->send(message.SerializeAsString());
}

std::uint64_t Client::send(const v1::Command& command) {
  v1::Request request;
  *request.mutable_command() = command;
  return send(std::move(request));
}

std::uint64_t Client::send(const v1::Control& control) {
  v1::Request request;
  *request.mutable_control() = control;
  return send(std::move(request));
}

std::uint64_t Client::send(const v1::Admin& admin) {
  v1::Request request;
  *request.mutable_admin() = admin;
  return send(std::move(request));
}

std::uint64_t Client::say(const std::string& chat) {
  v1::Request request;
  request.set_chat(chat);
  return send(std::move(request));
}

void Client::end_turn(std::uint64_t tick) {
  v1::ClientMessage message;
  message.set_end_turn(tick);
  link_->send(message.SerializeAsString());
}

int Client::colony() const {
  if (identity_.role() != v1::ROLE_PLAYER) return 0;
  return static_cast<int>(mirror_ && mirror_->snapshots() > 0 ? mirror_->household().colony()
                                                              : identity_.colony());
}

std::uint64_t Client::send(v1::Request request) {
  request.set_key(++last_key_);
  unanswered_[last_key_] = {request, std::chrono::system_clock::now()};
  if (is_welcome_) transmit(std::move(request));
  return last_key_;
}

void Client::transmit(v1::Request request) {
  v1::ClientMessage message;
  *message.mutable_request() = std::move(request);
  link_->send(message.SerializeAsString());
}

}  // namespace formicary
