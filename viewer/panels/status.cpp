#include "viewer/panels/status.hpp"

#include <fmt/format.h>

#include "common/seasons.hpp"
#include "common/text.hpp"
#include "common/units.hpp"

namespace formicary::viewer {

std::vector<DrawerButton> drawer_buttons(const Session& session) {
  std::vector<DrawerButton> buttons = {{Drawer::charts, "\uf201", "Charts and records", "G"},
                                       {Drawer::view, "\uf06e", "What is shown"}};
  if (session.is_a_god()) buttons.push_back({Drawer::rules, "\uf1de", "The world's rules"});
  if (session.is_an_admin()) buttons.push_back({Drawer::admin, "\uf0c0", "The server"});
  buttons.push_back({Drawer::help, "\uf128", "Help", "F1"});
  return buttons;
}

bool controls_time(const UiContext& ui) {
  return ui.session.is_a_god() || ui.mirror.pace().has_replay();
}

void pace_buttons(const UiContext& ui, ButtonRow& row) {
  v1::Control control;
  if (row.button("\uf051")) control.set_step(1);
  tooltip(with_key("Run one tick", "."));
  for (const auto& [label, speed] :
       {std::pair{"\u00bc", 0.25F}, {"1\u00d7", 1.0F}, {"4\u00d7", 4.0F}, {"16\u00d7", 16.0F}}) {
    if (row.button(label, ui.mirror.pace().speed() == speed)) control.set_speed(speed);
  }
  if (control.kind_case() != v1::Control::KIND_NOT_SET) ui.session.send(control);
}

SkyWords words_for(const v1::Sky& sky) {
  const bool is_twilight = sky.darkness() > 0 && sky.darkness() < 1;
  std::vector<std::string> words;
  if (sky.has_date()) words.emplace_back(season_of(sky.date()));
  if (sky.has_hour())
    words.emplace_back(is_twilight ? (sky.hour() < 0.5F ? "dawn" : "dusk")
                                   : (sky.darkness() > 0 ? "night" : "day"));
  std::string icons = !sky.has_hour() ? "" : (sky.darkness() > 0.5F ? "\uf186 " : "\uf185 ");
  std::vector<std::string> details;
  if (sky.has_hour()) details.push_back(fmt::format("day {}", sky.day()));
  if (sky.has_date()) details.push_back(fmt::format("year {}", sky.year()));
  for (const auto& [weather, icon, name] :
       {std::tuple(v1::WEATHER_RAIN, "\uf0e9 ", "rain"),
        {v1::WEATHER_DROUGHT, "\uf2c7 ", "drought"},
        {v1::WEATHER_MIGRATION, "\uf1b0 ", "herds migrating"}}) {
    if (std::ranges::count(sky.weather(), weather) == 0) continue;
    icons += icon;
    details.emplace_back(name);
  }
  return {icons, as_sentence(joined(words, " ")), as_sentence(joined(details))};
}

std::vector<std::pair<std::string, std::string>> populations_of(const Mirror& mirror) {
  std::vector<std::pair<std::string, std::string>> populations;
  const int count = std::min(mirror.statistics().population_size(), mirror.world().species_size());
  for (int species = 0; species < count; species++) {
    const std::uint32_t alive = mirror.statistics().population(species);
    if (alive == 0 || mirror.world().species(species).mind() == "queen") continue;
    const std::string& name = mirror.world().species(species).name();
    populations.emplace_back(scaled_count(alive),
                             name == "ant" || name == "predator" ? name + "s" : name);
  }
  return populations;
}

std::string words_on_the_clock(const UiContext& ui) {
  const std::uint64_t tick = ui.mirror.tick();
  const v1::Game& game = ui.game();
  std::string words = fmt::format("{}: tick {}, {:.0f} ticks a second", ui.mirror.world().name(),
                                  tick, ui.mirror.pace().ticks_per_second());
  if (game.phase() == v1::PHASE_OPEN && game.last_tick() > tick)
    words += fmt::format("\nRound {} ends in {}", game.number(),
                         time_in_words(game.last_tick() - tick, ticks_per_second));
  return words;
}

std::string words_on_the_link(const Session& session) {
  const LinkHealth& health = session.health();
  return fmt::format(
      "{}\n{:.0f} snapshots a second, of 10\n{} a second\n{}\n{:.0f} frames a second",
      session.address().url(), health.snapshots_per_second,
      scaled_bytes(static_cast<std::uint64_t>(health.bytes_per_second)),
      health.answer_seconds
          ? fmt::format("The last order was answered in {:.0f} ms", *health.answer_seconds * 1000)
          : "No order has been timed yet",
      ImGui::GetIO().Framerate);
}

}  // namespace formicary::viewer
