/* Stocks an empty jar as a newcomer might who follows the window's prompts. */
#ifndef SUPPORT_JAR_BUILDER_H
#define SUPPORT_JAR_BUILDER_H

#include "terrarium/world.h"

/* The world plays on meanwhile. The places, the shares of the kinds, the pauses, and by how much
 * each step is overdone all follow from its seed. Run it from the project's folder. */
void jar_build(World *world);

#endif
