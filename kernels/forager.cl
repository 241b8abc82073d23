// The mind of a worker ant.
//
// Rule: a searcher follows the food trail and lays the home trail; a laden ant does the reverse; a
// hungry or disheartened one follows the home trail and lays nothing. Attack scent and foes come
// first for an unladen ant. What it can see of food, prey and nests beats any trail. Keep-out
// scent beats all but a foe. A recalled ant ignores attack scent, and soon gives up any search.
// Workers of another species do all this too, but leave their trails to instincts.cl.
// Reads scent and landmarks. Writes its own row, a mark, and claims on food.

#define FIGHTING_SLOWNESS 3
#define RECALLED_PATIENCE 24      // ticks
#define OUT_OF_SIGHT (16 * CELL)  // added to a distance, ranks a thing after all that matter more

// The nearest thing of interest that each ant can see.
typedef struct {
  Lanes landmark;  // an index, or -1
  Vectors offset;
  int8 is_touched, is_site;
  int8 is_home;  // a searcher that is crossing its own nest
} Sights;

// An ant on its way home looks for its nest first. An unladen one looks for food and rival nests,
// and a searcher also for prey and rival queens. A zealous one passes food by.
INLINE Sights look_for_work(constant World* world, constant Species* species,
                            global const uchar* terrain, LANDMARK_BUFFERS, global const Batch* ants,
                            const Antennae* antennae, int8 alive, int8 is_zealous, int8 sight) {
  const int8 is_searching = tasks_of(ants) == TASK_SEARCH;
  const int8 wants_food = (tasks_of(ants) != TASK_CARRY) & ~is_zealous;
  const Vectors place = antennae->place;
  const int8 bin =
      coarse_bins(world, ANTS_SEE, (Vectors){place.x >> CELL_BITS, place.y >> CELL_BITS});
  Sights best = {.landmark = {(int8)-1}};
  int8 best_rank = INT_MAX, best_id = 0;
  for (int8 link = GATHER8(heads, bin) & alive; lane_bits(link != 0) != 0;) {
    const int8 is_listed = link != 0;
    // A lane whose list has ended rereads another's link, which is sure to have been written.
    const int8 at = (is_listed ? link : (int8)largest_of(link)) - 1;
    const int8 index = GATHER_FIELD8(links, at, landmark);
    link = GATHER_FIELD8(links, at, next) & is_listed;
    const Fields body = GATHER_FIELDS8(landmarks, index, x),
                 name = GATHER_FIELDS8(landmarks, index, colony);
    const int8 radius = body.third, kind = body.fourth, colony = name.first, id = name.third;
    const int8 is_own = colony == colonies_of(ants);
    const Vectors offset = {shorter_way8(body.first - place.x, (int8)(world->span_x * CELL)),
                            shorter_way8(body.second - place.y, (int8)(world->span_y * CELL))};
    const int8 gap = rough_length8(offset) - radius;
    const int8 is_touched = is_listed & (gap < species->radius + TOUCH_SLACK);
    const int8 is_food = (kind == KIND_PILE) | (kind == KIND_CARCASS);
    const int8 is_home = is_own & (kind == KIND_NEST);
    int8 is_wanted = is_own ? is_home & ~is_searching : (is_food ? wants_food : is_searching);
    if (lane_bits(is_listed & ~is_own & (colony != 0)) != 0)
      is_wanted &= is_own | ~at_peace8(world, colonies_of(ants) & alive, colony);
    const int8 rank =
        max(gap, (int8)0) + (~is_home & OUT_OF_SIGHT) + (~(is_home | is_food) & OUT_OF_SIGHT);
    const int8 is_best = is_listed & is_wanted &
                         (gap < max(sight, (int8)(species->radius + TOUCH_SLACK))) &
                         ((rank < best_rank) | ((rank == best_rank) & (id < best_id)));
    best.is_home |= is_home & is_touched & is_searching;
    best_rank = is_best ? rank : best_rank;
    best_id = is_best ? id : best_id;
    best.landmark.all = is_best ? index : best.landmark.all;
    best.offset = (Vectors){is_best ? offset.x : best.offset.x, is_best ? offset.y : best.offset.y};
    best.is_touched = is_best ? is_touched : best.is_touched;
    best.is_site = is_best ? kind <= KIND_CARCASS : best.is_site;
  }
  EACH_LANE (lane, (best.landmark.all >= 0) & (antennae->clearance < MOST_CLEARANCE)) {
    if (!clear_line(world, terrain, lane_of(place, lane), lane_of(best.offset, lane), GROUND_ROCK))
      best.landmark.lane[lane] = -1;
  }
  return best;
}

void set_out(global Creature* me, int task) {
  me->state = (short)task;
  me->clock = 0;
  me->stock = WHOLE;
  turn_by(me, HALF_TURN);
}

int load_from(constant Species* species, int dilution) {
  return max(1, scaled(species->load, WHOLE - dilution));
}

// Delivers and asks for a meal at home; asks for a load elsewhere, biting and being stung if
// that is a rival's nest.
void use_site(constant World* world, constant Species* species, global Creature* me, uint row,
              global const Landmark* site, CLAIM_BUFFERS, global Census* census, uint salt) {
  const int source = SOURCE_SITES + site->row;
  const int hunger = species->capacity - me->energy;
  if (site->colony == me->colony) {
    if (me->state == TASK_CARRY) {
      add_wide(&sources[source].received, (ulong)me->load);
      add_wide(&census->loads_delivered[me->colony], 1);
      me->load = 0;
    }
    set_out(me, TASK_SEARCH);
    if (hunger > 0) CLAIM(species->index, row, me, CLAIM_MEAL, source, hunger);
    return;
  }
  if (site->kind == KIND_NEST) {
    const int damage = upgraded(world, species->damage, me->traits, TRAIT_DAMAGE);
    add_wide(&sources[source].damage, (ulong)accrued(damage, THINK_TICKS, ROLL(me, ROLL_BITE)));
    const int sting = accrued(site->bite, THINK_TICKS, ROLL(me, ROLL_SAMPLE));
    me->health -= sting;
    if (sting > 0) me->wound = DEATH_WAR << 16 | me->heading;
    if (site->energy > 0 && me->health > 0)
      CLAIM(species->index, row, me, CLAIM_RAID, source, species->load);
    return;
  }
  const bool is_hungry = me->energy < scaled(species->capacity, species->hungry_below);
  CLAIM(species->index, row, me, CLAIM_MEAL, source,
        load_from(species, site->dilution) + (is_hungry ? hunger : 0));
}

int8 are_hungry(constant Species* species, global const Batch* ants) {
  return ants->energy < scaled(species->capacity, species->hungry_below);
}

// Each ant has its own patience, from a half to one and a half times the species'. Hunger cuts it.
int8 patience_of(constant Species* species, global const Batch* ants) {
  const int8 temper = as_int8(roll8(ants->id_low, 0, ROLL_TEMPER) >> 24);
  const int8 patience = species->patience / 2 + species->patience * temper / 256;
  return are_hungry(species, ants) ? patience / 4 : patience;
}

// Rule: an ant on keep-out scent leaves by the way that it points, and one that is about to walk
// into it turns back. Returns that way, or nothing.
Vectors way_out(constant World* world, SCENT_BUFFERS, const Antennae* antennae) {
  const Vectors before = wrapped_places(world, sum8(antennae->place, antennae->ahead));
  const uint8 here =
      trail_addresses(world, SCENT, antennae->owner, (int8)LAYER_KEEP_OUT, antennae->place);
  const uint8 there = trail_addresses(world, SCENT, antennae->owner, (int8)LAYER_KEEP_OUT, before);
  const int8 underfoot = GATHER8(scent, here), ahead = GATHER8(scent, there);
  const Vectors way = unpacked8(ahead);
  const int8 is_against = way.x * antennae->unit.x + way.y * antennae->unit.y < 0;
  return unpacked8(underfoot != 0 ? underfoot : ahead & is_against);
}

// A mind reads more columns than a CPU's own prefetcher follows: all up to the energy.
void fetch_later_ants(global const Batch* ants) {
  for (global const int8* column = &ants->x; column <= &ants->energy; column += PITCH / BATCH)
    FETCH(column + 4);
}

kernel void think_forager(constant World* world, constant Species* species,
                          global const uchar* terrain, global int* pool, SCENT_BUFFERS,
                          ASKING_BUFFERS, LANDMARK_BUFFERS, CLAIM_BUFFERS, global Mark* marks,
                          global int8* is_busy, uint rows, uint mixed, uint sniffing, uint fenced,
                          uint recalling, uint salt) {
  const uint first = get_global_id(0) * BATCH;
  if (first >= rows) return;
  global Batch* ants = batch_at(pool, first);
  fetch_later_ants(ants);
  const int8 alive = present_in(ants, first, rows) & (ants->health > 0);
  const int8 is_searching = alive & (tasks_of(ants) == TASK_SEARCH);
  const int8 colony = colonies_of(ants) & alive;
  const int8 breed = mixed ? GATHER8(world->species_of, colony) : (int8)0;
  const int8 is_other = breed != 0;
  const Antennae antennae = antennae_of(world, species, terrain, ants, alive);
  const Lanes laid = {is_searching ? (int8)LAYER_HOME : (int8)LAYER_FOOD};
  const uint8 underfoot = trail_addresses(world, SCENT, antennae.owner, laid.all, antennae.place);
  const uint8 alarm_underfoot =
      trail_addresses(world, SCENT, antennae.owner, (int8)LAYER_ATTACK, antennae.place);
  const Feelers feelers =
      feelers_in(world, SCENT, &antennae, is_searching ? (int8)LAYER_FOOD : (int8)LAYER_HOME);
  int8 is_zealous =
      species->zeal == 0
          ? (int8)0
          : rough_length8(unpacked8(GATHER8(scent, alarm_underfoot))) >= species->zeal;
  if (mixed) is_zealous |= GATHER_FIELD8(world->workers, breed, forages) == 0;
  const Sights seen =
      look_for_work(world, species, terrain, LANDMARKS, ants, &antennae, alive, is_zealous,
                    mixed ? GATHER_FIELD8(world->workers, breed, sight) : (int8)species->sight);
  lay_trails(world, species, scent, ASKING, ants, &antennae,
             alive & ~is_other & (tasks_of(ants) != TASK_RETURN), laid, underfoot, marks + first);

  const Trails trail =
      read_trails(world, species, terrain, scent, &antennae, &feelers,
                  is_searching ? (int8)species->search_faint : (int8)species->return_faint);
  Lanes turn = {scaled8(scaled8(trail.turn, trail.trust),
                        is_searching ? (int8)species->search_trail : (int8)species->return_trail)};
  if (sniffing) {
    EACH_LANE (lane, is_searching & (trail.trust < WHOLE / 2)) {
      const int2 lure = lure_of_smells(world, species, SCENT, lane_of(antennae.place, lane),
                                       lane_of(antennae.unit, lane));
      turn.lane[lane] += turn_to_lure(creature_at(pool, first + lane), lure);
    }
  }
  turn.all &= ~is_other;
  int8 is_steered = 0;
  const int8 is_recalled =
      recalling ? GATHER_FIELD8(world->colonies, colony, is_recalled) != 0 : (int8)0;
  const int8 heeding = alive & ~is_recalled & (tasks_of(ants) != TASK_CARRY) &
                       (GATHER8(scent, alarm_underfoot) != 0);
  if (lane_bits(heeding) != 0) {
    const Feelers alarmed = feelers_in(world, SCENT, &antennae, (int8)LAYER_ATTACK);
    const Trails alarm = read_trails(world, species, terrain, scent, &antennae, &alarmed,
                                     (int8)species->attack_faint);
    turn.all +=
        scaled8(alarm.turn - turn.all, scaled8(alarm.trust, (int8)species->attack_trail)) & heeding;
    is_steered = heeding & (alarm.trust > WHOLE / 2);
  }

  const int8 stock = ants->stock & alive;
  ants->stock =
      stock -
      (((stock & ~is_other) * (WHOLE * THINK_TICKS / species->stock_lasts / 4) + WHOLE / 4 - 1) >>
       (CELL_BITS - 2));
  ants->clock = min(ants->clock & alive, (int8)(INT_MAX / 2)) + THINK_TICKS;
  ants->pace = species->speed & alive;
  EACH_LANE (lane, alive & ((ants->traits != 0) | (ants->health < species->health))) {
    global Creature* me = creature_at(pool, first + lane);
    me->pace = top_speed(world, species, me);
  }

  const int8 sees = seen.landmark.all >= 0;
  const int8 has_arrived = sees & seen.is_touched & seen.is_site;
  const int8 is_fighting =
      alive & (ants->foes != 0) & (tasks_of(ants) != TASK_CARRY) & ~has_arrived;
  const int8 gives_up =
      is_searching & ~sees & ~is_fighting & (~is_other | is_recalled | are_hungry(species, ants)) &
      (ants->clock > (is_recalled ? (int8)RECALLED_PATIENCE : patience_of(species, ants)));
  const int8 to_seen = bearing8((Vectors){seen.offset.x >> 8, seen.offset.y >> 8});
  turn.all = sees | is_fighting
                 ? signed_angle8((is_fighting ? ants->foes : to_seen) - antennae.heading)
                 : turn.all;
  if (fenced) {
    const Vectors way = way_out(world, SCENT, &antennae);
    turn.all = ((way.x | way.y) != 0) & ~is_fighting
                   ? signed_angle8(bearing8(way) - antennae.heading)
                   : turn.all;
    is_steered |= (way.x | way.y) != 0;
  }
  if (mixed) is_busy[first / BATCH] = is_steered | sees | is_fighting;
  turn.all &= ~(has_arrived | gives_up);
  ants->pace = is_fighting ? ants->pace / FIGHTING_SLOWNESS : ants->pace;
  ants->stock = seen.is_home ? (int8)WHOLE : ants->stock;
  EACH_LANE (lane, gives_up) creature_at(pool, first + lane)->state = TASK_RETURN;
  ants->heading ^= gives_up & HALF_TURN;
  EACH_LANE (lane, has_arrived) {
    use_site(world, species, creature_at(pool, first + lane), first + lane,
             &landmarks[seen.landmark.lane[lane]], sources, claims, scratch, census, salt);
  }

  // An ant that is pushed sideways turns that way, which widens a busy trail into lanes.
  const Vectors drift = unpacked8(ants->drift);
  const int8 sideways = (antennae.unit.x * drift.y - antennae.unit.y * drift.x) / (1 << UNIT_BITS);
  const int8 wander = is_searching ? (int8)species->wander : (int8)species->return_wander;
  const int8 change =
      clamp(turn.all, (int8)-species->turn, (int8)species->turn) +
      ((sideways * species->sidestep / 4096 +
        around8(roll8(ants->id_low, salt, ROLL_WANDER), min(wander, (int8)(HALF_TURN - 1)))) &
       ~is_other);
  ants->heading = (ants->heading + (change & alive)) & (TURN - 1);
}

// Rule: what an ant is granted at home it eats. Elsewhere it takes up a load and eats the rest;
// poor food makes for a smaller load, and a smaller stock of pheromone.
// Any other creature eats it all. Reads the granted claims; writes their holders.
kernel void take_food(constant Species* species, global int* pool, global int* sites,
                      GRANTED_CLAIMS, global Census* census) {
  EACH (index, scratch->claims) {
    const Claim granted = claims[index];
    if (granted.pool != species->index || granted.amount == 0) continue;
    global Creature* me = creature_at(pool, (uint)granted.row);
    int eaten = granted.amount;
    global const Site* site = site_at(sites, (uint)(granted.source - SOURCE_SITES));
    const int owner = site->colony;
    if (species->kind == KIND_FORAGER && owner != me->colony) {
      me->load = min(granted.amount, load_from(species, site->dilution));
      eaten -= me->load;
      set_out(me, TASK_CARRY);
      me->stock -= site->dilution;
    }
    if (granted.purpose == CLAIM_RAID) {
      add_wide(&census->loads_raided, 1);
      book(census, owner, BOOK_STOLEN, granted.amount);
      book(census, owner, BOOK_MEALS, -granted.amount);
    }
    me->energy += eaten;
  }
}
