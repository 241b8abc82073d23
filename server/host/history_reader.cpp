#include "host/history_reader.hpp"

#include <algorithm>
#include <utility>

#include "common/limits.hpp"
#include "sim/totals.hpp"
#include "stream/fog.hpp"

namespace formicary {
namespace {

v1::Sample sample_of(std::uint64_t tick, const v1::Statistics& statistics) {
  v1::Sample sample;
  sample.set_tick(tick);
  *sample.mutable_population() = statistics.population();
  *sample.mutable_gene_pools() = statistics.gene_pools();
  sample.set_energy(energy_in_world(statistics));
  for (const v1::Colony& colony : statistics.colonies()) {
    const auto number =
        static_cast<int>(std::min<std::uint32_t>(colony.number(), limits::colonies));
    if (number <= sample.ants_size()) continue;
    sample.mutable_ants()->Resize(number, 0);
    sample.mutable_scores()->Resize(number, 0);
    sample.set_ants(number - 1, colony.ants());
    sample.set_scores(number - 1, colony.score().total());
  }
  return sample;
}

/// Slots are used again, so a player's colony is known by its name, and in a game as a person's.
int own_colony(const v1::Statistics& statistics, const v1::Colony& player) {
  for (const v1::Colony& colony : statistics.colonies()) {
    if (colony.name() == player.name() &&
        (statistics.has_game() ? colony.player().is_person() : colony.number() == player.number()))
      return static_cast<int>(colony.number());
  }
  return 0;
}

/// The first tick of the stretch after a tick's own, when those up to `last` give so many samples.
std::uint64_t next_sampled(std::uint64_t tick, std::uint64_t last, std::uint64_t samples) {
  const std::uint64_t spacing = last / (samples - 1) + 1;
  return std::min(last, (tick / spacing + 1) * spacing);
}

v1::History thinned(const v1::History& full, std::uint32_t most_samples) {
  const std::uint64_t most = std::clamp<std::uint64_t>(most_samples, 2, limits::history_samples);
  v1::History history;
  std::uint64_t next = 0;
  for (const v1::Sample& sample : full.samples()) {
    if (sample.tick() < next) continue;
    next = next_sampled(sample.tick(), full.samples().rbegin()->tick(), most);
    *history.add_samples() = sample;
  }
  return history;
}

v1::Records records_to_send(const game::Roster& roster) {
  const v1::Records& all = roster.game.records();
  v1::Records sent;
  *sent.mutable_ratings() = all.ratings();
  sent.mutable_results()->Add(
      all.results().end() - std::min(all.results_size(), limits::results_sent),
      all.results().end());
  return sent;
}

v1::Lineage lineage_for(const game::Roster& roster, std::optional<std::uint64_t> player) {
  if (!player) return roster.game.lineage();
  v1::Lineage own;
  for (const v1::Lineage::Nest& nest : roster.game.lineage().nests()) {
    if (std::cmp_equal(nest.colony(), roster.colony_with(*player))) *own.add_nests() = nest;
  }
  return own;
}

}  // namespace

const v1::History& HistoryReader::full_history(const std::optional<v1::Colony>& player) {
  const JournalView journal = journal_();
  const std::uint64_t last =
      journal.moment_up_to(end_of_time.tick).value_or(v1::Moment()).stamp().tick();
  if (std::exchange(last_tick_, last) != last || histories_.size() > limits::colonies)
    histories_.clear();
  const std::string key = player ? std::to_string(player->number()) + " " + player->name() : "";
  if (histories_.contains(key)) return histories_[key];
  v1::History history;
  for (std::optional<v1::Moment> moment = journal.moment_from(0); moment;) {
    const std::uint64_t tick = moment->stamp().tick();
    const v1::Statistics& all = moment->statistics();
    *history.add_samples() = sample_of(tick, player ? fogged(all, own_colony(all, *player)) : all);
    if (tick == last) break;
    moment = journal.moment_from(next_sampled(tick, last, limits::history_samples));
  }
  return histories_[key] = std::move(history);
}

void HistoryReader::answer(const Game& game, PendingRequest pending) {
  if (!pending.request.has_history()) {
    if (pending.request.has_records()) pending.records = records_to_send(game.roster());
    if (pending.request.has_lineage()) pending.lineage = lineage_for(game.roster(), pending.player);
    pending.decide(v1::Outcome::STATUS_APPLIED);
    pending.answer();
    return;
  }
  std::optional<v1::Colony> player;
  if (pending.player) {
    player.emplace().set_number(game.roster().colony_with(*pending.player));
    player->set_name(game.roster().colonies.at(static_cast<int>(player->number())).name);
  }
  jobs_.add([this, player, pending = std::move(pending)]() mutable {
    pending.attempt(
        [&] { pending.history = thinned(full_history(player), pending.request.history()); });
  });
}

}  // namespace formicary
