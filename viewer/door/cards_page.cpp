#include "viewer/door/cards_page.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/compression.hpp"
#include "common/text.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {
namespace {

constexpr float seconds_between_pictures = 3;
constexpr std::uint32_t largest_picture = 256;  // pixels each way
constexpr float least_card_width = 380;

bool is_in_play(const v1::WorldCard& card) {
  return card.phase() == v1::PHASE_PLAYING || card.phase() == v1::PHASE_PAUSED;
}

std::string title_of(const v1::WorldCard& card) {
  if (card.owner().empty()) return card.name();
  const char* kind = card.phase() == v1::PHASE_UNSPECIFIED ? "sandbox" : "match";
  return card.is_yours() ? fmt::format("Your {}", kind)
                         : fmt::format("{}'s {}", card.owner(), kind);
}

std::string kind_of(const v1::WorldCard& card) {
  if (card.phase() == v1::PHASE_UNSPECIFIED) return "A sandbox";
  if (card.phase() == v1::PHASE_OPEN) return "An open world";
  const std::string match = "A match on " + card.map();
  if (is_in_play(card)) return match + ", being played";
  if (card.phase() == v1::PHASE_OVER) return match + ", which is over";
  return fmt::format("{}, with {} {} free", match, card.free_seats(),
                     card.free_seats() == 1 ? "seat" : "seats");
}

/// Returns its size, which is nothing if it is damaged or all fog.
Vec fill(const Texture& texture, const v1::Thumbnail& picture) {
  if (std::max(picture.width(), picture.height()) > largest_picture) return {};
  const std::size_t bytes = std::size_t{3} * picture.width() * picture.height();
  std::string pixels;
  try {
    pixels = decompressed(picture.pixels(), bytes);
  } catch (const std::runtime_error&) {
    return {};
  }
  if (bytes == 0 || pixels.size() != bytes || pixels.substr(3) == pixels.substr(0, bytes - 3))
    return {};
  glBindTexture(GL_TEXTURE_2D, texture.name());
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB8, static_cast<GLsizei>(picture.width()),
               static_cast<GLsizei>(picture.height()), 0, GL_RGB, GL_UNSIGNED_BYTE, pixels.data());
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  return {static_cast<float>(picture.width()), static_cast<float>(picture.height())};
}

void ways_in(const DoorContext& context, const v1::WorldCard& card) {
  ButtonRow row;
  const auto is_chosen = [&](const char* label, bool is_main) {
    return row.button(label, is_main) && !is_a_repeated_click();
  };
  const bool is_full =
      is_in_play(card) || (card.phase() == v1::PHASE_LOBBY && card.free_seats() == 0);
  const bool may_play = card.has_colony() || (card.may_play() && !is_full);
  if (may_play && is_chosen(card.has_colony() ? "Continue" : "Play", true))
    context.shell_actions.world_change = {card.name(), true};
  if (card.watching() == v1::WorldCard::WATCHING_DIRECT) {
    if (!(may_play && card.phase() == v1::PHASE_UNSPECIFIED) && is_chosen("Watch", false))
      context.shell_actions.world_change = {card.name()};
  } else if (card.watching() != v1::WorldCard::WATCHING_UNSPECIFIED && !card.has_colony() &&
             is_chosen(card.watching() == v1::WorldCard::WATCHING_LIVE ? "Watch live" : "Watch",
                       false)) {
    context.shell_actions.visit = "/worlds/" + card.name() + "/watch";
  }
  if (!card.is_yours() || is_in_play(card) || !is_chosen("Close", false)) return;
  v1::DoorRequest request;
  request.set_close(card.name());
  context.dialog.ask({"Close " + lower_case(title_of(card)) + "?",
                      card.phase() == v1::PHASE_UNSPECIFIED
                          ? "It is deleted for good, with all that you have made in it."
                          : "Anyone in it is put out. Results stay on the ladder.",
                      "Yes, close it", [ask = context.ask, request] { ask(request); }});
}

}  // namespace

void CardsPage::picture(const DoorContext& context, const std::string& world, float side) {
  ImGui::Dummy({side, side});
  if (!ImGui::IsItemVisible()) return;
  Picture& picture = pictures_[world];
  v1::DoorRequest request;
  request.set_picture(world);
  const v1::DoorAnswer& answer =
      picture.poll.poll(context.session, request, seconds_between_pictures);
  if (std::exchange(picture.version, picture.poll.version()) != picture.poll.version())
    picture.size = fill(picture.texture, answer.picture());
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), colour_of(0x101317),
                     points(5));
  const Vec middle = vec_of(ImGui::GetItemRectMin()) + Vec{side / 2, side / 2};
  if (picture.size.x == 0) {
    const char* words = picture.version == 0 ? "" : "In fog";
    list.AddText(im_vec(middle - vec_of(ImGui::CalcTextSize(words)) * 0.5F),
                 ImGui::GetColorU32(ImGuiCol_TextDisabled), words);
    return;
  }
  const Vec half = picture.size * (side / 2 / std::max(picture.size.x, picture.size.y));
  // It is a pointer in some versions of ImGui, and a number in others.
  // NOLINTNEXTLINE(performance-no-int-to-ptr,cppcoreguidelines-pro-type-cstyle-cast)
  list.AddImageRounded((ImTextureID)std::uintptr_t{picture.texture.name()}, im_vec(middle - half),
                       im_vec(middle + half), {0, 0}, {1, 1}, IM_COL32_WHITE, points(5));
}

void CardsPage::card(const DoorContext& context, const v1::WorldCard& card) {
  ImGui::Separator();
  picture(context, card.name(),
          std::floor(std::min(points(128), ImGui::GetContentRegionAvail().x * 0.3F)));
  ImGui::SameLine(0, points(12));
  ImGui::BeginGroup();
  name_text(title_of(card));
  dim_text(kind_of(card));
  for (const v1::Leader& leader : card.leaders())
    colony_line(leader.colour(), static_cast<int>(leader.colony()), leader.name(),
                scaled_count(static_cast<double>(leader.score())));
  if (!card.people().empty())
    name_text("\uf007  " + joined({card.people().begin(), card.people().end()}), 0, true);
  ways_in(context, card);
  ImGui::EndGroup();
}

void CardsPage::draw(const DoorContext& context) {
  const auto& cards = context.door.worlds();
  std::erase_if(pictures_, [&](const auto& entry) {
    return std::ranges::count(cards, entry.first, &v1::WorldCard::name) == 0;
  });
  if (cards.empty()) dim_text("There is no world here that you may see.");
  const int columns = ImGui::GetContentRegionAvail().x >= points(2 * least_card_width) ? 2 : 1;
  ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {points(12), points(3)});
  if (ImGui::BeginTable("cards", columns, ImGuiTableFlags_SizingStretchSame)) {
    for (const v1::WorldCard& one : cards) {
      ImGui::TableNextColumn();
      ImGui::PushID(static_cast<int>(std::hash<std::string>()(one.name())));
      card(context, one);
      ImGui::PopID();
    }
    ImGui::EndTable();
  }
  ImGui::PopStyleVar();
}

}  // namespace formicary::viewer
