#include "viewer/admin_link.hpp"

#include <utility>

#include "common/units.hpp"

namespace formicary::viewer {

AdminLink::AdminLink(const Address& server, const std::string& token) : link_(server.at("/admin")) {
  v1::ClientMessage message;
  message.mutable_hello()->set_protocol_version(protocol_version);
  message.mutable_hello()->set_token(token);
  link_.send(message.SerializeAsString());
}

void AdminLink::update() {
  const Link::Received received = link_.receive();
  for (const std::string& bytes : received.messages) {
    v1::ServerMessage message;
    if (!message.ParseFromString(bytes)) {
      trouble_ = "the server sent a damaged message";
    } else if (message.has_farewell()) {
      trouble_ = message.farewell().reason();
    } else if (message.has_welcome()) {
      is_welcome_ = true;
    } else if (const auto asked = asked_.extract(message.result().key())) {
      asked.mapped()(message.result());
    }
  }
  if (trouble_.empty()) trouble_ = received.failure.value_or("");
}

void AdminLink::ask(v1::Request request, Session::Answer answer) {
  request.set_key(++last_key_);
  asked_[last_key_] = std::move(answer);
  v1::ClientMessage message;
  *message.mutable_request() = std::move(request);
  link_.send(message.SerializeAsString());
}

}  // namespace formicary::viewer
