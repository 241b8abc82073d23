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

kernel void paint_alarms(constant World* world, constant Species* species,
                         global const uchar* terrain, global int* pool, global int* scent,
                         global const uint* directory, GRANTED_CLAIMS, global const Mark* marks) {
  constant Layer* layer = &world->layers[LAYER_ATTACK];
  const int radius = species->alarm_radius / CELL;
  EACH (index, scratch->claims) {
    global const Creature* me = killed_ant(species, pool, claims[index]);
    if (!me) continue;
    const int voices = max((int)scratch->alarms[alarm_bucket(me)], LOUDEST_ALARMS);
    const int amount = marks[claims[index].row].value * LOUDEST_ALARMS / voices;
    const int2 killer = vector_at(me->wound, KILLER_AWAY);
    for (int y = -radius; y <= radius && amount > 0; y++) {
      for (int x = -radius; x <= radius; x++) {
        const int2 offset = (int2)(x, y) * CELL;
        if (!within(offset, species->alarm_radius) ||
            !clear_line(world, terrain, PLACE(me), offset, GROUND_ROCK))
          continue;
        const int2 cell = wrapped_cell(world, cell_of(PLACE(me) + offset));
        const size_t address = sample_address(directory, layer, owner_in(layer, me->colony), cell);
        if (address < TILE_SAMPLES) continue;
        const int2 to_killer = (killer - offset) / 256;
        atomic_add((global uint*)&scent[address],
                   (uint)packed(to_killer * amount / max(1, rough_length(to_killer))));
      }
    }
  }
}
