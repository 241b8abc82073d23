#include "admin/listings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/limits.hpp"
#include "common/text.hpp"
#include "common/times.hpp"
#include "game/wording.hpp"
#include "store/journal.hpp"

namespace formicary {
namespace {

class Listing {
 public:
  explicit Listing(std::initializer_list<const char*> columns) {
    for (const char* column : columns) table_.add_columns(column);
  }

  void add(std::initializer_list<std::string> cells) {
    constexpr std::size_t most_bytes = limits::message_bytes * 7 / 8;
    if (bytes_ > most_bytes) return;
    v1::Table::Row& row = *table_.add_rows();
    for (const std::string& cell : cells) row.add_cells(valid_text(cell));
    bytes_ += row.ByteSizeLong() + 4;
    if (bytes_ > most_bytes) table_.add_rows()->add_cells("(there are more)");
  }

  v1::Table take() { return std::move(table_); }

 private:
  v1::Table table_;
  std::size_t bytes_ = 0;
};

std::vector<Venue> venues_of(const Worlds& worlds) {
  std::vector<Venue> venues;
  for (const auto& world : worlds.all()) venues.push_back(venue_of(*world));
  return venues;
}

std::string unless_zero(std::int64_t number) { return number == 0 ? "" : std::to_string(number); }

std::string peers_of(const Visits& visits, const Account& account, const Venue& venue) {
  constexpr std::size_t most_listed = 3;
  std::vector<std::string> peers;
  for (const auto& [id, visit] : visits) {
    if (visit.pass.account == account.id && visit.venue.name == venue.name)
      peers.push_back(visit.peer);
  }
  if (peers.size() > most_listed) return fmt::format("{} places", peers.size());
  return joined(peers);
}

}  // namespace

v1::Table list_people(const Office& office) {
  Listing listing{"name", "world", "role", "colony", "standing", "connected", "invitation"};
  const std::vector<Venue> venues = venues_of(office.worlds);
  for (const Account& account : office.accounts.all()) {
    const std::string standing = account.is_banned ? "banned" : (account.is_muted ? "muted" : "");
    const std::string invitation = unless_zero(office.accounts.first_invitation_of(account.id));
    bool is_listed = false;
    for (const Venue& venue : venues) {
      const Seat seat = office.accounts.seat(account.id, venue.id);
      const std::string peers = peers_of(office.visits, account, venue);
      if (seat.role == v1::ROLE_UNSPECIFIED && peers.empty()) continue;
      listing.add({account.name, venue.name, name_of(account.is_admin ? v1::ROLE_ADMIN : seat.role),
                   unless_zero(venue.is_sandbox() ? seat.colony : venue.colony_of(seat)), standing,
                   peers, invitation});
      is_listed = true;
    }
    if (!is_listed)
      listing.add(
          {account.name, "", account.is_admin ? "admin" : "none", "", standing, "", invitation});
  }
  for (const auto& [id, visit] : office.visits) {
    if (visit.pass.account == 0)
      listing.add({visit.pass.name, visit.venue.name, name_of(visit.pass.seat.role), "", "",
                   visit.peer, ""});
  }
  return listing.take();
}

v1::Table list_invitations(const Office& office) {
  Listing listing{"number", "world", "role", "colony", "uses_left", "expires"};
  const std::vector<Venue> venues = venues_of(office.worlds);
  for (const Invitation& invitation : office.accounts.invitations()) {
    const auto venue = std::ranges::find(venues, invitation.world, &Venue::id);
    listing.add({std::to_string(invitation.id),
                 venue == venues.end() ? "(not running)" : venue->name, name_of(invitation.role),
                 unless_zero(invitation.colony),
                 invitation.uses_left == 0 ? "any" : std::to_string(invitation.uses_left),
                 invitation.expires_ms == 0 ? "never" : time_text(invitation.expires_ms)});
  }
  return listing.take();
}

v1::Table list_worlds(const Office& office) {
  Listing listing{"name", "kind", "state", "tick", "viewers"};
  for (const std::string& name : office.data.world_names()) {
    const std::shared_ptr<HostedWorld> world = office.worlds.find(name);
    if (!world) {
      listing.add({name, "", "stopped", "", ""});
      continue;
    }
    const WorldStatus status = world->status();
    listing.add({name, kind_of(status), state_of(status), std::to_string(status.tick),
                 std::to_string(status.viewers)});
  }
  return listing.take();
}

v1::Table list_deeds(const Office& office, const v1::Admin& admin) {
  const std::size_t most = std::min<std::size_t>(admin.list_deeds(), limits::deeds_listed);
  const std::optional<Account> account = office.accounts.named(admin.person());
  const std::string& who = account ? account->name : admin.person();
  std::vector<Deed> deeds = office.accounts.deeds();
  std::erase_if(deeds, [&](const Deed& deed) {
    return (!admin.world().empty() && deed.world != admin.world()) ||
           (!who.empty() && deed.who != who);
  });
  for (const std::string& world : office.data.world_names()) {
    if (!admin.world().empty() && world != admin.world()) continue;
    try {
      for (const v1::Entry& entry :
           Journal(office.data.world(world), Database::Access::read).last_entries(most, who)) {
        const bool is_applied = entry.outcome().status() == v1::Outcome::STATUS_APPLIED;
        deeds.push_back({entry.time_ms(), entry.who(), world,
                         fmt::format("{} (tick {}{})", words_for(entry.command()),
                                     entry.outcome().tick(), is_applied ? "" : "; not done")});
      }
    } catch (const std::runtime_error& error) {
      deeds.push_back({now_ms(), "", world, error.what()});
    }
  }
  std::ranges::stable_sort(deeds, {}, &Deed::time_ms);
  Listing listing{"time", "who", "world", "what"};
  for (const Deed& deed : std::span(deeds).last(std::min(most, deeds.size())))
    listing.add({time_text(deed.time_ms), deed.who, deed.world, deed.what});
  return listing.take();
}

}  // namespace formicary
