// Genes: what they scale, what they cost, and how they are passed on.
//
// Rule: prey and predators have genes for speed, size, sight and boldness, each of which scales
// its trait by 0.5 to 1.5. A nest has genes for scouting, aggression, soldiers and trails, which
// scale theirs by 0 to 2; its ants and queens carry them. No gene counts without `evolution.genes`.

#define GENE_BIAS 0x80808080U  // added to a word, makes each byte a count from -128
#define GENE_COST_SLOPE 154    // in steps; makes a gene cheapest 77 steps below the usual
#define FOUNDERS_VARIETY 3     // those that are placed vary this many times as much as a newborn

// In steps from the usual, which is 0.
Int gene_steps(Int genes, int gene) {
  return as_Int((as_Uint(genes) + GENE_BIAS) >> 8 * gene & UCHAR_MAX) - 128;
}

int gene_step(int genes, int gene) { return lane_of(gene_steps((Int)genes, gene), 0); }

bool is_an_animal(constant Species* species) {
  return species->kind == KIND_GRAZER || species->kind == KIND_HUNTER;
}

// The share by which a gene scales an animal's trait; 1 for a colony's creatures, whose genes are
// their nest's.
int bodily_scale(constant World* world, global const Creature* me, int gene) {
  if (!world->evolution_genes || me->colony != 0) return WHOLE;
  return WHOLE + gene_step(me->genes, gene) * (WHOLE / 256);
}

// The same for a gene of nests.
Int nest_scales(constant World* world, Int genes, int gene) {
  return world->evolution_genes ? WHOLE + gene_steps(genes, gene) * (WHOLE / 128) : (Int)WHOLE;
}

int nest_scale(constant World* world, int genes, int gene) {
  return lane_of(nest_scales(world, (Int)genes, gene), 0);
}

// Rule: each gene adds to what a creature pays, along a parabola. So more of a trait costs ever
// more, and a stunted body is no bargain either. Returns the share that it pays.
Int gene_costs(constant World* world, Int genes) {
  Int sum = 0;
  for (int gene = 0; gene < GENES; gene++) {
    const Int steps = gene_steps(genes, gene);
    sum += steps * (steps + GENE_COST_SLOPE);
  }
  return WHOLE + roughly_scaled(sum, (Int)world->evolution_cost);
}

// Rule: each gene of a newborn differs from its parent's by chance, evenly up to `most`, which is
// in 256ths of a step.
int mutated(constant World* world, int genes, int most, ulong id) {
  if (!world->evolution_genes) return genes;
  uint word = 0;
  for (int gene = 0; gene < GENES; gene++) {
    const uint luck = roll((uint)id, (uint)gene, ROLL_MUTATION);
    const int change = (around(luck, most) + (int)(mix32(luck) & UCHAR_MAX)) >> 8;
    const int steps = clamp(gene_step(genes, gene) + change, -FARTHEST_GENE, (int)FARTHEST_GENE);
    word += (uint)steps << 8 * gene;
  }
  return as_int(word);
}

// A nest's steps are twice the size of an animal's.
int nest_mutation(constant World* world) { return world->evolution_nest_mutation / 2; }
