// Counting into totals that many work-items share, such as the ledger and the rest of the census.
//
// A group keeps subtotals of its own, and adds each to its total once, as the kernel ends. So a
// total is up to date only in the next kernel.

#define SUBTOTALS 32         // a total that finds its place among them taken is added to at once
#define IS_WIDE 0x80000000U  // in a key

typedef struct {
  uint keys[SUBTOTALS];  // 1 + the word at which the total lies, or 0
  Wide sums[SUBTOTALS];
} Subtotals;

typedef struct {
  SHARED Subtotals* subtotals;
  global uint* totals;
} Tally;

long value_of(Wide sum) { return (long)upsample(sum.high, sum.low); }

// Exact in any order: each addition carries its own overflow.
#define ADD_IN_HALVES(add, sum, amount)                                                   \
  const uint low = (uint)(amount);                                                        \
  const uint high = (uint)((amount) >> 32) + (add(&(sum)->low, low) + low < low ? 1 : 0); \
  if (high != 0) add(&(sum)->high, high)

void add_wide(global Wide* sum, ulong amount) {
  if (amount == 0) return;
  ADD_IN_HALVES(atomic_add, sum, amount);
}

void add_to_total(Tally tally, uint key, ulong amount) {
  global uint* total = tally.totals + ((key & ~IS_WIDE) - 1);
  if ((key & IS_WIDE) != 0) {
    add_wide((global Wide*)total, amount);
  } else {
    atomic_add(total, (uint)amount);
  }
}

void add_to_subtotal(Tally tally, global const void* total, uint width, ulong amount) {
  if (amount == 0) return;
  const uint key = (1 + (uint)((global const uint*)total - tally.totals)) | width;
  const uint place = (width == IS_WIDE ? key / 2 : key) % SUBTOTALS;
  const uint holder = fill_if_empty(&tally.subtotals->keys[place], key);
  if (holder == 0 || holder == key) {
    ADD_IN_HALVES(add_shared, &tally.subtotals->sums[place], amount);
  } else {
    add_to_total(tally, key, amount);
  }
}

// Each of these totals must be in the tally's buffer.
void tally_wide(Tally tally, global Wide* total, long amount) {
  add_to_subtotal(tally, total, IS_WIDE, (ulong)amount);
}

void tally_word(Tally tally, global int* total, int amount) {
  add_to_subtotal(tally, total, 0, (uint)amount);
}

Tally open_tally(SHARED Subtotals* subtotals, global void* totals) {
  EACH_IN_GROUP (place, SUBTOTALS) {
    subtotals->keys[place] = 0;
    subtotals->sums[place] = (Wide){0, 0};
  }
  wait_for_group();
  return (Tally){subtotals, (global uint*)totals};
}

// Declares `tally`. Every work-item must come to this, and to close_tally.
#define OPEN_TALLY(totals)     \
  SHARED Subtotals subtotals_; \
  const Tally tally = open_tally(&subtotals_, totals)

void close_tally(Tally tally) {
  wait_for_group();
  EACH_IN_GROUP (place, SUBTOTALS) {
    const uint key = tally.subtotals->keys[place];
    if (key != 0) add_to_total(tally, key, (ulong)value_of(tally.subtotals->sums[place]));
  }
}

// The rest is for a tally of the census.
global Census* census_of(Tally tally) { return (global Census*)tally.totals; }

#define COUNT(tally, field, amount) tally_wide(tally, &census_of(tally)->field, amount)

void book_flow(Tally tally, int flow, long energy) { COUNT(tally, flows[flow], energy); }

void count_for(Tally tally, int colony, int total, long amount) {
  COUNT(tally, colony_totals[colony][total], amount);
}

void count_alive(Tally tally, int group, int owner, int change) {
  tally_word(tally, &census_of(tally)->alive[group][owner], change);
}
