#include "bots/breeding.hpp"

#include <cmath>
#include <numeric>

#include "bots/targets.hpp"
#include "common/limits.hpp"

namespace formicary::bots {
namespace {

constexpr float queens_per_minute = 12;
constexpr std::uint32_t scouts_percent = 25;  // while it has too few
constexpr std::size_t first_upgrades = 2;
constexpr float soldiers_in_a_hurry = 6;  // that it is short of

/// Past a surplus, its nests would turn their savings into queens.
float most_it_can_save(const Turn& turn) {
  const auto surplus = static_cast<float>(turn.mirror.parameter("nest.surplus"));
  return surplus == 0 ? HUGE_VALF : surplus * static_cast<float>(turn.home.nests_size());
}

/// Buys the first upgrade of its list that it lacks and may have. Returns whether it is saving up.
bool upgrade(Turn& turn) {
  std::vector<std::uint32_t> owned(turn.colony.trait_levels().begin(),
                                   turn.colony.trait_levels().end());
  float ants = 0;
  for (const v1::Trait trait : turn.style.upgrades) {
    ants += turn.ants_in(turn.style.ants_per_upgrade);
    const int index = trait - v1::TRAIT_SPEED;
    if (owned.at(index) > 0) {
      owned[index]--;
      continue;
    }
    const float price = turn.home.prices().upgrades(index);
    if (price == 0 || price > most_it_can_save(turn)) continue;
    if (turn.ants() < ants) return false;
    if (price > turn.spare) return true;
    turn.spare -= price;
    v1::Upgrade& order = *turn.commands.emplace_back().mutable_upgrade();
    order.set_colony(turn.home.colony());
    order.set_trait(trait);
    return false;
  }
  return false;
}

bool is_too_small(const Turn& turn) {
  return turn.ants() < turn.ants_in(turn.style.ants_before_castes);
}

/// Its answer to a rival's plan is mostly this. A boom it races for the food.
float soldiers_wanted(const Turn& turn) {
  const Style& style = turn.style;
  if (is_too_small(turn)) return 0;
  // An upgrade serves only the ants born after it, so the first come before any army.
  const auto& levels = turn.colony.trait_levels();
  const bool is_equipped = std::reduce(levels.begin(), levels.end()) >=
                           std::min<std::size_t>(first_upgrades, style.upgrades.size());
  float wanted = is_equipped ? turn.ants() * style.soldiers : 0;
  if (!style.answers) return wanted;
  if (turn.rivals.plan() != RivalPlan::boom)
    wanted = std::max(wanted, turn.rivals.rival_soldiers() * style.soldiers_for_each_rival);
  const std::vector<Target> targets = targets_for(turn);
  const auto outpost = std::ranges::find(targets, Aim::raid, &Target::aim);
  if (outpost != targets.end()) wanted = std::max(wanted, outpost->soldiers);
  return std::min(wanted, std::max(1.0F, turn.ants()) * style.most_soldiers);
}

/// The percentage of births for each caste, the workers' left at 0.
std::vector<std::uint32_t> mix_for(const Turn& turn, float soldiers_short) {
  std::vector<std::uint32_t> mix(std::max(1, turn.mirror.world().castes_size()));
  mix[caste_like(turn.mirror, "soldier")] =
      soldiers_short > 0 ? static_cast<std::uint32_t>(turn.style.most_soldiers_bred * 100) : 0;
  mix[caste_like(turn.mirror, "scout")] =
      turn.ants_like("scout") < turn.ants_in(turn.style.scouts) && !is_too_small(turn)
          ? scouts_percent
          : 0;
  mix[0] = 0;
  return mix;
}

}  // namespace

void breed(Turn& turn, Settler& settler) {
  const Manner manner = turn.style.manner;
  const float soldiers_short = caste_like(turn.mirror, "soldier") == 0
                                   ? 0
                                   : soldiers_wanted(turn) - turn.ants_like("soldier");
  const bool is_in_a_hurry = turn.style.arms_first && soldiers_short > soldiers_in_a_hurry;
  const std::optional<Spot> site = is_in_a_hurry ? std::nullopt : settler.flag_a_site(turn);
  const bool is_saving = !site && !is_in_a_hurry && upgrade(turn);
  const bool is_reckless = manner == Manner::keeps_rates_at_maximum;
  const std::vector<std::uint32_t> mix = mix_for(turn, soldiers_short);
  for (const v1::Nest& nest : turn.home.nests()) {
    const bool keeps_its_rate = manner == Manner::caretakes && nest.ants_per_minute() > 0;
    const bool bears_the_queen =
        site && turn.map.distance(turn.nest_nearest(*site), spot_of(nest.place())) < 1;
    const auto ants =
        keeps_its_rate
            ? nest.ants_per_minute()
            : static_cast<float>(is_reckless ? limits::ants_per_minute
                                             : (is_saving ? 0 : turn.style.ants_per_minute));
    const auto queens = static_cast<float>(is_reckless ? limits::queens_per_minute
                                                       : (bears_the_queen ? queens_per_minute : 0));
    const bool keeps_its_mix = manner == Manner::caretakes || turn.colony.species() != 0 ||
                               (std::cmp_equal(nest.percent_size(), mix.size()) &&
                                std::equal(mix.begin() + 1, mix.end(), nest.percent().begin() + 1));
    if (keeps_its_mix &&
        std::abs(nest.ants_per_minute() - ants) + std::abs(nest.queens_per_minute() - queens) <
            0.005)
      continue;
    v1::SetNestRates& rates = *turn.commands.emplace_back().mutable_set_nest_rates();
    rates.set_colony(turn.home.colony());
    *rates.mutable_nest() = nest.place();
    rates.set_ants_per_minute(ants);
    rates.set_queens_per_minute(queens);
    for (int caste = 1; !keeps_its_mix && caste < std::ssize(mix); caste++) {
      v1::CasteMix::Share& share = *rates.mutable_mix()->add_shares();
      share.set_caste(turn.mirror.world().castes(caste).name());
      share.set_percent(mix[caste]);
    }
  }
}

}  // namespace formicary::bots
