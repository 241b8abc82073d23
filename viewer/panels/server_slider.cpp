#include "viewer/panels/server_slider.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "common/text.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {
namespace {

constexpr double wait_for_the_server_seconds = 0.7;
constexpr std::size_t longest_number = 32;

double squeezed(const SliderRange& range, double value) {
  const double above = std::max(0.0, value - range.minimum);
  return range.knee > 0 ? std::log1p(above / range.knee) : above;
}

double part_of(const SliderRange& range, double value) {
  return range.maximum > range.minimum ? squeezed(range, value) / squeezed(range, range.maximum)
                                       : 0;
}

double value_at(const SliderRange& range, double part) {
  const double along = part * squeezed(range, range.maximum);
  const double steps = std::pow(10, range.decimals);
  return std::round((range.minimum + (range.knee > 0 ? range.knee * std::expm1(along) : along)) *
                    steps) /
         steps;
}

/// One that prints just these words.
std::string as_a_format(const std::string& words) {
  std::string format;
  for (const char letter : Fonts::current().drawable(words))
    format.append(letter == '%' ? 2 : 1, letter == '#' ? ' ' : letter);
  return format;
}

}  // namespace

// ImGui's own box would read "1,5" as 15, and take a number out of range for the nearest end.
bool ServerSliders::typed_value(Session& session, double& value, const SliderRange& range) {
  const std::string ends = fmt::format("from {:.12g} to {:.12g}", range.minimum, range.maximum);
  if (used_.mode == Mode::about_to_type && !ImGui::IsAnyMouseDown()) focus_next_box();
  const bool is_entered = text_box("##typed", fmt::format("Now {:.6g}; {}", value, ends).c_str(),
                                   used_.typed, longest_number);
  if (ImGui::IsItemActive()) {
    used_.mode = Mode::typing;
  } else if (used_.mode == Mode::typing) {
    used_.id = 0;
  }
  const std::string typed(trimmed(used_.typed));
  if (!is_entered || typed.empty()) return false;
  char* rest = nullptr;
  const double number = std::strtod(typed.c_str(), &rest);  // browsers have no parse_number
  if (*rest != '\0' || !(number >= range.minimum && number <= range.maximum) ||
      (range.is_whole && number != std::round(number))) {
    session.refuse(fmt::format("{} is not a {}number {}", in_quotes(typed),
                               range.is_whole ? "whole " : "", ends));
    return false;
  }
  value = number;
  return true;
}

bool ServerSliders::dragged_value(unsigned id, double& value, const SliderRange& range) {
  const bool is_held =
      used_.id == id && (ImGui::IsAnyMouseDown() || ImGui::GetTime() < used_.shown_until ||
                         ImGui::IsMouseReleased(ImGuiMouseButton_Left));
  if (used_.id == id && !is_held) used_.id = 0;
  double edited = is_held ? used_.value : value;
  const std::string number = is_held || range.summary.empty()
                                 ? fmt::format("{:.{}f}", edited, range.decimals)
                                 : range.summary;
  auto part = static_cast<float>(part_of(range, edited));
  const bool has_moved =
      ImGui::SliderFloat("", &part, 0, 1, as_a_format(number + range.unit).c_str(),
                         ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat);
  if (has_moved) edited = value_at(range, part);
  if (ImGui::IsItemActivated() && ImGui::GetIO().KeyCtrl) {
    used_ = {.id = id, .mode = Mode::about_to_type};
    return false;
  }
  if (ImGui::IsItemActive())
    used_ = {id, Mode::dragging, edited, ImGui::GetTime() + wait_for_the_server_seconds};
  // Even if it has not moved, since it may stand for several values.
  if (!is_held || !ImGui::IsItemDeactivated()) return false;
  value = std::clamp(edited, range.minimum, range.maximum);
  return true;
}

bool ServerSliders::draw(Session& session, const char* id, double& value,
                         const SliderRange& range) {
  const ImGuiID own_id = ImGui::GetID(id);
  ImGui::PushID(id);
  if (range.has_a_pencil) {
    if (icon_button("\uf040", "Type a value")) used_ = {.id = own_id, .mode = Mode::about_to_type};
    ImGui::SameLine();
  }
  ImGui::SetNextItemWidth(-FLT_MIN);
  const bool is_set = used_.id == own_id && used_.mode != Mode::dragging
                          ? typed_value(session, value, range)
                          : dragged_value(own_id, value, range);
  ImGui::PopID();
  return is_set;
}

}  // namespace formicary::viewer
