#include "common/png.hpp"

#include <stb_image_write.h>

#include <stdexcept>

namespace formicary {

std::string encode_png(const RgbImage& image) {
  std::string bytes;
  const auto append = [](void* out, void* data, int size) {
    static_cast<std::string*>(out)->append(static_cast<const char*>(data),
                                           static_cast<std::size_t>(size));
  };
  if (stbi_write_png_to_func(append, &bytes, image.width, image.height, 3, image.pixels.data(),
                             0) == 0) {
    throw std::runtime_error("out of memory while encoding a PNG");
  }
  return bytes;
}

}  // namespace formicary
