// The failure that is the user's to mend. Anything else is a plain std::exception.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace formicary {

/// Bad arguments or input; programs exit with status 2. The text names the thing and the cause.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Something stored does not hold what it should.
class DamagedError : public InputError {
 public:
  DamagedError(const std::string& name, const std::string& cause)
      : InputError(name + " is damaged: " + cause) {}
};

/// The refusal of something stored whose `kind` of version is past the `known` one.
inline InputError newer_version(const std::string& name, const std::string& kind,
                                std::uint32_t version, std::uint32_t known) {
  InputError error(name + " is from a newer Formicary: it has " + kind + " version " +
                   std::to_string(version) + ", and this one knows up to " + std::to_string(known) +
                   "; upgrade to open it");
  return error;
}

constexpr int exit_failure = 1;
constexpr int exit_bad_input = 2;

inline int exit_status_for(const std::exception& error) {
  return dynamic_cast<const InputError*>(&error) != nullptr ? exit_bad_input : exit_failure;
}

}  // namespace formicary
