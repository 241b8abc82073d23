// Moves a run of slots' tiles between their pages and `tile_batch`, where they lie side by side.

kernel void copy_tiles(constant World* world, SCENT_BUFFERS, global const Slot* slots,
                       global Int* tile_batch, uint first, uint count) {
  EACH_BY_GROUP (index, count) {
    const Slot slot = slots[first + index];
    if (slot.layer == LAYERS) continue;
    global const Int* page = (global const Int*)page_of(world, SCENT, slot);
    EACH_IN_GROUP (part, PAGE_PARTS) tile_batch[index * PAGE_PARTS + part] = page[part];
  }
}

kernel void place_tiles(constant World* world, global Int* scent, global uint* directory,
                        global const Slot* slots, global const Int* tile_batch, uint first,
                        uint count) {
  EACH_BY_GROUP (index, count) {
    const uint slot = first + index;
    if (slots[slot].layer == LAYERS) continue;
    if (MEMBER == 0) directory[entry_of_slot(world, slots[slot])] = 2 * slot;
    EACH_IN_GROUP (part, PAGE_PARTS)
      scent[(size_t)2 * slot * PAGE_PARTS + part] = tile_batch[index * PAGE_PARTS + part];
  }
}

// For measuring how fast the device's memory is.
kernel void copy_memory(global const int4* from, global int4* to, uint count) {
  EACH (index, count) to[index] = from[index];
}
