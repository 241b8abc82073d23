// What the viewer keeps from one run to the next: in files on a desktop, and in a browser's own
// storage. These throw InputError, or std::runtime_error if there is no room.
#pragma once

#include <string>

#include "client/address.hpp"
#include "viewer/preferences.hpp"

namespace formicary::viewer {

/// The defaults, if none have been kept.
Preferences kept_preferences();
void keep_preferences(const Preferences& preferences);

/// A server that was last reached with a pin is reached with it again, unless a link says
/// otherwise.
Address with_kept_pin(Address server);
/// For a server that has been reached at this address.
void keep_pin(const Address& server);

/// There is one for each server, unless a file is named. Empty if there is none.
std::string kept_token(const Address& server, const std::string& named_file);

/// These return where they have put it.
std::string keep_token(const Address& server, const std::string& named_file,
                       const std::string& token);
std::string keep_screenshot(const std::string& name, const std::string& png);

}  // namespace formicary::viewer
