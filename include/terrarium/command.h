/* Every change to a world from outside is a command, applied between ticks. A command is a plain
 * value that carries all it needs, so a list of them with their ticks replays a game. To be
 * saved, its points must lie within a million pixels of the origin, unless the world wraps. */
#ifndef TERRARIUM_COMMAND_H
#define TERRARIUM_COMMAND_H

#include "terrarium/body.h"
#include "terrarium/point.h"
#include "terrarium/species.h"
#include "terrarium/terrain.h"

enum { COMMAND_MAX_BRUSH = 16, COMMAND_FULL_PUSH = 16, COMMAND_RULE_SIZE = 28 };
enum { COMMAND_NAME_SIZE = 64 };   /* bytes of UTF-8, with the terminator */
enum { COMMAND_MAX_TICKS = 3000 }; /* for which a mister or a lamp is left on */

typedef enum {
    COMMAND_DROP,      /* one of `species`, at `point` or on a free spot close by */
    COMMAND_INTRODUCE, /* ten of `species`, each on a random free spot */
    COMMAND_MOVE,      /* `body`, to `point` or a free spot close by */
    COMMAND_REMOVE,    /* `body`, leaving no corpse */
    COMMAND_PAINT,     /* `terrain`, from `from` to `point`, never under a body; it buries eggs */
    COMMAND_SET_AVOID, /* the world's species of that name takes on the `avoid` of `species` */
    /* The world's species of that name becomes `species`. Living bodies get its brain and ways, but
     * keep their size, diet and traits. */
    COMMAND_RELOAD,
    COMMAND_TAKE_OVER, /* the animal `body` obeys the player; NOBODY hands it back to its brain */
    COMMAND_STEER,     /* that animal, by `controls`, from its next turn on */
    COMMAND_OBSERVE,   /* an endless world wakes around `point` */
    COMMAND_SET_RULE,  /* the setting named `rule` becomes `value` */
    COMMAND_POPULATE,  /* ten newborns of `species`, placed as a scenario's founders are */
    /* Every living member of the world's species of that name, leaving no corpses; and its eggs or
     * seeds too, if `value` is 1. In an endless world, only those that are awake. */
    COMMAND_REMOVE_SPECIES,
    COMMAND_REMOVE_EGGS, /* any eggs or seeds in the cell of `point` */
    /* The world's one mister, or its one lamp, goes to `point` and runs for `value` ticks from now.
     * 0 turns it off. */
    COMMAND_MIST,
    COMMAND_LAMP,
    /* These two are for an animal `body`, which may be dead if the world still has its record. */
    COMMAND_NAME,     /* it is called `name`; with "" it has no name, and is no favorite */
    COMMAND_FAVORITE, /* it is a favorite if `value` is 1, and then gets a name if it has none */
    /* Only the game's link to other worlds gives these three, each with a `journey`. */
    COMMAND_DEPART, /* the animal `body` leaves */
    /* One of `species` arrives, under its old id `body` if it has lived here. If `value` is 1, the
     * world's species of that name is first replaced. */
    COMMAND_ARRIVE,
    COMMAND_LINK, /* `value` says what else the link changes */
    COMMAND_KIND_COUNT
} CommandKind;

/* The first four are held until a COMMAND_STEER comes without them, and count for a turn even if
 * that comes first. The others act once for each command that has them. */
typedef enum {
    CONTROL_WALK = 1 << 0,   /* along `from`, at a full pace if that is COMMAND_FULL_PUSH long */
    CONTROL_SPRINT = 1 << 1, /* a full pace is its top speed, and not a walk */
    CONTROL_EAT = 1 << 2,    /* the best food in sight; unless it walks, it goes there */
    CONTROL_ATTACK = 1 << 3, /* the likeliest foe; unless it walks, a carnivore gives chase */
    CONTROL_GO = 1 << 4,     /* to `point`; or to `body`, which it eats or hunts if it can */
    CONTROL_BREED = 1 << 5,
    CONTROL_CROUCH = 1 << 6, /* or stand up again */
    CONTROL_HELD = CONTROL_WALK | CONTROL_SPRINT | CONTROL_EAT | CONTROL_ATTACK,
    CONTROL_ALL = (1 << 7) - 1
} Control;

typedef struct Journey Journey;

typedef struct {
    CommandKind kind;
    Species species; /* when added, it joins the world unless its name is there already */
    Point point;
    BodyId body;
    Terrain terrain;
    Point from;        /* where the world wraps, the stroke's ends may lie past the seam */
    int32_t brush;     /* cells from the line to the stroke's edge, 0 to COMMAND_MAX_BRUSH */
    uint32_t controls; /* Control bits */
    char rule[COMMAND_RULE_SIZE];
    int32_t value; /* 1 for on, 0 for off, -1 for auto; for "preset", 0 living and 1 classic */
    char name[COMMAND_NAME_SIZE];
    const Journey *journey; /* borrowed */
} Command;

typedef enum {
    VERDICT_DONE,
    VERDICT_OUTSIDE,
    VERDICT_ROCK,
    VERDICT_WATER,
    VERDICT_CROWDED,
    VERDICT_GONE,
    VERDICT_TOO_MANY_BODIES,
    VERDICT_TOO_MANY_SPECIES,
    VERDICT_OTHER_KINGDOM,
    VERDICT_OUT_OF_STOCK, /* this and the next, only while a challenge is open */
    VERDICT_FORBIDDEN,
    VERDICT_NO_ANIMAL,
    VERDICT_ASLEEP,
    VERDICT_UNREADABLE,
    VERDICT_BAD_SPECIES,
    VERDICT_BAD_RULE,
    VERDICT_NO_MOISTURE,
    VERDICT_BAD_NAME,
    VERDICT_TOO_MANY_NAMES,
    VERDICT_COUNT
} Verdict;

typedef struct {
    Verdict verdict;
    int32_t count; /* of the bodies or eggs added, moved or removed, or cells or rules changed */
    Point point;   /* where the last such body stands; otherwise the command's point */
} Outcome;

/* Why a command was refused, as a phrase for a player. */
extern const char *const VERDICT_REASONS[VERDICT_COUNT];

#endif
