// The corners of the land.
layout(location = 0) in vec3 corner;  // its place, and its elevation
uniform float pivot;
out vec2 place;

void main() {
  place = corner.xy;
  gl_Position = on_screen(place, corner.z - pivot);
}
