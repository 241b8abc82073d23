// Lanes: what lets one text run on one ant at a time on a GPU, and on many at once on a CPU:
// sixteen with AVX-512, and otherwise eight.
//
// A batch is WIDTH rows, and an Int has a lane for each. Rules compute on Ints as if they were
// ints, but for one thing: a true comparison is 1 on a GPU and -1 on a CPU. So a Truth is never
// used as a number. Combine Truths with &&, || and !, and choose with ?:. What only a few ants need
// is done for one at a time, in EACH_LANE.

// Without this, whole batches are passed through memory. Oclgrind cannot run what it makes.
#if defined(__clang__) && (defined(__OPTIMIZE__) || !defined(__SPIR__))
#define INLINE static __attribute__((always_inline))
#else
#define INLINE static
#endif

#ifdef FOR_A_GPU

#define BY_SHAPE(cpu, gpu) (gpu)
#define WIDTH 1
#define OF_WIDTH(name) name
#define LANE_NUMBERS 0
#define EACH_PART(PART, ...) PART(, __VA_ARGS__)

#else

#define BY_SHAPE(cpu, gpu) (cpu)
#define FOUR_PARTS(PART, a, b, c, d, ...) \
  PART(.a, __VA_ARGS__), PART(.b, __VA_ARGS__), PART(.c, __VA_ARGS__), PART(.d, __VA_ARGS__)
#define EIGHT_PARTS(PART, ...) \
  FOUR_PARTS(PART, s0, s1, s2, s3, __VA_ARGS__), FOUR_PARTS(PART, s4, s5, s6, s7, __VA_ARGS__)

#if defined(__clang__) && defined(__AVX512DQ__)
#define WIDTH 16
#define OF_WIDTH(name) name##16
#define LANE_NUMBERS ((int16)(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15))
#define EACH_PART(PART, ...)                                                     \
  EIGHT_PARTS(PART, __VA_ARGS__), FOUR_PARTS(PART, s8, s9, sa, sb, __VA_ARGS__), \
      FOUR_PARTS(PART, sc, sd, se, sf, __VA_ARGS__)
#else
#define WIDTH 8
#define OF_WIDTH(name) name##8
#define LANE_NUMBERS ((int8)(0, 1, 2, 3, 4, 5, 6, 7))
#define EACH_PART EIGHT_PARTS
#endif

#endif

typedef char HostPadsForAWholeBatch[BATCH % WIDTH == 0 ? 1 : -1];

typedef OF_WIDTH(int) Int;
typedef OF_WIDTH(uint) Uint;
typedef OF_WIDTH(ulong) Ulong;
typedef OF_WIDTH(uchar) Uchar;
typedef Int __attribute__((aligned(4))) LooseInt;  // at any word; PoCL's vload8 is far slower
typedef Int Truth;
typedef struct {
  Int x, y;
} Vectors;

#define as_Int OF_WIDTH(as_int)
#define as_Uint OF_WIDTH(as_uint)
#define convert_Int OF_WIDTH(convert_int)
#define convert_Ulong OF_WIDTH(convert_ulong)
#define convert_Float OF_WIDTH(convert_float)

// Four words of a struct for each lane.
typedef struct {
  Int first, second, third, fourth;
} Fields;

#ifdef FOR_A_GPU

#define EACH_LANE(lane, truth) for (uint lane = 0, left_ = (truth) != 0; left_ != 0; left_ = 0)

bool any_lane(Truth truth) { return truth != 0; }
int lane_of(Int values, uint lane) { return (void)lane, values; }
int largest_lane(Int values) { return values; }
int sum_of_lanes(Int values) { return values; }
ulong wide_sum_of_lanes(Ulong values) { return values; }
int all_bits_of(Int values) { return values; }
Int running_totals(Int values) { return values; }
Int last_in_all_lanes(Int values) { return values; }

Fields fields_of(global const int4* fours, Int at) {
  const int4 four = fours[at];
  return (Fields){four.x, four.y, four.z, four.w};
}

#else

#define EITHER(first, second) ((first) | (second))
#define PLUS(first, second) ((first) + (second))
// Joins the halves of a batch until four lanes are left.
#define HALVED(values, JOIN) JOIN((values).lo, (values).hi)
#if WIDTH == 16
#define IN_FOUR(values, JOIN) HALVED(HALVED(values, JOIN), JOIN)
#else
#define IN_FOUR HALVED
#endif

int all_bits_of(Int values) {
  const int4 four = IN_FOUR(values, EITHER);
  return four.x | four.y | four.z | four.w;
}

// A bit for each lane that is true.
uint lane_bits(Truth truth) {
#if WIDTH == 16
  return __builtin_ia32_cvtd2mask512(truth);
#elif defined(__clang__) && defined(__AVX__)
  return (uint)__builtin_ia32_movmskps256(as_float8(truth));
#else
  return (uint)all_bits_of(truth & (Int)1 << LANE_NUMBERS);
#endif
}

// Runs what follows for each lane that is true.
#define EACH_LANE(lane, truth) \
  for (uint left_ = lane_bits(truth), lane; lane = 31 - clz(left_), left_ != 0; left_ ^= 1U << lane)

bool any_lane(Truth truth) { return lane_bits(truth) != 0; }

int lane_of(Int values, uint lane) {
  const union {
    Int all;
    int each[WIDTH];
  } lanes = {values};
  return lanes.each[lane];
}

int largest_lane(Int values) {
  const int4 four = IN_FOUR(values, max);
  return max(max(four.x, four.y), max(four.z, four.w));
}

int sum_of_lanes(Int values) {
  const uint4 four = IN_FOUR(as_Uint(values), PLUS);
  return as_int(four.x + four.y + four.z + four.w);
}

ulong wide_sum_of_lanes(Ulong values) {
  const ulong4 four = IN_FOUR(values, PLUS);
  return four.x + four.y + four.z + four.w;
}

int8 eight_running_totals(int8 values) {
  values += (int8)(0, values.s012, 0, values.s456);
  values += (int8)(0, 0, values.s01, 0, 0, values.s45);
  return values + (int8)((int4)0, values.s3333);
}

// Each lane, plus all those before it.
Int running_totals(Int values) {
#if WIDTH == 16
  const int8 low = eight_running_totals(values.lo);
  return (Int)(low, eight_running_totals(values.hi) + low.s7);
#else
  return eight_running_totals(values);
#endif
}

Int last_in_all_lanes(Int values) { return lane_of(values, WIDTH - 1); }

// Transposes whole structs, which takes far fewer steps than gathering a field at a time.
INLINE Fields fields_of(global const int4* fours, Int at) {
#if WIDTH == 16
#define ROWS(a, b, c, d) ((Int)(fours[at.a], fours[at.b], fours[at.c], fours[at.d]))
  const Int a = ROWS(s0, s1, s2, s3), b = ROWS(s4, s5, s6, s7);
  const Int c = ROWS(s8, s9, sa, sb), d = ROWS(sc, sd, se, sf);
  const Int ab = (Int)(a.even, b.even), cd = (Int)(c.even, d.even);
  const Int later_ab = (Int)(a.odd, b.odd), later_cd = (Int)(c.odd, d.odd);
  return (Fields){(Int)(ab.even, cd.even), (Int)(later_ab.even, later_cd.even),
                  (Int)(ab.odd, cd.odd), (Int)(later_ab.odd, later_cd.odd)};
#else
#define ROWS(low, high) ((int8)(fours[at.low], fours[at.high]))
  const int8 a = ROWS(s0, s4), b = ROWS(s1, s5), c = ROWS(s2, s6), d = ROWS(s3, s7);
  const int8 ab = (int8)(a.s01, b.s01, a.s45, b.s45), cd = (int8)(c.s01, d.s01, c.s45, d.s45);
  const int8 later_ab = (int8)(a.s23, b.s23, a.s67, b.s67),
             later_cd = (int8)(c.s23, d.s23, c.s67, d.s67);
  return (Fields){(int8)(ab.s02, cd.s02, ab.s46, cd.s46), (int8)(ab.s13, cd.s13, ab.s57, cd.s57),
                  (int8)(later_ab.s02, later_cd.s02, later_ab.s46, later_cd.s46),
                  (int8)(later_ab.s13, later_cd.s13, later_ab.s57, later_cd.s57)};
#endif
#undef ROWS
}

#endif

int2 vector_of(Vectors vectors, uint lane) {
  return (int2)(lane_of(vectors.x, lane), lane_of(vectors.y, lane));
}

Vectors in_all_lanes(int2 vector) { return (Vectors){(Int)vector.x, (Int)vector.y}; }

// `values`, with one lane replaced.
Int with_lane(Int values, uint lane, int value) {
  return LANE_NUMBERS == (int)lane ? (Int)value : values;
}

// For AVX-512 the compiler would join a batch's loads into one gather instruction, which takes
// several times as long on Intel's chips that have the fix for Downfall. It leaves volatile loads
// alone.
#if !defined(FOR_A_GPU) && defined(__clang__) && defined(__AVX512F__)
#define ONE_BY_ONE(array) ((volatile __typeof__(*(array))*)(array))
#else
#define ONE_BY_ONE(array) (array)
#endif

// Each lane reads the element of an array that it names in `at`, or a field of that element.
#define ELEMENT(part, array, at, field) (int)ONE_BY_ONE(array)[(at)part] field
#define GATHER(array, at) ((Int)(EACH_PART(ELEMENT, array, at, )))
#define GATHER_FIELD(array, at, field) ((Int)(EACH_PART(ELEMENT, array, at, .field)))
// The same for four aligned words, from `field` on.
#define GATHER_FIELDS(array, at, field) \
  fields_of((global const int4*)&(array)->field, (at) * (int)(sizeof *(array) / sizeof(int4)))

// As EACH_LANE, where nearly all are true.
#define MOST_LANES(lane, truth) \
  _Pragma("unroll") for (uint lane = 0; lane < WIDTH; lane++) if (lane_of(truth, lane))

// Each lane for which `truth` holds adds 1 to the counter that it names, and gets what that held.
Int take_tickets(global uint* counters, Int at, Truth truth) {
#define TICKET(part, none) (truth part ? (int)atomic_inc(&counters[at part]) : none)
  return (Int)(EACH_PART(TICKET, 0));
#undef TICKET
}

// FETCH starts to bring memory into a CPU's cache. Any address will do, as nothing is read. PoCL
// ignores OpenCL's own prefetch.
#if !defined(FOR_A_GPU) && defined(__clang__) && (defined(__x86_64__) || defined(__aarch64__))
#define FETCH(address) __builtin_prefetch((const void*)(size_t)(address))
#else
#define FETCH(address) (void)(address)
#endif
#define FETCH_PART(part, array, at, bytes) FETCH((global const char*)((array) + (at)part) + bytes)
// The element that each lane names.
#define FETCH_EACH(array, at) (EACH_PART(FETCH_PART, array, at, 0))
// Ants are sorted from left to right, so later ones will want what lies a little beyond what these
// do. A band has more rows of bins than a CPU's own prefetcher follows.
#define FETCH_BEYOND(array, at) (EACH_PART(FETCH_PART, array, at, 96))
// For a kernel that reads more columns than that follows: the same column of a later batch.
#define FETCH_LATER(column) FETCH((global const int*)&(column) + 4 * BATCH)
