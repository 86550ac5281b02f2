#include "support/selection.h"

#include "sim/core/bodies.h"
#include "sim/past/lives.h"
#include "support/climate.h"

enum { LEAST_GROUP = 15, DRY_BELOW = 40, WET_FROM = 60, FLOOD_RANGE = 400 };

typedef struct {
    int32_t count, shades;
} Group;

static void join(Group *group, const Body *body) {
    group->count++;
    group->shades += body->shade;
}

static double darkness(Group group) {
    return 50.0 * group.shades / int_max(1, group.count);
}

static bool is_grazer(const Body *body) {
    return body->diet == DIET_HERBIVORE && body_is_alive(body);
}

ShadeGap measure_shade_gap(const World *world) {
    Group dry[WORLD_MAX_SPECIES] = {0};
    Group wet[WORLD_MAX_SPECIES] = {0};
    FOR_EACH_BODY(body, world, ANIMALS) {
        const int32_t moisture = world_soil(world, body->position).moisture;
        if (is_grazer(body) && (moisture < DRY_BELOW || moisture >= WET_FROM)) {
            join(&(moisture < DRY_BELOW ? dry : wet)[body->species], body);
        }
    }
    ShadeGap widest = {0};
    for (int32_t i = 0; i < world_species_count(world); i++) {
        const ShadeGap gap = {i, darkness(dry[i]), darkness(wet[i])};
        if (int_min(dry[i].count, wet[i].count) >= LEAST_GROUP &&
            gap.wet - gap.dry > widest.wet - widest.dry) {
            widest = gap;
        }
    }
    return widest;
}

double measure_inheritance(World *world, int32_t minutes) {
    int32_t born = 0;
    int32_t alike = 0;
    for (int32_t tick = 0; tick < minutes * TICKS_A_MINUTE; tick++) {
        const BodyId last = world->last_id;
        world_step(world);
        FOR_EACH_BODY(body, world, ANIMALS) {
            if (body->id > last) {
                const Life *dead = lives_find(&world->past, body->parent);
                born++;
                alike += body->shade ==
                         (dead != NULL ? dead->shade : bodies_find(world, body->parent)->shade);
            }
        }
    }
    return 100.0 * alike / int_max(1, born);
}

void remove_hunters(World *world) {
    for (int32_t i = 0; i < world_species_count(world); i++) {
        if (world_species(world, i)->diet == DIET_CARNIVORE) {
            world_apply(world,
                        &(Command){COMMAND_REMOVE_SPECIES, *world_species(world, i), .value = 1});
        }
    }
}

static int32_t sum_moisture(const World *world, Box area) {
    int32_t sum = 0;
    for (Point at = area.min; at.y <= area.max.y; at.y += SOD_SIZE) {
        for (at.x = area.min.x; at.x <= area.max.x; at.x += SOD_SIZE) {
            sum += world_soil(world, at).moisture;
        }
    }
    return sum;
}

static Box find_driest_area(const World *world) {
    const Point size = world_space(world).size;
    Box driest = box_around((Point){FLOOD_RANGE, FLOOD_RANGE}, FLOOD_RANGE);
    for (Point at = {FLOOD_RANGE, FLOOD_RANGE}; at.y < size.y - FLOOD_RANGE; at.y += 2 * SOD_SIZE) {
        for (at.x = FLOOD_RANGE; at.x < size.x - FLOOD_RANGE; at.x += 2 * SOD_SIZE) {
            if (sum_moisture(world, box_around(at, FLOOD_RANGE)) < sum_moisture(world, driest)) {
                driest = box_around(at, FLOOD_RANGE);
            }
        }
    }
    return driest;
}

static double darkness_in(const World *world, Box area) {
    Group group = {0};
    FOR_EACH_BODY(body, world, ANIMALS) {
        if (is_grazer(body) && box_holds(area, body->position)) {
            join(&group, body);
        }
    }
    return darkness(group);
}

Darkening measure_flooding(World *world, int32_t minutes) {
    enum { BRUSH = 4, SPACING = 2 * FLOOD_RANGE / 3 };
    const Box area = find_driest_area(world);
    const double before = darkness_in(world, area);
    for (int32_t i = 0; i < 16; i++) {
        const Point pond = point_add(area.min, (Point){i % 4 * SPACING, i / 4 * SPACING});
        world_apply(world, &(Command){COMMAND_PAINT, .terrain = TERRAIN_WATER, .from = pond,
                                      .point = pond, .brush = BRUSH});
    }
    play_minutes(world, minutes);
    return (Darkening){before, darkness_in(world, area)};
}

double mean_points(const World *world, Diet diet, Trait trait) {
    int32_t points = 0;
    int32_t count = 0;
    FOR_EACH_BODY(body, world, ANIMALS) {
        if (body->diet == diet && body_is_alive(body)) {
            points += body->traits[trait];
            count++;
        }
    }
    return (double)points / int_max(1, count);
}
