#include "viewer/panels/layout.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "viewer/panels/style.hpp"

namespace formicary::viewer {
namespace {

// In points.
constexpr float least_height = 30;
constexpr float bars_width = 303;  // of the top bar and the tool bar of a compact screen
constexpr float room_for_notices = 90;
constexpr float widest_sheet = 460;
constexpr float room_for_two_columns = 600;

constexpr double sliding_seconds = 0.15;

float margin() { return std::round(points(is_compact() ? 5 : 10)); }
float gap() { return std::round(points(is_compact() ? 4 : 6)); }

/// `pivot` is the part of its height that lies at `y`.
void begin_window(const char* name, const Placing& placing, float y, float pivot, float tallest) {
  const float width = std::floor(placing.column.width());
  ImGui::SetNextWindowPos({placing.column.left, y}, ImGuiCond_Always, {0, pivot});
  ImGui::SetNextWindowSizeConstraints({placing.is_a_bar ? 0 : width, 0},
                                      {width, std::floor(tallest)});
  const ImVec2 usual = ImGui::GetStyle().WindowPadding;
  const float padding = std::floor(points(placing.padding));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding == 0 ? usual : ImVec2(padding, padding));
  ImGui::Begin(name, nullptr,
               ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::PopStyleVar();
  ImGui::PushTextWrapPos(placing.is_a_bar ? -1 : 0);
}

Placing card_placing(float width) {
  return {.column = Column{margin(), ImGui::GetIO().DisplaySize.x - margin()}.middle(width),
          .padding = is_compact() ? 12.0F : 24.0F};
}

}  // namespace

Column Column::start(float size) const { return {left, std::min(right, left + points(size))}; }
Column Column::end(float size) const { return {std::max(left, right - points(size)), right}; }

Column Column::middle(float size) const {
  const float wide = std::min(width(), points(size));
  const float from =
      std::max(left, std::min((ImGui::GetIO().DisplaySize.x - wide) / 2, right - wide));
  return {std::floor(from), std::floor(from) + wide};
}

void Layout::start_frame() {
  const ImVec2 size = ImGui::GetIO().DisplaySize;
  taken_.clear();
  free = {margin(), size.x - margin()};
  sheets = free.middle(widest_sheet);
  if (!is_compact()) return;
  if (size.x < size.y || size.x < points(room_for_two_columns)) {
    free = sheets;
    return;
  }
  sheets = Column{free.start(bars_width).right + gap(), free.right}.end(widest_sheet);
  free = free.start(bars_width);
}

std::pair<float, float> Layout::span_in(Column column) const {
  float top = margin();
  float bottom = ImGui::GetIO().DisplaySize.y - margin();
  for (const Taken& other : taken_) {
    if (other.column.right <= column.left || other.column.left >= column.right) continue;
    if (other.anchor == Anchor::top) {
      top = std::max(top, other.bottom + gap());
    } else {
      bottom = std::min(bottom, other.top - gap());
    }
  }
  return {top, bottom};
}

float Layout::room_in(Column column) const {
  const auto [top, bottom] = span_in(column);
  return bottom - top;
}

bool Layout::begin(const char* name, const Placing& placing) {
  const auto [top, bottom] = span_in(placing.column);
  if (bottom - top < points(least_height)) return false;
  Known& known = known_[name];
  if (std::exchange(known.last_frame, ImGui::GetFrameCount()) != ImGui::GetFrameCount() - 1)
    known.shown_since = ImGui::GetTime();
  const auto slid =
      static_cast<float>(std::min(1.0, (ImGui::GetTime() - known.shown_since) / sliding_seconds));
  const float tallest = std::lerp(
      points(least_height), std::max(points(least_height), bottom - top - points(placing.leaves)),
      placing.slides ? slid : 1);
  name_ = name;
  anchor_ = placing.anchor;
  if (placing.anchor == Anchor::bottom) {
    begin_window(name, placing, bottom, 1, tallest);
  } else {
    const float centred = std::min((ImGui::GetIO().DisplaySize.y - known.height) / 2,
                                   bottom - known.height - points(2));
    const float y = placing.anchor == Anchor::top ? top : std::max(top, std::floor(centred));
    begin_window(name, placing, y, 0, std::min(tallest, bottom - y));
  }
  return true;
}

bool Layout::begin_sheet(const char* name, const Placing& otherwise) {
  if (!is_compact()) return begin(name, otherwise);
  // A phone's keyboard covers the bottom of the page.
  // The sheet must not move in the middle of a tap.
  if (!ImGui::IsAnyMouseDown() && !ImGui::IsMouseReleased(ImGuiMouseButton_Left))
    has_a_keyboard_ = has_fingers() && ImGui::GetIO().WantTextInput;
  return begin(name, {.column = sheets,
                      .anchor = has_a_keyboard_ ? Anchor::top : Anchor::bottom,
                      .slides = true,
                      .leaves = sheets.left < free.right ? room_for_notices : 0});
}

Column Layout::end() {
  const ImVec2 corner = ImGui::GetWindowPos();
  const ImVec2 size = ImGui::GetWindowSize();
  known_[name_].height = size.y + ImGui::GetScrollMaxY();
  end_card();
  return taken_
      .emplace_back(Taken{{corner.x, corner.x + size.x}, corner.y, corner.y + size.y, anchor_})
      .column;
}

void Layout::close_top() { taken_.push_back({free, 0, span_in(free).first - gap(), Anchor::top}); }

void begin_card(const char* name, float width) {
  // At the top, a phone's keyboard does not cover it.
  if (is_compact()) return begin_page(name, width);
  const ImVec2 size = ImGui::GetIO().DisplaySize;
  begin_window(name, card_placing(width), size.y / 2, 0.5F, size.y - 2 * margin());
}

void begin_page(const char* name, float width) {
  const float height = ImGui::GetIO().DisplaySize.y;
  const float top = is_compact() ? margin() : std::floor(height / 16);
  begin_window(name, card_placing(width), top, 0, height - 2 * top);
}

void end_card() {
  ImGui::PopTextWrapPos();
  ImGui::End();
}

}  // namespace formicary::viewer
