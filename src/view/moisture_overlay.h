/* A map of how wet the ground is, drawn under the bodies. */
#ifndef VIEW_MOISTURE_OVERLAY_H
#define VIEW_MOISTURE_OVERLAY_H

#include "view/marks.h"

/* Opaque, for a moisture from 0 to MOST_MOISTURE. */
Color moisture_overlay_color(int32_t moisture);

/* Tints each sod, and writes its moisture on it where there is room. */
void moisture_overlay_draw(Marker marker);

#endif
