// Scent spreading and fading. `due` has a bit set for each layer whose turn it is.

// Taken from every sample at each diffusion, in 1/65536 of a unit. Fading by a share alone would
// leave stray units, and so their tiles, for many minutes.
#define SCENT_DRAIN 4096
#define STRIP_ITEMS BY_DEVICE(1, ROW_PARTS)  // work-items that share a strip

bool is_due(uint due, Slot slot) { return (due >> slot.layer) & 1; }

int2 wrapped_sample(constant Layer* layer, int2 sample) {
  return (int2)(wrapped(sample.x, layer->width), wrapped(sample.y, layer->height));
}

// The shares of a sample that a diffusion keeps and spreads.
int2 rates_of(constant World* world, Slot slot) {
  const int species = slot.layer <= LAYER_FOOD ? world->species_of[slot.owner + 1] : 0;
  if (species == 0) return (int2)(world->layers[slot.layer].keep, world->layers[slot.layer].spread);
  return (int2)(world->workers[species].keep, world->workers[species].spread);
}

// Rule: a tile with scent on an edge needs its neighbour there to exist.
// Reads the edges of the due tiles; asks for tiles.
kernel void reach_neighbours(constant World* world, SCENT_BUFFERS, global const Slot* slots,
                             ASKING_BUFFERS, uint due) {
  EACH (item, census->slots_high * 4) {
    const Slot slot = slots[item / 4];
    if (!is_due(due, slot)) continue;
    constant Layer* layer = &world->layers[slot.layer];
    if (rates_of(world, slot).y == 0) continue;
    const int2 corner = (int2)(slot.x, slot.y) * TILE;
    const int2 size = min((int2)(layer->width, layer->height) - corner, (int2)TILE);
    const int2 axis = item & 1 ? (int2)(0, 1) : (int2)(1, 0);
    const int2 edge = item & 2 ? axis * (size - 1) : (int2)0;
    const int2 beyond =
        wrapped_sample(layer, corner + edge + (item & 2 ? axis : -axis)) >> TILE_BITS;
    if (directory[entry_of(layer, slot.owner, beyond)] != 0) continue;
    global const int* first = scent + sample_address(directory, layer, slot.owner, corner + edge);
    int found = 0;
    for (int along = 0; along < TILE; along++) found |= first[along * (item & 1 ? 1 : TILE)];
    if (found != 0) ask_for_tile(world, ASKING, (Slot){slot.layer, slot.owner, beyond.x, beyond.y});
  }
}

// Rounds the size, not the signed value, and by chance: faint scent neither sticks nor turns.
int8 faded(int8 fine, uint8 dither) {
  const int8 size = max(as_int8(magnitude8(fine) + dither) - SCENT_DRAIN, (int8)0) >> 16;
  return select(size, -size, fine);
}

// All bits set for each of eight samples that can hold scent.
int8 open_samples(constant World* world, global const uchar* terrain, constant Layer* layer,
                  int2 first) {
  if (layer->shift == 0)
    return convert_int8(vload8(0, terrain + cell_index(world, first))) < GROUND_ROCK;
  int open[8];
  for (int lane = 0; lane < 8; lane++) {
    const int2 sample = first + (int2)(lane, 0);
    const int2 cell = (sample << layer->shift) + (1 << layer->shift) / 2;
    const bool is_open = sample.x < layer->width &&
                         (!layer->walled || ground_at(world, terrain, cell) < GROUND_ROCK);
    open[lane] = is_open ? -1 : 0;
  }
  return vload8(0, open);
}

// Rule: a sample keeps a share of itself and takes a share of its four neighbours. Rock and water
// hold nothing, so nothing crosses them.
int8 diffused(constant Layer* layer, int2 rates, int8 centre, int8 left, int8 right, int8 above,
              int8 under, uint8 dither) {
  // A heap of animals can lay more smell than 16 bits hold; it is cut back here.
  const int8 most = layer->shift == 0 ? INT_MAX : SCENT_FULL;
  const Vectors own = unpacked8(min(centre, most));
  const Vectors beside = sum8(sum8(unpacked8(min(left, most)), unpacked8(min(right, most))),
                              sum8(unpacked8(min(above, most)), unpacked8(min(under, most))));
  return packed8((Vectors){faded(own.x * rates.x + beside.x * rates.y, dither >> 16),
                           faded(own.y * rates.x + beside.y * rates.y, (dither >> 4) & 0xffffU)});
}

// Reads each due tile's page, a strip of rows to a work-item; writes its other page, and whether
// the strip has any scent left.
kernel void diffuse(constant World* world, global const uchar* terrain, global int* scent,
                    global const uint* directory, global const Slot* slots,
                    global uchar* live_strips, global const Census* census, uint due, uint salt) {
  enum { PARTS = ROW_PARTS, ROWS = TILE / STRIPS, OWN_PARTS = PARTS / STRIP_ITEMS };
  EACH (task, census->slots_high * STRIPS * STRIP_ITEMS) {
    const uint item = task / STRIP_ITEMS;
    const int first_part = (int)(task % STRIP_ITEMS);
#define EACH_OWN_PART for (int part = first_part; part < first_part + OWN_PARTS; part++)
    const Slot slot = slots[item / STRIPS];
    if (!is_due(due, slot)) continue;
    constant Layer* layer = &world->layers[slot.layer];
    const int2 first = (int2)(slot.x * TILE, slot.y * TILE + (int)(item % STRIPS) * ROWS);
    const int2 size = min((int2)(layer->width, layer->height) - first, (int2)(TILE, ROWS));
    const size_t address = sample_address(directory, layer, slot.owner, first);
    global const int8* here = (global const int8*)(scent + address);
    global int8* out = (global int8*)(scent + (address ^ TILE_SAMPLES));
    for (int row = max(size.y, 0); row < ROWS; row++) EACH_OWN_PART out[row * PARTS + part] = 0;
    live_strips[task] = 0;
    if (size.y <= 0) continue;
#define BESIDE(dx, dy) \
  (scent +             \
   sample_address(directory, layer, slot.owner, wrapped_sample(layer, first + (int2)(dx, dy))))
    global const int8* above = (global const int8*)BESIDE(0, -1);
    global const int8* after = (global const int8*)BESIDE(0, size.y);
    global const int* west = BESIDE(-1, 0);
    global const int* east = BESIDE(size.x, 0);
#undef BESIDE
    for (int row = 0; row < size.y; row++) {
      FETCH(west + row * TILE);
      FETCH(east + row * TILE);
      FETCH(terrain + cell_index(world, first + (int2)(0, row)));
    }
    const int first_lane = (int)(entry_of_slot(world, slot) * STRIPS + item % STRIPS);
    uint8 dither = mix8(roll8((int8)first_lane, salt, ROLL_SAMPLE) + as_uint8(LANE_NUMBERS));
    const int2 rates = rates_of(world, slot);
    int8 live = 0;
    for (int row = 0; row < size.y; row++, above = here, here += PARTS, out += PARTS) {
      global const int8* under = row + 1 < size.y ? here + PARTS : after;
      int before = west[row * TILE];
      int8 near = (int8)(before | east[row * TILE]);
      for (int part = 0; part < PARTS; part++) near |= above[part] | here[part] | under[part];
      if (lane_bits(near != 0) == 0) {
        EACH_OWN_PART out[part] = 0;
        continue;
      }
      for (int part = 0; part < PARTS; part++) {
        const int8 centre = here[part];
        const int8 left = (int8)(before, centre.s0123, centre.s456);
        const int8 shifted = (int8)(centre.s1234, centre.s567, here[(part + 1) % PARTS].s0);
        const int8 right = LANE_NUMBERS + part * 8 == size.x - 1 ? (int8)east[row * TILE] : shifted;
        before = centre.s7;
        dither = dither * 0x915f77f5U + 0x3c6ef35fU;
        if (part < first_part || part >= first_part + OWN_PARTS) continue;
        out[part] = diffused(layer, rates, centre, left, right, above[part], under[part], dither) &
                    open_samples(world, terrain, layer, first + (int2)(part * 8, row));
        live |= out[part];
      }
    }
    live_strips[task] = lane_bits(live != 0) != 0;
#undef EACH_OWN_PART
  }
}

// Turns each due tile to the page just written, or closes it if that is all zero.
kernel void turn_pages(constant World* world, global uint* directory, global Slot* slots,
                       global uint* free_slots, global const uchar* live_strips,
                       global Census* census, uint due) {
  EACH (slot, census->slots_high) {
    if (!is_due(due, slots[slot])) continue;
    uchar live = 0;
    for (uint strip = 0; strip < STRIPS * STRIP_ITEMS; strip++)
      live |= live_strips[slot * STRIPS * STRIP_ITEMS + strip];
    if (live) {
      directory[entry_of_slot(world, slots[slot])] ^= 1;
    } else {
      close_tile(world, directory, slots, free_slots, census, slot);
    }
  }
}
