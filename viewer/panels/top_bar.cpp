#include <fmt/format.h>

#include "common/seasons.hpp"
#include "common/text.hpp"
#include "viewer/actions.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {
namespace {

constexpr float gap = 14;

bool icon_button(const char* icon, const char* help, bool is_on = false) {
  const bool is_pressed = toggle_button(icon, is_on, {points(32), 0});
  tooltip(help);
  ImGui::SameLine(0, points(3));
  return is_pressed;
}

void time_controls(const UiContext& ui) {
  const v1::Pace& pace = ui.mirror.pace();
  v1::Control control;
  if (icon_button(pace.paused() ? "\uf04b###pause" : "\uf04c###pause", "Pause or resume (Space)",
                  pace.paused()))
    control.set_pause(!pace.paused());
  if (icon_button("\uf051", "Run one tick (.)")) control.set_step(1);
  for (const auto& [label, speed] :
       {std::pair{"\u00bc", 0.25F}, {"1\u00d7", 1.0F}, {"4\u00d7", 4.0F}, {"16\u00d7", 16.0F}}) {
    if (toggle_button(label, pace.speed() == speed)) control.set_speed(speed);
    ImGui::SameLine(0, points(3));
  }
  if (control.kind_case() != v1::Control::KIND_NOT_SET) ui.session.send(control);
}

void clock(const UiContext& ui) {
  const std::uint64_t tick = ui.mirror.tick();
  const v1::Game& game = ui.game();
  const std::string left = clock_text(game.last_tick() - std::min(tick, game.last_tick()));
  text(ui.is_a_match() ? left + " left" : clock_text(tick));
  tooltip(fmt::format("{}: tick {}, {:.0f} ticks a second{}", ui.mirror.world().name(), tick,
                      ui.mirror.pace().ticks_per_second(),
                      game.phase() == v1::PHASE_OPEN && game.last_tick() != 0
                          ? fmt::format("\nRound {} ends in {}", game.number(), left)
                          : ""));
}

void sky(const v1::Sky& sky) {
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
  ImGui::SameLine(0, points(gap));
  text(icons + (ImGui::GetIO().DisplaySize.x > points(900) ? as_sentence(joined(words, " ")) : ""));
  tooltip(as_sentence(joined(words, " ")) + (words.empty() ? "" : "\n") +
          as_sentence(joined(details)));
}

void populations(const Mirror& mirror) {
  const int count = std::min(mirror.statistics().population_size(), mirror.world().species_size());
  int room = 4;
  for (int species = 0; species < count && room > 0; species++) {
    if (mirror.statistics().population(species) == 0 ||
        mirror.world().species(species).mind() == "queen")
      continue;
    room--;
    ImGui::SameLine(0, points(gap));
    text(scaled_count(mirror.statistics().population(species)));
    ImGui::SameLine(0, points(4));
    const std::string& name = mirror.world().species(species).name();
    dim_text(name == "ant" || name == "predator" ? name + "s" : name);
  }
}

void link_health(const Session& session) {
  const LinkHealth& health = session.health();
  const bool is_good = health.snapshots_per_second >= 6;
  ImGui::PushStyleColor(ImGuiCol_Text,
                        colour_of(!session.is_linked() || health.snapshots_per_second < 1
                                      ? warning_red
                                      : (is_good ? good_green : amber)));
  text("\uf012");
  ImGui::PopStyleColor();
  tooltip(fmt::format(
      "{}\n{:.0f} snapshots a second, of 10\n{} a second\n{}\n{:.0f} frames a second",
      session.address().url(), health.snapshots_per_second,
      scaled_bytes(static_cast<std::uint64_t>(health.bytes_per_second)),
      health.answer_seconds
          ? fmt::format("The last order was answered in {:.0f} ms", *health.answer_seconds * 1000)
          : "No order has been timed yet",
      ImGui::GetIO().Framerate));
}

}  // namespace

void top_bar(const UiContext& ui) {
  const Session& session = ui.session;
  const auto drawer_button = [&](const char* icon, const char* help, Drawer which) {
    if (icon_button(icon, help, ui.choices.drawer == which)) toggle_drawer(ui, which);
  };
  begin_panel("top", {points(panel_margin), points(panel_margin)}, {0, 0});
  if (icon_button("\uf0c9", "Menu (Escape)")) ui.shell_actions.menu = true;
  drawer_button("\uf201", "Charts and records (G)", Drawer::charts);
  drawer_button("\uf06e", "What is shown", Drawer::view);
  if (session.is_a_god()) drawer_button("\uf1de", "The world's rules", Drawer::rules);
  if (session.is_an_admin())
    drawer_button("\uf0c0", "Invitations, people and worlds", Drawer::admin);
  drawer_button("\uf128", "Help (F1)", Drawer::help);
  ImGui::SameLine(0, points(gap));
  if (session.is_a_god() || ui.mirror.pace().has_replay()) time_controls(ui);
  ImGui::SameLine(0, points(gap));
  ImGui::AlignTextToFramePadding();
  clock(ui);
  const bool has_a_sky = ui.mirror.statistics().has_sky();
  if (has_a_sky) sky(ui.mirror.statistics().sky());
  if (ImGui::GetIO().DisplaySize.x > points(has_a_sky ? 1270 : 1150)) populations(ui.mirror);
  if (session.identity().role() == v1::ROLE_SPECTATOR && !ui.mirror.pace().has_replay()) {
    ImGui::SameLine(0, points(gap));
    dim_text("watching");
    tooltip("To play, ask the host for an invitation, and paste it under Menu, Join a server.");
  }
  ImGui::SameLine(0, points(gap));
  link_health(session);
  ImGui::End();
}

}  // namespace formicary::viewer
