#include <algorithm>

#include "common/limits.hpp"
#include "common/text.hpp"
#include "viewer/actions.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {
namespace {

constexpr float event_seconds = 10;
constexpr float chat_seconds = 25;

std::string words_of(const Notice& notice) {
  return notice.is_chat
             ? notice.text
             : as_sentence(notice.text) + (notice.place && !is_compact() ? "  \uf041" : "");
}

/// The newest that fit, but at least one; the oldest first.
std::deque<const Notice*> notices_to_show(const UiContext& ui, float width, float height) {
  std::deque<const Notice*> shown;
  const auto& notices = ui.session.notices();
  for (auto notice = notices.rbegin(); notice != notices.rend(); ++notice) {
    if (!ui.choices.is_chatting &&
        notice->age_seconds >= (notice->is_chat ? chat_seconds : event_seconds))
      continue;
    height -= ImGui::CalcTextSize(Fonts::current().drawable(words_of(*notice)).c_str(), nullptr,
                                  false, width)
                  .y +
              ImGui::GetStyle().ItemSpacing.y;
    if (height < 0 && !shown.empty()) break;
    shown.push_front(&*notice);
  }
  return shown;
}

class FeedPanel : public Panel {
 public:
  void draw(const UiContext& ui) override {
    const bool is_chatting = ui.choices.is_chatting;
    const bool shares_the_screen = ui.choices.drawer != Drawer::none || ui.choices.has_a_card;
    const Column column = is_compact() ? ui.layout.free : ui.layout.free.start(320);
    const float wanted = is_chatting ? 260 : (is_compact() || shares_the_screen ? 64 : 110);
    const float room = ui.layout.room_in(column) - points(18) -
                       (is_chatting ? ImGui::GetFrameHeightWithSpacing() : 0);
    const auto shown =
        notices_to_show(ui, column.width() - points(42), std::min(points(wanted), room));
    if (shown.empty() && !is_chatting) return;
    if (!ui.layout.begin("feed", {column, is_compact() ? Anchor::top : Anchor::bottom})) return;
    // At the top, a phone's keyboard does not cover it.
    if (is_chatting && is_compact()) chat_box(ui);
    for (const Notice* notice : shown) {
      if (const v1::Colony* colony = ui.mirror.colony(notice->colony))
        colour_chip(colony->colour(), notice->colony);
      (notice->is_chat || notice->place ? text : dim_text)(words_of(*notice));
      if (!notice->place || is_compact()) continue;
      tooltip("Click to go there (J)");
      if (ImGui::IsItemClicked()) go_to(ui, *notice->place);
    }
    if (is_chatting && !is_compact()) chat_box(ui);
    ui.layout.end();
  }

 private:
  void chat_box(const UiContext& ui) {
    const bool was_typing = ImGui::GetIO().WantTextInput;
    ImGui::SetNextItemWidth(-icon_button_width() - ImGui::GetStyle().ItemSpacing.x);
    if (!was_typing && !is_chat_focused_) focus_next_box();
    const bool is_entered = text_box("##chat", "Say something", chat_, limits::chat_bytes);
    // Enter, Escape or a click elsewhere ends it.
    if (std::exchange(is_chat_focused_, ImGui::IsItemActive()) && !ImGui::IsItemActive())
      ui.choices.is_chatting = false;
    ImGui::SameLine();
    icon_button("\uf1d8", with_key("Send", "Enter"));
    if (!is_entered && !ImGui::IsItemClicked()) return;
    if (!trimmed(chat_).empty()) ui.session.say(chat_);
    chat_.clear();
  }

  std::string chat_;
  bool is_chat_focused_ = false;
};

}  // namespace

PanelPtr make_feed_panel() { return std::make_unique<FeedPanel>(); }

}  // namespace formicary::viewer
