/* Where the lasting panels go, in screen pixels. */
#ifndef UI_KIT_LAYOUT_H
#define UI_KIT_LAYOUT_H

#include "ui/model/game.h"

enum {
    PALETTE_WIDTH = 216,
    FOLDED_PALETTE_HEIGHT = 84,
    TOOLBAR_THICKNESS = 40,
    INSPECTOR_WIDTH = 288,
    DOCK_HEIGHT = 136,
    AIMS_HEIGHT = 62
}; /* points */

/* A panel that is not shown has an empty rectangle. */
typedef struct {
    SDL_Rect dock; /* the strip along the bottom, which panels.c divides */
    SDL_Rect aims, scoreboard, leaderboard, jar_label;
    int32_t palette_bottom;
    Box free; /* what they all leave clear */
    Box inspector;
    Box uncovered;          /* where the camera keeps what it follows, clear of the inspector too */
    bool folds_palette;     /* to make that room, in a narrow window */
    bool is_inspector_tall; /* in a low window, its page on a mind takes the end of the dock */
    bool is_jar_label_tall; /* in a narrow window, it has three rows */
} Layout;

Layout layout_of(const Game *game);
bool layout_has_room_for_dock(const Game *game);

#endif
