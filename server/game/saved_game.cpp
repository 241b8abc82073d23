#include "game/saved_game.hpp"

#include <algorithm>
#include <bit>

#include "common/computers.hpp"
#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/text.hpp"
#include "game/checks.hpp"

namespace formicary::game {
namespace {

class Digest {
 public:
  template <typename... Values>
  void add(const Values&... values) {
    (add_one(values), ...);
  }
  /// For what a world may have no use for, so that it changes no hash there.
  template <typename... Values>
  void add_unless_all_zero(const Values&... values) {
    if (((values != 0) || ...)) add(values...);
  }
  std::uint64_t hash() const { return hash_; }

 private:
  template <typename Number>
  void add_one(Number number) {
    hash_ = hash_pair(hash_, static_cast<std::uint64_t>(number));
  }
  void add_one(float number) { add_one(std::bit_cast<std::uint32_t>(number)); }
  // Adding 0 makes -0 the same as 0, which is all that some protobuf versions store of it.
  void add_one(const v1::Point& point) { add(point.x() + 0.0F, point.y() + 0.0F); }
  void add_one(const std::string& text) {
    add_one(text.size());
    for (const char letter : text) add_one(static_cast<unsigned char>(letter));
  }

  std::uint64_t hash_ = 0;
};

void insist(bool condition, const char* otherwise) {
  if (!condition) throw InputError(otherwise);
}

using Routes = google::protobuf::RepeatedPtrField<v1::Route>;

void check_routes(const Extent& extent, const Routes& routes) {
  insist(routes.size() <= limits::routes, "a colony has too many routes");
  for (const v1::Route& route : routes) {
    paintable_layer(route.layer());
    insist(route.stroke().points_size() <= limits::route_points, "a route has too many points");
    check_stroke(extent, route.stroke());
  }
}

void check_timeline(const v1::Timeline& timeline) {
  constexpr std::size_t longest_entry = 256;
  insist(timeline.stretches_size() <= limits::timeline_stretches &&
             timeline.entries_size() <= limits::timeline_entries &&
             timeline.stretch_ticks() <= limits::last_tick,
         "a timeline is too long");
  for (const v1::Timeline::Entry& entry : timeline.entries())
    insist(!fault_in_line(entry.text(), "an entry", longest_entry),
           "an entry of a timeline is not one short line");
}

void check_lineage(const v1::Lineage& lineage) {
  insist(lineage.nests_size() <= limits::lineage_nests, "its family tree is too large");
  for (const v1::Lineage::Nest& nest : lineage.nests())
    insist(nest.genes_size() == GENES, "a nest of its family tree lacks its genes");
}

void check_absence(const Blueprint& blueprint, const v1::SavedPlay::Absence& absence) {
  const Extent extent = blueprint.extent();
  check_routes(extent, absence.routes());
  check_timeline(absence.timeline());
  checked_range("a queen's x", absence.queen_site() % CELL, absence.queen_site() == 0 ? 0 : 1,
                extent.width);
  checked_range("a queen's y", absence.queen_site() >> CELL_BITS, 0, extent.height - 1);
  insist(absence.rates_size() <= limits::household_nests, "too many nests' rates are kept");
  const auto last_caste = static_cast<int>(blueprint.settings.castes().size()) - 1;
  for (const v1::SavedPlay::Absence::Rates& rates : absence.rates()) {
    checked_range("an ant rate", rates.ants(), 0,
                  to_fixed(Unit::per_minute, limits::ants_per_minute));
    checked_range("a queen rate", rates.queens(), 0,
                  to_fixed(Unit::per_minute, limits::queens_per_minute));
    const auto mix = static_cast<int>(checked_range("a mix", rates.mix(), 0, 2 * MIX_CHOSEN - 1));
    for (int caste = 1; caste < CASTES; caste++)
      checked_range("a caste's share", percent_in(mix, caste), 0, caste > last_caste ? 0 : 100);
  }
}

void check_prizes(const State& state) {
  const Blueprint& blueprint = state.world.blueprint;
  const v1::SavedGame& game = state.roster.game;
  const WorldParameters& world = blueprint.settings.world();
  const bool do_prizes_move = world.match_seats.fixed != 0 && world.match_prize_moves.fixed != 0;
  insist(do_prizes_move != game.prize_groups().empty() && do_prizes_move != game.prizes().empty() &&
             game.prize_groups_size() <= limits::prize_groups &&
             game.prizes_size() <= most_prizes(limits::seats),
         "its prizes are not those that its parameters say");
  for (const v1::SavedPrizeGroup& group : game.prize_groups()) {
    checked_range("the places in a group of prizes", group.places_size(), 1, limits::seats);
    for (const v1::Point& place : group.places()) check_point(blueprint.extent(), place);
  }
  for (const v1::Prize& prize : game.prizes()) {
    check_point(blueprint.extent(), prize.place());
    checked_range("a prize's energy", prize.energy(), 0, limits::site_energy);
  }
}

void check_play(const State& state, const v1::SavedPlay& play) {
  insist(play.computer().empty() || computer_named(play.computer()),
         "there is a computer player of no known kind");
  check_routes(state.world.blueprint.extent(), play.routes());
  check_absence(state.world.blueprint, play.absence());
}

void check_plans(const State& state, bool is_match) {
  const Blueprint& blueprint = state.world.blueprint;
  std::vector<int> counts(blueprint.colony_slots + 1);
  for (const v1::SavedPlan& plan : state.roster.game.plans()) {
    checked_range("a plan's colony", plan.colony(), is_match ? 0 : 1, blueprint.colony_slots);
    checked_range("a plan's x", plan.x(), 0, blueprint.extent().width * CELL - 1);
    checked_range("a plan's y", plan.y(), 0, blueprint.extent().height * CELL - 1);
    checked_range("a plan's radius", plan.radius(), 0, limits::site_radius_cells * CELL);
    checked_range("a plan's energy", plan.energy(), 0, STORE_FULL);
    checked_range("a plan's growth", plan.growth(), 0, STORE_FULL);
    checked_range("a plan's dilution", plan.dilution(), WHOLE - limits::most_richness * WHOLE,
                  WHOLE);
    counts[plan.colony()]++;
  }
  for (int number = 1; number <= blueprint.colony_slots; number++) {
    insist(is_match ? counts[number] >= 1 && !state.roster.colonies.at(number).name.empty()
                    : counts[number] == 1,
           "a seat or a site is missing");
  }
  if (!is_match) return;
  // A rematch lays all of this out again.
  const Settings& settings = blueprint.settings;
  const int nests = state.roster.game.plans_size() - counts[0];
  const auto holds = [&](int group, std::int64_t count) {
    return count <= blueprint.capacities.at(group).limit;
  };
  bool has_room =
      holds(GROUP_NESTS, nests) &&
      holds(ant_species, std::int64_t{nests} * settings.world().nest_ants.fixed) &&
      holds(GROUP_PILES,
            state.roster.game.is_generated() ? arena_piles(blueprint.colony_slots) : counts[0]);
  for (int species = 0; species < std::ssize(settings.species()); species++)
    has_room = has_room && holds(species, settings.count_at_start(species));
  insist(has_room, "its limits leave no room for the next match");
}

void check_records(const v1::SavedGame& game) {
  constexpr int widest_rating = 1'000'000;
  constexpr std::size_t longest_news = 1024;
  const v1::Records& records = game.records();
  insist(records.results_size() <= limits::results && records.ratings_size() <= limits::ratings &&
             game.news_size() <= limits::players_with_news,
         "it has too many records");
  for (const v1::GameResult& result : records.results()) {
    insist(result.placings_size() <= limits::placings, "a result has too many places");
    for (const v1::Placing& placing : result.placings())
      insist(!fault_in_name(placing.name()), "a result has a bad name");
  }
  for (const v1::Rating& rating : records.ratings()) {
    insist(!fault_in_name(rating.name()), "a rating has a bad name");
    checked_range("a rating", rating.rating(), -widest_rating, widest_rating);
  }
  for (const v1::SavedNews& news : game.news()) {
    insist(!fault_in_line(news.text(), "news", longest_news),
           "a player's news is not one short line");
    check_timeline(news.timeline());
  }
}

void add_routes(Digest& digest, const Routes& routes) {
  digest.add(routes.size());
  for (const v1::Route& route : routes) {
    digest.add(route.number(), route.layer(), route.reverse(), route.is_unpaid(),
               route.stroke().width());
    for (const v1::Point& point : route.stroke().points()) digest.add(point);
  }
}

void add_play(Digest& digest, const v1::SavedPlay& play) {
  digest.add(play.computer(), play.is_person(), play.is_ready(), play.pauses_used(),
             play.protected_until(), play.recalled_until(), play.finished_at(), play.food(),
             play.food_counted(), play.last_route(), play.attacked_at(), play.losses(),
             play.losses_counted());
  digest.add_unless_all_zero(play.shelter_used(), play.back_at(), play.raids_counted(),
                             play.ground(), play.piles_held());
  add_routes(digest, play.routes());
  const v1::SavedPlay::Absence& absence = play.absence();
  digest.add(play.has_absence(), absence.since(), absence.ants(), absence.nests(),
             absence.gathered(), absence.stolen(), absence.queen_site());
  for (const v1::SavedPlay::Absence::Rates& rates : absence.rates())
    digest.add(rates.nest(), rates.ants(), rates.queens(), rates.mix());
  add_routes(digest, absence.routes());
}

}  // namespace

std::uint64_t hash_of(const Roster& roster) {
  Digest digest;
  for (const ColonyRecord& colony : roster.colonies) {
    digest.add(colony.name, colony.colour, colony.id, colony.is_finished);
    add_play(digest, colony.play);
  }
  const v1::SavedGame& game = roster.game;
  digest.add(game.phase(), game.number(), game.first_tick(), game.paused_by(), game.is_generated());
  digest.add_unless_all_zero(game.weather().rain(), game.weather().drought(),
                             game.weather().migration());
  for (const v1::SavedPlan& plan : game.plans())
    digest.add(plan.colony(), plan.x(), plan.y(), plan.radius(), plan.energy(), plan.growth(),
               plan.dilution());
  for (const v1::SavedPrizeGroup& group : game.prize_groups()) {
    digest.add(group.places_size());
    for (const v1::Point& place : group.places()) digest.add(place);
  }
  for (const v1::Prize& prize : game.prizes())
    digest.add(prize.place(), prize.first_tick(), prize.last_tick(), prize.energy());
  for (const v1::GameResult& result : game.records().results()) {
    digest.add(result.number(), result.first_tick(), result.last_tick(), result.ending());
    for (const v1::Placing& placing : result.placings()) {
      digest.add(placing.place(), placing.colony(), placing.name(), placing.is_person(),
                 placing.colour(), placing.team(), placing.score(), placing.rating(),
                 placing.rating_change());
    }
  }
  for (const v1::Rating& rating : game.records().ratings())
    digest.add(rating.name(), rating.is_person(), rating.rating(), rating.matches(), rating.wins());
  for (const v1::SavedNews& news : game.news()) digest.add(news.colony_id(), news.text());
  return digest.hash();
}

void check_game(const State& state) {
  const Settings& settings = state.world.blueprint.settings;
  const v1::SavedGame& game = state.roster.game;
  const int seats = settings.world().match_seats.fixed;
  if (const auto fault = fault_in_game(settings)) throw InputError(*fault);
  insist(seats == 0
             ? game.phase() == (settings.world().frontier_open.fixed != 0 ? v1::PHASE_OPEN
                                                                          : v1::PHASE_UNSPECIFIED)
             : game.phase() >= v1::PHASE_LOBBY && game.phase() <= v1::PHASE_OVER &&
                   seats == state.world.blueprint.colony_slots,
         "its game is not of the kind that its parameters say");
  checked_range("the colony that paused", game.paused_by(), 0, seats);
  for (const ColonyRecord& colony : state.roster.colonies) {
    check_play(state, colony.play);
    insist(game.phase() == v1::PHASE_UNSPECIFIED || game.phase() == v1::PHASE_LOBBY ||
               colony.name.empty() || !colony.play.computer().empty() ||
               (colony.play.is_person() && seats == 0),
           "nobody plays a colony");
  }
  if (game.phase() != v1::PHASE_UNSPECIFIED) check_plans(state, seats != 0);
  check_prizes(state);
  check_records(game);
  check_lineage(game.lineage());
}

}  // namespace formicary::game
