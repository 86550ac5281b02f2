/* What the animal that the player is can see, and whom the player's buttons would act on. */
#ifndef MIND_PLAYER_TARGETS_H
#define MIND_PLAYER_TARGETS_H

#include "mind/mind.h"

/* As awaken, but it knows only of the bodies in view, its attackers and its quarry. */
void player_targets_awaken(Mind *mind, Turn *turn);

bool player_targets_is_edible(const Mind *mind, const Body *other);

/* Whether it would run this one down, if it were sent after it. */
bool player_targets_is_game(const Mind *mind, const Body *other);

/* Each is NULL if there is none. */
const Sighting *player_targets_food(const Mind *mind);
const Sighting *player_targets_foe(const Mind *mind);

typedef struct {
    BodyId target;
    Refusal refusal; /* ACCEPTED too if it has only to get there first */
} TargetCheck;

/* All of that for its coming turn. Points are on the animal's side of any seam. */
typedef struct {
    int32_t reach; /* these two are as in a Survey */
    uint64_t seen[SIGHT_MAX_ROWS];
    int32_t count;
    Body bodies[1 + SIGHT_MAX_BODIES]; /* its own first */
    TargetCheck eat, attack, breed;
    Neighbors neighbors; /* that the check on breeding went by */
    bool travels;        /* to one of these */
    BodyId quarry;
    Point goal;
} PlayerTargets;

/* For a living animal of this world, which is left as it is. Its own position becomes `place`. */
void player_targets_take(PlayerTargets *targets, const World *world, const Body *body, Point place);

const Body *player_targets_find(const PlayerTargets *targets,
                                BodyId id); /* NULL if it is not seen */
bool player_targets_sees_cell(const PlayerTargets *targets, Point cell);

/* Whether eating means the litter underfoot, rather than `food`, which may be NULL. */
bool player_targets_prefers_litter(const Mind *mind, const Sighting *food);

/* Whether it is a weaver that is in no web of its own. With no foe in sight, attacking spins one.
 */
bool player_targets_lacks_web(const Mind *mind);

#endif
