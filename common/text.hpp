// Handling text that users wrote, and wording numbers for them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace formicary {

std::string_view trimmed(std::string_view text);
std::string lower_case(std::string_view text);
std::string joined(const std::vector<std::string>& parts, std::string_view separator = ", ");

/// Each part is trimmed.
std::vector<std::string> split(std::string_view text, char separator);

/// Of a file: without a byte-order mark, and with old Macintosh line ends mended. Throws
/// InputError.
std::string plain_text(std::string_view text, const std::string& name);

/// In quotes if a shell needs them.
std::string shell_word(const std::string& text);

/// Rows of cells as lines, with the columns lined up.
std::string aligned(const std::vector<std::vector<std::string>>& rows);

/// The whole text as a finite number.
std::optional<double> parse_number(std::string_view text);

/// Short, valid UTF-8 in double quotes with control characters escaped: safe in any message or log.
std::string in_quotes(std::string_view text);

/// The same in full and without the quotes, for a message that may hold paths.
std::string valid_text(std::string_view text);

/// Why the text is not one line of at most so many bytes, if it is not.
std::optional<std::string> fault_in_line(std::string_view text, std::string_view what,
                                         std::size_t most_bytes);
/// The same for the name of a colony or a person.
std::optional<std::string> fault_in_name(std::string_view name);

/// How many letters must be added, removed or changed to make one the other.
std::size_t edit_distance(std::string_view from, std::string_view to);

/// `; did you mean "x"?` for the nearest of the choices, or the list of them if none is near.
std::string suggestion(std::string_view wrong, const std::vector<std::string>& choices);

/// Such as "1:02:03".
std::string time_played(std::uint64_t ticks, std::uint32_t ticks_in_a_second);

/// To the two largest units, such as "8 minutes 47 seconds" or "2 days".
std::string time_in_words(std::uint64_t ticks, std::uint32_t ticks_in_a_second);

/// Such as "1.5 GiB".
std::string scaled_bytes(std::uint64_t bytes);

}  // namespace formicary
