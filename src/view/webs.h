/* Draws the weavers' webs, from their first spokes to their last tatters. */
#ifndef VIEW_WEBS_H
#define VIEW_WEBS_H

#include "view/draw/moment.h"
#include "view/draw/sprites.h"

void webs_draw(Sprites *sprites, const Moment *moment);

#endif
