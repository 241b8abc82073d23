#include "admin/sessions.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

#include "admin/moderation.hpp"
#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/text.hpp"
#include "store/secrets.hpp"

namespace formicary {
namespace {

constexpr std::size_t connections_for_each_reserved = 8;

struct Full : std::exception {};

}  // namespace

Venue venue_of(const HostedWorld& world) {
  WorldStatus status = world.status();
  return {world.name(), std::move(status.id), std::move(status.colony_ids),
          status.game,  status.colony_slots,  status.people};
}

std::size_t dismiss(Visits& visits, const std::function<bool(VisitId, const Visit&)>& matches,
                    v1::Farewell::Cause cause, const std::string& reason) {
  return std::erase_if(visits, [&](const auto& entry) {
    if (!matches(entry.first, entry.second)) return false;
    entry.second.tell(farewell(cause, reason));
    return true;
  });
}

Sessions::Sessions(DataFolder data, Accounts accounts, const Worlds& worlds, DoorOptions options)
    : data_(std::move(data)),
      accounts_(std::move(accounts)),
      worlds_(worlds),
      options_(std::move(options)) {}

void Sessions::set_public_address(const Address& address) {
  worker_.add([this, address] { public_address_ = address; });
}

VisitId Sessions::arrive(Visit visit, v1::Hello hello, std::function<void(Admission)> answer) {
  const VisitId id = ++last_visit_;
  worker_.add(
      [this, id, visit = std::move(visit), hello = std::move(hello), answer = std::move(answer)] {
        try {
          answer(let_in(id, visit, hello));
        } catch (const Full&) {
          answer({.farewell = farewell(v1::Farewell::CAUSE_FULL, "the server is full")});
        } catch (const Barred& barred) {
          answer({.farewell = farewell(v1::Farewell::CAUSE_NOT_ALLOWED, barred.what()),
                  .is_failed_login = barred.is_failed_login});
        } catch (const std::exception& error) {
          const bool is_theirs = exit_status_for(error) == exit_bad_input &&
                                 dynamic_cast<const DamagedError*>(&error) == nullptr;
          if (!is_theirs) spdlog::error("nobody new can join: {}", error.what());
          answer({.farewell = is_theirs ? farewell(v1::Farewell::CAUSE_NOT_ALLOWED, error.what())
                                        : farewell(v1::Farewell::CAUSE_FULL,
                                                   "the server cannot use its accounts just now")});
        }
      });
  return id;
}

Admission Sessions::let_in(VisitId id, Visit visit, const v1::Hello& hello) {
  visit.client = hello.client();
  const auto is_replaced = [&](VisitId, const Visit& old) {
    return !old.client.empty() && old.client == visit.client &&
           old.pass.account == visit.pass.account && old.venue.id == visit.venue.id;
  };
  Admission admission;
  // One who finds no room must not have used an invitation up.
  accounts_.transact([&] {
    admission.admitted = admit(accounts_, visit.venue, options_.strangers, hello);
    const Pass& pass = visit.pass = admission.admitted.pass;
    std::size_t staying = 0;
    int favoured = 0;
    for (const auto& [other_id, other] : visits_) {
      if (is_replaced(other_id, other)) continue;
      staying++;
      if (other.is_favoured && other.pass.account == pass.account) favoured++;
    }
    const bool commands = pass.seat.role == v1::ROLE_ADMIN ||
                          accounts_.seat(pass.account, visit.venue.id).role > v1::ROLE_SPECTATOR;
    visit.is_favoured = admission.is_favoured = commands && favoured < limits::favoured_connections;
    const std::size_t reserved =
        visit.is_favoured ? 0 : options_.connections / connections_for_each_reserved;
    const bool is_at_admin = visit.venue.id.empty();
    if (!is_at_admin && staying + reserved >= options_.connections) throw Full();
  });
  dismiss(visits_, is_replaced, v1::Farewell::CAUSE_DISMISSED,
          "a newer connection has taken this one's place");
  // A new seat may be the world's first for a player, or replace one that is in use.
  if (admission.admitted.has_a_new_seat) review();
  visits_[id] = std::move(visit);
  return admission;
}

void Sessions::leave(VisitId id) {
  worker_.add([this, id] { visits_.erase(id); });
}

void Sessions::check_monitor(std::string token, std::function<void(bool)> answer) {
  worker_.add([this, token = std::move(token), answer = std::move(answer)] {
    // Comparing hashes gives nothing away by how long it takes.
    bool is_allowed =
        !token.empty() && hash_of_secret(token) == hash_of_secret(options_.metrics_token);
    try {
      const std::optional<Account> account =
          is_allowed ? std::nullopt : accounts_.with_token(token);
      is_allowed = is_allowed || (account && account->is_admin && !account->is_banned);
    } catch (const std::exception& error) {
      spdlog::error("a token cannot be checked: {}", error.what());
    }
    answer(is_allowed);
  });
}

void Sessions::review() {
  dismiss(
      visits_,
      [&](VisitId, const Visit& visit) {
        return !is_still_good(accounts_, visit.venue, options_.strangers, visit.pass);
      },
      v1::Farewell::CAUSE_RIGHTS_CHANGED, "your rights here have changed");
}

bool Sessions::is_for_it(const v1::Request& request) {
  return request.has_chat() || is_moderation(request.admin());
}

void Sessions::submit(VisitId id, PendingRequest errand) {
  worker_.add([this, id, errand = std::move(errand)]() mutable {
    errand.attempt([&] {
      const auto visit = visits_.find(id);
      if (visit == visits_.end()) {
        errand.decide(v1::Outcome::STATUS_FORBIDDEN, "your rights here have changed");
      } else if (errand.request.has_chat()) {
        chat(visit->second, errand);
      } else {
        moderate({data_, accounts_, worlds_, visits_, public_address_, id}, errand);
      }
    });
    // After the answer, which may hold the new token of the one who asked.
    try {
      if (errand.request.has_admin()) review();
    } catch (const std::exception& error) {
      spdlog::error("who is connected cannot be checked: {}", error.what());
    }
  });
}

void Sessions::chat(const Visit& visit, PendingRequest& errand) {
  const std::optional<Account> account = accounts_.with_id(visit.pass.account);
  if (!account || (!account->is_admin &&
                   accounts_.seat(account->id, visit.venue.id).role == v1::ROLE_UNSPECIFIED)) {
    errand.decide(v1::Outcome::STATUS_FORBIDDEN, "a stranger may not chat");
    return;
  }
  if (account->is_muted) {
    errand.decide(v1::Outcome::STATUS_FORBIDDEN, "an admin has muted you");
    return;
  }
  if (const auto fault = fault_in_line(errand.request.chat(), "a line of chat", limits::chat_bytes))
    throw InputError(*fault);
  v1::ServerMessage message;
  v1::Event& event = *message.mutable_event();
  event.set_kind(v1::Event::KIND_CHAT);
  event.set_who(account->name);
  if (const auto world = worlds_.find(visit.venue.name))
    event.set_colony(venue_of(*world).colony_of(visit.pass.seat));
  event.set_text(errand.request.chat());
  for (const auto& [id, other] : visits_) {
    if (other.venue.id == visit.venue.id) other.tell(message);
  }
  spdlog::info("{} says in world {}: {}", in_quotes(account->name), visit.venue.name, event.text());
}

void Sessions::note(Deed deed) {
  const std::scoped_lock lock(notes_mutex_);
  if (notes_.size() < limits::deeds) notes_.push_back(std::move(deed));
  if (notes_.size() > 1) return;
  worker_.add([this] {
    std::unique_lock taking(notes_mutex_);
    const std::vector<Deed> deeds = std::exchange(notes_, {});
    taking.unlock();
    try {
      accounts_.transact([&] {
        for (const Deed& one : deeds) accounts_.add(one);
      });
    } catch (const std::exception& error) {
      spdlog::warn("the log of who did what has a gap: {}", error.what());
    }
  });
}

}  // namespace formicary
