#include "viewer/door/new_match_page.hpp"

#include <fmt/format.h>

#include "common/computers.hpp"
#include "common/limits.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {
namespace {

/// Returns the value that is chosen.
std::uint32_t choose_number(const char* what, const std::vector<std::uint32_t>& values, int& chosen,
                            const std::function<std::string(std::uint32_t)>& label) {
  std::vector<std::string> labels(values.size());
  std::ranges::transform(values, labels.begin(), label);
  if (values.size() > 1) {
    dim_text(what);
    choose_among(labels, chosen);
  }
  return values.at(values.size() > 1 ? chosen : 0);
}

}  // namespace

void NewMatchPage::draw(const DoorContext& context) {
  v1::DoorRequest request;
  v1::NewGame& order = *request.mutable_start();

  dim_text("Against");
  std::vector<std::string> rivals = {"Friends"};
  for (const ComputerChoice& level : computer_levels)
    rivals.push_back(fmt::format("{} computer", level.name));
  choose_among(rivals, rivals_);
  if (rivals_ > 0) order.set_computer(std::string(computer_levels.at(rivals_ - 1).name));

  dim_text("Map");
  std::vector<std::string> maps;
  for (const v1::MapChoice& map : context.door.maps()) maps.push_back(map.name());
  choose_among(maps, map_);
  const v1::MapChoice& map = context.door.maps(map_);
  order.set_map(map.name());

  std::vector<std::uint32_t> seats;
  for (std::uint32_t count = 2; count <= limits::seats; count++) seats.push_back(count);
  order.set_seats(choose_number("Seats", seats, seats_,
                                [](std::uint32_t count) { return std::to_string(count); }));

  std::vector<std::uint32_t> teams = {0};
  for (std::uint32_t count = 2; count < order.seats(); count++) {
    if (order.seats() % count == 0) teams.push_back(count);
  }
  order.set_teams(choose_number("Teams", teams, teams_, [](std::uint32_t count) {
    return count == 0 ? "None" : fmt::format("{} teams", count);
  }));

  order.set_length_seconds(
      choose_number("Length", {0, 120, 300, 600, 1800, 3600}, length_, [&](std::uint32_t seconds) {
        return seconds == 0 ? fmt::format("Usual, {} min", map.length_seconds() / 60)
                            : fmt::format("{} min", seconds / 60);
      }));

  ImGui::Checkbox("Show it to every member", &is_listed_);
  if (!is_listed_) dim_text("Only members who have its link will find it.");
  order.set_is_listed(is_listed_);
  if (main_button("Open the lobby") && !is_a_repeated_click()) context.ask(request);
}

}  // namespace formicary::viewer
