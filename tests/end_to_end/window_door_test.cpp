// The front door in the viewer, on a phone and on a desktop. With FORMICARY_SCREENSHOTS set to a
// folder, each page is also saved there.
#include "tests/support/door.hpp"
#include "tests/support/viewer_faults.hpp"
#include "tests/support/viewer_fixture.hpp"

namespace formicary::test {
namespace {

class WindowDoor : public ViewerFixture {
 protected:
  std::string admin(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), "admin");
    return must_run(folder_.path("data"), arguments);
  }

  void open(const Address& address) {
    viewer_.reset();
    viewer_ = std::make_unique<LocalViewer>(
        desktop_, viewer::Start{.address = address, .may_open_the_door = true});
    if (width_ < 500) ImGui::GetIO().ConfigFlags |= ImGuiConfigFlags_IsTouchScreen;
    viewer_->resize(width_, height_);
  }

  void check(const std::string& scene, const std::u16string& words) const {
    check_layout(*viewer_, "door-" + scene, words, width_ < 500);
  }

  std::string world() const {
    const Mirror* mirror = viewer_->shell().session().mirror();
    return mirror == nullptr ? "" : mirror->world().name();
  }

  void go_through_everything(int width, int height) {
    width_ = width;
    height_ = height;
    serve({"--paused", "--name", "The Anthill", "--world", "main=glade", "--world", "cup=duel"});
    admin({"step", "main", "300"});
    admin({"message", "Tournament on Friday at eight. Bring your own ants."});
    const Address link = parse_address(admin({"invite"}));
    Visitor bo(link, "Wilhelmina Mumm-Womersley MMMMMMMMMMMMMMMMMMMMMMMMMMMMMM");
    const TestClient waiting = bo.play(bo.start(new_match()));

    open(link);
    viewer_->type("Ada");
    viewer_->click(u"Join");
    check("cards", u"A sandbox");
    viewer_->click(u"New match");
    check("new-match", u"Open the lobby");
    for (int match = 0; match < 2; match++) lose_to_the_computer();
    viewer_->click(u"Ladder");
    check("ladder", u"won 0 of 2");
    viewer_->click(u"My profile");
    check("profile", u"over 2 matches");
    viewer_->click(u"Watch the replay");
    check("replay", u"No fog");

    open(server_->at("nowhere"));
    check("nowhere", u"Go to the front door");
    viewer_->click(u"Go to the front door");
    viewer_->place_of(u"My profile");
  }

  void lose_to_the_computer() {
    viewer_->click(u"New match");
    for (const char16_t* choice : {u"Easy computer", u"Duel", u"2 min"}) viewer_->click(choice);
    viewer_->click(u"Open the lobby", 2);
    viewer_->click(u"Ready");
    viewer_->await([&] { return viewer_->shell().session().mirror()->tick() > 0; });
    admin({"step", world(), "400"});
    viewer_->await([&] { return viewer_->shell().session().mirror()->tick() > 400; });
    viewer_->shell().session().send(surrender());
    check("result", u"rated 9");
    viewer_->click(u"Go to the front door");
  }

  int width_ = 1280;
  int height_ = 720;
  std::unique_ptr<LocalViewer> viewer_;
};

TEST_F(WindowDoor, OnAPhone) { go_through_everything(390, 844); }
TEST_F(WindowDoor, OnADesktop) { go_through_everything(1280, 720); }

TEST_F(WindowDoor, TwoClicksStartAMatchAndADoubleClickMakesOnlyOne) {
  serve({"--paused", "--world", "main=duel", "--max-matches-each", "1"});
  open(parse_address(admin({"invite"})));
  viewer_->type("Ada");
  viewer_->click(u"Join");
  viewer_->click(u"Play the computer", 2);
  viewer_->click(u"Ready");
  viewer_->await([&] { return viewer_->shell().session().mirror()->tick() > 0; });
  const std::string match = world();

  open(server_->at());
  viewer_->click(u"Play the computer");
  viewer_->place_of(u"finish or close one of yours");
  viewer_->click(u"Make a sandbox", 2);
  viewer_->await(
      [&] { return world().starts_with("sandbox-") && viewer_->shell().session().is_a_god(); });
  open(server_->at());
  viewer_->click(u"Close", 2);
  viewer_->click(u"Yes, close it");
  viewer_->place_of(u"Make a sandbox");
  viewer_->click(u"Continue");
  viewer_->await([&] { return world() == match; });
}

}  // namespace
}  // namespace formicary::test
