// Pools of creatures and sites, and what follows from a creature's species, age and wounds.
//
// A pool keeps LANES rows together, column by column. The padding in these structs steps over the
// other lanes, so a kernel writes `me->energy` and neighbouring work-items read neighbouring words.

#define LANE_COLUMN(name) \
  int name;               \
  int other_lanes_of_##name[PITCH - 1];
#define BATCH_COLUMN(name) \
  int8 name;               \
  int other_lanes_of_##name[PITCH - BATCH];
#define LANE_HALVES(low, high) \
  short low, high;             \
  int other_lanes_of_##low[PITCH - 1];
#define BATCH_HALVES(low, high) BATCH_COLUMN(low##_and_##high)
#define COUNT_COLUMN(name) +1
#define COUNT_HALVES(low, high) +1

typedef struct {
  ROW_COLUMNS(LANE_COLUMN, LANE_HALVES)
} Row;
typedef struct {
  CREATURE_COLUMNS(LANE_COLUMN, LANE_HALVES)
} Creature;
typedef struct {
  SITE_COLUMNS(LANE_COLUMN, LANE_HALVES)
} Site;
typedef struct {
  CREATURE_COLUMNS(BATCH_COLUMN, BATCH_HALVES)
} Batch;

enum {
  ROW_WORDS = 0 ROW_COLUMNS(COUNT_COLUMN, COUNT_HALVES),
  CREATURE_WORDS = 0 CREATURE_COLUMNS(COUNT_COLUMN, COUNT_HALVES),
  SITE_WORDS = 0 SITE_COLUMNS(COUNT_COLUMN, COUNT_HALVES),
  SITE_POOL = SPECIES_SLOTS
};

global int* first_word(global int* pool, uint words, uint row) {
  return pool + (size_t)(row / LANES) * PITCH * words + row % LANES;
}

global Creature* creature_at(global int* pool, uint row) {
  return (global Creature*)first_word(pool, CREATURE_WORDS, row);
}

global Batch* batch_at(global int* pool, uint first_row) {
  return (global Batch*)first_word(pool, CREATURE_WORDS, first_row);
}

int8 colonies_of(global const Batch* batch) { return batch->colony_and_state & USHRT_MAX; }
int8 tasks_of(global const Batch* batch) { return batch->colony_and_state >> 16; }

// True for the lanes that hold a creature. The others may hold anything at all.
int8 present_in(global const Batch* batch, uint first_row, uint rows) {
  return (LANE_NUMBERS + (int)first_row < (int)rows) & (tasks_of(batch) != GONE);
}

global Site* site_at(global int* pool, uint row) {
  return (global Site*)first_word(pool, SITE_WORDS, row);
}

#define PLACE(row) ((int2)((row)->x, (row)->y))
#define ID(row) upsample((uint)(row)->id_high, (uint)(row)->id_low)
#define ROLL(row, purpose) roll((uint)(row)->id_low, salt, purpose)

ulong child_id(ulong parent, ulong epoch, uint birth) {
  return hash_pair(hash_pair(parent, epoch), birth);
}

// Appends a row that is zero but for what every row has. Where it lands does not matter.
global int* add_row(global int* pool, uint words, global uint* rows, ulong id, int2 place,
                    int colony, int state) {
  global int* word = first_word(pool, words, atomic_inc(rows));
  for (uint column = ROW_WORDS; column < words; column++) word[column * PITCH] = 0;
  global Row* row = (global Row*)word;
  row->x = place.x;
  row->y = place.y;
  row->id_low = as_int((uint)id);
  row->id_high = as_int((uint)(id >> 32));
  row->colony = (short)colony;
  row->state = (short)state;
  return word;
}

int group_of_site(int kind) { return GROUP_NESTS + kind - KIND_NEST; }

global Site* add_site(global int* sites, global Census* census, ulong id, int2 place, int colony,
                      int kind, int radius, int energy) {
  global Site* site =
      (global Site*)add_row(sites, SITE_WORDS, &census->rows[SITE_POOL], id, place, colony, kind);
  site->radius = radius;
  site->energy = energy;
  site->full = energy;
  atomic_inc(&census->alive[group_of_site(kind)][colony]);
  return site;
}

void remove_site(global Site* site, global Census* census, int flow) {
  add_wide(&census->flows[flow], (ulong)site->energy);
  atomic_dec(&census->alive[group_of_site(site->state)][site->colony]);
  site->state = GONE;
}

void report(global Census* census, int what, global const Site* nest) {
  const uint index = atomic_inc(&census->event_count);
  if (index < EVENT_SLOTS)
    census->events[index] = (SiteEvent){what, nest->colony, nest->x, nest->y};
}

void book(global Census* census, int colony, int entry, long amount) {
  add_wide(&census->books[colony][entry], (ulong)amount);
}

// Rule: a colony is at peace with itself and its team. One under a truce is so with every colony.
INLINE int8 at_peace8(constant World* world, int8 colony, int8 other) {
  if (!world->has_sides) return colony == other;
  const int8 side = GATHER_FIELD8(world->colonies, colony, side);
  const int8 other_side = GATHER_FIELD8(world->colonies, other, side);
  return (colony == other) |
         ((min(colony, other) != 0) &
          ((min(side, other_side) == SIDE_TRUCE) | ((side == other_side) & (side != SIDE_ALONE))));
}

bool at_peace(constant World* world, int colony, int other) {
  return at_peace8(world, (int8)colony, (int8)other).s0 != 0;
}

// The middle of a cell that is packed as Colony.site is.
int2 place_of_site(int site) {
  return ((int2)((site - 1) & 0xffff, (site - 1) >> 16)) * CELL + CELL / 2;
}

int site_of_cell(int2 cell) { return 1 + (cell.y << 16 | cell.x); }

// The species to which a creature of a pool belongs, for counting and showing it.
int species_in(constant World* world, constant Species* pool, int colony) {
  return pool->kind == KIND_FORAGER ? world->species_of[colony] : pool->index;
}

int trait_level(int traits, int trait) {
  return (traits >> (trait * TRAIT_BITS)) & ((1 << TRAIT_BITS) - 1);
}

int upgraded(constant World* world, int value, int traits, int trait) {
  return value + scaled(value, trait_level(traits, trait) * world->upgrade_gain);
}

int full_health(constant World* world, constant Species* species, int traits) {
  return upgraded(world, species->health, traits, TRAIT_HEALTH);
}

int newborn_flesh(constant Species* species) { return scaled(species->flesh, species->young_size); }

// A share: young_size at birth, 1 when grown.
int size_of(constant Species* species, global const Creature* me) {
  return me->flesh >= species->flesh ? WHOLE : (int)((long)me->flesh * WHOLE / species->flesh);
}

int radius_of(constant Species* species, global const Creature* me) {
  return scaled(species->radius, size_of(species, me));
}

// Upgrades and youth make a creature faster, wounds slower.
int top_speed(constant World* world, constant Species* species, global const Creature* me) {
  int speed = upgraded(world, species->speed, me->traits, TRAIT_SPEED);
  if (me->flesh < species->flesh) {
    const int youth = WHOLE - size_of(species, me);
    speed +=
        scaled(scaled(speed, species->young_speed - WHOLE),
               min((int)WHOLE, (int)((long)youth * WHOLE / max(1, WHOLE - species->young_size))));
  }
  const int health = full_health(world, species, me->traits);
  if (me->health < health) {
    speed -= (int)((long)scaled(speed, species->wound_slowing) * (health - me->health) / health);
  }
  return speed;
}

int energy_in(global const Creature* me) { return me->energy + me->load + me->flesh; }

global Creature* add_creature(constant World* world, constant Species* species, global int* pool,
                              global Census* census, ulong id, int2 place, int colony, int energy,
                              int flesh) {
  global Creature* me = (global Creature*)add_row(
      pool, CREATURE_WORDS, &census->rows[species->index], id, place, colony, TASK_SEARCH);
  me->heading = below(roll((uint)id, 0, ROLL_HEADING), TURN);
  me->traits = world->colonies[colony].traits;
  me->health = full_health(world, species, me->traits);
  me->stock = WHOLE;
  me->energy = energy;
  me->flesh = flesh;
  me->goal = species->kind == KIND_QUEEN ? world->colonies[colony].site : 0;
  atomic_inc(&census->alive[species->index][colony]);
  return me;
}

void remove_creature(constant Species* species, global Creature* me, global Census* census) {
  atomic_dec(&census->alive[species->index][me->colony]);
  me->state = GONE;
}

void turn_by(global Creature* me, int angle) { me->heading = (me->heading + angle) & (TURN - 1); }

int angle_to(global const Creature* me, int2 vector) {
  return signed_angle(bearing(vector) - me->heading);
}
