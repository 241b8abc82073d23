#include "common/files.hpp"
#include "net/routes.hpp"
#include "tests/support/networked.hpp"

namespace formicary::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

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

class Serving : public Networked {
 protected:
  Serving() { start({v1::STRANGERS_GOD}); }
};

TEST_F(Serving, AnswersItsRoutes) {
  TestClient viewer(at("/worlds/second"), everything);
  viewer.advance(7);
  EXPECT_THAT(get("/healthz"), StartsWith("HTTP/1.1 200"));
  EXPECT_THAT(get("/livez?probe"), StartsWith("HTTP/1.1 200"));
  EXPECT_THAT(
      get("/api/worlds"),
      testing::ContainsRegex(
          R"(\[\{"name":"first","tick":0,"ticks_per_second":0,"viewers":0,"colonies":2,"kind":"sandbox","state":"paused","longest_gap_ms":0\},\{"name":"second","tick":7,"ticks_per_second":[0-9.]+,"viewers":1,)"));
  EXPECT_THAT(get("/nothing"), StartsWith("HTTP/1.1 404"));
  EXPECT_THAT(answer_to("DELETE /api/worlds HTTP/1.1\r\n\r\n"), StartsWith("HTTP/1.1 405"));
  EXPECT_THAT(answer_to("\x16\x03 nonsense\r\n\r\n"), StartsWith("HTTP/1.1 400"));
}

TEST_F(Serving, APageFromAnotherOriginCannotConnect) {
  const auto upgrade_from = [&](const std::string& origin) {
    return answer_to(upgrade_request("Origin: " + origin + "\r\n"));
  };
  EXPECT_THAT(upgrade_from("https://example.org"), StartsWith("HTTP/1.1 403"));
  EXPECT_THAT(upgrade_from("null"), StartsWith("HTTP/1.1 403"));
  EXPECT_THAT(upgrade_from("http://localhost:2"), StartsWith("HTTP/1.1 403"));
  EXPECT_THAT(upgrade_from("http://localhost:1"), StartsWith("HTTP/1.1 101"));
  const Address proxy = parse_address("https://ants.example/play");
  EXPECT_FALSE(is_origin_allowed("http://rebound.example:1", "rebound.example:1", false, proxy));
  EXPECT_TRUE(is_origin_allowed("https://direct.example:1", "direct.example:1", true, proxy));
  EXPECT_TRUE(is_origin_allowed("https://Ants.example", "127.0.0.1:1", false, proxy));
  EXPECT_FALSE(is_origin_allowed("http://ants.example", "127.0.0.1:1", false, proxy));
}

TEST_F(Serving, EachViewerGetsItsOwnViewAndAllSeeACommand) {
  TestClient near(at(), {10, 10, 40, 40});
  TestClient far(at(), {80, 80, 40, 40});
  EXPECT_EQ(near.mirror()->creatures().size(), 50U);
  EXPECT_EQ(far.mirror()->creatures().size(), 0U);
  EXPECT_EQ(near.ask(paint("food", {{20, 20}, {100, 100}})).status(), v1::Outcome::STATUS_APPLIED);
  near.await([&] { return near.sample("food", 0, 25, 25) > 0; });
  far.await([&] { return far.sample("food", 0, 90, 90) > 0; });
  EXPECT_EQ(far.sample("food", 1, 90, 90), 2) << "south-east, in sixteenths of a turn";
  EXPECT_EQ(near.ask(found_colony({100, 90}, "Newcomer")).colony(), 3U);
  EXPECT_THAT(near.ask(found_colony({60, 90}, "NEW comer")).reason(),
              HasSubstr("already a colony"));
  far.await([&] { return !far.events().empty() && far.mirror()->colony(3) != nullptr; });
  EXPECT_EQ(far.events()[0].text(), "Newcomer was founded");
  EXPECT_EQ(near.ask(paint("food", {})).status(), v1::Outcome::STATUS_INVALID);
}

TEST_F(Serving, PausesStepsAndChangesSpeed) {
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

TEST_F(Serving, ASlowClientGetsFewerAndNewerSnapshots) {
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

TEST_F(Serving, EveryRequestOfAFloodGetsAResult) {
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

TEST_F(Serving, ABadMessageEndsItsOwnConnectionAndChangesNothing) {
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
  const auto hash_of = [&](const std::string& name) {
    stop(name);
    return head_of(read_past(data.world(name)).checkpoints.back().file).stamp().hash();
  };
  EXPECT_EQ(hash_of("first"), hash_of("second"));
}

TEST_F(Serving, ACommandThatComesAgainIsAppliedOnceAndGetsItsFirstResult) {
  v1::ClientMessage greeting;
  greeting.mutable_hello()->set_protocol_version(protocol_version);
  greeting.mutable_hello()->set_client("the same client");
  const auto outcomes_of = [&](const std::vector<v1::Command>& commands) {
    Link link(at());
    link.send(greeting.SerializeAsString());
    for (const v1::Command& command : commands) {
      v1::ClientMessage message;
      message.mutable_request()->set_key(7);
      *message.mutable_request()->mutable_command() = command;
      link.send(message.SerializeAsString());
    }
    std::vector<std::string> outcomes;
    EXPECT_TRUE(eventually([&] {
      for (const std::string& bytes : link.receive().messages) {
        if (v1::ServerMessage message; message.ParseFromString(bytes) && message.has_result()) {
          const v1::Outcome& outcome = message.result().outcome();
          outcomes.push_back(std::to_string(outcome.colony()) + outcome.reason());
        }
      }
      return outcomes.size() == commands.size();
    }));
    return outcomes;
  };
  const v1::Command founding = found_colony({90, 90});
  EXPECT_THAT(outcomes_of({founding, founding}), testing::ElementsAre("3", "3"));
  EXPECT_THAT(read_past(data.world("first")).journal.entry(1).client(),
              testing::Not(HasSubstr("the same client")));
  EXPECT_THAT(outcomes_of({founding, found_colony({60, 90})}),
              testing::ElementsAre("3", "0this client has used that key before"));
  EXPECT_EQ(TestClient(at(), everything).mirror()->statistics().colonies_size(), 3);
}

TEST_F(Serving, AnEmptyRequestDoesNotDisturbThePlaceInTheJournal) {
  TestClient(at(), everything).ask(drop_food({60, 60}, 1));
  Link link(at());
  v1::ClientMessage empty;
  empty.mutable_request()->set_key(1);
  link.send(hello());
  link.send(empty.SerializeAsString());
  ASSERT_TRUE(eventually([&] {
    return std::ranges::any_of(link.receive().messages, [](const std::string& bytes) {
      v1::ServerMessage message;
      return message.ParseFromString(bytes) &&
             message.result().outcome().status() == v1::Outcome::STATUS_INVALID;
    });
  }));
  stop("first");
  EXPECT_EQ(read_past(data.world("first")).checkpoints.back().position.sequence, 1U);
}

TEST_F(Serving, OnlyTheAdminTokenManagesWorlds) {
  v1::Admin removal;
  removal.set_world("second");
  removal.set_remove(true);
  EXPECT_EQ(TestClient(at(), everything).ask(removal).reason(), "only an admin may do that");
  EXPECT_THAT(refusal_of(at(), "guess"), HasSubstr("does not know that token"));
  EXPECT_THAT(ending_of({hello()}, "/admin"), HasSubstr("not an admin's token"));
  EXPECT_TRUE(data.has_world("second"));

  EXPECT_EQ(fs::status(data.admin_token_path()).permissions(),
            fs::perms::owner_read | fs::perms::owner_write);
  const std::string token = read_token(data.admin_token_path());
  EXPECT_THAT(folder.read("data/accounts.sqlite"), testing::Not(HasSubstr(token)));
  TestClient admin(at(), everything, token);
  EXPECT_EQ(admin.ask(removal).status(), v1::Outcome::STATUS_APPLIED);
  EXPECT_FALSE(data.has_world("second"));
  removal.set_world("../data");
  EXPECT_THAT(admin.ask(removal).reason(), HasSubstr("is not a world name"));
}

TEST_F(Serving, ACommandIsNotSentAgainToAWorldThatHasGoneBackInTime) {
  TestClient viewer(at(), everything);
  stop("first");
  const std::uint64_t key = viewer.send(found_colony({90, 90}));
  v1::Admin reset;
  reset.set_world("first");
  reset.set_reset(true);
  TestClient(at("/worlds/second"), everything, read_token(data.admin_token_path())).ask(reset);
  viewer.reconnect();
  EXPECT_EQ(viewer.outcome_of(key).status(), v1::Outcome::STATUS_UNSPECIFIED);
  viewer.catch_up();
  EXPECT_EQ(viewer.mirror()->statistics().colonies_size(), 2);
}

}  // namespace
}  // namespace formicary::test
