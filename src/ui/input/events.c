/* Takes SDL's events, and hands each to the device that it is for. */
#include "platform/clock.h"
#include "ui/control/camera_control.h"
#include "ui/control/player_input.h"
#include "ui/control/species_registry.h"
#include "ui/dialogs/dialogs.h"
#include "ui/input/input.h"
#include "ui/link/link_form.h"
#include "ui/model/journal.h"
#include "ui/model/notice.h"
#include "ui/panels/panels.h"
#include "ui/watch/mini_window.h"
#include "ui/watch/panel_fade.h"

static void follow_window(Game *game) {
    const Window before = game->window;
    window_measure(&game->window);
    if (!point_equal(before.output, game->window.output) || before.scale != game->window.scale) {
        camera_control_resize(game, &before);
        panel_fade_wake(game);
        journal_event(game, "resize");
    }
}

/* The release of whatever is held may go to another window. */
static void let_go(Game *game) {
    gesture_cancel(game);
    camera_control_stop_pans(game);
    player_input_release_all(game, false);
    gamepad_let_go(game);
}

static void set_minimized(Game *game, bool minimized) {
    if (minimized) {
        let_go(game);
    }
    if (game->is_minimized != minimized) {
        game->is_minimized = minimized;
        journal_event(game, minimized ? "minimize" : "restore");
    }
}

static void set_unfocused(Game *game, bool unfocused) {
    game->is_unfocused = unfocused;
    if (unfocused) {
        let_go(game);
    }
    journal_event(game, unfocused ? "blur" : "focus");
}

static void handle_window(Game *game, const SDL_WindowEvent *event) {
    switch (event->event) {
    case SDL_WINDOWEVENT_SIZE_CHANGED:
    case SDL_WINDOWEVENT_MOVED:
    case SDL_WINDOWEVENT_DISPLAY_CHANGED:
        follow_window(game);
        break;
    case SDL_WINDOWEVENT_MINIMIZED:
    case SDL_WINDOWEVENT_HIDDEN:
        set_minimized(game, true);
        break;
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_SHOWN:
        set_minimized(game, false);
        break;
    case SDL_WINDOWEVENT_FOCUS_GAINED:
    case SDL_WINDOWEVENT_FOCUS_LOST:
        set_unfocused(game, event->event == SDL_WINDOWEVENT_FOCUS_LOST);
        break;
    case SDL_WINDOWEVENT_CLOSE:
        game->is_quit_by_player = true;
        break;
    case SDL_WINDOWEVENT_LEAVE:
        game->pointer.is_inside = false;
        break;
    default:
        break;
    }
}

static void drop_file(Game *game, const char *path) {
    if (game->dialog == &LINK_FORM_DIALOG) {
        link_form_take_certificate(game, path);
        return;
    }
    if (save_is_named(path)) {
        world_loader_start_file(game, path, false);
        return;
    }
    if (notice_refuse_in_challenge(game)) {
        return;
    }
    ARRAY_PUSH(&game->added_files, path_resolve(path));
    species_registry_take_file(game, path);
}

/* A click may come before the next frame, and must find the panels in their places. */
static void bring_panels_back(Game *game) {
    const bool were_gone = panel_fade_opacity(game) == 0;
    panel_fade_wake(game);
    if (were_gone) {
        panels_draw(game);
    }
}

static bool is_players_doing(const SDL_Event *event) {
    return event->type == SDL_KEYDOWN || event->type == SDL_MOUSEMOTION ||
           event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEWHEEL ||
           event->type == SDL_DROPFILE;
}

static void handle(Game *game, const SDL_Event *event) {
    if (is_players_doing(event)) {
        bring_panels_back(game);
    }
    switch (event->type) {
    case SDL_QUIT:
        game->is_over = true;
        break;
    case SDL_WINDOWEVENT:
        handle_window(game, &event->window);
        break;
    case SDL_KEYDOWN:
        game->gamepad.is_in_use = false;
        keys_press(game, &event->key);
        break;
    case SDL_KEYUP:
        keys_release(game, &event->key);
        break;
    case SDL_KEYMAPCHANGED:
        keys_follow_layout(game);
        break;
    case SDL_DROPFILE:
        drop_file(game, event->drop.file);
        SDL_free(event->drop.file);
        break;
    case SDL_DROPTEXT:
        SDL_free(event->drop.file);
        break;
    case SDL_TEXTEDITING:
        keys_compose(game, event->edit.text);
        break;
    case SDL_TEXTEDITING_EXT:
        keys_compose(game, event->editExt.text);
        SDL_free(event->editExt.text);
        break;
    case SDL_TEXTINPUT:
        keys_type(game, event->text.text);
        break;
    case SDL_MOUSEMOTION:
        game->gamepad.is_in_use = false;
        gesture_move(game, &event->motion);
        break;
    case SDL_MOUSEBUTTONDOWN:
        game->gamepad.is_in_use = false;
        gesture_press(game, &event->button);
        break;
    case SDL_MOUSEBUTTONUP:
        gesture_release_button(game, event->button.button);
        break;
    case SDL_MOUSEWHEEL:
        gesture_scroll(game, &event->wheel);
        break;
    default:
        gamepad_handle(game, event);
        break;
    }
    game->needs_drawing = true;
}

void events_wait(Game *game, double seconds) {
    SDL_Event event;
    keys_follow_dialog(game); /* a dialog can open or close with no event */
    bool has_event = SDL_WaitEventTimeout(&event, (int)(SDL_max(seconds, 0) * 1000 + 0.9)) != 0;
    game->now = clock_seconds();
    for (; has_event && !game->is_over; has_event = SDL_PollEvent(&event) != 0) {
        handle(game, &event);
        keys_follow_dialog(game);
    }
    if (!game->is_over && game->window.is_mini && !mini_window_suffices(game)) {
        mini_window_toggle(game);
    }
}
