#include <fmt/format.h>

#include <algorithm>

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
    words += "\nUnder a truce for another " + clock_text(until - ui.mirror.tick());
  return words;
}

void standings_section(const UiContext& ui) {
  std::vector<const v1::Colony*> ranked;
  for (const v1::Colony& colony : ui.mirror.statistics().colonies()) ranked.push_back(&colony);
  std::ranges::stable_sort(ranked, std::greater(), [](const v1::Colony* colony) {
    return std::pair(!colony->finished(), colony->score().total());
  });
  labelled("Standings", "");
  ImGui::SameLine(ImGui::GetContentRegionMax().x - ImGui::CalcTextSize("points").x);
  dim_text("points");
  for (const v1::Colony* colony : ranked) {
    const auto number = static_cast<int>(colony->number());
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float share = static_cast<float>(colony->score().total()) /
                        std::max(1.0F, static_cast<float>(ranked[0]->score().total()));
    ImGui::GetWindowDrawList()->AddRectFilled(
        {corner.x - points(3), corner.y - points(2)},
        {corner.x + (ImGui::GetContentRegionAvail().x + points(3)) * std::min(share, 1.0F),
         corner.y + ImGui::GetTextLineHeight() + points(2)},
        colour_of(colony->colour(), colony->finished() ? 0 : 0.2F), points(4));
    if (row_button(number) && !ui.session.is_a_player()) {
      ui.choices.colony = number;
      ui.choices.nest.reset();
    }
    tooltip(explanation_of(ui, *colony));
    colour_chip(colony->colour(), number);
    const v1::Player& player = colony->player();
    (colony->finished() ? dim_text : text)(colony->name());
    ImGui::SameLine();
    dim_text(fmt::format("{}{}{}", player.computer().empty() ? "" : "\uf108 ",
                         player.protected_until() + player.sheltered_until() == 0 ? "" : "\uf132 ",
                         player.team() == 0 ? "" : fmt::format("team {}", player.team())));
    right_aligned(colony->finished()
                      ? "finished"
                      : (colony->has_score()
                             ? scaled_count(static_cast<double>(colony->score().total()))
                             : ""));
  }
}

class SideBar : public Panel {
 public:
  void draw(const UiContext& ui) override {
    const float bottom = minimap_panel(ui, minimap_);
    if (ui.mirror.statistics().colonies().empty()) return;
    begin_panel("side", {ImGui::GetIO().DisplaySize.x - points(panel_margin), points(panel_margin)},
                {1, 0}, points(250), bottom - points(panel_margin + 6));
    if (ui.colony() != nullptr) {
      colony_section_->draw(ui);
      ImGui::Separator();
    }
    standings_section(ui);
    ImGui::End();
  }

 private:
  ViewTexture minimap_;
  PanelPtr colony_section_ = make_colony_section();
};

}  // namespace

PanelPtr make_side_bar() { return std::make_unique<SideBar>(); }

}  // namespace formicary::viewer
