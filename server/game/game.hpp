// A world and the game that is played in it: commands in, ticks, and how each colony stands.
#pragma once

#include "game/state.hpp"
#include "sim/world.hpp"

namespace formicary::game {

/// A sandbox, a series of matches or an open world. For one thread at a time.
class Game {
 public:
  /// Throws InputError if the scenario cannot be laid out, or does not fit the device.
  Game(const compute::Program& program, const Scenario& scenario,
       const compute::QueueOptions& options = {});
  /// Carries on from a copy, which may have been taken on another device.
  Game(const compute::Program& program, const State& state,
       const compute::QueueOptions& options = {});

  /// Its `player_colony_id` says who is acting. A command that is not applied changes nothing.
  v1::Outcome apply(const v1::Command& command);
  /// In a lobby, this starts the match.
  void step();
  std::vector<v1::Event> take_events();

  const sim::World& world() const { return world_; }
  const Roster& roster() const { return roster_; }
  v1::Phase phase() const { return roster_.game.phase(); }
  std::uint64_t tick() const { return world_.tick(); }
  const Settings& settings() const { return world_.settings(); }
  const Extent& extent() const { return world_.extent(); }
  /// The tick from which the times of timed changes count: in a match, that match's start.
  std::uint64_t first_tick() const { return roster_.is_match() ? roster_.game.first_tick() : 0; }

  v1::Statistics statistics() const;
  /// With the news for a player, unless that is 0. `sites` are the world's.
  v1::Household household(int colony, std::uint64_t player,
                          const std::vector<SiteRow>& sites) const;

  /// As the world's, with the roster in the hash.
  Audit audit() const;
  State capture() const { return {world_.capture(), roster_}; }

 private:
  v1::Outcome carry_out(const v1::Command& command);
  void apply_timed_changes();
  void pass_a_second();
  /// After a tick or a command: whatever follows from it.
  void review();

  sim::World world_;
  Roster roster_;
};

}  // namespace formicary::game

namespace formicary {
using game::Game;
}  // namespace formicary
