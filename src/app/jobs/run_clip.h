/* For `run --clip`: keeps enough of a run's past to play its last ticks again, wherever it ends. */
#ifndef APP_JOBS_RUN_CLIP_H
#define APP_JOBS_RUN_CLIP_H

#include "base/bytes.h"
#include "store/recording.h"

/* Set the first three fields, and leave the rest zero. */
typedef struct {
    const char *assets;
    int32_t threads;
    Point walk;     /* the observer's pixels a tick */
    Recording past; /* only keyframes, each from after its tick's commands */
} RunClip;

/* Call at the start, and after each tick. */
void run_clip_note(RunClip *clip, const World *world, int64_t ticks_left);

/* `log` has the commands that were given in the run, and may be NULL if there were none. */
bool run_clip_make(const RunClip *clip, const World *world, const Recording *log, Bytes *webp,
                   Error *error);

void run_clip_destroy(RunClip *clip);

#endif
