// A rectangle for each sprite, turned to its heading. REACH is its half size in radii.
layout(location = 0) in vec4 pose;   // place, heading, radius
layout(location = 1) in vec4 extra;  // its state, and its elevation
layout(location = 2) in vec4 colour;

out vec2 point;  // in radii, with x forward
flat out vec3 state;
flat out vec4 tint;
flat out vec2 sun;    // toward the light, in the same frame
flat out float blur;  // radii in a pixel
flat out float stride;

void main() {
  blur = pixel / pose.w;
  point = (vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0) * (REACH + blur * 0.5);
  vec2 forward = vec2(cos(pose.z), sin(pose.z)), right = vec2(-forward.y, forward.x);
  sun = vec2(dot(forward, vec2(-0.6, -0.8)), dot(right, vec2(-0.6, -0.8)));
  state = extra.xyz;
  stride = sin(extra.x);
  tint = colour;
  // A body has some height, so a tilt flattens it less than it does the ground.
  vec2 offset = (forward * point.x + right * point.y) * pose.w * vec2(1.0, mix(1.0, 1.0 / tilt.x, 0.45));
  gl_Position = on_screen(pose.xy + offset, extra.w);
}
