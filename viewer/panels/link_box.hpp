// A link that is to be passed on: as text, as a code to scan, and with a button that copies it.
#pragma once

#include <string>

namespace formicary::viewer {

void link_box(const std::string& link);

}  // namespace formicary::viewer
