// How a batch of foragers feels its way along walls.
//
// Rule: an ant turns just far enough to clear a wall, which takes it along walls and through narrow
// gaps. One that has to turn sharply keeps that wall on one side, and counts its turns. It lets go
// when it has turned back past the way that it was going, which gets it out of a dead end, or when
// its trail leads on.

#define FEELING_STEP DEGREES(15)  // between the directions that it tries
#define FEELER_SPREAD 5           // each tip is this fraction of its reach to one side
#define SHARP_TURN DEGREES(50)    // a wall that turns it further has blocked it
#define HUGGING DEGREES(30)  // it turns this far toward the wall that it follows, at each thought
#define PAST_ITS_WAY DEGREES(30)  // how far it turns back, beyond the way that it was going
// A trail leads on if it points no further than these toward the wall, or away from it.
#define TOWARD_WALL DEGREES(20)
#define AWAY_FROM_WALL DEGREES(70)

typedef struct {
  Vectors place;
  Int heading;
  Truth is_feeling;
  Truth may_follow;  // nothing matters more to it than its trail
} Feeling;

INLINE Truth is_wall_at(constant World* world, global const uchar* terrain, Vectors place, Int x,
                        Int y) {
  const Vectors cell = cells_of(wrapped_places(world, (Vectors){place.x + x, place.y + y}));
  const Uint index = as_Uint(cell.y * world->stride + cell.x);
  return GATHER(terrain, index) >= GROUND_ROCK;
}

INLINE Truth is_blocked(constant World* world, constant Species* species,
                        global const uchar* terrain, Vectors place, Int heading) {
  const Vectors tip = short_vectors(unit_vectors(heading), (Int)species->wall_feel);
  const Vectors aside = {tip.y / FEELER_SPREAD, -tip.x / FEELER_SPREAD};
  return is_wall_at(world, terrain, place, tip.x / 2, tip.y / 2) ||
         is_wall_at(world, terrain, place, tip.x + aside.x, tip.y + aside.y) ||
         is_wall_at(world, terrain, place, tip.x - aside.x, tip.y - aside.y);
}

// The least turn that clears the walls. It is toward `side`, 1 or -1, or to either if `is_free`.
INLINE Int clearing_turn(constant World* world, constant Species* species,
                         global const uchar* terrain, Vectors place, Int heading, Truth is_feeling,
                         Int side, Truth is_free) {
  Int turn = 0;
  for (int tried = 1; tried <= TURN / FEELING_STEP && any_lane(is_feeling); tried++) {
    is_feeling = is_feeling && is_blocked(world, species, terrain, place, heading + turn);
    const int by_turns = tried % 2 == 1 ? (tried + 1) / 2 : -tried / 2;
    turn = is_feeling ? side * (is_free ? (Int)by_turns : (Int)tried) * FEELING_STEP : turn;
  }
  return is_feeling ? 0 : turn;
}

// Which way an ant that follows a wall turns to leave it: 1 is to the right.
INLINE Int away_from_wall(const Moods* moods) {
  return moods->kind == MOOD_WALL_ON_LEFT ? (Int)1 : (Int)-1;
}

INLINE void let_go_of_wall(Moods* moods, Trail trail, Truth is_busy) {
  const Int away = trail.turn * away_from_wall(moods);
  const Truth leads_on = trail.trust > WHOLE / 2 && away > -TOWARD_WALL && away < AWAY_FROM_WALL;
  end_mood(moods, is_by_wall(moods) && (moods->winding == 0 || leads_on || is_busy));
}

// Returns the turn that an ant makes in place of `turn`.
INLINE Int feel_walls(constant World* world, constant Species* species, global const uchar* terrain,
                      Feeling feeling, Int turn, Moods* moods, Uint luck) {
  const Truth is_following = is_by_wall(moods);
  const Int either = (luck & 0x10000) != 0 ? (Int)1 : (Int)-1;
  const Int side = is_following ? away_from_wall(moods) : either;
  const Int meant = is_following ? -side * HUGGING : turn;
  const Int more = clearing_turn(world, species, terrain, feeling.place, feeling.heading + meant,
                                 feeling.is_feeling, side, !is_following);
  const Int size = as_Int(magnitudes(more));
  const Truth is_stopped = feeling.may_follow && !is_following && size > SHARP_TURN;
  set_mood(moods, is_stopped, more > 0 ? (Int)MOOD_WALL_ON_LEFT : (Int)MOOD_WALL_ON_RIGHT,
           (Int)species->wall_following);
  moods->winding += is_following ? (meant + more) * side : 0;
  moods->winding = is_stopped && is_by_wall(moods) ? size + PAST_ITS_WAY : moods->winding;
  return meant + more;
}
