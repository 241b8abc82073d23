// The orders that a computer player gives for snapshots that are made up, with no world behind
// them.
#include "bots/bot.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "common/compression.hpp"
#include "common/units.hpp"

namespace formicary::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr int starting_ants = 100;

void put(v1::Point& point, float x, float y) {
  point.set_x(x);
  point.set_y(y);
}

v1::Welcome open_ground() {
  v1::Welcome welcome;
  v1::WorldDescription& world = *welcome.mutable_world();
  world.set_width(256);
  world.set_height(256);
  world.set_ticks_per_second(30);
  for (const char* name : {"terrain", "sight"}) world.add_layers()->set_name(name);
  v1::Parameter& parameter = *world.add_parameters();
  parameter.set_key("nest.ants");
  parameter.set_default_value(starting_ants);
  for (const char* name : {"worker", "soldier", "scout"}) {
    v1::Caste& caste = *world.add_castes();
    caste.set_name(name);
    caste.set_like(name);
  }
  return welcome;
}

/// The bot has colony 1, with a nest at 50, 50. Colony 2 is its rival.
class Bots : public testing::Test {
 protected:
  Bots() {
    snapshot.set_creatures(compressed(""));
    snapshot.mutable_levels()->Resize(2, 0);
    for (const std::uint32_t number : {1, 2})
      snapshot.mutable_statistics()->add_colonies()->set_number(number);
    colony().set_ants(starting_ants / 4);
    for (const int count : {0, 0, starting_ants}) colony().add_castes()->set_value(count);
    colony().mutable_trait_levels()->Resize(4, 0);
    home().mutable_prices()->mutable_upgrades()->Resize(4, 500);
    home().mutable_prices()->set_paint_area(1);
    home().set_colony(1);
    home().set_spare(10'000);
    put(*home().add_nests()->mutable_place(), 50, 50);
    home().mutable_nests(0)->set_ants_per_minute(bots::Style().ants_per_minute);
    for (const int percent : {100, 0, 0}) home().mutable_nests(0)->add_percent(percent);
  }

  v1::Colony& colony() { return *snapshot.mutable_statistics()->mutable_colonies(0); }
  v1::Household& home() { return *snapshot.mutable_household(); }

  /// A pile, or else the nest of a colony.
  void show(float x, float y, float energy, int owner = 0, float health = 1) {
    v1::Site& site = *snapshot.add_sites();
    site.set_handle(snapshot.sites_size());
    site.set_kind(owner == 0 ? v1::Site::KIND_PILE : v1::Site::KIND_NEST);
    site.set_colony(owner);
    site.set_energy(energy);
    site.set_condition(health);
    put(*site.mutable_place(), x, y);
  }

  void show_rivals(int x, int y, int workers, int soldiers) {
    std::vector<WireCreature> ants(workers + soldiers);
    for (int index = 0; index < workers + soldiers; index++) {
      ants[index] = {.id = static_cast<std::uint64_t>(index),
                     .x = x * wire_steps_per_cell,
                     .y = y * wire_steps_per_cell,
                     .colony = 2,
                     .caste = index < soldiers ? 1 : 0};
    }
    snapshot.set_creatures(CreatureEncoder(mirror.extent()).encode(ants));
  }

  /// The first turn of a new bot of that kind, in words.
  std::vector<std::string> orders_of(std::string_view kind) {
    snapshot.set_number(mirror.snapshots() + 1);
    mirror.apply(snapshot);
    snapshot.set_creatures(compressed(""));
    commands = bots::Bot(kind, mirror, 0).play();
    std::vector<std::string> orders;
    orders.reserve(commands.size());
    for (const v1::Command& command : commands) orders.push_back(in_words(command));
    return orders;
  }

  static std::string in_words(const v1::Command& command) {
    if (command.has_drop_route()) return fmt::format("drop {}", command.drop_route().route());
    if (command.has_upgrade()) return v1::Trait_Name(command.upgrade().trait());
    if (command.has_set_nest_rates()) {
      std::string words = fmt::format("breed {:g}", command.set_nest_rates().ants_per_minute());
      for (const v1::CasteMix::Share& share : command.set_nest_rates().mix().shares())
        words += share.percent() == 0 ? "" : " with " + share.caste() + "s";
      return words;
    }
    if (!command.has_paint()) return fmt::format("command {}", int{command.kind_case()});
    const v1::Point& end = *command.paint().stroke().points().rbegin();
    return fmt::format("{} {} to {:g}, {:g}", command.paint().layer(),
                       command.paint().standing() ? "route" : "stroke", end.x(), end.y());
  }

  Mirror mirror{open_ground()};
  v1::Snapshot snapshot;
  std::vector<v1::Command> commands;
};

TEST_F(Bots, RoutesGoToTheTwoNearestPilesThatAreWorthIt) {
  show(200, 50, 500);
  show(50, 120, 500);
  show(60, 60, 20);
  show(90, 50, 500);
  EXPECT_THAT(orders_of("economy"), ElementsAre("food route to 90, 50", "food route to 50, 120"));
  EXPECT_THAT(orders_of("caretaker"),
              ElementsAre("food stroke to 90, 50", "food stroke to 50, 120"));
  EXPECT_THAT(orders_of("weak-economy"), ElementsAre("food route to 90, 50", "breed 30"));
  EXPECT_THAT(orders_of("never-paints"), IsEmpty());
  EXPECT_THAT(orders_of("idle"), IsEmpty());
}

TEST_F(Bots, ACaretakerStopsQueensAndDropsAFoodRouteThatEndsAtARivalsNest) {
  home().mutable_nests(0)->set_ants_per_minute(7);
  home().mutable_nests(0)->set_queens_per_minute(0.05F);
  show(150, 50, 500, 2);
  for (const float y : {50.0F, 150.0F}) {
    v1::Route& route = *home().add_routes();
    route.set_number(home().routes_size());
    route.set_layer("food");
    put(*route.mutable_stroke()->add_points(), 50, 50);
    put(*route.mutable_stroke()->add_points(), 148, y);
  }
  EXPECT_THAT(orders_of("caretaker"), ElementsAre("drop 1", "breed 7"));
  EXPECT_EQ(commands.back().set_nest_rates().queens_per_minute(), 0);
}

TEST_F(Bots, NothingIsPaintedThatCannotBePaidFor) {
  show(90, 50, 500);
  show(50, 90, 500);
  home().set_spare(300);
  EXPECT_THAT(orders_of("economy"), ElementsAre("food route to 90, 50"));
}

TEST_F(Bots, ARouteIsKeptUntilItsPileIsBare) {
  show(90, 50, 500);
  ASSERT_THAT(orders_of("economy"), ElementsAre("food route to 90, 50"));
  v1::Route& route = *home().add_routes();
  route.set_number(7);
  route.set_layer("food");
  *route.mutable_stroke() = commands[0].paint().stroke();
  snapshot.mutable_sites(0)->set_energy(20);
  EXPECT_THAT(orders_of("economy"), IsEmpty());
  snapshot.mutable_sites(0)->set_energy(5);
  EXPECT_THAT(orders_of("economy"), ElementsAre("drop 7"));
}

TEST_F(Bots, ARushLooksForItsRivalAndAttacksOnceItHasTheSoldiersUnlessTheRivalIsProtected) {
  EXPECT_THAT(orders_of("rush"), ElementsAre("food stroke to 250, 50")) << "upgrades come first";
  for (const int trait : {0, 2}) colony().set_trait_levels(trait, 1);
  EXPECT_THAT(orders_of("rush"), ElementsAre("food stroke to 250, 50", "breed 600 with soldiers"));
  show(150, 150, 0, 2);
  EXPECT_THAT(orders_of("rush"), ElementsAre("breed 600 with soldiers"));
  colony().mutable_castes(1)->set_value(3 * starting_ants);
  EXPECT_THAT(orders_of("rush"), ElementsAre("attack route to 150, 150"));
  snapshot.mutable_statistics()->mutable_colonies(1)->mutable_player()->set_protected_until(900);
  EXPECT_THAT(orders_of("rush"), ElementsAre("food stroke to 250, 50"));
}

TEST_F(Bots, BreedingStopsWhileAnUpgradeIsSavedFor) {
  colony().set_ants(starting_ants);
  EXPECT_THAT(orders_of("economy"), ElementsAre("TRAIT_SPEED"));
  home().set_spare(499);
  EXPECT_THAT(orders_of("economy"), ElementsAre("breed 0"));
}

TEST_F(Bots, ItKeepsAFewScoutsUnlessItIsEasy) {
  colony().mutable_castes(2)->set_value(0);
  EXPECT_THAT(orders_of("hard-economy"), ElementsAre("breed 600 with scouts"));
  EXPECT_THAT(orders_of("easy-economy"), ElementsAre("breed 30"));
}

TEST_F(Bots, ItAnswersARushWithSoldiersAndLeavesItTheFoodThatItHolds) {
  show(150, 50, 500);
  show_rivals(150, 50, 20, 20);
  EXPECT_THAT(orders_of("economy"), ElementsAre("breed 600 with soldiers"));
  colony().mutable_castes(1)->set_value(starting_ants);
  EXPECT_THAT(orders_of("economy"), ElementsAre("food route to 150, 50"));
}

TEST_F(Bots, ItAnswersAnOutpostWithARaidButLeavesAHomeNestAlone) {
  show(150, 150, 0, 2);
  EXPECT_THAT(orders_of("defence"), IsEmpty());
  show(100, 100, 0, 2, 0.03F);
  EXPECT_THAT(orders_of("defence"), ElementsAre("breed 600 with soldiers"));
  colony().mutable_castes(1)->set_value(starting_ants);
  EXPECT_THAT(orders_of("defence"), ElementsAre("attack route to 100, 100"));
}

TEST_F(Bots, RichFoodIsWorthALongerWalkAndFoodByAFoesNestIsWorthLess) {
  show(90, 50, 500);
  show(50, 100, 500);
  show(150, 50, 500);
  snapshot.mutable_sites(2)->set_richness(4);
  EXPECT_THAT(orders_of("economy"), ElementsAre("food route to 150, 50", "food route to 90, 50"));
  show(110, 50, 0, 2);
  EXPECT_THAT(orders_of("economy"), ElementsAre("food route to 150, 50", "food route to 50, 100"));
}

TEST_F(Bots, ARushHarriesWorkersAtTheirFood) {
  show(150, 50, 500);
  show_rivals(150, 50, 20, 0);
  colony().mutable_castes(1)->set_value(starting_ants / 5.0);
  EXPECT_THAT(orders_of("rush"), testing::Contains("attack route to 150, 50"));
  EXPECT_THAT(orders_of("economy"), ElementsAre("food route to 150, 50"));
}

TEST_F(Bots, ItSetsOutForAPrizeThatWillBeRipeWhenItsAntsArrive) {
  v1::Prize& prize = *snapshot.mutable_statistics()->mutable_game()->add_prizes();
  put(*prize.mutable_place(), 150, 50);
  prize.set_energy(500);
  prize.set_first_tick(400);
  EXPECT_THAT(orders_of("economy"), IsEmpty());
  snapshot.set_tick(100);
  EXPECT_THAT(orders_of("economy"), ElementsAre("food route to 150, 50"));
}

}  // namespace
}  // namespace formicary::test
