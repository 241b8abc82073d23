// Sorting a pool by place, which also sweeps away the rows that are gone.
//
// Pools are kept in bands, each sorted from left to right. What a stretch of rows reads then stays
// in the cache, even when they have strayed since the sort.

#define UNBINNED (-1)  // the rank of a row that gets no place

int rank_bin_of(constant World* world, global const Row* row) {
  const int2 bin = cell_of(PLACE(row)) >> 1;
  return ((bin.y / BAND * world->bin_stride + bin.x) * BAND + bin.y % BAND) & world->bin_mask;
}

global const Row* row_at(constant World* world, global int* pools, int pool_index, uint index) {
  return (global const Row*)first_word(pool_of(world, pools, pool_index), words_of(pool_index),
                                       index);
}

// Ranks each row that is not gone within its bin.
kernel void count_rows(constant World* world, global int* pools, global int* ranks,
                       global uint* bins, int pool_index, uint rows) {
  EACH (index, rows) {
    global const Row* row = row_at(world, pools, pool_index, index);
    ranks[index] = row->state == GONE ? UNBINNED : (int)atomic_inc(&bins[rank_bin_of(world, row)]);
  }
}

// Turns each rank into the row that it is to move to, and notes how many rows there will be.
kernel void assign_rows(constant World* world, global int* pools, global int* ranks,
                        global const uint* bin_starts, global Census* census, int pool_index,
                        uint rows) {
  EACH (index, rows) {
    if (index == 0) census->rows[pool_index] = bin_starts[world->bin_count];
    if (ranks[index] == UNBINNED) continue;
    ranks[index] += (int)bin_starts[rank_bin_of(world, row_at(world, pools, pool_index, index))];
  }
}

// A pool is sorted `columns` at a time, from `first_column` on, as a second pool would double the
// memory. This copies them to their new rows in `spare`, and the next copies them back.
kernel void lift_columns(constant World* world, global int* pools, global int* spare,
                         global const int* ranks, int pool_index, uint rows, uint first_column,
                         uint columns) {
  global int* pool = pool_of(world, pools, pool_index) + first_column * PITCH;
  EACH (index, rows) {
    if (ranks[index] == UNBINNED) continue;
    global const int* from = first_word(pool, words_of(pool_index), index);
    global int* to = first_word(spare, columns, (uint)ranks[index]);
    for (uint column = 0; column < columns; column++) to[column * PITCH] = from[column * PITCH];
  }
}

kernel void lower_columns(constant World* world, global int* pools, global int* spare,
                          int pool_index, uint rows, uint first_column, uint columns) {
  global int* pool = pool_of(world, pools, pool_index) + first_column * PITCH;
  EACH_BATCH (first, rows) {
    global const Int* from = (global const Int*)first_word(spare, columns, first);
    global Int* to = (global Int*)first_word(pool, words_of(pool_index), first);
    for (uint column = 0; column < columns; column++)
      to[column * (PITCH / WIDTH)] = from[column * (PITCH / WIDTH)];
  }
}
