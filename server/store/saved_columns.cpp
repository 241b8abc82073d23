#include "store/saved_columns.hpp"

#include <algorithm>
#include <climits>

#include "common/limits.hpp"

namespace formicary {

int SavedColumn::value_in(int packed) const {
  if (bits == 32) return packed;
  // A negative field has borrowed from the one above it.
  const std::uint32_t borrowed = minimum < 0 && shift > 0 ? 1U << (shift - 1) : 0;
  const std::uint32_t on_top = (static_cast<std::uint32_t>(packed) + borrowed)
                               << (32 - bits - shift);
  return minimum < 0 ? static_cast<int>(on_top) >> (32 - bits)
                     : static_cast<int>(on_top >> (32 - bits));
}

std::vector<SavedColumn> saved_columns(const Blueprint& blueprint, int pool) {
  const Extent extent = blueprint.extent();
  const Settings& settings = blueprint.settings;
  const bool is_sites = pool == SITE_POOL;
  const bool is_wild = !is_sites && settings.species().at(pool).is_wild();
  const int first_colony = is_sites || is_wild ? 0 : 1;
  const int last_colony = is_wild ? 0 : blueprint.colony_slots;
  const int last_species = static_cast<int>(settings.species().size()) - 1;
  const int last_caste =
      is_sites || pool == ANT_POOL ? static_cast<int>(settings.castes().size()) - 1 : 0;
  const int adult_flesh = is_sites ? 0 : settings.species(pool).flesh.fixed;
  const SavedColumn task_or_kind = is_sites ? SavedColumn{"kind", KIND_NEST, KIND_CARCASS, 16, 16}
                                            : SavedColumn{"task", TASK_SEARCH, TASK_RETURN, 16, 16};
  using Words = std::vector<std::vector<SavedColumn>>;
#define COLUMN(name, ...) {SavedColumn{#name, __VA_ARGS__}},
#define PARTS(name, ...) std::vector<SavedColumn>(std::initializer_list<SavedColumn>{__VA_ARGS__}),
#define HALVES(low, high, ...) PARTS(low, __VA_ARGS__)
  const Words words = is_sites ? Words{SITE_COLUMNS(COLUMN, PARTS, HALVES, PARTS)}
                               : Words{CREATURE_COLUMNS(COLUMN, PARTS, HALVES, PARTS)};
  std::vector<SavedColumn> columns;
  for (std::size_t word = 0; word < words.size(); word++) {
    for (const SavedColumn& column : words[word]) columns.emplace_back(column).word = word;
  }
  return columns;
}

bool is_used_by(Mind mind, const SavedColumn& column, const std::vector<SavedColumn>& all) {
  if (column.mind) return column.mind == mind;
  return std::ranges::none_of(all, [&](const SavedColumn& other) {
    return other.word == column.word && other.mind == mind;
  });
}

}  // namespace formicary
