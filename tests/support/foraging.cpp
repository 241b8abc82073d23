#include "tests/support/foraging.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <deque>
#include <numbers>
#include <set>

#include "tests/support/paths.hpp"

namespace formicary::test {
namespace {

using Point = std::complex<float>;

constexpr int minute = 60 * SECOND;
constexpr float milling_cells = 20;

Point point_of(const auto& row) { return {place_of(row).x, place_of(row).y}; }

/// The shorter way, in a world that wraps.
Point offset(const Game& game, Point from, Point to) {
  return {std::remainder(to.real() - from.real(), static_cast<float>(game.extent().width)),
          std::remainder(to.imag() - from.imag(), static_cast<float>(game.extent().height))};
}

struct Disc {
  Point middle;
  float radius = 0;
};

struct Track {
  std::vector<Point> points;
  bool has_fought = false;
};

/// The middle of the smallest circle round the points, if that is small enough for milling.
std::optional<Point> spot_of(const std::vector<Point>& points) {
  Point middle = points.front();
  for (int round = 2; round < 200; round++) {
    const Point furthest =
        std::ranges::max(points, {}, [&](Point point) { return std::norm(point - middle); });
    const float reach = std::abs(furthest - middle);
    if (reach <= milling_cells) return middle;
    if (reach > 2 * milling_cells) break;
    middle += (furthest - middle) / static_cast<float>(round);
  }
  return std::nullopt;
}

/// Takes 10 s.
void count_milling(Game& game, Share& milling) {
  constexpr std::size_t looks = 21;
  std::map<std::uint64_t, Track> tracks;
  std::vector<Disc> reasons;  // to stay near a spot
  for (std::size_t look = 0; look < looks; look++) {
    if (look > 0) advance(game, SECOND / 2);
    for (const CreatureRow& ant : game.world().creatures(ant_species)) {
      auto& [points, has_fought] = tracks[id_of(ant)];
      const Point last = points.empty() ? point_of(ant) : points.back();
      points.push_back(last + offset(game, last, point_of(ant)));
      has_fought = has_fought || ant.foes != 0;
    }
    if (look % 10 != 0) continue;
    for (const SiteRow& site : game.world().sites())
      reasons.push_back({point_of(site), static_cast<float>(site.radius) / CELL});
    for (const CreatureRow& predator : game.world().creatures(predator_species))
      reasons.push_back({point_of(predator)});
  }
  for (const auto& [id, track] : tracks) {
    if (track.points.size() < looks) continue;
    milling.whole++;
    const std::optional<Point> spot = track.has_fought ? std::nullopt : spot_of(track.points);
    if (spot && std::ranges::none_of(reasons, [&](const Disc& reason) {
          return std::abs(offset(game, *spot, reason.middle)) - reason.radius <= milling_cells;
        }))
      milling.part++;
  }
}

void count_neglect(const Game& game, const std::vector<SiteRow>& before, Waste& waste) {
  const std::vector<SiteRow> after = game.world().sites();
  for (const SiteRow& pile : before) {
    if (pile.state != KIND_PILE || pile.energy <= 300'000 || pile.growth > 0) continue;
    float nearest = INFINITY;
    for (const SiteRow& nest : before) {
      if (nest.state == KIND_NEST)
        nearest = std::min(nearest, std::abs(offset(game, point_of(pile), point_of(nest))));
    }
    if (nearest < 50 || nearest > 130) continue;
    const auto same = std::ranges::find_if(after, [&](const SiteRow& site) {
      return site.id_low == pile.id_low && site.id_high == pile.id_high;
    });
    const double spoilt = -3.0 * minute * pile.growth / (1 << RATE_BITS);
    const double loads = (pile.energy - (same == after.end() ? 0 : same->energy) - spoilt) / 1000;
    waste.neglected.whole++;
    waste.neglected.part += loads < 0.5 ? 1 : 0;
    waste.little_used.whole++;
    waste.little_used.part += loads < 30 ? 1 : 0;
  }
}

std::uint64_t loads_in(Game& game, int seconds) {
  const std::uint64_t before = loads_of(game);
  advance(game, seconds * SECOND);
  return loads_of(game) - before;
}

}  // namespace

Scenario seeded(const std::string& name, std::uint64_t seed,
                const std::vector<std::string>& overrides) {
  Scenario scenario = load_scenario(name, overrides);
  scenario.seed = seed;
  return scenario;
}

Scenario scene(const std::string& name, std::uint64_t seed,
               const std::vector<std::string>& overrides) {
  return seeded("tests/sim/scenes/" + name + ".toml", seed, overrides);
}

void advance(Game& game, int ticks) {
  for (int tick = 0; tick < ticks; tick++) game.step();
}

std::uint64_t loads_of(const Game& game) { return game.statistics().colonies(0).loads_delivered(); }

Waste waste_of(Game& game, int first_minute, int last_minute) {
  Waste waste;
  std::deque<std::vector<SiteRow>> earlier;
  advance(game, first_minute * minute);
  for (int now = first_minute; now < last_minute; now++) {
    earlier.push_back(game.world().sites());
    advance(game, minute - 10 * SECOND);
    count_milling(game, waste.milling);
    waste.minutes.push_back(game.statistics());
    if (earlier.size() < 3) continue;
    count_neglect(game, earlier.front(), waste);
    earlier.pop_front();
  }
  return waste;
}

double share_after_wall(Game& game) {
  advance(game, minute);
  const auto before = static_cast<double>(loads_in(game, 60));
  advance(game, minute / 2);
  return static_cast<double>(loads_in(game, 60)) / before;
}

int seconds_to_recover(Game& game, float degrees) {
  const auto piles = [&] {
    std::vector<SiteRow> sites = game.world().sites();
    std::erase_if(sites, [](const SiteRow& site) { return site.state != KIND_PILE; });
    return sites;
  };
  const Point next =
      point_of(piles().at(0)) + std::polar(60.F, degrees * std::numbers::pi_v<float> / 180);
  std::deque<std::uint64_t> totals(10, 0);
  const auto run_a_second = [&] {
    advance(game, SECOND);
    totals.push_back(loads_of(game));
    const std::uint64_t recent = totals.back() - totals.front();
    totals.pop_front();
    return recent;
  };
  std::uint64_t best = 0;
  while (!piles().empty() && game.tick() < std::uint64_t{10} * minute)
    best = std::max(best, run_a_second());
  game.apply(drop_food({next.real(), next.imag()}, 100'000, 4));
  for (int seconds = 1; seconds < 300; seconds++) {
    // For the first 25 s, loads of the old pile are still arriving.
    if (2 * run_a_second() >= best && seconds >= 25) return seconds;
  }
  return 300;
}

Share share_taken_by_stroke(Game& game, Spot from, Spot to) {
  const Point start(from.x, from.y);
  const Point way = Point(to.x, to.y) - start;
  const float length = std::abs(way);
  // The real part is along the stroke, and the imaginary part across it.
  const auto on_stroke = [&](const CreatureRow& ant) {
    return (point_of(ant) - start) / way * length;
  };
  std::map<std::uint64_t, float> starts;
  for (const CreatureRow& ant : game.world().creatures(ant_species)) {
    const Point place = on_stroke(ant);
    if (ant.state == TASK_SEARCH &&
        std::abs(place - std::clamp(place.real(), 0.F, length / 2)) <= 8)
      starts[id_of(ant)] = place.real();
  }
  game.apply(paint("food", {from, to}));
  std::set<std::uint64_t> taken;
  for (int look = 0; look < 20; look++) {
    advance(game, SECOND / 2);
    for (const CreatureRow& ant : game.world().creatures(ant_species)) {
      const auto found = starts.find(id_of(ant));
      const Point place = on_stroke(ant);
      if (found != starts.end() && place.real() >= found->second + 25 &&
          std::abs(place.imag()) <= 8)
        taken.insert(found->first);
    }
  }
  return {static_cast<int>(taken.size()), static_cast<int>(starts.size())};
}

}  // namespace formicary::test
