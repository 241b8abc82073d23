#include "store/creation.hpp"

#include "common/error.hpp"
#include "common/text.hpp"
#include "store/past.hpp"

namespace formicary {

void create_world(const compute::Program& program, const DataFolder& data, const WorldLock& world,
                  const Scenario& scenario) {
  if (data.has_world(world.name)) throw InputError("there is already a world named " + world.name);
  Simulation simulation(program, scenario);
  const Checkpoint start{stamp_of(simulation, 0), simulation.capture()};
  // Without its folder, which an export should not give away.
  const std::string name = fs::path(scenario.name).filename();
  Past past{.record = new_record(fault_in_name(name) ? "a file" : name), .moments = {{}}};
  *past.moments[0].mutable_stamp() = start.stamp;
  *past.moments[0].mutable_statistics() = simulation.statistics();
  data.replace(world, [&](const fs::path& folder) {
    make_folder(checkpoint_path(folder, {}).parent_path());
    write_checkpoint(start, start_path(folder));
    copy_checkpoint(OpenFile(start_path(folder)), checkpoint_path(folder, {}));
    write_journal(past, folder);
  });
}

}  // namespace formicary
