/* The lines, circles and labels that the selected animal's brain has drawn. */
#ifndef VIEW_SKETCH_OVERLAY_H
#define VIEW_SKETCH_OVERLAY_H

#include "view/marks.h"

/* Where the world wraps, each is drawn in every copy that is on screen, as bodies are. */
void sketch_overlay_draw(Marker marker);

#endif
