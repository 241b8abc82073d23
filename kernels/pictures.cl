// What viewers are shown, reduced on the device. Nothing here writes any state.
//
// A picture is TILE x TILE samples of 1 << level cells each; a sample is up to four channel bytes.

int2 sample_corner(PictureOrder order, uint item) {
  return ((int2)(order.x, order.y) * TILE + (int2)((int)(item % TILE), (int)(item / TILE % TILE)))
         << order.level;
}

// 0 for nothing, then two steps for each doubling: coarse, so that pictures compress and change
// seldom.
uint strength_step(int strength) {
  if (strength < 4) return 0;
  const uint doublings = 31 - clz((uint)strength);
  return 2 * doublings + (((uint)strength >> (doublings - 1)) & 1) - 3;
}

// The strongest scent of any owner, from up to four taps: strength, direction in 16ths, colony.
uint picture_scent(constant World* world, SCENT_BUFFERS, PictureOrder order, int layer_index,
                   int2 corner) {
  constant Layer* layer = &world->layers[layer_index];
  const int side = 1 << order.level, taps = order.level > layer->shift ? 4 : 1;
  int strongest = 0, colony = 0;
  int2 vector = 0;
  for (int owner = 0; owner < layer->owners; owner++) {
    if (layer->owned && order.colony != 0 && owner + 1 != order.colony) continue;
    for (int tap = 0; tap < taps; tap++) {
      const int2 cell = min(corner + side / 4 + (int2)(tap % 2, tap / 2) * (side / 2),
                            (int2)(world->width, world->height) - 1);
      const int word = scent_at(world, SCENT, layer_index, owner + 1, cell * CELL);
      if (word == 0 || rough_length(unpacked(word)) <= strongest) continue;
      vector = unpacked(word);
      strongest = rough_length(vector);
      colony = layer->owned ? owner + 1 : 0;
    }
  }
  if (strength_step(strongest) == 0) return 0;
  return strength_step(strongest) | (uint)((bearing(vector) + TURN / 32) / (TURN / 16) % 16) << 8 |
         (uint)colony << 16;
}

// Reads terrain, plants or scent, as each order asks; writes the pictures. Density starts at zero,
// and sight is left to the host.
kernel void draw_pictures(constant World* world, global const uchar* terrain,
                          global const Patch* patches, SCENT_BUFFERS,
                          global const PictureOrder* picture_orders, global uint* pictures,
                          uint count, uint tick) {
  EACH (item, count * TILE_SAMPLES) {
    const PictureOrder order = picture_orders[item / TILE_SAMPLES];
    const int2 corner = sample_corner(order, item), size = (int2)(world->width, world->height);
    const int2 middle = min(corner + (1 << order.level) / 2, size - 1);
    uint sample = 0;
    if (any(corner >= size) || order.layer == PICTURE_DENSITY || order.layer == PICTURE_SIGHT) {
      sample = 0;
    } else if (order.layer == PICTURE_TERRAIN) {
      const uint index = cell_index(world, middle);
      sample = terrain[index] | (uint)terrain[world->heights_at + index] << 8;
    } else if (order.layer == PICTURE_PLANTS) {
      const long standing = plants_at(world, terrain, patches, middle, tick);
      sample = (uint)min(15L, standing * 16 / max(1, world->plants_capacity));
    } else {
      sample = picture_scent(world, SCENT, order, order.layer - PICTURE_SCENT, corner);
    }
    pictures[item] = sample;
  }
}

// `regions` has a word for each tile of the world at some level; UNWATCHED where nobody looks.
uint region_of(constant World* world, global const Creature* me, uint level) {
  const int bits = TILE_BITS + (int)level;
  const int2 region = cell_of(PLACE(me)) >> bits;
  return (uint)(region.y * (((world->width - 1) >> bits) + 1) + region.x);
}

// Counts each creature into the density picture that its region names, and notes in `leaders` the
// highest species and colony in each sample.
kernel void draw_density(constant World* world, constant Species* species, global int* pool,
                         global const uint* regions, global uint* pictures, global uint* leaders,
                         uint rows, uint level) {
  EACH (row, rows) {
    global const Creature* me = creature_at(pool, row);
    if (me->state == GONE) continue;
    const uint picture = regions[region_of(world, me, level)];
    if (picture == UNWATCHED) continue;
    const uint sample =
        picture * TILE_SAMPLES + index_in_tile((cell_of(PLACE(me)) >> (int)level) & (TILE - 1));
    atomic_inc(&pictures[sample]);
    atomic_max(&leaders[sample], (uint)(species->index << 8 | me->colony));
  }
}

// Makes the first `count` pictures' samples into: creatures (at most 255), colony, species.
kernel void finish_density(global uint* pictures, global const uint* leaders, uint count) {
  EACH (item, count * TILE_SAMPLES) pictures[item] = min(pictures[item], 255U) | leaders[item] << 8;
}

// Counts the creatures of each region. Neighbouring rows mostly share one, so runs are added at
// once.
kernel void count_regions(constant World* world, global int* pool, global uint* regions,
                          uint rows) {
  EACH (block, (rows + REGION_RUN - 1) / REGION_RUN) {
    uint region = 0, run = 0;
    for (uint row = block * REGION_RUN; row < min(rows, (block + 1) * REGION_RUN); row++) {
      global const Creature* me = creature_at(pool, row);
      if (me->state == GONE) continue;
      if (region_of(world, me, 0) != region) {
        if (run != 0) atomic_add(&regions[region], run);
        region = region_of(world, me, 0);
        run = 0;
      }
      run++;
    }
    if (run != 0) atomic_add(&regions[region], run);
  }
}

// Lists the creatures of each watched region, from the place in `sightings` that its word names.
kernel void list_creatures(constant World* world, constant Species* species, global int* pool,
                           global const uint* regions, global uint* cursors,
                           global Sighting* sightings, uint rows) {
  EACH (row, rows) {
    global const Creature* me = creature_at(pool, row);
    if (me->state == GONE) continue;
    const uint region = region_of(world, me, 0);
    if (regions[region] == UNWATCHED) continue;
    const int flags =
        (me->state == TASK_CARRY ? SEEN_LADEN : 0) | (me->state == TASK_RETURN ? SEEN_HOMING : 0) |
        (me->foes != 0 ? SEEN_FIGHTING : 0) |
        (me->health < full_health(world, species, me->traits) * 2 / 3 ? SEEN_WOUNDED : 0);
    sightings[regions[region] + atomic_inc(&cursors[region])] =
        (Sighting){(uint)me->id_low,
                   (uint)me->id_high,
                   me->x,
                   me->y,
                   (uchar)species->index,
                   (uchar)me->colony,
                   (uchar)(me->heading >> 8),
                   (uchar)flags,
                   radius_of(species, me)};
  }
}
