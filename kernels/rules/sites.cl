// What nests, food piles and carcasses do in a round of life.

#define ONE_BIRTH (1 << CHANCE_BITS)
#define MOST_BIRTHS_DUE (8 * ONE_BIRTH)  // births wait at a limit, but do not pile up into a flood

// Rule: a nest pays its upkeep, unless it is sheltered, and mends. It is lost when it is empty or
// destroyed. It breeds at its rates with what it holds above its reserve, and saves up for a queen
// who is due, or for a dear ant whose turn it is.
void tend_nest(constant World* world, global Site* nest, uint row, ClaimList claim_list,
               Tally tally, uint salt) {
  constant Species *ant = &world->species[ANT_POOL], *queen = &world->species[QUEEN_POOL];
  const int rate = world->colonies[nest->colony].is_sheltered ? 0 : world->nest_upkeep;
  const int upkeep = min(nest->energy, accrued(rate, LIFE_TICKS, ROLL(nest, ROLL_UPKEEP)));
  nest->energy -= upkeep;
  count_for(tally, nest->colony, COLONY_UPKEEP, upkeep);
  book_flow(tally, FLOW_UPKEEP, upkeep);
  if (nest->energy == 0 || nest->health == 0) {
    report(tally, nest->health == 0 ? EVENT_NEST_DESTROYED : EVENT_NEST_STARVED, nest->colony,
           PLACE(nest));
    COUNT(tally, nests_lost, 1);
    remove_site(nest, tally, FLOW_ROT);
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
  int ants = 0;
  for (; ants < nest->ants_due / ONE_BIRTH; ants++) {
    const int price = price_in_caste(world, ant, caste_to_hatch(world, nest, ants));
    if (spare < price) break;
    spare -= price;
  }
  if (ants > 0)
    CLAIM(SITE_POOL, row, nest, CLAIM_ANTS, room_source(ant->index, nest->colony), ants);
}

// Rule: a pile that regrows does so up to its full size. Other food rots, and is gone when empty.
void tend_food(global Site* food, Tally tally, uint salt) {
  const int change = accrued(magnitude(food->growth), LIFE_TICKS, ROLL(food, ROLL_GROWTH));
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
      tend_food(site, tally, salt);
    }
  }
  close_claims(claim_list);
  close_tally(tally);
}
