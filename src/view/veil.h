/* Dims all that the player's animal cannot see. Light comes and goes gently, so that its sight,
 * which changes by whole cells and ticks, seems to glide along with it. */
#ifndef VIEW_VEIL_H
#define VIEW_VEIL_H

#include "view/creatures.h"

enum {
    VEIL_FRINGE = 2 * MAX_CELL_RADIUS + 3, /* cells past its reach: a body at the edge, and dark */
    VEIL_SIDE = 2 * (SIGHT_MAX_REACH + VEIL_FRINGE) + 1,
};

/* All zeroes is ready. */
typedef struct {
    Box cells;                         /* that `light` covers, from its north-west corner */
    float light[VEIL_SIDE][VEIL_SIDE]; /* from 0 to 1 */
    double depth;                      /* from 0 to 1, as it falls and lifts */
    SDL_Texture *texture;
} Veil;

/* It draws nothing unless the player is, or has just been, an animal. False while it changes. */
bool veil_draw(Veil *veil, SDL_Renderer *renderer, const Moment *moment);

void veil_destroy(Veil *veil);

#endif
