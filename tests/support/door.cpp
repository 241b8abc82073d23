#include "tests/support/door.hpp"

#include <thread>

#include "tests/support/process.hpp"
#include "tests/support/world.hpp"

namespace formicary::test {
namespace {

Address door_of(const Address& server) {
  Address door = server.at(door_path);
  door.invitation = server.invitation;
  return door;
}

void must_hold(const std::function<bool()>& condition) {
  if (!eventually(condition)) throw std::runtime_error("the door has not answered as it should");
}

}  // namespace

v1::DoorRequest looking(const std::string& world) {
  v1::DoorRequest request;
  request.set_look(world);
  return request;
}

v1::DoorRequest new_match(const std::string& computer) {
  v1::DoorRequest request;
  v1::NewGame& order = *request.mutable_start();
  order.set_map("duel");
  order.set_length_seconds(60);
  order.set_computer(computer);
  order.set_is_listed(true);
  return request;
}

v1::DoorRequest new_sandbox() {
  v1::DoorRequest request;
  request.mutable_start()->set_is_sandbox(true);
  return request;
}

v1::DoorRequest closing(const std::string& world) {
  v1::DoorRequest request;
  request.set_close(world);
  return request;
}

v1::DoorRequest live_view(const std::string& world, bool is_allowed) {
  v1::DoorRequest request;
  request.mutable_live_view()->set_world(world);
  request.mutable_live_view()->set_is_allowed(is_allowed);
  return request;
}

Visitor::Visitor(const Address& server, const std::string& name, const std::string& token)
    : Client(door_of(server), name, token), server_(server) {
  must_hold([&] {
    update();
    if (const std::optional<std::string>& cause = failure()) throw std::runtime_error(*cause);
    return is_welcome();
  });
}

v1::Result Visitor::ask(const v1::DoorRequest& request) {
  v1::Request whole;
  *whole.mutable_door() = request;
  std::uint64_t key = send(whole);
  v1::Result answer;
  must_hold([&] {
    for (const v1::Result& result : update().results) {
      if (result.key() == key) answer = result;
    }
    if (const std::optional<std::string>& cause = failure()) throw std::runtime_error(*cause);
    if (answer.outcome().status() == v1::Outcome::STATUS_BUSY) {
      std::this_thread::sleep_for(std::chrono::milliseconds(100));
      key = send(whole);
    }
    return answer.key() == key;
  });
  return answer;
}

std::vector<std::string> Visitor::worlds() {
  std::vector<std::string> names;
  const v1::Door seen = door();
  for (const v1::WorldCard& card : seen.worlds()) names.push_back(card.name());
  return names;
}

v1::WorldCard Visitor::card(const std::string& world) {
  const v1::Door seen = ask(looking(world)).door().door();
  return seen.worlds().empty() ? v1::WorldCard() : seen.worlds(0);
}

v1::Thumbnail Visitor::picture(const std::string& world) {
  v1::DoorRequest request;
  request.set_picture(world);
  v1::DoorAnswer answer;
  must_hold([&] { return (answer = ask(request).door()).has_picture(); });
  return answer.picture();
}

v1::Ladder Visitor::ladder() {
  v1::DoorRequest request;
  request.set_ladder(true);
  return ask(request).door().ladder();
}

v1::Profile Visitor::profile(const std::string& person) {
  v1::DoorRequest request;
  request.mutable_profile()->set_name(person);
  request.mutable_profile()->set_is_person(true);
  return ask(request).door().profile();
}

std::string Visitor::start(const v1::DoorRequest& request) {
  const v1::Result result = ask(request);
  if (!result.door().has_started()) throw std::runtime_error(result.outcome().reason());
  return result.door().started();
}

TestClient Visitor::visit(const std::string& path) const {
  return {server_.at(path), {0, 0, 256, 256}, token()};
}

TestClient Visitor::play(const std::string& world) const {
  TestClient player = visit("/worlds/" + world);
  if (const v1::Outcome outcome = player.ask(join("")); !outcome.reason().empty())
    throw std::runtime_error(outcome.reason());
  return player;
}

}  // namespace formicary::test
