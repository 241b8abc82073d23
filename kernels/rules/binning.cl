// Sorting the ants into bins by where they are going, so that contact can find their neighbours.

#define ABSENT (-2)  // the rank of a lane with no ant in it
#define BODY_BITS 7  // fraction bits of the positions that contact compares
#define BODY_CELL (1 << BODY_BITS)
#define BODY_SCALE (CELL / BODY_CELL)
#define STEP_SCALE (CELL / 4096)       // from a packed step or drift to a distance
#define LONGEST_STEP (4096 * 15 / 16)  // along each axis in a tick; a whole cell could jump a wall
#define COLONY_BITS 6                  // of a tag
#define SQUARE_BITS 5
#define CROWD_SAMPLE (CROWDED_BIN * 2 / 3)

// Where each ant of a batch is going, and its rank in the bin there. Stored as a pool is.
typedef struct {
  BATCH_COLUMN(x)
  BATCH_COLUMN(y)
  BATCH_COLUMN(rank)
} Plans;

global Plans* plans_at(global int* plans, uint first_row) {
  return (global Plans*)first_word(plans, SPARE_WORDS, first_row);
}

Int planned_bins(constant World* world, global const Plans* plan) {
  return bins_of(world, cells_of((Vectors){plan->x, plan->y}));
}

// Where each would go this tick if nothing were in the way.
Vectors intended_steps(Int heading, Int pace, Int drift) {
  const Vectors walked = short_vectors(unit_vectors(heading), pace / STEP_SCALE);
  return clamped(sums(walked, unpacked_vectors(drift)), LONGEST_STEP);
}

INLINE Vectors steps_of(global const Batch* ants, Truth is_present) {
  return intended_steps(is_present ? ants->heading : 0, is_present ? ants->pace : 0, ants->drift);
}

bool is_coasting(constant World* world, uint tick) {
  return tick % (uint)world->contact_ticks != 0;
}

// What it does this tick to each foe that it touches: its damage, shared among them, times 0 to 2.
int bite_of(constant World* world, constant Species* species, global const Creature* me,
            uint salt) {
  if (me->foes == 0 || me->health <= 0) return 0;
  const int damage = damage_of(world, species, me) >> RATE_BITS;
  return below(ROLL(me, ROLL_BITE), 2 * damage + 1) / (me->foes >> 16);
}

// Binned positions repeat every 512 cells. Ants with the same tag are nest-mates, and also in the
// same square of that size.
Int tags_of(Int colony, Vectors aim) {
  const int shift = CELL_BITS + 16 - BODY_BITS, mask = (1 << SQUARE_BITS) - 1;
  return ((colony - 1) | (aim.x >> shift & mask) << COLONY_BITS |
          (aim.y >> shift & mask) << (COLONY_BITS + SQUARE_BITS)) &
         0xffff;
}

// Adds 1 to a bin's byte of `samples`, and returns what that held. A full byte is left as it is,
// and gives 0: chance never fills one, but a forged save could.
int add_to_sample(global uint* samples, int bin) {
  const uint shift = (uint)bin % 4 * 8;
  for (uint guess = 0;;) {
    const uint held = guess >> shift & UCHAR_MAX;
    if (held == UCHAR_MAX) return 0;
    const uint word = atomic_cmpxchg(&samples[bin / 4], guess, guess + (1U << shift));
    if (word == guess) return (int)held;
    guess = word;
  }
}

// Reads where each ant is going; writes its plan, and opens a sample for each bin that becomes
// crowded.
kernel void count_ants(constant World* world, global int* pools, global int* plans,
                       global uint* bins, global uint* samples, global Scratch* scratch,
                       uint rows) {
  EACH_BATCH (first, rows) {
    global const Batch* ants = batch_at(pools, first);
    global Plans* plan = plans_at(plans, first);
    const Truth is_present = present_in(ants, first, rows);
    const Vectors step = steps_of(ants, is_present);
    const Vectors aim = wrapped_places(
        world,
        sums(places_of(ants, is_present), (Vectors){step.x * STEP_SCALE, step.y * STEP_SCALE}));
    const Int bin = bins_of(world, cells_of(aim));
    // A CPU's atomic waits for every earlier store, so those must find their memory ready.
    FETCH_LATER(plan->x), FETCH_LATER(plan->y), FETCH_LATER(plan->rank);
    FETCH_BEYOND(bins, bin);
    const Int rank = take_tickets(bins, bin, is_present);
    plan->x = aim.x;
    plan->y = aim.y;
    plan->rank = is_present ? rank : ABSENT;
    EACH_LANE (lane, rank == CROWDED_BIN) {
      add_to_sample(samples, lane_of(bin, lane));
      atomic_inc(&scratch->crowds);
    }
  }
}

// Rule: in a crowded bin, a sample of the ants, drawn anew by hash each tick, stands for them all.
// Everyone is still pushed, and a crowd of any size costs no more per ant.
// Writes their ranks, and starts each ant's `crowd` at the count of a crowded bin, else at 0.
kernel void sample_crowds(constant World* world, global int* pools, global int* plans,
                          global const uint* bins, global uint* samples,
                          global const Scratch* scratch, uint rows, uint salt) {
  EACH_BATCH (first, rows) {
    global Batch* ants = batch_at(pools, first);
    global Plans* plan = plans_at(plans, first);
    ants->crowd = 0;
    if (scratch->crowds == 0) continue;
    FETCH_LATER(plan->x), FETCH_LATER(plan->y), FETCH_LATER(plan->rank), FETCH_LATER(ants->crowd);
    const Int bin = planned_bins(world, plan), count = GATHER(bins, as_Uint(bin));
    EACH_LANE (lane, count > CROWDED_BIN && plan->rank != ABSENT) {
      global Creature* me = creature_at(pools, first + lane);
      me->crowd = lane_of(count, lane);
      const bool is_drawn = below(ROLL(me, ROLL_SAMPLE), me->crowd) < CROWD_SAMPLE;
      const int rank = is_drawn ? add_to_sample(samples, lane_of(bin, lane)) - 1 : UNBINNED;
      plan->rank = with_lane(plan->rank, lane, rank);
    }
  }
}

// Copies where each ant is going, its tag, and its bite and caste into bin order.
kernel void place_ants(constant World* world, global int* pools, global int* plans,
                       global const uint* bin_starts, global ushort* ant_x, global ushort* ant_y,
                       global ushort* ant_tags, global int* ant_bites, uint rows, uint salt) {
  EACH_BATCH (first, rows) {
    global const Batch* ants = batch_at(pools, first);
    global const Plans* plan = plans_at(plans, first);
    const Vectors aim = {plan->x, plan->y};
    const Truth is_placed = plan->rank >= 0;
    const Int bin = planned_bins(world, plan), slot = GATHER(bin_starts, as_Uint(bin)) + plan->rank;
    FETCH_BEYOND(bin_starts, bin);
    FETCH_BEYOND(ant_x, slot);
    FETCH_BEYOND(ant_y, slot);
    FETCH_BEYOND(ant_tags, slot);
    const Uint x = as_Uint(aim.x) / BODY_SCALE, y = as_Uint(aim.y) / BODY_SCALE;
    const Int tag = tags_of(colonies_of(ants), aim);
    MOST_LANES (lane, is_placed) {
      const uint at = (uint)lane_of(slot, lane);
      ant_x[at] = (ushort)lane_of(as_Int(x), lane);
      ant_y[at] = (ushort)lane_of(as_Int(y), lane);
      ant_tags[at] = (ushort)lane_of(tag, lane);
    }
    const Int caste = world->has_castes ? castes_in(ants, is_placed) : 0;
    EACH_LANE (lane, is_placed && (ants->foes != 0 || caste != 0)) {
      const int bite =
          bite_of(world, &world->species[ANT_POOL], creature_at(pools, first + lane), salt);
      ant_bites[lane_of(slot, lane)] = bite << CASTE_BITS | lane_of(caste, lane);
    }
  }
}
