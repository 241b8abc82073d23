// The lobby and the ratings, which need no device.
#include "game/lobby.hpp"

#include <gmock/gmock.h>

#include "game/ratings.hpp"

namespace formicary::game {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr std::uint64_t ada = 101;
constexpr std::uint64_t bo = 203;

class Lobby : public testing::Test {
 protected:
  Lobby() {
    roster.game.set_phase(v1::PHASE_LOBBY);
    for (int seat = 1; seat <= roster.slots; seat++) {
      const ColonyPlan plan = roster.unused_identity(seat);
      roster.colonies.at(seat) = {plan.name, plan.colour, static_cast<std::uint64_t>(seat)};
    }
    keep_seats(roster, {});
  }

  int join(std::uint64_t player, const std::string& name, int seat = 0) {
    v1::Join command;
    command.set_name(name);
    command.set_colony(seat);
    return take_seat(roster, player, command);
  }

  Roster roster{3};
};

TEST_F(Lobby, ANewcomerTakesASeatThatWaitsForAPersonBeforeAComputers) {
  roster.colonies.at(3).play.clear_computer();
  EXPECT_EQ(join(ada, "Ada"), 3);
  EXPECT_EQ(join(bo, "Bo"), 1);
  EXPECT_THAT([&] { join(305, "Cy", 3); }, ThrowsMessage<Refusal>(HasSubstr("seat is taken")));
}

TEST_F(Lobby, ChangingSeatsGivesTheOldOneToAComputerAndUnreadiesEveryone) {
  join(ada, "Ada", 1);
  join(bo, "Bo", 2);
  set_ready(roster, bo, {});
  join(ada, "Ada", 3);
  EXPECT_EQ(roster.colony_with(ada), 3);
  EXPECT_FALSE(roster.colonies.at(1).play.is_person());
  set_ready(roster, ada, {});
  EXPECT_EQ(roster.game.phase(), v1::PHASE_LOBBY);
  set_ready(roster, bo, {});
  EXPECT_EQ(roster.game.phase(), v1::PHASE_PLAYING);
  EXPECT_THAT([&] { join(305, "Cy"); }, ThrowsMessage<Refusal>(HasSubstr("has started")));
}

TEST_F(Lobby, TheNextMatchKeepsTheSeatsOfThoseWhoAreStillThere) {
  join(ada, "Ada", 1);
  join(bo, "Bo", 2);
  roster.colonies.at(2).play.mutable_absence()->set_since(5);
  const auto before = roster.colonies;
  for (ColonyRecord& seat : roster.seats()) seat = {"Anyone", 0, 9};
  keep_seats(roster, before);
  EXPECT_EQ(roster.colony_with(ada), 1);
  EXPECT_EQ(roster.colony_with(bo), 0);
}

/// The changes in rating that a result brings, for players named by letters, with their places.
std::vector<int> changes(v1::Records& records, const std::vector<std::pair<char, int>>& places) {
  v1::GameResult result;
  for (const auto& [name, place] : places) {
    v1::Placing& placing = *result.add_placings();
    placing.set_colony(result.placings_size());
    placing.set_name({name});
    placing.set_is_person(true);
    placing.set_place(place);
  }
  rate(records, result);
  std::vector<int> found;
  for (const v1::Placing& placing : result.placings()) found.push_back(placing.rating_change());
  return found;
}

TEST(Ratings, AnUpsetMovesThemMoreThanAnExpectedWinAndADrawOfEqualsNotAtAll) {
  v1::Records records;
  EXPECT_THAT(changes(records, {{'a', 1}, {'b', 1}}), testing::ElementsAre(0, 0));
  EXPECT_THAT(changes(records, {{'a', 1}, {'b', 2}}), testing::ElementsAre(16, -16));
  EXPECT_THAT(changes(records, {{'a', 1}, {'b', 2}}), testing::ElementsAre(15, -15));
  EXPECT_THAT(changes(records, {{'b', 1}, {'a', 2}}), testing::ElementsAre(19, -19));
}

TEST(Ratings, SeveralOpponentsShareTheStake) {
  v1::Records records;
  EXPECT_THAT(changes(records, {{'a', 1}, {'b', 2}, {'c', 3}}), testing::ElementsAre(16, 0, -16));
  EXPECT_EQ(records.ratings(0).wins(), 1U);
  EXPECT_EQ(records.ratings(1).wins(), 0U);
}

}  // namespace
}  // namespace formicary::game
