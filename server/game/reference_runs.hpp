// What every built-in scenario comes to, on any device that can be trusted.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace formicary {

/// What `self_test_hash` must give. `formicary devices` prints the hash that it does give.
constexpr std::uint64_t reference_hash = 0xc0fe96a06ad6c079;

constexpr int reference_ticks = 200;

struct ReferenceRun {
  std::string_view scenario;
  std::uint64_t hash = 0;
};

/// After a change to a rule or a scenario, `formicary devices --check` prints the new hashes.
inline constexpr auto reference_runs = std::to_array<ReferenceRun>({
    {"ant-art", 0xa15745d762aea8b9},
    {"antennae", 0xfafa7c15035aadf2},
    {"arena", 0x5278bc46a1f598c8},
    {"blind-foragers", 0x32238a575eb37aea},
    {"bridge-1.4", 0x7cd7fe35dc2418d9},
    {"bridge-1", 0x96a83fad5c80ea12},
    {"bridge-2", 0xc494e56c817e63a4},
    {"bridge-late", 0xabdf6d6a0edb8dc2},
    {"crowd", 0x57e350da1cdc57ac},
    {"crowded-garden", 0x918f63f9d752ea20},
    {"duel", 0xd615a409118a87aa},
    {"frontier", 0xabe5a445424d0a8f},
    {"garden", 0xe5a9b62cf4feaa62},
    {"meadow", 0x73d81cb27dba7585},
    {"melee", 0x027f800273093548},
    {"open-ground", 0xd88a1b9c1faf7687},
    {"predators-and-prey", 0x03c1699c442d4ced},
    {"s-maze", 0xd87d157f02a53ad0},
    {"self-test", 0xd4f149cb26e695d4},
    {"steerable", 0x624318c3580efabb},
    {"three-piles", 0xe9fcbc0fd865b0ff},
    {"two-sources", 0x5e8b4bdc7286a9e7},
    {"u-trap", 0x0a8aec3ebdfbe145},
    {"wall", 0xb7771f72cf5394b9},
    {"wilderness", 0xde6bb4fc11f4fd6e},
});

}  // namespace formicary
