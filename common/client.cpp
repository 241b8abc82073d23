#include "common/client.hpp"

#include <stdexcept>

namespace formicary {

Client::Client(const Address& address, const std::string& name) : link_(address) {
  v1::ClientMessage message;
  message.mutable_hello()->set_protocol_version(protocol_version);
  message.mutable_hello()->set_name(name);
  link_.send(message.SerializeAsString());
}

Client::News Client::update() {
  News news;
  const Link::Received received = link_.receive();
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
  if (message.has_farewell()) throw std::runtime_error(message.farewell().reason());
  if (message.has_welcome() == mirror_.has_value())
    throw std::runtime_error("the server did not start with one welcome");
  if (!mirror_) {
    mirror_.emplace(message.welcome());
  } else if (message.has_snapshot()) {
    mirror_->apply(message.snapshot());
    mirror_->trim({view_.left(), view_.top(), static_cast<int>(view_.width()),
                   static_cast<int>(view_.height())});
    v1::ClientMessage acknowledgement;
    acknowledgement.set_acknowledge(message.snapshot().number());
    link_.send(acknowledgement.SerializeAsString());
  } else if (message.has_result()) {
    news.results.push_back(message.result());
  } else if (message.has_event()) {
    news.events.push_back(message.event());
  }
}

void Client::look_at(const v1::View& view) {
  if (view.SerializeAsString() == view_.SerializeAsString()) return;
  view_ = view;
  v1::ClientMessage message;
  *message.mutable_view() = view;
  link_.send(message.SerializeAsString());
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

std::uint64_t Client::send(v1::Request request) {
  request.set_key(++last_key_);
  v1::ClientMessage message;
  *message.mutable_request() = std::move(request);
  link_.send(message.SerializeAsString());
  return last_key_;
}

}  // namespace formicary
