/* The world's history: every species' numbers, or one species' fates or traits. */
#include "ui/control/exports.h"
#include "ui/kit/widgets.h"
#include "ui/model/journal.h"
#include "ui/panels/panels.h"

#include <math.h>

enum { HEADER = 28 }; /* points */

static void draw_fate(Game *game, SDL_Rect row, const char *label, int64_t count, int64_t most,
                      Color color) {
    const int32_t side = game_pixels(game, 64);
    widget_text(game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_LEFT}, row, label);
    widget_bar(game, (SDL_Rect){row.x + side, row.y, row.w - 2 * side, row.h},
               (double)count / (double)most, color);
    widget_text(game, (Pen){STYLE_SMALL, INK, ALIGN_RIGHT}, row, number_text(count).text);
}

/* Births, then the causes that have claimed any. */
static void draw_fates(Game *game, SDL_Rect area) {
    static const char *const LABELS[CAUSE_COUNT] = {N_("Old age"), N_("Starved"), N_("Killed"),
                                                    N_("Eaten"),   N_("Sick"),    N_("Lost"),
                                                    N_("Removed"), N_("Faults")};
    const Census *census = &game->frame->census.items[game->active.charted];
    int64_t most = SDL_max(1, census->born);
    int32_t rows = 1;
    for (Cause cause = 0; cause < CAUSE_COUNT; cause++) {
        most = SDL_max(most, census->died[cause]);
        rows += census->died[cause] > 0;
    }
    SDL_Rect row = {area.x, area.y, area.w, int_min(game_pixels(game, 20), area.h / rows)};
    draw_fate(game, row, _("Born"), census->born, most, 0xff8cd078);
    for (Cause cause = 0; cause < CAUSE_COUNT; cause++) {
        if (census->died[cause] > 0) {
            row.y += row.h;
            draw_fate(game, row, _(LABELS[cause]), census->died[cause], most,
                      cause == CAUSE_OLD_AGE ? FAINT_INK : 0xffe8806c);
        }
    }
}

static void choose_tab(Game *game, const Hotspot *hotspot) {
    game->active.chart_tab = (ChartTab)hotspot->index;
    journal_event(game, "chart");
}

static void next_species(Game *game) {
    game->active.charted = (game->active.charted + 1) % game->frame->species.count;
}

static void switch_scale(Game *game) {
    game->preferences.is_chart_logarithmic = !game->preferences.is_chart_logarithmic;
    journal_event(game, "scale");
}

static void draw_scale_switch(Game *game, SDL_Rect chip) {
    if (widget_chip(game, (Hotspot){chip, .click = switch_scale, .name = "scale"}, _("Log scale"),
                    game->preferences.is_chart_logarithmic)) {
        game->tooltip = (Tooltip){_("Show all the species on one logarithmic scale"), NULL, NULL,
                                  chip, .side = {0, -1}};
    }
}

static void draw_header(Game *game, SDL_Rect panel) {
    static const char *const TABS[CHART_COUNT] = {N_("Numbers"), N_("Fates"), N_("Traits")};
    static const char *const TIPS[CHART_COUNT] = {
        N_("Numbers over time. Pins mark where you stepped in"),
        N_("One species' births, and deaths by cause"), N_("One species' mean trait points")};
    const Point corner = {panel.x, panel.y};
    const double width = panel.w / game->window.scale;
    for (int32_t tab = 0; tab < CHART_COUNT; tab++) {
        const SDL_Rect chip = widget_rect(game, corner, 6 + tab * 66, 5, 66, 22);
        if (widget_chip(game, (Hotspot){chip, choose_tab, .index = tab, .name = TABS[tab]},
                        _(TABS[tab]), (ChartTab)tab == game->active.chart_tab)) {
            game->tooltip = (Tooltip){_(TIPS[tab]), NULL, NULL, chip, .side = {0, -1}};
        }
    }
    const SDL_Rect button = widget_rect(game, corner, width - 50, 5, 44, 22);
    if (widget_chip(game, (Hotspot){button, .click = export_history}, "CSV", false)) {
        game->tooltip =
            (Tooltip){_("Export the history so far"), NULL, NULL, button, .side = {0, -1}};
    }
    if (game->active.chart_tab == CHART_POPULATION) {
        draw_scale_switch(game, widget_rect(game, corner, width - 124, 5, 72, 22));
    } else if (game->frame->species.count > 0) {
        const char *name = game->frame->species.items[game->active.charted].name;
        widget_button(game,
                      (Hotspot){widget_rect(game, corner, 212, 5, fmin(130, width - 268), 22),
                                .click = next_species, .name = "species"},
                      message_format("%s  ›", name).text, false);
    }
}

void chart_draw(Game *game, SDL_Rect panel) {
    const Point corner = {panel.x, panel.y};
    const Vector size = {panel.w / game->window.scale, panel.h / game->window.scale};
    draw_header(game, panel);
    if (game->frame->species.count == 0) {
        return;
    }
    if (game->active.chart_tab == CHART_FATES) {
        draw_fates(game, widget_rect(game, corner, PADDING, HEADER + 2, size.x - 2 * PADDING,
                                     size.y - HEADER - 8));
    } else {
        graph_draw(
            game,
            widget_rect(game, corner, 2, HEADER + 4, size.x - MARGIN - 2, size.y - HEADER - 4),
            game->active.chart_tab == CHART_TRAITS);
    }
}
