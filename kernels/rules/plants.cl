// Plants, in patches of BLOCK x BLOCK cells.
//
// Rule: a patch regrows in proportion to what it lacks. Nothing visits it meanwhile: growth is
// worked out from the tick when it was last grazed, and booked as sunlight when it is next.
// It grows by daylight, and a dearth lowers what it grows to.

// Low land is lushest; at the foot of a ridge a patch holds this share.
#define HIGHLAND_FERTILITY (WHOLE / 3)

int plant_capacity(constant World* world, global const uchar* terrain, int2 cell) {
  const int2 middle = min((cell & -BLOCK) + BLOCK / 2, (int2)(world->span_x, world->span_y) - 1);
  if (ground_at(world, terrain, middle) >= GROUND_ROCK) return 0;
  const int height = clamp((int)terrain[world->heights_at + cell_index(world, middle)],
                           (int)HEIGHT_SHORE, (int)HEIGHT_RIDGE);
  const int lost =
      (WHOLE - HIGHLAND_FERTILITY) * (height - HEIGHT_SHORE) / (HEIGHT_RIDGE - HEIGHT_SHORE);
  return scaled(scaled(world->plants_capacity, WHOLE - lost), WHOLE - world->sky.dearth);
}

// The growth in the ticks that have just elapsed, in ticks of a mean day. Its rate is 1 plus the
// cosine of the time since noon.
uint growing_time(constant World* world, uint elapsed, uint tick) {
  const uint day = (uint)world->calendar_day;
  if (day == 0) return elapsed;
  const uint now = (tick - world->sky.noon) % day, then = (now + day - elapsed % day) % day;
  const int rise = unit_vector((int)((ulong)now * TURN / day)).y -
                   unit_vector((int)((ulong)then * TURN / day)).y;
  const long gained = (long)day * rise * RADIAN / TURN / (1 << UNIT_BITS);
  return (uint)clamp(elapsed + gained, 0L, (long)UINT_MAX);
}

int plants_at(constant World* world, global const uchar* terrain, global const Patch* patches,
              int2 cell, uint tick) {
  global const Patch* patch = &patches[block_index(world, cell)];
  const int capacity = plant_capacity(world, terrain, cell);
  if (patch->grazed_at == 0) return scaled(capacity, world->plants_start);
  if (patch->energy >= capacity) return patch->energy;
  const uint elapsed = growing_time(world, (tick | 1) - patch->grazed_at, tick | 1);
  const uint half_life = (uint)world->plants_half_life;
  const int lacking = (capacity - patch->energy) >> min(elapsed / half_life, 31U);
  // Between halvings, a parabola through the ends and middle of 1 - 2^-t.
  const int part = (int)((ulong)(elapsed % half_life) * WHOLE / half_life);
  return capacity - lacking + scaled(lacking, scaled(part, 44011 - scaled(part, 11243)));
}

int appetite(constant Species* species, global const Creature* me, uint salt) {
  if (me->state == GONE || me->health <= 0) return 0;
  return clamp(species->capacity - me->energy, 0,
               accrued(species->eating, LIFE_TICKS, ROLL(me, ROLL_GRAZE)));
}

#define EACH_GRAZER(species, row) \
  EACH_LARGE_SPECIES (species)    \
    EACH (row, species->kind == KIND_GRAZER ? census->rows[species->index] : 0)

// Adds each grazer's appetite to the demand on its patch.
kernel void reach_for_plants(constant World* world, global int* pools, global const Census* census,
                             global Patch* patches, uint salt) {
  EACH_GRAZER (species, row) {
    global const Creature* me = creature_at(pool_of(world, pools, species->index), row);
    const int wanted = appetite(species, me, salt);
    if (wanted > 0) atomic_add(&patches[block_index(world, cell_of(PLACE(me)))].demand, wanted);
  }
}

// Rule: grazers share a patch by appetite, and get less from a mouthful as it is eaten down.
kernel void eat_plants(constant World* world, global const uchar* terrain, global int* pools,
                       global const Census* census, global Patch* patches, uint tick, uint salt) {
  EACH_GRAZER (species, row) {
    global Creature* me = creature_at(pool_of(world, pools, species->index), row);
    const int wanted = appetite(species, me, salt);
    if (wanted == 0) continue;
    const int2 cell = cell_of(PLACE(me));
    global Patch* patch = &patches[block_index(world, cell)];
    const int standing = plants_at(world, terrain, patches, cell, tick);
    const int scarce = max(max(world->plants_capacity, standing), patch->demand);
    const int eaten = (int)((long)wanted * standing / scarce);
    me->energy += eaten;
    atomic_add(&patch->eaten, eaten);
  }
}

// Brings each grazed patch up to date. Any one of its grazers does it, to the same effect.
kernel void settle_plants(constant World* world, global const uchar* terrain, global int* pools,
                          global Patch* patches, global Census* census, uint tick) {
  OPEN_TALLY(census);
  EACH_GRAZER (species, row) {
    global const Creature* me = creature_at(pool_of(world, pools, species->index), row);
    if (me->state == GONE) continue;
    const int2 cell = cell_of(PLACE(me));
    global Patch* patch = &patches[block_index(world, cell)];
    if (atomic_xchg(&patch->demand, 0) == 0) continue;
    const int standing = plants_at(world, terrain, patches, cell, tick);
    book_flow(tally, FLOW_SUNLIGHT, standing - patch->energy);
    patch->energy = standing - patch->eaten;
    patch->eaten = 0;
    patch->grazed_at = tick | 1;
  }
  close_tally(tally);
}
