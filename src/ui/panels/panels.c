/* The two tables of panels, and the order in which they are drawn. */
#include "ui/panels/panels.h"

#include "ui/contest/leaderboard.h"
#include "ui/jar/jar_label.h"
#include "ui/kit/layout.h"
#include "ui/kit/widgets.h"
#include "ui/link/link_sign.h"
#include "ui/watch/mini_window.h"
#include "ui/watch/panel_fade.h"
#include "ui/watch/subtitles.h"

/* What becomes of a panel while the mouse rests. */
typedef enum {
    FADES,
    STAYS,
    STAYS_FOR_NOTICE,
    NEEDS_ANSWER, /* while it shows a card, nothing fades */
} Fading;

/* Each has one of the two functions. */
typedef struct {
    const char *name;
    void (*draw)(Game *game);                     /* it finds its own place */
    void (*draw_floating)(Game *game, Box *room); /* it may take its place out of the room */
    Fading fading;
} Panel;

/* Later ones lie on top, and the dock on top of them all. */
static const Panel PANELS[] = {
    {"border", .draw = time_banner_draw_border, .fading = STAYS},
    {"palette", .draw = palette_draw},
    {"leaderboard", .draw = leaderboard_draw, .fading = STAYS},
    {"aims", .draw = aims_draw},
    {"jar", .draw = jar_label_draw, .fading = STAYS},
    {"scoreboard", .draw = scoreboard_draw, .fading = STAYS},
    {"inspector", .draw = inspector_draw},
    {"link_sign", .draw_floating = link_sign_draw, .fading = STAYS},
    {"recap", .draw_floating = recap_card_draw, .fading = STAYS},
    {"perf_meter", .draw_floating = perf_meter_draw, .fading = STAYS},
    {"alerts", .draw_floating = alerts_draw, .fading = NEEDS_ANSWER},
    {"lit", .draw_floating = lit_banner_draw, .fading = STAYS},
    {"moisture", .draw_floating = moisture_legend_draw, .fading = STAYS},
    {"banner", .draw_floating = time_banner_draw, .fading = STAYS},
    {"hint", .draw_floating = hint_line_draw, .fading = STAYS_FOR_NOTICE},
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

static bool fades(const Game *game, const Panel *panel) {
    return panel->fading == FADES ||
           (panel->fading == STAYS_FOR_NOTICE && game->notice.until <= game->now);
}

typedef enum { ALL_PANELS, STAYING_PANELS, FADING_PANELS } PanelSet;

static void draw_set(Game *game, PanelSet set, const Layout *layout, Box *room) {
    for (int32_t i = 0; i < COUNT_OF(PANELS); i++) {
        const Panel *panel = &PANELS[i];
        const int32_t hotspots = game->hotspots.count;
        if (set != ALL_PANELS && fades(game, panel) != (set == FADING_PANELS)) {
            continue;
        }
        game->drawing = panel->name;
        if (panel->draw != NULL) {
            panel->draw(game);
        } else {
            panel->draw_floating(game, room);
        }
        if (panel->fading == NEEDS_ANSWER && game->hotspots.count > hotspots) {
            panel_fade_wake(game);
        }
    }
    if (set != STAYING_PANELS) {
        draw_dock(game, layout);
        egg_tooltip_offer(game);
    }
}

static void draw_panels(Game *game) {
    const Layout layout = layout_of(game);
    const bool is_cramped =
        layout.folds_palette || box_size(layout.uncovered).x < game_pixels(game, INSPECTOR_WIDTH);
    Box room = is_cramped ? layout.free : layout.uncovered;
    const double opacity = panel_fade_opacity(game);
    draw_set(game, opacity == 1 ? ALL_PANELS : STAYING_PANELS, &layout, &room);
    if (opacity > 0 && opacity < 1) {
        panel_fade_begin(game);
        draw_set(game, FADING_PANELS, &layout, &room);
        panel_fade_end(game);
    }
}

void panels_draw(Game *game) {
    game->hotspots.count = 0;
    game->dialog_drawn = game->dialog;
    game->tooltip = (Tooltip){0};
    if (game_hides_panels(game)) {
        game->drawing = "leaderboard";
        leaderboard_draw(game);
        subtitles_draw_notice(game);
    } else {
        draw_panels(game);
    }
    if (game->window.is_mini) {
        mini_window_draw(game);
    } else if (game->dialog != NULL) {
        game->drawing = game->dialog->name;
        game->dialog->draw(game);
    }
    game->drawing = "tooltip";
    palette_draw_card(game);
    widget_draw_tooltip(game);
}
