// Terrain: the one idea of where the walls are, for sensing and moving alike.

#define MOST_CLEARANCE BLOCK

// The cell may lie up to one span outside the torus.
int ground_at(constant World* world, global const uchar* terrain, int2 cell) {
  return terrain[cell_index(world, wrapped_cell(world, cell))];
}

Int clearance_indices(constant World* world, Vectors place) {
  return world->clearances_at + (place.y >> (CELL_BITS + 1)) * (world->stride / 2) +
         (place.x >> (CELL_BITS + 1));
}

int clearance_index(constant World* world, int2 place) {
  return lane_of(clearance_indices(world, in_all_lanes(place)), 0);
}

// There is no rock or water within so many cells, up to MOST_CLEARANCE, so there is no need to
// look.
Int clearances(constant World* world, global const uchar* terrain, Vectors place) {
  const Uint index = as_Uint(clearance_indices(world, place));
  return GATHER(terrain, index);
}

int clearance(constant World* world, global const uchar* terrain, int2 place) {
  return terrain[clearance_index(world, place)];
}

// A barrier is the first kind of ground, in the order of GROUND_*, that stops a creature; or this.
#define ONLY_ROCK (-1)

bool bars(int barrier, int ground) {
  return barrier == ONLY_ROCK ? ground == GROUND_ROCK : ground >= barrier;
}

int barrier_of(constant World* world, constant Species* species) {
  if (species->kind == KIND_PLANNER && species->flies) return ONLY_ROCK;
  return species->radius > world->terrain_reef_gap ? GROUND_REEF : GROUND_ROCK;
}

// Walks the line in steps of at most a cell, through edges only, so no diagonal wall is slipped.
bool clear_line(constant World* world, global const uchar* terrain, int2 from, int2 offset,
                int barrier) {
  const int steps = max(magnitude(offset.x), magnitude(offset.y)) / CELL + 1;
  if (barrier != GROUND_REEF) {
    const int near_end = clearance(world, terrain, from);
    if (steps <= near_end ||
        steps < near_end + clearance(world, terrain, wrapped_place(world, from + offset)) - 1)
      return true;
  }
  const int2 step = offset / steps;
  int2 before = cell_of(from);
  for (int taken = 1; taken <= steps; taken++) {
    const int2 cell = cell_of(from + step * taken);
    if (bars(barrier, ground_at(world, terrain, cell))) return false;
    if (bars(barrier, ground_at(world, terrain, (int2)(cell.x, before.y))) &&
        bars(barrier, ground_at(world, terrain, (int2)(before.x, cell.y)))) {
      return false;
    }
    before = cell;
  }
  return true;
}

// Whether a square, moved by less than a cell along one axis, runs into a barrier.
bool is_stopped(constant World* world, global const uchar* terrain, int2 place, int half_side,
                int step, bool along_x, int barrier) {
  const int edge = (along_x ? place.x : place.y) + (step < 0 ? -half_side : half_side);
  const int middle = along_x ? place.x : place.y;
  const int side = along_x ? place.y : place.x;
  const int own = (middle + step) >> CELL_BITS;
  const int2 centre = along_x ? (int2)(own, side >> CELL_BITS) : (int2)(side >> CELL_BITS, own);
  if (bars(barrier, ground_at(world, terrain, centre))) return true;
  const int entered = (edge + step) >> CELL_BITS;
  // Only a cell newly entered counts, so a body that has grown into a wall can leave it.
  if (entered == edge >> CELL_BITS) return false;
  for (int across = (side - half_side) >> CELL_BITS; across <= (side + half_side) >> CELL_BITS;
       across++) {
    const int2 cell = along_x ? (int2)(entered, across) : (int2)(across, entered);
    if (bars(barrier, ground_at(world, terrain, cell))) return true;
  }
  return false;
}

// Evenly over a disc: the larger of two rolls is distributed as a radius should be.
int2 point_in_disc(uint luck, int radius) {
  const uint more = mix32(luck);
  return vector_at((int)(luck % TURN), scaled(radius, (int)max(more % WHOLE, more / WHOLE)));
}

bool is_open_disc(constant World* world, global const uchar* terrain, int2 place, int radius) {
  for (int angle = 0; angle < TURN; angle += TURN / 8) {
    if (!clear_line(world, terrain, place, vector_at(angle, radius), GROUND_ROCK)) return false;
  }
  return true;
}

// Reads the ground around the listed tiles, a block to a work-item; writes their clearances.
kernel void measure_clearance(constant World* world, global uchar* terrain,
                              global const int2* tile_list, uint count) {
  const uint side = TILE / BLOCK;
  const int16 lefts = (int16)(0, 2, 4, 6, 0, 2, 4, 6, 0, 2, 4, 6, 0, 2, 4, 6);
  const int16 tops = (int16)(0, 0, 0, 0, 2, 2, 2, 2, 4, 4, 4, 4, 6, 6, 6, 6);
  EACH (item, count * side * side) {
    const int2 corner = tile_list[item / (side * side)] * TILE +
                        (int2)((int)(item % side), (int)(item / side % side)) * BLOCK;
    if (corner.x >= world->span_x || corner.y >= world->span_y) continue;
    int16 nearest = MOST_CLEARANCE + 1;
    for (int y = -MOST_CLEARANCE; y < BLOCK + MOST_CLEARANCE; y++) {
      for (int x = -MOST_CLEARANCE; x < BLOCK + MOST_CLEARANCE; x++) {
        if (ground_at(world, terrain, corner + (int2)(x, y)) < GROUND_ROCK) continue;
        nearest = min(nearest, max(max(lefts - x, x - lefts - 1), max(tops - y, y - tops - 1)));
      }
    }
    uchar free[16];
    vstore16(convert_uchar16(max(nearest - 1, (int16)0)), 0, free);
    for (int part = 0; part < 16; part++) {
      const int2 cell = corner + 2 * (int2)(part % 4, part / 4);
      if (cell.y < world->span_y) terrain[clearance_index(world, cell * CELL)] = free[part];
    }
  }
}
