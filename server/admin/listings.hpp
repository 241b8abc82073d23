// The tables that an admin can ask for. Each is cut to fit one message.
#pragma once

#include "admin/moderation.hpp"

namespace formicary {

/// A row for each account in each world where it has a role or is connected, then the strangers.
v1::Table list_people(const AdminContext& context);
v1::Table list_invitations(const AdminContext& context);
v1::Table list_worlds(const AdminContext& context);
v1::Table list_scenarios(const AdminContext& context);
/// The log of the accounts, merged with the commands in the worlds' journals.
v1::Table list_actions(const AdminContext& context);

}  // namespace formicary
