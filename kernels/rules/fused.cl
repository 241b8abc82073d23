// Runs of kernels that have so little to do in a small world that launching them would take longer
// than the work. One work-item of a CPU does them all in turn, so it needs to wait for no other.

#ifndef FOR_A_GPU

kernel void bin_few_ants(constant World* world, global int* pools, global int* plans,
                         global uint* bins, global Int* heads, global uint* samples,
                         global uint* block_totals, global Scratch* scratch, global ushort* ant_x,
                         global ushort* ant_y, global ushort* ant_tags, global int* ant_bites,
                         uint blocks, uint rows, uint salt) {
  clear_counts(world, (global Int*)bins, heads, (global uint*)scratch, (global Int*)ant_bites,
               rows);
  count_ants(world, pools, plans, bins, samples, scratch, rows);
  sample_crowds(world, pools, plans, bins, samples, scratch, rows, salt);
  if (blocks > 1)
    sum_bins(world, (global Int*)bins, (global Uchar*)samples, block_totals, scratch, blocks);
  scan_bins(world, (global Int*)bins, (global Uchar*)samples, block_totals, scratch, blocks);
  place_ants(world, pools, plans, bins, ant_x, ant_y, ant_tags, ant_bites, rows, salt);
}

kernel void settle_few_thoughts(constant World* world, global int* pools, CLAIM_BUFFERS,
                                global Census* census, global int* scent, global uint* directory,
                                global Slot* slots, global const uint* free_slots, ASKING_BUFFERS,
                                global int* marks, uint rows, uint paged_slots) {
  count_ties(sources, claims, scratch);
  grant_claims(sources, claims, scratch, census);
  serve_meals(world, pools, sources, claims, scratch, census);
  open_tiles(world, (global int4*)scent, directory, slots, free_slots, ASKING, census, paged_slots);
  lay_trails(marks, scent, directory, rows);
}

#endif
