#include "common/compression.hpp"

#include <zstd.h>

#include <memory>
#include <stdexcept>

namespace formicary {
namespace {

std::size_t checked(std::size_t result) {
  if (ZSTD_isError(result) != 0) {
    throw std::runtime_error(std::string("zstd: ") + ZSTD_getErrorName(result));
  }
  return result;
}

}  // namespace

std::string compressed(std::string_view bytes) {
  // Making a context costs more than compressing a tile.
  thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(),
                                                                                  ZSTD_freeCCtx);
  constexpr int level = 1;
  std::string out(ZSTD_compressBound(bytes.size()), '\0');
  out.resize(checked(
      ZSTD_compressCCtx(context.get(), out.data(), out.size(), bytes.data(), bytes.size(), level)));
  return out;
}

std::string decompressed(std::string_view bytes, std::size_t most_bytes) {
  const auto size = ZSTD_getFrameContentSize(bytes.data(), bytes.size());
  if (size > most_bytes) throw std::runtime_error("compressed data is damaged or too large");
  thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(),
                                                                                  ZSTD_freeDCtx);
  std::string out(static_cast<std::size_t>(size), '\0');
  out.resize(checked(
      ZSTD_decompressDCtx(context.get(), out.data(), out.size(), bytes.data(), bytes.size())));
  return out;
}

}  // namespace formicary
