#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "common/results.hpp"
#include "common/text.hpp"
#include "common/units.hpp"
#include "viewer/actions.hpp"
#include "viewer/panels/chart.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {
namespace {

/// Returns whether the player has put it away.
bool result(const UiContext& ui, DoorPoll& ladder) {
  constexpr float seconds_between_asking = 2;
  const v1::GameResult& result = ui.game().last_result();
  v1::DoorRequest request;
  request.mutable_result()->set_world(ui.mirror.world().name());
  request.mutable_result()->set_number(result.number());
  const v1::KeptResult& kept = ladder.poll(ui.session, request, seconds_between_asking).result();
  const bool is_kept = kept.id() != 0 && kept.result().last_tick() == result.last_tick();
  const auto own = std::ranges::find(
      result.placings(), static_cast<std::uint32_t>(ui.session.own_colony()), &v1::Placing::colony);
  title(is_a_draw(result)
            ? "A draw"
            : (own == result.placings().end() ? "The match is over"
                                              : (own->place() == 1 ? "Victory" : "Defeat")));
  dim_text(fmt::format(
      "{}, {} after {}.", as_sentence(verdict_of(result)),
      result.ending() == v1::GameResult::ENDING_LAST_STANDING ? "with no rival left" : "on points",
      time_in_words(result.last_tick() - result.first_tick(), ticks_per_second)));
  result_table(is_kept ? kept.result() : result, is_kept);
  ImGui::Spacing();
  if (ui.session.identity().role() >= v1::ROLE_PLAYER &&
      main_button(with_key("Rematch", "Space")) && !is_a_repeated_click())
    do_main_action(ui);
  const bool is_put_away = wide_button("Look at the field");
  if (wide_button("Go to the front door")) ui.shell_actions.visit = door_path;
  if (is_kept && kept.has_replay() && wide_button("Watch the replay"))
    ui.shell_actions.visit = fmt::format("/replays/{}", kept.id());
  return is_put_away;
}

void newcomer(const UiContext& ui, bool has_had_one) {
  title(has_had_one ? "Your colony is finished" : "An open world");
  dim_text(
      fmt::format("You get a nest at a free site, and nobody can harm it for {:.0f} "
                  "minutes unless you paint an attack. "
                  "While you are away, a caretaker keeps it fed.",
                  ui.mirror.parameter("frontier.protection") / 60));
  if (main_button(with_key(has_had_one ? "Start anew" : "Found a colony", "Space"))) join(ui);
}

void timeline(const v1::Timeline& timeline, std::uint32_t colour) {
  std::vector<std::uint64_t> ticks;
  Line lows{"Ants", colour};
  for (const v1::Timeline::Stretch& stretch : timeline.stretches()) {
    ticks.push_back(timeline.first_tick() + ticks.size() * timeline.stretch_ticks());
    lows.values.push_back(stretch.fewest_ants());
  }
  if (ticks.size() >= 2) {
    chart(ticks, {lows}, Scale::counts, 90);
    const auto lowest = std::ranges::min_element(lows.values);
    labelled("At its lowest", fmt::format("{} ants, at about {}", *lowest,
                                          clock_text(ticks.at(lowest - lows.values.begin()))));
  }
  for (const v1::Timeline::Entry& entry : timeline.entries()) {
    dim_text(clock_text(entry.tick()));
    ImGui::SameLine();
    text(as_sentence(entry.text()));
  }
  if (timeline.entries_left_out() != 0)
    dim_text(fmt::format("And {} more events", timeline.entries_left_out()));
}

/// Returns whether the player has read it.
bool welcome_back(const UiContext& ui, const v1::Colony* own) {
  const bool is_alive = own != nullptr && !own->finished();
  title(is_alive ? "Welcome back" : "While you were away");
  text(ui.mirror.household().news());
  timeline(ui.mirror.household().timeline(), own == nullptr ? amber : own->colour());
  if (is_alive && own->player().sheltered_until() > ui.mirror.tick())
    dim_text(fmt::format(
        "Your nest is sheltered for another {}, unless you attack.",
        time_in_words(own->player().sheltered_until() - ui.mirror.tick(), ticks_per_second)));
  if (!main_button("Carry on")) return false;
  v1::Command command;
  command.mutable_dismiss_news();
  ui.session.send(command);
  return true;
}

bool is_beaten_among_computers(const UiContext& ui) {
  const v1::Colony* own = ui.mirror.colony(ui.session.own_colony());
  return ui.game().phase() == v1::PHASE_PLAYING && own != nullptr && own->finished() &&
         std::ranges::none_of(ui.mirror.statistics().colonies(), [](const v1::Colony& colony) {
           return colony.player().is_person() && !colony.finished();
         });
}

/// Returns whether the player has put it away.
bool beaten(const UiContext& ui) {
  title("Your colony is finished");
  dim_text("Only computers are left. The match can end now, on points.");
  const bool starts_another = main_button("Start another");
  if ((wide_button("End it, and see the result") || starts_another) && !is_a_repeated_click()) {
    v1::Command command;
    command.mutable_end_match();
    ui.session.send(command);
    command.mutable_rematch();
    if (starts_another) ui.session.send(command);
  }
  return wide_button("Let them play on");
}

class GamePanel : public Panel {
 public:
  void update(const UiContext& ui) override;
  void draw(const UiContext& ui) override;

 private:
  bool has_news(const UiContext& ui) const {
    const std::string& news = ui.mirror.household().news();
    return !news.empty() && news != news_read_;
  }

  std::string news_read_;
  DoorPoll kept_result_;
  v1::Phase phase_ = v1::PHASE_UNSPECIFIED;
};

void GamePanel::update(const UiContext& ui) {
  const v1::Phase phase = ui.game().phase();
  if (std::exchange(phase_, phase) != phase) {
    ui.choices.is_card_put_away = false;
    kept_result_ = {};
    // Or a sheet would hide that the match has ended.
    if (is_compact() && phase == v1::PHASE_OVER) ui.choices.drawer = Drawer::none;
  }
  const v1::Colony* own = ui.mirror.colony(ui.session.own_colony());
  const bool needs_a_colony =
      ui.session.is_a_player() && (own == nullptr || (own->finished() && phase == v1::PHASE_OPEN));
  ui.choices.has_a_card = phase != v1::PHASE_UNSPECIFIED && !ui.mirror.pace().has_replay() &&
                          !ui.choices.is_card_put_away &&
                          (phase == v1::PHASE_LOBBY || phase == v1::PHASE_OVER || has_news(ui) ||
                           needs_a_colony || is_beaten_among_computers(ui));
}

void GamePanel::draw(const UiContext& ui) {
  const v1::Phase phase = ui.game().phase();
  const v1::Colony* own = ui.mirror.colony(ui.session.own_colony());
  if (!ui.choices.has_a_card || ui.choices.drawer != Drawer::none ||
      (is_compact() && ui.choices.is_chatting) ||
      !ui.layout.begin_sheet(
          "game", {.column = ui.layout.free.middle(480), .anchor = Anchor::middle, .padding = 20}))
    return;
  if (phase == v1::PHASE_LOBBY) {
    lobby(ui);
  } else if (phase == v1::PHASE_OVER) {
    ui.choices.is_card_put_away = result(ui, kept_result_);
  } else if (is_beaten_among_computers(ui)) {
    ui.choices.is_card_put_away = beaten(ui);
  } else if (has_news(ui)) {
    if (welcome_back(ui, own)) news_read_ = ui.mirror.household().news();
  } else if (phase == v1::PHASE_OPEN) {
    newcomer(ui, own != nullptr);
  } else {
    title("A match is on");
    dim_text(
        "You will be given a seat when the next lobby opens. Until then the field is hidden from "
        "you, but you can chat.");
    if (wide_button("Watch it, behind the players"))
      ui.shell_actions.visit = "/worlds/" + ui.mirror.world().name() + "/watch";
  }
  ui.layout.end();
}

}  // namespace

PanelPtr make_game_panel() { return std::make_unique<GamePanel>(); }

void result_table(const v1::GameResult& result, bool is_from_the_ladder) {
  for (const v1::Placing& placing : result.placings()) {
    dim_text(fmt::format("{}.", placing.place()));
    ImGui::SameLine(0, points(8));
    colony_line(placing.colour(), static_cast<int>(placing.colony()),
                shown_name(placing.name(), placing.is_person()),
                fmt::format("{} points{}", placing.score(),
                            placing.rating() == 0 || !is_from_the_ladder
                                ? ""
                                : fmt::format(",  rated {} ({:+})", placing.rating(),
                                              placing.rating_change())));
  }
}

}  // namespace formicary::viewer
