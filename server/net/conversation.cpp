#include "net/conversation.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <utility>

#include "admin/member_services.hpp"
#include "common/error.hpp"
#include "common/text.hpp"
#include "common/times.hpp"
#include "common/units.hpp"
#include "game/commands.hpp"
#include "game/wording.hpp"
#include "net/destination.hpp"
#include "store/secrets.hpp"

namespace formicary {
namespace {

constexpr std::size_t most_early_messages = 256;

/// Adds the server's part to the world's.
void complete(v1::Welcome& welcome, const Admission& admission) {
  const Admitted& admitted = admission.admitted;
  welcome.mutable_recent_chat()->Add(admission.recent_chat.begin(), admission.recent_chat.end());
  welcome.set_message(admission.message);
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
  stated.set_requests_per_second(static_cast<std::uint32_t>(limits::requests.per_second));
  stated.set_chat_bytes(limits::chat_bytes);
  stated.set_routes(limits::routes);
  stated.set_route_points(limits::route_points);
  v1::Identity& you = *welcome.mutable_you();
  you.set_name(admitted.identity.name);
  you.set_role(admitted.identity.seat.role);
  if (welcome.world().computers().empty()) you.set_colony(admitted.identity.seat.colony);
  you.set_token(admitted.token);
}

}  // namespace

Conversation::Conversation(const Service& service, Traffic& traffic, std::string path, Address peer,
                           Post post)
    : service_(service),
      traffic_(traffic),
      path_(std::move(path)),
      peer_(std::move(peer)),
      post_(std::move(post)) {}

Conversation::~Conversation() {
  if (session_ != 0) service_.sessions.leave(session_);
  if (watcher_ == 0) return;
  world_->leave(watcher_);
  spdlog::info("{} left world {}", caller(), world_->name());
}

std::string Conversation::caller() const {
  return identity_.name.empty() ? peer_.authority()
                                : in_quotes(identity_.name) + " at " + peer_.authority();
}

void Conversation::receive(std::string_view bytes, bool is_binary) {
  traffic_.counts().bytes_received += bytes.size();
  if (v1::ClientMessage message;
      is_binary && message.ParseFromArray(bytes.data(), static_cast<int>(bytes.size()))) {
    handle(std::move(message));
  } else {
    say_farewell(v1::Farewell::CAUSE_BAD_MESSAGE,
                 "that is not a binary formicary.v1.ClientMessage whose text is UTF-8");
  }
}

void Conversation::handle(v1::ClientMessage message) {
  if (is_over_) return;
  try {
    if (message.has_hello() != (handshake_ == Handshake::before_hello))
      throw InputError("the first message, and no other, must be a hello");
    if (handshake_ == Handshake::before_hello) {
      greet(message.hello());
    } else if (handshake_ == Handshake::awaiting_admission) {
      if (early_.size() == most_early_messages)
        throw InputError("too much was sent before the welcome");
      early_.push_back(std::move(message));
    } else if (message.has_request() &&
               (world_ || message.request().has_admin() || message.request().has_door())) {
      submit(std::move(*message.mutable_request()));
    } else if (!flow_) {
      throw InputError(
          "there is no world here, so only an admin's requests and those at the door can be made");
    } else if (message.has_view()) {
      look(message.view());
    } else if (message.has_acknowledge()) {
      flow_->acknowledge(message.acknowledge());
      note_flow();
    } else if (message.has_end_turn()) {
      world_->end_turn(watcher_, message.end_turn());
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
  handshake_ = Handshake::awaiting_admission;
  client_ = hello.client();
  const bool has_a_secret = !hello.token().empty() || !hello.invitation().empty();
  // Slowed and never refused, as honest people may share the address.
  if (has_a_secret && traffic_.has_failed_too_often(peer_.host)) {
    post_([hello](Conversation& self) { self.ask_for_admission(hello); },
          limits::wait_after_failed_logins);
  } else {
    ask_for_admission(hello);
  }
}

// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): it loses track of a std::function.
void Conversation::ask_for_admission(const v1::Hello& hello) {
  const Destination destination = destination_of(path_, service_.worlds);
  if (const std::optional<v1::ServerMessage>& farewell = destination.farewell) {
    if (farewell->farewell().cause() == v1::Farewell::CAUSE_NO_SUCH_WORLD)
      say_farewell(farewell->farewell().cause(), farewell->farewell().reason());
    queue(*farewell);
    return;
  }
  world_ = destination.world;
  showing_ = destination.showing;
  const auto answer = [post = post_](Admission admission) {
    post([admission = std::move(admission)](Conversation& self) { self.take(admission); }, {});
  };
  session_ = service_.sessions.arrive(
      {.world = destination.place, .peer = peer_.authority(), .tell = messenger()}, hello, answer);
}

void Conversation::take(const Admission& admission) {
  MemberServices* services = service_.sessions.services();
  if (admission.is_failed_login) traffic_.count_failed_login(peer_.host);
  if (admission.farewell) {
    say_farewell(admission.farewell->farewell().cause(), admission.farewell->farewell().reason());
  } else if (!showing_) {
    enter(admission);
  } else if (services == nullptr) {
    say_farewell(v1::Farewell::CAUSE_NO_SUCH_WORLD, "this server shows one world, and no other");
  } else {
    const auto answer = [post = post_, admission](const std::shared_ptr<HostedWorld>& world,
                                                  const v1::ServerMessage& refusal) {
      post(
          [=](Conversation& self) {
            self.world_ = world;
            world ? self.enter(admission) : self.queue(refusal);
          },
          {});
    };
    services->showings.open(*showing_, admission.admitted.identity.account, answer);
  }
}

std::function<void(v1::ServerMessage)> Conversation::messenger() const {
  return [post = post_](v1::ServerMessage message) {
    post([message = std::move(message)](Conversation& self) { self.queue(message); }, {});
  };
}

void Conversation::enter(const Admission& admission) {
  v1::ServerMessage greeting = world_ ? world_->greeting() : v1::ServerMessage();
  if (!greeting.has_farewell()) {
    complete(*greeting.mutable_welcome(), admission);
    greeting.mutable_welcome()->set_is_refereed(service_.sessions.is_refereed());
  }
  queue(greeting);
  if (is_over_) return;
  handshake_ = Handshake::admitted;
  identity_ = admission.admitted.identity;
  if (!greeting.welcome().world().computers().empty())
    usual_seat_ = std::exchange(identity_.seat.colony, 0);
  is_in_lockstep_ = greeting.welcome().world().lockstep() &&
                    identity_.seat.role == v1::ROLE_PLAYER && admission.is_favoured;
  // It goes into the journal, and as it came it could fetch a token.
  if (!client_.empty())
    client_ = hash_of_secret(fmt::format("retry {} {}", identity_.account, client_));
  view_.is_favoured = admission.is_favoured;
  if (identity_.seat.role == v1::ROLE_PLAYER) view_.player_colony_id = identity_.seat.colony_id;
  if (world_) {
    spdlog::info("{} joined world {} as {}", caller(), world_->name(),
                 name_of(identity_.seat.role));
    const v1::WorldDescription& described = greeting.welcome().world();
    flow_.emplace(Extent{static_cast<int>(described.width()), static_cast<int>(described.height()),
                         described.wraps()},
                  !is_in_lockstep_);
    const auto on_frame = [post = post_](std::shared_ptr<const Frame> frame,
                                         const FramePart* part) {
      post(
          [frame = std::move(frame), part](Conversation& self) {
            if (self.flow_) self.flow_->offer(frame, part);
            self.note_flow();
          },
          {});
    };
    watcher_ = world_->join({on_frame, messenger(), view_});
  }
  for (v1::ClientMessage& message : std::exchange(early_, {})) handle(std::move(message));
}
// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)

void Conversation::look(const v1::View& view) {
  View asked = checked_view(view);
  asked.player_colony_id = view_.player_colony_id;
  if (flow_ && asked.inspected != 0)
    asked.inspected_id = flow_->encoder().creature_with(asked.inspected);
  asked.is_favoured = view_.is_favoured;
  world_->look(watcher_, std::move(asked));
}

void Conversation::note_flow() {
  const bool is_behind = flow_ && flow_->is_behind();
  if (std::exchange(is_behind_, is_behind) != is_behind) world_->set_behind(watcher_, is_behind);
}

void Conversation::submit(v1::Request request) {
  const auto reply = [post = post_](v1::Result result) {
    v1::ServerMessage message;
    *message.mutable_result() = std::move(result);
    post(
        [message = std::move(message)](Conversation& self) {
          self.waiting_requests_--;
          self.queue(message);
        },
        {});
  };
  waiting_requests_++;
  PendingRequest pending{std::move(request), client_, identity_.name, reply,
                         view_.player_colony_id};
  if (pending.request.kind_case() == v1::Request::KIND_NOT_SET ||
      (pending.request.has_control() &&
       pending.request.control().kind_case() == v1::Control::KIND_NOT_SET)) {
    pending.reject(v1::Outcome::STATUS_INVALID,
                   "the request is empty, or of a kind that this server does not know");
  } else if (const auto forbidden = fault_in_rights(
                 identity_.seat, pending.request,
                 service_.world_admin == nullptr || (showing_ && showing_->replay != 0))) {
    pending.reject(v1::Outcome::STATUS_FORBIDDEN, *forbidden);
  } else if (service_.sessions.is_refereed() && (pending.request.command().has_set_computer() ||
                                                 pending.request.command().has_rematch())) {
    pending.reject(v1::Outcome::STATUS_FORBIDDEN, "the referee settles who plays here, and when");
  } else if (pending.request.command().ByteSizeLong() > limits::command_bytes) {
    pending.reject(v1::Outcome::STATUS_INVALID,
                   fmt::format("a command can be at most {} bytes long", limits::command_bytes));
  } else if (const auto greedy = fault_in_speed(pending.request.control())) {
    pending.reject(v1::Outcome::STATUS_REFUSED, *greedy);
  } else if (const auto hasty = fault_in_pace(pending.request)) {
    pending.reject(v1::Outcome::STATUS_BUSY, *hasty);
  } else {
    pass_on(std::move(pending));
  }
}

/// What a member has to themselves must leave the processor to others.
std::optional<std::string> Conversation::fault_in_speed(const v1::Control& control) const {
  if (is_in_a_members_game() && control.speed() > limits::fastest_members_speed)
    return fmt::format("a member's game runs at most {} times as fast as real time",
                       limits::fastest_members_speed);
  if ((is_in_a_members_game() || showing_) && control.step() > 1)
    return "this takes one step at a time";
  return std::nullopt;
}

std::optional<std::string> Conversation::fault_in_pace(const v1::Request& request) {
  if (waiting_requests_ > limits::waiting_requests) return "too many requests are waiting";
  Allowances& allowances =
      identity_.account == 0 ? strangers_allowances_ : traffic_.of_account(identity_.account);
  if (request.has_chat() && !allowances.chat_lines.take(1)) return "chat is coming too fast";
  // The clock means nothing to a turn of lockstep, so each has an allowance of its own.
  if (is_in_lockstep_ && request.has_command() && game::row_of(request.command()).needs_play) {
    if (const std::uint64_t tick = world_->status().tick; std::exchange(turn_, tick) != tick)
      orders_in_turn_ = 0;
    if (++orders_in_turn_ <= limits::orders_in_a_turn) return std::nullopt;
  }
  if (identity_.seat.role != v1::ROLE_ADMIN && !allowances.requests.take(weight_of(request)))
    return "requests are coming too fast";
  if (is_enquiry(request) && !view_.is_favoured && !traffic_.take_spectators_enquiry())
    return "too many spectators are asking for charts";
  if (request.has_door() && identity_.account == 0 && !traffic_.take_strangers_visit())
    return "too many strangers are at the door";
  return std::nullopt;
}

void Conversation::sign(v1::Command& command) const {
  command.set_player_colony_id(identity_.seat.colony_id);
  if (!command.has_join()) return;
  v1::Join& join = *command.mutable_join();
  if (!identity_.may_choose_a_name || join.name().empty()) join.set_name(identity_.name);
  const WorldStatus world = world_->status();
  if (service_.sessions.is_refereed() ||
      (join.colony() == 0 && world.game == v1::PHASE_LOBBY &&
       world.colony_with(identity_.seat.colony_id) == 0 && !world.people[usual_seat_]))
    join.set_colony(usual_seat_);
}

void Conversation::pass_on(PendingRequest pending) {
  v1::Request& request = pending.request;
  if (Sessions::handles(request)) {
    service_.sessions.submit(session_, std::move(pending));
    return;
  }
  if (request.has_command()) {
    sign(*request.mutable_command());
  } else if (!is_enquiry(request) && !showing_ && !is_in_a_members_game() &&
             !request.admin().has_set()) {
    const bool is_control = !request.has_admin() || request.admin().has_control();
    const LoggedAction action{
        0, identity_.name, request.has_admin() ? request.admin().world() : world_->name(),
        is_control ? words_for(request.has_admin() ? request.admin().control() : request.control())
                   : ""};
    pending.reply = [&sessions = service_.sessions, action,
                     reply = pending.reply](v1::Result result) {
      if (result.outcome().status() == v1::Outcome::STATUS_APPLIED)
        sessions.log({now_ms(), action.who, action.world, action.what + result.report()});
      reply(std::move(result));
    };
  }
  const std::shared_ptr<HostedWorld> deleted =
      request.admin().remove() ? service_.worlds.find(request.admin().world()) : nullptr;
  if (!request.has_admin()) {
    world_->submit(std::move(pending));
  } else if (deleted && deleted->owner()) {
    service_.sessions.services()->games.close(deleted->name(), std::nullopt, std::move(pending));
  } else if (service_.world_admin != nullptr) {
    service_.world_admin->submit(std::move(pending));
  } else {
    pending.reject(v1::Outcome::STATUS_REFUSED, "this is a replay, which has no worlds to manage");
  }
}

void Conversation::queue(const v1::ServerMessage& message) {
  if (is_over_) return;
  if (message.has_result()) traffic_.counts().results.at(message.result().outcome().status())++;
  if (message.has_farewell()) traffic_.counts().farewells.at(message.farewell().cause())++;
  unsent_.push_back(message.SerializeAsString());
  is_over_ = message.has_farewell();
}

void Conversation::say_farewell(v1::Farewell::Cause cause, const std::string& reason) {
  if (is_over_) return;
  if (!traffic_.has_failed_too_often(peer_.host))
    spdlog::warn("closing the connection of {}: {}", caller(), reason);
  queue(farewell(cause, reason));
}

bool Conversation::is_overflowing() const { return unsent_.size() > limits::unsent_messages; }

std::optional<std::string> Conversation::next_message() {
  if (unsent_.empty()) return is_over_ || !flow_ ? std::nullopt : flow_->take();
  std::string message = std::move(unsent_.front());
  unsent_.pop_front();
  return message;
}

}  // namespace formicary
