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
  ROW(terrain_seed, count, 0, 2'000'000'000, fixed, "Seed for generating the land and placing things on it; 0 to use the world's seed.", .default_value = 0) \
  ROW(terrain_relief, flag, 0, 1, fixed, "Generate hills, lakes and reefs; otherwise the land is flat.", .default_value = 0) \
  ROW(terrain_hill_size, count, 16, 4096, fixed, "Cells from one large hill to the next.", .default_value = 200) \
  ROW(terrain_water, ratio, 0, 0.4, fixed, "Share of generated land under water.", .default_value = 0.1) \
  ROW(terrain_rock, ratio, 0, 0.4, fixed, "Share of generated land that is ridge.", .default_value = 0.06) \
  ROW(terrain_reef, ratio, 0, 0.5, fixed, "Share of generated land that is reef.", .default_value = 0.07) \
  ROW(terrain_reef_gap, cells, 0.5, 3, fixed, "A species whose adults have a larger radius cannot enter a reef.", .default_value = 1.1) \
  \
  ROW(layout_colonies, count, 0, limits::colonies, fixed, "Colonies to place on an even grid, besides those listed.", .default_value = 0) \
  ROW(layout_nests, count, 1, 1024, fixed, "Nests for each colony that is placed.", .default_value = 1) \
  ROW(layout_piles, count, 0, 16, fixed, "Piles to place around every nest, all at the same walking distance.", .default_value = 0) \
  ROW(layout_pile_distance, count, 8, 256, fixed, "Cells of walking from a nest to its piles.", .default_value = 45) \
  ROW(layout_pile_regrowth, energy_per_second, 0, 1000, fixed, "How fast the piles that are placed regrow.", .default_value = 3) \
  ROW(layout_wild_piles, count, 0, 1024, fixed, "Regrowing piles to place far from every nest, and from each other.", .default_value = 0, .in_old_worlds = 0) \
  \
  ROW(limits_colonies, count, 1, limits::colonies, fixed, "Most colonies at once. Raised to the number that the scenario starts with.", .default_value = 8) \
  ROW(limits_nests, count, 1, 65536, fixed, "Most nests at once; queens wait at the limit. Raised to the number that the world starts with.", .default_value = 128) \
  ROW(limits_piles, count, 1, 262144, fixed, "Most piles at once; no more appear at the limit. Raised to the number that the world starts with.", .default_value = 1024) \
  ROW(limits_carcasses, count, 0, 262144, fixed, "Most carcasses at once. If more creatures die together than there is room for, at most one of them leaves a carcass.", .default_value = 4096) \
  ROW(limits_scent_tiles, count, 1, 262144, fixed, "Most tiles of 32 x 32 samples in each layer; at the limit, scent is not laid on new ground.", .default_value = 32768) \
  ROW(limits_reserved, ratio, 0, 1, fixed, "Share of each limit that is reserved in equal parts, one for each colony that the world can hold.", .default_value = 0.5) \
  \
  ROW(nest_radius, cells, 1, limits::site_radius_cells, fixed, "Size of a nest.", .default_value = 5) \
  ROW(nest_ants, count, 0, 1'000'000, fixed, "Ants in each nest at the start.", .default_value = 300) \
  ROW(nest_energy, energy, 0.001, store, fixed, "Energy in each nest at the start.", .default_value = 300) \
  ROW(nest_ant_rate, per_minute, 0, limits::ants_per_minute, live, "Ants that a nest breeds when it can, unless it has been given another rate.", .default_value = 120) \
  ROW(nest_queen_rate, per_minute, 0, limits::queens_per_minute, live, "Queens that a nest breeds when it can, unless it has been given another rate.", .default_value = 0) \
  ROW(nest_reserve, energy, 0, store, live, "A nest breeds only with the energy that it holds above this.", .default_value = 150) \
  ROW(nest_rations, energy, 0, store, live, "A nest's last energy, which it gives to no ant and no raider.", .default_value = 20) \
  ROW(nest_upkeep, energy_per_second, 0, 1000, live, "Energy that a nest uses, apart from feeding and breeding.", .default_value = 0.1) \
  ROW(nest_health, health, 1, 1'000'000, live, "Damage that a nest can take.", .default_value = 4000) \
  ROW(nest_young_health, ratio, 0, 1, live, "Share of its full health that a newly founded nest has.", .default_value = 1) \
  ROW(nest_sting, health_per_second, 0, 1000, live, "Damage that a nest at full health does to each ant that raids it.", .default_value = 0) \
  ROW(nest_mending, seconds, 1, day, live, "Time for a nest to mend from no health to full health.", .default_value = 120) \
  ROW(nest_spacing, cells, 0, 4096, live, "A queen who picks her own site keeps this far from every nest.", .default_value = 190) \
  ROW(nest_store, energy, 0, store, live, "Most energy that a nest can hold, though it always has room for its reserve and a queen's price; 0 for no limit.", .default_value = 0, .in_old_worlds = 0) \
  ROW(nest_spoiling, seconds, 0, 100 * day, live, "Time for what a nest holds above its reserve to spoil to about a third; 0 for never.", .default_value = 0, .in_old_worlds = 0) \
  ROW(nest_surplus, energy, 0, store, live, "A nest that holds this much breeds queens unasked; 0 for never.", .default_value = 0, .in_old_worlds = 0) \
  ROW(nest_swarming, per_minute, 0, limits::queens_per_minute, live, "Queens that a nest with a surplus breeds.", .default_value = 0.5, .in_old_worlds = 0.5) \
  ROW(nest_lifespan, seconds, 0, 100 * day, live, "Mean age at which a nest falls, unless it is its colony's last or on its starting site in an open world; 0 for never.", .default_value = 0, .in_old_worlds = 0) \
  ROW(muster_losses, ratio, 0.001, 1, live, "Recent losses, as a share of a colony's ants, at which a caste gets all of its `after_losses`.", .default_value = 0.2, .in_old_worlds = 0.2) \
  ROW(muster_memory, seconds, 1, day, live, "Time for a colony's count of its losses to fade to about a third.", .default_value = 120, .in_old_worlds = 120) \
  \
  ROW(food_piles, per_minute, 0, 200, live, "How often a new pile appears at a random place. None appears if the place is not open ground.", .default_value = 0) \
  ROW(food_energy, energy, 0.001, store, live, "Energy in a pile.", .default_value = 600) \
  ROW(food_radius, cells, 1, limits::site_radius_cells, live, "Size of a pile.", .default_value = 4) \
  ROW(food_lasts, seconds, 1, day, live, "Time for a pile that appeared at random to spoil, if nobody eats it.", .default_value = 900) \
  ROW(food_windfall_richness, ratio, limits::least_richness, limits::most_richness, live, "What a load from a windfall is worth, as a multiple of a usual one.", .default_value = 3, .in_old_worlds = 3) \
  ROW(plants_capacity, energy, 0, 1000, live, "Energy in a full patch of 8 x 8 cells of the lushest land.", .default_value = 4) \
  ROW(plants_start, ratio, 0, 1, fixed, "How full a patch of plants is until it is first grazed.", .default_value = 0.6) \
  ROW(plants_half_life, seconds, 1, day, live, "Time for a patch of plants to regrow half of what it lacks.", .default_value = 60) \
  ROW(garden_grass, ratio, 0, 1, fixed, "Share of the blocks of 8 x 8 cells that have a bed of grass. Only a world with planners has beds.", .default_value = 0.2) \
  ROW(garden_flowers, ratio, 0, 1, fixed, "Share of the blocks that have a bed of flowers, as far as grass leaves blocks free.", .default_value = 0.06) \
  ROW(garden_mushrooms, ratio, 0, 1, fixed, "Share of the blocks that have a bed of mushrooms, as far as grass and flowers leave blocks free.", .default_value = 0.04) \
  ROW(garden_bed_radius, cells, 0.5, 8, fixed, "Radius of a bed of plants. A bed is cut off at the edges of its block.", .default_value = 2.6) \
  ROW(garden_energy, energy, 0.001, 1000, live, "Energy in one plant.", .default_value = 1) \
  ROW(garden_regrowth, seconds, 0.1, day, live, "Time until a picked plant is back.", .default_value = 120) \
  ROW(garden_tracks, seconds, 0.1, 3600, live, "Time for a planner's tracks to fade.", .default_value = 20) \
  ROW(planning_slots, count, 1, 1024, fixed, "Most path searches every second tick. Other planners that need a path wait.", .default_value = 32) \
  ROW(planning_cells, count, 16, 400'000, fixed, "Most cells that a path search may visit before its goal counts as out of reach.", .default_value = 4096) \
  ROW(carcass_lasts, seconds, 1, day, live, "Time for a carcass to rot, if nobody eats it.", .default_value = 90) \
  ROW(carcass_smell, ratio, 0, 1000, live, "Smell at a carcass for each unit of its energy.", .default_value = 40) \
  \
  ROW(evolution_genes, flag, 0, 1, live, "Prey, predators and nests have genes, which they pass on.", .default_value = 0, .in_old_worlds = 0) \
  ROW(evolution_mutation, ratio, 0, 0.5, live, "Most by which each gene of a newborn animal differs from its parent's, as a share of the usual trait.", .default_value = 0.04, .in_old_worlds = 0.04) \
  ROW(evolution_nest_mutation, ratio, 0, 1, live, "Most by which each gene of a queen differs from her nest's, as a share of the usual trait.", .default_value = 0.2, .in_old_worlds = 0.2) \
  ROW(evolution_cost, ratio, 0, 2.5, live, "How much genes add to what a creature pays for living and walking.", .default_value = 0.8, .in_old_worlds = 0.8) \
  \
  ROW(calendar_day, seconds, 0, day, live, "Length of a day; 0 for endless daylight.", .default_value = 0, .in_old_worlds = 0) \
  ROW(calendar_year, seconds, 0, 400 * day, live, "Length of a year; 0 for no seasons.", .default_value = 0, .in_old_worlds = 0) \
  ROW(calendar_night_pace, ratio, 0.1, 1, live, "Share of their pace that ants and strolling prey keep at night, and strolling predators by day.", .default_value = 0.75, .in_old_worlds = 0.75) \
  ROW(calendar_winter_pace, ratio, 0.1, 1, live, "Share of their pace that ants and strolling animals keep in midwinter, and of its upkeep that any creature pays.", .default_value = 0.7, .in_old_worlds = 0.7) \
  ROW(calendar_winter_growth, ratio, 0, 1, live, "Share of their growth that plants and piles keep in midwinter.", .default_value = 0.5, .in_old_worlds = 0.5) \
  ROW(weather_rain, seconds, 0, 100 * day, live, "Mean time from one rain to the next; 0 for none unless it is called.", .default_value = 0, .in_old_worlds = 0) \
  ROW(weather_drought, seconds, 0, 100 * day, live, "Mean time from one drought to the next; 0 for none unless it is called.", .default_value = 0, .in_old_worlds = 0) \
  ROW(weather_windfall, seconds, 0, 100 * day, live, "Mean time from one windfall of rich food to the next; 0 for none unless it is called.", .default_value = 0, .in_old_worlds = 0) \
  ROW(weather_migration, seconds, 0, 100 * day, live, "Mean time from one migration of the herds to the next; 0 for none unless it is called.", .default_value = 0, .in_old_worlds = 0) \
  ROW(weather_rain_lasts, seconds, 1, day, live, "How long rain lasts.", .default_value = 45, .in_old_worlds = 45) \
  ROW(weather_drought_lasts, seconds, 1, 100 * day, live, "How long a drought lasts, unless rain ends it.", .default_value = 360, .in_old_worlds = 360) \
  ROW(weather_migration_lasts, seconds, 1, day, live, "How long a migration lasts.", .default_value = 90, .in_old_worlds = 90) \
  ROW(weather_washing, count, 1, 100, live, "Scent fades this many times as fast in rain.", .default_value = 6, .in_old_worlds = 6) \
  ROW(weather_drought_growth, ratio, 0, 1, live, "Share of their growth that plants and piles keep in a drought.", .default_value = 0.55, .in_old_worlds = 0.55) \
  \
  ROW(contact_stiffness, ratio, 0, 2, live, "How hard overlapping bodies push each other apart.", .default_value = 1.2) \
  ROW(contact_bounce, ratio, 0, 1, live, "Share of a push that stays as velocity.", .default_value = 0.6) \
  ROW(contact_glide, ratio, 0, 0.95, live, "Share of the velocity from pushes that is left after a tick.", .default_value = 0.8) \
  ROW(contact_jaws, cells, 0, 0.2, live, "How far past its body a creature can bite.", .default_value = 0.2) \
  ROW(contact_halved_above, count, 0, 100'000'000, live, "With more ants than this, bodies meet only at every second tick, and bite twice as hard. That is quicker, but crowds overlap more. No world reaches the default.", .default_value = 100'000'000, .in_old_worlds = 100'000'000) \
  \
  ROW(paint_strength, count, 1, SCENT_FULL, live, "Scent along the middle of a painted stroke.", .default_value = 8000) \
  ROW(paint_cost, energy_per_cell, 0, 10, live, "Price of each cell painted.", .default_value = 0.01) \
  ROW(paint_length_cost, energy_per_cell, 0, 10, live, "Further price of each cell of a stroke's length, however narrow it is.", .default_value = 0, .in_old_worlds = 0) \
  ROW(paint_erase_cost, energy_per_cell, 0, 10, live, "Price of each cell erased.", .default_value = 0) \
  ROW(route_period, seconds, 1, 600, live, "Time between two paintings of a standing route.", .default_value = 5) \
  ROW(route_upkeep, ratio, 0, 60, live, "What a route costs each minute, as a multiple of its stroke's price.", .default_value = 1.5) \
  ROW(recall_cost, energy, 0, 10, live, "Price of a recall for each of the colony's ants.", .default_value = 0.05) \
  ROW(recall_lasts, seconds, 1, 600, live, "How long a recall keeps ants at home.", .default_value = 20) \
  ROW(upgrade_cost, energy, 0.001, store, live, "Price of an upgrade's first level; each further level costs double.", .default_value = 200) \
  ROW(upgrade_gain, ratio, 0, 1, live, "Share by which each level of an upgrade raises an ant's speed, health, damage or load.", .default_value = 0.15) \
  ROW(upgrade_upkeep, ratio, 0, 1, live, "Share by which each level of an upgrade raises an ant's upkeep.", .default_value = 0.12) \
  ROW(upgrade_exclusive, flag, 0, 1, live, "Speed and health rule each other out, and so do damage and load.", .default_value = 0, .in_old_worlds = 0) \
  ROW(sight_charted, flag, 0, 1, fixed, "Every colony knows the terrain from the start, though not what is on it.", .default_value = 0) \
  ROW(sight_distance, cells, 0, 48, live, "How far a colony sees from its nests and the home scent that its ants laid.", .default_value = 24) \
  ROW(sight_lookouts, cells, 0, 48, live, "How far it sees from its lookouts, if that is farther.", .default_value = 40, .in_old_worlds = 0) \
  \
  ROW(score_ant, count, 0, 1000, live, "Points for each living ant. Each unit of energy that is brought home is a point.", .default_value = 1) \
  ROW(score_nest, count, 0, 100000, live, "Points for each nest.", .default_value = 100) \
  ROW(score_ground, count, 0, 1000, live, "Points a minute for each regrowing pile that a colony holds, while its player is there and it is not sheltered, for up to two hours for each day of the round so far.", .default_value = 0, .in_old_worlds = 0) \
  ROW(score_reach, cells, 1, 1024, live, "A pile is held by the nearest nest that is within this distance.", .default_value = 60, .in_old_worlds = 60) \
  ROW(score_sheltered, ratio, 0, 1, live, "Share of the points for food that a colony gets while it is sheltered, and so forages at no risk.", .default_value = 1, .in_old_worlds = 1) \
  ROW(score_memory, seconds, 0, 100 * day, live, "Time for the points for food to fade to about a third; 0 for never.", .default_value = 0) \
  \
  ROW(game_grace, seconds, 0, 600, live, "How long, in real time, a player may be disconnected before a computer takes over.", .default_value = 15) \
  ROW(game_lockstep, flag, 0, 1, fixed, "The world runs in turns, each as soon as all players have ended the one before.", .default_value = 0) \
  ROW(game_turn, seconds, 0.1, 60, fixed, "Time of play in one turn of lockstep, and between two moves of a computer player.", .default_value = 2) \
  ROW(game_patience, seconds, 0.1, 3600, live, "How long, in real time, a turn of lockstep waits for a player.", .default_value = 10) \
  \
  ROW(match_seats, count, 0, limits::seats, fixed, "Players in a match. With 2 or more the world holds matches, and parameters that the scenario does not set come from `arena`.", .default_value = 0) \
  ROW(match_teams, count, 0, limits::seats / 2.0, fixed, "Teams of neighbouring seats, equal in size; 0 for none.", .default_value = 0) \
  ROW(match_length, seconds, 1, day, live, "Time limit of a match.", .default_value = 900) \
  ROW(match_pauses, count, 0, 100, live, "Pauses that each player may take in a match.", .default_value = 3) \
  ROW(match_pause_length, seconds, 0.1, 3600, live, "How long, in real time, a pause may last.", .default_value = 60) \
  ROW(match_home_food, energy_per_second, 0, 1000, fixed, "Regrowth of the pile beside each seat's nest, on a generated island.", .default_value = 1.5) \
  ROW(match_flank_food, energy_per_second, 0, 1000, fixed, "Regrowth of the two piles on each seat's flanks.", .default_value = 3) \
  ROW(match_prize_food, energy_per_second, 0, 1000, fixed, "Energy that prizes bring; this is multiplied by the number of seats.", .default_value = 6) \
  ROW(match_prize_moves, seconds, 0, day, fixed, "Time from one ripening of prizes to the next; each lasts twice this. 0 for one prize that stays and regrows.", .default_value = 0, .in_old_worlds = 0) \
  ROW(match_prize_notice, seconds, 0, day, live, "How long before prizes ripen their places are announced.", .default_value = 15, .in_old_worlds = 15) \
  ROW(match_prize_richness, ratio, limits::least_richness, limits::most_richness, live, "What a load from a prize that moves is worth, as a multiple of a usual one.", .default_value = 1, .in_old_worlds = 1) \
  ROW(match_windfall, seconds, 0, day, live, "Time from one windfall to the next. Each seat gets one, and nobody is told where; 0 for none.", .default_value = 0, .in_old_worlds = 0) \
  \
  ROW(frontier_open, flag, 0, 1, fixed, "Makes an open world: the scenario's colonies become empty starting sites, where players who join found their own.", .default_value = 0) \
  ROW(frontier_computers, count, 0, limits::colonies, live, "Colonies for computers to play, as long as that leaves a starting site free.", .default_value = 0) \
  ROW(frontier_homestead, cells, 0, 1024, live, "No queen settles this near another colony's starting site, in use or free.", .default_value = 70) \
  ROW(frontier_protection, seconds, 0, 100 * day, live, "How long a newcomer is under a truce, unless it paints attack scent.", .default_value = 900) \
  ROW(frontier_shelter_after, seconds, 0, day, live, "How long a player must be away before its last nest is sheltered.", .default_value = 60) \
  ROW(frontier_shelter, seconds, 0, 100 * day, live, "How long an absent player's last nest can stay sheltered: under a truce, safe from predators, and free of upkeep.", .default_value = 2 * day) \
  ROW(frontier_renewal, seconds, 0, day, live, "Time of play that earns back a whole shelter, when it has been used; 0 for any visit.", .default_value = 1200, .in_old_worlds = 0) \
  ROW(frontier_look, seconds, 0, 3600, live, "How long shelter goes on after its player has come back.", .default_value = 120, .in_old_worlds = 0) \
  ROW(frontier_raids_count, flag, 0, 1, live, "Raiding a nest while its player is there counts as an attack by a colony, whatever trail led to it.", .default_value = 0, .in_old_worlds = 0) \
  ROW(frontier_reprisal, seconds, 0, day, live, "How long a colony has no shelter after it has attacked.", .default_value = 600) \
  ROW(frontier_abandon, seconds, 1, 100 * day, live, "A colony whose player has been away this long is removed.", .default_value = 14 * day) \
  ROW(frontier_season, seconds, 0, 100 * day, live, "Length of a round of the leaderboard, after which the leaders are recorded and the points for food and ground start again; 0 for no rounds.", .default_value = 0)

// Keys are scent.LAYER.NAME. The defaults are in each layer's row, in kernels/base/layers.h.
#define FORMICARY_LAYER_PARAMETERS(ROW) \
  ROW(lifetime, seconds, 0.5, 3600, live, "Time for the layer to fade to about a third of its strength.") \
  ROW(diffusion, ratio, 0, 0.8, live, "Share of the scent at each place that spreads to the neighbouring places every 4 ticks.")

// Keys are caste.CASTE.NAME. The workers have the `default_value`s, and no keys.
#define FORMICARY_CASTE_PARAMETERS(ROW) \
  ROW(share, ratio, 0, 1, live, "Its share of the ants at the start, and of the births in a nest that has not been given a mix.", .default_value = 0) \
  ROW(after_losses, ratio, 0, 1, live, "Further share that it gets in such a nest, in a sandbox, after many of the colony's ants have been killed.", .default_value = 0, .by_caste = {{"soldier", 0.15}}) \
  ROW(size, ratio, 0.5, 1.5, fixed, "Its radius, as a multiple of a worker's.", .default_value = 1, .by_caste = {{"soldier", 1.45}, {"scout", 0.85}}) \
  ROW(mass, ratio, 0.1, 16, live, "Its mass, as a multiple of a worker's.", .default_value = 1, .by_caste = {{"soldier", 3}, {"scout", 0.5}}) \
  ROW(speed, ratio, 0, 2, live, "Its speed, as a multiple of a worker's.", .default_value = 1, .by_caste = {{"soldier", 0.9}, {"scout", 1.6}}) \
  ROW(health, ratio, 0.1, 16, live, "Its health, as a multiple of a worker's.", .default_value = 1, .by_caste = {{"soldier", 4}, {"scout", 0.5}}) \
  ROW(bite, ratio, 0, 8, live, "Its damage, as a multiple of a worker's.", .default_value = 1, .by_caste = {{"soldier", 2.5}, {"scout", 0.25}}) \
  ROW(load, ratio, 0, 8, live, "Its load, as a multiple of a worker's. At 0 it patrols the trails to food, and goes for rivals on its way home too.", .default_value = 1, .by_caste = {{"soldier", 0}, {"scout", 0.5}}) \
  ROW(sight, ratio, 0, 2, fixed, "How far it notices things, as a multiple of a worker's; at most 8 cells.", .default_value = 1, .by_caste = {{"scout", 1.5}}) \
  ROW(price, ratio, 0.1, 16, live, "The price of its birth, as a multiple of a worker's; at least the energy and flesh of a newborn.", .default_value = 1, .by_caste = {{"soldier", 2}, {"scout", 0.75}}) \
  ROW(upkeep, ratio, 0, 4, live, "What it pays for living and walking, as a multiple of a worker's.", .default_value = 1, .by_caste = {{"soldier", 2}, {"scout", 0.75}}) \
  ROW(guarding, ratio, 0, 1, live, "Share of the caste that stays by its nests, unless attack scent calls it.", .default_value = 0, .by_caste = {{"soldier", 0.3}}) \
  ROW(timid, flag, 0, 1, live, "It ignores attack scent, goes for no prey or rival, and walks on when it is bitten.", .default_value = 0, .by_caste = {{"scout", 1}}) \
  ROW(roams, flag, 0, 1, live, "It starts every trip by straying in any direction, even from a painted trail.", .default_value = 0, .by_caste = {{"scout", 1}}) \
  ROW(lookout, flag, 0, 1, live, "Its colony sees `sight.lookouts` around it, wherever it goes.", .default_value = 0, .by_caste = {{"scout", 1}})

// Keys are species.SPECIES.NAME. A parameter applies only to the minds that have a default for it.
#define FORMICARY_SPECIES_PARAMETERS(ROW) \
  ROW(count, count, 0, 1'000'000, fixed, "How many are scattered over the world at the start.", .by_mind = {{grazer, 0}, {hunter, 0}, {planner, 0}}) \
  ROW(limit, count, 0, limits::rows, fixed, "Most alive at once; births wait at the limit. Raised to the number that the world starts with.", .by_mind = {{forager, 60000}, {queen, 128}, {grazer, 8000}, {hunter, 1000}, {planner, 2000}}) \
  ROW(radius, cells, 0.1, 2.5, fixed, "Radius of an adult's body; at most 0.4 for ants and planners.", .by_mind = {{forager, 0.4}, {queen, 0.9}, {grazer, 1}, {hunter, 1.6}, {planner, 0.4}}) \
  ROW(mass, count, 1, 100000, live, "Mass in collisions: the lighter of two bodies gives way more.", .by_mind = {{forager, 10}, {queen, 60}, {grazer, 120}, {hunter, 400}, {planner, 10}}) \
  ROW(speed, cells_per_second, 0, 24, live, "An unhurt adult's top speed.", .by_mind = {{forager, 10}, {queen, 7}, {grazer, 11}, {hunter, 13.5}, {planner, 6}, {blind, 12}, {antennae, 12}, {artist, 8}}) \
  ROW(stroll, ratio, 0, 1, live, "Share of its top speed at which it walks when neither chasing nor fleeing.", .by_mind = {{grazer, 0.3}, {hunter, 0.55}}) \
  ROW(turn, degrees, 0, 180, live, "Largest turn that it makes on purpose, every second tick.", .by_mind = {{forager, 38}, {queen, 15}, {grazer, 25}, {hunter, 18}, {antennae, 20}, {artist, 30}}) \
  ROW(wander, degrees, 0, 180, live, "Largest random turn that it makes, every second tick. For foragers, this applies while searching.", .by_mind = {{forager, 20}, {queen, 3}, {grazer, 8}, {hunter, 5}, {blind, 3}, {antennae, 10}, {artist, 2}}) \
  ROW(rebound, degrees, 0, 90, live, "Greatest angle at which it leaves a wall that it has run into.", .by_mind = {{forager, 40}, {queen, 70}, {grazer, 60}, {hunter, 60}, {planner, 60}}) \
  ROW(sight, cells, 0, 8, fixed, "How far it notices bodies, food and nests.", .by_mind = {{forager, 4}, {grazer, 5}, {hunter, 7}, {planner, 3}, {blind, 0}, {antennae, 4}, {artist, 3}}) \
  ROW(health, health, 0.1, 10000, live, "Damage that it can take.", .by_mind = {{forager, 10}, {queen, 80}, {grazer, 30}, {hunter, 320}, {planner, 10}}) \
  ROW(healing, seconds, 1, day, live, "Time to heal from no health to full health.", .by_mind = {{forager, 60}, {queen, 60}, {grazer, 40}, {hunter, 60}, {planner, 60}}) \
  ROW(damage, health_per_second, 0, 1000, live, "Damage that its bite does, shared among the foes that it touches.", .by_mind = {{forager, 12}, {queen, 15}, {hunter, 90}}) \
  ROW(wound_slowing, ratio, 0, 1, live, "Share of its speed that it loses as its health falls to nothing.", .by_mind = {{forager, 0.5}, {queen, 0.5}, {grazer, 0.8}, {hunter, 0.6}, {planner, 0.5}}) \
  ROW(capacity, energy, 0.01, 10000, live, "Energy that it can hold.", .by_mind = {{forager, 1}, {queen, 250}, {grazer, 12}, {hunter, 40}, {planner, 4}}) \
  ROW(flesh, energy, 0.01, 10000, fixed, "Energy built into an adult's body.", .by_mind = {{forager, 0.5}, {queen, 10}, {grazer, 6}, {hunter, 20}, {planner, 0.5}}) \
  ROW(upkeep, energy_per_second, 0, 100, live, "Cost of being alive.", .by_mind = {{forager, 0.002}, {queen, 0.05}, {grazer, 0.02}, {hunter, 0.18}, {planner, 0.004}}) \
  ROW(heavy_at, count, 0, 1'000'000, live, "Size of colony at which each ant's upkeep is doubled; at twice this size it is tripled, and so on. 0 turns this off.", .by_mind = {{forager, 0}}) \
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
  ROW(follows_ants, ratio, -16, 16, live, "How strongly it steers toward the smell of ants; negative steers away.", .by_mind = {{forager, 0}, {queen, 0}, {grazer, -0.3}, {hunter, 0.15}}) \
  ROW(follows_prey, ratio, -16, 16, live, "How strongly it steers toward the smell of prey; negative steers away.", .by_mind = {{forager, 0.4}, {queen, 0}, {grazer, 0.08}, {hunter, 0.8}}) \
  ROW(follows_predators, ratio, -16, 16, live, "How strongly it steers toward the smell of predators; negative steers away.", .by_mind = {{forager, 0}, {queen, -1}, {grazer, -1.5}, {hunter, -0.1}}) \
  ROW(follows_plants, ratio, 0, 16, live, "How strongly it steers toward the side with more plants.", .by_mind = {{grazer, 0.3}}) \
  ROW(shuns_nests, flag, 0, 1, live, "It runs from a nest in sight, and so never lies in wait at one.", .by_mind = {{hunter, 0}}, .in_old_worlds = 0) \
  ROW(sated_above, ratio, 0, 1, live, "Share of its capacity above which it passes carcasses by, and so does not camp on those of the ants that come at it.", .by_mind = {{hunter, 1}}, .in_old_worlds = 1) \
  ROW(flees_below, ratio, 0, 1, live, "Share of its health below which it runs from a fight.", .by_mind = {{hunter, 0.5}}) \
  ROW(patience, seconds, 0.1, day, live, "How long an ant searches before going home, a queen tries to reach her chosen site, or prey and planners flee.", .by_mind = {{forager, 40}, {queen, 180}, {grazer, 1.5}, {planner, 1.5}}) \
  ROW(roaming, seconds, 0, day, live, "How long a queen with no chosen site walks before she may settle.", .by_mind = {{queen, 20}}) \
  ROW(load, energy, 0.001, 1000, live, "Energy in the load of food that an ant carries.", .by_mind = {{forager, 1}}) \
  ROW(hungry_below, ratio, 0, 1, live, "Share of its capacity below which it is hungry. A hungry ant eats at a pile, and gives up searching sooner; a hungry planner eats what it would store.", .by_mind = {{forager, 0.4}, {planner, 0.4}}) \
  ROW(antenna_reach, cells, 1, 7, live, "How far ahead it smells trails.", .by_mind = {{forager, 2.5}, {antennae, 4}, {artist, 4}}) \
  ROW(trail_strength, count, 0, STRONGEST_MARK, live, "Scent that it lays every second tick from a full stock.", .by_mind = {{forager, 450}, {antennae, 128}, {artist, 128}}) \
  ROW(stock_lasts, seconds, 0.5, 3600, live, "Time for its stock of pheromone to fall to about a third. Nest and food refill it.", .by_mind = {{forager, 8}, {antennae, 8}, {artist, 10}}) \
  ROW(search_trail, ratio, 0, 2, live, "How strongly a searching ant steers by the food trail.", .by_mind = {{forager, 1.25}}) \
  ROW(return_trail, ratio, 0, 2, live, "How strongly an ant on its way home steers by the home trail.", .by_mind = {{forager, 0.6}}) \
  ROW(return_wander, degrees, 0, 180, live, "Largest random turn that it makes on its way home, every second tick.", .by_mind = {{forager, 3}, {antennae, 20}}) \
  ROW(centring, ratio, 0, 4, live, "How strongly an ant steers toward a trail's stronger side, compared with steering along the trail.", .by_mind = {{forager, 0.55}}) \
  ROW(throng, count, 1, 64, live, "An ant with this many others within a cell no longer steers toward a trail's stronger side.", .by_mind = {{forager, 5}}) \
  ROW(sidestep, degrees, 0, 180, live, "How far an ant turns with a sideways push of one cell a tick. A weaker push turns it less.", .by_mind = {{forager, 130}}) \
  ROW(search_faint, count, 1, 16000, live, "Strength of food trail at which a searching ant steers by it half as much as by a very strong one.", .by_mind = {{forager, 5}}) \
  ROW(return_faint, count, 1, 16000, live, "Strength of home trail at which a returning ant steers by it half as much as by a very strong one.", .by_mind = {{forager, 1}}) \
  ROW(trail_ceiling, count, 0, SCENT_FULL, live, "Strength of trail to which an ant with a full stock adds nothing; on the way there it lays less and less. 0 for no ceiling.", .by_mind = {{forager, 5000}}, .in_old_worlds = 0) \
  ROW(firm_trail, count, 0, SCENT_FULL, live, "A food trail at least this strong is firm: it leads a searcher, which soon gives up if the trail ends. 0 for never.", .by_mind = {{forager, 1200}}, .in_old_worlds = 0) \
  ROW(tracking, cells, 0, 7, live, "This near a wall, a searcher that no trail has led yet follows the home trail outward.", .by_mind = {{forager, 3}}, .in_old_worlds = 0) \
  ROW(lapse_rate, per_minute, 0, 200, live, "How often an ant strays from its trail for a moment.", .by_mind = {{forager, 4}}, .in_old_worlds = 0) \
  ROW(lapse_lasts, seconds, 0, 30, live, "How long that moment lasts.", .by_mind = {{forager, 1}}, .in_old_worlds = 0) \
  ROW(scouting, ratio, 0, 1, live, "Chance that an ant that leaves its nest is a scout, which strays in any direction.", .by_mind = {{forager, 0.04}}, .in_old_worlds = 0) \
  ROW(scouting_after_failure, ratio, 0, 1, live, "Chance that an ant that a firm trail has led to nothing becomes a scout: once where the trail ends, and again when it next leaves its nest.", .by_mind = {{forager, 0.5}}, .in_old_worlds = 0) \
  ROW(scouting_lasts, seconds, 0, 30, live, "Longest time for which a scout strays.", .by_mind = {{forager, 20}}, .in_old_worlds = 0) \
  ROW(stray_wander, degrees, 0, 180, live, "Largest random turn, every second tick, of an ant that is not following its trail.", .by_mind = {{forager, 6}}, .in_old_worlds = 0) \
  ROW(recruiting, ratio, 0, 3, live, "Extra scent, as a multiple of the usual, that an ant lays for food that had no firm trail.", .by_mind = {{forager, 2}}, .in_old_worlds = 0) \
  ROW(circling, degrees, 0, 1080, live, "An ant doubts its trail when its recent changes of course add up to this; 0 for never.", .by_mind = {{forager, 220}}, .in_old_worlds = 0) \
  ROW(overdue, seconds, 0, 3600, live, "An ant on its way home doubts its trail each time that this long has passed; 0 for never.", .by_mind = {{forager, 45}}, .in_old_worlds = 0) \
  ROW(doubt_lasts, seconds, 0, 30, live, "How long a doubting ant ignores its trail.", .by_mind = {{forager, 4}}, .in_old_worlds = 0) \
  ROW(rubbing, ratio, 0, 1, live, "Share of the trail under it that an ant rubs out, every fourth tick, while it doubts that trail or a wall blocks it.", .by_mind = {{forager, 0.5}}, .in_old_worlds = 0) \
  ROW(dead_end_rubbing, ratio, 0, 1, live, "Share of the food trail under it that an ant rubs out, every second tick, on its way home from being led to nothing.", .by_mind = {{forager, 0.2}}, .in_old_worlds = 0) \
  ROW(wall_feel, cells, 0, 1.9, live, "How far ahead it feels walls, and turns to clear them. At 0 it runs into them, and rebounds.", .by_mind = {{forager, 1.5}}, .in_old_worlds = 0) \
  ROW(wall_following, seconds, 0, 30, live, "Longest time for which it follows a wall that has blocked its way.", .by_mind = {{forager, 15}}, .in_old_worlds = 0) \
  ROW(squeezing, ratio, 0, 1, live, "Share of its nest-mates' push that an ant escapes beside a wall, where they climb over each other.", .by_mind = {{forager, 0.7}}, .in_old_worlds = 0) \
  ROW(attack_trail, ratio, 0, 1, live, "How completely attack scent overrides an ant's other steering by scent.", .by_mind = {{forager, 1}}) \
  ROW(militia, ratio, 0, 1, live, "Share of the ants that answer attack scent, besides soldiers, who all do.", .by_mind = {{forager, 1}}, .in_old_worlds = 1) \
  ROW(attack_faint, count, 1, 16000, live, "Strength of attack scent at which an ant steers by it half as much as by a very strong one.", .by_mind = {{forager, 60}}) \
  ROW(zeal, count, 0, 16000, live, "An ant on attack scent at least this strong ignores food; 0 for never.", .by_mind = {{forager, 0}}) \
  ROW(alarm_strength, count, 0, 1000, live, "Attack scent that it leaves when killed.", .by_mind = {{forager, 1000}}) \
  ROW(alarm_radius, cells, 1, 24, live, "Radius of the attack scent that an ant leaves when killed.", .by_mind = {{forager, 16}}) \
  \
  ROW(memory, count, 1, MEMORIES, fixed, "Places that it can remember.", .by_mind = {{planner, 8}}) \
  ROW(flies, flag, 0, 1, fixed, "Water does not stop it.", .by_mind = {{planner, 0}}) \
  ROW(tracks, flag, 0, 1, live, "It leaves a trail of trodden ground.", .by_mind = {{planner, 0}}) \
  ROW(group, count, 0, 1000, live, "Planners of one group tell each other where food is; 0 for none.", .by_mind = {{planner, 0}}) \
  ROW(home_x, count, 0, limits::largest_world_cells, fixed, "With `home_y`, the cell where the species starts and stores food. If both are 0, each planner's home is where it first stood.", .by_mind = {{planner, 0}}) \
  ROW(home_y, count, 0, limits::largest_world_cells, fixed, "See `home_x`.", .by_mind = {{planner, 0}}) \
  ROW(resting, seconds, 0, 600, live, "How long a planner's `wait` task lasts.", .by_mind = {{planner, 0.3}}) \
  \
  ROW(trail_lifetime, seconds, 0.5, 3600, live, "Time for its home and food trails to fade to about a third.", .by_mind = {{blind, 50}, {antennae, 30}, {artist, 60}}) \
  ROW(trail_blur, ratio, 0, 0.8, live, "Share of its home and food trails that spreads to the neighbouring cells every 4 ticks.", .by_mind = {{antennae, 0.2}, {artist, 0}}) \
  ROW(stock, count, 0, 4096, live, "Marks of scent that it can drop before it must refill at a nest or food; 0 for no limit.", .by_mind = {{blind, 48}}) \
  ROW(drop_chance, ratio, 0, 1, live, "Chance that it drops a mark of scent, every second tick.", .by_mind = {{blind, 0.3}}) \
  ROW(sense_chance, ratio, 0, 1, live, "Chance that it senses the marks of scent around it, every second tick.", .by_mind = {{blind, 0.45}}) \
  ROW(sense_radius, cells, 1, 12, live, "How far it senses marks.", .by_mind = {{blind, 10}}) \
  ROW(likeness, ratio, -1, 1, live, "It ignores a mark if the cosine of the angle between its heading and the mark is below this.", .by_mind = {{blind, 0.3}}) \
  ROW(influence, ratio, 0, 16, live, "How strongly a fresh mark one cell ahead steers it, where its own heading counts as 1.", .by_mind = {{blind, 2.5}}) \
  ROW(antenna_angle, degrees, 0, 135, live, "Angle between its middle sensor and each side sensor.", .by_mind = {{antennae, 40}, {artist, 60}}) \
  ROW(compass, flag, 0, 1, live, "It goes home by compass, and not along the searchers' trail.", .by_mind = {{antennae, 0}}) \
  ROW(confusion, seconds, 0, 600, live, "How long an ant with a compass wanders, laying no scent, after it meets an obstacle.", .by_mind = {{antennae, 3.334}}) \
  ROW(trail_radius, cells, 0, DISC_RADIUS, live, "Radius of the disc of trail that it paints.", .by_mind = {{artist, 2}}) \
  ROW(strong_trail, count, 1, 2 * SCENT_FULL, live, "Least strength of exploration trail that it follows.", .by_mind = {{artist, 300}}) \
  ROW(turn_chance, ratio, 0, 1, live, "Chance that it turns when off the trail, every second tick.", .by_mind = {{artist, 0.08}}) \
  ROW(jostling, ratio, 0, 16, live, "Added to `turn_chance`, in proportion to the share of recent time that it has had another ant within a cell.", .by_mind = {{artist, 0}}) \
  ROW(fading, flag, 0, 1, live, "Its trail weakens as its stock of pheromone runs down, and so is fainter far from home.", .by_mind = {{artist, 0}}) \
  ROW(feeding, flag, 0, 1, live, "It carries food home, on a trail of its own.", .by_mind = {{artist, 1}})
// clang-format on
