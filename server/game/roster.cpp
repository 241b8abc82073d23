#include "game/roster.hpp"

#include <fmt/format.h>

#include <utility>

#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/names.hpp"

namespace formicary::game {
namespace {

/// 0 if none has it.
int other_with_colour(const Roster& roster, int number, std::uint32_t colour) {
  for (int other = 1; other <= roster.slots; other++) {
    const ColonyRecord& colony = roster.colonies.at(other);
    if (other != number && colony.is_active() && colony.colour == colour) return other;
  }
  return 0;
}

}  // namespace

double checked_range(std::string_view what, double value, double minimum, double maximum) {
  if (value >= minimum && value <= maximum) return value;
  throw InputError(
      fmt::format("{} must be from {} to {}, not {:g}", what, minimum, maximum, value));
}

int Roster::colony_with(std::uint64_t id) const {
  int number = slots;
  while (number > 0 && (id == 0 || colonies.at(number).id != id)) number--;
  return number;
}

std::vector<std::string> Roster::active_names() const {
  std::vector<std::string> names;
  for (const ColonyRecord& colony : colonies) {
    if (colony.is_active()) names.push_back(colony.name);
  }
  return names;
}

v1::Event& Roster::add_event(v1::Event::Kind kind, const std::string& text, int colony) {
  constexpr std::size_t most_kept = 1024;  // for an owner that never takes them
  if (events.size() == most_kept) events.erase(events.begin());
  v1::Event& event = events.emplace_back();
  event.set_kind(kind);
  event.set_tick(tick);
  event.set_text(text);
  event.set_colony(colony);
  return event;
}

int Roster::colony_for(std::uint64_t actor, std::uint32_t number) const {
  if (actor != 0) {
    const int own = colony_with(actor);
    if (own == 0) {
      throw Refusal(is_sandbox() ? "your colony is no longer in this world"
                                 : "you have no colony here; join first");
    }
    if (number != 0 && std::cmp_not_equal(number, own)) throw Refusal("that is not your colony");
    number = own;
  }
  if (number >= colonies.size() || colonies.at(number).name.empty()) {
    throw InputError(fmt::format("there is no colony {}", number));
  }
  if (colonies.at(number).is_finished) throw Refusal(colonies.at(number).name + " is finished");
  return static_cast<int>(number);
}

ColonyPlan Roster::unused_identity(int number) const {
  std::vector<std::string> names;
  for (int other = 1; other <= slots; other++) {
    if (other != number) names.push_back(colonies.at(other).name);
  }
  for (int trial = 0; trial < limits::colonies; trial++) {
    ColonyPlan plan = default_colony(number + trial, names);
    if (other_with_colour(*this, number, plan.colour) == 0) return plan;
  }
  return default_colony(number, names);
}

void Roster::name_after_player(int number, const v1::Join& command) {
  ColonyRecord& colony = colonies.at(number);
  const auto is_unclaimed = [&](const ColonyRecord& other) {
    for (int index = 1; index <= limits::colonies; index++) {
      if (other.name == default_colony(index, {}).name) return true;
    }
    return false;
  };
  const int holder = other_with_colour(*this, number, command.colour());
  if (command.has_colour() && (holder == 0 || is_unclaimed(colonies.at(holder)))) {
    if (holder != 0) colonies.at(holder).colour = colony.colour;
    colony.colour = command.colour();
  }
  if (std::ranges::count(active_names(), name_key(command.name()), name_key) == 0)
    colony.name = command.name();
}

void Roster::give_to_player(int number, std::uint64_t player, const v1::Join& command) {
  ColonyRecord& colony = colonies.at(number);
  colony.id = player;
  colony.name = command.name();
  colony.play.set_is_person(true);
  colony.play.clear_absence();
  // A computer gives up its name, and in a lobby its colour; anyone else keeps theirs.
  const int holder = command.has_colour() ? other_with_colour(*this, number, command.colour()) : 0;
  if (command.has_colour() &&
      (holder == 0 || (is_match() && !colonies.at(holder).play.is_person())))
    colony.colour = command.colour();
  for (int other = 1; other <= slots; other++) {
    ColonyRecord& rival = colonies.at(other);
    const bool has_the_colour = other == holder && rival.colour == colony.colour;
    if (rival.play.is_person() || (rival.name != colony.name && !has_the_colour)) continue;
    const ColonyPlan plan = unused_identity(other);
    rival.name = plan.name;
    if (has_the_colour) rival.colour = plan.colour;
  }
}

}  // namespace formicary::game
