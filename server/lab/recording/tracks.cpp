#include "lab/recording/tracks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace formicary {
namespace {

/// 53 bits of it, as R and JavaScript hold numbers in doubles.
std::uint64_t id_of(const CreatureRow& row) {
  constexpr unsigned dropped_bits = 11;
  return std::uint64_t{static_cast<std::uint32_t>(row.id_high)} << (32U - dropped_bits) ^
         static_cast<std::uint32_t>(row.id_low);
}

/// Far quicker than formatting a double.
char* write_cells(char* out, char* end, int fixed) {
  const auto hundredths = static_cast<int>(std::int64_t{fixed} * 100 / CELL);
  out = std::to_chars(out, end, hundredths / 100).ptr;
  for (const int sign : {int{'.'}, '0' + hundredths / 10 % 10, '0' + hundredths % 10, int{','}})
    *out++ = static_cast<char>(sign);
  return out;
}

}  // namespace

std::string track_rows(const Game& game, int species, const std::vector<CreatureRow>& creatures) {
  constexpr std::size_t most_digits = 64;
  const SpeciesDefinition& definition = game.settings().species().at(species);
  std::vector<std::string> kinds;  // by caste. No name needs quotes.
  for (const CasteDefinition& caste : game.settings().castes())
    kinds.push_back(fmt::format(",{},{},", definition.name,
                                definition.mind == Mind::forager ? caste.name : ""));
  std::vector<std::pair<std::uint64_t, const CreatureRow*>> order;
  order.reserve(creatures.size());
  for (const CreatureRow& row : creatures) order.emplace_back(id_of(row), &row);
  std::ranges::sort(order);

  const std::string tick = fmt::format("{},", game.tick());
  const std::size_t longest_row =
      tick.size() + std::ranges::max(kinds, {}, &std::string::size).size() + most_digits;
  std::string text(longest_row * order.size(), '\0');
  char* out = text.data();
  for (const auto& [id, row] : order) {
    char* end = out + longest_row;
    out = std::to_chars(std::ranges::copy(tick, out).out, end, id).ptr;
    out = std::to_chars(std::ranges::copy(kinds.at(caste_of(*row)), out).out, end, row->colony).ptr;
    *out++ = ',';
    out = write_cells(write_cells(out, end, row->x), end, row->y);
    out = std::to_chars(out, end, row->heading * 360 / TURN).ptr;
    out = std::copy_n(row->load > 0 ? ",1\n" : ",0\n", 3, out);
  }
  text.resize(out - text.data());
  return text;
}

}  // namespace formicary
