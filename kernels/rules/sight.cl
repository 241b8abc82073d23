// The sight layer, from which the host works out what each colony sees.
//
// Rule: a colony's sight layer is a coarse copy of the home scent that its ants lay. It is full
// at its nests, and fuller still under its lookouts, from where it sees farther. It cannot be
// painted.

#define SIGHT_FULL 1024  // where home scent is laid from a full stock, or a nest stands
#define SIGHT_FAR 4096   // under a lookout
#define SEEN_FROM 16     // fainter home scent than this gives no sight

// Reads the ants and the nests; writes marks that raise the layer.
kernel void note_sight(constant World* world, global int* pools, global const Census* census,
                       SCENT_BUFFERS, ASKING_BUFFERS, global int* marks) {
  EACH_BATCH (first, census->rows[ANT_POOL]) {
    global const Batch* ants = batch_at(pools, first);
    const Truth is_present = present_in(ants, first, census->rows[ANT_POOL]);
    const Truth is_lookout = OF_CASTES(castes_in(ants, is_present), lookout) != 0;
    const Truth is_laying = is_present && (is_lookout || tasks_of(ants) == TASK_SEARCH);
    const Int owner = is_laying ? colonies_of(ants) - 1 : 0;
    const Int level =
        is_lookout ? (Int)SIGHT_FAR : (is_laying ? ants->stock : 0) / (WHOLE / SIGHT_FULL);
    const Samples under =
        samples_under(directory, &world->layers[LAYER_SIGHT], owner, places_of(ants, is_laying));
    leave_marks(world, ASKING, marks, first, (Int)LAYER_SIGHT, owner, under,
                level > GATHER(scent, under.address) ? level : 0);
  }
  EACH (row, census->rows[SITE_POOL]) {
    global const Site* site = site_at(pool_of(world, pools, SITE_POOL), row);
    global Mark* mark = mark_of(marks_of_pool(world, marks, SITE_POOL), row);
    mark->value = 0;
    if (site->state == KIND_NEST)
      leave_mark(world, directory, ASKING, mark, LAYER_SIGHT, site->colony, PLACE(site),
                 SIGHT_FULL);
  }
}

kernel void raise_sight(constant World* world, global const Census* census, global int* marks,
                        global int* scent, global const uint* directory) {
  raise_to_marks(marks, scent, directory, census->rows[ANT_POOL]);
  raise_to_marks(marks_of_pool(world, marks, SITE_POOL), scent, directory, census->rows[SITE_POOL]);
}

// Lists up to `room` of the layer's tiles.
kernel void list_lookouts(global const Slot* slots, global const Census* census,
                          global Scratch* scratch, global Lookouts* lookouts, uint room) {
  EACH (index, census->slots_high) {
    const Slot slot = slots[index];
    if (slot.layer != LAYER_SIGHT) continue;
    const uint place = atomic_inc(&scratch->lookouts);
    if (place >= room) continue;
    lookouts[place].colony = slot.owner + 1;
    lookouts[place].x = slot.x;
    lookouts[place].y = slot.y;
  }
}

// Reads each row of the listed tiles; writes a bit for each sample that gives sight.
kernel void fill_lookouts(constant World* world, SCENT_BUFFERS, global const Scratch* scratch,
                          global Lookouts* lookouts, uint room) {
  EACH (row, min(scratch->lookouts, room) * TILE) {
    global Lookouts* tile = &lookouts[row / TILE];
    const Slot slot = {LAYER_SIGHT, tile->colony - 1, tile->x, tile->y};
    global const int* samples = page_of(world, SCENT, slot) + row % TILE * TILE;
    uint bits = 0, far_bits = 0;
    for (uint x = 0; x < TILE; x++) {
      bits |= samples[x] >= SEEN_FROM ? 1U << x : 0;
      far_bits |= samples[x] > SIGHT_FULL ? 1U << x : 0;
    }
    tile->rows[row % TILE] = bits;
    tile->far_rows[row % TILE] = far_bits;
  }
}
