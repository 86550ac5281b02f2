/* A record of what happens to bodies, for whoever watches. No rule reads it. */
#ifndef SIM_CORE_WORLD_EVENT_H
#define SIM_CORE_WORLD_EVENT_H

#include "terrarium/world.h"

typedef enum {
    WORLD_EVENT_ARRIVAL,     /* by a command */
    WORLD_EVENT_BIRTH,       /* the other is its parent */
    WORLD_EVENT_MEAL,        /* it began to eat the other */
    WORLD_EVENT_BLOW,        /* the other struck it, for `amount` wounds */
    WORLD_EVENT_DEATH,       /* `amount` is the Cause; after a fatal blow, that comes just before */
    WORLD_EVENT_DEPARTURE,   /* into a teleporter */
    WORLD_EVENT_LANDING,     /* out of one, or out of the player's hand */
    WORLD_EVENT_LAYING,      /* it left an egg or a seed at the position */
    WORLD_EVENT_HATCHING,    /* as a birth, but out of one of those */
    WORLD_EVENT_EMIGRATION,  /* to another world; for this and the next, `amount` is a CrossingKind
                              */
    WORLD_EVENT_IMMIGRATION, /* from one */
} WorldEventKind;

typedef struct {
    int64_t tick;
    WorldEventKind kind;
    Point position;
    BodyId body, other;
    uint8_t species, other_species;
    int32_t amount;        /* for a birth, the generation */
    uint8_t radius, shade; /* the body's, since it may be gone when it is drawn */
} WorldEvent;

static inline bool world_event_is_journey(const WorldEvent *event) {
    return event->kind == WORLD_EVENT_EMIGRATION || event->kind == WORLD_EVENT_IMMIGRATION;
}

/* None are kept until this is called. */
void world_keep_events(World *world);

/* Those since the last call, in order. They last until the next step or command. */
WorldEvent *world_take_events(World *world, int32_t *count);

/* For the rules. `other` may be NULL. */
void world_event_add(World *world, WorldEventKind kind, const Body *body, const Body *other,
                     int32_t amount);

#endif
