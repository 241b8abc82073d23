#include <fmt/format.h>

#include <algorithm>

#include "common/text.hpp"
#include "common/units.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {
namespace {

std::string explanation_of(const UiContext& ui, const v1::Colony& colony) {
  const v1::Score& score = colony.score();
  const v1::Player& player = colony.player();
  std::string words = fmt::format("{} points", score.total());
  if (score.food() + score.ants() + score.nests() > 0) {
    words += fmt::format(": {} for food brought home, {} for {} ants and {} for {} nests",
                         score.food(), score.ants(), colony.ants(), score.nests(), colony.nests());
  } else {
    words += fmt::format(
        ": 1 for each unit of food brought home, {:g} for each ant and {:g} for each nest",
        ui.mirror.parameter("score.ant"), ui.mirror.parameter("score.nest"));
  }
  if (const double ground = ui.mirror.parameter("score.ground"); ground > 0) {
    words +=
        score.piles_held() + score.ground() > 0
            ? fmt::format(". Ground has earned {}, and it holds {} piles", score.ground(),
                          score.piles_held())
            : fmt::format(
                  ". Each ringed pile earns {:g} a minute for the nearest nest within {:g} cells",
                  ground, ui.mirror.parameter("score.reach"));
    words += ". Ground scores while its player is there and not sheltered, for two hours a day";
  }
  if (ui.mirror.parameter("score.memory") > 0) words += ". Points for food fade with time";
  if (!player.computer().empty())
    words += fmt::format("\n{} by the computer ({})",
                         player.is_person() ? "Away; played" : "Played", player.computer());
  if (player.team() != 0) words += fmt::format("\nTeam {}", player.team());
  const std::uint64_t until = std::max(player.protected_until(), player.sheltered_until());
  if (until > ui.mirror.tick())
    words +=
        "\nUnder a truce for another " + time_in_words(until - ui.mirror.tick(), ticks_per_second);
  return words;
}

/// Over the row that has just been drawn.
void draw_share(float share, ImU32 colour) {
  const ImVec2 from = ImGui::GetItemRectMin();
  const ImVec2 to = ImGui::GetItemRectMax();
  ImGui::GetWindowDrawList()->AddRectFilled(
      {from.x, from.y + points(1)},
      {std::lerp(from.x, to.x, std::min(share, 1.0F)), to.y - points(1)}, colour, points(4));
}

}  // namespace

void standings_section(const UiContext& ui) {
  std::vector<const v1::Colony*> ranked;
  for (const v1::Colony& colony : ui.mirror.statistics().colonies()) ranked.push_back(&colony);
  // In a sandbox, a player is not told the others' points.
  const bool are_ranked = std::ranges::all_of(ranked, &v1::Colony::has_score);
  std::ranges::stable_sort(ranked, std::greater(), [&](const v1::Colony* colony) {
    return std::pair(!colony->finished(), are_ranked ? colony->score().total() : 0);
  });
  labelled(are_ranked ? "Standings" : "Colonies", "points");
  for (const v1::Colony* colony : ranked) {
    const auto number = static_cast<int>(colony->number());
    const auto total = static_cast<float>(colony->score().total());
    if (row_button(number) && !ui.session.is_a_player()) {
      ui.choices.colony = number;
      ui.choices.nest.reset();
    }
    if (are_ranked && !colony->finished())
      draw_share(total / std::max(1.0F, static_cast<float>(ranked[0]->score().total())),
                 colour_of(colony->colour(), 0.2F));
    tooltip(colony->has_score() ? explanation_of(ui, *colony) : "Its points are hidden from you.");
    const v1::Player& player = colony->player();
    colony_line(
        colony->colour(), number, colony->name(),
        fmt::format("{}{}{}{}", player.computer().empty() ? "" : "\uf108  ",
                    player.protected_until() + player.sheltered_until() == 0 ? "" : "\uf132  ",
                    player.team() == 0 ? "" : fmt::format("team {}  ", player.team()),
                    colony->finished() ? "finished"
                                       : (colony->has_score() ? scaled_count(total) : "hidden")));
  }
}

}  // namespace formicary::viewer
