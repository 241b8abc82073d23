#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "common/text.hpp"
#include "viewer/actions.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {
namespace {

bool is_changed(const Mirror& mirror, int index) {
  return mirror.parameter_values().at(index) != mirror.world().parameters(index).starting_value();
}

/// Whether every word is in its key, its label or its help.
bool matches(const v1::Parameter& parameter, const std::vector<std::string>& words) {
  const std::string known = lower_case(
      fmt::format("{} {} {}", parameter.key(), full_label_of(parameter.key()), parameter.help()));
  return std::ranges::all_of(
      words, [&](const std::string& word) { return known.find(word) != std::string::npos; });
}

SliderRange range_of(const v1::Parameter& parameter) {
  const double usual = std::abs(parameter.starting_value());
  const bool is_wide =
      parameter.maximum() > 20 * usual && parameter.minimum() >= 0 && parameter.maximum() > 2;
  return {.minimum = parameter.minimum(),
          .maximum = parameter.maximum(),
          .decimals = parameter.whole() || usual >= 100 ? 0 : (usual >= 1 || usual == 0 ? 2 : 4),
          .is_whole = parameter.whole(),
          .knee = !is_wide ? 0 : (usual > 0 ? usual / 4 : parameter.maximum() / 1e4),
          .has_a_pencil = true};
}

class RulesDrawer : public Panel {
 public:
  void draw(const UiContext& ui) override;

 private:
  void rule(const UiContext& ui, int index, const std::string& label);
  void group(const UiContext& ui, const std::string& name, const std::vector<int>& indices);

  std::string filter_;
  ServerSliders sliders_;
};

void RulesDrawer::rule(const UiContext& ui, int index, const std::string& label) {
  const v1::Parameter& parameter = ui.mirror.world().parameters(index);
  const double start = parameter.starting_value();
  const bool is_a_switch =
      parameter.whole() && parameter.minimum() == 0 && parameter.maximum() == 1;
  double value = ui.mirror.parameter_values().at(index);
  ImGui::PushID(index);
  if (is_changed(ui.mirror, index)) colour_chip(amber);
  text(label);
  if (!parameter.whole() && parameter.unit() != "ratio")
    right_aligned(parameter.unit() == "s" ? "seconds" : parameter.unit());
  if (!filter_.empty()) dim_text(parameter.help());
  bool is_set = false;
  if (is_changed(ui.mirror, index)) {
    is_set =
        icon_button("\uf0e2", fmt::format("Back to {:g}, which the world was made with", start));
    if (is_set) value = start;
    ImGui::SameLine();
  }
  if (bool is_on = value != 0; !is_a_switch) {
    is_set = sliders_.draw(ui.session, "value", value, range_of(parameter)) || is_set;
  } else if (ImGui::Checkbox(is_on ? "On###on" : "Off###on", &is_on)) {
    value = is_on ? 1 : 0;
    is_set = true;
  }
  tooltip(parameter.help() + "\n" + parameter.key());
  // On a Mac, a Ctrl-click can come as a right click.
  if (ImGui::IsItemClicked(ImGuiMouseButton_Right) && !ImGui::GetIO().KeyCtrl) {
    value = start;
    is_set = true;
  }
  ImGui::PopID();
  if (is_set && value != ui.mirror.parameter_values().at(index))
    ui.session.send(setting(parameter, value));
}

void RulesDrawer::group(const UiContext& ui, const std::string& name,
                        const std::vector<int>& indices) {
  const auto changed =
      std::ranges::count_if(indices, [&](int index) { return is_changed(ui.mirror, index); });
  const std::string label = Fonts::current().drawable(name.substr(0, 24)) +
                            (changed == 0 ? "" : fmt::format(", {} changed", changed));
  ImGui::PushID(indices.front());
  const bool is_open =
      ImGui::TreeNodeEx("group", ImGuiTreeNodeFlags_CollapsingHeader, "%s", label.c_str());
  ImGui::PopID();
  if (!is_open) return;
  for (const int index : indices)
    rule(ui, index, label_of(ui.mirror.world().parameters(index).key()));
}

void RulesDrawer::draw(const UiContext& ui) {
  presets_section(ui);
  ImGui::SetNextItemWidth(-FLT_MIN);
  text_box("##filter", "Find a rule, by its name or what it does", filter_, 64);
  const std::vector<std::string> words = split(lower_case(filter_), ' ');
  const auto& parameters = ui.mirror.world().parameters();
  std::map<std::string, std::vector<int>> groups;
  for (int index = 0; index < parameters.size(); index++) {
    const v1::Parameter& one = parameters[index];
    if (!one.live() || one.minimum() >= one.maximum() || (!filter_.empty() && !matches(one, words)))
      continue;
    groups[group_of(one.key())].push_back(index);
    if (!filter_.empty()) rule(ui, index, full_label_of(one.key()));
  }
  if (groups.empty()) dim_text("No rule has those words.");
  if (!filter_.empty()) return;
  ImGui::PushID("common");
  for (const auto& [key, label] : common_rules) {
    const auto found = std::find_if(
        parameters.begin(), parameters.end(),
        [wanted = key](const v1::Parameter& one) { return one.key() == wanted && one.live(); });
    if (found != parameters.end())
      rule(ui, static_cast<int>(found - parameters.begin()), std::string(label));
  }
  ImGui::PopID();
  heading("All the rules");
  for (const auto& [name, indices] : groups) group(ui, name, indices);
}

}  // namespace

PanelPtr make_rules_drawer() { return std::make_unique<RulesDrawer>(); }

}  // namespace formicary::viewer
