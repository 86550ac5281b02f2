/* An animal's ancestors and descendants, living and dead. In an endless world, those that sleep are
 * left out, and so are their descendants. */
#ifndef SIM_PAST_FAMILY_H
#define SIM_PAST_FAMILY_H

#include "sim/core/state.h"

enum { FAMILY_ANCESTORS = 6, RELATIVE_ROOT = -1 };

typedef struct {
    Life life; /* so far, for one that lives: its moisture is that of the ground under it now */
    bool is_alive;
    Point position; /* of one that lives */
    int32_t above;  /* the place of its nearest ancestor among the descendants, or RELATIVE_ROOT */
    int32_t living; /* of its descendants; not counted for an ancestor */
} Relative;

typedef ARRAY(Relative) RelativeArray;

/* All zeroes is empty. Free the descendants' items afterwards. */
typedef struct {
    Relative self;    /* its id is NOBODY if it is neither a living animal nor on record */
    bool is_complete; /* otherwise the world is too large to record it, and has only its young */
    int32_t ancestor_count;
    /* The nearest first. Generations are missing where records have been pruned. */
    Relative ancestors[FAMILY_ANCESTORS];
    Relative named_ancestor;   /* the nearest that has a name, however far back; or all zeroes */
    RelativeArray descendants; /* all that live or are on record, by id */
    int32_t eggs;              /* that it or they have laid, and that have yet to hatch */
    /* The youngest of its nearest living descendants, or else of its parent's. For one that has
     * died, it may be another ancestor's. All zeroes if there is none. */
    Relative heir;
    uint32_t heir_remove; /* generations up to that ancestor: 0 for its own, 1 for its parent's */
} Family;

/* It looks through all the animals, so no rule may use it. */
void family_find(Family *family, const World *world, BodyId id);

/* Whether it, or a descendant that is on record, has left for another world. */
bool family_has_emigrant(const Family *family);

/* Has the lives of an animal and its descendants recorded from now on, in a world of any size. */
void family_trace(World *world, BodyId id);

#endif
