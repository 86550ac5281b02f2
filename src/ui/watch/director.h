/* Chooses watch mode's shots, aims its camera and writes its captions. It reads only frames, and
 * no clock. A shot stays with one subject, though its theme may change: a stroll turns into a hunt,
 * and the hunt into its end. */
#ifndef UI_WATCH_DIRECTOR_H
#define UI_WATCH_DIRECTOR_H

#include "base/message.h"
#include "ui/watch/dolly.h"
#include "ui/watch/novelty.h"
#include "view/draw/moment.h"

static const double DIRECTOR_LEAST_SHOT = 7; /* seconds */
static const double DIRECTOR_CALM_SPEED = 2; /* any faster world gets only wide shots */

/* Times are on the director's clock. */
typedef struct {
    Highlight highlight;
    double began;
    double seen;      /* when the highlight last held */
    bool is_told;     /* the highlight has had its caption */
    int32_t captions; /* so far */
} Shot;

typedef struct {
    Message line;
    Theme theme;
    double since;
    double opacity;
    bool is_wanted; /* or else it is fading out */
    int64_t count;  /* of all so far */
} Caption;

typedef struct {
    double clock; /* seconds; it stops while the world is paused */
    Dolly dolly;
    Shot shot;
    int64_t shot_count;
    Caption caption;
    Novelty novelty;
    uint32_t turns[THEME_COUNT]; /* the captions that each has had */
    int64_t chronicle_told;      /* the tick of the last entry that was */
    Point home;                  /* in an endless world, it stays near here */
} Director;

/* Starts from where a camera is. It keeps in mind what it has shown; at first it is all zeroes. */
void director_start(Director *director, const Camera *camera, const Frame *frame);

/* For a screen of another size. */
void director_resize(Director *director, Point screen);

/* Moves on by moment->seconds. */
void director_update(Director *director, const Moment *moment);

/* What the next frame must hold. */
HighlightRequest director_request(const Director *director);

/* Where it is in the world. False if the shot has none, or the frame lacks it. */
bool director_find_subject(const Director *director, const Moment *moment, Vector *place);

/* Whether the camera and the caption are at rest. */
bool director_is_still(const Director *director);

#endif
