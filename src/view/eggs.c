#include "view/eggs.h"

#include "base/hash.h"

#include <math.h>

static Rendition rendition_of(const Species *species, int32_t size, double angle) {
    return (Rendition){.frame = species->diet == DIET_PLANT ? EGG_FRAME_SEED : EGG_FRAME_WHOLE,
                       .size = size,
                       .angle = angle,
                       .color = species->color,
                       .shadowed = species->diet == DIET_PLANT};
}

/* The same on either side of a seam. */
static double own_angle(const Space *space, const EggMark *egg) {
    const Point place = space_wrap(space, egg->position);
    return (double)(hash_bytes(0, &place, sizeof place) % 8) * M_PI / 4;
}

void eggs_draw(Sprites *sprites, const Moment *moment) {
    const Frame *frame = moment->frame;
    const Box near = box_grow(camera_visible(moment->camera, &frame->space), EGG_PICTURE);
    const int32_t size = (int32_t)(EGG_PICTURE * moment->camera->zoom);
    for (int32_t i = 0; i < frame->eggs.count; i++) {
        const EggMark *egg = &frame->eggs.items[i];
        if (box_holds(near, egg->position)) {
            const Species *species = &frame->species.items[egg->species];
            sprites_draw(sprites, SHEET_EGGS,
                         rendition_of(species, size, own_angle(&frame->space, egg)),
                         camera_to_screen(moment->camera, vector_of(egg->position)), 1);
        }
    }
}

void egg_draw_portrait(Sprites *sprites, const Species *species, Point center, int32_t size) {
    sprites_draw(sprites, SHEET_EGGS, rendition_of(species, size, 0), center, 1);
}
