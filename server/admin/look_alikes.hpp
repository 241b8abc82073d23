// Telling whether a person could take one name for another.
#pragma once

#include <array>
#include <string>
#include <string_view>

namespace formicary {

class NameLook {
 public:
  explicit NameLook(std::string_view name);

  /// Whether nothing of it would be drawn.
  bool is_blank() const { return skeletons_[0].empty(); }
  /// By Unicode's table of confusable characters, and whatever the case and spacing.
  bool resembles(const NameLook& other) const;
  bool ends_like(const NameLook& other) const;

 private:
  // Capitals have look-alikes of their own, so the case is folded before for one, and after for the
  // other.
  std::array<std::string, 2> skeletons_;
};

}  // namespace formicary
