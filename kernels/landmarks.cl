// Coarse bins of large bodies and sites, as linked lists.
//
// A landmark is linked into every bin from which it can be noticed, so a creature walks one list.
// The order of a list is chance, so its readers only sum, or take a minimum with ties broken by id.

#define LANDMARK_BUFFERS global Landmark *landmarks, global Link *links, global uint *heads
#define LANDMARKS landmarks, links, heads

int8 coarse_bins(constant World* world, int table, Vectors cell) {
  const int8 folded = (cell.y >> BLOCK_BITS) * world->coarse_stride + (cell.x >> BLOCK_BITS);
  return table * (world->coarse_mask + 1) + (folded & world->coarse_mask);
}

int coarse_bin(constant World* world, int table, int2 cell) {
  return coarse_bins(world, table, batch_of(cell)).s0;
}

// True for each place whose list is not empty.
int8 has_landmarks(constant World* world, global const uint* heads, int table, Vectors place) {
  const int8 bin = coarse_bins(world, table, (Vectors){place.x >> CELL_BITS, place.y >> CELL_BITS});
  return GATHER8(heads, bin) != 0;
}

#define EACH_LANDMARK(link, table, place)                                      \
  for (uint link = heads[coarse_bin(world, table, cell_of(place))]; link != 0; \
       link = links[link - 1].next)
#define LINKED(link) (&landmarks[links[link - 1].landmark])

// The first cell after `cell` that is in another bin; the last bin before the seam may be narrow.
int next_bin_start(int cell, int bin_cells, int span) {
  const int inside = wrapped(cell, span);
  return cell + min(bin_cells - inside % bin_cells, span - inside);
}

// The last cell of a range from `first`, cut so that it cannot come round to the first bin again.
int last_cell_once(int first, int last, int span) {
  return min(last, first + span - wrapped(first, span) % BLOCK - 1);
}

void post(constant World* world, LANDMARK_BUFFERS, global Scratch* scratch, int table, uint index) {
  const int margin = world->margins[table];
  const int2 place = PLACE(&landmarks[index]);
  const int2 first = cell_of(place - landmarks[index].radius - margin);
  const int2 beyond = cell_of(place + landmarks[index].radius + margin);
  const int2 last = (int2)(last_cell_once(first.x, beyond.x, world->span_x),
                           last_cell_once(first.y, beyond.y, world->span_y));
  uint2 bins = 0;
  for (int x = first.x; x <= last.x; x = next_bin_start(x, BLOCK, world->span_x)) bins.x++;
  for (int y = first.y; y <= last.y; y = next_bin_start(y, BLOCK, world->span_y)) bins.y++;
  uint link = atomic_add(&scratch->links, bins.x * bins.y);
  for (int y = first.y; y <= last.y; y = next_bin_start(y, BLOCK, world->span_y)) {
    for (int x = first.x; x <= last.x; x = next_bin_start(x, BLOCK, world->span_x)) {
      const int bin = coarse_bin(world, table, wrapped_cell(world, (int2)(x, y)));
      links[link] = (Link){index, atomic_xchg(&heads[bin], link + 1)};
      link++;
    }
  }
}

int mass_of(constant Species* species, global const Creature* me) {
  const int size = size_of(species, me);
  return max(1, scaled(scaled(species->mass, size), size));
}

// Posts each large creature where it is going. Ants do not look out for predators: they leave one
// alone until it touches them, or has killed and the attack scent calls for it.
kernel void post_creatures(constant World* world, constant Species* species, global int* pool,
                           global int2* steps, LANDMARK_BUFFERS, global Scratch* scratch, uint rows,
                           uint first_landmark, uint thinking, uint salt) {
  EACH (row, rows) {
    global const Creature* me = creature_at(pool, row);
    if (me->state == GONE) continue;
    steps[row] = lane_of(intended_steps((int8)me->heading, (int8)me->pace, (int8)me->drift), 0);
    const int2 aim = wrapped_place(world, PLACE(me) + steps[row] * STEP_SCALE);
    landmarks[first_landmark + row] =
        (Landmark){.x = aim.x,
                   .y = aim.y,
                   .radius = radius_of(species, me),
                   .kind = species->kind,
                   .colony = me->colony,
                   .row = (int)row,
                   .id_low = (uint)me->id_low,
                   .id_high = (uint)me->id_high,
                   .mass = mass_of(species, me),
                   .bite = bite_of(world, species, me, salt),
                   .group = species->kind == KIND_PLANNER ? species->group : 0,
                   .news = me->goal};
    post(world, LANDMARKS, scratch, ANIMALS_MEET, first_landmark + row);
    post(world, LANDMARKS, scratch, ANTS_TOUCH, first_landmark + row);
    if (thinking && species->kind != KIND_HUNTER)
      post(world, LANDMARKS, scratch, ANTS_SEE, first_landmark + row);
  }
}

// Rule: a nest stings each raider, harder for its colony's damage upgrades and less when damaged.
int sting_of(constant World* world, global const Site* nest) {
  const int whole =
      upgraded(world, world->nest_sting, world->colonies[nest->colony].traits, TRAIT_DAMAGE);
  return (int)((long)whole * min(nest->health, world->nest_health) / world->nest_health);
}

// Posts nests, which are solid to larger creatures. If minds run this tick, posts every site to be
// seen, and offers its store.
kernel void post_sites(constant World* world, global int* pool, LANDMARK_BUFFERS,
                       global Source* sources, global Scratch* scratch, uint rows,
                       uint first_landmark, uint thinking) {
  EACH (row, rows) {
    global const Site* site = site_at(pool, row);
    const bool is_nest = site->state == KIND_NEST;
    if (site->state == GONE || !(is_nest || thinking)) continue;
    // A nest's last rations are its own, so one hungry spell does not end it.
    const int spare = max(0, site->energy - (is_nest ? world->nest_rations : 0));
    landmarks[first_landmark + row] = (Landmark){.x = site->x,
                                                 .y = site->y,
                                                 .radius = site->radius,
                                                 .kind = site->state,
                                                 .colony = site->colony,
                                                 .row = (int)row,
                                                 .id_low = (uint)site->id_low,
                                                 .id_high = (uint)site->id_high,
                                                 .mass = INT_MAX,
                                                 .bite = is_nest ? sting_of(world, site) : 0,
                                                 .energy = spare,
                                                 .dilution = site->dilution};
    if (site->state != KIND_PILE)
      post(world, LANDMARKS, scratch, ANIMALS_MEET, first_landmark + row);
    if (!thinking) continue;
    if (is_nest || spare > 0) post(world, LANDMARKS, scratch, ANTS_SEE, first_landmark + row);
    offer(&sources[SOURCE_SITES + row], spare);
  }
}

// The nearest landmark of interest that a creature has noticed.
typedef struct {
  global const Landmark* landmark;  // or 0
  int2 offset;
  bool is_touched;
  ulong rank;
} Sight;

#define NOTHING_SEEN ((Sight){0, (int2)0, false, ULONG_MAX})
#define TOUCH_SLACK (CELL / 2)  // a solid body holds others just off its edge

// Keeps `landmark` in `best` if it is in range, in plain view, and more urgent or else nearer.
void notice(constant World* world, constant Species* species, global const uchar* terrain,
            int2 place, global const Landmark* landmark, uint urgency, Sight* best) {
  const int2 offset = offset_to(world, place, PLACE(landmark));
  if (!within(offset, landmark->radius + species->sight)) return;
  const int gap = max(0, rough_length(offset) - landmark->radius);
  const ulong rank = (ulong)(3 - urgency) << 62 | (ulong)(gap >> 8) << 48 |
                     upsample(landmark->id_high, landmark->id_low) >> 16;
  if (rank >= best->rank) return;
  if (!clear_line(world, terrain, place, offset, barrier_of(world, species))) return;
  *best = (Sight){landmark, offset,
                  within(offset, landmark->radius + species->radius + TOUCH_SLACK), rank};
}
