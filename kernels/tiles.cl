// Where scent is kept: tiles of TILE x TILE samples that exist only where there is some.
//
// The directory has an entry for every tile that each plane could have, holding its page. A slot
// owns two pages, and diffusion writes from one to the other. Page 0 stays zero and stands for
// every absent tile, so reading needs no branch.

#define FETCH_AHEAD 16  // marks
#define SCENT_BUFFERS global const int *scent, global const uint *directory
#define SCENT scent, directory
#define ASKING_BUFFERS \
  global uint *asked_bits, global Slot *asked, global TileRoom *tile_rooms, global Census *census
#define ASKING asked_bits, asked, tile_rooms, census

int owner_in(constant Layer* layer, int colony) { return layer->owned ? colony - 1 : 0; }

uint entry_of(constant Layer* layer, int owner, int2 tile) {
  return (uint)(layer->first_entry + (owner * layer->tiles_y + tile.y) * layer->tiles_x + tile.x);
}

uint entry_of_slot(constant World* world, Slot slot) {
  return entry_of(&world->layers[slot.layer], slot.owner, (int2)(slot.x, slot.y));
}

uint index_in_tile(int2 sample) { return (uint)((sample.y % TILE) * TILE + sample.x % TILE); }

size_t sample_address(global const uint* directory, constant Layer* layer, int owner, int2 sample) {
  return (size_t)directory[entry_of(layer, owner, sample >> TILE_BITS)] * TILE_SAMPLES +
         index_in_tile(sample & (TILE - 1));
}

// The packed vector at a place, which may lie a little outside the torus. Scalars are its x.
int scent_at(constant World* world, SCENT_BUFFERS, int layer_index, int colony, int2 place) {
  constant Layer* layer = &world->layers[layer_index];
  const int2 sample = wrapped_cell(world, cell_of(place)) >> layer->shift;
  return scent[sample_address(directory, layer, owner_in(layer, colony), sample)];
}

// Unique within a plane, as mix32 is one to one, and with no liking for any corner of the world.
uint tile_key(uint entry) { return mix32(entry + 1); }

void ask_for_tile(constant World* world, ASKING_BUFFERS, Slot tile) {
  const uint entry = entry_of_slot(world, tile);
  const uint bit = 1U << (entry % 32);
  if (atomic_or(&asked_bits[entry / 32], bit) & bit) return;
  global TileRoom* room = &tile_rooms[tile.layer * OWNERS + tile.owner];
  atomic_inc(&room->demand);
  atomic_max(&room->best_key, tile_key(entry));
  asked[atomic_inc(&census->tiles_asked)] = tile;
}

// Scent to be added at a place; asks for the tile if it is absent.
Mark mark_at(constant World* world, global const uint* directory, ASKING_BUFFERS, int layer_index,
             int colony, int2 place, int value) {
  constant Layer* layer = &world->layers[layer_index];
  const int2 sample = cell_of(place) >> layer->shift;
  const Slot tile = {layer_index, owner_in(layer, colony), sample.x >> TILE_BITS,
                     sample.y >> TILE_BITS};
  const uint entry = entry_of_slot(world, tile);
  if (value != 0 && directory[entry] == 0) ask_for_tile(world, ASKING, tile);
  return (Mark){entry, index_in_tile(sample & (TILE - 1)), value};
}

// How much of a deposit lands: less as the sample fills, and less for each of a crowd, so that no
// sample can overflow.
int8 deposit8(int8 amount, int8 present, int8 crowd) {
  const int8 unsaturated = amount * max(SCENT_FULL - present, (int8)0) / SCENT_FULL;
  if (lane_bits(crowd > CROWDED_BIN) == 0) return unsaturated;
  return signed_quotient8(unsaturated * CROWDED_BIN, max(crowd, (int8)CROWDED_BIN));
}

int deposit(int amount, int present, int crowd) {
  return deposit8((int8)amount, (int8)present, (int8)crowd).s0;
}

// Frees every slot, lowest on top. Slot 0 is never used.
kernel void free_all_slots(global Slot* slots, global uint* free_slots, global Census* census,
                           uint count) {
  EACH (index, count) {
    slots[index].layer = LAYERS;
    free_slots[index] = count - 1 - index;
    if (index == 0) census->slots_free = count - 1;
  }
}

// Rule: a plane gets all the tiles it asked for if it has room, else only the one with the best
// key.
kernel void share_tiles(constant World* world, global TileRoom* tile_rooms, global Census* census) {
  EACH (plane, LAYERS * OWNERS) {
    if (plane == 0) {
      census->tiles_to_open = census->tiles_asked;
      census->tiles_asked = 0;
    }
    const TileRoom asked = tile_rooms[plane];
    if (asked.demand == 0) continue;
    constant Layer* layer = &world->layers[plane / OWNERS];
    const int room = room_under(layer->tile_limit, layer->tiles_reserved,
                                census->tiles[plane / OWNERS], layer->owners, (int)plane % OWNERS);
    const int granted = asked.demand <= (uint)room ? (int)asked.demand : min(room, 1);
    add_wide(&census->tiles_refused, asked.demand - (uint)granted);
    const uint pass_above = granted == (int)asked.demand ? 0 : asked.best_key - (uint)granted;
    tile_rooms[plane] = (TileRoom){0, 0, pass_above};
  }
}

// Gives each tile that passed a slot, and zeroes its page.
kernel void open_tiles(constant World* world, global int* scent, global uint* directory,
                       global Slot* slots, global const uint* free_slots, ASKING_BUFFERS) {
  EACH (index, census->tiles_to_open) {
    const Slot tile = asked[index];
    const uint entry = entry_of_slot(world, tile);
    atomic_and(&asked_bits[entry / 32], ~(1U << (entry % 32)));
    if (tile_key(entry) <= tile_rooms[tile.layer * OWNERS + tile.owner].pass_key) continue;
    const uint slot = free_slots[atomic_dec(&census->slots_free) - 1];
    atomic_max(&census->slots_high, slot + 1);
    atomic_inc(&census->tiles[tile.layer][tile.owner]);
    slots[slot] = tile;
    directory[entry] = 2 * slot;
    global int8* page = (global int8*)(scent + (size_t)2 * slot * TILE_SAMPLES);
    for (int part = 0; part < TILE_SAMPLES / 8; part++) page[part] = 0;
  }
}

void close_tile(constant World* world, global uint* directory, global Slot* slots,
                global uint* free_slots, global Census* census, uint slot) {
  directory[entry_of_slot(world, slots[slot])] = 0;
  atomic_dec(&census->tiles[slots[slot].layer][slots[slot].owner]);
  slots[slot].layer = LAYERS;
  free_slots[atomic_inc(&census->slots_free)] = slot;
}

// Adds each mark to its sample, unless its tile was refused.
kernel void lay_marks(global const Mark* marks, global int* scent, global const uint* directory,
                      uint count) {
  EACH (index, count) {
    const Mark mark = marks[index], later = marks[min(index + FETCH_AHEAD, count - 1)];
    if (later.value != 0)
      FETCH(scent + (size_t)directory[later.entry] * TILE_SAMPLES + later.sample);
    if (mark.value == 0) continue;
    const uint page = directory[mark.entry];
    if (page != 0)
      atomic_add((global uint*)&scent[(size_t)page * TILE_SAMPLES + mark.sample], (uint)mark.value);
  }
}

// Raises each mark's sample to the mark's value, unless its tile was refused.
kernel void raise_marks(global const Mark* marks, global int* scent, global const uint* directory,
                        uint count) {
  EACH (index, count) {
    const Mark mark = marks[index];
    if (mark.value == 0) continue;
    const uint page = directory[mark.entry];
    if (page != 0) atomic_max(&scent[(size_t)page * TILE_SAMPLES + mark.sample], mark.value);
  }
}
