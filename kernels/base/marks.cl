// Marks: scent that one kernel works out and a later one adds, so that no creature smells what
// another lays in the same tick. They are stored as a pool is, with a row for each row of each
// pool.

#define FETCH_AHEAD 32  // marks

// `entry` is written only for a sample in a tile that has been asked for, and has no page yet.
#define MARK_COLUMNS(COLUMN) COLUMN(value) COLUMN(address) COLUMN(entry)
typedef struct {
  MARK_COLUMNS(ROW_COLUMN)
} Mark;
#ifdef FOR_A_GPU
typedef Mark Marks;
#else
typedef struct {
  MARK_COLUMNS(BATCH_COLUMN)
} Marks;
#endif

global Mark* mark_of(global int* marks, uint index) {
  return (global Mark*)first_word(marks, SPARE_WORDS, index);
}

// Where the marks of a pool's rows begin.
global int* marks_of_pool(constant World* world, global int* marks, int pool_index) {
  return first_word(marks, SPARE_WORDS, (uint)world->pools[pool_index].first_mark);
}

// Writes the marks from `first` on, and asks for the tiles that are absent.
INLINE void leave_marks(constant World* world, ASKING_BUFFERS, global int* marks, uint first,
                        Int layer, Int owner, Samples samples, Int value) {
  global Marks* batch = (global Marks*)mark_of(marks, first);
  batch->value = value;
  batch->address = as_Int(samples.address);
  EACH_LANE (lane, samples.address < TILE_SAMPLES && value != 0) {
    const int entry = mark_of(marks, first + lane)->entry = lane_of(samples.entry, lane);
    ask_for_tile(world, ASKING, lane_of(layer, lane), lane_of(owner, lane), (uint)entry);
  }
}

// The same for one.
void leave_mark(constant World* world, global const uint* directory, ASKING_BUFFERS,
                global Mark* mark, int layer_index, int colony, int2 place, int value) {
  constant Layer* layer = &world->layers[layer_index];
  const int owner = owner_in(layer, colony);
  const int2 sample = cell_of(place) >> layer->shift;
  const uint address = sample_address(directory, layer, owner, sample);
  mark->value = value;
  mark->address = as_int(address);
  if (address >= TILE_SAMPLES || value == 0) return;
  mark->entry = (int)entry_of(layer, owner, sample >> TILE_BITS);
  ask_for_tile(world, ASKING, layer_index, owner, (uint)mark->entry);
}

// How much of a deposit lands: less as the sample fills, and less for each of a crowd, so that no
// sample can overflow.
INLINE Int deposits(Int amount, Int present, Int crowd) {
  const Int unsaturated = amount * max(SCENT_FULL - present, (Int)0) / SCENT_FULL;
  if (!any_lane(crowd > CROWDED_BIN)) return unsaturated;
  return signed_quotients(unsaturated * CROWDED_BIN, max(crowd, (Int)CROWDED_BIN));
}

int deposit(int amount, int present, int crowd) {
  return lane_of(deposits((Int)amount, (Int)present, (Int)crowd), 0);
}

// The sample that a mark is for; none if it is empty, or its tile was refused.
global int* sample_of(global const Mark* mark, global int* scent, global const uint* directory) {
  if (mark->value == 0) return 0;
  uint address = as_uint(mark->address);
  if (address < TILE_SAMPLES) address += directory[mark->entry] * TILE_SAMPLES;
  return address < TILE_SAMPLES ? 0 : scent + address;
}

void add_marks(global int* marks, global int* scent, global const uint* directory, uint count) {
  EACH (index, count) {
    if (WIDTH > 1)
      FETCH(scent + as_uint(mark_of(marks, min(index + FETCH_AHEAD, count - 1))->address));
    global const Mark* mark = mark_of(marks, index);
    global int* sample = sample_of(mark, scent, directory);
    if (sample) atomic_add((global uint*)sample, as_uint(mark->value));
  }
}

// Raises each mark's sample to the mark's value.
void raise_to_marks(global int* marks, global int* scent, global const uint* directory,
                    uint count) {
  EACH (index, count) {
    global const Mark* mark = mark_of(marks, index);
    global int* sample = sample_of(mark, scent, directory);
    if (sample) atomic_max(sample, mark->value);
  }
}
