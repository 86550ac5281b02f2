/* Lets each picture linger in the next, as a long exposure does. What jumps about turns to a faint
 * blur, and what stays in place stays sharp. */
#ifndef VIEW_DRAW_EXPOSURE_H
#define VIEW_DRAW_EXPOSURE_H

#include "view/draw/camera.h"
#include "view/draw/paint.h"

/* All zeroes is ready. */
typedef struct {
    SDL_Texture *texture; /* the last picture; NULL while none lingers */
    Camera camera;        /* that it was taken with */
} Exposure;

/* Forgets the last picture. */
void exposure_clear(Exposure *exposure);

/* Mixes a share of the last picture into what has been drawn, and keeps the result. A camera that
 * has moved starts afresh. */
void exposure_blend(Exposure *exposure, SDL_Renderer *renderer, const Camera *camera, double share);

#endif
