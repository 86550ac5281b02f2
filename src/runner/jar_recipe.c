#include "runner/jar_recipe.h"

#include "base/bits.h"
#include "sim/core/state.h"

const RecipeItem RECIPE[STEP_COUNT] = {
    [STEP_WATER] = {.wanted = 160},
    [STEP_PLANTS] = {30,
                     {VERBATIM("Clover"), VERBATIM("Daisy"), VERBATIM("Fern"), VERBATIM("Reed")}},
    [STEP_GRAZERS] = {20,
                      {VERBATIM("Beetle"), VERBATIM("Butterfly"), VERBATIM("Boatman"),
                       VERBATIM("Pillbug")}},
    [STEP_HUNTERS] = {4, {VERBATIM("Spider"), VERBATIM("Ant")}},
};

static int64_t count_water(const Grid *grid) {
    int64_t cells = 0;
    for (int32_t i = 0; i < grid->present.count && cells < RECIPE[STEP_WATER].wanted; i++) {
        const Chunk *chunk = grid->table[grid->present.items[i]];
        for (int32_t y = 0; y < CHUNK_CELLS; y++) {
            cells += bits_count(chunk->layers[LAYER_TERRAIN][y] & ~chunk->layers[LAYER_ROCK][y]);
        }
    }
    return cells;
}

RecipeProgress recipe_progress(const World *world) {
    static const RecipeStep STEPS[DIET_COUNT] = {[DIET_PLANT] = STEP_PLANTS,
                                                 [DIET_HERBIVORE] = STEP_GRAZERS,
                                                 [DIET_CARNIVORE] = STEP_HUNTERS};
    int64_t counts[STEP_COUNT] = {[STEP_WATER] = count_water(&world->grid)};
    for (int32_t i = 0; i < world_species_count(world); i++) {
        const Census *census = world_census(world, i);
        int64_t *count = &counts[STEPS[world_species(world, i)->diet]];
        *count += census->alive;
        for (Cause cause = 0; cause < CAUSE_COUNT; cause++) {
            *count += census->died[cause];
        }
    }
    RecipeProgress progress;
    for (RecipeStep step = 0; step < STEP_COUNT; step++) {
        progress.counts[step] =
            counts[step] < RECIPE[step].wanted ? (int32_t)counts[step] : RECIPE[step].wanted;
    }
    return progress;
}
