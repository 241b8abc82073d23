// What every built-in scenario comes to, on any device that can be trusted.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace formicary {

/// What `self_test_hash` must give. `formicary devices` prints the hash that it does give.
constexpr std::uint64_t reference_hash = 0x6710acb754e86d73;

constexpr int reference_ticks = 200;

struct ReferenceRun {
  std::string_view scenario;
  std::uint64_t hash = 0;
};

/// After a change to a rule or a scenario, `formicary devices --check` prints the new hashes.
inline constexpr auto reference_runs = std::to_array<ReferenceRun>({
    {"ant-art", 0x067f8e64c567db23},
    {"antennae", 0x338ab0f05353a66b},
    {"arena", 0xe4e504ea2422a140},
    {"blind-foragers", 0xefe5d835d7bcfe66},
    {"bridge-1.4", 0x7e19ad68957a6342},
    {"bridge-1", 0x1d1333b20d93bce9},
    {"bridge-2", 0x573564d0315b5320},
    {"bridge-late", 0x624c1214e8a2cad1},
    {"crowd", 0xb8a4cc82dbc0437c},
    {"crowded-garden", 0xe76e530bf166b389},
    {"duel", 0xa2635043d6ac7039},
    {"frontier", 0x09079dff1b6d3181},
    {"garden", 0x98e84959002f0cbe},
    {"glade", 0x7d6fa89370d7911b},
    {"meadow", 0xde25427b26f16c6d},
    {"melee", 0xdb4c69c5f92ed9ed},
    {"nest-selection", 0x1c71fc705acb55b6},
    {"open-ground", 0x0e1680ed66ead218},
    {"predators-and-prey", 0x2af663296759d667},
    {"s-maze", 0x6f7748d174caf618},
    {"selection", 0xbec2e4fba8668637},
    {"self-test", 0x5d630846398964d5},
    {"three-piles", 0x46590e2f034a25b7},
    {"two-sources", 0x30f18cd1042fb62e},
    {"u-trap", 0x5f414a3b32a181c0},
    {"wall", 0x6b0576705df65b15},
    {"wilderness", 0x6b51fdd96851f7a2},
});

}  // namespace formicary
