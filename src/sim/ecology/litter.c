#include "sim/ecology/litter.h"

enum {
    /* A visit takes one part in so many. */
    ROTTING_VISITS = 48,
    HUMUS_VISITS = 96,
    FUNGUS_VISITS = 8,
    /* Energy that a plant sheds in a visit, for each pixel of its radius. */
    SHEDDING = 2,
    AUTUMN_SHEDDING = 12,
};

void litter_drop(World *world, Point pixel, int32_t energy) {
    Sod *sod = world->rules.litter ? world_sod(world, sod_of(pixel)) : NULL;
    if (sod != NULL) {
        sod_add_litter(sod, energy);
    }
}

/* Number 4 is the pixel's own. */
static Sod *sod_around(const World *world, Point pixel, int32_t number) {
    return world_sod(world, point_add(sod_of(pixel), (Point){number % 3 - 1, number / 3 - 1}));
}

int32_t litter_around(const World *world, Point pixel) {
    int32_t litter = 0;
    for (int32_t i = 0; i < 9; i++) {
        const Sod *sod = sod_around(world, pixel, i);
        litter += sod != NULL ? sod->litter : 0;
    }
    return litter;
}

static int32_t decompose(Sod *sod, int32_t most) {
    const int32_t taken = int_clamp(most, 0, sod->litter);
    sod->litter = (uint16_t)(sod->litter - taken);
    sod->humus = (uint16_t)int_min(sod->humus + taken, MOST_HUMUS);
    return taken;
}

int32_t litter_eat(World *world, Point pixel, int32_t most) {
    Sod *sod = world_sod(world, sod_of(pixel));
    return sod != NULL ? decompose(sod, most) : 0;
}

static void feed_fungus(World *world, Body *fungus) {
    const double share = moisture_fit(&world->rules, &world->species.items[fungus->species],
                                      world_soil_under(world, fungus).moisture) /
                         FUNGUS_VISITS;
    for (int32_t i = 0; i < 9; i++) {
        Sod *sod = sod_around(world, fungus->position, i);
        if (sod != NULL) {
            const int32_t room = (int32_t)(body_store(fungus) - fungus->energy);
            fungus->energy += decompose(sod, int_min(room, (int32_t)(sod->litter * share)));
        }
    }
}

/* Leaves fall up to a sod away. */
static void shed(World *world, Body *plant) {
    const bool is_autumn = world->sky.season == SEASON_AUTUMN;
    const int32_t leaves = plant->radius * (is_autumn ? AUTUMN_SHEDDING : SHEDDING);
    if (plant->energy - leaves > body_store(plant) / 10.0) {
        Dice dice = world_dice(world, plant->id, PURPOSE_TOPSOIL);
        Point place = plant->position;
        place.x += dice_range(&dice, -SOD_SIZE / 2, SOD_SIZE / 2);
        place.y += dice_range(&dice, -SOD_SIZE / 2, SOD_SIZE / 2);
        plant->energy -= leaves;
        litter_drop(world, place, leaves);
    }
}

/* A remainder is rounded by lot. */
static uint16_t decay(uint16_t amount, int32_t visits, Dice *dice) {
    return (uint16_t)(amount - (amount + dice_range(dice, 0, visits - 1)) / visits);
}

void litter_visit(World *world, int32_t chunk, const BodyRef *found, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        Body *body = world_body_at(world, found[i]);
        if (body_is_plant(body)) {
            (world_lifestyle(world, body) == LIFESTYLE_DECOMPOSER ? feed_fungus : shed)(world,
                                                                                        body);
        }
    }
    Topsoil *topsoil = grid_topsoil(&world->grid, world->grid.table[chunk]);
    Dice dice = {hash_add(world_lottery(world, PURPOSE_TOPSOIL), (uint64_t)chunk)};
    for (int32_t i = 0; i < CHUNK_SODS * CHUNK_SODS; i++) {
        Sod *sod = &topsoil->sods[i / CHUNK_SODS][i % CHUNK_SODS];
        sod->litter = decay(sod->litter, ROTTING_VISITS, &dice);
        sod->humus = decay(sod->humus, HUMUS_VISITS, &dice);
    }
}
