// Crowds, floods and stalls, and what they may cost everyone else.
#include <sys/socket.h>
#include <unistd.h>

#include <deque>

#include "common/files.hpp"
#include "tests/support/networked.hpp"

namespace formicary::test {
namespace {

using testing::HasSubstr;

class ConnectionLimits : public Networked {};

bool have_joined(std::deque<Client>& clients) {
  return eventually(
      [&] {
        for (Client& client : clients) client.update();
        return std::ranges::all_of(clients, [](const Client& client) {
          return client.mirror() != nullptr && !client.failure();
        });
      },
      30);
}

TEST_F(ConnectionLimits, ThirtyPeopleBehindOneAddressJoinEvenAfterItHasFailedTooOften) {
  start();
  const Address link = invite("god", {"--uses", "30"});
  std::chrono::steady_clock::duration slowest{};
  for (int guess = 0; guess < 500 && slowest < limits::wait_after_failed_logins; guess++) {
    const auto asked = std::chrono::steady_clock::now();
    ASSERT_THAT(refusal_of(at(), "guess"), HasSubstr("does not know that token"));
    slowest = std::chrono::steady_clock::now() - asked;
  }
  EXPECT_GE(slowest, limits::wait_after_failed_logins);
  std::deque<Client> pupils;
  for (int pupil = 0; pupil < 30; pupil++)
    pupils.emplace_back(link, "pupil " + std::to_string(pupil));
  EXPECT_TRUE(have_joined(pupils));
}

TEST_F(ConnectionLimits, SpectatorsCannotTakeTheConnectionsThatAreReserved) {
  start({v1::STRANGERS_SPECTATOR, 16});
  std::deque<Client> crowd;
  for (int index = 0; index < 14; index++) crowd.emplace_back(at(), "");
  ASSERT_TRUE(have_joined(crowd));
  EXPECT_EQ(refusal_of(at()), "the server is full");
  const Address once = invite("spectator", {"--uses", "1"});
  EXPECT_EQ(refusal_of(once), "the server is full");
  const Address link = invite("player");
  const TestClient first(link, everything, "", "Ada");
  const TestClient second(link, everything, "", "Bo");
  EXPECT_EQ(refusal_of(at(), first.token()), "the server is full");
  EXPECT_THAT(admin({"list"}), HasSubstr("(stranger)"));
  crowd.clear();
  EXPECT_TRUE(eventually([&] { return refusal_of(once).empty(); }));
}

TEST_F(ConnectionLimits, SilentConnectionsMakeWayForNewOnes) {
  start();
  allow_many_open_files();
  std::vector<int> silent(limits::connections_before_hello + 1);
  for (int& handle : silent) handle = connect_and_send(at(), "G");
  char byte = 0;
  const auto is_open = [&](int handle) {
    return recv(handle, &byte, 1, MSG_DONTWAIT) < 0 && errno == EAGAIN;
  };
  EXPECT_TRUE(eventually([&] { return !is_open(silent.front()); }));
  EXPECT_TRUE(is_open(silent.back()));
  EXPECT_EQ(refusal_of(at()), "");
  for (const int handle : silent) close(handle);
}

TEST_F(ConnectionLimits, WhenBytesRunShortSpectatorsGiveWayFirst) {
  start({v1::STRANGERS_SPECTATOR}, {.bytes_per_second = 40'000});
  TestClient god(invite("god"), everything, "", "God");
  v1::View light = view_of({0, 0, 64, 64});
  light.clear_layers();
  god.look_at(light);
  god.catch_up();
  god.ask(spawn("ant", {64, 64}, 1000, 60));
  god.ask(pause(false));
  std::deque<Client> crowd;
  for (int index = 0; index < 8; index++)
    crowd.emplace_back(at(), "").look_at(view_of({0, 0, 128, 128}));
  ASSERT_TRUE(have_joined(crowd));
  const auto started = std::chrono::steady_clock::now();
  const std::uint64_t first = god.mirror()->snapshots();
  std::uint64_t bytes = -god.bytes_received();
  for (const Client& client : crowd) bytes -= client.bytes_received();
  god.await([&] {
    for (Client& client : crowd) client.update();
    return god.mirror()->snapshots() >= first + 30;
  });
  bytes += god.bytes_received();
  for (const Client& client : crowd) {
    EXPECT_LT(client.mirror()->snapshots(), 15U);
    bytes += client.bytes_received();
  }
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - started;
  EXPECT_LT(static_cast<double>(bytes), 40'000 * elapsed.count() + 60'000);
}

TEST_F(ConnectionLimits, AFloodUsesUpOnlyItsSendersAllowance) {
  start();
  const Address link = invite("player");
  TestClient flooder(link, everything, "", "Flooder");
  TestClient neighbour(link, everything, "", "Neighbour");
  v1::Command heavy = paint("food", std::vector<Spot>(64));
  heavy.mutable_paint()->set_erase(true);
  for (int point = 1; point < 64; point += 2)
    heavy.mutable_paint()->mutable_stroke()->mutable_points(point)->set_x(32);
  std::vector<std::uint64_t> keys(20);
  for (std::uint64_t& key : keys) key = flooder.send(heavy);
  EXPECT_EQ(flooder.outcome_of(keys.front()).reason(), "");
  EXPECT_EQ(flooder.outcome_of(keys.back()).reason(), "requests are coming too fast");
  for (std::uint64_t& key : keys) key = flooder.say("spam");
  EXPECT_EQ(flooder.outcome_of(keys.back()).reason(), "chat is coming too fast");
  EXPECT_EQ(neighbour.ask(set_rates(1, 0, 2)).reason(), "");
}

TEST_F(ConnectionLimits, AClientThatNeverReadsOrVanishesLeavesNothingBehind) {
  start();
  TestClient bystander(at(), everything, read_token(data.admin_token_path()));
  const auto viewers = [&] { return worlds.find("first")->status().viewers; };
  std::vector<int> stalled(20);
  for (int& handle : stalled) handle = stalled_websocket(at());
  ASSERT_TRUE(eventually([&] { return viewers() == 21; }));
  for (int round = 0; round < 5; round++) bystander.advance(10);
  const linger reset{1, 0};
  for (const int handle : stalled) {
    setsockopt(handle, SOL_SOCKET, SO_LINGER, &reset, sizeof reset);
    close(handle);
  }
  EXPECT_TRUE(eventually([&] { return viewers() == 1; }));
  EXPECT_THAT(admin({"list"}), testing::Not(HasSubstr("stranger")));
}

TEST(Streaming, NoSecondHoldsMoreThanAViewsBytesHoweverItJumps) {
  TestWorld world(nest(10, 10), {"world.width=1024", "world.height=256"});
  for (const float x : {200.0F, 700.0F}) world.must(spawn("ant", {x, 128}, 11000, 64));
  FrameMaker maker;
  SnapshotFlow flow(world.extent(), true);
  std::size_t bytes = 0;
  std::uint64_t sent = 0;
  const auto started = std::chrono::steady_clock::now();
  for (int jump = 0; jump < 10; jump++) {
    const auto frame =
        maker.make(world, {checked_view(view_of({jump % 2 * 512, 0, 400, 256}))}, {});
    flow.offer(frame, frame->parts.data());
    if (flow.can_encode()) flow.encode();
    const std::optional<std::string> message = flow.take();
    if (!message) continue;
    EXPECT_GT(message->size(), 30'000U);
    bytes += message->size();
    flow.acknowledge(++sent);
  }
  const auto seconds =
      std::chrono::ceil<std::chrono::seconds>(std::chrono::steady_clock::now() - started);
  EXPECT_LE(bytes, limits::view_bytes_per_second * seconds.count());
}

}  // namespace
}  // namespace formicary::test
