#include "admin/requests.hpp"

#include "admin/listings.hpp"
#include "admin/moderation.hpp"
#include "admin/world_admin.hpp"

namespace formicary {

// There is no default, so the compiler names any kind that has no row.
AdminHandler handler_of(const v1::Admin& admin) {
  using enum v1::Admin::KindCase;
  // clang-format off
  switch (admin.kind_case()) {
    case kCreate:          return &WorldAdmin::on_create;
    case kControl:
    case kSet:             return WorldControl();
    case kRewind:          return &WorldAdmin::on_rewind;
    case kReset:           return &WorldAdmin::on_reset;
    case kUndo:            return &WorldAdmin::on_undo;
    case kRemove:          return &WorldAdmin::on_remove;
    case kStop:            return &WorldAdmin::on_stop;
    case kStart:           return &WorldAdmin::on_start;
    case kInvite:          return moderation::invite;
    case kLock:            return moderation::lock;
    case kStrangers:       return moderation::set_strangers;
    case kRevoke:          return moderation::revoke;
    case kGrant:           return moderation::grant;
    case kKick:            return moderation::kick;
    case kBan:             return moderation::ban;
    case kMute:            return moderation::mute;
    case kResetToken:      return moderation::reset_token;
    case kRemovePerson:    return moderation::remove_person;
    case kSay:             return moderation::say;
    case kMessage:         return moderation::set_message;
    case kListPeople:      return list_people;
    case kListInvitations: return list_invitations;
    case kListDeeds:       return list_actions;
    case kListWorlds:      return list_worlds;
    case kListScenarios:   return list_scenarios;
    case KIND_NOT_SET:     break;
  }
  // clang-format on
  return UnknownRequest();
}

}  // namespace formicary
