#include "viewer/panels/chart.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "common/units.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {
namespace {

constexpr float axis_width = 46;
constexpr int divisions = 4;

/// The least of 1, 2, 2.5 or 5 times a power of ten that is no less.
double round_step(double least) {
  const double power = std::pow(10, std::floor(std::log10(least)));
  for (const double factor : {1.0, 2.0, 2.5, 5.0}) {
    if (factor * power >= least) return factor * power;
  }
  return 10 * power;
}

/// The least length of time on a clock's face that is no less, in ticks.
std::uint64_t round_time(double least_ticks) {
  constexpr double day = 86'400;
  for (const std::uint64_t seconds :
       {10, 30, 60, 120, 300, 600, 1800, 3600, 7200, 21'600, 43'200}) {
    if (static_cast<double>(seconds * ticks_per_second) >= least_ticks)
      return seconds * ticks_per_second;
  }
  return static_cast<std::uint64_t>(std::ceil(round_step(least_ticks / ticks_per_second / day)) *
                                    day) *
         ticks_per_second;
}

struct Axis {
  Scale scale;
  double low = 0;
  double high = 1;

  double part_of(double value) const { return std::clamp((value - low) / (high - low), 0.0, 1.0); }
  double value_at(double part) const { return low + (high - low) * part; }
  std::string words_for(double value) const {
    if (std::isnan(value)) return "none";
    return scale == Scale::multiples ? fmt::format("{:.2f}\u00d7", value) : scaled_count(value);
  }
};

double spread_at(const Line& line, std::size_t index) {
  return line.spreads.empty() ? 0 : line.spreads[index];
}

Axis axis_for(const std::vector<Line>& lines, Scale scale) {
  const double base = scale == Scale::multiples ? 1 : 0;
  double farthest = scale == Scale::multiples ? 0.1 : divisions;
  for (const Line& line : lines) {
    for (std::size_t index = 0; index < line.values.size(); index++)
      farthest = std::fmax(farthest, std::abs(line.values[index] - base) + spread_at(line, index));
  }
  if (scale != Scale::multiples)
    return {scale, 0, divisions * round_step(std::min(farthest, 1e15) / divisions)};
  const double half = 2 * round_step(std::min(farthest, 1.0) / 2);
  return {scale, 1 - half, 1 + half};
}

}  // namespace

void chart(const std::vector<std::uint64_t>& ticks, const std::vector<Line>& lines, Scale scale,
           float height, const std::vector<Mark>& marks) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 size{std::max(1.0F, ImGui::GetContentRegionAvail().x), points(height)};
  ImGui::InvisibleButton("plot", size);
  const auto first = static_cast<double>(ticks.front());
  const double span = std::max(1.0, static_cast<double>(ticks.back()) - first);
  const Axis axis = axis_for(lines, scale);
  const float left = corner.x + points(axis_width);
  const auto x_at = [&](std::uint64_t tick) {
    return left +
           (corner.x + size.x - left) *
               static_cast<float>(std::clamp((static_cast<double>(tick) - first) / span, 0.0, 1.0));
  };
  const auto x_of = [&](std::size_t index) { return x_at(ticks[index]); };
  const auto y_of = [&](double value) {
    return corner.y + size.y - points(24) -
           (size.y - points(33)) * static_cast<float>(axis.part_of(value));
  };
  ImDrawList& list = *ImGui::GetWindowDrawList();
  for (int division = 0; division <= divisions; division += height < 120 ? 2 : 1) {
    const double value = axis.value_at(static_cast<double>(division) / divisions);
    list.AddLine({left, y_of(value)}, {corner.x + size.x, y_of(value)}, colour_of(0xffffff, 0.08F));
    list.AddText({corner.x, y_of(value) - points(9)}, ImGui::GetColorU32(ImGuiCol_TextDisabled),
                 axis.words_for(value).c_str());
  }
  const std::uint64_t step =
      round_time(span / std::max(2.0F, (size.x - points(axis_width)) / points(90)));
  for (std::uint64_t count = ticks.front() / step; count <= ticks.back() / step; count++) {
    const std::string words = clock_text(count * step);
    const float x =
        std::min(x_at(count * step) - width_of(words) / 2, corner.x + size.x - width_of(words));
    if (count * step < ticks.front()) continue;
    list.AddLine({x_at(count * step), y_of(axis.high)}, {x_at(count * step), y_of(axis.low)},
                 colour_of(0xffffff, 0.05F));
    list.AddText({x, corner.y + size.y - points(17)}, ImGui::GetColorU32(ImGuiCol_TextDisabled),
                 words.c_str());
  }
  std::string marked;
  for (const Mark& mark : marks) {
    if (mark.tick < ticks.front()) continue;
    const float x = x_at(mark.tick);
    list.AddTriangleFilled({x - points(4), corner.y}, {x + points(4), corner.y},
                           {x, corner.y + points(7)}, colour_of(0xffffff, 0.7F));
    if (std::abs(ImGui::GetMousePos().x - x) < points(5))
      marked += fmt::format("{}{}  {}", marked.empty() ? "" : "\n", clock_text(mark.tick),
                            as_sentence(mark.text));
  }
  if (!marked.empty()) tooltip(marked);
  std::size_t shown = ticks.size() - 1;
  while (ImGui::IsItemHovered() && shown > 0 && x_of(shown) > ImGui::GetMousePos().x) shown--;
  if (ImGui::IsItemHovered())
    list.AddLine({x_of(shown), corner.y}, {x_of(shown), corner.y + size.y},
                 colour_of(0xffffff, 0.4F));
  for (const Line& line : lines) {
    for (std::size_t index = 0; index < ticks.size(); index++) {
      const double value = line.values[index];
      if (std::isnan(value)) {
        list.PathStroke(colour_of(line.colour), 0, points(1.8F));
        continue;
      }
      list.PathLineTo({x_of(index), y_of(value)});
      if (const double spread = spread_at(line, index); spread > 0 && index > 0)
        list.AddRectFilled({x_of(index - 1), y_of(value + spread)},
                           {x_of(index), y_of(value - spread)}, colour_of(line.colour, 0.14F));
    }
    list.PathStroke(colour_of(line.colour), 0, points(1.8F));
  }
  for (const Line& line : lines) {
    const double spread = spread_at(line, shown);
    colony_line(line.colour, line.colony, line.name,
                axis.words_for(line.values[shown]) +
                    (spread > 0 ? fmt::format(" \u00b1 {:.2f}", spread) : "") +
                    (shown + 1 < ticks.size() ? " at " + clock_text(ticks[shown]) : ""));
  }
}

}  // namespace formicary::viewer
