// Handing out the food that creatures have claimed from sites.

// Rule: what an ant is granted at home it eats. Elsewhere it takes up a load and eats the rest;
// poor food makes for a smaller load, and a smaller stock of pheromone. A creature that carries
// nothing eats it all.
void take_food(constant World* world, constant Species* species, global Creature* me,
               global const Site* site, Claim granted, Tally tally) {
  int eaten = granted.amount;
  if (species->kind == KIND_FORAGER && site->colony != me->colony &&
      caste_of(world, me)->load != 0) {
    me->load = min(granted.amount, load_of(world, species, me, site->dilution));
    eaten -= me->load;
    set_out(me, TASK_CARRY);
    me->stock -= max(0, site->dilution);
  }
  if (granted.purpose == CLAIM_RAID) {
    COUNT(tally, loads_raided, 1);
    count_for(tally, site->colony, COLONY_STOLEN, granted.amount);
    count_for(tally, site->colony, COLONY_MEALS, -granted.amount);
  }
  me->energy += eaten;
}

INLINE void fetch_diner(global const Creature* me) {
  FETCH(&me->colony), FETCH(&me->energy), FETCH(&me->load);
  FETCH(&me->clock), FETCH(&me->stock), FETCH(&me->heading), FETCH(&me->traits);
}

// Books what was brought to a site, taken from it and done to it since it was posted.
void settle_site(global Site* site, global const Source* source, Tally tally) {
  const long energy = site->energy + value_of(source->received) - source->given;
  site->energy = (int)min(energy, (long)STORE_FULL);
  book_flow(tally, FLOW_ROT, energy - site->energy);
  site->health = (int)max(0L, site->health - value_of(source->damage));
  if (site->state != KIND_NEST) return;
  count_for(tally, site->colony, COLONY_GATHERED, value_of(source->received));
  count_for(tally, site->colony, COLONY_MEALS, source->given);  // less what take_food finds stolen
  count_for(tally, site->colony, COLONY_DAMAGE, value_of(source->damage));
}

// Reads the granted claims and their sources; writes their holders and the sites.
kernel void serve_meals(constant World* world, global int* pools, global const Source* sources,
                        GRANTED_CLAIMS, global Census* census) {
  OPEN_TALLY(census);
  global int* sites = pool_of(world, pools, SITE_POOL);
  EACH (index, scratch->claims) {
    const Claim granted = claims[index], later = claims[min(index + 4, scratch->claims - 1)];
    fetch_diner(creature_at(pool_of(world, pools, later.pool), (uint)later.row));
    if (granted.amount == 0) continue;
    take_food(world, &world->species[granted.pool],
              creature_at(pool_of(world, pools, granted.pool), (uint)granted.row),
              site_at(sites, (uint)(granted.source - SOURCE_SITES)), granted, tally);
  }
  EACH (row, census->rows[SITE_POOL]) {
    global Site* site = site_at(sites, row);
    if (site->state != GONE) settle_site(site, &sources[SOURCE_SITES + row], tally);
  }
  close_tally(tally);
}
