/* The colors of pale, middle and dark animals. Each `color` is the species' own. */
#ifndef VIEW_DRAW_SHADES_H
#define VIEW_DRAW_SHADES_H

#include "terrarium/species.h"
#include "view/draw/stack.h"

/* `lift` takes a dark one that share of the way to the middle shade. */
Dye shade_dye(Shade shade, Color color, double lift);

/* For eyes and jaws, whose whites stay white. */
Dye shade_face_dye(Shade shade, Color color);

/* It keeps a dark animal in sight on dark ground and at night. 0 for the others. */
Color shade_rim(Shade shade, Color color);

/* One opaque color for the whole animal. */
Color shade_color(Shade shade, Color color);

#endif
