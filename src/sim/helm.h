/* The animal that the player is, and what the player's hands ask of it. Hands are quicker than
 * ticks, so the helm also keeps what they did since the last turn and have already undone. */
#ifndef SIM_HELM_H
#define SIM_HELM_H

#include "base/codec.h"
#include "terrarium/world.h"

enum {
    HELM_YOUNG = 16,           /* the latest, which it keeps track of */
    HELM_MOURNING_TICKS = 300, /* after a death, for which it offers an heir */
};

/* Every field is 32 bits wide, so that there is no padding and this hashes as bytes. */
typedef struct {
    uint32_t held, pressed; /* Control bits: now, and at any time since the last turn */
    uint32_t crouches;      /* 1 or 0 */
    Point push;             /* the latest, even once it is let go */
    Point last_push;        /* as of the last turn */
    Point swerve;           /* one since then, from which the push has come back; or (0, 0) */
    Point goal;             /* these two, of the latest CONTROL_GO */
    BodyId quarry;
} Reins;

/* Of the animal that the player is, or last was. */
typedef struct {
    BodyId parent;
    BodyId young[HELM_YOUNG]; /* the latest first */
} HelmBrood;

/* All zeroes is none. */
typedef struct {
    BodyId body;
    Reins reins;
    HelmBrood brood;

    /* These are set once it has died. */
    int32_t mourning; /* ticks left */
    int32_t species;
    Point grave;

    Brain pilot; /* thinks in place of that animal's own brain; neither hashed nor saved */
} Helm;

/* The Control bits that count in the coming turn, and the way to walk in it. */
static inline uint32_t reins_controls(const Reins *reins) {
    return reins->held | reins->pressed;
}

static inline Point reins_push(const Reins *reins) {
    return point_extent(reins->swerve) > 0 ? reins->swerve : reins->push;
}

void world_set_pilot(World *world, Brain pilot);

/* The living animal that the player is, or NULL. It lasts until the next step or command. */
const Body *world_avatar(const World *world);

/* Once that has died: the eldest of its living young, or else the nearest of its species. NULL if
 * there is none. It lasts as long. */
const Body *world_heir(const World *world);

bool helm_has_borne(const Helm *helm, BodyId body);

Outcome helm_take_over(World *world, const Command *command);
Outcome helm_steer(World *world, const Command *command);

/* For the rules. */
void helm_end_turn(Helm *helm);
void helm_note_birth(World *world, BodyId parent, const Body *child);
void helm_note_sleep(Helm *helm, const Body *body);
void helm_note_death(Helm *helm, const Body *body);

uint64_t helm_hash(uint64_t hash, const Helm *helm);
void helm_code(Codec *codec, const World *world, Helm *helm);

#endif
