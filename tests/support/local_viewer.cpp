#include "tests/support/local_viewer.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <imgui_internal.h>

#include <map>

#include "viewer/render/gl.hpp"

namespace formicary::test {

LocalViewer::LocalViewer(const Desktop& desktop, const viewer::Start& start) : desktop_(desktop) {
  for (const std::string& variable : {desktop.display(), desktop.settings()}) {
    const std::size_t equals = variable.find('=');
    // NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread reads them before there is a window
    setenv(variable.substr(0, equals).c_str(), variable.substr(equals + 1).c_str(), 1);
  }
  shell_ = std::make_unique<viewer::Shell>(start);
  glEnable(GL_RASTERIZER_DISCARD);  // nobody looks at the pixels, which are slow to make
  ImGuiContextHook hook;
  hook.Type = ImGuiContextHookType_NewFramePre;
  hook.UserData = this;
  hook.Callback = [](ImGuiContext* context, ImGuiContextHook* called) {
    const auto& self = *static_cast<const LocalViewer*>(called->UserData);
    context->IO.DeltaTime = self.frame_seconds_;
#if IMGUI_VERSION_NUM >= 18700
    // Or the real pointer would overrule ours, whenever it is outside the window.
    auto& events = context->InputEventsQueue;
    for (int index = events.Size - 1; index >= 0; index--) {
      if (events[index].Type == ImGuiInputEventType_MousePos) events.erase(&events[index]);
    }
#endif
    context->IO.MousePos = self.pointer_;
    for (int button = 0; button < ImGuiMouseButton_COUNT; button++)
      context->IO.MouseDown[button] = self.held_ == button;
  };
  ImGui::AddContextHook(ImGui::GetCurrentContext(), &hook);
}

void LocalViewer::frame(float seconds) {
  frame_seconds_ = seconds;
  shell().frame();
}

void LocalViewer::pause() {
  for (int count = 0; count < 6; count++) frame(0.1F);
}

void LocalViewer::await(const std::function<bool()>& condition) {
  const auto holds = [&] {
    frame();
    return condition();
  };
  if (!eventually(holds, 60)) throw std::runtime_error("the viewer waited in vain");
}

// Letters are known by where in the font's picture they were taken from. Spaces are not drawn.
std::optional<ImVec2> LocalViewer::find(std::u16string words) {
  std::erase(words, u' ');
  std::map<std::pair<float, float>, const ImFontGlyph*> letters;
  for (const ImFont* font : ImGui::GetIO().Fonts->Fonts) {
    for (const ImFontGlyph& glyph : font->Glyphs) letters[{glyph.U0, glyph.V0}] = &glyph;
  }
  std::u16string drawn;
  std::vector<ImVec2> corners;
  const ImDrawData& data = *ImGui::GetDrawData();
  for (int list = 0; list < data.CmdListsCount; list++) {
    const ImVector<ImDrawVert>& all = data.CmdLists[list]->VtxBuffer;
    for (int index = 0; index + 2 < all.Size; index++) {
      const ImDrawVert& corner = all[index];
      const auto letter = letters.find({corner.uv.x, corner.uv.y});
      // A letter's far corners may be where its neighbours in the picture start.
      if (letter == letters.end() || all[index + 2].uv.x <= corner.uv.x ||
          all[index + 2].uv.y <= corner.uv.y)
        continue;
      drawn += static_cast<char16_t>(letter->second->Codepoint);
      index += 3;
      corners.push_back(corner.pos);
    }
  }
  const std::size_t start = drawn.rfind(words);
  if (start == std::u16string::npos) return std::nullopt;
  const ImVec2 corner = corners.at(start + words.size() / 2);
  return ImVec2(corner.x + 2, corner.y + 3);
}

ImVec2 LocalViewer::place_of(const std::u16string& words) {
  ImVec2 place;
  int still_frames = 0;
  try {
    await([&] {
      const std::optional<ImVec2> now = find(words);
      still_frames = now && now->x == place.x && now->y == place.y ? still_frames + 1 : 0;
      place = now.value_or(ImVec2());
      return still_frames == 2;
    });
  } catch (const std::runtime_error&) {
    throw std::runtime_error("the viewer never showed " + std::string(words.begin(), words.end()));
  }
  return place;
}

void LocalViewer::resize(int width, int height) {
  glfwSetWindowSize(glfwGetCurrentContext(), width, height);
  await([&] {
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    return static_cast<int>(size.x) == width && static_cast<int>(size.y) == height;
  });
  shell().present();  // which gives the picture its new size
}

void LocalViewer::press(ImVec2 point, ImGuiMouseButton button) {
  pointer_ = point;
  frame();
  held_ = button;
  frame();
  held_.reset();
  frame();
}

void LocalViewer::click(const std::u16string& words, int times) {
  pointer_ = {};
  pause();
  const ImVec2 place = place_of(words);
  for (int count = 0; count < times; count++) press(place);
}

void LocalViewer::type(const char* text) {
  await([] { return ImGui::GetIO().WantTextInput && !ImGui::GetIO().KeyCtrl; });
  ImGui::GetIO().AddInputCharactersUTF8(text);
  frame();
}

void LocalViewer::key(const std::string& name) {
  if (Process({desktop_.display(), "xdotool", "key", name}).wait() != 0)
    throw std::runtime_error("xdotool has failed");
  await([&] { return !shell().window().pressed_keys().empty(); });
  frame();
}

}  // namespace formicary::test
