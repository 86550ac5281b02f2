/* A step in a direction, and not to a place. The engine slides nobody, so this does: along a wall
 * that is met at a slant, and round whatever is met head-on and is narrow enough. */
#ifndef MIND_FOOTWORK_H
#define MIND_FOOTWORK_H

#include "mind/mind.h"

/* Both give an offset of at most `pace` pixels that is clear of all that the animal knows of, or
 * (0, 0). The first never turns aside. `way` is short, and not (0, 0). */
Point footwork_straight(const Mind *mind, Point way, int32_t pace);
Point footwork_around(const Mind *mind, Point way, int32_t pace);

#endif
