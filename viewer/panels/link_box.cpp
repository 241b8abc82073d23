#include "viewer/panels/link_box.hpp"

#include <qrcodegen.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {
namespace {

constexpr int largest_version = 16;  // which holds 586 bytes
constexpr int quiet_modules = 4;     // the blank border that scanners need

/// Nothing if the text is too long.
void qr_code(const std::string& words) {
  std::array<std::uint8_t, qrcodegen_BUFFER_LEN_FOR_VERSION(largest_version)> code{};
  auto scratch = code;
  if (!qrcodegen_encodeText(words.c_str(), scratch.data(), code.data(), qrcodegen_Ecc_LOW, 1,
                            largest_version, qrcodegen_Mask_3, true))
    return;
  const int modules = qrcodegen_getSize(code.data());
  const auto across = static_cast<float>(modules + 2 * quiet_modules);
  const float pitch = std::max(2.0F, std::floor(points(190) / across));
  ImGui::SetCursorPosX(std::floor((ImGui::GetWindowWidth() - pitch * across) / 2));
  ImGui::Dummy({pitch * across, pitch * across});
  const ImVec2 corner = ImGui::GetItemRectMin();
  const auto point_of = [&](int x, int y) {
    return ImVec2(corner.x + pitch * static_cast<float>(x + quiet_modules),
                  corner.y + pitch * static_cast<float>(y + quiet_modules));
  };
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(corner, ImGui::GetItemRectMax(), IM_COL32_WHITE);
  for (int y = 0; y < modules; y++) {
    for (int x = 0; x < modules; x++) {
      if (qrcodegen_getModule(code.data(), x, y))
        list.AddRectFilled(point_of(x, y), point_of(x + 1, y + 1), IM_COL32_BLACK);
    }
  }
}

}  // namespace

void link_box(const std::string& link) {
  copy_button(link);
  qr_code(link);
  dim_text(link);
}

}  // namespace formicary::viewer
