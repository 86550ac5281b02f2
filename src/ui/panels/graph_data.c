#include "ui/panels/graph_data.h"

#include "base/hash.h"
#include "ui/kit/widgets.h"

static const Color TRAIT_COLORS[TRAIT_COUNT] = {0xffe8c860, 0xffe89868, 0xfff06858, 0xff88a8f0,
                                                0xff68d8c8, 0xff98d070, 0xffd898e8};

double graph_value(const Graph *graph, int32_t line, int32_t point) {
    const History *history = graph->history;
    const int32_t species = graph->is_of_traits ? graph->game->active.charted : line;
    const Frame *frame = graph->game->frame;
    if (!graph->is_of_traits && point >= history->count && history == &frame->history &&
        frame->tick == graph->end_tick && line < frame->census.count) {
        return (double)frame->census.items[line].alive;
    }
    if (species >= history->series.count) {
        return -1;
    }
    const HistorySample *sample =
        &history->series.items[species].samples[int_min(point, history->count - 1)];
    if (graph->is_of_traits) {
        return sample->alive > 0 ? sample->traits[line] : -1;
    }
    return sample->alive;
}

int64_t graph_tick(const Graph *graph, int32_t point) {
    return point < graph->history->count ? history_tick(graph->history, point) : graph->end_tick;
}

int32_t graph_x(const Graph *graph, int64_t tick) {
    const double share = (double)(tick - graph->first_tick) /
                         (double)SDL_max(1, graph->last_tick - graph->first_tick);
    return graph->area.x +
           (int32_t)((graph->area.w - 1) * (graph->last_tick > graph->first_tick ? share : 1));
}

bool graph_is_known(const Graph *graph, int32_t line) {
    return graph->is_of_traits || line < graph->game->frame->species.count;
}

/* A dark color is mixed with white, or it could not be read on the panel. */
static Color lighten(Color color) {
    enum { LEAST_BRIGHTNESS = 120 };
    const uint32_t brightness =
        (3 * (color >> 16 & 255) + 6 * (color >> 8 & 255) + (color & 255)) / 10;
    return color_with_alpha(
        brightness < LEAST_BRIGHTNESS ? color + (~color >> 2 & 0x3f3f3f) : color, 1);
}

Color graph_color(const Graph *graph, int32_t line) {
    if (!graph_is_known(graph, line)) {
        return FAINT_INK;
    }
    return graph->is_of_traits ? TRAIT_COLORS[line]
                               : lighten(graph->game->frame->species.items[line].color);
}

const char *graph_name(const Graph *graph, int32_t line) {
    if (graph->is_of_traits) {
        return _(TRAIT_NAMES[line]);
    }
    return graph_is_known(graph, line) ? graph->game->frame->species.items[line].name
                                       : _("Yet to come");
}

Graph graph_old_future(const Graph *graph) {
    Graph old = *graph;
    old.history = &graph->game->frame->old_future;
    old.points = old.history->count;
    old.lines = graph->is_of_traits ? TRAIT_COUNT : old.history->series.count;
    old.end_tick = old.points > 0 ? history_tick(old.history, old.points - 1) : -1;
    return old;
}

int32_t graph_point_under_pointer(const Graph *graph) {
    const int32_t x = graph->game->pointer.at.x;
    int32_t point = 0;
    while (point + 1 < graph->points && graph_x(graph, graph_tick(graph, point)) +
                                                graph_x(graph, graph_tick(graph, point + 1)) <=
                                            2 * x) {
        point++;
    }
    return point;
}

void graph_rank(const Graph *graph, int32_t point, int32_t ranked[WORLD_MAX_SPECIES]) {
    for (int32_t line = 0; line < graph->lines; line++) {
        int32_t place = line;
        for (; place > 0 &&
               graph_value(graph, ranked[place - 1], point) < graph_value(graph, line, point);
             place--) {
            ranked[place] = ranked[place - 1];
        }
        ranked[place] = line;
    }
}

void graph_spread(const Graph *graph, const float *heights, int64_t from,
                  float steps[GRAPH_STEPS]) {
    int32_t point = 0;
    for (int32_t step = 0; step < GRAPH_STEPS; step++) {
        const double tick =
            (double)graph->first_tick +
            (double)(graph->last_tick - graph->first_tick) * step / (GRAPH_STEPS - 1);
        while (point + 1 < graph->points && (double)graph_tick(graph, point + 1) <= tick) {
            point++;
        }
        const int32_t next = int_min(point + 1, graph->points - 1);
        const double share = (tick - (double)graph_tick(graph, point)) /
                             (double)SDL_max(1, graph_tick(graph, next) - graph_tick(graph, point));
        const bool is_gap = tick < (double)from || tick > (double)graph->end_tick ||
                            heights[point] < 0 || heights[next] < 0;
        steps[step] =
            is_gap ? -1 : (float)(heights[point] + (heights[next] - heights[point]) * share);
    }
}

bool graph_begin_plot(const Graph *graph, uint64_t view) {
    Game *game = graph->game;
    const Frame *frame = game->frame;
    const int64_t figures[] = {graph->end_tick,      graph->history->version,
                               frame->results.count, frame->span.command_count,
                               graph->is_of_traits,  game->active.charted,
                               graph->singled_out,   frame->species.count,
                               frame->jumps,         frame->tick == graph->end_tick};
    return plot_begin(&game->active.chart, game->window.renderer,
                      (Point){graph->area.w, graph->area.h},
                      hash_bytes(view, figures, sizeof figures), PANEL);
}

Graph graph_of(Game *game, SDL_Rect area, bool is_of_traits) {
    const Frame *frame = game->frame;
    Graph graph = {game,
                   &frame->history,
                   is_of_traits,
                   is_of_traits ? TRAIT_COUNT
                                : int_max(frame->species.count, frame->history.series.count),
                   frame->history.count + 1,
                   frame->span.last_tick,
                   frame->history.first_tick,
                   .area = area,
                   .singled_out = -1};
    const Graph old = graph_old_future(&graph);
    graph.last_tick = SDL_max(graph.end_tick, old.end_tick);
    return graph;
}
