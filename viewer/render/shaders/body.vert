// A square for each creature or site, turned to its heading. REACH is its half side in radii.
layout(location = 0) in vec4 pose;    // place, heading, radius
layout(location = 1) in vec2 extra;   // gait, or how whole a site is; a creature's flags, or a site's own number
layout(location = 2) in vec4 colour;

out vec2 point;  // in radii, with x forward
flat out vec2 state;
flat out vec3 tint;
flat out float blur;  // radii in a pixel

void main() {
  float radius = max(pose.w, SMALLEST_PIXELS * pixel);
  blur = pixel / radius;
  point = (vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0) * (blur > 0.45 ? 1.4 + blur : REACH);
  vec2 forward = vec2(cos(pose.z), sin(pose.z));
  vec2 place = pose.xy + (forward * point.x + vec2(-forward.y, forward.x) * point.y) * radius;
  state = extra;
  tint = colour.rgb;
  gl_Position = vec4((place - centre) / half_view * vec2(1.0, -1.0), 0.0, 1.0);
}
