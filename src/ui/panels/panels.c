/* The two tables of panels, and the order in which they are drawn. */
#include "ui/panels/panels.h"

#include "ui/kit/layout.h"
#include "ui/kit/widgets.h"

/* Each has one of the two functions. */
typedef struct {
    const char *name;
    void (*draw)(Game *game);                     /* it finds its own place */
    void (*draw_floating)(Game *game, Box *room); /* it may take its place out of the room */
} Panel;

/* Later ones lie on top, and the dock on top of them all. */
static const Panel PANELS[] = {
    {"border", .draw = time_banner_draw_border},
    {"palette", .draw = palette_draw},
    {"aims", .draw = aims_draw},
    {"scoreboard", .draw = scoreboard_draw},
    {"inspector", .draw = inspector_draw},
    {"continue", .draw_floating = continue_card_draw},
    {"perf_meter", .draw_floating = perf_meter_draw},
    {"alerts", .draw_floating = alerts_draw},
    {"banner", .draw_floating = time_banner_draw},
    {"hint", .draw_floating = hint_line_draw},
    {"toolbar", .draw = toolbar_draw},
};

typedef struct {
    const char *name;
    void (*draw)(Game *game, SDL_Rect panel); /* on a backing that is there already */
    int32_t least, most, percent;             /* its width: points, points, and of the window's */
    bool stretches;                           /* it takes what the others leave */
    bool yields;                              /* to a tall inspector */
} DockedPanel;

/* From left to right. */
static const DockedPanel DOCK[] = {
    {"minimap", minimap_draw, .least = PALETTE_WIDTH, .most = PALETTE_WIDTH},
    {"chart", chart_draw, .stretches = true},
    {"news", news_panel_draw, .least = 300, .most = 380, .percent = 28, .yields = true},
};

static void draw_dock(Game *game, const Layout *layout) {
    const int32_t margin = game_pixels(game, MARGIN);
    int32_t widths[COUNT_OF(DOCK)] = {0};
    int32_t spare = layout->dock.w;
    for (int32_t i = 0; i < COUNT_OF(DOCK); i++) {
        if (!DOCK[i].stretches && !(DOCK[i].yields && layout->is_inspector_tall)) {
            widths[i] =
                int_clamp(game->window.pixels.x * DOCK[i].percent / 100,
                          game_pixels(game, DOCK[i].least), game_pixels(game, DOCK[i].most));
            spare -= widths[i] + margin;
        }
    }
    SDL_Rect place = layout->dock;
    for (int32_t i = 0; i < COUNT_OF(DOCK); i++) {
        place.w = DOCK[i].stretches ? spare : widths[i];
        if (!SDL_RectEmpty(&place)) {
            game->drawing = DOCK[i].name;
            widget_panel(game, place);
            DOCK[i].draw(game, place);
            place.x += place.w + margin;
        }
    }
}

void panels_draw(Game *game) {
    const Layout layout = layout_of(game);
    const bool is_cramped =
        layout.folds_palette || box_size(layout.uncovered).x < game_pixels(game, INSPECTOR_WIDTH);
    Box room = is_cramped ? layout.free : layout.uncovered;
    game->hotspots.count = 0;
    game->dialog_drawn = game->dialog;
    game->tooltip = (Tooltip){0};
    for (int32_t i = 0; i < COUNT_OF(PANELS); i++) {
        game->drawing = PANELS[i].name;
        if (PANELS[i].draw != NULL) {
            PANELS[i].draw(game);
        } else {
            PANELS[i].draw_floating(game, &room);
        }
    }
    draw_dock(game, &layout);
    egg_tooltip_offer(game);
    if (game->dialog != NULL) {
        game->drawing = game->dialog->name;
        game->dialog->draw(game);
    }
    game->drawing = "tooltip";
    widget_draw_tooltip(game);
}
