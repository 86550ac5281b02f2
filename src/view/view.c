#include "view/view.h"

#include "base/hash.h"
#include "view/creatures.h"
#include "view/eggs.h"
#include "view/lanes.h"
#include "view/marks.h"
#include "view/overlay.h"

#include <math.h>

enum {
    REQUEST_MARGIN = 160,    /* world pixels: the longest stride, and half the largest picture */
    TELEPORTER_PICTURE = 72, /* world pixels across */
};

static const double DOT_ZOOM = 0.14; /* below this, bodies are dots */
static const Color BEYOND = 0xff0b0f0c;
static const Color WALL = 0xff33402f;

View *view_create(SDL_Renderer *renderer, const char *assets, Error *error) {
    View *view = memory_allocate(1, sizeof *view);
    view->renderer = renderer;
    view->ground = ground_create(renderer);
    if (!sprites_load(&view->sprites, renderer, assets, error)) {
        view_destroy(view);
        return NULL;
    }
    return view;
}

void view_destroy(View *view) {
    if (view != NULL) {
        sprites_destroy(&view->sprites);
        ground_destroy(&view->ground);
        backdrop_destroy(&view->backdrop);
        dots_destroy(&view->dots);
        free(view);
    }
}

void view_forget_world(View *view) {
    ground_destroy(&view->ground);
    view->ground = ground_create(view->renderer);
    view->backdrop.is_final = false;
    view->creatures.scenes++; /* which makes every pose stale */
}

Request view_request(const View *view, const Camera *camera, const Space *space) {
    const Box visible = camera_visible(camera, space);
    const int32_t room = point_extent(point_subtract(visible.max, visible.min)) / 8;
    return (Request){.area = box_grow(visible, REQUEST_MARGIN + room),
                     .terrain_version = view->ground.terrain_copy.version,
                     .is_close = camera->zoom >= DOT_ZOOM};
}

static void draw_teleporters(Sprites *sprites, const Moment *moment) {
    const Frame *frame = moment->frame;
    const Rendition swirl = {
        .size = int_max(6, (int32_t)(TELEPORTER_PICTURE * moment->camera->zoom)),
        .angle = ((double)(frame->tick % 12) + moment->progress) * M_PI / 6,
    };
    for (int32_t i = 0; i < frame->teleporters.count; i++) {
        const Teleport *teleport = &frame->teleporters.items[i];
        const double left = 1 - moment->progress;
        const Vector place = {teleport->center.x - teleport->stride.x * left,
                              teleport->center.y - teleport->stride.y * left};
        sprites_draw(sprites, SHEET_TELEPORTER, swirl, camera_to_screen(moment->camera, place), 1);
    }
}

/* Covers what lies outside the world, and whatever was drawn over its edge. */
static void draw_surround(SDL_Renderer *renderer, const Camera *camera, const Space *space) {
    const Box screen = {{0, 0}, point_subtract(camera->screen, (Point){1, 1})};
    const Box world = camera_box_to_screen(camera, camera_visible(camera, space));
    const Box sides[] = {
        {screen.min, {screen.max.x, world.min.y - 1}},
        {{0, world.max.y + 1}, screen.max},
        {{0, world.min.y}, {world.min.x - 1, world.max.y}},
        {{world.max.x + 1, world.min.y}, {screen.max.x, world.max.y}},
    };
    for (int32_t i = 0; i < COUNT_OF(sides); i++) {
        paint_fill(renderer, rect_of(box_intersect(sides[i], screen)), BEYOND);
    }
    if (!space->wraps) {
        const int32_t thickness = int_max(2, (int32_t)(6 * camera->zoom));
        paint_outline(renderer, rect_of(box_grow(world, thickness)), thickness, WALL);
    }
}

static void draw_lines(const View *view, const Moment *moment, ViewOptions options) {
    overlay_draw_seams(view->renderer, moment);
    if (options.grid) {
        overlay_draw_lines(view->renderer, moment);
    }
}

/* False if some of it is coarse or out of date. */
static bool draw_backdrop(View *view, const Moment *moment, ViewOptions options) {
    const Camera *camera = moment->camera;
    Ground *ground = &view->ground;
    /* Zooming out, the levels of detail on the way are not worth painting. */
    const double detail =
        options.coming_zoom > 0 ? fmin(camera->zoom, options.coming_zoom) : camera->zoom;
    const GroundPass pass = ground_pass(moment->frame, camera, detail, options.ground_seconds);
    const bool is_fresh = ground_refresh(ground, &pass);
    const uint64_t key =
        hash_bytes(hash_mix((uint64_t)pass.level * 2 + options.grid), camera, sizeof *camera);
    if (backdrop_begin(&view->backdrop, view->renderer, camera->screen, key)) {
        view->backdrop.is_final = ground_draw(ground, &pass);
        draw_lines(view, moment, options);
    } else {
        for (int32_t i = 0; i < ground->refreshed.count; i++) {
            const SDL_Rect place = ground_redraw(ground, &pass, ground->refreshed.items[i]);
            SDL_RenderSetClipRect(view->renderer, &place);
            draw_lines(view, moment, options);
            SDL_RenderSetClipRect(view->renderer, NULL);
        }
    }
    backdrop_end(&view->backdrop, view->renderer);
    return is_fresh && view->backdrop.is_final && detail == camera->zoom;
}

bool view_draw(View *view, const Moment *moment, ViewOptions options) {
    const bool ground_settled = draw_backdrop(view, moment, options);
    if (options.grid) {
        overlay_draw_squares(view->renderer, moment);
    }
    if (options.thoughts && moment->frame->has_insight) {
        thoughts_draw_cells((Marker){.sprites = &view->sprites, .moment = moment});
    }
    view->sprites.is_hurried =
        options.coming_zoom > 0 && options.coming_zoom != moment->camera->zoom;
    lanes_draw_ground_marks(&view->sprites, moment);
    bool creatures_settled = true;
    if (moment->camera->zoom < DOT_ZOOM) {
        dots_draw(&view->dots, view->renderer, moment);
    } else {
        eggs_draw(&view->sprites, moment);
        creatures_settled = creatures_draw(&view->creatures, &view->sprites, moment);
    }
    effects_draw(&view->sprites, moment);
    draw_teleporters(&view->sprites, moment);
    view->sprites.is_hurried = false;
    draw_surround(view->renderer, moment->camera, &moment->frame->space);
    return ground_settled && creatures_settled;
}

void view_end_frame(View *view) {
    cache_end_frame(&view->sprites.cache);
    cache_end_frame(&view->ground.tiles);
}
