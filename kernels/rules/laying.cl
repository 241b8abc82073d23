// How a batch of foragers lays trails, and rubs them out.

#define FINEST_DWINDLING 1024  // ticks that a stock may last, and still dwindle at every thought
#define RECRUITING_CROWD 3     // in a larger one nobody recruits, so that no sample can overflow

// The ticks for which a stock dwindles at this thought. One that lasts long does so at only some
// thoughts, since each one's share would be lost in rounding.
int ticks_of_dwindling(constant Species* species, uint tick) {
  const uint thoughts = 1 + species->stock_lasts / FINEST_DWINDLING;
  return tick / THINK_TICKS % thoughts == 0 ? thoughts * THINK_TICKS : 0;
}

// Rule: a searcher lays home scent and a laden ant food scent, pointing back the way it came, as
// strongly as its stock allows. It lays less on a strong trail, so a busy way gains no lead that a
// better one cannot make up. A pioneer lays more.
INLINE Vectors fresh_scent(constant Species* species, const Ants* ants, const Antennae* antennae,
                           Int stock, Int present) {
  const int sating = species->trail_ceiling == 0 ? 0 : WHOLE / species->trail_ceiling;
  const Int usual = max(stock - present * sating, (Int)0) * species->trail_strength >> CELL_BITS;
  const Truth recruits =
      ants->moods.is_pioneer && ants->is_laden && antennae->crowd <= RECRUITING_CROWD;
  const Int extra = recruits ? usual * species->recruiting >> CELL_BITS : 0;
  return short_vectors(antennae->unit, -deposits(usual + extra, present, antennae->crowd));
}

// Rule: an ant that doubts its trail rubs out a share of it. So does one that follows a wall,
// unless the trail goes its way. One that was led to nothing rubs out the food trail on its way
// home. Ants in a crowd divide that share among them.
INLINE Vectors rubbed_scent(constant Species* species, const Ants* ants, const Antennae* antennae,
                            Truth rubs, Vectors present) {
  const Truth is_along = present.x * antennae->unit.x + present.y * antennae->unit.y >
                         rough_lengths(present) * (1 << UNIT_BITS) / 2;
  const Int doubted = is_by_wall(&ants->moods) && is_along ? 0 : (Int)species->rubbing;
  const Int share = rubs ? doubted : (Int)species->dead_end_rubbing;
  const Int part = quotients(share / 256, 1, max(antennae->crowd, (Int)1));
  return (Vectors){-present.x * part / 256, -present.y * part / 256};
}

// Leaves each ant's mark. Its stock dwindles, and its own nest refills a searcher's.
INLINE void lay(constant World* world, constant Species* species, global const int* scent,
                ASKING_BUFFERS, global int* marks, const Ants* ants, const Senses* senses,
                uint tick) {
  const Antennae* antennae = &senses->antennae;
  const Int stock = ants->is_alive ? ants->rows->stock : 0;
  const Truth is_laying = is_forager(ants) && (ants->is_searching || ants->is_laden);
  const Vectors present = unpacked_vectors(GATHER(scent, senses->underfoot.address));
  Vectors mark =
      fresh_scent(species, ants, antennae, is_laying ? stock : 0, rough_lengths(present));
  const Truth rubs = is_rubbing(ants, tick);
  const Truth was_misled = ants->moods.was_led && !is_laying && !ants->is_recalled;
  if (any_lane(rubs || was_misled))
    mark = chosen(rubs || was_misled, rubbed_scent(species, ants, antennae, rubs, present), mark);
  leave_marks(world, ASKING, marks, ants->first, layer_to_mark(ants, tick), antennae->owner,
              senses->underfoot, packed_vectors(mark));
  // In quarters, so that the product fits a word; rounded up, so that a stock does run out.
  const int dwindling = WHOLE * ticks_of_dwindling(species, tick) / species->stock_lasts / 4;
  const Int spent = ((is_forager(ants) ? stock : 0) * dwindling + WHOLE / 4 - 1) >> (CELL_BITS - 2);
  ants->rows->stock = senses->seen.is_at_home ? WHOLE : stock - spent;
}

// Adds each ant's mark to its sample.
kernel void lay_trails(global int* marks, global int* scent, global const uint* directory,
                       uint rows) {
  add_marks(marks, scent, directory, rows);
}
