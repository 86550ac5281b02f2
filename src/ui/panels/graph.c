/* Lines over the whole game, with axes, a key, and values under the pointer. */
#include "ui/control/time_travel.h"
#include "ui/kit/widgets.h"
#include "ui/panels/graph_linear.h"
#include "ui/panels/graph_picker.h"
#include "ui/panels/panels.h"

#include <math.h>

enum { AXIS = 40, KEY = 70, FOOT = 25, ROW = 16, ICON = 15 }; /* points */
enum { LINEAR_KEY = 76 };                                     /* points */
enum { MOST_NAMED = 24 };                                     /* lines */

static const Color TRACK = 0xff566450;
static const Color TO_COME = 0xff16283a;
static const Color RULE = 0x22ffffff;

/* Numbers go on a logarithmic scale, so that a few hunters show beside a thousand plants. */
static double height_of(const Graph *graph, double value) {
    if (value < 0) {
        return -1;
    }
    if (graph->is_of_traits) {
        return value / graph->top;
    }
    return log(fmax(1, value / graph->bottom)) / log(graph->top / graph->bottom);
}

static int32_t screen_y(const Graph *graph, double value) {
    return graph->area.y + (int32_t)plot_row(graph->area.h, fmax(0, height_of(graph, value)));
}

static void widen_range(Graph *graph, const Graph *lines) {
    for (int32_t line = 0; line < lines->lines; line++) {
        for (int32_t point = 0; point < lines->points; point++) {
            const double value = graph_value(lines, line, point);
            graph->top = fmax(graph->top, value);
            graph->bottom = value > 0 ? fmin(graph->bottom, value) : graph->bottom;
        }
    }
}

/* None at all is drawn on the bottom edge, a little below the fewest that there have been. */
static void find_range(Graph *graph) {
    graph->top = 10;
    graph->bottom = INFINITY;
    const Graph old = graph_old_future(graph);
    widen_range(graph, graph);
    widen_range(graph, &old);
    graph->bottom = graph->is_of_traits ? 0 : 0.7 * fmin(graph->bottom, graph->top / 3);
}

/* 1, 3, 10, 30 and so on; or even steps. */
static int64_t next_rule(const Graph *graph, int64_t value) {
    if (graph->is_of_traits) {
        return value + (graph->top > 50 ? 20 : 10);
    }
    return value % 3 == 0 ? SDL_max(1, value / 3 * 10) : value * 3;
}

/* The part of a line from that tick to its end. */
static void plot_stretch(const Graph *graph, int32_t line, int64_t from, double thickness,
                         double alpha) {
    float heights[HISTORY_MAX_SAMPLES + 1] = {0};
    for (int32_t point = 0; point < graph->points; point++) {
        heights[point] = (float)height_of(graph, graph_value(graph, line, point));
    }
    float steps[GRAPH_STEPS];
    graph_spread(graph, heights, from, steps);
    plot_line(&graph->game->active.chart, steps, GRAPH_STEPS, thickness * graph->game->window.scale,
              color_with_alpha(graph_color(graph, line), alpha));
}

static void draw_lines(const Graph *graph) {
    Game *game = graph->game;
    const Frame *frame = game->frame;
    Plot *plot = &game->active.chart;
    if (graph_begin_plot(graph, 0)) {
        const Graph old = graph_old_future(graph);
        for (int32_t line = 0; old.points > 0 && line < old.lines; line++) {
            plot_stretch(&old, line, frame->span.branch_tick, 1.2, 0.45);
        }
        for (int32_t line = 0; line < graph->lines; line++) {
            const bool is_dim = graph->singled_out >= 0 && line != graph->singled_out;
            plot_stretch(graph, line, 0, line == graph->singled_out ? 2.5 : 1.4, is_dim ? 0.25 : 1);
        }
        plot_end(plot);
    }
    plot_draw(plot, game->window.renderer, graph->area);
}

static void draw_rules(const Graph *graph) {
    Game *game = graph->game;
    const SDL_Rect area = graph->area;
    const int32_t row = game_pixels(game, ROW);
    int32_t last_y = INT32_MAX;
    for (int64_t value = 0; (double)value <= graph->top; value = next_rule(graph, value)) {
        const int32_t y = screen_y(graph, (double)value);
        if ((double)value >= graph->bottom && y <= last_y - row * 3 / 4) {
            paint_fill(game->window.renderer, (SDL_Rect){area.x, y, area.w, 1}, RULE);
            const SDL_Rect label = {area.x - game_pixels(game, AXIS), y - row / 2,
                                    game_pixels(game, AXIS - 5), row};
            widget_text(game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_RIGHT}, label,
                        number_text_short(value).text);
            last_y = y;
        }
    }
}

static void draw_times(const Graph *graph) {
    Game *game = graph->game;
    const SDL_Rect area = graph->area;
    const int32_t row = game_pixels(game, ROW);
    const SDL_Rect foot = {area.x, area.y + area.h + game_pixels(game, 6), area.w, row};
    widget_text(game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_RIGHT}, foot,
                phrase_duration(graph->last_tick).text);
    widget_text(game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_LEFT}, foot,
                phrase_duration(graph->history->first_tick).text);
    widget_text(game, (Pen){STYLE_SMALL, INK, ALIGN_CENTER}, foot,
                graph->singled_out >= 0 ? graph_name(graph, graph->singled_out) : "");
    for (int32_t point = 0; point < graph->history->count; point++) {
        if (graph->history->stepped_in[point]) {
            const Point at = {graph_x(graph, graph_tick(graph, point + 1)), area.y};
            paint_fill(game->window.renderer, (SDL_Rect){at.x, area.y, 1, area.h}, RULE);
            sprites_draw_symbol(&game->view->sprites, SYMBOL_PIN, at, game_pixels(game, 10),
                                ACCENT);
        }
    }
}

/* Returns how many are named. */
static int32_t rank_lines(const Graph *graph, int32_t point, int32_t ranked[WORLD_MAX_SPECIES]) {
    graph_rank(graph, point, ranked);
    return int_min(graph->lines, MOST_NAMED);
}

/* Each line ends in its species' picture. */
static void draw_portraits(const Graph *graph) {
    Game *game = graph->game;
    const SDL_Rect area = graph->area;
    const int32_t size = game_pixels(game, ICON);
    int32_t ranked[WORLD_MAX_SPECIES] = {0};
    int32_t heights[MOST_NAMED];
    int32_t count = 0;
    const int32_t named = rank_lines(graph, graph->points - 1, ranked);
    for (int32_t i = 0; i < named; i++) {
        if (graph_is_known(graph, ranked[i])) {
            heights[count] = screen_y(graph, graph_value(graph, ranked[i], graph->points - 1));
            ranked[count++] = ranked[i];
        }
    }
    const SDL_Rect room = {area.x + area.w + size / 2, area.y - size / 2,
                           game_pixels(game, KEY) - size / 2, area.h + game_pixels(game, FOOT)};
    Point centers[MOST_NAMED];
    count = legend_arrange(room, size, heights, count, centers);
    for (int32_t i = 0; i < count; i++) {
        creature_draw_portrait(&game->view->sprites, &game->frame->species.items[ranked[i]],
                               centers[i], size, 1);
    }
}

/* In the order in which the lines end. */
static void draw_trait_names(const Graph *graph) {
    int32_t ranked[WORLD_MAX_SPECIES];
    const int32_t count = rank_lines(graph, graph->points - 1, ranked);
    const int32_t row = game_pixels(graph->game, 13);
    for (int32_t i = 0; i < count; i++) {
        const SDL_Rect box = {graph->area.x + graph->area.w + row / 2, graph->area.y + i * row,
                              game_pixels(graph->game, KEY + 4), row};
        widget_text(graph->game, (Pen){STYLE_SMALL, graph_color(graph, ranked[i]), ALIGN_LEFT}, box,
                    graph_name(graph, ranked[i]));
    }
}

static int32_t line_under_pointer(const Graph *graph) {
    int32_t nearest = -1;
    int32_t least = game_pixels(graph->game, 8);
    for (int32_t line = 0; line < graph->lines; line++) {
        const int32_t distance =
            abs(screen_y(graph, graph_value(graph, line, graph_point_under_pointer(graph))) -
                graph->game->pointer.at.y);
        nearest = distance < least ? line : nearest;
        least = int_min(least, distance);
    }
    return nearest;
}

static void draw_readout(const Graph *graph) {
    enum { WIDTH = 168, CLEARANCE = 38 }; /* points; the latter to above the panel */
    Game *game = graph->game;
    const SDL_Rect area = graph->area;
    const int32_t point = graph_point_under_pointer(graph);
    int32_t ranked[WORLD_MAX_SPECIES] = {0};
    const int32_t room = (int32_t)(area.y / game->window.scale) - CLEARANCE - 2 * 8 - ROW;
    const int32_t count = int_min(rank_lines(graph, point, ranked), room / ROW);
    const int64_t tick = graph_tick(graph, point);
    paint_fill(game->window.renderer, (SDL_Rect){graph_x(graph, tick), area.y, 1, area.h}, INK);

    const int32_t height = (count + 1) * ROW + 2 * 8;
    const Point corner = {graph_x(graph, tick) - game_pixels(game, WIDTH / 2.0),
                          area.y - game_pixels(game, CLEARANCE + height)};
    widget_round_rect(game, widget_rect(game, corner, 0, 0, WIDTH, height), 8, TOOLTIP);
    const Message time =
        message_format(_("%s · tick %s"), phrase_duration(tick).text, number_text(tick).text);
    widget_text(game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_LEFT},
                widget_rect(game, corner, MARGIN, 8, WIDTH - 2 * MARGIN, ROW), time.text);
    for (int32_t i = 0; i < count; i++) {
        const double y = 8 + (i + 1) * ROW;
        const double value = fmax(0, graph_value(graph, ranked[i], point));
        widget_text(game, (Pen){STYLE_SMALL, graph_color(graph, ranked[i]), ALIGN_LEFT},
                    widget_rect(game, corner, MARGIN, y, WIDTH - 76, ROW),
                    graph_name(graph, ranked[i]));
        widget_text(game, (Pen){STYLE_SMALL, INK, ALIGN_RIGHT},
                    widget_rect(game, corner, MARGIN, y, WIDTH - 2 * MARGIN, ROW),
                    graph->is_of_traits ? message_format("%.1f", value).text
                                        : number_text((int64_t)value).text);
    }
}

/* Only a drag moves it, and by as much as the pointer has moved. */
static void drag_handle(Game *game, const Hotspot *hotspot) {
    (void)hotspot;
    TimeTravel *time_travel = &game->active.time_travel;
    const TimelineSpan *span = &game->frame->span;
    if (!game->pointer.has_dragged) {
        time_travel->grabbed = time_travel->sought = game->frame->target;
        return;
    }
    const double ticks = (double)(game->pointer.at.x - game->pointer.pressed_at.x) *
                         (double)time_travel->track_ticks /
                         int_max(1, time_travel->track_width - 1);
    const int64_t tick =
        SDL_clamp(time_travel->grabbed + llround(ticks), span->first_tick, span->last_tick);
    if (tick != time_travel->sought) {
        time_travel->sought = tick;
        time_travel_jump(game, (TimeJump){TIME_JUMP_TO, .ticks = tick});
    }
}

static Hotspot find_handle(const Graph *graph) {
    enum { REACH = 9 }; /* points */
    const Game *game = graph->game;
    const bool is_held = game->pointer.drag == DRAG_SLIDER && game->pointer.has_dragged &&
                         game->pointer.slider.press == drag_handle;
    const int64_t tick = is_held ? game->active.time_travel.sought : game->frame->target;
    const int32_t reach = game_pixels(game, REACH);
    return (Hotspot){
        {graph_x(graph, tick) - reach, graph->area.y, 2 * reach, graph->area.h + reach + 3},
        drag_handle,
        .slides = true,
        .name = "handle"};
}

static void draw_timeline(const Graph *graph, SDL_Rect handle, bool is_pointed_at) {
    Game *game = graph->game;
    const SDL_Rect area = graph->area;
    const Color color = game_is_in_past(game) ? PAST_INK : ACCENT;
    const Point knob = {rect_center(handle).x, area.y + area.h + game_pixels(game, 1)};
    const int32_t first = graph_x(graph, game->frame->span.first_tick);
    const int32_t last = graph_x(graph, graph->end_tick);
    const int32_t hair = game_pixels(game, 1);
    if (knob.x < last) {
        paint_fill(game->window.renderer, (SDL_Rect){knob.x, area.y, last + 1 - knob.x, area.h},
                   color_with_alpha(TO_COME, 0.55));
    }
    paint_fill(game->window.renderer, (SDL_Rect){first, knob.y - hair, last - first, 3 * hair},
               TRACK);
    paint_fill(game->window.renderer, (SDL_Rect){knob.x, area.y, hair, area.h}, color);
    sprites_draw_symbol(&game->view->sprites, SYMBOL_DOT, knob,
                        game_pixels(game, is_pointed_at ? 18 : 15), is_pointed_at ? INK : color);
    if (is_pointed_at && !game_is_in_past(game)) {
        game->tooltip = (Tooltip){_("Drag to rewind"), NULL, NULL, handle, .side = {0, -1}};
    }
    game->active.time_travel.track_width = area.w;
    game->active.time_travel.track_ticks = graph->last_tick - graph->first_tick;
}

static void draw_on_one_scale(Graph *graph, bool is_pointed_at) {
    find_range(graph);
    if (is_pointed_at) {
        graph->singled_out = line_under_pointer(graph);
    }
    draw_lines(graph);
    draw_rules(graph);
    if (graph->is_of_traits) {
        draw_trait_names(graph);
    } else {
        draw_portraits(graph);
    }
}

void graph_draw(Game *game, SDL_Rect room, bool is_of_traits) {
    const bool is_linear = !is_of_traits && !game->preferences.is_chart_logarithmic;
    const int32_t left = game_pixels(game, is_linear ? LINEAR_KEY : AXIS);
    const int32_t right =
        is_linear ? graph_picker_width(game, room.w * 3 / 10) : game_pixels(game, KEY);
    const SDL_Rect area = {room.x + left, room.y, room.w - left - right,
                           room.h - game_pixels(game, FOOT)};
    Graph graph = graph_of(game, area, is_of_traits);
    const Hotspot handle = find_handle(&graph);
    const bool is_on_area = widget_hotspot(game, (Hotspot){.rect = area, .name = "graph"});
    const bool is_on_handle = widget_hotspot(game, handle);
    const bool is_pointed_at = is_on_area && !is_on_handle;
    if (!is_of_traits && game->active.pointed_species < graph.lines) {
        graph.singled_out = game->active.pointed_species;
    }
    if (is_linear) {
        graph.singled_out = int_max(graph.singled_out, graph_picker_draw(&graph, right));
        graph_linear_draw(&graph, left);
    } else {
        draw_on_one_scale(&graph, is_pointed_at);
    }
    draw_times(&graph);
    draw_timeline(&graph, handle.rect, is_on_handle);
    if (is_pointed_at) {
        draw_readout(&graph);
    }
}
