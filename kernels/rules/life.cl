// What living costs, and who dies, breeds or settles. Runs every LIFE_TICKS.

#define HEAVIEST 64L       // times its upkeep that the size of its colony can add to an ant's
#define ENDLESS_STOCK 192  // steps of the gene for trails at which a stock would never dwindle

// What a parent gives its young; the birth costs `birth_cost` besides.
int endowment(constant Species* species) { return newborn_flesh(species) + species->birth_energy; }
int price_of(constant Species* species) { return endowment(species) + species->birth_cost; }

// Rule: no caste costs less than what its newborn holds.
int price_in_caste(constant World* world, constant Species* species, int caste) {
  return max(endowment(species), scaled(price_of(species), world->castes[caste].price));
}

// Rule: the more ants a colony has, the more each costs to keep. This is the share that it adds.
int burden_of(constant Species* ant, int ants) {
  return ant->heavy_at == 0 ? 0 : (int)min((long)ants * WHOLE / ant->heavy_at, HEAVIEST * WHOLE);
}

// Reads the census, which is about to change. Offers each owner its room in each group, and the
// round's one founding and one fall, and notes each colony's burden and nests.
kernel void offer_room(constant World* world, global const Census* census, global Source* sources,
                       global Scratch* scratch) {
  EACH (index, SOURCE_SITES) {
    const int group = (int)index / OWNERS, owner = (int)index % OWNERS;
    if (group == ANT_POOL)
      scratch->burdens[owner] = burden_of(&world->species[group], census->alive[group][owner]);
    if (group == GROUP_NESTS) scratch->nests[owner] = census->alive[group][owner];
    int room = 0;
    if (index >= SOURCE_FOUNDING) {
      room = 1;
    } else if (owner == 0) {
      room = max(0, world->capacities[group].limit - census->alive[group][0]);
    } else if (owner <= world->colony_slots) {
      room = room_under(world->capacities[group].limit, world->capacities[group].reserved,
                        &census->alive[group][1], world->colony_slots, owner - 1);
    }
    offer(&sources[index], room);
  }
}

// Rule: a creature pays for its upkeep, which upgrades and a large colony add to, and for its pace,
// as far as it can. Its caste and genes scale both, and winter spares it some upkeep. Adds what
// they paid to `upkeep` and `moving`.
INLINE void pay_for_living(constant World* world, constant Species* species, global Batch* batch,
                           Truth is_present, global const Scratch* scratch, Ulong* upkeep,
                           Ulong* moving, uint salt) {
  const Int traits = is_present ? batch->traits : 0, colony = is_present ? colonies_of(batch) : 0;
  Int extra = 0;
  for (int trait = 0; trait < TRAITS; trait++)
    extra += trait_levels(traits, trait) * world->upgrade_upkeep;
  if (species->kind == KIND_FORAGER && species->heavy_at != 0)
    extra += GATHER(scratch->burdens, colony);
  Int living = species->upkeep + each_scaled((Int)species->upkeep, extra);
  Int walking = each_scaled((Int)species->moving_cost, is_present ? batch->pace : 0);
  if (world->has_castes) {
    const Int scale = OF_CASTES(castes_in(batch, is_present), upkeep);
    living = each_scaled(living, scale);
    walking = each_scaled(walking, scale);
  }
  if (world->evolution_genes) {
    const Int scale = gene_costs(world, is_present ? batch->genes : 0);
    living = each_scaled(living, scale);
    walking = each_scaled(walking, scale);
  }
  if (world->sky.torpor != 0) living = each_scaled(living, (Int)(WHOLE - world->sky.torpor));
  const Int energy = is_present ? batch->energy : 0;
  const Int kept =
      min(energy, accruals(living, LIFE_TICKS, rolls(batch->id_low, salt, ROLL_UPKEEP)));
  const Int walked =
      min(energy - kept, accruals(walking, LIFE_TICKS, rolls(batch->id_low, salt, ROLL_MOVING)));
  batch->energy = energy - kept - walked;
  *upkeep += convert_Ulong(kept);
  *moving += convert_Ulong(walked);
}

// Rule: the gene for trails gives back a share of what a forager's stock of pheromone has lost in a
// round, or takes more, so that its trail stays strong for a longer way or a shorter.
INLINE void eke_out_stock(constant World* world, constant Species* species, global Batch* ants,
                          Truth is_present) {
  const Int colony = is_present ? colonies_of(ants) : 0;
  const Truth is_forager = is_present && GATHER(world->species_of, colony) == ANT_POOL;
  const Int stock = is_forager ? clamp(ants->stock, (Int)0, (Int)WHOLE) : 0;
  const Int lost = small_scaled(stock, (Int)(WHOLE * LIFE_TICKS / species->stock_lasts));
  ants->stock += min(lost * gene_steps(ants->genes, GENE_TRAILS) / ENDLESS_STOCK, WHOLE - stock);
}

// Rule: a creature dies of wounds, hunger or age. Each lives from three quarters to five quarters
// of the lifespan, so a brood does not die at once. DEATHS for one that lives on.
INLINE Int causes_of_death(constant Species* species, global const Batch* batch) {
  const int spread = species->lifespan / 4;
  const Int lifespan =
      species->lifespan - spread + each_below(rolls(batch->id_low, 0, ROLL_AGE), 2 * spread + 1);
  const Int natural =
      batch->energy == 0 ? DEATH_STARVED : (batch->age > lifespan ? DEATH_OLD_AGE : DEATHS);
  return any_lane(batch->health <= 0) ? (batch->health <= 0 ? batch->wound >> 16 : natural)
                                      : natural;
}

void eat_load(global Creature* me) {
  me->energy = me->load;
  me->load = 0;
  me->state = TASK_RETURN;
}

void heal(constant World* world, constant Species* species, global Creature* me) {
  const int health = full_health(world, species, me);
  if (me->health < health)
    me->health =
        min(health, me->health + max(1, (int)((long)health * LIFE_TICKS / species->healing)));
}

// Turns spare energy into flesh, and loses some in doing so.
void grow(constant Species* species, global Creature* me, Tally tally, uint salt) {
  const int rate =
      (int)(((long)(species->flesh - newborn_flesh(species)) << RATE_BITS) / species->growing_up);
  const int gained =
      min(species->flesh - me->flesh, accrued(rate, LIFE_TICKS, ROLL(me, ROLL_GROWTH)));
  const int wasted = scaled(gained, species->growth_waste);
  if (me->energy - gained - wasted < species->birth_energy / 2) return;
  me->energy -= gained + wasted;
  me->flesh += gained;
  book_flow(tally, FLOW_GROWING, wasted);
}

// Rule: a well-fed adult animal breeds now and then, though a predator only if it has been long
// alone.
bool breeds(constant Species* species, global const Creature* me, uint salt) {
  return (species->kind != KIND_HUNTER || me->solitude >= species->solitude) &&
         me->energy > max(scaled(species->capacity, species->breeds_above), price_of(species)) &&
         happens(species->birth_rate, LIFE_TICKS, ROLL(me, ROLL_BREED));
}

// Rule: the young grow. A queen who has found a site claims the round's founding, and an animal
// that breeds claims room for its young.
INLINE void thrive(constant World* world, constant Species* species, global const uchar* terrain,
                   global Creature* me, uint row, global Landmark* landmarks, ClaimList claim_list,
                   Tally tally, uint salt) {
  if (me->flesh < species->flesh) {
    grow(species, me, tally, salt);
  } else if (species->kind == KIND_QUEEN) {
    if (!try_site(world, species, terrain, me, &landmarks_of(world, landmarks, species->index)[row],
                  tally))
      return;
    if (claim_list.sources[room_source(GROUP_NESTS, me->colony)].stock == 0) {
      COUNT(tally, refused[GROUP_NESTS], 1);
    } else {
      CLAIM(species->index, row, me, CLAIM_NEST, SOURCE_FOUNDING, 1);
    }
  } else if (species->kind != KIND_FORAGER && breeds(species, me, salt)) {
    CLAIM(species->index, row, me, CLAIM_YOUNG, room_source(species->index, 0), 1);
  }
}

// Rule: every creature pays, ages, and then dies or heals and thrives. An ant eats its load before
// it starves. The dead claim room for their carcasses. Writes each one's row, and claims.
kernel void live(constant World* world, global const uchar* terrain, global int* pools,
                 global Landmark* landmarks, CLAIM_BUFFERS, global Census* census, uint salt) {
  OPEN_TALLY(census);
  OPEN_CLAIMS();
  Ulong upkeep = 0, moving = 0;
  EACH_SPECIES (species) {
    global int* pool = pool_of(world, pools, species->index);
    const uint rows = census->rows[species->index];
    EACH_BATCH (first, rows) {
      global Batch* batch = batch_at(pool, first);
      const Truth is_present = present_in(batch, first, rows);
      pay_for_living(world, species, batch, is_present, scratch, &upkeep, &moving, salt);
      if (world->evolution_genes && species->kind == KIND_FORAGER)
        eke_out_stock(world, species, batch, is_present);
      EACH_LANE (lane, is_present && batch->energy == 0) {
        if (creature_at(pool, first + lane)->load > 0) eat_load(creature_at(pool, first + lane));
      }
      batch->age = (is_present ? batch->age : 0) + LIFE_TICKS;
      const Int death = causes_of_death(species, batch);
      EACH_LANE (lane, is_present && death != DEATHS) {
        global Creature* me = creature_at(pool, first + lane);
        COUNT(tally, deaths[species_in(world, species, me->colony)][lane_of(death, lane)], 1);
        if (species->kind == KIND_FORAGER && me->health <= 0)
          count_for(tally, me->colony, COLONY_ANTS_KILLED, 1);
        remove_creature(species, me, tally);
        CLAIM(species->index, first + lane, me, CLAIM_CARCASS, room_source(GROUP_CARCASSES, 0), 1);
      }
      const Truth lives = is_present && death == DEATHS;
      const int is_of_any_size = world->evolution_genes && is_an_animal(species);
      EACH_LANE (lane,
                 lives && (batch->health < species->health || batch->traits != 0 || is_of_any_size))
        heal(world, species, creature_at(pool, first + lane));
      EACH_LANE (lane, lives && (species->kind != KIND_FORAGER || batch->flesh < species->flesh)) {
        thrive(world, species, terrain, creature_at(pool, first + lane), first + lane, landmarks,
               claim_list, tally, salt);
      }
    }
  }
  book_flow(tally, FLOW_UPKEEP, (long)wide_sum_of_lanes(upkeep));
  book_flow(tally, FLOW_MOVING, (long)wide_sum_of_lanes(moving));
  close_claims(claim_list);
  close_tally(tally);
}
