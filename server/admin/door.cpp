#include "admin/door.hpp"

#include "admin/member_services.hpp"
#include "admin/world_cards.hpp"
#include "common/error.hpp"
#include "common/text.hpp"

namespace formicary {
namespace {

enum class Standing : std::uint8_t { stranger, account, member };

Standing standing_of(const DoorContext& context) {
  if (context.account == nullptr) return Standing::stranger;
  return context.accounts.is_member(*context.account) ? Standing::member : Standing::account;
}

MemberServices& services_of(const DoorContext& context) {
  if (context.options.services == nullptr)
    throw std::runtime_error("this server shows one world, and has no ladder and no other games");
  return *context.options.services;
}

std::string first_public_world(const DoorContext& context) {
  for (const auto& world : context.worlds.all()) {
    const WorldStatus status = world->status();
    if (is_a_world(status) && !context.accounts.access(status.id).is_locked &&
        seat_allowed(context.accounts, status, context.options.strangers, nullptr).role !=
            v1::ROLE_UNSPECIFIED)
      return status.name;
  }
  return "";
}

void look(const DoorContext& context, PendingRequest& pending) {
  const std::string& only = pending.request.door().look();
  v1::Door& door = *pending.door.emplace().mutable_door();
  door.set_name(context.options.name);
  door.set_message(context.accounts.message());
  door.set_backdrop(first_public_world(context));
  door.set_is_member(standing_of(context) == Standing::member);
  door.set_has_ladder(context.options.services != nullptr);
  if (door.has_ladder() && door.is_member()) services_of(context).games.describe(door);
  for (const auto& world : context.worlds.with_members_games()) {
    if (!only.empty() && only != world->name()) continue;
    const std::optional<Visit> visit = visit_to(context, *world);
    if (visit && (visit->is_listed || !only.empty()))
      *door.add_worlds() = card_of(context, *world, *visit);
  }
}

std::pair<std::shared_ptr<HostedWorld>, Visit> known_world(const DoorContext& context,
                                                           const std::string& name) {
  const std::shared_ptr<HostedWorld> world = context.worlds.find(name);
  const std::optional<Visit> visit = world ? visit_to(context, *world) : std::nullopt;
  if (!visit) throw InputError("you know of no world named " + in_quotes(name));
  return {world, *visit};
}

void picture(const DoorContext& context, PendingRequest& pending) {
  const auto [world, visit] = known_world(context, pending.request.door().picture());
  const Thumbnail thumbnail = world->thumbnail(visit.fog);
  if (!thumbnail.pixels) return;
  v1::Thumbnail& sent = *pending.door.emplace().mutable_picture();
  sent.set_width(thumbnail.width);
  sent.set_height(thumbnail.height);
  sent.set_pixels(thumbnail.pixels->packed());
}

void ask_the_archive(const DoorContext& context, PendingRequest& pending) {
  ResultArchive& results = services_of(context).results;
  results.submit(pending.hand_over());
}

void allow_live_view(const DoorContext& context, PendingRequest& pending) {
  const v1::LiveView& wish = pending.request.door().live_view();
  const auto [world, visit] = known_world(context, wish.world());
  if (visit.colony == 0 || visit.status.game < v1::PHASE_LOBBY)
    throw std::runtime_error("only a player of a match can allow that");
  services_of(context).showings.allow_live_view(*world, visit.player, wish.is_allowed());
}

void start(const DoorContext& context, PendingRequest& pending) {
  MemberGames& games = services_of(context).games;
  games.start(context.account->id, pending.hand_over());
}

void close(const DoorContext& context, PendingRequest& pending) {
  MemberGames& games = services_of(context).games;
  games.close(pending.request.door().close(), context.account->id, pending.hand_over());
}

struct DoorRow {
  Standing least = Standing::stranger;
  void (*answer)(const DoorContext&, PendingRequest&) = nullptr;
};

// There is no default, so the compiler names any kind that has no row.
DoorRow row_of(const v1::DoorRequest& request) {
  using enum v1::DoorRequest::KindCase;
  // clang-format off
  switch (request.kind_case()) {
    case kLook:        return {Standing::stranger, look};
    case kPicture:     return {Standing::stranger, picture};
    case kLadder:
    case kProfile:
    case kResult:      return {Standing::account, ask_the_archive};
    case kLiveView:    return {Standing::account, allow_live_view};
    case kStart:       return {Standing::member, start};
    case kClose:       return {Standing::member, close};
    case KIND_NOT_SET: break;
  }
  // clang-format on
  throw InputError("the request is empty, or of a kind that this server does not know");
}

}  // namespace

void answer_at_the_door(const DoorContext& context, PendingRequest& pending) {
  const DoorRow row = row_of(pending.request.door());
  if (standing_of(context) < row.least) {
    pending.decide(v1::Outcome::STATUS_FORBIDDEN,
                   "that is for members of the server; ask the host for an invitation to it");
  } else {
    row.answer(context, pending);
  }
}

}  // namespace formicary
