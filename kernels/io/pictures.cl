// What viewers are shown, reduced on the device. Nothing here writes any state.
//
// A picture is TILE x TILE samples of 1 << level cells each; a sample is up to four channel bytes.

// 0 for nothing, then two steps for each doubling: coarse, so that pictures compress and change
// seldom.
Int strength_steps(Int strength) {
  const Int doublings = 31 - clz(max(strength, (Int)4));
  return strength < 4 ? 0 : 2 * doublings + ((strength >> (doublings - 1)) & 1) - 3;
}

// The strongest scent of any owner, from up to four taps: strength, direction in 16ths, colony.
// For a batch of samples in a row, whose first cells are `lefts` and `top`.
Int picture_scent(constant World* world, SCENT_BUFFERS, PictureRequest request, Int lefts,
                  int top) {
  constant Layer* layer = &world->layers[request.layer - PICTURE_SCENT];
  const int side = 1 << request.level, taps = request.level > layer->shift ? 4 : 1;
  Int strongest = 0, best = 0, colony = 0;
  for (int owner = 0; owner < layer->owners; owner++) {
    if (layer->owned && request.colony != 0 && owner + 1 != request.colony) continue;
    for (int tap = 0; tap < taps; tap++) {
      const Int x =
          min(lefts + side / 4 + tap % 2 * (side / 2), (Int)(world->width - 1)) >> layer->shift;
      const int y = min(top + side / 4 + tap / 2 * (side / 2), world->height - 1) >> layer->shift;
      const int2 tile = (int2)(lane_of(x, 0), y) >> TILE_BITS;
      if (tile.x == lane_of(x, WIDTH - 1) >> TILE_BITS &&
          directory[entry_of(layer, owner, tile)] == 0) {
        if (WIDTH * side <= TILE << layer->shift) break;  // every tap is in this tile
        continue;
      }
      const Uint address = samples_at(directory, layer, (Int)owner, (Vectors){x, (Int)y}).address;
      const Int word = GATHER(scent, address), strength = rough_lengths(unpacked_vectors(word));
      const Truth is_stronger = strength > strongest;
      strongest = is_stronger ? strength : strongest;
      best = is_stronger ? word : best;
      colony = is_stronger ? (layer->owned ? owner + 1 : 0) : colony;
    }
  }
  if (!any_lane(best != 0)) return 0;
  const Int step = strength_steps(strongest);
  const Int direction = ((bearings(unpacked_vectors(best)) + TURN / 32) / (TURN / 16)) & 15;
  return step == 0 ? 0 : step | direction << 8 | colony << 16;
}

int picture_ground(constant World* world, global const uchar* terrain, global const Patch* patches,
                   global const Plot* plots, int layer, int2 cell, uint tick) {
  if (layer == PICTURE_GARDEN)
    return world->has_garden ? picture_garden(world, terrain, plots, cell, tick) : 0;
  const uint index = cell_index(world, cell);
  if (layer == PICTURE_TERRAIN) return terrain[index] | terrain[world->heights_at + index] << 8;
  const long standing = plants_at(world, terrain, patches, cell, tick);
  return (int)min(15L, standing * 16 / max(1, world->plants_capacity));
}

// Reads terrain, plants, crops or scent, as each request asks, a batch of samples to a work-item;
// writes the pictures. Density starts at zero, and sight is left to the host.
kernel void draw_pictures(constant World* world, global const uchar* terrain,
                          global const Patch* patches, global const Plot* plots, SCENT_BUFFERS,
                          global const PictureRequest* requests, global Int* pictures, uint count,
                          uint tick) {
  EACH_BATCH (first, count * TILE_SAMPLES) {
    const PictureRequest request = requests[first / TILE_SAMPLES];
    const Int lefts = (request.x * TILE + (int)(first % TILE) + LANE_NUMBERS) << request.level;
    const int top = (request.y * TILE + (int)(first / TILE % TILE)) << request.level;
    const int2 size = (int2)(world->width, world->height);
    const Truth is_inside = top < size.y && lefts < size.x;
    Int samples = 0;
    if (request.layer == PICTURE_TERRAIN || request.layer == PICTURE_PLANTS ||
        request.layer == PICTURE_GARDEN) {
      EACH_LANE (lane, is_inside) {
        const int2 middle =
            min((int2)(lane_of(lefts, lane), top) + (1 << request.level) / 2, size - 1);
        samples =
            with_lane(samples, lane,
                      picture_ground(world, terrain, patches, plots, request.layer, middle, tick));
      }
    } else if (request.layer != PICTURE_DENSITY && request.layer != PICTURE_SIGHT) {
      samples = is_inside ? picture_scent(world, SCENT, request, lefts, top) : 0;
    }
    pictures[first / WIDTH] = samples;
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
kernel void draw_density(constant World* world, global int* pools, global const uint* regions,
                         global uint* pictures, global uint* leaders, int pool_index, uint rows,
                         uint level) {
  constant Species* species = &world->species[pool_index];
  global int* pool = pool_of(world, pools, pool_index);
  EACH (row, rows) {
    global const Creature* me = creature_at(pool, row);
    if (me->state == GONE) continue;
    const uint picture = regions[region_of(world, me, level)];
    if (picture == UNWATCHED) continue;
    const uint sample = picture * TILE_SAMPLES + index_in_tile(cell_of(PLACE(me)) >> (int)level);
    atomic_inc(&pictures[sample]);
    atomic_max(&leaders[sample], (uint)(species_in(world, species, me->colony) << 8 | me->colony));
  }
}

// Makes the first `count` pictures' samples into: creatures (at most 255), colony, species.
kernel void finish_density(global uint* pictures, global const uint* leaders, uint count) {
  EACH (item, count * TILE_SAMPLES) pictures[item] = min(pictures[item], 255U) | leaders[item] << 8;
}

// Counts the creatures of each region. Neighbouring rows mostly share one.
kernel void count_regions(constant World* world, global int* pools, global const Census* census,
                          global int* regions) {
  OPEN_TALLY(regions);
  EACH_SPECIES (species) {
    EACH (row, census->rows[species->index]) {
      global const Creature* me = creature_at(pool_of(world, pools, species->index), row);
      if (me->state != GONE) tally_word(tally, &regions[region_of(world, me, 0)], 1);
    }
  }
  close_tally(tally);
}

uchar in_255ths(int part, int whole) { return (uchar)clamp((long)part * 255 / whole, 0L, 255L); }

// Lists the creatures of each watched region, from the place in `sightings` that its word names.
kernel void list_creatures(constant World* world, global int* pools, global const uint* regions,
                           global uint* cursors, global Sighting* sightings, int pool_index,
                           uint rows) {
  constant Species* species = &world->species[pool_index];
  global int* pool = pool_of(world, pools, pool_index);
  EACH (row, rows) {
    global const Creature* me = creature_at(pool, row);
    if (me->state == GONE) continue;
    const uint region = region_of(world, me, 0);
    if (regions[region] == UNWATCHED) continue;
    const int flags = (me->state == TASK_CARRY ? SEEN_LADEN : 0) |
                      (me->state == TASK_RETURN ? SEEN_HOMING : 0) |
                      (me->foes != 0 ? SEEN_FIGHTING : 0) |
                      (me->health < full_health(world, species, me) * 2 / 3 ? SEEN_WOUNDED : 0);
    sightings[regions[region] + atomic_inc(&cursors[region])] =
        (Sighting){(uint)me->id_low,
                   (uint)me->id_high,
                   me->x,
                   me->y,
                   (uchar)species_in(world, species, me->colony),
                   (uchar)me->colony,
                   (uchar)(me->heading >> 8),
                   (uchar)flags,
                   radius_of(world, species, me),
                   me->traits >> CASTE_AT,
                   me->genes,
                   is_an_animal(species) ? me->generation : 0,
                   in_255ths(me->health, full_health(world, species, me)),
                   in_255ths(me->energy, species->capacity),
                   (ushort)min(me->age / SECOND, USHRT_MAX)};
  }
}
