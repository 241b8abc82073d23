// Paying for a colony's orders. The bills of one launch are all for different colonies.
//
// Rule: a colony pays out of its nests, the richest first, and each keeps its rations. If they
// cannot spare the whole price, nothing is paid.

#define BILL_ARGUMENTS global Bill *bills, uint first_bill, uint bill_count

int spare_in(constant World* world, int energy) {
  return max(0, energy - max(1, world->nest_rations));
}

// The index of the bill that a site has a part in, or -1.
int bill_for(global const Site* site, BILL_ARGUMENTS) {
  int found = -1;
  for (uint index = first_bill; index < first_bill + bill_count; index++)
    found = bills[index].colony == site->colony ? (int)index : found;
  return site->state == KIND_NEST ? found : -1;
}

bool can_be_paid(global const Bill* bill) { return value_of(bill->spare) >= value_of(bill->price); }

bool is_richer(Payer one, Payer other) {
  if (one.energy != other.energy) return one.energy > other.energy;
  return one.id_high != other.id_high ? one.id_high > other.id_high : one.id_low > other.id_low;
}

// Reads the nests; lists each under its colony's bill, and adds what it can spare.
kernel void list_payers(constant World* world, global int* pools, global const Census* census,
                        global Payer* payers, BILL_ARGUMENTS) {
  EACH (row, census->rows[SITE_POOL]) {
    global const Site* nest = site_at(pool_of(world, pools, SITE_POOL), row);
    const int index = bill_for(nest, bills, first_bill, bill_count);
    if (index < 0) continue;
    global Bill* bill = &bills[index];
    payers[row] = (Payer){nest->energy, nest->id_high, nest->id_low,
                          atomic_xchg(&bill->first_payer, row + 1)};
    add_wide(&bill->spare, (ulong)spare_in(world, nest->energy));
  }
}

// Takes from each nest what the richer ones leave owing. A nest looks through its colony's others
// only until they cover the price, which most find at once.
kernel void pay_bills(constant World* world, global int* pools, global Census* census,
                      global const Payer* payers, BILL_ARGUMENTS) {
  OPEN_TALLY(census);
  EACH (row, census->rows[SITE_POOL]) {
    global Site* nest = site_at(pool_of(world, pools, SITE_POOL), row);
    const int index = bill_for(nest, bills, first_bill, bill_count);
    if (index < 0 || !can_be_paid(&bills[index])) continue;
    global const Bill* bill = &bills[index];
    long owing = value_of(bill->price);
    for (uint other = bill->first_payer; other != 0 && owing > 0; other = payers[other - 1].next) {
      if (is_richer(payers[other - 1], payers[row]))
        owing -= spare_in(world, payers[other - 1].energy);
    }
    const int paid = (int)clamp(owing, 0L, (long)spare_in(world, nest->energy));
    nest->energy -= paid;
    book_flow(tally, bill->flow, paid);
    count_for(tally, nest->colony, COLONY_ORDERS, paid);
  }
  close_tally(tally);
}
