#include "net/conversation.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <utility>

#include "common/error.hpp"
#include "common/text.hpp"
#include "common/units.hpp"

namespace formicary {
namespace {

v1::ServerMessage welcome_to(const HostedWorld& world) {
  v1::ServerMessage message;
  v1::Welcome& welcome = *message.mutable_welcome();
  welcome.set_protocol_version(protocol_version);
  welcome.set_server_version(product_version);
  *welcome.mutable_world() = world.description();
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

Conversation::Conversation(const Worlds& worlds, std::string path, std::string peer, Post post)
    : worlds_(worlds), path_(std::move(path)), peer_(std::move(peer)), post_(std::move(post)) {}

Conversation::~Conversation() {
  if (!watcher_) return;
  world_->leave(*watcher_);
  spdlog::info("{} left world {}", peer_, world_->description().name());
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
    if (!watcher_ || !encoder_) {
      greet(message.hello());
    } else if (message.has_view()) {
      world_->look(*watcher_, checked_view(message.view()));
    } else if (message.has_request()) {
      submit(*watcher_, std::move(*message.mutable_request()));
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
  std::vector<std::string> paths;
  for (const auto& world : worlds_) {
    paths.push_back("/worlds/" + world->description().name());
    if (world_ == nullptr && (path_ == "/" || path_ == paths.back() || path_ == paths.back() + "/"))
      world_ = world.get();
  }
  if (world_ == nullptr) {
    say_farewell(v1::Farewell::CAUSE_NO_SUCH_WORLD,
                 "there is no world at " + in_quotes(path_) + suggestion(path_, paths));
    return;
  }
  if (!hello.name().empty()) peer_ = fmt::format("{} at {}", in_quotes(hello.name()), peer_);
  spdlog::info("{} joined world {}", peer_, world_->description().name());
  queue(welcome_to(*world_));
  encoder_.emplace(world_->extent());
  const auto on_frame = [post = post_](std::shared_ptr<const Frame> frame, View view) {
    post([frame = std::move(frame), view = std::move(view)](Conversation& self) {
      self.frame_ = frame;
      self.frame_view_ = view;
    });
  };
  const auto on_message = [post = post_](v1::ServerMessage message) {
    post([message = std::move(message)](Conversation& self) {
      if (message.has_result()) self.waiting_requests_--;
      self.queue(message);
    });
  };
  watcher_ = world_->join({on_frame, on_message});
}

void Conversation::submit(HostedWorld::WatcherId watcher, v1::Request request) {
  v1::ServerMessage message;
  message.mutable_result()->set_key(request.key());
  if (waiting_requests_ < limits::waiting_requests && world_->submit(watcher, std::move(request))) {
    waiting_requests_++;
    return;
  }
  v1::Outcome& outcome = *message.mutable_result()->mutable_outcome();
  outcome.set_status(v1::Outcome::STATUS_BUSY);
  outcome.set_reason("too many requests are waiting");
  queue(message);
}

void Conversation::queue(const v1::ServerMessage& message) {
  if (is_over_) return;
  unsent_.push_back(message.SerializeAsString());
  is_over_ = message.has_farewell();
}

void Conversation::say_farewell(v1::Farewell::Cause cause, const std::string& reason) {
  spdlog::warn("closing the connection of {}: {}", peer_, reason);
  v1::ServerMessage message;
  message.mutable_farewell()->set_cause(cause);
  message.mutable_farewell()->set_reason(reason);
  queue(message);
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
