// The layers of scent. The kernels, saves, the wire, the parameters `scent.NAME.*` and the viewer's
// switches all follow this table; `ScentLayer` in scenario/layers.hpp explains its fields.
#ifndef FORMICARY_KERNELS_BASE_LAYERS_H
#define FORMICARY_KERNELS_BASE_LAYERS_H

// clang-format off
#define SCENT_LAYERS(LAYER) \
  LAYER(LAYER_HOME, .name = "home", .label = "Home trails", .kind = trail, .diffuses_at = 3, .lifetime = 34, .diffusion = 0.06) \
  LAYER(LAYER_FOOD, .name = "food", .label = "Food trails", .kind = trail, .lifetime = 30, .diffusion = 0.3) \
  LAYER(LAYER_ATTACK, .name = "attack", .label = "Attack scent", .kind = trail, .lifetime = 4, .diffusion = 0.5) \
  LAYER(LAYER_KEEP_OUT, .name = "keep_out", .label = "Keep-out fences", .kind = trail, .lifetime = 12, .most_tiles = limits::keep_out_tiles) \
  LAYER(LAYER_ANT_SMELL, .name = "ant_smell", .label = "Smells", .colour = 0xffd060, .kind = smell, .shift = 2, .diffuses_at = 3, .lifetime = 5, .diffusion = 0.8) \
  LAYER(LAYER_PREY_SMELL, .name = "prey_smell", .label = "Smells", .colour = 0x90ffe0, .kind = smell, .shift = 2, .diffuses_at = 3, .lifetime = 6, .diffusion = 0.8) \
  LAYER(LAYER_PREDATOR_SMELL, .name = "predator_smell", .label = "Smells", .colour = 0xff40a0, .kind = smell, .shift = 2, .diffuses_at = 3, .lifetime = 5, .diffusion = 0.8) \
  LAYER(LAYER_SIGHT, .name = "sight", .kind = sight, .shift = 3, .lifetime = 34)
// clang-format on

#define CONSTANT_OF(constant_name, ...) constant_name,
enum { SCENT_LAYERS(CONSTANT_OF) LAYERS };

#endif
