// The state hash, and a recount of all energy to hold the ledger against. Both are sums, so the
// order of storage does not matter. Every kernel reads state and adds to `totals`.

// Ends a kernel: adds what each work-item has summed.
void close_audit(Tally tally, ulong hash, ulong energy) {
  global Totals* totals = (global Totals*)tally.totals;
  tally_wide(tally, &totals->hash, (long)hash);
  tally_wide(tally, &totals->energy, (long)energy);
  close_tally(tally);
}

kernel void audit_pool(constant World* world, global int* pools, global Totals* totals,
                       int pool_index, uint rows) {
  OPEN_TALLY(totals);
  global int* pool = pool_of(world, pools, pool_index);
  const uint words = words_of(pool_index);
  ulong hash = 0, energy = 0;
  EACH (index, rows) {
    global const int* word = first_word(pool, words, index);
    global const Row* row = (global const Row*)word;
    if (row->state == GONE) continue;
    ulong row_hash = (ulong)pool_index;
    for (uint column = 0; column < words; column++) {
      const uint value = (uint)word[column * PITCH];
      if (value != 0) row_hash = hash_pair(row_hash, upsample(column, value));
    }
    hash += row_hash;
    energy += (ulong)(pool_index == SITE_POOL ? site_at(pool, index)->energy
                                              : energy_in(creature_at(pool, index)));
  }
  close_audit(tally, hash, energy);
}

ulong hash_of_note(ulong hash, int2 cell, int first, int second, int third) {
  return hash_pair(
      hash, upsample((uint)site_of_cell(cell), (uint)(first | second << 8) | (uint)third << 16));
}

kernel void audit_minds(constant World* world, global int* pools, global const Planner* minds,
                        global Totals* totals, int pool_index, uint rows) {
  OPEN_TALLY(totals);
  global int* pool = pool_of(world, pools, pool_index);
  ulong sum = 0;
  EACH (row, rows) {
    if (creature_at(pool, row)->state == GONE) continue;
    global const Planner* mind = &minds[row];
    ulong hash =
        hash_pair(ID(creature_at(pool, row)), upsample((uint)mind->home, (uint)mind->waypoint));
    hash = hash_pair(hash, (uint)mind->path_cost);
    for (int index = 0; index < mind->memory_count; index++) {
      const Memory memory = mind->memories[index];
      hash = hash_of_note(hash, CELL_IN(memory), memory.what, memory.task,
                          memory.score * 2 + memory.is_reachable);
    }
    for (int index = 0; index < mind->task_count; index++) {
      const Task task = mind->tasks[index];
      hash = hash_of_note(hash, CELL_IN(task), task.kind, task.stage, task.ticks);
    }
    for (int index = 0; index < mind->path_left; index++) hash = hash_pair(hash, mind->path[index]);
    sum += hash;
  }
  close_audit(tally, sum, 0);
}

kernel void audit_garden(constant World* world, global const Plot* plots, global Totals* totals) {
  OPEN_TALLY(totals);
  ulong hash = 0;
  EACH (index, (uint)world->heights_at) {
    const ulong stamps = upsample(plots[index].picked_at, plots[index].trodden_at);
    if (stamps != 0) hash += hash_pair(index, stamps);
  }
  close_audit(tally, hash, 0);
}

kernel void audit_plants(constant World* world, global const Patch* patches,
                         global Totals* totals) {
  OPEN_TALLY(totals);
  ulong hash = 0, energy = 0;
  EACH (index, (uint)(world->blocks_x * world->blocks_y)) {
    const Patch patch = patches[index];
    if (patch.grazed_at != 0)
      hash += hash_pair(index, upsample(patch.grazed_at, (uint)patch.energy));
    energy += (ulong)patch.energy;
  }
  close_audit(tally, hash, energy);
}

// A tile of zeros hashes as an absent one does.
kernel void audit_scent(constant World* world, SCENT_BUFFERS, global const Slot* slots,
                        global const Census* census, global Totals* totals) {
  OPEN_TALLY(totals);
  ulong hash = 0;
  EACH_BY_GROUP (slot, census->slots_high) {
    if (slots[slot].layer == LAYERS) continue;
    const uint entry = entry_of_slot(world, slots[slot]);
    global const int* page = scent + (size_t)directory[entry] * TILE_SAMPLES;
    EACH_IN_GROUP (sample, TILE_SAMPLES) {
      if (page[sample] != 0) hash += hash_pair(upsample(entry, sample), (uint)page[sample]);
    }
  }
  close_audit(tally, hash, 0);
}

// Keeps the hash of the terrain, which seldom changes: adds that of the listed tiles, `times`
// times. It covers the kinds of ground and the heights, which lie one after the other.
kernel void hash_terrain(constant World* world, global const ulong* terrain,
                         global const int2* tile_list, global Totals* terrain_totals, uint count,
                         int times) {
  enum { ACROSS = TILE / sizeof(ulong), WORDS = TILE * ACROSS };
  OPEN_TALLY(terrain_totals);
  ulong hash = 0;
  EACH (item, count * WORDS) {
    const int2 cell = tile_list[item / WORDS] * TILE + (int2)(0, (int)(item % WORDS / ACROSS));
    if (cell.y >= world->span_y) continue;
    const uint kinds = cell_index(world, cell) / sizeof(ulong) + item % ACROSS;
    const uint heights = kinds + (uint)world->heights_at / sizeof(ulong);
    hash += hash_pair(kinds, terrain[kinds]) + hash_pair(heights, terrain[heights]);
  }
  close_audit(tally, hash * (ulong)(long)times, 0);
}
