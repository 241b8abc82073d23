#include "admin/listings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "admin/places.hpp"
#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/text.hpp"
#include "common/times.hpp"
#include "game/wording.hpp"
#include "scenario/scenario.hpp"
#include "store/journal.hpp"

namespace formicary {
namespace {

class TableBuilder {
 public:
  explicit TableBuilder(std::initializer_list<const char*> columns) {
    for (const char* column : columns) table_.add_columns(column);
  }

  void add(std::initializer_list<std::string> cells, std::optional<std::uint64_t> tick = {}) {
    constexpr std::size_t most_bytes = limits::message_bytes * 7 / 8;
    if (bytes_ > most_bytes) return;
    v1::Table::Row& row = *table_.add_rows();
    for (const std::string& cell : cells) row.add_cells(valid_text(cell));
    if (tick) row.set_tick(*tick);
    bytes_ += row.ByteSizeLong() + 4;
    if (bytes_ > most_bytes) table_.add_rows()->add_cells("(there are more)");
  }

  v1::Table take() { return std::move(table_); }

 private:
  v1::Table table_;
  std::size_t bytes_ = 0;
};

std::vector<WorldStatus> statuses_of(const Worlds& worlds) {
  std::vector<WorldStatus> statuses;
  for (const auto& world : worlds.with_members_games()) statuses.push_back(world->status());
  return statuses;
}

/// The host's worlds and then members' games, by name.
std::vector<std::pair<std::string, fs::path>> folders_of(const DataFolder& data) {
  std::vector<std::pair<std::string, fs::path>> folders;
  for (const DataFolder& holder : {data, data.members_games()}) {
    for (const std::string& name : holder.world_names())
      folders.emplace_back(name, holder.path() / "worlds" / name);
  }
  return folders;
}

std::string unless_zero(std::int64_t number) { return number == 0 ? "" : std::to_string(number); }

/// The addresses from which an account is connected to the places that `is_wanted` picks.
std::string peers_of(const OpenSessions& sessions, const Account& account, auto is_wanted) {
  constexpr std::size_t most_listed = 3;
  std::vector<std::string> peers;
  for (const auto& [id, session] : sessions) {
    if (session.identity.account == account.id && is_wanted(session.world))
      peers.push_back(session.peer);
  }
  if (peers.size() > most_listed) return fmt::format("{} places", peers.size());
  return joined(peers);
}

}  // namespace

v1::Table list_people(const AdminContext& context) {
  TableBuilder table{"name",      "world",      "role",   "colony",    "standing",
                     "connected", "invitation", "member", "last_seen", "hours_played"};
  const std::vector<WorldStatus> worlds = statuses_of(context.worlds);
  for (const Account& account : context.accounts.all()) {
    const std::string standing = account.is_banned ? "banned" : (account.is_muted ? "muted" : "");
    const std::string invitation = unless_zero(context.accounts.first_invitation_of(account.id));
    const std::string member = context.accounts.is_member(account) ? "member" : "";
    const Presence presence = context.accounts.presence(account.id);
    const std::string last_seen =
        presence.last_seen_ms == 0 ? "" : time_text(presence.last_seen_ms);
    const std::string hours =
        fmt::format("{:.2f}", static_cast<double>(presence.played_ms) / 3'600'000);
    bool is_listed = false;
    for (const WorldStatus& world : worlds) {
      const std::string peers = peers_of(context.sessions, account, [&](const WorldStatus& place) {
        return place.name == world.name;
      });
      const Seat seat = world.owner && !peers.empty() ? own_seat(context.accounts, world, &account)
                                                      : context.accounts.seat(account.id, world.id);
      if (seat.role == v1::ROLE_UNSPECIFIED && peers.empty()) continue;
      table.add({account.name, world.name, name_of(account.is_admin ? v1::ROLE_ADMIN : seat.role),
                 unless_zero(world.is_sandbox() ? seat.colony : world.colony_with(seat.colony_id)),
                 standing, peers, invitation, member, last_seen, hours});
      is_listed = true;
    }
    const std::string outside = peers_of(context.sessions, account, [](const WorldStatus& place) {
      return is_the_door(place) || is_a_showing(place);
    });
    if (!is_listed || !outside.empty())
      table.add({account.name, outside.empty() ? "" : "(door)",
                 account.is_admin ? "admin" : (is_listed ? "" : "none"), "", standing, outside,
                 invitation, member, last_seen, hours});
  }
  for (const auto& [id, session] : context.sessions) {
    if (session.identity.account == 0)
      table.add({session.identity.name, session.world.name, name_of(session.identity.seat.role), "",
                 "", session.peer, "", "", "", ""});
  }
  return table.take();
}

v1::Table list_invitations(const AdminContext& context) {
  TableBuilder table{"number", "world", "role", "colony", "uses_left", "expires"};
  const std::vector<WorldStatus> worlds = statuses_of(context.worlds);
  for (const Invitation& invitation : context.accounts.invitations()) {
    const auto world = std::ranges::find(worlds, invitation.world, &WorldStatus::id);
    const bool makes_members = invitation.world == server_id;
    const char* no_world = makes_members ? "" : "(not running)";
    table.add({std::to_string(invitation.id), world == worlds.end() ? no_world : world->name,
               makes_members ? "member" : name_of(invitation.role), unless_zero(invitation.colony),
               invitation.uses_left == 0 ? "any" : std::to_string(invitation.uses_left),
               invitation.expires_ms == 0 ? "never" : time_text(invitation.expires_ms)});
  }
  return table.take();
}

v1::Table list_worlds(const AdminContext& context) {
  TableBuilder table{"name", "kind", "state", "tick", "viewers", "access", "owner"};
  for (const auto& [name, folder] : folders_of(context.data)) {
    const std::shared_ptr<HostedWorld> world = context.worlds.find(name);
    if (!world) {
      table.add({name, "", "stopped", "", "", "", ""});
      continue;
    }
    const WorldStatus status = world->status();
    table.add({name, kind_of(status), state_of(status), std::to_string(status.tick),
               std::to_string(status.viewers),
               context.accounts.access(status.id).is_locked ? "locked" : "",
               status.owner.value_or(v1::Owner()).name()});
  }
  return table.take();
}

v1::Table list_scenarios(const AdminContext& /*context*/) {
  TableBuilder table{"name", "summary"};
  for (const std::string& name : builtin_scenario_names())
    table.add({name, builtin_scenario_summary(name)});
  return table.take();
}

v1::Table list_actions(const AdminContext& context) {
  const v1::Admin& admin = context.admin;
  const std::size_t page_size =
      std::min<std::size_t>(admin.list_deeds(), limits::logged_actions_listed);
  const std::size_t most = page_size * std::max(1U, admin.page());
  if (most > limits::logged_actions)
    throw InputError(fmt::format(
        "the pages reach back only {} lines; name a world or a person to see older ones",
        limits::logged_actions));
  const std::optional<Account> account = context.accounts.named(admin.person());
  const std::string& who = account ? account->name : admin.person();
  std::vector<LoggedAction> actions = context.accounts.action_log();
  std::erase_if(actions, [&](const LoggedAction& action) {
    return (!admin.world().empty() && action.world != admin.world()) ||
           (!who.empty() && action.who != who);
  });
  for (const auto& [world, folder] : folders_of(context.data)) {
    if (!admin.world().empty() && world != admin.world()) continue;
    try {
      for (const v1::Entry& entry :
           Journal(folder, Database::Access::read)
               .last_entries(most, who, admin.with_computers() || !who.empty())) {
        const bool is_applied = entry.outcome().status() == v1::Outcome::STATUS_APPLIED;
        actions.push_back({entry.time_ms(), entry.who(), world,
                           fmt::format("{} (tick {}{})", words_for(entry.command()),
                                       entry.outcome().tick(), is_applied ? "" : "; not done"),
                           entry.outcome().tick()});
      }
    } catch (const std::runtime_error& error) {
      actions.push_back({now_ms(), "", world, error.what()});
    }
  }
  std::ranges::stable_sort(actions, {}, &LoggedAction::time_ms);
  actions.resize(actions.size() - std::min(actions.size(), most - page_size));
  TableBuilder table{"time", "who", "world", "what"};
  for (const LoggedAction& action : std::span(actions).last(std::min(page_size, actions.size())))
    table.add({time_text(action.time_ms), action.who, action.world, action.what}, action.tick);
  return table.take();
}

}  // namespace formicary
