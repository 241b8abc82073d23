// Coarse bins of large bodies and sites, as linked lists.
//
// A landmark is linked into every bin from which it can be noticed, so a creature walks one list.
// The order of a list is chance, so its readers only sum, or take a minimum with ties broken by id.

#define LANDMARK_BUFFERS global Landmark *landmarks, global Link *links, global uint *heads
#define LANDMARKS landmarks, links, heads

Int coarse_bins(constant World* world, int table, Vectors cell) {
  const Int folded = (cell.y >> BLOCK_BITS) * world->coarse_stride + (cell.x >> BLOCK_BITS);
  return table * (world->coarse_mask + 1) + (folded & world->coarse_mask);
}

int coarse_bin(constant World* world, int table, int2 cell) {
  return lane_of(coarse_bins(world, table, in_all_lanes(cell)), 0);
}

// The first link of the list at each place, or 0 if that is empty.
Int first_links(constant World* world, global const uint* heads, int table, Vectors place) {
  const Uint bin = as_Uint(coarse_bins(world, table, cells_of(place)));
  return GATHER(heads, bin);
}

#define EACH_LANDMARK(link, table, place)                                      \
  for (uint link = heads[coarse_bin(world, table, cell_of(place))]; link != 0; \
       link = links[link - 1].next)
#define LINKED(link) (&landmarks[links[link - 1].landmark])

// The landmarks of a pool's rows.
global Landmark* landmarks_of(constant World* world, global Landmark* landmarks, int pool_index) {
  return landmarks + world->pools[pool_index].first_landmark;
}

// Along one axis, the coarse bin of a cell that may lie outside the torus, counting on past a seam.
int unwrapped_bin(int cell, int span, int bins) {
  return wrapped(cell, span) / BLOCK + (cell < 0 ? -bins : (cell >= span ? bins : 0));
}

// Along one axis, the first bin from which a landmark can be noticed, and how many there are. They
// never come round to the first again.
int2 bins_around(int middle, int reach, int span, int bins) {
  const int first = unwrapped_bin((middle - reach) >> CELL_BITS, span, bins);
  const int last = unwrapped_bin((middle + reach) >> CELL_BITS, span, bins);
  return (int2)(first, min(last + 1 - first, bins));
}

// The left, width, top and height of those bins.
INLINE int4 area_of(constant World* world, global const Landmark* landmark, int table) {
  const int reach = landmark->radius + world->margins[table];
  return (int4)(bins_around(landmark->x, reach, world->span_x, world->blocks_x),
                bins_around(landmark->y, reach, world->span_y, world->blocks_y));
}

#define EACH_TABLE_OF(table, landmark)         \
  for (int table = 0; table < TABLES; table++) \
    if (((landmark)->tables >> table & 1) != 0)

uint links_needed(constant World* world, global const Landmark* landmark) {
  int needed = 0;
  EACH_TABLE_OF (table, landmark) {
    const int4 area = area_of(world, landmark, table);
    needed += area.y * area.w;
  }
  return (uint)needed;
}

// Links a landmark into its tables, using the links from `link` on. Returns the next that is free.
uint link_landmark(constant World* world, LANDMARK_BUFFERS, uint index, uint link) {
  EACH_TABLE_OF (table, &landmarks[index]) {
    const int4 area = area_of(world, &landmarks[index], table);
    for (int y = area.z; y < area.z + area.w; y++) {
      for (int x = area.x; x < area.x + area.y; x++, link++) {
        const int2 block = (int2)(wrapped(x, world->blocks_x), wrapped(y, world->blocks_y));
        links[link] =
            (Link){index, atomic_xchg(&heads[coarse_bin(world, table, block * BLOCK)], link + 1)};
      }
    }
  }
  return link;
}
