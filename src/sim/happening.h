/* A record of what happens to bodies, for whoever watches. No rule reads it. */
#ifndef SIM_HAPPENING_H
#define SIM_HAPPENING_H

#include "terrarium/world.h"

typedef enum {
    HAPPENING_ARRIVAL,   /* by a command */
    HAPPENING_BIRTH,     /* the other is its parent */
    HAPPENING_MEAL,      /* it began to eat the other */
    HAPPENING_BLOW,      /* the other struck it, for `amount` wounds */
    HAPPENING_DEATH,     /* `amount` is the Cause; after a fatal blow, that comes just before */
    HAPPENING_DEPARTURE, /* into a teleporter */
    HAPPENING_LANDING,   /* out of one, or out of the player's hand */
} HappeningKind;

typedef struct {
    int64_t tick;
    HappeningKind kind;
    Point position;
    BodyId body, other;
    uint8_t species, other_species;
    int32_t amount; /* for a birth, the generation */
} Happening;

/* None are kept until this is called. */
void world_keep_happenings(World *world);

/* Those since the last call, in order. They last until the next step or command. */
const Happening *world_take_happenings(World *world, int32_t *count);

/* For the rules. `other` may be NULL. */
void happen(World *world, HappeningKind kind, const Body *body, const Body *other, int32_t amount);

#endif
