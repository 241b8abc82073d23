// Commands about castes, queens, upgrades, weather and a match's end, for colony 1 unless another
// is named.
#pragma once

#include "tests/support/world.hpp"

namespace formicary::test {

constexpr int soldier_caste = 1;
constexpr int scout_caste = 2;

inline v1::Command set_mix(const std::vector<std::pair<std::string, int>>& shares, int colony = 1) {
  v1::Command command;
  command.mutable_set_nest_rates()->set_colony(colony);
  v1::CasteMix& mix = *command.mutable_set_nest_rates()->mutable_mix();
  for (const auto& [caste, percent] : shares) {
    v1::CasteMix::Share& share = *mix.add_shares();
    share.set_caste(caste);
    share.set_percent(percent);
  }
  return command;
}

/// Narrows a command about rates to one nest.
inline v1::Command in_nest(Spot nest, v1::Command rates) {
  set(*rates.mutable_set_nest_rates()->mutable_nest(), nest);
  return rates;
}

inline v1::Command spawn_caste(const std::string& caste, Spot place, int count, float radius = 3,
                               int colony = 1) {
  v1::Command command = spawn("ant", place, count, radius, colony);
  command.mutable_spawn()->set_caste(caste);
  return command;
}

inline v1::Command flag_site(Spot place, int colony = 1) {
  v1::Command command;
  command.mutable_set_queen_site()->set_colony(colony);
  set(*command.mutable_set_queen_site()->mutable_site(), place);
  return command;
}

inline v1::Command call_weather(v1::Weather weather) {
  v1::Command command;
  command.mutable_call_weather()->set_weather(weather);
  return command;
}

inline v1::Command end_match() {
  v1::Command command;
  command.mutable_end_match();
  return command;
}

inline v1::Command buy(v1::Trait trait) {
  v1::Command command;
  command.mutable_upgrade()->set_colony(1);
  command.mutable_upgrade()->set_trait(trait);
  return command;
}

}  // namespace formicary::test
