// Places and cells on the torus.

Int each_wrapped(Int value, int span) {
  return value + (value < 0 ? span : 0) - (value >= span ? span : 0);
}

int wrapped(int value, int span) { return lane_of(each_wrapped((Int)value, span), 0); }

Vectors wrapped_places(constant World* world, Vectors place) {
  return (Vectors){each_wrapped(place.x, world->span_x * CELL),
                   each_wrapped(place.y, world->span_y * CELL)};
}

int2 wrapped_place(constant World* world, int2 place) {
  return (int2)(wrapped(place.x, world->span_x * CELL), wrapped(place.y, world->span_y * CELL));
}

int2 wrapped_cell(constant World* world, int2 cell) {
  return (int2)(wrapped(cell.x, world->span_x), wrapped(cell.y, world->span_y));
}

Int shorter_ways(Int difference, int span) {
  return difference - (difference > span / 2 ? span : 0) + (difference < -span / 2 ? span : 0);
}

Vectors offsets_to(constant World* world, Vectors from, Vectors to) {
  return (Vectors){shorter_ways(to.x - from.x, world->span_x * CELL),
                   shorter_ways(to.y - from.y, world->span_y * CELL)};
}

int2 offset_to(constant World* world, int2 from, int2 to) {
  return vector_of(offsets_to(world, in_all_lanes(from), in_all_lanes(to)), 0);
}

// For anything that reaches further than a bounded world's margin: never the way round through it.
int2 long_offset_to(constant World* world, int2 from, int2 to) {
  return world->world_wrap ? offset_to(world, from, to) : to - from;
}

bool is_past_an_edge(constant World* world, int2 place) {
  return !world->world_wrap && (min(place.x, place.y) < 0 || place.x >= world->width * CELL ||
                                place.y >= world->height * CELL);
}

Vectors cells_of(Vectors place) { return (Vectors){place.x >> CELL_BITS, place.y >> CELL_BITS}; }
int2 cell_of(int2 place) { return place >> CELL_BITS; }
int2 middle_of(int2 cell) { return cell * CELL + CELL / 2; }

uint cell_index(constant World* world, int2 cell) {
  return (uint)(cell.y * world->stride + cell.x);
}

uint block_index(constant World* world, int2 cell) {
  return (uint)((cell.y >> BLOCK_BITS) * world->blocks_x + (cell.x >> BLOCK_BITS));
}

// The middle of a cell that is packed as Colony.site is.
int2 place_of_site(int site) {
  return ((int2)((site - 1) & 0xffff, (site - 1) >> 16)) * CELL + CELL / 2;
}

int site_of_cell(int2 cell) { return 1 + (cell.y << 16 | cell.x); }

// The first cell after `cell` that is in another bin; the last bin before the seam may be narrow.
int next_bin_start(int cell, int bin_cells, int span) {
  const int inside = wrapped(cell, span);
  return cell + min(bin_cells - inside % bin_cells, span - inside);
}
