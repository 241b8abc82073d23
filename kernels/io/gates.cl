// Counting the ants that cross lines. Nothing here changes a world or its hash.

#define NEAR_A_GATE (2 * CELL)  // further than an ant goes in a tick

// A bit for each gate that has the place on its right, and above those, for each that it is near.
uint sides_of(constant World* world, int2 place) {
  uint bits = 0;
  for (int index = 0; index < world->gate_count; index++) {
    const Segment gate = world->gates[index];
    const long2 offset = convert_long2(offset_to(world, PLACE(&gate), place));
    const long across = gate.half_x * offset.y - gate.half_y * offset.x;
    const long along = gate.half_x * offset.x + gate.half_y * offset.y;
    const int2 arm = (int2)(gate.half_x, gate.half_y);
    const bool is_near =
        abs(along) <= (ulong)squared(arm) && abs(across) <= (ulong)rough_length(arm) * NEAR_A_GATE;
    bits |= (across > 0 ? 1U : 0U) << index | (is_near ? 1U : 0U) << (GATES + index);
  }
  return bits;
}

// Before ants move.
kernel void note_sides(constant World* world, global int* pools, global uint* sides, uint rows) {
  EACH (row, rows) {
    global const Creature* me = creature_at(pools, row);
    sides[row] = me->state == GONE ? 0 : sides_of(world, PLACE(me));
  }
}

// After they have moved. `counting` has a bit for each gate that counts.
kernel void count_crossings(constant World* world, global int* pools, global const uint* sides,
                            global Census* census, uint rows, uint counting) {
  OPEN_TALLY(census);
  EACH (row, rows) {
    const uint near = sides[row] >> GATES & counting;
    if (near == 0) continue;
    const uint crossed = (sides[row] ^ sides_of(world, PLACE(creature_at(pools, row)))) & near;
    for (int gate = 0; gate < world->gate_count; gate++)
      COUNT(tally, crossings[gate], crossed >> gate & 1);
  }
  close_tally(tally);
}
