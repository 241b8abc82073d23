// zstd, for tiles and creature columns.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace formicary {

std::string compressed(std::string_view bytes);

/// Throws std::runtime_error if the bytes are damaged or would come to more than `most_bytes`.
std::string decompressed(std::string_view bytes, std::size_t most_bytes);

}  // namespace formicary
