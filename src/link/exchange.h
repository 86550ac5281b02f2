/* The talk by which a traveler passes from one mailbox to another. It runs on the link's thread,
 * with the link locked. Every packet may be lost, come late or come twice. */
#ifndef LINK_EXCHANGE_H
#define LINK_EXCHANGE_H

#include "link/state.h"

/* It unlocks the link while it runs a stranger's source. */
void exchange_receive(Link *link, const BrokerMessage *message, double now);

/* Says again what has had no answer, and calls home those that have waited too long. */
void exchange_keep_up(Link *link, double now);

/* Whether nothing is under way that those in the room could still finish. */
bool exchange_is_settled(const Link *link);

#endif
