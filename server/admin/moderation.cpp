#include "admin/moderation.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <algorithm>

#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/names.hpp"
#include "common/text.hpp"
#include "common/times.hpp"
#include "game/wording.hpp"

namespace formicary {
namespace {

constexpr std::uint64_t longest_invitation_ms = std::uint64_t{1} << 50U;

std::int64_t askers_account(const AdminContext& context) {
  return context.sessions.at(context.asker).identity.account;
}

WorldStatus named_world(const AdminContext& context) {
  const std::shared_ptr<HostedWorld> world = context.worlds.find(context.admin.world());
  WorldStatus found = world ? world->status() : WorldStatus{};
  if (found.id.empty())
    throw InputError("no world named " + in_quotes(context.admin.world()) + " is running");
  return found;
}

Account named_person(const AdminContext& context) {
  const std::optional<Account> account = context.accounts.named(context.admin.person());
  if (!account) {
    throw InputError(
        "nobody named " + in_quotes(context.admin.person()) +
        " has an account; strangers can be kicked, or kept out with `lock` or `strangers`");
  }
  if (account->id == Account::first_admin)
    throw InputError(
        "the first admin cannot be changed; `formicary admin new-token` replaces its token");
  return *account;
}

std::string revoke_numbered(Accounts& accounts, std::int64_t invitation) {
  if (!accounts.revoke(invitation))
    throw InputError(fmt::format("there is no invitation {}", invitation));
  return fmt::format("revoked invitation {}", invitation);
}

/// Returns a clause to add to a report.
std::string revoke_made_by(Accounts& accounts, const Account& account) {
  const std::vector<Invitation> made = accounts.invitations_made_by(account.id);
  for (const Invitation& invitation : made) accounts.revoke(invitation.id);
  return made.empty()
             ? ""
             : fmt::format(", and revoked the invitations that they made ({})", made.size());
}

std::string set_banned(Accounts& accounts, Account account, bool is_banned) {
  account.is_banned = is_banned;
  accounts.keep(account);
  if (!is_banned) return "lifted the ban on " + in_quotes(account.name);
  // Or the same link would let the same person in again under another name.
  std::string done = "banned " + in_quotes(account.name);
  for (const Invitation& invitation : accounts.invitations_used_by(account.id))
    done += ", and " + revoke_numbered(accounts, invitation.id);
  return done + revoke_made_by(accounts, account);
}

void unseat(AdminContext& context, const Account& account) {
  for (const auto& world : context.worlds.with_members_games()) {
    const WorldStatus status = world->status();
    const Seat seat = own_seat(context.accounts, status, &account);
    if (!status.is_sandbox() && seat.colony_id != 0 && status.colony_with(seat.colony_id) != 0)
      context.colonies_to_free.emplace_back(world, seat.colony_id);
  }
  context.accounts.unseat(account.id);
}

std::string remove_account(AdminContext& context, const Account& account) {
  unseat(context, account);
  context.accounts.remove(account.id);
  context.removed_accounts.push_back(account.id);
  return "removed " + in_quotes(account.name) + revoke_made_by(context.accounts, account);
}

std::string note_on_stopped_worlds(const AdminContext& context) {
  std::vector<std::string> names = context.data.world_names();
  std::erase_if(names, [&](const std::string& name) {
    const std::shared_ptr<HostedWorld> world = context.worlds.find(name);
    return world && !world->status().id.empty();
  });
  return names.empty()
             ? ""
             : "; any colony is left in the worlds that are not running: " + joined(names);
}

/// For a request that gives an invitation in place of a person.
std::string expel_all(AdminContext& context) {
  const v1::Admin& admin = context.admin;
  if (!admin.ban() && !admin.remove_person())
    throw InputError("only a ban or a removal can be of all who came by an invitation");
  if (!admin.person().empty()) throw InputError("give a person or an invitation, not both");
  const auto invitation = static_cast<std::int64_t>(admin.invited_by());
  std::vector<Account> invited = context.accounts.invited_by(invitation);
  std::erase_if(invited, [&](const Account& one) { return one.id == askers_account(context); });
  const bool was_open = context.accounts.revoke(invitation);
  if (invited.empty() && !was_open)
    throw InputError(fmt::format("nobody else has come by invitation {}", invitation));
  for (const Account& account : invited) {
    if (admin.remove_person()) {
      remove_account(context, account);
    } else {
      set_banned(context.accounts, account, true);
      unseat(context, account);
    }
  }
  return fmt::format(
      "{} all whose accounts invitation {} made ({}), freed their colonies, and closed it{}",
      admin.ban() ? "banned" : "removed", invitation, invited.size(),
      note_on_stopped_worlds(context));
}

std::string link_to(const AdminContext& context, const std::string& world, const std::string& role,
                    const std::string& secret) {
  Address link = context.public_address.at(world.empty() ? "/" : "/worlds/" + world);
  link.invitation = secret;
  return link.invitation_link(role);
}

/// The name of one in which the account has a role. Empty for a member, who has the door.
std::string world_for(const AdminContext& context, const Account& account) {
  for (const auto& world : context.worlds.all()) {
    const WorldStatus status = world->status();
    if (!context.accounts.is_member(account) &&
        context.accounts.seat(account.id, status.id).role != v1::ROLE_UNSPECIFIED)
      return status.name;
  }
  return "";
}

void check_line(const std::string& text, std::string_view what) {
  if (const auto fault = fault_in_line(text, what, limits::chat_bytes)) throw InputError(*fault);
}

}  // namespace

std::string moderate(AccountChange change, AdminContext& context, const std::string& who) {
  std::string done;
  context.accounts.transact([&] {
    done = change(context);
    context.accounts.add(LoggedAction{now_ms(), who, valid_text(context.admin.world()), done});
  });
  for (const auto& [world, colony_id] : context.colonies_to_free) {
    PendingRequest pending{.who = who, .reply = [](const v1::Result&) {}};
    pending.request.mutable_command()->set_player_colony_id(colony_id);
    pending.request.mutable_command()->mutable_surrender();
    world->submit(std::move(pending));
  }
  spdlog::info("{} {}", in_quotes(who), done);
  return context.secret.empty() ? done : context.secret;
}

std::string moderation::invite(AdminContext& context) {
  const v1::Invite& terms = context.admin.invite();
  const bool makes_members = context.admin.world().empty() && terms.role() == v1::ROLE_UNSPECIFIED;
  const WorldStatus world = makes_members ? door_status() : named_world(context);
  if (terms.role() == v1::ROLE_UNSPECIFIED && !makes_members)
    throw InputError(
        "an invitation to a world needs a role; one that names no world makes members of the "
        "server");
  const auto colony = static_cast<int>(terms.colony());
  seat_for(context.accounts, world, terms.role(), colony, 0);
  const auto lasts_ms =
      static_cast<std::int64_t>(std::min(terms.lasts_ms(), longest_invitation_ms));
  Invitation invitation{.world = world.id,
                        .role = makes_members ? v1::ROLE_SPECTATOR : terms.role(),
                        .colony = colony,
                        .uses_left = uses_of(terms),
                        .expires_ms = lasts_ms == 0 ? 0 : now_ms() + lasts_ms,
                        .maker = askers_account(context)};
  const std::string role = makes_members ? "member" : name_of(terms.role());
  context.secret = link_to(context, world.name, role, context.accounts.add(invitation));
  return fmt::format("made invitation {}, as {}", invitation.id, role);
}

std::string moderation::revoke(AdminContext& context) {
  return revoke_numbered(context.accounts, static_cast<std::int64_t>(context.admin.revoke()));
}

std::string moderation::lock(AdminContext& context) {
  const WorldStatus world = named_world(context);
  const bool is_locked = context.admin.lock();
  context.accounts.keep(world.id, {context.accounts.access(world.id).strangers, is_locked});
  return (is_locked ? "locked " : "unlocked ") + world.name;
}

std::string moderation::set_strangers(AdminContext& context) {
  const WorldStatus world = named_world(context);
  const v1::Strangers rule = context.admin.strangers();
  if (!v1::Strangers_IsValid(rule)) throw InputError("there is no such rule for strangers");
  context.accounts.keep(world.id, {rule, context.accounts.access(world.id).is_locked});
  return fmt::format("set strangers in {} to {}", world.name, name_of(rule));
}

std::string moderation::grant(AdminContext& context) {
  const v1::Role role = context.admin.grant().role();
  const WorldStatus world = named_world(context);
  Account account = named_person(context);
  if (account.is_admin && role != v1::ROLE_ADMIN && role != v1::ROLE_UNSPECIFIED) {
    throw InputError(in_quotes(account.name) +
                     " is an admin of every world, and can already connect as a player; to end "
                     "that, first give them the role none");
  }
  const Seat seat = seat_for(context.accounts, world, role,
                             static_cast<int>(context.admin.grant().colony()), account.id);
  account.is_admin = seat.role == v1::ROLE_ADMIN;
  const std::string revoked = account.is_admin ? "" : revoke_made_by(context.accounts, account);
  context.accounts.keep(account);
  context.accounts.keep(account.id, world.id, account.is_admin ? Seat{} : seat);
  return fmt::format("gave {} the role {}{}{}", in_quotes(account.name), name_of(seat.role),
                     seat.colony == 0 ? "" : fmt::format(", with colony {}", seat.colony), revoked);
}

std::string moderation::kick(AdminContext& context) {
  const std::string& person = context.admin.person();
  const auto is_theirs = [&, key = name_key(person)](SessionId id, const Session& session) {
    return id != context.asker && name_key(session.identity.name) == key;
  };
  const std::size_t count = dismiss(context.sessions, is_theirs, v1::Farewell::CAUSE_DISMISSED,
                                    "an admin has put you out");
  if (count == 0) throw InputError("nobody named " + in_quotes(person) + " is connected");
  return "kicked " + in_quotes(person);
}

std::string moderation::ban(AdminContext& context) {
  if (context.admin.invited_by() != 0) return expel_all(context);
  return set_banned(context.accounts, named_person(context), context.admin.ban());
}

std::string moderation::remove_person(AdminContext& context) {
  if (context.admin.invited_by() != 0) return expel_all(context);
  return remove_account(context, named_person(context)) + note_on_stopped_worlds(context);
}

std::string moderation::mute(AdminContext& context) {
  if (context.admin.invited_by() != 0) return expel_all(context);  // which refuses it
  Account account = named_person(context);
  account.is_muted = context.admin.mute();
  context.accounts.keep(account);
  return (account.is_muted ? "muted " : "unmuted ") + in_quotes(account.name);
}

std::string moderation::reset_token(AdminContext& context) {
  if (context.admin.invited_by() != 0) return expel_all(context);  // which refuses it
  Account account = named_person(context);
  account.receipt.clear();
  context.secret = context.accounts.keep_with_new_token(account);
  context.sign_in_link = link_to(context, world_for(context, account), "token", context.secret);
  return "reset the token of " + in_quotes(account.name);
}

std::string moderation::say(AdminContext& context) {
  const std::string& text = context.admin.say();
  check_line(text, "an announcement");
  const std::string world = context.admin.world().empty() ? "" : named_world(context).id;
  v1::ServerMessage message;
  message.mutable_event()->set_kind(v1::Event::KIND_CHAT);
  message.mutable_event()->set_who(server_name);
  message.mutable_event()->set_text(text);
  int hearers = 0;
  for (const auto& [id, session] : context.sessions) {
    if (session.world.id.empty() || (!world.empty() && session.world.id != world)) continue;
    session.tell(message);
    hearers++;
  }
  return fmt::format("said to {} connected: {}", hearers, text);
}

std::string moderation::set_message(AdminContext& context) {
  const std::string& text = context.admin.message();
  if (!text.empty()) check_line(text, "the message of the day");
  context.accounts.keep_message(text);
  return text.empty() ? "removed the message of the day" : "set the message of the day: " + text;
}

}  // namespace formicary
