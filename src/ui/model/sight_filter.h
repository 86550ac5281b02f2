/* Cuts a frame down to what the player's animal sees, so that nothing that draws or picks from it
 * can give the rest away. */
#ifndef UI_MODEL_SIGHT_FILTER_H
#define UI_MODEL_SIGHT_FILTER_H

#include "runner/frame.h"

/* All zeroes is ready. */
typedef struct {
    Frame frame; /* it owns nothing */
    MinimapDot dots[1 + SIGHT_MAX_BODIES];
    ARRAY(WorldEvent) effects;
    ARRAY(Teleport) teleporters;
    ARRAY(Web) webs;
} SightFilter;

/* The frame itself, unless the player is a living animal. The result lasts as long as the frame,
 * and until the next call. */
const Frame *sight_filter_apply(SightFilter *sight_filter, const Frame *whole);

void sight_filter_destroy(SightFilter *sight_filter);

#endif
