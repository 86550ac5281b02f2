/* Draws a frame of the world. It decides nothing about the world, and needs no window. */
#ifndef VIEW_VIEW_H
#define VIEW_VIEW_H

#include "view/creatures.h"
#include "view/draw/backdrop.h"
#include "view/draw/exposure.h"
#include "view/ground/ground.h"
#include "view/marks.h"
#include "view/sky/atmosphere.h"
#include "view/sky/time_lapse.h"

typedef struct {
    SDL_Renderer *renderer;
    Sprites sprites;
    Ground ground;
    Backdrop backdrop;
    uint64_t last_key; /* of the backdrop in the last frame */
    Creatures creatures;
    Dots dots;
    Lighting lighting;
    Atmosphere atmosphere; /* as it was last drawn */
    bool has_atmosphere;
    TimeLapse time_lapse;
    Exposure exposure;
    bool
        is_thrifty; /* the caller's: the ground then follows slowly, and animals have fewer poses */
} View;

typedef struct {
    bool grid, thoughts;
    double ground_seconds;      /* that may be spent on painting new ground */
    double coming_zoom;         /* that the camera is gliding to; 0 if it does not glide */
    const Marker *moisture_map; /* to draw it with, or NULL for none */
} ViewOptions;

/* The caller owns the result, and destroys it before the renderer. NULL if a picture is bad. */
View *view_create(SDL_Renderer *renderer, const char *assets, Error *error);
void view_destroy(View *view); /* accepts NULL */

/* Drops all that it has kept of one world, before it shows another. */
void view_forget_world(View *view);

/* The pixels to fit in a picture of a whole world: its land, and for a jar the glass around it. */
Box view_whole(Box land, bool is_jar);

/* What a frame must hold for this camera, with room to pan before the next one comes. */
Request view_request(const View *view, const Camera *camera, const Space *space);

/* False if drawing the same moment again would look different, as it is still settling. */
bool view_draw(View *view, const Moment *moment, ViewOptions options);

/* Call once all that uses its sprites has been drawn. */
void view_end_frame(View *view);

#endif
