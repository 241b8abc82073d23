// What a double click, a wrong value or starting the viewer again must not cost anyone.
#include "tests/support/viewer_fixture.hpp"
#include "viewer/storage.hpp"

namespace formicary::test {
namespace {

using WindowSlips = ViewerFixture;

TEST_F(WindowSlips, NoDoubleClickSurrendersAndTheQuestionFitsAPhone) {
  serve({"--world", "main=duel"});
  TestClient witness(server_->at(), {}, server_->token());
  const auto is_playing = [&] {
    witness.catch_up();
    return witness.mirror()->statistics().game().phase() == v1::PHASE_PLAYING;
  };
  viewer::Start start = as_admin();
  start.as_player = true;
  LocalViewer viewer(desktop_, start);
  viewer.click(u"Ready (Space)");
  viewer.await(is_playing);
  desktop_.act({Desktop::move_to(5, 5)});
  viewer.resize(390, 720);
  viewer.click(u"\uf015");
  viewer.point_at(viewer.place_of(u"Energy to spend"));
  viewer.pause();
  ImGui::GetIO().MouseWheel = -3;
  viewer.frame();

  viewer.click(u"Surrender", 2);
  ASSERT_TRUE(is_playing());
  viewer.place_of(u"Surrender \"admin\"?");
  viewer.place_of(u"Your nests and queens are lost");
  const ImVec2 yes = viewer.place_of(u"Yes, surrender");
  EXPECT_GT(viewer.place_of(u"Cancel").x, 0);
  EXPECT_LT(yes.x, 390);
  viewer.key("Escape");
  EXPECT_FALSE(LocalViewer::find(u"Yes, surrender") || LocalViewer::find(u"Join a server"));

  viewer.click(u"Surrender");
  viewer.frame(3);  // a frame that stalls is no time for reading
  for (int clicks = 0; clicks < 8; clicks++) viewer.press(yes);
  ASSERT_TRUE(is_playing());
  viewer.click(u"Yes, surrender");
  viewer.await([&] { return !is_playing(); });
}

TEST_F(WindowSlips, APresetSetsOnlyItsOwnRulesFromTheWorldsStartAndAWrongValueIsNotSent) {
  serve_a_sandbox();
  TestClient god(server_->at(), {}, server_->token());
  const std::vector<double> at_the_start = god.mirror()->parameter_values();
  // As an earlier visit left them.
  god.ask(set_parameter("species.ant.damage", 6));
  god.ask(set_parameter("species.ant.wander", 1.25));
  const double alarm = god.mirror()->parameter("species.ant.alarm_radius");
  LocalViewer viewer(desktop_, as_admin());
  const auto rule = [&](const char* key) {
    return viewer.shell().session().mirror()->parameter(key);
  };
  viewer.click(rules_icon);
  viewer.click(u"War", 2);
  viewer.await([&] { return rule("species.ant.alarm_radius") != alarm; });
  god.catch_up();
  EXPECT_EQ(god.mirror()->parameter("species.ant.damage"), 6);
  EXPECT_EQ(god.mirror()->parameter("species.ant.wander"), 1.25);

  viewer.click(u"Find a rule");
  viewer.type("species.ant.damage");
  const ImVec2 slider = viewer.place_of(u"6.00");
  viewer.press(slider, ImGuiMouseButton_Right);
  viewer.await([&] { return rule("species.ant.damage") != 6; });
  ASSERT_EQ(rule("species.ant.damage"), 3);

  const auto type = [&](const char* text, const char* last_key) {
    viewer.pause();
    Process({desktop_.display(), "xdotool", "keydown", "ctrl"}).wait();
    viewer.await([] { return ImGui::GetIO().KeyCtrl; });
    viewer.press(slider);
    Process({desktop_.display(), "xdotool", "keyup", "ctrl"}).wait();
    viewer.type(text);
    viewer.key(last_key);
  };
  type("1,5", "Return");
  type("1e9", "Return");
  EXPECT_TRUE(viewer.shell().session().refusal());
  type("4", "Escape");
  god.catch_up();
  ASSERT_EQ(god.mirror()->parameter("species.ant.damage"), 3);
  type("2.1", "Return");
  viewer.await([&] { return rule("species.ant.damage") != 3; });
  EXPECT_EQ(rule("species.ant.damage"), 2.1);

  viewer.click(u"Reset", 2);
  viewer.place_of(u"Ant: wander");
  viewer.click(u"Yes, reset");
  viewer.await(
      [&] { return viewer.shell().session().mirror()->parameter_values() == at_the_start; });
}

TEST_F(WindowSlips, AnAdminCannotLockThemselvesOutAndCanStartTheWorldThatTheyStopped) {
  serve_a_sandbox();
  LocalViewer viewer(desktop_, {.address = invitation("admin"), .name = "Zoe"});
  const auto& session = viewer.shell().session();
  viewer.click(server_icon);
  viewer.click(u"People");
  viewer.click(u"Zoe main");
  viewer.click(u"New token", 2);
  viewer.pause();
  ASSERT_FALSE(LocalViewer::find(u"Cancel"));
  TestClient(server_->at(), {}, session.token()).catch_up();

  viewer.click(u"Worlds");
  viewer.click(u"main sandbox \u00b7");
  viewer.click(u"Delete", 2);
  viewer.place_of(u"Delete the world \"main\"?");
  viewer.click(u"Cancel", 2);
  viewer.click(u"Stop", 2);
  EXPECT_TRUE(session.is_linked());
  viewer.click(u"Yes, stop");
  viewer.place_of(u"main stopped");
  viewer.click(u"Start");
  viewer.await([&] { return session.is_linked(); });
}

TEST_F(WindowSlips, AnInvitationThatIsOpenedAgainAsksForTheNameAgain) {
  serve_a_sandbox();
  const viewer::Start invited{.address = invitation("player")};
  {
    LocalViewer viewer(desktop_, invited);
    viewer.type("Ad");
    viewer.click(u"Any");
    viewer.frame();
    ASSERT_EQ(viewer::kept_preferences().name, "");
  }
  viewer::keep_preferences({.name = "From elsewhere"});
  LocalViewer viewer(desktop_, invited);
  viewer.place_of(u"You are invited");
  viewer.type("Ada");
  viewer.key("Return");
  viewer.await([&] { return viewer.shell().session().is_a_player(); });
  EXPECT_EQ(viewer.shell().session().identity().name(), "Ada");
  EXPECT_EQ(viewer::kept_preferences().name, "Ada");
}

}  // namespace
}  // namespace formicary::test
