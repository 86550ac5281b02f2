/* The lines that a chart shows, and where their points lie. */
#ifndef UI_PANELS_GRAPH_DATA_H
#define UI_PANELS_GRAPH_DATA_H

#include "ui/model/game.h"

enum { GRAPH_STEPS = 2 * HISTORY_MAX_SAMPLES + 1 }; /* even ones, across the whole axis */

/* Lines over time. Their points are the history's samples, and then the tick that it ends on. */
typedef struct {
    Game *game;
    const History *history;
    bool is_of_traits;
    int32_t lines, points;
    int64_t end_tick;
    int64_t first_tick, last_tick; /* at the ends of the axis */
    double bottom, top;            /* the values at the ends of the axis */
    SDL_Rect area;
    int32_t singled_out; /* a line, or -1 */
} Graph;

/* Of every species' numbers, or of the charted species' traits. Its range of values is unset. */
Graph graph_of(Game *game, SDL_Rect area, bool is_of_traits);

/* The same axes, with the lines as they went on before the last branch. */
Graph graph_old_future(const Graph *graph);

double graph_value(const Graph *graph, int32_t line, int32_t point); /* below 0 if there is none */
int64_t graph_tick(const Graph *graph, int32_t point);
int32_t graph_x(const Graph *graph, int64_t tick);
int32_t graph_point_under_pointer(const Graph *graph);

bool graph_is_known(const Graph *graph, int32_t line); /* in the past, a species may be to come */
Color graph_color(const Graph *graph, int32_t line);
const char *graph_name(const Graph *graph, int32_t line);

/* Sorts the lines by their value at a point, highest first. */
void graph_rank(const Graph *graph, int32_t point, int32_t ranked[WORLD_MAX_SPECIES]);

/* Turns a height for each point into one for each step, with a gap before the tick `from`. */
void graph_spread(const Graph *graph, const float *heights, int64_t from, float steps[GRAPH_STEPS]);

/* As plot_begin, on the chart's plot. `view` stands for whatever else the picture depends on. */
bool graph_begin_plot(const Graph *graph, uint64_t view);

#endif
