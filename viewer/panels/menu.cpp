#include "viewer/panels/menu.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <algorithm>

#include "common/limits.hpp"
#include "common/text.hpp"
#include "viewer/panels/layout.hpp"
#include "viewer/panels/link_box.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {
namespace {

bool large_button(const char* icon, const char* name, const char* help, const char* key) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float width = ImGui::GetContentRegionAvail().x;
  const float indent = points(is_compact() ? 38 : 52);
  const float room = width - indent - points(has_fingers() ? 6 : 26);
  const float height = points(41) + ImGui::CalcTextSize(help, nullptr, false, room).y;
  ImGui::PushID(name);
  const bool is_pressed = ImGui::Button("", {width, height});
  ImGui::PopID();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const auto put = [&](float x, float y, ImU32 colour, const char* words) {
    list.AddText(nullptr, 0, {corner.x + x, corner.y + points(y)}, colour, words, nullptr, room);
  };
  put(indent / 3, 20, colour_of(amber), icon);
  put(indent, 10, ImGui::GetColorU32(ImGuiCol_Text), name);
  put(indent, 30, ImGui::GetColorU32(ImGuiCol_TextDisabled), help);
  if (!has_fingers()) put(width - points(20), 20, ImGui::GetColorU32(ImGuiCol_TextDisabled), key);
  return is_pressed;
}

/// Once, when the card has found its size. Giving a box the keyboard sooner would scroll the card.
bool has_just_opened() {
  int& frames = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("frames shown"));
  frames = ImGui::IsWindowAppearing() ? 0 : std::min(frames + 1, 3);
  return frames == 2;
}

void colour_choice(Preferences& preferences) {
  constexpr std::array<std::uint32_t, 10> colours = {0xffa62b, 0x3fb4ff, 0xff4558, 0xb884ff,
                                                     0x3ce6b4, 0xff8fcb, 0xf2ee4f, 0x6878ff,
                                                     0xf4f1ea, 0xff7a3c};
  ButtonRow row;
  if (row.button("Any", !preferences.colour)) preferences.colour.reset();
  const float side = ImGui::GetFrameHeight();
  for (const std::uint32_t colour : colours) {
    row.make_room(side);
    ImGui::PushID(static_cast<int>(colour));
    if (ImGui::InvisibleButton("colour", {side, side})) preferences.colour = colour;
    ImGui::PopID();
    const ImVec2 middle{ImGui::GetItemRectMin().x + side / 2, ImGui::GetItemRectMin().y + side / 2};
    ImGui::GetWindowDrawList()->AddCircleFilled(middle, side * 0.38F, colour_of(colour));
    if (preferences.colour == colour)
      ImGui::GetWindowDrawList()->AddCircle(middle, side * 0.54F, IM_COL32_WHITE, 0, points(1.5F));
  }
}

/// Returns whether Join was chosen.
bool name_and_colour(Menu& menu, Preferences& preferences, bool takes_the_keyboard) {
  dim_text(menu.page == Menu::Page::invited ? "Your name" : "Your name, if you are new there");
  if (takes_the_keyboard) focus_next_box();
  ImGui::SetNextItemWidth(-FLT_MIN);
  const bool is_entered =
      text_box("##name", "As others will see it", menu.name, limits::name_bytes);
  dim_text("Your colony's colour");
  colour_choice(preferences);
  ImGui::Spacing();
  return main_button("Join") || is_entered;
}

Menu::Choice invited_page(Menu& menu, Preferences& preferences) {
  title("You are invited");
  if (!name_and_colour(menu, preferences, has_just_opened())) return Menu::Choice::none;
  menu.fault = trimmed(menu.name).empty() ? "Choose a name to join with." : "";
  return menu.fault.empty() ? Menu::Choice::join : Menu::Choice::none;
}

Menu::Choice join_page(Menu& menu, const Session& session, Preferences& preferences) {
  constexpr std::size_t longest_address = 1024;
  title("Join a server");
  dim_text("An invitation, a sign-in link or an address");
  const bool is_new = has_just_opened();
  // Typing would replace an invitation that has yet to be accepted.
  const bool needs_a_name = !menu.address.empty() && session.token().empty();
  if (is_new && !needs_a_name) focus_next_box();
  ImGui::SetNextItemWidth(-FLT_MIN);
  bool is_entered = text_box("##address", with_key("Paste it here", "Ctrl+V").c_str(), menu.address,
                             longest_address);
  for (int index = 0; index < std::ssize(preferences.recent); index++) {
    if (row_button(index, menu.address == preferences.recent[index]))
      menu.address = preferences.recent[index];
    name_text("\uf1da  " + preferences.recent[index], 0, true);
  }
  is_entered = name_and_colour(menu, preferences, is_new && needs_a_name) || is_entered;
  if (wide_button("Back")) {
    menu.page = Menu::Page::choices;
    menu.fault.clear();
  }
  if (is_entered && trimmed(menu.address).empty())
    menu.fault = "Paste the link that the host sent you, or pick a recent server.";
  return is_entered && !trimmed(menu.address).empty() ? Menu::Choice::join : Menu::Choice::none;
}

void sign_in_page(Menu& menu, const Session& session, const std::vector<int>& keys) {
  title("Your sign-in link");
  text(
      "Keep it somewhere safe, as a browser may forget you after a week away. Whoever opens it "
      "is " +
      session.identity().name() + ".");
  link_box(session.address().sign_in_link(session.token()));
  if (main_button("Done") || std::ranges::count(keys, GLFW_KEY_ESCAPE) > 0)
    menu.page = Menu::Page::closed;
}

Menu::Choice first_page(Menu& menu, const Session& session, const std::vector<int>& keys) {
  const auto is_pressed = [&](int key) { return std::ranges::count(keys, key) > 0; };
  title("Formicary");
  dim_text("Rival colonies, prey and predators");
  ImGui::Spacing();
  const char* here =
      session.is_a_player()
          ? "Go back to your colony"
          : (session.is_a_god() ? "Roam this world, and play god in it" : "Roam this world");
  if (large_button("\uf06e", session.is_a_player() ? "Carry on" : "Watch", here, "1") ||
      is_pressed(GLFW_KEY_1) || is_pressed(GLFW_KEY_ESCAPE))
    menu.page = Menu::Page::closed;
  const bool plays =
      large_button("\uf11b", "Play the computer", "A match of a quarter of an hour", "2") ||
      is_pressed(GLFW_KEY_2);
  if (large_button("\uf0c1", "Join a server", "With an invitation, or one that you know", "3") ||
      is_pressed(GLFW_KEY_3)) {
    menu.page = Menu::Page::join;
    menu.fault.clear();
  }
  if (!session.token().empty() && session.has_been_welcomed() &&
      (large_button("\uf084", "My sign-in link", "To be yourself on another device", "4") ||
       is_pressed(GLFW_KEY_4)))
    menu.page = Menu::Page::sign_in_link;
  const bool leaves = large_button("\uf009", "Front door",
                                   "This server's other games, its ladder and its replays", "5") ||
                      is_pressed(GLFW_KEY_5);
  if (!session.is_linked() && !session.trouble().empty())
    dim_text("There is no world to show: " + session.trouble() + "." +
             (session.address().host == Address().host
                  ? " To have one of your own, run scripts/play."
                  : ""));
  if (leaves) return Menu::Choice::door;
  return plays ? Menu::Choice::play : Menu::Choice::none;
}

}  // namespace

Menu::Choice draw_menu(Menu& menu, const Session& session, Preferences& preferences,
                       const std::vector<int>& keys) {
  Menu::Choice choice = Menu::Choice::none;
  if (menu.page == Menu::Page::choices) {
    begin_card("menu");
    choice = first_page(menu, session, keys);
  } else if (menu.page == Menu::Page::join) {
    begin_card("join");
    choice = join_page(menu, session, preferences);
  } else if (menu.page == Menu::Page::sign_in_link) {
    begin_card("sign in");
    preferences.needs_a_sign_in_link = false;
    sign_in_page(menu, session, keys);
  } else {
    begin_card("invited");
    choice = invited_page(menu, preferences);
  }
  if (!menu.fault.empty()) {
    colour_chip(warning_red);
    text(menu.fault);
  }
  end_card();
  return choice;
}

}  // namespace formicary::viewer
