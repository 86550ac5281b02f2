/* Changes the light on what has been drawn so far. */
#ifndef VIEW_DRAW_LIGHTING_H
#define VIEW_DRAW_LIGHTING_H

#include "view/draw/paint.h"

enum { LIGHT_CHANNELS = 3 };

/* Red, green and blue, from 0 to 1. A color loses the share `shade` of itself, and then gains
 * `glow`. So all zeroes is plain daylight, which changes nothing. */
typedef struct {
    double shade[LIGHT_CHANNELS], glow[LIGHT_CHANNELS];
} Light;

Light light_mix(Light from, Light to, double share);

/* Mixed with plain daylight. */
Light light_scale(Light light, double share);

/* The same as one after the other. */
Light light_combine(Light first, Light second);

/* The most by which any of their numbers differ. */
double light_difference(Light a, Light b);

/* What its shade takes from white, as 0xRRGGBB. */
Color light_dimming(Light light);

/* A round patch of another light with a soft edge, in screen pixels. All zeroes is none. */
typedef struct {
    Point center;
    int32_t radius;
    double core; /* the share of the radius within which it is at full strength; under 1 */
    Light light;
} Spotlight;

/* All zeroes is ready. */
typedef struct {
    SDL_Texture *strip; /* a few rows of a picture that is drawn in software with no window */
    int32_t width;
} Lighting;

void lighting_destroy(Lighting *lighting);

/* `area` must lie within the screen. Plain daylight costs nothing. */
void lighting_apply(Lighting *lighting, SDL_Renderer *renderer, Box area, Light around,
                    Spotlight spot);

/* Puts `area` of a picture on the screen in one light, which is quicker than the two apart. It is a
 * streaming texture of the software renderer, in RGB888 and as large as the screen. */
void lighting_copy(Lighting *lighting, SDL_Renderer *renderer, SDL_Texture *picture, Box area,
                   Light light);

#endif
