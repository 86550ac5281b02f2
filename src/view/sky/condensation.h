/* Beads of water on a jar's glass, which gather in the rain and dry off after it. */
#ifndef VIEW_SKY_CONDENSATION_H
#define VIEW_SKY_CONDENSATION_H

#include "view/sky/particles.h"

/* `amount` is the share of them that there are. */
void condensation_draw(const Scenery *scenery, double amount);

#endif
