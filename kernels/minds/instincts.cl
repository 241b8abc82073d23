// Three other ways for worker ants to follow and lay trails: the minds blind, antennae and artist.
//
// Their trails have strength and no direction. Each kernel runs after think_forager, which has
// seen to arrivals, foes, attack scent and fences for every ant, and has noted in `is_busy` whom
// those have steered. Each reads scent, and writes its own ants' rows and marks.

#define MARK_STRENGTH 1000  // of a blind ant's mark when it is fresh

// The ant in a row, if it is alive and of this species. Sets its pace.
global Creature* worker_at(constant World* world, constant Species* species, global int* pools,
                           uint row) {
  global Creature* me = creature_at(pools, row);
  if (me->state == GONE || me->health <= 0 || world->species_of[me->colony] != species->index)
    return 0;
  const bool is_fighting = me->foes != 0 && me->state != TASK_CARRY;
  me->pace = top_speed(world, species, me) / (is_fighting ? FIGHTING_SLOWNESS : 1);
  return me;
}

int layer_sought(global const Creature* me) {
  return me->state == TASK_SEARCH ? LAYER_FOOD : LAYER_HOME;
}

int layer_laid(global const Creature* me) {
  return me->state == TASK_SEARCH ? LAYER_HOME : LAYER_FOOD;
}

// Nothing is smelt through a wall.
int strength_at(constant World* world, global const uchar* terrain, SCENT_BUFFERS,
                global const Creature* me, int layer, int2 offset) {
  const int word = scent_at(world, SCENT, layer, me->colony, PLACE(me) + offset);
  if (word == 0 || !clear_line(world, terrain, PLACE(me), offset, GROUND_ROCK)) return 0;
  return rough_length(unpacked(word));
}

// The strength to the left, ahead and to the right.
int3 three_sensors(constant World* world, constant Species* species, global const uchar* terrain,
                   SCENT_BUFFERS, global const Creature* me, int layer) {
  int3 sensed = 0;
  for (int side = -1; side <= 1; side++) {
    const int2 offset =
        vector_at(me->heading + side * species->antenna_angle, species->antenna_reach);
    sensed = (int3)(sensed.yz, strength_at(world, terrain, SCENT, me, layer, offset));
  }
  return sensed;
}

// -1, 0 or 1, for the strongest of three sensors. Chance decides between equal sides.
int strongest_side(int3 sensed, uint luck) {
  if (sensed.y >= max(sensed.x, sensed.z)) return 0;
  return (sensed.x == sensed.z ? (luck & 1) != 0 : sensed.z > sensed.x) ? 1 : -1;
}

void leave_scalar_mark(constant World* world, SCENT_BUFFERS, ASKING_BUFFERS, global Mark* mark,
                       global const Creature* me, int2 place, int amount) {
  const int layer = layer_laid(me);
  const int present = rough_length(unpacked(scent_at(world, SCENT, layer, me->colony, place)));
  leave_mark(world, directory, ASKING, mark, layer, me->colony, place,
             deposit(amount, present, me->crowd));
}

bool by_chance(int share, uint luck) { return below(luck, WHOLE) < share; }

// Toward each mark within the sensing radius, by its strength, its nearness and how nearly it lies
// ahead.
int2 pull_of_marks(constant World* world, constant Species* species, global const uchar* terrain,
                   SCENT_BUFFERS, global const Creature* me) {
  const int reach = (species->sense_radius + CELL - 1) / CELL, layer = layer_sought(me);
  const int2 ahead = unit_vector(me->heading);
  int2 pull = 0;
  for (int y = -reach; y <= reach; y++) {
    for (int x = -reach; x <= reach; x++) {
      const int2 offset = middle_of(cell_of(PLACE(me)) + (int2)(x, y)) - PLACE(me);
      if ((x | y) == 0 || !within(offset, species->sense_radius)) continue;
      const int strength = strength_at(world, terrain, SCENT, me, layer, offset);
      if (strength == 0) continue;
      const int distance = rough_length(offset);
      const int2 toward = offset / (distance / 256);  // 256 long
      const int likeness = (toward.x * ahead.x + toward.y * ahead.y) / (1 << (UNIT_BITS - 8));
      if (likeness < species->likeness) continue;
      pull += toward * scaled(strength, (WHOLE + likeness) / 2) / max(distance / 256, 256);
    }
  }
  return pull;
}

// Rule: a blind ant now and then turns toward the marks of the other state, and now and then drops
// one of its own, until its stock has run out. Nest and food refill that.
kernel void think_blind(constant World* world, global const uchar* terrain, global int* pools,
                        SCENT_BUFFERS, ASKING_BUFFERS, global const int* is_busy, global int* marks,
                        int pool_index, uint ant_rows, uint salt) {
  constant Species* species = &world->species[pool_index];
  EACH (row, ant_rows) {
    global Creature* me = worker_at(world, species, pools, row);
    if (!me) continue;
    if (!is_busy[row] && by_chance(species->sense_chance, ROLL(me, ROLL_SENSE))) {
      const int2 pull = pull_of_marks(world, species, terrain, SCENT, me);
      if ((pull.x | pull.y) != 0) {
        me->heading =
            bearing(short_vector(unit_vector(me->heading), MARK_STRENGTH) +
                    (int2)(scaled(pull.x, species->influence), scaled(pull.y, species->influence)));
      }
    }
    turn_by(me, around(ROLL(me, ROLL_WANDER), species->wander));
    if (me->state == TASK_RETURN || me->stock <= 0 ||
        !by_chance(species->drop_chance, ROLL(me, ROLL_DROP)))
      continue;
    if (species->stock != 0) me->stock -= (WHOLE + species->stock - 1) / species->stock;
    leave_scalar_mark(world, SCENT, ASKING, mark_of(marks, row), me, PLACE(me), MARK_STRENGTH);
  }
}

void spend_stock(constant Species* species, global Creature* me, uint tick) {
  const int thoughts = ticks_of_dwindling(species, tick) / THINK_TICKS;
  if (thoughts == 0) return;
  me->stock = max(0, me->stock - 1 - me->stock * thoughts / species->stock_lasts * THINK_TICKS);
}

// A quarter turn that leads away from the edge of the world, if that is just ahead.
int turn_at_an_edge(constant World* world, global const Creature* me, uint luck) {
#define LEADS_OUT(turn) \
  is_past_an_edge(world, PLACE(me) + vector_at(me->heading + (turn), 2 * CELL))
  if (!LEADS_OUT(0)) return 0;
  const int turn = (luck & 1) != 0 ? QUARTER_TURN : -QUARTER_TURN;
  return LEADS_OUT(turn) ? -turn : turn;
#undef LEADS_OUT
}

// Rule: an ant turns toward the strongest of three sensors, and by a quarter at the edge of the
// world. With a compass it heads for home as the crow flies, and only a laden one lays; if that
// meets an obstacle, it wanders for a time and lays nothing. Without one, each lays for the other.
// `goal` is where it last left its nest.
kernel void think_antennae(constant World* world, global const uchar* terrain, global int* pools,
                           SCENT_BUFFERS, ASKING_BUFFERS, global const int* is_busy,
                           global int* marks, int pool_index, uint ant_rows, uint tick, uint salt) {
  constant Species* species = &world->species[pool_index];
  EACH (row, ant_rows) {
    global Creature* me = worker_at(world, species, pools, row);
    if (!me) continue;
    const bool is_searching = me->state == TASK_SEARCH;
    const bool has_compass = species->compass && !is_searching && me->goal != 0;
    if (is_searching && me->stock == WHOLE) me->goal = site_of_cell(cell_of(PLACE(me)));
    if (me->detour > 0) me->confusion = -species->confusion;
    me->confusion = has_compass ? min(me->confusion + THINK_TICKS, 0) : 0;
    const uint luck = ROLL(me, ROLL_SENSE);
    int turn = turn_at_an_edge(world, me, luck);
    if (turn == 0 && !is_busy[row] && me->confusion == 0) {
      turn = has_compass
                 ? clamp(angle_to(me, offset_to_goal(world, me)), -species->turn, species->turn)
                 : species->turn * strongest_side(three_sensors(world, species, terrain, SCENT, me,
                                                                layer_sought(me)),
                                                  luck);
    }
    turn_by(me, turn + around(ROLL(me, ROLL_WANDER),
                              has_compass ? species->return_wander : species->wander));
    spend_stock(species, me, tick);
    if (me->state == TASK_RETURN || me->confusion != 0 || (species->compass && is_searching))
      continue;
    const int amount = scaled(species->trail_strength, species->compass ? WHOLE : me->stock);
    leave_scalar_mark(world, SCENT, ASKING, mark_of(marks, row), me, PLACE(me), amount);
  }
}

#define ENCOUNTER_MEMORY 32  // thoughts, over which an artist averages its meetings
#define DISC_SHARE 4         // a crowd's discs overlap so many times more than its single marks

// Rule: an artist keeps straight on where the trail ahead is strong, turns to a side where it is,
// and otherwise now and then turns by chance; the more often, if it has lately met many others. It
// paints a disc of trail. One that wants food or home takes the strongest way that leads there.
// Writes DISC_CELLS marks.
kernel void think_artist(constant World* world, global const uchar* terrain, global int* pools,
                         SCENT_BUFFERS, ASKING_BUFFERS, global const int* is_busy,
                         global int* discs, int pool_index, uint ant_rows, uint tick, uint salt) {
  constant Species* species = &world->species[pool_index];
  EACH (row, ant_rows) {
    for (uint index = 0; index < DISC_CELLS; index++)
      mark_of(discs, index * ant_rows + row)->value = 0;
    global Creature* me = worker_at(world, species, pools, row);
    if (!me) continue;
    const int company = clamp(me->company, 0, (int)WHOLE);
    me->company = company + ((me->crowd > 1 ? WHOLE : 0) - company) / ENCOUNTER_MEMORY;
    const uint luck = ROLL(me, ROLL_SENSE);
    int3 sensed = three_sensors(world, species, terrain, SCENT, me, layer_sought(me));
    const bool has_a_lead = max(max(sensed.x, sensed.y), sensed.z) > 0;
    if (!has_a_lead && me->state == TASK_SEARCH) {
      sensed = min(three_sensors(world, species, terrain, SCENT, me, LAYER_HOME),
                   (int3)species->strong_trail);
      sensed = sensed < species->strong_trail ? (int3)0 : sensed;
    }
    const int restlessness = species->turn_chance + scaled(species->jostling, me->company);
    if (is_busy[row]) {
    } else if ((sensed.x | sensed.y | sensed.z) != 0) {
      turn_by(me, species->turn * strongest_side(sensed, luck));
    } else if (by_chance(restlessness, ROLL(me, ROLL_DROP))) {
      turn_by(me, (luck & 1) != 0 ? species->turn : -species->turn);
    }
    turn_by(me, around(ROLL(me, ROLL_WANDER), species->wander));
    spend_stock(species, me, tick);
    if (me->state == TASK_RETURN) continue;
    const int amount = scaled(species->trail_strength, species->fading ? me->stock : WHOLE);
    uint painted = 0;
    for (int y = -DISC_RADIUS; y <= DISC_RADIUS; y++) {
      for (int x = -DISC_RADIUS; x <= DISC_RADIUS; x++) {
        const int2 offset = (int2)(x, y) * CELL;
        if (!within(offset, species->trail_radius) ||
            !clear_line(world, terrain, PLACE(me), offset, GROUND_ROCK))
          continue;
        leave_scalar_mark(world, SCENT, ASKING, mark_of(discs, painted++ * ant_rows + row), me,
                          wrapped_place(world, PLACE(me) + offset), amount / DISC_SHARE);
      }
    }
  }
}

kernel void lay_discs(global int* discs, global int* scent, global const uint* directory,
                      uint ant_rows) {
  add_marks(discs, scent, directory, ant_rows * DISC_CELLS);
}
