// How far an invitation goes when its maker does not say.
#pragma once

#include <cstdint>

#include "formicary/v1/admin.pb.h"

namespace formicary {

/// How many people it lets in. A link that gives power over a world serves one.
inline std::uint32_t uses_of(const v1::Invite& invite) {
  constexpr std::uint32_t usual_guests = 50;
  if (invite.uses() != 0) return invite.uses();
  return invite.role() >= v1::ROLE_GOD ? 1 : usual_guests;
}

}  // namespace formicary
