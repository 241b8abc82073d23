// A planner's memories: a short queue, with the newest and the most recalled at its front.

// The fields that a query asks about, and whether one of them matching is enough.
enum { BY_WHAT = 1, BY_PLACE = 2, BY_TASK = 4, BY_REACH = 8, BY_ANY = 16 };

#define CELL_IN(note) ((int2)((note).x, (note).y))

Memory memory_of(int what, int2 cell, int task) {
  return (Memory){(ushort)cell.x, (ushort)cell.y, (uchar)what, (uchar)task, 1, 1};
}

// A bit for each memory that matches.
uint matching(global const Planner* mind, Memory query, int fields) {
  uint found = 0;
  for (int index = 0; index < mind->memory_count; index++) {
    const Memory memory = mind->memories[index];
    const int same = (memory.what == query.what ? BY_WHAT : 0) |
                     (memory.x == query.x && memory.y == query.y ? BY_PLACE : 0) |
                     (memory.task == query.task ? BY_TASK : 0) |
                     (memory.is_reachable == query.is_reachable ? BY_REACH : 0);
    if ((fields & BY_ANY) != 0 ? (same & fields) != 0 : (same & fields) == fields)
      found |= 1U << index;
  }
  return found;
}

#define EACH_MEMORY(index, bits) \
  for (uint left_ = (bits), index; index = 31 - clz(left_), left_ != 0; left_ ^= 1U << index)

// Rule: memories that are recalled gain a point, and one pass from the back then moves each ahead
// of any with fewer, so that they are forgotten later.
void promote(global Planner* mind, uint recalled) {
  if (recalled == 0) return;
  EACH_MEMORY(index, recalled)
  mind->memories[index].score = add_sat(mind->memories[index].score, (uchar)1);
  for (int index = mind->memory_count - 1; index > 0; index--) {
    const Memory later = mind->memories[index];
    if (later.score <= mind->memories[index - 1].score) continue;
    mind->memories[index] = mind->memories[index - 1];
    mind->memories[index - 1] = later;
  }
}

// Rule: a new memory goes to the front, and a full queue loses its last. One of the same place, or
// else of a place with nothing in it, makes way instead.
void remember(constant Species* species, global Planner* mind, Memory memory) {
  uint spare = matching(mind, memory, BY_PLACE);
  const bool is_full = mind->memory_count >= species->memory;
  if (spare == 0 && is_full) spare = matching(mind, memory_of(CROP_NONE, (int2)0, 0), BY_WHAT);
  if (spare == 0 && !is_full) mind->memory_count++;
  for (int index = spare != 0 ? 31 - (int)clz(spare) : mind->memory_count - 1; index > 0; index--)
    mind->memories[index] = mind->memories[index - 1];
  mind->memories[0] = memory;
}

// Those of its kinds of food that it can get to, for all it knows.
uint known_food(constant Species* species, global const Planner* mind) {
  uint found = 0;
  for (int crop = CROP_GRASS; crop < CROPS; crop++) {
    if ((species->diet >> crop) & 1)
      found |= matching(mind, memory_of(crop, (int2)0, 0), BY_WHAT | BY_REACH);
  }
  return found;
}
