#include "store/verify.hpp"

#include <fmt/format.h>

#include "common/error.hpp"
#include "game/rules_version.hpp"
#include "store/journal.hpp"
#include "store/playback.hpp"

namespace formicary {
namespace {

/// The checkpoint to start from: one made under these rules, unless there is none.
Position origin_for(const Past& past, bool from_oldest, Verification& verification) {
  const auto rules_of = [](const StoredCheckpoint& checkpoint) {
    return head_of(checkpoint.file).stamp().rules_version();
  };
  const std::size_t last = past.checkpoints.size() - 1;
  const std::size_t wanted = from_oldest || last == 0 ? 0 : last - 1;
  std::size_t index = wanted;
  while (index < last && rules_of(past.checkpoints[index]) != rules_version) index++;
  if (const std::uint32_t rules = rules_of(past.checkpoints[wanted]); rules != rules_version) {
    verification.notes.push_back(fmt::format(
        "the checkpoint at tick {} was made under rules version {}, and these are version {}; "
        "hashes can be compared only under the same rules",
        past.checkpoints[wanted].position.tick, rules, rules_version));
  }
  return past.checkpoints[index].position;
}

}  // namespace

Verification verify_world(const compute::Program& program, const fs::path& world_folder,
                          bool from_oldest,
                          const std::function<void(std::uint64_t, std::uint64_t)>& progress) {
  Verification verification;
  try {
    Journal(world_folder, Database::Access::read).check_integrity();
    Past past = read_past(world_folder, Reader::lasting);
    verification.faults = drop_damaged(past);
    if (!fs::exists(start_path(world_folder)))
      verification.faults.emplace_back("start.checkpoint is missing, so it cannot be reset");
    if (checkpoints_in(world_folder).empty())
      verification.faults.emplace_back(
          "its checkpoints are missing, so a restart must run it again from its start");
    Playback playback(program, past, origin_for(past, from_oldest, verification));
    for (const Playback::Damage& damage : playback.damage())
      verification.faults.push_back(damage.fault);
    verification.from = playback.position();
    while (playback.is_checked() && !playback.is_over() && !playback.divergence()) {
      playback.advance();
      if (progress) progress(playback.position().tick, past.record.tick());
    }
    verification.to = playback.position();
    verification.hashes_matched = playback.hashes_matched() + (playback.is_checked() ? 1 : 0);
    if (const std::optional<std::string>& divergence = playback.divergence())
      verification.faults.push_back(*divergence);
    // The newest is the one that a restart needs, so it must also load.
    if (past.checkpoints.back().position != verification.from)
      load(program, past.checkpoints.back());
  } catch (const DamagedError& error) {
    verification.faults.emplace_back(error.what());
  }
  return verification;
}

}  // namespace formicary
