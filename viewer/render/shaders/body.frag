// Creatures and sites, drawn from distance functions. One of the kinds below is defined.
in vec2 point;
flat in vec2 state;
flat in vec3 tint;
flat in float blur;
out vec4 colour;  // already multiplied by its opacity

const vec3 INK = vec3(0.05, 0.04, 0.035);
const vec3 FOOD = vec3(0.74, 0.92, 0.30);

void paint(float distance_to, vec3 paint_colour) {
  colour = mix(colour, vec4(paint_colour, 1.0), clamp(0.5 - distance_to / blur, 0.0, 1.0));
}

float oval(vec2 middle, vec2 radii) { return (length((point - middle) / radii) - 1.0) * min(radii.x, radii.y); }

float line(vec2 at, vec2 from, vec2 to) {
  vec2 along = to - from;
  return length(at - from - along * clamp(dot(at - from, along) / dot(along, along), 0.0, 1.0));
}

// An outlined oval, brighter toward its middle.
void lump(vec2 middle, vec2 radii, vec3 lump_colour) {
  float distance_to = oval(middle, radii);
  paint(distance_to - 0.07, INK);
  paint(distance_to, lump_colour * (0.72 - 0.5 * distance_to / min(radii.x, radii.y)));
}

// Pairs of legs from front to back. Neighbours and opposites swing against each other.
void legs(int pairs, float spread, float thickness, vec3 leg_colour) {
  vec2 mirrored = vec2(point.x, abs(point.y));
  float nearest = 9.0;
  for (int pair = 0; pair < pairs; pair++) {
    float rank = 1.0 - 2.0 * float(pair) / float(pairs - 1);
    float swing = sin(state.x) * sign(point.y) * (pair % 2 == 0 ? 0.28 : -0.28);
    vec2 knee = vec2(0.15 + rank * 0.55 + swing * 0.5, spread * 0.62);
    vec2 foot = vec2(0.1 + rank * 1.15 + swing, spread * (1.0 - 0.12 * abs(rank)));
    nearest = min(nearest, min(line(mirrored, vec2(0.15 + rank * 0.2, 0.0), knee), line(mirrored, knee, foot)));
  }
  paint(nearest - thickness, leg_colour);
}

void main() {
  colour = vec4(0.0);
  int flags = int(state.y);
  bool is_laden = (flags & 1) != 0;
  vec3 coat = (flags & 8) != 0 ? mix(tint, vec3(0.6, 0.1, 0.1), 0.45) : tint;
  if ((flags & 4) != 0) coat = mix(coat, vec3(1.0), 0.55);
  vec2 mirrored = vec2(point.x, abs(point.y));
  float from_middle = length(point);

#if defined(FORAGER)
  if (blur > 0.45) {
    paint(oval(vec2(0.0), vec2(1.35, 0.85)), is_laden ? mix(coat, vec3(1.0, 1.0, 0.8), 0.65) : coat);
    return;
  }
  legs(3, 1.25, 0.05, mix(coat, INK, 0.6));
  paint(min(line(mirrored, vec2(1.0, 0.1), vec2(1.3, 0.5)), line(mirrored, vec2(1.3, 0.5), vec2(1.8, 0.45))) - 0.04, mix(coat, INK, 0.4));
  lump(vec2(-0.85, 0.0), vec2(0.68, 0.48), coat);
  lump(vec2(0.15, 0.0), vec2(0.44, 0.26), coat);
  lump(vec2(0.85, 0.0), vec2(0.36, 0.34), coat);
  if (is_laden) lump(vec2(1.5, 0.0), vec2(0.46), FOOD);
#elif defined(QUEEN)
  legs(3, 1.1, 0.05, mix(coat, INK, 0.6));
  lump(vec2(-0.75, 0.0), vec2(0.85, 0.52), coat);
  colour = mix(colour, vec4(0.95), 0.55 * clamp(0.5 - (line(mirrored, vec2(0.1, 0.2), vec2(-1.1, 0.8)) - 0.2) / blur, 0.0, 1.0));
  lump(vec2(0.25, 0.0), vec2(0.42, 0.32), coat);
  lump(vec2(0.85, 0.0), vec2(0.32, 0.32), vec3(1.0, 0.85, 0.3));
#elif defined(GRAZER)
  if (blur > 0.45) {
    paint(oval(vec2(0.0), vec2(1.1, 0.85)), coat * 0.8);
    return;
  }
  legs(2, 1.0, 0.06, INK);
  lump(vec2(0.85, 0.0), vec2(0.33, 0.36), coat * 0.45);
  lump(vec2(-0.1, 0.0), vec2(0.95, 0.74), coat * (0.86 + 0.1 * smoothstep(-0.6, 0.0, sin(point.x * 13.0 + point.y * point.y * 5.0))));
#elif defined(HUNTER)
  if (blur > 0.45) {
    paint(from_middle - 1.35, vec3(1.0, 0.32, 0.2));
    paint(from_middle - 0.75, coat);
    return;
  }
  legs(4, 1.6, 0.06, vec3(0.62, 0.2, 0.14));
  lump(vec2(-0.5, 0.0), vec2(0.75, 0.64), coat * 1.3);
  paint(abs(point.x + 0.5) * 0.5 + abs(point.y) - 0.26, vec3(1.0, 0.25, 0.15));
  lump(vec2(0.45, 0.0), vec2(0.5, 0.44), coat * 1.6);
  paint(length(mirrored - vec2(0.72, 0.16)) - 0.07, vec3(1.0, 0.85, 0.4));
#elif defined(NEST)
  float rim = 1.0 + 0.035 * sin(atan(point.y, point.x) * 9.0 + state.y);
  colour = vec4(0.0, 0.0, 0.0, 0.4 * smoothstep(1.4, 0.9, from_middle));
  float light = 0.85 + 0.35 * dot(point, vec2(-0.6)) * sign(from_middle - 0.42) + 0.16 * chance(point * 16.0 + 64.0) * step(blur, 0.1);
  paint(from_middle - rim, mix(vec3(0.52, 0.38, 0.24), tint, 0.25 + smoothstep(0.1, 0.4, blur) * 0.7) * light);
  paint(from_middle - 0.27, INK);
  float around = fract(atan(point.x, -point.y) / FULL_TURN);
  paint(abs(from_middle - 1.13) - 0.055, around <= state.x ? tint : tint * 0.25);
#elif defined(PILE)
  float size = mix(0.3, 1.0, sqrt(state.x));
  colour = vec4(0.0, 0.0, 0.0, 0.35 * smoothstep(1.25, 0.7, from_middle));
  if (blur > 0.12) {
    paint(from_middle - size, FOOD * 0.9);
    return;
  }
  for (int grain = 47; grain >= 0; grain--) {
    float ring = sqrt(float(grain) / 48.0), angle = float(grain) * 2.39996 + state.y;
    if (ring > size) continue;
    lump(vec2(cos(angle), sin(angle)) * ring * 0.88, vec2(0.16), FOOD * (1.05 - 0.3 * ring));
  }
#elif defined(CARCASS)
  colour = vec4(0.22, 0.02, 0.02, 0.6) * smoothstep(1.2, 0.4, from_middle) * (0.3 + 0.7 * state.x);
  vec2 rib = vec2(point.x - clamp(round(point.x * 4.0), -1.0, 1.0) / 4.0, point.y);
  float bones = min(line(point, vec2(-0.6, 0.0), vec2(0.6, 0.0)), line(rib, vec2(0.0, -0.36), vec2(0.0, 0.36)));
  if (blur < 0.45) paint(bones - 0.05, vec3(0.80, 0.74, 0.64));
#endif
}
