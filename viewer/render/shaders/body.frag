// Sprites, drawn from distance functions. One of the kinds below is defined.
//
// The state of a creature is its gait, its flags plus 16 times its caste, and its colony's marking, or for an
// animal the size of its eyes. That of a site is how
// whole it is and a number of its own.
in vec2 point;
flat in vec3 state;
flat in vec4 tint;
flat in vec2 sun;
flat in float blur;
flat in float stride;  // from -1 to 1
out vec4 colour;       // already multiplied by its opacity

const vec3 INK = vec3(0.045, 0.035, 0.03);
const vec3 FOOD = vec3(0.76, 0.93, 0.30);
const vec3 BONE = vec3(0.88, 0.83, 0.72);

float inside(float distance_to) { return clamp(0.5 - distance_to / blur, 0.0, 1.0); }

void paint(float distance_to, vec3 paint_colour) { colour = mix(colour, vec4(paint_colour, 1.0), inside(distance_to)); }

float line(vec2 at, vec2 from, vec2 to) {
  vec2 along = to - from;
  return length(at - from - along * clamp(dot(at - from, along) / dot(along, along), 0.0, 1.0));
}

// From 0 to 1, and different for each whole-numbered point.
float chance(vec2 at) {
  uvec2 whole = uvec2(ivec2(at + 999.0));
  uint bits = (whole.x * 0x9e3779b1u) ^ (whole.y * 0x85ebca77u);
  bits = (bits ^ (bits >> 15)) * 0x2c1b3c6du;
  return float(bits >> 8) / 16777216.0;
}

void shadow(vec2 radii, float depth) { colour = vec4(0.0, 0.0, 0.0, depth * ramp(1.0, 0.45, length((point + sun * 0.25) / radii))); }

// A glossy oval with a dark rim.
void lump(vec2 middle, vec2 radii, vec3 lump_colour) {
  vec2 within = (point - middle) / radii, to_gleam = within - sun * 0.45;
  float out_by = length(within), gleam = max(0.0, 1.0 - dot(to_gleam, to_gleam) * 5.0);
  vec3 lit = lump_colour * (1.02 + 0.3 * dot(within, sun) - 0.62 * out_by * out_by * out_by * ramp(0.55, 0.1, blur));
  paint((out_by - 1.0) * min(radii.x, radii.y), lit + gleam * gleam * 0.45);
}

// Pairs of legs from front to back. Neighbours and opposites swing against each other, which for
// three pairs is a tripod gait.
void legs(int pairs, float spread, float thickness, vec3 leg_colour) {
  vec2 mirrored = vec2(point.x, abs(point.y));
  float nearest = 9.0;
  for (int pair = 0; pair < pairs; pair++) {
    float rank = 1.0 - 2.0 * float(pair) / float(pairs - 1);
    float swing = stride * sign(point.y) * (pair % 2 == 0 ? 0.28 : -0.28);
    vec2 knee = vec2(0.2 + rank * 0.5 + swing * 0.5, spread * 0.6);
    vec2 foot = vec2(0.05 + rank * 0.85 * spread + swing, spread * (1.0 - 0.16 * abs(rank)));
    nearest = min(nearest, min(line(mirrored, vec2(0.15 + rank * 0.2, 0.0), knee), line(mirrored, knee, foot)));
  }
  paint(nearest - thickness, leg_colour);
}

void feelers(float from, float reach, vec3 feeler_colour) {
  vec2 mirrored = vec2(point.x, abs(point.y)), elbow = vec2(from + reach * 0.3, 0.5);
  vec2 tip = vec2(from + reach, 0.45 + 0.12 * stride * sign(point.y));
  paint(min(line(mirrored, vec2(from, 0.1), elbow), line(mirrored, elbow, tip)) - 0.035, feeler_colour);
}

// Colonies differ by the pattern on the gaster: none, bands, a pale spot or a dark stripe.
vec3 marked(vec3 coat) {
  float bands = inside((wave(point.x * 2.3) - 0.45) * 0.2), stripe = inside(abs(point.y) - 0.15);
  float spot = inside(length(point - vec2(-0.9, 0.0)) - 0.26);
  return state.z == 2.0 ? mix(coat, vec3(1.0), spot * 0.9) : mix(coat, INK, 0.75 * (state.z == 1.0 ? bands : state.z == 3.0 ? stripe : 0.0));
}

// Each caste has a head of its own colour: a worker's is its colony's, a soldier's is dark red and a
// scout's pale. Those that a scenario adds have a blue one and a black one.
vec3 head_of(vec3 coat, int caste) {
  return caste == 0 ? coat : caste == 1 ? mix(coat, vec3(0.42, 0.04, 0.03), 0.8) : caste == 2 ? vec3(1.0, 0.98, 0.9) : caste == 3 ? vec3(0.2, 0.9, 1.0) : INK * 2.0;
}

// What a creature comes to when it is too small to make out.
vec4 speck(vec3 coat, bool is_laden) {
  return vec4(is_laden ? mix(coat, vec3(1.0, 1.0, 0.8), 0.55) : coat, 1.0) * inside((length(point / vec2(1.4, 0.75)) - 1.0) * 0.75);
}

void main() {
  colour = vec4(0.0);
  int flags = int(state.y);
  bool is_laden = (flags & 1) != 0;
  vec3 coat = (flags & 8) != 0 ? tint.rgb * 0.68 : tint.rgb;
  vec3 head = head_of(coat, flags / 16);
  vec2 mirrored = vec2(point.x, abs(point.y));
  float from_middle = length(point);

#if defined(SPECK)
  colour = speck(mix(coat, head, 0.5), is_laden);
#elif defined(FORAGER)
  shadow(vec2(1.75, 0.8), 0.5);
  legs(3, 1.4, 0.05, coat * 0.6);
  feelers(1.0, 0.85, coat * 0.75);
  lump(vec2(-0.9, 0.0), vec2(0.7, 0.5), marked(coat));
  lump(vec2(0.15, 0.0), vec2(0.47, 0.27), coat * 0.85);
  lump(vec2(0.87, 0.0), vec2(0.38, 0.36), head);
  if (is_laden) lump(vec2(1.6, 0.0), vec2(0.5), FOOD);
  colour = mix(colour, speck(mix(coat, head, 0.5), is_laden), ramp(0.3, 0.5, blur));
#elif defined(SCOUT)
  shadow(vec2(1.75, 0.6), 0.4);
  legs(3, 1.9, 0.04, mix(coat, head, 0.4));
  feelers(1.0, 1.5, head);
  lump(vec2(-0.9, 0.0), vec2(0.72, 0.33), marked(mix(coat, head, 0.3)));
  lump(vec2(0.15, 0.0), vec2(0.5, 0.2), coat);
  lump(vec2(0.87, 0.0), vec2(0.36, 0.32), head);
  if (is_laden) lump(vec2(1.5, 0.0), vec2(0.4), FOOD);
  colour = mix(colour, speck(mix(coat, head, 0.5), is_laden), ramp(0.3, 0.5, blur));
#elif defined(SOLDIER)
  shadow(vec2(1.9, 0.9), 0.55);
  legs(3, 1.25, 0.07, coat * 0.5);
  float gape = (flags & 4) != 0 ? 0.2 + 0.15 * stride : 0.16;
  paint(min(line(mirrored, vec2(1.2, 0.35), vec2(1.65, 0.35 + gape)), line(mirrored, vec2(1.65, 0.35 + gape), vec2(2.0, gape))) - 0.09, BONE);
  lump(vec2(-0.95, 0.0), vec2(0.62, 0.48), marked(coat));
  lump(vec2(-0.05, 0.0), vec2(0.45, 0.32), coat * 0.85);
  lump(vec2(0.8, 0.0), vec2(0.6, 0.62), head);
  if (is_laden) lump(vec2(1.65, 0.0), vec2(0.42), FOOD);
  colour = mix(colour, speck(mix(coat, head, 0.5), is_laden), ramp(0.3, 0.5, blur));
#elif defined(QUEEN)
  shadow(vec2(1.75, 0.9), 0.5);
  legs(3, 1.15, 0.045, coat * 0.6);
  feelers(1.0, 0.7, coat * 0.75);
  lump(vec2(-0.8, 0.0), vec2(0.92, 0.5), marked(coat));
  vec2 wing = mat2(-0.82, -0.57, 0.57, -0.82) * (mirrored - vec2(-0.5, 0.68));
  float off_wing = (length(wing / vec2(0.95, 0.27)) - 1.0) * 0.27;
  colour = mix(colour, vec4(0.88, 0.94, 1.0, 1.0), inside(off_wing) * (0.85 - 0.4 * inside(off_wing + 0.04) * ramp(0.0, 0.03, abs(wing.y))));
  lump(vec2(0.28, 0.0), vec2(0.45, 0.34), coat * 0.9);
  lump(vec2(0.9, 0.0), vec2(0.32, 0.33), vec3(1.0, 0.84, 0.25));
#elif defined(GRAZER)
  shadow(vec2(1.35, 1.05), 0.5);
  legs(3, 1.02, 0.05, INK * 2.5);
  feelers(0.95, 0.5, INK * 3.0);
  lump(vec2(0.82, 0.0), vec2(0.33, 0.38), coat * 0.35);
  paint(length(mirrored - vec2(0.98, 0.2)) - 0.075 * state.z, BONE);
  float plate = fract(point.x * 3.2 + point.y * point.y * 1.3);
  lump(vec2(-0.1, 0.0), vec2(0.98, 0.74), coat * (0.95 - 0.26 * plate * plate * ramp(0.3, 0.1, blur)));
  colour = mix(colour, speck(coat, false), ramp(0.3, 0.5, blur));
#elif defined(HUNTER)
  shadow(vec2(1.7, 1.4), 0.5);
  legs(4, 1.75, 0.065, mix(vec3(0.85, 0.28, 0.14), INK * 2.0, inside((wave(from_middle * 2.2) - 0.4) * 0.2) * ramp(0.25, 0.1, blur)));
  paint(line(mirrored, vec2(0.8, 0.2), vec2(1.15, 0.1 + 0.05 * stride)) - 0.06, BONE);
  float hourglass = max(abs(point.y) - abs(point.x + 0.55) * 0.7 - 0.05, abs(point.x + 0.55) - 0.36);
  lump(vec2(-0.55, 0.0), vec2(0.78, 0.66), mix(coat * 1.2, vec3(1.0, 0.18, 0.1), inside(hourglass)));
  lump(vec2(0.45, 0.0), vec2(0.5, 0.44), coat * 1.6);
  paint(min(length(mirrored - vec2(0.76, 0.12)) - 0.07 * state.z, length(mirrored - vec2(0.63, 0.27)) - 0.045 * state.z), vec3(1.0, 0.85, 0.4));
#elif defined(WORM)
  for (int ring = 0; ring < 9; ring++) {
    float along = float(ring) / 4.0 - 1.0;
    vec2 middle = vec2(along * 1.85, 0.32 * sin(along * 3.6 + state.x * 0.6));
    lump(middle, vec2(0.46, 0.42 - 0.13 * along * along), coat * (ring == 6 ? 0.8 : 1.0));
  }
  colour = mix(colour, speck(coat, false), ramp(0.3, 0.5, blur));
#elif defined(BEE)
  colour = vec4(0.0, 0.0, 0.0, 0.35 * ramp(1.0, 0.3, length((point + sun * 0.8) / vec2(1.1, 0.8))));
  feelers(0.8, 0.6, INK * 3.0);
  lump(vec2(-0.45, 0.0), vec2(0.85, 0.62), mix(coat, INK, inside((wave(point.x * 2.1) - 0.42) * 0.2)));
  vec2 wing = mat2(0.45 + 0.2 * stride, 0.87, -0.87, 0.45 + 0.2 * stride) * (mirrored - vec2(-0.1, 0.95));
  colour = mix(colour, vec4(0.9, 0.96, 1.0, 1.0), 0.6 * inside((length(wing / vec2(0.85, 0.4)) - 1.0) * 0.4));
  lump(vec2(0.35, 0.0), vec2(0.45), coat * 0.6);
  lump(vec2(0.88, 0.0), vec2(0.28, 0.35), INK * 3.0);
  colour = mix(colour, speck(coat, false), ramp(0.3, 0.5, blur));
#elif defined(TRACK)
  colour = vec4(tint.rgb, 1.0) * ramp(1.0, 0.25, from_middle);
#elif defined(CROP)
  // The first of its state: 1 is a tuft of grass, 2 a flower and 3 a mushroom.
  float angle = atan(point.y, point.x), far = ramp(0.3, 0.6, blur);
  shadow(vec2(1.05), 0.35);
  if (state.x == 1.0) {
    float blade = wave((angle + from_middle * 0.5) * 7.0 / FULL_TURN);
    paint((from_middle - mix(0.3 + 0.9 * blade * blade, 0.75, far)) * 0.5, tint.rgb * (0.5 + 0.5 * max(from_middle, far * 0.6)));
  } else if (state.x == 2.0) {
    paint(from_middle - 0.55 - 0.35 * abs(sin(angle * 2.5)), mix(vec3(1.0), tint.rgb, ramp(0.1, 0.7, from_middle)));
    lump(vec2(0.0), vec2(0.25), vec3(1.0, 0.8, 0.2));
  } else {
    lump(vec2(0.0), vec2(0.78), mix(tint.rgb, BONE, inside(length(fract(point * 1.9) - 0.5) / 1.9 - 0.09) * (1.0 - far)));
  }
#elif defined(NEST)
  float angle = atan(point.x, -point.y);
  vec2 summit = point + vec2(0.0, 0.42 * tilt.y * ramp(1.0, 0.25, from_middle));
  float from_summit = length(summit);
  float grit = 0.0;
  for (int layer = 0; layer < 2; layer++) {
    mat2 turned = layer == 0 ? mat2(0.8, 0.6, -0.6, 0.8) : mat2(0.28, -0.96, 0.96, 0.28);
    vec2 crumb = turned * point * (13.0 + 8.0 * float(layer));
    float luck = chance(floor(crumb));
    vec2 on_crumb = (fract(crumb) - 0.3 - 0.4 * fract(luck * vec2(7.0, 31.0))) / (0.12 + 0.18 * luck);
    grit += (luck - 0.2 + dot(on_crumb, turned * sun) * 0.8) * ramp(1.0, 0.8, length(on_crumb));
  }
  grit *= ramp(0.05, 0.015, blur);
  float slope = ramp(0.26, 0.4, from_summit) * 2.0 - 1.0;  // it dips again toward the hole
  float light = 0.92 + 0.38 * slope * dot(summit, sun) / max(from_summit, 0.01) * ramp(1.25, 0.6, from_summit) + grit * 0.3;
  float rim = 1.0 + 0.035 * sin(angle * 5.0 + state.y) + 0.02 * sin(angle * 11.0);
  shadow(vec2(1.35), 0.6);
  vec3 earth = mix(vec3(0.33, 0.23, 0.155), vec3(0.52, 0.39, 0.26), ramp(1.0, 0.35, from_summit));
  paint(from_middle - rim, mix(earth, tint.rgb, 0.06 + ramp(0.08, 0.3, blur) * 0.6) * light);
  paint(from_summit - 0.2, INK + 0.2 * ramp(0.1, 0.24, from_summit) * earth);
  float is_whole = step(fract(angle / FULL_TURN), state.x);
  colour = mix(colour, vec4(tint.rgb * (0.25 + 0.75 * is_whole), 1.0), inside(abs(from_middle - 1.22) - 0.006 - blur * 0.6) * 0.85);
#elif defined(PILE)
  // Seeds of one size, however large the pile, whose radius in cells is the last of its state.
  float size = mix(0.3, 1.0, sqrt(clamp(state.x, 0.0, 1.0))), across = max(state.z, 1.0) * 0.9;
  float grainy = ramp(0.45, 0.2, blur * across);
  shadow(vec2(1.3 * size), 0.55);
  paint(from_middle - size * (1.0 - 0.18 * grainy), tint.rgb * (0.85 - 0.55 * grainy + 0.3 * dot(point, sun)));
  vec4 heap = colour;
  for (int layer = 0; layer < 3; layer++) {
    mat2 turned = layer == 0 ? mat2(1.0) : layer == 1 ? mat2(0.87, 0.5, -0.5, 0.87) : mat2(0.5, 0.87, -0.87, 0.5);
    vec2 shift = float(layer) * vec2(0.37, 0.61) + state.y, seed = floor(turned * point * across + shift);
    vec2 middle = (seed + 0.42 + 0.16 * vec2(chance(seed), chance(seed.yx)) - shift) * turned / across;
    if (length(middle) < size * (0.98 - 0.14 * float(layer)))
      lump(middle, vec2(0.42 / across), tint.rgb * (0.72 + 0.09 * float(layer) + 0.2 * chance(seed + 7.0) + 0.2 * dot(middle, sun)));
  }
  colour = mix(heap, colour, grainy);
#elif defined(CARCASS)
  // The last of its state is 0 for an ant, which curls up; anything larger leaves bones.
  colour = vec4(0.16, 0.015, 0.015, 0.55) * ramp(1.2, 0.3, from_middle) * (0.3 + 0.7 * state.x);
  vec2 rib = vec2(point.x - clamp(round(point.x * 4.5), -2.0, 1.0) / 4.5 + point.y * point.y * 0.5, point.y);
  float bones = min(min(line(point, vec2(-0.8, 0.0), vec2(0.5, 0.0)), line(rib, vec2(0.0, -0.4), vec2(0.0, 0.4))) - 0.04, length(point - vec2(0.6, 0.0)) - 0.19);
  float husk = min(min(length(point - vec2(-0.35, 0.1)) - 0.27, length(point - vec2(0.05, -0.12)) - 0.15), length(point - vec2(0.35, 0.05)) - 0.19);
  husk = min(husk, line(vec2(abs(point.x - 0.05), point.y), vec2(0.0, -0.1), vec2(0.22, 0.5)) - 0.03);
  colour = mix(colour, vec4(BONE * (0.55 + 0.45 * state.z), 1.0), inside(state.z == 0.0 ? husk : bones) * ramp(0.9, 0.4, blur));
#elif defined(ARROW)
  // The first of its state: 0 is a red dart for attack, 1 a chevron for food, and 2 a tadpole for home.
  float dart = max(max(-point.x - 0.75, abs(point.y) * 0.95 + point.x * 0.32 - 0.3), -point.x * 0.8 - abs(point.y) * 0.6 - 0.22);
  float chevron = line(mirrored, vec2(0.35, 0.0), vec2(-0.3, 0.6)) - 0.09;
  float tadpole = min(length(point - vec2(0.4, 0.0)) - 0.2, line(point, vec2(-0.6, 0.0), vec2(0.4, 0.0)) - 0.04);
  paint(state.x == 0.0 ? dart : state.x == 1.0 ? chevron : tadpole,
        state.x == 0.0 ? mix(tint.rgb, vec3(1.0, 0.2, 0.1), 0.65) : mix(tint.rgb, vec3(1.0), state.x == 1.0 ? 0.35 : 0.0));
#elif defined(BURST)
  // Its state is its age, and 1 for a death, which also sends out a ring.
  vec2 folded = abs(point);
  float rays = min(min(folded.x, folded.y), abs(folded.x - folded.y) * 0.707 + 0.02);
  paint(max(rays - 0.06, abs(from_middle - 0.2 - 0.6 * state.x) - 0.2), mix(tint.rgb, vec3(1.0), 0.4));
  if (state.y > 0.0) paint(abs(from_middle - sqrt(state.x)) - 0.03, tint.rgb);
  colour *= 1.0 - state.x * state.x;
#endif
#if !defined(ARROW) && !defined(BURST)
  colour.rgb *= mix(vec3(1.0), ambient(), 0.45);  // less than the ground, so that it can be made out
#endif
  colour *= tint.a;
}
