#include "bots/bot.hpp"

#include "bots/breeding.hpp"

namespace formicary::bots {
namespace {

constexpr int widest_view_cells = 640;

/// A recall stops all work, so it is only for saving the last nest.
void defend(Turn& turn) {
  const v1::Nest& nest = turn.home.nests(0);
  const Forces forces = turn.rivals.forces_near(spot_of(nest.place()));
  const bool is_overrun = turn.home.nests_size() == 1 && nest.condition() < 0.7 &&
                          forces.rival_ants > 8 && forces.rival_ants > forces.own_ants;
  if (is_overrun == (turn.home.recalled_until() != 0)) return;
  if (is_overrun && turn.home.prices().recall() > turn.spare) return;
  v1::Recall& recall = *turn.commands.emplace_back().mutable_recall();
  recall.set_colony(turn.home.colony());
  recall.set_cancel(!is_overrun);
}

}  // namespace

Bot::Bot(std::string_view computer, const Mirror& mirror, std::uint64_t luck)
    : mirror_(mirror), style_(style_named(computer, luck)) {}

v1::View Bot::view() const {
  v1::View view;
  if (style_.manner == Manner::idles) return view;
  const Extent& world = mirror_.extent();
  const auto& nests = mirror_.household().nests();
  const Spot home = nests.empty() ? Spot{} : spot_of(nests[0].place());
  const auto start = [](float middle, int size) {
    return size <= widest_view_cells ? 0 : static_cast<int>(middle) - widest_view_cells / 2;
  };
  view.set_left(start(home.x, world.width));
  view.set_top(start(home.y, world.height));
  view.set_width(std::min(world.width, widest_view_cells));
  view.set_height(std::min(world.height, widest_view_cells));
  for (const char* layer : {"terrain", "sight"}) view.add_layers(mirror_.layer_named(layer));
  return view;
}

std::vector<v1::Command> Bot::play() {
  const v1::Household& home = mirror_.household();
  const v1::Colony* colony = mirror_.colony(static_cast<int>(home.colony()));
  if (colony == nullptr || home.nests().empty() || style_.manner == Manner::idles) return {};
  map_.update();
  rivals_.update();
  if (turns_ == 0 && mirror_.statistics().game().phase() == v1::PHASE_OPEN)
    style_ = for_an_open_world(style_);
  if (turns_++ % style_.turns_per_move != 0) return {};
  Turn turn{mirror_, home, *colony, style_, map_, rivals_, home.spare()};
  if (style_.manner != Manner::never_paints) trails_.paint(turn);
  defend(turn);
  breed(turn, settler_);
  return std::move(turn.commands);
}

}  // namespace formicary::bots
