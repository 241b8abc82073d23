// Brings what an earlier release saved up to date: checkpoints' heads and journalled commands.
#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "formicary/v1/save.pb.h"
#include "scenario/settings.hpp"

namespace formicary {

/// In a step's keys, a star stands for any species, caste or layer: "species.*.speed".
struct UpgradeStep {
  /// Journalled commands carry no version, so a key that was given up is never used again.
  struct RenamedParameter {
    std::string from;
    std::string to;
  };
  /// A world made before the step keeps the former range for life, so that it replays as it ran.
  struct NarrowedRange {
    std::string key;  // at the time
    double former_minimum = 0;
    double former_maximum = 0;
  };
  using HeadEdit = void (*)(v1::CheckpointHead&);

  std::uint32_t rules_version = 0;  // that brought the change
  std::variant<RenamedParameter, NarrowedRange, HeadEdit> change;
};

/// The steps, from the oldest, and the schema that they lead to.
struct Upgrades {
  std::vector<UpgradeStep> steps;
  SettingsSchema schema;

  /// Takes the steps that came after the head's stamp, and fills in `first_rules_version`.
  void apply(v1::CheckpointHead& head) const;
  void apply(v1::Command& command) const;

  /// The schema with the ranges of a world that was made under those rules.
  SettingsSchema schema_for(std::uint32_t first_rules_version) const;
};

/// Those of this release.
const Upgrades& standard_upgrades();

}  // namespace formicary
