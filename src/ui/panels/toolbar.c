/* The buttons along the top, and the tools down the right side. */
#include "ui/control/tools.h"
#include "ui/kit/layout.h"
#include "ui/kit/widgets.h"
#include "ui/panels/panels.h"

#include <math.h>

enum {
    INSET = (TOOLBAR_THICKNESS - BUTTON) / 2,
    SYMBOL = 20,
    READOUT = 38,
    DIVIDER = 7,
    LEAST_PITCH = 22,
    ROOM_FOR_EXTRAS = 780
}; /* points */

static void draw_button(Game *game, SDL_Rect rect, const Action *action, Point tip_side) {
    const bool pointed_at = widget_hotspot(game, widget_action_hotspot(game, rect, action->name));
    const bool on = action->is_on != NULL && action->is_on(game, action);
    if (on || pointed_at) {
        widget_round_rect(game, rect_inset(rect, 1), 7, on ? ACCENT : HOVER);
    }
    const ToolId tool = action->tool;
    const bool is_usable = game->frame->challenge.state != CHALLENGE_OPEN || tool == TOOL_LOOK ||
                           tool_stock(game, tool) > 0;
    const bool changes = on && action->has_on_symbol;
    sprites_draw_symbol(&game->view->sprites, changes ? action->on_symbol : action->symbol,
                        rect_center(rect), game_pixels(game, SYMBOL),
                        color_with_alpha(on ? ON_ACCENT : INK, is_usable ? 1 : 0.3));
    if (tool_stock(game, tool) > 0) {
        sprites_draw_symbol(&game->view->sprites, SYMBOL_DOT,
                            (Point){rect.x + rect.w / 6, rect.y + rect.h / 6},
                            game_pixels(game, 10), ACCENT);
    }
    if (pointed_at) {
        widget_action_tooltip(game, action->name, rect, tip_side);
    }
}

static void draw_speed(Game *game, SDL_Rect rect) {
    const double speed = game->pace.speed;
    const Message factor = message_format(speed < 0.5 ? "¼×" : speed < 1 ? "½×" : "%g×", speed);
    /* Translators: the highest speed, in very few letters. */
    const char *text = isfinite(speed) ? factor.text : _("max");
    widget_text(game, (Pen){STYLE_STRONG, speed == 1 ? INK : ACCENT, ALIGN_CENTER}, rect, text);
}

/* A row or a column of the buttons of some groups. */
typedef struct {
    Group first, last;
    bool is_upright;
    Point corner; /* screen pixels */
    double pitch; /* of its buttons, in points */
} Bar;

static SDL_Rect bar_rect(const Game *game, const Bar *bar, double along, double length,
                         double inset) {
    const double across = TOOLBAR_THICKNESS - 2 * inset;
    return bar->is_upright ? widget_rect(game, bar->corner, inset, along, across, length)
                           : widget_rect(game, bar->corner, along, inset, length, across);
}

static bool is_on_bar(const Bar *bar, Group group) {
    return group >= bar->first && group <= bar->last;
}

static bool has_button(const Game *game, const Bar *bar, const Action *action) {
    return is_on_bar(bar, action->group) &&
           (action->is_offered == NULL || action->is_offered(game, action)) &&
           (!action->is_extra || game->window.pixels.x >= game_pixels(game, ROOM_FOR_EXTRAS));
}

static double bar_length(const Game *game, const Bar *bar) {
    double length = 2 * INSET + (is_on_bar(bar, GROUP_SPEED) ? READOUT : 0);
    Group previous = bar->first;
    for (int32_t i = 0; i < game->actions.count; i++) {
        const Action *action = &game->actions.items[i];
        if (has_button(game, bar, action)) {
            length += bar->pitch + (action->group != previous ? DIVIDER : 0);
            previous = action->group;
        }
    }
    return length;
}

/* A line divides the groups, and the speed stands between its two buttons. */
static void draw_bar(Game *game, const Bar *bar) {
    widget_panel(game, bar_rect(game, bar, 0, bar_length(game, bar), 0));
    double along = INSET;
    Group previous = GROUP_NONE;
    for (int32_t i = 0; i < game->actions.count; i++) {
        const Action *action = &game->actions.items[i];
        const Group group = action->group;
        if (!has_button(game, bar, action)) {
            continue;
        }
        if (group == GROUP_SPEED && previous == group) {
            draw_speed(game, bar_rect(game, bar, along, READOUT, INSET));
            along += READOUT;
        } else if (previous != GROUP_NONE && previous != group) {
            paint_fill(game->window.renderer, bar_rect(game, bar, along + 3, 1, MARGIN), HOVER);
            along += DIVIDER;
        }
        draw_button(game, bar_rect(game, bar, along, bar->pitch, INSET), action,
                    bar->is_upright ? (Point){-1, 0} : (Point){0, 1});
        along += bar->pitch;
        previous = group;
    }
}

static const Bar TOP = {GROUP_TIME, GROUP_WINDOW, false, {0, 0}, BUTTON};

int32_t toolbar_left(const Game *game) {
    return game->window.pixels.x - game_pixels(game, MARGIN + bar_length(game, &TOP));
}

/* In a low window, the buttons down the side close up. */
void toolbar_draw(Game *game) {
    Bar top = TOP;
    top.corner = (Point){toolbar_left(game), game_pixels(game, MARGIN)};
    draw_bar(game, &top);

    const Point corner = {game->window.pixels.x - game_pixels(game, MARGIN + TOOLBAR_THICKNESS),
                          game_pixels(game, TOOLBAR_THICKNESS + 2 * MARGIN)};
    const int32_t room = layout_of(game).free.max.y + 1 - corner.y;
    Bar side = {GROUP_CREATURES, GROUP_OVERLAYS, true, corner, BUTTON};
    while (side.pitch > LEAST_PITCH && game_pixels(game, bar_length(game, &side)) > room) {
        side.pitch--;
    }
    draw_bar(game, &side);
}
