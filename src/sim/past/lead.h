/* Most lines die out. A lead is the way on from an animal that has no living descendant. */
#ifndef SIM_PAST_LEAD_H
#define SIM_PAST_LEAD_H

#include "sim/core/state.h"

enum { ENOUGH_DEAR = 5 }; /* animals, for one of their lines to be likely to last */

typedef enum {
    LEAD_NONE,

    /* From one that lives to a likelier one, by what stands against the first. */
    LEAD_FROM_OLD,
    LEAD_FROM_ODD, /* it stands out from the ground */
    LEAD_FROM_FEW, /* nothing does, but it is one of too few that are dear */

    /* From one that has died to a line that lives. */
    LEAD_TO_ANCESTOR, /* the nearest that has one */
    LEAD_TO_PEER,     /* the largest, of those that were alive when it was */
    LEAD_TO_STRANGER, /* the largest on record */
} LeadKind;

/* All zeroes is none. It is always of the same species. */
typedef struct {
    LeadKind kind;
    BodyId from, id;
    bool is_alive;
    int32_t living;  /* of its descendants */
    uint32_t remove; /* generations up to an ancestor */
} Lead;

static inline bool lead_is_from_dead_end(const Lead *lead) {
    return lead->kind >= LEAD_TO_ANCESTOR;
}

/* To one that is not yet dear. Of those that are as likely, it takes the nearest. */
Lead lead_from_living(const World *world, const Body *body, Point near);

/* The world need no longer have the record. */
Lead lead_from_dead(const World *world, const Life *life);

#endif
