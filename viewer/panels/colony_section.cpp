#include <fmt/format.h>

#include <algorithm>

#include "common/text.hpp"
#include "common/units.hpp"
#include "viewer/actions.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {
namespace {

constexpr std::uint64_t ticks_averaged = std::uint64_t{15} * ticks_per_second;

class ColonySection : public Panel {
 public:
  void update(const UiContext& ui) override;
  void draw(const UiContext& ui) override;

 private:
  void energy_balance(const UiContext& ui, const v1::Household& household) const;

  std::deque<std::pair<std::uint64_t, v1::Books>> books_;  // of the last seconds, by tick
  std::pair<int, std::uint32_t> books_of_;                 // a colony, and a match
  ServerSliders sliders_;
};

void ColonySection::update(const UiContext& ui) {
  const std::uint64_t tick = ui.mirror.tick();
  const v1::Household* household = ui.household();
  const std::pair subject(ui.choices.colony, ui.game().number());
  if (std::exchange(books_of_, subject) != subject || household == nullptr ||
      (!books_.empty() && (tick < books_.back().first ||
                           household->books().gathered() < books_.back().second.gathered())))
    books_.clear();
  if (household == nullptr) return;
  if (books_.empty() || books_.back().first != tick) books_.emplace_back(tick, household->books());
  while (books_.size() > 2 && tick - books_[1].first > ticks_averaged) books_.pop_front();
}

void ColonySection::energy_balance(const UiContext& ui, const v1::Household& household) const {
  const std::uint64_t tick = ui.mirror.tick();
  labelled("Energy to spend", scaled_count(household.spare()));
  // Over less, one birth or one stroke would pass for a rate.
  if (books_.empty() || tick - books_.front().first < ticks_averaged)
    return labelled("Each minute", "not yet known");
  const double minutes =
      static_cast<double>(std::max<std::uint64_t>(1, tick - books_.front().first)) /
      (60 * ticks_per_second);
  const auto rate = [&](double (v1::Books::*entry)() const) {
    return ((household.books().*entry)() - (books_.front().second.*entry)()) / minutes;
  };
  const double meals = rate(&v1::Books::meals) + rate(&v1::Books::upkeep);
  const double out =
      meals + rate(&v1::Books::births) + rate(&v1::Books::orders) + rate(&v1::Books::stolen);
  labelled("Each minute",
           fmt::format("+{}  -{}", scaled_count(rate(&v1::Books::gathered)), scaled_count(out)));
  tooltip(fmt::format(
      "Gathered {:.0f}\nBirths {:.0f}\nMeals, upkeep and spoiling {:.0f}\nPaint, routes and "
      "upgrades {:.0f}\nStolen {:.0f}",
      rate(&v1::Books::gathered), rate(&v1::Books::births), meals, rate(&v1::Books::orders),
      rate(&v1::Books::stolen)));
}

void upgrades(const UiContext& ui, const v1::Colony& colony, const v1::Household& household) {
  struct Upgrade {
    const char *icon, *name, *key;
  };
  // With upgrade.exclusive, each rules out its neighbour.
  constexpr std::array<Upgrade, 4> traits = {{{"\uf135", "Speed", "Z"},
                                              {"\uf132", "Health", "X"},
                                              {"\uf255", "Bite", "C"},
                                              {"\uf290", "Load", "B"}}};
  if (std::min(colony.trait_levels_size(), colony.upgrade_costs_size()) < std::ssize(traits))
    return;
  const bool are_exclusive = ui.mirror.parameter("upgrade.exclusive") != 0;
  const float width = (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2;
  for (int trait = 0; trait < std::ssize(traits); trait++) {
    const auto [icon, name, key] = traits.at(trait);
    const double cost = colony.upgrade_costs(trait);
    const bool is_ruled_out = are_exclusive && colony.trait_levels(trait ^ 1) > 0;
    const std::string price = cost > 0 ? scaled_count(cost) : (is_ruled_out ? "\uf023" : "full");
    if (trait % 2 == 1) ImGui::SameLine();
    ImGui::PushStyleColor(ImGuiCol_Text,
                          colour_of(cost > 0 && cost <= household.spare() ? amber : 0x9aa0aa));
    if (ImGui::Button(fmt::format("{} {} {}###{}", icon, name, price, name).c_str(), {width, 0}) &&
        !is_a_repeated_click())
      buy_upgrade(ui, trait);
    ImGui::PopStyleColor();
    const char* other = traits.at(trait ^ 1).name;
    tooltip(is_ruled_out
                ? fmt::format("You have chosen {}, which rules this out.", lower_case(other))
                : fmt::format(
                      "{}, now at level {}. Each level adds {:.0f}% to the ants born afterwards, "
                      "and {:.0f}% to their upkeep.{} To save up for one, lower the ant rate.",
                      with_key(name, key), colony.trait_levels(trait),
                      ui.mirror.parameter("upgrade.gain") * 100,
                      ui.mirror.parameter("upgrade.upkeep") * 100,
                      are_exclusive ? " It rules out " + lower_case(other) + " for good." : ""));
  }
}

void ask_to_surrender(const UiContext& ui, const v1::Colony& colony) {
  v1::Command command;
  command.mutable_surrender();
  ui.dialog.ask(
      {"Surrender " + in_quotes(colony.name()) + "?",
       std::string("Your nests and queens are lost for good, with all that the nests hold. ") +
           (ui.is_a_match() ? "You are out of this match."
                            : "You can only start again, with a new colony."),
       "Yes, surrender", [&session = ui.session, command] { session.send(command); }});
}

void orders(const UiContext& ui, const v1::Colony& colony, const v1::Household& household) {
  const std::uint64_t until = household.recalled_until();
  const std::string recall =
      until == 0 ? "Recall" : "Recalled " + clock_text(until - std::min(until, ui.mirror.tick()));
  const float half = (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2;
  if (toggle_button((recall + "###recall").c_str(), until != 0,
                    {ui.session.is_a_player() && colony.has_player() ? half : -FLT_MIN, 0}) &&
      !is_a_repeated_click())
    toggle_recall(ui);
  tooltip(with_key(fmt::format("Ants go home and stay there for {:.0f} seconds, for {:.0f} energy",
                               ui.mirror.parameter("recall.lasts"), household.prices().recall()),
                   "R"));
  v1::Command command;
  if (ui.session.is_a_player() && colony.has_player()) {
    ImGui::SameLine();
    if (ImGui::Button("Surrender", {half, 0})) ask_to_surrender(ui, colony);
  }
  if (colony.has_queen_site() && wide_button("Let queens choose their site"))
    command.mutable_set_queen_site()->set_colony(colony.number());
  if (command.kind_case() != v1::Command::KIND_NOT_SET && !is_a_repeated_click())
    ui.session.send(command);
}

void ColonySection::draw(const UiContext& ui) {
  const v1::Colony& colony = *ui.colony();
  colony_line(colony.colour(), ui.choices.colony, colony.name(),
              fmt::format("{} ants  \uf015 {}", scaled_count(colony.ants()), colony.nests()));
  const v1::Household* household = ui.household();
  if (household == nullptr || household->nests().empty()) {
    dim_text(colony.finished() ? "It is finished." : "It has no nest.");
    return;
  }
  energy_balance(ui, *household);
  breeding_section(ui, *household, sliders_);
  if (const std::uint64_t until = colony.player().protected_until(); until > ui.mirror.tick())
    text("\uf132 Protected for " + clock_text(until - ui.mirror.tick()) +
         ". An attack trail ends that.");
  if (!ui.session.may_command(ui.choices.colony)) return;
  upgrades(ui, colony, *household);
  orders(ui, colony, *household);
  routes_section(ui, *household);
}

}  // namespace

PanelPtr make_colony_section() { return std::make_unique<ColonySection>(); }

}  // namespace formicary::viewer
