// The mind of a worker ant: it senses, lays, chooses, arrives and turns.
//
// Rule: a searcher follows the food trail and lays the home trail; a laden ant does the reverse; a
// hungry or disheartened one follows the home trail and lays nothing. Attack scent and foes come
// first for an unladen ant. What it can see of food, prey and nests beats any trail. Keep-out
// scent beats all but a foe. A recalled ant ignores attack scent, and soon gives up any search.
// Workers of another species do all this too, but leave their trails to instincts.cl.
// moods.cl says when an ant does not follow its trail.

#define FIGHTING_SLOWNESS 3
#define RECALLED_PATIENCE 24  // ticks
#define GUARDS_PATIENCE 40

// Rule: an ant turns along its trail as far as it trusts it. Now and then a searcher that has no
// good one also turns toward the smells that draw it.
INLINE Int follow_trail(constant World* world, constant Species* species, global int* pools,
                        SCENT_BUFFERS, const Ants* ants, Trail trail, uint tick) {
  Int turn = roughly_scaled(roughly_scaled(trail.turn, trail.trust),
                            ants->is_searching ? species->search_trail : species->return_trail);
  const Truth is_trusting = ants->moods.kind == MOOD_TRUSTING;
  turn = is_trusting ? turn : 0;
  if (tick % LIFE_TICKS == 0) {
    EACH_LANE (lane, ants->is_searching && is_trusting && trail.trust < WHOLE / 2) {
      global const Creature* me = creature_at(pools, ants->first + lane);
      turn += with_lane((Int)0, lane, turn_to_lure(me, lure_of_smells(world, species, SCENT, me)));
    }
  }
  return is_forager(ants) ? turn : 0;
}

// Rule: an unladen ant on attack scent turns along that instead, as far as it trusts it. A
// doubting ant heeds only urgent scent, so that no ring forms where a fight has ended.
INLINE void heed_alarm(constant Species* species, const Ants* ants, AttackScent alarm,
                       Choice* choice) {
  const Truth heeds = alarm.is_heeded && (alarm.is_urgent || ants->moods.kind != MOOD_DOUBTING);
  choice->is_compelled = heeds && alarm.is_urgent;
  const Int weight = roughly_scaled(alarm.trail.trust, (Int)species->attack_trail);
  choice->turn += heeds ? roughly_scaled(alarm.trail.turn - choice->turn, weight) : 0;
  choice->is_busy = heeds && alarm.trail.trust > WHOLE / 2;
}

// Where `truth` holds, drops all else and turns to a bearing.
INLINE void turn_to(Choice* choice, const Senses* senses, Truth truth, Int bearing) {
  choice->turn = truth ? signed_angles(bearing - senses->antennae.heading) : choice->turn;
  choice->is_busy = choice->is_busy || truth;
  choice->is_compelled = choice->is_compelled || truth;
  choice->ignores_walls = choice->ignores_walls || truth;
}

// Rule: each ant has its own patience, from a half to one and a half times the species', and hunger
// cuts it. A guard soon turns back to its nest, unless attack scent calls it. Workers of other
// minds give up only when hungry or recalled.
INLINE Truth is_out_of_patience(constant World* world, constant Species* species, const Ants* ants,
                                Truth is_called) {
  const Truth is_hungry = ants->rows->energy < scaled(species->capacity, species->hungry_below);
  const Uint temper = rolls(ants->rows->id_low, 0, ROLL_TEMPER);
  Int usual = species->patience / 2 + species->patience * as_Int(temper >> 24) / 256;
  if (world->has_castes) {
    const Truth is_guard = as_Int(temper % WHOLE) < OF_CASTES(castes_of(ants), guarding);
    usual = is_guard && !is_called ? (Int)GUARDS_PATIENCE : usual;
  }
  const Int patience = ants->is_recalled ? RECALLED_PATIENCE : (is_hungry ? usual / 4 : usual);
  return (is_forager(ants) || ants->is_recalled || is_hungry) && ants->rows->clock > patience;
}

// Weighs what it has sensed, from what matters least to what matters most. An ant that carries
// nothing deals with its foes before any nest or food.
INLINE Choice choose(constant World* world, constant Species* species, global int* pools,
                     SCENT_BUFFERS, const Ants* ants, const Senses* senses, Trail trail,
                     int has_fences, uint tick) {
  Choice choice = {.turn = follow_trail(world, species, pools, SCENT, ants, trail, tick)};
  heed_alarm(species, ants, senses->alarm, &choice);
  const Sights seen = senses->seen;
  const Truth sees = seen.landmark >= 0;
  turn_to(&choice, senses, sees, bearings((Vectors){seen.offset.x >> 8, seen.offset.y >> 8}));
  if (has_fences) {
    const Vectors way = way_out(world, SCENT, &senses->antennae);
    turn_to(&choice, senses, way.x != 0 || way.y != 0, bearings(way));
  }
  const Truth is_engaged = ants->carries_nothing && ants->rows->foes != 0;
  choice.has_arrived = sees && seen.is_at_a_site && !is_engaged;
  choice.is_fighting = ants->is_alive && ants->rows->foes != 0 && !ants->is_laden &&
                       !ants->is_timid && !choice.has_arrived;
  turn_to(&choice, senses, choice.is_fighting, ants->rows->foes);
  choice.gives_up = ants->is_searching && !sees && !choice.is_fighting &&
                    is_out_of_patience(world, species, ants, senses->alarm.is_heeded);
  choice.turn = choice.has_arrived || choice.gives_up ? 0 : choice.turn;
  return choice;
}

// Rule: an ant walks as fast as it can, unless it is fighting, or night or winter slows it.
INLINE void set_pace(constant World* world, constant Species* species, global int* pools,
                     const Ants* ants, Truth is_fighting) {
  Int pace = ants->is_alive ? species->speed : 0;
  Int unhurt = species->health;
  if (world->has_castes) {
    pace = small_scaled(pace, OF_CASTES(castes_of(ants), speed));
    unhurt = each_scaled(unhurt, OF_CASTES(castes_of(ants), health));
  }
  const Truth is_upgraded = (ants->rows->traits & ((1 << CASTE_AT) - 1)) != 0;
  EACH_LANE (lane, ants->is_alive && (is_upgraded || ants->rows->health < unhurt))
    pace = with_lane(pace, lane, top_speed(world, species, creature_at(pools, ants->first + lane)));
  if (world->sky.ant_rest != 0) pace = small_scaled(pace, (Int)(WHOLE - world->sky.ant_rest));
  ants->rows->pace = is_fighting ? pace / FIGHTING_SLOWNESS : pace;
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
    Ants ants = ants_at(world, pools, first, rows);
    ants.rows->clock = min(ants.is_alive ? ants.rows->clock : 0, (Int)(INT_MAX / 2)) + THINK_TICKS;
    const Senses senses = sense(world, species, terrain, SCENT, LANDMARKS, &ants, tick);
    lay(world, species, scent, ASKING, marks, &ants, &senses, tick);
    const Trail trail = trail_of(species, scent, &ants, &senses);
    const Choice choice =
        choose(world, species, pools, SCENT, &ants, &senses, trail, has_fences, tick);
    if (world->has_other_workers) is_busy[first / WIDTH] = choice.is_busy;
    set_pace(world, species, pools, &ants, choice.is_fighting);
    EACH_LANE (lane, choice.gives_up) creature_at(pools, first + lane)->state = TASK_RETURN;
    EACH_LANE (lane, choice.has_arrived) {
      arrive(world, species, creature_at(pools, first + lane), first + lane,
             &landmarks[lane_of(senses.seen.landmark, lane)], claim_list, tally, salt);
    }
    set_course(world, species, terrain, &ants, &senses.antennae, trail, choice, salt);
  }
  close_claims(claim_list);
  close_tally(tally);
}
