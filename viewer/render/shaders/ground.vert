// One triangle that covers the window.
out vec2 place;

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
  place = centre + corner * vec2(1.0, -1.0) * half_view;
  gl_Position = vec4(corner, 0.0, 1.0);
}
