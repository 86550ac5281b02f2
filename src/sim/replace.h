#ifndef SIM_REPLACE_H
#define SIM_REPLACE_H

#include "sim/rules.h"
#include "terrarium/world.h"

/* Makes `world` what `other` is, and frees `other`, which has the same space. It keeps its threads,
 * and what is watched and recorded. Terrain and moss that change get newer versions. */
void world_replace(World *world, World *other);

/* No command does this, so a log that spans it does not replay. */
void world_replace_rules(World *world, const Rules *rules);

#endif
