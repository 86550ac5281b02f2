#include "ui/watch/watch_mode.h"

#include "ui/control/camera_control.h"
#include "ui/control/selection.h"
#include "ui/kit/widgets.h"
#include "ui/model/journal.h"
#include "ui/model/notice.h"
#include "ui/watch/director.h"
#include "ui/watch/subtitles.h"
#include "ui/watch/themes.h"
#include "view/overlay.h"

#include <math.h>
#include <string.h>

/* All in seconds. */
static const double LONGEST_STEP = 0.25;
static const double STIRRING = 3;
static const double POINTING = 2.5;

struct WatchMode {
    Director director;
    bool is_on;      /* as last noticed */
    bool was_fitted; /* the camera, when it began */
    double updated, stirred_until;
    int64_t captions_noted;
};

static Message way_out(const Game *game) {
    if (game->gamepad.is_in_use || game->window.is_mini) {
        /* Translators: %s is a key or a button. */
        return message_format(
            _("Press %s to stop watching"),
            action_prompt(game, game->gamepad.is_in_use ? "put_back" : "watch").text);
    }
    /* Translators: each %s is a key. */
    return message_format(_("Press %s or %s, or click, to stop watching"),
                          action_prompt(game, "put_back").text, action_prompt(game, "watch").text);
}

static void start(Game *game) {
    ActiveWorld *active = &game->active;
    if (active->watch_mode == NULL) {
        active->watch_mode = memory_allocate(1, sizeof *active->watch_mode);
    }
    WatchMode *mode = active->watch_mode;
    game_take_tool(game, TOOL_LOOK);
    selection_set(game, NOBODY);
    game->pointer.drag = DRAG_NONE;
    active->is_watching = mode->is_on = true;
    mode->was_fitted = game->is_fitted;
    mode->updated = game->now;
    game->is_fitted = false;
    director_start(&mode->director, &game->camera, game->frame);
    notice_show(game, false, way_out(game).text);
}

static void notice_end(Game *game, WatchMode *mode) {
    mode->is_on = game->active.is_watching = false;
    if (strcmp(game->notice.text, way_out(game).text) == 0) {
        game->notice.until = 0;
    }
    SDL_ShowCursor(SDL_ENABLE);
    journal_event(game, "watch_ended");
}

/* A world that was shown whole is so again. In any other, the camera stays with what it found. */
static void stop(Game *game) {
    WatchMode *mode = game->active.watch_mode;
    notice_end(game, mode);
    game->goal = game->camera;
    if (mode->was_fitted || game->active.is_jar || game->window.is_mini) {
        camera_control_fit_world(game);
    }
}

void watch_mode_toggle(Game *game) {
    (game->active.is_watching ? stop : start)(game);
}

void watch_mode_end_world(Game *game) {
    if (game->active.watch_mode != NULL) {
        SDL_ShowCursor(SDL_ENABLE);
    }
    free(game->active.watch_mode);
    game->active.watch_mode = NULL;
}

void watch_mode_yield_to(Game *game, const Action *action) {
    static const char *const KEEP_IT[] = {
        "watch",      "put_back",   "press", "pause", "step",   "slower", "faster", "mini",
        "fullscreen", "screenshot", "clip",  "mute",  "volume", "save",   "help",   "quit"};
    bool keeps_it = !game->active.is_watching;
    for (int32_t i = 0; i < COUNT_OF(KEEP_IT); i++) {
        keeps_it = keeps_it || strcmp(action->name, KEEP_IT[i]) == 0;
    }
    if (!keeps_it) {
        stop(game);
    }
}

void watch_mode_stir(Game *game) {
    if (!game->active.is_watching || game->window.is_mini || game->dialog != NULL) {
        return;
    }
    const Message hint = way_out(game);
    game->active.watch_mode->stirred_until = game->now + STIRRING;
    if (game->notice.until <= game->now || strcmp(game->notice.text, hint.text) == 0) {
        notice_show(game, false, hint.text);
        game->notice.until = game->now + STIRRING;
    }
}

static void direct(Game *game, WatchMode *mode) {
    Director *director = &mode->director;
    Moment moment = game_moment(game);
    moment.seconds = fmin(game->now - mode->updated, LONGEST_STEP);
    mode->updated = game->now;
    if (!point_equal(director->dolly.camera.screen, game->window.pixels)) {
        director_resize(director, game->window.pixels);
    }
    director_update(director, &moment);
    game->camera = director->dolly.camera;
    game->goal = director->dolly.is_dipping ? game->camera : director->dolly.goal;

    const Caption *caption = &director->caption;
    if (caption->count > mode->captions_noted) {
        mode->captions_noted = caption->count;
        journal_note(
            game, "caption",
            message_format("%s: %s", theme_info(caption->theme)->name, caption->line.text).text);
    }
}

void watch_mode_update(Game *game) {
    WatchMode *mode = game->active.watch_mode;
    if (mode == NULL || !mode->is_on) {
        return;
    }
    if (!game->active.is_watching || game_needs_panels(game)) {
        notice_end(game, mode);
        return;
    }
    direct(game, mode);
    const bool shows_pointer =
        game->now < mode->stirred_until || game->dialog != NULL || game->window.is_mini;
    SDL_ShowCursor(shows_pointer ? SDL_ENABLE : SDL_DISABLE);
}

HighlightRequest watch_mode_request(const Game *game) {
    return game->active.is_watching ? director_request(&game->active.watch_mode->director)
                                    : (HighlightRequest){0};
}

/* Among several of a kind, brackets show for a moment which one the shot's first caption means. */
static void point_out_subject(Game *game, const Director *director) {
    const Moment moment = game_moment(game);
    const double strength =
        director->caption.opacity *
        fade_in(POINTING, POINTING / 2, director->clock - director->caption.since);
    Vector place;
    if (strength > 0 && director->shot.captions == 1 &&
        director_find_subject(director, &moment, &place)) {
        const int32_t reach =
            creature_size(&game->camera, &game->frame->highlights.subject) * 2 / 3;
        const Box square = box_around(camera_to_screen(&game->camera, place), reach);
        overlay_draw_brackets(game->window.renderer, rect_of(square), game_pixels(game, 2),
                              color_with_alpha(INK, 0.7 * strength));
    }
}

bool watch_mode_draw(Game *game) {
    if (!game->active.is_watching) {
        return true;
    }
    const Director *director = &game->active.watch_mode->director;
    point_out_subject(game, director);
    if (director->dolly.darkness > 0) {
        paint_fill(game->window.renderer,
                   (SDL_Rect){0, 0, game->window.pixels.x, game->window.pixels.y},
                   color_with_alpha(0, fade_in(0, 1, director->dolly.darkness)));
    }
    const bool is_summary_there = game->window.is_mini && game->dialog != NULL;
    if (director->caption.opacity > 0 && !is_summary_there) {
        subtitles_draw_caption(game, director->caption.line.text, director->caption.opacity);
    }
    return director_is_still(director);
}
