// Scent spreading and fading. `due` has a bit set for each layer whose turn it is.

// Taken from every sample at each diffusion, in 1/65536 of a unit. Fading by a share alone would
// leave stray units, and so their tiles, for many minutes.
#define SCENT_DRAIN 4096
// Tiles side by side that a group diffuses in turn. A CPU then has their edges in its cache.
#define TILE_RUN BY_SHAPE(8, 1)

bool is_due(uint due, Slot slot) { return (due >> slot.layer) & 1; }

int2 wrapped_sample(constant Layer* layer, int2 sample) {
  return (int2)(wrapped(sample.x, layer->width), wrapped(sample.y, layer->height));
}

int2 corner_of(Slot slot) { return (int2)(slot.x, slot.y) * TILE; }

// The last tile before a seam may be narrow.
int2 size_of_tile(constant Layer* layer, Slot slot) {
  return min((int2)(layer->width, layer->height) - corner_of(slot), (int2)TILE);
}

// The shares of a sample that a diffusion keeps and spreads.
int2 rates_of(constant World* world, Slot slot) {
  const bool is_laid_by_workers = slot.layer == LAYER_HOME || slot.layer == LAYER_FOOD;
  const int species = is_laid_by_workers ? world->species_of[slot.owner + 1] : 0;
  if (species == 0) return (int2)(world->layers[slot.layer].keep, world->layers[slot.layer].spread);
  return (int2)(world->workers[species].keep, world->workers[species].spread);
}

// Rule: a tile with scent on an edge needs its neighbour there to exist.
// Reads the edges of the due tiles; asks for tiles.
kernel void reach_neighbours(constant World* world, SCENT_BUFFERS, global const Slot* slots,
                             global const Census* census, ASKING_BUFFERS, uint due) {
  EACH_BY_GROUP (index, census->slots_high) {
    const Slot slot = slots[index];
    if (!is_due(due, slot) || rates_of(world, slot).y == 0) continue;
    constant Layer* layer = &world->layers[slot.layer];
    for (int side = 0; side < 4; side++) {
      const int2 axis = side & 1 ? (int2)(0, 1) : (int2)(1, 0);
      const int2 edge = side & 2 ? axis * (size_of_tile(layer, slot) - 1) : (int2)0;
      const int2 beyond = wrapped_sample(layer, corner_of(slot) + edge + (side & 2 ? axis : -axis));
      const uint entry = entry_of(layer, slot.owner, beyond >> TILE_BITS);
      if (directory[entry] != 0) continue;
      global const int* first = page_of(world, SCENT, slot) + index_in_tile(edge);
      int found = 0;
      EACH_IN_GROUP (along, TILE) found |= first[along * (side & 1 ? 1 : TILE)];
      if (found != 0) ask_for_tile(world, ASKING, slot.layer, slot.owner, entry);
    }
  }
}

// Dither comes from linear congruential generators: one for every eighth column of each strip of
// rows. Each takes a step for each of its samples, but for those in rows with no scent near.
#define STRIP 16  // rows
#define DITHER_COLUMNS 8
#define DITHER_STEPS (STRIP * TILE / DITHER_COLUMNS)
// Held for each strip. A batch of sixteen holds each generator twice, the second a step further on.
#define SEEDS (WIDTH > DITHER_COLUMNS ? WIDTH : DITHER_COLUMNS)

// The factor and the increment that take a generator so many steps at once.
uint2 dither_leap(uint steps) {
  uint2 leap = (uint2)(1, 0);
  for (uint2 step = (uint2)(0x915f77f5U, 0x3c6ef35fU); steps != 0; steps /= 2) {
    if (steps % 2 != 0) leap = leap * step.x + (uint2)(0, step.y);
    step = step * step.x + (uint2)(0, step.y);
  }
  return leap;
}

// Shares the batches of some rows out among a group. A CPU takes a whole row in one stretch.
#define STRETCH BY_SHAPE(TILE, 1)
#define EACH_STRETCH(left, y, rows)                                                             \
  EACH_IN_GROUP (stretch_, (rows) * (TILE / STRETCH))                                           \
    for (int left = (int)(stretch_ % (TILE / STRETCH)), y = (int)(stretch_ / (TILE / STRETCH)), \
             once_ = 1;                                                                         \
         once_ != 0; once_ = 0)
#define EACH_BATCH_FROM(x, left) \
  _Pragma("unroll") for (int x = left; x < left + STRETCH; x += WIDTH)

// Where a tile's samples are, and the first of those beside each of its edges.
typedef struct {
  Slot slot;
  int2 size;
  uint page;
  uint north, south, west, east;
} Neighbourhood;

uint sample_beside(constant Layer* layer, global const uint* directory, Slot slot, int x, int y) {
  return sample_address(directory, layer, slot.owner,
                        wrapped_sample(layer, corner_of(slot) + (int2)(x, y)));
}

INLINE Neighbourhood neighbourhood_of(constant World* world, global const uint* directory,
                                      Slot slot) {
  constant Layer* layer = &world->layers[slot.layer];
  const int2 size = size_of_tile(layer, slot);
  return (Neighbourhood){slot,
                         size,
                         directory[entry_of_slot(world, slot)],
                         sample_beside(layer, directory, slot, 0, -1),
                         sample_beside(layer, directory, slot, 0, size.y),
                         sample_beside(layer, directory, slot, -1, 0),
                         sample_beside(layer, directory, slot, size.x, 0)};
}

// Pages lie anywhere, so a CPU fetches each row of the next tile as it writes that of this one.
INLINE void fetch_row(global const int* scent, const Neighbourhood* tile, int y) {
  for (int x = 0; x < TILE; x += TILE / 2) {
    FETCH(scent + (size_t)tile->page * TILE_SAMPLES + y * TILE + x);
    FETCH(scent + (size_t)(tile->page ^ 1) * TILE_SAMPLES + y * TILE + x);
  }
  FETCH(scent + tile->west + y * TILE);
  FETCH(scent + tile->east + y * TILE);
}

// A tile and the samples around it, as a group holds them while it diffuses.
#define HELD_PITCH (TILE + 2 * WIDTH)
typedef struct {
  int x[(TILE + 2) * HELD_PITCH], y[(TILE + 2) * HELD_PITCH];
  uint seeds[TILE / STRIP * SEEDS];
  uint2 leaps[DITHER_STEPS];
  uint busy_rows;  // a bit for each that has scent in it or beside it
  uint is_live;
} __attribute__((aligned(sizeof(Int)))) HeldTile;

int held_index(int x, int y) { return (y + 1) * HELD_PITCH + WIDTH + x; }

// A heap of animals can lay more smell than 16 bits hold; it is cut back here.
Vectors held_form(constant Layer* layer, Int word) {
  return unpacked_vectors(min(word, (Int)(layer->shift == 0 ? INT_MAX : SCENT_FULL)));
}

INLINE void hold_sample(constant Layer* layer, SHARED HeldTile* held, int index, int word) {
  const int2 vector = vector_of(held_form(layer, (Int)word), 0);
  held->x[index] = vector.x;
  held->y[index] = vector.y;
}

// Every member must call it.
INLINE void hold_tile(constant World* world, global const int* scent, const Neighbourhood* tile,
                      SHARED HeldTile* held, uint salt) {
  constant Layer* layer = &world->layers[tile->slot.layer];
  if (MEMBER == 0) held->busy_rows = held->is_live = 0;
  uint busy = 0;
  EACH_STRETCH (left, row, (uint)tile->size.y + 2) {
    const int y = row - 1;
    const uint own = tile->page * TILE_SAMPLES + (uint)y * TILE;
    global const int* words =
        scent + (y < 0 ? tile->north : (y < tile->size.y ? own : tile->south));
    Int found = 0;
    EACH_BATCH_FROM (x, left) {
      const Int word = *(global const Int*)&words[x];
      const Vectors vector = held_form(layer, word);
      *(SHARED Int*)&held->x[held_index(x, y)] = vector.x;
      *(SHARED Int*)&held->y[held_index(x, y)] = vector.y;
      found |= word;
    }
    busy |= any_lane(found != 0) ? (uint)(7UL << row >> 2) : 0;
  }
  wait_for_group();
  EACH_IN_GROUP (y, (uint)tile->size.y) {
    const int west = scent[tile->west + y * TILE], east = scent[tile->east + y * TILE];
    hold_sample(layer, held, held_index(-1, (int)y), west);
    hold_sample(layer, held, held_index(tile->size.x, (int)y), east);
    busy |= (west | east) != 0 ? 1U << y : 0;
  }
  set_shared_bits(&held->busy_rows, busy);
  EACH_IN_GROUP (index, TILE / STRIP * SEEDS) {
    const uint strip = entry_of_slot(world, tile->slot) * (TILE / STRIP) + index / SEEDS;
    const uint seed = mix32(roll(strip, salt, ROLL_SAMPLE) + index % DITHER_COLUMNS);
    const uint2 leap = dither_leap(index % SEEDS / DITHER_COLUMNS);
    held->seeds[index] = seed * leap.x + leap.y;
  }
  wait_for_group();
}

INLINE Uint dither_at(SHARED const HeldTile* held, uint x, uint y) {
  const uint busy_before = popcount((held->busy_rows & ~(UINT_MAX << y)) >> (y / STRIP * STRIP));
  const uint2 leap = held->leaps[(busy_before * TILE + x) / DITHER_COLUMNS];
  return *(SHARED const Uint*)&held->seeds[y / STRIP * SEEDS + x % SEEDS] * leap.x + leap.y;
}

// Rule: a sample keeps a share of itself and takes a share of its four neighbours. Its size, not
// its signed value, is rounded, and by chance: so faint scent neither sticks nor turns.
INLINE Int diffused(SHARED const int* here, int2 rates, Uint dither) {
#define HELD(offset) (*(SHARED const LooseInt*)&here[offset])
  const Int around = HELD(-1) + HELD(1) + HELD(-HELD_PITCH) + HELD(HELD_PITCH);
  const Int fine = HELD(0) * rates.x + around * rates.y;
#undef HELD
  const Int size = max(as_Int(magnitudes(fine) + dither) - SCENT_DRAIN, (Int)0) >> 16;
  return fine < 0 ? -size : size;
}

// Rule: rock and water hold no scent, so none crosses them. For a batch of samples from `first` on.
INLINE Truth can_hold_scent(constant World* world, global const uchar* terrain,
                            constant Layer* layer, int2 first) {
  if (layer->shift == 0)
    return convert_Int(*(global const Uchar*)&terrain[cell_index(world, first)]) < GROUND_ROCK;
  const Truth is_inside = first.x + LANE_NUMBERS < layer->width;
  if (!layer->walled) return is_inside;
  const int middle = (1 << layer->shift) / 2;
  const Int x = is_inside ? ((first.x + LANE_NUMBERS) << layer->shift) + middle : 0;
  const Int cell = wrapped((first.y << layer->shift) + middle, world->span_y) * world->stride +
                   each_wrapped(x, world->span_x);
  return is_inside && GATHER(terrain, cell) < GROUND_ROCK;
}

// Whether there is sure to be no rock or water in a tile, by the clearances of its quarters.
bool is_all_open(constant World* world, global const uchar* terrain, const Neighbourhood* tile) {
  if (world->layers[tile->slot.layer].shift != 0 || any(tile->size != TILE)) return false;
  int least = MOST_CLEARANCE;
  for (int quarter = 0; quarter < 4; quarter++) {
    const int2 offset =
        MOST_CLEARANCE + (int2)(quarter % 2, quarter / 2) * (TILE - 2 * MOST_CLEARANCE - 1);
    least = min(least, clearance(world, terrain, (corner_of(tile->slot) + offset) * CELL));
  }
  return least == MOST_CLEARANCE;
}

// Writes a tile's other page, and whether that has any scent. Every member must call it.
INLINE void diffuse_tile(constant World* world, global const uchar* terrain, global int* scent,
                         const Neighbourhood* tile, const Neighbourhood* next,
                         SHARED HeldTile* held, global uchar* live_tiles, uint salt) {
  const bool is_open = is_all_open(world, terrain, tile);
  const int2 corner = corner_of(tile->slot), rates = rates_of(world, tile->slot);
  constant Layer* layer = &world->layers[tile->slot.layer];
  if (!is_open && layer->shift == 0) {
    EACH_IN_GROUP (y, TILE) FETCH(terrain + cell_index(world, corner + (int2)(0, (int)y)));
  }
  hold_tile(world, scent, tile, held, salt);
  global Int* out = (global Int*)scent + (size_t)(tile->page ^ 1) * PAGE_PARTS;
  const uint rows = held->busy_rows & UINT_MAX >> (TILE - tile->size.y);
  Int live = 0;
  EACH_STRETCH (left, y, TILE) {
    fetch_row(scent, next, y);
    if ((rows >> y & 1) == 0) {
      EACH_BATCH_FROM (x, left) out[(y * TILE + x) / WIDTH] = 0;
      continue;
    }
    EACH_BATCH_FROM (x, left) {
      const Uint dither = dither_at(held, (uint)x, (uint)y);
      Int word = packed_vectors(
          (Vectors){diffused(&held->x[held_index(x, y)], rates, dither >> 16),
                    diffused(&held->y[held_index(x, y)], rates, dither >> 4 & 0xffffU)});
      if (!is_open) word = can_hold_scent(world, terrain, layer, corner + (int2)(x, y)) ? word : 0;
      out[(y * TILE + x) / WIDTH] = word;
      live |= word;
    }
  }
  set_shared_bits(&held->is_live, any_lane(live != 0));
  wait_for_group();
  if (MEMBER == 0) live_tiles[tile->page / 2] = (uchar)held->is_live;
}

bool has_tile_at(constant World* world, global const uint* directory, Slot slot, int x) {
  slot.x = x;
  return x < world->layers[slot.layer].tiles_x && directory[entry_of_slot(world, slot)] != 0;
}

// Reads each due tile's page and the edges of its neighbours; writes its other page.
kernel void diffuse(constant World* world, global const uchar* terrain, global int* scent,
                    global const uint* directory, global const Slot* slots,
                    global uchar* live_tiles, global const Census* census, uint due, uint salt) {
  SHARED HeldTile held;
  EACH_IN_GROUP (step, DITHER_STEPS) held.leaps[step] = dither_leap(step + 1);
  // A CPU is always one tile behind, so that it knows which to fetch.
  const bool lags = BY_SHAPE(true, false);
  Neighbourhood tile = {.page = 0};
  EACH_BY_GROUP (index, census->slots_high) {
    Slot slot = slots[index];
    if (!is_due(due, slot)) continue;
    if (slot.x % TILE_RUN != 0 && has_tile_at(world, directory, slot, slot.x - 1)) continue;
    do {
      const Neighbourhood next = neighbourhood_of(world, directory, slot);
      if (!lags || tile.page != 0)
        diffuse_tile(world, terrain, scent, lags ? &tile : &next, &next, &held, live_tiles, salt);
      tile = next;
    } while (++slot.x % TILE_RUN != 0 && has_tile_at(world, directory, slot, slot.x));
  }
  if (lags && tile.page != 0)
    diffuse_tile(world, terrain, scent, &tile, &tile, &held, live_tiles, salt);
}

// Turns each due tile to the page just written, or closes it if that is all zero.
kernel void turn_pages(constant World* world, global uint* directory, global Slot* slots,
                       global uint* free_slots, global const uchar* live_tiles,
                       global Census* census, uint due) {
  EACH (slot, census->slots_high) {
    if (!is_due(due, slots[slot])) continue;
    if (live_tiles[slot]) {
      directory[entry_of_slot(world, slots[slot])] ^= 1;
    } else {
      close_tile(world, directory, slots, free_slots, census, slot);
    }
  }
}
