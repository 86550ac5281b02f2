/* The steps by which the window's prompts stock an empty jar. `make balance` follows them too. */
#ifndef RUNNER_JAR_RECIPE_H
#define RUNNER_JAR_RECIPE_H

#include "terrarium/world.h"

typedef enum { STEP_WATER, STEP_PLANTS, STEP_GRAZERS, STEP_HUNTERS, STEP_COUNT } RecipeStep;

enum { RECIPE_MOST_OFFERS = 4, RECIPE_BRUSH = 4 };

typedef struct {
    int32_t wanted;                         /* cells of water, or bodies */
    const char *offers[RECIPE_MOST_OFFERS]; /* stock species; any NULLs come last */
} RecipeItem;

extern const RecipeItem RECIPE[STEP_COUNT];

/* Bodies count even once they have died, so that no step has to be done twice. */
typedef struct {
    int32_t counts[STEP_COUNT]; /* at most what is wanted */
} RecipeProgress;

RecipeProgress recipe_progress(const World *world);

#endif
