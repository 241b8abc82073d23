#include "bots/trails.hpp"

#include <array>
#include <string>

#include "bots/targets.hpp"
#include "common/limits.hpp"
#include "common/units.hpp"

namespace formicary::bots {
namespace {

constexpr float raiding_reach = 12;  // cells from the end of a trail
// In cells.
constexpr float trail_width = 4;
constexpr float exploring_range = 200;
constexpr float cells_per_second = 10;  // that an ant walks
constexpr float shortest_trip = 20;     // is worth no more than one of this length

// Of energy in a pile: it takes up one with the first, and gives it up with less than the second.
constexpr float worth_a_trail = 60;
constexpr float bare = 10;
constexpr float plenty = 300;

constexpr float share_at_a_pile =
    0.25F;  // of its might, that it expects to have at the end of a route
constexpr float greatest_danger = 4;
constexpr float neighbours_claim = 0.4F;

constexpr std::uint64_t seconds(int count) {
  return static_cast<std::uint64_t>(count) * ticks_per_second;
}

/// A trail that it would like to have.
struct Trail {
  std::string layer;
  Spot from;
  Spot to;
};

const v1::Route* route_for(const Turn& turn, const Trail& trail) {
  for (const v1::Route& route : turn.home.routes()) {
    const auto& points = route.stroke().points();
    if (route.layer() == trail.layer &&
        turn.map.distance(spot_of(points[0]), trail.from) < same_place_cells &&
        turn.map.distance(spot_of(*points.rbegin()), trail.to) < same_place_cells)
      return &route;
  }
  return nullptr;
}

/// The piles that it knows of, and the prizes that will be ripe by the time that ants get there.
std::vector<Landmark> food_for(const Turn& turn, Spot nest) {
  std::vector<Landmark> piles = turn.map.landmarks();
  std::erase_if(piles, [](const Landmark& landmark) { return landmark.colony != 0; });
  for (const v1::Prize& prize : turn.mirror.statistics().game().prizes()) {
    const float walk = turn.map.distance(nest, spot_of(prize.place())) / cells_per_second;
    if (prize.first_tick() > turn.mirror.tick() &&
        prize.first_tick() <= turn.mirror.tick() + seconds(static_cast<int>(walk)))
      piles.push_back(turn.map.landmark_of(prize));
  }
  return piles;
}

/// Food is worth less to a nest if another nest is nearer: of its own colony, or of a foe's.
float claim_of(const Turn& turn, float distance, Spot pile) {
  float foes_distance = distance;
  for (const Landmark& nest : turn.map.landmarks()) {
    if (turn.rivals.is_foe(nest.colony))
      foes_distance = std::min(foes_distance, turn.map.distance(nest.place, pile));
  }
  const bool is_a_neighbours = turn.distance_from_home(pile) < distance - same_place_cells;
  return (is_a_neighbours ? neighbours_claim : 1) *
         (foes_distance < distance - same_place_cells ? turn.style.trespass : 1);
}

void plan_food_trails(const Turn& turn, Spot nest, std::vector<Trail>& wanted) {
  const float might = might_of(turn.ants(), turn.ants_like("soldier"));
  std::vector<std::pair<float, Spot>> merits;
  for (const Landmark& pile : food_for(turn, nest)) {
    const float distance = turn.map.distance(nest, pile.place);
    const bool is_in_use = route_for(turn, {"food", nest, pile.place}) != nullptr;
    const Forces forces = turn.rivals.forces_near(pile.place);
    const float own = std::max({1.0F, forces.own_might(), might * share_at_a_pile});
    const float danger = turn.style.caution * forces.rival_might() / own;
    if (distance > farthest_food_cells || pile.energy < (is_in_use ? bare : worth_a_trail) ||
        danger > greatest_danger)
      continue;
    merits.emplace_back(std::min(pile.energy + worth_a_trail, plenty) * pile.richness *
                            claim_of(turn, distance, pile.place) *
                            (is_in_use ? turn.style.loyalty : 1) /
                            std::max(distance, shortest_trip) / (1 + danger),
                        pile.place);
  }
  std::ranges::stable_sort(merits, std::greater(), &std::pair<float, Spot>::first);
  merits.resize(std::min<std::size_t>(merits.size(), turn.style.routes_per_nest));
  for (const auto& [merit, place] : merits) {
    if (merit >= merits.front().first * turn.style.second_best)
      wanted.push_back({"food", nest, place});
  }
}

void paint_trail(Turn& turn, const Trail& trail, bool is_standing) {
  const std::vector<Spot> corners = turn.map.path(trail.from, trail.to);
  float length = 0;
  for (std::size_t index = 1; index < corners.size(); index++)
    length += turn.map.distance(corners[index - 1], corners[index]);
  const v1::Prices& prices = turn.home.prices();
  const float price =
      (length + trail_width) * trail_width * prices.paint_area() + length * prices.paint_length();
  if (corners.empty() || price > turn.spare) return;
  turn.spare -= price;
  v1::Paint& stroke = *turn.commands.emplace_back().mutable_paint();
  stroke.set_colony(turn.home.colony());
  stroke.set_layer(trail.layer);
  stroke.set_standing(is_standing);
  stroke.mutable_stroke()->set_width(trail_width);
  for (const Spot corner : corners)
    set_point(*stroke.mutable_stroke()->add_points(),
              turn.mirror.extent().wraps ? corner : turn.map.inside(corner));
}

/// Whether it attacks, or ends at a rival's nest.
bool is_hostile(const Turn& turn, const v1::Route& route) {
  const Spot end = spot_of(*route.stroke().points().rbegin());
  return route.layer() == "attack" ||
         std::ranges::any_of(turn.map.landmarks(), [&](const Landmark& known) {
           return turn.rivals.is_foe(known.colony) &&
                  turn.map.distance(known.place, end) < raiding_reach;
         });
}

void update_routes(Turn& turn, const std::vector<Trail>& wanted) {
  const bool is_own_work = turn.style.manner != Manner::caretakes;
  const auto is_sound = [&](const v1::Route& route) {
    const auto& points = route.stroke().points();
    for (int index = 1; index < points.size(); index++) {
      if (!turn.map.is_clear(spot_of(points[index - 1]), spot_of(points[index]))) return false;
    }
    return true;
  };
  int routes = 0;
  for (const v1::Route& route : turn.home.routes()) {
    const bool is_wanted = std::ranges::any_of(
        wanted, [&](const Trail& trail) { return route_for(turn, trail) == &route; });
    if (is_own_work ? is_wanted && is_sound(route) : !is_hostile(turn, route)) {
      routes++;
    } else {
      v1::DropRoute& drop = *turn.commands.emplace_back().mutable_drop_route();
      drop.set_colony(turn.home.colony());
      drop.set_route(route.number());
    }
  }
  for (const Trail& trail : wanted) {
    if (route_for(turn, trail) == nullptr && routes++ < limits::routes)
      paint_trail(turn, trail, is_own_work);
  }
}

}  // namespace

void TrailPainter::review_campaign(const Turn& turn) {
  const std::uint64_t tick = turn.mirror.tick();
  const float soldiers = turn.soldiers();
  std::vector<Target> targets = targets_for(turn);
  if (campaign_) {
    const bool is_gone = std::ranges::none_of(targets, [&](const Target& target) {
      return turn.map.distance(target.place, campaign_->target) < same_place_cells;
    });
    const bool is_beaten = soldiers < campaign_->soldiers / 3;
    if (!is_beaten && tick < campaign_->since + seconds(is_gone ? 10 : 30)) return;
    campaign_.reset();
    rests_until_ = tick + seconds(is_beaten ? 20 : 0);
  }
  const auto in_reach = std::ranges::find_if(
      targets, [&](const Target& target) { return soldiers >= target.soldiers; });
  if (in_reach != targets.end() && tick >= rests_until_)
    campaign_ = {in_reach->place, soldiers, tick};
}

/// Where nobody is told where rivals start, it sends ants out to find them.
void TrailPainter::explore(Turn& turn) {
  if (turn.style.soldiers_to_storm == 0 || turn.mirror.tick() < explores_at_ ||
      turn.mirror.statistics().game().has_prize() || !targets_for(turn).empty())
    return;
  explores_at_ = turn.mirror.tick() + seconds(60);
  constexpr std::array<Spot, 4> ways = {{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
  const Spot way = ways.at(turn.mirror.tick() / seconds(60) % ways.size());
  const Spot from = spot_of(turn.home.nests(0).place());
  paint_trail(
      turn,
      {"food", from,
       turn.map.inside({from.x + way.x * exploring_range, from.y + way.y * exploring_range})},
      false);
}

void TrailPainter::paint(Turn& turn) {
  review_campaign(turn);
  std::vector<Trail> wanted;
  if (campaign_)
    wanted.push_back({"attack", turn.nest_nearest(campaign_->target), campaign_->target});
  for (const v1::Nest& nest : turn.home.nests())
    plan_food_trails(turn, spot_of(nest.place()), wanted);
  update_routes(turn, wanted);
  explore(turn);
}

}  // namespace formicary::bots
