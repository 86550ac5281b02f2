/* What a race adds to the picture: its trails, its goals, and a label on each species' lane. */
#ifndef VIEW_LANES_H
#define VIEW_LANES_H

#include "view/marks.h"

/* The species' first entrant, or NULL. */
const Entrant *lanes_first_entrant(const Frame *frame, int32_t species);

/* "GetBypass" or "FindNextPosition", as the original game named them; otherwise "". */
const char *lanes_original_name(Avoid method);

/* Whether its name tells its way around obstacles, as those of `course` do until that is changed.
 */
bool lanes_is_named_for_method(const Species *species);

/* These lie under the bodies. */
void lanes_draw_ground_marks(Sprites *sprites, const Moment *moment);

void lanes_draw_labels(Marker marker);

#endif
