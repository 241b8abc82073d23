// How a batch of foragers turns, once it has chosen, and how that changes its moods.

#define TRAIL_END 8       // a trail has ended where it is this many times fainter than a firm one
#define LET_DOWN_HASTE 3  // a searcher whose trail has ended loses patience this many times as fast

typedef struct {
  Int turn;
  Truth is_busy;       // steered by something that matters more than its trail
  Truth is_compelled;  // and more than its mood
  Truth ignores_walls;
  Truth has_arrived, is_fighting, gives_up;
} Choice;

Truth roams(constant World* world, const Ants* ants) {
  return world->has_castes ? OF_CASTES(castes_of(ants), roams) != 0 : (Truth)0;
}

// Rule: whatever matters more than a trail ends a mood, as does giving up. An ant that has been
// going home for too long doubts.
INLINE void reconsider(constant World* world, constant Species* species, Ants* ants, Trail trail,
                       Choice choice, Uint luck) {
  Moods* moods = &ants->moods;
  pass_time(species, moods, trail, roams(world, ants), luck);
  if (any_lane(is_by_wall(moods))) let_go_of_wall(moods, trail, choice.is_busy);
  if (species->overdue != 0 || species->circling != 0) {
    const int due = species->overdue == 0 ? INT_MAX : species->overdue;
    const Truth is_overdue = is_forager(ants) && !ants->is_searching && ants->rows->clock > due;
    start_doubting(species, moods, is_overdue);
    ants->rows->clock = is_overdue || (choice.gives_up && is_forager(ants)) ? 0 : ants->rows->clock;
  }
  end_mood(moods, choice.is_compelled || choice.gives_up);
}

// Rule: a searcher for food remembers that a firm trail has led it. It is a pioneer until it meets
// one, and again once that has dwindled away; then it soon loses patience. Returns whose trail has
// just ended.
INLINE Truth note_trail(constant Species* species, Ants* ants, Trail trail) {
  Moods* moods = &ants->moods;
  if (species->firm_trail == 0) {
    moods->is_pioneer = moods->was_led = 0;
    return 0;
  }
  const Truth is_trusting = moods->kind == MOOD_TRUSTING, was_pioneer = moods->is_pioneer;
  const Truth is_firm = ants->is_searching && trail.strength >= species->firm_trail;
  const Truth is_gone = !ants->is_searching || trail.strength * TRAIL_END < species->firm_trail;
  moods->was_led =
      moods->was_led || (is_firm && is_trusting && is_forager(ants) && !ants->carries_nothing);
  moods->is_pioneer = ants->is_laden ? was_pioneer : !is_firm && (was_pioneer || is_gone);
  const Truth is_let_down = ants->is_searching && moods->was_led && moods->is_pioneer;
  ants->rows->clock += is_let_down ? (Int)((LET_DOWN_HASTE - 1) * THINK_TICKS) : 0;
  return is_let_down && is_trusting && !was_pioneer;
}

// Rule: an ant turns as it chose, within its limit, and a little by chance; right round, if it has
// given up. One that is pushed sideways turns that way, which widens a busy trail into lanes.
// It then turns to clear any wall, unless it is making for a goal or a foe, or away from a fence.
INLINE void steer_ants(constant World* world, constant Species* species,
                       global const uchar* terrain, Ants* ants, const Antennae* antennae,
                       Choice choice, Uint luck) {
  const Vectors drift = unpacked_vectors(ants->rows->drift), unit = antennae->unit;
  const Int sideways = (unit.x * drift.y - unit.y * drift.x) / (1 << UNIT_BITS);
  const Int usual = ants->is_searching ? species->wander : species->return_wander;
  const Int wander = ants->moods.kind == MOOD_TRUSTING ? usual : species->stray_wander;
  const Int unmeant =
      sideways * species->sidestep / 4096 + each_around(luck, min(wander, (Int)(HALF_TURN - 1)));
  Int change = clamp(choice.turn, (Int)-species->turn, (Int)species->turn) +
               (is_forager(ants) ? unmeant : 0);
  const Int heading = choice.gives_up ? opposites(ants->rows->heading) : ants->rows->heading;
  const Truth is_feeling = ants->is_alive && is_forager(ants) && !choice.ignores_walls &&
                           antennae->clearance * CELL < species->wall_feel;
  if (any_lane(is_feeling || is_by_wall(&ants->moods))) {
    const Feeling feeling = {antennae->place, heading, is_feeling, !choice.is_busy};
    change = feel_walls(world, species, terrain, feeling, change, &ants->moods, luck);
  }
  ants->rows->heading = (heading + (ants->is_alive ? change : 0)) & (TURN - 1);
}

// Rule: an ant may scout when it sets out from its nest, and is likelier to if a trail led it to
// nothing; one that roams always does. So may one whose trail has just ended under it. A scout
// strays in any direction, for up to `scouting_lasts`.
INLINE void send_scouts(constant World* world, constant Species* species, Ants* ants,
                        Truth has_arrived, Truth is_at_an_end, uint salt) {
  if (!any_lane(has_arrived || is_at_an_end)) return;
  Moods* moods = &ants->moods;
  const Truth sets_out =
      has_arrived && is_forager(ants) && !ants->is_searching && tasks_of(ants->rows) == TASK_SEARCH;
  const Int usual = moods->was_led && !ants->is_laden ? (Int)species->scouting_after_failure
                                                      : (Int)species->scouting;
  const Int chance = small_scaled(usual, nest_scales(world, ants->rows->genes, GENE_SCOUTING));
  const Uint luck = rolls(ants->rows->id_low, salt, ROLL_SCOUT);
  const Truth scouts = (sets_out || is_at_an_end) && (Int)species->scouting_lasts != 0 &&
                       (as_Int(luck & USHRT_MAX) < chance || roams(world, ants));
  set_mood(moods, scouts, (Int)MOOD_STRAYING, each_below(luck, species->scouting_lasts));
  moods->was_led = moods->was_led && !sets_out;
  ants->rows->heading = scouts ? as_Int(mixes(luck) % TURN) : ants->rows->heading;
}

// Gives each ant its new heading and mood. Beside a wall, a trail that seems to end may only be
// hidden.
INLINE void set_course(constant World* world, constant Species* species,
                       global const uchar* terrain, Ants* ants, const Antennae* antennae,
                       Trail trail, Choice choice, uint salt) {
  global Batch* rows = ants->rows;
  const Uint luck = rolls(rows->id_low, salt, ROLL_WANDER);
  reconsider(world, species, ants, trail, choice, luck);
  const Truth has_ended = note_trail(species, ants, trail);
  const Truth is_at_an_end = has_ended && !choice.is_busy && !choice.gives_up &&
                             antennae->clearance * CELL >= species->antenna_reach;
  steer_ants(world, species, terrain, ants, antennae, choice, luck);
  send_scouts(world, species, ants, choice.has_arrived, is_at_an_end, salt);
  note_course(species, &ants->moods, rows->heading, !choice.is_compelled,
              rows->clock <= THINK_TICKS);
  rows->mood = ants->is_alive && is_forager(ants) ? packed_moods(ants->moods) : rows->mood;
}
