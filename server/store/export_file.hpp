// A world as one file to give to others. It holds no paths and no credentials.
#pragma once

#include "store/past.hpp"

namespace formicary {

/// The start, the history, and the newest checkpoint with the commands since; or, `with_past`,
/// every checkpoint and command.
void export_world(const Past& past, const fs::path& path, bool with_past);

/// Makes a world in an empty folder, loading each checkpoint on the device to check it. Throws
/// InputError if the file is not what `export_world` could have written, or is past a limit.
v1::WorldRecord import_world(const compute::Program& program, const OpenFile& file,
                             const fs::path& world_folder);

}  // namespace formicary
