// What a batch of workers knows as its thought begins: its own state, and what it smells and sees.

// A searcher that tracks its nest-mates still sniffs for the food trail once in so many thoughts.
#define TRACKING_ROUND 4
#define URGENT_ALARM 1000   // strength of attack scent
#define TRACKING_FAINT 200  // strength of home trail by which it steers half as much as it can

typedef struct {
  global Batch* rows;
  uint first;
  Int colony;
  Int breed;  // the species of its colony's workers
  Truth is_alive, is_searching, is_laden, is_recalled;
  Truth carries_nothing, is_timid;  // by its caste
  Moods moods;
} Ants;

Truth is_forager(const Ants* ants) { return ants->breed == ANT_POOL; }

Int castes_of(const Ants* ants) { return castes_in(ants->rows, ants->is_alive); }

INLINE void fetch_later_thinkers(global const Batch* ants) {
  FETCH_LATER(ants->x), FETCH_LATER(ants->y), FETCH_LATER(ants->id_low);
  FETCH_LATER(ants->COLONY_AND_STATE), FETCH_LATER(ants->heading), FETCH_LATER(ants->pace);
  FETCH_LATER(ants->drift), FETCH_LATER(ants->foes), FETCH_LATER(ants->crowd);
  FETCH_LATER(ants->health), FETCH_LATER(ants->traits), FETCH_LATER(ants->clock);
  FETCH_LATER(ants->stock), FETCH_LATER(ants->energy), FETCH_LATER(ants->mood);
  FETCH_LATER(ants->genes);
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
  if (BY_SHAPE(world->has_castes, true)) {  // on a GPU, asking first takes more registers
    ants.carries_nothing = OF_CASTES(castes_of(&ants), load) == 0;
    ants.is_timid = OF_CASTES(castes_of(&ants), timid) != 0;
  }
  ants.moods = unpacked_moods(ants.is_alive && is_forager(&ants) ? ants.rows->mood : 0);
  return ants;
}

// An ant that doubts its trail, or follows a wall, rubs out and lays by turns.
INLINE Truth is_rubbing(const Ants* ants, uint tick) {
  return (ants->moods.kind == MOOD_DOUBTING || is_by_wall(&ants->moods)) &&
         (Int)(tick / THINK_TICKS % 2) == 0;
}

Int layer_to_follow(const Ants* ants) { return ants->is_searching ? LAYER_FOOD : LAYER_HOME; }
Int layer_to_lay(const Ants* ants) { return ants->is_searching ? LAYER_HOME : LAYER_FOOD; }

INLINE Int layer_to_mark(const Ants* ants, uint tick) {
  return is_rubbing(ants, tick) ? layer_to_follow(ants) : layer_to_lay(ants);
}

typedef struct {
  Truth is_heeded;  // the ant is on attack scent, unladen, and neither recalled nor timid
  Truth is_urgent;
  Trail trail;
} AttackScent;

typedef struct {
  Antennae antennae;
  AttackScent alarm;
  Samples underfoot;  // in the layer that it marks
  Truth is_tracking;
  Feelers feelers;  // in the layer that it follows
  Sights seen;
} Senses;

// Rule: a searcher is hostile unless it is timid. An ant that carries nothing is hostile on its way
// home too, and then passes food by. So does one on strong attack scent, which is zealous.
INLINE Gaze gaze_of(constant World* world, constant Species* species, const Ants* ants,
                    Int attack) {
  Gaze gaze = {.is_looking = ants->is_alive,
               .wants_food = ants->carries_nothing ? ants->is_searching : !ants->is_laden,
               .is_searching = ants->is_searching,
               .is_hostile = !ants->is_timid &&
                             (ants->is_searching || (ants->carries_nothing && !ants->is_recalled)),
               .colony = ants->colony,
               .sight = species->sight};
  if (species->zeal != 0)
    gaze.wants_food = gaze.wants_food && rough_lengths(unpacked_vectors(attack)) < species->zeal;
  if (world->has_other_workers) {
    gaze.wants_food = gaze.wants_food && GATHER_FIELD(world->workers, ants->breed, forages) != 0;
    gaze.sight = GATHER_FIELD(world->workers, ants->breed, sight);
  }
  if (world->has_castes)
    gaze.sight =
        min(small_scaled(gaze.sight, OF_CASTES(castes_of(ants), sight)), (Int)FARTHEST_SIGHT);
  return gaze;
}

// Rule: between walls, a searcher that no food trail has led yet goes where its nest-mates went, by
// following the home trail backward.
INLINE Truth is_tracking(constant Species* species, const Ants* ants, const Antennae* antennae,
                         uint tick) {
  return ants->is_searching && !ants->moods.was_led &&
         antennae->clearance * CELL < species->tracking &&
         (Int)(tick / THINK_TICKS % TRACKING_ROUND) != 0;
}

// Rule: attack scent calls every soldier, but only the share of the other ants that is the militia.
// Returns the scent under each ant that it calls.
INLINE Int call_to_arms(constant World* world, constant Species* species, SCENT_BUFFERS,
                        const Ants* ants, const Antennae* antennae) {
  const Int attack = rare_scent(world, SCENT, antennae->owner, LAYER_ATTACK, antennae->place);
  if (species->militia == WHOLE) return attack;
  return ants->carries_nothing || (ants->rows->id_low & USHRT_MAX) < species->militia ? attack : 0;
}

// `attack` is the scent that calls each ant.
INLINE AttackScent alarm_of(constant World* world, constant Species* species, SCENT_BUFFERS,
                            const Ants* ants, const Antennae* antennae, Int attack) {
  AttackScent alarm = {.is_heeded = ants->is_alive && !ants->is_recalled && !ants->is_timid &&
                                    !ants->is_laden && attack != 0};
  if (!any_lane(alarm.is_heeded)) return alarm;
  alarm.is_urgent = rough_lengths(unpacked_vectors(attack)) >= URGENT_ALARM;
  alarm.trail =
      read_trail(species, scent, antennae, feelers_in(world, SCENT, antennae, (Int)LAYER_ATTACK),
                 (Int)species->attack_faint, (Truth)0);
  return alarm;
}

// Reaches for the trails, and looks around while a CPU fetches them. The order of the steps, here
// and in think_forager, also keeps a GPU within its registers.
INLINE Senses sense(constant World* world, constant Species* species, global const uchar* terrain,
                    SCENT_BUFFERS, LANDMARK_BUFFERS, const Ants* ants, uint tick) {
  const Antennae antennae = antennae_of(world, species, terrain, ants->rows, ants->is_alive);
  const Int attack = call_to_arms(world, species, SCENT, ants, &antennae);
  const AttackScent alarm = alarm_of(world, species, SCENT, ants, &antennae, attack);
  const Samples underfoot =
      trail_samples(world, SCENT, antennae.owner, layer_to_mark(ants, tick), antennae.place);
  fetch_next_tiles(SCENT, underfoot);
  const Truth tracks = is_tracking(species, ants, &antennae, tick);
  const Feelers feelers =
      feelers_in(world, SCENT, &antennae, tracks ? (Int)LAYER_HOME : layer_to_follow(ants));
  const Sights seen = look_around(world, species, terrain, LANDMARKS, &antennae,
                                  gaze_of(world, species, ants, attack));
  return (Senses){antennae, alarm, underfoot, tracks, feelers, seen};
}

// The trail that each ant follows. One that it only tracks has no strength to lead it.
INLINE Trail trail_of(constant Species* species, global const int* scent, const Ants* ants,
                      const Senses* senses) {
  const Int faint = ants->is_searching ? species->search_faint : species->return_faint;
  Trail trail = read_trail(species, scent, &senses->antennae, senses->feelers,
                           senses->is_tracking ? (Int)TRACKING_FAINT : faint, senses->is_tracking);
  trail.strength = senses->is_tracking ? 0 : trail.strength;
  return trail;
}
