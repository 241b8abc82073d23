// Large bodies and sites as others perceive them: posting them as landmarks, and noticing them.

int mass_of(constant World* world, constant Species* species, global const Creature* me) {
  const int size = scaled(size_of(species, me), bodily_scale(world, me, GENE_SIZE));
  return max(1, scaled(scaled(scaled(species->mass, caste_of(world, me)->mass), size), size));
}

// Rule: a large creature is posted where it is going. Ants do not look out for predators: they
// leave one alone until it touches them, or has killed and the attack scent calls for it.
INLINE Landmark landmark_of_creature(constant World* world, constant Species* species,
                                     global const Creature* me, uint row, bool is_thinking,
                                     uint salt) {
  const int2 step = vector_of(intended_steps((Int)me->heading, (Int)me->pace, (Int)me->drift), 0);
  const int2 aim = wrapped_place(world, PLACE(me) + step * STEP_SCALE);
  const bool is_seen = is_thinking && species->kind != KIND_HUNTER;
  return (Landmark){.x = aim.x,
                    .y = aim.y,
                    .radius = radius_of(world, species, me),
                    .kind = (short)species->kind,
                    .colony = me->colony,
                    .row = (int)row,
                    .species = (short)species->index,
                    .id_low = (uint)me->id_low,
                    .id_high = (uint)me->id_high,
                    .mass = mass_of(world, species, me),
                    .bite = bite_of(world, species, me, salt),
                    .group = species->kind == KIND_PLANNER ? species->group : 0,
                    .news = species->kind == KIND_PLANNER ? me->news : 0,
                    .tables = 1 << ANIMALS_MEET | 1 << ANTS_TOUCH | (is_seen ? 1 << ANTS_SEE : 0),
                    .step = packed(step)};
}

// Rule: a nest stings each raider, harder for its colony's damage upgrades and less when damaged.
int sting_of(constant World* world, global const Site* nest) {
  const int whole =
      upgraded(world, world->nest_sting, world->colonies[nest->colony].traits, TRAIT_DAMAGE);
  return (int)((long)whole * min(nest->health, world->nest_health) / world->nest_health);
}

// Rule: nests are solid to larger creatures, who also notice carcasses. Ants see every nest, and
// food while there is some. A nest's last rations are its own, so one hungry spell does not end it.
INLINE Landmark landmark_of_site(constant World* world, global const Site* site, uint row,
                                 bool is_thinking) {
  const bool is_nest = site->state == KIND_NEST;
  const int spare = max(0, site->energy - (is_nest ? world->nest_rations : 0));
  const bool is_seen = is_thinking && (is_nest || spare > 0);
  return (Landmark){
      .x = site->x,
      .y = site->y,
      .radius = site->radius,
      .kind = site->state,
      .colony = site->colony,
      .row = (int)row,
      .species = (short)site->species,
      .id_low = (uint)site->id_low,
      .id_high = (uint)site->id_high,
      .mass = INT_MAX,
      .bite = is_nest ? sting_of(world, site) : 0,
      .energy = spare,
      .dilution = site->dilution,
      .tables = (site->state != KIND_PILE ? 1 << ANIMALS_MEET : 0) | (is_seen ? 1 << ANTS_SEE : 0)};
}

uint link_pool(constant World* world, LANDMARK_BUFFERS, int pool_index, uint rows, uint link) {
  const uint first = (uint)world->pools[pool_index].first_landmark;
  EACH (row, rows) link = link_landmark(world, LANDMARKS, first + row, link);
  return link;
}

// Reads the large creatures and the nests; writes their landmarks, and links those. If minds run
// this tick it does the same for all other sites, and offers each site's store.
kernel void post_landmarks(constant World* world, global int* pools, global const Census* census,
                           LANDMARK_BUFFERS, global Source* sources, global Scratch* scratch,
                           uint tick, uint salt) {
  SHARED uint reserving[2];
  const bool is_thinking = tick % THINK_TICKS == 0;
  uint needed = 0;
  EACH_LARGE_SPECIES (species) {
    EACH (row, census->rows[species->index]) {
      global const Creature* me = creature_at(pool_of(world, pools, species->index), row);
      global Landmark* landmark = &landmarks_of(world, landmarks, species->index)[row];
      landmark->tables = 0;
      if (me->state == GONE) continue;
      *landmark = landmark_of_creature(world, species, me, row, is_thinking, salt);
      if (is_coasting(world, tick)) landmark->tables = 0;
      needed += links_needed(world, landmark);
    }
  }
  EACH (row, census->rows[SITE_POOL]) {
    global const Site* site = site_at(pool_of(world, pools, SITE_POOL), row);
    global Landmark* landmark = &landmarks_of(world, landmarks, SITE_POOL)[row];
    landmark->tables = 0;
    if (site->state == GONE || (site->state != KIND_NEST && !is_thinking)) continue;
    *landmark = landmark_of_site(world, site, row, is_thinking);
    if (is_coasting(world, tick)) landmark->tables = 0;
    needed += links_needed(world, landmark);
    if (is_thinking) offer(&sources[SOURCE_SITES + row], landmark->energy);
  }
  uint link = reserve_for_group(&scratch->links, needed, reserving);
  EACH_LARGE_SPECIES (species)
    link = link_pool(world, LANDMARKS, species->index, census->rows[species->index], link);
  link_pool(world, LANDMARKS, SITE_POOL, census->rows[SITE_POOL], link);
}

// The nearest landmark of interest that a creature has noticed.
typedef struct {
  global const Landmark* landmark;  // or 0
  int2 offset;
  bool is_touched;
  ulong rank;
} Noticed;

#define NOTHING_SEEN ((Noticed){0, (int2)0, false, ULONG_MAX})
#define TOUCH_SLACK (CELL / 2)  // a solid body holds others just off its edge

// Where a creature looks from, how far it sees, and the radius of its body.
typedef struct {
  int2 place;
  int sight, radius;
} Eyes;

Eyes eyes_of(constant World* world, constant Species* species, global const Creature* me) {
  const int sight = scaled(species->sight, bodily_scale(world, me, GENE_SIGHT));
  return (Eyes){PLACE(me), min(sight, (int)FARTHEST_SIGHT), adult_radius(world, species, me)};
}

// Keeps `landmark` in `best` if it is in range, in plain view, and more urgent or else nearer.
void notice(constant World* world, constant Species* species, global const uchar* terrain,
            Eyes eyes, global const Landmark* landmark, uint urgency, Noticed* best) {
  const int2 offset = offset_to(world, eyes.place, PLACE(landmark));
  if (!within(offset, landmark->radius + eyes.sight)) return;
  const int gap = max(0, rough_length(offset) - landmark->radius);
  const ulong rank = (ulong)(3 - urgency) << 62 | (ulong)(gap >> 8) << 48 |
                     upsample(landmark->id_high, landmark->id_low) >> 16;
  if (rank >= best->rank) return;
  if (!clear_line(world, terrain, eyes.place, offset, barrier_of(world, species))) return;
  const int reach = landmark->radius + eyes.radius + TOUCH_SLACK;
  *best = (Noticed){landmark, offset, within(offset, reach), rank};
}
