// The table of an admin's requests: one row for each kind says what carries it out.
#pragma once

#include <string>
#include <variant>

#include "formicary/v1/admin.pb.h"

namespace formicary {

class WorldAdmin;
struct AdminContext;

struct UnknownRequest {};
/// Passed to the running world, as if it had come from a client there.
struct WorldControl {};
/// Runs on the thread of WorldAdmin, and returns a report.
using WorldChange = std::string (WorldAdmin::*)(const v1::Admin&);
/// Runs on the thread of Sessions, in a transaction. Returns what it did, with no secret in it.
using AccountChange = std::string (*)(AdminContext&);
/// Runs on the thread of Sessions, and changes nothing.
using Listing = v1::Table (*)(const AdminContext&);

using AdminHandler =
    std::variant<UnknownRequest, WorldControl, WorldChange, AccountChange, Listing>;

AdminHandler handler_of(const v1::Admin& admin);

}  // namespace formicary
