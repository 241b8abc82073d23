// That panels say what is so, and do what they say.
#include <csignal>
#include <fstream>

#include "tests/support/viewer_fixture.hpp"
#include "viewer/storage.hpp"

namespace formicary::test {
namespace {

using testing::Each;
using testing::HasSubstr;
using testing::Property;

class WindowTruth : public ViewerFixture {
 protected:
  /// The first colony has two nests, whose ant rates are 0 and 120.
  void serve_two_nests(const std::string& more = "") {
    std::ofstream(folder_.path("a.toml"))
        << more << "[world]\nwidth = 256\nheight = 144\nwrap = false\n[[colony]]\n"
        << "nest = [{x = 100, y = 40, ants = 5, ant_rate = 0, energy = 2000}, {x = 100, y = 110, "
           "ants = 5, energy = 2000}]\n"
        << nest(200, 72, "ants = 300");
    serve({"--paused", "--world", "main=" + folder_.path("a.toml")});
    god_ = std::make_unique<TestClient>(server_->at(), Area{0, 0, 256, 144}, server_->token());
  }
  void show(const viewer::Start& start) {
    viewer_.reset();
    viewer_ = std::make_unique<LocalViewer>(desktop_, start);
    viewer_->await([&] { return session().is_linked(); });
  }
  viewer::Session& session() { return viewer_->shell().session(); }
  const Mirror& seen() { return *session().mirror(); }
  /// While the whole world is shown.
  static ImVec2 point_of(float x, float y) { return {x * 5, y * 5}; }

  std::unique_ptr<TestClient> god_;
  std::unique_ptr<LocalViewer> viewer_;
};

TEST_F(WindowTruth, AllNestsGivesTheRangeOfTheirRatesAndSetsThemAll) {
  serve_two_nests();
  show(as_admin());
  const ImVec2 slider = viewer_->place_of(u"0 to 120 ants a minute");
  viewer_->place_of(u"1 of 2 nests hold births back");
  viewer_->press({1146, slider.y});
  viewer_->await([&] { return seen().household().nests(0).ants_per_minute() > 0; });
  EXPECT_THAT(seen().household().nests(),
              Each(Property(&v1::Nest::ants_per_minute, testing::FloatNear(65, 10))))
      << "half of the slider is for the usual rates";

  god_->ask(set_rates(0, 0));
  viewer_->place_of(u"No births, so energy piles up");
  god_->ask(set_rates(0, 1));
  viewer_->place_of(u"Only queens are born");
}

TEST_F(WindowTruth, OneCastesSliderLeavesEachNestItsShareOfTheOther) {
  serve_two_nests();
  god_->ask(set_mix({{"scout", 5}}));
  god_->ask(in_nest({100, 40}, set_mix({{"scout", 30}})));
  show(as_admin());
  viewer_->place_of(u"5 to 30% scouts");
  viewer_->click(u"0% soldiers");
  const auto& nests = [&]() -> const auto& { return seen().household().nests(); };
  viewer_->await([&] { return nests()[0].percent(1) > 0 && nests()[1].percent(1) > 0; });
  EXPECT_EQ(nests()[0].percent(2) + nests()[1].percent(2), 35U);
}

TEST_F(WindowTruth, IncomeIsNotGuessedFromTheFirstSeconds) {
  serve_two_nests();
  show(as_admin());
  viewer_->place_of(u"Energy to spend");
  for (const int ticks : {60, 400}) {
    god_->advance(ticks);
    viewer_->await([&] { return seen().tick() == god_->mirror()->tick(); });
    EXPECT_EQ(LocalViewer::find(u"not yet known").has_value(), ticks == 60);
  }
}

TEST_F(WindowTruth, ASandboxPlayersColonyHasItsNameAndColourAndIsNotRankedAmongTheUnknown) {
  serve_two_nests();
  show(as_admin());  // which says where the settings are kept
  const std::uint32_t first = god_->mirror()->colony(1)->colour();
  const std::uint32_t second = god_->mirror()->colony(2)->colour();
  viewer::keep_preferences({.colour = second});
  show({.address = invitation("player"), .name = "Ada"});
  viewer_->await([&] { return seen().colony(1)->name() == "Ada"; });
  EXPECT_EQ(seen().colony(1)->colour(), second);
  EXPECT_EQ(seen().colony(2)->colour(), first);
  viewer_->place_of(u"Azure hidden");
  EXPECT_FALSE(LocalViewer::find(u"Standings"));
}

TEST_F(WindowTruth, WelcomeBackIsShownOnce) {
  serve_two_nests("[frontier]\nopen = true\n[game]\ngrace = 0\n");
  const viewer::Start start{.address = invitation("player"), .name = "Ada"};
  show(start);
  viewer_->click(u"Found a colony");
  viewer_->await([&] { return session().own_colony() != 0; });
  viewer_.reset();
  server_->await_log("(Ada.* left world)");
  god_->advance(90);
  show(start);
  viewer_->place_of(u"seconds after you left");
  viewer_->click(u"Carry on");
  viewer_->await([&] { return seen().household().news().empty(); });
  show(start);
  viewer_->place_of(u"Energy to spend");
  EXPECT_FALSE(LocalViewer::find(u"Welcome back"));
}

TEST_F(WindowTruth, ARouteIsNamedAndOnlyItsButtonDropsIt) {
  serve_two_nests();
  god_->ask(standing(paint("food", {{100, 40}, {130, 10}}, 2)));
  god_->ask(standing(paint("food", {{100, 40}, {80, 40}}, 2)));
  show(as_admin());
  viewer_->place_of(u"Food 1: north-east, 42");
  const ImVec2 second = viewer_->place_of(u"Food 2: west, 20");
  const auto corners_on_the_map = [] { return ImGui::GetDrawData()->CmdLists[0]->VtxBuffer.Size; };
  const int unlit = corners_on_the_map();
  viewer_->press(second);
  EXPECT_GT(corners_on_the_map(), unlit);
  viewer_->pause();
  god_->catch_up();
  viewer_->pause();
  ASSERT_EQ(seen().household().routes_size(), 2);
  viewer_->press({1245, second.y});
  viewer_->await([&] { return seen().household().routes_size() == 1; });
  EXPECT_EQ(seen().household().routes(0).number(), 1U);
}

TEST_F(WindowTruth, PredatorsCanBeAddedAtTheDefaultsAndHomeLetsGoOfOne) {
  serve_two_nests();
  show(as_admin());
  viewer_->click(u"\uf1b0");
  viewer_->click(u"Predator");
  viewer_->press(point_of(150, 72));
  viewer_->await([&] { return seen().statistics().population(predator_species) == 10; });
  viewer_->click(u"\uf256");
  viewer_->press(point_of(150, 72));
  viewer_->click(u"Follow");
  ASSERT_TRUE(viewer_->shell().choices().follows);
  viewer_->key("Home");
  EXPECT_FALSE(viewer_->shell().choices().follows);
}

TEST_F(WindowTruth, AGodRemovesAPileAtOnceAndANestAfterAQuestion) {
  serve_two_nests();
  god_->ask(drop_food({150, 72}, 500));
  show(as_admin());
  viewer_->click(u"\uf1f8");
  viewer_->pause();
  viewer_->press(point_of(150, 72));
  viewer_->await([&] { return seen().sites().size() == 3; });
  viewer_->pause();
  viewer_->press(point_of(100, 110));
  viewer_->click(u"Yes, remove");
  viewer_->await([&] { return seen().sites().size() == 2; });
  god_->advance(30);
  EXPECT_EQ(god_->total("energy_removed"), 2500);
  EXPECT_EQ(god_->mirror()->colony(1)->nests(), 1U);
}

TEST_F(WindowTruth, AnyLettersArriveWholeAndAreDrawnAndChatIsThereOnReturn) {
  serve_two_nests();
  show(as_admin());
  const std::string line = "\u8682\u8681 5\u20ac \U0001f41c";
  viewer_->click(u"\uf075");
  viewer_->await([] { return ImGui::GetIO().WantTextInput; });
  viewer_->type(viewer::Fonts::current().drawable(line).c_str());
  viewer_->click(u"\uf1d8");
  god_->await([&] { return !god_->events().empty(); });
  EXPECT_EQ(god_->events().back().text(), line);
  show({.address = invitation("spectator"), .name = "Bo"});
  viewer_->place_of(u"admin: \u8682\u8681 5\u20ac \ua000");
  const auto ink_of = [](const char* letter) { return viewer::system_glyph(letter, 20).pixels; };
  EXPECT_NE(ink_of("\u8682"), ink_of("\u8681"));
  const std::vector<std::uint8_t> heart = ink_of("\U0001f49a");
  EXPECT_GT(heart.at(4 * (10 * 20 + 10) + 1), heart.at(4 * (10 * 20 + 10) + 2) + 50)
      << "it is green";
}

TEST_F(WindowTruth, ASilentLinkIsNoticedWithinFifteenSecondsAndChartsSayThatTheyAreLoading) {
  serve_two_nests();
  show(as_admin());
  kill(server_->id(), SIGSTOP);
  viewer_->click(u"\uf201");
  viewer_->place_of(u"Loading");
  for (int second = 0; second < 15 && session().is_linked(); second++) session().update(1);
  EXPECT_EQ(session().trouble(), "the server has gone silent");
  kill(server_->id(), SIGCONT);
  viewer_->await([&] { return session().is_linked(); });
}

TEST_F(WindowTruth, AnAdminRewindsToBeforeALineUndoesThatAndSeesWhatIsLocked) {
  serve_two_nests();
  god_->advance(30);
  god_->ask(drop_food({150, 72}, 500));
  god_->advance(30);
  show(as_admin());
  viewer_->click(server_icon);
  viewer_->click(u"Past");
  viewer_->click(u"admin dropped");
  viewer_->click(u"Rewind to before the line", 2);
  viewer_->click(u"Yes, rewind");
  viewer_->await(
      [&] { return session().is_linked() && seen().tick() == 30 && seen().sites().size() == 3; });
  viewer_->click(u"Undo a rewind");
  viewer_->click(u"Yes, undo");
  viewer_->await(
      [&] { return session().is_linked() && seen().tick() == 60 && seen().sites().size() == 4; });

  viewer_->click(u"Invitations");
  viewer_->click(u"Locked: nobody new");
  viewer_->click(u"Worlds");
  viewer_->place_of(u"\u00b7 locked");
  const ImVec2 box = viewer_->place_of(u"arena");
  viewer_->press({box.x - 50, box.y});
  viewer_->place_of(u"Ants with three sensors");
}

TEST_F(WindowTruth, ARuleIsFoundByItsHelpMarkedWhenChangedAndTypedWithoutAKeyHeld) {
  serve_two_nests();
  show(as_admin());
  viewer_->click(rules_icon);
  viewer_->place_of(u"Births of predators");
  viewer_->click(u"Find a rule");
  viewer_->type("scent fades rain");
  viewer_->place_of(u"Weather: washing");
  EXPECT_FALSE(LocalViewer::find(u"\uf0e2"));
  viewer_->click(u"\uf040");
  viewer_->type("9");
  viewer_->key("Return");
  viewer_->await([&] { return seen().parameter("weather.washing") == 9; });
  viewer_->click(u"\uf0e2");
  viewer_->await([&] { return seen().parameter("weather.washing") == 6; });
}

TEST_F(WindowTruth, ASignInLinkIsOfferedOnJoiningAndOneFromResetTokenIsAcceptedByTheMenu) {
  serve_two_nests();
  show({.address = invitation("player"), .name = "Ada"});
  viewer_->click(u"Show my link");
  viewer_->click(u"Copy");
  EXPECT_EQ(parse_address(ImGui::GetClipboardText()).token, session().token());
  viewer_->click(u"Done");

  const Ending reset = run_formicary(folder_.path("data"), {"admin", "reset-token", "Ada"});
  EXPECT_THAT(reset.errors, HasSubstr("/worlds/main#token." + reset.output));
  viewer_->place_of(u"does not know that token");
  EXPECT_FALSE(LocalViewer::find(u"my name")) << "which an account keeps";
  viewer_->click(u"Use another link");
  viewer_->await([] { return ImGui::GetIO().WantTextInput; });
  viewer_->type(
      (std::string(trimmed(reset.errors.substr(reset.errors.find("http")))) + ".").c_str());
  viewer_->key("Return");
  viewer_->click(u"Yes, sign in");
  viewer_->await([&] { return session().is_linked(); });
  EXPECT_EQ(session().identity().name(), "Ada");
  viewer_->frame();
  EXPECT_EQ(viewer::kept_token(server_->at(), ""), trimmed(reset.output));

  show({.address = parse_address(server_->at().sign_in_link(trimmed(server_->token())))});
  viewer_->frame();
  EXPECT_TRUE(session().is_an_admin());
  EXPECT_EQ(viewer::kept_token(server_->at(), ""), trimmed(reset.output)) << "unasked, it stays";
}

}  // namespace
}  // namespace formicary::test
