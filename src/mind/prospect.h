/* What the animal that the player is can see, and whom the player's buttons would act on. */
#ifndef MIND_PROSPECT_H
#define MIND_PROSPECT_H

#include "mind/mind.h"

/* As awaken, but it knows only of the bodies in view, its attackers and its quarry. */
void prospect_awaken(Mind *mind, Turn *turn);

bool prospect_is_edible(const Mind *mind, const Body *other);

/* Whether it would run this one down, if it were sent after it. */
bool prospect_is_game(const Mind *mind, const Body *other);

/* Each is NULL if there is none. */
const Sighting *prospect_food(const Mind *mind);
const Sighting *prospect_foe(const Mind *mind);

typedef struct {
    BodyId target;
    Refusal refusal; /* ACCEPTED too if it has only to get there first */
} Chance;

/* All of that for its coming turn. Points are on the animal's side of any seam. */
typedef struct {
    int32_t reach; /* these two are as in a Survey */
    uint64_t seen[SIGHT_MAX_ROWS];
    int32_t count;
    Body bodies[1 + SIGHT_MAX_BODIES]; /* its own first */
    Chance eat, attack, breed;
    bool travels; /* to one of these */
    BodyId quarry;
    Point goal;
} Prospect;

/* For a living animal of this world, which is left as it is. Its own position becomes `place`. */
void prospect_take(Prospect *prospect, const World *world, const Body *body, Point place);

const Body *prospect_find(const Prospect *prospect, BodyId id); /* NULL if it is not seen */
bool prospect_sees_cell(const Prospect *prospect, Point cell);

#endif
