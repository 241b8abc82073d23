// The mind of a worker ant: it senses, lays, chooses, arrives and turns.
//
// Rule: a searcher follows the food trail and lays the home trail; a laden ant does the reverse; a
// hungry or disheartened one follows the home trail and lays nothing. Attack scent and foes come
// first for an unladen ant. What it can see of food, prey and nests beats any trail. Keep-out
// scent beats all but a foe. A recalled ant ignores attack scent, and soon gives up any search.
// Workers of another species do all this too, but leave their trails to instincts.cl.

#define FIGHTING_SLOWNESS 3
#define RECALLED_PATIENCE 24   // ticks
#define FINEST_DWINDLING 1024  // ticks that a stock may last, and still dwindle at every thought

// How things stand with each ant of a batch as its thought begins.
typedef struct {
  global Batch* rows;
  uint first;
  Int colony;
  Int breed;  // the species of its colony's workers
  Truth is_alive, is_searching, is_laden, is_recalled;
} Ants;

INLINE void fetch_later_thinkers(global const Batch* ants) {
  FETCH_LATER(ants->x), FETCH_LATER(ants->y), FETCH_LATER(ants->id_low);
  FETCH_LATER(ants->COLONY_AND_STATE), FETCH_LATER(ants->heading), FETCH_LATER(ants->pace);
  FETCH_LATER(ants->drift), FETCH_LATER(ants->foes), FETCH_LATER(ants->crowd);
  FETCH_LATER(ants->health), FETCH_LATER(ants->traits), FETCH_LATER(ants->clock);
  FETCH_LATER(ants->stock), FETCH_LATER(ants->energy);
}

INLINE Ants ants_at(constant World* world, global int* pools, uint first, uint rows) {
  Ants ants = {.rows = batch_at(pools, first), .first = first};
  fetch_later_thinkers(ants.rows);
  ants.is_alive = present_in(ants.rows, first, rows) && ants.rows->health > 0;
  ants.is_searching = ants.is_alive && tasks_of(ants.rows) == TASK_SEARCH;
  ants.is_laden = tasks_of(ants.rows) == TASK_CARRY;
  ants.colony = ants.is_alive ? colonies_of(ants.rows) : 0;
  if (world->has_other_workers) ants.breed = GATHER(world->species_of, ants.colony);
  if (world->has_recalls)
    ants.is_recalled = GATHER_FIELD(world->colonies, ants.colony, is_recalled) != 0;
  return ants;
}

Truth is_forager(const Ants* ants) { return ants->breed == ANT_POOL; }
Int layer_to_lay(const Ants* ants) { return ants->is_searching ? LAYER_HOME : LAYER_FOOD; }
Int layer_to_follow(const Ants* ants) { return ants->is_searching ? LAYER_FOOD : LAYER_HOME; }

typedef struct {
  Antennae antennae;
  Samples underfoot;  // in the layer that it lays
  Int alarm;          // the attack scent under it
  Sights seen;
  Trail trail;  // that it follows
} Senses;

// Rule: an ant on strong attack scent is zealous, and passes food by.
INLINE Gaze gaze_of(constant World* world, constant Species* species, const Ants* ants, Int alarm) {
  Gaze gaze = {ants->is_alive, !ants->is_laden, ants->is_searching, ants->colony,
               (Int)species->sight};
  if (species->zeal != 0)
    gaze.wants_food = gaze.wants_food && rough_lengths(unpacked_vectors(alarm)) < species->zeal;
  if (world->has_other_workers) {
    gaze.wants_food = gaze.wants_food && GATHER_FIELD(world->workers, ants->breed, forages) != 0;
    gaze.sight = GATHER_FIELD(world->workers, ants->breed, sight);
  }
  return gaze;
}

// Looks around between reaching for the trails and reading them, while a CPU fetches those.
INLINE Senses sense(constant World* world, constant Species* species, global const uchar* terrain,
                    SCENT_BUFFERS, LANDMARK_BUFFERS, const Ants* ants) {
  const Antennae antennae = antennae_of(world, species, terrain, ants->rows, ants->is_alive);
  const Samples underfoot =
      trail_samples(world, SCENT, antennae.owner, layer_to_lay(ants), antennae.place);
  const Feelers feelers = feelers_in(world, SCENT, &antennae, layer_to_follow(ants));
  fetch_next_tiles(SCENT, underfoot);
  const Int alarm = rare_scent(world, SCENT, antennae.owner, LAYER_ATTACK, antennae.place);
  const Sights seen = look_around(world, species, terrain, LANDMARKS, &antennae,
                                  gaze_of(world, species, ants, alarm));
  const Trail trail =
      read_trail(world, species, terrain, scent, &antennae, feelers,
                 ants->is_searching ? species->search_faint : species->return_faint);
  return (Senses){antennae, underfoot, alarm, seen, trail};
}

// The ticks for which a stock dwindles at this thought. One that lasts long does so at only some
// thoughts, since each one's share would be lost in rounding.
int ticks_of_dwindling(constant Species* species, uint tick) {
  const uint thoughts = 1 + species->stock_lasts / FINEST_DWINDLING;
  return tick / THINK_TICKS % thoughts == 0 ? thoughts * THINK_TICKS : 0;
}

// Rule: a searcher lays home scent and a laden ant food scent, pointing back the way it came, as
// strongly as its stock allows. The stock dwindles, and its own nest refills a searcher's.
INLINE void lay(constant World* world, constant Species* species, global const int* scent,
                ASKING_BUFFERS, global int* marks, const Ants* ants, const Senses* senses,
                uint tick) {
  const Antennae* antennae = &senses->antennae;
  const Int stock = ants->is_alive ? ants->rows->stock : 0;
  const Truth is_laying = is_forager(ants) && (ants->is_searching || ants->is_laden);
  const Int present = rough_lengths(unpacked_vectors(GATHER(scent, senses->underfoot.address)));
  const Int amount = deposits((is_laying ? stock : 0) * species->trail_strength >> CELL_BITS,
                              present, antennae->crowd);
  leave_marks(world, ASKING, marks, ants->first, layer_to_lay(ants), antennae->owner,
              senses->underfoot, packed_vectors(short_vectors(antennae->unit, -amount)));
  // In quarters, so that the product fits a word; rounded up, so that a stock does run out.
  const int dwindling = WHOLE * ticks_of_dwindling(species, tick) / species->stock_lasts / 4;
  const Int spent = ((is_forager(ants) ? stock : 0) * dwindling + WHOLE / 4 - 1) >> (CELL_BITS - 2);
  ants->rows->stock = senses->seen.is_at_home ? WHOLE : stock - spent;
}

typedef struct {
  Int turn;
  Truth is_busy;  // steered by something that matters more than its trail
  Truth has_arrived, is_fighting, gives_up;
} Choice;

// Rule: an ant turns along its trail as far as it trusts it. Now and then a searcher that has no
// good one also turns toward the smells that draw it.
INLINE Int follow_trail(constant World* world, constant Species* species, global int* pools,
                        SCENT_BUFFERS, const Ants* ants, Trail trail, uint tick) {
  Int turn = roughly_scaled(roughly_scaled(trail.turn, trail.trust),
                            ants->is_searching ? species->search_trail : species->return_trail);
  if (tick % LIFE_TICKS == 0) {
    EACH_LANE (lane, ants->is_searching && trail.trust < WHOLE / 2) {
      global const Creature* me = creature_at(pools, ants->first + lane);
      turn += with_lane((Int)0, lane, turn_to_lure(me, lure_of_smells(world, species, SCENT, me)));
    }
  }
  return is_forager(ants) ? turn : 0;
}

// Rule: an unladen ant on attack scent turns along that instead, as far as it trusts it.
INLINE void heed_alarm(constant World* world, constant Species* species,
                       global const uchar* terrain, SCENT_BUFFERS, const Ants* ants,
                       const Senses* senses, Choice* choice) {
  const Truth heeds = ants->is_alive && !ants->is_recalled && !ants->is_laden && senses->alarm != 0;
  if (!any_lane(heeds)) return;
  const Trail alarm = read_trail(world, species, terrain, scent, &senses->antennae,
                                 feelers_in(world, SCENT, &senses->antennae, (Int)LAYER_ATTACK),
                                 (Int)species->attack_faint);
  const Int weight = roughly_scaled(alarm.trust, (Int)species->attack_trail);
  choice->turn += heeds ? roughly_scaled(alarm.turn - choice->turn, weight) : 0;
  choice->is_busy = heeds && alarm.trust > WHOLE / 2;
}

// Where `truth` holds, drops all else and turns to a bearing.
INLINE void turn_to(Choice* choice, const Senses* senses, Truth truth, Int bearing) {
  choice->turn = truth ? signed_angles(bearing - senses->antennae.heading) : choice->turn;
  choice->is_busy = choice->is_busy || truth;
}

// Rule: each ant has its own patience, from a half to one and a half times the species', and hunger
// cuts it. Workers of other minds give up only when hungry or recalled.
INLINE Truth is_out_of_patience(constant Species* species, const Ants* ants) {
  const Truth is_hungry = ants->rows->energy < scaled(species->capacity, species->hungry_below);
  const Int temper = as_Int(rolls(ants->rows->id_low, 0, ROLL_TEMPER) >> 24);
  const Int usual = species->patience / 2 + species->patience * temper / 256;
  const Int patience = ants->is_recalled ? RECALLED_PATIENCE : (is_hungry ? usual / 4 : usual);
  return (is_forager(ants) || ants->is_recalled || is_hungry) && ants->rows->clock > patience;
}

// Weighs what it has sensed, from what matters least to what matters most.
INLINE Choice choose(constant World* world, constant Species* species, global const uchar* terrain,
                     global int* pools, SCENT_BUFFERS, const Ants* ants, const Senses* senses,
                     int has_fences, uint tick) {
  Choice choice = {.turn = follow_trail(world, species, pools, SCENT, ants, senses->trail, tick)};
  heed_alarm(world, species, terrain, SCENT, ants, senses, &choice);
  const Sights seen = senses->seen;
  const Truth sees = seen.landmark >= 0;
  turn_to(&choice, senses, sees, bearings((Vectors){seen.offset.x >> 8, seen.offset.y >> 8}));
  if (has_fences) {
    const Vectors way = way_out(world, SCENT, &senses->antennae);
    turn_to(&choice, senses, way.x != 0 || way.y != 0, bearings(way));
  }
  choice.has_arrived = sees && seen.is_at_a_site;
  choice.is_fighting =
      ants->is_alive && ants->rows->foes != 0 && !ants->is_laden && !choice.has_arrived;
  turn_to(&choice, senses, choice.is_fighting, ants->rows->foes);
  choice.gives_up =
      ants->is_searching && !sees && !choice.is_fighting && is_out_of_patience(species, ants);
  choice.turn = choice.has_arrived || choice.gives_up ? 0 : choice.turn;
  return choice;
}

// Rule: an ant walks as fast as it can, unless it is fighting.
INLINE void set_pace(constant World* world, constant Species* species, global int* pools,
                     const Ants* ants, Truth is_fighting) {
  Int pace = ants->is_alive ? species->speed : 0;
  EACH_LANE (lane,
             ants->is_alive && (ants->rows->traits != 0 || ants->rows->health < species->health))
    pace = with_lane(pace, lane, top_speed(world, species, creature_at(pools, ants->first + lane)));
  ants->rows->pace = is_fighting ? pace / FIGHTING_SLOWNESS : pace;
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

// Rule: at home an ant delivers its load, asks for a meal and sets out again. Elsewhere it asks for
// a load, and a meal too if it is hungry. At a rival's nest it also bites, and is stung.
INLINE void arrive(constant World* world, constant Species* species, global Creature* me, uint row,
                   global const Landmark* site, ClaimList claim_list, Tally tally, uint salt) {
  const int source = SOURCE_SITES + site->row;
  const int hunger = species->capacity - me->energy;
  int wanted = 0, purpose = CLAIM_MEAL;
  if (site->colony == me->colony) {
    if (me->state == TASK_CARRY) {
      add_wide(&claim_list.sources[source].received, (ulong)me->load);
      count_for(tally, me->colony, COLONY_LOADS_DELIVERED, 1);
      me->load = 0;
    }
    set_out(me, TASK_SEARCH);
    wanted = hunger;
  } else if (site->kind == KIND_NEST) {
    const int damage = upgraded(world, species->damage, me->traits, TRAIT_DAMAGE);
    add_wide(&claim_list.sources[source].damage,
             (ulong)accrued(damage, THINK_TICKS, ROLL(me, ROLL_BITE)));
    const int sting = accrued(site->bite, THINK_TICKS, ROLL(me, ROLL_SAMPLE));
    me->health -= sting;
    if (sting > 0) me->wound = DEATH_WAR << 16 | me->heading;
    wanted = site->energy > 0 && me->health > 0 ? species->load : 0;
    purpose = CLAIM_RAID;
  } else {
    const bool is_hungry = me->energy < scaled(species->capacity, species->hungry_below);
    wanted = load_from(species, site->dilution) + (is_hungry ? hunger : 0);
  }
  if (wanted > 0) CLAIM(ANT_POOL, row, me, purpose, source, wanted);
}

// Rule: an ant turns as it chose, within its limit, and a little by chance; right round, if it has
// given up. One that is pushed sideways turns that way, which widens a busy trail into lanes.
INLINE void steer_ants(constant Species* species, const Ants* ants, Vectors unit, Choice choice,
                       uint salt) {
  const Vectors drift = unpacked_vectors(ants->rows->drift);
  const Int sideways = (unit.x * drift.y - unit.y * drift.x) / (1 << UNIT_BITS);
  const Int wander =
      min(ants->is_searching ? species->wander : species->return_wander, (Int)(HALF_TURN - 1));
  const Int unmeant = sideways * species->sidestep / 4096 +
                      each_around(rolls(ants->rows->id_low, salt, ROLL_WANDER), wander);
  const Int change = clamp(choice.turn, (Int)-species->turn, (Int)species->turn) +
                     (is_forager(ants) ? unmeant : 0);
  const Int heading = choice.gives_up ? opposites(ants->rows->heading) : ants->rows->heading;
  ants->rows->heading = (heading + (ants->is_alive ? change : 0)) & (TURN - 1);
}

// Reads scent and landmarks. Writes each ant's row, its mark and any claim on food, and for the
// other minds, whether it is busy.
kernel void think_forager(constant World* world, global const uchar* terrain, global int* pools,
                          SCENT_BUFFERS, ASKING_BUFFERS, LANDMARK_BUFFERS, CLAIM_BUFFERS,
                          global Census* census, global int* marks, global Truth* is_busy,
                          uint rows, int has_fences, uint tick, uint salt) {
  OPEN_TALLY(census);
  OPEN_CLAIMS();
  constant Species* species = &world->species[ANT_POOL];
  EACH_BATCH (first, rows) {
    const Ants ants = ants_at(world, pools, first, rows);
    ants.rows->clock = min(ants.is_alive ? ants.rows->clock : 0, (Int)(INT_MAX / 2)) + THINK_TICKS;
    const Senses senses = sense(world, species, terrain, SCENT, LANDMARKS, &ants);
    lay(world, species, scent, ASKING, marks, &ants, &senses, tick);
    const Choice choice =
        choose(world, species, terrain, pools, SCENT, &ants, &senses, has_fences, tick);
    if (world->has_other_workers) is_busy[first / WIDTH] = choice.is_busy;
    set_pace(world, species, pools, &ants, choice.is_fighting);
    EACH_LANE (lane, choice.gives_up) creature_at(pools, first + lane)->state = TASK_RETURN;
    EACH_LANE (lane, choice.has_arrived) {
      arrive(world, species, creature_at(pools, first + lane), first + lane,
             &landmarks[lane_of(senses.seen.landmark, lane)], claim_list, tally, salt);
    }
    steer_ants(species, &ants, senses.antennae.unit, choice, salt);
  }
  close_claims(claim_list);
  close_tally(tally);
}

// Adds each ant's mark to its sample.
kernel void lay_trails(global int* marks, global int* scent, global const uint* directory,
                       uint rows) {
  add_marks(marks, scent, directory, rows);
}
