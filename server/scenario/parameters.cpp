#include "scenario/parameters.hpp"

#include <fmt/format.h>

#include <cmath>

#include "common/limits.hpp"
#include "common/units.hpp"
#include "kernels/base/layout.h"

namespace formicary {
namespace {

constexpr double thousandths = 1000;

struct UnitForm {
  std::string_view name;
  double scale;
};

UnitForm form_of(Unit unit) {
  constexpr double per_tick = thousandths * (1 << RATE_BITS) / ticks_per_second;
  switch (unit) {
    case Unit::flag:
      return {"true or false", 1};
    case Unit::count:
      return {"count", 1};
    case Unit::ratio:
      return {"ratio", WHOLE};
    case Unit::cells:
      return {"cells", CELL};
    case Unit::cells_per_second:
      return {"cells/s", double{CELL} / ticks_per_second};
    case Unit::seconds:
      return {"s", ticks_per_second};
    case Unit::degrees:
      return {"degrees", double{TURN} / 360};
    case Unit::energy:
      return {"energy", thousandths};
    case Unit::energy_per_second:
      return {"energy/s", per_tick};
    case Unit::energy_per_cell:
      return {"energy/cell", thousandths * (1 << RATE_BITS)};
    case Unit::health:
      return {"health", thousandths};
    case Unit::health_per_second:
      return {"health/s", per_tick};
    case Unit::per_minute:
      return {"per minute", double{1 << CHANCE_BITS} / (60 * ticks_per_second)};
  }
  return {};
}

std::vector<Parameter> make_table() {
  using enum Scope;
  using enum Change;
  using enum Unit;
  constexpr std::nullopt_t no = std::nullopt;
  constexpr double day = 86400;
  constexpr double store = limits::site_energy;
  // clang-format off
  return {
    {world, "world.width", count, limits::smallest_world_cells, limits::largest_world_cells, {256}, fixed, "Cells from left to right. A map sets it."},
    {world, "world.height", count, limits::smallest_world_cells, limits::largest_world_cells, {256}, fixed, "Cells from top to bottom. A map sets it."},
    {world, "world.wrap", flag, 0, 1, {1}, fixed, "The world is a torus; otherwise it has edges."},
    {world, "world.immigration", flag, 0, 1, {0}, live, "A species that has died out walks back in. On by default in a hosted world."},
    {world, "map.scale", count, 1, 64, {1}, fixed, "Cells for each square of a map. The default is 6 for an Ants map, 2 for a Moving AI map and 1 for a picture, or more if the world would be too small, or too small for its colonies."},

    {world, "terrain.seed", count, 0, 2'000'000'000, {0}, fixed, "Seed of the land and of where things are laid out on it; 0 to use the world's."},
    {world, "terrain.relief", flag, 0, 1, {0}, fixed, "Generate hills, lakes and reefs; otherwise the land is flat."},
    {world, "terrain.hill_size", count, 16, 4096, {200}, fixed, "Cells from one large hill to the next."},
    {world, "terrain.water", ratio, 0, 0.4, {0.1}, fixed, "Share of generated land under water."},
    {world, "terrain.rock", ratio, 0, 0.4, {0.06}, fixed, "Share of generated land that is ridge."},
    {world, "terrain.reef", ratio, 0, 0.5, {0.07}, fixed, "Share of generated land that is reef."},
    {world, "terrain.reef_gap", cells, 0.5, 3, {1.1}, fixed, "A species whose adults have a larger radius cannot enter a reef."},

    {world, "layout.colonies", count, 0, limits::colonies, {0}, fixed, "Colonies to place on an even grid, besides those listed."},
    {world, "layout.nests", count, 1, 1024, {1}, fixed, "Nests for each colony that is placed."},
    {world, "layout.piles", count, 0, 16, {0}, fixed, "Piles to place around every nest, all the same walk away."},
    {world, "layout.pile_distance", count, 8, 256, {45}, fixed, "Cells of walking from a nest to its piles."},
    {world, "layout.pile_regrowth", energy_per_second, 0, 1000, {3}, fixed, "How fast those piles regrow."},

    {world, "limits.colonies", count, 1, limits::colonies, {8}, fixed, "Colony slots; raised to the number that the scenario starts with."},
    {world, "limits.nests", count, 1, 65536, {128}, fixed, "Nests in all; queens wait at the limit. Raised to hold those at the start."},
    {world, "limits.piles", count, 1, 262144, {1024}, fixed, "Piles in all; no more appear at the limit. Raised to hold those at the start."},
    {world, "limits.carcasses", count, 0, 262144, {4096}, fixed, "Carcasses in all. When more die at once than there is room for, all but one rot at once."},
    {world, "limits.scent_tiles", count, 1, 262144, {32768}, fixed, "Tiles of 32 x 32 samples in each layer; at the limit scent is not laid on new ground."},
    {world, "limits.reserved", ratio, 0, 1, {0.5}, fixed, "Share of each limit that is set aside in equal parts for the colony slots."},

    {world, "nest.radius", cells, 1, limits::site_radius_cells, {5}, fixed, "Size of a nest."},
    {world, "nest.ants", count, 0, 1'000'000, {300}, fixed, "Ants in each nest at the start."},
    {world, "nest.energy", energy, 0.001, store, {300}, fixed, "Store of each nest at the start."},
    {world, "nest.ant_rate", per_minute, 0, limits::ants_per_minute, {120}, live, "Ants that a new nest breeds when it can."},
    {world, "nest.queen_rate", per_minute, 0, limits::queens_per_minute, {0}, live, "Queens that a new nest breeds when it can."},
    {world, "nest.reserve", energy, 0, store, {150}, live, "A nest breeds only with what it holds above this."},
    {world, "nest.rations", energy, 0, store, {20}, live, "A nest's last energy, which it gives to no ant and no raider."},
    {world, "nest.upkeep", energy_per_second, 0, 1000, {0.1}, live, "What a nest uses by itself."},
    {world, "nest.health", health, 1, 1'000'000, {4000}, live, "Damage that a nest can take."},
    {world, "nest.young_health", ratio, 0, 1, {1}, live, "Share of that which a nest has when a queen has just founded it."},
    {world, "nest.sting", health_per_second, 0, 1000, {0}, live, "What a whole nest does to each ant that raids it."},
    {world, "nest.mending", seconds, 1, day, {120}, live, "Time for a nest to mend from nothing to whole."},
    {world, "nest.spacing", cells, 0, 4096, {190}, live, "A queen who picks her own site keeps this far from every nest."},

    {world, "food.piles", per_minute, 0, 200, {0}, live, "Piles that sunlight ripens, each at a random place if that is open ground."},
    {world, "food.energy", energy, 0.001, store, {600}, live, "Energy in a pile."},
    {world, "food.radius", cells, 1, limits::site_radius_cells, {4}, live, "Size of a pile."},
    {world, "food.lasts", seconds, 1, day, {900}, live, "Time for a ripened pile to spoil, if nobody eats it."},
    {world, "plants.capacity", energy, 0, 1000, {4}, live, "Energy in a full patch of 8 x 8 cells of the lushest land."},
    {world, "plants.start", ratio, 0, 1, {0.6}, fixed, "How full a patch is until it is first grazed."},
    {world, "plants.half_life", seconds, 1, day, {60}, live, "Time for a patch to regrow half of what it lacks."},
    {world, "garden.grass", ratio, 0, 1, {0.2}, fixed, "Share of the blocks of 8 x 8 cells that have a bed of grass. Only a world with planners has beds."},
    {world, "garden.flowers", ratio, 0, 1, {0.06}, fixed, "The same for flowers, out of what grass leaves."},
    {world, "garden.mushrooms", ratio, 0, 1, {0.04}, fixed, "The same for mushrooms, out of what both leave."},
    {world, "garden.bed_radius", cells, 0.5, 8, {2.6}, fixed, "Size of a bed; it ends at the edges of its block."},
    {world, "garden.energy", energy, 0.001, 1000, {1}, live, "Energy in one plant."},
    {world, "garden.regrowth", seconds, 0.1, day, {120}, live, "Time until a picked plant is back."},
    {world, "garden.tracks", seconds, 0.1, 3600, {20}, live, "Time for a planner's tracks to fade."},
    {world, "planning.slots", count, 1, 1024, {32}, fixed, "Searches for a path that can be made every second tick; other planners wait."},
    {world, "planning.cells", count, 16, 400'000, {4096}, fixed, "Cells that one search may reach before it takes its goal to be out of reach."},
    {world, "carcass.lasts", seconds, 1, day, {90}, live, "Time for a carcass to rot, if nobody eats it."},
    {world, "carcass.smell", ratio, 0, 1000, {40}, live, "Smell at a carcass for each unit of its energy."},

    {world, "contact.stiffness", ratio, 0, 2, {1.2}, live, "How hard overlapping bodies push each other apart."},
    {world, "contact.bounce", ratio, 0, 1, {0.6}, live, "Share of a push that stays as velocity."},
    {world, "contact.glide", ratio, 0, 0.95, {0.8}, live, "Share of that velocity that is left after a tick."},
    {world, "contact.jaws", cells, 0, 0.2, {0.2}, live, "How far past its body a creature can bite."},

    {world, "paint.strength", count, 1, SCENT_FULL, {8000}, live, "Scent along the middle of a painted stroke."},
    {world, "paint.cost", energy_per_cell, 0, 10, {0.01}, live, "Price of each cell painted."},
    {world, "paint.erase_cost", energy_per_cell, 0, 10, {0}, live, "Price of each cell erased."},
    {world, "route.period", seconds, 1, 600, {5}, live, "Time between two paintings of a standing route."},
    {world, "route.upkeep", ratio, 0, 60, {1.5}, live, "What a route costs each minute, as a multiple of its stroke's price."},
    {world, "recall.cost", energy, 0, 10, {0.05}, live, "Price of a recall for each of the colony's ants."},
    {world, "recall.lasts", seconds, 1, 600, {20}, live, "How long a recall keeps ants at home."},
    {world, "upgrade.cost", energy, 0.001, store, {200}, live, "Price of a trait's first level; each further level costs double."},
    {world, "upgrade.gain", ratio, 0, 1, {0.15}, live, "Speed, health or damage that a level adds."},
    {world, "upgrade.upkeep", ratio, 0, 1, {0.12}, live, "Upkeep that a level adds."},
    {world, "sight.charted", flag, 0, 1, {0}, fixed, "Every colony knows the land from its start, though not what is on it."},
    {world, "sight.distance", cells, 0, 48, {24}, live, "How far a colony sees from its nests and the home scent that its ants laid."},

    {world, "score.ant", count, 0, 1000, {1}, live, "Points for each living ant. Each unit of energy that is brought home is a point."},
    {world, "score.nest", count, 0, 100000, {100}, live, "Points for each nest."},
    {world, "score.memory", seconds, 0, 100 * day, {0}, live, "Time for the points for food to fade to about a third; 0 for never."},

    {world, "game.grace", seconds, 0, 600, {15}, live, "How long by the clock a player may be disconnected before a computer takes over."},
    {world, "game.lockstep", flag, 0, 1, {0}, fixed, "The world runs a turn as soon as all its players have ended the last."},
    {world, "game.turn", seconds, 0.1, 60, {2}, fixed, "Play between two turns of lockstep, and between two moves of a computer player."},
    {world, "game.patience", seconds, 0.1, 3600, {10}, live, "How long by the clock a turn of lockstep waits for a player."},

    {world, "match.seats", count, 0, limits::seats, {0}, fixed, "From 2 up, the world holds matches, and takes the values that it does not give from `arena`."},
    {world, "match.teams", count, 0, limits::seats / 2.0, {0}, fixed, "Teams of neighbouring seats, equal in size; 0 for none."},
    {world, "match.length", seconds, 1, day, {900}, live, "The time limit."},
    {world, "match.pauses", count, 0, 100, {3}, live, "Pauses that each player may take in a match."},
    {world, "match.pause_length", seconds, 0.1, 3600, {60}, live, "How long by the clock a pause may last."},
    {world, "match.home_food", energy_per_second, 0, 1000, {1.5}, fixed, "Regrowth of the pile by each seat of a generated arena."},
    {world, "match.flank_food", energy_per_second, 0, 1000, {3}, fixed, "Regrowth of the two piles on each seat's flanks."},
    {world, "match.prize_food", energy_per_second, 0, 1000, {6}, fixed, "Regrowth of the food in the middle, for each seat."},

    {world, "frontier.open", flag, 0, 1, {0}, fixed, "Newcomers found colonies, at the sites of those that the scenario lists or lays out."},
    {world, "frontier.computers", count, 0, limits::colonies, {0}, live, "Colonies that computers are kept playing, while there are sites free."},
    {world, "frontier.homestead", cells, 0, 1024, {70}, live, "No queen settles this near another colony's site, be it in use or free."},
    {world, "frontier.protection", seconds, 0, 100 * day, {900}, live, "How long a newcomer is under a truce, unless it paints attack scent."},
    {world, "frontier.shelter_after", seconds, 0, day, {60}, live, "How long a player must be away before its last nest is sheltered."},
    {world, "frontier.shelter", seconds, 0, 100 * day, {2 * day}, live, "For how long after that it is sheltered."},
    {world, "frontier.reprisal", seconds, 0, day, {600}, live, "How long a colony has no shelter after it has painted attack scent."},
    {world, "frontier.abandon", seconds, 1, 100 * day, {14 * day}, live, "A colony whose player has been away this long is removed."},
    {world, "frontier.season", seconds, 0, 100 * day, {0}, live, "Time after which the leaders are archived and the points for food start again; 0 for never."},

    // Defaults for: home, food, attack, keep-out, ant smell, prey smell, predator smell, sight.
    {layer, "lifetime", seconds, 0.5, 3600, {34, 30, 4, 12, 5, 6, 5, 34}, live, "Time to fade to about a third."},
    {layer, "diffusion", ratio, 0, 0.8, {0.06, 0.3, 0.5, no, 0.8, 0.8, 0.8, no}, live, "Share of a sample that goes to its neighbours every 4 ticks."},

    // Defaults for: forager, queen, grazer, hunter, planner, blind, antennae, artist.
    {species, "count", count, 0, 1'000'000, {no, no, 0, 0, 0}, fixed, "How many are scattered over the world at the start."},
    {species, "limit", count, 0, limits::rows, {60000, 128, 8000, 1000, 2000}, fixed, "Most alive at once; births wait at the limit. Raised to hold those at the start."},
    {species, "radius", cells, 0.1, 2.5, {0.4, 0.9, 1, 1.6, 0.4}, fixed, "Of an adult's body; at most 0.4 for ants and planners."},
    {species, "mass", count, 1, 100000, {10, 60, 120, 400, 10}, live, "The lighter of two bodies gives way more."},
    {species, "speed", cells_per_second, 0, 24, {10, 7, 11, 13.5, 6, 12, 12, 8}, live, "An unhurt adult's top speed."},
    {species, "stroll", ratio, 0, 1, {no, no, 0.3, 0.55}, live, "Share of that speed when neither chasing nor fleeing."},
    {species, "turn", degrees, 0, 180, {38, 15, 25, 18, no, no, 20, 30}, live, "Most that it turns on purpose every second tick."},
    {species, "wander", degrees, 0, 180, {20, 3, 8, 5, no, 3, 10, 2}, live, "Most that it turns by chance every second tick; for ants, while searching."},
    {species, "rebound", degrees, 0, 90, {40, 70, 60, 60, 60}, live, "Greatest angle at which it leaves a wall that it has run into."},
    {species, "sight", cells, 0, 8, {4, no, 5, 7, 3, 0, 4, 3}, fixed, "How far it notices bodies, food and nests."},
    {species, "health", health, 0.1, 10000, {10, 80, 30, 320, 10}, live, "Damage that it can take."},
    {species, "healing", seconds, 1, day, {60, 60, 40, 60, 60}, live, "Time to heal from nothing to whole."},
    {species, "damage", health_per_second, 0, 1000, {12, 15, no, 90}, live, "Its bite, shared among the foes that it touches."},
    {species, "wound_slowing", ratio, 0, 1, {0.5, 0.5, 0.8, 0.6, 0.5}, live, "Share of its speed that it has lost at death's door."},
    {species, "capacity", energy, 0.01, 10000, {1, 250, 12, 40, 4}, live, "Energy that it can hold."},
    {species, "flesh", energy, 0.01, 10000, {0.5, 10, 6, 20, 0.5}, fixed, "Energy built into an adult's body."},
    {species, "upkeep", energy_per_second, 0, 100, {0.002, 0.05, 0.02, 0.18, 0.004}, live, "Cost of being alive."},
    {species, "heavy_at", count, 0, 1'000'000, {0, no, no, no}, live, "Each so many ants in its colony add its upkeep once more; 0 for no such cost."},
    {species, "moving_cost", energy_per_cell, 0, 10, {0.0003, 0.005, 0.004, 0.012, 0.0003}, live, "Cost of walking."},
    {species, "eating", energy_per_second, 0, 1000, {no, no, 0.35, 6}, live, "Fastest that it can eat."},
    {species, "lifespan", seconds, 1, 100 * day, {900, 600, 900, 1200, 3600}, live, "Mean age at which it dies."},
    {species, "birth_energy", energy, 0.01, 10000, {1, 250, 3, 12, 1}, live, "Energy that a newborn is given; a queen founds her nest with it."},
    {species, "birth_cost", energy, 0, 10000, {0.5, 20, 1, 4, 0.5}, live, "Energy lost in a birth."},
    {species, "birth_rate", per_minute, 0, 200, {no, no, 2, 1.5, 0}, live, "How often a well-fed adult breeds."},
    {species, "breeds_above", ratio, 0, 1, {no, no, 0.8, 0.8, 0.8}, live, "Share of its capacity above which it is well fed."},
    {species, "solitude", seconds, 0, day, {no, no, no, 150}, live, "It breeds only when it has not met another predator for this long."},
    {species, "young_size", ratio, 0.2, 1, {no, no, 0.45, 0.6, 0.6}, fixed, "A newborn's size and flesh, as a share of an adult's."},
    {species, "young_speed", ratio, 0.1, 2, {no, no, 1.45, 1, 1}, live, "A newborn's speed, as a multiple of an adult's."},
    {species, "growing_up", seconds, 10, day, {no, no, 40, 60, 60}, live, "Time to reach full size when fed."},
    {species, "growth_waste", ratio, 0, 4, {no, no, 0.25, 0.25, 0.25}, live, "Energy lost for each unit built into flesh."},
    {species, "smell", count, 0, 2000, {60, 200, 1200, 2000, 200}, live, "Smell that it gives off every 8 ticks."},
    {species, "follows_ants", ratio, -16, 16, {0, 0, -0.3, 0.15}, live, "Pull of ant smell; negative repels."},
    {species, "follows_prey", ratio, -16, 16, {0.4, 0, 0.08, 0.8}, live, "Pull of prey smell; negative repels."},
    {species, "follows_predators", ratio, -16, 16, {0, -1, -1.5, -0.1}, live, "Pull of predator smell; negative repels."},
    {species, "follows_plants", ratio, 0, 16, {no, no, 0.3, no}, live, "Pull of the lusher side."},
    {species, "flees_below", ratio, 0, 1, {no, no, no, 0.5}, live, "Share of its health below which it runs from a fight."},
    {species, "patience", seconds, 0.1, day, {40, 180, 1.5, no, 1.5}, live, "How long an ant searches, a queen makes for her site, or prey and planners run."},
    {species, "roaming", seconds, 0, day, {no, 20, no, no}, live, "How long a queen with no site walks before she looks for one."},
    {species, "load", energy, 0.001, 1000, {1, no, no, no}, live, "Energy in a load."},
    {species, "hungry_below", ratio, 0, 1, {0.4, no, no, no, 0.4}, live, "Share of its capacity below which an ant eats at a pile or soon goes home, and a planner eats what it would store."},
    {species, "antenna_reach", cells, 1, 7, {2.5, no, no, no, no, no, 4, 4}, live, "How far ahead it smells trails."},
    {species, "trail_strength", count, 0, 512, {450, no, no, no, no, no, 128, 128}, live, "Scent that it lays every second tick from a full stock."},
    {species, "stock_lasts", seconds, 0.5, 3600, {16, no, no, no, no, no, 8, 10}, live, "Time for its stock of pheromone to fall to about a third. Nest and food refill it."},
    {species, "search_trail", ratio, 0, 2, {1.25, no, no, no}, live, "Weight of the food trail while searching."},
    {species, "return_trail", ratio, 0, 2, {0.6, no, no, no}, live, "Weight of the home trail while returning."},
    {species, "return_wander", degrees, 0, 180, {3, no, no, no, no, no, 20}, live, "Most that it turns by chance every second tick while returning."},
    {species, "centring", ratio, 0, 4, {0.55, no, no, no}, live, "Pull of a trail's stronger side, against that of its direction."},
    {species, "throng", count, 1, 64, {5, no, no, no}, live, "With this many others within a cell of it, that pull is gone."},
    {species, "sidestep", degrees, 0, 180, {130, no, no, no}, live, "How far it turns when pushed sideways at a cell a tick."},
    {species, "search_faint", count, 1, 16000, {5, no, no, no}, live, "Strength of food trail that a searcher half trusts."},
    {species, "return_faint", count, 1, 16000, {1, no, no, no}, live, "Strength of home trail that a returning ant half trusts."},
    {species, "attack_trail", ratio, 0, 1, {1, no, no, no}, live, "How far attack scent overrides other scent."},
    {species, "attack_faint", count, 1, 16000, {60, no, no, no}, live, "Strength of attack scent that it half trusts."},
    {species, "zeal", count, 0, 16000, {0, no, no, no}, live, "Strength of attack scent on which it passes food by; 0 for none."},
    {species, "alarm_strength", count, 0, 1000, {1000, no, no, no}, live, "Attack scent that it leaves when killed."},
    {species, "alarm_radius", cells, 1, 24, {16, no, no, no}, live, "How far that scent is thrown."},

    {species, "memory", count, 1, MEMORIES, {no, no, no, no, 8}, fixed, "Places that it can remember."},
    {species, "flies", flag, 0, 1, {no, no, no, no, 0}, fixed, "Water does not stop it."},
    {species, "tracks", flag, 0, 1, {no, no, no, no, 0}, live, "It leaves a trail of trodden ground."},
    {species, "group", count, 0, 1000, {no, no, no, no, 0}, live, "Planners of one group tell each other where food is; 0 for none."},
    {species, "home_x", count, 0, limits::largest_world_cells, {no, no, no, no, 0}, fixed, "The cell where it starts and stores food. If both are 0, each has its home where it first stood."},
    {species, "home_y", count, 0, limits::largest_world_cells, {no, no, no, no, 0}, fixed, "See `home_x`."},
    {species, "resting", seconds, 0, 600, {no, no, no, no, 0.3}, live, "How long a wait lasts."},

    {species, "trail_lifetime", seconds, 0.5, 3600, {no, no, no, no, no, 50, 30, 60}, live, "Time for its home and food trails to fade to about a third."},
    {species, "trail_blur", ratio, 0, 0.8, {no, no, no, no, no, no, 0.2, 0}, live, "Their diffusion, as for a layer of scent."},
    {species, "stock", count, 0, 4096, {no, no, no, no, no, 48}, live, "Marks that it can drop between nest and food; 0 for no limit."},
    {species, "drop_chance", ratio, 0, 1, {no, no, no, no, no, 0.3}, live, "That it drops a mark, every second tick."},
    {species, "sense_chance", ratio, 0, 1, {no, no, no, no, no, 0.45}, live, "That it senses the marks around it, every second tick."},
    {species, "sense_radius", cells, 1, 12, {no, no, no, no, no, 10}, live, "How far it senses marks."},
    {species, "likeness", ratio, -1, 1, {no, no, no, no, no, 0.3}, live, "It ignores a mark if the cosine of the angle to it is less."},
    {species, "influence", ratio, 0, 16, {no, no, no, no, no, 2.5}, live, "Pull of a fresh mark a cell ahead, against 1 for its own heading."},
    {species, "antenna_angle", degrees, 0, 135, {no, no, no, no, no, no, 40, 60}, live, "Between its middle sensor and each of the others."},
    {species, "compass", flag, 0, 1, {no, no, no, no, no, no, 0}, live, "It goes home by compass, and not along the searchers' trail."},
    {species, "confusion", seconds, 0, 600, {no, no, no, no, no, no, 3.334}, live, "How long one with a compass wanders, laying nothing, after it meets an obstacle."},
    {species, "trail_radius", cells, 0, DISC_RADIUS, {no, no, no, no, no, no, no, 2}, live, "Of the disc of trail that it paints."},
    {species, "strong_trail", count, 1, 2 * SCENT_FULL, {no, no, no, no, no, no, no, 300}, live, "Strength of exploration trail that it follows."},
    {species, "turn_chance", ratio, 0, 1, {no, no, no, no, no, no, no, 0.08}, live, "That it turns when off the trail, every second tick."},
    {species, "jostling", ratio, 0, 16, {no, no, no, no, no, no, no, 0}, live, "What is added to that chance if it always has another ant within a cell."},
    {species, "fading", flag, 0, 1, {no, no, no, no, no, no, no, 0}, live, "Its trail weakens as its stock does, and so away from home."},
    {species, "feeding", flag, 0, 1, {no, no, no, no, no, no, no, 1}, live, "It carries food home, on a trail of its own."},
  };
  // clang-format on
}

}  // namespace

std::span<const Parameter> parameter_table() {
  static const std::vector<Parameter> table = make_table();
  return table;
}

std::string_view name_of(Unit unit) { return form_of(unit).name; }

bool is_whole(Unit unit) { return unit == Unit::flag || unit == Unit::count; }

std::int32_t to_fixed(Unit unit, double value) {
  return static_cast<std::int32_t>(std::llround(value * form_of(unit).scale));
}

double from_fixed(Unit unit, std::int64_t value) {
  return static_cast<double>(value) / form_of(unit).scale;
}

std::optional<std::string> fault_in_value(const Parameter& parameter, double value) {
  const bool is_in_range = value >= parameter.minimum && value <= parameter.maximum;
  if (is_in_range && (!is_whole(parameter.unit) || value == std::floor(value))) return std::nullopt;
  if (parameter.unit == Unit::flag) return "must be true or false";
  return fmt::format("must be {} from {} to {}, not {}",
                     is_whole(parameter.unit) ? "a whole number" : "a number", parameter.minimum,
                     parameter.maximum, value);
}

}  // namespace formicary
