/* One species in the palette: its picture, key and count, and all that a pointer can do there. */
#ifndef UI_PANELS_PALETTE_CELL_H
#define UI_PANELS_PALETTE_CELL_H

#include "ui/palette/palette_grid.h"

/* `index` is the registry's. */
void palette_cell_draw(Game *game, CellShape shape, SDL_Rect rect, int32_t index);

/* For the hotspots of the palette. */
void palette_cell_scroll(Game *game, int32_t notches);

#endif
