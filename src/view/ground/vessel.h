/* A jar's glass, and the table that it stands on. They are a layer of the ground's tiles, and so
 * lie under all bodies and cost nothing once they are painted. */
#ifndef VIEW_GROUND_VESSEL_H
#define VIEW_GROUND_VESSEL_H

#include "view/ground/soil.h"

enum {
    VESSEL_WALL = 28,  /* pixels that the glass reaches outside the world */
    VESSEL_LIP = 14,   /* from here outwards it is the rounded top of the glass */
    VESSEL_CORNER = 18 /* the radius of the inner corners */
};

/* Whether any of it shows in a box of pixels. */
bool vessel_touches(const Space *space, Box pixels);

/* From the spot eastwards. It is opaque outside the world. */
void vessel_paint_row(const Spot *first, Glaze glazes[SOIL_ROW]);

#endif
