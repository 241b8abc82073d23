// A file that the build has compiled into the program; see cmake/embed.cmake.
#pragma once

#include <string_view>

namespace formicary {

struct EmbeddedFile {
  std::string_view name;
  std::string_view content;
};

}  // namespace formicary
