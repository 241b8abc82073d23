#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>

#include "common/limits.hpp"
#include "common/text.hpp"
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

using Nests = std::vector<const v1::Nest*>;

std::string state_of(const UiContext& ui, const v1::Nest& nest, const v1::Prices& prices) {
  const double surplus = ui.mirror.parameter("nest.surplus");
  switch (nest.hindrance()) {
    case v1::Nest::HINDRANCE_NO_RATE:
      return nest.queens_per_minute() > 0 || (surplus > 0 && nest.energy() >= surplus)
                 ? "Only queens are born"
                 : "No births, so energy piles up";
    case v1::Nest::HINDRANCE_ENERGY:
      return "Births wait for food";
    case v1::Nest::HINDRANCE_QUEEN:
      return fmt::format("Saving {:.0f} energy for a queen", prices.queen());
    case v1::Nest::HINDRANCE_LIMIT:
      return "The world has no room for more";
    default:
      return "Ants are born as fast as you ask";
  }
}

/// One line, so that the buttons below it keep their places.
void state_line(const UiContext& ui, const Nests& nests, const v1::Prices& prices) {
  std::map<std::string, int> counts;
  for (const v1::Nest* nest : nests) counts[state_of(ui, *nest, prices)]++;
  const auto held_up = std::ranges::count_if(nests, [](const v1::Nest* nest) {
    return nest->hindrance() != v1::Nest::HINDRANCE_UNSPECIFIED;
  });
  name_text(counts.size() == 1
                ? counts.begin()->first
                : fmt::format("{} of {} nests hold births back", held_up, nests.size()),
            0, true);
  std::string details;
  for (const auto& [state, count] : counts)
    details += counts.size() == 1 ? "" : fmt::format("{}: {}\n", state, count);
  tooltip(details + fmt::format("A nest breeds only with what it holds above {:.0f} energy.",
                                ui.mirror.parameter("nest.reserve")));
}

/// The mean of the nests' values, and their range if they differ.
std::pair<double, std::string> summary_of(const Nests& nests, int decimals, const auto& value_in) {
  double least = HUGE_VAL;
  double most = 0;
  double sum = 0;
  for (const v1::Nest* nest : nests) {
    const double value = std::invoke(value_in, *nest);
    least = std::min(least, value);
    most = std::max(most, value);
    sum += value;
  }
  return {sum / static_cast<double>(nests.size()),
          least == most ? "" : fmt::format("{:.{}f} to {:.{}f}", least, decimals, most, decimals)};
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
  if (row_button(0, chosen == nullptr)) ui.choices.nest.reset();
  text("All nests");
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

/// Each nest gets its own mix, as their other shares may differ.
void send_mixes(const UiContext& ui, const Nests& nests,
                const std::function<v1::CasteMix(const v1::Nest&)>& mix_for) {
  v1::Command command;
  v1::SetNestRates& rates = *command.mutable_set_nest_rates();
  rates.set_colony(ui.choices.colony);
  *rates.mutable_mix() = mix_for(*nests.front());
  const bool is_one_for_all =
      std::ssize(nests) == ui.household()->nests_size() &&
      std::ranges::all_of(nests, [&](const v1::Nest* nest) {
        return mix_for(*nest).SerializeAsString() == rates.mix().SerializeAsString();
      });
  if (is_one_for_all) return ui.session.send(command);
  for (const v1::Nest* nest : nests) {
    *rates.mutable_nest() = nest->place();
    *rates.mutable_mix() = mix_for(*nest);
    ui.session.send(command);
  }
}

void caste_sliders(const UiContext& ui, const v1::Household& household, const Nests& nests,
                   ServerSliders& sliders) {
  const v1::Colony& colony = *ui.colony();
  const int castes = ui.mirror.world().castes_size();
  if (castes < 2 || colony.species() != 0 ||
      std::ranges::any_of(
          nests, [&](const v1::Nest* nest) { return nest->percent_size() != castes; }) ||
      colony.castes_size() != castes || household.prices().ants_size() != castes)
    return;
  for (int index = 1; index < castes; index++) {
    const v1::Caste& caste = ui.mirror.world().castes(index);
    auto [percent, range] =
        summary_of(nests, 0, [&](const v1::Nest& one) { return one.percent(index); });
    const std::string unit =
        fmt::format("% {}s ({} alive)", lower_case(as_label(caste.name().substr(0, 12))),
                    scaled_count(colony.castes(index).value()));
    ImGui::PushID(index);
    if (sliders.draw(ui.session, "caste", percent,
                     {.maximum = 100, .unit = unit, .is_whole = true, .summary = range}))
      send_mixes(ui, nests, [&, share = std::lround(percent)](const v1::Nest& one) {
        return mix_with(ui, one, index, static_cast<std::uint32_t>(share));
      });
    tooltip(
        fmt::format("Their share of births; workers get the rest. {}\nEach costs {:g} "
                    "energy, and a worker {:g}.",
                    help_for(caste), household.prices().ants(index), household.prices().ants(0)));
    ImGui::PopID();
  }
  if (colony.has_player()) return;
  bool is_automatic = std::ranges::all_of(nests, &v1::Nest::is_mix_automatic);
  if (ImGui::Checkbox("Soldiers after losses", &is_automatic) && !is_a_repeated_click()) {
    send_mixes(ui, nests, [&](const v1::Nest& one) {
      v1::CasteMix mix = is_automatic ? v1::CasteMix() : mix_with(ui, one, 0, 0);
      mix.set_automatic(is_automatic);
      return mix;
    });
  }
  tooltip("The nest chooses its own mix, with more soldiers when many ants have been killed.");
}

std::string words_on_queens(const UiContext& ui, const v1::Household& household) {
  std::string words = fmt::format(
      "A queen costs {:g} energy. She walks to the site that you have flagged, or picks one, "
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
  Nests nests;
  for (const v1::Nest& nest : household.nests()) {
    if (chosen == nullptr || chosen == &nest) nests.push_back(&nest);
  }
  v1::Command command;
  v1::SetNestRates& rates = *command.mutable_set_nest_rates();
  auto [ants, ant_range] = summary_of(nests, 0, &v1::Nest::ants_per_minute);
  auto [queens, queen_range] = summary_of(nests, 2, &v1::Nest::queens_per_minute);
  ImGui::BeginDisabled(!ui.session.may_command(ui.choices.colony));
  if (sliders.draw(ui.session, "ants", ants,
                   {.maximum = limits::ants_per_minute,
                    .unit = " ants a minute",
                    .knee = 4,
                    .summary = ant_range}))
    rates.set_ants_per_minute(static_cast<float>(ants));
  if (sliders.draw(ui.session, "queens", queens,
                   {.maximum = most_queens_offered,
                    .decimals = 2,
                    .unit = " queens a minute",
                    .knee = 0.2,
                    .summary = queen_range}))
    rates.set_queens_per_minute(static_cast<float>(queens));
  tooltip(words_on_queens(ui, household));
  caste_sliders(ui, household, nests, sliders);
  ImGui::EndDisabled();
  state_line(ui, nests, household.prices());
  if (!rates.has_ants_per_minute() && !rates.has_queens_per_minute()) return;
  rates.set_colony(ui.choices.colony);
  if (chosen != nullptr) *rates.mutable_nest() = chosen->place();
  ui.session.send(command);
}

}  // namespace formicary::viewer
