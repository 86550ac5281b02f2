/* The moisture that ground has in the usual weather, from the lie of the land, ponds and shade. */
#ifndef SIM_ECOLOGY_DAMP_H
#define SIM_ECOLOGY_DAMP_H

#include "sim/core/state.h"

enum { SEEP_SODS = 4 }; /* for which a pond wets the ground around it */

typedef double SodMap[CHUNK_SODS][CHUNK_SODS];

/* For the chunk at this place in the grid's table. `damp` comes in with the shade of its plants. */
void damp_find(SodMap damp, const World *world, int32_t index);

#endif
