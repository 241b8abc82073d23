// The columns of creatures and sites. Allocation, sorting, hashing and checkpoints follow these
// lists. A column is 0 in a world that was saved without it, and a 0 adds nothing to the hash, so
// give a new column a meaning in which 0 changes nothing, and put it last.
//
// Each entry is one word of a row:
//   COLUMN(name, minimum, maximum)  the range is that in which the kernels stay inside their arrays
//   PACKED(name, parts)             several columns, listed from the lowest bits up
//   HALVES(low, high, parts)        two, which the kernels read as shorts
//   EITHER(names, parts)            columns that no one mind needs at once
// A part is a SavedColumn (store/saved_columns.hpp): {name, minimum, maximum, shift, bits, mind}.
#ifndef FORMICARY_KERNELS_BASE_COLUMNS_H
#define FORMICARY_KERNELS_BASE_COLUMNS_H

// clang-format off
#define ROW_COLUMNS(COLUMN, PACKED, HALVES, EITHER) \
  COLUMN(x, 0, extent.width * CELL - 1) \
  COLUMN(y, 0, extent.height * CELL - 1) \
  COLUMN(id_low, INT_MIN, INT_MAX) \
  COLUMN(id_high, INT_MIN, INT_MAX) \
  HALVES(colony, state, {"colony", first_colony, last_colony, 0, 16}, task_or_kind)

#define CREATURE_COLUMNS(COLUMN, PACKED, HALVES, EITHER) ROW_COLUMNS(COLUMN, PACKED, HALVES, EITHER) \
  COLUMN(heading, 0, TURN - 1) \
  COLUMN(pace, INT_MIN, INT_MAX)   /* the distance that it means to walk each tick */ \
  PACKED(drift,                    /* velocity from being pushed, in 1/4096 cell */ \
    {"drift_x", SHRT_MIN, SHRT_MAX, 0, 16}, {"drift_y", SHRT_MIN, SHRT_MAX, 16, 16}) \
  PACKED(foes,                     /* that it touches */ \
    {"foes_bearing", 0, TURN - 1, 0, 16}, {"foes", 0, SHRT_MAX, 16, 16}) \
  EITHER((crowd, birthplace), \
    {"crowd", 0},                                  /* ants within a cell of it, itself included */ \
    {.name = "birthplace", .mind = Mind::queen})   /* the number of the nest that bred her */ \
  COLUMN(health, INT_MIN, INT_MAX) \
  PACKED(traits,                   /* the upgrades and the caste that it was born with */ \
    {"speed_level", 0, limits::upgrade_levels, TRAIT_SPEED * TRAIT_BITS, TRAIT_BITS}, \
    {"health_level", 0, limits::upgrade_levels, TRAIT_HEALTH * TRAIT_BITS, TRAIT_BITS}, \
    {"damage_level", 0, limits::upgrade_levels, TRAIT_DAMAGE * TRAIT_BITS, TRAIT_BITS}, \
    {"load_level", 0, limits::upgrade_levels, TRAIT_LOAD * TRAIT_BITS, TRAIT_BITS}, \
    {"caste", 0, last_caste, CASTE_AT, CASTE_BITS}) \
  EITHER((detour, confusion, company), \
    {"detour"},                                    /* ticks left of getting clear of a wall */ \
    {.name = "confusion", .mind = Mind::antennae}, /* minus the ticks left of wandering */ \
    {.name = "company", .mind = Mind::artist})     /* share of recent thoughts with an ant near */ \
  EITHER((clock, flight, solitude), \
    {"clock"},                                     /* ticks at its task */ \
    {.name = "flight", .mind = Mind::grazer},      /* ticks left to run */ \
    {.name = "solitude", .mind = Mind::hunter})    /* ticks since it met another predator */ \
  COLUMN(stock, INT_MIN, INT_MAX)  /* share of a full stock of pheromone */ \
  COLUMN(energy, 0, STORE_FULL) \
  COLUMN(load, 0, STORE_FULL) \
  COLUMN(flesh, 1, adult_flesh)    /* energy built into its body */ \
  COLUMN(age, 0, INT_MAX)          /* ticks */ \
  PACKED(wound,                    /* of its last bite; the cause is a DEATH_* */ \
    {"wound_bearing", 0, TURN - 1, 0, 16}, {"wound_cause", 0, DEATHS - 1, 16, 16}) \
  EITHER((goal, news, mood, generation), \
    {"goal_x", 0, extent.width, 0, 16},                      /* the cell that it heads for, as in Colony.site */ \
    {"goal_y", 0, extent.height - 1, 16, 16}, \
    {"news_x", 0, extent.width, 0, 16, Mind::planner},       /* the cell that it tells of */ \
    {"news_y", 0, extent.height - 1, 16, 16, Mind::planner}, \
    {.name = "grazer_generation", .minimum = 0, .mind = Mind::grazer}, \
    {.name = "hunter_generation", .minimum = 0, .mind = Mind::hunter}, \
    MOOD_PART("mood_left", MOOD_LEFT),                       /* as in rules/moods.cl */ \
    {"mood", 0, MOODS - 1, MOOD_AT, MOOD_BITS, Mind::forager}, \
    MOOD_PART("is_pioneer", PIONEER), MOOD_PART("was_led", LED), \
    MOOD_PART("course", COURSE), MOOD_PART("winding", WINDING)) \
  PACKED(genes, GENE_PART(1), GENE_PART(2), GENE_PART(3), GENE_PART(4))  /* as in rules/genes.cl */
#define GENE_PART(gene) {"gene_" #gene, -FARTHEST_GENE, FARTHEST_GENE, ((gene) - 1) * 8, 8}
#define MOOD_PART(name, PART) {name, 0, (1 << PART##_BITS) - 1, PART##_AT, PART##_BITS, Mind::forager}

#define SITE_COLUMNS(COLUMN, PACKED, HALVES, EITHER) ROW_COLUMNS(COLUMN, PACKED, HALVES, EITHER) \
  COLUMN(radius, 0, to_fixed(Unit::cells, limits::site_radius_cells)) \
  COLUMN(energy, 0, STORE_FULL) \
  COLUMN(full, 0, STORE_FULL)           /* a pile's or carcass's energy when whole */ \
  COLUMN(growth, INT_MIN + 1, INT_MAX)  /* energy gained each tick with RATE_BITS; negative for what rots */ \
  COLUMN(species, 0, last_species)      /* of a carcass */ \
  COLUMN(dilution, WHOLE - limits::most_richness * WHOLE, WHOLE)  /* the share by which a load from a pile is poorer */ \
  COLUMN(health, 0, INT_MAX) \
  COLUMN(ant_rate, 0, to_fixed(Unit::per_minute, limits::ants_per_minute))  /* births each tick with CHANCE_BITS */ \
  COLUMN(queen_rate, 0, to_fixed(Unit::per_minute, limits::queens_per_minute)) \
  COLUMN(ants_due, 0, INT_MAX)          /* births owed, with CHANCE_BITS */ \
  COLUMN(queens_due, 0, INT_MAX) \
  COLUMN(number, 0, INT_MAX)            /* of a nest in its colony, from 1, for life */ \
  PACKED(mix,                           /* the percentage of a nest's births for each caste */ \
    SHARE_PART(1), SHARE_PART(2), SHARE_PART(3), SHARE_PART(4), \
    {"is_mix_chosen", 0, 1, (CASTES - 1) * SHARE_BITS, 1}) \
  COLUMN(brood, 0, USHRT_MAX)           /* ants that a nest has hatched, over and over */ \
  PACKED(genes, GENE_PART(1), GENE_PART(2), GENE_PART(3), GENE_PART(4)) \
  COLUMN(parent, 0, INT_MAX)            /* the number of the nest that bred its queen */ \
  COLUMN(age, 0, INT_MAX)               /* ticks for which a nest has aged */
#define SHARE_PART(caste) {"share_" #caste, 0, (caste) > last_caste ? 0 : 100, ((caste) - 1) * SHARE_BITS, SHARE_BITS}

// A union of one member of `type` for each of the names in brackets.
#define UNION_OF(type, names) union { type UNBRACKETED names; };
#define UNBRACKETED(...) __VA_ARGS__
#define FIRST_OF(first, ...) first
// clang-format on

#endif
