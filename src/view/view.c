#include "view/view.h"

#include "base/hash.h"
#include "view/creatures.h"
#include "view/eggs.h"
#include "view/ground/vessel.h"
#include "view/lanes.h"
#include "view/marks.h"
#include "view/moisture_overlay.h"
#include "view/overlay.h"
#include "view/sky/condensation.h"
#include "view/sky/illumination.h"
#include "view/sky/weather.h"
#include "view/visitor_rings.h"

#include <math.h>

enum {
    REQUEST_MARGIN = 160,    /* world pixels: the longest stride, and half the largest picture */
    TABLE_MARGIN = 12,       /* world pixels */
    TELEPORTER_PICTURE = 72, /* world pixels across */
};

static const double DOT_ZOOM = 0.14;      /* below this, bodies are dots */
static const double GRID_BOLDENING = 2.7; /* the strength that it would gain in total darkness */
static const double GRID_STEP = 0.1;
static const Color BEYOND = 0xff0b0f0c;
static const Color WALL = 0xff33402f;

View *view_create(SDL_Renderer *renderer, const char *assets, Error *error) {
    View *view = memory_allocate(1, sizeof *view);
    view->renderer = renderer;
    view->ground = ground_create(renderer, &view->sprites);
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
        lighting_destroy(&view->lighting);
        exposure_clear(&view->exposure);
        free(view);
    }
}

void view_forget_world(View *view) {
    ground_destroy(&view->ground);
    view->ground = ground_create(view->renderer, &view->sprites);
    view->backdrop.is_kept = false;
    view->has_atmosphere = false;
    view->creatures.scenes++; /* which makes every pose stale */
}

Box view_whole(Box land, bool is_jar) {
    return box_grow(land, is_jar ? VESSEL_WALL + TABLE_MARGIN : 0);
}

Request view_request(const View *view, const Camera *camera, const Space *space) {
    const Box visible = camera_visible(camera, space);
    const int32_t room = point_extent(point_subtract(visible.max, visible.min)) / 8;
    return (Request){.area = box_grow(visible, REQUEST_MARGIN + room),
                     .terrain_version = view->ground.terrain_copy.version,
                     .is_close = camera->zoom >= DOT_ZOOM};
}

static void draw_teleporters(const Scenery *scenery) {
    const Moment *moment = scenery->moment;
    const Frame *frame = moment->frame;
    const Rendition swirl = {
        .size = int_max(6, (int32_t)(TELEPORTER_PICTURE * moment->camera->zoom)),
        .angle = fmod(moment_tick(moment) + 1 - scenery->lag, 12) * M_PI / 6,
    };
    for (int32_t i = 0; i < frame->teleporters.count; i++) {
        const Vector place = teleport_place(moment, &frame->teleporters.items[i]);
        sprites_draw(scenery->sprites, SHEET_TELEPORTER, swirl,
                     camera_to_screen(moment->camera, place), 1);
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

/* The grid is kept in the backdrop and lit with it, so it grows bolder as the light fails. It does
 * so in steps, since each one has the backdrop drawn afresh. */
static double grid_strength(const View *view, ViewOptions options) {
    const double darkness = view->atmosphere.lights[LIT_GROUND].shade[1];
    return options.grid ? 1 + GRID_STEP * round(GRID_BOLDENING * darkness / GRID_STEP) : 0;
}

static void draw_lines(const View *view, const Moment *moment, ViewOptions options) {
    overlay_draw_seams(view->renderer, moment);
    overlay_draw_lines(view->renderer, moment, grid_strength(view, options));
}

/* Puts the ground on the screen, in its light. False if some of it is coarse or out of date. */
static bool draw_ground(View *view, const Scenery *scenery, ViewOptions options) {
    const Moment *moment = scenery->moment;
    const Camera *camera = moment->camera;
    Ground *ground = &view->ground;
    /* Zooming out, the levels of detail on the way are not worth painting. */
    const double detail =
        options.coming_zoom > 0 ? fmin(camera->zoom, options.coming_zoom) : camera->zoom;
    GroundPass pass = ground_pass(moment->frame, camera, detail, options.ground_seconds);
    if (view->is_thrifty) {
        pass.moss_deadline = 0; /* which leaves one tile to a frame */
    }
    const bool is_fresh = ground_refresh(ground, &pass);
    const double figures[] = {pass.level, grid_strength(view, options)};
    const uint64_t key = hash_bytes(hash_bytes(0, figures, sizeof figures), camera, sizeof *camera);
    const bool is_kept = backdrop_has(&view->backdrop, key);
    bool is_final = true;
    if (is_kept) {
        for (int32_t i = 0; i < ground->refreshed.count; i++) {
            const SDL_Rect place = ground_redraw(ground, &pass, ground->refreshed.items[i]);
            SDL_RenderSetClipRect(view->renderer, &place);
            draw_lines(view, moment, options);
            SDL_RenderSetClipRect(view->renderer, NULL);
            backdrop_amend(&view->backdrop, view->renderer, place);
        }
    } else {
        is_final = ground_draw(ground, &pass);
        draw_lines(view, moment, options);
        view->backdrop.is_kept = false;
        if (is_final && key == view->last_key) { /* it is no use while the camera moves */
            backdrop_keep(&view->backdrop, view->renderer, camera->screen, key);
        }
    }
    view->last_key = key;
    illumination_light_ground(&view->lighting, scenery, &view->atmosphere,
                              is_kept ? view->backdrop.texture : NULL);
    return is_fresh && is_final && detail == camera->zoom;
}

/* A jar has no surround to cover what is drawn past its walls. */
static void clip_to_jar(const View *view, const Moment *moment, bool clips) {
    const Frame *frame = moment->frame;
    const SDL_Rect land = rect_of(camera_box_to_screen(moment->camera, space_box(&frame->space)));
    if (frame->is_jar) {
        SDL_RenderSetClipRect(view->renderer, clips ? &land : NULL);
    }
}

/* False while it is still changing. It waits for the end of a jump, whose ticks fly by. */
static bool update_atmosphere(View *view, const Moment *moment) {
    if (view->has_atmosphere && moment->frame->target > moment->frame->tick) {
        return true;
    }
    const Atmosphere goal = atmosphere_at(moment);
    const double seconds = view->has_atmosphere ? moment->seconds : INFINITY;
    view->has_atmosphere = true;
    return atmosphere_approach(&view->atmosphere, &goal, seconds);
}

static bool draw_scene(View *view, const Moment *moment, ViewOptions options) {
    const Scenery scenery = {&view->sprites, &view->ground.terrain_copy, moment,
                             view->time_lapse.air_lag};
    const bool light_settled = update_atmosphere(view, moment);
    const bool ground_settled = draw_ground(view, &scenery, options);
    condensation_draw(&scenery, view->atmosphere.amounts[AIR_CONDENSATION]);
    clip_to_jar(view, moment, true);
    weather_draw_on_ground(&scenery, &view->atmosphere);
    if (options.moisture_map != NULL) {
        moisture_overlay_draw(*options.moisture_map);
    }
    if (options.grid) {
        overlay_draw_squares(view->renderer, moment);
    }
    if (options.thoughts && moment->frame->has_insight) {
        thoughts_draw_cells((Marker){.sprites = &view->sprites, .moment = moment});
    }
    clip_to_jar(view, moment, false);
    view->creatures.is_thrifty = view->is_thrifty;
    view->sprites.is_hurried =
        options.coming_zoom > 0 && options.coming_zoom != moment->camera->zoom;
    view->sprites.dimming = light_dimming(view->atmosphere.lights[LIT_BODIES]);
    lanes_draw_ground_marks(&view->sprites, moment);
    bool creatures_settled = true;
    if (moment->camera->zoom < DOT_ZOOM) {
        dots_draw(&view->dots, view->renderer, moment);
    } else {
        eggs_draw(&view->sprites, moment);
        creatures_settled = creatures_draw(&view->creatures, &view->sprites, moment);
    }
    view->sprites.dimming = 0;
    illumination_light_scene(&view->lighting, &scenery, &view->atmosphere);
    clip_to_jar(view, moment, true);
    weather_draw_in_air(&scenery, &view->atmosphere);
    clip_to_jar(view, moment, false);
    if (moment->camera->zoom >= DOT_ZOOM) {
        visitor_rings_draw(&view->sprites, moment);
    }
    draw_teleporters(&scenery);
    effects_draw(&view->sprites, moment);
    view->sprites.is_hurried = false;
    if (!moment->frame->is_jar) {
        draw_surround(view->renderer, moment->camera, &moment->frame->space);
    }
    return light_settled && ground_settled && creatures_settled;
}

bool view_draw(View *view, const Moment *moment, ViewOptions options) {
    Moment shown = *moment;
    shown.seconds = view->has_atmosphere ? moment->seconds : INFINITY;
    shown.frame = time_lapse_follow(&view->time_lapse, &shown);
    shown.seconds = moment->seconds;
    const bool is_settled = draw_scene(view, &shown, options);
    exposure_blend(&view->exposure, view->renderer, moment->camera,
                   time_lapse_lingering(&view->time_lapse, moment->seconds));
    return is_settled && time_lapse_is_settled(&view->time_lapse);
}

void view_end_frame(View *view) {
    cache_end_frame(&view->sprites.cache);
    cache_end_frame(&view->ground.tiles);
}
