#include "viewer/panels/menu.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <algorithm>

#include "common/limits.hpp"
#include "common/text.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {
namespace {

void begin_card(const char* name) {
  const ImVec2 size = ImGui::GetIO().DisplaySize;
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {points(26), points(22)});
  begin_panel(name, {size.x / 2, size.y / 2}, {0.5F, 0.5F}, points(440));
  ImGui::PopStyleVar();
}

bool large_button(const char* icon, const char* name, const char* help, const char* key) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float width = ImGui::GetContentRegionAvail().x;
  ImGui::PushID(name);
  const bool is_pressed = ImGui::Button("", {width, points(56)});
  ImGui::PopID();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const auto put = [&](float x, float y, ImU32 colour, const char* words) {
    list.AddText({corner.x + x, corner.y + points(y)}, colour, words);
  };
  put(points(18), 20, colour_of(amber), icon);
  put(points(52), 10, ImGui::GetColorU32(ImGuiCol_Text), name);
  put(points(52), 30, ImGui::GetColorU32(ImGuiCol_TextDisabled), help);
  put(width - points(24), 20, ImGui::GetColorU32(ImGuiCol_TextDisabled), key);
  return is_pressed;
}

void colour_choice(Preferences& preferences) {
  constexpr std::array<std::uint32_t, 10> colours = {0xffa62b, 0x3fb4ff, 0xff4558, 0xb884ff,
                                                     0x3ce6b4, 0xff8fcb, 0xf2ee4f, 0x6878ff,
                                                     0xf4f1ea, 0xff7a3c};
  if (toggle_button("Any", !preferences.colour)) preferences.colour.reset();
  const float side = ImGui::GetFrameHeight();
  for (const std::uint32_t colour : colours) {
    ImGui::SameLine();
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
bool name_and_colour(Preferences& preferences, bool takes_the_keyboard) {
  dim_text("Your name");
  if (takes_the_keyboard) focus_next_box();
  ImGui::SetNextItemWidth(-FLT_MIN);
  const bool is_entered =
      text_box("##name", "As others will see it", preferences.name, limits::name_bytes);
  dim_text("Your colony's colour");
  colour_choice(preferences);
  ImGui::Spacing();
  return main_button("Join") || is_entered;
}

Menu::Choice invited_page(Menu& menu, Preferences& preferences) {
  title("You are invited");
  if (!name_and_colour(preferences, ImGui::IsWindowAppearing())) return Menu::Choice::none;
  menu.fault = trimmed(preferences.name).empty() ? "Choose a name to join with." : "";
  return menu.fault.empty() ? Menu::Choice::join : Menu::Choice::none;
}

Menu::Choice join_page(Menu& menu, Preferences& preferences) {
  constexpr std::size_t longest_address = 1024;
  title("Join a server");
  dim_text("An invitation, or an address");
  if (ImGui::IsWindowAppearing()) focus_next_box();
  ImGui::SetNextItemWidth(-FLT_MIN);
  bool is_entered = text_box("##address", "Paste it here (Ctrl+V)", menu.address, longest_address);
  for (int index = 0; index < std::ssize(preferences.recent); index++) {
    if (row_button(index, menu.address == preferences.recent[index]))
      menu.address = preferences.recent[index];
    dim_text("\uf1da  " + preferences.recent[index]);
  }
  is_entered = name_and_colour(preferences, false) || is_entered;
  if (ImGui::Button("Back", {-FLT_MIN, 0})) {
    menu.page = Menu::Page::choices;
    menu.fault.clear();
  }
  if (is_entered && trimmed(menu.address).empty())
    menu.fault = "Paste the link that the host sent you, or pick a recent server.";
  return is_entered && !trimmed(menu.address).empty() ? Menu::Choice::join : Menu::Choice::none;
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
  if (!session.is_linked() && !session.trouble().empty())
    wrapped_text("There is no world to show: " + session.trouble() +
                     ". To have one of your own, run scripts/play or formicary serve.",
                 true);
  return plays ? Menu::Choice::play : Menu::Choice::none;
}

const char* advice_for(const Session& session) {
  switch (session.farewell()) {
    case v1::Farewell::CAUSE_WRONG_VERSION:
      return "Use a viewer of the same release as the server.";
    case v1::Farewell::CAUSE_NO_SUCH_WORLD:
      return "Check the address. Trying again every second, in case the world is about to be made.";
    case v1::Farewell::CAUSE_NOT_ALLOWED:
      return "Change the name or the invitation, or ask the host.";
    case v1::Farewell::CAUSE_DISMISSED:
      return "The viewer will not come back unless you ask it to.";
    case v1::Farewell::CAUSE_UNSPECIFIED:
      return session.mirror() != nullptr ? "Trying again every second. Your view is kept."
                                         : "Trying again every second. Check the address, and that "
                                           "the server is running: formicary serve";
    default:
      return "Trying again every second.";
  }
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
    choice = join_page(menu, preferences);
  } else {
    begin_card("invited");
    choice = invited_page(menu, preferences);
  }
  if (!menu.fault.empty()) {
    colour_chip(warning_red);
    wrapped_text(menu.fault);
  }
  ImGui::End();
  return choice;
}

void connection_panel(Menu& menu, Session& session) {
  begin_card("connection");
  const char* state = session.has_given_up()
                          ? "Not connected"
                          : (session.mirror() != nullptr ? "Reconnecting" : "Connecting");
  title(state);
  wrapped_text(session.address().url(), true);
  if (!session.trouble().empty()) {
    wrapped_text(as_sentence(session.trouble()) + ".");
    wrapped_text(advice_for(session), true);
    if (session.has_given_up() && main_button("Try again")) session.reconnect();
  }
  if (ImGui::Button("Change the server, or my name", {-FLT_MIN, 0})) {
    menu.page = Menu::Page::join;
    const Address& address = session.address();
    if (menu.address.empty())
      menu.address =
          address.invitation.empty() ? address.pinned_url() : address.invitation_link("guest");
  }
  ImGui::End();
}

}  // namespace formicary::viewer
