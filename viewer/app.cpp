#include "viewer/app.hpp"

#include "viewer/actions.hpp"
#include "viewer/overlay.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {
namespace {

constexpr float home_cells_across = 330;
constexpr float backdrop_cells_per_unit = 0.45F;  // of the window's width
constexpr float backdrop_tilt = 0.6F;
constexpr float drifting_points_per_second = 6;

}  // namespace

void App::frame(Preferences& preferences, ShellActions& shell_actions, Dialog& dialog,
                bool is_a_backdrop) {
  const Mirror& mirror = *session_.mirror();
  const UiContext ui{session_,    mirror,        choices_, camera_, brush_,
                     preferences, shell_actions, dialog,   layout_, own_card_};
  const ImGuiIO& io = ImGui::GetIO();
  camera_.resize(vec_of(io.DisplaySize));
  follow_world(ui, is_a_backdrop);
  follow_game(ui);
  for (Panel* panel : panels()) panel->update(ui);
  if (!is_a_backdrop) {
    controls_.handle(window_, ui);
  } else if (mirror.extent().wraps && !session_.is_a_player()) {
    camera_.pan({drifting_points_per_second * io.DeltaTime, 0});
  }
  if (const Mover* mover = session_.motion().find(choices_.inspected);
      mover != nullptr && choices_.follows)
    camera_.fly_to(mover->place);
  camera_.advance(io.DeltaTime);
  brush_.advance(io.DeltaTime);
  light_.ease_toward(choices_.shown.sky ? mirror.statistics().sky() : v1::Sky(), io.DeltaTime);

  RenderContext render{mirror,
                       session_.motion(),
                       camera_,
                       shown_scents(mirror.world(), choices_.shown.scents),
                       choices_.shown.sight || choices_.shown.fog,
                       io.DisplayFramebufferScale.x,
                       static_cast<float>(std::fmod(ImGui::GetTime(), animation_period_seconds)),
                       light_};
  send_view(render);
  draw_scene(render, renderers_);
  draw_calls_ = render.draw_calls;
  if (is_a_backdrop) return;
  draw_overlay(ui);
  // Without a link, there is only the panel that says why.
  if (choices_.hides_panels || !session_.is_linked()) return;
  layout_.start_frame();
  for (Panel* panel : panels()) panel->draw(ui);
}

/// A sheet comes before the notices, or it would move under the thumb as they come and go.
std::vector<Panel*> App::panels() const {
  std::vector<Panel*> panels;
  panels.reserve(bars_.size() + notices_.size() + sheets_.size());
  for (const PanelPtr& bar : bars_) panels.push_back(bar.get());
  for (const PanelPtr& panel : is_compact() ? sheets_ : notices_) panels.push_back(panel.get());
  for (const PanelPtr& panel : is_compact() ? notices_ : sheets_) panels.push_back(panel.get());
  return panels;
}

void App::follow_world(const UiContext& ui, bool is_a_backdrop) {
  if (std::exchange(generation_, session_.generation()) == session_.generation()) return;
  renderers_.ground.forget();
  if (choices_.shown.sky) light_.ease_toward(ui.mirror.statistics().sky(), HUGE_VALF);
  brush_.cancel();
  choices_.inspected = 0;
  choices_.shown.scents = scent_switches(ui.mirror.world(), choices_.shown.scents);
  if (session_.identity().role() < describe(choices_.tool).role) choices_.tool = Tool::look;
  if (extent_ == ui.mirror.extent()) return;  // a lost link keeps the view
  extent_ = ui.mirror.extent();
  camera_.fit(extent_, camera_.window());
  if (initial_view_.place) camera_.look_at(*initial_view_.place, initial_view_.cells_across);
  camera_.set_tilt(initial_view_.tilt);
  if (is_a_backdrop && !initial_view_.place) {
    camera_.look_at(camera_.centre(),
                    std::min(backdrop_cells_per_unit * camera_.window().x, size_of(extent_).x));
    camera_.set_tilt(backdrop_tilt);
  }
  choices_.shown.labels = initial_view_.has_labels;
  choices_.hides_panels = initial_view_.hides_panels;
}

void App::follow_game(const UiContext& ui) {
  const v1::Game& game = ui.game();
  // A question about one match must not be answered in the next.
  if (std::exchange(game_number_, game.number()) != game.number()) ui.dialog.cancel();
  choices_.shown.fog =
      (session_.is_a_player() || choices_.side != 0) && game.phase() != v1::PHASE_OVER;
  if (!session_.is_a_player()) {
    const auto& colonies = ui.mirror.statistics().colonies();
    if (ui.colony() == nullptr && !colonies.empty())
      choices_.colony = static_cast<int>(colonies[0].number());
    return;
  }
  choices_.colony = session_.own_colony();
  if (game.phase() == v1::PHASE_UNSPECIFIED && ui.colony() != nullptr && !ui.colony()->finished() &&
      !ui.mirror.pace().has_replay() && !std::exchange(has_named_its_colony_, true) &&
      ui.colony()->name() != session_.identity().name())
    join(ui);
  // Once in each lobby, so that one who gives a seat up is not put back into it.
  if (game.phase() == v1::PHASE_LOBBY &&
      std::exchange(lobby_joined_, game.number()) != game.number() && choices_.colony == 0)
    join(ui);
  const auto& nests = ui.mirror.household().nests();
  const std::pair home(ui.is_a_match() ? game.number() : 0, choices_.colony);
  if (nests.empty() || std::exchange(home_shown_, home) == home) return;
  choices_.nest.reset();
  if (std::exchange(initial_view_.place, std::nullopt)) return;
  const Vec nest = vec_of(nests[0].place());
  camera_.fly_to(
      game.has_prize() ? nest + offset_between(extent_, nest, vec_of(game.prize())) * 0.4F : nest,
      home_cells_across * std::min(1.0F, camera_.window().x / camera_.window().y * 0.9F));
}

void App::send_view(const RenderContext& render) {
  v1::View view = view_for(render);
  view.set_colony(choices_.shown.sight ? choices_.colony : 0);
  view.set_household(choices_.colony);
  view.set_side(choices_.side);
  view.set_inspected(choices_.inspected);
  view.set_overview(!choices_.hides_panels);
  session_.look_at(view);
}

}  // namespace formicary::viewer
