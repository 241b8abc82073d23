// What living costs, and how it begins and ends. Runs every LIFE_TICKS.

#define CARCASS_SPREAD (WHOLE * 3 / 2)  // a carcass's radius, as a share of the body's
#define AT_THE_SITE (3 * CELL)          // how near her chosen site a queen must come
#define HEAVIEST 64L  // times its upkeep that the size of its colony can add to an ant's

// What a parent gives its young; the birth costs `birth_cost` besides.
int endowment(constant Species* species) { return newborn_flesh(species) + species->birth_energy; }

int pay(global Creature* me, int cost) {
  const int paid = min(cost, me->energy);
  me->energy -= paid;
  return paid;
}

// Turns spare energy into flesh; returns what was lost in doing so.
int grow(constant Species* species, global Creature* me, uint salt) {
  const int rate =
      (int)(((long)(species->flesh - newborn_flesh(species)) << RATE_BITS) / species->growing_up);
  const int gained =
      min(species->flesh - me->flesh, accrued(rate, LIFE_TICKS, ROLL(me, ROLL_GROWTH)));
  const int wasted = scaled(gained, species->growth_waste);
  if (me->energy - gained - wasted < species->birth_energy / 2) return 0;
  me->energy -= gained + wasted;
  me->flesh += gained;
  return wasted;
}

// Rule: the more ants a colony has, the more each costs to keep. This is the share that it adds.
int burden(constant Species* species, global const Scratch* scratch, global const Creature* me) {
  if (species->kind != KIND_FORAGER || species->heavy_at == 0) return 0;
  return (int)min((long)scratch->ants[me->colony] * WHOLE / species->heavy_at, HEAVIEST * WHOLE);
}

int cause_of_death(constant Species* species, global const Creature* me) {
  if (me->health <= 0) return me->wound >> 16;
  if (me->energy == 0) return DEATH_STARVED;
  // Each lives from three quarters to five quarters of the lifespan, so a brood does not die at
  // once.
  const int lifespan =
      species->lifespan + around(roll((uint)me->id_low, 0, ROLL_AGE), species->lifespan / 4);
  return me->age > lifespan ? DEATH_OLD_AGE : DEATHS;
}

bool may_settle(constant World* world, constant Species* species, global const uchar* terrain,
                global int* sites, uint site_rows, global const Creature* me) {
  const bool has_arrived = me->goal == 0 ? me->clock >= species->roaming
                                         : within(offset_to_goal(world, me), AT_THE_SITE);
  if (!has_arrived || !is_open_disc(world, terrain, PLACE(me), world->nest_radius)) return false;
  for (int colony = 1; colony <= world->colony_slots; colony++) {
    const int homestead = world->colonies[colony].homestead;
    if (colony != me->colony && homestead != 0 &&
        within(long_offset_to(world, PLACE(me), place_of_site(homestead)),
               world->frontier_homestead))
      return false;
  }
  // A chosen site need only be free; one that she picks herself must have land around it.
  const int spacing =
      me->goal == 0 ? max(world->nest_spacing, 2 * world->nest_radius) : 2 * world->nest_radius;
  for (uint row = 0; row < site_rows; row++) {
    global const Site* site = site_at(sites, row);
    if (site->state == KIND_NEST && within(long_offset_to(world, PLACE(me), PLACE(site)), spacing))
      return false;
  }
  return true;
}

// Rule: a creature pays for its upkeep and its pace, heals, grows and ages. It dies of wounds,
// hunger or age, and claims room for its carcass. A well-fed adult animal claims room for a young
// one, though a predator only if it has been long alone. A queen who has found a site claims the
// round's founding.
kernel void live(constant World* world, constant Species* species, global const uchar* terrain,
                 global int* pool, global int* sites, CLAIM_BUFFERS, global Census* census,
                 uint rows, uint site_rows, uint salt) {
  ulong upkeep = 0, moving = 0, growing = 0;
  EACH (row, rows) {
    global Creature* me = creature_at(pool, row);
    if (me->state == GONE) continue;
    int levels = 0;
    for (int trait = 0; trait < TRAITS; trait++) levels += trait_level(me->traits, trait);
    const int living = species->upkeep + scaled(species->upkeep, levels * world->upgrade_upkeep +
                                                                     burden(species, scratch, me));
    upkeep += (ulong)pay(me, accrued(living, LIFE_TICKS, ROLL(me, ROLL_UPKEEP)));
    moving += (ulong)pay(
        me, accrued(scaled(species->moving_cost, me->pace), LIFE_TICKS, ROLL(me, ROLL_MOVING)));
    if (me->energy == 0 && me->load > 0) {  // an ant eats its load before it starves
      me->energy = me->load;
      me->load = 0;
      me->state = TASK_RETURN;
    }
    me->age += LIFE_TICKS;

    const int death = cause_of_death(species, me);
    if (death != DEATHS) {
      add_wide(&census->deaths[species_in(world, species, me->colony)][death], 1);
      remove_creature(species, me, census);
      CLAIM(species->index, row, me, CLAIM_CARCASS, room_source(GROUP_CARCASSES, 0), 1);
      continue;
    }
    const int health = full_health(world, species, me->traits);
    if (me->health < health)
      me->health = min(health, me->health + max(1, health * LIFE_TICKS / species->healing));

    if (me->flesh < species->flesh) {
      growing += (ulong)grow(species, me, salt);
    } else if (species->kind == KIND_QUEEN) {
      if (!may_settle(world, species, terrain, sites, site_rows, me)) continue;
      if (sources[room_source(GROUP_NESTS, me->colony)].stock == 0) {
        add_wide(&census->refused[GROUP_NESTS], 1);
      } else {
        CLAIM(species->index, row, me, CLAIM_NEST, SOURCE_FOUNDING, 1);
      }
    } else if (species->kind != KIND_FORAGER &&
               (species->kind != KIND_HUNTER || me->clock >= species->solitude) &&
               me->energy > max(scaled(species->capacity, species->breeds_above),
                                endowment(species) + species->birth_cost) &&
               happens(species->birth_rate, LIFE_TICKS, ROLL(me, ROLL_BREED))) {
      CLAIM(species->index, row, me, CLAIM_YOUNG, room_source(species->index, 0), 1);
    }
  }
  add_wide(&census->flows[FLOW_UPKEEP], upkeep);
  add_wide(&census->flows[FLOW_MOVING], moving);
  add_wide(&census->flows[FLOW_GROWING], growing);
}

// Adds a newborn; returns what it cost its parent.
int give_birth(constant World* world, constant Species* species, global int* pool,
               global Census* census, ulong id, int2 place, int colony) {
  add_creature(world, species, pool, census, id, place, colony, species->birth_energy,
               newborn_flesh(species));
  add_wide(&census->births[species_in(world, species, colony)], 1);
  add_wide(&census->flows[FLOW_BREEDING], (ulong)species->birth_cost);
  return endowment(species) + species->birth_cost;
}

void leave_carcass(constant World* world, constant Species* species, global const Creature* me,
                   global int* sites, global Census* census, ulong id) {
  global Site* carcass = add_site(sites, census, id, PLACE(me), 0, KIND_CARCASS,
                                  scaled(radius_of(species, me), CARCASS_SPREAD), energy_in(me));
  carcass->species = species->index;
  carcass->growth = -(int)max(1L, ((long)carcass->energy << RATE_BITS) / world->carcass_lasts);
}

void found_nest(constant World* world, constant Species* species, global Creature* queen,
                global int* sites, global Census* census, ulong id) {
  global Site* nest = add_site(sites, census, id, PLACE(queen), queen->colony, KIND_NEST,
                               world->nest_radius, energy_in(queen));
  nest->health = max(1, scaled(world->nest_health, world->nest_young_health));
  nest->ant_rate = world->nest_ant_rate;
  nest->queen_rate = world->nest_queen_rate;
  remove_creature(species, queen, census);
  add_wide(&census->nests_founded, 1);
  report(census, EVENT_NEST_FOUNDED, nest);
}

// Carries out what `live` claimed. A body that finds no room for its carcass rots at once; a
// refused parent or queen keeps its energy and tries again.
kernel void begin_and_end(constant World* world, constant Species* species, global int* pool,
                          global int* sites, GRANTED_CLAIMS, global Census* census, ulong epoch) {
  EACH (index, scratch->claims) {
    const Claim granted = claims[index];
    if (granted.pool != species->index) continue;
    global Creature* me = creature_at(pool, (uint)granted.row);
    const ulong id = child_id(ID(me), epoch, 0);
    if (granted.amount == 0) {
      if (granted.purpose == CLAIM_CARCASS)
        add_wide(&census->flows[FLOW_ROT], (ulong)energy_in(me));
    } else if (granted.purpose == CLAIM_CARCASS) {
      leave_carcass(world, species, me, sites, census, id);
    } else if (granted.purpose == CLAIM_NEST) {
      found_nest(world, species, me, sites, census, id);
    } else {
      me->energy -= give_birth(world, species, pool, census, id, PLACE(me), 0);
    }
  }
}
