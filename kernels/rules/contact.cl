// Bodies pushing and biting each other.
//
// Rule: two bodies that would overlap push each other along the line between them, by their offset
// times (1 - (distance / reach)^2)^2, the lighter one giving way more. Foes that touch also bite.
// Here the lanes are other bodies, and all are taken to be at the places where they are going.

// The one that is touched.
typedef struct {
  int2 place;
  int radius, kind, colony, mass;
  ulong id;  // 0 for an ant, which is no landmark
  int species;
} Body;

// A batch of other bodies of one sort.
typedef struct {
  Truth is_there;
  Vectors away;  // from each to the body that it may touch, with BODY_BITS
  Int colony, bite;
  int kind;
  Int reach;     // between their middles and the body's when they touch, with BODY_BITS
  Int yielding;  // a share: how much that body gives way to them
  int species;
} Others;

// Each lane sums what some of the others do to the body.
typedef struct {
  Vectors push, from_foes, from_biters;
  Int foes, damage;
  Int worst_bite;  // bite << 8 | the death that it would be
} Touch;

int yielding_of(int mass, int other_mass) {
  return (int)(2L * WHOLE * other_mass / ((long)mass + other_mass));
}

bool is_of_a_colony(int kind) { return kind == KIND_FORAGER || kind == KIND_QUEEN; }

// Rule: ants and queens bite whoever they are not at peace with. A predator bites them back, and
// bites what it eats. Nobody bites a nest here: raids are the forager mind's doing.
Truth bites(constant World* world, int kind, int species, int victim_kind, int victim_species,
            Truth is_at_peace) {
  const int hunts =
      kind == KIND_HUNTER &&
      (is_of_a_colony(victim_kind) || eats(&world->species[species], victim_kind, victim_species));
  const int is_armed = victim_kind != KIND_NEST && (hunts || is_of_a_colony(kind));
  return is_armed && !is_at_peace;
}

// Rule: a predator is at peace only with a sheltered colony.
INLINE Truth keep_the_peace(constant World* world, const Body* self, const Others* others) {
  if (self->kind != KIND_HUNTER && others->kind != KIND_HUNTER)
    return are_at_peace(world, (Int)self->colony, others->colony);
  if (!world->has_sides) return 0;
  return GATHER_FIELD(world->colonies, max((Int)self->colony, others->colony), is_sheltered) != 0;
}

int death_by(int kind, int victim_colony) {
  return kind == KIND_HUNTER ? DEATH_EATEN : (victim_colony == 0 ? DEATH_HUNTED : DEATH_WAR);
}

// Adds what the others do to `self`.
INLINE void touch(constant World* world, const Body* self, const Others* others, Touch* sum) {
  const Int reach = others->reach;
  // Jaws reach a little past the body, or a push would end every fight.
  const Int jaws = reach + world->contact_jaws / BODY_SCALE;
  const Vectors away = {clamp(others->away.x, -jaws - 1, jaws + 1),
                        clamp(others->away.y, -jaws - 1, jaws + 1)};
  const Int distance = away.x * away.x + away.y * away.y;
  const Truth is_touching = others->is_there && distance <= jaws * jaws;
  const Int whole = reach * reach;
  const Int depth = is_touching ? WHOLE - quotients(min(distance, whole), WHOLE, whole) : 0;
  const Int squeeze = small_scaled(depth, depth);
  const Int force =
      small_scaled(small_scaled(squeeze, others->yielding), (Int)world->contact_stiffness);
  const int divisor = WHOLE * STEP_SCALE / BODY_SCALE;
  sum->push = sums(sum->push, (Vectors){away.x * force / divisor, away.y * force / divisor});

  const Truth is_at_peace = keep_the_peace(world, self, others);
  const Truth is_foe = is_touching && bites(world, self->kind, self->species, others->kind,
                                            others->species, is_at_peace);
  const Truth is_biter =
      is_touching && others->bite > 0 &&
      bites(world, others->kind, others->species, self->kind, self->species, is_at_peace);
  const Int wound = others->bite * 256 + death_by(others->kind, self->colony);
  sum->foes += is_foe ? 1 : 0;
  sum->from_foes = sums(sum->from_foes, only_if(is_foe, away));
  sum->damage += is_biter ? others->bite : 0;
  sum->from_biters = sums(sum->from_biters, only_if(is_biter, away));
  sum->worst_bite = max(sum->worst_bite, is_biter ? wound : 0);
}

INLINE void touch_landmarks(constant World* world, LANDMARK_BUFFERS, int table, const Body* self,
                            Touch* sum) {
  EACH_LANDMARK (link, table, self->place) {
    global const Landmark* other = LINKED(link);
    const int2 away = offset_to(world, PLACE(other) & -BODY_SCALE, self->place & -BODY_SCALE);
    if (max(magnitude(away.x), magnitude(away.y)) >
        self->radius + other->radius + world->contact_jaws)
      continue;
    if (ID(other) == self->id) continue;
    if (other->kind <= KIND_CARCASS && (other->kind != KIND_NEST || other->colony == self->colony))
      continue;
    // Planners pass each other, or their paths would jam at every gap.
    if (self->kind == KIND_PLANNER && other->kind == KIND_PLANNER) continue;
    const Others one = {LANE_NUMBERS == 0,
                        in_all_lanes(away / BODY_SCALE),
                        (Int)other->colony,
                        (Int)other->bite,
                        other->kind,
                        (Int)((self->radius + other->radius) / BODY_SCALE),
                        (Int)yielding_of(self->mass, other->mass),
                        other->species};
    touch(world, self, &one, sum);
  }
}

int2 total_of(Vectors vector) { return (int2)(sum_of_lanes(vector.x), sum_of_lanes(vector.y)); }

// Notes a creature's foes and wounds, and returns the push on it.
INLINE int2 suffer(constant World* world, global Creature* me, const Touch* sum) {
  me->foes = 0;
  if (any_lane(sum->foes != 0))
    me->foes = sum_of_lanes(sum->foes) << 16 | bearing(-total_of(sum->from_foes));
  if (any_lane(sum->damage != 0) && me->health > 0) {
    me->health -= min(sum_of_lanes(sum->damage), INT_MAX / 2) * world->contact_ticks;
    me->wound = (largest_lane(sum->worst_bite) % 256) << 16 | bearing(-total_of(sum->from_biters));
    if (me->health <= 0) me->pace = 0;
  }
  return total_of(sum->push);
}
