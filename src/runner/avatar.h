/* The part of a frame that tells of the animal that the player is. */
#ifndef RUNNER_AVATAR_H
#define RUNNER_AVATAR_H

#include "terrarium/world.h"

/* All zeroes is none. It owns no memory. */
typedef struct {
    BodyId id;
} Avatar;

/* Positions are those nearest to `near`, and so not wrapped. */
void avatar_capture(Avatar *avatar, const World *world, Point near);

#endif
