// Making secrets that cannot be guessed, and the hashes by which they are stored.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace formicary {

/// So many random bytes, as lower-case hex.
std::string random_text(std::size_t bytes);

/// BLAKE2b. Secrets are long and random, so they need no salt and no slow hash.
std::string hash_of_secret(std::string_view secret);

}  // namespace formicary
