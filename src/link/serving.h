/* The link's work on the world's thread, in parts. Each change to the world and the change to the
 * mailbox that goes with it are made under one lock. */
#ifndef LINK_SERVING_H
#define LINK_SERVING_H

#include "link/state.h"
#include "sim/core/state.h"

/* One call of link_serve. */
typedef struct {
    Link *link;
    const LinkedWorld *linked;
    World *world;
    bool has_changed;
} Serving;

static inline Verdict serving_apply(Serving *serving, const Command *command) {
    const Verdict verdict = serving->linked->apply(serving->linked->context, command).verdict;
    serving->has_changed = serving->has_changed || verdict == VERDICT_DONE;
    return verdict;
}

/* departures.c */
void send_requested(Serving *serving);
void send_teleported(Serving *serving);

/* The id that one who has left has, or would have, in this future of the world; or NOBODY. */
BodyId find_departed(const Serving *serving, const Traveler *traveler);

/* arrivals.c */
typedef enum { ENTRY_MADE, ENTRY_MUST_WAIT, ENTRY_IMPOSSIBLE } Entry;

Entry bring_in(Serving *serving, const Parcel *parcel, Journey *journey); /* it logs nothing */
void bring_home(Serving *serving);
void let_in(Serving *serving);

/* catch_up.c: makes again the journeys that the world lacks. False if some are left. */
bool catch_up(Serving *serving);

#endif
