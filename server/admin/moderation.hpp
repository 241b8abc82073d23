// An admin's requests that change accounts: invitations, roles, bans and who may join a world.
#pragma once

#include "admin/requests.hpp"
#include "admin/sessions.hpp"

namespace formicary {

/// One request, and what Sessions lends for it.
struct AdminContext {
  const v1::Admin& admin;
  SessionId asker = 0;
  const DataFolder& data;
  Accounts& accounts;
  const Worlds& worlds;
  OpenSessions& sessions;
  const Address& public_address;

  std::string secret;        // a link or a token, which is reported in place of what was done
  std::string sign_in_link;  // with a token that has been reset
  /// Colonies, by world and id, that surrender once the accounts are committed.
  std::vector<std::pair<std::shared_ptr<HostedWorld>, std::uint64_t>> colonies_to_free;
  std::vector<std::int64_t> removed_accounts;
};

/// Makes the change, logs it, and returns a report. Throws InputError, having changed nothing.
std::string moderate(AccountChange change, AdminContext& context, const std::string& who);

namespace moderation {

std::string invite(AdminContext& context);
std::string revoke(AdminContext& context);
std::string lock(AdminContext& context);
std::string set_strangers(AdminContext& context);
std::string grant(AdminContext& context);
std::string kick(AdminContext& context);
std::string ban(AdminContext& context);
std::string remove_person(AdminContext& context);
std::string mute(AdminContext& context);
std::string reset_token(AdminContext& context);
std::string say(AdminContext& context);
std::string set_message(AdminContext& context);

}  // namespace moderation
}  // namespace formicary
