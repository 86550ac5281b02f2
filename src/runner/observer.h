/* Keeps an endless world's observer with the animal that the player is, or else with the camera. */
#ifndef RUNNER_OBSERVER_H
#define RUNNER_OBSERVER_H

#include "runner/timeline.h"

typedef enum {
    OBSERVER_STILL,
    OBSERVER_MOVED,
    OBSERVER_WAITING, /* for chunks: ask again soon, and let no tick pass meanwhile */
    OBSERVER_STALLED, /* the working file has failed */
} ObserverState;

/* It never waits for the disk. In the past it does nothing, since a move would branch. */
ObserverState observer_follow(Timeline *timeline, World *world, Point camera, Error *error);

#endif
