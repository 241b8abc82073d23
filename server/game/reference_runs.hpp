// What every built-in scenario comes to, on any device that can be trusted.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace formicary {

/// What `self_test_hash` must give. `formicary devices` prints the hash that it does give.
constexpr std::uint64_t reference_hash = 0x4585af086ec97db7;

constexpr int reference_ticks = 200;

struct ReferenceRun {
  std::string_view scenario;
  std::uint64_t hash = 0;
};

/// After a change to a rule or a scenario, `formicary devices --check` prints the new hashes.
inline constexpr auto reference_runs = std::to_array<ReferenceRun>({
    {"ant-art", 0xc85412a3d78a0e02},
    {"antennae", 0x2b6c6f1d735759f9},
    {"arena", 0x9af70870ccd516cf},
    {"blind-foragers", 0x5cae4c689c5a9144},
    {"bridge-1.4", 0x2460d1deb0c4afe9},
    {"bridge-1", 0xf51ea95d6749e6e2},
    {"bridge-2", 0x93b1a1ee8109968e},
    {"bridge-late", 0xd8d908e40576223d},
    {"crowd", 0x9c000d8ffdff58e7},
    {"crowded-garden", 0xacff25f1a59c7194},
    {"duel", 0x233e1f27f3e5b5f9},
    {"frontier", 0x4db4c7581303f4bc},
    {"garden", 0xe07911d36b701096},
    {"meadow", 0xbbdd7f3e00040239},
    {"melee", 0x7fd4539f6e8e54de},
    {"open-ground", 0xed26eeb4ccf36093},
    {"predators-and-prey", 0x899804a0fc948b33},
    {"s-maze", 0xaef023e28cf9eafa},
    {"self-test", 0x7f53d30780118a36},
    {"three-piles", 0xf8db639f9b4a3167},
    {"two-sources", 0x4c5e234baa353e7c},
    {"u-trap", 0x585332ce1c195472},
    {"wall", 0xdf545dd063161530},
    {"wilderness", 0x8ce752d24240b623},
});

}  // namespace formicary
