// The real server and two real viewers, each on a virtual screen, driven by mouse and keyboard.
#include <gmock/gmock.h>
#include <stb_image.h>

#include <algorithm>
#include <memory>
#include <numbers>

#include "common/files.hpp"
#include "common/text.hpp"
#include "tests/support/client.hpp"
#include "tests/support/desktop.hpp"
#include "tests/support/server.hpp"
#include "tests/support/world.hpp"

namespace formicary::test {
namespace {

// The map is 200 cells across, and the viewers start with its middle in theirs, at 4 pixels a cell.
constexpr int pixels_per_cell = 4;
int screen_x(int cell) { return 640 + (cell - 100) * pixels_per_cell; }
int screen_y(int cell) { return 360 + (cell - 60) * pixels_per_cell; }

std::vector<std::string> looking(std::vector<std::string> arguments) {
  arguments.insert(arguments.end(), {"--look", "100,60,320"});
  return arguments;
}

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
    desktop.open_viewer(looking({address.url(), "--token-file", server.token_file()}));

  // From the first nest, at 35, 35, to the far corner of its yard.
  const int ants_before = ants_near(*witness.mirror(), 20, 78);
  for (const Desktop& desktop : desktops)
    EXPECT_FALSE(desktop.shows_attack_scent(screen_x(23), screen_y(70)));
  desktops[0].act({Desktop::move_to(screen_x(35), screen_y(35)), "key 3", "mousedown 1",
                   Desktop::move_to(screen_x(20), screen_y(78)), "mouseup 1", "key 1 sleep 1"});
  witness.await([&] { return witness.sample("attack", 0, 23, 70) > 20; });
  EXPECT_EQ(witness.sample("attack", 1, 23, 70), 5) << "south-south-west";
  for (const Desktop& desktop : desktops)
    EXPECT_TRUE(
        eventually([&] { return desktop.shows_attack_scent(screen_x(23), screen_y(70)); }, 30));
  witness.advance(200);
  EXPECT_GT(ants_near(*witness.mirror(), 20, 78), ants_before + 50);

  const auto births_in_ten_seconds = [&] {
    const double before = witness.total("births_ant");
    witness.advance(300);
    return witness.total("births_ant") - before;
  };
  EXPECT_NEAR(births_in_ten_seconds(), 80, 4);
  desktops[1].act(
      {Desktop::move_to(1100, 123), "mousedown 1", Desktop::move_to(900, 123), "mouseup 1"});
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
  desktop.open_viewer(looking(
      {must_run(folder.path("data"), {"admin", "invite", "main", "god"}), "--name", "roamer"}));
  EXPECT_EQ(server->terminate(), 0);
  server = std::make_unique<TestServer>(serve_at(address.authority(), folder));
  server->await_log("(roamer.* joined)");
  TestClient witness(address, {0, 0, 200, 200});
  const auto drop_food_at = [&](int x, int y) {
    const std::size_t before = witness.mirror()->sites().size();
    desktop.act({Desktop::move_to(x, y), "key 7", "mousedown 1", "mouseup 1"});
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
  desktop.open_viewer(looking(
      {must_run(folder.path("data"), {"admin", "invite", "main", "player"}), "--name", "Муравей"}));
  const auto brightness = [&](int x, int y) {
    return std::ranges::max(desktop.pixel(screen_x(x), screen_y(y)));
  };
  EXPECT_TRUE(eventually([&] { return brightness(45, 45) > 30 && brightness(150, 90) < 22; }));
  const std::filesystem::directory_entry kept(desktop.token_folder() + "/ws_" +
                                              server.at().authority() + ".token");
  EXPECT_EQ(kept.status().permissions(),
            std::filesystem::perms::owner_read | std::filesystem::perms::owner_write);

  desktop.open_viewer(looking({server.at().url()}));
  server.await_log("(Муравей[^]*Муравей[^]*Муравей.* joined world main as player)");
  desktop.act({Desktop::move_to(screen_x(35), screen_y(35)), "key 3", "mousedown 1",
               Desktop::move_to(screen_x(20), screen_y(78)), "mouseup 1", "key 1 sleep 1"});
  TestClient witness(server.at(), {0, 0, 200, 200}, server.token());
  witness.await([&] { return witness.sample("attack", 0, 23, 70) > 20; });
  EXPECT_TRUE(eventually([&] { return desktop.shows_attack_scent(screen_x(30), screen_y(49)); }));
  EXPECT_FALSE(desktop.shows_attack_scent(screen_x(21), screen_y(76)));
}

TEST(Window, AClickLandsOnTheCellUnderItAtBothScalesFlatAndTilted) {
  const std::string bare_hills =
      "world.width=256,world.height=256,terrain.hill_size=90,layout.colonies=1,layout.nests=1,"
      "layout.piles=0,nest.ants=0,species.prey.count=0,species.predator.count=0,terrain.water=0,"
      "terrain.rock=0,terrain.reef=0";
  const TemporaryFolder folder;
  const TestServer server(
      serving(folder.path("data"), {"--paused", "--world", "main=meadow", "--set", bare_hills}));
  TestClient witness(server.at(), {0, 0, 256, 256}, server.token());
  Desktop desktop;
  int x = 420;
  for (const char* scale : {"1", "1.25"}) {
    for (const char* tilt : {"0", "50"}) {
      SCOPED_TRACE(std::string("scale ") + scale + ", tilt " + tilt);
      desktop.open_viewer({server.at().url(), "--token-file", server.token_file(), "--look",
                           "60,60,160", "--scale", scale, "--tilt", tilt});
      const int y = 470 + (tilt[0] == '5' ? 50 : 0);
      x += 70;
      const std::size_t before = witness.mirror()->sites().size();
      ASSERT_FALSE(desktop.shows_food(x, y));
      desktop.act({Desktop::move_to(x, y), "key 7",
                   "key bracketleft key bracketleft key bracketleft key bracketleft", "click 1"});
      witness.await([&] { return witness.mirror()->sites().size() > before; });
      desktop.act({"key 1", Desktop::move_to(x, y - 100)});
      const v1::Point place = witness.mirror()->sites().rbegin()->second.place();
      // The ground is 0.16 cells higher for each step of height, and the window's middle is on it.
      const double rise = 0.16 * (witness.sample("terrain", 1, static_cast<int>(place.x()),
                                                 static_cast<int>(place.y())) -
                                  witness.sample("terrain", 1, 60, 60));
      const double angle = std::stod(tilt) * std::numbers::pi / 180;
      EXPECT_NEAR(640 + (place.x() - 60) * 8, x, 1);
      EXPECT_NEAR(360 + ((place.y() - 60) * std::cos(angle) - rise * std::sin(angle)) * 8, y, 4);
      EXPECT_TRUE(angle == 0 || std::abs(rise) > 1) << "level ground would prove nothing";
      EXPECT_TRUE(eventually([&] { return desktop.shows_food(x, y); }, 20));
    }
  }
}

TEST(Window, FromTheMenuSomeonePlaysTheComputerBuysAnUpgradeChatsAndPlaysAgain) {
  const TemporaryFolder folder;
  const TestServer server(serve_at("127.0.0.1:0", folder));
  Desktop desktop;
  desktop.open_viewer(
      {server.at().url(), "--token-file", server.token_file(), "--menu", "--name", "Ada"});
  desktop.act({"key 2"});
  const std::string match = server.await_log("joined world (match-\\w+) as player");
  TestClient witness(server.at(match), {0, 0, 320, 320}, server.token());
  const auto phase = [&] { return witness.mirror()->statistics().game().phase(); };
  witness.await([&] { return witness.mirror()->colony(1)->name() == "Ada"; });
  desktop.act({"", "key space"});
  witness.await([&] { return phase() == v1::PHASE_PLAYING; });
  desktop.act({"", "", "key x", "key 2", "key v", Desktop::move_to(600, 330), "mousedown 1",
               Desktop::move_to(700, 400), "mouseup 1"});
  v1::View view = view_of({0, 0, 320, 320});
  view.set_household(1);
  witness.look_at(view);
  witness.await([&] {
    return witness.mirror()->colony(1)->trait_levels(1) == 1 &&
           witness.mirror()->household().routes_size() == 1;
  });

  // Had these letters been taken as keys, they would have panned, recalled and bought upgrades.
  const std::string line = "wasd rzc %s ## ddddd";
  desktop.act({"key Return", "type --delay 90 '" + line + "'; xdotool", "key Return"});
  const auto chat = [&] {
    return std::ranges::find(witness.events(), v1::Event::KIND_CHAT, &v1::Event::kind);
  };
  witness.await([&] { return chat() != witness.events().end(); });
  EXPECT_EQ(chat()->text(), line);
  EXPECT_EQ(
      witness.mirror()->household().recalled_until() + witness.mirror()->colony(1)->trait_levels(0),
      0U);
  desktop.act({"key 5", Desktop::move_to(650, 320), "mousedown 1", Desktop::move_to(650, 420),
               "mouseup 1"});
  witness.await([&] { return witness.mirror()->household().routes().empty(); });

  v1::Command giving_up = surrender();
  giving_up.mutable_surrender()->set_colony(2);
  witness.ask(giving_up);
  desktop.act({"", "", "key space"});
  witness.await([&] {
    return phase() == v1::PHASE_LOBBY && witness.mirror()->statistics().game().number() == 2;
  });
}

TEST(Window, AnInvitationTypedIntoTheMenuIsAcceptedAndItsServerRemembered) {
  const TemporaryFolder folder;
  const TestServer server(serving(folder.path("data"), {"--world", "main=duel"}));
  const std::string link(
      trimmed(must_run(folder.path("data"), {"admin", "invite", "main", "player"})));
  Desktop desktop;
  desktop.open_viewer({server.at().url(), "--menu"});
  desktop.act({"key 3", "type --delay 25 '" + link + "'; xdotool", "key Tab",
               "type --delay 90 Bo; xdotool", "key Return"});
  TestClient witness(server.at(), {0, 0, 192, 192}, server.token());
  witness.await([&] { return witness.mirror()->colony(1)->name() == "Bo"; });
  const std::string kept = read_file(desktop.token_folder() + "/viewer.toml", 1 << 16);
  EXPECT_THAT(kept, testing::AllOf(testing::HasSubstr("Bo"), testing::HasSubstr("/worlds/main")));
  EXPECT_THAT(kept, testing::Not(testing::HasSubstr(link.substr(link.rfind('.') + 1))));
}

}  // namespace
}  // namespace formicary::test
