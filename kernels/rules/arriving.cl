// What a worker does at a nest, a pile or a carcass.

void set_out(global Creature* me, int task) {
  me->state = (short)task;
  me->clock = 0;
  me->stock = WHOLE;
  turn_by(me, HALF_TURN);
}

// Rule: at home an ant delivers its load, asks for a meal and sets out again. Elsewhere it asks for
// a load, and a meal too if it is hungry; one that carries nothing turns for home. At a rival's
// nest it also bites, and is stung.
INLINE void arrive(constant World* world, constant Species* species, global Creature* me, uint row,
                   global const Landmark* site, ClaimList claim_list, Tally tally, uint salt) {
  const int source = SOURCE_SITES + site->row;
  const int hunger = species->capacity - me->energy;
  int wanted = 0, purpose = CLAIM_MEAL;
  if (site->colony == me->colony) {
    if (me->state == TASK_CARRY) {
      add_wide(&claim_list.sources[source].received, (ulong)me->load);
      count_for(tally, me->colony, COLONY_LOADS_DELIVERED, 1);
      me->load = 0;
    }
    set_out(me, TASK_SEARCH);
    wanted = hunger;
  } else if (site->kind == KIND_NEST) {
    add_wide(&claim_list.sources[source].damage,
             (ulong)accrued(damage_of(world, species, me), THINK_TICKS, ROLL(me, ROLL_BITE)));
    if (world->frontier_raids_count) count_for(tally, me->colony, COLONY_RAIDS, 1);
    const int sting = accrued(site->bite, THINK_TICKS, ROLL(me, ROLL_SAMPLE));
    me->health -= sting;
    if (sting > 0) me->wound = DEATH_WAR << 16 | me->heading;
    wanted = site->energy > 0 && me->health > 0 ? load_of(world, species, me, 0) : 0;
    purpose = CLAIM_RAID;
  } else {
    const bool is_hungry = me->energy < scaled(species->capacity, species->hungry_below);
    const int load = load_of(world, species, me, site->dilution);
    if (load == 0) set_out(me, TASK_RETURN);
    wanted = load + (is_hungry ? hunger : 0);
  }
  if (wanted > 0) CLAIM(ANT_POOL, row, me, purpose, source, wanted);
}
