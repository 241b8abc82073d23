#include "common/creature_codec.hpp"

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>
#include <stdexcept>
#include <utility>

#include "common/compression.hpp"
#include "common/limits.hpp"
#include "common/units.hpp"
#include "formicary/v1/protocol.pb.h"

namespace formicary {
namespace {

using Column = google::protobuf::RepeatedField<std::int32_t>;

void drop_if_all_zero(auto& column) {
  if (std::ranges::all_of(column, [](auto entry) { return entry == 0; })) column.Clear();
}

/// As `shorter_way`, with no division unless it is over the seam.
int step_along(int difference, int period) {
  return 2 * std::abs(difference) < period - 1 ? difference : shorter_way(difference, period);
}

void require(bool condition) {
  if (!condition) throw std::runtime_error("the list of creatures is damaged");
}

/// A column's entry, held to a size that cannot overflow what it is added to.
int change_at(const Column& column, int index) {
  constexpr int largest = 2 * limits::largest_world_cells * wire_steps_per_cell;
  const int change = column.empty() ? 0 : column[index];
  require(change >= -largest && change <= largest);
  return change;
}

}  // namespace

std::string CreatureEncoder::encode(const std::vector<WireCreature>& creatures) {
  // These are kept for their memory, which takes longer to get than to fill.
  thread_local std::vector<char> is_new;
  thread_local v1::CreatureChanges changes;
  changes.Clear();
  boost::unordered_flat_map<std::uint64_t, std::size_t> index_of(creatures.size());
  is_new.resize(creatures.size());
  for (std::size_t index = 0; index < creatures.size(); index++)
    is_new[index] = index_of.emplace(creatures[index].id, index).second ? 1 : 0;

  std::uint32_t kept = 0;
  std::size_t staying = 0;
  for (std::size_t index = 0; index < sent_.size(); index++) {
    const WireCreature before = sent_[index];
    const auto found = index_of.find(before.id);
    if (found == index_of.end()) {
      changes.add_removed(std::exchange(kept, 0));
      continue;
    }
    handles_[staying] = handles_[index];
    WireCreature& now = sent_[staying++] = creatures[found->second];
    is_new[found->second] = 0;
    kept++;
    now.velocity_x = step_along(now.x - before.x, extent_.width * wire_steps_per_cell);
    now.velocity_y = step_along(now.y - before.y, extent_.height * wire_steps_per_cell);
    changes.add_change_of_velocity_x(now.velocity_x - before.velocity_x);
    changes.add_change_of_velocity_y(now.velocity_y - before.velocity_y);
    changes.add_change_of_flags(now.flags - before.flags);
    changes.add_change_of_radius(now.radius - before.radius);
  }
  for (Column* column :
       {changes.mutable_change_of_velocity_x(), changes.mutable_change_of_velocity_y(),
        changes.mutable_change_of_flags(), changes.mutable_change_of_radius()})
    drop_if_all_zero(*column);
  sent_.resize(staying);
  handles_.resize(staying);
  for (std::size_t index = 0; index < creatures.size(); index++) {
    if (is_new[index] == 0) continue;
    handles_.push_back(++last_handle_);
    WireCreature& added = sent_.emplace_back(creatures[index]);
    added.velocity_x = added.velocity_y = 0;
    changes.add_x(added.x);
    changes.add_y(added.y);
    changes.add_species(added.species);
    changes.add_colony(added.colony);
    changes.add_heading(added.heading);
    changes.add_flags(added.flags);
    changes.add_radius(added.radius);
    changes.add_caste(added.caste);
    changes.add_looks(added.looks);
  }
  drop_if_all_zero(*changes.mutable_caste());
  drop_if_all_zero(*changes.mutable_looks());
  return compressed(changes.SerializeAsString());
}

std::optional<std::uint64_t> CreatureEncoder::id_of(std::uint64_t handle) const {
  const auto found = std::ranges::lower_bound(handles_, handle);
  if (found == handles_.end() || *found != handle) return std::nullopt;
  return sent_[found - handles_.begin()].id;
}

void CreatureDecoder::decode(std::string_view bytes) {
  thread_local v1::CreatureChanges changes;
  require(changes.ParseFromString(decompressed(bytes, limits::message_bytes)));
  const int width = extent_.width * wire_steps_per_cell;
  const int height = extent_.height * wire_steps_per_cell;

  thread_local std::vector<WireCreature> next;
  next.clear();
  auto unread = creatures_.cbegin();
  for (const std::uint32_t kept : changes.removed()) {
    require(std::cmp_less(kept, creatures_.cend() - unread));
    next.insert(next.end(), unread, unread + kept);
    unread += kept + 1;
  }
  next.insert(next.end(), unread, creatures_.cend());

  for (const Column* column : {&changes.change_of_velocity_x(), &changes.change_of_velocity_y(),
                               &changes.change_of_flags(), &changes.change_of_radius()}) {
    require(column->empty() || column->size() == std::ssize(next));
  }
  for (int index = 0; index < std::ssize(next); index++) {
    WireCreature& creature = next[index];
    creature.velocity_x =
        step_along(creature.velocity_x + change_at(changes.change_of_velocity_x(), index), width);
    creature.velocity_y =
        step_along(creature.velocity_y + change_at(changes.change_of_velocity_y(), index), height);
    creature.x = wrap(creature.x + creature.velocity_x, width);
    creature.y = wrap(creature.y + creature.velocity_y, height);
    creature.flags = (creature.flags + change_at(changes.change_of_flags(), index)) & 0xffff;
    creature.radius = (creature.radius + change_at(changes.change_of_radius(), index)) & 0xff;
  }

  const int added = changes.x_size();
  for (const int size : {changes.y_size(), changes.species_size(), changes.colony_size(),
                         changes.heading_size(), changes.flags_size(), changes.radius_size()}) {
    require(size == added);
  }
  require(changes.caste().empty() || changes.caste_size() == added);
  require(changes.looks().empty() || changes.looks_size() == added);
  require(std::ssize(next) + added <= limits::creatures_in_view);
  const auto below = [](std::uint32_t value, int end) {
    require(value < static_cast<std::uint32_t>(end));
    return static_cast<int>(value);
  };
  for (int index = 0; index < added; index++) {
    next.push_back({next_handle_ + index, below(changes.x(index), width),
                    below(changes.y(index), height), below(changes.species(index), limits::species),
                    below(changes.colony(index), limits::colonies + 1),
                    below(changes.heading(index), 256), below(changes.flags(index), 1 << 16),
                    below(changes.radius(index), 256),
                    changes.caste().empty() ? 0 : below(changes.caste(index), limits::castes),
                    changes.looks().empty() ? 0 : below(changes.looks(index), 1 << 16)});
  }
  next_handle_ += added;
  creatures_ = next;
}

}  // namespace formicary
