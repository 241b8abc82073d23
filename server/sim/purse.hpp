// Paying for a colony's orders out of its nests.
#pragma once

#include <cstdint>

#include "sim/engine.hpp"

namespace formicary {

/// Has the device pay a run of the bills in the buffer `bills`, each for a different colony.
void pay_bills(Engine& engine, std::size_t first, std::size_t count);

/// For a bill that has been read back after that.
inline bool is_paid(const Bill& bill) { return value_of(bill.spare) >= value_of(bill.price); }

/// Takes a price from a colony's nests, the richest first. Throws Refusal if they cannot spare it.
/// Returns it in the units that users write.
double spend(Engine& engine, int colony, std::int64_t price, int flow);

}  // namespace formicary
