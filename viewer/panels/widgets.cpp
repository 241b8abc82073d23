#include "viewer/panels/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "common/text.hpp"
#include "common/units.hpp"

namespace formicary::viewer {
namespace {

constexpr std::size_t longest_text = 2000;  // bytes

std::string drawable(std::string_view words) {
  return Fonts::current().drawable(words.substr(0, longest_text));
}

}  // namespace

bool PollTimer::is_due(double interval_seconds) {
  if (ImGui::GetTime() < next_seconds_) return false;
  next_seconds_ = ImGui::GetTime() + interval_seconds;
  return true;
}

void text(std::string_view words) { ImGui::TextUnformatted(drawable(words).c_str()); }

void dim_text(std::string_view words) {
  ImGui::PushStyleColor(ImGuiCol_Text, ImGui::GetStyle().Colors[ImGuiCol_TextDisabled]);
  text(words);
  ImGui::PopStyleColor();
}

float width_of(std::string_view words) { return ImGui::CalcTextSize(drawable(words).c_str()).x; }

std::string shortened(std::string_view name, float width) {
  if (width_of(name) <= width) return std::string(name);
  const std::string whole = drawable(name);
  const char* end = nullptr;
  ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), std::max(1.0F, width - width_of("\u2026")),
                                  0, whole.c_str(), nullptr, &end);
  return Fonts::current().original({whole.c_str(), static_cast<std::size_t>(end - whole.c_str())}) +
         "\u2026";
}

void name_text(std::string_view name, float reserved, bool is_dim) {
  (is_dim ? dim_text : text)(shortened(name, ImGui::GetContentRegionAvail().x - reserved - 1));
}

void title(std::string_view words) {
  ImGui::PushFont(ImGui::GetIO().Fonts->Fonts[1]);
  text(words);
  ImGui::PopFont();
}

void colour_chip(std::uint32_t rgb, int colony) {
  ImGui::TextUnformatted("");  // which lines up with the text that follows
  const ImVec2 corner = ImGui::GetItemRectMin();
  const float height = ImGui::GetTextLineHeight();
  draw_emblem(*ImGui::GetWindowDrawList(), {corner.x + height * 0.4F, corner.y + height * 0.52F},
              height * 0.36F, colony, colour_of(rgb));
  ImGui::SameLine(0, std::round(height * 0.8F) + ImGui::GetStyle().ItemSpacing.x);
}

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

void right_aligned(std::string_view words) {
  const float width = width_of(words) + 1;
  ImGui::SameLine();
  if (width > ImGui::GetContentRegionAvail().x) ImGui::NewLine();
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() +
                       std::max(0.0F, ImGui::GetContentRegionAvail().x - width));
  text(words);
}

void labelled(std::string_view label, std::string_view value) {
  dim_text(label);
  right_aligned(value);
}

void colony_line(std::uint32_t rgb, int colony, std::string_view name, std::string_view words) {
  colour_chip(rgb, colony);
  const float reserved = width_of(words) + 2 * ImGui::GetStyle().ItemSpacing.x;
  const bool share_a_line = reserved < ImGui::GetContentRegionAvail().x * 0.7F;
  name_text(name, share_a_line ? reserved : 0);
  right_aligned(words);
}

void heading(std::string_view words) {
  ImGui::Separator();
  dim_text(words);
}

void tooltip(std::string_view words) {
  if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsItemActive()) return;
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(std::min(points(320), ImGui::GetIO().DisplaySize.x - points(20)));
  text(words);
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
}

bool toggle_button(const char* label, bool is_on, ImVec2 size) {
  if (is_on) {
    for (const ImGuiCol part : {ImGuiCol_Button, ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive})
      ImGui::PushStyleColor(part, colour_of(amber));
    ImGui::PushStyleColor(ImGuiCol_Text, colour_of(0x141516));
  }
  const bool is_pressed = ImGui::Button(label, size);
  ImGui::PopStyleColor(is_on ? 4 : 0);
  return is_pressed;
}

float icon_button_width() { return std::max(points(32), ImGui::GetFrameHeight()); }

bool icon_button(const char* icon, std::string_view help, bool is_on) {
  const bool is_pressed = toggle_button(icon, is_on, {icon_button_width(), 0});
  tooltip(help);
  return is_pressed;
}

bool main_button(const std::string& label) {
  return toggle_button(label.c_str(), true, {-FLT_MIN, icon_button_width()});
}

bool wide_button(const std::string& label) { return ImGui::Button(label.c_str(), {-FLT_MIN, 0}); }

void copy_button(const std::string& words) {
  constexpr float confirming_seconds = 2;
  const auto now = static_cast<float>(ImGui::GetTime());
  float& until = *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID("copied until"));
  const bool is_pressed =
      wide_button(now < until ? "\uf00c  Copied###copy" : "\uf0c5  Copy###copy");
  if (is_pressed) until = now + confirming_seconds;
  if (ImGui::IsItemVisible())
    offer_to_copy(words, vec_of(ImGui::GetItemRectMin()), vec_of(ImGui::GetItemRectMax()),
                  is_pressed);
}

void ButtonRow::make_room(float width) {
  const float edge = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
  if (!wraps || right + points(4) + width <= edge) ImGui::SameLine(0, points(4));
  right = ImGui::GetCursorScreenPos().x + width;
}

bool ButtonRow::button(const std::string& label, bool is_on) {
  const float width =
      std::max(ImGui::GetFrameHeight(), ImGui::CalcTextSize(label.c_str(), nullptr, true).x +
                                            2 * ImGui::GetStyle().FramePadding.x);
  make_room(width);
  return toggle_button(label.c_str(), is_on, {width, 0});
}

bool choose_among(const std::vector<std::string>& names, int& chosen) {
  constexpr std::size_t longest_label = 20;  // bytes
  const int before = chosen;
  chosen = std::min(chosen, static_cast<int>(names.size()) - 1);
  ImGui::PushID(&chosen);
  ButtonRow row;
  for (int index = 0; index < std::ssize(names); index++) {
    std::string label = drawable(as_label(names[index].substr(0, longest_label)));
    std::erase(label, '#');  // which ImGui would take for the start of an id
    if (row.button(fmt::format("{}##{}", label, index), chosen == index)) chosen = index;
  }
  ImGui::PopID();
  return chosen != before;
}

bool row_button(int id, bool is_chosen, float reserved) {
  const float left = ImGui::GetCursorPosX();
  const float top = ImGui::GetCursorPosY();
  const bool is_tall = is_compact() || reserved > 0;
  ImGui::PushID(id);
  const bool is_pressed = ImGui::Selectable(
      "", is_chosen, ImGuiSelectableFlags_AllowItemOverlap,
      {ImGui::GetContentRegionAvail().x - reserved, is_tall ? ImGui::GetFrameHeight() : 0});
  ImGui::PopID();
  ImGui::SameLine(left);
  ImGui::SetCursorPosY(top);
  if (is_tall) ImGui::AlignTextToFramePadding();
  return is_pressed;
}

bool list_row(int id, bool is_chosen, std::string_view name, std::string_view details) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float width = ImGui::GetContentRegionAvail().x;
  const std::string first = drawable(name);
  const std::string second = drawable(details);
  const float first_height = ImGui::CalcTextSize(first.c_str(), nullptr, false, width).y;
  const float height =
      first_height + points(2) + ImGui::CalcTextSize(second.c_str(), nullptr, false, width).y;
  ImGui::PushID(id);
  const bool is_pressed =
      ImGui::Selectable("", is_chosen, 0, {0, std::max(height, ImGui::GetFrameHeight())});
  ImGui::PopID();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddText(nullptr, 0, corner, ImGui::GetColorU32(ImGuiCol_Text), first.c_str(), nullptr,
               width);
  list.AddText(nullptr, 0, {corner.x, corner.y + first_height + points(2)},
               ImGui::GetColorU32(ImGuiCol_TextDisabled), second.c_str(), nullptr, width);
  return is_pressed;
}

bool is_a_repeated_click() {
  return ImGui::GetIO().MouseClickedLastCount[ImGuiMouseButton_Left] > 1;
}

void focus_next_box() {
  ImGui::SetWindowFocus();  // ImGui 1.90.1 moves the keyboard only within the window that has it
  ImGui::SetKeyboardFocusHere();
}

bool text_box(const char* id, const char* hint, std::string& words, std::size_t most_bytes) {
  std::string buffer = drawable(words.substr(0, most_bytes));
  buffer.resize(most_bytes + 1);
  // The Enter that opened a box may still be down, and must not repeat and close it.
  float& repeat_delay = ImGui::GetIO().KeyRepeatDelay;
  const float usual_delay = std::exchange(repeat_delay, words.empty() ? FLT_MAX : repeat_delay);
  const bool is_entered = ImGui::InputTextWithHint(id, hint, buffer.data(), buffer.size(),
                                                   ImGuiInputTextFlags_EnterReturnsTrue);
  repeat_delay = usual_delay;
  words = Fonts::current().original(buffer.substr(0, buffer.find('\0')));
  return is_entered;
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

std::string with_key(const std::string& words, const char* key) {
  return has_fingers() ? words : fmt::format("{} ({})", words, key);
}

std::string for_the_hand(std::string words) {
  for (const auto& [click, tap] : {std::pair("Click", "Tap"), {"click", "tap"}}) {
    for (std::size_t at = 0; has_fingers() && (at = words.find(click)) != std::string::npos;)
      words.replace(at, std::string_view(click).size(), tap);
  }
  return words;
}

std::string clock_text(std::uint64_t ticks) {
  const std::string whole = time_played(ticks, ticks_per_second);
  return whole.starts_with("0:") ? whole.substr(whole.starts_with("0:0") ? 3 : 2) : whole;
}

std::string scaled_count(double count) {
  if (count >= 999'500) return fmt::format("{:.2f}M", count / 1e6);
  return count >= 10'000 ? fmt::format("{:.1f}k", count / 1e3) : fmt::format("{:.0f}", count);
}

}  // namespace formicary::viewer
