// ImGui keeps no list of what it has drawn, so the linker sends two of its own calls through here.
#include "tests/support/viewer_faults.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <imgui.h>
#include <imgui_internal.h>

#include <fstream>
#include <optional>

#include "viewer/render/gl.hpp"

namespace formicary::test {
namespace {

struct Item {
  ImGuiWindow* window = nullptr;
  ImRect box;
  bool is_a_control = false;
};

struct Record {
  std::vector<Item> items;
  std::vector<std::string> faults;
};

std::optional<Record>& record() {
  static std::optional<Record> kept;
  return kept;
}

bool overlap(ImRect first, const ImRect& second) {
  first.Expand(-1);
  return !first.IsInverted() && first.Overlaps(second);
}

std::string words_for(const Item& item) {
  return fmt::format("in {}, an item of {:.1f} x {:.1f} at {:.0f}, {:.0f}", item.window->Name,
                     item.box.GetWidth(), item.box.GetHeight(), item.box.Min.x, item.box.Min.y);
}

void check_windows(std::vector<std::string>& faults) {
  const ImRect screen({-1, -1},
                      {ImGui::GetIO().DisplaySize.x + 1, ImGui::GetIO().DisplaySize.y + 1});
  std::vector<const ImGuiWindow*> panels;
  for (const ImGuiWindow* window : ImGui::GetCurrentContext()->Windows) {
    if (!window->Active || window->Hidden || (window->Flags & ImGuiWindowFlags_ChildWindow) != 0)
      continue;
    if (!screen.Contains(window->Rect()))
      faults.push_back(fmt::format("{} is off the screen", window->Name));
    // These are meant to lie over the rest for a moment.
    if ((window->Flags &
         (ImGuiWindowFlags_Popup | ImGuiWindowFlags_Tooltip | ImGuiWindowFlags_NoBackground)) != 0)
      continue;
    for (const ImGuiWindow* other : panels) {
      if (overlap(window->Rect(), other->Rect()))
        faults.push_back(fmt::format("{} overlaps {}", window->Name, other->Name));
    }
    panels.push_back(window);
  }
}

}  // namespace

bool real_add(const ImRect&, ImGuiID, const ImRect*,
              int) asm("__real__ZN5ImGui7ItemAddERK6ImRectjPS1_i");
bool noted_add(const ImRect&, ImGuiID, const ImRect*,
               int) asm("__wrap__ZN5ImGui7ItemAddERK6ImRectjPS1_i");
bool noted_add(const ImRect& box, ImGuiID id, const ImRect* for_keys, int flags) {
  ImGuiWindow* window = ImGui::GetCurrentWindowRead();
  const bool is_a_rule = id == 0 && box.GetHeight() <= 1;  // a line across the panel
  if (auto& kept = record(); kept && !window->IsFallbackWindow && !is_a_rule &&
                             id != ImGui::GetWindowScrollbarID(window, ImGuiAxis_Y))
    kept->items.push_back({window, box, id != 0});
  return real_add(box, id, for_keys, flags);
}

using Label = void(const ImVec2&, const ImVec2&, const char*, const char*, const ImVec2*,
                   const ImVec2&, const ImRect*);
Label real_label asm("__real__ZN5ImGui17RenderTextClippedERK6ImVec2S2_PKcS4_PS1_S2_PK6ImRect");
Label noted_label asm("__wrap__ZN5ImGui17RenderTextClippedERK6ImVec2S2_PKcS4_PS1_S2_PK6ImRect");
void noted_label(const ImVec2& from, const ImVec2& to, const char* text, const char* end,
                 const ImVec2* size, const ImVec2& alignment, const ImRect* clip) {
  const float room = (clip == nullptr ? to.x : clip->Max.x) - from.x;
  if (auto& kept = record(); kept && ImGui::CalcTextSize(text, end, true).x > room + 1)
    kept->faults.push_back(fmt::format(
        "the label {} is cut off", end == nullptr ? std::string(text) : std::string(text, end)));
  real_label(from, to, text, end, size, alignment, clip);
}

std::vector<std::string> layout_faults(const std::function<void()>& draw_a_frame,
                                       float least_side) {
  Record& kept = record().emplace();
  draw_a_frame();
  auto [items, faults] = kept;
  record().reset();
  if (items.empty()) faults.emplace_back("nothing was drawn");
  check_windows(faults);
  for (auto item = items.begin(); item != items.end(); ++item) {
    if (item->box.Max.x > item->window->InnerRect.Max.x + 1)
      faults.push_back(words_for(*item) + " is cut off");
    if (item->is_a_control &&
        std::min(item->box.GetWidth(), item->box.GetHeight()) < least_side - 0.01F)
      faults.push_back(words_for(*item) + " is too small");
    // A group or a table comes after what it holds, as an item of its own.
    const auto is_held = [&](const Item& other) {
      return other.window == item->window && item->box.Contains(other.box);
    };
    if (!item->is_a_control && std::count_if(items.begin(), item, is_held) > 1) continue;
    for (auto other = items.begin(); other != item; ++other) {
      if (other->window == item->window && other->is_a_control == item->is_a_control &&
          other->box.GetWidth() > 0 && overlap(item->box, other->box))
        faults.push_back(words_for(*item) + " overlaps another");
    }
  }
  return faults;
}

void check_layout(LocalViewer& viewer, const std::string& scene, const std::u16string& words,
                  bool is_a_phone) {
  viewer.point_at({-FLT_MAX, -FLT_MAX});
  viewer.place_of(words);
  viewer.pause();
  EXPECT_THAT(layout_faults([&] { viewer.frame(); }, is_a_phone ? 44 : 20), testing::IsEmpty())
      << scene;
  EXPECT_GE(ImGui::GetFontSize(), is_a_phone ? 17 : 15) << scene;
  const char* folder = std::getenv("FORMICARY_SCREENSHOTS");  // NOLINT(concurrency-mt-unsafe)
  if (folder == nullptr) return;
  glDisable(GL_RASTERIZER_DISCARD);
  viewer.frame();
  glEnable(GL_RASTERIZER_DISCARD);
  std::ofstream(fmt::format("{}/{}-{}.png", folder, ImGui::GetIO().DisplaySize.x, scene))
      << encode_png(viewer.shell().window().screenshot());
}

}  // namespace formicary::test
