#include "game/rights.hpp"

#include <algorithm>
#include <utility>

#include "common/limits.hpp"
#include "game/commands.hpp"

namespace formicary {

std::optional<std::string> fault_in_rights(const Seat& seat, const v1::Request& request,
                                           bool is_replay) {
  using Sender = game::CommandRow::Sender;
  const game::CommandRow row = game::row_of(request.command());
  if (row.sender == Sender::server) return "only the server may send that";
  if (seat.role == v1::ROLE_ADMIN || request.has_chat() || request.has_door() ||
      is_enquiry(request))
    return std::nullopt;
  if (request.has_admin()) return "only an admin may do that";
  const v1::Control& control = request.control();
  if (is_replay) return std::nullopt;  // which itself refuses what would change it
  if (control.has_checkpoint() || control.has_pause_when_empty())
    return "only an admin may do that";
  if (seat.role == v1::ROLE_GOD) return std::nullopt;
  if (seat.role != v1::ROLE_PLAYER)
    return "a spectator may only watch; ask the host for an invitation";
  if (row.sender != Sender::player) return "only a god may do that";
  if (seat.colony_id == 0 ||
      (seat.colony != 0 && row.colony != 0 && std::cmp_not_equal(row.colony, seat.colony)))
    return "that is not your colony";
  if (row.denied_to_players != nullptr) return row.denied_to_players;
  return std::nullopt;
}

bool is_enquiry(const v1::Request& request) {
  return request.has_records() || request.has_history() || request.has_lineage();
}

double weight_of(const v1::Request& request) {
  constexpr double enquiry = 25;
  constexpr double at_the_door = 4;
  constexpr double new_game = 50;
  if (is_enquiry(request)) return enquiry;
  if (request.has_door()) return request.door().has_start() ? new_game : at_the_door;
  const double bulk =
      static_cast<double>(request.command().ByteSizeLong()) / limits::command_bytes_per_request;
  return std::max(game::row_of(request.command()).weight, bulk);
}

}  // namespace formicary
