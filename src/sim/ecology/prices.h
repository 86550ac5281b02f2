/* What flesh and young cost. Under the rule `conservation` that is never less than they hold, so
 * no way of life makes energy out of nothing. */
#ifndef SIM_ECOLOGY_PRICES_H
#define SIM_ECOLOGY_PRICES_H

#include "sim/core/state.h"

/* Energy for each of the INCUBATION_TICKS. A fed body can always pay it. */
double incubation_price(const Rules *rules, const Body *parent);

/* Cuts a newborn's energy and morsels down to what its parent has paid for. */
void limit_to_paid(const Rules *rules, const Body *parent, Body *child);

/* Adds up to `morsels` to a living body: as many as it can pay for without going hungry. */
void put_on_flesh(World *world, Body *body, int32_t morsels);

#endif
