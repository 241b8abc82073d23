// Moves a run of slots' tiles between their pages and `tile_batch`, where they lie side by side.

kernel void copy_tiles(constant World* world, SCENT_BUFFERS, global const Slot* slots,
                       global int8* tile_batch, uint first, uint count) {
  EACH (index, count) {
    const Slot slot = slots[first + index];
    if (slot.layer == LAYERS) continue;
    global const int8* page =
        (global const int8*)(scent + (size_t)directory[entry_of_slot(world, slot)] * TILE_SAMPLES);
    for (uint part = 0; part < TILE_SAMPLES / 8; part++)
      tile_batch[index * (TILE_SAMPLES / 8) + part] = page[part];
  }
}

kernel void place_tiles(constant World* world, global int* scent, global uint* directory,
                        global const Slot* slots, global const int8* tile_batch, uint first,
                        uint count) {
  EACH (index, count) {
    const uint slot = first + index;
    if (slots[slot].layer == LAYERS) continue;
    directory[entry_of_slot(world, slots[slot])] = 2 * slot;
    global int8* page = (global int8*)(scent + (size_t)2 * slot * TILE_SAMPLES);
    for (uint part = 0; part < TILE_SAMPLES / 8; part++)
      page[part] = tile_batch[index * (TILE_SAMPLES / 8) + part];
  }
}

// For measuring how fast the device's memory is.
kernel void copy_memory(global const int8* from, global int8* to, uint count) {
  EACH (index, count) to[index] = from[index];
}
