/* The species' pictures, in a row for each diet. A click on one charts it, and a mark shows one
 * whose numbers are rising or falling fast. */
#ifndef UI_PANELS_GRAPH_PICKER_H
#define UI_PANELS_GRAPH_PICKER_H

#include "ui/panels/graph_data.h"

/* In pixels. It is less than `most` if the pictures need less. */
int32_t graph_picker_width(const Game *game, int32_t most);

/* To the right of the graph's area. Returns the species that is pointed at, or -1. */
int32_t graph_picker_draw(const Graph *graph, int32_t width);

/* 1 or -1 if a species has lately grown by half or shrunk by a third, and otherwise 0. */
int32_t graph_picker_trend(const Frame *frame, int32_t species);

#endif
