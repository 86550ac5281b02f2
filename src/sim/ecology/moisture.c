#include "sim/ecology/moisture.h"

#include "sim/ecology/damp.h"

#include <math.h>

enum {
    DAMP_STEPS = 4,       /* a visit brings the damp one part in so many nearer to its goal */
    WATERING_VISITS = 64, /* the same, for watering on its way to 0 */
};

static const double DRYING_TICKS = 2000; /* in which groundwater would run out at its first rate */

void moisture_update_groundwater(World *world) {
    Groundwater *water = &world->groundwater;
    const double sun = world->sky.sunlight * world->rules.light /
                       RULE_INFO[RULE_INDEX_light].presets[PRESET_LIVING];
    /* Two thirds of it dries in the dark too. In the usual weather the two add up to 1. */
    const double drying = water->level * (0.7 + 0.36 * sun);
    const double level =
        water->level + (USUAL_GROUNDWATER * world->sky.rainfall - drying) / DRYING_TICKS;
    if ((level < USUAL_GROUNDWATER) != (water->level < USUAL_GROUNDWATER)) {
        water->turned = world->tick;
    }
    water->level = fmin(level, MOST_GROUNDWATER);
}

/* Hollows gain and lose more than rises do. */
static void update_moisture(Sod *sod, const Groundwater *water) {
    const double excess = water->level / USUAL_GROUNDWATER - 1;
    const double moisture =
        sod->damp + excess * (4 + 0.3 * sod->damp) + (double)sod->watering / WATERING_UNIT;
    sod->moisture = (uint8_t)fmin(MOST_MOISTURE, fmax(0, moisture + 0.5));
}

static Topsoil *topsoil_at(const World *world, int32_t chunk) {
    return grid_topsoil(&world->grid, world->grid.table[chunk]);
}

static void lay(World *world, int32_t chunk) {
    Topsoil *topsoil = topsoil_at(world, chunk);
    SodMap damp = {{0}};
    damp_find(damp, world, chunk);
    for (int32_t y = 0; y < CHUNK_SODS; y++) {
        for (int32_t x = 0; x < CHUNK_SODS; x++) {
            topsoil->sods[y][x].damp = (uint8_t)damp[y][x];
            update_moisture(&topsoil->sods[y][x], &world->groundwater);
        }
    }
    topsoil->tended_until = world->tick + 1;
}

void topsoil_lay(World *world) {
    const Grid *grid = &world->grid;
    for (int32_t i = 0; rules_need_topsoil(&world->rules) && i < grid->present.count; i++) {
        if (!topsoil_is_laid(topsoil_at(world, grid->present.items[i]))) {
            lay(world, grid->present.items[i]);
        }
    }
}

/* One part in `parts` of the way, but at least 1 of it. */
static int32_t step_along(int32_t way, int32_t parts) {
    return (way + int_sign(way) * (parts - 1)) / parts;
}

static void fade_watering(Sod *sod) {
    sod->watering = (int16_t)(sod->watering - step_along(sod->watering, WATERING_VISITS));
}

void moisture_catch_up(World *world, int32_t chunk) {
    Topsoil *topsoil = topsoil_at(world, chunk);
    if (!topsoil_is_laid(topsoil)) {
        return;
    }
    const int64_t missed = (world->tick + 1 - topsoil->tended_until) / TOPSOIL_VISIT_TICKS;
    for (int32_t i = 0; i < CHUNK_SODS * CHUNK_SODS; i++) {
        Sod *sod = &topsoil->sods[i / CHUNK_SODS][i % CHUNK_SODS];
        for (int64_t visit = 0; visit < missed && sod->watering != 0; visit++) {
            fade_watering(sod);
        }
        update_moisture(sod, &world->groundwater);
    }
    topsoil->tended_until += missed > 0 ? missed * TOPSOIL_VISIT_TICKS : 0;
}

void moisture_visit(World *world, int32_t chunk, const BodyRef *found, int32_t count) {
    SodMap damp = {{0}};
    for (int32_t i = 0; i < count; i++) {
        const Body *body = world_body_at(world, found[i]);
        const Point sod = sod_of(body->position);
        damp[sod.y % CHUNK_SODS][sod.x % CHUNK_SODS] += body_is_plant(body) * body->radius / 5.0;
    }
    damp_find(damp, world, chunk);
    Topsoil *topsoil = topsoil_at(world, chunk);
    for (int32_t y = 0; y < CHUNK_SODS; y++) {
        for (int32_t x = 0; x < CHUNK_SODS; x++) {
            Sod *sod = &topsoil->sods[y][x];
            sod->damp =
                (uint8_t)(sod->damp + step_along((int32_t)damp[y][x] - sod->damp, DAMP_STEPS));
            fade_watering(sod);
            update_moisture(sod, &world->groundwater);
        }
    }
}

static void soak(World *world, int32_t chunk) {
    Topsoil *topsoil = topsoil_at(world, chunk);
    SodMap damp = {{0}};
    damp_find(damp, world, chunk);
    for (int32_t i = 0; topsoil_is_laid(topsoil) && i < CHUNK_SODS * CHUNK_SODS; i++) {
        Sod *sod = &topsoil->sods[i / CHUNK_SODS][i % CHUNK_SODS];
        const uint8_t soaked = (uint8_t)damp[i / CHUNK_SODS][i % CHUNK_SODS];
        if (soaked > sod->damp) {
            sod->damp = soaked;
            update_moisture(sod, &world->groundwater);
        }
    }
}

void moisture_soak(World *world, Box cells) {
    const Grid *grid = &world->grid;
    const Box chunks = grid_chunks_touched(grid, box_grow(cells, SEEP_SODS * SOD_CELLS));
    for (Point at = chunks.min; world->rules.moisture && at.y <= chunks.max.y; at.y++) {
        for (at.x = chunks.min.x; at.x <= chunks.max.x; at.x++) {
            const Point wrapped = {int_wrap(at.x, grid->chunks.x), int_wrap(at.y, grid->chunks.y)};
            if (grid_chunk(grid, wrapped) != NULL) {
                soak(world, grid_index_of(grid, wrapped));
            }
        }
    }
}

void moisture_water(World *world, const Device *device, double points) {
    const Box pixels = box_around(device->position, DEVICE_RADIUS);
    const Box sods = {sod_of(pixels.min), sod_of(pixels.max)};
    for (Point at = sods.min; at.y <= sods.max.y; at.y++) {
        for (at.x = sods.min.x; at.x <= sods.max.x; at.x++) {
            Sod *sod = world_sod(world, at);
            if (sod != NULL) {
                const double strength = device_strength(device, &world->grid.space, sod_center(at));
                const int32_t dose = (int32_t)(points * strength * WATERING_UNIT);
                const int32_t most = (int32_t)(sqrt(strength) * MOST_WATERING);
                sod->watering =
                    (int16_t)int_clamp(sod->watering + dose, int_min(-most, sod->watering),
                                       int_max(most, sod->watering));
                update_moisture(sod, &world->groundwater);
            }
        }
    }
}
