// Who may do what at the door, and what each is shown there.
#include <set>

#include "common/compression.hpp"
#include "tests/support/membership.hpp"
#include "tests/support/messages.hpp"

namespace formicary::test {
namespace {

using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class Door : public Membership {
 protected:
  void create_an_open_world(const std::string& name) const {
    admin({"create", name,
           folder.write(
               "open.toml",
               "[world]\nwidth = 256\nheight = 64\n[nest]\nants = 30\n[sight]\ndistance = 16\n"
               "[frontier]\nopen = true\ncomputers = 0\n" +
                   nest(40, 32) + nest(168, 32))});
  }
};

TEST_F(Door, EveryRequestIsAllowedToJustThoseWhoShouldHaveIt) {
  enum Standing : std::uint8_t { stranger, guest, member };
  using Kind = v1::DoorRequest::KindCase;
  const std::map<int, Standing> least = {{Kind::kLook, stranger}, {Kind::kPicture, stranger},
                                         {Kind::kLadder, guest},  {Kind::kProfile, guest},
                                         {Kind::kResult, guest},  {Kind::kLiveView, guest},
                                         {Kind::kStart, member},  {Kind::kClose, member}};
  const TestClient god(invite("god"), everything, "", "Cy");
  Visitor nobody(at());
  Visitor guest_of_a_world(at(), "", god.token());
  Visitor owner = host();
  for (const auto& [visitor, standing] : {std::pair(&nobody, stranger),
                                          {&guest_of_a_world, guest},
                                          {ada.get(), member},
                                          {&owner, member}}) {
    for (int number = 1; number < 100; number++) {
      const std::optional<v1::DoorRequest> request = of_kind<v1::DoorRequest>(number);
      ASSERT_EQ(request.has_value(), least.contains(number))
          << "request " << number << " needs a row";
      if (!request) continue;
      EXPECT_EQ(visitor->ask(*request).outcome().status() != v1::Outcome::STATUS_FORBIDDEN,
                standing >= least.at(number))
          << number << " for " << visitor->identity().name();
    }
    EXPECT_EQ(visitor->ask({}).outcome().status(), v1::Outcome::STATUS_INVALID);
  }
  const std::string match = ada->start(new_match());
  for (const std::string& path : {"/worlds/" + match, "/worlds/" + match + "/watch"}) {
    EXPECT_THAT(refusal_of(at(path)), HasSubstr("for members")) << path;
    EXPECT_THAT(refusal_of(at(path), god.token()), HasSubstr("for members")) << path;
  }
  EXPECT_THAT(refusal_of(at("/replays/1")), HasSubstr("for members"));
  EXPECT_THAT(refusal_of(at("/replays/1"), god.token()), HasSubstr("no replay 1"));
  EXPECT_THAT(bo->ask(closing(match)).outcome().reason(), HasSubstr("no game named"));
  EXPECT_THAT(bo->ask(live_view(match, true)).outcome().reason(), HasSubstr("only a player"));
}

TEST_F(Door, OneLinkLetsAMemberIntoOpenWorldsAndMatchesAndGivesNoPowerOverASandbox) {
  create_an_open_world("open");
  admin({"create", "cup", "duel"});
  admin({"create", "shut", "duel"});
  admin({"lock", "shut"});
  admin({"strangers", "first", "none"});
  admin({"message", "Hello <b>"});
  EXPECT_THAT(link.path, "/");
  EXPECT_THAT(Visitor(at()).worlds(), ElementsAre("second"));
  EXPECT_THAT(ada->worlds(), ElementsAre("second", "open", "cup"));
  EXPECT_EQ(ada->door().backdrop(), "second");
  EXPECT_EQ(ada->door().message(), "Hello <b>");
  EXPECT_FALSE(ada->card("second").may_play());
  EXPECT_FALSE(ada->card("open").has_colony());

  const TestClient settler = ada->play("open");
  EXPECT_TRUE(eventually([&] { return ada->card("open").has_colony(); }));
  EXPECT_THAT(bo->card("open").people(), ElementsAre("Ada"));
  EXPECT_TRUE(eventually([&] { return bo->card("open").leaders_size() == 1; }));
  EXPECT_EQ(bo->play("cup").identity().role(), v1::ROLE_PLAYER);
  EXPECT_EQ(bo->visit("/worlds/second").identity().role(), v1::ROLE_SPECTATOR);
  EXPECT_THAT(refusal_of(at("/worlds/shut"), bo->token()), HasSubstr("locked"));
  EXPECT_THAT(refusal_of(at("/worlds/first"), bo->token()), HasSubstr("needs an invitation"));

  const TestClient guest(parse_address(admin({"invite", "cup", "player"})), everything, "", "Cy");
  EXPECT_THAT(Visitor(at(), "", guest.token()).worlds(), ElementsAre("second", "cup"));
  EXPECT_TRUE(Visitor(link, "", guest.token()).door().is_member())
      << "the same account becomes a member";
  EXPECT_THAT(admin({"list"}),
              ContainsRegex("Ada +open +player +[0-9] .* member +20[0-9-]+T[0-9:]+Z +0.00"));
  EXPECT_THAT(admin({"list"}), ContainsRegex("Ada +.door. +127.0.0.1[^ ]* .* member"))
      << "at the door";
  admin({"ban", "Bo"});
  EXPECT_THAT(refusal_of(at("/door"), bo->token()), HasSubstr("banned"));
  EXPECT_THAT(refusal_of(link, "", "Bo again"), HasSubstr("revoked"));
}

TEST_F(Door, WorldsThatDifferOnlyUnderAPlayersFogHaveTheSameCardAndPicture) {
  std::vector<std::string> cards;
  std::vector<std::string> pictures;
  std::vector<std::string> whole_pictures;
  Visitor owner = host();
  for (const std::string name : {"one", "two"}) {
    create_an_open_world(name);
    TestClient player = ada->play(name);
    TestClient god = owner.visit("/worlds/" + name);
    god.advance(64);
    player.catch_up();
    const float far = std::fmod(player.mirror()->household().nests(0).place().x() + 128, 256.0F);
    if (name == "two") {
      ASSERT_EQ(god.ask(draw_ground(v1::GROUND_WATER, {{far, 10}, {far, 50}}, 12)).reason(), "");
      ASSERT_EQ(god.ask(spawn("prey", {far + 20, 32}, 30, 5)).reason(), "");
    }
    v1::WorldCard card = ada->card(name);
    ASSERT_TRUE(card.has_colony());
    card.clear_name();
    cards.push_back(card.SerializeAsString());
    pictures.push_back(ada->picture(name).SerializeAsString() +
                       bo->picture(name).SerializeAsString());
    whole_pictures.push_back(owner.picture(name).SerializeAsString());
  }
  EXPECT_TRUE(cards[0] == cards[1]);
  EXPECT_TRUE(pictures[0] == pictures[1]);
  EXPECT_TRUE(whole_pictures[0] != whole_pictures[1]);
  EXPECT_TRUE(ada->picture("one").pixels() != bo->picture("one").pixels())
      << "she sees her own land";
  const std::string unseen = decompressed(bo->picture("one").pixels(), 1 << 20);
  EXPECT_EQ(std::set(unseen.begin(), unseen.end()).size(), 3) << "it is all of one colour";
}

TEST_F(Door, AnUnknownWorldIsA404AndNoAnswerNamesAMembersGame) {
  const std::string match = ada->start(new_match());
  for (const char* path : {"/", "/door", "/worlds/first"})
    EXPECT_THAT(get(path), StartsWith("HTTP/1.1 200")) << path;
  EXPECT_THAT(get("/worlds/" + match), StartsWith("HTTP/1.1 200"));
  for (const char* path : {"/worlds/third", "/worlds/third/watch", "/replays/x"})
    EXPECT_THAT(get(path), StartsWith("HTTP/1.1 404")) << path;
  EXPECT_THAT(get("/api/worlds"), Not(HasSubstr(match)));
  EXPECT_THAT(refusal_of(at("/worlds/" + match.substr(1))), Not(HasSubstr(match)));
}

TEST_F(Door, TheHostSpeaksSetsAParameterAndReadsALogOfPeople) {
  const std::string match = ada->start(new_match("hard"));
  TestClient player = ada->play(match);
  player.ask(ready());
  run(match, 120);
  EXPECT_THAT(admin({"say", "back in five"}), HasSubstr("said to 3"));
  player.await(
      [&] { return !player.events().empty() && player.events().back().text() == "back in five"; });

  TestClient watcher = bo->visit("/worlds/first");
  admin({"set", "first", "paint.cost = 0.5"});
  watcher.await([&] { return watcher.mirror()->parameter("paint.cost") == 0.5; });
  for (const auto& [setting, cause] : {std::pair("paint.cost", "KEY=VALUE"),
                                       {"paint.cost=dear", "KEY=VALUE"},
                                       {"paint.cots=1", "did you mean"},
                                       {"world.width=99", "world.width"}}) {
    const Ending ending = run_formicary(data.path(), {"admin", "set", "first", setting});
    EXPECT_NE(ending.status, 0);
    EXPECT_THAT(ending.errors, HasSubstr(cause));
  }

  ASSERT_TRUE(eventually([&] {
    return admin({"log", match, "--computers"}).find("computer (hard)") != std::string::npos;
  }));
  EXPECT_THAT(admin({"log"}),
              testing::AllOf(ContainsRegex("Ada +" + match),
                             ContainsRegex("admin +first +set \"paint.cost\" to 0.5"),
                             Not(HasSubstr("computer ("))));
  EXPECT_THAT(admin({"log", "--who", "Ada", "--last", "1", "--page", "3"}),
              HasSubstr("joined as member"));
  EXPECT_THAT(admin({"log", "--who", "Ada", "--last", "2"}), Not(HasSubstr("joined as member")));
  EXPECT_THAT(refusal_of(link, "", "computer (hard)"), HasSubstr("is taken"));
}

}  // namespace
}  // namespace formicary::test
