// Integer stand-ins for what floating point would do differently on each device: hashes, angles,
// lengths and packed vectors.
//
// A function with a plural name works on a batch. Its singular calls it, so that each formula
// stands once.

#define UNIT_BITS 14  // fraction bits of a sine
#define HALF_TURN (TURN / 2)
#define QUARTER_TURN (TURN / 4)
#define RADIAN 10430
#define DEGREES(count) (TURN * (count) / 360)

Uint mixes(Uint bits) {
  bits = (bits ^ (bits >> 16)) * 0x85ebca6bU;
  bits = (bits ^ (bits >> 13)) * 0xc2b2ae35U;
  return bits ^ (bits >> 16);
}

uint mix32(uint bits) { return as_uint(lane_of(as_Int(mixes((Uint)bits)), 0)); }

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
  ROLL_DROP,
  ROLL_SCOUT,
  ROLL_MUTATION
};

// The salt is a hash of the seed and the tick.
Uint rolls(Int id, uint salt, uint purpose) {
  return mixes((as_Uint(id) ^ salt) + purpose * 0x9e3779b9U);
}

uint roll(uint id, uint salt, uint purpose) {
  return as_uint(lane_of(as_Int(rolls((Int)as_int(id), salt, purpose)), 0));
}

// Evenly from 0 to end - 1.
Int each_below(Uint luck, int end) { return convert_Int(convert_Ulong(luck) * (uint)end >> 32); }
int below(uint luck, int end) { return (int)mul_hi(luck, (uint)end); }

// Evenly from -extent to extent.
int around(uint luck, int extent) { return below(luck, 2 * extent + 1) - extent; }

// The same, more coarsely, for an extent below 2^15.
Int each_around(Uint luck, Int extent) {
  return as_Int((luck >> 16) * as_Uint(2 * extent + 1) >> 16) - extent;
}

int magnitude(int value) { return (int)abs(value); }

// PoCL's abs takes a batch apart.
Uint magnitudes(Int value) { return value < 0 ? -as_Uint(value) : as_Uint(value); }

// Rounds toward zero, so that it gives no direction an advantage.
int scaled(int value, int share) { return (int)((long)value * share / WHOLE); }

// The same where neither is negative.
Int each_scaled(Int value, Int share) {
  return convert_Int(convert_Ulong(as_Uint(value)) * convert_Ulong(as_Uint(share)) >> CELL_BITS);
}

// Quicker than that, for a product below 2^39.
Int small_scaled(Int value, Int share) {
  const Uint size = as_Uint(value), by = as_Uint(share);
  return as_Int((size * (by >> 8) + (size * (by & 255) >> 8)) >> 8);
}

// The same as `scaled` to 1/256, for a product below 2^39.
Int roughly_scaled(Int value, Int share) { return value * (share >> 8) / 256; }

// What a rate that is not negative comes to over some ticks, rounded by chance so that it is right
// on average.
Int accruals(Int rate, int ticks, Uint luck) {
  const Uint fraction = as_Uint(rate & ((1 << RATE_BITS) - 1)) * (uint)ticks;
  return (rate >> RATE_BITS) * ticks + as_Int((fraction + (luck >> (32 - RATE_BITS))) >> RATE_BITS);
}

int accrued(int rate, int ticks, uint luck) {
  return lane_of(accruals((Int)rate, ticks, (Uint)luck), 0);
}

bool happens(int chance, int ticks, uint luck) {
  return (long)(luck >> (32 - CHANCE_BITS)) < (long)chance * ticks;
}

// Exactly dividend x factor / divisor, for a divisor below 2^30 and a quotient below 2^19. No
// device divides integers quickly. The float is only a guess, which any of them gets within 1.
Int quotients(Int dividend, int factor, Int divisor) {
  const Int guess = convert_Int(convert_Float(dividend) * (float)factor / convert_Float(divisor));
  const Int rest = as_Int(as_Uint(dividend) * (uint)factor - as_Uint(guess) * as_Uint(divisor));
  return guess - (rest < 0 ? 1 : 0) + (rest >= divisor ? 1 : 0);
}

Int signed_quotients(Int dividend, Int divisor) {
  const Int size = quotients(as_Int(magnitudes(dividend)), 1, divisor);
  return dividend < 0 ? -size : size;
}

// The same angle, from minus half a turn up to half a turn.
Int signed_angles(Int angle) { return ((angle + HALF_TURN) & (TURN - 1)) - HALF_TURN; }
int signed_angle(int angle) { return lane_of(signed_angles((Int)angle), 0); }

Int opposites(Int heading) { return heading ^ HALF_TURN; }

// A parabola, corrected by its own square; within 0.1% of the sine.
Int sines(Int angle) {
  const Int turned = signed_angles(angle);
  const Int size = as_Int(magnitudes(turned));
  const Int parabola = (size * (HALF_TURN - size)) >> UNIT_BITS;
  const Int corrected = (parabola * (12698 + ((3686 * parabola) >> UNIT_BITS))) >> UNIT_BITS;
  return turned < 0 ? -corrected : corrected;
}

Vectors unit_vectors(Int angle) { return (Vectors){sines(angle + QUARTER_TURN), sines(angle)}; }
int2 unit_vector(int angle) { return vector_of(unit_vectors((Int)angle), 0); }

Vectors sums(Vectors first, Vectors second) {
  return (Vectors){first.x + second.x, first.y + second.y};
}

Vectors chosen(Truth truth, Vectors first, Vectors second) {
  return (Vectors){truth ? first.x : second.x, truth ? first.y : second.y};
}

// The vector where `truth` holds, and none elsewhere.
Vectors only_if(Truth truth, Vectors vector) {
  return (Vectors){truth ? vector.x : 0, truth ? vector.y : 0};
}

Vectors clamped(Vectors vector, int most) {
  const Int limit = most;
  return (Vectors){clamp(vector.x, -limit, limit), clamp(vector.y, -limit, limit)};
}

// The length may be up to 2^17.
Vectors short_vectors(Vectors unit, Int size) {
  return (Vectors){unit.x * size / (1 << UNIT_BITS), unit.y * size / (1 << UNIT_BITS)};
}

int2 short_vector(int2 unit, int size) {
  return vector_of(short_vectors(in_all_lanes(unit), (Int)size), 0);
}

// The length may be up to 127 cells.
int2 vector_at(int angle, int size) { return short_vector(unit_vector(angle), size / 64) * 64; }

// The angle of a vector with parts below 2^18, within a quarter of a degree; 0 for no vector.
Int bearings(Vectors vector) {
  const Uint across = magnitudes(vector.x), down = magnitudes(vector.y);
  const Int slope =
      quotients(as_Int(min(across, down)), 1 << UNIT_BITS, as_Int(max(max(across, down), (Uint)1)));
  Int angle =
      (slope * (TURN / 8 + ((2847 * ((1 << UNIT_BITS) - slope)) >> UNIT_BITS))) >> UNIT_BITS;
  angle = down > across ? QUARTER_TURN - angle : angle;
  angle = vector.x < 0 ? HALF_TURN - angle : angle;
  return (vector.y < 0 ? -angle : angle) & (TURN - 1);
}

// The same for a vector of any size.
int bearing(int2 vector) {
  const int2 shortened = vector >> max(0, 15 - (int)clz(abs(vector.x) | abs(vector.y)));
  return lane_of(bearings(in_all_lanes(shortened)), 0);
}

// Within 3% of the length.
Int rough_lengths(Vectors vector) {
  const Uint across = magnitudes(vector.x), down = magnitudes(vector.y);
  const Uint larger = max(across, down), smaller = min(across, down);
  return as_Int(max(larger, larger - (larger >> 3) + (smaller >> 1)));
}

int rough_length(int2 vector) { return lane_of(rough_lengths(in_all_lanes(vector)), 0); }

long squared(int2 vector) { return (long)vector.x * vector.x + (long)vector.y * vector.y; }

bool within(int2 vector, int distance) { return squared(vector) <= (long)distance * distance; }

// A vector of two 16-bit parts as y * 65536 + x, so that adding the words adds the vectors.
Int packed_vectors(Vectors vector) { return as_Int((as_Uint(vector.y) << 16) + as_Uint(vector.x)); }
int packed(int2 vector) { return lane_of(packed_vectors(in_all_lanes(vector)), 0); }

Vectors unpacked_vectors(Int word) {
  return (Vectors){as_Int(as_Uint(word) << 16) >> 16, as_Int(as_Uint(word) + 0x8000U) >> 16};
}
int2 unpacked(int word) { return vector_of(unpacked_vectors((Int)word), 0); }
