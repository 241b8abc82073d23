// Contact's inner loops, over the binned ants around a body. A GPU takes one neighbour at a time,
// and a CPU as many as fit in a register, so each loop stands here twice.

#define BINNED_BUFFERS \
  global const ushort *ant_x, global const ushort *ant_y, global const ushort *ant_tags
#define BINNED ant_x, ant_y, ant_tags
#define ANT_BUFFERS global const uint *bin_starts, BINNED_BUFFERS, global const int *ant_bites
#define ANTS bin_starts, BINNED, ant_bites
#define NEARBY (BODY_CELL - 1)  // how far off an ant counts toward another's crowd
#define STRANGER 256            // what an ant with another tag adds to a count of neighbours

// Slots of binned ants, from `first` up to `end`.
typedef struct {
  Int first, end;
} Spans;

// How deep two ants overlap is (reach_squared - distance^2) / 16 x to_depth / 256, out of 128.
typedef struct {
  ushort reach_squared, to_depth;
} Squeeze;

// What its neighbours come to for each ant of a batch.
typedef struct {
  Int push;   // a packed vector: the sum of offset x 64 x depth^2
  Int count;  // of those within NEARBY, each with another tag as STRANGER
} Neighbours;

// Along one axis, from binned ants to a body. A binned position and its tag repeat every 16,384
// cells, which is less than the span of the largest world with a margin.
Int away_from_binned(int place, Int binned, Int square, int span, bool by_a_seam) {
#define REPEATED(offset) (as_Int(as_Uint(offset) << (16 - SQUARE_BITS)) >> (16 - SQUARE_BITS))
  Int away = REPEATED(place / BODY_SCALE - (square << 16 | binned));
  if (!by_a_seam) return away;
  const Int east = REPEATED(away + span * BODY_CELL), west = REPEATED(away - span * BODY_CELL);
#undef REPEATED
  away = magnitudes(east) < magnitudes(away) ? east : away;
  return magnitudes(west) < magnitudes(away) ? west : away;
}

// Rule: however large their castes, two ants come as near each other as the largest workers do.
// `yielding` is to a worker.
INLINE void touch_slots(constant World* world, BINNED_BUFFERS, global const int* ant_bites,
                        const Body* self, Int slot, Truth is_there, int yielding, bool by_a_seam,
                        Touch* sum) {
  constant Species* ant = &world->species[ANT_POOL];
  const Int tag = GATHER(ant_tags, slot), bite_and_caste = GATHER(ant_bites, slot);
  Int reach = self->radius + ant->radius, yieldings = yielding;
  if (world->has_castes) {
    const Int caste = bite_and_caste & ((1 << CASTE_BITS) - 1);
    const Int mass = max(small_scaled((Int)ant->mass, OF_CASTES(caste, mass)), (Int)1);
    reach = self->radius + small_scaled((Int)ant->radius, OF_CASTES(caste, size));
    if (self->kind == KIND_FORAGER) reach = min(reach, (Int)(2 * LARGEST_ANT));
    yieldings = quotients(mass, 2 * WHOLE, self->mass + mass);
  }
  const Others ants = {
      is_there,
      {away_from_binned(self->place.x, GATHER(ant_x, slot), tag >> COLONY_BITS, world->span_x,
                        by_a_seam),
       away_from_binned(self->place.y, GATHER(ant_y, slot), tag >> (COLONY_BITS + SQUARE_BITS),
                        world->span_y, by_a_seam)},
      (tag & ((1 << COLONY_BITS) - 1)) + 1,
      bite_and_caste >> CASTE_BITS,
      KIND_FORAGER,
      reach / BODY_SCALE,
      yieldings,
      ANT_POOL};
  touch(world, self, &ants, sum);
}

#ifdef FOR_A_GPU

// Has `self` touch the ants of some slots that are within `reach` of a binned position along both
// axes. Three in four of those in the bins around a body are not.
INLINE void touch_span(constant World* world, BINNED_BUFFERS, global const int* ant_bites,
                       const Body* self, int first, int end, int2 place, int reach, int yielding,
                       bool by_a_seam, Touch* sum) {
  for (int slot = first; slot < end; slot++) {
    const ushort dx = (ushort)(place.x + reach - ant_x[slot]);
    const ushort dy = (ushort)(place.y + reach - ant_y[slot]);
    if (max(dx, dy) <= 2 * reach)
      touch_slots(world, BINNED, ant_bites, self, slot, 1, yielding, by_a_seam, sum);
  }
}

// The neighbours of binned positions, which are in two spans for each.
INLINE Neighbours neighbours_of(BINNED_BUFFERS, Vectors place, Int tag, Spans upper, Spans lower,
                                Squeeze squeeze) {
  Neighbours sum = {0, 0};
  const int in_upper = upper.end - upper.first;
  for (int index = 0; index < in_upper + lower.end - lower.first; index++) {
    const int slot = index < in_upper ? upper.first + index : lower.first + index - in_upper;
    const int2 away = clamp((int2)((short)(place.x - ant_x[slot]), (short)(place.y - ant_y[slot])),
                            (int2)-NEARBY, (int2)NEARBY);
    const int distance = away.x * away.x + away.y * away.y;
    if (distance >= NEARBY * NEARBY) continue;
    const int depth = (max(0, squeeze.reach_squared - distance) >> 4) * squeeze.to_depth >> 8;
    sum.push = as_int(as_uint(sum.push) + as_uint(packed(away * (depth * depth >> 8))));
    sum.count += ant_tags[slot] == tag ? 1 : STRANGER;
  }
  return sum;
}

#else

#define SHORTLIST 64  // slots that are sifted at once

typedef ushort16 __attribute__((aligned(2))) LooseShorts;

ushort16 sixteen_from(global const ushort* array, uint slot) {
  return *(global const LooseShorts*)&array[slot];
}

uint sixteen_bits(short16 truth) {
#if WIDTH == 16
  return lane_bits(convert_Int(truth));
#else
  return lane_bits(convert_Int(truth.lo)) | lane_bits(convert_Int(truth.hi)) << WIDTH;
#endif
}

// Clears the lowest bit that is set, and says which it was; 0 if there is none.
int take_lowest(ulong* bits) {
  const ulong under = ~*bits & (*bits - 1);
  *bits &= *bits - 1;
  return (int)popcount(under) % SHORTLIST;
}

// A bit for each slot that is within reach, of up to SHORTLIST.
ulong shortlist(global const ushort* ant_x, global const ushort* ant_y, int first, int end,
                int2 place, int reach) {
  ulong bits = 0;
  for (int slot = first; slot < end; slot += NEIGHBOURS) {
    const ushort16 dx = (ushort)(place.x + reach) - sixteen_from(ant_x, slot);
    const ushort16 dy = (ushort)(place.y + reach) - sixteen_from(ant_y, slot);
    const short16 is_near = max(dx, dy) <= (ushort)(2 * reach);
    bits |= (ulong)sixteen_bits(is_near) << (slot - first);
  }
  return bits & ULONG_MAX >> (SHORTLIST - (end - first));
}

INLINE void touch_span(constant World* world, BINNED_BUFFERS, global const int* ant_bites,
                       const Body* self, int first, int end, int2 place, int reach, int yielding,
                       bool by_a_seam, Touch* sum) {
  for (; first < end; first += SHORTLIST) {
    for (ulong listed = shortlist(ant_x, ant_y, first, min(end, first + SHORTLIST), place, reach);
         listed != 0;) {
      const Truth is_there = LANE_NUMBERS < (int)popcount(listed);
      Int slot = first;
#pragma unroll
      for (uint lane = 0; lane < WIDTH; lane++)
        slot = with_lane(slot, lane, first + take_lowest(&listed));
      touch_slots(world, BINNED, ant_bites, self, slot, is_there, yielding, by_a_seam, sum);
    }
  }
}

// What some of its neighbours come to for one ant, in parts that are still to be added up.
typedef struct {
  uint8 push;
  ushort16 count;
} Jostling;

typedef struct {
  ushort x, y, tag;
} Binned;

// From NEIGHBOURS - n on, this has n zeros, and then distances that are beyond any reach.
#define FAR4 SHRT_MAX, SHRT_MAX, SHRT_MAX, SHRT_MAX
constant short PAST_THE_END[2 * NEIGHBOURS] = {[NEIGHBOURS] = FAR4, FAR4, FAR4, FAR4};

// The sum of the products of each two lanes, and the high half of each lane's product. Each is one
// instruction on x86, which the compiler does not find by itself.
#if defined(__clang__) && defined(__AVX2__)
#define PAIRED_PRODUCTS(first, second) as_uint8(__builtin_ia32_pmaddwd256(first, second))
#define HIGH_PRODUCTS(first, second) \
  as_ushort16(__builtin_ia32_pmulhuw256(as_short16(first), as_short16(second)))
#else
#define PAIRED_PRODUCTS(first, second) \
  as_uint8(convert_int8((first * second).even) + convert_int8((first * second).odd))
#define HIGH_PRODUCTS(first, second) mul_hi(first, second)
#endif

// Adds what is done to `me` by the ants of `count` slots, up to NEIGHBOURS, from `slot` on.
INLINE Jostling jostled(Jostling sum, Binned me, BINNED_BUFFERS, uint slot, uint count,
                        Squeeze squeeze) {
  const short16 most = NEARBY;
  const short16 dx = clamp(as_short16(me.x - sixteen_from(ant_x, slot)), -most, most);
  const short16 dy = clamp(as_short16(me.y - sixteen_from(ant_y, slot)), -most, most);
  const ushort16 distance =
      as_ushort16(dx * dx + dy * dy) | *(constant LooseShorts*)&PAST_THE_END[NEIGHBOURS - count];
  const ushort16 overlap =
      (max((ushort16)squeeze.reach_squared, distance) - distance) & (ushort)~15;
  const ushort16 depth = HIGH_PRODUCTS(overlap, (ushort16)(ushort)(squeeze.to_depth * 16));
  const short16 force = as_short16((depth * depth) >> (ushort)8);
  const ushort16 weight = sixteen_from(ant_tags, slot) == me.tag ? (ushort16)1 : (ushort16)STRANGER;
  return (Jostling){sum.push + PAIRED_PRODUCTS(dx, force) + (PAIRED_PRODUCTS(dy, force) << 16),
                    sum.count + (as_short16(distance) < most * most ? weight : (ushort16)0)};
}

uint8 pair_sums(uint8 first, uint8 second) {
  return (uint8)(first.s02, second.s02, first.s46, second.s46) +
         (uint8)(first.s13, second.s13, first.s57, second.s57);
}

// The total of each of eight vectors, in fewer steps than one by one.
INLINE int8 eight_totals(const uint8* parts) {
  const uint8 first = pair_sums(pair_sums(parts[0], parts[1]), pair_sums(parts[2], parts[3]));
  const uint8 second = pair_sums(pair_sums(parts[4], parts[5]), pair_sums(parts[6], parts[7]));
  return as_int8((uint8)(first.lo, second.lo) + (uint8)(first.hi, second.hi));
}

INLINE Int totals_of(const uint8* parts) {
#if WIDTH == 16
  return (Int)(eight_totals(parts), eight_totals(parts + 8));
#else
  return eight_totals(parts);
#endif
}

INLINE Neighbours neighbours_of(BINNED_BUFFERS, Vectors place, Int tag, Spans upper, Spans lower,
                                Squeeze squeeze) {
  FETCH_BEYOND(ant_x, upper.first);
  FETCH_BEYOND(ant_y, upper.first);
  FETCH_BEYOND(ant_tags, upper.first);
  const Uint in_upper = as_Uint(upper.end - upper.first),
             in_lower = as_Uint(lower.end - lower.first);
  // From memory, one lane is copied to all in a single step.
  const union {
    Int all[7];
    struct {
      uint x[WIDTH], y[WIDTH], tag[WIDTH], first[2][WIDTH], count[2][WIDTH];
    } each;
  } ants = {{place.x, place.y, tag, upper.first, lower.first,
             as_Int(min(in_upper, (Uint)NEIGHBOURS)), as_Int(min(in_lower, (Uint)NEIGHBOURS))}};
#define BINNED_ANT(lane) \
  ((Binned){(ushort)ants.each.x[lane], (ushort)ants.each.y[lane], (ushort)ants.each.tag[lane]})
  // Few spans are longer than NEIGHBOURS, so the first of each are taken with no branch.
  uint8 pushes[WIDTH], counts[WIDTH];
#pragma unroll 2
  for (uint lane = 0; lane < WIDTH; lane++) {
    Jostling sum = {0, 0};
    for (uint row = 0; row < 2; row++) {
      sum = jostled(sum, BINNED_ANT(lane), BINNED, ants.each.first[row][lane],
                    ants.each.count[row][lane], squeeze);
    }
    pushes[lane] = sum.push;
    counts[lane] = as_uint8(sum.count);
  }
  EACH_LANE (lane, max(in_upper, in_lower) > NEIGHBOURS) {
    Jostling sum = {pushes[lane], as_ushort16(counts[lane])};
    for (uint row = 0; row < 2; row++) {
      const uint end = (uint)lane_of(row == 0 ? upper.end : lower.end, lane);
      for (uint slot = ants.each.first[row][lane] + NEIGHBOURS; slot < end; slot += NEIGHBOURS)
        sum = jostled(sum, BINNED_ANT(lane), BINNED, slot, min(end - slot, (uint)NEIGHBOURS),
                      squeeze);
    }
    pushes[lane] = sum.push;
    counts[lane] = as_uint8(sum.count);
  }
#undef BINNED_ANT
  const Uint halves = as_Uint(totals_of(counts));
  return (Neighbours){totals_of(pushes), as_Int((halves & USHRT_MAX) + (halves >> 16))};
}

#endif

// Adds what all the ants around it do to `self`.
INLINE void touch_ants(constant World* world, ANT_BUFFERS, const Body* self, Touch* sum) {
  constant Species* ant = &world->species[ANT_POOL];
  const int longest = self->kind == KIND_FORAGER ? 2 * LARGEST_ANT : INT_MAX;
  const int range = min(self->radius + world->widest_ant, longest) + world->contact_jaws;
  const int yielding = self->kind == KIND_FORAGER ? WHOLE : yielding_of(self->mass, ant->mass);
  const int2 first = cell_of(self->place - range), last = cell_of(self->place + range);
  const bool by_a_seam =
      min(first.x, first.y) < 0 || last.x >= world->span_x || last.y >= world->span_y;
  for (int y = first.y; y <= last.y; y = next_bin_start(y, 2, world->span_y)) {
    for (int x = first.x; x <= last.x;) {
      const int2 cell = wrapped_cell(world, (int2)(x, y));
      // The body's place, were it on this bin's side of any seam.
      const int2 place = self->place / BODY_SCALE + (cell - (int2)(x, y)) * BODY_CELL;
      // Bins that lie side by side in the table are taken as one.
      const int bin = bin_of(world, cell);
      const int bins = by_a_seam ? 1 : min(last.x / 2 - x / 2, world->bin_mask - bin) + 1;
      x = by_a_seam ? next_bin_start(x, 2, world->span_x) : (x / 2 + bins) * 2;
      touch_span(world, BINNED, ant_bites, self, (int)bin_starts[bin], (int)bin_starts[bin + bins],
                 place, range / BODY_SCALE, yielding, by_a_seam, sum);
    }
  }
}

typedef struct {
  Truth is_all;  // that other ants do to it; else there is no push here, and touch_ants is needed
  Vectors push;
  Int crowd;
} Jostle;

// The common case of touch_ants, in 16 bits: an ant among nest-mates, away from any seam, against
// the two rows of two bins around it. Here every caste pushes as a worker does.
INLINE Jostle jostle_of(constant World* world, global const uint* bin_starts, BINNED_BUFFERS,
                        Truth is_present, Vectors aim, Int colony) {
  const Vectors corner = {(aim.x >> CELL_BITS) - 1, (aim.y >> CELL_BITS) - 1};
  const Int high = bins_of(world, corner), low = bins_of(world, (Vectors){corner.x, corner.y + 2});
  const Truth is_inside = is_present && min(corner.x, corner.y) >= 0 &&
                          corner.x + 3 < world->span_x && corner.y + 3 < world->span_y &&
                          max(high, low) != world->bin_mask;
  const Uint upper = as_Uint(is_inside ? high : 0), lower = as_Uint(is_inside ? low : 0);
  FETCH_BEYOND(bin_starts, upper);
  const int reach = 2 * world->species[ANT_POOL].radius / BODY_SCALE;
  const Neighbours around = neighbours_of(
      BINNED, (Vectors){aim.x >> (CELL_BITS - BODY_BITS), aim.y >> (CELL_BITS - BODY_BITS)},
      tags_of(colony, aim), (Spans){GATHER(bin_starts, upper), GATHER(bin_starts + 2, upper)},
      (Spans){GATHER(bin_starts, lower), GATHER(bin_starts + 2, lower)},
      (Squeeze){(ushort)(reach * reach), (ushort)(128 * 4096 / (reach * reach))});
  const Truth is_all = is_inside && around.count < STRANGER;
  const Vectors push = unpacked_vectors(is_all ? around.push : 0);
  const Int firmness = world->contact_stiffness * (BODY_SCALE / STEP_SCALE) / 64;
  return (Jostle){is_all,
                  {roughly_scaled(push.x, firmness), roughly_scaled(push.y, firmness)},
                  is_inside ? around.count % STRANGER + around.count / STRANGER : 0};
}
