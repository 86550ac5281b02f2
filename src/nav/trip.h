/* A walk to a destination over many ticks, by one of the ways around obstacles. */
#ifndef NAV_TRIP_H
#define NAV_TRIP_H

#include "base/codec.h"
#include "base/geometry.h"
#include "nav/land.h"
#include "nav/record.h"
#include "nav/scene.h"
#include "nav/search.h"
#include "terrarium/avoid.h"

enum {
    TRIP_LANDMARKS = 8,
    TRIP_TERRAIN_RANGE = 31, /* cells within which `corners` heeds terrain */
    TRIP_REAL_PROGRESS = 2,  /* pixels nearer than it has ever come */
    TRIP_AUTO_PATIENCE = 8,  /* turns without coming nearer, after which `auto` searches */
};

typedef enum {
    LEG_NONE,      /* to be planned */
    LEG_DIRECT,    /* to the destination */
    LEG_DETOUR,    /* to a corner or a sidestep, which is held until it is reached or cut off */
    LEG_SEARCHING, /* standing still until a path is found */
    LEG_PATH,      /* along that path */
} LegKind;

/* A rooted obstacle seen earlier in the trip. */
typedef struct {
    uint16_t cell_x, cell_y, cell_radius;
} Landmark;

/* Has no padding or pointers, so it can be hashed and stored as bytes. Points are the world's. */
typedef struct {
    Point destination;
    Point planned_for; /* the destination when the leg was planned */
    Point leg_start, leg_end;
    int32_t closest;        /* pixels: the nearest that the walker has come */
    uint16_t stalled;       /* turns since it last made progress */
    uint16_t landmarks_met; /* the last TRIP_LANDMARKS of them are kept */
    Landmark landmarks[TRIP_LANDMARKS];
    Trail trail;
    uint8_t leg;          /* a LegKind */
    uint8_t avoid;        /* the Avoid that it was planned by */
    uint8_t method;       /* the same, but for `auto` the one now in use */
    uint8_t reach;        /* cells from the destination at which a search may end */
    uint16_t unseen;      /* pixels walked since it last looked ahead */
    uint16_t frustration; /* rises with each bump on a path, and fades */
} Trip;

typedef struct {
    const Land *land;
    Point position;
    int32_t cell_radius;
    int32_t speed;
    Avoid avoid;
    const Bump *bump; /* what blocked its last step, or NULL; the cell is the world's */
    bool disturbed;   /* its surroundings were changed from outside */
    Dice *dice;

    /* Adds the bodies that it sees to a scene. Called only when needed; may be NULL. */
    void (*look)(const void *context, Scene *scene);
    const void *context;

    Search **search; /* where it keeps one between turns; NULL there while it has none */
    SearchLimits limits;
    TripRecord *record; /* may be NULL */
} Walker;

typedef enum {
    TRIP_UNDER_WAY,
    TRIP_THINKING, /* no step this turn */
    TRIP_ARRIVED,
    TRIP_BLOCKED, /* for good */
} TripStatus;

/* `reach` is for a destination that cannot itself be stood on, such as another body's center. */
Trip trip_start(Point destination, int32_t reach);

/* For a destination that moves. A detour or a path is kept unless it has moved far. */
void trip_redirect(Trip *trip, const Space *space, Point destination);

/* Call once a turn. While under way, *step is the point to order a move to. */
TripStatus trip_steer(Trip *trip, const Walker *walker, Point *step);

/* Where `bypass` would go after the walker's bump, on its side of any seam. */
Point trip_sidestep(const Walker *walker);

/* All that `corners` would go around now: bodies seen or remembered, and terrain. */
void trip_survey(const Trip *trip, const Walker *walker, Scene *scene);

/* One of AVOID_NAMES for a method's long name, such as "GetBypass"; or else the word itself. */
const char *avoid_short_name(const char *word);

/* `straight`: walk at the point. The other methods are made of such legs. The farthest point of the
 * pixel line from `start` to `goal` that a walker at `position` on that line reaches in one tick.
 * Ordering these one by one keeps it on the line, where one order for the goal would veer off it,
 * since the engine truncates each step. `speed` is at least 2. */
Point nav_straight(Point start, Point goal, Point position, int32_t speed);

/* Landmarks are the plants that a walker remembers during a trip, though they have left its sight.
 * This notes those of the scene. */
void landmarks_remember(Trip *trip, const Space *space, const Scene *scene);

/* Adds those that the scene lacks, on the side of any seam where `position` is. */
void landmarks_recall(const Trip *trip, const Space *space, Point position, Scene *scene);

enum { TRIP_MAX_REACH = 31 }; /* cells */

/* Saves or loads it. */
void trip_code(Codec *codec, Trip *trip);

/* Whether steering it takes the search that it began earlier. */
bool trip_needs_search(const Trip *trip);

/* Saves or loads a search, which may be NULL. Reading makes one for the caller, even after a fault.
 */
void search_code(Codec *codec, Search **search);

#endif
