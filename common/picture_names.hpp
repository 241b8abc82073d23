// Telling when a picture's file name promises another format than it would be written in.
#pragma once

#include <string>

namespace formicary {

/// Why `path` does not suit a picture of that format, such as "png"; empty if it does. An extension
/// that names no kind of picture, or none at all, promises nothing.
std::string fault_in_picture_name(const std::string& path, const std::string& format);

}  // namespace formicary
