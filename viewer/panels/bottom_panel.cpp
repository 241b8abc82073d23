#include <fmt/format.h>

#include <cmath>

#include "common/text.hpp"
#include "common/units.hpp"
#include "viewer/overlay.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/server_slider.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {
namespace {

constexpr float hint_cells_across = 420;

void timeline(const UiContext& ui, ServerSliders& sliders) {
  const v1::Replay& replay = ui.mirror.pace().replay();
  const std::uint64_t now = replay.has_seeking() ? replay.seeking() : ui.mirror.tick();
  labelled(replay.has_seeking() ? "Going to " + clock_text(now) : "Replay, at " + clock_text(now),
           clock_text(replay.first_tick()) + " to " + clock_text(replay.last_tick()));
  const auto last = static_cast<double>(
      std::min(std::max(replay.first_tick(), replay.last_tick()), std::uint64_t{1} << 62U));
  auto tick = static_cast<double>(now);
  if (!sliders.draw(ui.session, "seek", tick,
                    {.minimum = std::min(static_cast<double>(replay.first_tick()), last),
                     .maximum = last,
                     .unit = " ticks",
                     .is_whole = true}))
    return;
  v1::Control control;
  control.set_seek(std::llround(tick));
  ui.session.send(control);
}

void side_choice(const UiContext& ui) {
  if (!ui.is_a_match() || ui.session.is_a_player()) return;
  std::vector<std::string> names = {"No fog"};
  for (const v1::Colony& colony : ui.mirror.statistics().colonies()) names.push_back(colony.name());
  if (choose_among(names, ui.choices.side) && ui.choices.side != 0)
    ui.choices.colony = ui.choices.side;
}

const char* doing_of(int flags, bool is_in_a_colony) {
  if ((flags & flag::fighting) != 0) return "fighting";
  if ((flags & flag::laden) != 0) return is_in_a_colony ? "carrying it home" : "carrying it";
  if ((flags & flag::homing) != 0) return "going home";
  return is_in_a_colony ? "searching" : "roaming";
}

void genes_section(const v1::Inspection& known, bool is_in_a_colony) {
  dim_text(is_in_a_colony ? "Its nest's genes" : fmt::format("Generation {}", known.generation()));
  std::vector<std::string> genes;
  for (const v1::Count& gene : known.genes())
    genes.push_back(fmt::format("{} {:.2f}\u00d7", gene.name(), gene.value()));
  text(as_sentence(joined(genes)));
}

void inspector(const UiContext& ui) {
  const Mover* mover = ui.session.motion().find(ui.choices.inspected);
  if (mover == nullptr) {
    dim_text("It has died, or is out of view.");
    if (ImGui::Button("Close")) ui.choices.inspected = 0;
    return;
  }
  const v1::Colony* colony = ui.mirror.colony(mover->wire.colony);
  if (colony != nullptr) colour_chip(colony->colour(), mover->wire.colony);
  text(fmt::format("{}{}, {}", name_of(ui.mirror, mover->wire),
                   colony == nullptr ? "" : " of " + colony->name(),
                   doing_of(mover->wire.flags, colony != nullptr)));
  const v1::Inspection& known = ui.mirror.inspection();
  if (known.handle() == ui.choices.inspected)
    right_aligned(clock_text(std::uint64_t{known.age_seconds()} * ticks_per_second) + " old");
  for (const auto& [name, share, colour] :
       {std::tuple("Health", known.health(), good_green), {"Energy", known.energy(), amber}}) {
    dim_text(name);
    ImGui::SameLine(points(70));
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + points(5));
    meter(share, colour);
  }
  if (known.handle() == ui.choices.inspected && !known.genes().empty())
    genes_section(known, colony != nullptr);
  if (known.handle() == ui.choices.inspected && known.has_mind()) mind_section(known.mind());
  if (toggle_button(with_key("Follow", "F").c_str(), ui.choices.follows))
    ui.choices.follows = !ui.choices.follows;
  ImGui::SameLine();
  if (ImGui::Button("Close")) ui.choices.inspected = 0;
}

/// Each hint gives way to the next once it has been followed.
const char* next_hint(const UiContext& ui, int& hint) {
  const bool has_painted =
      !ui.brush.sent_strokes().empty() && ui.brush.sent_strokes().back().tool == Tool::food_trail;
  const std::array<std::pair<const char*, bool>, 4> hints = {
      {{has_fingers()
            ? "Spread two fingers to zoom in on a nest, and move them to look around."
            : "Scroll to zoom in on a nest, and drag with the right button to look around.",
        ui.camera.cells_across() < hint_cells_across},
       {has_fingers() ? "Ants follow scent. Tap \uf1fc below to paint a food trail."
                      : "Ants follow scent. Press 2, or click \uf1fc, to paint a food trail.",
        ui.choices.tool == Tool::food_trail},
       {"Drag from a nest to some food. Searching ants will walk the way that you drag.",
        has_painted},
       {is_compact() ? "That is your first trail. What ants bring home becomes more ants: set how "
                       "fast under \uf015."
                     : "That is your first trail. What ants bring home becomes more ants: set how "
                       "fast on the right. F1 has the rest.",
        false}}};
  if (has_painted) hint = 3;
  if (hints.at(hint).second) hint++;
  return hints.at(hint).first;
}

void offer_a_sign_in_link(const UiContext& ui) {
  text(
      "Save your sign-in link, so that you can always come back as yourself. The menu has it too.");
  ButtonRow row;
  ui.shell_actions.sign_in_link = row.button("Show my link", true);
  if (row.button("Later")) ui.preferences.needs_a_sign_in_link = false;
}

class BottomPanel : public Panel {
 public:
  void draw(const UiContext& ui) override {
    if (!ui.preferences.wants_hints) hint_ = 0;
    const bool is_a_replay = ui.mirror.pace().has_replay();
    const bool is_inspecting = ui.choices.inspected != 0;
    const v1::Phase phase = ui.game().phase();
    const bool wants_a_hint = ui.preferences.wants_hints && !is_a_replay &&
                              ui.colony() != nullptr && ui.session.may_command(ui.choices.colony) &&
                              phase != v1::PHASE_LOBBY && phase != v1::PHASE_OVER;
    const bool offers_a_link = ui.preferences.needs_a_sign_in_link && !ui.session.token().empty();
    const bool is_crowded =
        ui.choices.drawer != Drawer::none || ui.choices.has_a_card || ui.choices.is_chatting;
    if ((!is_a_replay && !is_inspecting && (is_crowded || (!wants_a_hint && !offers_a_link))) ||
        (is_compact() && is_crowded))
      return;
    const Column column = ui.layout.free.middle(is_a_replay ? 520 : 400);
    if (!ui.layout.begin("bottom", {is_compact() ? ui.layout.sheets : column, Anchor::bottom}))
      return;
    if (is_inspecting) {
      inspector(ui);
    } else if (offers_a_link) {
      offer_a_sign_in_link(ui);
    } else if (wants_a_hint) {
      text(next_hint(ui, hint_));
      if (ImGui::Button(hint_ == 3 ? "Got it" : "No more hints"))
        ui.preferences.wants_hints = false;
    }
    if (is_a_replay) {
      timeline(ui, sliders_);
      side_choice(ui);
    }
    ui.layout.end();
  }

 private:
  int hint_ = 0;
  ServerSliders sliders_;
};

}  // namespace

PanelPtr make_bottom_panel() { return std::make_unique<BottomPanel>(); }

}  // namespace formicary::viewer
