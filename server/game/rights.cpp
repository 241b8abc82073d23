#include "game/rights.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "common/limits.hpp"

namespace formicary {
namespace {

/// The colony that a command is for, or 0 for the sender's, if it is of a kind that players have.
std::optional<std::uint32_t> colony_of(const v1::Command& command) {
  if (command.has_paint()) return command.paint().colony();
  if (command.has_drop_route()) return command.drop_route().colony();
  if (command.has_recall()) return command.recall().colony();
  if (command.has_set_nest_rates()) return command.set_nest_rates().colony();
  if (command.has_set_queen_site()) return command.set_queen_site().colony();
  if (command.has_upgrade()) return command.upgrade().colony();
  if (command.has_ready()) return command.ready().colony();
  if (command.has_surrender()) return command.surrender().colony();
  if (command.has_pause_match()) return command.pause_match().colony();
  if (command.has_join() || command.has_set_computer() || command.has_rematch()) return 0;
  return std::nullopt;
}

const v1::Stroke& stroke_of(const v1::Command& command) {
  if (command.has_draw_ground()) return command.draw_ground().stroke();
  return command.has_shape_land() ? command.shape_land().stroke() : command.paint().stroke();
}

}  // namespace

std::optional<std::string> fault_in_rights(const Seat& seat, const v1::Request& request,
                                           bool is_replay) {
  if (request.command().has_attendance()) return "only the server may send that";
  if (seat.role == v1::ROLE_ADMIN || request.has_chat() || is_enquiry(request)) return std::nullopt;
  if (request.has_admin()) return "only an admin may do that";
  const v1::Control& control = request.control();
  if (is_replay) return std::nullopt;  // which itself refuses what would change it
  if (control.has_checkpoint() || control.has_pause_when_empty())
    return "only an admin may do that";
  if (seat.role == v1::ROLE_GOD) return std::nullopt;
  if (seat.role != v1::ROLE_PLAYER)
    return "a spectator may only watch; ask the host for an invitation";
  const std::optional<std::uint32_t> colony = colony_of(request.command());
  if (!colony) return "only a god may do that";
  if (seat.colony_id == 0 ||
      (seat.colony != 0 && *colony != 0 && std::cmp_not_equal(*colony, seat.colony)))
    return "that is not your colony";
  if (request.command().paint().layer() == "home")
    return "only its ants can lay a player's home trail";
  return std::nullopt;
}

bool is_enquiry(const v1::Request& request) {
  return request.has_records() || request.has_history();
}

double weight_of(const v1::Request& request) {
  // Every cell near a stroke is measured against every piece of it.
  constexpr double longest_piece = 64;
  constexpr double cell_pieces_per_request = 2048;
  constexpr double heaviest = 100;
  constexpr double laying_out = 25;
  const v1::Command& command = request.command();
  if (is_enquiry(request) || command.has_rematch() || command.has_join()) return laying_out;
  const v1::Stroke& stroke = stroke_of(command);
  double length = 0;
  for (int index = 1; index < stroke.points_size(); index++) {
    length += std::hypot(stroke.points(index).x() - stroke.points(index - 1).x(),
                         stroke.points(index).y() - stroke.points(index - 1).y());
  }
  const double bulk = std::max(
      1.0, static_cast<double>(command.ByteSizeLong()) / limits::command_bytes_per_request);
  if (!(length <= 2 * limits::stroke_length_cells)) return bulk;  // it will be found invalid
  return std::clamp(
      1 + length * (stroke.points_size() + length / longest_piece) / cell_pieces_per_request, bulk,
      heaviest);
}

}  // namespace formicary
