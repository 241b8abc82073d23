// Carrying out what a round of life has granted: births, carcasses and new nests. Also new piles.

#define CARCASS_SPREAD (WHOLE * 3 / 2)  // a carcass's radius, as a share of the body's

void give_birth(constant World* world, constant Species* species, global int* pools, Tally tally,
                ulong id, int2 place, int colony) {
  add_creature(world, species, pools, tally, id, place, colony, species->birth_energy,
               newborn_flesh(species));
  COUNT(tally, births[species_in(world, species, colony)], 1);
  book_flow(tally, FLOW_BREEDING, species->birth_cost);
}

void leave_carcass(constant World* world, constant Species* species, global const Creature* me,
                   global int* pools, Tally tally, ulong id) {
  global Site* carcass = add_site(world, pools, tally, id, PLACE(me), 0, KIND_CARCASS,
                                  scaled(radius_of(species, me), CARCASS_SPREAD), energy_in(me));
  carcass->species = species->index;
  carcass->growth = -(int)max(1L, ((long)carcass->energy << RATE_BITS) / world->carcass_lasts);
}

void found_nest(constant World* world, constant Species* species, global Creature* queen,
                global int* pools, Tally tally, ulong id) {
  global Site* nest = add_site(world, pools, tally, id, PLACE(queen), queen->colony, KIND_NEST,
                               world->nest_radius, energy_in(queen));
  nest->health = max(1, scaled(world->nest_health, world->nest_young_health));
  nest->ant_rate = world->nest_ant_rate;
  nest->queen_rate = world->nest_queen_rate;
  remove_creature(species, queen, tally);
  COUNT(tally, nests_founded, 1);
  report(tally, EVENT_NEST_FOUNDED, queen->colony, PLACE(queen));
}

// Rule: a body that finds no room for its carcass rots at once; a refused parent or queen keeps its
// energy and tries again.
void carry_out(constant World* world, global int* pools, Tally tally, Claim granted, ulong epoch) {
  constant Species* species = &world->species[granted.pool];
  global Creature* me = creature_at(pool_of(world, pools, granted.pool), (uint)granted.row);
  const ulong id = child_id(ID(me), epoch, 0);
  if (granted.amount == 0) {
    if (granted.purpose == CLAIM_CARCASS) book_flow(tally, FLOW_ROT, energy_in(me));
  } else if (granted.purpose == CLAIM_CARCASS) {
    leave_carcass(world, species, me, pools, tally, id);
  } else if (granted.purpose == CLAIM_NEST) {
    found_nest(world, species, me, pools, tally, id);
  } else {
    give_birth(world, species, pools, tally, id, PLACE(me), 0);
    me->energy -= price_of(species);
  }
}

// A nest may hatch ants and a queen at once, so it pays with an atomic.
void hatch(constant World* world, global int* pools, Tally tally, Claim granted, ulong epoch) {
  const bool is_queen = granted.purpose == CLAIM_QUEEN;
  constant Species* species = &world->species[is_queen ? QUEEN_POOL : ANT_POOL];
  global Site* nest = site_at(pool_of(world, pools, SITE_POOL), (uint)granted.row);
  for (int birth = 0; birth < granted.amount; birth++) {
    const ulong id = child_id(ID(nest), epoch, (uint)(birth * SPECIES_SLOTS + species->index));
    give_birth(world, species, pools, tally, id, PLACE(nest), nest->colony);
  }
  atomic_sub(&nest->energy, granted.amount * price_of(species));
  count_for(tally, nest->colony, COLONY_BIRTHS, (long)granted.amount * price_of(species));
  *(is_queen ? &nest->queens_due : &nest->ants_due) -= granted.amount * ONE_BIRTH;
}

// Rule: now and then sunlight becomes a pile of food on open ground, which slowly spoils.
void ripen_pile(constant World* world, global const uchar* terrain, global int* pools,
                global const Source* sources, Tally tally, ulong epoch, uint salt) {
  if (!happens(world->food_piles, LIFE_TICKS, roll(0, salt, ROLL_BREED))) return;
  const int2 place = middle_of((int2)(below(roll(0, salt, ROLL_PLACE), world->width),
                                      below(roll(1, salt, ROLL_PLACE), world->height)));
  if (!is_open_disc(world, terrain, place, world->food_radius)) return;
  if (sources[room_source(GROUP_PILES, 0)].stock == 0) {
    COUNT(tally, refused[GROUP_PILES], 1);
    return;
  }
  global Site* pile = add_site(world, pools, tally, child_id(0, epoch, 0), place, 0, KIND_PILE,
                               world->food_radius, world->food_energy);
  pile->growth =
      -(int)clamp(((long)pile->energy << RATE_BITS) / world->food_lasts, 1L, (long)INT_MAX);
  book_flow(tally, FLOW_SUNLIGHT, pile->energy);
}

// Reads the granted claims; writes their holders, and adds rows to the pools.
kernel void begin_and_end(constant World* world, global const uchar* terrain, global int* pools,
                          global const Source* sources, GRANTED_CLAIMS, global Census* census,
                          ulong epoch, uint salt) {
  OPEN_TALLY(census);
  EACH (index, scratch->claims) {
    if (claims[index].pool == SITE_POOL) {
      hatch(world, pools, tally, claims[index], epoch);
    } else {
      carry_out(world, pools, tally, claims[index], epoch);
    }
  }
  if (get_global_id(0) == 0) ripen_pile(world, terrain, pools, sources, tally, epoch, salt);
  close_tally(tally);
}
