// What follows from a creature's species, caste, genes, colony, age and wounds.

// Rule: a colony is at peace with itself and its team. One under a truce is so with every colony.
INLINE Truth are_at_peace(constant World* world, Int colony, Int other) {
  if (!world->has_sides) return colony == other;
  const Int side = GATHER_FIELD(world->colonies, colony, side);
  const Int other_side = GATHER_FIELD(world->colonies, other, side);
  const Truth is_truce = side == SIDE_TRUCE || other_side == SIDE_TRUCE;
  const Truth is_team = side == other_side && side != SIDE_ALONE;
  return colony == other || (colony != 0 && other != 0 && (is_truce || is_team));
}

// The species to which a creature of a pool belongs, for counting and showing it.
int species_in(constant World* world, constant Species* pool, int colony) {
  return pool->kind == KIND_FORAGER ? world->species_of[colony] : pool->index;
}

Int trait_levels(Int traits, int trait) {
  return (traits >> (trait * TRAIT_BITS)) & ((1 << TRAIT_BITS) - 1);
}

int trait_level(int traits, int trait) { return lane_of(trait_levels((Int)traits, trait), 0); }

int upgraded(constant World* world, int value, int traits, int trait) {
  return value + scaled(value, trait_level(traits, trait) * world->upgrade_gain);
}

// Rule: an animal's health goes with the square of its size.
int full_health(constant World* world, constant Species* species, global const Creature* me) {
  const int size = bodily_scale(world, me, GENE_SIZE);
  const int health = scaled(species->health, caste_of(world, me)->health);
  return upgraded(world, scaled(health, scaled(size, size)), me->traits, TRAIT_HEALTH);
}

// Rule: an animal bites by its size, and an ant by its aggression. Each tick, with RATE_BITS.
int damage_of(constant World* world, constant Species* species, global const Creature* me) {
  const int inborn = is_an_animal(species) ? bodily_scale(world, me, GENE_SIZE)
                                           : nest_scale(world, me->genes, GENE_AGGRESSION);
  const int damage = scaled(species->damage, caste_of(world, me)->bite);
  return upgraded(world, scaled(damage, inborn), me->traits, TRAIT_DAMAGE);
}

// Rule: a hunter eats the species of its diet or, if it has none, all but hunters.
bool eats(constant Species* hunter, int kind, int species) {
  return hunter->diet == 0 ? kind != KIND_HUNTER : (hunter->diet >> species & 1) != 0;
}

// What an ant takes of food that is poorer by a share, or richer if that is negative;
// 0 if its caste carries nothing.
int load_of(constant World* world, constant Species* species, global const Creature* me,
            int dilution) {
  const int share = caste_of(world, me)->load;
  const int load = upgraded(world, scaled(species->load, share), me->traits, TRAIT_LOAD);
  return share == 0 ? 0 : max(1, scaled(load, WHOLE - dilution));
}

int newborn_flesh(constant Species* species) { return scaled(species->flesh, species->young_size); }

// A share: young_size at birth, 1 when grown.
int size_of(constant Species* species, global const Creature* me) {
  return me->flesh >= species->flesh ? WHOLE : (int)((long)me->flesh * WHOLE / species->flesh);
}

int adult_radius(constant World* world, constant Species* species, global const Creature* me) {
  const int radius = scaled(species->radius, caste_of(world, me)->size);
  return min(scaled(radius, bodily_scale(world, me, GENE_SIZE)), (int)LARGEST_ANIMAL);
}

int radius_of(constant World* world, constant Species* species, global const Creature* me) {
  return scaled(adult_radius(world, species, me), size_of(species, me));
}

// Rule: youth makes a creature faster, and wounds slower. `speed` and `health` are those that it
// would have if it were grown and unhurt.
int speed_as_it_is(constant Species* species, global const Creature* me, int speed, int health) {
  if (me->flesh < species->flesh) {
    const int youth = WHOLE - size_of(species, me);
    speed +=
        scaled(scaled(speed, species->young_speed - WHOLE),
               min((int)WHOLE, (int)((long)youth * WHOLE / max(1, WHOLE - species->young_size))));
  }
  if (me->health < health) {
    speed -= (int)((long)scaled(speed, species->wound_slowing) * (health - me->health) / health);
  }
  return speed;
}

int top_speed(constant World* world, constant Species* species, global const Creature* me) {
  const int bred =
      upgraded(world, scaled(species->speed, caste_of(world, me)->speed), me->traits, TRAIT_SPEED);
  return speed_as_it_is(species, me, scaled(bred, bodily_scale(world, me, GENE_SPEED)),
                        full_health(world, species, me));
}

int energy_in(global const Creature* me) { return me->energy + me->load + me->flesh; }

global Creature* add_creature(constant World* world, constant Species* species, global int* pools,
                              Tally tally, ulong id, int2 place, int colony, int caste, int genes,
                              int energy, int flesh) {
  global Creature* me = (global Creature*)add_row(world, pools, species->index, tally, id, place,
                                                  colony, TASK_SEARCH);
  me->heading = below(roll((uint)id, 0, ROLL_HEADING), TURN);
  me->traits = world->colonies[colony].traits | caste << CASTE_AT;
  me->genes = genes;
  me->health = full_health(world, species, me);
  me->stock = WHOLE;
  me->energy = energy;
  me->flesh = flesh;
  me->goal = species->kind == KIND_QUEEN ? world->colonies[colony].site : 0;
  count_creature(species, me, tally, 1);
  return me;
}

void turn_by(global Creature* me, int angle) { me->heading = (me->heading + angle) & (TURN - 1); }

int angle_to(global const Creature* me, int2 vector) {
  return signed_angle(bearing(vector) - me->heading);
}
