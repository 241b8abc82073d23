// The flag for queens, and what a new nest takes from the one that bred its queen.
#include "common/error.hpp"
#include "tests/support/orders.hpp"
#include "tests/support/saves.hpp"

namespace formicary::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::uint32_t> nest_numbers(const v1::Household& home) {
  std::vector<std::uint32_t> numbers(home.nests_size());
  std::ranges::transform(home.nests(), numbers.begin(), &v1::Nest::number);
  return numbers;
}

TEST(Queens, ANewNestTakesItsParentsRatesAndTheNextNumberAndTheFlagComesDown) {
  TestWorld world("[[colony]]\nnest = [{x = 100, y = 100}, {x = 60, y = 60, energy = 500}]\n",
                  {"nest.ants=0", "nest.ant_rate=0"});
  world.must(in_nest({60, 60}, set_rates(7, 30)));
  world.must(in_nest({60, 60}, set_mix({{"scout", 40}})));
  world.must(flag_site({30, 30}));
  ASSERT_TRUE(world.run_until([&] { return world.colony(1).queens() == 1; }, 200));
  EXPECT_TRUE(world.survives_saving(20));
  ASSERT_TRUE(world.run_until([&] { return world.colony(1).nests() == 3; }, 600));
  const v1::Household home = world.home();
  EXPECT_THAT(nest_numbers(home), ElementsAre(1, 2, 3));
  EXPECT_LT(distance({home.nests(2).place().x(), home.nests(2).place().y()}, {30, 30}), 4);
  EXPECT_EQ(home.nests(2).ants_per_minute(), 7);
  EXPECT_EQ(home.nests(2).queens_per_minute(), 30);
  EXPECT_THAT(home.nests(2).percent(), ElementsAre(60, 0, 40));
  EXPECT_FALSE(world.colony(1).has_queen_site());
}

TEST(Queens, NestsKeepTheirNumbersWhenOneIsLost) {
  TestWorld world(
      "[[colony]]\nnest = [{x = 90, y = 90, energy = 0.1}, {x = 60, y = 60}, {x = 9, y = 9}]\n",
      {"nest.ants=0"});
  ASSERT_TRUE(world.run_until([&] { return world.colony(1).nests() == 2; }, 100));
  EXPECT_THAT(nest_numbers(world.home()), ElementsAre(2, 3));
}

TEST(Queens, AQueenWhoseSiteHasBeenTakenFindsAnother) {
  TestWorld world(nest(20, 64), {"nest.spacing=20", "species.queen.roaming=1"});
  world.must(flag_site({70, 64}));
  world.must(spawn("queen", {50, 64}));
  world.must(spawn("queen", {30, 64}));
  EXPECT_TRUE(world.run_until([&] { return world.colony(1).nests() == 3; }, 600));
}

TEST(Queens, ASiteThatIsKnownToBeImpossibleIsRefusedAndAHiddenOneIsGivenUp) {
  const std::string walls =
      "[[wall]]\nx = 30\ny = 30\nwidth = 4\nheight = 4\n[[wall]]\nx = 100\ny = 20\nwidth = "
      "4\nheight = 4\n";
  TestWorld world(nest(20, 20) + nest(100, 100) + walls, {"world.wrap=false"});
  const std::uint64_t player = world.roster().colonies.at(1).id;
  const auto refusal = [&](std::uint64_t who, Spot site) {
    return world.apply(by(who, flag_site(site))).reason();
  };
  EXPECT_THAT(refusal(player, {36, 32}), HasSubstr("too near rock"));
  EXPECT_THAT(refusal(player, {2, 60}), HasSubstr("the edge"));
  EXPECT_THAT(refusal(player, {24, 16}), HasSubstr("already a nest"));
  EXPECT_THAT(refusal(0, {102, 22}), HasSubstr("too near rock"));
  EXPECT_THAT(refusal(0, {100, 100}), HasSubstr("already a nest"));
  EXPECT_EQ(refusal(player, {102, 22}), "") << "the fog hides that rock";
  EXPECT_EQ(refusal(player, {100, 100}), "") << "and that nest";
  world.must(spawn("queen", {70, 100}));
  EXPECT_TRUE(world.run_until([&] { return !world.colony(1).has_queen_site(); }, 300));
  EXPECT_TRUE(world.has_event(v1::Event::KIND_SITE_GIVEN_UP));
}

TEST(Queens, AFlagThatIsOutOfReachComesDownWhenHerPatienceRunsOut) {
  TestWorld world(nest(20, 20), {"species.queen.patience=2"});
  world.must(flag_site({80, 80}));
  world.must(spawn("queen", {30, 30}));
  world.run(50);
  EXPECT_TRUE(world.colony(1).has_queen_site());
  world.run(30);
  EXPECT_FALSE(world.colony(1).has_queen_site());
}

TEST(Queens, NestsThatWereSavedWithNoNumbersCountFromTheTopLeftAndTwoCannotShareOne) {
  TestWorld world("[[colony]]\nnest = [{x = 90, y = 90}, {x = 9, y = 9}]\n", {"nest.ants=0"});
  const auto saved_with = [&](int number) {
    Parts parts = parts_of(world);
    (*parts[0].mutable_head()->mutable_colonies(0)->mutable_totals())["nests_made"] = number;
    for (v1::Part& part : parts) {
      for (int index = 0; index < part.rows().columns_size(); index++) {
        if (part.rows().columns(index).name() == "number")
          std::ranges::fill(*part.mutable_rows()->mutable_columns(index)->mutable_values(), number);
      }
    }
    return parts;
  };
  const Game old(program(), decoded(saved_with(0)).state);
  const v1::Household home = old.household(1, 0, old.world().sites());
  EXPECT_THAT(nest_numbers(home), ElementsAre(1, 2));
  EXPECT_EQ(home.nests(0).place().x(), 9);
  EXPECT_THROW(decoded(saved_with(1)), DamagedError);
}

}  // namespace
}  // namespace formicary::test
