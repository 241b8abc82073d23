// A forager's mood: why it does not follow its trail, and for how long.
//
// Rule: an ant trusts its trail unless it is straying, doubting or following a wall. A scout strays
// from the start of its trip, and any ant does now and then. One that has walked in a circle, or is
// long overdue at home, doubts. walls.cl has the rest.

// A course and a winding are stored in steps of so many bits of an angle.
#define COURSE_SHIFT (16 - COURSE_BITS)
#define WINDING_SHIFT 7
#define COURSE_STEP (1 << COURSE_SHIFT)
#define COURSE_PLAY DEGREES(45)  // an ant may head this far off its course without changing it
#define WINDING_STEP (1 << WINDING_SHIFT)  // it forgets this much of its winding at each thought

typedef struct {
  Int kind;          // a MOOD_*
  Int left;          // thoughts until it trusts its trail again
  Truth is_pioneer;  // it found its load, or would, where there was no firm trail
  Truth was_led;     // by a firm food trail, on this trip
  Int course;        // the way that it has been going
  Int winding;       // how far that has changed of late; at a wall, how far it has yet to turn back
} Moods;

#define MOST_OF(part) ((1 << part##_BITS) - 1)
#define PART_OF(word, part) (word >> part##_AT & MOST_OF(part))
#define AS_PART(value, part) as_Int(as_Uint(value) << part##_AT)

INLINE Moods unpacked_moods(Int word) {
  return (Moods){PART_OF(word, MOOD),
                 PART_OF(word, MOOD_LEFT),
                 PART_OF(word, PIONEER) != 0,
                 PART_OF(word, LED) != 0,
                 PART_OF(word, COURSE) * COURSE_STEP,
                 PART_OF(word, WINDING) * WINDING_STEP};
}

INLINE Int packed_moods(Moods moods) {
  const Int course = (moods.course + COURSE_STEP / 2) >> COURSE_SHIFT & MOST_OF(COURSE);
  const Int winding =
      clamp((moods.winding + WINDING_STEP / 2) >> WINDING_SHIFT, (Int)0, (Int)MOST_OF(WINDING));
  return AS_PART(moods.kind, MOOD) | AS_PART(moods.left, MOOD_LEFT) |
         (moods.is_pioneer ? (Int)(1 << PIONEER_AT) : 0) |
         (moods.was_led ? (Int)(1 << LED_AT) : 0) | AS_PART(course, COURSE) |
         AS_PART(winding, WINDING);
}

INLINE Truth is_by_wall(const Moods* moods) {
  return moods->kind == MOOD_WALL_ON_LEFT || moods->kind == MOOD_WALL_ON_RIGHT;
}

// Where `truth` holds, starts a mood afresh. One that lasts no time is trust.
INLINE void set_mood(Moods* moods, Truth truth, Int kind, Int ticks) {
  const Int thoughts = min(ticks / THINK_TICKS, (Int)MOST_OF(MOOD_LEFT));
  moods->kind = truth ? (thoughts == 0 ? (Int)MOOD_TRUSTING : kind) : moods->kind;
  moods->left = truth ? thoughts : moods->left;
  moods->winding = truth ? 0 : moods->winding;
}

INLINE void end_mood(Moods* moods, Truth truth) {
  set_mood(moods, truth, (Int)MOOD_TRUSTING, (Int)0);
}

INLINE void start_doubting(constant Species* species, Moods* moods, Truth truth) {
  if (any_lane(truth)) set_mood(moods, truth, (Int)MOOD_DOUBTING, (Int)species->doubt_lasts);
}

// Rule: a mood runs out. A trusting ant strays by chance, so that no trail ever has all the ants.
// Only one that roams strays from a trail that is as strong as paint.
INLINE void pass_time(constant Species* species, Moods* moods, Trail trail, Truth roams,
                      Uint luck) {
  const int most_laid = species->trail_ceiling == 0 ? INT_MAX : 2 * species->trail_ceiling;
  const Truth is_painted = trail.strength > most_laid && !roams;
  end_mood(moods, moods->left == 1 || (moods->kind == MOOD_STRAYING && is_painted));
  moods->left = max(moods->left - 1, (Int)0);
  const int chance =
      species->lapse_lasts == 0 ? 0 : species->lapse_rate * THINK_TICKS >> (CHANCE_BITS - 16);
  const Truth lapses =
      moods->kind == MOOD_TRUSTING && as_Int(luck & USHRT_MAX) < chance && !is_painted;
  moods->kind = lapses ? (Int)MOOD_STRAYING : moods->kind;
  moods->left = lapses ? (Int)max(1, species->lapse_lasts / THINK_TICKS) : moods->left;
}

// Rule: an ant doubts once the changes of course that it made freely add up to `circling`. It
// slowly forgets them. Turning round for a new task is no such change.
INLINE void note_course(constant Species* species, Moods* moods, Int heading, Truth is_free,
                        Truth has_turned_round) {
  if (species->circling == 0) return;
  const Int off = signed_angles(heading - moods->course), play = COURSE_PLAY;
  const Int change = has_turned_round ? off : off - clamp(off, -play, play);
  moods->course += change;
  const Truth is_counting = moods->kind == MOOD_TRUSTING;
  const Int more = is_free && !has_turned_round ? as_Int(magnitudes(change)) : 0;
  moods->winding += is_counting ? more - WINDING_STEP : 0;
  start_doubting(species, moods, is_counting && moods->winding > species->circling);
}
