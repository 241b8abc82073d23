// Where a client keeps its token.
#pragma once

#include <filesystem>
#include <string>

#include "common/address.hpp"

namespace formicary {

/// One for each server, under $XDG_CONFIG_HOME or ~/.config. Empty if there is no such folder.
std::filesystem::path usual_token_file(const Address& server);

/// So that only its owner can read it. Throws InputError.
void keep_token(const std::filesystem::path& path, const std::string& token);

}  // namespace formicary
