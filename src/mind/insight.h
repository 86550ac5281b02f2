/* A look inside an animal's head, for the overlays. It changes nothing in the world. */
#ifndef MIND_INSIGHT_H
#define MIND_INSIGHT_H

#include "mind/mind.h"
#include "mind/sketch.h"

/* How an animal steered in the last tick. Points are the world's. */
typedef struct {
    BodyId id;
    Avoid method;
    bool is_on_detour;
    Point leg_end;
    int32_t turns_since_bump; /* INT32_MAX if no bump is on record */
    Point bump;               /* where the two squares met */
} Steering;

/* The body is a living animal of this world. */
Steering insight_steering(const World *world, const Body *body);

/* Where a walker of this cell radius met what blocked it. */
Point insight_bump_point(const Space *space, const TripRecord *record, int32_t cell_radius);

typedef struct {
    int32_t count;
    BodyId items[SIGHT_MAX_BODIES]; /* best first */
} RankedList;

/* What an animal makes of its coming turn. All zeroes is empty. */
typedef struct Insight {
    bool searches_to_the_end;
    int32_t reach; /* these two are as in a Survey */
    uint64_t seen[SIGHT_MAX_ROWS];
    RankedList lists[LIST_COUNT];
    Activity activity;
    Sketch sketch; /* as far as the turn came, if it failed */

    bool travels; /* the rest is set only if it does */
    Trip trip;
    TripRecord record;
    ARRAY(Box) areas; /* around the obstacles that it knows of, on its own side of any seam */
    Search *search;   /* owned; NULL unless it is searching, or following a path */

    bool runs; /* or else it flees, towards this point */
    Point refuge;
} Insight;

/* Runs the real brain on a scratch copy of a living animal. With `to_the_end`, a search that
 * would take several turns is finished at once; but the sketch is of the turn as it will be. */
void insight_take(Insight *insight, const World *world, const Body *body, bool to_the_end);
void insight_destroy(Insight *insight);

/* For the end of that rehearsed turn. */
void insight_note(Insight *insight, Mind *mind);

#endif
