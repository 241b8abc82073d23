// The minds of prey, predators and queens. Each reads smells and landmarks, and writes its own row.

#define GRAZING_LOOK (BLOCK * CELL)  // how far ahead a grazer compares plants
#define COVER_LOOK (12 * CELL)       // how far a running one looks for a reef
#define ALARMING_LURE (WHOLE / 2)    // a lure this strong makes an animal run

// Turns within the species' limit, unless it is still getting clear of a wall.
void steer(constant Species* species, global Creature* me, int turn, uint salt) {
  me->detour = max(0, me->detour - THINK_TICKS);
  const int limit = me->detour > 0 ? 0 : species->turn;
  turn_by(me, clamp(turn, -limit, limit) + around(ROLL(me, ROLL_WANDER), species->wander));
}

// The turn nearest to `wanted`, within a quarter turn of it, that leads to a reef close by.
int turn_for_cover(constant World* world, global const uchar* terrain, global const Creature* me,
                   int wanted) {
  for (int reach = COVER_LOOK / 2; reach <= COVER_LOOK; reach += COVER_LOOK / 2) {
    for (int trial = 0; trial < 5; trial++) {
      const int turn =
          wanted + (trial + 1) / 2 * (((trial ^ me->id_low) & 1) != 0 ? TURN / 8 : -TURN / 8);
      if (ground_at(world, terrain, cell_of(PLACE(me) + vector_at(me->heading + turn, reach))) ==
          GROUND_REEF)
        return signed_angle(turn);
    }
  }
  return wanted;
}

// The plants a little way off, at an angle to where a creature is heading.
int plants_toward(constant World* world, global const uchar* terrain, global const Patch* patches,
                  global const Creature* me, int angle, uint tick) {
  const int2 place = PLACE(me) + vector_at(me->heading + angle, GRAZING_LOOK);
  return plants_at(world, terrain, patches, wrapped_cell(world, cell_of(place)), tick);
}

// Rule: prey run from a predator in sight and from whatever bites them, into a reef if one is near.
// Otherwise they stroll toward better plants and each other's smell, and away from other smells.
INLINE void think_grazer(constant World* world, constant Species* species,
                         global const uchar* terrain, global Creature* me, SCENT_BUFFERS,
                         LANDMARK_BUFFERS, global const Patch* patches, uint tick, uint salt) {
  Noticed threat = NOTHING_SEEN;
  EACH_LANDMARK (link, ANIMALS_MEET, PLACE(me)) {
    if (LINKED(link)->kind == KIND_HUNTER)
      notice(world, species, terrain, PLACE(me), LINKED(link), 0, &threat);
  }
  int turn = 0;
  if (threat.landmark || me->wound != 0) {
    turn = threat.landmark ? angle_to(me, -threat.offset)
                           : signed_angle(me->wound + HALF_TURN - me->heading);
    me->flight = species->patience;
    me->wound = 0;
  } else {
    const int2 lure = lure_of_smells(world, species, SCENT, me);
    const int left = plants_toward(world, terrain, patches, me, -TURN / 8, tick);
    const int right = plants_toward(world, terrain, patches, me, TURN / 8, tick);
    const int lean = (int)((long)(right - left) * RADIAN / (right + left + 1));
    turn = turn_to_lure(me, lure) + scaled(lean, species->follows_plants);
    if (rough_length(lure) > ALARMING_LURE) me->flight = max(me->flight, 2 * THINK_TICKS);
  }
  me->flight = max(0, me->flight - THINK_TICKS);
  if (me->flight > 0) turn = turn_for_cover(world, terrain, me, turn);
  me->pace = scaled(top_speed(world, species, me), me->flight > 0 ? WHOLE : species->stroll);
  steer(species, me, turn, salt);
}

// Rule: a predator eats from a carcass in sight. Failing that it runs at the nearest creature in
// sight, or from it if that is a predator. With none in sight it follows smells. Badly hurt, it
// runs from a fight.
INLINE void think_hunter(constant World* world, constant Species* species,
                         global const uchar* terrain, global Creature* me, uint row, SCENT_BUFFERS,
                         LANDMARK_BUFFERS, ClaimList claim_list, uint salt) {
  Noticed seen = NOTHING_SEEN;
  EACH_LANDMARK (link, ANIMALS_MEET, PLACE(me)) {
    global const Landmark* landmark = LINKED(link);
    const bool is_meat = landmark->kind == KIND_CARCASS && landmark->energy > 0;
    if (is_meat || (landmark->kind > KIND_FORAGER && landmark->id_low != (uint)me->id_low))
      notice(world, species, terrain, PLACE(me), landmark, is_meat ? 1 : 0, &seen);
  }
  const bool has_company = seen.landmark && seen.landmark->kind == KIND_HUNTER;
  me->solitude = has_company ? 0 : min(me->solitude + THINK_TICKS, INT_MAX / 2);
  me->pace = top_speed(world, species, me);
  if (me->health < scaled(species->health, species->flees_below) && me->foes != 0) {
    steer(species, me, signed_angle(me->wound + HALF_TURN - me->heading), salt);
  } else if (!seen.landmark) {
    me->pace = scaled(me->pace, species->stroll);
    steer(species, me, turn_to_lure(me, lure_of_smells(world, species, SCENT, me)), salt);
  } else if (seen.is_touched && seen.landmark->kind == KIND_CARCASS) {
    me->pace = 0;
    const int mouthful = min(species->capacity - me->energy,
                             accrued(species->eating, THINK_TICKS, ROLL(me, ROLL_GRAZE)));
    if (mouthful > 0)
      CLAIM(species->index, row, me, CLAIM_MEAL, SOURCE_SITES + seen.landmark->row, mouthful);
  } else {
    steer(species, me, angle_to(me, has_company ? -seen.offset : seen.offset), salt);
  }
}

int2 offset_to_goal(constant World* world, global const Creature* me) {
  return long_offset_to(world, PLACE(me), place_of_site(me->goal));
}

// Rule: a queen walks toward her chosen site, or straight on if she has none, keeping clear of
// what she smells.
INLINE void think_queen(constant World* world, constant Species* species, global Creature* me,
                        SCENT_BUFFERS, uint salt) {
  me->clock = min(me->clock + THINK_TICKS, INT_MAX / 2);
  me->pace = top_speed(world, species, me);
  const int2 lure = lure_of_smells(world, species, SCENT, me);
  const int to_goal = me->goal == 0 ? 0 : angle_to(me, offset_to_goal(world, me));
  steer(species, me, to_goal + turn_to_lure(me, lure), salt);
}

// Runs those three minds. Also writes the predators' claims on carcasses.
kernel void think_animals(constant World* world, global const uchar* terrain, global int* pools,
                          global const Census* census, SCENT_BUFFERS, LANDMARK_BUFFERS,
                          global const Patch* patches, CLAIM_BUFFERS, uint tick, uint salt) {
  OPEN_CLAIMS();
  EACH_LARGE_SPECIES (species) {
    EACH (row, species->kind == KIND_PLANNER ? 0 : census->rows[species->index]) {
      global Creature* me = creature_at(pool_of(world, pools, species->index), row);
      if (me->state == GONE || me->health <= 0) continue;
      if (species->kind == KIND_GRAZER) {
        think_grazer(world, species, terrain, me, SCENT, LANDMARKS, patches, tick, salt);
      } else if (species->kind == KIND_HUNTER) {
        think_hunter(world, species, terrain, me, row, SCENT, LANDMARKS, claim_list, salt);
      } else {
        think_queen(world, species, me, SCENT, salt);
      }
    }
  }
  close_claims(claim_list);
}
