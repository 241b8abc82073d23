// Integer stand-ins for what floating point would do differently on each device: hashes, angles,
// lengths, packed vectors and 64-bit sums.
//
// A function whose name ends in 8 works on a batch of eight. Where there is a form for one as well,
// it calls that, so that each formula stands once. A comparison of batches gives -1 for true.

// How work is shared out never changes a result. A CPU's work-item takes a run of memory to itself;
// on a GPU, neighbouring work-items take neighbouring words.
#ifdef FOR_A_GPU
#define BY_DEVICE(cpu, gpu) (gpu)
#else
#define BY_DEVICE(cpu, gpu) (cpu)
#endif

uint run_length(uint count) {
  const uint items = get_global_size(0);
  return count <= items ? 1 : (count + items - 1) / items;
}

// Visits 0 to count - 1 whatever the launch size, so the count may be one that only the device
// knows.
#define EACH(index, count)                                                             \
  for (uint all_ = (count), index = get_global_id(0) * BY_DEVICE(run_length(all_), 1), \
            end_ = BY_DEVICE(min(all_, index + run_length(all_)), all_);               \
       index < end_; index += BY_DEVICE(1, get_global_size(0)))

// FETCH starts to bring memory into a CPU's cache. Any address will do, as nothing is read. PoCL
// ignores OpenCL's own prefetch. INLINE keeps a CPU from passing whole batches through memory.
#if defined(__clang__) && (defined(__x86_64__) || defined(__aarch64__))
#define FETCH(address) __builtin_prefetch((const void*)(size_t)(address))
#define INLINE __attribute__((always_inline))
#else
#define FETCH(address) (void)(address)
#define INLINE
#endif

#define UNIT_BITS 14  // fraction bits of a sine
#define HALF_TURN (TURN / 2)
#define QUARTER_TURN (TURN / 4)
#define RADIAN 10430

#define LANE_NUMBERS ((int8)(0, 1, 2, 3, 4, 5, 6, 7))
#define GATHER8(array, at)                                                        \
  ((int8)((array)[(at).s0], (array)[(at).s1], (array)[(at).s2], (array)[(at).s3], \
          (array)[(at).s4], (array)[(at).s5], (array)[(at).s6], (array)[(at).s7]))

#define GATHER_FIELD8(array, at, field)                                           \
  ((int8)((array)[(at).s0].field, (array)[(at).s1].field, (array)[(at).s2].field, \
          (array)[(at).s3].field, (array)[(at).s4].field, (array)[(at).s5].field, \
          (array)[(at).s6].field, (array)[(at).s7].field))

// Four aligned words from each of eight structs, in far fewer steps than a field at a time.
typedef struct {
  int8 first, second, third, fourth;
} Fields;

#define GATHER_FIELDS8(array, at, field) \
  fields_of((global const int4*)&(array)->field, (at) * (int)(sizeof *(array) / sizeof(int4)))

INLINE Fields fields_of(global const int4* fours, int8 at) {
#define PAIR(low, high) ((int8)(fours[at.low], fours[at.high]))
  const int8 a = PAIR(s0, s4), b = PAIR(s1, s5), c = PAIR(s2, s6), d = PAIR(s3, s7);
#undef PAIR
  const int8 ab = (int8)(a.s01, b.s01, a.s45, b.s45), cd = (int8)(c.s01, d.s01, c.s45, d.s45);
  const int8 later_ab = (int8)(a.s23, b.s23, a.s67, b.s67),
             later_cd = (int8)(c.s23, d.s23, c.s67, d.s67);
  return (Fields){(int8)(ab.s02, cd.s02, ab.s46, cd.s46), (int8)(ab.s13, cd.s13, ab.s57, cd.s57),
                  (int8)(later_ab.s02, later_cd.s02, later_ab.s46, later_cd.s46),
                  (int8)(later_ab.s13, later_cd.s13, later_ab.s57, later_cd.s57)};
}

// A batch whose lanes can also be taken one by one.
typedef union {
  int8 all;
  int lane[BATCH];
} Lanes;

// A bit for each lane that is true.
uint lane_bits(int8 truths) {
#if defined(__clang__) && defined(__AVX__)
  return (uint)__builtin_ia32_movmskps256(as_float8(truths));
#else
  const int8 bits = truths & (int8)(1, 2, 4, 8, 16, 32, 64, 128);
  const int4 four = bits.lo | bits.hi;
  const int2 two = four.lo | four.hi;
  return (uint)(two.x | two.y);
#endif
}

int largest_of(int8 values) {
  const int4 four = max(values.lo, values.hi);
  return max(max(four.x, four.y), max(four.z, four.w));
}

#define EACH_LANE(lane, truths)                                                  \
  for (uint left_ = lane_bits(truths), lane; lane = 31 - clz(left_), left_ != 0; \
       left_ ^= 1U << lane)

uint8 mix8(uint8 bits) {
  bits = (bits ^ (bits >> 16)) * 0x85ebca6bU;
  bits = (bits ^ (bits >> 13)) * 0xc2b2ae35U;
  return bits ^ (bits >> 16);
}

uint mix32(uint bits) { return mix8((uint8)bits).s0; }

ulong mix64(ulong bits) {
  bits = (bits ^ (bits >> 33)) * 0xff51afd7ed558ccdUL;
  bits = (bits ^ (bits >> 33)) * 0xc4ceb9fe1a85ec53UL;
  return bits ^ (bits >> 33);
}

ulong hash_pair(ulong first, ulong second) {
  return mix64(mix64(first + 0x9e3779b97f4a7c15UL) ^ second);
}

enum {
  ROLL_WANDER,
  ROLL_BITE,
  ROLL_SAMPLE,
  ROLL_CLAIM,
  ROLL_BUMP,
  ROLL_UPKEEP,
  ROLL_MOVING,
  ROLL_GROWTH,
  ROLL_BREED,
  ROLL_GRAZE,
  ROLL_PLACE,
  ROLL_HEADING,
  ROLL_AGE,
  ROLL_TEMPER,
  ROLL_SENSE,
  ROLL_DROP
};

// The salt is a hash of the seed and the tick.
uint8 roll8(int8 id, uint salt, uint purpose) {
  return mix8((as_uint8(id) ^ salt) + purpose * 0x9e3779b9U);
}
uint roll(uint id, uint salt, uint purpose) { return roll8((int8)as_int(id), salt, purpose).s0; }

// Evenly from 0 to end - 1.
int below(uint luck, int end) { return (int)mul_hi(luck, (uint)end); }

// Evenly from -extent to extent.
int around(uint luck, int extent) { return below(luck, 2 * extent + 1) - extent; }

// The same for an extent below 2^15.
int8 around8(uint8 luck, int8 extent) {
  return as_int8((luck >> 16) * as_uint8(2 * extent + 1) >> 16) - extent;
}

int magnitude(int value) { return (int)abs(value); }

// PoCL's abs takes a batch apart.
uint8 magnitude8(int8 value) { return value < 0 ? -as_uint8(value) : as_uint8(value); }

// Rounds toward zero, so that it gives no direction an advantage.
int scaled(int value, int share) { return (int)((long)value * share / WHOLE); }

// The same to 1/256, for a product below 2^39.
int8 scaled8(int8 value, int8 share) { return value * (share >> 8) / 256; }

// The same as `scaled`, for a product below 2^39 of which neither part is negative.
int8 exactly_scaled8(int8 value, int8 share) {
  const uint8 size = as_uint8(value), by = as_uint8(share);
  return as_int8((size * (by >> 8) + (size * (by & 255) >> 8)) >> 8);
}

// What a rate comes to over some ticks, rounded by chance so that it is right on average.
int accrued(int rate, int ticks, uint luck) {
  return (int)(((long)rate * ticks + (luck >> (32 - RATE_BITS))) >> RATE_BITS);
}

bool happens(int chance, int ticks, uint luck) {
  return (long)(luck >> (32 - CHANCE_BITS)) < (long)chance * ticks;
}

// Exactly dividend x factor / divisor, for a divisor below 2^30 and a quotient below 2^19. No
// device divides integers a batch at a time. The float is only a guess, which any of them gets
// within 1.
int8 quotient8(int8 dividend, int factor, int8 divisor) {
  const int8 guess =
      convert_int8(convert_float8(dividend) * (float)factor / convert_float8(divisor));
  const int8 rest =
      as_int8(as_uint8(dividend) * (uint)factor - as_uint8(guess) * as_uint8(divisor));
  return guess + (rest < 0) - (rest >= divisor);
}

int8 signed_quotient8(int8 dividend, int8 divisor) {
  const int8 size = quotient8(as_int8(magnitude8(dividend)), 1, divisor);
  return dividend < 0 ? -size : size;
}

// The same angle, from minus half a turn up to half a turn.
int8 signed_angle8(int8 angle) { return ((angle + HALF_TURN) & (TURN - 1)) - HALF_TURN; }
int signed_angle(int angle) { return signed_angle8((int8)angle).s0; }

// A parabola, corrected by its own square; within 0.1% of the sine.
int8 sine8(int8 angle) {
  const int8 turned = signed_angle8(angle);
  const int8 size = as_int8(magnitude8(turned));
  const int8 parabola = (size * (HALF_TURN - size)) >> UNIT_BITS;
  const int8 corrected = (parabola * (12698 + ((3686 * parabola) >> UNIT_BITS))) >> UNIT_BITS;
  return turned < 0 ? -corrected : corrected;
}

int2 unit_vector(int angle) {
  return sine8((int8)(angle + QUARTER_TURN, angle, 0, 0, 0, 0, 0, 0)).s01;
}

typedef struct {
  int8 x, y;
} Vectors;

Vectors unit_vectors(int8 angle) { return (Vectors){sine8(angle + QUARTER_TURN), sine8(angle)}; }
Vectors batch_of(int2 vector) { return (Vectors){(int8)vector.x, (int8)vector.y}; }
Vectors sum8(Vectors first, Vectors second) {
  return (Vectors){first.x + second.x, first.y + second.y};
}
Vectors clamped8(Vectors vector, int most) {
  const int8 limit = most;
  return (Vectors){clamp(vector.x, -limit, limit), clamp(vector.y, -limit, limit)};
}
int2 lane_of(Vectors vectors, uint lane) {
  return (int2)(((Lanes){vectors.x}).lane[lane], ((Lanes){vectors.y}).lane[lane]);
}

// The length may be up to 2^17.
Vectors short_vectors(Vectors unit, int8 size) {
  return (Vectors){unit.x * size / (1 << UNIT_BITS), unit.y * size / (1 << UNIT_BITS)};
}
int2 short_vector(int2 unit, int size) {
  return lane_of(short_vectors(batch_of(unit), (int8)size), 0);
}

// The length may be up to 127 cells.
int2 vector_at(int angle, int size) { return short_vector(unit_vector(angle), size / 64) * 64; }

// The angle of a vector with parts below 2^18, within a quarter of a degree; 0 for no vector.
int8 bearing8(Vectors vector) {
  const uint8 across = magnitude8(vector.x), down = magnitude8(vector.y);
  const int8 slope = quotient8(as_int8(min(across, down)), 1 << UNIT_BITS,
                               as_int8(max(max(across, down), (uint8)1)));
  int8 angle =
      (slope * (TURN / 8 + ((2847 * ((1 << UNIT_BITS) - slope)) >> UNIT_BITS))) >> UNIT_BITS;
  angle = down > across ? QUARTER_TURN - angle : angle;
  angle = vector.x < 0 ? HALF_TURN - angle : angle;
  return (vector.y < 0 ? -angle : angle) & (TURN - 1);
}

// The same for two vectors of any size.
int2 bearings(int2 first, int2 second) {
#define SHORTENED(vector) (vector >> max(0, 15 - (int)clz(abs(vector.x) | abs(vector.y))))
  const int4 both = (int4)(SHORTENED(first), SHORTENED(second));
#undef SHORTENED
  return bearing8((Vectors){both.s02020202, both.s13131313}).s01;
}
int bearing(int2 vector) { return bearings(vector, vector).x; }

// Within 3% of the length.
int8 rough_length8(Vectors vector) {
  const uint8 across = magnitude8(vector.x), down = magnitude8(vector.y);
  const uint8 larger = max(across, down), smaller = min(across, down);
  return as_int8(max(larger, larger - (larger >> 3) + (smaller >> 1)));
}

int rough_length(int2 vector) { return rough_length8(batch_of(vector)).s0; }

long squared(int2 vector) { return (long)vector.x * vector.x + (long)vector.y * vector.y; }

bool within(int2 vector, int distance) { return squared(vector) <= (long)distance * distance; }

// A vector of two 16-bit parts as y * 65536 + x, so that adding the words adds the vectors.
int8 packed8(Vectors vector) { return as_int8((as_uint8(vector.y) << 16) + as_uint8(vector.x)); }
int packed(int2 vector) { return packed8(batch_of(vector)).s0; }

Vectors unpacked8(int8 word) {
  return (Vectors){as_int8(as_uint8(word) << 16) >> 16, as_int8(as_uint8(word) + 0x8000U) >> 16};
}
int2 unpacked(int word) { return lane_of(unpacked8((int8)word), 0); }

long value_of(Wide sum) { return (long)upsample(sum.high, sum.low); }

// Exact in any order: each addition carries its own overflow.
void add_wide(global Wide* sum, ulong amount) {
  if (amount == 0) return;
  const uint low = (uint)amount;
  const uint before = atomic_add(&sum->low, low);
  const uint high = (uint)(amount >> 32) + (before + low < before ? 1U : 0U);
  if (high != 0) atomic_add(&sum->high, high);
}
