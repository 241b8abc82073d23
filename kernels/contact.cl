// Bodies pushing and biting each other, and moving.
//
// Rule: two bodies that would overlap push each other along the line between them, by their offset
// times (1 - (distance / reach)^2)^2, the lighter one giving way more. The push moves a body at
// once, and part of it stays as velocity. Foes that touch also bite. Terrain stops what is left.
// Reads the binned ants and the landmarks; each creature writes only itself.

#define BINNED_BUFFERS                                                                   \
  global const ushort *ant_x, global const ushort *ant_y, global const ushort *ant_tags, \
      global const int *ant_bites
#define BINNED ant_x, ant_y, ant_tags, ant_bites
#define ANT_BUFFERS global const uint *bin_starts, BINNED_BUFFERS
#define ANTS bin_starts, BINNED
#define FREE_TO_STEP 2  // the clearance at which no step of an ant can meet a wall
#define STRANGER 256    // what an ant with another tag adds to a count of neighbours
#define SQUARE_IN_CIRCLE \
  46340  // the half side of the square that meets terrain, as a share of the radius
#define DETOUR_TICKS 12
#define SHORTLIST 64  // slots that are sifted at once

// Each lane sums what some of the others do to one body.
typedef struct {
  Vectors push, toward_foes, toward_biters;
  int8 foes, damage;
  int8 worst_bite;  // bite << 8 | the death that it would be
} Touch;

// Up to eight other bodies of one sort.
typedef struct {
  int8 is_there;
  Vectors away;  // from each to the body that it may touch, with BODY_BITS
  int8 colony, bite;
  int kind, radius;
  int yielding;  // a share: how much that body gives way to them
} Others;

int yielding_of(int mass, int other_mass) {
  return (int)(2L * WHOLE * other_mass / ((long)mass + other_mass));
}

int8 bites(int kind, int victim_kind, int8 is_at_peace) {
  if (victim_kind == KIND_NEST) return 0;  // raids are the forager mind's doing
  if (kind == KIND_HUNTER) return victim_kind != KIND_HUNTER ? -1 : 0;
  return kind == KIND_FORAGER || kind == KIND_QUEEN ? ~is_at_peace : (int8)0;
}

int death_by(int kind, int victim_colony) {
  return kind == KIND_HUNTER ? DEATH_EATEN : (victim_colony == 0 ? DEATH_HUNTED : DEATH_WAR);
}

// Adds what the others do to `self`. All are at the places where they are going.
INLINE void touch(constant World* world, const Landmark* self, const Others* others, Touch* sum) {
  const int reach = (self->radius + others->radius) / BODY_SCALE;
  // Jaws reach a little past the body, or a push would end every fight.
  const int jaws = reach + world->contact_jaws / BODY_SCALE;
  const Vectors away = clamped8(others->away, jaws + 1);
  const int8 distance = away.x * away.x + away.y * away.y;
  const int8 is_touching = others->is_there & (distance <= jaws * jaws);
  const int8 whole = reach * reach;
  const int8 depth = (WHOLE - quotient8(min(distance, whole), WHOLE, whole)) & is_touching;
  const int8 squeeze = exactly_scaled8(depth, depth);
  const int8 force = exactly_scaled8(
      others->yielding == WHOLE ? squeeze : exactly_scaled8(squeeze, (int8)others->yielding),
      (int8)world->contact_stiffness);
  const int divisor = WHOLE * STEP_SCALE / BODY_SCALE;
  sum->push = sum8(sum->push, (Vectors){away.x * force / divisor, away.y * force / divisor});

  const int8 is_at_peace = at_peace8(world, (int8)self->colony, others->colony);
  const int8 is_foe = is_touching & bites(self->kind, others->kind, is_at_peace);
  const int8 is_biter =
      is_touching & (others->bite > 0) & bites(others->kind, self->kind, is_at_peace);
  sum->foes -= is_foe;
  sum->toward_foes = sum8(sum->toward_foes, (Vectors){-away.x & is_foe, -away.y & is_foe});
  sum->damage += others->bite & is_biter;
  sum->toward_biters = sum8(sum->toward_biters, (Vectors){-away.x & is_biter, -away.y & is_biter});
  sum->worst_bite =
      max(sum->worst_bite, (others->bite * 256 + death_by(others->kind, self->colony)) & is_biter);
}

// Along one axis, from binned ants to a body. A binned position and its tag repeat every 16,384
// cells, which is less than the span of the largest world with a margin.
int8 away_from_binned(int place, int8 binned, int8 square, int span, bool by_a_seam) {
#define REPEATED(offset) (as_int8(as_uint8(offset) << (16 - SQUARE_BITS)) >> (16 - SQUARE_BITS))
  int8 away = REPEATED(place / BODY_SCALE - (square << 16 | binned));
  if (!by_a_seam) return away;
  const int8 east = REPEATED(away + span * BODY_CELL), west = REPEATED(away - span * BODY_CELL);
#undef REPEATED
  away = magnitude8(east) < magnitude8(away) ? east : away;
  return magnitude8(west) < magnitude8(away) ? west : away;
}

// A bit for each slot, from `first` on and before `end`, whose ant is within reach of a binned
// position along both axes. Three in four of the ants in the bins around a body are not.
ulong within_reach(global const ushort* ant_x, global const ushort* ant_y, int first, int end,
                   int2 place, int reach) {
  ulong bits = 0;
  for (int slot = first; slot < end; slot += NEIGHBOURS) {
    const ushort16 dx = (ushort)(place.x + reach) - vload16(0, ant_x + slot);
    const ushort16 dy = (ushort)(place.y + reach) - vload16(0, ant_y + slot);
    const short16 is_near = max(dx, dy) <= (ushort)(2 * reach);
    bits |=
        (ulong)(lane_bits(convert_int8(is_near.lo)) | lane_bits(convert_int8(is_near.hi)) << BATCH)
        << (slot - first);
  }
  return bits & ULONG_MAX >> (SHORTLIST - (end - first));
}

// Clears the lowest bit that is set, and says which it was; 0 if there is none.
int take_lowest(ulong* bits) {
  const ulong under = ~*bits & (*bits - 1);
  *bits &= *bits - 1;
  return (int)popcount(under) % SHORTLIST;
}

// `listed` has a bit for each of the slots from `first` on that is to be tried.
INLINE void touch_listed(constant World* world, constant Species* ant, BINNED_BUFFERS,
                         const Landmark* self, int first, ulong listed, bool by_a_seam,
                         Touch* sum) {
  Others ants = {
      .kind = KIND_FORAGER,
      .radius = ant->radius,
      .yielding = self->kind == KIND_FORAGER ? WHOLE : yielding_of(self->mass, ant->mass)};
  while (listed != 0) {
    ants.is_there = LANE_NUMBERS < (int)popcount(listed);
    Lanes slot;
#pragma unroll
    for (int lane = 0; lane < BATCH; lane++) slot.lane[lane] = first + take_lowest(&listed);
    const int8 tags = GATHER8(ant_tags, slot.all);
    ants.away.x = away_from_binned(self->x, GATHER8(ant_x, slot.all), tags >> COLONY_BITS,
                                   world->span_x, by_a_seam);
    ants.away.y = away_from_binned(self->y, GATHER8(ant_y, slot.all),
                                   tags >> (COLONY_BITS + SQUARE_BITS), world->span_y, by_a_seam);
    ants.colony = (tags & ((1 << COLONY_BITS) - 1)) + 1;
    ants.bite = GATHER8(ant_bites, slot.all);
    touch(world, self, &ants, sum);
  }
}

INLINE void touch_ants(constant World* world, constant Species* ant, ANT_BUFFERS,
                       const Landmark* self, Touch* sum) {
  const int range = self->radius + ant->radius + world->contact_jaws;
  const int2 first = cell_of(PLACE(self) - range), last = cell_of(PLACE(self) + range);
  const bool by_a_seam =
      min(first.x, first.y) < 0 || last.x >= world->span_x || last.y >= world->span_y;
  for (int y = first.y; y <= last.y; y = next_bin_start(y, 2, world->span_y)) {
    for (int x = first.x; x <= last.x;) {
      const int2 cell = wrapped_cell(world, (int2)(x, y));
      // The body's place, were it on this bin's side of any seam.
      const int2 place = PLACE(self) / BODY_SCALE + (cell - (int2)(x, y)) * BODY_CELL;
      // Bins that lie side by side in the table are taken as one.
      const int bin = bin_of(world, cell);
      const int bins = by_a_seam ? 1 : min(last.x / 2 - x / 2, world->bin_mask - bin) + 1;
      x = by_a_seam ? next_bin_start(x, 2, world->span_x) : (x / 2 + bins) * 2;
      for (int slot = (int)bin_starts[bin], end = (int)bin_starts[bin + bins]; slot < end;
           slot += SHORTLIST) {
        const ulong listed =
            within_reach(ant_x, ant_y, slot, min(end, slot + SHORTLIST), place, range / BODY_SCALE);
        touch_listed(world, ant, BINNED, self, slot, listed, by_a_seam, sum);
      }
    }
  }
}

// An ant as the bins hold it.
typedef struct {
  ushort x, y, tag;
} Binned;

typedef struct {
  short16 push_x, push_y;  // offset x 64 x depth^2
  short16 count;           // of ants within a cell, each with another tag as STRANGER
} Jostling;

// The common case of touch_ants: ants of one mass, and no seam. Adds what is done to `me` by the
// NEIGHBOURS from `slot` on, but for those from `end` on.
Jostling jostled(Jostling sum, Binned me, global const ushort* ant_x, global const ushort* ant_y,
                 global const ushort* ant_tags, int slot, int end, short reach_squared,
                 ushort to_depth) {
  const short16 lanes = (short16)(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  const short16 most = BODY_CELL - 1;
  const short16 dx = clamp(as_short16(me.x - vload16(0, ant_x + slot)), -most, most);
  const short16 dy = clamp(as_short16(me.y - vload16(0, ant_y + slot)), -most, most);
  const short16 distance = dx * dx + dy * dy;
  const short16 is_near = (lanes < (short)(end - slot)) & (distance < most * most);
  const ushort16 overlap = as_ushort16(max(reach_squared - distance, (short16)0) & is_near);
  const ushort16 depth = ((overlap >> (ushort)4) * to_depth) >> (ushort)8;
  const short16 force = as_short16((depth * depth) >> (ushort)8);
  return (Jostling){
      sum.push_x + dx * force, sum.push_y + dy * force,
      sum.count +
          (is_near & (vload16(0, ant_tags + slot) == me.tag ? (short16)1 : (short16)STRANGER))};
}

uint8 pair_sums(uint8 first, uint8 second) {
  return (uint8)(first.s02, second.s02, first.s46, second.s46) +
         (uint8)(first.s13, second.s13, first.s57, second.s57);
}

// The total of each of eight vectors, in fewer steps than one by one.
int8 totals_of(const uint8* parts) {
  const uint8 first = pair_sums(pair_sums(parts[0], parts[1]), pair_sums(parts[2], parts[3]));
  const uint8 second = pair_sums(pair_sums(parts[4], parts[5]), pair_sums(parts[6], parts[7]));
  return as_int8((uint8)(first.lo, second.lo) + (uint8)(first.hi, second.hi));
}

INLINE void touch_landmarks(constant World* world, LANDMARK_BUFFERS, int table,
                            const Landmark* self, Touch* sum) {
  EACH_LANDMARK (link, table, PLACE(self)) {
    global const Landmark* other = LINKED(link);
    const int2 away = offset_to(world, PLACE(other) & -BODY_SCALE, PLACE(self) & -BODY_SCALE);
    if (max(magnitude(away.x), magnitude(away.y)) >
        self->radius + other->radius + world->contact_jaws)
      continue;
    if (other->id_low == self->id_low && other->id_high == self->id_high) continue;
    if (other->kind <= KIND_CARCASS && (other->kind != KIND_NEST || other->colony == self->colony))
      continue;
    // Planners pass each other, or their paths would jam at every gap.
    if (self->kind == KIND_PLANNER && other->kind == KIND_PLANNER) continue;
    const Others one = {LANE_NUMBERS == 0,
                        batch_of(away / BODY_SCALE),
                        (int8)other->colony,
                        (int8)other->bite,
                        other->kind,
                        other->radius,
                        yielding_of(self->mass, other->mass)};
    touch(world, self, &one, sum);
  }
}

// Moves along x, then along y. A creature that a wall stops turns away from it.
void slide(constant World* world, constant Species* species, global const uchar* terrain,
           global Creature* me, int radius, int2 step, uint salt) {
  const int half_side = scaled(radius, SQUARE_IN_CIRCLE), barrier = barrier_of(world, species);
  const uint luck = ROLL(me, ROLL_BUMP);
  int2 place = PLACE(me), wall = 0;
  for (uint turn = 0; turn < 2; turn++) {
    const bool along_x = ((luck ^ turn) & 1) != 0;
    const int2 part = along_x ? (int2)(step.x, 0) : (int2)(0, step.y);
    if (is_stopped(world, terrain, place, half_side, part.x + part.y, along_x, barrier)) {
      wall += clamp(part, (int2)-1, (int2)1);
    } else {
      place += part;
    }
  }
  const int off_wall = signed_angle(me->heading - bearing(wall));
  if ((wall.x | wall.y) != 0 && magnitude(off_wall) < QUARTER_TURN) {
    const int clear = QUARTER_TURN + below(luck, species->rebound) - magnitude(off_wall);
    turn_by(me, off_wall + (int)(luck & 2) - 1 < 0 ? -clear : clear);
    me->detour = max(me->detour, DETOUR_TICKS);  // an artist keeps more in it
    me->drift = 0;
  }
  place = wrapped_place(world, place);
  me->x = place.x;
  me->y = place.y;
}

// Returns the push.
INLINE int2 suffer(global Creature* me, const Touch* sum) {
  const uint8 parts[] = {
      as_uint8(sum->push.x),        as_uint8(sum->push.y),          as_uint8(sum->toward_foes.x),
      as_uint8(sum->toward_foes.y), as_uint8(sum->toward_biters.x), as_uint8(sum->toward_biters.y),
      as_uint8(sum->foes),          as_uint8(sum->damage)};
  const int8 totals = totals_of(parts);
  const int2 push = totals.s01;
  const int foes = totals.s6, damage = totals.s7;
  me->foes = 0;
  if ((foes | damage) == 0) return push;
  const int2 toward = bearings(totals.s23, totals.s45);  // foes, and biters
  if (foes != 0) me->foes = foes << 16 | toward.x;
  if (damage == 0 || me->health <= 0) return push;
  me->health -= damage;
  me->wound = (largest_of(sum->worst_bite) % 256) << 16 | toward.y;
  if (me->health <= 0) me->pace = 0;
  return push;
}

int8 drift_after(constant World* world, int8 drift, Vectors push) {
  const Vectors before = unpacked8(drift);
  const int glide = world->contact_glide / 16, bounce = world->contact_bounce / 16;
  return packed8(clamped8((Vectors){(before.x * glide + push.x * bounce) / (WHOLE / 16),
                                    (before.y * glide + push.y * bounce) / (WHOLE / 16)},
                          LONGEST_STEP));
}

Vectors final_steps(Vectors intended, Vectors push) {
  const Vectors step = clamped8(sum8(intended, push), LONGEST_STEP);
  return (Vectors){step.x * STEP_SCALE, step.y * STEP_SCALE};
}

// A batch at a time, each ant against the two rows of two bins around it. The few ants that meet a
// seam, a rival, a larger body or a wall are then taken one by one.
kernel void move_ants(constant World* world, constant Species* species, global const uchar* terrain,
                      global int* pool, global const Plan* plans, ANT_BUFFERS, LANDMARK_BUFFERS,
                      uint rows, uint salt) {
  const uint first = get_global_id(0) * BATCH;
  if (first >= rows) return;
  global Batch* ants = batch_at(pool, first);
  global const Plan* plan = &plans[first / BATCH];
  const int8 present = plan->rank.all != ABSENT;
  const Vectors aim = {plan->aim_x.all, plan->aim_y.all};
  const Vectors corner = {(aim.x >> CELL_BITS) - 1, (aim.y >> CELL_BITS) - 1};
  int8 upper = bins_of(world, corner), lower = bins_of(world, (Vectors){corner.x, corner.y + 2});
  const int8 at_seam = (min(corner.x, corner.y) < 0) | (corner.x + 3 >= world->span_x) |
                       (corner.y + 3 >= world->span_y) | (max(upper, lower) == world->bin_mask);
  upper &= ~at_seam;
  lower &= ~at_seam;
  const Lanes upper_start = {GATHER8(bin_starts, upper)},
              upper_end = {GATHER8(bin_starts + 2, upper)};
  const Lanes lower_start = {GATHER8(bin_starts, lower)},
              lower_end = {GATHER8(bin_starts + 2, lower)};
  FETCH_BEYOND(bin_starts, upper);
  FETCH_BEYOND(ant_x, upper_start.all);
  FETCH_BEYOND(ant_y, upper_start.all);
  FETCH_BEYOND(ant_tags, upper_start.all);
  const Lanes tags = {tags_of(colonies_of(ants), aim)};
  const int reach = 2 * species->radius / BODY_SCALE;
  const short reach_squared = (short)(reach * reach);
  const ushort to_depth = (ushort)(128 * 4096 / (reach * reach));
  uint8 pushes[BATCH], counts[BATCH];
  for (uint lane = 0; lane < BATCH; lane++) {
    const Binned me = {(ushort)((uint)plan->aim_x.lane[lane] / BODY_SCALE),
                       (ushort)((uint)plan->aim_y.lane[lane] / BODY_SCALE),
                       (ushort)tags.lane[lane]};
    Jostling sum = {0, 0, 0};
    int high = upper_start.lane[lane], low = lower_start.lane[lane];
    const int high_end = upper_end.lane[lane], low_end = lower_end.lane[lane];
    do {
      sum = jostled(sum, me, ant_x, ant_y, ant_tags, high, high_end, reach_squared, to_depth);
      sum = jostled(sum, me, ant_x, ant_y, ant_tags, low, low_end, reach_squared, to_depth);
      high = min(high + NEIGHBOURS, high_end);
      low = min(low + NEIGHBOURS, low_end);
    } while (high + low < high_end + low_end);
    counts[lane] = convert_uint8(as_ushort8(sum.count.lo) + as_ushort8(sum.count.hi));
    pushes[lane] = as_uint8(packed8((Vectors){convert_int8(sum.push_x.lo + sum.push_x.hi),
                                              convert_int8(sum.push_y.lo + sum.push_y.hi)}));
  }
  const Lanes met = {totals_of(counts)};
  const Lanes is_plain = {~at_seam & (met.all < STRANGER)};
  const Vectors sums = unpacked8(totals_of(pushes) & is_plain.all);
  const int8 firmness = (int8)(world->contact_stiffness * (BODY_SCALE / STEP_SCALE) / 64);
  Lanes push_x = {scaled8(sums.x, firmness)}, push_y = {scaled8(sums.y, firmness)};
  ants->crowd = max(ants->crowd, (met.all % STRANGER + met.all / STRANGER) & ~at_seam);
  ants->foes = 0;
  EACH_LANE (lane, present & (~is_plain.all | has_landmarks(world, heads, ANTS_TOUCH, aim))) {
    global Creature* me = creature_at(pool, first + lane);
    const Landmark self = {.x = plan->aim_x.lane[lane],
                           .y = plan->aim_y.lane[lane],
                           .radius = species->radius,
                           .kind = KIND_FORAGER,
                           .colony = me->colony,
                           .mass = species->mass};
    Touch sum = {.foes = (int8)0};
    if (!is_plain.lane[lane]) touch_ants(world, species, ANTS, &self, &sum);
    touch_landmarks(world, LANDMARKS, ANTS_TOUCH, &self, &sum);
    const int2 push = suffer(me, &sum);
    push_x.lane[lane] += push.x;
    push_y.lane[lane] += push.y;
  }
  const Vectors push = clamped8((Vectors){push_x.all, push_y.all}, LONGEST_STEP);
  const Vectors place = {ants->x & present, ants->y & present};
  const Vectors step = final_steps(
      (Vectors){shorter_way8(aim.x - place.x, (int8)(world->span_x * CELL)) / STEP_SCALE,
                shorter_way8(aim.y - place.y, (int8)(world->span_y * CELL)) / STEP_SCALE},
      push);
  const Vectors moved = wrapped_places(world, sum8(place, step));
  const int8 by_wall = clearance8(world, terrain, place) < FREE_TO_STEP;
  ants->drift = drift_after(world, ants->drift, push);
  ants->x = by_wall ? place.x : moved.x;
  ants->y = by_wall ? place.y : moved.y;
  EACH_LANE (lane, present & by_wall) {
    slide(world, species, terrain, creature_at(pool, first + lane), species->radius,
          lane_of(step, lane), salt);
  }
}

kernel void move_creatures(constant World* world, constant Species* species, constant Species* ant,
                           global const uchar* terrain, global int* pool, global const int2* steps,
                           ANT_BUFFERS, LANDMARK_BUFFERS, uint rows, uint first_landmark,
                           uint salt) {
  EACH (row, rows) {
    global Creature* me = creature_at(pool, row);
    if (me->state == GONE) continue;
    const Landmark self = landmarks[first_landmark + row];
    Touch sum = {.foes = (int8)0};
    touch_ants(world, ant, ANTS, &self, &sum);
    touch_landmarks(world, LANDMARKS, ANIMALS_MEET, &self, &sum);
    const Vectors push = clamped8(batch_of(suffer(me, &sum)), LONGEST_STEP);
    me->drift = drift_after(world, (int8)me->drift, push).s0;
    slide(world, species, terrain, me, self.radius,
          lane_of(final_steps(batch_of(steps[row]), push), 0), salt);
  }
}
