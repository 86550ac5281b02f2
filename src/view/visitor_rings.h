/* The rings that animals from other worlds wear. */
#ifndef VIEW_VISITOR_RINGS_H
#define VIEW_VISITOR_RINGS_H

#include "view/draw/moment.h"
#include "view/draw/sprites.h"

static const Color VISITOR_COLOR = 0xffb8a8ff;

/* Call after the scene has been lit, so that they shine at night. */
void visitor_rings_draw(Sprites *sprites, const Moment *moment);

#endif
