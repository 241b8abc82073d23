// Terrain, plants, scent and darkness. Each sheet's window is its left, top, 1 / width, 1 / height.
in vec2 place;
out vec4 colour;

uniform sampler2D land;    // water 0, soil 1/2, rock 1; reef; height; light
uniform sampler2D cover;   // plants; seen; explored
uniform sampler2D trails;  // colour, already multiplied by its opacity
uniform sampler2D smells;  // the same
uniform sampler2D grain;   // noise that repeats
uniform vec4 land_window, cover_window, trails_window, smells_window;
uniform vec2 world_size;
uniform vec2 grain_scale;  // so that the grain fits the world a whole number of times
uniform bool wraps;
uniform float land_texel;  // cells

vec4 sheet(sampler2D image, vec4 window) { return texture(image, (place - window.xy) * window.zw); }

void main() {
  vec4 ground = sheet(land, land_window);
  vec3 growth = sheet(cover, cover_window).rgb;
  vec2 rough = texture(grain, place * grain_scale).rg - 0.5;
  float close_up = smoothstep(0.9, 0.15, pixel);
  float edge = clamp(0.3 * pixel / land_texel, 0.012, 0.2);
  float kind = ground.r + rough.x * 0.12 * close_up;

  vec3 soil = mix(vec3(0.215, 0.170, 0.125), vec3(0.330, 0.270, 0.195), smoothstep(0.25, 0.75, ground.b));
  vec3 leaf = mix(vec3(0.135, 0.255, 0.130), vec3(0.250, 0.320, 0.140), ground.b);
  vec3 surface = mix(soil, leaf, smoothstep(0.0, 0.75, growth.r + rough.y * 0.35 * (0.4 + close_up)));
  float thicket = smoothstep(0.35, 0.65, ground.g + rough.y * 0.4);
  surface = mix(surface, mix(vec3(0.085, 0.170, 0.160), vec3(0.200, 0.360, 0.310), smoothstep(-0.1, 0.2, rough.x)), thicket * 0.9);
  surface *= 1.0 + rough.x * 0.22 * close_up;
  surface *= 1.0 - 0.45 * smoothstep(0.52, 0.75, kind);  // the shadow at the foot of a wall
  surface = mix(surface, vec3(0.44, 0.39, 0.27), smoothstep(0.46, 0.27, kind) * 0.7);

  vec3 rock = mix(vec3(0.36, 0.35, 0.34), vec3(0.58, 0.57, 0.55), smoothstep(0.72, 1.0, ground.b + rough.y * 0.1));
  surface = mix(surface, rock * (1.0 + rough.x * 0.25), smoothstep(0.75 - edge, 0.75 + edge, kind));
  surface *= 0.35 + 1.3 * ground.a;

  vec3 water = mix(vec3(0.045, 0.130, 0.225), vec3(0.110, 0.300, 0.380), smoothstep(0.05, 0.26, ground.b) * 0.8 + kind);
  surface = mix(surface, water * (1.0 + rough.y * 0.08), smoothstep(0.25 + edge, 0.25 - edge, kind));

  vec4 smell = sheet(smells, smells_window), trail = sheet(trails, trails_window);
  trail *= mix(0.45, 1.0, smoothstep(0.04, 0.4, pixel));  // close up, the ants matter more
  surface = (surface * (1.0 - smell.a) + smell.rgb) * (1.0 - trail.a) + trail.rgb;
  surface *= 0.45 + 0.55 * smoothstep(0.1, 0.9, growth.g);
  surface = mix(vec3(0.030, 0.032, 0.038), surface, smoothstep(0.62, 1.0, growth.b));

  bool is_outside = !wraps && (any(lessThan(place, vec2(0.0))) || any(greaterThan(place, world_size)));
  colour = vec4(is_outside ? vec3(0.055, 0.058, 0.066) : surface, 1.0);
}
