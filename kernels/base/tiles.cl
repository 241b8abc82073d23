// Where scent is kept: tiles of TILE x TILE samples that exist only where there is some.
//
// A plane is one owner's share of a layer. The directory has an entry for every tile that each
// plane could have, holding its page. A slot owns two pages, and diffusion writes from one to the
// other. Page 0 stays zero and stands for every absent tile, so reading needs no branch.

#define SCENT_BUFFERS global const int *scent, global const uint *directory
#define SCENT scent, directory
#define ASKING_BUFFERS global uint *asked_bits, global uint *asked, global TileRoom *tile_rooms
#define ASKING asked_bits, asked, tile_rooms
#define PAGE_PARTS (TILE_SAMPLES / WIDTH)

int owner_in(constant Layer* layer, int colony) { return layer->owned ? colony - 1 : 0; }

Int entries_of(constant Layer* layer, Int owner, Vectors tile) {
  return layer->first_entry + (owner * layer->tiles_y + tile.y) * layer->tiles_x + tile.x;
}

uint entry_of(constant Layer* layer, int owner, int2 tile) {
  return (uint)lane_of(entries_of(layer, (Int)owner, in_all_lanes(tile)), 0);
}

uint entry_of_slot(constant World* world, Slot slot) {
  return entry_of(&world->layers[slot.layer], slot.owner, (int2)(slot.x, slot.y));
}

Slot slot_of_entry(constant World* world, int layer_index, uint entry) {
  constant Layer* layer = &world->layers[layer_index];
  const int tile = (int)entry - layer->first_entry, row = tile / layer->tiles_x;
  return (Slot){layer_index, row / layer->tiles_y, tile % layer->tiles_x, row % layer->tiles_y};
}

global const int* page_of(constant World* world, SCENT_BUFFERS, Slot slot) {
  return scent + (size_t)directory[entry_of_slot(world, slot)] * TILE_SAMPLES;
}

// Where a batch of samples is stored. An address below TILE_SAMPLES is in an absent tile.
typedef struct {
  Int entry;
  Uint address;
} Samples;

INLINE Samples samples_at(global const uint* directory, constant Layer* layer, Int owner,
                          Vectors sample) {
  const Int entry =
      entries_of(layer, owner, (Vectors){sample.x >> TILE_BITS, sample.y >> TILE_BITS});
  const Int in_tile = (sample.y & (TILE - 1)) * TILE + (sample.x & (TILE - 1));
  return (Samples){entry,
                   as_Uint(GATHER(directory, as_Uint(entry))) * TILE_SAMPLES + as_Uint(in_tile)};
}

INLINE Samples samples_under(global const uint* directory, constant Layer* layer, Int owner,
                             Vectors place) {
  const int bits = CELL_BITS + layer->shift;
  return samples_at(directory, layer, owner, (Vectors){place.x >> bits, place.y >> bits});
}

uint index_in_tile(int2 sample) {
  return (uint)((sample.y & (TILE - 1)) * TILE + (sample.x & (TILE - 1)));
}

uint sample_address(global const uint* directory, constant Layer* layer, int owner, int2 sample) {
  return directory[entry_of(layer, owner, sample >> TILE_BITS)] * TILE_SAMPLES +
         index_in_tile(sample);
}

// The packed vector at a place, which may lie a little outside the torus. Scalars are its x.
int scent_at(constant World* world, SCENT_BUFFERS, int layer_index, int colony, int2 place) {
  constant Layer* layer = &world->layers[layer_index];
  const int2 sample = wrapped_cell(world, cell_of(place)) >> layer->shift;
  return scent[sample_address(directory, layer, owner_in(layer, colony), sample)];
}

// Unique within a plane, as mix32 is one to one, and with no liking for any corner of the world.
uint tile_key(uint entry) { return mix32(entry + 1); }

// Lists an absent tile for open_tiles, once however many ask.
void ask_for_tile(constant World* world, ASKING_BUFFERS, int layer, int owner, uint entry) {
  const uint bit = 1U << (entry % 32);
  if (atomic_or(&asked_bits[entry / 32], bit) & bit) return;
  global TileRoom* room = &tile_rooms[layer];
  atomic_inc(&room->demands[owner]);
  atomic_max(&room->best_keys[owner], tile_key(entry));
  asked[world->layers[layer].first_asked + atomic_inc(&room->asked)] = entry;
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

// Rule: a plane gets all the tiles that it asked for if it has room, else only the one with the
// best key. Returns how many.
uint tiles_granted(constant Layer* layer, global const int* used, int owner, uint demand) {
  if (demand == 0) return 0;
  const int room = room_under(layer->tile_limit, layer->tiles_reserved, used, layer->owners, owner);
  return demand <= (uint)room ? demand : (uint)min(room, 1);
}

// Gives each tile that is granted a slot, and zeroes its page. A group takes a whole layer, so that
// it can share out the layer's room and use it in one launch.
kernel void open_tiles(constant World* world, global int4* scent, global uint* directory,
                       global Slot* slots, global const uint* free_slots, ASKING_BUFFERS,
                       global Census* census, uint paged_slots) {
  enum { PAGE_QUADS = TILE_SAMPLES / 4 };
  SHARED uint granted[OWNERS];
  EACH_BY_GROUP (index, LAYERS) {
    constant Layer* layer = &world->layers[index];
    global TileRoom* room = &tile_rooms[index];
    global uint* list = asked + layer->first_asked;
    const uint count = room->asked, owners = count == 0 ? 0 : (uint)layer->owners;
    EACH_IN_GROUP (owner, owners)
      granted[owner] = tiles_granted(layer, census->tiles[index], (int)owner, room->demands[owner]);
    wait_for_group();
    EACH_IN_GROUP (item, count) {  // replaces each entry in the list with its page, or 0
      const uint entry = list[item];
      const Slot tile = slot_of_entry(world, (int)index, entry);
      atomic_and(&asked_bits[entry / 32], ~(1U << (entry % 32)));
      list[item] = 0;
      if (granted[tile.owner] != room->demands[tile.owner] &&
          (granted[tile.owner] == 0 || tile_key(entry) != room->best_keys[tile.owner]))
        continue;
      const uint slot = free_slots[atomic_dec(&census->slots_free) - 1];
      atomic_max(&census->slots_high, slot + 1);
      if (slot >= paged_slots) continue;  // the host sees this in the census, and stops the world
      slots[slot] = tile;
      list[item] = directory[entry] = 2 * slot;
    }
    wait_for_group();
    EACH_IN_GROUP (part, count * PAGE_QUADS) {
      const size_t page = list[part / PAGE_QUADS];
      if (page != 0) scent[page * PAGE_QUADS + part % PAGE_QUADS] = 0;
    }
    EACH_IN_GROUP (owner, owners) {
      census->tiles[index][owner] += (int)granted[owner];
      add_wide(&census->tiles_refused, room->demands[owner] - granted[owner]);
      room->demands[owner] = room->best_keys[owner] = 0;
      if (owner == 0) room->asked = 0;
    }
    wait_for_group();
  }
}

void close_tile(constant World* world, global uint* directory, global Slot* slots,
                global uint* free_slots, global Census* census, uint slot) {
  directory[entry_of_slot(world, slots[slot])] = 0;
  atomic_dec(&census->tiles[slots[slot].layer][slots[slot].owner]);
  slots[slot].layer = LAYERS;
  free_slots[atomic_inc(&census->slots_free)] = slot;
}
