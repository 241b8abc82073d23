// A summary of a sweep as a figure.
#pragma once

#include "lab/figure.hpp"
#include "lab/summary.hpp"

namespace formicary {

/// The first key runs along x, and there is a line for each combination of the others. Intervals
/// are bands along time, and otherwise bars side by side. An empty title is made from the labels.
Figure plot_of(const Summary& summary, const std::string& title);

}  // namespace formicary
