#include "viewer/panels/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>

#include "common/embedded.hpp"

namespace formicary {

std::span<const EmbeddedFile> font_files();

namespace viewer {
namespace {

constexpr float font_points = 15;
const ImVec4 accent{1.0F, 0.68F, 0.22F, 1};

ImVec4 grey(float level, float opacity = 1) {
  return {level, level * 1.03F, level * 1.1F, opacity};
}

void add_font(const EmbeddedFile& file, float pixels, const ImWchar* ranges, bool is_icons) {
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.MergeMode = is_icons;
  config.OversampleH = 2;
  // The atlas only reads the data.
  ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(file.content.data()),
                                             static_cast<int>(file.content.size()), pixels, &config,
                                             ranges);
}

}  // namespace

void set_style(float scale, float pixels_per_point) {
  static constexpr std::array<ImWchar, 9> letters = {0x20,   0x24f,  0x370,  0x52f, 0x1e00,
                                                     0x1eff, 0x2010, 0x2027, 0};
  static constexpr std::array<ImWchar, 3> icons = {0xf000, 0xf2e0, 0};
  add_font(font_files()[0], font_points * scale * pixels_per_point, letters.data(), false);
  add_font(font_files()[1], font_points * scale * pixels_per_point, icons.data(), true);
  ImGui::GetIO().FontGlobalScale = 1 / pixels_per_point;

  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowRounding = style.PopupRounding = 8;
  style.FrameRounding = style.GrabRounding = 5;
  style.WindowBorderSize = 0;
  style.WindowPadding = {10, 9};
  style.FramePadding = {7, 4};
  style.ItemSpacing = {7, 6};
  style.ScrollbarSize = 10;
  style.ScaleAllSizes(scale);
  for (const auto& [index, colour] : std::initializer_list<std::pair<ImGuiCol, ImVec4>>{
           {ImGuiCol_Text, grey(0.9F)},
           {ImGuiCol_TextDisabled, grey(0.56F)},
           {ImGuiCol_WindowBg, grey(0.075F, 0.92F)},
           {ImGuiCol_PopupBg, grey(0.1F, 0.98F)},
           {ImGuiCol_Separator, grey(0.2F)},
           {ImGuiCol_FrameBg, grey(0.16F)},
           {ImGuiCol_FrameBgHovered, grey(0.21F)},
           {ImGuiCol_FrameBgActive, grey(0.24F)},
           {ImGuiCol_Button, grey(0.16F)},
           {ImGuiCol_ButtonHovered, grey(0.25F)},
           {ImGuiCol_ButtonActive, grey(0.3F)},
           {ImGuiCol_Header, grey(0.19F)},
           {ImGuiCol_HeaderHovered, grey(0.24F)},
           {ImGuiCol_HeaderActive, grey(0.28F)},
           {ImGuiCol_SliderGrab, {0.66F, 0.45F, 0.16F, 1}},
           {ImGuiCol_SliderGrabActive, accent},
           {ImGuiCol_CheckMark, accent}}) {
    style.Colors[index] = colour;
  }
}

float points(float size) { return size * ImGui::GetFontSize() / font_points; }

void begin_panel(const char* name, ImVec2 place, ImVec2 pivot, float width) {
  ImGui::SetNextWindowPos(place, ImGuiCond_Always, pivot);
  ImGui::SetNextWindowSizeConstraints(
      {width, 0}, {width > 0 ? width : FLT_MAX, ImGui::GetIO().DisplaySize.y - points(20)});
  ImGui::Begin(name, nullptr,
               ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoFocusOnAppearing);
}

void text(std::string_view words) {
  ImGui::TextUnformatted(words.data(), words.data() + words.size());
}

void dim_text(std::string_view words) {
  ImGui::PushStyleColor(ImGuiCol_Text, ImGui::GetStyle().Colors[ImGuiCol_TextDisabled]);
  text(words);
  ImGui::PopStyleColor();
}

void colour_chip(std::uint32_t rgb) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float height = ImGui::GetTextLineHeight();
  ImGui::GetWindowDrawList()->AddCircleFilled(
      {corner.x + height * 0.4F, corner.y + height / 2}, height * 0.36F,
      IM_COL32(rgb >> 16U & 255U, rgb >> 8U & 255U, rgb & 255U, 255));
  ImGui::Dummy({height * 0.8F, height});
  ImGui::SameLine();
}

void right_aligned(std::string_view words) {
  ImGui::SameLine();
  const float spare = ImGui::GetContentRegionAvail().x -
                      ImGui::CalcTextSize(words.data(), words.data() + words.size()).x;
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(0.0F, spare));
  text(words);
}

void labelled(std::string_view label, std::string_view value) {
  dim_text(label);
  right_aligned(value);
}

void heading(const char* title) {
  ImGui::Separator();
  dim_text(title);
}

void tooltip(std::string_view words) {
  if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsItemActive()) return;
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(points(320));
  text(words);
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
}

bool toggle_button(const char* label, bool is_on, ImVec2 size) {
  if (is_on) {
    for (const ImGuiCol part : {ImGuiCol_Button, ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive})
      ImGui::PushStyleColor(part, accent);
    ImGui::PushStyleColor(ImGuiCol_Text, grey(0.08F));
  }
  const bool is_pressed = ImGui::Button(label, size);
  ImGui::PopStyleColor(is_on ? 4 : 0);
  return is_pressed;
}

std::string scaled_count(double count) {
  if (count >= 999'500) return fmt::format("{:.2f}M", count / 1e6);
  return count >= 10'000 ? fmt::format("{:.1f}k", count / 1e3) : fmt::format("{:.0f}", count);
}

bool server_slider(const char* id, double& value, const SliderRange& range) {
  constexpr float wait_for_the_server_seconds = 0.7F;
  ImGui::PushID(id);
  float& shown = *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID("shown"));
  const ImGuiID held_id = ImGui::GetID("held");
  double edited = ImGui::GetStateStorage()->GetFloat(held_id) > 0 ? shown : value;
  ImGui::SetNextItemWidth(-FLT_MIN);
  ImGui::SliderScalar(
      "", ImGuiDataType_Double, &edited, &range.minimum, &range.maximum, range.format,
      ImGuiSliderFlags_AlwaysClamp | (range.is_logarithmic ? ImGuiSliderFlags_Logarithmic : 0));
  shown = static_cast<float>(edited);
  const float held = ImGui::GetStateStorage()->GetFloat(held_id) - ImGui::GetIO().DeltaTime;
  ImGui::GetStateStorage()->SetFloat(held_id,
                                     ImGui::IsItemActive() ? wait_for_the_server_seconds : held);
  const bool is_let_go = ImGui::IsItemDeactivatedAfterEdit();
  ImGui::PopID();
  if (is_let_go) value = std::clamp(edited, range.minimum, range.maximum);
  return is_let_go;
}

}  // namespace viewer
}  // namespace formicary
