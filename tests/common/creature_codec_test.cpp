#include "common/creature_codec.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "common/compression.hpp"
#include "common/units.hpp"
#include "tests/support/property.hpp"

namespace formicary::test {
namespace {

constexpr Extent extent{100, 70};
constexpr int width = extent.width * wire_steps_per_cell;
constexpr int height = extent.height * wire_steps_per_cell;

std::multiset<std::array<int, 6>> looks_of(const std::vector<WireCreature>& creatures) {
  std::multiset<std::array<int, 6>> looks;
  for (const WireCreature& one : creatures)
    looks.insert({one.x, one.y, one.species, one.colony, one.flags, one.radius});
  return looks;
}

void live_a_little(std::vector<WireCreature>& creatures, std::uint64_t& last_id) {
  std::erase_if(creatures, [](const WireCreature&) { return any_from(0, 5) == 0; });
  for (WireCreature& creature : creatures) {
    const int reach = any_from(0, 9) == 0 ? width : 9;
    creature.x = wrap(creature.x + any_from(-reach, reach), width);
    creature.y = wrap(creature.y + any_from(-reach, reach), height);
    creature.flags = any_from(0, 15);
    creature.radius = any_from(3, 80);
  }
  for (int born = any_from(0, 6); born > 0; born--) {
    creatures.insert(creatures.begin(), {++last_id, any_from(0, width - 1), any_from(0, height - 1),
                                         any_from(0, 11), static_cast<int>(last_id % 65)});
  }
}

TEST(CreatureCodec, DecodesWhatWasEncodedThroughBirthsDeathsAndJumps) {
  expect_for_all(
      [] {
        CreatureEncoder encoder(extent);
        CreatureDecoder decoder(extent);
        std::vector<WireCreature> creatures;
        std::map<std::uint64_t, int> colony_of_handle;
        std::uint64_t last_id = 0;
        for (int snapshot = 0; snapshot < 12; snapshot++) {
          live_a_little(creatures, last_id);
          decoder.decode(encoder.encode(creatures));
          RC_ASSERT(looks_of(decoder.creatures()) == looks_of(creatures));
          for (const WireCreature& seen : decoder.creatures())
            RC_ASSERT(colony_of_handle.try_emplace(seen.id, seen.colony).first->second ==
                      seen.colony);
        }
      },
      40);
}

TEST(CreatureCodec, DamagedChangesAreRefusedWholeOrLeaveEveryoneInTheWorld) {
  int refused = 0;
  expect_for_all(
      [&] {
        CreatureEncoder encoder(extent);
        CreatureDecoder decoder(extent);
        std::vector<WireCreature> creatures = {{1, 5, 5}, {2, 9, 9}};
        std::uint64_t last_id = 2;
        decoder.decode(encoder.encode(creatures));
        const auto before = looks_of(creatures);
        live_a_little(creatures, last_id);
        std::string bytes = decompressed(encoder.encode(creatures), 1 << 20) + "\x0a";
        bytes[any_from(0, static_cast<int>(bytes.size()) - 1)] =
            static_cast<char>(any_from(0, 255));
        bytes.resize(bytes.size() - 1);
        try {
          decoder.decode(compressed(bytes));
        } catch (const std::runtime_error&) {
          refused++;
          RC_ASSERT(looks_of(decoder.creatures()) == before);
        }
        for (const WireCreature& seen : decoder.creatures())
          RC_ASSERT(seen.x >= 0 && seen.x < width && seen.y >= 0 && seen.y < height);
      },
      300);
  EXPECT_GT(refused, 100);
}

}  // namespace
}  // namespace formicary::test
