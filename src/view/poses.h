/* How an animal holds itself: turning, walking, hopping, flying, struggling and reaching for food.
 * Poses have no effect on the world, so one may simply be overwritten. */
#ifndef VIEW_POSES_H
#define VIEW_POSES_H

#include "view/draw/moment.h"

enum { POSES = 1 << 14, LEANS = 1 << 12 };

/* How an animal was last drawn. */
typedef struct {
    BodyId id;
    float angle;   /* radians */
    float stride;  /* walk cycles */
    float vigor;   /* from 0 at rest to 1 under way, or in the air */
    Vector reach;  /* world pixels from its place towards its food */
    int64_t drawn; /* the scene's number */
} Pose;

/* A plant or a corpse gives a little to whatever pulls at it. */
typedef struct {
    BodyId id;
    Vector shift, pull; /* world pixels: how far it has come, and is pulled in this scene */
    int64_t drawn;
} Lean;

/* All zeroes is ready. */
typedef struct {
    Pose poses[POSES]; /* by id, modulo their number */
    Lean leans[LEANS]; /* likewise */
    int64_t scene;
    double clock;     /* seconds of animation, which stand still with the world */
    double passed;    /* of them, since the last scene */
    bool is_settling; /* something in this scene is still on its way to its pose */
} Poses;

/* What to draw for an animal. */
typedef struct {
    Vector place;  /* on the ground, in world pixels */
    double height; /* world pixels above it */
    double angle;
    double vigor;
    int32_t frame;
    bool swims, is_snared;
    bool leaves_ground; /* at times, so that its shadow is drawn apart from it */
} Stance;

/* Poses that were not advanced in the scene just before are stale, and start afresh. */
void poses_begin_scene(Poses *poses, const Moment *moment, int64_t scene);

/* Call for every living animal in the scene, before poses_lean. */
Stance poses_advance(Poses *poses, const Moment *moment, const Body *animal);

/* Advances a plant or a corpse, and returns its place in world pixels. */
Vector poses_lean(Poses *poses, const Moment *moment, const Body *food);

/* World pixels from an animal's center to its mouth. */
double poses_mouth(const Moment *moment, const Body *animal);

#endif
