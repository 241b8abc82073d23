// The planner: a mind with memories, a stack of tasks and a kept path.
//
// Rule: it works through its species' master task for ever. A task pushes the smaller ones that it
// is made of, and a primitive takes one thought. Danger goes on top of the stack, so that what it
// interrupted resumes afterwards. One that knows of no food listens to a neighbour of its group.
// think_planner reads crops and landmarks, and writes its own row and mind. What it wants of the
// world, a plant or a search for a path, it bids for; the two kernels after it settle those.

#define MOST_DECISIONS 12  // pushes and pops in one thought

// Rule: it runs from a predator in sight, and from whatever bites it.
void heed_danger(const Scene* scene, Noticed threat) {
  global Planner* mind = scene->mind;
  global Creature* me = scene->me;
  if (!threat.landmark && me->wound == 0) return;
  if (me->detour == 0)
    me->heading = threat.landmark ? bearing(-threat.offset) : (me->wound + HALF_TURN) & (TURN - 1);
  me->wound = me->detour = 0;
  drop_path(mind);
  if (mind->tasks[mind->task_count - 1].kind == DO_FLEE) mind->task_count--;
  push(mind, DO_FLEE, scene->cell);
}

// Rule: it offers the others one place where it has itself seen food. Hearsay is not passed on, as
// that would keep a rumour alive after the food had gone.
int news_of(const Scene* scene) {
  uint known = known_food(scene->species, scene->mind) &
               ~matching(scene->mind, memory_of(0, (int2)0, DO_LISTEN), BY_TASK);
  if (known == 0) return 0;
  for (int skipped = below(luck_in(scene, ROLL_DROP), (int)popcount(known)); skipped > 0; skipped--)
    known &= known - 1;
  return site_of_cell(CELL_IN(scene->mind->memories[31 - clz(known & -known)]));
}

void listen(const Scene* scene, global const Landmark* speaker) {
  const int2 cell = wrapped_cell(scene->world, cell_of(place_of_site(speaker->news)));
  const int crop = crop_of(scene->world, scene->terrain, cell);
  const Memory told = memory_of(crop, cell, DO_LISTEN);
  if (is_food(scene, crop) && matching(scene->mind, told, BY_PLACE) == 0 &&
      !is_known_to_be_cut_off(scene, cell))
    remember(scene->species, scene->mind, told);
}

// Where a planner's bid goes. Plants fold into a table, so one may lose to the bid for another.
global Bid* bid_of(constant World* world, global Bid* bids, global const Creature* me, int wish,
                   uint salt) {
  if (wish == WISH_PATH) return &bids[below(ROLL(me, ROLL_PLACE), world->planning_slots)];
  const uint plant = mix32(cell_index(world, cell_of(PLACE(me))) ^ salt);
  return &bids[world->planning_slots + below(plant, PLANT_BIDS)];
}

uint key_of(global const Creature* me, uint salt) { return (uint)hash_pair(ID(me), salt) | 1; }

kernel void think_planner(constant World* world, global const uchar* terrain,
                          global const Plot* plots, global int* pools, global Planner* minds,
                          LANDMARK_BUFFERS, global Bid* bids, global Census* census, int pool_index,
                          uint rows, uint tick, uint salt) {
  OPEN_TALLY(census);
  constant Species* species = &world->species[pool_index];
  global int* pool = pool_of(world, pools, pool_index);
  EACH (row, rows) {
    global Creature* me = creature_at(pool, row);
    global Planner* mind = &minds[row];
    mind->wish = WISH_NONE;
    if (me->state == GONE || me->health <= 0) continue;
    const Scene scene = {world,
                         species,
                         terrain,
                         plots,
                         tally,
                         me,
                         mind,
                         cell_of(PLACE(me)),
                         barrier_of(world, species),
                         tick,
                         salt};
    if (mind->task_count == 0) push(mind, DO_MASTER, scene.cell);
    if (mind->home == 0) {
      const int2 shared =
          min((int2)(species->home_x, species->home_y), (int2)(world->width, world->height) - 1);
      mind->home = site_of_cell((shared.x | shared.y) != 0 ? shared : scene.cell);
    }
    const bool listens = species->group != 0 && known_food(species, mind) == 0;
    const Eyes eyes = {PLACE(me), species->sight, species->radius};
    Noticed threat = NOTHING_SEEN, speaker = NOTHING_SEEN;
    EACH_LANDMARK (link, ANIMALS_MEET, PLACE(me)) {
      global const Landmark* other = LINKED(link);
      if (other->kind == KIND_HUNTER) {
        notice(world, species, terrain, eyes, other, 0, &threat);
      } else if (listens && other->group == species->group && other->news != 0) {
        notice(world, species, terrain, eyes, other, 0, &speaker);
      }
    }
    heed_danger(&scene, threat);
    if (speaker.landmark) listen(&scene, speaker.landmark);
    me->pace = 0;
    for (int decision = 0; decision < MOST_DECISIONS && mind->task_count > 0; decision++) {
      const int outcome = perform(&scene, &mind->tasks[mind->task_count - 1]);
      if (outcome >= IS_DONE) mind->task_count--;
      if (outcome == HAS_ACTED || outcome == HAS_ACTED_AND_IS_DONE) break;
    }
    me->state = me->load > 0 ? TASK_CARRY : TASK_SEARCH;
    me->news = species->group == 0 ? 0 : news_of(&scene);
    if (mind->wish != WISH_NONE)
      atomic_max(&bid_of(world, bids, me, mind->wish, salt)->key, key_of(me, salt));
  }
  close_tally(tally);
}

// Rule: the highest bid for a plant has it, and drops what it held. One that leaves tracks treads
// its cell. Counts the highest bids for each scratch slot.
kernel void settle_bids(constant World* world, global Plot* plots, global int* pools,
                        global const Planner* minds, global Bid* bids, global Census* census,
                        int pool_index, uint rows, uint tick, uint salt) {
  OPEN_TALLY(census);
  constant Species* species = &world->species[pool_index];
  global int* pool = pool_of(world, pools, pool_index);
  EACH (row, rows) {
    global Creature* me = creature_at(pool, row);
    if (me->state == GONE || me->health <= 0) continue;
    global Plot* plot = &plots[cell_index(world, cell_of(PLACE(me)))];
    if (species->tracks) atomic_xchg(&plot->trodden_at, tick | 1);
    const int wish = minds[row].wish;
    if (wish == WISH_NONE) continue;
    global Bid* bid = bid_of(world, bids, me, wish, salt);
    if (bid->key != key_of(me, salt)) continue;
    if (wish == WISH_PATH) {
      atomic_inc(&bid->winners);
      atomic_max(&bid->winner, row * SPECIES_SLOTS + (uint)species->index);
      continue;
    }
    atomic_xchg(&plot->picked_at, tick | 1);
    book_flow(tally, FLOW_ROT, me->load);
    book_flow(tally, FLOW_SUNLIGHT, world->garden_energy);
    COUNT(tally, picked[species->index], 1);
    me->load = world->garden_energy;
    me->state = TASK_CARRY;
  }
  close_tally(tally);
}

// Rule: a place to which no path is found, within the budget of cells, is remembered as out of
// reach, and so is what is remembered beside it. One cut off from home makes a new one. A scratch
// slot to a work-item; one whose highest bids tie goes unused.
kernel void plan_paths(constant World* world, global const uchar* terrain, global int* pools,
                       global Planner* minds, global const Bid* bids, global PathNode* path_nodes,
                       global int* path_tables, global int* path_heaps, global Census* census,
                       int pool_index, uint salt) {
  OPEN_TALLY(census);
  constant Species* species = &world->species[pool_index];
  global int* pool = pool_of(world, pools, pool_index);
  EACH (slot, (uint)world->planning_slots) {
    if (bids[slot].winners != 1 || bids[slot].winner % SPECIES_SLOTS != (uint)species->index)
      continue;
    global const Creature* me = creature_at(pool, bids[slot].winner / SPECIES_SLOTS);
    global Planner* mind = &minds[bids[slot].winner / SPECIES_SLOTS];
    global Task* task = &mind->tasks[mind->task_count - 1];
    const size_t first = (size_t)slot * (uint)world->planning_cells;
    Search scratch = {path_nodes + first, path_tables + 2 * first, path_heaps + first, 0, 0};
    const int2 cell = cell_of(PLACE(me)), goal = CELL_IN(*task);
    const int barrier = barrier_of(world, species);
    COUNT(tally, path_searches, 1);
    if (!find_path(world, terrain, &scratch, cell, goal, barrier, ROLL(me, ROLL_SENSE), mind)) {
      COUNT(tally, paths_not_found, 1);
      task->stage = 1;
      if (site_of_cell(goal) == mind->home) mind->home = site_of_cell(cell);
      for (int index = 0; index < mind->memory_count; index++) {
        const int2 place = CELL_IN(mind->memories[index]);
        if (cells_apart(world, goal, place) <= BLOCK &&
            straight_path(world, terrain, goal, place, barrier, 0))
          mind->memories[index].is_reachable = 0;
      }
    }
    for (int node = 0; node < scratch.count; node++) scratch.table[scratch.nodes[node].entry] = 0;
  }
  close_tally(tally);
}

// Follows the sorting of a pool, to put the minds in the same order. The spare array starts at
// zero, which is the mind of a newcomer.
kernel void move_minds(global const Planner* minds, global Planner* spare_minds,
                       global const int* ranks, uint rows) {
  EACH (row, rows) {
    if (ranks[row] != UNBINNED) spare_minds[ranks[row]] = minds[row];
  }
}

// Copies out the mind of each living planner whose id is listed.
kernel void copy_minds(constant World* world, global int* pools, global const Planner* minds,
                       global const ulong* ids, global Planner* copies, int pool_index, uint rows,
                       uint count) {
  global int* pool = pool_of(world, pools, pool_index);
  EACH (row, rows) {
    global const Creature* me = creature_at(pool, row);
    for (uint index = 0; index < count && me->state != GONE; index++) {
      if (ids[index] == ID(me)) copies[index] = minds[row];
    }
  }
}
