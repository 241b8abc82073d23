// The smell of each kind of animal: giving it off, and steering by it. Also each colony's sight.

#define NOSE_REACH (6 * CELL)  // from the middle of what a nose compares to its four samples
#define FAINT_SMELL 24         // a difference counts for half when the samples add up to this
#define SIGHT_FULL 1024        // where home scent is laid from a full stock, or a nest stands
#define SEEN_FROM 16           // fainter home scent than this gives no sight

// Toward more of a smell, as a share: 1 if it is strong on one side and absent on the other.
int2 smell_slope(constant World* world, SCENT_BUFFERS, int layer, int2 place) {
  const int east = scent_at(world, SCENT, layer, 0, place + (int2)(NOSE_REACH, 0));
  const int west = scent_at(world, SCENT, layer, 0, place - (int2)(NOSE_REACH, 0));
  const int south = scent_at(world, SCENT, layer, 0, place + (int2)(0, NOSE_REACH));
  const int north = scent_at(world, SCENT, layer, 0, place - (int2)(0, NOSE_REACH));
  const int weight =
      (int)(WHOLE * 256U / (uint)(max(0, east + west + south + north) + FAINT_SMELL));
  return (int2)(east - west, south - north) * weight / 256;
}

// Where the smells together draw a creature. It seeks its own kind's well ahead, clear of its own.
int2 lure_of_smells(constant World* world, constant Species* species, SCENT_BUFFERS, int2 place,
                    int2 ahead) {
  const int weights[] = {species->follows_ants, species->follows_prey, species->follows_predators};
  int2 lure = 0;
  for (int smell = 0; smell < 3; smell++) {
    if (weights[smell] == 0) continue;
    const int layer = LAYER_ANT_SMELL + smell;
    const int reach = layer == world->smell_of[species->index] ? 2 * NOSE_REACH : NOSE_REACH / 3;
    const int2 slope = smell_slope(world, SCENT, layer, place + ahead * (reach >> UNIT_BITS));
    lure += (int2)(scaled(slope.x, weights[smell]), scaled(slope.y, weights[smell]));
  }
  return lure;
}

// A turn toward a lure, all the way for a lure of 1 or more.
int turn_to_lure(global const Creature* me, int2 lure) {
  return scaled(angle_to(me, lure), min(rough_length(lure), (int)WHOLE));
}

Mark smell_mark(constant World* world, SCENT_BUFFERS, ASKING_BUFFERS, int layer, int2 place,
                int amount, int crowd) {
  const int present = scent_at(world, SCENT, layer, 0, place);
  return mark_at(world, directory, ASKING, layer, 0, place, deposit(amount, present, crowd));
}

// Rule: every creature gives off the smell of its kind, by its size. Writes a mark for each.
kernel void give_off_smell(constant World* world, constant Species* species, global int* pool,
                           SCENT_BUFFERS, ASKING_BUFFERS, global Mark* marks, uint rows) {
  EACH (row, rows) {
    global const Creature* me = creature_at(pool, row);
    marks[row].value = 0;
    if (me->state == GONE) continue;
    marks[row] = smell_mark(world, SCENT, ASKING, world->smell_of[species->index], PLACE(me),
                            scaled(species->smell, size_of(species, me)), me->crowd);
  }
}

// Rule: a carcass holds the smell around it up to a level, which falls as it is eaten. Carcasses
// can lie in heaps, so their marks raise the sample instead of adding to it.
kernel void reek(constant World* world, global int* pool, global const uint* directory,
                 ASKING_BUFFERS, global Mark* marks, uint rows) {
  EACH (row, rows) {
    global const Site* site = site_at(pool, row);
    marks[row].value = 0;
    if (site->state != KIND_CARCASS) continue;
    const int level = min(scaled(site->energy, world->carcass_smell) / 1000, (int)SCENT_FULL);
    marks[row] =
        mark_at(world, directory, ASKING, world->smell_of[site->species], 0, PLACE(site), level);
  }
}

// Rule: a colony's sight layer is a coarse copy of the home scent that its ants lay, and is full
// at its nests. It cannot be painted. Writes marks that raise it.
kernel void note_sight(constant World* world, global int* pool, SCENT_BUFFERS, ASKING_BUFFERS,
                       global Mark* marks, uint rows, uint words, uint pool_index) {
  EACH (index, rows) {
    global const Row* row = (global const Row*)first_word(pool, words, index);
    marks[index].value = 0;
    if (row->state != (pool_index == SITE_POOL ? KIND_NEST : TASK_SEARCH)) continue;
    const int level =
        pool_index == SITE_POOL ? SIGHT_FULL : scaled(SIGHT_FULL, creature_at(pool, index)->stock);
    if (level <= scent_at(world, SCENT, LAYER_SIGHT, row->colony, PLACE(row))) continue;
    marks[index] = mark_at(world, directory, ASKING, LAYER_SIGHT, row->colony, PLACE(row), level);
  }
}

// Reads the sight layer; lists each of its tiles, with a bit for each sample that gives sight.
kernel void list_lookouts(constant World* world, SCENT_BUFFERS, global const Slot* slots,
                          global const Census* census, global Lookouts* lookouts,
                          global uint* listed) {
  EACH (index, census->slots_high) {
    const Slot slot = slots[index];
    if (slot.layer != LAYER_SIGHT) continue;
    global const int* page = scent + (size_t)directory[entry_of_slot(world, slot)] * TILE_SAMPLES;
    global Lookouts* tile = &lookouts[atomic_inc(listed)];
    tile->colony = slot.owner + 1;
    tile->x = slot.x;
    tile->y = slot.y;
    for (int row = 0; row < TILE; row++) {
      uint bits = 0;
      for (int x = 0; x < TILE; x++) bits |= (uint)(page[row * TILE + x] >= SEEN_FROM) << x;
      tile->rows[row] = bits;
    }
  }
}
