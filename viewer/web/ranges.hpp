// Goes before every source file. Debian 12's Emscripten has a standard library without C++20's
// range algorithms, so range-v3's stand in for them.
#pragma once

#include <version>

#if _LIBCPP_VERSION < 16000
#include <range/v3/algorithm.hpp>

_LIBCPP_BEGIN_NAMESPACE_STD
namespace ranges {
using ::ranges::all_of, ::ranges::any_of, ::ranges::count, ::ranges::count_if, ::ranges::find,
    ::ranges::find_if, ::ranges::lower_bound, ::ranges::max, ::ranges::max_element, ::ranges::min,
    ::ranges::min_element, ::ranges::none_of, ::ranges::replace, ::ranges::reverse,
    ::ranges::stable_sort, ::ranges::transform;
}
_LIBCPP_END_NAMESPACE_STD
#endif
