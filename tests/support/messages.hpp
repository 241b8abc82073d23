// Messages of every kind that the protocol has, for checking that none is forgotten.
#pragma once

#include <optional>
#include <string>

namespace formicary::test {

/// A message with only the field of that number, empty or true.
template <typename Message>
std::optional<Message> of_kind(int number) {
  for (const int wire_type : {2, 0, 5}) {
    const int tag = number * 8 + wire_type;
    std::string bytes =
        tag < 128 ? std::string{static_cast<char>(tag)}
                  : std::string{static_cast<char>(tag % 128 + 128), static_cast<char>(tag / 128)};
    bytes.append(wire_type == 5 ? 4 : 1, wire_type == 0 ? '\1' : '\0');
    if (Message message; message.ParseFromString(bytes) && message.kind_case() == number)
      return message;
  }
  return std::nullopt;
}

}  // namespace formicary::test
