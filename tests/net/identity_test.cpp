// Who is let in, what each may do, and what an admin can do about them.
#include <set>

#include "common/files.hpp"
#include "tests/support/messages.hpp"
#include "tests/support/networked.hpp"
#include "tests/support/orders.hpp"

namespace formicary::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class Identities : public Networked {
 protected:
  Identities() { start(); }

  TestClient join(const std::string& role, const std::string& name) const {
    return {invite(role), everything, "", name};
  }
};

template <typename Message>
Message made(const std::function<void(Message&)>& fill) {
  Message message;
  fill(message);
  return message;
}

TEST_F(Identities, EveryRequestIsAllowedToJustTheRolesThatShouldHaveIt) {
  using v1::Command;
  const auto upgrade = [](int colony) {
    return made<Command>([&](Command& command) {
      command.mutable_upgrade()->set_colony(colony);
      command.mutable_upgrade()->set_trait(v1::TRAIT_SPEED);
    });
  };
  const auto queen_site = [](int colony) {
    return made<Command>(
        [&](Command& command) { command.mutable_set_queen_site()->set_colony(colony); });
  };
  const auto land = made<Command>([](Command& command) {
    *command.mutable_shape_land()->mutable_stroke() = paint("", {{9, 120}}).paint().stroke();
    command.mutable_shape_land()->set_lift(1);
  });
  const std::vector<std::pair<Command, v1::Role>> least_roles = {
      {paint("food", {{40, 40}}), v1::ROLE_PLAYER},
      {paint("attack", {{90, 90}}), v1::ROLE_PLAYER},
      {set_rates(1, 0), v1::ROLE_PLAYER},
      {queen_site(1), v1::ROLE_PLAYER},
      {upgrade(1), v1::ROLE_PLAYER},
      {standing(paint("keep_out", {{90, 90}})), v1::ROLE_PLAYER},
      {drop_route(0), v1::ROLE_PLAYER},
      {recall(), v1::ROLE_PLAYER},
      {test::join("x"), v1::ROLE_PLAYER},
      {set_computer(1, "weak"), v1::ROLE_PLAYER},
      {ready(), v1::ROLE_PLAYER},
      {surrender(), v1::ROLE_PLAYER},
      {pause_match(), v1::ROLE_PLAYER},
      {rematch(), v1::ROLE_PLAYER},
      {end_match(), v1::ROLE_PLAYER},
      {of_kind<Command>(Command::kDismissNews).value_or(Command()), v1::ROLE_PLAYER},
      {call_weather(v1::WEATHER_RAIN), v1::ROLE_GOD},
      {attendance(1, true), static_cast<v1::Role>(v1::ROLE_ADMIN + 1)},
      {paint("home", {{40, 40}}), v1::ROLE_GOD},
      {paint("food", {{40, 40}}, 6, 2), v1::ROLE_GOD},
      {set_rates(1, 0, 2), v1::ROLE_GOD},
      {queen_site(2), v1::ROLE_GOD},
      {upgrade(2), v1::ROLE_GOD},
      {drop_food({60, 60}, 5), v1::ROLE_GOD},
      {draw_ground(v1::GROUND_REEF, {{9, 90}}, 3), v1::ROLE_GOD},
      {land, v1::ROLE_GOD},
      {spawn("ant", {30, 30}), v1::ROLE_GOD},
      {removal({90, 90}, 3), v1::ROLE_GOD},
      {found_colony({60, 100}), v1::ROLE_GOD},
      {set_parameter("paint.cost", 0), v1::ROLE_GOD}};
  const std::set<int> gods_controls = {v1::Control::kPause, v1::Control::kStep, v1::Control::kSpeed,
                                       v1::Control::kSeek};

  admin({"strangers", "first", "spectator"});
  std::vector<std::unique_ptr<TestClient>> clients;
  clients.push_back(std::make_unique<TestClient>(at(), everything));
  for (const char* role : {"spectator", "player", "god", "admin"})
    clients.push_back(
        std::make_unique<TestClient>(invite(role), everything, "", std::string("a ") + role));
  for (const auto& client : clients) {
    const v1::Role role = client->identity().role();
    SCOPED_TRACE(client->identity().name());
    std::set<int> kinds;
    for (const auto& [command, least] : least_roles) {
      const v1::Outcome outcome = client->ask(command);
      kinds.insert(command.kind_case());
      EXPECT_EQ(outcome.status() != v1::Outcome::STATUS_FORBIDDEN, role >= least)
          << command.kind_case();
      // The admin comes last, when the site has been taken and the energy spent.
      const bool is_for_a_sandbox = command.kind_case() < Command::kJoin;
      if (role >= least && role != v1::ROLE_ADMIN && is_for_a_sandbox) {
        EXPECT_EQ(outcome.reason(), "");
      }
    }
    int admins_kinds = 0;
    for (int number = 1; number < 100; number++) {
      EXPECT_EQ(of_kind<Command>(number).has_value(), kinds.contains(number))
          << "command " << number << " needs a row";
      if (const auto control = of_kind<v1::Control>(number)) {
        EXPECT_EQ(client->ask(*control).status() != v1::Outcome::STATUS_FORBIDDEN,
                  role >= (gods_controls.contains(number) ? v1::ROLE_GOD : v1::ROLE_ADMIN))
            << number;
      }
      if (const auto request = of_kind<v1::Admin>(number)) {
        admins_kinds++;
        EXPECT_EQ(client->ask(*request).status() != v1::Outcome::STATUS_FORBIDDEN,
                  role == v1::ROLE_ADMIN)
            << number;
      }
    }
    EXPECT_EQ(admins_kinds, 26);
    EXPECT_EQ(client->outcome_of(client->say("hello")).reason(),
              client == clients[0] ? "a stranger may not chat" : "");
  }
  EXPECT_EQ(TestClient(at("/worlds/second"), everything, clients[3]->token()).identity().role(),
            v1::ROLE_SPECTATOR)
      << "a god of one world is a stranger in another";
}

TEST_F(Identities, AStrangerWatchesOnlyWhereNobodyCompetesUnlessTheAdminSaysOtherwise) {
  TestClient stranger(at(), everything, "", "admin");
  EXPECT_EQ(stranger.identity().name(), "admin (stranger)");
  const TestClient player = join("player", "Ada");
  EXPECT_THAT(stranger.ending(), HasSubstr("rights here have changed"));
  EXPECT_THAT(refusal_of(at()), HasSubstr("needs an invitation"));
  EXPECT_EQ(refusal_of(at("/worlds/second")), "");
  admin({"strangers", "second", "none"});
  EXPECT_THAT(refusal_of(at("/worlds/second")), HasSubstr("needs an invitation"));

  admin({"strangers", "first", "spectator"});
  EXPECT_EQ(TestClient(at(), everything).mirror()->sites().size(), 2U);
  EXPECT_EQ(TestClient(at(), everything, player.token()).mirror()->sites().size(), 1U);
  admin({"strangers", "first", "player"});
  EXPECT_EQ(TestClient(at(), everything, "", "Bo").identity().colony(), 2U);
  EXPECT_THAT(refusal_of(at(), "", "Cy"), HasSubstr("no colony is free"));
  EXPECT_THAT(admin({"list"}), Not(HasSubstr("Cy")));
}

TEST_F(Identities, AnInvitationAndANameYieldATokenUntilItIsUsedUpRevokedOrExpired) {
  const Address link = invite("god", {"--uses", "2"});
  EXPECT_THAT(refusal_of(link, "", ""), HasSubstr("choose a name"));
  const TestClient first(link, everything, "", "Zoë Ant");
  EXPECT_THAT(refusal_of(link, "", "ZOËANT"), HasSubstr("is taken"));
  Address elsewhere = link;
  elsewhere.path = "/worlds/second";
  EXPECT_THAT(refusal_of(elsewhere, "", "Bo"), HasSubstr("for another world"));
  EXPECT_EQ(refusal_of(link, "", "Bo"), "");
  EXPECT_THAT(refusal_of(link, "", "Cy"), HasSubstr("used up"));
  for (const Address& address : {at(), link}) {
    const TestClient again(address, everything, first.token(), "whoever");
    EXPECT_EQ(again.identity().name(), "Zoë Ant");
    EXPECT_EQ(again.identity().role(), v1::ROLE_GOD);
    EXPECT_EQ(again.identity().token(), "");
  }

  const Address revoked = invite("spectator");
  EXPECT_THAT(admin({"invitations", "--json"}),
              HasSubstr(R"("number":"2","world":"first","role":"spectator")"));
  admin({"revoke", "2"});
  EXPECT_THAT(refusal_of(revoked, "", "Cy"), HasSubstr("revoked"));
  Address wrong = invite("god", {"--expires", "0s"});
  EXPECT_THAT(refusal_of(wrong, "", "Cy"), HasSubstr("has expired"));
  invite("god");  // which clears expired ones away
  EXPECT_THAT(refusal_of(wrong, "", "Cy"), HasSubstr("has expired"));
  wrong.invitation.pop_back();
  EXPECT_THAT(refusal_of(wrong, "", "Cy"), HasSubstr("cut short"));
  for (const std::string& secret : {first.token(), link.invitation, revoked.invitation})
    EXPECT_THAT(folder.read("data/accounts.sqlite"), Not(HasSubstr(secret)));
}

TEST_F(Identities, AClientThatMissedItsTokenGetsAnotherButNobodyElseDoes) {
  const Address link = invite("player", {"--uses", "1"});
  Client client(link, "Ada");
  ASSERT_TRUE(eventually([&] { return admin({"list"}).find("Ada") != std::string::npos; }));
  EXPECT_THAT(refusal_of(link, "", "Ada"), HasSubstr("used up"));
  client.reconnect();
  ASSERT_TRUE(eventually([&] {
    client.update();
    return client.mirror() != nullptr;
  }));
  EXPECT_EQ(TestClient(at(), everything, client.token()).identity().colony(), 1U);
}

TEST_F(Identities, AReconnectReplacesTheOldConnectionAtOnce) {
  v1::ClientMessage greeting;
  greeting.mutable_hello()->set_protocol_version(protocol_version);
  greeting.mutable_hello()->set_client("the same client");
  std::array<std::unique_ptr<Link>, 2> links;
  for (auto& link : links) {
    link = std::make_unique<Link>(at());
    link->send(greeting.SerializeAsString());
    ASSERT_TRUE(eventually([&] { return !link->receive().messages.empty(); }));
  }
  EXPECT_TRUE(eventually([&] { return links[0]->receive().failure.has_value(); }, 20));
  EXPECT_FALSE(links[1]->receive().failure.has_value());
}

TEST_F(Identities, AnAdminKicksBansMutesLocksAndResetsTokens) {
  const Address link = invite("god", {"--uses", "10"});
  TestClient vandal(link, everything, "", "Vandal");
  TestClient friendly(link, everything, "", "Ἀράχνη");
  const std::string line = "%s {} \"蟻\", =1+1";
  EXPECT_EQ(vandal.outcome_of(vandal.say(line)).reason(), "");
  friendly.await([&] { return !friendly.events().empty(); });
  EXPECT_EQ(friendly.events()[0].who() + friendly.events()[0].text(), "Vandal" + line);
  EXPECT_THAT(vandal.outcome_of(vandal.say("a\nb")).reason(), HasSubstr("control characters"));
  EXPECT_THAT(vandal.outcome_of(vandal.say(std::string(501, 'a'))).reason(),
              HasSubstr("at most 500 bytes"));
  admin({"mute", "vandal"});
  EXPECT_THAT(vandal.outcome_of(vandal.say("hi")).reason(), HasSubstr("muted"));
  admin({"unmute", "vandal"});
  EXPECT_EQ(vandal.outcome_of(vandal.say("hi")).reason(), "");

  vandal.advance(5);
  vandal.ask(removal({30, 30}, 60));
  admin({"kick", "VAN DAL"});
  EXPECT_THAT(vandal.ending(), HasSubstr("put you out"));
  TestClient back(at(), everything, vandal.token());
  EXPECT_EQ(
      refusal_of(parse_address(admin({"invite", "second", "god", "--uses", "2"})), vandal.token()),
      "");
  EXPECT_THAT(admin({"ban", "Vandal"}),
              HasSubstr("revoked invitation 1, and revoked invitation 2"));
  EXPECT_EQ(back.ending(), "your rights here have changed");
  EXPECT_THAT(refusal_of(link, "", "Vandal 2"), HasSubstr("revoked"));
  EXPECT_THAT(admin({"log", "first", "--who", "vandal"}),
              ContainsRegex("joined as god by invitation 1\n.*stepped 5 ticks\n.*removed creatures "
                            "at 30, 30 \\(tick 5\\)$"));
  EXPECT_THAT(
      admin({"list"}),
      ContainsRegex("Vandal +second +god +banned +1 [^\n]*\nἈράχνη +first +god +127.0.0.1:"));

  admin({"rewind", "first", "--tick", "5"});
  EXPECT_THAT(refusal_of(at(), vandal.token()), HasSubstr("banned"));
  EXPECT_EQ(TestClient(at(), everything, friendly.token()).mirror()->creatures().size(), 50U);
  admin({"unban", "Vandal"});
  EXPECT_EQ(refusal_of(at(), vandal.token()), "");

  const Address later = invite("god");
  admin({"lock", "first"});
  EXPECT_THAT(refusal_of(later), HasSubstr("locked"));
  EXPECT_THAT(refusal_of(at()), HasSubstr("locked"));
  TestClient inside(at(), everything, friendly.token());
  const std::string fresh = admin({"reset-token", "ἀράχνη"});
  EXPECT_NE(inside.ending(), "");
  EXPECT_THAT(refusal_of(at(), friendly.token()), HasSubstr("does not know that token"));
  admin({"unlock", "first"});
  admin({"grant", "first", "Ἀράχνη", "player", "--colony", "2"});
  EXPECT_EQ(TestClient(at(), everything, fresh).identity().colony(), 2U);
  EXPECT_THAT(
      run_formicary(data.path(), {"admin", "grant", "first", "Vandal", "player", "--colony", "2"})
          .errors,
      HasSubstr("has a player already"));
  EXPECT_EQ(run_formicary(data.path(), {"admin", "ban", "admin"}).status, 2);
}

TEST_F(Identities, ALostAdminTokenIsReplacedWhileTheServerRuns) {
  const std::string old = read_token(data.admin_token_path());
  TestClient thief(at(), everything, old);
  fs::remove(data.admin_token_path());
  admin({"new-token"});
  EXPECT_NE(thief.ending(), "");
  EXPECT_THAT(refusal_of(at(), old), HasSubstr("does not know that token"));
  EXPECT_THAT(admin({"list"}), HasSubstr("admin"));
}

TEST_F(Identities, AColonyThatTakesAPlayersOldNumberIsNotTheirs) {
  TestClient god = join("god", "God");
  god.advance(2);
  ASSERT_EQ(god.ask(found_colony({60, 100})).colony(), 3U);
  const TestClient player(invite("player", {"--colony", "3"}), everything, "", "Ada");
  EXPECT_EQ(player.mirror()->sites().size(), 1U);
  admin({"rewind", "first", "--tick", "1"});
  ASSERT_EQ(TestClient(at(), everything, god.token()).ask(found_colony({60, 100})).colony(), 3U);
  TestClient again(at(), everything, player.token());
  EXPECT_EQ(again.mirror()->sites().size(), 0U);
  EXPECT_THAT(again.ask(set_rates(0, 0, 3)).reason(), HasSubstr("no longer in this world"));
}

}  // namespace
}  // namespace formicary::test
