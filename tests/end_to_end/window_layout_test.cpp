// Every panel and notice, with long names, on screens from a phone's to a large monitor's.
// With FORMICARY_SCREENSHOTS set to a folder, each is also saved there.
#include <fstream>

#include "tests/support/viewer_faults.hpp"
#include "tests/support/viewer_fixture.hpp"

namespace formicary::test {
namespace {

constexpr const char* long_name =
    "Wilhelmina Mumm-Womersley \u8681\u540e MMMMMMMMMMMMMMMMMMMMMMMMMMMMMM";
constexpr const char* open_world =
    "[world]\nwidth = 256\nheight = 64\n[evolution]\ngenes = true\n[calendar]\nday = 60\nyear = "
    "600\n"
    "[species.prey]\ncount = 20\n[game]\ngrace = 0\n[nest]\nants = 30\n[frontier]\nopen = "
    "true\ncomputers = 1\n";

class WindowLayout : public ViewerFixture {
 protected:
  void check_everything(int width, int height) {
    width_ = width;
    height_ = height;
    std::ofstream(folder_.path("open.toml"))
        << open_world << nest(40, 32) << nest(130, 32) << nest(220, 32);
    serve({"--paused", "--world", "main=duel", "--set", "match.seats=3"});
    must_run(folder_.path("data"), {"admin", "create", "open", folder_.path("open.toml")});
    a_match();
    an_absence();
    a_creature_and_a_replay();
    a_gods_drawers();
  }

 private:
  bool is_a_phone() const { return std::min(width_, height_) < 500; }

  void open(const viewer::Start& start) {
    viewer_.reset();
    viewer_ = std::make_unique<LocalViewer>(desktop_, start);
    if (is_a_phone()) ImGui::GetIO().ConfigFlags |= ImGuiConfigFlags_IsTouchScreen;
    viewer_->resize(width_, height_);
  }

  void check(const std::string& scene, const std::u16string& words) {
    check_layout(*viewer_, scene, words, is_a_phone());
  }

  void open_drawer(const std::u16string& icon) {
    if (is_a_phone()) viewer_->click(u"\uf141");
    viewer_->click(icon);
  }

  void a_match() {
    open({.address = invitation("player")});
    viewer_->type(long_name);
    check("invited", u"You are invited");
    viewer_->click(u"Join");
    check("lobby", u"Match 1");
    if (height_ > 500) {
      viewer_->click(u"Any style");
      check("styles", u"Expansion");
      viewer_->click(u"Expansion");
    }
    viewer_->click(u"Ready");
    check("newcomer", u"Show my link");
    viewer_->click(u"Show my link");
    check("sign-in", u"Your sign-in link");
    viewer_->key("Escape");

    TestClient god(server_->at("main"), {}, server_->token());
    viewer::Session& session = viewer_->shell().session();
    const v1::Point home = session.mirror()->household().nests(0).place();
    for (const char* layer : {"food", "attack", "keep_out"})
      god.ask(standing(paint(layer, {{home.x(), home.y()}, {home.x() - 9, home.y() + 9}}, 2)));
    god.ask(spawn("ant", {home.x(), home.y()}, 30, 4, 2));
    god.advance(60);
    session.say(std::string(long_name) +
                " and a line of chat that goes on for long enough to wrap");
    session.refuse(
        "that costs 150.0 energy, and your colony can spare 60.3; lower the ant rate to save up");
    check("notices", u"Your nest is under attack");
    viewer_->click(u"\uf075");
    check("chat", u"\uf1d8");
    viewer_->key("Escape");
    viewer_->key("2");
    if (is_a_phone()) viewer_->click(u"\uf013");
    check("tool", u"Food trail");
    session.update(11);  // in which the banners go
    if (is_a_phone()) viewer_->click(u"\uf015");
    check("colony", u"Energy to spend");
    viewer_->key("Escape");
    session.send(surrender());
    check("beaten", u"Your colony is finished");
    viewer_->click(u"End it, and see the result");
    check("result", u"Rematch");
    viewer_->click(u"\uf0c9");
    check("menu", u"Formicary");
    viewer_->key("3");
    check("join", u"Paste it here");
  }

  void an_absence() {
    TestClient god(server_->at("open"), {}, server_->token());
    const viewer::Start start{.address = invitation("player", "open")};
    open(start);
    check("open-world", u"An open world");
    viewer_->click(u"Found a colony");
    viewer_->await([&] { return viewer_->shell().session().own_colony() != 0; });
    viewer_.reset();
    server_->await_log("(left world open)");
    god.advance(660);
    open(start);
    check("welcome-back", u"Welcome back");
  }

  void a_creature_and_a_replay() {
    TestClient god(server_->at("open"), {}, server_->token());
    ASSERT_EQ(god.ask(removal({85, 32}, 10)).reason(), "");  // or the click might pick an ant
    ASSERT_EQ(god.ask(spawn("predator", {85, 32})).reason(), "");
    viewer::Start start = as_admin("open");
    start.view = {.place = viewer::Vec{85, 32}, .cells_across = 40};
    open(start);
    viewer_->place_of(u"No more hints");
    // The first snapshot may be older than the view.
    viewer_->await([&] { return !viewer_->shell().session().motion().movers().empty(); });
    viewer_->press({static_cast<float>(width_) / 2, static_cast<float>(height_) / 2});
    check("inspector", u"Generation");

    const Process replay({formicary(), "world", "replay", "open", "--data", folder_.path("data"),
                          "--listen", "127.0.0.1:0", "--paused"});
    open({.address = parse_address(replay.await_log("(ws://[0-9.:]+)")),
          .token_file = server_->token_file()});
    check("replay", u"Replay, at");
  }

  void a_gods_drawers() {
    open(as_admin("open"));
    check("god", u"No more hints");
    if (is_a_phone()) {
      viewer_->click(u"\uf141");
      check("more", u"Help");
      viewer_->click(u"\uf013");
      check("gods-tools", u"Tools");
    }
    viewer_->shell().session().refuse("a notice, which no drawer may cover");
    open_drawer(u"\uf201");
    check("charts", u"Species");
    for (const auto& [scene, page] : {std::pair("species", u"Species"),
                                      {"nests", u"Nests"},
                                      {"genes", u"Genes"},
                                      {"records", u"Records"}}) {
      viewer_->click(page);
      check(scene, page);
    }
    open_drawer(u"\uf06e");
    check("view", u"What is shown");
    open_drawer(u"\uf128");
    check("help", u"You never move an ant");
    open_drawer(rules_icon);
    check("rules", u"Plenty");
    open_drawer(server_icon);
    viewer_->click(u"Invite one person here");
    check("invitations", u"Revoke");
    for (const auto& [scene, page] :
         {std::pair("people", u"People"), {"worlds", u"Worlds"}, {"past", u"Past"}}) {
      viewer_->click(page);
      check(scene, page);
    }
    viewer_->click(u"Rewind to then");
    check("question", u"Yes, rewind");
    viewer_->click(u"Cancel");
    must_run(folder_.path("data"), {"admin", "stop", "open"});
    check("no-link", u"Go there");
  }

  int width_ = 0;
  int height_ = 0;
  std::unique_ptr<LocalViewer> viewer_;
};

TEST_F(WindowLayout, APhone) { check_everything(390, 720); }
TEST_F(WindowLayout, APhoneOnItsSide) { check_everything(720, 390); }
TEST_F(WindowLayout, ASmallWindow) { check_everything(1000, 620); }
TEST_F(WindowLayout, ALargeMonitor) { check_everything(2560, 1440); }

}  // namespace
}  // namespace formicary::test
