// What a batch of ants sees of nests, food and larger creatures.

#define OUT_OF_SIGHT (16 * CELL)  // added to a distance, ranks a thing after all that matter more

// What each ant has eyes for.
typedef struct {
  Truth is_looking, wants_food, is_searching, is_hostile;
  Int colony, sight;
} Gaze;

// The nearest thing of interest that each ant can see.
typedef struct {
  Int landmark;  // an index, or -1
  Vectors offset;
  Truth is_at_a_site;  // that it is touching
  Truth is_at_home;    // a searcher that is crossing its own nest
} Sights;

// Rule: an ant on its way home looks for its nest first. An unladen one looks for food, and a
// hostile one for rival nests, prey and rival queens. Of two as near, the lower id comes first.
INLINE Sights look_around(constant World* world, constant Species* species,
                          global const uchar* terrain, LANDMARK_BUFFERS, const Antennae* antennae,
                          Gaze gaze) {
  const int reach = species->radius + TOUCH_SLACK;
  Sights best = {.landmark = (Int)-1};
  Int best_rank = INT_MAX;
  Int link = gaze.is_looking ? first_links(world, heads, ANTS_SEE, antennae->place) : 0;
  while (any_lane(link != 0)) {
    const Truth is_listed = link != 0;
    // A lane whose list has ended reads the very first link, which is sure to have been written.
    const Uint at = as_Uint(max(link, (Int)1)) - 1;
    const Int index = GATHER_FIELD(links, at, landmark);
    link = is_listed ? GATHER_FIELD(links, at, next) : 0;
    FETCH_BEYOND(landmarks, index);
    const Fields body = GATHER_FIELDS(landmarks, index, x);
    const Int radius = body.third, kind = body.fourth & USHRT_MAX, colony = body.fourth >> 16;
    const Vectors offset = offsets_to(world, antennae->place, (Vectors){body.first, body.second});
    const Int gap = rough_lengths(offset) - radius;
    const Truth is_touched = is_listed && gap < reach;
    const Truth is_food = kind == KIND_PILE || kind == KIND_CARCASS;
    const Truth is_home = colony == gaze.colony && kind == KIND_NEST;
    const Truth is_rival = gaze.is_hostile && !are_at_peace(world, gaze.colony, colony);
    const Truth is_wanted = is_home ? !gaze.is_searching : (is_food ? gaze.wants_food : is_rival);
    const Int rank = max(gap, (Int)0) + (is_home ? 0 : (is_food ? OUT_OF_SIGHT : 2 * OUT_OF_SIGHT));
    const Truth is_seen = is_listed && is_wanted && gap < max(gaze.sight, (Int)reach);
    Truth is_best = is_seen && rank < best_rank;
    if (any_lane(is_seen && rank == best_rank)) {
      const Int holder = best.landmark < 0 ? index : best.landmark;
      is_best = is_best ||
                (is_seen && rank == best_rank &&
                 GATHER_FIELD(landmarks, index, id_low) < GATHER_FIELD(landmarks, holder, id_low));
    }
    best_rank = is_best ? rank : best_rank;
    best.landmark = is_best ? index : best.landmark;
    best.offset = chosen(is_best, offset, best.offset);
    best.is_at_a_site = is_best ? is_touched && kind <= KIND_CARCASS : best.is_at_a_site;
    best.is_at_home = best.is_at_home || (is_home && is_touched && gaze.is_searching);
  }
  EACH_LANE (lane, best.landmark >= 0 && antennae->clearance < MOST_CLEARANCE) {
    if (!clear_line(world, terrain, vector_of(antennae->place, lane), vector_of(best.offset, lane),
                    GROUND_ROCK))
      best.landmark = with_lane(best.landmark, lane, -1);
  }
  return best;
}
