#include "ui/kit/layout.h"

#include "ui/kit/widgets.h"

enum {
    NARROWEST_VIEW = 160,

    LEAST_DOCK_WIDTH = 940,
    LEAST_DOCK_HEIGHT = 560,
    LEAST_MIND_HEIGHT = 760,
    LEAST_LABEL_HEIGHT = 640, /* for a jar's label and the inspector together */
    LEAST_PALETTE_HEIGHT = 112
}; /* points */

bool layout_has_room_for_dock(const Game *game) {
    return game->window.pixels.x >= game_pixels(game, LEAST_DOCK_WIDTH) &&
           game->window.pixels.y >= game_pixels(game, LEAST_DOCK_HEIGHT);
}

/* It takes the foot of the palette's column, which leaves the height of the window to the lanes. */
static void place_scoreboard(const Game *game, Layout *layout) {
    const int32_t margin = game_pixels(game, MARGIN);
    const int32_t room =
        layout->palette_bottom - game_pixels(game, LEAST_PALETTE_HEIGHT + 2 * MARGIN);
    const int32_t height = int_min(game_pixels(game, game->active.scoreboard_height), room);
    layout->scoreboard = (SDL_Rect){margin, layout->palette_bottom - height,
                                    game_pixels(game, PALETTE_WIDTH), height};
    layout->palette_bottom = layout->scoreboard.y - margin;
}

static void place_leaderboard(const Game *game, Layout *layout) {
    enum { MOST_WIDTH = 480, PERCENT = 31 }; /* points, and of the window's width */
    const int32_t margin = game_pixels(game, MARGIN);
    const int32_t width =
        int_clamp(game->window.pixels.x * PERCENT / 100, game_pixels(game, PALETTE_WIDTH),
                  game_pixels(game, MOST_WIDTH));
    layout->leaderboard = (SDL_Rect){margin, margin, width, layout->palette_bottom - margin};
    layout->free.min.x = width + 2 * margin;
}

static void place_jar_label(const Game *game, Layout *layout) {
    enum { HEIGHT = 60, TALL_HEIGHT = 80, LEAST_WIDTH = 680 }; /* points */
    const int32_t width = rect_of(layout->free).w;
    layout->is_jar_label_tall = width < game_pixels(game, LEAST_WIDTH);
    const int32_t height = game_pixels(game, layout->is_jar_label_tall ? TALL_HEIGHT : HEIGHT);
    layout->jar_label =
        (SDL_Rect){layout->free.min.x, layout->free.max.y + 1 - height, width, height};
    layout->free.max.y -= height + game_pixels(game, MARGIN) / 2;
}

/* A player who is an animal gets a short inspector, rather than a narrow view. Otherwise the
 * palette and the scoreboard make way, where there is no room between them and the inspector. */
static void make_room_for_inspector(const Game *game, Layout *layout) {
    const ActiveWorld *active = &game->active;
    const int32_t margin = game_pixels(game, MARGIN);
    const int32_t column = game_pixels(game, INSPECTOR_WIDTH) + margin;
    const bool can_be_short =
        active->possession.is_alive && !(active->shows_mind && active->inspected.has_brain_report);
    const int32_t least = can_be_short ? column : game_pixels(game, NARROWEST_VIEW);
    if (rect_of(layout->free).w > column + least) {
        layout->uncovered.max.x -= column;
    } else if (!can_be_short) {
        const int32_t top = game_pixels(game, FOLDED_PALETTE_HEIGHT) + 2 * margin;
        layout->folds_palette = true;
        layout->scoreboard = layout->leaderboard = (SDL_Rect){0};
        layout->palette_bottom = game->window.pixels.y - margin;
        layout->uncovered = (Box){{margin, int_max(top, layout->free.min.y)},
                                  {layout->free.max.x - column, layout->free.max.y}};
    }
}

Layout layout_of(const Game *game) {
    const Point screen = game->window.pixels;
    const int32_t margin = game_pixels(game, MARGIN);
    const int32_t bar = game_pixels(game, TOOLBAR_THICKNESS) + 2 * margin;
    Layout layout = {
        .palette_bottom = screen.y - margin,
        .free = {{game_pixels(game, PALETTE_WIDTH) + 2 * margin, bar},
                 {screen.x - bar - 1, screen.y - margin - 1}},
    };
    const bool has_dock =
        (game_has_own_dock_switch(game) ? game->active.shows_dock : game->preferences.shows_dock) &&
        layout_has_room_for_dock(game);

    const int32_t column = game_pixels(game, INSPECTOR_WIDTH) + margin;
    layout.is_inspector_tall = has_dock && game->active.shows_mind &&
                               game->active.inspected.has_brain_report &&
                               screen.y < game_pixels(game, LEAST_MIND_HEIGHT);
    if (has_dock) {
        const int32_t height = game_pixels(game, DOCK_HEIGHT);
        const int32_t right =
            layout.is_inspector_tall ? layout.free.max.x + 1 - column : screen.x - margin;
        layout.dock = (SDL_Rect){margin, screen.y - margin - height, right - margin, height};
        layout.palette_bottom = layout.dock.y - margin;
        layout.free.max.y = layout.palette_bottom - 1;
    }
    if (game_shows_leaderboard(game)) {
        place_leaderboard(game, &layout);
    } else if (game_is_race(game)) {
        place_scoreboard(game, &layout);
    }
    if (game->active.challenge != CHALLENGE_NONE) {
        layout.aims = (SDL_Rect){layout.free.min.x, bar, rect_of(layout.free).w,
                                 game_pixels(game, AIMS_HEIGHT)};
        layout.free.min.y += layout.aims.h + margin;
    } else if (game->active.is_jar &&
               (game->active.selected == NOBODY ||
                screen.y >= game_pixels(game, LEAST_LABEL_HEIGHT + (has_dock ? DOCK_HEIGHT : 0)))) {
        place_jar_label(game, &layout);
    }
    layout.free.max = (Point){int_max(layout.free.min.x, layout.free.max.x),
                              int_max(layout.free.min.y, layout.free.max.y)};
    layout.uncovered = layout.inspector = layout.free;
    if (layout.is_inspector_tall) {
        layout.inspector.max.y = screen.y - margin - 1;
    }
    if (game->active.selected != NOBODY) {
        make_room_for_inspector(game, &layout);
    }
    return layout;
}
