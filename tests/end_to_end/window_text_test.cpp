// The viewer in this process, so that what it draws can be read.
#include <gmock/gmock.h>
#include <imgui.h>

#include "common/text.hpp"
#include "tests/support/client.hpp"
#include "tests/support/desktop.hpp"
#include "tests/support/server.hpp"
#include "tests/support/world.hpp"
#include "viewer/shell.hpp"

namespace formicary::test {
namespace {

/// The letters of the last frame, known by where in the font's picture they were taken from.
std::u16string letters_drawn() {
  std::map<std::pair<float, float>, char16_t> letters;
  for (const ImFontGlyph& glyph : ImGui::GetIO().Fonts->Fonts[0]->Glyphs)
    letters[{glyph.U0, glyph.V0}] = static_cast<char16_t>(glyph.Codepoint);
  std::u16string drawn;
  const ImDrawData& data = *ImGui::GetDrawData();
  for (int list = 0; list < data.CmdListsCount; list++) {
    for (const ImDrawVert& corner : data.CmdLists[list]->VtxBuffer) {
      if (const auto found = letters.find({corner.uv.x, corner.uv.y}); found != letters.end())
        drawn += found->second;
    }
  }
  return drawn;
}

TEST(WindowText, NamesAndChatAreDrawnAsTypedAndMoreCreaturesTakeNoMoreCalls) {
  const TemporaryFolder folder;
  const TestServer server(
      serving(folder.path("data"), {"--paused", "--world", "main=open-ground"}));
  TestClient god(server.at(), {}, server.token());
  float x = 20;
  for (const char* name : {"%s%n%d", "a##b###c", "Жук-Ωμέγα"})
    ASSERT_EQ(god.ask(found_colony({x += 30, 40}, name)).reason(), "");
  const Desktop desktop;
  for (const std::string& variable : {desktop.display(), desktop.settings()}) {
    const std::size_t equals = variable.find('=');
    // NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread reads them before there is a window
    setenv(variable.substr(0, equals).c_str(), variable.substr(equals + 1).c_str(), 1);
  }

  viewer::Shell shell({.address = server.at(), .token_file = server.token_file()});
  const auto shows = [&](const std::u16string& words) {
    return eventually(
        [&] { return shell.frame() && letters_drawn().find(words) != std::u16string::npos; }, 20);
  };
  for (const char16_t* name : {u"%s%n%d", u"a##b###c", u"Жук-Ωμέγα"}) EXPECT_TRUE(shows(name));
  god.say("100%s##Привет");
  EXPECT_TRUE(shows(u"admin:100%s##Привет"));

  const auto calls_with = [&](std::size_t creatures) {
    EXPECT_TRUE(eventually(
        [&] { return shell.frame() && shell.session().motion().movers().size() >= creatures; }));
    return shell.draw_calls();
  };
  const int calls = calls_with(1000);
  god.ask(spawn("ant", {100, 100}, 8000, 50));
  EXPECT_EQ(calls_with(8000), calls);
}

}  // namespace
}  // namespace formicary::test
