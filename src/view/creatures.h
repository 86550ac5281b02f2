/* Draws bodies: walking, turning, biting, rotting. */
#ifndef VIEW_CREATURES_H
#define VIEW_CREATURES_H

#include "runner/frame.h"
#include "view/draw/camera.h"
#include "view/draw/sprites.h"

enum { POSES = 1 << 14 };

/* How an animal was last drawn. */
typedef struct {
    BodyId id;
    float angle;   /* radians */
    float stride;  /* walk cycles */
    int64_t drawn; /* the scene's number */
} Pose;

/* All zeroes is ready. Looks have no effect on the world, so a pose may simply be overwritten. */
typedef struct {
    Pose poses[POSES]; /* by id, modulo their number */
    int64_t scenes;
} Creatures;

/* One moment to draw. */
typedef struct {
    const Frame *frame;
    const Camera *camera;
    double progress; /* through the last tick's moves, from 0 to 1 */
    double seconds;  /* since the last scene */
} Moment;

/* Where a body is at the moment, in world pixels. */
Vector creature_place(const Moment *moment, const Body *body);

/* The one color that stands for it: its species' own only for a living animal. */
Color creature_color(const Frame *frame, const Body *body);

/* False while any of them is still turning. */
bool creatures_draw(Creatures *creatures, Sprites *sprites, const Moment *moment);

/* A member of a species standing still, `size` screen pixels across. */
void creature_draw_portrait(Sprites *sprites, const Species *species, Point center, int32_t size,
                            double alpha);

/* The screen pixels across a body's picture. */
int32_t creature_size(const Camera *camera, const Body *body);

/* Brief flourishes where something has just happened: a blow, a birth, an egg, a death. */
void effects_draw(Sprites *sprites, const Moment *moment);

/* From far away, bodies are dots in one texture, as there may be a million. All zeroes is ready. */
typedef struct {
    SDL_Texture *texture;
    Point size;
} Dots;

void dots_destroy(Dots *dots);
void dots_draw(Dots *dots, SDL_Renderer *renderer, const Moment *moment);

#endif
