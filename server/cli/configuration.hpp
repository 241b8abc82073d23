// Gives the options that a command line left out their values from the environment, or else from a
// TOML file.
#pragma once

#include <CLI/CLI.hpp>
#include <string>
#include <vector>

namespace formicary::cli {

/// `--disk-budget` is FORMICARY_DISK_BUDGET, and `disk-budget` in the file that `--config` names.
/// `--x` and `--x-file` count as one setting. Throws InputError, naming the variable or the line.
/// Returns warnings, since the log is one of the things being set up.
std::vector<std::string> configure(CLI::App& command);

}  // namespace formicary::cli
