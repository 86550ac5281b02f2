#include "content/field.h"

#include "content/scenario_parts.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    CHUNK_AREA = CHUNK_SIZE * CHUNK_SIZE,
    FIELD_THAT_FITS = 4,         /* entrants, for whom the ground keeps its size */
    ENTRANTS_PER_GROUND = 8,     /* each so many more add its area once again */
    AMPLE_GROUND = 20,           /* chunks; a larger ground grows only as far as this one would */
    LEAST_AREA = CHUNK_AREA / 2, /* for each entrant, whose founders then cover a sixteenth of it */
};

static double area_of(const Scenario *ground) {
    return (double)ground->space.size.x * ground->space.size.y;
}

/* Of the ground's area. */
static double growth_for(const Scenario *ground, int32_t entrants) {
    const double growth = 1 + (double)(entrants - FIELD_THAT_FITS) / ENTRANTS_PER_GROUND;
    const double share = fmin(1, (double)AMPLE_GROUND * CHUNK_AREA / area_of(ground));
    return ground->is_resizable ? fmax(1, growth * share) : 1;
}

int32_t field_heat_size(const Scenario *ground) {
    int32_t size = int_min(FIELD_MOST_IN_HEAT, WORLD_MAX_SPECIES - ground->species.count);
    while (size > 2 && area_of(ground) * growth_for(ground, size) < (double)size * LEAST_AREA) {
        size--;
    }
    return int_max(1, size);
}

int32_t field_heat_count(const Scenario *ground, int32_t entrants) {
    const int32_t size = field_heat_size(ground);
    return int_max(1, (entrants + size - 1) / size);
}

/* Of all that bears on play but its brain, whose fingerprint changes with every name in its file.
 */
static uint64_t hash_build(const Species *species) {
    const int32_t figures[] = {
        (int32_t)species->diet,   species->size,           species->seed_spread,
        (int32_t)species->avoid,  (int32_t)species->habit, (int32_t)species->lifestyle,
        (int32_t)species->active, species->has_moisture,   species->moisture,
        species->has_shade,       (int32_t)species->shade,
    };
    uint64_t hash = hash_text(hash_bytes(0, species->traits, TRAIT_COUNT), species->favorite);
    for (int32_t i = 0; i < COUNT_OF(figures); i++) {
        hash = hash_add(hash, (uint64_t)figures[i]);
    }
    for (int32_t i = 0; i < LIST_COUNT; i++) {
        hash = hash_add(hash, species->rankings[i]);
    }
    return hash;
}

static int compare_numbers(uint64_t a, uint64_t b) {
    return (a > b) - (a < b);
}

/* Names only part those that are otherwise the same. */
static int compare_entrants(const void *left, const void *right) {
    const Addition *a = *(const Addition *const *)left;
    const Addition *b = *(const Addition *const *)right;
    int order = compare_numbers(hash_build(&a->species), hash_build(&b->species));
    order = order != 0
                ? order
                : compare_numbers(a->species.brain.fingerprint, b->species.brain.fingerprint);
    order = order != 0 ? order : strcmp(a->species.name, b->species.name);
    return order != 0 ? order : strcmp(a->path.text, b->path.text);
}

static void sort(Field *field) {
    if (field->count > 1) {
        qsort((void *)field->items, (size_t)field->count, ARRAY_ITEM_SIZE(field), compare_entrants);
    }
}

void field_keep_heat(Field *field, int32_t heat, int32_t heats, uint64_t seed) {
    sort(field);
    Dice dice = {hash_mix(seed)};
    for (int32_t i = field->count - 1; i > 0; i--) {
        const int32_t other = dice_range(&dice, 0, i);
        const Addition *drawn = field->items[other];
        field->items[other] = field->items[i];
        field->items[i] = drawn;
    }
    Field kept = {0};
    int32_t dealt = 0;
    for (Diet diet = 0; diet < DIET_COUNT; diet++) {
        for (int32_t i = 0; i < field->count; i++) {
            if (field->items[i]->species.diet == diet && dealt++ % heats == heat - 1) {
                ARRAY_PUSH(&kept, field->items[i]);
            }
        }
    }
    free((void *)field->items);
    *field = kept;
}

/* The last comes first. */
static void rotate(Scenario *scenario, Field *field) {
    const int32_t last = scenario->species.count - 1;
    const Species species = scenario->species.items[last];
    const Path origin = scenario->origins.items[last];
    const Addition *entrant = field->items[field->count - 1];
    scenario->species.count = scenario->origins.count = last;
    field->count--;
    ARRAY_INSERT(&scenario->species, last - field->count, species);
    ARRAY_INSERT(&scenario->origins, last - field->count, origin);
    ARRAY_INSERT(field, 0, entrant);
}

bool field_seat(Scenario *scenario, Field *field, Error *error) {
    const int32_t percent = (int32_t)(100 * sqrt(growth_for(scenario, field->count)));
    const WorldOptions size = {.size_percent = int_min(percent, WORLD_MAX_SIZE_PERCENT)};
    bool ok = percent == 100 || resize_scenario(scenario, &size, error);
    sort(field);
    /* They are named before they are turned, so that "Beetle 2" is the same one in every seed. */
    for (int32_t i = 0; ok && i < field->count; i++) {
        ok = scenario_add(scenario, field->items[i], error);
    }
    for (uint64_t i = 0; ok && field->count > 1 && i < scenario->seed % (uint64_t)field->count;
         i++) {
        rotate(scenario, field);
    }
    return ok;
}

World *field_build(const Scenario *ground, Field *field, uint64_t seed, Error *error) {
    Scenario copy = *ground; /* it borrows all but what is copied below */
    copy.seed = seed;
    copy.species = (SpeciesList){0};
    copy.origins = copy.sources = (PathList){0};
    copy.populate = (PopulateList){0};
    ARRAY_COPY(&copy.species, &ground->species);
    ARRAY_COPY(&copy.origins, &ground->origins);
    ARRAY_COPY(&copy.populate, &ground->populate);
    for (int32_t i = 0; i < copy.species.count; i++) {
        species_retain(&copy.species.items[i]);
    }
    World *world = field_seat(&copy, field, error) ? scenario_build(&copy, error) : NULL;
    species_list_destroy(&copy.species);
    free(copy.origins.items);
    free(copy.sources.items);
    free(copy.populate.items);
    return world;
}
