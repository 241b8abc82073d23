// What every built-in scenario comes to, on any device that can be trusted.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace formicary {

/// What `self_test_hash` must give. `formicary devices` prints the hash that it does give.
constexpr std::uint64_t reference_hash = 0x8b91ab996989f17f;

constexpr int reference_ticks = 200;

struct ReferenceRun {
  std::string_view scenario;
  std::uint64_t hash = 0;
};

/// After a change to a rule or a scenario, `formicary devices --check` prints the new hashes.
inline constexpr auto reference_runs = std::to_array<ReferenceRun>({
    {"ant-art", 0xc224fe393e1dc1ac},
    {"antennae", 0x0b5db2bd84247430},
    {"arena", 0xbb589dac123d7920},
    {"blind-foragers", 0xdbc6b794b4257121},
    {"bridge-1.4", 0x3ea82151379eb962},
    {"bridge-1", 0xe18ef20a9e1dd7e5},
    {"bridge-2", 0x6c4589cfbd4e1d1c},
    {"bridge-late", 0x0f255d5cd7db5970},
    {"crowd", 0x23f2a1bc1c6b9cf4},
    {"crowded-garden", 0x5b0f4844163743b4},
    {"duel", 0x814bff70988ab86e},
    {"frontier", 0x6e6b2a8df52c01d2},
    {"garden", 0xcfb4b885eb8741ed},
    {"meadow", 0xf1b7d7749c3f96fa},
    {"melee", 0x5f910a8153b519f3},
    {"open-ground", 0xe2344f99d5ced1b9},
    {"predators-and-prey", 0xa1986ede4c1ffab1},
    {"s-maze", 0x86eb52da3e22ad2f},
    {"self-test", 0xb2323b2398eaa080},
    {"three-piles", 0x6c4cd29e5c59fec6},
    {"two-sources", 0x828cdc920b7d7043},
    {"u-trap", 0xc4f94b1f9dfde527},
    {"wall", 0x9da7995be9955a8c},
    {"wilderness", 0xeff5572da0f1eaf0},
});

}  // namespace formicary
