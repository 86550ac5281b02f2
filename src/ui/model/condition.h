/* What the place and the hour do to a living body, as far as a frame shows it. */
#ifndef UI_MODEL_CONDITION_H
#define UI_MODEL_CONDITION_H

#include "runner/frame.h"
#include "view/ground/terrain_copy.h"

/* All zeroes is a body to which they do nothing. */
typedef struct {
    Lifestyle lifestyle; /* that it really lives by */
    bool has_soil;       /* the ground under it is in the frame */
    SoilSample soil;
    bool is_drowsy, is_afloat, is_in_web, is_under_lamp;
} Condition;

/* The terrain may be NULL. */
Condition condition_of(const Frame *frame, const TerrainCopy *terrain, const Body *body);

#endif
