// What an admin is asked before a request that loses something.
#pragma once

#include <array>
#include <optional>

#include "formicary/v1/admin.pb.h"
#include "viewer/panels/dialog.hpp"

namespace formicary::viewer {

inline constexpr std::array<std::pair<const char*, v1::Role>, 3> roles = {
    {{"Spectator", v1::ROLE_SPECTATOR}, {"Player", v1::ROLE_PLAYER}, {"God", v1::ROLE_GOD}}};

/// Without its action; none if the request loses nothing. `moment` says where a rewind goes.
std::optional<Question> question_before(const v1::Admin& admin, const std::string& moment);

}  // namespace formicary::viewer
