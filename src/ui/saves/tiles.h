/* The tiles of the gallery: a picture, with two lines under it. */
#ifndef UI_SAVES_TILES_H
#define UI_SAVES_TILES_H

#include "ui/kit/save_preview.h"

/* In points, for a picture of that width. */
Point tile_size(int32_t picture_width);

typedef struct {
    const SaveEntry *entry;
    const char *title;
    bool is_open; /* it is the world that is being played */
} SaveTile;

/* Both draw within a cell of tile_size, over whatever marks it as chosen. */
void tile_draw_save(Game *game, SDL_Rect cell, SaveTile tile, SavePicture *picture);
void tile_draw_new_jar(Game *game, SDL_Rect cell, bool is_empty);

/* Marked N_(). */
const char *tile_new_jar_label(bool is_empty);

#endif
