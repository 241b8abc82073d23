#include <fmt/format.h>

#include <algorithm>

#include "common/limits.hpp"
#include "viewer/brush.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {
namespace {

/// The chosen nest or, for showing rates, any of the colony's that is in view.
const v1::Site* nest_to_show(const Choices& choices, const Mirror& mirror) {
  if (choices.nest) return nest_at(mirror, *choices.nest);
  for (const auto& [handle, site] : mirror.sites()) {
    if (site.kind() == v1::Site::KIND_NEST && static_cast<int>(site.colony()) == choices.colony)
      return &site;
  }
  return nullptr;
}

void breeding(const Choices& choices, Session& session) {
  const v1::Site* nest = nest_to_show(choices, *session.mirror());
  if (choices.nest) {
    labelled("This nest",
             nest == nullptr ? "not in view" : scaled_count(nest->energy()) + " energy");
    tooltip("Escape goes back to all the colony's nests.");
  } else {
    dim_text(nest == nullptr ? "No nest in view" : "All its nests");
  }
  v1::Command command;
  v1::SetNestRates& rates = *command.mutable_set_nest_rates();
  double ants = nest == nullptr ? 0 : nest->ants_per_minute();
  double queens = nest == nullptr ? 0 : nest->queens_per_minute();
  ImGui::BeginDisabled(nest == nullptr);
  if (server_slider("ants", ants, {0, limits::ants_per_minute, "%.0f ants a minute"}))
    rates.set_ants_per_minute(static_cast<float>(ants));
  if (server_slider("queens", queens, {0, 4, "%.2f queens a minute"}))
    rates.set_queens_per_minute(static_cast<float>(queens));
  ImGui::EndDisabled();
  if (nest == nullptr || (!rates.has_ants_per_minute() && !rates.has_queens_per_minute())) return;
  rates.set_colony(choices.colony);
  if (choices.nest) *rates.mutable_nest() = nest->place();
  session.send(command);
}

void upgrades(const v1::Colony& colony, Session& session) {
  constexpr std::array<std::pair<const char*, const char*>, 3> traits = {
      {{"\uf135", "Faster"}, {"\uf132", "Tougher"}, {"\uf255", "Stronger"}}};
  const float width = (ImGui::GetContentRegionAvail().x - 2 * ImGui::GetStyle().ItemSpacing.x) / 3;
  for (int trait = 0;
       trait < std::min({colony.trait_levels_size(), colony.upgrade_costs_size(), 3}); trait++) {
    const auto [icon, name] = traits.at(trait);
    const double cost = colony.upgrade_costs(trait);
    if (trait > 0) ImGui::SameLine();
    ImGui::BeginDisabled(cost == 0);
    if (ImGui::Button(fmt::format("{}  {}###{}", icon, colony.trait_levels(trait), name).c_str(),
                      {width, 0})) {
      v1::Command command;
      command.mutable_upgrade()->set_colony(colony.number());
      command.mutable_upgrade()->set_trait(static_cast<v1::Trait>(v1::TRAIT_SPEED + trait));
      session.send(command);
    }
    ImGui::EndDisabled();
    tooltip(cost == 0 ? "At its highest level"
                      : fmt::format("{} ants from now on, for {:.0f} energy and more upkeep", name,
                                    cost));
  }
  if (colony.has_queen_site() && ImGui::Button("Let queens choose their site", {-FLT_MIN, 0})) {
    v1::Command command;
    command.mutable_set_queen_site()->set_colony(colony.number());
    session.send(command);
  }
}

void colony_list(Choices& choices, const Session& session) {
  heading("Colonies");
  for (const v1::Colony& colony : session.mirror()->statistics().colonies()) {
    const auto number = static_cast<int>(colony.number());
    const bool is_hidden = session.is_a_player() && !session.may_command(number);
    const float left = ImGui::GetCursorPosX();
    ImGui::PushID(number);
    if (ImGui::Selectable("", choices.colony == number) && !is_hidden) {
      choices.colony = number;
      choices.nest.reset();
    }
    ImGui::PopID();
    if (!is_hidden)
      tooltip(fmt::format("{} ants, {} nests, {} queens, {} loads delivered", colony.ants(),
                          colony.nests(), colony.queens(), colony.loads_delivered()));
    ImGui::SameLine(left);
    colour_chip(colony.colour());
    text(colony.name());
    if (is_hidden && !colony.finished()) continue;
    right_aligned(colony.finished()
                      ? "finished"
                      : fmt::format("{}   \uf015 {}", scaled_count(colony.ants()), colony.nests()));
  }
}

void layer_switches(Shown& shown) {
  ImGui::Checkbox("Food trails", &shown.food);
  ImGui::Checkbox("Home trails", &shown.home);
  ImGui::Checkbox("Attack scent", &shown.attack);
  ImGui::Checkbox("Smells", &shown.smells);
  if (!shown.fog) ImGui::Checkbox("This colony's sight", &shown.sight);
}

}  // namespace

void colony_panel(Choices& choices, Session& session) {
  const Mirror& mirror = *session.mirror();
  begin_panel("colony", {ImGui::GetIO().DisplaySize.x - points(panel_margin), points(panel_margin)},
              {1, 0}, points(240));
  if (const v1::Colony* colony = mirror.colony(choices.colony)) {
    colour_chip(colony->colour());
    text(colony->name());
    right_aligned(scaled_count(static_cast<double>(colony->loads_delivered())) + " loads");
    ImGui::BeginDisabled(!session.may_command(choices.colony));
    breeding(choices, session);
    upgrades(*colony, session);
    ImGui::EndDisabled();
    colony_list(choices, session);
  } else {
    dim_text("No colony lives here yet.");
  }
  if (ImGui::CollapsingHeader("Show")) layer_switches(choices.shown);
  if (session.is_a_god() && ImGui::CollapsingHeader("Rules")) rules_section(session);
  ImGui::End();
}

}  // namespace formicary::viewer
