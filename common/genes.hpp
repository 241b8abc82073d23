// The genes of animals and of nests, in the order in which lists of them are sent.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace formicary {

/// One of a word of genes, as the kernels pack them, in steps from the usual.
constexpr int gene_steps(int genes, int gene) {
  return static_cast<int>((static_cast<std::uint32_t>(genes) + 0x80808080U) >> (8 * gene) & 255U) -
         128;
}

struct Genome {
  std::array<std::string_view, 4> names;
  double step = 0;  // as a share of the usual trait

  /// The multiple of the usual trait that so many steps come to.
  constexpr double scale(double steps) const { return 1 + steps * step; }
};

inline constexpr Genome animal_genome{{"speed", "size", "sight", "boldness"}, 1.0 / 256};
inline constexpr Genome nest_genome{{"scouting", "aggression", "soldiers", "trails"}, 1.0 / 128};

/// The name of the nests' gene pool. Any other has that of its species.
constexpr std::string_view nests_pool = "nests";

constexpr const Genome& genome_of(std::string_view pool) {
  return pool == nests_pool ? nest_genome : animal_genome;
}

/// An animal's genes as they are sent for drawing it: the top four bits of each, rounded.
constexpr int looks_of(int genes) {
  int looks = 0;
  for (int gene = 0; gene < 4; gene++) {
    const int sixteenths = (gene_steps(genes, gene) + 8) >> 4;
    looks |= ((sixteenths < 8 ? sixteenths : 7) & 15) << (4 * gene);
  }
  return looks;
}

/// From -1 for the least that an animal can have of a trait, to nearly 1 for the most.
constexpr float look_in(int looks, int gene) {
  return static_cast<float>(((looks >> (4 * gene) & 15) ^ 8) - 8) / 8;
}

}  // namespace formicary
