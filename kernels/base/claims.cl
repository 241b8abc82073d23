// Sharing out what several want at once, whatever order they ask in.
//
// Rule: if a source has enough for all who claim it, all get what they asked for. If not, the
// claim with the lowest hashed key is served, and claims whose keys tie split the stock. Food in
// a site and room under a capacity are both shared this way.

#define CLAIM_BUFFERS global Source *sources, global Claim *claims, global Scratch *scratch
#define GRANTED_CLAIMS global const Claim *claims, global const Scratch *scratch
#define HELD_CLAIMS 64  // any more that a group makes are listed one by one

// A group holds its claims back, and lists them all at once as the kernel ends.
typedef struct {
  Claim claims[HELD_CLAIMS];
  uint count, first;
} HeldClaims;

typedef struct {
  SHARED HeldClaims* held;
  global Source* sources;
  global Claim* claims;
  global Scratch* scratch;
} ClaimList;

// Declares `claim_list`. Every work-item must come to this, and to close_claims.
#define OPEN_CLAIMS()               \
  SHARED HeldClaims held_;          \
  if (MEMBER == 0) held_.count = 0; \
  wait_for_group();                 \
  const ClaimList claim_list = {&held_, sources, claims, scratch}

void close_claims(ClaimList list) {
  wait_for_group();
  const uint count = min(list.held->count, (uint)HELD_CLAIMS);
  if (MEMBER == 0 && count != 0) list.held->first = atomic_add(&list.scratch->claims, count);
  wait_for_group();
  EACH_IN_GROUP (index, count) list.claims[list.held->first + index] = list.held->claims[index];
}

void offer(global Source* source, int stock) {
  *source = (Source){.stock = stock, .best_key = UINT_MAX};
}

int room_source(int group, int owner) { return group * OWNERS + owner; }

INLINE void claim(ClaimList list, Claim wanted) {
  add_wide(&list.sources[wanted.source].demand, (ulong)wanted.amount);
  atomic_min(&list.sources[wanted.source].best_key, wanted.key);
  const uint place = add_shared(&list.held->count, 1);
  if (place < HELD_CLAIMS) {
    list.held->claims[place] = wanted;
  } else {
    list.claims[atomic_inc(&list.scratch->claims)] = wanted;
  }
}

// Stakes a claim for `holder`, which is `row` of `pool`.
#define CLAIM(pool, row, holder, purpose, source, amount) \
  claim(claim_list, (Claim){pool, (int)(row), purpose, source, amount, ROLL(holder, ROLL_CLAIM)})

// An owner's room under a limit: what is left of its reserve, and an even part of what nobody has
// reserved or taken. The rooms of all owners never add up to more than is free.
int room_under(int limit, int reserved, global const int* used, int owners, int owner) {
  int common = limit - reserved * owners;
  for (int other = 0; other < owners; other++) common -= max(0, used[other] - reserved);
  return max(0, reserved - used[owner]) + max(0, common) / owners;
}

// Reads the claims; counts, for each source, those that hold its best key.
kernel void count_ties(CLAIM_BUFFERS) {
  EACH (index, scratch->claims) {
    global Source* source = &sources[claims[index].source];
    if (claims[index].key == source->best_key) atomic_inc(&source->ties);
  }
}

// Cuts each claim's amount to what it is granted, and notes that in its source. Counts refused
// room.
kernel void grant_claims(CLAIM_BUFFERS, global Census* census) {
  OPEN_TALLY(census);
  EACH (index, scratch->claims) {
    global Claim* wanted = &claims[index];
    global Source* source = &sources[wanted->source];
    int granted = wanted->amount;
    if (value_of(source->demand) > source->stock) {
      const bool is_best = wanted->key == source->best_key;
      granted = is_best ? min(granted, source->stock / (int)source->ties) : 0;
    }
    if (wanted->source < SOURCE_FOUNDING)
      COUNT(tally, refused[wanted->source / OWNERS], wanted->amount - granted);
    wanted->amount = granted;
    if (wanted->source >= SOURCE_SITES && granted != 0) atomic_add(&source->given, granted);
  }
  close_tally(tally);
}
