/* The pictures made from drawings: stacked, recolored, turned, scaled and given a shadow ahead of
 * time, since the software renderer is quick only at plain copies. */
#ifndef VIEW_DRAW_STACK_H
#define VIEW_DRAW_STACK_H

#include "view/draw/camera.h"
#include "view/draw/drawing.h"
#include "view/draw/paint.h"

enum { MOST_LAYERS = 6 };

typedef struct {
    int32_t frame;
    int32_t size; /* screen pixels across the frame */
    double angle; /* radians, clockwise */
    Color color;
    bool shadowed, faded;
    bool only_shadow; /* of something that is off the ground */
    int32_t
        lift; /* percent of the way from the dark shade to the middle one, to be seen from afar */
    Color leaves; /* what the art's greens turn to, as far as its alpha says */
} Rendition;

/* A pixel becomes `keeps` times its own color, plus `wash`, plus its tint times `tint`. */
typedef struct {
    float keeps;
    Color wash, tint;
} Dye;

typedef struct {
    const Drawing *drawing;
    Vector scale;
    Vector pivot; /* sheet pixels from the frame's center; scaling leaves it in place */
    Dye dye;
} StackLayer;

typedef struct {
    StackLayer layers[MOST_LAYERS]; /* from the ground up */
    int32_t count;
    bool overhangs; /* its layers may reach beyond the frame */
    Color rim;      /* a line around the whole, as far as its alpha says */
} LayerStack;

/* A square with the frame at its center; larger than `size` if shadowed, and as large as the layers
 * need if they may overhang. The caller frees it. NULL if there is no memory for it. */
SDL_Surface *stack_render(const LayerStack *stack, const Rendition *rendition);

#endif
