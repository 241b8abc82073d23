// Bodies pushing and biting each other, and moving.
//
// Rule: two bodies that would overlap push each other along the line between them, by their offset
// times (1 - (distance / reach)^2)^2, the lighter one giving way more. The push moves a body at
// once, and part of it stays as velocity. Foes that touch also bite. Terrain stops what is left.
// Reads the binned ants and the landmarks; each creature writes only itself.

#define ANT_BUFFERS                                                                          \
  global const uint *bin_starts, global const ushort *ant_tags, global const uint *ant_rows, \
      global const Plan *plans
#define ANTS bin_starts, ant_tags, ant_rows, plans
#define FREE_TO_STEP 2  // the clearance at which no step of an ant can meet a wall
#define STRANGER 256    // what an ant with another tag adds to a count of neighbours
#define SQUARE_IN_CIRCLE \
  46340  // the half side of the square that meets terrain, as a share of the radius
#define DETOUR_TICKS 12

typedef struct {
  int2 push;
  int2 toward_foes, toward_biters;
  int foes, damage;
  int worst_bite;  // bite << 8 | the death that it would be
} Touch;

bool bites(constant World* world, int kind, int colony, int victim_kind, int victim_colony) {
  if (victim_kind == KIND_NEST) return false;  // raids are the forager mind's doing
  if (kind == KIND_HUNTER) return victim_kind != KIND_HUNTER;
  return (kind == KIND_FORAGER || kind == KIND_QUEEN) && !at_peace(world, colony, victim_colony);
}

int death_by(int kind, int victim_colony) {
  return kind == KIND_HUNTER ? DEATH_EATEN : (victim_colony == 0 ? DEATH_HUNTED : DEATH_WAR);
}

// Adds what `other` does to `self`. Both are at the places where they are going.
void touch(constant World* world, const Landmark* self, const Landmark* other, Touch* sum) {
  if (other->kind <= KIND_CARCASS && (other->kind != KIND_NEST || other->colony == self->colony))
    return;
  // Planners pass each other, or their paths would jam at every gap.
  if (self->kind == KIND_PLANNER && other->kind == KIND_PLANNER) return;
  const int2 away =
      offset_to(world, PLACE(other) & -BODY_SCALE, PLACE(self) & -BODY_SCALE) / BODY_SCALE;
  const int reach = (self->radius + other->radius) / BODY_SCALE;
  // Jaws reach a little past the body, or a push would end every fight.
  if (!within(away, reach + world->contact_jaws / BODY_SCALE)) return;
  if (within(away, reach)) {
    const int depth = WHOLE - (int)(squared(away) * WHOLE / (reach * reach));
    const int yielding = (int)(2L * WHOLE * other->mass / ((long)self->mass + other->mass));
    const int force = scaled(scaled(scaled(depth, depth), yielding), world->contact_stiffness);
    sum->push += (int2)(scaled(away.x * (BODY_SCALE / STEP_SCALE), force),
                        scaled(away.y * (BODY_SCALE / STEP_SCALE), force));
  }
  if (bites(world, self->kind, self->colony, other->kind, other->colony)) {
    sum->foes++;
    sum->toward_foes -= away;
  }
  if (other->bite > 0 && bites(world, other->kind, other->colony, self->kind, self->colony)) {
    sum->damage += other->bite;
    sum->toward_biters -= away;
    sum->worst_bite = max(sum->worst_bite, other->bite * 256 + death_by(other->kind, self->colony));
  }
}

void touch_ants(constant World* world, constant Species* ant, ANT_BUFFERS, const Landmark* self,
                Touch* sum) {
  const int range = self->radius + ant->radius + world->contact_jaws;
  const int2 first = cell_of(PLACE(self) - range), last = cell_of(PLACE(self) + range);
  for (int y = first.y; y <= last.y; y = next_bin_start(y, 2, world->span_y)) {
    for (int x = first.x; x <= last.x; x = next_bin_start(x, 2, world->span_x)) {
      const int bin = bin_of(world, wrapped_cell(world, (int2)(x, y)));
      for (uint slot = bin_starts[bin]; slot < bin_starts[bin + 1]; slot++) {
        global const Plan* plan = &plans[ant_rows[slot] / BATCH];
        const uint lane = ant_rows[slot] % BATCH;
        const Landmark other = {.x = plan->aim_x.lane[lane],
                                .y = plan->aim_y.lane[lane],
                                .radius = ant->radius,
                                .kind = KIND_FORAGER,
                                .mass = ant->mass,
                                .colony = ant_tags[slot] % 64 + 1,
                                .bite = plan->bite.lane[lane]};
        touch(world, self, &other, sum);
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

void touch_landmarks(constant World* world, LANDMARK_BUFFERS, int table, const Landmark* self,
                     Touch* sum) {
  EACH_LANDMARK (link, table, PLACE(self)) {
    const Landmark other = *LINKED(link);
    if (other.id_low != self->id_low || other.id_high != self->id_high)
      touch(world, self, &other, sum);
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

void suffer(global Creature* me, const Touch* sum) {
  me->foes = sum->foes == 0 ? 0 : sum->foes << 16 | bearing(sum->toward_foes);
  if (sum->damage == 0 || me->health <= 0) return;
  me->health -= sum->damage;
  me->wound = (sum->worst_bite % 256) << 16 | bearing(sum->toward_biters);
  if (me->health <= 0) me->pace = 0;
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
                      global int* pool, global const ushort* ant_x, global const ushort* ant_y,
                      ANT_BUFFERS, LANDMARK_BUFFERS, uint rows, uint salt) {
  const uint first = get_global_id(0) * BATCH;
  if (first >= rows) return;
  global Batch* ants = batch_at(pool, first);
  global const Plan* plan = &plans[first / BATCH];
  const int8 present = plan->bin.all != UNBINNED;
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
  const Lanes tags = {tags_of(ants->colony, aim)};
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
    Touch sum = {.foes = 0};
    if (!is_plain.lane[lane]) touch_ants(world, species, ANTS, &self, &sum);
    touch_landmarks(world, LANDMARKS, ANTS_TOUCH, &self, &sum);
    suffer(me, &sum);
    push_x.lane[lane] += sum.push.x;
    push_y.lane[lane] += sum.push.y;
  }
  const Vectors push = clamped8((Vectors){push_x.all, push_y.all}, LONGEST_STEP);
  const Vectors place = {ants->x & present, ants->y & present};
  const Vectors step = final_steps(unpacked8(plan->step.all), push);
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
    Touch sum = {.foes = 0};
    touch_ants(world, ant, ANTS, &self, &sum);
    touch_landmarks(world, LANDMARKS, ANIMALS_MEET, &self, &sum);
    suffer(me, &sum);
    const Vectors push = clamped8(batch_of(sum.push), LONGEST_STEP);
    me->drift = drift_after(world, (int8)me->drift, push).s0;
    slide(world, species, terrain, me, self.radius,
          lane_of(final_steps(batch_of(steps[row]), push), 0), salt);
  }
}
