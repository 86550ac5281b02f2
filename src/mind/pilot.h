/* The brain of the animal that the player is. */
#ifndef MIND_PILOT_H
#define MIND_PILOT_H

#include "terrarium/species.h"

Brain pilot_brain(void);

#endif
