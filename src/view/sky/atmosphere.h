/* How the hour, the season and the weather look: the light, and how much is in the air. */
#ifndef VIEW_SKY_ATMOSPHERE_H
#define VIEW_SKY_ATMOSPHERE_H

#include "view/draw/lighting.h"
#include "view/draw/moment.h"

enum { WEATHER_CYCLE = 750 }; /* ticks from one shower to the next, roughly */

typedef enum {
    LIT_GROUND, /* before the bodies are drawn, so that it is darker than they are */
    LIT_BODIES, /* only a shade, which tints their sprites */
    LIT_SCENE,  /* the ground and the bodies together */
    LIT_EAST,   /* the glow of the low sun, from that side of the picture */
    LIT_WEST,
    LIT_LAYERS
} LitLayer;

typedef enum {
    AIR_RAIN,
    AIR_CONDENSATION, /* on a jar's glass */
    AIR_MOONLIGHT,
    AIR_FIREFLIES,
    AIR_PETALS,
    AIR_LEAVES,
    AIR_FROST,
    AIR_KINDS
} AirKind;

/* All zeroes is a clear summer's day. */
typedef struct {
    Light lights[LIT_LAYERS];
    double amounts[AIR_KINDS]; /* from 0 to 1 */
} Atmosphere;

/* What would change too fast to watch at the frame's pace is faded towards the mean light of a
 * clear day and its night. */
Atmosphere atmosphere_at(const Moment *moment);

/* Changes it for so many seconds, and never so fast that it would flash. True once it is there. */
bool atmosphere_approach(Atmosphere *atmosphere, const Atmosphere *goal, double seconds);

#endif
