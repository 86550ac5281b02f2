/* What the parts of the instinct share during one turn. */
#ifndef MIND_MIND_H
#define MIND_MIND_H

#include "nav/trip.h"
#include "sim/turn/turn.h"

enum { KNOWN_BODIES = 6, SHUNNED_BODIES = 4 };

typedef enum {
    TASK_NONE,
    TASK_WANDER,
    TASK_FOOD,
    TASK_CHASE,
    TASK_RACE,
    TASK_FOLLOW,
    TASK_STAMPEDE,
    TASK_SCRIPTED_WALK, /* given by a brain */
    TASK_PLAYER,        /* by the player */
    TASK_DETOUR,        /* round what stopped the player's walk, at the trip's destination */
} Task;

typedef struct {
    BodyId body;
    int32_t until; /* the animal's own age */
} Shunned;

typedef struct {
    BodyId body;
    Point place;
    int32_t reach; /* as in a Trip */
} RememberedBody;

typedef struct {
    uint16_t speed;
    uint8_t follows; /* 1 if the destination moves with the target */
    uint8_t is_over; /* 1 until the brain has been told so */
} ScriptedWalk;

/* What the instinct keeps between turns. Every field is a multiple of 32 bits: no padding.
 * notes_codec.c saves each of them. */
typedef struct {
    Task task;
    BodyId target;
    Trip trip;
    float chase_cost; /* energy spent on the present chase */
    ScriptedWalk scripted_walk;
    uint32_t set_up_by;         /* stands for the code of the script that last set it up, or is 0 */
    uint32_t hungry;            /* 1 from the time it wants food until it is full */
    int32_t flee_until;         /* its own age */
    int32_t rest_until;         /* likewise */
    BodyId known[KNOWN_BODIES]; /* to look up next turn, even in shadow */
    Shunned shunned[SHUNNED_BODIES];
    RememberedBody spare_food; /* to go back for, if it gives up on the present one */
    uint32_t is_settled;       /* 1 while it keeps near `home` */
    Point home;
} Notes;

_Static_assert(sizeof(Notes) <= INSTINCT_STATE_SIZE,
               "the notes must fit an animal's instinct state");

typedef struct {
    int32_t count;
    const Sighting *items[SIGHT_MAX_BODIES];
} SightingList;

/* The judgments that a species may make in its own way. Tests and orders go as ListKind does. */
typedef enum {
    PIECE_IS_FOOD,
    PIECE_IS_THREAT,
    PIECE_IS_PREY,
    PIECE_WANTS_EAT,
    PIECE_WANTS_ATTACK,
    PIECE_WANTS_DEFEND,
    PIECE_WANTS_BREED,
    PIECE_ORDER_FOOD,
    PIECE_ORDER_THREATS,
    PIECE_ORDER_PREY,
    PIECE_COUNT
} Piece;

typedef struct {
    uint32_t pieces; /* a bit for each */
    /* An order gives its sort key, and the rest give 0 for no. It may leave by longjmp. */
    double (*ask)(void *context, Piece piece, const Body *other);
    void *context;
} Overrides;

typedef struct {
    Turn *turn;
    const Body *self;
    const Species *species;
    const Rules *rules;
    const Events *events;
    Lifestyle lifestyle;
    int32_t favorite; /* the species that it likes best to eat, or SPECIES_UNKNOWN */
    Land land;
    SearchLimits limits;
    Overrides overrides;
    Notes notes;                    /* a working copy of the animal's instinct state */
    SightingList known;             /* every body that it is aware of */
    SightingList kin, strangers;    /* the living animals among those */
    SightingList lists[LIST_COUNT]; /* each with its best first */
} Mind;

static inline bool has_habit(const Mind *mind, Habit habit) {
    return mind->species->habit == habit;
}

static inline bool is_overridden(const Mind *mind, Piece piece) {
    return (mind->overrides.pieces >> piece & 1) != 0;
}

static inline bool is_kin(const Mind *mind, const Body *other) {
    return ((other->species ^ mind->self->species) | other->state) == BODY_ALIVE;
}

static inline Point stride_of(const Body *body) {
    return (Point){body->stride.x, body->stride.y};
}

static inline Point heading_of(const Body *body) {
    return (Point){body->heading.x, body->heading.y};
}

static inline const Sighting *list_find(const SightingList *list, BodyId id) {
    for (int32_t i = 0; i < list->count; i++) {
        if (list->items[i]->body->id == id) {
            return list->items[i];
        }
    }
    return NULL;
}

#endif
