#include <fmt/format.h>

#include <cmath>
#include <map>

#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {
namespace {

void parameter_row(int index, Session& session) {
  const v1::Parameter& parameter = session.mirror()->world().parameters(index);
  if (!std::isfinite(parameter.maximum() - parameter.minimum()) ||
      parameter.minimum() >= parameter.maximum() ||
      parameter.maximum() - parameter.minimum() > 1e12)
    return;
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
  if (!is_changed) return;
  v1::Command command;
  command.mutable_set_parameter()->set_key(parameter.key());
  command.mutable_set_parameter()->set_value(parameter.whole() ? std::round(value) : value);
  session.send(command);
}

}  // namespace

void rules_section(Session& session) {
  const v1::WorldDescription& world = session.mirror()->world();
  std::map<std::string, std::vector<int>> tables;
  for (int index = 0; index < world.parameters_size(); index++) {
    const std::string& key = world.parameters(index).key();
    if (world.parameters(index).live()) tables[key.substr(0, key.rfind('.'))].push_back(index);
  }
  for (const auto& [table, indices] : tables) {
    ImGui::PushID(indices.front());
    if (ImGui::TreeNodeEx("table",
                          ImGuiTreeNodeFlags_NoTreePushOnOpen | ImGuiTreeNodeFlags_SpanAvailWidth,
                          "%s", table.c_str())) {
      for (const int index : indices) parameter_row(index, session);
    }
    ImGui::PopID();
  }
}

}  // namespace formicary::viewer
