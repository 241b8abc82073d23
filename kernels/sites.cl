// Nests, food piles and carcasses.

#define ONE_BIRTH (1 << CHANCE_BITS)
#define MOST_BIRTHS_DUE (8 * ONE_BIRTH)  // births wait at a limit, but do not pile up into a flood

// Books what was brought to each site, taken from it and done to it since post_sites.
kernel void settle_sites(global int* pool, global const Source* sources, global Census* census,
                         uint rows) {
  EACH (row, rows) {
    global Site* site = site_at(pool, row);
    if (site->state == GONE) continue;
    global const Source* source = &sources[SOURCE_SITES + row];
    const long energy = site->energy + value_of(source->received) - source->given;
    site->energy = (int)min(energy, (long)STORE_FULL);
    add_wide(&census->flows[FLOW_ROT], (ulong)(energy - site->energy));
    site->health = (int)max(0L, site->health - value_of(source->damage));
    if (site->state != KIND_NEST) continue;
    book(census, site->colony, BOOK_GATHERED, value_of(source->received));
    book(census, site->colony, BOOK_MEALS, source->given);  // less what take_food finds stolen
    book(census, site->colony, BOOK_DAMAGE, value_of(source->damage));
  }
}

int price_of(constant Species* species) { return endowment(species) + species->birth_cost; }

// Rule: a nest pays its upkeep, unless it is sheltered, and mends. It is lost when it is empty or
// destroyed. It breeds at its rates with what it holds above its reserve, and saves up for a queen
// who is due.
void tend_nest(constant World* world, constant Species* ant, constant Species* queen,
               global Site* nest, uint row, CLAIM_BUFFERS, global Census* census, uint salt) {
  const int rate = world->colonies[nest->colony].is_sheltered ? 0 : world->nest_upkeep;
  const int upkeep = min(nest->energy, accrued(rate, LIFE_TICKS, ROLL(nest, ROLL_UPKEEP)));
  nest->energy -= upkeep;
  book(census, nest->colony, BOOK_UPKEEP, upkeep);
  add_wide(&census->flows[FLOW_UPKEEP], (ulong)upkeep);
  if (nest->energy == 0 || nest->health == 0) {
    report(census, nest->health == 0 ? EVENT_NEST_DESTROYED : EVENT_NEST_STARVED, nest);
    add_wide(&census->nests_lost, 1);
    remove_site(nest, census, FLOW_ROT);
    return;
  }
  const int mended = (int)((long)world->nest_health * LIFE_TICKS / world->nest_mending);
  nest->health = min(world->nest_health, nest->health + mended);
  nest->ants_due =
      nest->ant_rate == 0 ? 0 : min(nest->ants_due + nest->ant_rate * LIFE_TICKS, MOST_BIRTHS_DUE);
  nest->queens_due =
      nest->queen_rate == 0 ? 0 : min(nest->queens_due + nest->queen_rate * LIFE_TICKS, ONE_BIRTH);

  int spare = nest->energy - world->nest_reserve;
  if (nest->queens_due == ONE_BIRTH) {
    spare -= price_of(queen);
    if (spare >= 0)
      CLAIM(SITE_POOL, row, nest, CLAIM_QUEEN, room_source(queen->index, nest->colony), 1);
  }
  const int ants = min(nest->ants_due / ONE_BIRTH, spare / price_of(ant));
  if (ants > 0)
    CLAIM(SITE_POOL, row, nest, CLAIM_ANTS, room_source(ant->index, nest->colony), ants);
}

// Rule: a pile that regrows does so up to its full size. Other food rots, and is gone when empty.
void tend_food(global Site* food, global Census* census, uint salt) {
  const int change = accrued(magnitude(food->growth), LIFE_TICKS, ROLL(food, ROLL_GROWTH));
  if (food->growth > 0) {
    const int grown = clamp(food->full - food->energy, 0, change);
    food->energy += grown;
    add_wide(&census->flows[FLOW_SUNLIGHT], (ulong)grown);
  } else if (food->energy <= change) {
    remove_site(food, census, FLOW_ROT);
  } else {
    food->energy -= change;
    add_wide(&census->flows[FLOW_ROT], (ulong)change);
  }
}

kernel void tend_sites(constant World* world, constant Species* ant, constant Species* queen,
                       global int* pool, CLAIM_BUFFERS, global Census* census, uint rows,
                       uint salt) {
  EACH (row, rows) {
    global Site* site = site_at(pool, row);
    if (site->state == KIND_NEST) {
      tend_nest(world, ant, queen, site, row, sources, claims, scratch, census, salt);
    } else if (site->state != GONE) {
      tend_food(site, census, salt);
    }
  }
}

// Carries out the births of one species that nests were granted.
kernel void hatch(constant World* world, constant Species* species, global int* pool,
                  global int* sites, GRANTED_CLAIMS, global Census* census, ulong epoch) {
  const bool is_queen = species->kind == KIND_QUEEN;
  EACH (index, scratch->claims) {
    const Claim granted = claims[index];
    if (granted.purpose != (is_queen ? CLAIM_QUEEN : CLAIM_ANTS)) continue;
    global Site* nest = site_at(sites, (uint)granted.row);
    for (int birth = 0; birth < granted.amount; birth++) {
      const ulong id = child_id(ID(nest), epoch, (uint)(birth * SPECIES_SLOTS + species->index));
      nest->energy -= give_birth(world, species, pool, census, id, PLACE(nest), nest->colony);
    }
    book(census, nest->colony, BOOK_BIRTHS, (long)granted.amount * price_of(species));
    *(is_queen ? &nest->queens_due : &nest->ants_due) -= granted.amount * ONE_BIRTH;
  }
}

// Rule: now and then sunlight becomes a pile of food on open ground, which slowly spoils.
kernel void ripen_pile(constant World* world, global const uchar* terrain, global int* sites,
                       global const Source* sources, global Census* census, ulong epoch,
                       uint salt) {
  if (get_global_id(0) != 0 || !happens(world->food_piles, LIFE_TICKS, roll(0, salt, ROLL_BREED)))
    return;
  const int2 place = middle_of((int2)(below(roll(0, salt, ROLL_PLACE), world->width),
                                      below(roll(1, salt, ROLL_PLACE), world->height)));
  if (!is_open_disc(world, terrain, place, world->food_radius)) return;
  if (sources[room_source(GROUP_PILES, 0)].stock == 0) {
    add_wide(&census->refused[GROUP_PILES], 1);
    return;
  }
  global Site* pile = add_site(sites, census, child_id(0, epoch, 0), place, 0, KIND_PILE,
                               world->food_radius, world->food_energy);
  pile->growth =
      -(int)clamp(((long)pile->energy << RATE_BITS) / world->food_lasts, 1L, (long)INT_MAX);
  add_wide(&census->flows[FLOW_SUNLIGHT], (ulong)pile->energy);
}
