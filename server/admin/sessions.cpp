#include "admin/sessions.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <future>
#include <utility>

#include "admin/door.hpp"
#include "admin/member_services.hpp"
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

std::size_t dismiss(OpenSessions& sessions,
                    const std::function<bool(SessionId, const Session&)>& matches,
                    v1::Farewell::Cause cause, const std::string& reason) {
  return std::erase_if(sessions, [&](const auto& entry) {
    if (!matches(entry.first, entry.second)) return false;
    entry.second.tell(farewell(cause, reason));
    return true;
  });
}

Sessions::Sessions(DataFolder data, Accounts accounts, const Worlds& worlds, SessionOptions options)
    : data_(std::move(data)),
      accounts_(std::move(accounts)),
      worlds_(worlds),
      options_(std::move(options)) {}

void Sessions::make_links_to(Address server) {
  jobs_.add([this, server = std::move(server)] { public_address_ = server; });
}

void Sessions::edit_accounts(const std::function<void(Accounts&)>& work) {
  std::packaged_task<void()> job([&] { accounts_.transact([&] { work(accounts_); }); });
  std::future<void> done = job.get_future();
  jobs_.add([held = std::make_shared<decltype(job)>(std::move(job))] { (*held)(); });
  done.get();
}

SessionId Sessions::arrive(Session session, v1::Hello hello,
                           std::function<void(Admission)> answer) {
  if (options_.is_refereed && !hello.invitation().empty())
    hello.set_token(std::exchange(*hello.mutable_invitation(), ""));
  const SessionId id = ++last_id_;
  jobs_.add([this, id, session = std::move(session), hello = std::move(hello),
             answer = std::move(answer)] {
    try {
      answer(let_in(id, session, hello));
    } catch (const Full&) {
      answer({.farewell = farewell(v1::Farewell::CAUSE_FULL, "the server is full")});
    } catch (const NotAllowed& refusal) {
      answer({.farewell = farewell(v1::Farewell::CAUSE_NOT_ALLOWED, refusal.what()),
              .is_failed_login = refusal.is_failed_login});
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

Admission Sessions::let_in(SessionId id, Session session, const v1::Hello& hello) {
  count_presence();
  session.client = hello.client();
  const auto is_replaced = [&](SessionId, const Session& old) {
    return !old.client.empty() && old.client == session.client &&
           old.identity.account == session.identity.account && old.world.id == session.world.id;
  };
  Admission admission;
  // One who finds no room must not have used an invitation up.
  accounts_.transact([&] {
    admission.admitted = admit(accounts_, session.world, options_.strangers, hello);
    const Identity& identity = session.identity = admission.admitted.identity;
    std::size_t staying = 0;
    int favoured = 0;
    for (const auto& [other_id, other] : sessions_) {
      if (is_replaced(other_id, other)) continue;
      staying++;
      if (other.is_favoured && other.identity.account == identity.account) favoured++;
    }
    const bool commands =
        identity.seat.role == v1::ROLE_ADMIN ||
        (session.world.owner && identity.seat.role > v1::ROLE_SPECTATOR && identity.account != 0) ||
        accounts_.seat(identity.account, session.world.id).role > v1::ROLE_SPECTATOR;
    session.is_favoured = admission.is_favoured =
        commands && favoured < limits::favoured_connections;
    const std::size_t reserved =
        session.is_favoured ? 0 : options_.connections / connections_for_each_reserved;
    const bool is_at_admin = session.world.id.empty();
    if (!is_at_admin && staying + reserved >= options_.connections) throw Full();
  });
  if (options_.is_refereed) admission.admitted.token = hello.token();
  admission.message = accounts_.message();
  dismiss(sessions_, is_replaced, v1::Farewell::CAUSE_DISMISSED,
          "a newer connection has taken this one's place");
  // A new seat may be the world's first for a player, or replace one that is in use.
  if (admission.admitted.has_a_new_seat) dismiss_the_invalid();
  if (const auto said = recent_chat_.find(session.world.id);
      said != recent_chat_.end() && session.identity.account != 0)
    admission.recent_chat = said->second;
  sessions_[id] = std::move(session);
  return admission;
}

void Sessions::leave(SessionId id) {
  jobs_.add([this, id] {
    count_presence();
    sessions_.erase(id);
  });
}

void Sessions::count_presence() {
  std::map<std::int64_t, bool> connected;
  for (const auto& [id, session] : sessions_) {
    if (session.identity.account != 0)
      connected[session.identity.account] |= is_a_world(session.world);
  }
  presence_.count(connected);
}

void Sessions::write_presence() {
  count_presence();
  try {
    presence_.write(accounts_);
  } catch (const std::exception& error) {
    spdlog::warn("who has played for how long cannot be saved just now: {}", error.what());
  }
}

void Sessions::check_monitor(std::string token, std::function<void(bool)> answer) {
  jobs_.add([this, token = std::move(token), answer = std::move(answer)] {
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

void Sessions::dismiss_the_invalid() {
  dismiss(
      sessions_,
      [&](SessionId, const Session& session) {
        return !is_still_valid(accounts_, session.world, options_.strangers, session.identity);
      },
      v1::Farewell::CAUSE_RIGHTS_CHANGED, "your rights here have changed");
}

bool Sessions::handles(const v1::Request& request) {
  const AdminHandler handler = handler_of(request.admin());
  return request.has_chat() || request.has_door() ||
         std::holds_alternative<AccountChange>(handler) || std::holds_alternative<Listing>(handler);
}

void Sessions::submit(SessionId id, PendingRequest pending) {
  jobs_.add([this, id, pending = std::move(pending)]() mutable {
    pending.attempt([&] {
      const auto session = sessions_.find(id);
      if (session == sessions_.end()) {
        pending.decide(v1::Outcome::STATUS_FORBIDDEN, "your rights here have changed");
      } else if (pending.request.has_chat()) {
        chat(session->second, pending);
      } else if (pending.request.has_door()) {
        visit_the_door(session->second, pending);
      } else {
        administer(id, pending);
      }
    });
    // After the answer, which may hold the new token of the one who asked.
    try {
      if (pending.request.has_admin()) dismiss_the_invalid();
    } catch (const std::exception& error) {
      spdlog::error("who is connected cannot be checked: {}", error.what());
    }
  });
}

void Sessions::visit_the_door(const Session& session, PendingRequest& pending) {
  const std::optional<Account> account = accounts_.with_id(session.identity.account);
  answer_at_the_door({account ? &*account : nullptr, accounts_, worlds_, sessions_, options_},
                     pending);
}

void Sessions::administer(SessionId asker, PendingRequest& pending) {
  const v1::Admin& admin = pending.request.admin();
  count_presence();
  if (admin.has_list_people()) write_presence();
  AdminContext context{admin, asker, data_, accounts_, worlds_, sessions_, public_address_};
  if (const AdminHandler handler = handler_of(admin); std::holds_alternative<Listing>(handler)) {
    pending.table = std::get<Listing>(handler)(context);
  } else {
    pending.report = moderate(std::get<AccountChange>(handler), context, pending.who);
    pending.link = context.sign_in_link;
    for (const std::int64_t account : context.removed_accounts) {
      if (options_.services != nullptr) options_.services->games.close_sandbox_of(account);
    }
  }
}

void Sessions::chat(const Session& session, PendingRequest& pending) {
  const std::optional<Account> account = accounts_.with_id(session.identity.account);
  if (!account || (!accounts_.is_member(*account) &&
                   own_seat(accounts_, session.world, &*account).role == v1::ROLE_UNSPECIFIED)) {
    pending.decide(v1::Outcome::STATUS_FORBIDDEN, "a stranger may not chat");
    return;
  }
  if (account->is_muted) {
    pending.decide(v1::Outcome::STATUS_FORBIDDEN, "an admin has muted you");
    return;
  }
  if (const auto fault =
          fault_in_line(pending.request.chat(), "a line of chat", limits::chat_bytes))
    throw InputError(*fault);
  v1::ServerMessage message;
  v1::Event& event = *message.mutable_event();
  event.set_kind(v1::Event::KIND_CHAT);
  event.set_who(account->name);
  if (const auto world = worlds_.find(session.world.name))
    event.set_colony(world->status().colony_with(session.identity.seat.colony_id));
  event.set_text(pending.request.chat());
  for (const auto& [id, other] : sessions_) {
    if (other.world.id == session.world.id) other.tell(message);
  }
  remember_chat(session.world.id, event);
  spdlog::info("{} says in world {}: {}", in_quotes(account->name), session.world.name,
               event.text());
}

void Sessions::remember_chat(const std::string& world_id, const v1::Event& line) {
  std::vector<v1::Event>& lines = recent_chat_[world_id];
  lines.push_back(line);
  if (lines.size() > limits::recent_chat_lines) lines.erase(lines.begin());
  if (recent_chat_.size() <= limits::worlds) return;
  std::erase_if(recent_chat_, [running = worlds_.with_members_games()](const auto& said) {
    return std::ranges::none_of(
        running, [&](const auto& world) { return world->status().id == said.first; });
  });
}

void Sessions::log(LoggedAction action) {
  const std::scoped_lock lock(unwritten_mutex_);
  if (unwritten_.size() < limits::logged_actions) unwritten_.push_back(std::move(action));
  if (unwritten_.size() > 1) return;
  jobs_.add([this] {
    std::unique_lock taking(unwritten_mutex_);
    const std::vector<LoggedAction> actions = std::exchange(unwritten_, {});
    taking.unlock();
    try {
      accounts_.transact([&] {
        for (const LoggedAction& one : actions) accounts_.add(one);
      });
    } catch (const std::exception& error) {
      spdlog::warn("the log of who did what has a gap: {}", error.what());
    }
  });
}

}  // namespace formicary
