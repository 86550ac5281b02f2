#include "view/overlay.h"

#include "sim/core/terrain.h"
#include "sim/rules/anatomy.h"

#include <math.h>

static const Color CELL_LINE = 0x0c1408;
static const Color CHUNK_LINE = 0xf4f0d0;
static const Color ALLOWED = 0xfff6d0;
static const Color REFUSED = 0xff4838;

/* From 0 at `unseen` screen pixels to 1 at `plain`. */
static double visibility(double pixels, double unseen, double plain) {
    return SDL_clamp((pixels - unseen) / (plain - unseen), 0, 1);
}

static void draw_lines(SDL_Renderer *renderer, const Moment *moment, Point spacing, Color color) {
    if (color >> 24 == 0) {
        return;
    }
    const Camera *camera = moment->camera;
    const Box world = camera_visible(camera, &moment->frame->space);
    const SDL_Rect screen = rect_of(camera_box_to_screen(camera, world));
    for (int32_t x = world.min.x + int_wrap(-world.min.x, spacing.x); x <= world.max.x;
         x += spacing.x) {
        const int32_t at = camera_to_screen(camera, (Vector){x, 0}).x;
        paint_fill(renderer, (SDL_Rect){at, screen.y, 1, screen.h}, color);
    }
    for (int32_t y = world.min.y + int_wrap(-world.min.y, spacing.y); y <= world.max.y;
         y += spacing.y) {
        const int32_t at = camera_to_screen(camera, (Vector){0, y}).y;
        paint_fill(renderer, (SDL_Rect){screen.x, at, screen.w, 1}, color);
    }
}

/* It takes in the lines on all four of its sides. */
static SDL_Rect square_on_screen(const Camera *camera, const Body *body, Point position) {
    const Box cells = box_around(cell_of(position), body_cell_radius(body));
    const SDL_Rect rect = rect_of(camera_box_to_screen(camera, box_pixels(cells)));
    return (SDL_Rect){rect.x, rect.y, rect.w + 1, rect.h + 1};
}

void overlay_draw_squares(SDL_Renderer *renderer, const Moment *moment) {
    const double strength = visibility(CELL_SIZE * moment->camera->zoom, 2.5, 6);
    const Frame *frame = moment->frame;
    for (int32_t i = 0; strength > 0 && i < frame->bodies.count; i++) {
        const Body *body = &frame->bodies.items[i];
        const Color color = creature_color(frame, body);
        const SDL_Rect square =
            square_on_screen(moment->camera, body, vector_floor(creature_place(moment, body)));
        paint_fill(renderer, square, color_with_alpha(color, 0.2 * strength));
        paint_outline(renderer, square, 1, color_with_alpha(color, 0.85 * strength));
    }
}

void overlay_draw_lines(SDL_Renderer *renderer, const Moment *moment, double strength) {
    const double cells = visibility(CELL_SIZE * moment->camera->zoom, 3.5, 8);
    draw_lines(renderer, moment, (Point){CELL_SIZE, CELL_SIZE},
               color_with_alpha(CELL_LINE, 0.3 * cells * strength));

    /* Pale lines need less help in the dark. */
    int32_t spacing = CHUNK_SIZE;
    while (spacing * moment->camera->zoom < 12) {
        spacing *= 4;
    }
    draw_lines(renderer, moment, (Point){spacing, spacing},
               color_with_alpha(CHUNK_LINE, (0.42 - 0.12 * cells) * sqrt(strength)));
}

void overlay_draw_seams(SDL_Renderer *renderer, const Moment *moment) {
    const Space *space = &moment->frame->space;
    const Box visible = camera_visible(moment->camera, space);
    const Point spare = point_subtract(point_subtract(visible.max, visible.min), space->size);
    if (space->wraps && (spare.x > 0 || spare.y > 0)) {
        draw_lines(renderer, moment, space->size, color_with_alpha(CHUNK_LINE, 0.6));
    }
}

SDL_Rect overlay_square(const Moment *moment, const Body *body) {
    const Box square = box_around(vector_floor(creature_place(moment, body)),
                                  (2 * body_cell_radius(body) + 1) * CELL_SIZE / 2);
    return rect_of(camera_box_to_screen(moment->camera, square));
}

void overlay_draw_range(Sprites *sprites, const Moment *moment, const Body *body, int32_t range,
                        int32_t dot, Color color) {
    enum { SPACING = 3 }; /* in dots */
    const Camera *camera = moment->camera;
    const Box shown = camera_visible(camera, &moment->frame->space);
    const Vector center = creature_place(moment, body);
    const int32_t count = (int32_t)(2 * M_PI * range * camera->zoom / (SPACING * dot));
    for (int32_t i = 0; i < count; i++) {
        const double angle = 2 * M_PI * i / count;
        const Vector place = {center.x + range * cos(angle), center.y + range * sin(angle)};
        if (box_holds(shown, vector_floor(place))) {
            sprites_draw_symbol(sprites, SYMBOL_DISC, camera_to_screen(camera, place), dot, color);
        }
    }
}

void overlay_draw_brackets(SDL_Renderer *renderer, SDL_Rect rect, int32_t thickness, Color color) {
    rect = rect_inset(rect, -thickness - int_max(0, (6 * thickness - rect.w) / 2));
    const int32_t arm = rect.w / 4;
    for (int32_t corner = 0; corner < 4; corner++) {
        const Point side = {corner % 2, corner / 2};
        paint_fill(renderer,
                   (SDL_Rect){rect.x + side.x * (rect.w - arm),
                              rect.y + side.y * (rect.h - thickness), arm, thickness},
                   color);
        paint_fill(renderer,
                   (SDL_Rect){rect.x + side.x * (rect.w - thickness),
                              rect.y + side.y * (rect.h - arm), thickness, arm},
                   color);
    }
}

void overlay_draw_footprint(Sprites *sprites, const Moment *moment, const Species *species) {
    SDL_Renderer *renderer = sprites->cache.renderer;
    const Body *body = &moment->frame->footprint;
    const bool allowed = moment->frame->verdict == VERDICT_DONE;
    const Color color = allowed ? ALLOWED : REFUSED;
    const SDL_Rect square = square_on_screen(moment->camera, body, body->position);
    paint_fill(renderer, square, color_with_alpha(color, allowed ? 0.28 : 0.4));
    creature_draw_portrait(sprites, species, rect_center(square),
                           creature_size(moment->camera, body), allowed ? 0.8 : 0.35);
    paint_outline(renderer, square, int_max(2, square.w / 25), color_with_alpha(color, 0.95));
    if (!allowed) {
        sprites_draw_symbol(sprites, SYMBOL_CROSS, rect_center(square), square.w * 3 / 4,
                            color_with_alpha(color, 1));
    }
}

void overlay_draw_brush(SDL_Renderer *renderer, const Camera *camera, Point cell, int32_t radius,
                        Color color) {
    for (int32_t y = -radius; y <= radius; y++) {
        const int32_t half = brush_half_width(radius, y);
        const Box row = {{cell.x - half, cell.y + y}, {cell.x + half, cell.y + y}};
        paint_fill(renderer, rect_of(camera_box_to_screen(camera, box_pixels(row))), color);
    }
}
