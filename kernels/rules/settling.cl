// Where a queen may found a nest, and when she gives up the site that she was sent to.

#define AT_THE_SITE (3 * CELL)  // how near her chosen site a queen must come

bool has_come_to_a_site(constant World* world, constant Species* species,
                        global const Creature* me) {
  return me->goal == 0 ? me->clock >= species->roaming
                       : within(offset_to_goal(world, me), AT_THE_SITE);
}

// A nest that stood on her site could not hold her farther off than this.
bool sees_her_site(constant World* world, constant Species* species, global const Creature* me) {
  return me->goal != 0 &&
         within(offset_to_goal(world, me), 3 * world->nest_radius + species->radius + AT_THE_SITE);
}

// Rule: a site that a queen was sent to need only be free of nests; one that she picks herself must
// have land around it. Reads each queen against each site; marks her landmark.
kernel void measure_spacing(constant World* world, global int* pools, global const Census* census,
                            global Landmark* landmarks) {
  const uint sites = census->rows[SITE_POOL], blocks = (sites + SITE_BLOCK - 1) / SITE_BLOCK;
  const int abutting = 2 * world->nest_radius;
  EACH_LARGE_SPECIES (species) {
    EACH_BY_GROUP (pair, species->kind == KIND_QUEEN ? census->rows[species->index] * blocks : 0) {
      const uint row = pair / blocks, first = pair % blocks * SITE_BLOCK;
      global const Creature* me = creature_at(pool_of(world, pools, species->index), row);
      if (me->state == GONE ||
          !(has_come_to_a_site(world, species, me) || sees_her_site(world, species, me)))
        continue;
      global Landmark* posted = &landmarks_of(world, landmarks, species->index)[row];
      const int spacing = max(me->goal == 0 ? world->nest_spacing : 0, abutting);
      EACH_IN_GROUP (index, min(sites - first, (uint)SITE_BLOCK)) {
        global const Site* site = site_at(pool_of(world, pools, SITE_POOL), first + index);
        if (site->state != KIND_NEST) continue;
        if (within(long_offset_to(world, PLACE(me), PLACE(site)), spacing))
          atomic_or(&posted->nests_near, NEST_BY_HER);
        if (me->goal != 0 &&
            within(long_offset_to(world, place_of_site(me->goal), PLACE(site)), abutting))
          atomic_or(&posted->nests_near, NEST_AT_HER_SITE);
        if (site->colony == me->colony && site->number == me->birthplace)
          atomic_max(&posted->birthplace, (int)(first + index) + 1);
      }
    }
  }
}

// Rule: a nest needs open ground, in no other colony's homestead.
bool is_habitable(constant World* world, global const uchar* terrain, int2 place, int colony) {
  for (int other = 1; other <= world->colony_slots; other++) {
    const int homestead = world->colonies[other].homestead;
    if (other != colony && homestead != 0 &&
        within(long_offset_to(world, place, place_of_site(homestead)), world->frontier_homestead))
      return false;
  }
  return is_open_disc(world, terrain, place, world->nest_radius);
}

// Rule: a queen settles at her site if it is habitable and clear of nests. If she finds that it is
// not, or her patience runs out, she says so, and looks for a site of her own. Returns whether she
// can settle now.
bool try_site(constant World* world, constant Species* species, global const uchar* terrain,
              global Creature* me, global const Landmark* posted, Tally tally) {
  const bool has_come = has_come_to_a_site(world, species, me);
  if (has_come && (posted->nests_near & NEST_BY_HER) == 0 &&
      is_habitable(world, terrain, PLACE(me), me->colony))
    return true;
  if (me->goal == 0) return false;
  if ((posted->nests_near & NEST_AT_HER_SITE) != 0 || me->clock > species->patience ||
      (sees_her_site(world, species, me) &&
       !is_habitable(world, terrain, place_of_site(me->goal), me->colony))) {
    report(tally, EVENT_SITE_GIVEN_UP, me->colony, place_of_site(me->goal));
    me->goal = 0;
  }
  return false;
}
