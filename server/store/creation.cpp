#include "store/creation.hpp"

#include "common/error.hpp"
#include "common/text.hpp"
#include "game/rules_version.hpp"

namespace formicary {

namespace {

/// Into an empty folder.
void write_start(Game& game, const v1::WorldRecord& record, const fs::path& folder) {
  const Checkpoint start{stamp_of(game, 0), game.capture()};
  make_folder(checkpoint_path(folder, {}).parent_path());
  write_checkpoint(start, start_path(folder));
  copy_checkpoint(OpenFile(start_path(folder)), checkpoint_path(folder, {}));
  v1::Moment moment;
  *moment.mutable_stamp() = start.stamp;
  *moment.mutable_statistics() = game.statistics();
  Journal journal(folder, Database::Access::create);
  journal.transact([&] {
    journal.keep(record);
    journal.add(moment);
  });
}

}  // namespace

void create_world(const compute::Program& program, const DataFolder& data, const WorldLock& world,
                  const Scenario& scenario,
                  const std::function<void(Game&, v1::WorldRecord&)>& prepare) {
  if (data.has_world(world.name)) throw InputError("there is already a world named " + world.name);
  Game game(program, scenario);
  // Without its folder, which an export should not give away.
  const std::string name = fs::path(scenario.name).filename();
  v1::WorldRecord record = new_record(fault_in_name(name) ? "a file" : name);
  if (prepare) prepare(game, record);
  data.replace(world, [&](const fs::path& folder) { write_start(game, record, folder); });
}

OpenFile start_of(const Past& past) {
  if (!past.start) throw InputError("the world's start.checkpoint is missing or damaged");
  return *past.start;
}

fs::path reset_world(const compute::Program& program, const DataFolder& data,
                     const WorldLock& world) {
  return data.replace(world, [&](const fs::path& folder) {
    Past past = read_past(world.folder, Reader::owner);
    drop_damaged(past);
    State state = load(program, {{}, start_of(past)}).game->capture();
    const v1::Records records = head_of(past.checkpoints.back().file).game().records();
    *state.roster.game.mutable_records() = records;
    if (!records.results().empty())
      state.roster.game.set_number(records.results().rbegin()->number() + 1);
    Game game(program, state);
    begin_epoch(past.record);
    past.record.set_tick(0);
    past.record.set_rules_version(rules_version);
    write_start(game, past.record, folder);
    write_match_replays(past, folder, world.folder);
  });
}

}  // namespace formicary
