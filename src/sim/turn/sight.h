/* What an animal sees. */
#ifndef SIM_TURN_SIGHT_H
#define SIM_TURN_SIGHT_H

#include "sim/core/state.h"
#include "terrarium/brain.h"

enum {
    SIGHT_MAX_REACH = MAX_CELL_RADIUS + MAX_SIGHT, /* cells from the viewer's center */
    SIGHT_MAX_ROWS = 2 * SIGHT_MAX_REACH + 1,
    SIGHT_MARGIN = 8, /* cells; no body that a survey considers lies farther past its reach */
    SIGHT_MAX_BODIES = TURN_MAX_BODIES,
};

typedef struct {
    const Body *body;
    Point offset; /* pixels from the viewer */
    Point cells;  /* the same, between their cells */
    int32_t gap;  /* empty cells between their squares */
    bool in_view; /* a scan finds it; otherwise only a look-up does */
} Sighting;

/* Every body that the viewer could look up in this tick, in an order that depends only on their
 * places. Those that their camouflage or their shade hides are left out. */
typedef struct {
    int32_t count;
    Sighting sightings[SIGHT_MAX_BODIES + 1];                    /* and one to scribble on */
    int32_t own_radius, reach;                                   /* cells */
    uint64_t rows[SIGHT_MARGIN + SIGHT_MAX_ROWS + SIGHT_MARGIN]; /* dark in the margins */
} Survey;

/* The cells that are not in shadow. The viewer's is at (reach, reach). */
static inline const uint64_t *survey_seen(const Survey *survey) {
    return &survey->rows[SIGHT_MARGIN];
}

void survey_take(Survey *survey, const World *world, const Body *viewer);

/* A hunter notes the nearest animals of other species, whose shades will not hide them next turn.
 */
void survey_note_spotted(const Survey *survey, const World *world, const Body *viewer,
                         Animal *animal);

/* Shadows do not matter here. NULL if the body is out of range, hidden or gone. */
const Sighting *survey_look_up(const Survey *survey, BodyId id);

/* Lists the bodies in view as a scan meets them: ring by ring, each clockwise from its north-west
 * corner. Returns how many. */
int32_t survey_scan(const Survey *survey, const Sighting *found[SIGHT_MAX_BODIES]);

#endif
