// What every built-in scenario comes to, on any device that can be trusted.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace formicary {

/// What `self_test_hash` must give. `formicary devices` prints the hash that it does give.
constexpr std::uint64_t reference_hash = 0xfbbdf84f1d8b5f09;

constexpr int reference_ticks = 200;

struct ReferenceRun {
  std::string_view scenario;
  std::uint64_t hash = 0;
};

/// After a change to a rule or a scenario, `formicary devices --check` prints the new hashes.
inline constexpr auto reference_runs = std::to_array<ReferenceRun>({
    {"ant-art", 0x8a72db94f2f2254e},
    {"antennae", 0xfb69d5a104b49796},
    {"arena", 0xc90270f006b8503f},
    {"blind-foragers", 0xfe2170e7ed10e77c},
    {"bridge-1.4", 0x7d3dba593043b16e},
    {"bridge-1", 0x24b30a9e8b2dd107},
    {"bridge-2", 0x2b9bdb6207abd99d},
    {"bridge-late", 0xe015ab056b363455},
    {"crowd", 0x24eda4380176e933},
    {"crowded-garden", 0xe5e5d4f5d22feacb},
    {"duel", 0xb7768f0c3cffba58},
    {"frontier", 0x2de0aa97b930c345},
    {"garden", 0x640d22947a3d4518},
    {"meadow", 0x4ce4bf4e7f6acb63},
    {"melee", 0x66d110a05bfc1b65},
    {"open-ground", 0xb8c2ffafd7df6389},
    {"predators-and-prey", 0x3663476503f89d71},
    {"s-maze", 0x10c175ad56ef26d5},
    {"self-test", 0x42d66a2d4ad7c815},
    {"three-piles", 0xecefe758e2c4da67},
    {"two-sources", 0x0451d136ca709a54},
    {"u-trap", 0x0449b9e119ae47b3},
    {"wall", 0x7dd52da2b2aa80ca},
    {"wilderness", 0x450cd307134dab2f},
});

}  // namespace formicary
