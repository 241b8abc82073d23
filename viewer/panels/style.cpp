#include "viewer/panels/style.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace formicary::viewer {
namespace {

constexpr float font_points = 15;
constexpr Vec room_for_columns{1000, 560};  // points
constexpr float shortest_side = 320;        // points that the bars and sheets need
// On a compact screen. These make a letter's em 14 pixels, and a control 44.
constexpr float compact_scale = 17 / font_points;
constexpr float compact_padding = 12;

ImVec4 grey(float level, float opacity = 1) {
  return {level, level * 1.03F, level * 1.1F, opacity};
}

}  // namespace

Style style_for(Vec window, float scale, float pixels_per_point) {
  if (!has_fingers() && window.x >= room_for_columns.x * scale &&
      window.y >= room_for_columns.y * scale)
    return {scale, pixels_per_point, false};
  // In whole pixels of the font, since each size takes a while to draw the letters for.
  const float largest =
      std::floor(std::min(window.x, window.y) / shortest_side * font_points) / font_points;
  return {std::max(0.5F, std::min(scale * compact_scale, largest)), pixels_per_point, true};
}

void set_style(const Style& style, Fonts& fonts) {
  const float pixels = style.scale * style.pixels_per_point;
  fonts.load(std::round(font_points * pixels), (style.is_compact ? 24 : 32) * pixels);
  ImGui::GetIO().FontGlobalScale = 1 / style.pixels_per_point;
  ImGui::GetIO().MouseDoubleClickTime = double_click_seconds;

  const ImVec4 accent = ImGui::ColorConvertU32ToFloat4(colour_of(amber));
  ImGuiStyle& look = ImGui::GetStyle() = ImGuiStyle();
  look.WindowRounding = look.PopupRounding = 8;
  look.FrameRounding = look.GrabRounding = 5;
  look.WindowBorderSize = 0;
  look.WindowPadding = {10, 9};
  look.FramePadding = {7, 4};
  look.ItemSpacing = {7, 6};
  look.ScrollbarSize = style.is_compact ? 5 : 10;
  look.ScaleAllSizes(style.scale);
  if (style.is_compact)
    look.FramePadding.y = std::ceil(compact_padding * style.scale * 2 - 0.3F) / 2;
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
           {ImGuiCol_Border, grey(0.2F)},
           {ImGuiCol_ScrollbarBg, grey(0, 0)},
           {ImGuiCol_TableHeaderBg, grey(0.13F)},
           {ImGuiCol_TableBorderLight, grey(0.16F)},
           {ImGuiCol_TextSelectedBg, {0.66F, 0.45F, 0.16F, 0.6F}},
           {ImGuiCol_CheckMark, accent}}) {
    look.Colors[index] = colour;
  }
}

bool is_compact() { return ImGui::GetStyle().FramePadding.y > points(compact_padding) * 0.75F; }

bool has_fingers() { return (ImGui::GetIO().ConfigFlags & ImGuiConfigFlags_IsTouchScreen) != 0; }

float points(float size) {
  return size * ImGui::GetIO().Fonts->Fonts[0]->FontSize * ImGui::GetIO().FontGlobalScale /
         font_points;
}

ImU32 colour_of(std::uint32_t rgb, float opacity) {
  return IM_COL32(rgb >> 16U & 255U, rgb >> 8U & 255U, rgb & 255U,
                  static_cast<int>(std::clamp(opacity, 0.0F, 1.0F) * 255));
}

}  // namespace formicary::viewer
