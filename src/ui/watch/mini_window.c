#include "ui/watch/mini_window.h"

#include "ui/control/camera_control.h"
#include "ui/control/selection.h"
#include "ui/kit/widgets.h"
#include "ui/model/journal.h"
#include "ui/model/notice.h"
#include "ui/watch/subtitles.h"

enum { GRIP = 8, CORNER_GRIP = 16, WAY_BACK = 28, INSET = 9 }; /* points */

/* 0 or 2 near either end of a side, and otherwise 1. */
static int32_t zone_of(int32_t at, int32_t side, int32_t reach) {
    return (at >= reach) + (at >= side - reach);
}

/* The edges resize it, and all else but its buttons drags it. */
static SDL_HitTestResult hit_test(SDL_Window *handle, const SDL_Point *point, void *context) {
    static const SDL_HitTestResult ZONES[3][3] = {
        {SDL_HITTEST_RESIZE_TOPLEFT, SDL_HITTEST_RESIZE_TOP, SDL_HITTEST_RESIZE_TOPRIGHT},
        {SDL_HITTEST_RESIZE_LEFT, SDL_HITTEST_DRAGGABLE, SDL_HITTEST_RESIZE_RIGHT},
        {SDL_HITTEST_RESIZE_BOTTOMLEFT, SDL_HITTEST_RESIZE_BOTTOM, SDL_HITTEST_RESIZE_BOTTOMRIGHT},
    };
    (void)handle;
    const Game *game = context;
    const Window *window = &game->window;
    const SDL_Point at = {(int)(point->x * window->density), (int)(point->y * window->density)};
    for (int32_t i = 0; i < game->hotspots.count; i++) {
        if (SDL_PointInRect(&at, &game->hotspots.items[i].rect)) {
            return SDL_HITTEST_NORMAL;
        }
    }
    const int32_t grip = game_pixels(game, GRIP);
    if (zone_of(at.x, window->output.x, grip) == 1 && zone_of(at.y, window->output.y, grip) == 1) {
        return SDL_HITTEST_DRAGGABLE;
    }
    const int32_t corner = game_pixels(game, CORNER_GRIP);
    return ZONES[zone_of(at.y, window->output.y, corner)][zone_of(at.x, window->output.x, corner)];
}

/* The window has moved from under the pointer, and its controls have gone. */
static void follow_change(Game *game, const Window *before) {
    game->hotspots.count = 0;
    game->pointer.is_inside = false;
    game->pointer.drag = DRAG_NONE;
    game->needs_drawing = true;
    camera_control_resize(game, before);
}

static void shrink(Game *game) {
    const Window before = game->window;
    ActiveWorld *active = &game->active;
    const bool keeps_view = !game->is_fitted && !active->is_watching;
    active->view_before_mini = keeps_view ? game->goal : (Camera){0};
    game->dialog = game_dialog(game)->summarize != NULL ? game->dialog : NULL;
    game_take_tool(game, TOOL_LOOK);
    selection_set(game, NOBODY);
    window_shrink(&game->window, game->preferences.mini, hit_test, game);
    game->is_fitted = !active->is_watching;
    follow_change(game, &before);
    /* Translators: %s is a key. */
    notice_post(game, false, _("Drag to move it  ·  %s to go back"),
                action_prompt(game, "mini").text);
    journal_event(game, "shrunk");
}

static void restore(Game *game) {
    const Window before = game->window;
    const Camera *view = &game->active.view_before_mini;
    game->preferences.mini = window_rect(&game->window);
    window_restore(&game->window);
    game->notice.until = game->notice.is_refusal ? game->notice.until : 0;
    follow_change(game, &before);
    if (view->zoom > 0 && game->is_fitted) {
        game->goal.center = view->center;
        game->goal.zoom = view->zoom;
        game->camera = game->goal;
        game->is_fitted = false;
    }
    journal_event(game, "regrown");
}

void mini_window_toggle(Game *game) {
    if (game->window.is_mini) {
        restore(game);
    } else if (game_is_creature(game)) {
        notice_post(game, true, _("Hand the animal back first  ·  %s does that"),
                    action_prompt(game, "possess").text);
    } else {
        shrink(game);
    }
}

static Message summarize_dialog(const Game *game) {
    const Dialog *dialog = game_dialog(game);
    return dialog->summarize != NULL ? dialog->summarize(game) : (Message){""};
}

bool mini_window_suffices(const Game *game) {
    return !game_needs_panels(game) &&
           (game->dialog == NULL || summarize_dialog(game).text[0] != '\0');
}

/* A large window, with a small one in its corner. */
static void draw_window_icon(Game *game, SDL_Rect box) {
    const SDL_Rect large = {box.x, box.y + box.h / 8, box.w, box.h * 3 / 4};
    paint_outline(game->window.renderer, large, game_pixels(game, 1.5), INK);
    paint_fill(game->window.renderer,
               (SDL_Rect){large.x + large.w / 2, large.y + large.h / 2, large.w / 2, large.h / 2},
               INK);
}

/* Its hotspot is there even while it is unseen: on Windows, no motion is reported from the parts
 * that drag the window. */
static void draw_way_back(Game *game) {
    const Point corner = {game->window.pixels.x, 0};
    const int32_t side = game_pixels(game, WAY_BACK);
    const int32_t inset = game_pixels(game, INSET);
    const Hotspot button =
        widget_action_hotspot(game, (SDL_Rect){corner.x - inset - side, inset, side, side}, "mini");
    if (!game->pointer.is_inside) {
        ARRAY_PUSH(&game->hotspots, button);
        return;
    }
    widget_round_rect(game, button.rect, 6, PANEL);
    const bool is_pointed_at = widget_chip(game, button, "", false);
    draw_window_icon(game, rect_inset(button.rect, game_pixels(game, 6)));
    if (is_pointed_at) {
        game->tooltip_keys = action_prompt(game, "mini");
        game->tooltip = (Tooltip){_("Back to the normal window"), NULL, game->tooltip_keys.text,
                                  button.rect, .side = {0, 1}};
    }
}

void mini_window_draw(Game *game) {
    const Message summary = summarize_dialog(game);
    if (summary.text[0] != '\0') {
        subtitles_draw_caption(game, summary.text, 1);
    }
    game->drawing = "mini";
    draw_way_back(game);
}
