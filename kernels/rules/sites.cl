// What nests, food piles and carcasses do in a round of life.

#define ONE_BIRTH (1 << CHANCE_BITS)
#define MOST_BIRTHS_DUE (8 * ONE_BIRTH)  // births wait at a limit, but do not pile up into a flood

#define DECLINE 5  // a nest crumbles in the last part, of so many, of its life

void lose_nest(global Site* nest, Tally tally, int event) {
  report(tally, event, nest->colony, PLACE(nest));
  COUNT(tally, nests_lost, 1);
  remove_site(nest, tally, FLOW_ROT);
}

// Rule: a nest pays its upkeep, unless it is sheltered. What it holds above its reserve slowly
// spoils, and what its store has no room for does so at once.
void keep_store(constant World* world, global Site* nest, Tally tally, uint salt) {
  const int rate = world->colonies[nest->colony].is_sheltered ? 0 : world->nest_upkeep;
  const int upkeep = min(nest->energy, accrued(rate, LIFE_TICKS, ROLL(nest, ROLL_UPKEEP)));
  nest->energy -= upkeep;
  const long perishable = max(0, nest->energy - max(1, world->nest_reserve));
  int spoiled = world->nest_spoiling == 0
                    ? 0
                    : (int)(perishable * LIFE_TICKS / max(world->nest_spoiling, (int)LIFE_TICKS));
  const int room =
      max(world->nest_store, world->nest_reserve + price_of(&world->species[QUEEN_POOL]));
  if (world->nest_store != 0) spoiled = max(spoiled, nest->energy - room);
  nest->energy -= spoiled;
  count_for(tally, nest->colony, COLONY_UPKEEP, upkeep + spoiled);
  book_flow(tally, FLOW_UPKEEP, upkeep);
  book_flow(tally, FLOW_ROT, spoiled);
}

// Rule: a nest lasts from three quarters to five quarters of the lifespan, and crumbles to half its
// health toward the end. A colony's last nest is then renewed, and the one on its homestead never
// ages. Returns whether it is due to fall.
bool grow_old(constant World* world, global Site* nest, global const Scratch* scratch) {
  if (world->nest_lifespan == 0 ||
      world->colonies[nest->colony].homestead == site_of_cell(cell_of(PLACE(nest))))
    return false;
  const int spread = world->nest_lifespan / 4;
  const int lifespan =
      world->nest_lifespan - spread + below(roll((uint)nest->id_low, 0, ROLL_AGE), 2 * spread + 1);
  nest->age = min(nest->age, lifespan - LIFE_TICKS) + LIFE_TICKS;
  if (nest->age == lifespan && scratch->nests[nest->colony] == 1) nest->age = 0;
  const long decline = max(1, lifespan / DECLINE), left = min((long)lifespan - nest->age, decline);
  nest->health = min(nest->health, (int)(world->nest_health * (decline + left) / (2 * decline)));
  return nest->age == lifespan;
}

// Rule: a nest with a surplus breeds queens unasked, unless its player is away.
int queen_rate_of(constant World* world, global const Site* nest) {
  const bool swarms = world->nest_surplus != 0 && nest->energy >= world->nest_surplus &&
                      !world->colonies[nest->colony].is_unattended;
  return max(nest->queen_rate, swarms ? world->nest_swarming : 0);
}

// Rule: a nest breeds at its rates with what it holds above its reserve, and saves up for a queen
// who is due, or for a dear ant whose turn it is.
void breed_in_nest(constant World* world, global Site* nest, uint row, ClaimList claim_list,
                   uint salt) {
  constant Species *ant = &world->species[ANT_POOL], *queen = &world->species[QUEEN_POOL];
  const int queen_rate = queen_rate_of(world, nest);
  nest->ants_due =
      nest->ant_rate == 0 ? 0 : min(nest->ants_due + nest->ant_rate * LIFE_TICKS, MOST_BIRTHS_DUE);
  nest->queens_due =
      queen_rate == 0 ? 0 : min(nest->queens_due + queen_rate * LIFE_TICKS, ONE_BIRTH);

  int spare = nest->energy - world->nest_reserve;
  if (nest->queens_due == ONE_BIRTH) {
    spare -= price_of(queen);
    if (spare >= 0)
      CLAIM(SITE_POOL, row, nest, CLAIM_QUEEN, room_source(queen->index, nest->colony), 1);
  }
  int ants = 0;
  for (; ants < nest->ants_due / ONE_BIRTH; ants++) {
    const int price = price_in_caste(world, ant, caste_to_hatch(world, nest, ants));
    if (spare < price) break;
    spare -= price;
  }
  if (ants > 0)
    CLAIM(SITE_POOL, row, nest, CLAIM_ANTS, room_source(ant->index, nest->colony), ants);
}

// Rule: a nest is lost when it is empty or destroyed; otherwise it mends. Only one falls of age in
// a round, so that a colony's last two cannot go together.
void tend_nest(constant World* world, global Site* nest, uint row, ClaimList claim_list,
               Tally tally, uint salt) {
  keep_store(world, nest, tally, salt);
  if (nest->energy == 0 || nest->health == 0) {
    lose_nest(nest, tally, nest->health == 0 ? EVENT_NEST_DESTROYED : EVENT_NEST_STARVED);
    return;
  }
  const int mended = (int)((long)world->nest_health * LIFE_TICKS / world->nest_mending);
  nest->health = min(world->nest_health, nest->health + mended);
  if (grow_old(world, nest, claim_list.scratch)) {
    CLAIM(SITE_POOL, row, nest, CLAIM_FALL, SOURCE_FALL, 1);
  } else {
    breed_in_nest(world, nest, row, claim_list, salt);
  }
}

// Rule: a pile that regrows does so up to its full size, more slowly in a dearth. Other food rots,
// and is gone when empty.
void tend_food(constant World* world, global Site* food, Tally tally, uint salt) {
  const int rate =
      food->growth > 0 ? scaled(food->growth, WHOLE - world->sky.dearth) : -food->growth;
  const int change = accrued(rate, LIFE_TICKS, ROLL(food, ROLL_GROWTH));
  if (food->growth > 0) {
    const int grown = clamp(food->full - food->energy, 0, change);
    food->energy += grown;
    book_flow(tally, FLOW_SUNLIGHT, grown);
  } else if (food->energy <= change) {
    remove_site(food, tally, FLOW_ROT);
  } else {
    food->energy -= change;
    book_flow(tally, FLOW_ROT, change);
  }
}

kernel void tend_sites(constant World* world, global int* pools, CLAIM_BUFFERS,
                       global Census* census, uint salt) {
  OPEN_TALLY(census);
  OPEN_CLAIMS();
  EACH (row, census->rows[SITE_POOL]) {
    global Site* site = site_at(pool_of(world, pools, SITE_POOL), row);
    if (site->state == KIND_NEST) {
      tend_nest(world, site, row, claim_list, tally, salt);
    } else if (site->state != GONE) {
      tend_food(world, site, tally, salt);
    }
  }
  close_claims(claim_list);
  close_tally(tally);
}
