/* Makes an animated WebP by playing a world's past again, and drawing it with a software renderer
 * of its own. That shares nothing with the window, so any thread may do it, unless it has labels:
 * fonts are for the main thread alone. */
#ifndef VIEW_CLIP_CLIP_H
#define VIEW_CLIP_CLIP_H

#include "runner/frame.h"
#include "view/clip/shots.h"

typedef struct {
    const Recording *past;
    const ShotList *shots; /* at least two */
    const char *assets;
    int32_t threads;
    bool has_labels; /* on a race's lanes */

    /* Either may be NULL. The first cuts a frame down to what the player's animal sees, and the
     * rest is then dimmed. The second is told how many shots are done. */
    const Frame *(*filter)(void *context, const Frame *whole);
    void (*report)(void *context, int32_t done);
    void *context;
} ClipPlan;

bool clip_make(const ClipPlan *plan, Bytes *webp, Error *error);

#endif
