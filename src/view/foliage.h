/* How a plant looks: its size, its blossom, and the color that the season or a drought gives it. */
#ifndef VIEW_FOLIAGE_H
#define VIEW_FOLIAGE_H

#include "view/draw/moment.h"
#include "view/draw/sprites.h"

enum { LARGEST_FOLIAGE = 148 }; /* world pixels across */

Rendition foliage_rendition(const Moment *moment, const Body *plant);

/* World pixels from a plant's center to where a mouth finds what is left of it. */
double foliage_reach(const Moment *moment, const Body *plant);

/* Whether plants differ with the place and the season. If not, they only fill their squares. */
bool foliage_is_varied(const Rules *rules);

/* The one color of a plant from afar. `timing`, from 0 to 1, is how late it is in the seasons. */
Color foliage_color(const Frame *frame, const Species *species, double timing);

#endif
