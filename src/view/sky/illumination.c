#include "view/sky/illumination.h"

#include "view/draw/specks.h"

#include <math.h>

enum { FADING_TICKS = 5, PUFFS = 3, DROPLETS = 150 };
enum { REACH = DEVICE_RADIUS * 6 / 5 }; /* of a light or a haze, whose rim is too faint to see */

static const Light LAMPLIGHT[LIT_LAYERS] = {
    [LIT_SCENE] = {{0, 0.06, 0.16}, {0.29, 0.15, 0.08}},
};
static const Light HAZE = {{0.16, 0.15, 0.13}, {0.14, 0.155, 0.165}};
static const Color DROPLET = 0xe4f4ff;

static double strength_of(const Moment *moment, DeviceKind kind) {
    const int32_t left = moment->frame->devices[kind].ticks_left;
    return left > 0 ? fade_in(0, FADING_TICKS, left + 1 - moment->progress) : 0;
}

/* A wrapping world may show a device many times. Each copy has a lap of the world around it, which
 * is numbered from the frame's own copy. These are the laps in view. */
static Box laps_in_view(const Moment *moment, DeviceKind kind) {
    const Space *space = &moment->frame->space;
    if (!space->wraps) {
        return (Box){{0, 0}, {0, 0}};
    }
    const Point place = moment->frame->devices[kind].position;
    const Box visible = box_shift(camera_visible(moment->camera, space), point_scale(place, -1));
    const Vector size = vector_of(space->size);
    return (Box){
        vector_floor((Vector){visible.min.x / size.x + 0.5, visible.min.y / size.y + 0.5}),
        vector_floor((Vector){visible.max.x / size.x + 0.5, visible.max.y / size.y + 0.5})};
}

static Point place_in_lap(const Moment *moment, DeviceKind kind, Point lap) {
    const Point size = moment->frame->space.size;
    return point_add(moment->frame->devices[kind].position,
                     (Point){lap.x * size.x, lap.y * size.y});
}

/* The light falls on a jar's table too. */
static Box lit_land(const Moment *moment) {
    return moment->frame->is_jar ? camera_area(moment->camera)
                                 : camera_visible(moment->camera, &moment->frame->space);
}

/* The part of the screen that shows a box of that land. */
static Box shown_part(const Moment *moment, Box land) {
    const Camera *camera = moment->camera;
    return box_intersect(camera_box_to_screen(camera, box_intersect(land, lit_land(moment))),
                         (Box){{0, 0}, point_subtract(camera->screen, (Point){1, 1})});
}

static void light_layer(Lighting *lighting, const Scenery *scenery, const Atmosphere *atmosphere,
                        LitLayer layer) {
    const Moment *moment = scenery->moment;
    const Camera *camera = moment->camera;
    const Space *space = &moment->frame->space;
    SDL_Renderer *renderer = scenery->sprites->cache.renderer;
    const Light sky = atmosphere->lights[layer];
    const double strength = strength_of(moment, DEVICE_LAMP);
    if (strength == 0) {
        lighting_apply(lighting, renderer, shown_part(moment, lit_land(moment)), sky,
                       (Spotlight){0});
        return;
    }
    const Box laps = laps_in_view(moment, DEVICE_LAMP);
    for (Point lap = laps.min; lap.y <= laps.max.y; lap.y++) {
        for (lap.x = laps.min.x; lap.x <= laps.max.x; lap.x++) {
            const Point place = place_in_lap(moment, DEVICE_LAMP, lap);
            const Point corner = {place.x - space->size.x / 2, place.y - space->size.y / 2};
            const Box land = space->wraps ? box_shift(space_box(space), corner) : lit_land(moment);
            const Spotlight spot = {camera_to_screen(camera, vector_of(place)),
                                    (int32_t)ceil(REACH * camera->zoom), 0.15,
                                    light_mix(sky, LAMPLIGHT[layer], strength)};
            lighting_apply(lighting, renderer, shown_part(moment, land), sky, spot);
        }
    }
}

static Vector towards(Point from, double turns, double distance) {
    return (Vector){from.x + distance * cos(2 * M_PI * turns),
                    from.y + distance * sin(2 * M_PI * turns)};
}

/* A few puffs of haze circle the middle, and droplets fly out from it and settle. */
static void draw_cloud(Lighting *lighting, const Scenery *scenery, Point place, double strength) {
    const Moment *moment = scenery->moment;
    const Camera *camera = moment->camera;
    const Box area = shown_part(moment, box_around(place, REACH));
    if (box_is_empty(area)) {
        return;
    }
    for (int32_t i = 0; i < PUFFS; i++) {
        const double turns = particle_at(scenery, (uint64_t)i, 40 + 13 * i).age;
        const Spotlight puff = {
            camera_to_screen(camera, towards(place, i % 2 ? turns : -turns, 0.25 * DEVICE_RADIUS)),
            (int32_t)ceil(0.9 * DEVICE_RADIUS * camera->zoom), 0.2, light_scale(HAZE, strength)};
        lighting_apply(lighting, scenery->sprites->cache.renderer, area, (Light){0}, puff);
    }
    for (int32_t i = 0; i < DROPLETS * fmin(1, camera->zoom); i++) {
        Particle droplet = particle_at(scenery, PUFFS + (uint64_t)i, 7);
        const double range = DEVICE_RADIUS * sqrt(particle_roll(&droplet));
        const double flown = 0.35 + 0.65 * droplet.age * (2 - droplet.age);
        const Vector at = towards(place, particle_roll(&droplet), range * flown);
        const Speck speck = {SPECK_DOT, (2 + 2.5 * particle_roll(&droplet)) * droplet.scale,
                             .color = DROPLET};
        speck_draw(&scenery->sprites->cache, speck, camera_to_screen(camera, at),
                   0.8 * strength * sin(M_PI * droplet.age));
    }
}

static void draw_mist(Lighting *lighting, const Scenery *scenery) {
    const double strength = strength_of(scenery->moment, DEVICE_MISTER);
    if (strength == 0) {
        return;
    }
    const Box laps = laps_in_view(scenery->moment, DEVICE_MISTER);
    for (Point lap = laps.min; lap.y <= laps.max.y; lap.y++) {
        for (lap.x = laps.min.x; lap.x <= laps.max.x; lap.x++) {
            draw_cloud(lighting, scenery, place_in_lap(scenery->moment, DEVICE_MISTER, lap),
                       strength);
        }
    }
}

static void draw_low_sun(Lighting *lighting, const Scenery *scenery, const Atmosphere *atmosphere) {
    const Moment *moment = scenery->moment;
    const Box area = shown_part(moment, lit_land(moment));
    for (LitLayer side = LIT_EAST; side <= LIT_WEST; side++) {
        const Spotlight sun = {{side == LIT_EAST ? area.max.x : area.min.x, area.min.y},
                               (int32_t)(0.95 * point_length(box_size(area))),
                               0,
                               atmosphere->lights[side]};
        lighting_apply(lighting, scenery->sprites->cache.renderer, area, (Light){0}, sun);
    }
}

void illumination_light_ground(Lighting *lighting, const Scenery *scenery,
                               const Atmosphere *atmosphere, SDL_Texture *kept) {
    const Moment *moment = scenery->moment;
    const bool lights_as_it_copies = kept != NULL && strength_of(moment, DEVICE_LAMP) == 0;
    if (kept != NULL) {
        lighting_copy(lighting, scenery->sprites->cache.renderer, kept,
                      shown_part(moment, lit_land(moment)),
                      lights_as_it_copies ? atmosphere->lights[LIT_GROUND] : (Light){0});
    }
    if (!lights_as_it_copies) {
        light_layer(lighting, scenery, atmosphere, LIT_GROUND);
    }
}

void illumination_light_scene(Lighting *lighting, const Scenery *scenery,
                              const Atmosphere *atmosphere) {
    draw_mist(lighting, scenery);
    light_layer(lighting, scenery, atmosphere, LIT_SCENE);
    draw_low_sun(lighting, scenery, atmosphere);
}
