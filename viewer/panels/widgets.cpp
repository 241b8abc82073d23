#include "viewer/panels/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "common/embedded.hpp"
#include "common/text.hpp"
#include "common/units.hpp"

namespace formicary {

std::span<const EmbeddedFile> font_files();

namespace viewer {
namespace {

constexpr float font_points = 15;
constexpr float title_points = 32;
constexpr std::size_t longest_text = 2000;  // bytes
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

bool PollTimer::is_due(double interval_seconds) {
  if (ImGui::GetTime() < next_seconds_) return false;
  next_seconds_ = ImGui::GetTime() + interval_seconds;
  return true;
}

void set_style(float scale, float pixels_per_point) {
  static constexpr std::array<ImWchar, 9> letters = {0x20,   0x24f,  0x370,  0x52f, 0x1e00,
                                                     0x1eff, 0x2010, 0x2027, 0};
  static constexpr std::array<ImWchar, 3> title_letters = {0x20, 0x7e, 0};
  static constexpr std::array<ImWchar, 3> icons = {0xf000, 0xf2e0, 0};
  ImGui::GetIO().Fonts->Clear();
  add_font(font_files()[0], font_points * scale * pixels_per_point, letters.data(), false);
  add_font(font_files()[1], font_points * scale * pixels_per_point, icons.data(), true);
  add_font(font_files()[0], title_points * scale * pixels_per_point, title_letters.data(), false);
  ImGui::GetIO().FontGlobalScale = 1 / pixels_per_point;
  ImGui::GetIO().MouseDoubleClickTime = double_click_seconds;

  ImGuiStyle& style = ImGui::GetStyle() = ImGuiStyle();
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
           {ImGuiCol_Border, grey(0.2F)},
           {ImGuiCol_ScrollbarBg, grey(0, 0)},
           {ImGuiCol_TableHeaderBg, grey(0.13F)},
           {ImGuiCol_TableBorderLight, grey(0.16F)},
           {ImGuiCol_TextSelectedBg, {0.66F, 0.45F, 0.16F, 0.6F}},
           {ImGuiCol_CheckMark, accent}}) {
    style.Colors[index] = colour;
  }
}

float points(float size) {
  return size * ImGui::GetIO().Fonts->Fonts[0]->FontSize * ImGui::GetIO().FontGlobalScale /
         font_points;
}

void begin_panel(const char* name, ImVec2 place, ImVec2 pivot, float width, float tallest) {
  ImGui::SetNextWindowPos(place, ImGuiCond_Always, pivot);
  ImGui::SetNextWindowSizeConstraints(
      {width, 0},
      {width > 0 ? width : FLT_MAX,
       std::max(points(60), tallest > 0 ? tallest : ImGui::GetIO().DisplaySize.y - points(20))});
  ImGui::Begin(name, nullptr,
               ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoFocusOnAppearing);
}

void begin_card(const char* name, float width) {
  const ImVec2 size = ImGui::GetIO().DisplaySize;
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {points(26), points(22)});
  begin_panel(name, {size.x / 2, size.y / 2}, {0.5F, 0.5F}, points(width));
  ImGui::PopStyleVar();
}

void text(std::string_view words) {
  ImGui::TextUnformatted(
      words.empty() ? "" : words.data(),
      words.empty() ? nullptr : words.data() + std::min(words.size(), longest_text));
}

void wrapped_text(std::string_view words, bool is_dim) {
  ImGui::PushTextWrapPos();
  (is_dim ? dim_text : text)(words);
  ImGui::PopTextWrapPos();
}

void title(std::string_view words) {
  ImGui::PushFont(ImGui::GetIO().Fonts->Fonts[1]);
  text(words);
  ImGui::PopFont();
}

std::string as_sentence(std::string words) {
  if (!words.empty() && words[0] >= 'a' && words[0] <= 'z')
    words[0] = static_cast<char>(words[0] - 'a' + 'A');
  return words;
}

std::string clock_text(std::uint64_t ticks) {
  const std::string whole = time_played(ticks, ticks_per_second);
  return whole.starts_with("0:") ? whole.substr(whole.starts_with("0:0") ? 3 : 2) : whole;
}

ImU32 colour_of(std::uint32_t rgb, float opacity) {
  return IM_COL32(rgb >> 16U & 255U, rgb >> 8U & 255U, rgb & 255U,
                  static_cast<int>(std::clamp(opacity, 0.0F, 1.0F) * 255));
}

void draw_emblem(ImDrawList& list, ImVec2 middle, float radius, int colony, ImU32 colour) {
  struct Emblem {
    int corners;
    float first_turn;  // from straight up
    float size;
    float waist;  // every second corner's share of that
  };
  constexpr std::array<Emblem, 8> emblems = {{{20, 0, 0.95F, 1},
                                              {3, 0, 1.25F, 1},
                                              {4, 0.125F, 1.2F, 1},
                                              {10, 0, 1.3F, 0.5F},
                                              {4, 0, 1.2F, 1},
                                              {3, 0.5F, 1.25F, 1},
                                              {8, 0.125F, 1.4F, 0.4F},
                                              {6, 0, 1.1F, 1}}};
  const auto& shape = emblems.at(colony <= 0 ? 0 : (colony - 1) % emblems.size());
  // A fan from the middle fills a star as well.
  const bool is_star = shape.waist != 1;
  if (is_star) list.PathLineTo(middle);
  for (int index = 0; index < shape.corners + (is_star ? 1 : 0); index++) {
    const float angle =
        (shape.first_turn + static_cast<float>(index) / static_cast<float>(shape.corners)) *
        full_turn;
    const float reach = radius * shape.size * (index % 2 == 0 ? 1 : shape.waist);
    list.PathLineTo({middle.x + std::sin(angle) * reach, middle.y - std::cos(angle) * reach});
  }
  list.PathFillConvex(colour);
}

void dim_text(std::string_view words) {
  ImGui::PushStyleColor(ImGuiCol_Text, ImGui::GetStyle().Colors[ImGuiCol_TextDisabled]);
  text(words);
  ImGui::PopStyleColor();
}

void colour_chip(std::uint32_t rgb, int colony) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float height = ImGui::GetTextLineHeight();
  draw_emblem(*ImGui::GetWindowDrawList(), {corner.x + height * 0.4F, corner.y + height * 0.52F},
              height * 0.36F, colony, colour_of(rgb));
  ImGui::Dummy({height * 0.8F, height});
  ImGui::SameLine();
}

void right_aligned(std::string_view words) {
  words = words.substr(0, longest_text);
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

void heading(std::string_view words) {
  ImGui::Separator();
  dim_text(words);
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

bool page_buttons(std::span<const char* const> names, int& page) {
  const int before = page;
  for (int index = 0; index < std::ssize(names); index++) {
    if (index > 0) ImGui::SameLine(0, points(3));
    if (toggle_button(names[index], page == index)) page = index;
  }
  return page != before;
}

bool main_button(const char* label) { return toggle_button(label, true, {-FLT_MIN, points(32)}); }

void meter(float share, std::uint32_t rgb) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 size{ImGui::GetContentRegionAvail().x, points(5)};
  const float filled = share > 0 ? std::min(share, 1.0F) * size.x : 0;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(corner, {corner.x + size.x, corner.y + size.y},
                     ImGui::GetColorU32(ImGuiCol_FrameBg), size.y);
  list.AddRectFilled(corner, {corner.x + filled, corner.y + size.y}, colour_of(rgb), size.y);
  ImGui::Dummy(size);
}

void focus_next_box() {
  ImGui::SetWindowFocus();  // ImGui 1.90.1 moves the keyboard only within the window that has it
  ImGui::SetKeyboardFocusHere();
}

bool text_box(const char* id, const char* hint, std::string& words, std::size_t most_bytes) {
  std::string buffer = words.substr(0, most_bytes);
  buffer.resize(most_bytes + 1);
  // The Enter that opened a box may still be down, and must not repeat and close it.
  float& repeat_delay = ImGui::GetIO().KeyRepeatDelay;
  const float usual_delay = std::exchange(repeat_delay, words.empty() ? FLT_MAX : repeat_delay);
  const bool is_entered = ImGui::InputTextWithHint(id, hint, buffer.data(), buffer.size(),
                                                   ImGuiInputTextFlags_EnterReturnsTrue);
  repeat_delay = usual_delay;
  words = buffer.substr(0, buffer.find('\0'));
  return is_entered;
}

bool row_button(int id, bool is_chosen) {
  const float left = ImGui::GetCursorPosX();
  ImGui::PushID(id);
  const bool is_pressed = ImGui::Selectable("", is_chosen, ImGuiSelectableFlags_AllowItemOverlap);
  ImGui::PopID();
  ImGui::SameLine(left);
  return is_pressed;
}

bool is_a_repeated_click() {
  return ImGui::GetIO().MouseClickedLastCount[ImGuiMouseButton_Left] > 1;
}

std::string scaled_count(double count) {
  if (count >= 999'500) return fmt::format("{:.2f}M", count / 1e6);
  return count >= 10'000 ? fmt::format("{:.1f}k", count / 1e3) : fmt::format("{:.0f}", count);
}

}  // namespace viewer
}  // namespace formicary
