// The one table of parameters. The typed values that code reads, scenario files, --set, live
// changes, the kernels' view, clients' sliders and the reference page all follow from it.
//
// A row is ROW(name, unit, minimum, maximum, change, help, ...) and ends with named members of
// `Parameter`: its defaults and, unless every save has the parameter, `.in_old_worlds`. To rename a
// parameter or narrow its range, also add a step to store/upgrades.cpp.
#pragma once

// clang-format off
// The first underscore of a name is the dot of its key: nest_ant_rate is nest.ant_rate.
#define FORMICARY_WORLD_PARAMETERS(ROW) \
  ROW(world_width, count, limits::smallest_world_cells, limits::largest_world_cells, fixed, "Cells from left to right. A map sets it.", .default_value = 256) \
  ROW(world_height, count, limits::smallest_world_cells, limits::largest_world_cells, fixed, "Cells from top to bottom. A map sets it.", .default_value = 256) \
  ROW(world_wrap, flag, 0, 1, fixed, "The world is a torus; otherwise it has edges.", .default_value = 1) \
  ROW(world_immigration, flag, 0, 1, live, "A species that has died out walks back in. On by default in a hosted world.", .default_value = 0) \
  ROW(map_scale, count, 1, 64, fixed, "Cells for each square of a map. The default is 6 for an Ants map, 2 for a Moving AI map and 1 for a picture, or more if the world would be too small, or too small for its colonies.", .default_value = 1) \
  \
  ROW(terrain_seed, count, 0, 2'000'000'000, fixed, "Seed of the land and of where things are laid out on it; 0 to use the world's.", .default_value = 0) \
  ROW(terrain_relief, flag, 0, 1, fixed, "Generate hills, lakes and reefs; otherwise the land is flat.", .default_value = 0) \
  ROW(terrain_hill_size, count, 16, 4096, fixed, "Cells from one large hill to the next.", .default_value = 200) \
  ROW(terrain_water, ratio, 0, 0.4, fixed, "Share of generated land under water.", .default_value = 0.1) \
  ROW(terrain_rock, ratio, 0, 0.4, fixed, "Share of generated land that is ridge.", .default_value = 0.06) \
  ROW(terrain_reef, ratio, 0, 0.5, fixed, "Share of generated land that is reef.", .default_value = 0.07) \
  ROW(terrain_reef_gap, cells, 0.5, 3, fixed, "A species whose adults have a larger radius cannot enter a reef.", .default_value = 1.1) \
  \
  ROW(layout_colonies, count, 0, limits::colonies, fixed, "Colonies to place on an even grid, besides those listed.", .default_value = 0) \
  ROW(layout_nests, count, 1, 1024, fixed, "Nests for each colony that is placed.", .default_value = 1) \
  ROW(layout_piles, count, 0, 16, fixed, "Piles to place around every nest, all the same walk away.", .default_value = 0) \
  ROW(layout_pile_distance, count, 8, 256, fixed, "Cells of walking from a nest to its piles.", .default_value = 45) \
  ROW(layout_pile_regrowth, energy_per_second, 0, 1000, fixed, "How fast those piles regrow.", .default_value = 3) \
  \
  ROW(limits_colonies, count, 1, limits::colonies, fixed, "Colony slots; raised to the number that the scenario starts with.", .default_value = 8) \
  ROW(limits_nests, count, 1, 65536, fixed, "Nests in all; queens wait at the limit. Raised to hold those at the start.", .default_value = 128) \
  ROW(limits_piles, count, 1, 262144, fixed, "Piles in all; no more appear at the limit. Raised to hold those at the start.", .default_value = 1024) \
  ROW(limits_carcasses, count, 0, 262144, fixed, "Carcasses in all. When more die at once than there is room for, all but one rot at once.", .default_value = 4096) \
  ROW(limits_scent_tiles, count, 1, 262144, fixed, "Tiles of 32 x 32 samples in each layer; at the limit scent is not laid on new ground.", .default_value = 32768) \
  ROW(limits_reserved, ratio, 0, 1, fixed, "Share of each limit that is set aside in equal parts for the colony slots.", .default_value = 0.5) \
  \
  ROW(nest_radius, cells, 1, limits::site_radius_cells, fixed, "Size of a nest.", .default_value = 5) \
  ROW(nest_ants, count, 0, 1'000'000, fixed, "Ants in each nest at the start.", .default_value = 300) \
  ROW(nest_energy, energy, 0.001, store, fixed, "Store of each nest at the start.", .default_value = 300) \
  ROW(nest_ant_rate, per_minute, 0, limits::ants_per_minute, live, "Ants that a new nest breeds when it can.", .default_value = 120) \
  ROW(nest_queen_rate, per_minute, 0, limits::queens_per_minute, live, "Queens that a new nest breeds when it can.", .default_value = 0) \
  ROW(nest_reserve, energy, 0, store, live, "A nest breeds only with what it holds above this.", .default_value = 150) \
  ROW(nest_rations, energy, 0, store, live, "A nest's last energy, which it gives to no ant and no raider.", .default_value = 20) \
  ROW(nest_upkeep, energy_per_second, 0, 1000, live, "What a nest uses by itself.", .default_value = 0.1) \
  ROW(nest_health, health, 1, 1'000'000, live, "Damage that a nest can take.", .default_value = 4000) \
  ROW(nest_young_health, ratio, 0, 1, live, "Share of that which a nest has when a queen has just founded it.", .default_value = 1) \
  ROW(nest_sting, health_per_second, 0, 1000, live, "What a whole nest does to each ant that raids it.", .default_value = 0) \
  ROW(nest_mending, seconds, 1, day, live, "Time for a nest to mend from nothing to whole.", .default_value = 120) \
  ROW(nest_spacing, cells, 0, 4096, live, "A queen who picks her own site keeps this far from every nest.", .default_value = 190) \
  \
  ROW(food_piles, per_minute, 0, 200, live, "Piles that sunlight ripens, each at a random place if that is open ground.", .default_value = 0) \
  ROW(food_energy, energy, 0.001, store, live, "Energy in a pile.", .default_value = 600) \
  ROW(food_radius, cells, 1, limits::site_radius_cells, live, "Size of a pile.", .default_value = 4) \
  ROW(food_lasts, seconds, 1, day, live, "Time for a ripened pile to spoil, if nobody eats it.", .default_value = 900) \
  ROW(plants_capacity, energy, 0, 1000, live, "Energy in a full patch of 8 x 8 cells of the lushest land.", .default_value = 4) \
  ROW(plants_start, ratio, 0, 1, fixed, "How full a patch is until it is first grazed.", .default_value = 0.6) \
  ROW(plants_half_life, seconds, 1, day, live, "Time for a patch to regrow half of what it lacks.", .default_value = 60) \
  ROW(garden_grass, ratio, 0, 1, fixed, "Share of the blocks of 8 x 8 cells that have a bed of grass. Only a world with planners has beds.", .default_value = 0.2) \
  ROW(garden_flowers, ratio, 0, 1, fixed, "The same for flowers, out of what grass leaves.", .default_value = 0.06) \
  ROW(garden_mushrooms, ratio, 0, 1, fixed, "The same for mushrooms, out of what both leave.", .default_value = 0.04) \
  ROW(garden_bed_radius, cells, 0.5, 8, fixed, "Size of a bed; it ends at the edges of its block.", .default_value = 2.6) \
  ROW(garden_energy, energy, 0.001, 1000, live, "Energy in one plant.", .default_value = 1) \
  ROW(garden_regrowth, seconds, 0.1, day, live, "Time until a picked plant is back.", .default_value = 120) \
  ROW(garden_tracks, seconds, 0.1, 3600, live, "Time for a planner's tracks to fade.", .default_value = 20) \
  ROW(planning_slots, count, 1, 1024, fixed, "Searches for a path that can be made every second tick; other planners wait.", .default_value = 32) \
  ROW(planning_cells, count, 16, 400'000, fixed, "Cells that one search may reach before it takes its goal to be out of reach.", .default_value = 4096) \
  ROW(carcass_lasts, seconds, 1, day, live, "Time for a carcass to rot, if nobody eats it.", .default_value = 90) \
  ROW(carcass_smell, ratio, 0, 1000, live, "Smell at a carcass for each unit of its energy.", .default_value = 40) \
  \
  ROW(contact_stiffness, ratio, 0, 2, live, "How hard overlapping bodies push each other apart.", .default_value = 1.2) \
  ROW(contact_bounce, ratio, 0, 1, live, "Share of a push that stays as velocity.", .default_value = 0.6) \
  ROW(contact_glide, ratio, 0, 0.95, live, "Share of that velocity that is left after a tick.", .default_value = 0.8) \
  ROW(contact_jaws, cells, 0, 0.2, live, "How far past its body a creature can bite.", .default_value = 0.2) \
  \
  ROW(paint_strength, count, 1, SCENT_FULL, live, "Scent along the middle of a painted stroke.", .default_value = 8000) \
  ROW(paint_cost, energy_per_cell, 0, 10, live, "Price of each cell painted.", .default_value = 0.01) \
  ROW(paint_erase_cost, energy_per_cell, 0, 10, live, "Price of each cell erased.", .default_value = 0) \
  ROW(route_period, seconds, 1, 600, live, "Time between two paintings of a standing route.", .default_value = 5) \
  ROW(route_upkeep, ratio, 0, 60, live, "What a route costs each minute, as a multiple of its stroke's price.", .default_value = 1.5) \
  ROW(recall_cost, energy, 0, 10, live, "Price of a recall for each of the colony's ants.", .default_value = 0.05) \
  ROW(recall_lasts, seconds, 1, 600, live, "How long a recall keeps ants at home.", .default_value = 20) \
  ROW(upgrade_cost, energy, 0.001, store, live, "Price of a trait's first level; each further level costs double.", .default_value = 200) \
  ROW(upgrade_gain, ratio, 0, 1, live, "Speed, health or damage that a level adds.", .default_value = 0.15) \
  ROW(upgrade_upkeep, ratio, 0, 1, live, "Upkeep that a level adds.", .default_value = 0.12) \
  ROW(sight_charted, flag, 0, 1, fixed, "Every colony knows the land from its start, though not what is on it.", .default_value = 0) \
  ROW(sight_distance, cells, 0, 48, live, "How far a colony sees from its nests and the home scent that its ants laid.", .default_value = 24) \
  \
  ROW(score_ant, count, 0, 1000, live, "Points for each living ant. Each unit of energy that is brought home is a point.", .default_value = 1) \
  ROW(score_nest, count, 0, 100000, live, "Points for each nest.", .default_value = 100) \
  ROW(score_memory, seconds, 0, 100 * day, live, "Time for the points for food to fade to about a third; 0 for never.", .default_value = 0) \
  \
  ROW(game_grace, seconds, 0, 600, live, "How long by the clock a player may be disconnected before a computer takes over.", .default_value = 15) \
  ROW(game_lockstep, flag, 0, 1, fixed, "The world runs a turn as soon as all its players have ended the last.", .default_value = 0) \
  ROW(game_turn, seconds, 0.1, 60, fixed, "Play between two turns of lockstep, and between two moves of a computer player.", .default_value = 2) \
  ROW(game_patience, seconds, 0.1, 3600, live, "How long by the clock a turn of lockstep waits for a player.", .default_value = 10) \
  \
  ROW(match_seats, count, 0, limits::seats, fixed, "From 2 up, the world holds matches, and takes the values that it does not give from `arena`.", .default_value = 0) \
  ROW(match_teams, count, 0, limits::seats / 2.0, fixed, "Teams of neighbouring seats, equal in size; 0 for none.", .default_value = 0) \
  ROW(match_length, seconds, 1, day, live, "The time limit.", .default_value = 900) \
  ROW(match_pauses, count, 0, 100, live, "Pauses that each player may take in a match.", .default_value = 3) \
  ROW(match_pause_length, seconds, 0.1, 3600, live, "How long by the clock a pause may last.", .default_value = 60) \
  ROW(match_home_food, energy_per_second, 0, 1000, fixed, "Regrowth of the pile by each seat of a generated arena.", .default_value = 1.5) \
  ROW(match_flank_food, energy_per_second, 0, 1000, fixed, "Regrowth of the two piles on each seat's flanks.", .default_value = 3) \
  ROW(match_prize_food, energy_per_second, 0, 1000, fixed, "Regrowth of the food in the middle, for each seat.", .default_value = 6) \
  \
  ROW(frontier_open, flag, 0, 1, fixed, "Newcomers found colonies, at the sites of those that the scenario lists or lays out.", .default_value = 0) \
  ROW(frontier_computers, count, 0, limits::colonies, live, "Colonies that computers are kept playing, while there are sites free.", .default_value = 0) \
  ROW(frontier_homestead, cells, 0, 1024, live, "No queen settles this near another colony's site, be it in use or free.", .default_value = 70) \
  ROW(frontier_protection, seconds, 0, 100 * day, live, "How long a newcomer is under a truce, unless it paints attack scent.", .default_value = 900) \
  ROW(frontier_shelter_after, seconds, 0, day, live, "How long a player must be away before its last nest is sheltered.", .default_value = 60) \
  ROW(frontier_shelter, seconds, 0, 100 * day, live, "For how long after that it is sheltered.", .default_value = 2 * day) \
  ROW(frontier_reprisal, seconds, 0, day, live, "How long a colony has no shelter after it has painted attack scent.", .default_value = 600) \
  ROW(frontier_abandon, seconds, 1, 100 * day, live, "A colony whose player has been away this long is removed.", .default_value = 14 * day) \
  ROW(frontier_season, seconds, 0, 100 * day, live, "Time after which the leaders are archived and the points for food start again; 0 for never.", .default_value = 0)

// Keys are scent.LAYER.NAME. The defaults are in each layer's row, in kernels/base/layers.h.
#define FORMICARY_LAYER_PARAMETERS(ROW) \
  ROW(lifetime, seconds, 0.5, 3600, live, "Time to fade to about a third.") \
  ROW(diffusion, ratio, 0, 0.8, live, "Share of a sample that goes to its neighbours every 4 ticks.")

// Keys are species.SPECIES.NAME. A parameter applies only to the minds that have a default for it.
#define FORMICARY_SPECIES_PARAMETERS(ROW) \
  ROW(count, count, 0, 1'000'000, fixed, "How many are scattered over the world at the start.", .by_mind = {{grazer, 0}, {hunter, 0}, {planner, 0}}) \
  ROW(limit, count, 0, limits::rows, fixed, "Most alive at once; births wait at the limit. Raised to hold those at the start.", .by_mind = {{forager, 60000}, {queen, 128}, {grazer, 8000}, {hunter, 1000}, {planner, 2000}}) \
  ROW(radius, cells, 0.1, 2.5, fixed, "Of an adult's body; at most 0.4 for ants and planners.", .by_mind = {{forager, 0.4}, {queen, 0.9}, {grazer, 1}, {hunter, 1.6}, {planner, 0.4}}) \
  ROW(mass, count, 1, 100000, live, "The lighter of two bodies gives way more.", .by_mind = {{forager, 10}, {queen, 60}, {grazer, 120}, {hunter, 400}, {planner, 10}}) \
  ROW(speed, cells_per_second, 0, 24, live, "An unhurt adult's top speed.", .by_mind = {{forager, 10}, {queen, 7}, {grazer, 11}, {hunter, 13.5}, {planner, 6}, {blind, 12}, {antennae, 12}, {artist, 8}}) \
  ROW(stroll, ratio, 0, 1, live, "Share of that speed when neither chasing nor fleeing.", .by_mind = {{grazer, 0.3}, {hunter, 0.55}}) \
  ROW(turn, degrees, 0, 180, live, "Most that it turns on purpose every second tick.", .by_mind = {{forager, 38}, {queen, 15}, {grazer, 25}, {hunter, 18}, {antennae, 20}, {artist, 30}}) \
  ROW(wander, degrees, 0, 180, live, "Most that it turns by chance every second tick; for ants, while searching.", .by_mind = {{forager, 20}, {queen, 3}, {grazer, 8}, {hunter, 5}, {blind, 3}, {antennae, 10}, {artist, 2}}) \
  ROW(rebound, degrees, 0, 90, live, "Greatest angle at which it leaves a wall that it has run into.", .by_mind = {{forager, 40}, {queen, 70}, {grazer, 60}, {hunter, 60}, {planner, 60}}) \
  ROW(sight, cells, 0, 8, fixed, "How far it notices bodies, food and nests.", .by_mind = {{forager, 4}, {grazer, 5}, {hunter, 7}, {planner, 3}, {blind, 0}, {antennae, 4}, {artist, 3}}) \
  ROW(health, health, 0.1, 10000, live, "Damage that it can take.", .by_mind = {{forager, 10}, {queen, 80}, {grazer, 30}, {hunter, 320}, {planner, 10}}) \
  ROW(healing, seconds, 1, day, live, "Time to heal from nothing to whole.", .by_mind = {{forager, 60}, {queen, 60}, {grazer, 40}, {hunter, 60}, {planner, 60}}) \
  ROW(damage, health_per_second, 0, 1000, live, "Its bite, shared among the foes that it touches.", .by_mind = {{forager, 12}, {queen, 15}, {hunter, 90}}) \
  ROW(wound_slowing, ratio, 0, 1, live, "Share of its speed that it has lost at death's door.", .by_mind = {{forager, 0.5}, {queen, 0.5}, {grazer, 0.8}, {hunter, 0.6}, {planner, 0.5}}) \
  ROW(capacity, energy, 0.01, 10000, live, "Energy that it can hold.", .by_mind = {{forager, 1}, {queen, 250}, {grazer, 12}, {hunter, 40}, {planner, 4}}) \
  ROW(flesh, energy, 0.01, 10000, fixed, "Energy built into an adult's body.", .by_mind = {{forager, 0.5}, {queen, 10}, {grazer, 6}, {hunter, 20}, {planner, 0.5}}) \
  ROW(upkeep, energy_per_second, 0, 100, live, "Cost of being alive.", .by_mind = {{forager, 0.002}, {queen, 0.05}, {grazer, 0.02}, {hunter, 0.18}, {planner, 0.004}}) \
  ROW(heavy_at, count, 0, 1'000'000, live, "Each so many ants in its colony add its upkeep once more; 0 for no such cost.", .by_mind = {{forager, 0}}) \
  ROW(moving_cost, energy_per_cell, 0, 10, live, "Cost of walking.", .by_mind = {{forager, 0.0003}, {queen, 0.005}, {grazer, 0.004}, {hunter, 0.012}, {planner, 0.0003}}) \
  ROW(eating, energy_per_second, 0, 1000, live, "Fastest that it can eat.", .by_mind = {{grazer, 0.35}, {hunter, 6}}) \
  ROW(lifespan, seconds, 1, 100 * day, live, "Mean age at which it dies.", .by_mind = {{forager, 900}, {queen, 600}, {grazer, 900}, {hunter, 1200}, {planner, 3600}}) \
  ROW(birth_energy, energy, 0.01, 10000, live, "Energy that a newborn is given; a queen founds her nest with it.", .by_mind = {{forager, 1}, {queen, 250}, {grazer, 3}, {hunter, 12}, {planner, 1}}) \
  ROW(birth_cost, energy, 0, 10000, live, "Energy lost in a birth.", .by_mind = {{forager, 0.5}, {queen, 20}, {grazer, 1}, {hunter, 4}, {planner, 0.5}}) \
  ROW(birth_rate, per_minute, 0, 200, live, "How often a well-fed adult breeds.", .by_mind = {{grazer, 2}, {hunter, 1.5}, {planner, 0}}) \
  ROW(breeds_above, ratio, 0, 1, live, "Share of its capacity above which it is well fed.", .by_mind = {{grazer, 0.8}, {hunter, 0.8}, {planner, 0.8}}) \
  ROW(solitude, seconds, 0, day, live, "It breeds only when it has not met another predator for this long.", .by_mind = {{hunter, 150}}) \
  ROW(young_size, ratio, 0.2, 1, fixed, "A newborn's size and flesh, as a share of an adult's.", .by_mind = {{grazer, 0.45}, {hunter, 0.6}, {planner, 0.6}}) \
  ROW(young_speed, ratio, 0.1, 2, live, "A newborn's speed, as a multiple of an adult's.", .by_mind = {{grazer, 1.45}, {hunter, 1}, {planner, 1}}) \
  ROW(growing_up, seconds, 10, day, live, "Time to reach full size when fed.", .by_mind = {{grazer, 40}, {hunter, 60}, {planner, 60}}) \
  ROW(growth_waste, ratio, 0, 4, live, "Energy lost for each unit built into flesh.", .by_mind = {{grazer, 0.25}, {hunter, 0.25}, {planner, 0.25}}) \
  ROW(smell, count, 0, 2000, live, "Smell that it gives off every 8 ticks.", .by_mind = {{forager, 60}, {queen, 200}, {grazer, 1200}, {hunter, 2000}, {planner, 200}}) \
  ROW(follows_ants, ratio, -16, 16, live, "Pull of ant smell; negative repels.", .by_mind = {{forager, 0}, {queen, 0}, {grazer, -0.3}, {hunter, 0.15}}) \
  ROW(follows_prey, ratio, -16, 16, live, "Pull of prey smell; negative repels.", .by_mind = {{forager, 0.4}, {queen, 0}, {grazer, 0.08}, {hunter, 0.8}}) \
  ROW(follows_predators, ratio, -16, 16, live, "Pull of predator smell; negative repels.", .by_mind = {{forager, 0}, {queen, -1}, {grazer, -1.5}, {hunter, -0.1}}) \
  ROW(follows_plants, ratio, 0, 16, live, "Pull of the lusher side.", .by_mind = {{grazer, 0.3}}) \
  ROW(flees_below, ratio, 0, 1, live, "Share of its health below which it runs from a fight.", .by_mind = {{hunter, 0.5}}) \
  ROW(patience, seconds, 0.1, day, live, "How long an ant searches, a queen makes for her site, or prey and planners run.", .by_mind = {{forager, 40}, {queen, 180}, {grazer, 1.5}, {planner, 1.5}}) \
  ROW(roaming, seconds, 0, day, live, "How long a queen with no site walks before she looks for one.", .by_mind = {{queen, 20}}) \
  ROW(load, energy, 0.001, 1000, live, "Energy in a load.", .by_mind = {{forager, 1}}) \
  ROW(hungry_below, ratio, 0, 1, live, "Share of its capacity below which an ant eats at a pile or soon goes home, and a planner eats what it would store.", .by_mind = {{forager, 0.4}, {planner, 0.4}}) \
  ROW(antenna_reach, cells, 1, 7, live, "How far ahead it smells trails.", .by_mind = {{forager, 2.5}, {antennae, 4}, {artist, 4}}) \
  ROW(trail_strength, count, 0, 512, live, "Scent that it lays every second tick from a full stock.", .by_mind = {{forager, 450}, {antennae, 128}, {artist, 128}}) \
  ROW(stock_lasts, seconds, 0.5, 3600, live, "Time for its stock of pheromone to fall to about a third. Nest and food refill it.", .by_mind = {{forager, 16}, {antennae, 8}, {artist, 10}}) \
  ROW(search_trail, ratio, 0, 2, live, "Weight of the food trail while searching.", .by_mind = {{forager, 1.25}}) \
  ROW(return_trail, ratio, 0, 2, live, "Weight of the home trail while returning.", .by_mind = {{forager, 0.6}}) \
  ROW(return_wander, degrees, 0, 180, live, "Most that it turns by chance every second tick while returning.", .by_mind = {{forager, 3}, {antennae, 20}}) \
  ROW(centring, ratio, 0, 4, live, "Pull of a trail's stronger side, against that of its direction.", .by_mind = {{forager, 0.55}}) \
  ROW(throng, count, 1, 64, live, "With this many others within a cell of it, that pull is gone.", .by_mind = {{forager, 5}}) \
  ROW(sidestep, degrees, 0, 180, live, "How far it turns when pushed sideways at a cell a tick.", .by_mind = {{forager, 130}}) \
  ROW(search_faint, count, 1, 16000, live, "Strength of food trail that a searcher half trusts.", .by_mind = {{forager, 5}}) \
  ROW(return_faint, count, 1, 16000, live, "Strength of home trail that a returning ant half trusts.", .by_mind = {{forager, 1}}) \
  ROW(attack_trail, ratio, 0, 1, live, "How far attack scent overrides other scent.", .by_mind = {{forager, 1}}) \
  ROW(attack_faint, count, 1, 16000, live, "Strength of attack scent that it half trusts.", .by_mind = {{forager, 60}}) \
  ROW(zeal, count, 0, 16000, live, "Strength of attack scent on which it passes food by; 0 for none.", .by_mind = {{forager, 0}}) \
  ROW(alarm_strength, count, 0, 1000, live, "Attack scent that it leaves when killed.", .by_mind = {{forager, 1000}}) \
  ROW(alarm_radius, cells, 1, 24, live, "How far that scent is thrown.", .by_mind = {{forager, 16}}) \
  \
  ROW(memory, count, 1, MEMORIES, fixed, "Places that it can remember.", .by_mind = {{planner, 8}}) \
  ROW(flies, flag, 0, 1, fixed, "Water does not stop it.", .by_mind = {{planner, 0}}) \
  ROW(tracks, flag, 0, 1, live, "It leaves a trail of trodden ground.", .by_mind = {{planner, 0}}) \
  ROW(group, count, 0, 1000, live, "Planners of one group tell each other where food is; 0 for none.", .by_mind = {{planner, 0}}) \
  ROW(home_x, count, 0, limits::largest_world_cells, fixed, "The cell where it starts and stores food. If both are 0, each has its home where it first stood.", .by_mind = {{planner, 0}}) \
  ROW(home_y, count, 0, limits::largest_world_cells, fixed, "See `home_x`.", .by_mind = {{planner, 0}}) \
  ROW(resting, seconds, 0, 600, live, "How long a wait lasts.", .by_mind = {{planner, 0.3}}) \
  \
  ROW(trail_lifetime, seconds, 0.5, 3600, live, "Time for its home and food trails to fade to about a third.", .by_mind = {{blind, 50}, {antennae, 30}, {artist, 60}}) \
  ROW(trail_blur, ratio, 0, 0.8, live, "Their diffusion, as for a layer of scent.", .by_mind = {{antennae, 0.2}, {artist, 0}}) \
  ROW(stock, count, 0, 4096, live, "Marks that it can drop between nest and food; 0 for no limit.", .by_mind = {{blind, 48}}) \
  ROW(drop_chance, ratio, 0, 1, live, "That it drops a mark, every second tick.", .by_mind = {{blind, 0.3}}) \
  ROW(sense_chance, ratio, 0, 1, live, "That it senses the marks around it, every second tick.", .by_mind = {{blind, 0.45}}) \
  ROW(sense_radius, cells, 1, 12, live, "How far it senses marks.", .by_mind = {{blind, 10}}) \
  ROW(likeness, ratio, -1, 1, live, "It ignores a mark if the cosine of the angle to it is less.", .by_mind = {{blind, 0.3}}) \
  ROW(influence, ratio, 0, 16, live, "Pull of a fresh mark a cell ahead, against 1 for its own heading.", .by_mind = {{blind, 2.5}}) \
  ROW(antenna_angle, degrees, 0, 135, live, "Between its middle sensor and each of the others.", .by_mind = {{antennae, 40}, {artist, 60}}) \
  ROW(compass, flag, 0, 1, live, "It goes home by compass, and not along the searchers' trail.", .by_mind = {{antennae, 0}}) \
  ROW(confusion, seconds, 0, 600, live, "How long one with a compass wanders, laying nothing, after it meets an obstacle.", .by_mind = {{antennae, 3.334}}) \
  ROW(trail_radius, cells, 0, DISC_RADIUS, live, "Of the disc of trail that it paints.", .by_mind = {{artist, 2}}) \
  ROW(strong_trail, count, 1, 2 * SCENT_FULL, live, "Strength of exploration trail that it follows.", .by_mind = {{artist, 300}}) \
  ROW(turn_chance, ratio, 0, 1, live, "That it turns when off the trail, every second tick.", .by_mind = {{artist, 0.08}}) \
  ROW(jostling, ratio, 0, 16, live, "What is added to that chance if it always has another ant within a cell.", .by_mind = {{artist, 0}}) \
  ROW(fading, flag, 0, 1, live, "Its trail weakens as its stock does, and so away from home.", .by_mind = {{artist, 0}}) \
  ROW(feeding, flag, 0, 1, live, "It carries food home, on a trail of its own.", .by_mind = {{artist, 1}})
// clang-format on
