// Moving.
//
// Rule: a creature takes the step that it meant to, plus whatever push contact gives it. Part of
// the push stays as velocity. Terrain stops what is left. With halved contact, bodies coast on
// every second tick, touching nothing but terrain. Contact reads the binned ants and the landmarks;
// each creature writes only itself.

#define FREE_TO_STEP 2          // the clearance at which no step of an ant can meet a wall
#define SQUARE_IN_CIRCLE 46340  // half the side of the square that meets terrain, in radii
#define DETOUR_TICKS 12

// Moves along x, then along y. A creature that a wall stops turns away from it, unless it is an
// ant that feels its way (walls.cl).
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
    // Shorter feelers find a wall too late to turn the ant.
    const bool feels_walls =
        species->wall_feel >= CELL && world->species_of[me->colony] == ANT_POOL;
    if (!feels_walls) turn_by(me, off_wall + (int)(luck & 2) - 1 < 0 ? -clear : clear);
    me->detour = max(me->detour, DETOUR_TICKS);  // an artist's `company` shares the word
    me->drift = 0;
  }
  place = wrapped_place(world, place);
  me->x = place.x;
  me->y = place.y;
}

Int drifts_after(constant World* world, Int drift, Vectors push) {
  const Vectors before = unpacked_vectors(drift);
  const int glide = world->contact_glide / 16, bounce = world->contact_bounce / 16;
  return packed_vectors(clamped((Vectors){(before.x * glide + push.x * bounce) / (WHOLE / 16),
                                          (before.y * glide + push.y * bounce) / (WHOLE / 16)},
                                LONGEST_STEP));
}

Vectors final_steps(Vectors intended, Vectors push) {
  const Vectors step = clamped(sums(intended, push), LONGEST_STEP);
  return (Vectors){step.x * STEP_SCALE, step.y * STEP_SCALE};
}

// Contact for a batch of ants; returns the push on each. Most meet only their nest-mates. The few
// that meet a seam, a rival or a larger body are taken one by one. Right beside a wall, nest-mates
// climb over each other, and so push less.
INLINE Vectors push_ants(constant World* world, global int* pools, uint first, Truth is_present,
                         Vectors aim, Int clearance, ANT_BUFFERS, LANDMARK_BUFFERS) {
  constant Species* species = &world->species[ANT_POOL];
  global Batch* ants = batch_at(pools, first);
  const Jostle jostle = jostle_of(world, bin_starts, BINNED, is_present, aim, colonies_of(ants));
  ants->crowd = max(ants->crowd, jostle.crowd);
  ants->foes = 0;
  Vectors push = jostle.push;
  if (any_lane(clearance == 0)) {
    const Int felt = clearance == 0 ? (Int)(WHOLE - species->squeezing) : (Int)WHOLE;
    push = (Vectors){roughly_scaled(push.x, felt), roughly_scaled(push.y, felt)};
  }
  const Truth is_by_a_body = first_links(world, heads, ANTS_TOUCH, aim) != 0;
  EACH_LANE (lane, is_present && (!jostle.is_all || is_by_a_body)) {
    global Creature* me = creature_at(pools, first + lane);
    const Body self = {.place = vector_of(aim, lane),
                       .radius = scaled(species->radius, caste_of(world, me)->size),
                       .kind = KIND_FORAGER,
                       .colony = me->colony,
                       .mass = max(1, scaled(species->mass, caste_of(world, me)->mass))};
    Touch sum = {.foes = (Int)0};
    if (!lane_of(jostle.is_all, lane)) touch_ants(world, ANTS, &self, &sum);
    touch_landmarks(world, LANDMARKS, ANTS_TOUCH, &self, &sum);
    push = sums(push, only_if(LANE_NUMBERS == (int)lane, in_all_lanes(suffer(world, me, &sum))));
  }
  return clamped(push, LONGEST_STEP);
}

INLINE void fetch_later_movers(global const Batch* ants, global const Plans* plan) {
  FETCH_LATER(plan->x), FETCH_LATER(plan->y), FETCH_LATER(plan->rank);
  FETCH_LATER(ants->x), FETCH_LATER(ants->y), FETCH_LATER(ants->COLONY_AND_STATE);
  FETCH_LATER(ants->drift), FETCH_LATER(ants->foes), FETCH_LATER(ants->crowd);
}

// `meant` is each ant's intended step.
INLINE void take_steps(constant World* world, global const uchar* terrain, global int* pools,
                       uint first, Truth is_present, Vectors place, Int clearance, Vectors meant,
                       Vectors push, uint salt) {
  constant Species* species = &world->species[ANT_POOL];
  global Batch* ants = batch_at(pools, first);
  const Vectors step = final_steps(meant, push);
  const Truth is_by_a_wall = clearance < FREE_TO_STEP;
  const Vectors moved = chosen(is_by_a_wall, place, wrapped_places(world, sums(place, step)));
  ants->drift = drifts_after(world, ants->drift, push);
  ants->x = moved.x;
  ants->y = moved.y;
  EACH_LANE (lane, is_present && is_by_a_wall) {
    global Creature* me = creature_at(pools, first + lane);
    slide(world, species, terrain, me, scaled(species->radius, caste_of(world, me)->size),
          vector_of(step, lane), salt);
  }
}

kernel void move_ants(constant World* world, global const uchar* terrain, global int* pools,
                      global int* plans, ANT_BUFFERS, LANDMARK_BUFFERS, uint rows, uint salt) {
  EACH_BATCH (first, rows) {
    global Batch* ants = batch_at(pools, first);
    global const Plans* plan = plans_at(plans, first);
    fetch_later_movers(ants, plan);
    const Truth is_present = plan->rank != ABSENT;
    const Vectors aim = {plan->x, plan->y};
    const Vectors place = places_of(ants, is_present), meant = offsets_to(world, place, aim);
    const Int clearance = clearances(world, terrain, place);
    const Vectors push =
        push_ants(world, pools, first, is_present, aim, clearance, ANTS, LANDMARKS);
    take_steps(world, terrain, pools, first, is_present, place, clearance,
               (Vectors){meant.x / STEP_SCALE, meant.y / STEP_SCALE}, push, salt);
  }
}

kernel void coast_ants(constant World* world, global const uchar* terrain, global int* pools,
                       uint rows, uint salt) {
  EACH_BATCH (first, rows) {
    global const Batch* ants = batch_at(pools, first);
    FETCH_LATER(ants->x), FETCH_LATER(ants->y), FETCH_LATER(ants->COLONY_AND_STATE);
    FETCH_LATER(ants->heading), FETCH_LATER(ants->pace), FETCH_LATER(ants->drift);
    const Truth is_present = present_in(ants, first, rows);
    const Vectors place = places_of(ants, is_present);
    take_steps(world, terrain, pools, first, is_present, place, clearances(world, terrain, place),
               steps_of(ants, is_present), (Vectors){(Int)0, (Int)0}, salt);
  }
}

kernel void move_animals(constant World* world, global const uchar* terrain, global int* pools,
                         global const Census* census, ANT_BUFFERS, LANDMARK_BUFFERS, uint tick,
                         uint salt) {
  EACH_LARGE_SPECIES (species) {
    EACH (row, census->rows[species->index]) {
      global Creature* me = creature_at(pool_of(world, pools, species->index), row);
      if (me->state == GONE) continue;
      global const Landmark* posted = &landmarks_of(world, landmarks, species->index)[row];
      const Body self = {PLACE(posted), posted->radius, species->kind, me->colony,
                         posted->mass,  ID(me),         species->index};
      Vectors push = {(Int)0, (Int)0};
      if (!is_coasting(world, tick)) {
        Touch sum = {.foes = (Int)0};
        touch_ants(world, ANTS, &self, &sum);
        touch_landmarks(world, LANDMARKS, ANIMALS_MEET, &self, &sum);
        push = clamped(in_all_lanes(suffer(world, me, &sum)), LONGEST_STEP);
      }
      me->drift = lane_of(drifts_after(world, (Int)me->drift, push), 0);
      const Vectors step = final_steps(unpacked_vectors((Int)posted->step), push);
      slide(world, species, terrain, me, self.radius, vector_of(step, 0), salt);
    }
  }
}
