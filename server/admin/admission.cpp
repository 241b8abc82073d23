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

const char* why_not_in(const WorldStatus& place) {
  if (place.owner && place.owner->is_sandbox()) return "this sandbox is its owner's alone";
  return is_a_world(place) && !place.owner
             ? "this world needs an invitation; ask the host for one"
             : "this is for members of the server; ask the host for an invitation to it";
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
    if (world_.id.empty() && !(account_ && account_->is_admin))
      throw NotAllowed("that is not an admin's token", true);
    const std::optional<Invitation> invitation = accounts_.invitation_with(hello_.invitation());
    if (invitation && invitation->world == server_id && !is_member())
      enrol(*invitation, door_status());
    const Seat own = own_seat(accounts_, world_, account());
    const bool is_invited = invitation && invitation->world == world_.id;
    // A link that is opened again, or an old one, takes nothing away from its holder.
    if (own.role != v1::ROLE_UNSPECIFIED && !(is_invited && invitation->role > own.role))
      return as(own);
    if (!is_invited) check_secrets(invitation);
    if (accounts_.access(world_.id).is_locked)
      throw NotAllowed("the host has locked this world for now");
    if (is_invited) return as(enrol(*invitation, world_));
    const Seat seat = seat_allowed(accounts_, world_, usual_, account());
    if (seat.role == v1::ROLE_PLAYER ||
        strangers_of(accounts_, world_, usual_) == v1::STRANGERS_PLAYER)
      return as(enrol({.role = v1::ROLE_PLAYER}, world_));
    if (seat.role == v1::ROLE_UNSPECIFIED) throw NotAllowed(why_not_in(world_));
    return as(seat);
  }

 private:
  const Account* account() const { return account_ ? &*account_ : nullptr; }
  bool is_member() const { return account_ && accounts_.is_member(*account_); }

  /// Of a hello whose invitation, if it has one, is not for this place.
  void check_secrets(const std::optional<Invitation>& invitation) const {
    if (!hello_.invitation().empty() && !is_member())
      throw NotAllowed(invitation ? "that link is for another world; open it as it was sent to you"
                                  : words_for(accounts_.fate_of_invitation(hello_.invitation())),
                       true);
    if (!hello_.token().empty() && !account_)
      throw NotAllowed(std::string("this server does not know that token") +
                           (is_cut_short(hello_.token())
                                ? ", which has been cut short; copy all of it, and try again"
                                : "; ask the host for a new one"),
                       true);
  }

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
        look.resembles(NameLook(server_name)) || trimmed(hello_.name()).starts_with(computer_mark))
      throw NotAllowed(
          "the name " + in_quotes(hello_.name()) +
          " is taken; choose another or, if it is yours, use its sign-in link or token");
    for (const Account& other : accounts_.all()) {
      if (look.resembles(NameLook(other.name)))
        throw NotAllowed("the name " + in_quotes(hello_.name()) +
                         " looks like one that is taken; choose another");
    }
    Account account{.name = std::string(trimmed(hello_.name())), .receipt = receipt()};
    token_ = accounts_.keep_with_new_token(account);
    return account;
  }

  Seat enrol(const Invitation& invitation, const WorldStatus& place) {
    Account& account = account_ ? *account_ : account_.emplace(new_account());
    const Seat seat = seat_for(accounts_, place, invitation.role, invitation.colony, account.id);
    account.is_admin = seat.role == v1::ROLE_ADMIN;
    accounts_.keep(account);
    accounts_.keep(account.id, place.id, account.is_admin ? Seat{} : seat);
    accounts_.use(invitation, account.id);
    accounts_.add(LoggedAction{
        now_ms(), account.name, place.name,
        "joined as " + (is_the_door(place) ? "member" : name_of(seat.role)) +
            (invitation.id == 0 ? "" : fmt::format(" by invitation {}", invitation.id))});
    has_a_new_seat_ = true;
    return seat;
  }

  Admitted as(const Seat& seat) const {
    if (!account_) {
      return {{.name = std::string(trimmed(fmt::format("{} {}", hello_.name(), stranger_mark))),
               .seat = seat}};
    }
    Identity identity{account_->id, account_->token_hash, account_->name, seat};
    if (hello_.as_player() && seat.role > v1::ROLE_PLAYER && !world_.is_sandbox()) {
      identity.seat = {v1::ROLE_PLAYER, 0, player_id(world_, account_->id)};
      identity.plays_as_player = true;
      identity.may_choose_a_name = account_->is_admin;
    }
    return {identity, token_, has_a_new_seat_};
  }

  Accounts& accounts_;
  const WorldStatus& world_;
  const v1::Strangers usual_;
  const v1::Hello& hello_;
  std::optional<Account> account_;
  std::string token_;
  bool has_a_new_seat_ = false;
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

}  // namespace formicary
