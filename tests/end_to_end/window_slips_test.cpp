// What a double click, a wrong value or starting the viewer again must not cost anyone.
#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <gmock/gmock.h>

#include "common/text.hpp"
#include "tests/support/client.hpp"
#include "tests/support/local_viewer.hpp"
#include "tests/support/server.hpp"
#include "tests/support/world.hpp"
#include "viewer/storage.hpp"

namespace formicary::test {
namespace {

constexpr const char16_t* rules_icon = u"\uf1de";
constexpr const char16_t* server_icon = u"\uf0c0";

class WindowSlips : public testing::Test {
 protected:
  void serve(std::vector<std::string> options) {
    server_ = std::make_unique<TestServer>(serving(folder_.path("data"), std::move(options)));
  }
  void serve_a_sandbox() {
    serve({"--paused", "--world", "main=tests/end_to_end/crossroads.map", "--set",
           "map.scale=10,species.ant.damage=3"});
  }
  viewer::Start as_admin() const {
    return {.address = server_->at("main"), .token_file = server_->token_file()};
  }
  Address invitation(const char* role) const {
    return parse_address(
        trimmed(must_run(folder_.path("data"), {"admin", "invite", "main", role})));
  }

  TemporaryFolder folder_;
  Desktop desktop_;
  std::unique_ptr<TestServer> server_;
};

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
  glfwSetWindowSize(glfwGetCurrentContext(), 390, 720);
  desktop_.act({Desktop::move_to(5, 5)});
  viewer.await([] { return ImGui::GetIO().DisplaySize.x == 390; });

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
  const ImVec2 slider = viewer.place_of(u"6.0000");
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
  viewer.place_of(u"species.ant.wander");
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
  viewer.click(u"main sandbox");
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
