#include "common/picture_names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "common/text.hpp"

namespace formicary {

std::string fault_in_picture_name(const std::string& path, const std::string& format) {
  constexpr std::array pictures = {".avif", ".bmp", ".eps", ".gif", ".jpeg", ".jpg",
                                   ".pdf",  ".png", ".svg", ".tif", ".tiff", ".webp"};
  const std::string extension = lower_case(std::filesystem::path(path).extension().string());
  if (extension == "." + format ||
      std::find(pictures.begin(), pictures.end(), extension) == pictures.end())
    return "";
  return fmt::format("only .{} is written, so {} would not be what its name says", format,
                     in_quotes(path));
}

}  // namespace formicary
