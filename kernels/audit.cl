// The state hash, and a recount of all energy to hold the ledger against. Both are sums, so the
// order of storage does not matter. Every kernel reads state and adds to `totals`.

enum { TOTAL_HASH, TOTAL_ENERGY };

kernel void audit_pool(global int* pool, global Wide* totals, uint rows, uint words,
                       uint pool_index) {
  ulong hash = 0, energy = 0;
  EACH (index, rows) {
    global const int* word = first_word(pool, words, index);
    global const Row* row = (global const Row*)word;
    if (row->state == GONE) continue;
    const int shared[] = {row->x, row->y, row->id_low, row->id_high, row->colony, row->state};
    ulong row_hash = pool_index;
    for (uint column = 0; column < sizeof shared / sizeof *shared; column++)
      row_hash = hash_pair(row_hash, (uint)shared[column]);
    for (uint column = ROW_WORDS; column < words; column++)
      row_hash = hash_pair(row_hash, (uint)word[column * PITCH]);
    hash += row_hash;
    energy += (ulong)(pool_index == SITE_POOL ? site_at(pool, index)->energy
                                              : energy_in(creature_at(pool, index)));
  }
  add_wide(&totals[TOTAL_HASH], hash);
  add_wide(&totals[TOTAL_ENERGY], energy);
}

ulong hash_of_note(ulong hash, int2 cell, int first, int second, int third) {
  return hash_pair(
      hash, upsample((uint)site_of_cell(cell), (uint)(first | second << 8) | (uint)third << 16));
}

kernel void audit_minds(global int* pool, global const Planner* minds, global Wide* totals,
                        uint rows) {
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
  add_wide(&totals[TOTAL_HASH], sum);
}

kernel void audit_garden(constant World* world, global const Plot* plots, global Wide* totals) {
  ulong hash = 0;
  EACH (index, (uint)world->heights_at) {
    const ulong stamps = upsample(plots[index].picked_at, plots[index].trodden_at);
    if (stamps != 0) hash += hash_pair(index, stamps);
  }
  add_wide(&totals[TOTAL_HASH], hash);
}

kernel void audit_plants(constant World* world, global const Patch* patches, global Wide* totals) {
  ulong hash = 0, energy = 0;
  EACH (index, (uint)(world->blocks_x * world->blocks_y)) {
    const Patch patch = patches[index];
    if (patch.grazed_at != 0)
      hash += hash_pair(index, upsample(patch.grazed_at, (uint)patch.energy));
    energy += (ulong)patch.energy;
  }
  add_wide(&totals[TOTAL_HASH], hash);
  add_wide(&totals[TOTAL_ENERGY], energy);
}

// A tile of zeros hashes as an absent one does.
kernel void audit_scent(constant World* world, SCENT_BUFFERS, global const Slot* slots,
                        global const Census* census, global Wide* totals) {
  ulong hash = 0;
  EACH (slot, census->slots_high) {
    if (slots[slot].layer == LAYERS) continue;
    const uint entry = entry_of_slot(world, slots[slot]);
    global const int* page = scent + (size_t)directory[entry] * TILE_SAMPLES;
    for (uint sample = 0; sample < TILE_SAMPLES; sample++) {
      if (page[sample] != 0) hash += hash_pair(upsample(entry, sample), (uint)page[sample]);
    }
  }
  add_wide(&totals[TOTAL_HASH], hash);
}

// Covers the kinds of ground and the heights, which lie one after the other.
kernel void audit_terrain(constant World* world, global const ulong* terrain, global Wide* totals) {
  ulong hash = 0;
  EACH (index, (uint)world->clearances_at / 8) hash += hash_pair(index, terrain[index]);
  add_wide(&totals[TOTAL_HASH], hash);
}
