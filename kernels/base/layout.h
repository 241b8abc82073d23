// The shapes and names of the data that kernels and host share. Valid as OpenCL C and as C++.
//
// Positions are in 1/65536 cell, angles in 1/65536 turn (0 is +x, a quarter is +y), shares in
// 1/65536, energy and health in thousandths. Colonies count from 1; owner 0 is the wild.
#ifndef FORMICARY_KERNELS_BASE_LAYOUT_H
#define FORMICARY_KERNELS_BASE_LAYOUT_H

// OpenCL C has no constexpr, and C++ frowns on arithmetic with enumerations.
#ifdef __cplusplus
#include "kernels/base/columns.h"
#include "kernels/base/layers.h"
#include "kernels/base/statistics.h"
#define CONSTANTS(...) constexpr int __VA_ARGS__
#else
#define CONSTANTS(...) enum { __VA_ARGS__ }
#endif

// clang-format off
CONSTANTS(
  CELL_BITS = 16,
  CELL = 1 << CELL_BITS,
  WHOLE = 65536,  // a share of 1
  TURN = 65536,
  RATE_BITS = 10,    // fraction bits of an amount per tick
  CHANCE_BITS = 24,  // fraction bits of events per tick

  SECOND = 30,        // ticks
  THINK_TICKS = 2,    // between two runs of a mind
  DIFFUSE_TICKS = 4,  // between two diffusions of a layer
  LIFE_TICKS = 8,     // between two rounds of upkeep, births and deaths

  LANES = 2048,  // rows of a pool that are stored together, column by column
  PITCH = LANES + 32,  // words from one column to the next; uneven, to spread them over the cache
  BATCH = 16,  // the most ants that a CPU steers or moves at once
  SPARE_WORDS = 3,  // for each row: its plan while it moves, then its mark
  NEIGHBOURS = 16,  // ants that contact compares at once on a CPU
  LARGEST_GROUP = 1024,  // work-items
  TILE_BITS = 5,
  TILE = 1 << TILE_BITS,  // samples along a tile's side
  TILE_SAMPLES = TILE * TILE,
  BLOCK_BITS = 3,
  BLOCK = 1 << BLOCK_BITS,  // cells along the side of a plant patch or a coarse bin
  CROWDED_BIN = 24,         // ants in a 2 x 2 bin above which contact uses a sample of them
  BAND = 16,  // rows of bins that are sorted together
  CPU_SCAN_BLOCK = 16384,  // bins that one group sums
  GPU_SCAN_BLOCK = 1024,
  SECTION = 256,   // blocks of bins
  SECTIONS = 512,  // enough for the bins of the largest world
  SITE_BLOCK = 1024,  // sites that one group holds against a queen
  ALARM_BUCKETS = 1024,
  SCENT_FULL = 16000,
  STRONGEST_MARK = 512,  // that an ant lays at a thought, unless it is recruiting
  DISC_RADIUS = 3,  // cells, of the widest trail of an artist
  DISC_CELLS = 29,

  MEMORIES = 32,    // the most that a planner can have
  TASK_DEPTH = 8,
  TASK_BITS = 4,
  MASTER_STEPS = 8,  // tasks in a master task
  PATH_STEPS = 64,   // that are kept; a longer path is planned again from there
  STRAIGHT_COST = 2378,  // of a step; these two are within 1e-7 of 1 to the root of 2
  DIAGONAL_COST = 3363,
  PLANT_BIDS = 4096,

  TRAIT_BITS = 6,  // for each level in a word of traits
  CASTE_AT = 24,   // the bit of that word at which an ant's caste begins
  CASTE_BITS = 3,
  CASTES = 5,      // the workers, who are caste 0, and four others
  SHARE_BITS = 7,  // of a mix, which has a percentage for each caste but the workers
  MIX_CHOSEN = 1 << (CASTES - 1) * SHARE_BITS,  // without it, a nest breeds its colony's mix
  GENES = 4,         // in a word, each a signed byte
  FARTHEST_GENE = 127,
  FARTHEST_SIGHT = 8 * CELL,
  LARGEST_ANIMAL = CELL * 5 / 2,  // radius
  LARGEST_ANT = CELL * 2 / 5,  // radius at which two ants and their jaws just fit in a cell
  OWNERS = 65,
  SPECIES_SLOTS = 12,
  EVENT_SLOTS = 64,
  GATES = 16,
  STORE_FULL = 1000000000  // the most energy in one nest or pile
);
// clang-format on

enum { GROUND_SOIL, GROUND_REEF, GROUND_ROCK, GROUND_WATER };
enum { HEIGHT_SHORE = 64, HEIGHT_PLAIN = 112, HEIGHT_RIDGE = 192, HEIGHT_WALL = 216 };

// What a row of a pool is. Creatures have a task, sites a kind; 0 is a row to be swept away.
enum { GONE, TASK_SEARCH, TASK_CARRY, TASK_RETURN };
// What a forager makes of its trail. Saves hold these constants: add at the end.
enum { MOOD_TRUSTING, MOOD_STRAYING, MOOD_DOUBTING, MOOD_WALL_ON_LEFT, MOOD_WALL_ON_RIGHT, MOODS };
// The first bit and the number of bits of each part of a mood, in its word.
CONSTANTS(MOOD_LEFT_AT = 0, MOOD_LEFT_BITS = 9, MOOD_AT = 9, MOOD_BITS = 3, PIONEER_AT = 12,
          PIONEER_BITS = 1, LED_AT = 13, LED_BITS = 1, COURSE_AT = 14, COURSE_BITS = 7,
          WINDING_AT = 21, WINDING_BITS = 11);
enum {
  KIND_NEST = 1,
  KIND_PILE,
  KIND_CARCASS,
  KIND_FORAGER,
  KIND_QUEEN,
  KIND_GRAZER,
  KIND_HUNTER,
  KIND_PLANNER
};

enum { CROP_NONE, CROP_GRASS, CROP_FLOWERS, CROP_MUSHROOMS, CROPS };
// A planner's tasks. Those from DO_WAIT to DO_FORAGE can be parts of a master task.
enum {
  DO_MASTER,
  DO_WAIT,
  DO_LOOK,
  DO_STEP,
  DO_MOVE,
  DO_SWAP,
  DO_STORE,
  DO_CONSUME,
  DO_WALK,
  DO_IDLE,
  DO_SEARCH,
  DO_TAKE,
  DO_FORAGE,
  DO_FLEE,
  DO_LISTEN,
  DOINGS
};
enum { WISH_NONE, WISH_PLANT, WISH_PATH };
// The x of a step in one of eight directions, clockwise from east. Its y is the x of 6 further on.
#define STEP_X(direction) ((direction) % 4 == 2 ? 0 : (((direction) + 2) % 8 < 4 ? 1 : -1))

// The tables of landmarks: what ants can touch, what they can see, and both for larger creatures.
enum { ANTS_TOUCH, ANTS_SEE, ANIMALS_MEET, TABLES };

// What can be pictured for viewers; each scent layer follows PICTURE_SCENT.
enum { PICTURE_TERRAIN, PICTURE_PLANTS, PICTURE_DENSITY, PICTURE_SCENT };
CONSTANTS(PICTURE_SIGHT = PICTURE_SCENT + (int)LAYER_SIGHT,
          PICTURE_GARDEN = PICTURE_SCENT + (int)LAYERS);
#define UNWATCHED 0xffffffffU

// Each species has the pool of its own index.
CONSTANTS(ANT_POOL = 0, QUEEN_POOL = 1, SITE_POOL = SPECIES_SLOTS);

// Things that are counted against a capacity: each species, then the kinds of site.
enum { GROUP_NESTS = SPECIES_SLOTS, GROUP_PILES, GROUP_CARCASSES, GROUPS };

// What can be claimed: room in each group for each owner, the one founding of a round, its one
// fall of an old nest, and then the store of each site.
enum { SOURCE_FOUNDING = GROUPS * OWNERS, SOURCE_FALL, SOURCE_SITES };
enum {
  CLAIM_MEAL,
  CLAIM_RAID,
  CLAIM_YOUNG,
  CLAIM_CARCASS,
  CLAIM_NEST,
  CLAIM_ANTS,
  CLAIM_QUEEN,
  CLAIM_FALL
};

enum {
  EVENT_NEST_FOUNDED,
  EVENT_NEST_STARVED,
  EVENT_NEST_DESTROYED,
  EVENT_SITE_GIVEN_UP,
  EVENT_NEST_FALLEN
};
// The genes of an animal, and those of a nest, its ants and its queens.
enum { GENE_SPEED, GENE_SIZE, GENE_SIGHT, GENE_BOLDNESS };
enum { GENE_SCOUTING, GENE_AGGRESSION, GENE_SOLDIERS, GENE_TRAILS };
enum { TRAIT_SPEED, TRAIT_HEALTH, TRAIT_DAMAGE, TRAIT_LOAD, TRAITS };
enum { SEEN_LADEN = 1, SEEN_HOMING = 2, SEEN_FIGHTING = 4, SEEN_WOUNDED = 8 };

// A 64-bit sum, kept in halves because only 32-bit atomics are everywhere.
typedef struct {
  unsigned low, high;
} Wide;

typedef struct {
  int shift;          // a sample covers 1 << shift cells each way
  int width, height;  // samples
  int tiles_x, tiles_y;
  int owners;       // planes: one for each colony slot, or one in all
  int owned;        // 1 if each colony has a plane
  int first_entry;  // in the tile directory
  int first_asked;  // in the list of tiles that have been asked for
  int tile_limit, tiles_reserved;
  int keep, spread;  // shares of a sample, and of each neighbour, that one diffusion leaves in it
  int walled;        // 1 if rock and water hold none of it
} Layer;

// A colony's side is one of these, or the number of its team.
enum { SIDE_TRUCE = -1, SIDE_ALONE };

typedef struct {
  int traits;
  int site;  // where its next queen goes: 1 + (y << 16 | x) in cells, or 0
  // The rest follows from the state of the game.
  int side;
  int is_recalled, is_sheltered;
  int is_unattended;  // its player is away
  int homestead;      // where no other colony may settle, as `site`
  int mix;            // of castes, for its nests that have not been given one
} Colony;

// What the hour, the season and the weather do. All are 0 in a world that has none.
typedef struct {
  int dearth;                              // the share of their growth that plants and piles lose
  int ant_rest, grazer_rest, hunter_rest;  // shares of their pace that they give up
  int torpor;                              // the share of its upkeep that a creature is spared
  int is_raining;
  int migration;  // 1 + the heading of the herds, or 0
  unsigned noon;  // the low bits of a tick at which it was noon, less than two days ago
} Sky;

typedef struct {
  int limit, reserved;  // in all, and for each colony
} Capacity;

// One straight piece of a stroke, or a gate.
typedef struct {
  int x, y;            // its middle
  int half_x, half_y;  // from the middle to its end
  int half_length;
} Segment;

// What the kernels that serve all workers must know of a species of them.
typedef struct {
  int sight;
  int forages;       // 0 if it takes no food
  int keep, spread;  // of its home and food trails, in place of the layers' own
} Workers;

typedef struct {
  int index;
  int kind;
  int diet;    // a bit for each crop; of a hunter, for each species, or 0 for all but hunters
  int master;  // its tasks, TASK_BITS each, from the lowest up
#ifdef SPECIES_PARAMETERS
  SPECIES_PARAMETERS
#endif
} Species;

#ifdef CASTE_PARAMETERS
typedef struct {
  CASTE_PARAMETERS
} Caste;
#endif

// Where a pool's rows begin in the buffers that all pools share.
typedef struct {
  int first_column;  // in steps of PITCH words
  int first_mark, first_landmark;
} PoolPlace;

// Kernels know only tori: a bounded world is one with a margin of rock.
typedef struct {
  int width, height;   // cells that belong to the world
  int span_x, span_y;  // cells before the torus repeats
  int stride;          // cells in a row of the terrain
  int heights_at;      // where, in the terrain buffer, heights follow the kinds of ground
  int clearances_at;   // ... and where the clearance of each 2 x 2 cells follows those
  int blocks_x, blocks_y;
  int bin_stride, bin_mask;        // how 2 x 2 bins fold into their table
  int bin_count;                   // in that table; a whole number of blocks on a GPU
  int coarse_stride, coarse_mask;  // ... and coarse bins into theirs
  int margins[TABLES];             // how far beyond its edge a landmark is linked in each table
  int colony_slots, species_count;
  PoolPlace pools[SPECIES_SLOTS + 1];  // of each species, then of the sites
  int smell_of[SPECIES_SLOTS];
  int species_of[OWNERS];  // of each colony's workers, who all share the pool of species 0
  Workers workers[SPECIES_SLOTS];
  unsigned garden_seed;
  int has_garden;
  int has_other_workers;  // whose mind is not the forager's
  int has_sides;          // 0 if no colony is in a team or under a truce
  int has_recalls;
  int has_castes;     // 0 if every living ant is a worker, which spares them the look-ups
  int contact_ticks;  // from one contact to the next; bodies coast in between
  int widest_ant;     // radius
  Sky sky;
  int gate_count;
  Segment gates[GATES];
  Capacity capacities[GROUPS];
  Layer layers[LAYERS];
  Colony colonies[OWNERS];
#ifdef WORLD_PARAMETERS
  WORLD_PARAMETERS
  Caste castes[CASTES];
  Species species[SPECIES_SLOTS];
#endif
} World;

typedef struct {
  int what, colony, x, y;
} SiteEvent;

// Everything that the device counts. The host reads it after each tick.
typedef struct {
  Wide flows[FLOWS];
  Wide births[SPECIES_SLOTS];
  Wide deaths[SPECIES_SLOTS][DEATHS];
  Wide refused[GROUPS];
  Wide tiles_refused;
  Wide picked[SPECIES_SLOTS], stored[SPECIES_SLOTS];
  Wide crossings[GATES];
#define CENSUS_MEMBER(name, ...) Wide name;
  WORLD_TOTALS(CENSUS_MEMBER)
  Wide colony_totals[OWNERS][TOTALS_OF_A_COLONY];
  int alive[GROUPS][OWNERS];
  int castes[CASTES][OWNERS];        // those of its ants that are not workers
  unsigned rows[SPECIES_SLOTS + 1];  // used in each species' pool, then in that of the sites
  int tiles[LAYERS][OWNERS];
  unsigned slots_free, slots_high;
  unsigned event_count;
  SiteEvent events[EVENT_SLOTS];
} Census;

// Counts that start each tick at zero.
typedef struct {
  unsigned claims, links;
  unsigned crowds;  // bins with too many ants for contact to try them all
  unsigned lookouts;
  unsigned sections[SECTIONS];
  unsigned alarms[ALARM_BUCKETS];
  int burdens[OWNERS];  // the share that each colony's size adds to the upkeep of its ants
  int nests[OWNERS];    // as a round of life begins
} Scratch;

// What an audit sums.
typedef struct {
  Wide hash, energy;
} Totals;

// What a survey sums over the animals of a species, or the nests. Genes count from -128.
typedef struct {
  Wide count, generations;
  Wide genes[GENES], squares[GENES];
} GeneSums;

// Something that several may want in one tick.
typedef struct {
  int stock, given;
  Wide demand, received, damage;
  unsigned best_key, ties;
} Source;

typedef struct {
  int pool, row, purpose, source, amount;
  unsigned key;
} Claim;

enum { NEST_BY_HER = 1, NEST_AT_HER_SITE = 2 };

// A large body or a site, as those near it perceive it.
typedef struct {
  int x, y, radius;  // ants read these four words at once
  short kind, colony;
  int row;
  unsigned id_low, id_high;
  int mass, bite, energy;
  UNION_OF(int, (dilution, birthplace))  // of a queen: 1 + the row of her nest, or 0
  int group, news;                       // of a planner
  short tables;                          // a bit for each that it is linked into
  short species;
  int step;        // that a creature means to take; a packed vector, as its drift is
  int nests_near;  // of a queen: NEST_BY_HER and NEST_AT_HER_SITE
} Landmark;

typedef struct {
  unsigned landmark, next;  // next is 1 + an index, or 0 at the end
} Link;

typedef struct {
  int layer;  // LAYERS while the slot is free
  int owner, x, y;
} Slot;

// The tiles that have been asked for in one layer: in all, and by each owner.
typedef struct {
  unsigned asked, demands[OWNERS], best_keys[OWNERS];
} TileRoom;

typedef struct {
  int energy;
  unsigned grazed_at;  // low bits of a tick, made odd; 0 if never
  int demand, eaten;
} Patch;

// A cell of the garden. Both are stamped as Patch.grazed_at is.
typedef struct {
  unsigned picked_at, trodden_at;
} Plot;

typedef struct {
  unsigned short x, y;
  unsigned char what;  // a crop
  unsigned char task;  // that it was at
  unsigned char is_reachable, score;
} Memory;

typedef struct {
  unsigned short x, y;  // of a walk's goal
  unsigned char kind, stage;
  unsigned short ticks;
} Task;

// The mind of the planner in the same row of its pool. What lies past a count means nothing.
typedef struct {
  Memory memories[MEMORIES];
  Task tasks[TASK_DEPTH];
  unsigned char path[PATH_STEPS];  // directions, the last first
  int memory_count, task_count, path_left;
  int path_cost;       // of all of its latest path
  int home, waypoint;  // as in Colony.site
  int wish;            // within one thought
} Planner;

typedef struct {
  unsigned key, winners, winner;
} Bid;

typedef struct {
  unsigned short x, y;
  int cost, estimate;
  int rank, entry;  // in the heap, and in the table
  int direction;    // toward the goal
} PathNode;

// Creatures or a site that a command, or the scenario, puts into the world.
typedef struct {
  int x, y, radius, colony, count;
  int heading;  // or -1 for any
  int kind, energy, growth, dilution, ant_rate, queen_rate;
  int mix;     // of the ants' castes
  int number;  // of a nest
  int first;   // creatures in the placements before this one
} Placement;

// What a colony is to pay out of its nests. The device fills in what they could spare.
typedef struct {
  int colony, flow;
  Wide price, spare;
  unsigned first_payer;  // as in Link.next
} Bill;

// A nest, as it was before it paid a bill.
typedef struct {
  int energy, id_high, id_low;
  unsigned next;  // as in Link
} Payer;

typedef struct {
  int first_segment, segment_count, radius;
  int layer, colony, strength;
  int bill;  // that must be paid for it to be painted, or -1
} Stroke;

// A tile that a stroke may cover.
typedef struct {
  int x, y, stroke;
} StrokeTile;

// The blocks of a tile of the sight layer from which a colony sees: a word for each row.
typedef struct {
  int colony, x, y;
  unsigned rows[TILE];
  unsigned far_rows[TILE];  // from which it sees as far as its lookouts do
} Lookouts;

typedef struct {
  int layer, level, x, y, colony;
} PictureRequest;

typedef struct {
  unsigned id_low, id_high;
  int x, y;
  unsigned char species, colony, heading, flags;
  int radius, caste;
  int genes, generation;
  unsigned char health, energy;  // in 255ths
  unsigned short age;            // seconds
} Sighting;

#endif
