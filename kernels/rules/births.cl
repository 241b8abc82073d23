// Carrying out what a round of life has granted: births, carcasses and new nests. Also new piles.

#define CARCASS_SPREAD (WHOLE * 3 / 2)  // a carcass's radius, as a share of the body's

global Creature* give_birth(constant World* world, constant Species* species, global int* pools,
                            Tally tally, ulong id, int2 place, int colony, int caste, int genes) {
  COUNT(tally, births[species_in(world, species, colony)], 1);
  book_flow(tally, FLOW_BREEDING, price_in_caste(world, species, caste) - endowment(species));
  return add_creature(world, species, pools, tally, id, place, colony, caste, genes,
                      species->birth_energy, newborn_flesh(species));
}

void leave_carcass(constant World* world, constant Species* species, global const Creature* me,
                   global int* pools, Tally tally, ulong id) {
  global Site* carcass =
      add_site(world, pools, tally, id, PLACE(me), 0, KIND_CARCASS,
               scaled(radius_of(world, species, me), CARCASS_SPREAD), energy_in(me));
  carcass->species = species->index;
  carcass->growth = -(int)max(1L, ((long)carcass->energy << RATE_BITS) / world->carcass_lasts);
}

// Rule: a new nest takes the next number of its colony, and the rates and mix of the nest that bred
// its queen. If that is gone, it takes the world's usual ones. It has her genes. A round has only
// one founding.
void found_nest(constant World* world, constant Species* species, global Creature* queen,
                global const Landmark* posted, global int* pools, Tally tally, ulong id) {
  global Site* nest = add_site(world, pools, tally, id, PLACE(queen), queen->colony, KIND_NEST,
                               world->nest_radius, energy_in(queen));
  nest->health = max(1, scaled(world->nest_health, world->nest_young_health));
  nest->ant_rate = world->nest_ant_rate;
  nest->queen_rate = world->nest_queen_rate;
  if (posted->birthplace != 0) {
    global const Site* parent =
        site_at(pool_of(world, pools, SITE_POOL), (uint)posted->birthplace - 1);
    nest->ant_rate = parent->ant_rate;
    nest->queen_rate = parent->queen_rate;
    nest->mix = parent->mix;
  }
  nest->genes = queen->genes;
  nest->parent = world->evolution_genes ? queen->birthplace : 0;
  nest->number = (int)census_of(tally)->colony_totals[queen->colony][COLONY_NESTS_MADE].low + 1;
  count_for(tally, queen->colony, COLONY_NESTS_MADE, 1);
  remove_creature(species, queen, tally);
  COUNT(tally, nests_founded, 1);
  report(tally, EVENT_NEST_FOUNDED, queen->colony, PLACE(queen));
}

// Rule: a body that finds no room for its carcass rots at once; a refused parent or queen keeps its
// energy and tries again.
void carry_out(constant World* world, global int* pools, global Landmark* landmarks, Tally tally,
               Claim granted, ulong epoch) {
  constant Species* species = &world->species[granted.pool];
  global Creature* me = creature_at(pool_of(world, pools, granted.pool), (uint)granted.row);
  const ulong id = child_id(ID(me), epoch, 0);
  if (granted.amount == 0) {
    if (granted.purpose == CLAIM_CARCASS) book_flow(tally, FLOW_ROT, energy_in(me));
  } else if (granted.purpose == CLAIM_CARCASS) {
    leave_carcass(world, species, me, pools, tally, id);
  } else if (granted.purpose == CLAIM_NEST) {
    found_nest(world, species, me, &landmarks_of(world, landmarks, granted.pool)[granted.row],
               pools, tally, id);
  } else {
    const bool evolves = world->evolution_genes && is_an_animal(species);
    const int genes = mutated(world, me->genes, evolves ? world->evolution_mutation : 0, id);
    global Creature* young = give_birth(world, species, pools, tally, id, PLACE(me), 0, 0, genes);
    if (evolves) young->generation = min(me->generation, INT_MAX - 1) + 1;
    me->energy -= price_of(species);
  }
}

// Rule: an ant has its nest's genes, and a queen has them with mutations. A nest may hatch both at
// once, so it pays with an atomic.
void hatch(constant World* world, global int* pools, Tally tally, Claim granted, ulong epoch) {
  const bool is_queen = granted.purpose == CLAIM_QUEEN;
  constant Species* species = &world->species[is_queen ? QUEEN_POOL : ANT_POOL];
  global Site* nest = site_at(pool_of(world, pools, SITE_POOL), (uint)granted.row);
  int price = 0;
  for (int birth = 0; birth < granted.amount; birth++) {
    const ulong id = child_id(ID(nest), epoch, (uint)(birth * SPECIES_SLOTS + species->index));
    const int caste = is_queen ? 0 : caste_to_hatch(world, nest, birth);
    const int genes =
        is_queen ? mutated(world, nest->genes, nest_mutation(world), id) : nest->genes;
    global Creature* young =
        give_birth(world, species, pools, tally, id, PLACE(nest), nest->colony, caste, genes);
    if (is_queen) young->birthplace = nest->number;
    price += price_in_caste(world, species, caste);
  }
  if (!is_queen) nest->brood = (nest->brood + granted.amount) & USHRT_MAX;
  atomic_sub(&nest->energy, price);
  count_for(tally, nest->colony, COLONY_BIRTHS, price);
  *(is_queen ? &nest->queens_due : &nest->ants_due) -= granted.amount * ONE_BIRTH;
}

// Rule: now and then sunlight becomes a pile of food on open ground, which slowly spoils.
void ripen_pile(constant World* world, global const uchar* terrain, global int* pools,
                global const Source* sources, Tally tally, ulong epoch, uint salt) {
  const int rate = scaled(world->food_piles, WHOLE - world->sky.dearth);
  if (!happens(rate, LIFE_TICKS, roll(0, salt, ROLL_BREED))) return;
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
                          global Landmark* landmarks, global const Source* sources, GRANTED_CLAIMS,
                          global Census* census, ulong epoch, uint salt) {
  OPEN_TALLY(census);
  EACH (index, scratch->claims) {
    if (claims[index].purpose == CLAIM_FALL) {
      global Site* nest = site_at(pool_of(world, pools, SITE_POOL), (uint)claims[index].row);
      if (claims[index].amount != 0) lose_nest(nest, tally, EVENT_NEST_FALLEN);
    } else if (claims[index].pool == SITE_POOL) {
      hatch(world, pools, tally, claims[index], epoch);
    } else {
      carry_out(world, pools, landmarks, tally, claims[index], epoch);
    }
  }
  if (get_global_id(0) == 0) ripen_pile(world, terrain, pools, sources, tally, epoch, salt);
  close_tally(tally);
}
