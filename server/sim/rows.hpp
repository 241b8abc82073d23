// Creatures and sites as the host reads them, and how the kernels pack them into words.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "kernels/base/layout.h"

namespace formicary {

#define FORMICARY_WORD(name, ...) int name;
#define FORMICARY_HALVES(low, high, ...) std::int16_t low, high;
#define FORMICARY_EITHER(names, ...) UNION_OF(int, names)
struct CreatureRow {
  CREATURE_COLUMNS(FORMICARY_WORD, FORMICARY_WORD, FORMICARY_HALVES, FORMICARY_EITHER)
};
struct SiteRow {
  SITE_COLUMNS(FORMICARY_WORD, FORMICARY_WORD, FORMICARY_HALVES, FORMICARY_EITHER)
};
#undef FORMICARY_WORD
#undef FORMICARY_HALVES
#undef FORMICARY_EITHER

/// Where a column of a row is, in words from the start of a pool with that many columns.
constexpr std::size_t word_index(std::size_t columns, std::size_t row, std::size_t column) {
  return (row / LANES * columns + column) * PITCH + row % LANES;
}

constexpr std::size_t pool_words(std::size_t columns, std::size_t rows) {
  return (rows + LANES - 1) / LANES * columns * PITCH;
}

template <typename Row>
Row row_of(const std::vector<int>& words, std::size_t row) {
  std::array<int, sizeof(Row) / sizeof(int)> columns{};
  for (std::size_t column = 0; column < columns.size(); column++)
    columns[column] = words[word_index(columns.size(), row, column)];
  return std::bit_cast<Row>(columns);
}

/// Rows as the kernels store them.
template <typename Row>
std::vector<int> words_of(const std::vector<Row>& rows) {
  constexpr std::size_t count = sizeof(Row) / sizeof(int);
  std::vector<int> words(pool_words(count, rows.size()));
  for (std::size_t row = 0; row < rows.size(); row++) {
    const auto columns = std::bit_cast<std::array<int, count>>(rows[row]);
    for (std::size_t column = 0; column < count; column++)
      words[word_index(count, row, column)] = columns[column];
  }
  return words;
}

constexpr int trait_level(int traits, int trait) {
  return traits >> (trait * TRAIT_BITS) & ((1 << TRAIT_BITS) - 1);
}

constexpr int caste_of(const CreatureRow& ant) { return ant.traits >> CASTE_AT; }

/// The x and y of a vector that the kernels keep in one word.
constexpr std::array<int, 2> unpacked(int word) {
  return {static_cast<std::int16_t>(word),
          static_cast<std::int16_t>((static_cast<std::uint32_t>(word) + 0x8000U) >> 16U)};
}

/// The cell of a place, as Colony.site holds it.
constexpr int packed_site(int x, int y) { return 1 + y / CELL * CELL + x / CELL; }

}  // namespace formicary
