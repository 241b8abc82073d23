// Putting things into the world and taking them out, for the scenario, a god or immigration.
// The host has made sure that there is room; `flow` names where the energy comes from.

#define PLACING_TRIES 16
#define VAST_CROWD (1 << 24)

// Rule: a placement's creatures appear grown and fed, at any age up to half a lifespan, evenly over
// the part of its disc that they can stand on. Those that find no footing are left out.
kernel void add_creatures(constant World* world, global const uchar* terrain, global int* pools,
                          global const Placement* placements, global Census* census, int pool_index,
                          uint placement_count, uint count, int flow, ulong epoch) {
  OPEN_TALLY(census);
  constant Species* species = &world->species[pool_index];
  EACH (index, count) {
    uint low = 0;
    for (uint high = placement_count; high - low > 1;) {
      const uint middle = (low + high) / 2;
      const bool is_later = (uint)placements[middle].first > index;
      low = is_later ? low : middle;
      high = is_later ? middle : high;
    }
    const Placement placement = placements[low];
    const ulong id = child_id(1 + (ulong)species->index, epoch, index);
    const int barrier = barrier_of(world, species);
    for (uint attempt = 0; attempt < PLACING_TRIES; attempt++) {
      const uint luck = roll((uint)id, attempt, ROLL_PLACE);
      const int2 anywhere =
          (int2)(below(luck, world->width * CELL), below(mix32(luck), world->height * CELL));
      const int2 wanted = placement.radius < 0
                              ? anywhere
                              : PLACE(&placement) + point_in_disc(luck, placement.radius);
      const int2 place = wrapped_place(world, wanted);
      if (is_past_an_edge(world, wanted) ||
          bars(barrier, ground_at(world, terrain, cell_of(place))))
        continue;
      if (placement.kind == KIND_NEST &&
          !clear_line(world, terrain, place, offset_to(world, place, PLACE(&placement)), barrier))
        continue;
      const int fed = max(species->birth_energy,
                          scaled(species->capacity, WHOLE / 2 + below(luck * 31, WHOLE / 2)));
      const int caste = caste_at_turn(world, placement.mix, WHOLE, index - (uint)placement.first);
      const int variety = is_an_animal(species) ? FOUNDERS_VARIETY * world->evolution_mutation : 0;
      global Creature* me =
          add_creature(world, species, pools, tally, id, place, placement.colony, caste,
                       mutated(world, 0, variety, id), fed, species->flesh);
      me->age = below(roll((uint)id, 1, ROLL_AGE), species->lifespan / 2);
      me->stock = placement.kind == KIND_NEST ? WHOLE : 0;  // the home trail must lead to a nest
      // Until contact has counted its neighbours, they may all be on one spot.
      if (pool_index == ANT_POOL) me->crowd = VAST_CROWD;
      if (placement.heading >= 0) me->heading = placement.heading;
      book_flow(tally, flow, energy_in(me));
      break;
    }
  }
  close_tally(tally);
}

kernel void add_sites(constant World* world, global int* pools, global const Placement* placements,
                      global Census* census, uint count, int flow, ulong epoch) {
  OPEN_TALLY(census);
  EACH (index, count) {
    const Placement placement = placements[index];
    global Site* site =
        add_site(world, pools, tally, child_id(0, epoch, index), PLACE(&placement),
                 placement.colony, placement.kind, placement.radius, placement.energy);
    site->growth = placement.growth;
    site->dilution = placement.dilution;
    site->health = placement.kind == KIND_NEST ? world->nest_health : 0;
    site->ant_rate = placement.ant_rate;
    site->queen_rate = placement.queen_rate;
    site->number = placement.number;
    book_flow(tally, flow, placement.energy);
    if (placement.kind != KIND_NEST) continue;
    site->genes = mutated(world, 0, nest_mutation(world), ID(site));
    count_for(tally, placement.colony, COLONY_NESTS_MADE, 1);
  }
  close_tally(tally);
}

void strike_down(constant World* world, constant Species* species, global Creature* me,
                 Tally tally) {
  book_flow(tally, FLOW_REMOVED, energy_in(me));
  COUNT(tally, deaths[species_in(world, species, me->colony)][DEATH_GOD], 1);
  remove_creature(species, me, tally);
}

// Removes the creatures in the placement's disc (anywhere, if its radius is negative) that belong
// to its colony (to anyone, if that is 0), and whose species is its kind (any, if that is
// negative).
kernel void remove_creatures(constant World* world, global int* pools,
                             global const Placement* placements, global Census* census,
                             int pool_index, uint rows) {
  OPEN_TALLY(census);
  constant Species* species = &world->species[pool_index];
  const Placement placement = placements[0];
  EACH (row, rows) {
    global Creature* me = creature_at(pool_of(world, pools, pool_index), row);
    if (me->state == GONE || (placement.colony != 0 && me->colony != placement.colony)) continue;
    if (placement.kind >= 0 && placement.kind != species_in(world, species, me->colony)) continue;
    if (placement.radius < 0 ||
        within(long_offset_to(world, PLACE(&placement), PLACE(me)), placement.radius))
      strike_down(world, species, me, tally);
  }
  close_tally(tally);
}

// Closes every tile of a colony, so that its slot can be used again.
kernel void forget_colony(constant World* world, global uint* directory, global Slot* slots,
                          global uint* free_slots, global Census* census, int colony) {
  EACH (slot, census->slots_high) {
    const Slot tile = slots[slot];
    if (tile.layer != LAYERS && world->layers[tile.layer].owned && tile.owner + 1 == colony) {
      close_tile(world, directory, slots, free_slots, census, slot);
    }
  }
}
