#include "viewer/app.hpp"

#include "viewer/marks.hpp"
#include "viewer/orders.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"
#include "viewer/render/bodies.hpp"
#include "viewer/render/garden.hpp"

namespace formicary::viewer {
namespace {

constexpr double animation_period_seconds = 800;  // a whole number of every animation's turns
constexpr float home_cells_across = 330;
constexpr float backdrop_cells_across = 1000;
constexpr float backdrop_tilt = 0.6F;
constexpr float drifting_points_per_second = 6;

}  // namespace

void App::frame(Preferences& preferences, Wishes& wishes, Dialog& dialog, bool is_a_backdrop) {
  const Mirror& mirror = *session_.mirror();
  const Desk desk{session_, mirror,      choices_, camera_, brush_,
                  papers_,  preferences, wishes,   dialog};
  const ImGuiIO& io = ImGui::GetIO();
  camera_.resize({io.DisplaySize.x, io.DisplaySize.y});
  follow_world(desk, is_a_backdrop);
  follow_game(desk);
  if (!is_a_backdrop) {
    controls_.handle(window_, desk);
  } else if (mirror.extent().wraps && !session_.is_a_player()) {
    camera_.pan({drifting_points_per_second * io.DeltaTime, 0});
  }
  if (const Mover* mover = session_.motion().find(choices_.inspected);
      mover != nullptr && choices_.follows)
    camera_.fly_to(mover->place);
  camera_.advance(io.DeltaTime);
  brush_.advance(io.DeltaTime);
  send_view(mirror);

  Stage stage{mirror,
              session_.motion(),
              camera_,
              choices_.shown,
              io.DisplayFramebufferScale.x,
              static_cast<float>(std::fmod(ImGui::GetTime(), animation_period_seconds))};
  renderers_.ground.draw(stage);
  add_garden(stage, renderers_.sprites);
  add_scent_arrows(stage, renderers_.sprites);
  add_bodies(stage, renderers_.sprites);
  renderers_.sprites.draw(stage);
  draw_calls_ = stage.draw_calls;
  if (is_a_backdrop) return;
  draw_marks(desk);
  if (!choices_.hides_panels) draw_panels(desk);
}

void App::draw_panels(const Desk& desk) {
  top_bar(desk);
  side_bar(desk, minimap_panel(desk, minimap_));
  const float left = tool_bar(desk);
  // Without a link, these two would cover the panel that says why.
  if (session_.is_linked()) drawer(desk, left);
  feed_panel(desk);
  banners(desk);
  foot_panel(desk);
  if (session_.is_linked()) game_panel(desk);
}

void App::follow_world(const Desk& desk, bool is_a_backdrop) {
  if (std::exchange(generation_, session_.generation()) == session_.generation()) return;
  renderers_.ground.forget();
  brush_.cancel();
  choices_.inspected = 0;
  if (session_.identity().role() < role_for(choices_.tool)) choices_.tool = Tool::look;
  if (extent_ == desk.mirror.extent()) return;  // a lost link keeps the view
  extent_ = desk.mirror.extent();
  camera_.fit(extent_, camera_.window());
  if (first_look_.place) camera_.look_at(*first_look_.place, first_look_.cells_across);
  camera_.set_tilt(first_look_.tilt);
  if (is_a_backdrop && !first_look_.place) {
    camera_.look_at(camera_.centre(), std::min(backdrop_cells_across, size_of(extent_).x));
    camera_.set_tilt(backdrop_tilt);
  }
  choices_.shown.labels = first_look_.has_labels;
  choices_.hides_panels = first_look_.hides_panels;
}

void App::follow_game(const Desk& desk) {
  const v1::Game& game = desk.game();
  // A question about one match must not be answered in the next.
  if (std::exchange(game_number_, game.number()) != game.number()) desk.dialog.cancel();
  choices_.shown.fog = session_.is_a_player() && game.phase() != v1::PHASE_OVER;
  if (game.phase() != v1::PHASE_OVER) papers_.hides_result = false;
  if (!session_.is_a_player()) {
    const auto& colonies = desk.mirror.statistics().colonies();
    if (desk.colony() == nullptr && !colonies.empty())
      choices_.colony = static_cast<int>(colonies[0].number());
    return;
  }
  choices_.colony = session_.own_colony();
  // Once in each lobby, so that one who gives a seat up is not put back into it.
  if (game.phase() == v1::PHASE_LOBBY &&
      std::exchange(lobby_joined_, game.number()) != game.number() && choices_.colony == 0)
    join(desk);
  const auto& nests = desk.mirror.household().nests();
  const std::pair home(desk.is_a_match() ? game.number() : 0, choices_.colony);
  if (nests.empty() || std::exchange(home_shown_, home) == home) return;
  choices_.nest.reset();
  if (std::exchange(first_look_.place, std::nullopt)) return;
  const Vec nest = vec_of(nests[0].place());
  camera_.fly_to(
      game.has_prize() ? nest + offset_between(extent_, nest, vec_of(game.prize())) * 0.4F : nest,
      home_cells_across);
}

void App::send_view(const Mirror& mirror) {
  const Area area = camera_.area();
  v1::View view;
  view.set_left(area.left);
  view.set_top(area.top);
  view.set_width(area.width);
  view.set_height(area.height);
  view.set_colony(choices_.shown.sight ? choices_.colony : 0);
  view.set_household(choices_.colony);
  view.set_inspected(choices_.inspected);
  view.set_overview(!choices_.hides_panels);
  std::vector<std::string_view> layers = GroundRenderer::layers_for(choices_.shown);
  if (has_a_garden(mirror.world())) layers.emplace_back("garden");
  for (const std::string_view name : layers) {
    if (const int layer = mirror.layer_named(name); layer >= 0) view.add_layers(layer);
  }
  session_.look_at(view);
}

}  // namespace formicary::viewer
