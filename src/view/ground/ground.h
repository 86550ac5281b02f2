/* Draws the ground as tiles, painted on demand at the level of detail that the zoom calls for.
 * A tile that falls out of date keeps its old picture until there is time for the new one.
 *
 * The season and the topsoil change everywhere at once. So they move on in rounds, each by a step
 * too small to show as an edge, and a round ends when every tile in view has had its turn. */
#ifndef VIEW_GROUND_GROUND_H
#define VIEW_GROUND_GROUND_H

#include "view/draw/cache.h"
#include "view/draw/camera.h"
#include "view/ground/tile.h"

typedef struct {
    TerrainCopy terrain_copy;
    TopsoilCopy topsoil_copy;
    Stamps *stamps;
    Cache tiles;
    Pool *painters;
    MossColors *moss_colors;
    uint64_t edition; /* differs whenever any of the ground in view does; 0 at first */
    int64_t round;
    bool is_round_over;
    int64_t jumps;                          /* the last frame's */
    int32_t next_in_turn;                   /* of the tiles in view, to be refreshed */
    ARRAY(Tile) refreshed;                  /* those whose pictures the last refresh changed */
    int64_t tiles_painted, texels_composed; /* in all */
} Ground;

/* One drawing of the ground. */
typedef struct {
    const Frame *frame;
    const Camera *camera;
    int32_t level;
    Box tiles;                      /* in view */
    double deadline, moss_deadline; /* by clock_seconds */
} GroundPass;

/* The sprites must outlast it, and be loaded before it draws. */
Ground ground_create(SDL_Renderer *renderer, const Sprites *sprites);
void ground_destroy(Ground *ground);

/* `detail` is the zoom to paint for. The pass may spend about `seconds` on painting. */
GroundPass ground_pass(const Frame *frame, const Camera *camera, double detail, double seconds);

/* Takes in the frame, and repaints the layers that it changes. False if some had to wait. */
bool ground_refresh(Ground *ground, const GroundPass *pass);

/* Paints the tiles that are missing, and shows coarser ones in place of those that have to wait.
 * False if there was any such stand-in. */
bool ground_draw(Ground *ground, const GroundPass *pass);

/* Draws one that was refreshed. Returns its place on the screen. */
SDL_Rect ground_redraw(Ground *ground, const GroundPass *pass, Tile tile);

#endif
