// Pools: the rows of each species, and of the sites. All lie in one buffer, the ants' first.
//
// A pool keeps LANES rows together, column by column. The padding in these structs steps over the
// other rows, so a kernel writes `me->energy` and neighbouring work-items read neighbouring words.

#define OTHER_ROWS(name, width) int JOINED(other_rows_of_, name)[PITCH - (width)];
#define JOINED(first, second) first##second
#define ROW_COLUMN(name, ...) \
  int name;                   \
  OTHER_ROWS(name, 1)
#define ROW_HALVES(low, high, ...) \
  short low, high;                 \
  OTHER_ROWS(low, 1)
#define ROW_EITHER(names, ...) UNION_OF(int, names) OTHER_ROWS(FIRST_OF names, 1)
#define BATCH_COLUMN(name, ...) \
  Int name;                     \
  OTHER_ROWS(name, WIDTH)
#define BATCH_HALVES(low, high, ...) BATCH_COLUMN(low##_and_##high, )
#define BATCH_EITHER(names, ...) UNION_OF(Int, names) OTHER_ROWS(FIRST_OF names, WIDTH)
#define ONE_WORD(...) +1

typedef struct {
  ROW_COLUMNS(ROW_COLUMN, ROW_COLUMN, ROW_HALVES, ROW_EITHER)
} Row;
typedef struct {
  CREATURE_COLUMNS(ROW_COLUMN, ROW_COLUMN, ROW_HALVES, ROW_EITHER)
} Creature;
typedef struct {
  SITE_COLUMNS(ROW_COLUMN, ROW_COLUMN, ROW_HALVES, ROW_EITHER)
} Site;

#ifdef FOR_A_GPU
// One type, or a compiler may take it that writing to the one cannot change the other.
typedef Creature Batch;
#define COLONY_AND_STATE colony
Int colonies_of(global const Batch* batch) { return batch->colony; }
Int tasks_of(global const Batch* batch) { return batch->state; }
#else
typedef struct {
  CREATURE_COLUMNS(BATCH_COLUMN, BATCH_COLUMN, BATCH_HALVES, BATCH_EITHER)
} Batch;
#define COLONY_AND_STATE colony_and_state
Int colonies_of(global const Batch* batch) { return batch->colony_and_state & USHRT_MAX; }
Int tasks_of(global const Batch* batch) { return batch->colony_and_state >> 16; }
#endif

enum {
  ROW_WORDS = 0 ROW_COLUMNS(ONE_WORD, ONE_WORD, ONE_WORD, ONE_WORD),
  CREATURE_WORDS = 0 CREATURE_COLUMNS(ONE_WORD, ONE_WORD, ONE_WORD, ONE_WORD),
  SITE_WORDS = 0 SITE_COLUMNS(ONE_WORD, ONE_WORD, ONE_WORD, ONE_WORD)
};

#define EACH_SPECIES_FROM(species, first)                  \
  for (constant Species* species = &world->species[first]; \
       species != &world->species[world->species_count]; species++)
#define EACH_SPECIES(species) EACH_SPECIES_FROM(species, ANT_POOL)
// All but the ants.
#define EACH_LARGE_SPECIES(species) EACH_SPECIES_FROM(species, ANT_POOL + 1)

global int* pool_of(constant World* world, global int* pools, int index) {
  return pools + (size_t)world->pools[index].first_column * PITCH;
}

uint words_of(int pool_index) { return pool_index == SITE_POOL ? SITE_WORDS : CREATURE_WORDS; }

global int* first_word(global int* pool, uint words, uint row) {
  return pool + (size_t)(row / LANES) * PITCH * words + row % LANES;
}

global Creature* creature_at(global int* pool, uint row) {
  return (global Creature*)first_word(pool, CREATURE_WORDS, row);
}

global Batch* batch_at(global int* pool, uint first_row) {
  return (global Batch*)first_word(pool, CREATURE_WORDS, first_row);
}

global Site* site_at(global int* pool, uint row) {
  return (global Site*)first_word(pool, SITE_WORDS, row);
}

// True for the lanes that hold a creature. The others may hold anything at all.
Truth present_in(global const Batch* batch, uint first_row, uint rows) {
  return LANE_NUMBERS + (int)first_row < (int)rows && tasks_of(batch) != GONE;
}

// Where the lanes that are wanted are. The others get the corner of the world, which is harmless.
Vectors places_of(global const Batch* batch, Truth is_wanted) {
  return only_if(is_wanted, (Vectors){batch->x, batch->y});
}

#define PLACE(row) ((int2)((row)->x, (row)->y))
#define ID(row) upsample((uint)(row)->id_high, (uint)(row)->id_low)
#define ROLL(row, purpose) roll((uint)(row)->id_low, salt, purpose)

ulong child_id(ulong parent, ulong epoch, uint birth) {
  return hash_pair(hash_pair(parent, epoch), birth);
}

// Appends a row that is zero but for what every row has. Where it lands does not matter.
global int* add_row(constant World* world, global int* pools, int pool_index, Tally tally, ulong id,
                    int2 place, int colony, int state) {
  const uint words = words_of(pool_index);
  global int* word = first_word(pool_of(world, pools, pool_index), words,
                                atomic_inc(&census_of(tally)->rows[pool_index]));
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

global Site* add_site(constant World* world, global int* pools, Tally tally, ulong id, int2 place,
                      int colony, int kind, int radius, int energy) {
  global Site* site =
      (global Site*)add_row(world, pools, SITE_POOL, tally, id, place, colony, kind);
  site->radius = radius;
  site->energy = energy;
  site->full = energy;
  count_alive(tally, group_of_site(kind), colony, 1);
  return site;
}

void remove_site(global Site* site, Tally tally, int flow) {
  book_flow(tally, flow, site->energy);
  count_alive(tally, group_of_site(site->state), site->colony, -1);
  site->state = GONE;
}

// Counts a creature in or out.
void count_creature(constant Species* species, global const Creature* me, Tally tally, int change) {
  count_alive(tally, species->index, me->colony, change);
  const int caste = me->traits >> CASTE_AT;
  if (caste != 0) tally_word(tally, &census_of(tally)->castes[caste][me->colony], change);
}

void remove_creature(constant Species* species, global Creature* me, Tally tally) {
  count_creature(species, me, tally, -1);
  me->state = GONE;
}

void report(Tally tally, int what, int colony, int2 place) {
  global Census* census = census_of(tally);
  const uint index = atomic_inc(&census->event_count);
  if (index < EVENT_SLOTS) census->events[index] = (SiteEvent){what, colony, place.x, place.y};
}
