// The units and versions that the server and its clients agree on.
#pragma once

#include <cstdint>

namespace formicary {

constexpr const char* product_version = "0.1.0";
constexpr std::uint32_t protocol_version = 1;
constexpr std::uint16_t default_port = 2687;

constexpr int ticks_per_second = 30;
constexpr int snapshots_per_second = 10;

constexpr int wire_steps_per_cell = 8;
constexpr int wire_radius_steps_per_cell = 32;

/// The bits of a creature's flags on the wire.
namespace flag {
constexpr int laden = 1;
constexpr int homing = 2;
constexpr int fighting = 4;
constexpr int wounded = 8;
}  // namespace flag

/// The remainder that is never negative.
constexpr int wrap(int value, int period) {
  const int remainder = value % period;
  return remainder < 0 ? remainder + period : remainder;
}

/// The equivalent of a difference on a circle that is nearest to zero.
constexpr int shorter_way(int difference, int period) {
  return wrap(difference + period / 2, period) - period / 2;
}

template <typename Integer>
constexpr Integer divide_up(Integer value, Integer divisor) {
  return (value + divisor - 1) / divisor;
}

}  // namespace formicary
