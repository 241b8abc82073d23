#include "admin/look_alikes.hpp"

#include <unicode/uspoof.h>

#include <stdexcept>

#include "common/names.hpp"

namespace formicary {
namespace {

std::string skeleton_of(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUSpoofCheckerPointer checker(uspoof_open(&status));
  icu::UnicodeString letters = icu::UnicodeString::fromUTF8(text);
  letters.findAndReplace(u"\u2800", u"");  // Braille with no dots, which Unicode counts as visible
  icu::UnicodeString skeleton;
  uspoof_getSkeletonUnicodeString(checker.getAlias(), 0, letters, skeleton, &status);
  if (U_FAILURE(status) != 0)
    throw std::runtime_error(std::string("names cannot be compared: ") + u_errorName(status));
  std::string bytes;
  return skeleton.toUTF8String(bytes);
}

}  // namespace

NameLook::NameLook(std::string_view name)
    : skeletons_{name_key(skeleton_of(name_key(name))),
                 name_key(skeleton_of(name_key(skeleton_of(name))))} {}

bool NameLook::resembles(const NameLook& other) const {
  return skeletons_[0] == other.skeletons_[0] || skeletons_[1] == other.skeletons_[1];
}

bool NameLook::ends_like(const NameLook& other) const {
  return skeletons_[0].ends_with(other.skeletons_[0]) ||
         skeletons_[1].ends_with(other.skeletons_[1]);
}

}  // namespace formicary
