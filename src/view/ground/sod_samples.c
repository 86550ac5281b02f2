#include "view/ground/sod_samples.h"

#include <string.h>

static ShownSod guess(const TerrainCopy *terrain_copy, Point pixel) {
    const float usual = 40;
    return (ShownSod){.moisture =
                          (uint8_t)(usual + 0.35F * terrain_copy_damp(terrain_copy, pixel))};
}

/* Past a wall, the ground goes on as it is at the wall. */
static Point within_world(const Space *space, Point pixel) {
    return box_clamp(space_box(space), space_wrap(space, pixel));
}

Box sod_samples_take(SodSamples *samples, const TerrainCopy *terrain_copy,
                     const TopsoilCopy *topsoil) {
    Box changed = NOWHERE;
    if (samples->taken == topsoil->version + 1) {
        return changed;
    }
    Point chunk = {-1, -1};
    const ShownTopsoil *shown = NULL;
    for (int32_t i = 0; i < samples->side * samples->side; i++) {
        const Point at = {i % samples->side, i / samples->side};
        const Point pixel = within_world(&terrain_copy->space, sod_samples_pixel(samples, at));
        if (!point_equal(chunk, chunk_of_pixel(pixel))) {
            chunk = chunk_of_pixel(pixel);
            shown = topsoil_copy_chunk(topsoil, chunk);
        }
        ShownSod sod = samples->points[i];
        if (shown != NULL) {
            sod = shown->sods[sod_of(pixel).y % CHUNK_SODS][sod_of(pixel).x % CHUNK_SODS];
        } else if (samples->taken == 0 || !is_awake(&terrain_copy->awake_area, chunk)) {
            sod = guess(terrain_copy, pixel);
        }
        if (memcmp(&sod, &samples->points[i], sizeof sod) != 0) {
            samples->points[i] = sod;
            changed = box_union(changed, box_around(at, 0));
        }
    }
    samples->taken = topsoil->version + 1;
    return changed;
}
