#include "bots/bot.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "common/limits.hpp"
#include "common/units.hpp"

namespace formicary::bots {
namespace {

// In cells.
constexpr int widest_view = 640;
constexpr float farthest_food = 260;
constexpr float battlefield = 24;
constexpr float same_place = 4;
constexpr float trail_width = 5;
constexpr float nest_to_food = 22;
constexpr float scouting_range = 200;

// Of energy in a pile: it takes up one with the first, and gives it up with less than the second.
constexpr float worth_a_trail = 60;
constexpr float bare = 10;
constexpr float plenty = 1500;

constexpr std::uint64_t seconds(int count) {
  return static_cast<std::uint64_t>(count) * ticks_per_second;
}

void set_point(v1::Point& point, Spot spot) {
  point.set_x(spot.x);
  point.set_y(spot.y);
}

}  // namespace

Bot::Bot(std::string_view computer, const Mirror& mirror)
    : mirror_(mirror), style_(style_named(computer)), map_(mirror) {}

v1::View Bot::view() const {
  v1::View view;
  if (style_.manner == Manner::idles) return view;
  const Extent& world = mirror_.extent();
  const Spot home = home_.nests().empty() ? Spot{} : spot_of(home_.nests(0).place());
  const auto start = [](float middle, int size) {
    return size <= widest_view ? 0 : static_cast<int>(middle) - widest_view / 2;
  };
  view.set_left(start(home.x, world.width));
  view.set_top(start(home.y, world.height));
  view.set_width(std::min(world.width, widest_view));
  view.set_height(std::min(world.height, widest_view));
  for (const char* layer : {"terrain", "sight"}) view.add_layers(mirror_.layer_named(layer));
  return view;
}

std::vector<v1::Command> Bot::play() {
  colony_ = mirror_.colony(static_cast<int>(home_.colony()));
  if (colony_ == nullptr || home_.nests().empty() || style_.manner == Manner::idles) return {};
  if (turns_ == 0) note_the_arena();
  map_.update(static_cast<int>(home_.colony()));
  if (turns_++ % style_.turns_per_move != 0) return {};
  size_ = static_cast<float>(colony_->ants() / std::max(1.0, mirror_.parameter("nest.ants")));
  spare_ = home_.spare();
  std::vector<Trail> wanted;
  plan_attack_trail(wanted);
  plan_food_trails(wanted);
  if (style_.manner != Manner::never_paints) {
    update_routes(wanted);
    scout();
  }
  defend();
  breed();
  return std::exchange(commands_, {});
}

void Bot::note_the_arena() {
  const v1::Statistics& statistics = mirror_.statistics();
  if (!statistics.game().has_prize()) return;
  map_.add({spot_of(statistics.game().prize()), plenty});
  for (const v1::Colony& colony : statistics.colonies()) {
    if (colony.number() != home_.colony())
      map_.add({spot_of(colony.player().start()), 0, static_cast<int>(colony.number())});
  }
}

bool Bot::is_foe(int colony) const {
  const v1::Colony* other = mirror_.colony(colony);
  return other != nullptr && !mirror_.are_allies(colony, static_cast<int>(home_.colony())) &&
         other->player().protected_until() == 0 && other->player().sheltered_until() == 0;
}

Bot::Forces Bot::forces_near(Spot place) const {
  Forces forces;
  for (const WireCreature& creature : mirror_.creatures()) {
    const Spot at{static_cast<float>(creature.x) / wire_steps_per_cell,
                  static_cast<float>(creature.y) / wire_steps_per_cell};
    if (creature.colony == 0 || map_.distance(place, at) > battlefield) continue;
    if (std::cmp_equal(creature.colony, home_.colony())) {
      forces.own++;
    } else if (is_foe(creature.colony)) {
      forces.rivals++;
    }
  }
  return forces;
}

Spot Bot::nest_nearest(Spot place) const {
  return spot_of(std::ranges::min_element(home_.nests(), {}, [&](const v1::Nest& nest) {
                   return map_.distance(place, spot_of(nest.place()));
                 })->place());
}

const v1::Route* Bot::route_for(const Trail& trail) const {
  for (const v1::Route& route : home_.routes()) {
    const auto& points = route.stroke().points();
    if (route.layer() == trail.layer &&
        map_.distance(spot_of(points[0]), trail.from) < same_place &&
        map_.distance(spot_of(*points.rbegin()), trail.to) < same_place)
      return &route;
  }
  return nullptr;
}

void Bot::plan_food_trails(std::vector<Trail>& wanted) const {
  for (const v1::Nest& nest : home_.nests()) {
    const Spot from = spot_of(nest.place());
    std::vector<std::pair<float, Spot>> piles;
    for (const Landmark& pile : map_.landmarks()) {
      const float distance = map_.distance(from, pile.place);
      const bool is_in_use = route_for({"food", from, pile.place}) != nullptr;
      if (pile.colony != 0 || distance > farthest_food ||
          pile.energy < (is_in_use ? bare : worth_a_trail))
        continue;
      const Forces forces = forces_near(pile.place);
      if (forces.rivals > 3 && forces.own < forces.rivals * style_.odds_for_food) continue;
      piles.emplace_back(distance * (is_in_use ? 0.8F : 1), pile.place);
    }
    std::ranges::stable_sort(piles, {}, &std::pair<float, Spot>::first);
    piles.resize(std::min<std::size_t>(piles.size(), style_.routes_per_nest));
    for (const auto& [distance, place] : piles) wanted.push_back({"food", from, place});
  }
}

std::optional<Spot> Bot::attack_target() const {
  std::optional<Spot> nearest;
  const auto distance_to = [&](Spot place) { return map_.distance(nest_nearest(place), place); };
  for (const Landmark& nest : map_.landmarks()) {
    const v1::Colony* owner = mirror_.colony(nest.colony);
    if (!is_foe(nest.colony) || owner->finished() ||
        static_cast<float>(colony_->score().total()) <
            static_cast<float>(owner->score().total()) * style_.lead_to_attack)
      continue;
    if (!nearest || distance_to(nest.place) < distance_to(*nearest)) nearest = nest.place;
  }
  return nearest;
}

void Bot::plan_attack_trail(std::vector<Trail>& wanted) {
  const std::optional<Spot> target = attack_target();
  if (campaign_ && (!target || map_.distance(*target, campaign_->target) > same_place ||
                    colony_->ants() < campaign_->ants * 2 / 3 ||
                    mirror_.tick() > campaign_->since + seconds(60))) {
    // A nearer nest that has come into sight calls for no rest.
    const bool is_diverted =
        target && map_.distance(nest_nearest(*target), *target) <
                      map_.distance(nest_nearest(*target), campaign_->target) - same_place;
    campaign_.reset();
    rests_until_ = mirror_.tick() + seconds(is_diverted ? 0 : 40);
  }
  if (!target || style_.ants_to_attack == 0 || colony_->player().protected_until() != 0) return;
  if (!campaign_ && size_ >= style_.ants_to_attack && mirror_.tick() >= rests_until_)
    campaign_ = {*target, colony_->ants(), mirror_.tick()};
  if (campaign_) wanted.push_back({"attack", nest_nearest(*target), *target});
}

void Bot::scout() {
  if (style_.ants_to_attack == 0 || mirror_.tick() < scouts_at_ ||
      mirror_.statistics().game().has_prize() || attack_target())
    return;
  scouts_at_ = mirror_.tick() + seconds(60);
  constexpr std::array<Spot, 4> ways = {{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
  const Spot way = ways.at(mirror_.tick() / seconds(60) % ways.size());
  const Spot from = spot_of(home_.nests(0).place());
  paint({"food", from,
         map_.inside({from.x + way.x * scouting_range, from.y + way.y * scouting_range})},
        false);
}

void Bot::update_routes(const std::vector<Trail>& wanted) {
  const bool is_own_work = style_.manner != Manner::caretakes;
  const auto is_sound = [&](const v1::Route& route) {
    const auto& points = route.stroke().points();
    for (int index = 1; index < points.size(); index++) {
      if (!map_.is_clear(spot_of(points[index - 1]), spot_of(points[index]))) return false;
    }
    return true;
  };
  int routes = 0;
  for (const v1::Route& route : home_.routes()) {
    const bool is_wanted =
        std::ranges::any_of(wanted, [&](const Trail& trail) { return route_for(trail) == &route; });
    if (is_own_work ? is_wanted && is_sound(route) : route.layer() != "attack") {
      routes++;
    } else {
      v1::DropRoute& drop = *commands_.emplace_back().mutable_drop_route();
      drop.set_colony(home_.colony());
      drop.set_route(route.number());
    }
  }
  for (const Trail& trail : wanted) {
    if (route_for(trail) == nullptr && routes++ < limits::routes) paint(trail, is_own_work);
  }
}

void Bot::paint(const Trail& trail, bool is_standing) {
  const std::vector<Spot> corners = map_.path(trail.from, trail.to);
  float cells = trail_width;
  for (std::size_t index = 1; index < corners.size(); index++)
    cells += map_.distance(corners[index - 1], corners[index]);
  const float price = cells * trail_width * static_cast<float>(mirror_.parameter("paint.cost"));
  if (corners.empty() || price > spare_) return;
  spare_ -= price;
  v1::Paint& stroke = *commands_.emplace_back().mutable_paint();
  stroke.set_colony(home_.colony());
  stroke.set_layer(trail.layer);
  stroke.set_standing(is_standing);
  stroke.mutable_stroke()->set_width(trail_width);
  for (const Spot corner : corners)
    set_point(*stroke.mutable_stroke()->add_points(),
              mirror_.extent().wraps ? corner : map_.inside(corner));
}

/// A recall stops all work, so it is only for saving the last nest.
void Bot::defend() {
  const bool is_overrun = std::ranges::any_of(home_.nests(), [&](const v1::Nest& nest) {
    const Forces forces = forces_near(spot_of(nest.place()));
    return nest.condition() < 0.7 && forces.rivals > 8 && forces.rivals > forces.own &&
           home_.nests_size() == 1;
  });
  if (is_overrun == (home_.recalled_until() != 0)) return;
  if (is_overrun && colony_->ants() * mirror_.parameter("recall.cost") > spare_) return;
  v1::Recall& recall = *commands_.emplace_back().mutable_recall();
  recall.set_colony(home_.colony());
  recall.set_cancel(!is_overrun);
}

/// Beside the richest food that is neither near a nest of its own nor held by a rival.
std::optional<Spot> Bot::site_for_a_nest() const {
  std::optional<Spot> best;
  float best_merit = 0;
  for (const Landmark& pile : map_.landmarks()) {
    const Spot way = map_.offset(pile.place, nest_nearest(pile.place));
    const float distance = map_.distance({}, way);
    if (pile.colony != 0 || distance < 2 * nest_to_food || distance > farthest_food) continue;
    const Spot site = map_.inside({pile.place.x + way.x * nest_to_food / distance,
                                   pile.place.y + way.y * nest_to_food / distance});
    const Forces forces = forces_near(site);
    const float merit = std::min(pile.energy + worth_a_trail, plenty) / distance;
    if (!map_.is_open(site) || forces.rivals > forces.own || merit <= best_merit) continue;
    best = site;
    best_merit = merit;
  }
  return best;
}

bool Bot::upgrade() {
  std::size_t bought = 0;
  for (const std::uint32_t level : colony_->trait_levels()) bought += level;
  if (bought >= style_.upgrades.size() ||
      size_ < style_.ants_per_upgrade * static_cast<float>(bought + 1))
    return false;
  const v1::Trait trait = style_.upgrades[bought];
  if (colony_->upgrade_costs(trait - v1::TRAIT_SPEED) > spare_) return true;
  v1::Upgrade& order = *commands_.emplace_back().mutable_upgrade();
  order.set_colony(home_.colony());
  order.set_trait(trait);
  return false;
}

void Bot::breed() {
  const int nests = home_.nests_size();
  const bool wants_a_nest = nests < style_.nests && colony_->queens() == 0 &&
                            size_ >= style_.ants_per_nest * static_cast<float>(nests);
  const std::optional<Spot> site = wants_a_nest ? site_for_a_nest() : std::nullopt;
  if (site && (!colony_->has_queen_site() ||
               map_.distance(spot_of(colony_->queen_site()), *site) > same_place)) {
    v1::SetQueenSite& order = *commands_.emplace_back().mutable_set_queen_site();
    order.set_colony(home_.colony());
    set_point(*order.mutable_site(), *site);
  }
  const bool is_saving = !site && upgrade();
  const bool is_reckless = style_.manner == Manner::keeps_rates_at_maximum;
  for (const v1::Nest& nest : home_.nests()) {
    if (style_.manner == Manner::caretakes && nest.ants_per_minute() > 0) continue;
    const bool bears_the_queen =
        site && map_.distance(nest_nearest(*site), spot_of(nest.place())) < 1;
    const auto ants = static_cast<float>(is_reckless ? limits::ants_per_minute
                                                     : (is_saving ? 0 : style_.ants_per_minute));
    const auto queens =
        static_cast<float>(is_reckless ? limits::queens_per_minute : (bears_the_queen ? 12 : 0));
    if (std::abs(nest.ants_per_minute() - ants) + std::abs(nest.queens_per_minute() - queens) < 0.1)
      continue;
    v1::SetNestRates& rates = *commands_.emplace_back().mutable_set_nest_rates();
    rates.set_colony(home_.colony());
    *rates.mutable_nest() = nest.place();
    rates.set_ants_per_minute(ants);
    rates.set_queens_per_minute(queens);
  }
}

}  // namespace formicary::bots
