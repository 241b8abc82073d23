// Goes before every shader. Places are in cells, and light comes from the top left.
precision highp float;
precision highp sampler2D;

uniform vec2 centre;     // the place in the middle of the window
uniform vec2 half_view;  // from there to its corner, were it not tilted
uniform vec2 tilt;       // its cosine and sine
uniform float pixel;     // cells in a pixel
uniform float seconds;
uniform vec4 sky;  // darkness, snow, rain and withering, each from 0 to 1

const float FULL_TURN = 6.2831853;

// From 0 at `from` to 1 at `to`, in a straight line. Either may be the greater.
float ramp(float from, float to, float value) { return clamp((value - from) * (1.0 / (to - from)), 0.0, 1.0); }

// From 0 to 1 and back again for each whole number; far cheaper than a sine on the CPU.
float wave(float turns) { return abs(fract(turns) * 2.0 - 1.0); }

// What the hour and the weather multiply a colour by: dusk is warm, night blue, and rain dull.
vec3 ambient() {
  float dusk = 4.0 * sky.x * (1.0 - sky.x);
  return (mix(vec3(1.0), vec3(0.24, 0.29, 0.50), sky.x) + dusk * vec3(0.33, 0.05, -0.15)) * mix(vec3(1.0), vec3(0.72, 0.78, 0.86), sky.z);
}

vec4 on_screen(vec2 place, float elevation) {
  vec2 offset = place - centre;
  return vec4(vec2(offset.x, elevation * tilt.y - offset.y * tilt.x) / half_view, 0.0, 1.0);
}
