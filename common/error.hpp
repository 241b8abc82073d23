// The failure that is the user's to mend. Anything else is a plain std::exception.
#pragma once

#include <stdexcept>

namespace formicary {

/// Bad arguments or input; programs exit with status 2. The text names the thing and the cause.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

constexpr int exit_failure = 1;
constexpr int exit_bad_input = 2;

inline int exit_status_for(const std::exception& error) {
  return dynamic_cast<const InputError*>(&error) != nullptr ? exit_bad_input : exit_failure;
}

}  // namespace formicary
