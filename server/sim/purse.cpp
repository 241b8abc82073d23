#include "sim/purse.hpp"

#include <fmt/format.h>

#include "sim/checks.hpp"
#include "sim/launches.hpp"

namespace formicary {

void pay_bills(Engine& engine, std::size_t first, std::size_t count) {
  engine.bindings.values.at("first_bill") = static_cast<std::uint32_t>(first);
  engine.bindings.values.at("bill_count") = static_cast<std::uint32_t>(count);
  // This tick may have added sites that the census does not show yet.
  const compute::Work sites = compute::rows(engine.sites().rows + 1);
  engine.launches->list_payers(sites);
  engine.launches->pay_bills(sites);
}

double spend(Engine& engine, int colony, std::int64_t price, int flow) {
  if (price == 0) return 0;
  engine.send("bills", std::vector<Bill>{{colony, flow, wide_of(price)}});
  pay_bills(engine, 0, 1);
  const auto bills = engine.queue.read_along<Bill>(engine.buffer("bills"), 1);
  engine.read_census();
  if (const Bill& bill = bills->front(); !is_paid(bill)) {
    throw Refusal(
        fmt::format("that costs {:.1f} energy, and {} can spare {:.1f}",
                    from_fixed(Unit::energy, price), engine.colonies.at(colony).name,
                    from_fixed(Unit::energy, static_cast<std::int64_t>(value_of(bill.spare)))));
  }
  return from_fixed(Unit::energy, price);
}

}  // namespace formicary
