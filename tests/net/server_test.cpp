#include "net/server.hpp"

#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

#include "tests/support/client.hpp"
#include "tests/support/process.hpp"
#include "tests/support/world.hpp"

namespace formicary::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

constexpr Area everything{0, 0, 128, 128};

std::string hello(std::uint32_t version = protocol_version, const std::string& name = "") {
  v1::ClientMessage message;
  message.mutable_hello()->set_protocol_version(version);
  message.mutable_hello()->set_name(name);
  return message.SerializeAsString();
}

std::string look(const v1::View& view) {
  v1::ClientMessage message;
  *message.mutable_view() = view;
  return message.SerializeAsString();
}

std::string acknowledge(std::uint64_t number) {
  v1::ClientMessage message;
  message.set_acknowledge(number);
  return message.SerializeAsString();
}

/// Two paused worlds behind a real socket.
class NetServer : public testing::Test {
 protected:
  NetServer() {
    for (const char* name : {"first", "second"}) {
      const Scenario scenario =
          parse_scenario("[world]\nwidth = 128\nheight = 128\n" + nest(30, 30, "ants = 50"), name);
      worlds.push_back(std::make_unique<HostedWorld>(
          name, std::make_unique<Simulation>(program(), scenario), true));
    }
    server.serve(worlds);
  }

  Address at(const std::string& path = "/") const {
    return {"127.0.0.1", server.address().port, path};
  }

  /// The start of the answer to raw bytes.
  std::string answer_to(const std::string& request) const {
    const int handle = socket(AF_INET, SOCK_STREAM, 0);
    const sockaddr_in address{AF_INET, htons(at().port), {htonl(INADDR_LOOPBACK)}};
    std::string answer(4096, '\0');
    const bool is_sent =
        connect(handle, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0 &&
        ::send(handle, request.data(), request.size(), MSG_NOSIGNAL) == std::ssize(request);
    answer.resize(is_sent ? std::max<ssize_t>(0, recv(handle, answer.data(), answer.size(), 0))
                          : 0);
    close(handle);
    return answer;
  }

  std::string get(const std::string& path) const {
    return answer_to("GET " + path + " HTTP/1.1\r\nHost: localhost\r\n\r\n");
  }

  /// Sends the messages; returns the server's last words, or else why the link ended.
  std::string ending_of(const std::vector<std::string>& messages,
                        const std::string& path = "/") const {
    Link link(at(path));
    for (const std::string& message : messages) link.send(message);
    std::string ending;
    EXPECT_TRUE(eventually([&] {
      const Link::Received received = link.receive();
      for (const std::string& bytes : received.messages) {
        if (v1::ServerMessage message; message.ParseFromString(bytes))
          ending += message.farewell().reason();
      }
      if (ending.empty()) ending = received.failure.value_or("");
      return received.failure.has_value();
    }));
    return ending;
  }

  Worlds worlds;
  Server server{{"127.0.0.1", 0}};
};

TEST_F(NetServer, AnswersItsRoutes) {
  TestClient viewer(at("/worlds/second"), everything);
  viewer.advance(7);
  EXPECT_THAT(get("/healthz"), StartsWith("HTTP/1.1 200"));
  EXPECT_THAT(get("/livez?probe"), StartsWith("HTTP/1.1 200"));
  EXPECT_THAT(
      get("/api/worlds"),
      testing::ContainsRegex(
          R"(\[\{"name":"first","tick":0,"ticks_per_second":0,"viewers":0,"colonies":1\},\{"name":"second","tick":7,"ticks_per_second":[0-9.]+,"viewers":1,)"));
  EXPECT_THAT(get("/nothing"), StartsWith("HTTP/1.1 404"));
  EXPECT_THAT(answer_to("DELETE /api/worlds HTTP/1.1\r\n\r\n"), StartsWith("HTTP/1.1 405"));
  EXPECT_THAT(answer_to("\x16\x03 nonsense\r\n\r\n"), StartsWith("HTTP/1.1 400"));
  worlds[0]->stop();
  EXPECT_THAT(get("/healthz"), testing::AllOf(StartsWith("HTTP/1.1 503"),
                                              HasSubstr("first: the server is shutting down")));
}

TEST_F(NetServer, APageFromAnotherOriginCannotConnect) {
  const auto upgrade_from = [&](const std::string& origin) {
    return answer_to(
        "GET / HTTP/1.1\r\nHost: localhost:1\r\nConnection: Upgrade\r\nUpgrade: "
        "websocket\r\nSec-WebSocket-Version: 13\r\n"
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nOrigin: " +
        origin + "\r\n\r\n");
  };
  EXPECT_THAT(upgrade_from("https://example.org"), StartsWith("HTTP/1.1 403"));
  EXPECT_THAT(upgrade_from("null"), StartsWith("HTTP/1.1 403"));
  EXPECT_THAT(upgrade_from("http://localhost:1"), StartsWith("HTTP/1.1 101"));
}

TEST_F(NetServer, EachViewerGetsItsOwnViewAndAllSeeACommand) {
  TestClient near(at(), {10, 10, 40, 40});
  TestClient far(at(), {80, 80, 40, 40});
  EXPECT_EQ(near.mirror()->creatures().size(), 50U);
  EXPECT_EQ(far.mirror()->creatures().size(), 0U);
  EXPECT_EQ(near.ask(paint("food", {{20, 20}, {100, 100}})).status(), v1::Outcome::STATUS_APPLIED);
  near.await([&] { return near.sample("food", 0, 25, 25) > 0; });
  far.await([&] { return far.sample("food", 0, 90, 90) > 0; });
  EXPECT_EQ(far.sample("food", 1, 90, 90), 2) << "south-east, in sixteenths of a turn";
  EXPECT_EQ(near.ask(found_colony({100, 90}, "Newcomer")).colony(), 2U);
  far.await([&] { return !far.events().empty() && far.mirror()->colony(2) != nullptr; });
  EXPECT_EQ(far.events()[0].text(), "Newcomer was founded");
  EXPECT_EQ(near.ask(paint("food", {})).status(), v1::Outcome::STATUS_INVALID);
}

TEST_F(NetServer, PausesStepsAndChangesSpeed) {
  TestClient viewer(at(), everything);
  viewer.advance(5);
  viewer.catch_up();
  EXPECT_EQ(viewer.mirror()->tick(), 5U);
  v1::Control speed;
  for (const float wrong : {0.0F, 17.0F, std::numeric_limits<float>::quiet_NaN()}) {
    speed.set_speed(wrong);
    EXPECT_THAT(viewer.ask(speed).reason(), HasSubstr("speed must be from 0.1 to 16"));
  }
  for (const int wrong : {0, 3001, -1})
    EXPECT_EQ(viewer.ask(step(wrong)).status(), v1::Outcome::STATUS_INVALID);
  speed.set_speed(16);
  viewer.ask(speed);
  viewer.ask(pause(false));
  viewer.await([&] { return viewer.mirror()->tick() > 100; });
  EXPECT_EQ(viewer.mirror()->pace().speed(), 16);
  const std::uint64_t stopped = viewer.ask(pause(true)).tick();
  viewer.catch_up();
  EXPECT_EQ(viewer.mirror()->tick(), stopped);
}

TEST_F(NetServer, ASlowClientGetsFewerAndNewerSnapshots) {
  Link slow(at());
  slow.send(hello());
  slow.send(look(view_of(everything)));
  std::vector<v1::Snapshot> snapshots;
  const auto has_received = [&](std::size_t count) {
    for (const std::string& bytes : slow.receive().messages) {
      if (v1::ServerMessage message; message.ParseFromString(bytes) && message.has_snapshot())
        snapshots.push_back(message.snapshot());
    }
    return snapshots.size() >= count;
  };
  ASSERT_TRUE(eventually([&] { return has_received(limits::snapshots_in_flight); }));
  TestClient quick(at(), everything);
  for (int round = 0; round < 5; round++) quick.advance(10);
  quick.catch_up();
  EXPECT_FALSE(has_received(limits::snapshots_in_flight + 1));
  slow.send(acknowledge(1));
  ASSERT_TRUE(eventually([&] { return has_received(limits::snapshots_in_flight + 1); }));
  EXPECT_EQ(snapshots.back().number(), 4U);
  EXPECT_EQ(snapshots.back().tick(), 50U);
}

TEST_F(NetServer, EveryRequestOfAFloodGetsAResult) {
  TestClient viewer(at(), everything);
  std::uint64_t last = 0;
  for (int request = 0; request < 400; request++)
    last = viewer.send(draw_ground(v1::GROUND_REEF, {{60, 60}, {120, 120}}, 30));
  std::map<int, int> statuses;
  for (std::uint64_t key = last - 399; key <= last; key++)
    statuses[viewer.outcome_of(key).status()]++;
  EXPECT_GE(statuses[v1::Outcome::STATUS_APPLIED], limits::waiting_requests);
  EXPECT_EQ(statuses[v1::Outcome::STATUS_APPLIED] + statuses[v1::Outcome::STATUS_BUSY], 400);
}

TEST_F(NetServer, ABadMessageEndsItsOwnConnectionAndChangesNothing) {
  TestClient bystander(at(), everything);
  v1::View wrong_layer = view_of(everything);
  wrong_layer.add_layers(99);
  EXPECT_THAT(ending_of({"\xff\xff\xff"}), HasSubstr("not a binary formicary.v1.ClientMessage"));
  EXPECT_THAT(ending_of({""}), HasSubstr("must be a hello"));
  EXPECT_THAT(ending_of({hello(), hello()}), HasSubstr("must be a hello"));
  EXPECT_THAT(ending_of({hello(), ""}), HasSubstr("empty"));
  EXPECT_THAT(ending_of({hello(2)}), HasSubstr("speaks protocol version 1, not 2"));
  EXPECT_THAT(ending_of({hello(1, "a\nb")}), HasSubstr("control characters"));
  EXPECT_THAT(ending_of({hello()}, "/worlds/frist"), HasSubstr("did you mean \"/worlds/first\"?"));
  EXPECT_THAT(ending_of({hello(), look(wrong_layer)}), HasSubstr("no layer 99"));
  EXPECT_THAT(ending_of({hello(), look(view_of({0, 0, -1, 5}))}), HasSubstr("within 65536 cells"));
  EXPECT_THAT(ending_of({hello(), acknowledge(1000)}), HasSubstr("has not been sent"));
  EXPECT_THAT(ending_of({hello(), std::string(2 << 20, 'x')}), HasSubstr("lost the link"));
  bystander.catch_up();
  EXPECT_EQ(worlds[0]->stop().audit().hash, worlds[1]->stop().audit().hash);
}

}  // namespace
}  // namespace formicary::test
