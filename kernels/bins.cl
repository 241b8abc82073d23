// Counting sorts by place: of ants into 2 x 2 bins for contact, and of whole pools for the cache.
//
// Bins fold into a table sized by the number of ants, not by the world. Ants that share a bin only
// through the fold are told apart by their distance. The table is `bins` while it holds counts, and
// `bin_starts` once it has been scanned.

#define UNBINNED (-1)  // a rank; an ant that is left out of its bin's sample has it too
#define ABSENT (-2)    // the rank of a lane with no ant in it
#define SCAN_BLOCK BY_DEVICE(CPU_SCAN_BLOCK, GPU_SCAN_BLOCK)
#define BODY_BITS 7  // fraction bits of the positions that contact compares
#define BODY_CELL (1 << BODY_BITS)
#define BODY_SCALE (CELL / BODY_CELL)
#define STEP_SCALE (CELL / 4096)       // from a packed step or drift to a distance
#define LONGEST_STEP (4096 * 15 / 16)  // along each axis in a tick; a whole cell could jump a wall
#define COLONY_BITS 6                  // of a tag
#define SQUARE_BITS 5
#define BAND 16  // rows of bins that are sorted together
#define FIRST_CROWD (CROWDED_BIN + 1)
#define CROWD_SAMPLE (CROWDED_BIN * 2 / 3)

// Ants are sorted from left to right, so later ones will want what lies a little beyond these
// places. A band has more rows than a CPU's own prefetcher follows.
#define FETCH_BEYOND(array, at)                          \
  (FETCH((global const char*)((array) + (at).s0) + 128), \
   FETCH((global const char*)((array) + (at).s3) + 128), \
   FETCH((global const char*)((array) + (at).s6) + 128))

// What contact keeps of a batch of ants during a tick.
typedef struct {
  Lanes aim_x, aim_y, rank;
} Plan;

int8 bins_of(constant World* world, Vectors cell) {
  return ((cell.y >> 1) * world->bin_stride + (cell.x >> 1)) & world->bin_mask;
}

int bin_of(constant World* world, int2 cell) { return bins_of(world, batch_of(cell)).s0; }

int8 planned_bins(constant World* world, global const Plan* plan) {
  return bins_of(world, (Vectors){plan->aim_x.all >> CELL_BITS, plan->aim_y.all >> CELL_BITS});
}

// Where each would go this tick if nothing were in the way.
Vectors intended_steps(int8 heading, int8 pace, int8 drift) {
  return clamped8(sum8(short_vectors(unit_vectors(heading), pace / STEP_SCALE), unpacked8(drift)),
                  LONGEST_STEP);
}

// What it does this tick to each foe that it touches: its damage, shared among them, times 0 to 2.
int bite_of(constant World* world, constant Species* species, global const Creature* me,
            uint salt) {
  if (me->foes == 0 || me->health <= 0) return 0;
  const int damage = upgraded(world, species->damage, me->traits, TRAIT_DAMAGE) >> RATE_BITS;
  return below(ROLL(me, ROLL_BITE), 2 * damage + 1) / (me->foes >> 16);
}

// Binned positions repeat every 512 cells. Ants with the same tag are nest-mates, and also in the
// same square of that size.
int8 tags_of(int8 colony, Vectors aim) {
  const int shift = CELL_BITS + 16 - BODY_BITS, mask = (1 << SQUARE_BITS) - 1;
  return ((colony - 1) | (aim.x >> shift & mask) << COLONY_BITS |
          (aim.y >> shift & mask) << (COLONY_BITS + SQUARE_BITS)) &
         0xffff;
}

// Clears what a tick counts afresh.
kernel void begin_tick(constant World* world, global uint8* bins, global uint8* heads,
                       global uint* scratch) {
  EACH (part, (uint)(world->bin_mask + 1) / BATCH) bins[part] = 0;
  EACH (part, (uint)(world->coarse_mask + 1) / BATCH * TABLES) heads[part] = 0;
  EACH (word, sizeof(Scratch) / sizeof(uint)) scratch[word] = 0;
}

// Reads where each ant is going; writes its plan, and lists the bins that become crowded.
kernel void count_ants(constant World* world, global int* pool, global Plan* plans,
                       global uint* bins, global Crowd* crowds, global Scratch* scratch,
                       uint rows) {
  const uint first = get_global_id(0) * BATCH;
  if (first >= rows) return;
  global const Batch* ants = batch_at(pool, first);
  global Plan* plan = &plans[first / BATCH];
  const int8 present = present_in(ants, first, rows);
  const Vectors step = intended_steps(ants->heading & present, ants->pace & present, ants->drift);
  const Vectors aim = wrapped_places(world, (Vectors){(ants->x & present) + step.x * STEP_SCALE,
                                                      (ants->y & present) + step.y * STEP_SCALE});
  const Lanes bin = {bins_of(world, (Vectors){aim.x >> CELL_BITS, aim.y >> CELL_BITS}) | ~present};
  // A CPU's atomic waits for every earlier store, so those must find their memory ready.
  FETCH(&plan[4].aim_x);
  FETCH(&plan[4].rank);
  for (uint lane = 0; lane < BATCH; lane++) FETCH(bins + bin.lane[lane]);
  FETCH_BEYOND(bins, bin.all);
#define RANK(part) (bin.all.part < 0 ? ABSENT : (int)atomic_inc(&bins[bin.all.part]))
  const int8 rank =
      (int8)(RANK(s0), RANK(s1), RANK(s2), RANK(s3), RANK(s4), RANK(s5), RANK(s6), RANK(s7));
#undef RANK
  *plan = (Plan){{aim.x}, {aim.y}, {rank}};
  EACH_LANE (lane, rank == CROWDED_BIN) crowds[atomic_inc(&scratch->crowds)].bin = bin.lane[lane];
}

// Moves the count of each crowded bin to its crowd, and leaves FIRST_CROWD + the crowd's index.
kernel void note_crowds(global uint* bins, global Crowd* crowds, global const Scratch* scratch) {
  EACH (index, scratch->crowds) {
    const int bin = crowds[index].bin;
    crowds[index] = (Crowd){bin, (int)bins[bin], 0};
    bins[bin] = FIRST_CROWD + index;
  }
}

// Rule: in a crowded bin, a sample of the ants, drawn anew by hash each tick, stands for them all.
// Everyone is still pushed, and a crowd of any size costs no more per ant.
// Writes their ranks, and starts each ant's `crowd` at the count of a crowded bin, else at 0.
kernel void sample_crowds(constant World* world, global int* pool, global Plan* plans,
                          global const uint* bins, global Crowd* crowds,
                          global const Scratch* scratch, uint rows, uint salt) {
  const uint first = get_global_id(0) * BATCH;
  if (first >= rows) return;
  global Batch* ants = batch_at(pool, first);
  global Plan* plan = &plans[first / BATCH];
  ants->crowd = 0;
  if (scratch->crowds == 0) return;
  const int8 bin = planned_bins(world, plan);
  const Lanes index = {GATHER8(bins, bin) - FIRST_CROWD};
  EACH_LANE (lane, (index.all >= 0) & (plan->rank.all != ABSENT)) {
    global Creature* me = creature_at(pool, first + lane);
    global Crowd* crowd = &crowds[index.lane[lane]];
    const bool is_drawn = below(ROLL(me, ROLL_SAMPLE), crowd->ants) < CROWD_SAMPLE;
    plan->rank.lane[lane] = is_drawn ? (int)atomic_inc(&crowd->drawn) : UNBINNED;
    me->crowd = crowd->ants;
  }
}

// Gives each crowded bin the count of its sample.
kernel void keep_samples(global uint* bins, global const Crowd* crowds,
                         global const Scratch* scratch) {
  EACH (index, scratch->crowds) bins[crowds[index].bin] = crowds[index].drawn;
}

uint8 running_totals(uint8 counts) {
  counts += (uint8)(0, counts.s012, 0, counts.s456);
  counts += (uint8)(0, 0, counts.s01, 0, 0, counts.s45);
  return counts + (uint8)((uint4)0, counts.s3333);
}

// One level up a prefix sum: the total of each block of counts.
kernel void sum_blocks(global const uint8* counts, global uint* totals, uint count) {
  EACH (block, count) {
    uint8 total = 0;
    for (uint part = 0; part < SCAN_BLOCK / 8; part++)
      total += counts[block * (SCAN_BLOCK / 8) + part];
    totals[block] = running_totals(total).s7;
  }
}

// One level down: replaces each count with where it starts, given where its block does.
kernel void scan_blocks(global uint8* counts, global const uint* block_starts, uint count) {
  EACH (block, count) {
    uint start = block_starts[block];
    for (uint part = block * (SCAN_BLOCK / 8); part < (block + 1) * (SCAN_BLOCK / 8); part++) {
      const uint8 ends = running_totals(counts[part]);
      counts[part] = start + ends - counts[part];
      start += ends.s7;
    }
    if (block == count - 1) *(global uint*)&counts[count * (SCAN_BLOCK / 8)] = start;
  }
}

// Copies where each ant is going, its tag and its bite into bin order.
kernel void place_ants(constant World* world, constant Species* species, global int* pool,
                       global const Plan* plans, global const uint* bin_starts,
                       global ushort* ant_x, global ushort* ant_y, global ushort* ant_tags,
                       global int* ant_bites, uint rows, uint salt) {
  const uint first = get_global_id(0) * BATCH;
  if (first >= rows) return;
  global const Plan* plan = &plans[first / BATCH];
  const Vectors aim = {plan->aim_x.all, plan->aim_y.all};
  const int8 bin = planned_bins(world, plan);
  global const Batch* ants = batch_at(pool, first);
  const Lanes slot = {(GATHER8(bin_starts, bin) + plan->rank.all) | (plan->rank.all < 0)};
  FETCH_BEYOND(bin_starts, bin);
  FETCH_BEYOND(ant_x, slot.all);
  FETCH_BEYOND(ant_y, slot.all);
  FETCH_BEYOND(ant_tags, slot.all);
  FETCH_BEYOND(ant_bites, slot.all);
  const Lanes x = {aim.x / BODY_SCALE}, y = {aim.y / BODY_SCALE};
  const Lanes tag = {tags_of(colonies_of(ants), aim)};
  const int8 is_biting = (slot.all != UNBINNED) & (ants->foes != 0);
#pragma unroll
  for (uint lane = 0; lane < BATCH; lane++) {
    if (slot.lane[lane] == UNBINNED) continue;
    ant_x[slot.lane[lane]] = (ushort)x.lane[lane];
    ant_y[slot.lane[lane]] = (ushort)y.lane[lane];
    ant_tags[slot.lane[lane]] = (ushort)tag.lane[lane];
    ant_bites[slot.lane[lane]] = 0;
  }
  EACH_LANE (lane, is_biting)
    ant_bites[slot.lane[lane]] = bite_of(world, species, creature_at(pool, first + lane), salt);
}

// Pools are kept in bands, each sorted from left to right. What a stretch of rows reads then stays
// in the cache, even when they have strayed since the sort.
int rank_bin_of(constant World* world, int2 place) {
  const int2 bin = cell_of(place) >> 1;
  return ((bin.y / BAND * world->bin_stride + bin.x) * BAND + bin.y % BAND) & world->bin_mask;
}

// Ranks each row that is not gone within its bin.
kernel void count_rows(constant World* world, global int* pool, global int* ranks,
                       global uint* bins, uint rows, uint words) {
  EACH (index, rows) {
    global const Row* row = (global const Row*)first_word(pool, words, index);
    ranks[index] =
        row->state == GONE ? UNBINNED : (int)atomic_inc(&bins[rank_bin_of(world, PLACE(row))]);
  }
}

// Turns each rank into the row that it is to move to, and notes how many rows there will be.
kernel void assign_rows(constant World* world, global int* pool, global int* ranks,
                        global const uint* bin_starts, global Census* census, uint rows, uint words,
                        uint pool_index) {
  EACH (index, rows) {
    if (index == 0) census->rows[pool_index] = bin_starts[world->bin_mask + 1];
    if (ranks[index] == UNBINNED) continue;
    global const Row* row = (global const Row*)first_word(pool, words, index);
    ranks[index] += (int)bin_starts[rank_bin_of(world, PLACE(row))];
  }
}

// A pool is sorted `count` columns at a time, from `first` on, as a second pool would double the
// memory. This copies them to their new rows in `spare`, and the next copies them back.
kernel void lift_columns(global int* pool, global int* spare, global const int* ranks, uint rows,
                         uint words, uint first, uint count) {
  EACH (index, rows) {
    if (ranks[index] == UNBINNED) continue;
    global const int* from = first_word(pool, words, index) + first * PITCH;
    global int* to = first_word(spare, count, (uint)ranks[index]);
    for (uint column = 0; column < count; column++) to[column * PITCH] = from[column * PITCH];
  }
}

kernel void lower_columns(global int* pool, global int* spare, uint rows, uint words, uint first,
                          uint count) {
  const uint row = get_global_id(0) * BATCH;
  if (row >= rows) return;
  global const int8* from = (global const int8*)first_word(spare, count, row);
  global int8* to = (global int8*)(first_word(pool, words, row) + first * PITCH);
  for (uint column = 0; column < count; column++)
    to[column * (PITCH / BATCH)] = from[column * (PITCH / BATCH)];
}
