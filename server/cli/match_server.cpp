#include "cli/match_server.hpp"

#include <fmt/format.h>

#include "common/text.hpp"
#include "lab/run.hpp"
#include "net/web_files.hpp"
#include "store/creation.hpp"

namespace formicary::cli {
namespace {

constexpr const char* world_name = "match";
const SavingOptions only_at_the_ends{std::chrono::hours(24), std::uint64_t{1} << 30U};

void stop(HostedWorld* world) {
  world->stop("the match is over");
  world->await(&WorldStatus::is_over);
}

}  // namespace

MatchServer::MatchServer(compute::Program program, const fs::path& folder, const Address& listen,
                         std::vector<Entrant> entrants, const RefereeOptions& options)
    : program_(std::move(program)),
      data_(folder),
      entrants_(std::move(entrants)),
      options_(options),
      world_admin_(data_, worlds_, {}, {}),
      sessions_(data_, Accounts::open(data_), worlds_,
                {.strangers = v1::STRANGERS_NONE, .is_refereed = true}),
      server_({.listen = listen, .web_folder = usual_web_folder()},
              {worlds_, sessions_, &world_admin_}) {
  sessions_.edit_accounts([&](Accounts& accounts) {
    for (const Entrant& entrant : entrants_) logins_.push_back(enrol(accounts, entrant.name));
    spectators_ = enrol(accounts, "Spectator");
  });
}

MatchServer::Login MatchServer::enrol(Accounts& accounts, const std::string& name) {
  Account account{.name = name};
  for (int number = 1; fault_in_name(account.name) || accounts.is_taken(account.name); number++)
    account.name = fmt::format("Player {}", number);
  std::string token = accounts.keep_with_new_token(account);
  return {account.id, std::move(token)};
}

Address MatchServer::world_address() const {
  return server_.public_address().at(std::string("/worlds/") + world_name);
}

std::string MatchServer::spectators_link() const {
  return world_address().sign_in_link(spectators_.token);
}

std::shared_ptr<HostedWorld> MatchServer::host(const Scenario& scenario, Match& match) {
  data_.erase(data_.lock(world_name));
  create_world(program_, data_, data_.lock(world_name), scenario);
  const auto note_first_fight = [&match](const Game& game) {
    if (!match.met_at && game.tick() % ticks_per_second == 0 &&
        total_of(game.statistics(), "deaths_ant_war") > 0)
      match.met_at = game.tick();
  };
  return std::make_shared<HostedWorld>(
      world_name,
      [this](const HostHooks& hooks) {
        return open_live(program_, data_, world_name, only_at_the_ends, hooks);
      },
      HostingOptions{.starts_paused = true,
                     .hang_time = std::chrono::hours(1),
                     .waits_for_spectators = true,
                     .after_tick = note_first_fight});
}

std::vector<RefereedSeat> MatchServer::grant_seats(const WorldStatus& world, const Match& match) {
  std::vector<RefereedSeat> seats;
  sessions_.edit_accounts([&](Accounts& accounts) {
    accounts.unseat(spectators_.account);
    accounts.keep(spectators_.account, world.id, {v1::ROLE_SPECTATOR});
    for (const int entrant : match.entrants) {
      const auto& [account, token] = logins_.at(entrant);
      const Seat seat =
          seat_for(accounts, world, v1::ROLE_PLAYER, static_cast<int>(seats.size()) + 1, account);
      accounts.unseat(account);
      accounts.keep(account, world.id, seat);
      Address link = world_address();
      link.invitation = token;
      seats.push_back({entrants_[entrant], link.invitation_link("player"), seat.colony_id});
    }
  });
  return seats;
}

void MatchServer::play(Scenario scenario, Match& match, const LeagueFolder* league) {
  scenario.seed = match.seed;
  // No computer may play for a program that has gone.
  scenario.settings.suggest(scenario.settings.world().game_grace,
                            scenario.settings.at(scenario.settings.world().game_grace).maximum);
  const std::shared_ptr<HostedWorld> world = host(scenario, match);
  {
    const std::unique_ptr<HostedWorld, decltype(&stop)> stopper(world.get(), stop);
    const WorldStatus status = world->await(
        [](const WorldStatus& now) { return now.phase != WorldStatus::Phase::starting; });
    if (status.is_lost()) throw std::runtime_error(status.trouble);
    std::vector<RefereedSeat> seats = grant_seats(world->status(), match);
    for (int seat = 1; league != nullptr && seat <= std::ssize(seats); seat++)
      seats[seat - 1].log = league->log_path(match, seat);
    worlds_.put(world);
    worlds_.finish_starting();
    referee(*world, seats, options_, match);
  }
  if (league == nullptr) return;
  if (world->status().is_lost()) throw std::runtime_error(world->status().trouble);
  league->keep_replay(match, data_.world(world_name));
}

}  // namespace formicary::cli
