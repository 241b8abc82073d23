#include <fmt/format.h>

#include <algorithm>

#include "common/text.hpp"
#include "viewer/actions.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {
namespace {

struct Preset {
  const char* name;
  const char* help;
  std::vector<std::pair<const char*, double>> factors;  // of the starting values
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

/// Nothing is sent if it has that value, or this world has no such rule.
void set_rule(const UiContext& ui, std::string_view key,
              const std::function<double(const v1::Parameter&)>& value_for) {
  for (const v1::Parameter& parameter : ui.mirror.world().parameters()) {
    if (parameter.key() != key || !parameter.live()) continue;
    const v1::Command command = setting(parameter, value_for(parameter));
    if (command.set_parameter().value() != ui.mirror.parameter(key)) ui.session.send(command);
  }
}

void apply(const UiContext& ui, const Preset& preset) {
  for (const auto& [key, factor] : preset.factors) {
    set_rule(ui, key, [by = factor](const v1::Parameter& parameter) {
      return std::min(std::max(parameter.starting_value() * by, parameter.minimum()),
                      parameter.maximum());
    });
  }
}

void apply(const UiContext& ui, const v1::Preset& preset) {
  for (const v1::Count& given : preset.values())
    set_rule(ui, given.name(), [&](const v1::Parameter&) { return given.value(); });
}

void reset_button(const UiContext& ui, ButtonRow& row) {
  constexpr std::size_t most_named = 6;
  std::vector<v1::Command> commands;
  std::vector<std::string> named;
  for (int index = 0; index < ui.mirror.world().parameters_size(); index++) {
    const v1::Parameter& parameter = ui.mirror.world().parameters(index);
    const double value = ui.mirror.parameter_values().at(index);
    if (!parameter.live() || value == parameter.starting_value()) continue;
    commands.push_back(setting(parameter, parameter.starting_value()));
    if (named.size() < most_named)
      named.push_back(fmt::format("{} goes from {:g} to {:g}", full_label_of(parameter.key()),
                                  value, parameter.starting_value()));
  }
  ImGui::BeginDisabled(commands.empty());
  const bool is_pressed = row.button("Reset");
  ImGui::EndDisabled();
  tooltip("Every rule as it was when the world was made");
  if (!is_pressed) return;
  if (commands.size() > named.size())
    named.push_back(fmt::format("and {} more", commands.size() - named.size()));
  ui.dialog.ask({"Reset the rules of " + in_quotes(ui.mirror.world().name()) + "?",
                 "Every change since the world was made is lost:\n" + joined(named, "\n"),
                 "Yes, reset", [&session = ui.session, commands] {
                   for (const v1::Command& command : commands) session.send(command);
                 }});
}

void weather_buttons(const UiContext& ui) {
  ButtonRow row;
  for (const auto& [weather, label, help] :
       {std::tuple(v1::WEATHER_RAIN, "Rain", "Washes scent away, and ends a drought"),
        {v1::WEATHER_DROUGHT, "Drought", "Plants and piles grow slowly for a while"},
        {v1::WEATHER_WINDFALL, "Windfall", "Drops rich food in the middle of the view"},
        {v1::WEATHER_MIGRATION, "Herds", "Prey all set off one way"},
        {v1::WEATHER_CALM, "Calm", "Ends rain, a drought and a migration"}}) {
    if (row.button(label) && !is_a_repeated_click()) {
      v1::Command command;
      command.mutable_call_weather()->set_weather(weather);
      if (weather == v1::WEATHER_WINDFALL) {
        const Vec middle = wrapped(ui.mirror.extent(), ui.camera.centre());
        command.mutable_call_weather()->mutable_place()->set_x(middle.x);
        command.mutable_call_weather()->mutable_place()->set_y(middle.y);
      }
      ui.session.send(command);
    }
    tooltip(help);
  }
}

}  // namespace

void presets_section(const UiContext& ui) {
  for (int index = 0; index < ui.mirror.world().presets_size(); index++) {
    const v1::Preset& own = ui.mirror.world().presets(index);
    const bool is_on = std::ranges::all_of(own.values(), [&](const v1::Count& given) {
      return ui.mirror.parameter(given.name()) == given.value();
    });
    if (row_button(index, is_on)) apply(ui, own);
    tooltip(own.help());
    name_text((is_on ? "\uf192  " : "\uf10c  ") + as_label(own.name()));
  }
  ButtonRow row;
  for (const Preset& preset : presets) {
    if (row.button(preset.name)) apply(ui, preset);
    tooltip(preset.help);
  }
  reset_button(ui, row);
  weather_buttons(ui);
}

}  // namespace formicary::viewer
