/* Plays a stretch of a recording again, forwards only, in a world of its own. */
#ifndef VIEW_CLIP_RERUN_H
#define VIEW_CLIP_RERUN_H

#include "runner/event_log.h"

/* Set the first two fields, and leave the rest zero. */
typedef struct {
    const Recording *past; /* it has a keyframe */
    int32_t threads;
    World *world;
    EventLog *event_log;
    int32_t commands_played; /* of the recording's */
} Rerun;

/* Goes on to that instant, or as near to it as the recording reaches. */
bool rerun_advance(Rerun *rerun, Instant instant, Error *error);

/* After it has advanced. */
void rerun_capture(const Rerun *rerun, Frame *frame, const Request *request);

void rerun_destroy(Rerun *rerun);

#endif
