/* What animals leave behind them: a snail's slime and a swimmer's ripples. Only the view knows of
 * them, so there are none where it has not been looking. */
#ifndef VIEW_TRACES_H
#define VIEW_TRACES_H

#include "view/draw/moment.h"
#include "view/draw/sprites.h"

enum { MOST_TRACES = 1 << 11, TRACE_MAKERS = 1 << 12 };

typedef struct {
    Vector place;
    double tick;
    float angle;
    int32_t frame; /* of SHEET_TRACES */
} Trace;

/* Where and when an animal last left one. */
typedef struct {
    BodyId id;
    Vector place;
    double tick;
} TraceMaker;

/* All zeroes is ready. */
typedef struct {
    Trace ring[MOST_TRACES];         /* number n is in ring[n % MOST_TRACES] */
    int64_t first, count;            /* the numbers of the oldest, and of the next */
    TraceMaker makers[TRACE_MAKERS]; /* by id, modulo their number */
    int64_t scene;
    double tick;
} Traces;

/* It forgets them all if a scene was skipped, or time has gone back. */
void traces_begin_scene(Traces *traces, const Moment *moment, int64_t scene);

/* Call for every living animal in the scene. */
void traces_follow(Traces *traces, const Moment *moment, const Body *animal);

void traces_draw(const Traces *traces, Sprites *sprites, const Moment *moment);

#endif
