// A chart of lines against a world's time, with a legend that reads out the point under the
// pointer.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace formicary::viewer {

/// It has a value for each tick of its chart. One that is not a number leaves a gap.
struct Line {
  std::string name;
  std::uint32_t colour = 0;
  int colony = 0;
  std::vector<double> values;
  std::vector<double> spreads;  // of a band to either side, if it has one
};

enum class Scale : std::uint8_t {
  counts,
  multiples,  // of the usual, from 0 to 2 or less
};

/// Something that happened.
struct Mark {
  std::uint64_t tick = 0;
  std::string text;
};

/// There must be two ticks or more, in order.
void chart(const std::vector<std::uint64_t>& ticks, const std::vector<Line>& lines, Scale scale,
           float height = 210, const std::vector<Mark>& marks = {});

}  // namespace formicary::viewer
