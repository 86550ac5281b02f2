/* How many living descendants each animal has, for all that live or are on record at once. */
#ifndef SIM_PAST_PEDIGREE_H
#define SIM_PAST_PEDIGREE_H

#include "sim/core/state.h"

/* One of the two pointers is NULL. The other is good until the world changes. */
typedef struct {
    BodyId id, ancestor;
    int32_t living;
    const Body *body;
    const Life *life;
} PedigreeEntry;

typedef ARRAY(PedigreeEntry) Pedigree; /* by id */

/* Of one species, or of all for SPECIES_UNKNOWN. Free its items afterwards. */
Pedigree pedigree_of(const World *world, int32_t species);

PedigreeEntry *pedigree_find(const Pedigree *pedigree, BodyId id); /* NULL if it is not there */

#endif
