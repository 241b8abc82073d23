// The table of 2 x 2 bins, by which ants are sorted for contact and whole pools for the cache.
//
// Bins fold into a table sized by the number of ants, not by the world. Ants that share a bin only
// through the fold are told apart by their distance. The table holds how many are in each bin, and
// once it has been scanned, where each bin starts.

#define SCAN_BLOCK BY_SHAPE(CPU_SCAN_BLOCK, GPU_SCAN_BLOCK)
#define MOST_MEMBERS BY_SHAPE(1, LARGEST_GROUP)
#define SQUAD 16  // members whose sums are added up together

Int bins_of(constant World* world, Vectors cell) {
  return ((cell.y >> 1) * world->bin_stride + (cell.x >> 1)) & world->bin_mask;
}

int bin_of(constant World* world, int2 cell) {
  return lane_of(bins_of(world, in_all_lanes(cell)), 0);
}

void zero_scratch(global uint* scratch) {
  EACH (word, sizeof(Scratch) / sizeof(uint)) scratch[word] = 0;
}

kernel void clear_scratch(global uint* scratch) { zero_scratch(scratch); }

// Clears the bins, the lists of landmarks, and all else that a tick counts afresh.
kernel void clear_counts(constant World* world, global Int* bins, global Int* heads,
                         global uint* scratch, global Int* ant_bites, uint ant_rows) {
  EACH (part, (uint)world->bin_count / WIDTH) bins[part] = 0;
  EACH (part, (uint)(world->coarse_mask + 1) / WIDTH * TABLES) heads[part] = 0;
  EACH (part, (ant_rows + WIDTH - 1) / WIDTH) ant_bites[part] = 0;
  zero_scratch(scratch);
}

// The places that a batch of bins need. A bin's byte of `samples` is 0, or if it is crowded, 1 more
// than the ants that are kept of it.
INLINE Int places_in(global const Int* bins, global const Uchar* samples, uint part,
                     bool has_crowds) {
  if (!has_crowds) return bins[part];
  const Int sample = convert_Int(samples[part]);
  return sample == 0 ? bins[part] : sample - 1;
}

#define BLOCK_PARTS (SCAN_BLOCK / WIDTH)

// The last block may be short.
uint parts_in_block(constant World* world, uint block) {
  return min((uint)world->bin_count / WIDTH - block * BLOCK_PARTS, (uint)BLOCK_PARTS);
}

// The first half of a prefix sum: the total of each block of bins, and of each section of blocks.
kernel void sum_bins(constant World* world, global const Int* bins, global const Uchar* samples,
                     global uint* block_totals, global Scratch* scratch, uint blocks) {
  SHARED uint total;
  const bool has_crowds = scratch->crowds != 0;
  EACH_BY_GROUP (block, blocks) {
    if (MEMBER == 0) total = 0;
    wait_for_group();
    Int own = 0;
    EACH_IN_GROUP (part, parts_in_block(world, block))
      own += places_in(bins, samples, block * BLOCK_PARTS + part, has_crowds);
    add_shared(&total, (uint)sum_of_lanes(own));
    wait_for_group();
    if (MEMBER == 0) atomic_add(&scratch->sections[block / SECTION], block_totals[block] = total);
  }
}

// The second half: replaces each count with where its bin starts, and clears the samples. Each
// member takes a run of its group's block.
kernel void scan_bins(constant World* world, global Int* bins, global Uchar* samples,
                      global const uint* block_totals, global const Scratch* scratch, uint blocks) {
  SHARED uint before_block, of_member[MOST_MEMBERS], of_squad[MOST_MEMBERS / SQUAD + 1];
  const bool has_crowds = scratch->crowds != 0;
  EACH_BY_GROUP (block, blocks) {
    const uint parts = parts_in_block(world, block), run = (parts + MEMBERS - 1) / MEMBERS;
    const uint first = block * BLOCK_PARTS + min(parts, MEMBER * run);
    const uint end = min(first + run, block * BLOCK_PARTS + parts);
    if (MEMBER == 0) before_block = 0;
    if (MEMBER % SQUAD == 0) of_squad[MEMBER / SQUAD] = 0;
    wait_for_group();
    uint earlier = 0;
    EACH_IN_GROUP (section, block / SECTION) earlier += scratch->sections[section];
    EACH_IN_GROUP (back, block % SECTION) earlier += block_totals[block - 1 - back];
    if (earlier != 0) add_shared(&before_block, earlier);
    Int own = 0;
    for (uint part = first; part < end && MEMBER + 1 < MEMBERS; part++)
      own += places_in(bins, samples, part, has_crowds);
    add_shared(&of_squad[MEMBER / SQUAD], of_member[MEMBER] = (uint)sum_of_lanes(own));
    wait_for_group();
    Int start = (int)before_block;
    for (uint squad = 0; squad < MEMBER / SQUAD; squad++) start += (int)of_squad[squad];
    for (uint other = MEMBER / SQUAD * SQUAD; other < MEMBER; other++)
      start += (int)of_member[other];
    for (uint part = first; part < end; part++) {
      const Int places = places_in(bins, samples, part, has_crowds), ends = running_totals(places);
      bins[part] = start + ends - places;
      if (has_crowds) samples[part] = 0;
      start += last_in_all_lanes(ends);
    }
    if (block + 1 == blocks && MEMBER + 1 == MEMBERS) bins[world->bin_count / WIDTH] = start;
    wait_for_group();
  }
}
