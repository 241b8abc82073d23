#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "common/text.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {
namespace {

struct Preset {
  const char* name;
  const char* help;
  std::vector<std::pair<const char*, double>> factors;  // of the values on joining
};

const std::array<Preset, 4> presets = {{
    {"Plenty",
     "More food, and plants that regrow sooner",
     {{"food.piles", 3}, {"food.energy", 2}, {"plants.half_life", 0.5}}},
    {"Famine",
     "Less food, and dearer lives",
     {{"food.piles", 0.2}, {"plants.half_life", 3}, {"species.ant.upkeep", 3}}},
    {"Highways",
     "Trails that last, and ants that keep to them",
     {{"scent.food.lifetime", 5}, {"scent.home.lifetime", 4}, {"species.ant.wander", 0.5}}},
    {"War",
     "Alarms that carry and linger, and harder bites",
     {{"scent.attack.lifetime", 4}, {"species.ant.alarm_radius", 1.5}, {"species.ant.damage", 2}}},
}};

void set_parameter(Session& session, const v1::Parameter& parameter, double value) {
  v1::Command command;
  command.mutable_set_parameter()->set_key(parameter.key());
  command.mutable_set_parameter()->set_value(parameter.whole() ? std::round(value) : value);
  session.send(command);
}

/// By factors, or to the values of one of the world's `own` presets. Every other rule goes back to
/// what it was on joining.
void apply(const Desk& desk, const Preset& preset, const v1::Preset& own = {}) {
  for (int index = 0; index < desk.mirror.world().parameters_size(); index++) {
    const v1::Parameter& parameter = desk.mirror.world().parameters(index);
    double value = desk.papers.first_parameters.at(index);
    for (const auto& [key, factor] : preset.factors) {
      if (parameter.key() == key)
        value = std::min(std::max(value * factor, parameter.minimum()), parameter.maximum());
    }
    for (const v1::Count& given : own.values()) {
      if (parameter.key() == given.name()) value = given.value();
    }
    if (parameter.live() && value != desk.mirror.parameter_values().at(index))
      set_parameter(desk.session, parameter, value);
  }
}

void parameter_row(int index, Session& session) {
  const v1::Parameter& parameter = session.mirror()->world().parameters(index);
  if (parameter.minimum() >= parameter.maximum()) return;
  double value = session.mirror()->parameter_values().at(index);
  ImGui::PushID(index);
  labelled(std::string_view(parameter.key()).substr(parameter.key().rfind('.') + 1),
           parameter.whole() ? "" : parameter.unit());
  const bool is_wide = parameter.maximum() > 20 * std::abs(parameter.default_value()) &&
                       parameter.minimum() >= 0 && parameter.maximum() > 2;
  bool is_changed = server_slider(
      "value", value,
      {parameter.minimum(), parameter.maximum(), parameter.whole() ? "%.0f" : "%.4f", is_wide});
  tooltip(fmt::format("{}\nRight-click for the default, {}. Ctrl-click to type.", parameter.help(),
                      parameter.default_value()));
  if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
    value = parameter.default_value();
    is_changed = true;
  }
  ImGui::PopID();
  if (is_changed) set_parameter(session, parameter, value);
}

}  // namespace

void rules_drawer(const Desk& desk) {
  for (int index = 0; index < desk.mirror.world().presets_size(); index++) {
    const v1::Preset& own = desk.mirror.world().presets(index);
    const bool is_on = std::ranges::all_of(own.values(), [&](const v1::Count& given) {
      return desk.mirror.parameter(given.name()) == given.value();
    });
    if (row_button(index, is_on)) apply(desk, {}, own);
    tooltip(own.help());
    std::string name = as_sentence(own.name());
    std::ranges::replace(name, '-', ' ');
    text((is_on ? "\uf192  " : "\uf10c  ") + name);
  }
  for (const Preset& preset : presets) {
    if (ImGui::Button(preset.name)) apply(desk, preset);
    tooltip(preset.help);
    ImGui::SameLine();
  }
  if (ImGui::Button("Reset")) apply(desk, {});
  tooltip("Every rule as it was when you joined");
  ImGui::SetNextItemWidth(-FLT_MIN);
  text_box("##filter", "Find a rule", desk.papers.parameter_filter, 64);
  const std::string filter = lower_case(desk.papers.parameter_filter);
  const v1::WorldDescription& world = desk.mirror.world();
  std::map<std::string, std::vector<int>> tables;
  for (int index = 0; index < world.parameters_size(); index++) {
    const std::string& key = world.parameters(index).key();
    const bool is_wanted =
        lower_case(key + " " + world.parameters(index).help()).find(filter) != std::string::npos;
    if (world.parameters(index).live() && is_wanted)
      tables[key.substr(0, key.rfind('.'))].push_back(index);
  }
  for (const auto& [table, indices] : tables) {
    ImGui::PushID(indices.front());
    if (!filter.empty()) ImGui::SetNextItemOpen(true);
    if (ImGui::TreeNodeEx("table",
                          ImGuiTreeNodeFlags_NoTreePushOnOpen | ImGuiTreeNodeFlags_SpanAvailWidth,
                          "%s", table.c_str())) {
      for (const int index : indices) parameter_row(index, desk.session);
    }
    ImGui::PopID();
  }
}

}  // namespace formicary::viewer
