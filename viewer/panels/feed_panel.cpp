#include "common/limits.hpp"
#include "common/text.hpp"
#include "viewer/actions.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {
namespace {

constexpr float event_seconds = 10;
constexpr float chat_seconds = 25;
constexpr std::size_t most_shown = 5;
constexpr std::size_t most_shown_in_chat = 12;

class FeedPanel : public Panel {
 public:
  void draw(const UiContext& ui) override {
    const bool is_chatting = ui.choices.is_chatting;
    std::deque<const Notice*> shown;
    for (const Notice& notice : ui.session.notices()) {
      if (is_chatting || notice.age_seconds < (notice.is_chat ? chat_seconds : event_seconds))
        shown.push_back(&notice);
      if (shown.size() > (is_chatting ? most_shown_in_chat : most_shown)) shown.pop_front();
    }
    if (shown.empty() && !is_chatting) return;
    const float left = ui.session.is_a_god() ? 70 : panel_margin;  // clear of a god's long tool bar
    ImGui::SetNextWindowBgAlpha(is_chatting ? 0.92F : 0.7F);
    begin_panel("feed", {points(left), ImGui::GetIO().DisplaySize.y - points(panel_margin)}, {0, 1},
                points(320));
    for (const Notice* notice : shown) {
      if (const v1::Colony* colony = ui.mirror.colony(notice->colony))
        colour_chip(colony->colour(), notice->colony);
      wrapped_text(notice->is_chat ? notice->text
                                   : as_sentence(notice->text) + (notice->place ? "  \uf041" : ""),
                   !notice->is_chat && !notice->place);
      if (!notice->place) continue;
      tooltip("Click to go there (J)");
      if (ImGui::IsItemClicked()) go_to(ui, *notice->place);
    }
    if (is_chatting) chat_box(ui);
    ImGui::End();
  }

 private:
  void chat_box(const UiContext& ui) {
    const bool was_typing = ImGui::GetIO().WantTextInput;
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (!was_typing && !is_chat_focused_) focus_next_box();
    if (text_box("##chat", "Say something, and press Enter", chat_, limits::chat_bytes)) {
      if (!trimmed(chat_).empty()) ui.session.say(chat_);
      chat_.clear();
    }
    // Enter, Escape or a click elsewhere ends it.
    if (std::exchange(is_chat_focused_, ImGui::IsItemActive()) && !ImGui::IsItemActive())
      ui.choices.is_chatting = false;
  }

  std::string chat_;
  bool is_chat_focused_ = false;
};

}  // namespace

PanelPtr make_feed_panel() { return std::make_unique<FeedPanel>(); }

}  // namespace formicary::viewer
