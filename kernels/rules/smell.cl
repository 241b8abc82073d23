// The smell of each kind of animal: giving it off, and steering by it.

#define NOSE_REACH (6 * CELL)  // from the middle of what a nose compares to its four samples
#define FAINT_SMELL 24         // a difference counts for half when the samples add up to this

// Toward more of a smell, as a share: 1 if it is strong on one side and absent on the other.
int2 smell_slope(constant World* world, SCENT_BUFFERS, int layer, int2 place) {
  const int east = scent_at(world, SCENT, layer, 0, place + (int2)(NOSE_REACH, 0));
  const int west = scent_at(world, SCENT, layer, 0, place - (int2)(NOSE_REACH, 0));
  const int south = scent_at(world, SCENT, layer, 0, place + (int2)(0, NOSE_REACH));
  const int north = scent_at(world, SCENT, layer, 0, place - (int2)(0, NOSE_REACH));
  const int weight =
      (int)(WHOLE * 256U / (uint)(max(0, east + west + south + north) + FAINT_SMELL));
  return (int2)(east - west, south - north) * weight / 256;
}

// Where one smell draws a creature. It seeks its own kind's well ahead, clear of its own.
int2 lure_of_smell(constant World* world, constant Species* species, SCENT_BUFFERS, int2 place,
                   int2 ahead, int layer, int pull) {
  if (pull == 0) return 0;
  const int reach = layer == world->smell_of[species->index] ? 2 * NOSE_REACH : NOSE_REACH / 3;
  const int2 slope = smell_slope(world, SCENT, layer, place + ahead * (reach >> UNIT_BITS));
  return (int2)(scaled(slope.x, pull), scaled(slope.y, pull));
}

int2 lure_of_smells(constant World* world, constant Species* species, SCENT_BUFFERS,
                    global const Creature* me) {
  const int2 place = PLACE(me), ahead = unit_vector(me->heading);
#define LURE(layer, pull) lure_of_smell(world, species, SCENT, place, ahead, layer, species->pull)
  return LURE(LAYER_ANT_SMELL, follows_ants) + LURE(LAYER_PREY_SMELL, follows_prey) +
         LURE(LAYER_PREDATOR_SMELL, follows_predators);
#undef LURE
}

// A turn toward a lure, all the way for a lure of 1 or more.
int turn_to_lure(global const Creature* me, int2 lure) {
  return scaled(angle_to(me, lure), min(rough_length(lure), (int)WHOLE));
}

// Rule: every creature gives off the smell of its kind, by its size.
INLINE void give_off_smell(constant World* world, constant Species* species, global int* pool,
                           uint first, uint rows, SCENT_BUFFERS, ASKING_BUFFERS,
                           global int* marks) {
  global const Batch* batch = batch_at(pool, first);
  const Truth is_present = present_in(batch, first, rows);
  Int amount = is_present ? species->smell : 0;
  EACH_LANE (lane, is_present && batch->flesh < species->flesh) {
    const int size = size_of(species, creature_at(pool, first + lane));
    amount = with_lane(amount, lane, scaled(species->smell, size));
  }
  const int layer = world->smell_of[species->index];
  const Samples under =
      samples_under(directory, &world->layers[layer], (Int)0, places_of(batch, is_present));
  leave_marks(world, ASKING, marks, first, (Int)layer, (Int)0, under,
              deposits(amount, GATHER(scent, under.address), is_present ? batch->crowd : 0));
}

// Rule: a carcass holds the smell around it up to a level, which falls as it is eaten. Carcasses
// can lie in heaps, so their marks raise the sample instead of adding to it.
void reek(constant World* world, global const Site* site, global const uint* directory,
          ASKING_BUFFERS, global Mark* mark) {
  mark->value = 0;
  if (site->state != KIND_CARCASS) return;
  const int level = min(scaled(site->energy, world->carcass_smell) / 1000, (int)SCENT_FULL);
  leave_mark(world, directory, ASKING, mark, world->smell_of[site->species], 0, PLACE(site), level);
}

// Writes a mark for every creature and site.
kernel void note_smells(constant World* world, global int* pools, global const Census* census,
                        SCENT_BUFFERS, ASKING_BUFFERS, global int* marks) {
  EACH_SPECIES (species) {
    const uint rows = census->rows[species->index];
    EACH_BATCH (first, rows) {
      give_off_smell(world, species, pool_of(world, pools, species->index), first, rows, SCENT,
                     ASKING, marks_of_pool(world, marks, species->index));
    }
  }
  EACH (row, census->rows[SITE_POOL]) {
    reek(world, site_at(pool_of(world, pools, SITE_POOL), row), directory, ASKING,
         mark_of(marks_of_pool(world, marks, SITE_POOL), row));
  }
}

// Lays the creatures' marks.
kernel void lay_smells(constant World* world, global const Census* census, global int* marks,
                       global int* scent, global const uint* directory) {
  EACH_SPECIES (species) {
    add_marks(marks_of_pool(world, marks, species->index), scent, directory,
              census->rows[species->index]);
  }
}

// Then the carcasses'.
kernel void lay_reek(constant World* world, global const Census* census, global int* marks,
                     global int* scent, global const uint* directory) {
  raise_to_marks(marks_of_pool(world, marks, SITE_POOL), scent, directory, census->rows[SITE_POOL]);
}
