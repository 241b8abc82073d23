// What a planner can do: primitives, each of which takes one thought, and the tasks made of them.

#define NOTICED_AT_ONCE 2  // new places that one look can add to its memory
#define AT_HOME 2          // cells from its home at which it has arrived

// All that a task works with.
typedef struct {
  constant World* world;
  constant Species* species;
  global const uchar* terrain;
  global const Plot* plots;
  Tally tally;
  global Creature* me;
  global Planner* mind;
  int2 cell;
  int barrier;
  uint tick, salt;
} Scene;

// What a task has done with a thought.
enum { GOES_ON, HAS_ACTED, IS_DONE, HAS_ACTED_AND_IS_DONE };

uint luck_in(const Scene* scene, uint purpose) {
  return roll((uint)scene->me->id_low, scene->salt + (uint)scene->mind->task_count, purpose);
}

bool is_food(const Scene* scene, int crop) { return (scene->species->diet >> crop) & 1; }

int crop_in(const Scene* scene, int2 cell) {
  return crop_at(scene->world, scene->terrain, scene->plots, cell, scene->tick);
}

int push(global Planner* mind, int kind, int2 cell) {
  if (mind->task_count < TASK_DEPTH)
    mind->tasks[mind->task_count++] = (Task){(ushort)cell.x, (ushort)cell.y, (uchar)kind, 0, 0};
  return GOES_ON;
}

void drop_path(global Planner* mind) { mind->path_left = mind->waypoint = 0; }

// Whether a place lies by one that could not be reached, and out of the straight way. That memory
// is then recalled, so it lasts for as long as it is of use.
bool is_known_to_be_cut_off(const Scene* scene, int2 cell) {
  uint near = 0;
  EACH_MEMORY(index, matching(scene->mind, (Memory){.is_reachable = 0}, BY_REACH)) {
    if (cells_apart(scene->world, cell, CELL_IN(scene->mind->memories[index])) <= 2 * BLOCK)
      near |= 1U << index;
  }
  if (near == 0 ||
      straight_path(scene->world, scene->terrain, scene->cell, cell, scene->barrier, 0))
    return false;
  promote(scene->mind, near);
  return true;
}

// Rule: a look overwrites each memory of a place in sight that has changed, and adds the nearest
// food. Chance decides between places as near, since an order of scanning would favour a direction.
void look(const Scene* scene, int radius, int task) {
  global Planner* mind = scene->mind;
  for (int index = 0; index < mind->memory_count; index++) {
    global Memory* memory = &mind->memories[index];
    if (cells_apart(scene->world, scene->cell, CELL_IN(*memory)) > radius) continue;
    const int crop = crop_in(scene, CELL_IN(*memory));
    if (crop != memory->what && memory->is_reachable)
      *memory = memory_of(crop, CELL_IN(*memory), task);
  }
  uint ranks[NOTICED_AT_ONCE] = {UINT_MAX, UINT_MAX};  // distance, chance, then the offset
  for (int y = -radius; y <= radius; y++) {
    for (int x = -radius; x <= radius; x++) {
      const int2 cell = wrapped_cell(scene->world, scene->cell + (int2)(x, y));
      if (!is_food(scene, crop_in(scene, cell)) ||
          matching(mind, memory_of(0, cell, 0), BY_PLACE) != 0)
        continue;
      const uint offset = (uint)((y + radius) << 5 | (x + radius));
      const uint rank = (uint)(x * x + y * y) << 24 |
                        mix32(luck_in(scene, ROLL_SENSE) + offset) >> 18 << 10 | offset;
      ranks[1] = min(ranks[1], max(ranks[0], rank));
      ranks[0] = min(ranks[0], rank);
    }
  }
  for (int index = NOTICED_AT_ONCE - 1; index >= 0; index--) {
    if (ranks[index] == UINT_MAX) continue;
    const int2 offset = (int2)((int)ranks[index] & 31, (int)(ranks[index] >> 5) & 31) - radius;
    const int2 cell = wrapped_cell(scene->world, scene->cell + offset);
    if (!is_known_to_be_cut_off(scene, cell))
      remember(scene->species, mind, memory_of(crop_in(scene, cell), cell, task));
  }
}

// A planner has no caste, upgrades or genes.
int speed_of(const Scene* scene) {
  return speed_as_it_is(scene->species, scene->me, scene->species->speed, scene->species->health);
}

void head_for(const Scene* scene, int2 cell) {
  global Creature* me = scene->me;
  const int2 offset = offset_to(scene->world, PLACE(me), middle_of(cell));
  me->heading = bearing(offset);
  me->pace = min(speed_of(scene), rough_length(offset) / THINK_TICKS);
}

bool has_come_to(const Scene* scene, int2 cell) {
  return within(offset_to(scene->world, PLACE(scene->me), middle_of(cell)), CELL / 4);
}

// Walks on to the next cell of its path. False if there is none, or the path no longer holds.
bool step(const Scene* scene) {
  global Planner* mind = scene->mind;
  int2 next = mind->waypoint == 0 ? scene->cell : cell_of(place_of_site(mind->waypoint));
  bool holds = cells_apart(scene->world, scene->cell, next) <= 1 && scene->me->detour == 0;
  if (holds && has_come_to(scene, next)) {
    holds = mind->path_left > 0;
    if (holds) {
      const int direction = mind->path[--mind->path_left];
      holds = can_step(scene->world, scene->terrain, next, direction, scene->barrier);
      next = wrapped_cell(scene->world, next + step_toward(direction));
    }
  }
  scene->me->detour = 0;
  if (!holds) {
    drop_path(mind);
    return false;
  }
  mind->waypoint = site_of_cell(next);
  head_for(scene, next);
  return true;
}

// A cell in sight with an open way to it, likelier ahead than behind; failing that, its own.
int2 place_to_stroll(const Scene* scene, int radius) {
  for (uint trial = 0; trial < 4; trial++) {
    const uint luck = mix32(luck_in(scene, ROLL_WANDER) + trial);
    const int angle = scene->me->heading + around(luck, trial == 0 ? TURN / 6 : HALF_TURN);
    const int2 cell = wrapped_cell(
        scene->world, cell_of(middle_of(scene->cell) + vector_at(angle, radius * CELL)));
    if (straight_path(scene->world, scene->terrain, scene->cell, cell, scene->barrier, 0))
      return cell;
  }
  return scene->cell;
}

// Its stage is 1 once no path has been found.
int walk(const Scene* scene, global Task* task) {
  const int2 goal = CELL_IN(*task);
  const int slack = site_of_cell(goal) == scene->mind->home ? AT_HOME : 0;
  if (task->stage != 0 || cells_apart(scene->world, scene->cell, goal) <= slack) {
    drop_path(scene->mind);
    return IS_DONE;
  }
  if ((scene->mind->path_left | scene->mind->waypoint) != 0 && step(scene)) return HAS_ACTED;
  if (straight_path(scene->world, scene->terrain, scene->cell, goal, scene->barrier, scene->mind)) {
    step(scene);
  } else {
    scene->mind->wish = WISH_PATH;
  }
  return HAS_ACTED;
}

// Rule: it goes to the nearest food that it remembers and looks; with none, it strolls and looks.
// It is done when it stands on some.
int search(const Scene* scene, global Task* task, int sight) {
  global Planner* mind = scene->mind;
  task->stage ^= 1;
  if (task->stage == 1) return push(mind, DO_LOOK, scene->cell);
  if (is_food(scene, crop_in(scene, scene->cell))) return IS_DONE;
  const uint known = known_food(scene->species, mind);
  int2 goal = known == 0 ? place_to_stroll(scene, sight) : scene->cell;
  ulong best = ULONG_MAX;
  EACH_MEMORY(index, known) {
    const int2 cell = CELL_IN(mind->memories[index]);
    const ulong rank = upsample((uint)least_cost(scene->world, scene->cell, cell),
                                mix32(luck_in(scene, ROLL_PLACE) + (uint)site_of_cell(cell)));
    if (rank < best) goal = cell;
    best = min(best, rank);
  }
  promote(mind, known);
  return push(mind, DO_WALK, goal);
}

int2 home_of(const Scene* scene) { return cell_of(place_of_site(scene->mind->home)); }

// Rule: it eats what it holds, as much as it has room for; the rest rots.
void consume(const Scene* scene) {
  global Creature* me = scene->me;
  const int eaten = clamp(scene->species->capacity - me->energy, 0, me->load);
  book_flow(scene->tally, FLOW_ROT, (me->load - eaten));
  me->energy += eaten;
  me->load = 0;
}

// Rule: it puts what it holds away for good, unless it is hungry.
void store(const Scene* scene) {
  global Creature* me = scene->me;
  if (me->energy < scaled(scene->species->capacity, scene->species->hungry_below)) consume(scene);
  if (me->load == 0) return;
  book_flow(scene->tally, FLOW_STORED, me->load);
  COUNT(scene->tally, stored[scene->species->index], 1);
  me->load = 0;
}

// The task on top of the stack has its turn.
int perform(const Scene* scene, global Task* task) {
  constant Species* species = scene->species;
  global Planner* mind = scene->mind;
  global Creature* me = scene->me;
  const int sight = max(1, species->sight / CELL);
  const int stage = task->stage;
  switch (task->kind) {
    case DO_WAIT:
      task->ticks += THINK_TICKS;
      return task->ticks < species->resting ? HAS_ACTED : HAS_ACTED_AND_IS_DONE;
    case DO_LOOK:
      look(scene, sight, mind->tasks[max(0, mind->task_count - 2)].kind);
      return HAS_ACTED_AND_IS_DONE;
    case DO_STEP:
      return step(scene) ? HAS_ACTED_AND_IS_DONE : IS_DONE;
    case DO_MOVE:
      return task->stage++ == 0 ? push(mind, DO_WALK, place_to_stroll(scene, 1)) : IS_DONE;
    case DO_SWAP:
      if (is_food(scene, crop_in(scene, scene->cell))) mind->wish = WISH_PLANT;
      return HAS_ACTED_AND_IS_DONE;
    case DO_STORE:
      store(scene);
      return HAS_ACTED_AND_IS_DONE;
    case DO_CONSUME:
      consume(scene);
      return HAS_ACTED_AND_IS_DONE;
    case DO_WALK:
      return walk(scene, task);
    case DO_IDLE:
      task->stage++;
      return stage > 1 ? IS_DONE
                       : push(mind, stage == 0 ? DO_WALK : DO_WAIT, place_to_stroll(scene, sight));
    case DO_SEARCH:
      return search(scene, task, sight);
    case DO_TAKE:
      // One that was beaten to the plant waits, so that it does not trail after the winner.
      task->stage++;
      if (stage == 0) return push(mind, DO_SWAP, scene->cell);
      if (stage == 1) look(scene, 0, DO_TAKE);
      return stage == 1 && me->load == 0 ? push(mind, DO_WAIT, scene->cell) : IS_DONE;
    case DO_FORAGE: {
      const int parts[] = {DO_SEARCH, DO_TAKE, DO_LOOK, DO_WALK, DO_STORE};
      if (stage >= 5 || (stage >= 2 && me->load == 0)) return IS_DONE;
      task->stage++;
      return push(mind, parts[stage], home_of(scene));
    }
    case DO_FLEE:
      task->ticks += THINK_TICKS;
      me->pace = speed_of(scene);
      return task->ticks < min(species->patience, USHRT_MAX - THINK_TICKS) ? HAS_ACTED
                                                                           : HAS_ACTED_AND_IS_DONE;
    default: {  // DO_MASTER; its `walk` is the one home
      const int next = (int)((uint)species->master >> (stage * TASK_BITS)) & ((1 << TASK_BITS) - 1);
      task->stage = next == DO_MASTER || stage == MASTER_STEPS - 1 ? 0 : (uchar)(stage + 1);
      return next == DO_MASTER ? GOES_ON : push(mind, next, home_of(scene));
    }
  }
}
