// Crops: single plants that planners pick, and the tracks that those leave.
//
// Rule: each block of soil may hold a round bed of one crop, with a plant in every cell. Where the
// beds are follows from the seed. A picked plant is back after a set time; its energy is booked as
// sunlight when it is picked.

// What grows in a cell of the world, be it there now or not.
int crop_of(constant World* world, global const uchar* terrain, int2 cell) {
  const uint luck = roll(block_index(world, cell), world->garden_seed, ROLL_PLACE);
  const int share = below(luck, WHOLE), flowers_end = world->garden_grass + world->garden_flowers;
  if (share >= flowers_end + world->garden_mushrooms) return CROP_NONE;
  const int2 middle = (cell & -BLOCK) * CELL + BLOCK * CELL / 2 + point_in_disc(mix32(luck), CELL);
  if (!within(middle_of(cell) - middle, world->garden_bed_radius) ||
      ground_at(world, terrain, cell) != GROUND_SOIL)
    return CROP_NONE;
  return share < world->garden_grass ? CROP_GRASS
                                     : (share < flowers_end ? CROP_FLOWERS : CROP_MUSHROOMS);
}

bool is_recent(uint stamp, int ticks, uint tick) {
  return stamp != 0 && (tick | 1) - stamp < (uint)ticks;
}

// What can be picked in a cell now.
int crop_at(constant World* world, global const uchar* terrain, global const Plot* plots, int2 cell,
            uint tick) {
  const int crop = crop_of(world, terrain, cell);
  return crop == CROP_NONE ||
                 is_recent(plots[cell_index(world, cell)].picked_at, world->garden_regrowth, tick)
             ? CROP_NONE
             : crop;
}

// The crop, and above it how worn the ground is, from 0 to 4.
int picture_garden(constant World* world, global const uchar* terrain, global const Plot* plots,
                   int2 cell, uint tick) {
  const uint trodden_at = plots[cell_index(world, cell)].trodden_at;
  const int wear = is_recent(trodden_at, world->garden_tracks, tick)
                       ? 4 - (int)((tick | 1) - trodden_at) * 4 / world->garden_tracks
                       : 0;
  return crop_at(world, terrain, plots, cell, tick) | wear << 8;
}
