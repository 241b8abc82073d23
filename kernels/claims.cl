// Sharing out what several want at once, whatever order they ask in.
//
// Rule: if a source has enough for all who claim it, all get what they asked for. If not, the
// claim with the lowest hashed key is served, and claims whose keys tie split the stock. Food in
// a site and room under a capacity are both shared this way.

#define CLAIM_BUFFERS global Source *sources, global Claim *claims, global Scratch *scratch

#define GRANTED_CLAIMS global const Claim *claims, global const Scratch *scratch

void offer(global Source* source, int stock) {
  *source = (Source){.stock = stock, .best_key = UINT_MAX};
}

int room_source(int group, int owner) { return group * OWNERS + owner; }

void claim(CLAIM_BUFFERS, Claim wanted) {
  add_wide(&sources[wanted.source].demand, (ulong)wanted.amount);
  atomic_min(&sources[wanted.source].best_key, wanted.key);
  claims[atomic_inc(&scratch->claims)] = wanted;
}

// Stakes a claim for `holder`, which is `row` of `pool`.
#define CLAIM(pool, row, holder, purpose, source, amount) \
  claim(sources, claims, scratch,                         \
        (Claim){pool, (int)(row), purpose, source, amount, ROLL(holder, ROLL_CLAIM)})

// An owner's room under a limit: what is left of its reserve, and an even part of what nobody has
// reserved or taken. The rooms of all owners never add up to more than is free.
int room_under(int limit, int reserved, global const int* used, int owners, int owner) {
  int common = limit - reserved * owners;
  for (int other = 0; other < owners; other++) common -= max(0, used[other] - reserved);
  return max(0, reserved - used[owner]) + max(0, common) / owners;
}

// Reads the census; offers each owner its room in each group, and the round's one founding.
// Notes how many ants each has, as the census is about to change.
kernel void offer_room(constant World* world, global const Census* census, global Source* sources,
                       global Scratch* scratch) {
  EACH (index, SOURCE_SITES) {
    const int group = (int)index / OWNERS, owner = (int)index % OWNERS;
    if (group == 0) scratch->ants[owner] = census->alive[group][owner];
    int room = 0;
    if (index == SOURCE_FOUNDING) {
      room = 1;
    } else if (owner == 0) {
      room = max(0, world->capacities[group].limit - census->alive[group][0]);
    } else if (owner <= world->colony_slots) {
      room = room_under(world->capacities[group].limit, world->capacities[group].reserved,
                        &census->alive[group][1], world->colony_slots, owner - 1);
    }
    offer(&sources[index], room);
  }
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
  EACH (index, scratch->claims) {
    global Claim* wanted = &claims[index];
    global Source* source = &sources[wanted->source];
    int granted = wanted->amount;
    if (value_of(source->demand) > source->stock) {
      const bool is_best = wanted->key == source->best_key;
      granted = is_best ? min(granted, source->stock / (int)source->ties) : 0;
    }
    if (wanted->source < SOURCE_FOUNDING) {
      add_wide(&census->refused[wanted->source / OWNERS], (ulong)(wanted->amount - granted));
    }
    wanted->amount = granted;
    atomic_add(&source->given, granted);
  }
}
