#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "common/limits.hpp"
#include "viewer/actions.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {
namespace {

constexpr double most_queens_offered = 12;  // a minute

/// Null if all the nests are chosen.
const v1::Nest* chosen_nest(const UiContext& ui, const v1::Household& household) {
  for (const v1::Nest& nest : household.nests()) {
    if (ui.choices.nest && length(vec_of(nest.place()) - *ui.choices.nest) < 1) return &nest;
  }
  return nullptr;
}

/// One line, so that the buttons below it keep their places.
void hindrance(const UiContext& ui, const v1::Nest& nest, const v1::Prices& prices) {
  if (nest.hindrance() == v1::Nest::HINDRANCE_NO_RATE) {
    dim_text("No births, so energy piles up");
  } else if (nest.hindrance() == v1::Nest::HINDRANCE_ENERGY) {
    dim_text("Births wait for food");
    tooltip(fmt::format("A nest breeds only with what it holds above {:.0f} energy.",
                        ui.mirror.parameter("nest.reserve")));
  } else if (nest.hindrance() == v1::Nest::HINDRANCE_QUEEN) {
    dim_text(fmt::format("Saving {:.0f} energy for a queen", prices.queen()));
  } else if (nest.hindrance() == v1::Nest::HINDRANCE_LIMIT) {
    dim_text("The world has no room for more");
  } else {
    dim_text("Ants are born as fast as you ask");
  }
}

void nest_choice(const UiContext& ui, const v1::Household& household, const v1::Nest* chosen) {
  const auto label = [](const v1::Nest& nest) {
    return fmt::format("Nest {}: {} energy, {:.0f}% whole", nest.number(),
                       scaled_count(nest.energy()), nest.condition() * 100);
  };
  std::string preview = household.nests_size() == 1 ? label(household.nests(0)) : "All nests";
  if (chosen != nullptr) preview = label(*chosen);
  ImGui::SetNextItemWidth(-FLT_MIN);
  if (!ImGui::BeginCombo("##nest", preview.c_str(), ImGuiComboFlags_NoArrowButton)) return;
  if (ImGui::Selectable("All nests", chosen == nullptr)) ui.choices.nest.reset();
  for (const v1::Nest& nest : household.nests()) {
    if (row_button(static_cast<int>(nest.number()), &nest == chosen))
      go_to(ui, ui.choices.nest.emplace(vec_of(nest.place())));
    text(label(nest));
  }
  ImGui::EndCombo();
}

const char* help_for(const v1::Caste& caste) {
  if (caste.like() == "soldier")
    return "They win fights, guard nests and patrol food trails, but carry nothing.";
  if (caste.like() == "scout")
    return "They are quick and frail, roam, and see far through the fog.";
  return "They carry food.";
}

/// Gives one caste a percentage. The others give way once the workers have no more to give.
v1::CasteMix mix_with(const UiContext& ui, const v1::Nest& nest, int changed,
                      std::uint32_t percent) {
  v1::CasteMix mix;
  std::uint32_t left = 100 - percent;
  for (int caste = 1; caste < nest.percent_size(); caste++) {
    v1::CasteMix::Share& share = *mix.add_shares();
    share.set_caste(ui.mirror.world().castes(caste).name());
    share.set_percent(caste == changed ? percent : std::min(left, nest.percent(caste)));
    if (caste != changed) left -= share.percent();
  }
  return mix;
}

void caste_sliders(const UiContext& ui, const v1::Household& household, const v1::Nest& nest,
                   ServerSliders& sliders, v1::SetNestRates& rates) {
  const v1::Colony& colony = *ui.colony();
  const int castes = ui.mirror.world().castes_size();
  if (castes < 2 || colony.species() != 0 || nest.percent_size() != castes ||
      colony.castes_size() != castes || household.prices().ants_size() != castes)
    return;
  for (int index = 1; index < castes; index++) {
    const v1::Caste& caste = ui.mirror.world().castes(index);
    std::string name = caste.name().substr(0, limits::name_bytes);
    std::replace_if(
        name.begin(), name.end(),
        [](char letter) { return letter == '_' || letter == '%' || letter == '#'; }, ' ');
    const std::string format =
        fmt::format("%.0f%% {}s ({} alive)", name, scaled_count(colony.castes(index).value()));
    double percent = nest.percent(index);
    ImGui::PushID(index);
    if (sliders.draw(ui.session, "caste", percent, {0, 100, format.c_str(), true}))
      *rates.mutable_mix() =
          mix_with(ui, nest, index, static_cast<std::uint32_t>(std::lround(percent)));
    tooltip(
        fmt::format("Their share of births; workers get the rest, now {}%. {}\nEach costs {:g} "
                    "energy, and a worker {:g}.",
                    nest.percent(0), help_for(caste), household.prices().ants(index),
                    household.prices().ants(0)));
    ImGui::PopID();
  }
  if (colony.has_player()) return;
  bool is_automatic = nest.is_mix_automatic();
  if (ImGui::Checkbox("Soldiers after losses", &is_automatic) && !is_a_repeated_click()) {
    *rates.mutable_mix() = is_automatic ? v1::CasteMix() : mix_with(ui, nest, 0, 0);
    rates.mutable_mix()->set_automatic(is_automatic);
  }
  tooltip("The nest chooses its own mix, with more soldiers when many ants have been killed.");
}

std::string words_on_queens(const UiContext& ui, const v1::Household& household) {
  std::string words = fmt::format(
      "A queen costs {:g} energy. She walks to the site that you have flagged (6), or picks one, "
      "and founds a nest with these same rates.",
      household.prices().queen());
  if (const double surplus = ui.mirror.parameter("nest.surplus"); surplus > 0)
    words += fmt::format(" A nest that holds {:g} breeds queens unasked.", surplus);
  if (const double store = ui.mirror.parameter("nest.store"); store > 0)
    words += fmt::format(" What it holds above {:g} spoils at once.", store);
  return words;
}

}  // namespace

void breeding_section(const UiContext& ui, const v1::Household& household, ServerSliders& sliders) {
  const v1::Nest* chosen = chosen_nest(ui, household);
  nest_choice(ui, household, chosen);
  const v1::Nest& shown = chosen != nullptr ? *chosen : household.nests(0);
  v1::Command command;
  v1::SetNestRates& rates = *command.mutable_set_nest_rates();
  double ants = shown.ants_per_minute();
  double queens = shown.queens_per_minute();
  ImGui::BeginDisabled(!ui.session.may_command(ui.choices.colony));
  if (sliders.draw(ui.session, "ants", ants, {0, limits::ants_per_minute, "%.0f ants a minute"}))
    rates.set_ants_per_minute(static_cast<float>(ants));
  if (sliders.draw(ui.session, "queens", queens, {0, most_queens_offered, "%.1f queens a minute"}))
    rates.set_queens_per_minute(static_cast<float>(queens));
  tooltip(words_on_queens(ui, household));
  caste_sliders(ui, household, shown, sliders, rates);
  ImGui::EndDisabled();
  hindrance(ui, shown, household.prices());
  if (!rates.has_ants_per_minute() && !rates.has_queens_per_minute() && !rates.has_mix()) return;
  rates.set_colony(ui.choices.colony);
  if (chosen != nullptr) *rates.mutable_nest() = chosen->place();
  ui.session.send(command);
}

}  // namespace formicary::viewer
