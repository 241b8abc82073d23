// The attack scent of a dying ant.
//
// Rule: an ant that was killed paints a disc of its colony's attack field, every cell in plain view
// pointing at its killer. Both kernels read the claims for carcasses, which list the round's dead.

#define KILLER_AWAY (CELL * 3 / 2)  // where the killer is taken to be, along the wound's bearing
#define LOUDEST_ALARMS 4  // deaths near each other beyond this share their scent, so none overflows
#define PROBES 5          // along each side of a disc

global const Creature* killed_ant(global int* pools, global const Claim* listed) {
  if (listed->pool != ANT_POOL || listed->purpose != CLAIM_CARCASS) return 0;
  global const Creature* me = creature_at(pools, (uint)listed->row);
  return me->health <= 0 ? me : 0;
}

uint alarm_bucket(global const Creature* me) {
  const int2 tile = cell_of(PLACE(me)) >> TILE_BITS;
  return mix32((uint)((me->colony << 10 | tile.y) << 10 | tile.x)) % ALARM_BUCKETS;
}

// Asks for the tiles under each disc, and notes in the ant's mark how strongly it will paint.
kernel void raise_alarms(constant World* world, global int* pools, SCENT_BUFFERS, ASKING_BUFFERS,
                         global const Claim* claims, global Scratch* scratch, global int* marks) {
  constant Species* species = &world->species[ANT_POOL];
  EACH (index, scratch->claims) {
    global const Creature* me = killed_ant(pools, &claims[index]);
    if (!me) continue;
    global Mark* mark = mark_of(marks, (uint)claims[index].row);
    int present = 0;
    for (int probe = 0; probe < PROBES * PROBES; probe++) {
      const int2 offset = ((int2)(probe % PROBES, probe / PROBES) - PROBES / 2) *
                          (species->alarm_radius / (PROBES / 2));
      const int2 place = wrapped_place(world, PLACE(me) + offset);
      present = max(
          present, rough_length(unpacked(scent_at(world, SCENT, LAYER_ATTACK, me->colony, place))));
      leave_mark(world, directory, ASKING, mark, LAYER_ATTACK, me->colony, place,
                 species->alarm_strength);
    }
    // Saturating early leaves room for cells that are stronger than any that were probed.
    mark->value = deposit(species->alarm_strength, 2 * present, 0);
    atomic_inc(&scratch->alarms[alarm_bucket(me)]);
  }
}

// Lines from the place that are shorter than this along both axes meet no rock or water.
int open_cells_around(constant World* world, global const uchar* terrain, int2 place, int radius) {
  const int reach = (radius + BLOCK - 1) / BLOCK * BLOCK;
  for (int y = -reach; y <= reach; y += BLOCK) {
    for (int x = -reach; x <= reach; x += BLOCK) {
      if (clearance(world, terrain, wrapped_place(world, place + (int2)(x, y) * CELL)) <= BLOCK / 2)
        return clearance(world, terrain, place);
    }
  }
  return radius + 1;
}

typedef struct {
  int2 place, killer;  // which is an offset from the place
  int colony, amount, open_cells;
} Alarm;

// Paints a batch of cells from `first` eastward, which is an offset from the ant in cells.
INLINE void paint_alarm(constant World* world, global const uchar* terrain, global int* scent,
                        global const uint* directory, Alarm alarm, int2 first) {
  const long radius = world->species[ANT_POOL].alarm_radius;
  const Vectors cells = {first.x + LANE_NUMBERS, (Int)first.y};
  Truth is_painted =
      cells.x * cells.x + cells.y * cells.y <= (int)(radius * radius >> 2 * CELL_BITS);
  if (!any_lane(is_painted)) return;
  const Vectors offset = only_if(is_painted, (Vectors){cells.x * CELL, cells.y * CELL});
  const Uint distance_in_cells = max(magnitudes(cells.x), magnitudes(cells.y));
  EACH_LANE (lane, is_painted && distance_in_cells >= (uint)alarm.open_cells) {
    if (!clear_line(world, terrain, alarm.place, vector_of(offset, lane), GROUND_ROCK))
      is_painted = with_lane(is_painted, lane, 0);
  }
  const Vectors there = wrapped_places(world, sums(in_all_lanes(alarm.place), offset));
  const Uint address =
      trail_samples(world, SCENT, (Int)(alarm.colony - 1), (Int)LAYER_ATTACK, there).address;
  const Vectors to_killer = {(alarm.killer.x - offset.x) / 256, (alarm.killer.y - offset.y) / 256};
  const Int distance = max(rough_lengths(to_killer), (Int)1);
  const Int value =
      packed_vectors((Vectors){signed_quotients(to_killer.x * alarm.amount, distance),
                               signed_quotients(to_killer.y * alarm.amount, distance)});
  MOST_LANES (lane, is_painted && address >= TILE_SAMPLES)
    atomic_add((global uint*)&scent[as_uint(lane_of(as_Int(address), lane))],
               as_uint(lane_of(value, lane)));
}

// A group paints each disc.
kernel void paint_alarms(constant World* world, global const uchar* terrain, global int* pools,
                         global int* scent, global const uint* directory, GRANTED_CLAIMS,
                         global int* marks) {
  const int radius = world->species[ANT_POOL].alarm_radius / CELL;
  const uint side = 2 * (uint)radius + 1, across = (side + WIDTH - 1) / WIDTH;
  EACH_BY_GROUP (index, scratch->claims) {
    global const Creature* me = killed_ant(pools, &claims[index]);
    if (!me) continue;
    const int voices = max((int)scratch->alarms[alarm_bucket(me)], LOUDEST_ALARMS);
    const int amount = mark_of(marks, (uint)claims[index].row)->value * LOUDEST_ALARMS / voices;
    if (amount <= 0) continue;
    const Alarm alarm = {PLACE(me), vector_at(me->wound, KILLER_AWAY), me->colony, amount,
                         open_cells_around(world, terrain, PLACE(me), radius)};
    EACH_IN_GROUP (part, side * across) {
      paint_alarm(world, terrain, scent, directory, alarm,
                  (int2)((int)(part % across * WIDTH), (int)(part / across)) - radius);
    }
  }
}
