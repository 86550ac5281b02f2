#include "ui/panels/graph_linear.h"

#include "base/hash.h"
#include "ui/kit/widgets.h"
#include "ui/past/meals.h"

#include <math.h>

enum { LABEL = 13 };    /* points */
enum { LEAST_TOP = 5 }; /* or a lone animal would look like a boom */

typedef enum { LINK_EATER, LINK_SHOWN, LINK_FOOD, LINK_COUNT } Link;

typedef struct {
    int32_t line; /* or -1 */
    double peak;
} ChainLink;

static double peak_of(const Graph *graph, int32_t line) {
    double peak = 0;
    for (int32_t point = 0; point < graph->points; point++) {
        peak = fmax(peak, graph_value(graph, line, point));
    }
    return peak;
}

static void find_chain(const Graph *graph, ChainLink chain[LINK_COUNT]) {
    const Graph old = graph_old_future(graph);
    const FoodWeb *web = &graph->game->frame->food_web;
    const int32_t shown =
        graph->singled_out >= 0 ? graph->singled_out : graph->game->active.charted;
    const FoodLink eater = meals_main_eater(web, shown);
    const FoodLink food = meals_main_food(web, shown);
    chain[LINK_SHOWN].line = shown;
    chain[LINK_FOOD].line =
        food.meals > 0 && food.food != shown && food.food != FOOD_LITTER ? food.food : -1;
    chain[LINK_EATER].line =
        eater.meals > 0 && eater.eater != shown && eater.eater != chain[LINK_FOOD].line
            ? eater.eater
            : -1;
    for (Link link = 0; link < LINK_COUNT; link++) {
        const int32_t line = chain[link].line;
        chain[link].peak = line >= 0 ? fmax(peak_of(graph, line), peak_of(&old, line)) : 0;
    }
}

/* Whatever their own colors, which may be alike. */
static Color link_color(const Graph *graph, const ChainLink chain[LINK_COUNT], Link link) {
    if (link == LINK_SHOWN) {
        return graph_color(graph, chain[link].line);
    }
    return link == LINK_FOOD ? FOOD_INK : EATER_INK;
}

static void find_heights(const Graph *graph, ChainLink link, int64_t from,
                         float steps[GRAPH_STEPS]) {
    float heights[HISTORY_MAX_SAMPLES + 1] = {0};
    for (int32_t point = 0; point < graph->points; point++) {
        heights[point] =
            (float)(fmax(0, graph_value(graph, link.line, point)) / fmax(LEAST_TOP, link.peak));
    }
    graph_spread(graph, heights, from, steps);
}

static void plot_chain(const Graph *graph, const ChainLink chain[LINK_COUNT]) {
    Game *game = graph->game;
    Plot *plot = &game->active.chart;
    const double scale = game->window.scale;
    const Color color = link_color(graph, chain, LINK_SHOWN);
    const Graph old = graph_old_future(graph);
    float shown[GRAPH_STEPS];
    float other[GRAPH_STEPS];
    SDL_FillRect(plot->image, NULL, WELL);
    find_heights(graph, chain[LINK_SHOWN], 0, shown);
    plot_area(plot, shown, GRAPH_STEPS, color_with_alpha(color, 0.35));
    if (old.points > 0) {
        find_heights(&old, chain[LINK_SHOWN], game->frame->span.branch_tick, other);
        plot_line(plot, other, GRAPH_STEPS, 1.2 * scale, color_with_alpha(color, 0.45));
    }
    for (Link link = 0; link < LINK_COUNT; link++) {
        if (link != LINK_SHOWN && chain[link].line >= 0) {
            find_heights(graph, chain[link], 0, other);
            plot_line(plot, other, GRAPH_STEPS, scale,
                      color_with_alpha(link_color(graph, chain, link), 0.7));
        }
    }
    if (chain[LINK_SHOWN].peak > 0) {
        plot_line(plot, shown, GRAPH_STEPS, 2 * scale, color);
    }
}

static void draw_key(const Graph *graph, const ChainLink chain[LINK_COUNT], int32_t width) {
    Game *game = graph->game;
    const int32_t row = game_pixels(game, LABEL);
    for (Link link = 0; link < LINK_COUNT; link++) {
        if (chain[link].line < 0) {
            continue;
        }
        const int64_t peak = (int64_t)chain[link].peak;
        const Number figure = peak < 10000 ? number_text(peak) : number_text_short(peak);
        const SDL_Rect box = {graph->area.x - width,
                              graph->area.y + (graph->area.h - 2 * row) * (int32_t)link / 2,
                              width - game_pixels(game, 6), 2 * row};
        const char *name = graph_name(graph, chain[link].line);
        widget_text(game, (Pen){STYLE_SMALL, link_color(graph, chain, link), ALIGN_RIGHT},
                    (SDL_Rect){box.x, box.y, box.w, row}, name);
        /* Translators: the most that there have been. It must be short. */
        widget_text(game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_RIGHT},
                    (SDL_Rect){box.x, box.y + row, box.w, row},
                    message_format(_("peak %s"), figure.text).text);
        if (widget_hotspot(game, (Hotspot){.rect = box})) {
            const char *const roles[LINK_COUNT] = {_("Its main eater, on a scale of its own"),
                                                   _("The filled area, from none up to its peak"),
                                                   _("Its main food, on a scale of its own")};
            game->tooltip = (Tooltip){name, roles[link], NULL, box, .side = {0, -1}};
        }
    }
}

void graph_linear_draw(const Graph *graph, int32_t key_width) {
    ChainLink chain[LINK_COUNT];
    find_chain(graph, chain);
    const int32_t lines[] = {chain[LINK_FOOD].line, chain[LINK_EATER].line};
    if (graph_begin_plot(graph, hash_bytes(1, lines, sizeof lines))) {
        plot_chain(graph, chain);
        plot_end(&graph->game->active.chart);
    }
    plot_draw(&graph->game->active.chart, graph->game->window.renderer, graph->area);
    draw_key(graph, chain, key_width);
}
