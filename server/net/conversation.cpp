#include "net/conversation.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <utility>

#include "common/error.hpp"
#include "common/mirror.hpp"
#include "common/text.hpp"
#include "common/units.hpp"

namespace formicary {
namespace {

/// Adds the server's part to the world's.
v1::ServerMessage welcome_from(v1::ServerMessage message) {
  v1::Welcome& welcome = *message.mutable_welcome();
  welcome.set_protocol_version(protocol_version);
  welcome.set_server_version(product_version);
  v1::Limits& stated = *welcome.mutable_limits();
  stated.set_message_bytes(limits::message_bytes);
  stated.set_request_bytes(limits::request_bytes);
  stated.set_stroke_points(limits::stroke_points);
  stated.set_stroke_length(limits::stroke_length_cells);
  stated.set_stroke_width(limits::stroke_width_cells);
  stated.set_waiting_requests(limits::waiting_requests);
  stated.set_creatures_in_view(limits::creatures_in_view);
  return message;
}

}  // namespace

Conversation::Conversation(const Service& service, std::string path, std::string peer, Post post)
    : service_(service), path_(std::move(path)), peer_(std::move(peer)), post_(std::move(post)) {}

Conversation::~Conversation() {
  if (!world_) return;
  world_->leave(watcher_);
  spdlog::info("{} left world {}", peer_, world_->name());
}

void Conversation::receive(std::string_view bytes, bool is_binary) {
  if (is_over_) return;
  try {
    v1::ClientMessage message;
    if (!is_binary || !message.ParseFromArray(bytes.data(), static_cast<int>(bytes.size()))) {
      throw InputError("that is not a binary formicary.v1.ClientMessage");
    }
    if (message.has_hello() == has_said_hello())
      throw InputError("the first message, and no other, must be a hello");
    if (!has_said_hello_) {
      greet(message.hello());
    } else if (message.has_request() && (world_ || message.request().has_admin())) {
      submit(std::move(*message.mutable_request()));
    } else if (!encoder_) {
      throw InputError("only an admin's requests can be made at /admin");
    } else if (message.has_view()) {
      world_->look(watcher_, checked_view(message.view()));
    } else if (message.has_acknowledge()) {
      if (message.acknowledge() > encoder_->snapshots())
        throw InputError("that snapshot has not been sent");
      acknowledged_ = std::max(acknowledged_, message.acknowledge());
    } else {
      throw InputError("the message is empty, or of a kind that this server does not know");
    }
  } catch (const InputError& error) {
    say_farewell(v1::Farewell::CAUSE_BAD_MESSAGE, error.what());
  }
}

void Conversation::greet(const v1::Hello& hello) {
  if (hello.protocol_version() != protocol_version) {
    say_farewell(v1::Farewell::CAUSE_WRONG_VERSION,
                 fmt::format("this server speaks protocol version {}, not {}", protocol_version,
                             hello.protocol_version()));
    return;
  }
  if (const auto fault = fault_in_name(hello.name()); fault && !hello.name().empty())
    throw InputError(*fault);
  if (hello.client().size() > limits::client_id_bytes)
    throw InputError(fmt::format("a client's id has at most {} bytes", limits::client_id_bytes));
  has_said_hello_ = true;
  name_ = hello.name();
  client_ = hello.client();
  if (!name_.empty()) peer_ = fmt::format("{} at {}", in_quotes(name_), peer_);
  is_admin_ = service_.steward != nullptr && service_.steward->accounts().is_admin(hello.token());
  if (path_ != "/admin") {
    join_world();
  } else if (is_admin_) {
    queue(welcome_from({}));
  } else {
    say_farewell(v1::Farewell::CAUSE_NOT_ALLOWED, "that is not this server's admin token");
  }
}

void Conversation::join_world() {
  const bool is_starting = service_.worlds.is_starting();
  std::vector<std::string> paths;
  std::shared_ptr<HostedWorld> found;
  for (const auto& world : service_.worlds.all()) {
    paths.push_back("/worlds/" + world->name());
    if (!found && (path_ == "/" || path_ == paths.back() || path_ == paths.back() + "/"))
      found = world;
  }
  if (!found && is_starting) {
    queue(farewell(v1::Farewell::CAUSE_STARTING, "the server is starting"));
    return;
  }
  if (!found) {
    say_farewell(v1::Farewell::CAUSE_NO_SUCH_WORLD,
                 "there is no world at " + in_quotes(path_) +
                     (paths.empty() ? "" : suggestion(path_, paths)));
    return;
  }
  const v1::ServerMessage greeting = found->greeting();
  queue(greeting.has_welcome() ? welcome_from(greeting) : greeting);
  if (is_over_) return;
  world_ = found;
  spdlog::info("{} joined world {}", peer_, world_->name());
  encoder_.emplace(extent_of(greeting.welcome().world()));
  const auto on_frame = [post = post_](std::shared_ptr<const Frame> frame, View view) {
    post([frame = std::move(frame), view = std::move(view)](Conversation& self) {
      self.frame_ = frame;
      self.frame_view_ = view;
    });
  };
  const auto on_message = [post = post_](v1::ServerMessage message) {
    post([message = std::move(message)](Conversation& self) { self.queue(message); });
  };
  watcher_ = world_->join({on_frame, on_message});
}

void Conversation::submit(v1::Request request) {
  const auto reply = [post = post_](v1::Result result) {
    v1::ServerMessage message;
    *message.mutable_result() = std::move(result);
    post([message = std::move(message)](Conversation& self) {
      self.waiting_requests_--;
      self.queue(message);
    });
  };
  Errand errand{std::move(request), client_, name_, reply};
  if (waiting_requests_++ >= limits::waiting_requests) {
    errand.turn_away(v1::Outcome::STATUS_BUSY, "too many requests are waiting");
  } else if (!errand.request.has_admin()) {
    world_->submit(std::move(errand));
  } else if (is_admin_) {
    service_.steward->submit(std::move(errand));
  } else {
    errand.turn_away(v1::Outcome::STATUS_REFUSED, "only an admin may do that");
  }
}

void Conversation::queue(const v1::ServerMessage& message) {
  if (is_over_) return;
  unsent_.push_back(message.SerializeAsString());
  is_over_ = message.has_farewell();
}

void Conversation::say_farewell(v1::Farewell::Cause cause, const std::string& reason) {
  spdlog::warn("closing the connection of {}: {}", peer_, reason);
  queue(farewell(cause, reason));
}

bool Conversation::is_overflowing() const { return unsent_.size() > limits::unsent_messages; }

std::optional<std::string> Conversation::next_message() {
  if (!unsent_.empty()) {
    std::string message = std::move(unsent_.front());
    unsent_.pop_front();
    return message;
  }
  if (is_over_ || !frame_ || !encoder_ ||
      encoder_->snapshots() - acknowledged_ >= limits::snapshots_in_flight)
    return std::nullopt;
  v1::ServerMessage message;
  *message.mutable_snapshot() = encoder_->encode(*std::exchange(frame_, nullptr), frame_view_);
  return message.SerializeAsString();
}

}  // namespace formicary
