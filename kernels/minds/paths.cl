// Paths for planners, from cell to cell in eight directions, cutting no corner.
//
// A path that is as the crow flies needs no search. For any other, planners compete for a fixed
// number of scratch slots, by hashed priority, and those who lose ask again.

int2 step_toward(int direction) { return (int2)(STEP_X(direction), STEP_X(direction + 6)); }

bool can_step(constant World* world, global const uchar* terrain, int2 cell, int direction,
              int barrier) {
  const int2 step = step_toward(direction);
  if (bars(barrier, ground_at(world, terrain, cell + step))) return false;
  return direction % 2 == 0 ||
         !(bars(barrier, ground_at(world, terrain, cell + (int2)(step.x, 0))) ||
           bars(barrier, ground_at(world, terrain, cell + (int2)(0, step.y))));
}

int2 cells_between(constant World* world, int2 from, int2 to) {
  return long_offset_to(world, from * CELL, to * CELL) / CELL;
}

int cells_apart(constant World* world, int2 from, int2 to) {
  const int2 offset = cells_between(world, from, to);
  return max(magnitude(offset.x), magnitude(offset.y));
}

// The cost of the way if nothing were in it.
int least_cost(constant World* world, int2 from, int2 to) {
  const int2 size = convert_int2(abs(cells_between(world, from, to)));
  return STRAIGHT_COST * max(size.x, size.y) +
         (DIAGONAL_COST - STRAIGHT_COST) * min(size.x, size.y);
}

int direction_of(int2 step) {
  int direction = 0;
  while (direction < 7 && any(step_toward(direction) != step)) direction++;
  return direction;
}

// Whether the straight way is open. If so, and there is a `mind`, that is given it as its path.
bool straight_path(constant World* world, global const uchar* terrain, int2 from, int2 to,
                   int barrier, global Planner* mind) {
  const int2 offset = cells_between(world, from, to);
  const int steps = cells_apart(world, from, to), kept = min(steps, (int)PATH_STEPS);
  int2 done = 0;
  for (int taken = 1; taken <= steps; taken++) {
    const int2 next = (offset * 2 * taken + clamp(offset, (int2)-1, (int2)1) * steps) / (2 * steps);
    const int direction = direction_of(next - done);
    if (!can_step(world, terrain, wrapped_cell(world, from + done), direction, barrier))
      return false;
    if (mind && taken <= kept) mind->path[kept - taken] = (uchar)direction;
    done = next;
  }
  if (mind) {
    mind->path_left = kept;
    mind->path_cost = least_cost(world, from, to);
  }
  return true;
}

// One slot's scratch: the cells reached, a hash table of them, and a heap of those still open.
typedef struct {
  global PathNode* nodes;
  global int* table;  // 1 + a node, or 0; all zero between two searches
  global int* heap;
  int count, open;
} Search;

#define CLOSED (-1)

bool is_before(PathNode one, PathNode other) {
  return one.estimate < other.estimate || (one.estimate == other.estimate && one.cost > other.cost);
}

void put_in_heap(Search* search, int node, int rank) {
  search->heap[rank] = node;
  search->nodes[node].rank = rank;
}

void raise_in_heap(Search* search, int node, int rank) {
  for (; rank > 0 && is_before(search->nodes[node], search->nodes[search->heap[(rank - 1) / 2]]);
       rank = (rank - 1) / 2)
    put_in_heap(search, search->heap[(rank - 1) / 2], rank);
  put_in_heap(search, node, rank);
}

int take_best(Search* search) {
  const int best = search->heap[0], last = search->heap[--search->open];
  int rank = 0;
  for (int child = 1; child < search->open; child = 2 * rank + 1) {
    if (child + 1 < search->open &&
        is_before(search->nodes[search->heap[child + 1]], search->nodes[search->heap[child]]))
      child++;
    if (!is_before(search->nodes[search->heap[child]], search->nodes[last])) break;
    put_in_heap(search, search->heap[child], rank);
    rank = child;
  }
  put_in_heap(search, last, rank);
  search->nodes[best].rank = CLOSED;
  return best;
}

// Where a cell is in the table, or would go.
int entry_for(constant World* world, const Search* search, int2 cell) {
  const int size = 2 * world->planning_cells;
  int entry = below(mix32((uint)site_of_cell(cell)), size);
  while (search->table[entry] != 0 && any(CELL_IN(search->nodes[search->table[entry] - 1]) != cell))
    entry = entry + 1 == size ? 0 : entry + 1;
  return entry;
}

// Notes a way to a cell, if it is the best yet. False if the budget has no room for it.
bool reach(constant World* world, Search* search, int2 cell, int2 end, int cost, int direction) {
  const int entry = entry_for(world, search, cell);
  int node = search->table[entry] - 1;
  if (node >= 0 && search->nodes[node].cost <= cost) return true;
  if (node < 0 && search->count == world->planning_cells) return false;
  const int rank = node < 0 ? search->open++ : search->nodes[node].rank;
  if (node < 0) node = search->count++;
  search->table[entry] = node + 1;
  search->nodes[node] =
      (PathNode){(ushort)cell.x, (ushort)cell.y, cost,     cost + least_cost(world, cell, end),
                 rank,           entry,          direction};
  raise_in_heap(search, node, rank);
  return true;
}

// A*, from the goal back to the start: an island is then soon found to be one, and the way can be
// read off forward. Chance picks the direction that is tried first, so that none is favoured.
bool find_path(constant World* world, global const uchar* terrain, Search* search, int2 start,
               int2 goal, int barrier, uint luck, global Planner* mind) {
  if (bars(barrier, ground_at(world, terrain, goal))) return false;
  reach(world, search, goal, start, 0, 0);
  while (search->open > 0) {
    PathNode node = search->nodes[take_best(search)];
    if (all(CELL_IN(node) == start)) {
      uchar steps[PATH_STEPS];
      int count = 0;
      mind->path_cost = node.cost;
      while (count < PATH_STEPS && node.cost > 0) {
        steps[count++] = (uchar)node.direction;
        const int2 next = wrapped_cell(world, CELL_IN(node) + step_toward(node.direction));
        node = search->nodes[search->table[entry_for(world, search, next)] - 1];
      }
      for (int index = 0; index < count; index++) mind->path[index] = steps[count - 1 - index];
      mind->path_left = count;
      return true;
    }
    for (uint turn = 0; turn < 8; turn++) {
      const int direction = (int)((luck & 8) != 0 ? luck + turn : luck - turn) & 7;
      if (!can_step(world, terrain, CELL_IN(node), direction, barrier)) continue;
      if (!reach(world, search, wrapped_cell(world, CELL_IN(node) + step_toward(direction)), start,
                 node.cost + (direction % 2 == 0 ? STRAIGHT_COST : DIAGONAL_COST), direction ^ 4))
        return false;
    }
  }
  return false;
}
