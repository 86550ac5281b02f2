/* Reads a world, and lists its species. */
#include "sim/core/state.h"

#include "base/words.h"
#include "sim/core/bodies.h"
#include "sim/core/setup.h"
#include "sim/rules/sky.h"

#include <string.h>

Space world_space(const World *world) {
    return world->grid.space;
}

/* A favorite is one level down the food chain. Its name may be in any letter case. */
static int32_t find_favorite(const World *world, const Species *eater) {
    int32_t found = SPECIES_UNKNOWN;
    for (int32_t i = world->species.count - 1; eater->favorite[0] != '\0' && i >= 0; i--) {
        const Species *food = &world->species.items[i];
        if (food->diet + 1 == eater->diet && words_equal(food->name, eater->favorite)) {
            found = i;
        }
    }
    return found;
}

void world_match_favorites(World *world) {
    for (int32_t i = 0; i < world->species.count; i++) {
        world->favorites[i] = (int16_t)find_favorite(world, &world->species.items[i]);
    }
}

int32_t world_add_species(World *world, const Species *species) {
    assert(world->species.count < WORLD_MAX_SPECIES);
    assert(world_find_species(world, species->name) == SPECIES_UNKNOWN);
    assert(species->size >= SPECIES_MIN_SIZE && species->size <= SPECIES_MAX_SIZE);
    species_retain(species);
    ARRAY_PUSH(&world->species, *species);
    ARRAY_PUSH(&world->census, (Census){0});
    world_match_favorites(world);
    return world->species.count - 1;
}

int32_t world_find_species(const World *world, const char *name) {
    for (int32_t i = 0; i < world->species.count; i++) {
        if (strcmp(world->species.items[i].name, name) == 0) {
            return i;
        }
    }
    return SPECIES_UNKNOWN;
}

int64_t world_tick(const World *world) {
    return world->tick;
}

Sky world_sky(const World *world) {
    return sky_at(&world->rules, world->seed, world->tick);
}

uint64_t world_seed(const World *world) {
    return world->seed;
}

int32_t world_species_count(const World *world) {
    return world->species.count;
}

const Species *world_species(const World *world, int32_t index) {
    assert(index >= 0 && index < world->species.count);
    return &world->species.items[index];
}

const Census *world_census(const World *world, int32_t species) {
    assert(species >= 0 && species < world->census.count);
    return &world->census.items[species];
}

int32_t world_body_count(const World *world) {
    return world->bodies[PLANTS].count + world->bodies[ANIMALS].count;
}

const Body *world_body(const World *world, int32_t index) {
    assert(index >= 0 && index < world_body_count(world));
    const int32_t plants = world->bodies[PLANTS].count;
    return index < plants ? &world->bodies[PLANTS].items[index]
                          : &world->bodies[ANIMALS].items[index - plants];
}

int32_t world_corpse_count(const World *world) {
    return world->corpse_count;
}

Body *bodies_find(const World *world, BodyId id) {
    for (int32_t kingdom = ANIMALS; kingdom >= PLANTS; kingdom--) {
        FOR_EACH_BODY(body, world, kingdom) {
            if (body->id == id) {
                return body;
            }
        }
    }
    return NULL;
}
