#include "viewer/panels/dialog.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <algorithm>
#include <cstdint>
#include <utility>

#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {
namespace {

// A slow frame counts for no more, since a click made during it has yet to arrive.
constexpr float longest_frame_seconds = 0.1F;
constexpr float fingertip = 44;  // window units, however small the interface is

enum class Answer : std::uint8_t { none, yes, no };

/// In the middle of the window that has been begun.
Answer draw_card(const Question& question, bool takes_clicks) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const float margin = std::min(std::max(points(22), fingertip / 3), screen.x / 20);
  const float gap = margin / 2;
  const float width = std::min(std::max(points(400), 7 * fingertip), screen.x - 4 * margin);
  const auto height_of = [&](const std::string& words) {
    return ImGui::CalcTextSize(Fonts::current().drawable(words).c_str(), nullptr, false, width).y;
  };
  const ImVec2 button{(width - gap) / 2, std::max(points(32), fingertip)};
  const float height =
      height_of(question.title) + gap + height_of(question.loss) + margin + button.y;
  // If it is too tall, the buttons stay in sight.
  const ImVec2 corner{(screen.x - width) / 2,
                      std::min((screen.y - height) / 2, screen.y - margin - height)};
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled({0, 0}, screen, colour_of(0, 0.6F));
  list.AddRectFilled({corner.x - margin, corner.y - margin},
                     {corner.x + width + margin, corner.y + height + margin},
                     ImGui::GetColorU32(ImGuiCol_PopupBg), ImGui::GetStyle().PopupRounding);

  ImGui::PushTextWrapPos(corner.x + width);
  ImGui::SetCursorPos(corner);
  ImGui::PushStyleColor(ImGuiCol_Text, colour_of(amber));
  text(question.title);
  ImGui::PopStyleColor();
  ImGui::SetCursorPos({corner.x, corner.y + height_of(question.title) + gap});
  text(question.loss);
  ImGui::PopTextWrapPos();

  Answer answer = Answer::none;
  ImGui::SetCursorPos({corner.x, corner.y + height - button.y});
  ImGui::BeginDisabled(!takes_clicks);
  if (ImGui::Button("Cancel", button)) answer = Answer::no;
  ImGui::SameLine(0, gap);
  ImGui::PushStyleColor(ImGuiCol_Button, colour_of(warning_red, 0.55F));
  ImGui::PushStyleColor(ImGuiCol_ButtonHovered, colour_of(warning_red, 0.7F));
  ImGui::PushStyleColor(ImGuiCol_ButtonActive, colour_of(warning_red, 0.8F));
  if (ImGui::Button(question.yes, button)) answer = Answer::yes;
  ImGui::PopStyleColor(3);
  ImGui::EndDisabled();
  return answer;
}

}  // namespace

void Dialog::ask(Question question) {
  question_ = std::move(question);
  seconds_to_wait_ = double_click_seconds;
}

void Dialog::draw(const std::vector<int>& keys) {
  if (question_ && std::ranges::count(keys, GLFW_KEY_ESCAPE) > 0) cancel();
  if (!question_ && seconds_to_wait_ <= 0) return;
  if (question_ && seconds_to_wait_ > 0 && ImGui::IsAnyMouseDown()) {
    seconds_to_wait_ = double_click_seconds;
  } else {
    seconds_to_wait_ -= std::min(ImGui::GetIO().DeltaTime, longest_frame_seconds);
  }

  // It covers the screen, and so takes every click.
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  if (question_) ImGui::SetNextWindowFocus();
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::Begin("dialog", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PopStyleVar();
  const Answer answer = question_ ? draw_card(*question_, seconds_to_wait_ <= 0) : Answer::none;
  ImGui::End();
  if (answer == Answer::none) return;
  seconds_to_wait_ = double_click_seconds;
  const std::optional<Question> answered = std::exchange(question_, std::nullopt);
  if (answered && answer == Answer::yes) answered->action();
}

}  // namespace formicary::viewer
