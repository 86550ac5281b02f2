#include "ui/dialogs/volume.h"

#include "ui/control/sound_control.h"
#include "ui/kit/layout.h"
#include "ui/kit/widgets.h"

enum { WIDTH = 224, INNER = WIDTH - 2 * PADDING, TOP = 10, ROW = 22, SWITCH = 28 }; /* points */
enum { STEP = 5 };                                                                  /* percent */

static void slide(Game *game, const Hotspot *track) {
    sound_control_set_volume(game, STEP * widget_slid_to(game, track, 0, 100 / STEP));
}

static void turn(Game *game, int32_t steps) {
    sound_control_set_volume(game, game->preferences.volume + STEP * steps);
}

/* Under the toolbar's speaker, or as near as the tools allow. A narrow toolbar has no speaker. */
static Point find_corner(const Game *game) {
    const Hotspot speaker = widget_action_hotspot(game, (SDL_Rect){0}, "volume");
    int32_t left =
        game->window.pixels.x - game_pixels(game, WIDTH + TOOLBAR_THICKNESS + MARGIN + 4);
    for (int32_t i = 0; i < game->hotspots.count; i++) {
        const Hotspot *hotspot = &game->hotspots.items[i];
        if (hotspot->press == speaker.press && hotspot->index == speaker.index) {
            left = int_min(left, rect_center(hotspot->rect).x - game_pixels(game, WIDTH) / 2);
        }
    }
    return (Point){int_max(0, left), game_pixels(game, TOOLBAR_THICKNESS + MARGIN + 4)};
}

static void draw_switch(Game *game, SDL_Rect button) {
    const bool is_muted = sound_control_is_muted(game);
    if (widget_symbol_button(game, widget_action_hotspot(game, button, "mute"),
                             is_muted ? SYMBOL_MUTED : SYMBOL_SPEAKER)) {
        widget_action_tooltip(game, "mute", button, (Point){0, 1});
    }
}

static void draw(Game *game) {
    const bool is_muted = sound_control_is_muted(game);
    const bool lacks_device = sound_control_lacks_device(game);
    const int32_t volume = game->preferences.volume;
    const Point corner = find_corner(game);
    const SDL_Rect panel =
        widget_rect(game, corner, 0, 0, WIDTH, 2 * TOP + ROW + SWITCH + (lacks_device ? LINE : 0));
    widget_hotspot(game, (Hotspot){{0, 0, game->window.pixels.x, game->window.pixels.y},
                                   .click = widget_close_dialog});
    widget_panel(game, panel);
    widget_hotspot(game, (Hotspot){panel, .scroll = turn});

    const SDL_Rect line = widget_rect(game, corner, PADDING, TOP, INNER, ROW);
    widget_text(game, (Pen){STYLE_STRONG, INK, ALIGN_LEFT}, line, _("Volume"));
    widget_text(game, (Pen){STYLE_BODY, is_muted ? ACCENT : FAINT_INK, ALIGN_RIGHT}, line,
                is_muted ? _("Muted") : message_format(_("%d%%"), volume).text);
    draw_switch(game, widget_rect(game, corner, PADDING - 4, TOP + ROW, SWITCH, SWITCH));
    const SDL_Rect track =
        widget_rect(game, corner, PADDING + SWITCH + 8, TOP + ROW, INNER - SWITCH - 14, SWITCH);
    widget_slider(game, (Hotspot){track, slide, .scroll = turn, .name = "slider"}, volume / 100.0);
    if (lacks_device) {
        widget_text(game, (Pen){STYLE_SMALL, ALARM_INK, ALIGN_LEFT},
                    widget_rect(game, corner, PADDING, TOP + ROW + SWITCH, INNER, LINE),
                    _("No audio device was found"));
    }
}

static bool press_key(Game *game, Keystroke key) {
    if (key.code == SDLK_LEFT || key.code == SDLK_DOWN) {
        turn(game, -1);
    } else if (key.code == SDLK_RIGHT || key.code == SDLK_UP) {
        turn(game, 1);
    } else {
        return false;
    }
    return true;
}

static const Dialog VOLUME_DIALOG = {"volume", draw, press_key, .passes_keys = true};

void volume_toggle(Game *game) {
    game->dialog = game->dialog == &VOLUME_DIALOG ? NULL : &VOLUME_DIALOG;
}
