#include "viewer/door/ladder_page.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/results.hpp"
#include "common/text.hpp"
#include "common/times.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {
namespace {

constexpr float seconds_between_lists = 3;

std::string how_long_ago(std::int64_t time_ms) {
  constexpr std::int64_t minute_ms = 60'000;
  const std::int64_t minutes =
      (now_ms() - std::clamp<std::int64_t>(time_ms, 0, now_ms())) / minute_ms;
  return minutes < 1 ? "just now" : time_in_words(minutes * 60, 1) + " ago";
}

std::string record_of(const v1::Rating& rating) {
  return fmt::format("won {} of {},  rated {}", rating.wins(), rating.matches(), rating.rating());
}

void results_list(const DoorContext& context,
                  const google::protobuf::RepeatedPtrField<v1::KeptResult>& results) {
  for (const v1::KeptResult& kept : results) {
    ImGui::PushID(static_cast<int>(kept.id()));
    const bool is_a_round = kept.result().ending() == v1::GameResult::ENDING_SEASON;
    heading(fmt::format("{}, {}",
                        is_a_round
                            ? fmt::format("Round {} in {}", kept.result().number(), kept.world())
                            : "A match on " + kept.map(),
                        how_long_ago(kept.time_ms())));
    result_table(kept.result(), true);
    if (kept.has_replay() && ButtonRow().button("Watch the replay") && !is_a_repeated_click())
      context.shell_actions.visit = fmt::format("/replays/{}", kept.id());
    ImGui::PopID();
  }
}

/// One step across for each match.
void rating_line(const v1::Profile& profile) {
  const auto& history = profile.history();
  if (history.size() < 2) return;
  const auto lowest = std::ranges::min_element(history, {}, &v1::Profile::Point::rating);
  const auto highest = std::ranges::max_element(history, {}, &v1::Profile::Point::rating);
  const auto low = static_cast<float>(lowest->rating());
  const float span = std::max(1.0F, static_cast<float>(highest->rating()) - low);
  const Vec size{ImGui::GetContentRegionAvail().x, points(90)};
  ImGui::Dummy(im_vec(size));
  const Vec corner = vec_of(ImGui::GetItemRectMin());
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(im_vec(corner), im_vec(corner + size), colour_of(0xffffff, 0.04F), points(4));
  for (int index = 0; index < history.size(); index++) {
    const float across = static_cast<float>(index) / static_cast<float>(history.size() - 1);
    const float up = (static_cast<float>(history[index].rating()) - low) / span;
    list.PathLineTo(
        {corner.x + size.x * (0.01F + 0.98F * across), corner.y + size.y * (0.9F - 0.8F * up)});
  }
  list.PathStroke(colour_of(amber), 0, points(1.8F));
  dim_text(fmt::format("Between {} and {}, over {} matches; the first was {}", lowest->rating(),
                       highest->rating(), history.size(), how_long_ago(history[0].time_ms())));
}

/// Returns whoever is clicked.
std::optional<v1::Competitor> ratings_list(const DoorContext& context, const v1::Ladder& ladder) {
  if (ladder.ratings().empty()) dim_text("No rated match has been played here yet.");
  std::optional<v1::Competitor> clicked;
  for (int place = 1; const v1::Rating& rating : ladder.ratings()) {
    const bool is_own = rating.is_person() && rating.name() == context.session.identity().name();
    if (row_button(place, is_own) && !is_a_repeated_click()) {
      clicked.emplace().set_name(rating.name());
      clicked->set_is_person(rating.is_person());
    }
    const std::string record = record_of(rating);
    name_text(fmt::format("{}.  {}", place++, shown_name(rating.name(), rating.is_person())),
              std::min(width_of(record) + points(16), ImGui::GetContentRegionAvail().x * 0.7F));
    right_aligned(record);
  }
  return clicked;
}

}  // namespace

void LadderPage::draw(const DoorContext& context) {
  v1::DoorRequest request;
  request.set_ladder(true);
  if (shown_) *request.mutable_profile() = *shown_;
  const v1::DoorAnswer& answer = poll_.poll(context.session, request, seconds_between_lists);
  ImGui::Separator();
  if (answer.has_profile()) {
    const v1::Rating& rating = answer.profile().rating();
    text(shown_name(rating.name(), rating.is_person()));
    right_aligned(rating.matches() == 0 ? "no rated match yet" : record_of(rating));
    rating_line(answer.profile());
    results_list(context, answer.profile().results());
  } else if (answer.has_ladder()) {
    const std::optional<v1::Competitor> clicked = ratings_list(context, answer.ladder());
    results_list(context, answer.ladder().results());
    if (clicked) *this = LadderPage(clicked);
  } else {
    dim_text(as_sentence(poll_.refusal()));
  }
}

}  // namespace formicary::viewer
