/* What an animal orders in its turn, and what it hears back in the next.
 * Every field is 32 bits wide, so that there is no padding and these hash as bytes. */
#ifndef TERRARIUM_EVENTS_H
#define TERRARIUM_EVENTS_H

#include "terrarium/body.h"

#include <stdbool.h>

enum { EVENTS_MAX_ATTACKERS = 8 }; /* no more squares fit within reach of one */

/* An animal's orders of all kinds are numbered together, from 0. */
typedef struct {
    uint32_t number;
    Point destination;
    int32_t speed; /* pixels a tick; 0 for no order */
} MoveOrder;

typedef struct {
    uint32_t number;
    BodyId target; /* NOBODY for no order */
} TargetOrder;

typedef enum { BLOCKER_WALL, BLOCKER_TERRAIN, BLOCKER_BODY } BlockerKind;

typedef struct {
    BlockerKind kind;
    BodyId body;         /* NOBODY unless it is one */
    Point cell;          /* the body's center, or the terrain that was hit */
    int32_t cell_radius; /* 0 for terrain */
} Blocker;

/* In the order in which an animal hears of them. */
typedef enum {
    EVENT_ARRIVED = 1 << 0,
    EVENT_BLOCKED = 1 << 1,
    EVENT_ATTACK_DONE = 1 << 2,
    EVENT_TARGET_KILLED = 1 << 3,  /* along with EVENT_ATTACK_DONE */
    EVENT_TARGET_ESCAPED = 1 << 4, /* likewise: it was gone, or out of reach */
    EVENT_EAT_DONE = 1 << 5,
    EVENT_FOOD_GONE = 1 << 6, /* along with EVENT_EAT_DONE */
    EVENT_TELEPORTED = 1 << 7,
    EVENT_GAVE_BIRTH = 1 << 8,
    EVENT_BORN = 1 << 9,
    EVENT_DEFENSE_DONE = 1 << 10,
    EVENT_ATTACKED = 1 << 11,
} Event;

/* A field is set only if its event happened. */
typedef struct {
    uint32_t happened; /* Event bits */
    MoveOrder move;
    Blocker blocker;
    TargetOrder attack;
    int32_t damage; /* the wounds that the attack dealt */
    TargetOrder bite;
    uint32_t breed_order; /* the number of the one that led to the birth */
    TargetOrder defense;
    int32_t attacker_count;
    BodyId attackers[EVENTS_MAX_ATTACKERS];
} Events;

static inline bool events_have(const Events *events, Event event) {
    return (events->happened & event) != 0;
}

static inline bool events_have_attacker(const Events *events, BodyId body) {
    for (int32_t i = 0; i < events->attacker_count; i++) {
        if (events->attackers[i] == body) {
            return true;
        }
    }
    return false;
}

#endif
