#include "support/climate.h"

#include "sim/core/setup.h"

#include <assert.h>
#include <math.h>

enum { MOST_MINUTES = 60, MOST_SPECIES = 32 };

void play_minutes(World *world, int32_t minutes) {
    for (int32_t tick = 0; tick < minutes * TICKS_A_MINUTE; tick++) {
        world_step(world);
    }
}

Belts measure_belts(const World *world) {
    double sums[WORLD_MAX_SPECIES] = {0};
    for (int32_t i = 0; i < world_body_count(world); i++) {
        const Body *body = world_body(world, i);
        sums[body->species] += world_soil(world, body->position).moisture;
    }
    Belts belts = {0};
    double driest = INFINITY;
    double wettest = -1;
    for (int32_t i = 0; i < world_species_count(world); i++) {
        const int64_t alive = world_census(world, i)->alive;
        if (world_species(world, i)->diet == DIET_PLANT && alive > 0) {
            const double mean = sums[i] / (double)alive;
            belts.wettest = mean > wettest ? i : belts.wettest;
            wettest = fmax(wettest, mean);
            driest = fmin(driest, mean);
        }
    }
    belts.gap = wettest - driest;
    return belts;
}

static double correlate(const double *a, const double *b, int32_t count) {
    double means[2] = {0, 0};
    for (int32_t i = 0; i < count; i++) {
        means[0] += a[i] / count;
        means[1] += b[i] / count;
    }
    double shared = 0;
    double spreads[2] = {0, 0};
    for (int32_t i = 0; i < count; i++) {
        shared += (a[i] - means[0]) * (b[i] - means[1]);
        spreads[0] += (a[i] - means[0]) * (a[i] - means[0]);
        spreads[1] += (b[i] - means[1]) * (b[i] - means[1]);
    }
    return shared != 0 ? shared / sqrt(spreads[0] * spreads[1]) : 0;
}

Swings measure_swings(World *world, int32_t minutes) {
    const int32_t count = world_species_count(world);
    assert(minutes <= MOST_MINUTES && count <= MOST_SPECIES);
    double numbers[MOST_SPECIES][MOST_MINUTES];
    for (int32_t minute = 0; minute < minutes; minute++) {
        play_minutes(world, 1);
        for (int32_t i = 0; i < count; i++) {
            numbers[i][minute] = (double)world_census(world, i)->alive;
        }
    }
    Swings swings = {0};
    for (int32_t i = 0; i < count; i++) {
        double lowest = INFINITY;
        double highest = 0;
        for (int32_t minute = 0; minute < minutes; minute++) {
            lowest = fmin(lowest, numbers[i][minute]);
            highest = fmax(highest, numbers[i][minute]);
        }
        swings.doubled += highest > 0 && highest >= 2 * lowest;
        for (int32_t j = 0; j < i; j++) {
            swings.correlation +=
                2 * correlate(numbers[i], numbers[j], minutes) / (count * (count - 1));
        }
    }
    return swings;
}

static void set_rain(World *world, int32_t percent) {
    world_apply(world, &(Command){COMMAND_SET_RULE, .rule = "rain", .value = percent});
}

Drought measure_drought(World *world, int32_t species) {
    const Census *census = world_census(world, species);
    Drought drought = {.before = census->alive};
    set_rain(world, 0);
    play_minutes(world, 20);
    drought.after = census->alive;
    set_rain(world, 100);
    for (int32_t minute = 0; minute < 40; minute++) {
        play_minutes(world, 1);
        drought.recovered = census->alive > drought.recovered ? census->alive : drought.recovered;
    }
    return drought;
}

static Point find_driest(const World *world, int32_t margin) {
    const Space space = world_space(world);
    Point driest = {margin, margin};
    for (Point at = driest; at.y < space.size.y - margin; at.y += margin / 2) {
        for (at.x = margin; at.x < space.size.x - margin; at.x += margin / 2) {
            if (world_soil(world, at).moisture < world_soil(world, driest).moisture) {
                driest = at;
            }
        }
    }
    return driest;
}

int32_t measure_fringe(World *world, int32_t species, int32_t minutes) {
    enum { BRUSH = 12, REACH = BRUSH * CELL_SIZE + 100 };
    const Point pond = find_driest(world, REACH);
    world_apply(world, &(Command){COMMAND_PAINT, .terrain = TERRAIN_WATER, .from = pond,
                                  .point = pond, .brush = BRUSH});
    play_minutes(world, minutes);
    int32_t count = 0;
    for (int32_t i = 0; i < world_body_count(world); i++) {
        const Body *body = world_body(world, i);
        count += body->species == species &&
                 point_norm(point_subtract(body->position, pond)) <= (int64_t)REACH * REACH;
    }
    return count;
}
