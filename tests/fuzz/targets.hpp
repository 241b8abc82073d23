// libFuzzer's way into each thing that reads outside input. scripts/fuzz runs it, with the target's
// name in FUZZ_TARGET and a folder in FUZZ_FOLDER, whose `corpus` gets some honest inputs first.
#pragma once

#include <filesystem>
#include <fstream>
#include <functional>
#include <string>

namespace formicary::fuzz {

using Target = std::function<void(std::string_view)>;

inline std::string setting(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets any
  if (value == nullptr) throw std::runtime_error(std::string(name) + " is not set");
  return value;
}

inline std::filesystem::path written(const std::string& name, std::string_view bytes) {
  std::filesystem::path path = std::filesystem::path(setting("FUZZ_FOLDER")) / name;
  std::ofstream(path, std::ios::binary) << bytes;
  return path;
}

inline void seed(std::string_view bytes) {
  written("corpus/" + std::to_string(std::hash<std::string_view>()(bytes)), bytes);
}

// Of files that users write.
Target maps();
Target pictures();
Target scenarios();
Target designs();

}  // namespace formicary::fuzz
