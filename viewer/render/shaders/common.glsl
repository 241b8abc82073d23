// Goes before every shader. Places are in cells.
precision highp float;

uniform vec2 centre;     // the place in the middle of the window
uniform vec2 half_view;  // from there to its corner
uniform float pixel;     // cells in a pixel

const float FULL_TURN = 6.2831853;

// From 0 to 1, and different for each whole-numbered point.
float chance(vec2 point) {
  uvec2 whole = uvec2(ivec2(point));
  uint bits = (whole.x * 0x9e3779b1u) ^ (whole.y * 0x85ebca77u);
  bits = (bits ^ (bits >> 15)) * 0x2c1b3c6du;
  return float(bits >> 8) / 16777216.0;
}
