#include "ui/launch.h"

#include "ui/contest/match_end.h"
#include "ui/control/clip_control.h"
#include "ui/control/saver.h"
#include "ui/control/sound_control.h"
#include "ui/dialogs/challenge_list.h"
#include "ui/dialogs/dialogs.h"
#include "ui/input/input.h"
#include "ui/link/link_form.h"
#include "ui/link/world_link.h"
#include "ui/loop.h"
#include "ui/model/action.h"
#include "ui/model/journal.h"
#include "ui/model/notice.h"
#include "ui/panels/panels.h"
#include "ui/watch/mini_window.h"
#include "ui/watch/panel_fade.h"

#include <math.h>
#include <string.h>

/* Both in seconds. */
static const double FIRST_GROUND_BUDGET = 0.1;
static const double WELCOME = 20;

static bool open_window(Game *game, const GameConfig *config, Error *error) {
    if (!stock_read_species(game->assets, &game->stock, error) || !window_start_video(error)) {
        return false;
    }
    game->preferences = preferences_load();
    if (!window_open(&game->window, config->window, game->preferences.window, error)) {
        return false;
    }
    window_take_side(&game->window);
    game->view = view_create(game->window.renderer, game->assets, error);
    return game->view != NULL && screen_load_text(game, error);
}

/* A short one finds room above a world that is shown whole. */
static Message first_hint(const Game *game) {
    const char *hint =
        game->is_fitted ? _("Click an animal to meet it or be it")
                        : _("Click an animal to meet it or be it, drop more, or design your own");
    return game_is_race(game) ? message_format(_("Click a racer, then press %s to see it think"),
                                               action_keys_now(game, "thoughts").text)
                              : message_format("%s", hint);
}

static void show(Game *game, const GameConfig *config) {
    window_show(&game->window, &game->view->sprites.sheets[SHEET_ICON]);
    if (game->preferences.is_fullscreen && config->window.x == 0) {
        window_toggle_fullscreen(&game->window);
    }
    if (game->preferences.is_mini && config->window.x == 0 && mini_window_suffices(game)) {
        mini_window_toggle(game);
    }
    if (!game->preferences.was_welcomed && game->notice.until <= game->now) {
        /* Translators: a hint, then a key. */
        notice_post(game, false, _("%s  ·  %s for help"), first_hint(game).text,
                    action_keys_now(game, "help").text);
        game->notice.until = game->now + WELCOME;
    }
    if (config->offers_last) {
        continue_card_open(game);
    }
    if (config->link != NULL) {
        link_form_request(game, config->link, config->link_name, config->link_authority);
    }
    screen_draw(game, 0, FIRST_GROUND_BUDGET);
    gamepad_start();
    sound_control_open(game);
    game->needs_drawing = true;
    journal_event(game, "open");
}

static void remember(Game *game, const GameConfig *config) {
    Preferences *preferences = &game->preferences;
    preferences->was_welcomed = true;
    if (game->window.is_mini) {
        preferences->mini = window_rect(&game->window);
    }
    if (config->window.x == 0) {
        const Placement normal = window_placement(&game->window);
        preferences->is_mini = game->window.is_mini;
        preferences->is_fullscreen = normal.is_fullscreen;
        if (!normal.is_fullscreen) {
            preferences->window = (Point){normal.rect.w, normal.rect.h};
        }
    }
    preferences_save(preferences);
}

/* The window goes as soon as the link has, however long the saves take. */
static bool play_and_leave(Game *game, const GameConfig *config, Error *error) {
    loop_run(game);
    remember(game, config);
    if (game->active.runner == NULL) {
        return error_set(error, "%s", game->fatal_error.message);
    }
    world_loader_cancel(game);
    world_link_leave_and_wait(game);
    saver_save_last(game, config->save);
    SDL_HideWindow(game->window.handle);
    return saver_finish(game, error);
}

/* A player whose world would be lost gets the window back, once. */
static bool play(Game *game, const GameConfig *config, Error *error) {
    show(game, config);
    const bool ok = play_and_leave(game, config, error);
    const bool is_safe =
        game->active.saver.autosave_error.message[0] == '\0' || (ok && config->save != NULL);
    if (is_safe || !game->is_quit_by_player) {
        return ok;
    }
    game->is_over = false;
    SDL_ShowWindow(game->window.handle);
    notice_post(game, true, _("This world is not saved  ·  Quit again to leave it"));
    game->notice.until = INFINITY;
    journal_event(game, "quit_unsaved");
    return play_and_leave(game, config, error);
}

bool game_play(const GameConfig *config, Error *error) {
    const WorldOptions *options = &config->loaded->setup.options;
    const char *draw_log = SDL_getenv("TERRARIUM_DRAW_LOG");
    Game game = {.assets = options->assets,
                 .threads = config->threads,
                 .journal = config->journal,
                 .draw_log = draw_log != NULL ? fopen(draw_log, "a") : NULL,
                 .actions = action_table(),
                 .menu = menu_create(options)};
    const PathList *added_files = &config->loaded->opening.added_files;
    for (int32_t i = 0; i < added_files->count; i++) {
        ARRAY_PUSH(&game.added_files, path_resolve(added_files->items[i].text));
    }
    bool played = open_window(&game, config, error) &&
                  active_world_begin(&game, config->loaded, config->paused, error);
    if (played && config->end_tick > 0) {
        match_end_set(&game, config->end_tick);
    }
    if (played) {
        exit_save_arm(&game, config->save);
        played = play(&game, config, error);
        exit_save_disarm();
    }
    sound_control_close(&game);
    clip_control_close(&game);
    active_world_end(&game);
    panel_fade_close(&game);
    challenge_list_close(&game);
    free(game.perf_meter);
    menu_destroy(game.menu);
    designer_destroy(game.designer);
    free(game.save_as);
    link_form_destroy(game.link_form);
    text_destroy(game.text);
    view_destroy(game.view);
    window_close(&game.window);
    for (int32_t i = 0; i < game.stock.count; i++) {
        species_release(&game.stock.items[i]);
    }
    free(game.stock.items);
    free(game.added_files.items);
    free(game.hotspots.items);
    if (game.draw_log != NULL) {
        fclose(game.draw_log);
    }
    return played;
}
