// Summing the genes of a population, for its statistics. Nothing here writes any state.

// Reads the animals of a pool, or the nests; adds to that pool's sums.
kernel void survey_genes(constant World* world, global int* pools, global GeneSums* gene_sums,
                         int pool_index, uint rows) {
  OPEN_TALLY(gene_sums);
  global int* pool = pool_of(world, pools, pool_index);
  global GeneSums* sums = &gene_sums[pool_index];
  const bool is_of_nests = pool_index == SITE_POOL;
  EACH (row, rows) {
    if (is_of_nests ? site_at(pool, row)->state != KIND_NEST
                    : creature_at(pool, row)->state == GONE)
      continue;
    const int genes = is_of_nests ? site_at(pool, row)->genes : creature_at(pool, row)->genes;
    tally_wide(tally, &sums->count, 1);
    tally_wide(tally, &sums->generations, is_of_nests ? 0 : creature_at(pool, row)->generation);
    for (int gene = 0; gene < GENES; gene++) {
      const int steps = gene_step(genes, gene) + 128;
      tally_wide(tally, &sums->genes[gene], steps);
      tally_wide(tally, &sums->squares[gene], steps * steps);
    }
  }
  close_tally(tally);
}
