/* One species' numbers, filled, on a linear scale from none to its peak. Its main food and its main
 * eater are lines, each on a scale of its own. */
#ifndef UI_PANELS_GRAPH_LINEAR_H
#define UI_PANELS_GRAPH_LINEAR_H

#include "ui/panels/graph_data.h"

/* It shows the line that is singled out, or else the charted species. The key takes so many pixels
 * to the left of the graph's area. */
void graph_linear_draw(const Graph *graph, int32_t key_width);

#endif
