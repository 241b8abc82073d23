// Castes: which one a nest hatches next, and looking up what sets one apart.
//
// Rule: an ant's caste scales the worker's body, price and upkeep, and gives it habits of its own.
// Every creature that is not an ant counts as a worker, whose scales are all 1.

#define GOLDEN_STEP 40503  // of 65,536: successive multiples of it spread as evenly as any can

constant Caste* caste_of(constant World* world, global const Creature* me) {
  return &world->castes[me->traits >> CASTE_AT];
}

// The caste of the lanes that are wanted. The others are taken for workers.
Int castes_in(global const Batch* batch, Truth is_wanted) {
  return is_wanted ? batch->traits >> CASTE_AT : 0;
}

#ifdef FOR_A_GPU
#define OF_CASTES(castes_, field) GATHER_FIELD(world->castes, castes_, field)
#else
// There are so few castes that a CPU chooses among them sooner than it would gather.
INLINE Int field_of_castes(constant int* of_workers, Int castes) {
  const int pitch = sizeof(Caste) / sizeof(int);
  Int field = *of_workers;
#pragma unroll
  for (int caste = 1; caste < CASTES; caste++)
    field = castes == caste ? (Int)of_workers[caste * pitch] : field;
  return field;
}

#define OF_CASTES(castes_, field) field_of_castes(&world->castes[0].field, castes_)
#endif

// Rule: births go round the castes in the shares of a mix, so that even a few keep to it.
// `soldiery` scales the shares of those that carry nothing.
int caste_at_turn(constant World* world, int mix, int soldiery, uint turn) {
  int percentile = (int)((turn * GOLDEN_STEP + WHOLE / 2) % WHOLE * 100);
  for (int caste = 1; caste < CASTES; caste++) {
    const int percent = mix >> (caste - 1) * SHARE_BITS & ((1 << SHARE_BITS) - 1);
    percentile -= percent * (world->castes[caste].load == 0 ? soldiery : WHOLE);
    if (percentile < 0) return caste;
  }
  return 0;
}

// The caste of a nest's next ant but so many. Its genes count unless it has been given a mix.
int caste_to_hatch(constant World* world, global const Site* nest, int after) {
  const uint turn = (uint)(nest->brood + after);
  if ((nest->mix & MIX_CHOSEN) != 0) return caste_at_turn(world, nest->mix, WHOLE, turn);
  return caste_at_turn(world, world->colonies[nest->colony].mix,
                       nest_scale(world, nest->genes, GENE_SOLDIERS), turn);
}
