#include "admin/moderation.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <algorithm>

#include "admin/listings.hpp"
#include "common/error.hpp"
#include "common/names.hpp"
#include "common/text.hpp"
#include "common/times.hpp"
#include "game/invitations.hpp"
#include "game/wording.hpp"

namespace formicary {
namespace {

constexpr std::uint64_t longest_invitation_ms = std::uint64_t{1} << 50U;

/// Each member returns what was done, in words that hold no secret.
class Moderation {
 public:
  Moderation(const Office& office, PendingRequest& errand)
      : office_(office),
        accounts_(office.accounts),
        admin_(errand.request.admin()),
        errand_(errand) {}

  std::string carry_out() {
    if (admin_.has_invite()) return invite(admin_.invite());
    if (admin_.has_revoke()) return revoke(static_cast<std::int64_t>(admin_.revoke()));
    if (admin_.has_lock() || admin_.has_strangers()) return set_door();
    if (admin_.has_grant()) return grant(admin_.grant());
    if (admin_.has_kick()) return kick();
    if (admin_.invited_by() != 0) return expel_all(static_cast<std::int64_t>(admin_.invited_by()));
    Account account = person();
    if (admin_.has_remove_person())
      return "removed " + in_quotes(account.name) + remove(account) + note_on_stopped_worlds();
    std::string done = admin_.has_ban()
                           ? ban(account)
                           : (admin_.has_mute() ? mute(account) : reset_token(account));
    accounts_.keep(account);
    return done;
  }

  /// Once the accounts are committed: ends the colonies that people who were put out had in games.
  void free_colonies() const {
    for (const auto& [world, command] : surrenders_) {
      PendingRequest errand{.who = errand_.who, .reply = [](const v1::Result&) {}};
      *errand.request.mutable_command() = command;
      world->submit(std::move(errand));
    }
  }

 private:
  std::int64_t asker() const { return office_.visits.at(office_.asker).pass.account; }

  Venue venue() const {
    const std::shared_ptr<HostedWorld> world = office_.worlds.find(admin_.world());
    Venue found = world ? venue_of(*world) : Venue{};
    if (found.id.empty())
      throw InputError("no world named " + in_quotes(admin_.world()) + " is running");
    return found;
  }

  Account person() {
    const std::optional<Account> account = accounts_.named(admin_.person());
    if (!account) {
      throw InputError(
          "nobody named " + in_quotes(admin_.person()) +
          " has an account; strangers can be kicked, or kept out with `lock` or `strangers`");
    }
    if (account->id == Account::first_admin)
      throw InputError(
          "the first admin cannot be changed; `formicary admin new-token` replaces its token");
    return *account;
  }

  std::string invite(const v1::Invite& order) {
    const Venue world = venue();
    if (order.role() == v1::ROLE_UNSPECIFIED) throw InputError("an invitation needs a role");
    const auto colony = static_cast<int>(order.colony());
    seat_for(accounts_, world, order.role(), colony, 0);
    const auto lasts_ms =
        static_cast<std::int64_t>(std::min(order.lasts_ms(), longest_invitation_ms));
    Invitation invitation{0,      world.id,       order.role(),
                          colony, uses_of(order), lasts_ms == 0 ? 0 : now_ms() + lasts_ms,
                          asker()};
    Address link = office_.public_address.at("/worlds/" + world.name);
    link.invitation = accounts_.add(invitation);
    errand_.report = link.invitation_link(name_of(order.role()));
    return fmt::format("made invitation {}, as {}", invitation.id, name_of(order.role()));
  }

  std::string revoke(std::int64_t invitation) {
    if (!accounts_.revoke(invitation))
      throw InputError(fmt::format("there is no invitation {}", invitation));
    return fmt::format("revoked invitation {}", invitation);
  }

  std::string set_door() {
    const Venue world = venue();
    Door door = accounts_.door(world.id);
    if (!v1::Strangers_IsValid(admin_.strangers()))
      throw InputError("there is no such rule for strangers");
    if (admin_.has_lock()) door.is_locked = admin_.lock();
    if (admin_.has_strangers()) door.strangers = admin_.strangers();
    accounts_.keep(world.id, door);
    if (admin_.has_lock()) return (door.is_locked ? "locked " : "unlocked ") + world.name;
    return fmt::format("set strangers in {} to {}", world.name, name_of(door.strangers));
  }

  std::string grant(const v1::Grant& order) {
    const Venue world = venue();
    Account account = person();
    if (account.is_admin && order.role() != v1::ROLE_ADMIN &&
        order.role() != v1::ROLE_UNSPECIFIED) {
      throw InputError(in_quotes(account.name) +
                       " is an admin of every world, and can already connect as a player; to end "
                       "that, first give them the role none");
    }
    const Seat seat =
        seat_for(accounts_, world, order.role(), static_cast<int>(order.colony()), account.id);
    account.is_admin = seat.role == v1::ROLE_ADMIN;
    const std::string revoked = account.is_admin ? "" : revoke_made_by(account);
    accounts_.keep(account);
    accounts_.keep(account.id, world.id, account.is_admin ? Seat{} : seat);
    return fmt::format("gave {} the role {}{}{}", in_quotes(account.name), name_of(seat.role),
                       seat.colony == 0 ? "" : fmt::format(", with colony {}", seat.colony),
                       revoked);
  }

  std::string kick() {
    const std::string key = name_key(admin_.person());
    const std::size_t count = dismiss(
        office_.visits,
        [&](VisitId id, const Visit& visit) {
          return id != office_.asker && name_key(visit.pass.name) == key;
        },
        v1::Farewell::CAUSE_DISMISSED, "an admin has put you out");
    if (count == 0)
      throw InputError("nobody named " + in_quotes(admin_.person()) + " is connected");
    return "kicked " + in_quotes(admin_.person());
  }

  std::string ban(Account& account) {
    account.is_banned = admin_.ban();
    if (!account.is_banned) return "lifted the ban on " + in_quotes(account.name);
    // Or the same link would let the same person in again under another name.
    std::string done = "banned " + in_quotes(account.name);
    for (const Invitation& invitation : accounts_.invitations_used_by(account.id))
      done += ", and " + revoke(invitation.id);
    return done + revoke_made_by(account);
  }

  /// The words start with a comma, as do those of the next.
  std::string revoke_made_by(const Account& account) {
    const std::vector<Invitation> made = accounts_.invitations_made_by(account.id);
    for (const Invitation& invitation : made) accounts_.revoke(invitation.id);
    return made.empty()
               ? ""
               : fmt::format(", and revoked the invitations that they made ({})", made.size());
  }

  std::string remove(const Account& account) {
    unseat(account);
    accounts_.remove(account.id);
    return revoke_made_by(account);
  }

  void unseat(const Account& account) {
    for (const auto& world : office_.worlds.all()) {
      const Venue venue = venue_of(*world);
      const Seat seat = accounts_.seat(account.id, venue.id);
      if (venue.is_sandbox() || seat.colony_id == 0 || venue.colony_of(seat) == 0) continue;
      v1::Command command;
      command.set_player_colony_id(seat.colony_id);
      command.mutable_surrender();
      surrenders_.emplace_back(world, command);
    }
    accounts_.unseat(account.id);
  }

  std::string note_on_stopped_worlds() const {
    std::vector<std::string> names = office_.data.world_names();
    std::erase_if(names, [&](const std::string& name) {
      const std::shared_ptr<HostedWorld> world = office_.worlds.find(name);
      return world && !venue_of(*world).id.empty();
    });
    return names.empty()
               ? ""
               : "; any colony is left in the worlds that are not running: " + joined(names);
  }

  std::string expel_all(std::int64_t invitation) {
    if (!admin_.ban() && !admin_.remove_person())
      throw InputError("only a ban or a removal can be of all who came by an invitation");
    if (!admin_.person().empty()) throw InputError("give a person or an invitation, not both");
    std::vector<Account> invited = accounts_.invited_by(invitation);
    std::erase_if(invited, [&](const Account& account) { return account.id == asker(); });
    const bool was_open = accounts_.revoke(invitation);
    if (invited.empty() && !was_open)
      throw InputError(fmt::format("nobody else has come by invitation {}", invitation));
    for (Account& account : invited) {
      if (admin_.remove_person()) {
        remove(account);
        continue;
      }
      ban(account);
      accounts_.keep(account);
      unseat(account);
    }
    return fmt::format(
        "{} all whose accounts invitation {} made ({}), freed their colonies, and closed it{}",
        admin_.ban() ? "banned" : "removed", invitation, invited.size(), note_on_stopped_worlds());
  }

  std::string mute(Account& account) const {
    account.is_muted = admin_.mute();
    return (account.is_muted ? "muted " : "unmuted ") + in_quotes(account.name);
  }

  std::string reset_token(Account& account) {
    account.receipt.clear();
    errand_.report = accounts_.keep_with_new_token(account);
    return "reset the token of " + in_quotes(account.name);
  }

  const Office& office_;
  Accounts& accounts_;
  const v1::Admin& admin_;
  PendingRequest& errand_;
  std::vector<std::pair<std::shared_ptr<HostedWorld>, v1::Command>> surrenders_;
};

}  // namespace

bool is_moderation(const v1::Admin& admin) { return admin.kind_case() >= v1::Admin::kInvite; }

void moderate(const Office& office, PendingRequest& errand) {
  const v1::Admin& admin = errand.request.admin();
  if (admin.has_list_people()) {
    errand.table = list_people(office);
  } else if (admin.has_list_invitations()) {
    errand.table = list_invitations(office);
  } else if (admin.has_list_worlds()) {
    errand.table = list_worlds(office);
  } else if (admin.has_list_deeds()) {
    errand.table = list_deeds(office, admin);
  } else {
    std::string done;
    Moderation moderation(office, errand);
    office.accounts.transact([&] {
      done = moderation.carry_out();
      office.accounts.add(Deed{now_ms(), errand.who, valid_text(admin.world()), done});
    });
    moderation.free_colonies();
    spdlog::info("{} {}", in_quotes(errand.who), done);
    if (errand.report.empty()) errand.report = done;
  }
}

}  // namespace formicary
