// Terrain, plants, scent and fog. Each view texture's window is its left, top, 1 / width, 1 / height.
in vec2 place;
out vec4 colour;

uniform sampler2D land;    // water 0, soil 1/2, rock 1; reef; height; light
uniform sampler2D cover;   // plants; seen; explored
uniform sampler2D glow;    // light to add; keep-out below 1/2, attack above
uniform sampler2D grain;   // fine noise; blotches; crags; bushes
uniform sampler2D detail;  // soil; leaves; how readily they grow; a reef's leaves
uniform vec4 land_window, cover_window, glow_window;
uniform vec2 grain_scale, detail_scale;
uniform vec4 bounds;       // the middle of the world, and how far it reaches from there
uniform float land_texel;  // cells

const vec3 NIGHT = vec3(0.035, 0.042, 0.055);

vec4 in_view(sampler2D image, vec4 window) { return texture(image, (place - window.xy) * window.zw); }

void main() {
  vec4 ground = in_view(land, land_window);
  vec3 growth = in_view(cover, cover_window).rgb;
  vec4 rough = texture(grain, place * grain_scale) - 0.5;
  float edge = clamp(0.22 * pixel / land_texel, 0.004, 0.2);
  float kind = ground.r + rough.r * 0.11;
  float high = ramp(0.25, 0.75, ground.b);
  float lush = ramp(0.05, 0.85, growth.r + rough.g * 0.7 + rough.r * 0.25);

  vec3 soil = mix(vec3(0.250, 0.190, 0.135), vec3(0.400, 0.315, 0.215), high + rough.g * 0.4);
  vec3 leaf = mix(vec3(0.150, 0.290, 0.135), vec3(0.340, 0.390, 0.150), high + rough.g * 0.6);
  leaf = mix(leaf, vec3(0.46, 0.33, 0.12), sky.w * (0.7 + rough.g));
  vec3 surface = mix(soil, leaf, lush * 0.9) * (1.0 + rough.r * 0.2 + rough.b * 0.12);
  vec3 bush = vec3(0.135, 0.330, 0.235) * (1.0 + rough.a * 1.9);
  vec3 rock = mix(vec3(0.37, 0.345, 0.33), vec3(0.60, 0.58, 0.55), ramp(0.72, 1.0, ground.b + rough.g * 0.25)) * (1.0 + rough.b * 1.15);
  vec3 sand = vec3(0.53, 0.46, 0.32);
#ifdef NEAR
  vec4 fine = texture(detail, place * detail_scale);
  float near = ramp(0.3, 0.08, pixel);
  float grit = 1.0 + (fine.r - 0.5) * 1.3 * near;
  float sprouted = ramp(0.0, 0.08, fine.b - 1.05 + lush) * near;
  surface = mix(mix(surface, soil * 0.9, near * 0.3) * grit, leaf * (0.25 + fine.g * 1.75), sprouted * 0.9);
  bush *= 1.0 + (fine.a - 0.45) * 1.6 * near;
  rock *= 0.4 + 0.6 * grit;
  sand *= grit;
#endif
  // Snow lies first on high ground. It is dim, so that ants and trails still stand out on it.
  float snow = ramp(0.0, 0.25, sky.y * 1.35 - 0.55 + high * 0.3 + rough.g * 0.7 + rough.r * 0.35 - lush * 0.25) * ramp(0.0, 0.1, sky.y);
  surface = mix(surface, vec3(0.50, 0.55, 0.61) * (1.0 + rough.r * 0.12), snow * 0.92);
  rock = mix(rock, vec3(0.74, 0.78, 0.84), snow * (0.45 + rough.b));
  surface = mix(surface, bush, ramp(0.45, 0.55, ground.g + rough.a * 0.7));
  surface = mix(surface, sand, max(ramp(0.46, 0.34, kind), ramp(0.285, 0.255, ground.b + rough.g * 0.04)) * 0.75);
  surface *= 1.0 - 0.4 * ramp(0.54, 0.75, kind);  // the shadow at the foot of a wall
  surface = mix(surface, rock, ramp(0.75 - edge, 0.75 + edge, kind));
  surface *= mix(vec3(0.16, 0.20, 0.32), vec3(1.86, 1.80, 1.62), ground.a);  // shade is cool, and sun warm

  float shallow = ramp(0.10, 0.26, ground.b + rough.g * 0.02);
  float ripple = wave(ground.b * 26.0 + rough.g * 2.5 - seconds * 0.125);
  vec3 water = mix(vec3(0.050, 0.150, 0.255), vec3(0.130, 0.370, 0.410), shallow * shallow);
  water *= 1.0 + (ripple - 0.5) * (0.04 + 0.14 * shallow) + rough.b * 0.1;
  water += vec3(0.22, 0.24, 0.20) * ramp(0.10 + ripple * 0.08, 0.26, kind);
  float wet = ramp(0.25 + edge, 0.25 - edge, kind);
  water = mix(water, vec3(0.42, 0.56, 0.66) * (1.0 + rough.b * 0.25), sky.y * shallow * 0.85);  // ice
  surface = mix(surface, water, wet) * ambient();

  vec4 scent = in_view(glow, glow_window);
  float far = ramp(0.02, 0.25, pixel);  // close up, the ants matter more
  float attack = ramp(0.51, 1.0, scent.a), fence = ramp(0.49, 0.25, scent.a);
  float stripe = ramp(0.35, 0.65, wave((gl_FragCoord.x + gl_FragCoord.y * (attack > 0.0 ? 1.0 : -1.0)) / 11.0));
  surface += (1.0 - surface) * scent.rgb * (0.3 + 0.7 * far) * (1.0 + 0.5 * sky.x);
  surface *= 1.0 - sky.y * 0.9 * (max(scent.r, max(scent.g, scent.b)) - scent.rgb);  // on snow it stains
  surface = mix(surface, vec3(0.95, 0.16, 0.08), attack * (0.13 + far * (0.1 + 0.3 * stripe)));
  surface = mix(surface, vec3(0.06 + 0.6 * stripe), fence * 0.38);

  if (sky.z > 0.0) {
    float column = (gl_FragCoord.x - gl_FragCoord.y * 0.25) / 3.0, luck = fract(floor(column) * floor(column) * 0.0137 + floor(column) * 0.618);
    float streak = ramp(0.93, 1.0, 1.0 - fract(gl_FragCoord.y / 420.0 + seconds * 1.75 + luck * 7.0));
    surface += (0.85 - surface) * streak * ramp(0.6, 0.2, fract(column)) * sky.z * 0.45;
  }

  float grey = dot(surface, vec3(0.3, 0.5, 0.2));
  surface = mix(mix(surface, vec3(0.85, 0.95, 1.2) * grey, 0.6) * 0.55, surface, smoothstep(0.3, 0.85, growth.g + rough.g * 0.2));
  surface = mix(NIGHT * (1.0 + rough.g * 0.9), surface, smoothstep(0.5, 0.95, growth.b));

  // Past an edge the sea goes on a little, and land stops.
  vec2 beyond = abs(place - bounds.xy) - bounds.zw;
  colour = vec4(mix(surface, NIGHT, ramp(0.0, pixel + wet * 400.0, max(beyond.x, beyond.y))), 1.0);
}
