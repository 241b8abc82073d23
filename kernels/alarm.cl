// The attack scent of a dying ant.
//
// Rule: an ant that was killed paints a disc of its colony's attack field, every cell in plain view
// pointing at its killer. Both kernels read the claims for carcasses, which list the round's dead.

#define KILLER_AWAY (CELL * 3 / 2)  // where the killer is taken to be, along the wound's bearing
#define LOUDEST_ALARMS 4  // deaths near each other beyond this share their scent, so none overflows

global const Creature* killed_ant(constant Species* species, global int* pool, Claim listed) {
  if (listed.pool != species->index || listed.purpose != CLAIM_CARCASS) return 0;
  global const Creature* me = creature_at(pool, (uint)listed.row);
  return me->health <= 0 ? me : 0;
}

uint alarm_bucket(global const Creature* me) {
  const int2 tile = cell_of(PLACE(me)) >> TILE_BITS;
  return mix32((uint)((me->colony << 10 | tile.y) << 10 | tile.x)) % ALARM_BUCKETS;
}

// Asks for the tiles under each disc, and notes in the ant's mark how strongly it will paint.
kernel void raise_alarms(constant World* world, constant Species* species, global int* pool,
                         SCENT_BUFFERS, ASKING_BUFFERS, global const Claim* claims,
                         global Scratch* scratch, global Mark* marks) {
  EACH (index, scratch->claims) {
    global const Creature* me = killed_ant(species, pool, claims[index]);
    if (!me) continue;
    int present = 0;
    for (int probe = 0; probe < 25; probe++) {
      const int2 offset = ((int2)(probe % 5, probe / 5) - 2) * (species->alarm_radius / 2);
      const int2 place = wrapped_place(world, PLACE(me) + offset);
      present = max(
          present, rough_length(unpacked(scent_at(world, SCENT, LAYER_ATTACK, me->colony, place))));
      mark_at(world, directory, ASKING, LAYER_ATTACK, me->colony, place, species->alarm_strength);
    }
    // Saturating early leaves room for cells that are stronger than any that were probed.
    marks[claims[index].row].value = deposit(species->alarm_strength, 2 * present, 0);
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

// Paints the eight cells from `first` eastward, which is an offset from the ant in cells.
INLINE void paint_alarm_cells(constant World* world, constant Species* species,
                              global const uchar* terrain, global int* scent,
                              global const uint* directory, int2 place, int colony, int2 first,
                              int2 killer, int amount, int clear_cells) {
  const Vectors cells = {first.x + LANE_NUMBERS, (int8)first.y};
  const long radius = species->alarm_radius;
  Lanes is_painted = {cells.x * cells.x + cells.y * cells.y <=
                      (int)(radius * radius >> 2 * CELL_BITS)};
  const Vectors offset = {cells.x * CELL, cells.y * CELL};
  EACH_LANE (
      lane, is_painted.all & (max(magnitude8(cells.x), magnitude8(cells.y)) >= (uint)clear_cells)) {
    if (!clear_line(world, terrain, place, lane_of(offset, lane), GROUND_ROCK))
      is_painted.lane[lane] = 0;
  }
  const Vectors there =
      wrapped_places(world, sum8(batch_of(place), (Vectors){offset.x & is_painted.all, offset.y}));
  const Lanes address = {
      as_int8(trail_addresses(world, SCENT, (int8)(colony - 1), (int8)LAYER_ATTACK, there))};
  const Vectors to_killer = {(killer.x - offset.x) / 256, (killer.y - offset.y) / 256};
  const int8 distance = max(rough_length8(to_killer), (int8)1);
  const Lanes value = {packed8((Vectors){signed_quotient8(to_killer.x * amount, distance),
                                         signed_quotient8(to_killer.y * amount, distance)})};
  EACH_LANE (lane, is_painted.all & (as_uint8(address.all) >= TILE_SAMPLES))
    atomic_add((global uint*)&scent[(uint)address.lane[lane]], (uint)value.lane[lane]);
}

kernel void paint_alarms(constant World* world, constant Species* species,
                         global const uchar* terrain, global int* pool, global int* scent,
                         global const uint* directory, GRANTED_CLAIMS, global const Mark* marks) {
  const int radius = species->alarm_radius / CELL;
  EACH (index, scratch->claims) {
    global const Creature* me = killed_ant(species, pool, claims[index]);
    if (!me) continue;
    const int voices = max((int)scratch->alarms[alarm_bucket(me)], LOUDEST_ALARMS);
    const int amount = marks[claims[index].row].value * LOUDEST_ALARMS / voices;
    if (amount <= 0) continue;
    const int2 killer = vector_at(me->wound, KILLER_AWAY);
    const int clear_cells = open_cells_around(world, terrain, PLACE(me), radius);
    for (int y = -radius; y <= radius; y++) {
      for (int x = -radius; x <= radius; x += BATCH)
        paint_alarm_cells(world, species, terrain, scent, directory, PLACE(me), me->colony,
                          (int2)(x, y), killer, amount, clear_cells);
    }
  }
}
