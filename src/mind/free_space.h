/* How far an animal could run straight, in each direction of the compass. */
#ifndef MIND_FREE_SPACE_H
#define MIND_FREE_SPACE_H

#include "base/compass.h"
#include "mind/mind.h"

enum { ROOM_RANGE = 80 }; /* pixels: it looks no farther */

typedef struct {
    int32_t runs[COMPASS_POINTS]; /* pixels */
} Room;

Room room_around(const Mind *mind);

/* As scene_free_share would give it, for a position within the scene's bounds. */
Room room_in_scene(const Scene *scene, Point position);

/* The direction may be any whole number. */
static inline int32_t room_towards(const Room *room, int32_t direction) {
    return room->runs[int_wrap(direction, COMPASS_POINTS)];
}

#endif
