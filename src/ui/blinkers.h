/* Cuts a frame down to what the player's animal sees, so that nothing that draws or picks from it
 * can give the rest away. */
#ifndef UI_BLINKERS_H
#define UI_BLINKERS_H

#include "runner/frame.h"

/* All zeroes is ready. */
typedef struct {
    Frame frame; /* it owns nothing */
    MinimapDot dots[1 + SIGHT_MAX_BODIES];
    ARRAY(Happening) effects;
    ARRAY(Teleport) teleporters;
} Blinkers;

/* The frame itself, unless the player is a living animal. The result lasts as long as the frame,
 * and until the next call. */
const Frame *blinkers_put_on(Blinkers *blinkers, const Frame *whole);

void blinkers_destroy(Blinkers *blinkers);

#endif
