#include "admin/admission.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "admin/look_alikes.hpp"
#include "common/error.hpp"
#include "common/text.hpp"
#include "common/times.hpp"
#include "game/wording.hpp"
#include "store/secrets.hpp"

namespace formicary {
namespace {

constexpr std::string_view stranger_mark = "(stranger)";
constexpr std::size_t shortest_secret_client = 16;  // bytes

v1::Strangers strangers_of(Accounts& accounts, const WorldStatus& world, v1::Strangers usual) {
  const v1::Strangers set = accounts.access(world.id).strangers;
  return set == v1::STRANGERS_UNSPECIFIED ? usual : set;
}

/// With no role if there is none for this account, or for a stranger if it is null.
Seat seat_allowed(Accounts& accounts, const WorldStatus& world, v1::Strangers usual,
                  const Account* account) {
  if (account != nullptr && account->is_admin) return {v1::ROLE_ADMIN};
  if (world.id.empty()) return {};
  if (account != nullptr) {
    if (const Seat seat = accounts.seat(account->id, world.id); seat.role != v1::ROLE_UNSPECIFIED)
      return seat;
  }
  const v1::Strangers strangers = strangers_of(accounts, world, usual);
  if (strangers == v1::STRANGERS_GOD) return {v1::ROLE_GOD};
  const bool may_watch =
      strangers == v1::STRANGERS_SPECTATOR ||
      (strangers == v1::STRANGERS_SANDBOX && world.is_sandbox() && !accounts.has_players(world.id));
  return {may_watch ? v1::ROLE_SPECTATOR : v1::ROLE_UNSPECIFIED};
}

/// What an account's colonies in a match or an open world are known by.
std::uint64_t player_id(const WorldStatus& world, std::int64_t account) {
  std::uint64_t id = 0;
  for (const char byte : hash_of_secret(fmt::format("{} {}", world.id, account)))
    id = id << 8U | static_cast<unsigned char>(byte);
  return id | 1U;
}

const char* words_for(InvitationFate fate) {
  switch (fate) {
    case InvitationFate::used_up:
      return "that link has been used up; if it was you who used it, open your sign-in link, and "
             "otherwise ask the host for another";
    case InvitationFate::expired:
      return "that link has expired; ask the host for another";
    case InvitationFate::revoked:
      return "the host has revoked that link; ask for another";
    case InvitationFate::cut_short:
      return "that link has been cut short; copy all of it, and open it again";
    default:
      return "this server does not know that link; copy it again, or ask the host for another";
  }
}

class Login {
 public:
  Login(Accounts& accounts, const WorldStatus& world, v1::Strangers usual, const v1::Hello& hello)
      : accounts_(accounts),
        world_(world),
        usual_(usual),
        hello_(hello),
        account_(accounts.with_token(hello.token())) {}

  Admitted admit() {
    identify();
    if (account_ && account_->is_banned) throw NotAllowed("you are banned from this server");
    const Seat own = account_ && account_->is_admin
                         ? Seat{v1::ROLE_ADMIN}
                         : accounts_.seat(account_ ? account_->id : 0, world_.id);
    if (world_.id.empty() && own.role != v1::ROLE_ADMIN)
      throw NotAllowed("that is not an admin's token", true);
    const std::optional<Invitation> invitation = accounts_.invitation_with(hello_.invitation());
    const bool is_invited = invitation && invitation->world == world_.id;
    // A link that is opened again, or an old one, takes nothing away from its holder.
    if (own.role != v1::ROLE_UNSPECIFIED && !(is_invited && invitation->role > own.role))
      return as(own);
    if (!hello_.invitation().empty() && !is_invited)
      throw NotAllowed(invitation ? "that link is for another world; open it as it was sent to you"
                                  : words_for(accounts_.fate_of_invitation(hello_.invitation())),
                       true);
    if (!hello_.token().empty() && !account_ && !is_invited)
      throw NotAllowed(std::string("this server does not know that token") +
                           (is_cut_short(hello_.token())
                                ? ", which has been cut short; copy all of it, and try again"
                                : "; ask the host for a new one"),
                       true);
    if (accounts_.access(world_.id).is_locked)
      throw NotAllowed("the host has locked this world for now");
    if (is_invited) return enrol(*invitation);
    if (strangers_of(accounts_, world_, usual_) == v1::STRANGERS_PLAYER)
      return enrol({.role = v1::ROLE_PLAYER});
    const Seat seat = seat_allowed(accounts_, world_, usual_, nullptr);
    if (seat.role == v1::ROLE_UNSPECIFIED)
      throw NotAllowed("this world needs an invitation; ask the host for one");
    return as(seat);
  }

 private:
  std::string receipt() const {
    return hello_.client().size() < shortest_secret_client
               ? ""
               : hash_of_secret(hello_.client() + hello_.invitation());
  }

  /// A client whose link broke before its token came may have another, until it has used one.
  void identify() {
    if (account_ && !account_->receipt.empty()) {
      account_->receipt.clear();
      accounts_.keep(*account_);
    } else if (!account_ && !receipt().empty()) {
      account_ = accounts_.named(hello_.name());
      if (account_ && account_->receipt == receipt()) {
        token_ = accounts_.keep_with_new_token(*account_);
      } else {
        account_.reset();
      }
    }
  }

  Account new_account() {
    const NameLook look(hello_.name());
    if (look.is_blank()) throw NotAllowed("choose a name to join with");
    if (accounts_.is_taken(hello_.name()) || look.ends_like(NameLook(stranger_mark)) ||
        look.resembles(NameLook(server_name)))
      throw NotAllowed("the name " + in_quotes(hello_.name()) +
                       " is taken; choose another or, if it is yours, use its token");
    for (const Account& other : accounts_.all()) {
      if (look.resembles(NameLook(other.name)))
        throw NotAllowed("the name " + in_quotes(hello_.name()) +
                         " looks like one that is taken; choose another");
    }
    Account account{.name = std::string(trimmed(hello_.name())), .receipt = receipt()};
    token_ = accounts_.keep_with_new_token(account);
    return account;
  }

  Admitted enrol(const Invitation& invitation) {
    Account& account = account_ ? *account_ : account_.emplace(new_account());
    const Seat seat = seat_for(accounts_, world_, invitation.role, invitation.colony, account.id);
    account.is_admin = seat.role == v1::ROLE_ADMIN;
    accounts_.keep(account);
    accounts_.keep(account.id, world_.id, account.is_admin ? Seat{} : seat);
    accounts_.use(invitation, account.id);
    accounts_.add(LoggedAction{
        now_ms(), account.name, world_.name,
        "joined as " + name_of(seat.role) +
            (invitation.id == 0 ? "" : fmt::format(" by invitation {}", invitation.id))});
    Admitted admitted = as(seat);
    admitted.has_a_new_seat = true;
    return admitted;
  }

  Admitted as(const Seat& seat) const {
    if (account_ && hello_.as_player() && seat.role > v1::ROLE_PLAYER && !world_.is_sandbox()) {
      const Seat lower{v1::ROLE_PLAYER, 0, player_id(world_, account_->id)};
      return {{account_->id, account_->token_hash, account_->name, lower, true}, token_};
    }
    if (account_) return {{account_->id, account_->token_hash, account_->name, seat}, token_};
    return {{.name = std::string(trimmed(fmt::format("{} {}", hello_.name(), stranger_mark))),
             .seat = seat}};
  }

  Accounts& accounts_;
  const WorldStatus& world_;
  const v1::Strangers usual_;
  const v1::Hello& hello_;
  std::optional<Account> account_;
  std::string token_;
};

}  // namespace

Admitted admit(Accounts& accounts, const WorldStatus& world, v1::Strangers usual,
               const v1::Hello& hello) {
  return Login(accounts, world, usual, hello).admit();
}

bool is_still_valid(Accounts& accounts, const WorldStatus& world, v1::Strangers usual,
                    const Identity& identity) {
  if (identity.account == 0) return seat_allowed(accounts, world, usual, nullptr) == identity.seat;
  const std::optional<Account> account = accounts.with_id(identity.account);
  if (!account || account->is_banned || account->token_hash != identity.token_hash) return false;
  const Seat seat = seat_allowed(accounts, world, usual, &*account);
  return identity.plays_as_player ? seat.role > v1::ROLE_PLAYER : seat == identity.seat;
}

Seat seat_for(Accounts& accounts, const WorldStatus& world, v1::Role role, int colony,
              std::int64_t account) {
  if (!v1::Role_IsValid(role)) throw InputError("there is no such role");
  if (role != v1::ROLE_PLAYER && colony != 0) throw InputError("only a player has a colony");
  if (role != v1::ROLE_PLAYER) return {role};
  if (world.game == v1::PHASE_OPEN && colony != 0) {
    if (colony < 0 || colony > world.colony_slots || !world.people[colony])
      throw InputError(fmt::format("colony {} is no person's; a newcomer founds its own", colony));
  } else if (!world.is_sandbox()) {
    if (colony < 0 || colony > world.colony_slots)
      throw InputError(fmt::format("there is no seat {}", colony));
    return {role, colony, player_id(world, account)};
  }
  for (int number = 1; number < std::ssize(world.colony_ids); number++) {
    const std::uint64_t id = world.colony_ids[number];
    if (id == 0 || (colony != 0 && number != colony)) continue;
    const std::int64_t player = accounts.player_of(world.id, id);
    if (player == 0 || player == account) return {role, number, id};
    if (colony != 0) throw InputError(fmt::format("colony {} has a player already", colony));
  }
  throw InputError(colony == 0 ? "no colony is free in this world; a god can found one"
                               : fmt::format("there is no colony {}", colony));
}

}  // namespace formicary
