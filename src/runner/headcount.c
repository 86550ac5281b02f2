#include "runner/headcount.h"

#include "base/hash.h"
#include "sim/core/awake_area.h"

static void measure_moisture(Headcount *headcount, const World *world) {
    const Point size = box_size(headcount->land);
    for (int64_t y = 0; y < HEADCOUNT_SIDE; y++) {
        for (int64_t x = 0; x < HEADCOUNT_SIDE; x++) {
            const Point offset = {(int32_t)((2 * x + 1) * size.x / HEADCOUNT_SIDE / 2),
                                  (int32_t)((2 * y + 1) * size.y / HEADCOUNT_SIDE / 2)};
            const Point pixel =
                space_wrap(&world->grid.space, point_add(headcount->land.min, offset));
            headcount->moisture[y][x] = (uint8_t)world_soil(world, pixel).moisture;
        }
    }
}

static void count_member(Headcount *headcount, const World *world, const Body *body) {
    const Point position =
        space_near(&world->grid.space, body->position, box_center(headcount->land));
    ARRAY_PUSH(&headcount->dots, (HeadcountDot){position, (Shade)body->shade});
    headcount->counts[ground_kind(world_soil_under(world, body).moisture)][body->shade]++;
    if (body->generation > headcount->latest_generation) {
        headcount->latest_generation = body->generation;
    }
}

static void count_members(Headcount *headcount, const World *world) {
    const Species *species = &world->species.items[headcount->species];
    const Kingdom kingdom = species->diet == DIET_PLANT ? PLANTS : ANIMALS;
    const int64_t alive = world->census.items[headcount->species].alive;
    const int32_t bodies = alive > 0 ? world->bodies[kingdom].count : 0;
    const int32_t stride = headcount->sampling =
        (int32_t)((alive - 1) / HEADCOUNT_MOST_MEMBERS) + 1;
    int64_t points[TRAIT_COUNT] = {0};
    for (int32_t i = 0; i + stride <= bodies; i += stride) {
        /* Bodies lie in order of place, so even steps would draw streaks. */
        const int32_t aside = stride > 1 ? (int32_t)(hash_mix((uint64_t)i) % (uint64_t)stride) : 0;
        const Body *body = &world->bodies[kingdom].items[i + aside];
        if (body->species != headcount->species || !body_is_alive(body)) {
            continue;
        }
        count_member(headcount, world, body);
        for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
            points[trait] += body->traits[trait];
        }
    }
    const int32_t count = headcount->dots.count;
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        headcount->traits[trait] =
            (uint8_t)(count > 0 ? (points[trait] + count / 2) / count : species->traits[trait]);
    }
}

void headcount_take(Headcount *headcount, const World *world, int32_t species) {
    headcount->is_taken = species >= 0 && species < world->species.count;
    if (!headcount->is_taken) {
        return;
    }
    *headcount =
        (Headcount){true, species, .dots = headcount->dots, .land = world_spawn_area(world)};
    headcount->dots.count = 0;
    count_members(headcount, world);
    measure_moisture(headcount, world);
}
