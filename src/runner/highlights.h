/* What is worth seeing in a world just now, for watch mode. Looking changes nothing. */
#ifndef RUNNER_HIGHLIGHTS_H
#define RUNNER_HIGHLIGHTS_H

#include "base/memory.h"
#include "sim/core/world_event.h"

enum { HIGHLIGHT_TICKS = 15 }; /* for which an event counts as having just happened */

typedef enum {
    THEME_NONE,

    /* What an animal is doing. */
    THEME_HUNT, /* the other is its prey */
    THEME_SNARED,
    THEME_NEW_WEB,
    THEME_IN_WEB,
    THEME_EXPECTING,
    THEME_STAMPEDE,
    THEME_FLIGHT,
    THEME_FEEDING, /* the other is its food, in both of these */
    THEME_GRAZING,
    THEME_LITTER,
    THEME_SLEEP,
    THEME_LURKING,
    THEME_PROWLING,
    THEME_SWIMMING,
    THEME_FLYING,
    THEME_RACING,
    THEME_PORTRAIT, /* none of those */

    /* What has just happened to a body. */
    THEME_BIRTH, /* the other is its parent */
    THEME_HATCHING,
    THEME_COMEBACK, /* a hatching or a sprouting, where its species had died out */
    THEME_LAYING,
    THEME_SPROUT,
    THEME_ARRIVAL, /* from another world */
    THEME_DEATH,   /* the count is its Cause */

    /* The window finds the rest for itself. These are the ends of a hunt. */
    THEME_CATCH,
    THEME_LOST_PREY, /* which died of something else */
    THEME_STANDOFF,
    THEME_ESCAPE,

    /* These are of the whole world, and have no body. */
    THEME_FIRST_RAIN,
    THEME_SEASONS_RAIN, /* the first of a season */
    THEME_RAIN,
    THEME_DAWN,
    THEME_DUSK,
    THEME_FIREFLIES,
    THEME_PETALS,
    THEME_LEAVES,
    THEME_FROST,
    THEME_SEASON,
    THEME_CHRONICLE, /* its latest entry */
    THEME_OVERVIEW,
    THEME_COUNT
} Theme;

/* A body with a part in a highlight. All zeroes is nobody. */
typedef struct {
    BodyId id;
    uint8_t species;
    Point position; /* wrapped */
} Participant;

typedef struct {
    Theme theme;
    Participant self, other;
    int32_t count; /* the animal's kills so far, or for a birth the generation */
} Highlight;

typedef struct {
    bool is_wanted;
    BodyId subject, other; /* to keep track of; either may be NOBODY */
} HighlightRequest;

typedef struct {
    /* For each theme and species, the one nearest to the viewer; every named animal; and the latest
     * events. A vast world is looked through a part at a time. */
    ARRAY(Highlight) list;

    HighlightRequest request;
    Body subject, other; /* all zeroes for one that has gone */
    Highlight doing;     /* by the subject, or by a hunter that is after it */
} Highlights;

void highlights_capture(Highlights *highlights, const World *world, HighlightRequest request,
                        Point viewer);

/* Adds to those just captured. False once there is no room for more. */
bool highlights_add_event(Highlights *highlights, const WorldEvent *event, const Species *species,
                          const Census *census);

static inline bool highlight_requests_equal(HighlightRequest a, HighlightRequest b) {
    return a.is_wanted == b.is_wanted && a.subject == b.subject && a.other == b.other;
}

static inline bool theme_is_doing(Theme theme) {
    return theme >= THEME_HUNT && theme <= THEME_PORTRAIT;
}

static inline bool theme_ends_hunt(Theme theme) {
    return theme >= THEME_CATCH && theme <= THEME_ESCAPE;
}

static inline bool theme_is_wide(Theme theme) {
    return theme >= THEME_FIRST_RAIN;
}

#endif
