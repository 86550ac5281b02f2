#include "view/veil.h"

#include <math.h>
#include <string.h>

static const Color NIGHT = 0x040a24;
static const double DARKNESS = 0.64;
static const double LIGHT_RATE = 12; /* e-foldings a second */
static const double DEPTH_RATE = 7;

typedef float Light[VEIL_SIDE][VEIL_SIDE];

/* False until it is there. */
static bool approach(double *value, double goal, double share) {
    const bool is_there = fabs(goal - *value) < 0.01;
    *value = is_there ? goal : *value + (goal - *value) * share;
    return is_there;
}

/* A body that is seen is lit all over, though its far side lies in its own shadow. */
static void shine(const Prospect *prospect, Box cells, Light light) {
    const Box inner = box_grow(cells, -1);
    for (int32_t y = inner.min.y; y <= inner.max.y; y++) {
        for (int32_t x = inner.min.x; x <= inner.max.x; x++) {
            light[y - cells.min.y][x - cells.min.x] = prospect_sees_cell(prospect, (Point){x, y});
        }
    }
    for (int32_t i = 0; i < prospect->count; i++) {
        const Box square = box_intersect(body_square(&prospect->bodies[i]), inner);
        for (int32_t y = square.min.y; y <= square.max.y; y++) {
            for (int32_t x = square.min.x; x <= square.max.x; x++) {
                light[y - cells.min.y][x - cells.min.x] = 1;
            }
        }
    }
}

/* The outermost cells stay dark, to meet what lies around them. */
static bool follow_sight(Veil *veil, const Prospect *prospect, double share) {
    const Box cells =
        box_around(cell_of(prospect->bodies[0].position), prospect->reach + VEIL_FRINGE);
    const int32_t side = rect_of(cells).w;
    Light light = {{0}};
    shine(prospect, cells, light);
    bool is_settled = true;
    for (int32_t y = 1; y < side - 1; y++) {
        for (int32_t x = 1; x < side - 1; x++) {
            const Point cell = point_add(cells.min, (Point){x, y});
            const Point old = point_subtract(cell, veil->cells.min);
            double value = box_holds(veil->cells, cell) ? veil->light[old.y][old.x] : 0;
            is_settled = approach(&value, light[y][x], share) && is_settled;
            light[y][x] = (float)value;
        }
    }
    veil->cells = cells;
    memcpy(veil->light, light, sizeof light);
    return is_settled;
}

/* Blurred a little, which rounds the steps of a shadow's edge. */
static double light_at(const Veil *veil, int32_t x, int32_t y) {
    const int32_t last = rect_of(veil->cells).w - 1;
    if (x == 0 || y == 0 || x == last || y == last) {
        return 0;
    }
    double sum = 0;
    for (int32_t i = 0; i < 9; i++) {
        const Point offset = {i % 3 - 1, i / 3 - 1};
        const double weight = 4 >> (abs(offset.x) + abs(offset.y));
        sum += weight * veil->light[y + offset.y][x + offset.x];
    }
    return sum / 16;
}

static void draw_light(Veil *veil, SDL_Renderer *renderer, SDL_Rect place) {
    if (veil->texture == NULL) {
        veil->texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                                          SDL_TEXTUREACCESS_STREAMING, VEIL_SIDE, VEIL_SIDE);
        SDL_SetTextureBlendMode(veil->texture, SDL_BLENDMODE_BLEND);
        SDL_SetTextureScaleMode(veil->texture, SDL_ScaleModeLinear);
    }
    const int32_t side = rect_of(veil->cells).w;
    Color texels[VEIL_SIDE][VEIL_SIDE];
    for (int32_t y = 0; y < VEIL_SIDE; y++) {
        for (int32_t x = 0; x < VEIL_SIDE; x++) {
            const double light = x < side && y < side ? light_at(veil, x, y) : 0;
            texels[y][x] = color_with_alpha(NIGHT, DARKNESS * veil->depth * (1 - light));
        }
    }
    SDL_UpdateTexture(veil->texture, NULL, texels, sizeof texels[0]);
    SDL_RenderCopy(renderer, veil->texture, &(SDL_Rect){0, 0, side, side}, &place);
}

bool veil_draw(Veil *veil, SDL_Renderer *renderer, const Moment *moment) {
    const Avatar *avatar = &moment->frame->avatar;
    bool is_settled =
        approach(&veil->depth, avatar->is_alive, -expm1(-DEPTH_RATE * moment->seconds));
    if (avatar->is_alive) {
        const double rate = fmax(LIGHT_RATE, 2 / fmax(moment->frame->pacer.glide_length, 1e-3));
        const double share = -expm1(-rate * moment->seconds);
        is_settled = follow_sight(veil, &avatar->prospect, share) && is_settled;
    }
    if (veil->depth > 0) {
        const Box lit = camera_box_to_screen(moment->camera, box_pixels(veil->cells));
        const Box screen = {{0, 0}, point_subtract(moment->camera->screen, (Point){1, 1})};
        const Box above = {screen.min, {screen.max.x, lit.min.y - 1}};
        const Box below = {{0, lit.max.y + 1}, screen.max};
        const Box left = {{0, lit.min.y}, {lit.min.x - 1, lit.max.y}};
        const Box right = {{lit.max.x + 1, lit.min.y}, {screen.max.x, lit.max.y}};
        const Box around[] = {above, below, left, right};
        for (int32_t i = 0; i < COUNT_OF(around); i++) {
            paint_fill(renderer, rect_of(box_intersect(around[i], screen)),
                       color_with_alpha(NIGHT, DARKNESS * veil->depth));
        }
        draw_light(veil, renderer, rect_of(lit));
    }
    return is_settled;
}

void veil_destroy(Veil *veil) {
    if (veil->texture != NULL) {
        SDL_DestroyTexture(veil->texture);
    }
    *veil = (Veil){0};
}
