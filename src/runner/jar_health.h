/* How a jar is doing, and why. The window puts it into words. */
#ifndef RUNNER_JAR_HEALTH_H
#define RUNNER_JAR_HEALTH_H

#include "terrarium/world.h"

/* The first that holds is the one that is told. Beside some is what `species` is. */
typedef enum {
    JAR_EMPTY,
    JAR_NO_PLANTS,
    JAR_ONLY_SEEDS,
    JAR_TOO_DARK,
    JAR_NO_PREY,          /* there are hunters, and no grazers */
    JAR_TOO_MANY_HUNTERS, /* for the grazers */
    JAR_TOO_DRY,          /* a plant, most of whose members are wilting */
    JAR_TOO_WET,          /* the same */
    JAR_FOOD_SHORT,       /* a grazer that is mostly hungry, with little of its favorite `food` */
    JAR_FOOD_GONE,        /* an animal that breeds little, having none of its favorite `food` */
    JAR_GRAZERS_HUNGRY,
    JAR_NO_GRAZERS,
    JAR_GRAZERS_IN_EGGS,
    JAR_NO_HUNTERS,
    JAR_HUNTERS_IN_EGGS,
    JAR_WELL,
    JAR_STATE_COUNT
} JarState;

typedef struct {
    JarState state;
    int32_t species, food;
    int64_t sustained_ticks;
} JarHealth;

JarHealth jar_health(const World *world);

#endif
