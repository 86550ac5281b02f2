/* Keeps what lies behind the bodies from one frame to the next. Scaling the ground is most of the
 * software renderer's work, and is wasted while the camera rests. A GPU needs no such help. */
#ifndef VIEW_DRAW_BACKDROP_H
#define VIEW_DRAW_BACKDROP_H

#include "view/draw/color.h"

/* All zeroes is empty. */
typedef struct {
    SDL_Texture *texture; /* a streaming one, as large as the screen; NULL on a GPU */
    Point size;
    uint64_t key;
    bool is_kept;
} Backdrop;

void backdrop_destroy(Backdrop *backdrop);

/* `key` stands for all that the whole picture depends on. False if the caller must draw it all. */
bool backdrop_has(const Backdrop *backdrop, uint64_t key);

/* Keeps all that is on the screen. */
void backdrop_keep(Backdrop *backdrop, SDL_Renderer *renderer, Point size, uint64_t key);

/* Brings a part of one that is kept up to date from the screen. */
void backdrop_amend(Backdrop *backdrop, SDL_Renderer *renderer, SDL_Rect place);

#endif
