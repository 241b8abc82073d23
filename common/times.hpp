// Times of day and lengths of time, as people write and read them.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

namespace formicary {

/// Milliseconds since 1970 UTC, as are the other times here.
std::int64_t now_ms();

/// Such as "2026-03-14T09:26:53Z".
std::string time_text(std::int64_t time_ms);

/// Such as "20260314T092653.589Z", which sorts by time and suits any file system.
std::string time_as_name(std::int64_t time_ms);

/// Reads "90", "90s", "10m", "1.5h" or "2d". Throws InputError.
std::chrono::milliseconds parse_duration(std::string_view text);

/// Reads a duration, meaning that long before `now`, or a date with an optional time of day, which
/// is local unless it ends in Z or an offset. Throws InputError.
std::int64_t parse_time(std::string_view text, std::int64_t now);

}  // namespace formicary
