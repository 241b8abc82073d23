#include "viewer/panels/admin_questions.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/text.hpp"

namespace formicary::viewer {
namespace {

std::string role_name(v1::Role role) {
  return lower_case(std::ranges::find(roles, role, &decltype(roles)::value_type::second)->first);
}

}  // namespace

std::optional<Question> question_before(const v1::Admin& admin, const std::string& moment) {
  const std::string world = in_quotes(admin.world());
  const std::string person = in_quotes(admin.person());
  switch (admin.kind_case()) {
    case v1::Admin::kRevoke:
      return Question{fmt::format("Revoke invitation {}?", admin.revoke()),
                      "Its link will never let anyone in again. Those who have joined stay.",
                      "Yes, revoke"};
    case v1::Admin::kKick:
      return Question{"Kick " + person + "?",
                      "They are put out of every world until they choose to come back.",
                      "Yes, kick"};
    case v1::Admin::kBan:
      if (!admin.ban()) return std::nullopt;
      return Question{"Ban " + person + "?",
                      "They are shut out of every world, and the invitations that they came by or "
                      "made are revoked.",
                      "Yes, ban"};
    case v1::Admin::kResetToken:
      return Question{"Replace the token of " + person + "?",
                      "They are shut out until you give them the new one, which is shown here only "
                      "once.",
                      "Yes, replace"};
    case v1::Admin::kRemovePerson:
      return Question{
          "Remove " + person + "?",
          "Their account is lost for good, with every role and colony. Their name is not "
          "given out again.",
          "Yes, remove"};
    case v1::Admin::kGrant:
      if (admin.grant().role() == v1::ROLE_UNSPECIFIED) {
        return Question{"Take away the role of " + person + " in " + world + "?",
                        "They lose the command of any colony there. An admin stops being one in "
                        "every world.",
                        "Yes, take it"};
      }
      return Question{
          "Make " + person + " a " + role_name(admin.grant().role()) + " in " + world + "?",
          "They lose the role that they have there, and perhaps their colony with it.",
          "Yes, change it"};
    case v1::Admin::kStop:
      return Question{"Stop the world " + world + "?",
                      "Everyone in it is put out. It is saved, and stands still until an admin "
                      "starts it.",
                      "Yes, stop"};
    case v1::Admin::kReset:
      return Question{"Reset the world " + world + "?",
                      "It goes back to its start, and everyone loses what they have built. Under "
                      "Past, it can be undone for a while.",
                      "Yes, reset"};
    case v1::Admin::kRewind:
      return Question{
          "Rewind the world " + world + "?",
          "It goes back to " + moment +
              ", and everyone loses what they have done since. It can be undone for a while.",
          "Yes, rewind"};
    case v1::Admin::kUndo:
      return Question{"Undo the last rewind of " + world + "?",
                      "It goes back to how it was just before that rewind, reset or undo. Everyone "
                      "loses what they have done since.",
                      "Yes, undo"};
    case v1::Admin::kRemove:
      return Question{"Delete the world " + world + "?",
                      "It is lost, with every colony and all its history. Only the server's host "
                      "can bring it back, and not for ever.",
                      "Yes, delete"};
    default:
      return std::nullopt;
  }
}

}  // namespace formicary::viewer
