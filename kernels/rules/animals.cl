// The minds of prey, predators and queens. Each reads smells and landmarks, and writes its own row.

#define GRAZING_LOOK (BLOCK * CELL)  // how far ahead a grazer compares plants
#define COVER_LOOK (12 * CELL)       // how far a running one looks for a reef
#define ALARMING_LURE (WHOLE / 2)    // a lure this strong makes an animal run
#define MIGRATING_PULL (WHOLE / 4)   // of the turn toward the herds' heading
#define MIGRATING_HASTE (WHOLE * 3 / 2)

// Turns within the species' limit, unless it is still getting clear of a wall.
void steer(constant Species* species, global Creature* me, int turn, uint salt) {
  me->detour = max(0, me->detour - THINK_TICKS);
  const int limit = me->detour > 0 ? 0 : species->turn;
  turn_by(me, clamp(turn, -limit, limit) + around(ROLL(me, ROLL_WANDER), species->wander));
}

// Rule: an animal strolls faster for being bold, and slower in the hours and seasons when it rests.
int strolling_pace(constant World* world, constant Species* species, global const Creature* me,
                   int rest) {
  const int stroll = scaled(species->stroll, bodily_scale(world, me, GENE_BOLDNESS));
  return scaled(top_speed(world, species, me), scaled(min(stroll, (int)WHOLE), WHOLE - rest));
}

// The bolder an animal, the less it heeds danger: this share of the usual.
int caution_of(constant World* world, global const Creature* me) {
  return 2 * WHOLE - bodily_scale(world, me, GENE_BOLDNESS);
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

// Rule: prey run from a predator in sight that eats them, and from whatever bites them, into a reef
// if one is near. Otherwise they stroll toward better plants and each other's smell, and away from
// other smells. In a migration they all press on one way.
INLINE void think_grazer(constant World* world, constant Species* species,
                         global const uchar* terrain, global Creature* me, SCENT_BUFFERS,
                         LANDMARK_BUFFERS, global const Patch* patches, uint tick, uint salt) {
  const Eyes eyes = eyes_of(world, species, me);
  Noticed threat = NOTHING_SEEN;
  EACH_LANDMARK (link, ANIMALS_MEET, PLACE(me)) {
    global const Landmark* other = LINKED(link);
    if (other->kind == KIND_HUNTER &&
        eats(&world->species[other->species], KIND_GRAZER, species->index))
      notice(world, species, terrain, eyes, other, 0, &threat);
  }
  const int caution = caution_of(world, me);
  int turn = 0;
  if (threat.landmark || me->wound != 0) {
    turn = threat.landmark ? angle_to(me, -threat.offset)
                           : signed_angle(me->wound + HALF_TURN - me->heading);
    me->flight = scaled(species->patience, caution);
    me->wound = 0;
  } else {
    const int2 lure = lure_of_smells(world, species, SCENT, me);
    const int left = plants_toward(world, terrain, patches, me, -TURN / 8, tick);
    const int right = plants_toward(world, terrain, patches, me, TURN / 8, tick);
    const int lean = (int)((long)(right - left) * RADIAN / (right + left + 1));
    turn = turn_to_lure(me, lure) + scaled(lean, species->follows_plants);
    if (world->sky.migration != 0)
      turn += scaled(signed_angle(world->sky.migration - 1 - me->heading), MIGRATING_PULL);
    if (scaled(rough_length(lure), caution) > ALARMING_LURE)
      me->flight = max(me->flight, 2 * THINK_TICKS);
  }
  me->flight = max(0, me->flight - THINK_TICKS);
  if (me->flight > 0) {
    turn = turn_for_cover(world, terrain, me, turn);
    me->pace = top_speed(world, species, me);
  } else {
    me->pace = strolling_pace(world, species, me, world->sky.grazer_rest);
    if (world->sky.migration != 0) me->pace = scaled(me->pace, MIGRATING_HASTE);
  }
  steer(species, me, turn, salt);
}

// Rule: a predator eats from a carcass of its diet, unless it is sated. Failing that it runs at the
// nearest creature in sight that it eats, or from it if that is a predator that it does not. With
// none in sight it follows smells. Badly hurt, it runs from a fight. One that shuns nests runs from
// those first.
INLINE void think_hunter(constant World* world, constant Species* species,
                         global const uchar* terrain, global Creature* me, uint row, SCENT_BUFFERS,
                         LANDMARK_BUFFERS, ClaimList claim_list, uint salt) {
  const Eyes eyes = eyes_of(world, species, me);
  const bool is_sated =
      species->sated_above < WHOLE && me->energy > scaled(species->capacity, species->sated_above);
  Noticed seen = NOTHING_SEEN;
  EACH_LANDMARK (link, ANIMALS_MEET, PLACE(me)) {
    global const Landmark* landmark = LINKED(link);
    const int kind = landmark->kind;
    const bool is_food = eats(species, kind, landmark->species);
    const bool is_meat = kind == KIND_CARCASS && is_food && landmark->energy > 0 && !is_sated;
    const bool is_shunned = kind == KIND_NEST && species->shuns_nests;
    if (is_meat || is_shunned ||
        (kind > KIND_FORAGER && (is_food || kind == KIND_HUNTER) &&
         landmark->id_low != (uint)me->id_low))
      notice(world, species, terrain, eyes, landmark, is_shunned ? 2 : (is_meat ? 1 : 0), &seen);
  }
  const bool has_company = seen.landmark && seen.landmark->kind == KIND_HUNTER &&
                           !eats(species, KIND_HUNTER, seen.landmark->species);
  me->solitude = has_company ? 0 : min(me->solitude + THINK_TICKS, INT_MAX / 2);
  me->pace = top_speed(world, species, me);
  const int nerve = scaled(species->flees_below, caution_of(world, me));
  if (me->foes != 0 && me->health < scaled(full_health(world, species, me), nerve)) {
    steer(species, me, signed_angle(me->wound + HALF_TURN - me->heading), salt);
  } else if (!seen.landmark) {
    me->pace = strolling_pace(world, species, me, world->sky.hunter_rest);
    steer(species, me, turn_to_lure(me, lure_of_smells(world, species, SCENT, me)), salt);
  } else if (seen.is_touched && seen.landmark->kind == KIND_CARCASS) {
    me->pace = 0;
    const int mouthful = min(species->capacity - me->energy,
                             accrued(species->eating, THINK_TICKS, ROLL(me, ROLL_GRAZE)));
    if (mouthful > 0)
      CLAIM(species->index, row, me, CLAIM_MEAL, SOURCE_SITES + seen.landmark->row, mouthful);
  } else {
    const bool shies = has_company || seen.landmark->kind == KIND_NEST;
    steer(species, me, angle_to(me, shies ? -seen.offset : seen.offset), salt);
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
