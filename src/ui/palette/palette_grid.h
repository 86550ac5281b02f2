/* Where each species stands in the palette. Heights are in points. */
#ifndef UI_PALETTE_PALETTE_GRID_H
#define UI_PALETTE_PALETTE_GRID_H

#include "ui/model/game.h"

/* A row is for a race or a challenge. The others go from the roomiest to the most compact, which
 * has no room for a name. */
typedef enum { CELL_SHAPE_ROW, CELL_SHAPE_TALL, CELL_SHAPE_CARD, CELL_SHAPE_TILE } CellShape;

enum { PALETTE_MOST_COLUMNS = 5, PALETTE_KEYED_ENTRIES = 9 };

/* A heading, or some species side by side. */
typedef struct {
    const char *heading; /* marked N_(); or NULL */
    int32_t height;
    int32_t count;
    int32_t entries[PALETTE_MOST_COLUMNS]; /* indices in the registry */
} PaletteLine;

typedef struct {
    CellShape shape;
    int32_t columns;
    int32_t height; /* of the part that is shown */
    ARRAY(PaletteLine) lines;
} PaletteGrid;

/* In the roomiest shape that needs no scrolling, if any. The caller frees the lines. */
PaletteGrid palette_grid_arrange(const Game *game, int32_t room);

int32_t palette_grid_line_of(const PaletteGrid *grid, int32_t entry);

/* The least scroll at which that line is shown. */
int32_t palette_grid_first_showing(const PaletteGrid *grid, int32_t line);

/* The entry that stands after this one, or for a `step` of -1 before it; and round again. */
int32_t palette_grid_neighbor(const Game *game, int32_t entry, int32_t step);

#endif
