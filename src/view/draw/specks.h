/* Small soft shapes that are made by formula: the glows, streaks and rings of the weather. */
#ifndef VIEW_DRAW_SPECKS_H
#define VIEW_DRAW_SPECKS_H

#include "view/draw/cache.h"
#include "view/draw/paint.h"

enum { STREAK_SLANT = 4 }; /* pixels down for each one to the left */

typedef enum {
    SPECK_DOT,
    SPECK_GLOW,   /* a white-hot point in a halo */
    SPECK_STREAK, /* a raindrop as it falls */
    SPECK_RING,
    SPECK_GLINT,   /* a level sliver of light */
    SPECK_SPARKLE, /* a star of four points */
    SPECK_PETAL,
    SPECK_BEAD, /* a drop of water that lies on glass */
} SpeckShape;

typedef struct {
    SpeckShape shape;
    double size;  /* screen pixels along its longer side */
    double angle; /* radians, clockwise; only for a petal */
    Color color;  /* its alpha is ignored */
} Speck;

void speck_draw(Cache *cache, Speck speck, Point center, double alpha);

#endif
