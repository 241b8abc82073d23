#include "admin/world_cards.hpp"

#include <algorithm>
#include <set>

#include "admin/member_services.hpp"
#include "common/limits.hpp"
#include "stream/fog.hpp"

namespace formicary {
namespace {

/// No player's id is even. All who have no colony share the one picture that this gives.
constexpr std::uint64_t nobody = 2;

bool is_owner(const DoorContext& context, const WorldStatus& status) {
  return status.owner && context.account != nullptr &&
         status.owner->account() == context.account->id;
}

void add_leaders(const v1::Statistics& known, v1::WorldCard& card) {
  std::vector<const v1::Colony*> colonies;
  for (const v1::Colony& colony : known.colonies()) {
    if (colony.has_score() && !colony.finished()) colonies.push_back(&colony);
  }
  std::ranges::stable_sort(colonies, std::greater(),
                           [](const v1::Colony* colony) { return colony->score().total(); });
  colonies.resize(std::min<std::size_t>(colonies.size(), limits::leaders_on_a_card));
  for (const v1::Colony* colony : colonies) {
    v1::Leader& leader = *card.add_leaders();
    leader.set_colony(colony->number());
    leader.set_name(colony->name());
    leader.set_colour(colony->colour());
    leader.set_score(colony->score().total());
  }
}

void add_people(const OpenSessions& sessions, const WorldStatus& world, v1::WorldCard& card) {
  std::set<std::string> names;
  for (const auto& [id, session] : sessions) {
    if (session.world.id == world.id && session.identity.account != 0 &&
        names.size() < limits::people_on_a_card)
      names.insert(session.identity.name);
  }
  card.mutable_people()->Add(names.begin(), names.end());
}

v1::WorldCard::Watching watching_of(const DoorContext& context, const HostedWorld& world,
                                    const Visit& visit) {
  if (!visit.fog) return v1::WorldCard::WATCHING_DIRECT;
  const v1::Phase phase = visit.status.game;
  if ((phase != v1::PHASE_PLAYING && phase != v1::PHASE_PAUSED) ||
      context.options.services == nullptr || context.account == nullptr ||
      !context.accounts.is_member(*context.account))
    return v1::WorldCard::WATCHING_UNSPECIFIED;
  return context.options.services->showings.has_live_view(world) ? v1::WorldCard::WATCHING_LIVE
                                                                 : v1::WorldCard::WATCHING_DELAYED;
}

}  // namespace

std::optional<Visit> visit_to(const DoorContext& context, const HostedWorld& world) {
  Visit visit{world.status()};
  const WorldStatus& status = visit.status;
  if (!is_a_world(status)) return std::nullopt;
  Seat seat = own_seat(context.accounts, status, context.account);
  if (seat.role == v1::ROLE_UNSPECIFIED && !context.accounts.access(status.id).is_locked) {
    seat = seat_allowed(context.accounts, status, context.options.strangers, context.account);
    if (seat.role == v1::ROLE_UNSPECIFIED &&
        strangers_of(context.accounts, status, context.options.strangers) == v1::STRANGERS_PLAYER)
      seat.role = v1::ROLE_PLAYER;
  }
  if (seat.role == v1::ROLE_UNSPECIFIED) return std::nullopt;
  visit.role = seat.role;
  const bool may_become_a_player =
      seat.role > v1::ROLE_PLAYER && context.account != nullptr && !status.is_sandbox();
  visit.player = may_become_a_player ? player_id(status, context.account->id) : seat.colony_id;
  visit.colony = status.colony_with(visit.player);
  if (visit.colony != 0 || seat.role == v1::ROLE_PLAYER)
    visit.fog = visit.colony != 0 ? visit.player : nobody;
  visit.is_listed =
      !status.owner || status.owner->is_listed() || is_owner(context, status) || visit.colony != 0;
  return visit;
}

v1::WorldCard card_of(const DoorContext& context, const HostedWorld& world, const Visit& visit) {
  const WorldStatus& status = visit.status;
  v1::WorldCard card;
  card.set_name(status.name);
  card.set_phase(status.game);
  card.set_map(status.scenario);
  if (status.owner) card.set_owner(status.owner->name());
  card.set_is_yours(is_owner(context, status));
  add_people(context.sessions, status, card);
  if (status.game == v1::PHASE_LOBBY) {
    card.set_free_seats(status.colony_slots - static_cast<int>(status.people.count()));
  } else {
    const std::shared_ptr<const v1::Statistics> all = world.figures().statistics;
    add_leaders(visit.fog ? fogged(*all, 0) : *all, card);
  }
  card.set_may_play(visit.role >= v1::ROLE_PLAYER &&
                    (status.is_sandbox() || visit.role == v1::ROLE_PLAYER || visit.player != 0));
  card.set_has_colony(visit.colony != 0);
  card.set_watching(watching_of(context, world, visit));
  if (visit.colony != 0 && context.options.services != nullptr)
    card.set_allows_live_view(
        context.options.services->showings.allows_live_view(world, visit.player));
  return card;
}

}  // namespace formicary
