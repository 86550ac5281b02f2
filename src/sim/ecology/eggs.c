#include "sim/ecology/eggs.h"

#include "sim/core/spots.h"
#include "sim/ecology/habitat.h"
#include "sim/ecology/neighbors.h"

#include <math.h>
#include <string.h>

enum {
    SEED_DROP_RANGE = 64, /* pixels on each axis */
    LEAST_PREY = 10,      /* in range of a hunter's egg */
};

static const double SPROUTING_FIT = 0.4;

const EggArray *eggs_in_chunk(const World *world, int32_t chunk) {
    static const EggArray NONE = {0};
    return world->eggs != NULL ? &world->eggs[chunk] : &NONE;
}

static int32_t chunk_around(const World *world, Point pixel) {
    return grid_index_of(&world->grid, chunk_of_pixel(pixel));
}

static bool has_room(const World *world, Point pixel, int32_t species) {
    const EggArray *eggs = eggs_in_chunk(world, chunk_around(world, pixel));
    for (int32_t place = 0; place < eggs->count; place++) {
        if (eggs->items[place].species == species) {
            return false;
        }
    }
    return true;
}

void eggs_add(World *world, const Egg *egg) {
    assert(has_room(world, egg->position, egg->species));
    if (world->eggs == NULL) {
        const Point chunks = world->grid.chunks;
        world->eggs = memory_allocate((size_t)chunks.x * (size_t)chunks.y, sizeof *world->eggs);
    }
    EggArray *eggs = &world->eggs[chunk_around(world, egg->position)];
    int32_t place = 0;
    while (place < eggs->count && eggs->items[place].species < egg->species) {
        place++;
    }
    ARRAY_INSERT(eggs, place, *egg);
    world->census.items[egg->species].dormant++;
}

void eggs_add_all(World *world, EggArray *eggs) {
    for (int32_t i = 0; i < eggs->count; i++) {
        eggs_add(world, &eggs->items[i]);
    }
    eggs->count = 0;
}

/* An egg lies where its parent stands, and a seed beside its parent, where it can be seen. */
bool eggs_try_to_lay(World *world, Offspring *child) {
    Dice dice = world_dice(world, child->body.parent, PURPOSE_DORMANCY);
    Body body = child->body;
    if (dice_range(&dice, 1, 100) > world->rules.dormancy ||
        (body_is_plant(&body) &&
         !spot_try_around(world, &body, body.position, SEED_DROP_RANGE, &dice)) ||
        !has_room(world, body.position, body.species)) {
        return false;
    }
    Egg egg = {.energy = body.energy,
               .position = body.position,
               .parent = body.parent,
               .generation = body.generation,
               .morsels = body.morsels,
               .species = body.species,
               .shade = body.shade,
               .is_traced = body.is_traced,
               .dna = bytes_take(&child->dna)};
    memcpy(egg.traits, body.traits, sizeof egg.traits);
    eggs_add(world, &egg);
    body.id = body.parent;
    world_event_add(world, WORLD_EVENT_LAYING, &body, NULL, 0);
    return true;
}

Egg eggs_take(World *world, int32_t chunk, int32_t place) {
    EggArray *eggs = &world->eggs[chunk];
    assert(place >= 0 && place < eggs->count);
    const Egg egg = eggs->items[place];
    ARRAY_REMOVE(eggs, place);
    if (eggs->count == 0) {
        free(eggs->items);
        *eggs = (EggArray){0};
    }
    world->census.items[egg.species].dormant--;
    return egg;
}

static void destroy(World *world, int32_t chunk, int32_t place) {
    Egg egg = eggs_take(world, chunk, place);
    bytes_clear(&egg.dna);
}

int32_t eggs_remove(World *world, Box cells, EggTest *is_doomed, const void *context) {
    const Grid *grid = &world->grid;
    const Box chunks = grid_chunks_touched(grid, cells);
    int32_t removed = 0;
    for (int32_t y = chunks.min.y; y <= chunks.max.y; y++) {
        for (int32_t x = chunks.min.x; x <= chunks.max.x; x++) {
            const Point wrapped = {int_wrap(x, grid->chunks.x), int_wrap(y, grid->chunks.y)};
            const int32_t chunk = grid_index_of(grid, wrapped);
            for (int32_t place = eggs_in_chunk(world, chunk)->count - 1; place >= 0; place--) {
                if (is_doomed(world, &world->eggs[chunk].items[place], context)) {
                    destroy(world, chunk, place);
                    removed++;
                }
            }
        }
    }
    return removed;
}

void eggs_clear_chunk(World *world, int32_t chunk) {
    while (eggs_in_chunk(world, chunk)->count > 0) {
        destroy(world, chunk, 0);
    }
}

Body egg_newborn(const World *world, const Egg *egg) {
    const Species *species = &world->species.items[egg->species];
    Body body = body_newborn_with(
        species, world_inherited_traits(world, egg->species, egg->parent, egg->traits));
    body.species = egg->species;
    body.position = egg->position;
    body.generation = egg->generation;
    body.parent = egg->parent;
    body.shade = egg->shade;
    body.is_traced = egg->is_traced;
    body.energy = fmin(body.energy, egg->energy);
    body.morsels = (uint16_t)int_min(body.morsels, egg->morsels);
    return body;
}

static EggNeed seed_need(const World *world, Body seed) {
    const Species *species = &world->species.items[seed.species];
    const bool is_fungus = world_lifestyle(world, &seed) == LIFESTYLE_DECOMPOSER;
    if (!is_fungus && world->rules.light <= seed.adult_radius) {
        return EGG_NEEDS_LIGHT;
    }
    if (habitat_fit(world, &seed) < SPROUTING_FIT) {
        return world_soil_under(world, &seed).moisture < species->moisture ? EGG_NEEDS_WETTER_GROUND
                                                                           : EGG_NEEDS_DRIER_GROUND;
    }
    if (habitat_rooting_chance(world, &seed) < SPROUTING_FIT / 2) {
        return EGG_NEEDS_LITTER;
    }
    return spot_try(world, &seed, seed.position) && spot_suits_seed(world, &seed)
               ? EGG_NEEDS_NOTHING
               : EGG_NEEDS_GAP;
}

EggNeed egg_need(const World *world, Body young, Neighbors neighbors) {
    if (body_is_plant(&young)) {
        return seed_need(world, young);
    }
    if (neighbors.crowding > 0) {
        return EGG_NEEDS_NO_KIN;
    }
    if (young.diet == DIET_HERBIVORE && neighbors.alive[DIET_PLANT] == 0) {
        return EGG_NEEDS_PLANTS;
    }
    if (young.diet == DIET_CARNIVORE && neighbors.alive[DIET_HERBIVORE] < LEAST_PREY) {
        return EGG_NEEDS_PREY;
    }
    /* A grazer that hatched among too many would only feed them. */
    return neighbors_lack_prey(&world->rules, neighbors) ? EGG_NEEDS_FEWER_HUNTERS
                                                         : EGG_NEEDS_NOTHING;
}
