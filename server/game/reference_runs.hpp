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
    {"ant-art", 0xc3a7595fd5a6f9c2},
    {"antennae", 0xe11259cbbf8db2b9},
    {"arena", 0xe7b6ddf61fdd2aaa},
    {"blind-foragers", 0xfe90c5d11b528057},
    {"bridge-1.4", 0x7cbe405f65c0b402},
    {"bridge-1", 0x4d39380189a96e04},
    {"bridge-2", 0xe55ed189f7af5a6b},
    {"bridge-late", 0xcb154ff028f47fab},
    {"crowd", 0xeb2cd4be4c69ee6d},
    {"crowded-garden", 0xa56a417d4842f55e},
    {"duel", 0x73f344f119094fcf},
    {"frontier", 0x85f6298333b1b797},
    {"garden", 0x52649be2a0927306},
    {"glade", 0x91e7ec79fcdfea50},
    {"meadow", 0xc74d318011a3cd41},
    {"melee", 0x4f28ea84296a38b6},
    {"nest-selection", 0x88f283597c1779c4},
    {"open-ground", 0xe1fd831420f51eac},
    {"predators-and-prey", 0x2062832d83041fe2},
    {"s-maze", 0xb2abb0ea293f3930},
    {"selection", 0xba40b43afd206373},
    {"self-test", 0x5d630846398964d5},
    {"three-piles", 0xb225df6ca2f485f5},
    {"two-sources", 0xa7d5fb7a70cd3ce5},
    {"u-trap", 0x99037055a55751ff},
    {"wall", 0x58b9204302959235},
    {"wilderness", 0xf5ef0ee80c08c334},
});

}  // namespace formicary
