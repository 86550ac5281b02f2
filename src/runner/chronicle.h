/* What the runner remembers of a world's past, for the feed, the effects, the trails and the
 * inspector. */
#ifndef RUNNER_CHRONICLE_H
#define RUNNER_CHRONICLE_H

#include "runner/frame.h"

enum { CHRONICLE_RING = 1 << 15 };

typedef struct {
    Newsroom newsroom;
    Trails trails;
    int64_t oldest, happened; /* the numbers of the first that is kept, and of the next */
    Happening happenings[CHRONICLE_RING]; /* number n is in [n % CHRONICLE_RING] */
} Chronicle;

/* The caller owns the result. */
Chronicle *chronicle_create(World *world);
void chronicle_destroy(Chronicle *chronicle);

/* Call after each new tick, and each new command, which is the last of that tick's `deeds`. */
void chronicle_note(Chronicle *chronicle, World *world, int32_t deeds);

/* Call instead after a leap, and after a tick that repeats the past, whose news it has already. */
void chronicle_recall(Chronicle *chronicle, World *world);

/* Forgets the happenings of that tick and later ones. */
void chronicle_forget_from(Chronicle *chronicle, int64_t tick);

/* Adds its part to a frame that has just been captured. */
void chronicle_tell(const Chronicle *chronicle, Frame *frame, const Request *request);

#endif
