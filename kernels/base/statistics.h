// The running totals that the kernels count. Saves, CSV, JSON and sweeps follow these lists, by the
// names given here; sim/totals.hpp explains the fields. A total is 0 in a world saved without it.
#ifndef FORMICARY_KERNELS_BASE_STATISTICS_H
#define FORMICARY_KERNELS_BASE_STATISTICS_H

#ifdef __cplusplus
#include "kernels/base/layers.h"
#endif

// clang-format off
// The energy ledger: each way into the world (+1) and out of it (-1).
#define ENERGY_FLOWS(FLOW) \
  FLOW(FLOW_START, "start", +1) \
  FLOW(FLOW_SUNLIGHT, "sunlight", +1) \
  FLOW(FLOW_GIFTS, "gifts", +1) \
  FLOW(FLOW_IMMIGRATION, "immigration", +1) \
  FLOW(FLOW_UPKEEP, "upkeep", -1) \
  FLOW(FLOW_MOVING, "moving", -1) \
  FLOW(FLOW_GROWING, "growing", -1) \
  FLOW(FLOW_BREEDING, "breeding", -1) \
  FLOW(FLOW_PAINTING, "painting", -1) \
  FLOW(FLOW_UPGRADES, "upgrades", -1) \
  FLOW(FLOW_ROT, "rot", -1) \
  FLOW(FLOW_REMOVED, "removed", -1) \
  FLOW(FLOW_STORED, "stored", -1)

// Counted for each species. Saves hold these constants in the column `wound_cause`: add at the end.
#define CAUSES_OF_DEATH(CAUSE) \
  CAUSE(DEATH_STARVED, "starved") CAUSE(DEATH_OLD_AGE, "old_age") CAUSE(DEATH_HUNTED, "hunted") \
  CAUSE(DEATH_EATEN, "eaten") CAUSE(DEATH_WAR, "war") CAUSE(DEATH_GOD, "god")

// Each is a member of Census. The flag says that only a world with planners has it.
#define WORLD_TOTALS(TOTAL) \
  TOTAL(path_searches, true) TOTAL(paths_not_found, true) TOTAL(immigrants, false) \
  TOTAL(nests_founded, false) TOTAL(nests_lost, false) TOTAL(loads_raided, false)

// A kernel adds to one with `count_for`.
#define COLONY_TOTALS(TOTAL) \
  TOTAL(COLONY_LOADS_DELIVERED, "loads_delivered") \
  TOTAL(COLONY_GATHERED, "gathered", Use::accounts)  /* energy into and out of its nests */ \
  TOTAL(COLONY_MEALS, "meals", Use::accounts) \
  TOTAL(COLONY_BIRTHS, "births", Use::accounts) \
  TOTAL(COLONY_UPKEEP, "upkeep", Use::accounts) \
  TOTAL(COLONY_ORDERS, "orders", Use::accounts) \
  TOTAL(COLONY_STOLEN, "stolen", Use::accounts) \
  TOTAL(COLONY_DAMAGE, "damage", Use::accounts)      /* to its nests */ \
  TOTAL(COLONY_ANTS_KILLED, "ants_killed", Use::accounts) \
  TOTAL(COLONY_NESTS_MADE, "nests_made", Use::accounts) \
  TOTAL(COLONY_RAIDS, "raids", Use::accounts)        /* loads that it took, with frontier.raids_count */
// clang-format on

enum { ENERGY_FLOWS(CONSTANT_OF) FLOWS };
enum { CAUSES_OF_DEATH(CONSTANT_OF) DEATHS };
enum { COLONY_TOTALS(CONSTANT_OF) TOTALS_OF_A_COLONY };

#endif
