// The real server and two real viewers, each on a virtual screen, driven by mouse and keyboard.
#include <gmock/gmock.h>
#include <stb_image.h>

#include <algorithm>
#include <memory>

#include "common/text.hpp"
#include "tests/support/client.hpp"
#include "tests/support/server.hpp"

namespace formicary::test {
namespace {

// The map is 200 cells across, and the viewers start with its middle in theirs, at 4 pixels a cell.
constexpr int pixels_per_cell = 4;
int screen_x(int cell) { return 640 + (cell - 100) * pixels_per_cell; }
int screen_y(int cell) { return 360 + (cell - 60) * pixels_per_cell; }

class Desktop {
 public:
  Desktop() {
    if (!eventually([&] { return screen_.output().ends_with('\n'); }))
      throw std::runtime_error("Xvfb did not start: " + screen_.errors());
    display_ = "DISPLAY=:" + std::string(trimmed(screen_.output()));
  }

  void open_viewer(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {display_, "XDG_CONFIG_HOME=" + folder_.path("config"),
                                         program_path("formicary-viewer")});
    arguments.insert(arguments.end(), {"--look", "100,60,320"});
    viewer_.reset();
    viewer_ = std::make_unique<Process>(arguments);
    // The first colony's chip in its panel shows that the world has arrived.
    ASSERT_TRUE(eventually([&] { return pixel(1046, 26) == std::array{0xff, 0xa6, 0x2b}; }))
        << viewer_->errors();
  }

  /// Every action is given a few frames to be seen.
  void act(const std::vector<std::string>& actions) const {
    std::string script = "xdotool";
    for (const std::string& action : actions) script += " " + action + " sleep 0.35";
    EXPECT_EQ(Process({display_, "sh", "-c", script}).wait(), 0);
  }

  static std::string move_to(int x, int y) {
    return "mousemove " + std::to_string(x) + " " + std::to_string(y);
  }

  /// From the screen's own memory, which is a header and then rows of blue, green, red and a spare.
  std::array<int, 3> pixel(int x, int y) const {
    const std::string bytes = folder_.read("Xvfb_screen0");
    const std::size_t start = bytes.size() - std::size_t{4} * ((720 - y) * 1280 - x);
    const auto channel = [&](int index) {
      return int{static_cast<unsigned char>(bytes.at(start + index))};
    };
    return {channel(2), channel(1), channel(0)};
  }

  bool shows_attack_scent(int x, int y) const {
    const auto [red, green, blue] = pixel(x, y);
    return red > 110 && red > green + 50;
  }

  std::string token_folder() const { return folder_.path("config/formicary"); }
  const std::string& display() const { return display_; }

 private:
  TemporaryFolder folder_;
  Process screen_{{"Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp",
                   "-fbdir", folder_.path("")}};
  std::string display_;
  std::unique_ptr<Process> viewer_;
};

std::vector<std::string> serve_at(const std::string& address, const TemporaryFolder& folder) {
  return serving(folder.path("data"),
                 {"--listen", address, "--paused", "--world",
                  "main=tests/end_to_end/crossroads.map", "--set", "map.scale=10"});
}

int ants_near(const Mirror& mirror, int x, int y) {
  return static_cast<int>(std::ranges::count_if(mirror.creatures(), [&](const WireCreature& ant) {
    return ant.colony == 1 && std::hypot(ant.x / 8.0 - x, ant.y / 8.0 - y) < 14;
  }));
}

TEST(Window, AStrokeTurnsTheAntsAndShowsInBothViewersAndARateChangesBirths) {
  const TemporaryFolder folder;
  const TestServer server(serve_at("127.0.0.1:0", folder));
  const Address address = server.at();
  TestClient witness(address, {0, 0, 200, 200}, server.token());
  witness.advance(900);
  for (const v1::Colony& colony : witness.mirror()->statistics().colonies())
    EXPECT_GT(colony.loads_delivered(), 100U) << colony.name();
  std::array<Desktop, 2> desktops;
  for (Desktop& desktop : desktops)
    desktop.open_viewer({address.url(), "--token-file", server.token_file()});

  // From the first nest, at 35, 35, to the far corner of its yard.
  const int ants_before = ants_near(*witness.mirror(), 20, 78);
  for (const Desktop& desktop : desktops)
    EXPECT_FALSE(desktop.shows_attack_scent(screen_x(23), screen_y(70)));
  desktops[0].act({Desktop::move_to(screen_x(35), screen_y(35)), "key 3", "mousedown 1",
                   Desktop::move_to(screen_x(20), screen_y(78)), "mouseup 1"});
  witness.await([&] { return witness.sample("attack", 0, 23, 70) > 20; });
  EXPECT_EQ(witness.sample("attack", 1, 23, 70), 5) << "south-south-west";
  for (const Desktop& desktop : desktops)
    EXPECT_TRUE(eventually([&] { return desktop.shows_attack_scent(screen_x(23), screen_y(70)); }));
  witness.advance(200);
  EXPECT_GT(ants_near(*witness.mirror(), 20, 78), ants_before + 50);

  const auto births_in_ten_seconds = [&] {
    const double before = witness.total("births_ant");
    witness.advance(300);
    return witness.total("births_ant") - before;
  };
  EXPECT_NEAR(births_in_ten_seconds(), 80, 4);
  desktops[1].act(
      {Desktop::move_to(1042, 73), "mousedown 1", Desktop::move_to(900, 73), "mouseup 1"});
  witness.await([&] {
    return std::ranges::any_of(witness.mirror()->sites(), [](const auto& site) {
      return site.second.colony() == 1 && site.second.ants_per_minute() == 0;
    });
  });
  EXPECT_NEAR(births_in_ten_seconds(), 60, 3);

  desktops[1].act({"key space"});
  witness.await([&] { return !witness.mirror()->pace().paused(); });
}

TEST(Window, PansOverTheSeamZoomsAndSurvivesARestartOfTheServer) {
  const TemporaryFolder folder;
  auto server = std::make_unique<TestServer>(serve_at("127.0.0.1:0", folder));
  const Address address = server->at();
  Desktop desktop;
  desktop.open_viewer(
      {must_run(folder.path("data"), {"admin", "invite", "main", "god"}), "--name", "roamer"});
  EXPECT_EQ(server->terminate(), 0);
  server = std::make_unique<TestServer>(serve_at(address.authority(), folder));
  server->await_log("(roamer.* joined)");
  TestClient witness(address, {0, 0, 200, 200});
  const auto drop_food_at = [&](int x, int y) {
    const std::size_t before = witness.mirror()->sites().size();
    desktop.act({Desktop::move_to(x, y), "key 6", "mousedown 1", "mouseup 1"});
    witness.await([&] { return witness.mirror()->sites().size() > before; });
    return witness.mirror()->sites().rbegin()->second.place();
  };

  desktop.act({Desktop::move_to(300, 500), "mousedown 3", Desktop::move_to(940, 500), "mouseup 3"});
  const v1::Point middle = drop_food_at(640, 360);
  EXPECT_NEAR(middle.x(), 140, 0.5) << "160 cells west of 100";
  EXPECT_NEAR(middle.y(), 60, 0.5);
  desktop.act({"keydown e", "keyup e"});
  EXPECT_THAT(drop_food_at(720, 360).x(), testing::AllOf(testing::Gt(140), testing::Lt(158)))
      << "160 before zooming in";
  desktop.act({"keydown e", "", "", "", "", "keyup e", "keydown w", "keyup w"});
  EXPECT_LT(drop_food_at(640, 360).y(), 59);

  EXPECT_EQ(Process({desktop.display(), program_path("formicary-viewer"), address.authority(),
                     "--screenshot", folder.path("a.png"), "--after", "2"})
                .wait(),
            0);
  int width = 0;
  EXPECT_EQ(stbi_info(folder.path("a.png").c_str(), &width, nullptr, nullptr), 1);
  EXPECT_EQ(width, 1280);
}

TEST(Window, APlayerJoinsByALinkIsKnownNextTimeAndSeesOnlyItsOwnGround) {
  const TemporaryFolder folder;
  const TestServer server(serve_at("127.0.0.1:0", folder));
  Desktop desktop;
  desktop.open_viewer(
      {must_run(folder.path("data"), {"admin", "invite", "main", "player"}), "--name", "Муравей"});
  const auto brightness = [&](int x, int y) {
    return std::ranges::max(desktop.pixel(screen_x(x), screen_y(y)));
  };
  EXPECT_TRUE(eventually([&] { return brightness(45, 45) > 30 && brightness(150, 90) < 12; }));
  const std::filesystem::directory_entry kept =
      *std::filesystem::directory_iterator(desktop.token_folder());
  EXPECT_EQ(kept.status().permissions(),
            std::filesystem::perms::owner_read | std::filesystem::perms::owner_write);

  desktop.open_viewer({server.at().url()});
  server.await_log("(Муравей[^]*Муравей[^]*Муравей.* joined world main as player)");
  desktop.act({Desktop::move_to(screen_x(35), screen_y(35)), "key 3", "mousedown 1",
               Desktop::move_to(screen_x(20), screen_y(78)), "mouseup 1"});
  TestClient witness(server.at(), {0, 0, 200, 200}, server.token());
  witness.await([&] { return witness.sample("attack", 0, 23, 70) > 20; });
  EXPECT_TRUE(eventually([&] { return desktop.shows_attack_scent(screen_x(30), screen_y(49)); }));
  EXPECT_FALSE(desktop.shows_attack_scent(screen_x(21), screen_y(76)));
}

}  // namespace
}  // namespace formicary::test
