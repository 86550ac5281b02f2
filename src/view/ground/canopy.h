/* Plants that are too far away to tell apart, as a smooth wash of color. Each adds its color and
 * its area to a coarse lattice, which is then blurred and stretched over the picture. */
#ifndef VIEW_GROUND_CANOPY_H
#define VIEW_GROUND_CANOPY_H

#include "view/draw/camera.h"
#include "view/draw/raster.h"

enum { CANOPY_SPACING = 8 }; /* screen pixels */

/* Red, green and blue, each times the area; and then the area, in screen pixels. */
typedef float Leafage __attribute__((vector_size(4 * sizeof(float))));

typedef struct {
    Leafage *points; /* row by row */
    Point size;
    Point corner;  /* the first point's place on the screen */
    Vector origin; /* the world's, in spacings from half a spacing before that */
    double scale;  /* spacings to a world pixel */
} Canopy;

/* For a part of the screen. The lattice passes through the world's origin, and so pans with it. */
Canopy canopy_create(SDL_Rect part, Point origin, double zoom);
void canopy_destroy(Canopy *canopy);

/* For one screen pixel of that color. */
static inline Leafage leafage_of(Color color) {
    return (Leafage){(float)(color >> 16 & 255), (float)(color >> 8 & 255), (float)(color & 255),
                     1};
}

/* `place` is a world pixel, and may be out of view. */
static inline void canopy_add(Canopy *canopy, Point place, Leafage leafage) {
    const double x = canopy->origin.x + place.x * canopy->scale;
    const double y = canopy->origin.y + place.y * canopy->scale;
    if (x >= 0 && y >= 0 && x < canopy->size.x && y < canopy->size.y) {
        canopy->points[(int32_t)y * canopy->size.x + (int32_t)x] += leafage;
    }
}

/* Sets every pixel of a raster of that part. `opacity` is that of the thickest growth. Only once.
 */
void canopy_paint(Canopy *canopy, const Raster *raster, double opacity);

#endif
