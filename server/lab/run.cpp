#include "lab/run.hpp"

#include <fmt/format.h>

#include "common/error.hpp"
#include "common/json_text.hpp"
#include "common/text.hpp"
#include "common/units.hpp"
#include "store/statistics_csv.hpp"

namespace formicary {
namespace {

namespace json = boost::json;

void write_row(std::ostream& csv, const Game& game, int colonies, bool with_header) {
  const CsvRow row = csv_row(game.tick(), game.statistics(), kinds_of(game.settings()), colonies);
  if (with_header) csv << joined(row.names, ",") << '\n';
  csv << joined(row.values, ",") << '\n';
}

}  // namespace

void run(Game& game, Observer& observer, const RunOptions& options) {
  // In an open world, any site may be settled later.
  const int colonies =
      game.phase() == v1::PHASE_OPEN ? game.roster().slots : game.statistics().colonies_size();
  if (options.csv != nullptr) write_row(*options.csv, game, colonies, true);
  for (bool is_over = options.ticks == 0; !is_over;) {
    game.step();
    for (const v1::Event& event : game.take_events()) {
      if (event.kind() == v1::Event::KIND_EVENT_FAILED)
        throw InputError(fmt::format("at tick {}, {}", event.tick(), event.text()));
    }
    is_over = observer.watch(game) || game.tick() == options.ticks;
    if (options.csv != nullptr && (game.tick() % ticks_per_second == 0 || is_over)) {
      write_row(*options.csv, game, colonies, false);
    }
    if (options.after_tick) options.after_tick(game);
  }
}

double total_of(const v1::Statistics& statistics, const std::string& name) {
  for (const v1::Count& total : statistics.totals()) {
    if (total.name() == name) return total.value();
  }
  throw std::logic_error("there is no total named " + name);
}

std::string summary_as_json(Game& game, std::uint64_t seed) {
  const v1::Statistics statistics = game.statistics();
  const Audit audit = game.audit();
  json::object population;
  for (int species = 0; species < statistics.population_size(); species++) {
    population[game.settings().species()[species].name] = statistics.population(species);
  }
  json::array colonies;
  for (const v1::Colony& colony : statistics.colonies()) {
    json::object described = {{"number", colony.number()}, {"name", colony.name()}};
    for (const auto& [name, value] : statistics_of(colony, kinds_of(game.settings())))
      described[name] = value;
    colonies.push_back(described);
  }
  json::object totals;
  for (const v1::Count& total : statistics.totals()) {
    const bool is_count = !total.name().starts_with("energy_");
    totals[total.name()] = is_count ? json::value(static_cast<std::uint64_t>(total.value()))
                                    : json::value(total.value());
  }
  json::object genes;
  for (const auto& [name, value] : genes_of(statistics, kinds_of(game.settings()))) {
    if (value) genes[name] = *value;
  }
  return json_text(json::value{{"seed", seed},
                               {"ticks", game.tick()},
                               {"hash", fmt::format("{:016x}", audit.hash)},
                               {"energy_error", audit.energy_error},
                               {"population", population},
                               {"immigrants", totals["immigrants"]},
                               {"colonies", colonies},
                               {"totals", totals},
                               {"genes", genes}}) +
         "\n";
}

std::string summary_as_text(Game& game, std::uint64_t seed) {
  const v1::Statistics statistics = game.statistics();
  const Audit audit = game.audit();
  std::string text = fmt::format("{} ticks with seed {}: hash {:016x}, energy error {}\n\n",
                                 game.tick(), seed, audit.hash, audit.energy_error);
  text += fmt::format("{:<16}{:>10}{:>10}  {}\n", "species", "alive", "born", "deaths");
  for (int species = 0; species < statistics.population_size(); species++) {
    const std::string& name = game.settings().species()[species].name;
    const std::string prefix = "deaths_" + name + "_";
    std::vector<std::string> deaths;
    for (const v1::Count& total : statistics.totals()) {
      if (total.name().starts_with(prefix) && total.value() > 0)
        deaths.push_back(fmt::format("{} {}", total.value(), total.name().substr(prefix.size())));
    }
    text +=
        fmt::format("{:<16}{:>10}{:>10}  {}\n", name, statistics.population(species),
                    total_of(statistics, "births_" + name), deaths.empty() ? "0" : joined(deaths));
  }
  text += fmt::format("\n{:<16}{:>10}{:>10}{:>18}\n", "colony", "ants", "nests", "loads delivered");
  for (const v1::Colony& colony : statistics.colonies()) {
    text +=
        fmt::format("{:<16}{:>10}{:>10}{:>18}{}\n", colony.name(), colony.ants(), colony.nests(),
                    colony.loads_delivered(), colony.finished() ? "  finished" : "");
  }
  for (const v1::Count& total : statistics.totals()) {
    if (total.name().starts_with("refused_") && total.value() > 0) {
      text += fmt::format("\nA limit was reached: {} is {}.", total.name(), total.value());
    }
  }
  return text.ends_with('\n') ? text : text + "\n";
}

}  // namespace formicary
