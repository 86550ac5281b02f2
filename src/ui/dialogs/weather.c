/* What the clock opens: sliders for the rain and the light, and the ways to skip ahead. The world
 * stays in plain view behind them. */
#include "base/utf8.h"
#include "ui/dialogs/dialogs.h"
#include "ui/kit/layout.h"
#include "ui/model/notice.h"
#include "ui/skip/skip.h"

#include <math.h>

enum { WIDTH = 240, INNER = WIDTH - 2 * PADDING, TOP = 10, ROW = 50, FOOT = 34 }; /* points */
enum { STEP = 10 };                                                               /* percent */

static const struct {
    int32_t rule;
    const char *label;
    Symbol symbol;
    int32_t most; /* percent */
} SLIDERS[] = {{RULE_INDEX_rain, N_("Rain"), SYMBOL_RAIN, 500},
               {RULE_INDEX_light, N_("Light"), SYMBOL_SUN, 200}};

/* The rule's value at 100%. Rain is a percentage already, though `classic` has none. */
static int32_t full_value(const Game *game, int32_t row) {
    const int32_t rule = SLIDERS[row].rule;
    return rule == RULE_INDEX_rain ? USUAL_RAIN
                                   : RULE_INFO[rule].presets[game->frame->rules.preset];
}

static int32_t percent_of(const Game *game, int32_t row, int32_t value) {
    return (int32_t)lround(100.0 * value / full_value(game, row));
}

static int32_t present_percent(const Game *game, int32_t row) {
    return percent_of(game, row, game->frame->rules.values[SLIDERS[row].rule]);
}

static int32_t usual_percent(const Game *game, int32_t row) {
    return percent_of(game, row, RULE_INFO[SLIDERS[row].rule].presets[game->frame->rules.preset]);
}

/* The world lets a challenge's rules be set, so this must not. A jump may be on its way into one.
 */
static void set_percent(Game *game, int32_t row, int32_t percent, bool continues) {
    if (game->frame->challenge.state == CHALLENGE_OPEN || !game_has_arrived(game)) {
        return;
    }
    Command command = {COMMAND_SET_RULE, .value = full_value(game, row) * percent / 100};
    utf8_copy(command.rule, sizeof command.rule, RULE_INFO[SLIDERS[row].rule].name);
    (continues ? runner_continue : runner_submit)(game->active.runner, &command);
    game->active.weather_controls.row = row;
    game->active.weather_controls.sent_percent = percent;
}

/* The notch holds the knob for a few points to either side. */
static void slide(Game *game, const Hotspot *track) {
    enum { NOTCH_REACH = 5 }; /* points */
    const int32_t row = track->index;
    const int32_t most = SLIDERS[row].most;
    const int32_t exact = widget_slid_to(game, track, 0, most);
    const bool is_at_notch = abs(exact - usual_percent(game, row)) <= NOTCH_REACH * most / INNER;
    const int32_t percent =
        is_at_notch ? usual_percent(game, row) : (exact + STEP / 2) / STEP * STEP;
    if (!game->pointer.has_acted || percent != game->active.weather_controls.sent_percent) {
        set_percent(game, row, percent, game->pointer.has_acted);
        game->pointer.has_acted = true;
    }
}

static void reset(Game *game, const Hotspot *button) {
    set_percent(game, button->index, usual_percent(game, button->index), false);
}

static void draw_row(Game *game, Point corner, int32_t row) {
    enum { SYMBOL = 18, FIGURE = 48, RESET = 52 };
    const WeatherControls *controls = &game->active.weather_controls;
    const int32_t percent = present_percent(game, row);
    const int32_t usual = usual_percent(game, row);
    const SDL_Rect line =
        widget_rect(game, corner, PADDING + SYMBOL + 6, 0, INNER - SYMBOL - 6, 22);
    const Color ink = controls->uses_keys && controls->row == row ? ACCENT : INK;
    sprites_draw_symbol(&game->view->sprites, SLIDERS[row].symbol,
                        rect_center(widget_rect(game, corner, PADDING, 0, SYMBOL, 22)),
                        game_pixels(game, SYMBOL), ink);
    widget_text(game, (Pen){STYLE_STRONG, ink, ALIGN_LEFT}, line, _(SLIDERS[row].label));
    widget_text(game, (Pen){STYLE_BODY, percent == usual ? FAINT_INK : ACCENT, ALIGN_RIGHT}, line,
                message_format(_("%d%%"), percent).text);
    if (percent != usual) {
        const SDL_Rect button =
            widget_rect(game, corner, WIDTH - PADDING - FIGURE - RESET, 1, RESET, 20);
        widget_button(game, (Hotspot){button, reset, row, .name = "reset"}, _("Reset"), false);
    }

    const SDL_Rect track = widget_rect(game, corner, PADDING + 6, 22, INNER - 12, 22);
    const int32_t hair = game_pixels(game, 1);
    paint_fill(game->window.renderer,
               (SDL_Rect){track.x + track.w * usual / SLIDERS[row].most - hair, track.y + 3 * hair,
                          2 * hair, track.h - 6 * hair},
               FAINT_INK);
    widget_slider(game, (Hotspot){track, slide, row, .name = RULE_INFO[SLIDERS[row].rule].name},
                  (double)percent / SLIDERS[row].most);
}

static void draw_moisture_switch(Game *game, Point corner) {
    const char *action = "moisture";
    const SDL_Rect button = widget_rect(game, corner, PADDING, 0, INNER, FOOT - 8);
    const bool is_on = game_shows_moisture(game);
    if (widget_button(game, widget_action_hotspot(game, button, action), _("Show the moisture"),
                      is_on)) {
        widget_action_tooltip(game, action, button, (Point){0, 1});
    }
    sprites_draw_symbol(&game->view->sprites, SYMBOL_DROPLET,
                        (Point){button.x + button.h / 2, rect_center(button).y}, button.h * 2 / 3,
                        is_on ? ON_ACCENT : INK);
}

/* In a panel of their own, under that of the sliders. */
static void draw_skips(Game *game, SDL_Rect above) {
    enum { EDGE = 5, SKIP_ROW = 26 }; /* points */
    static const char *const ACTIONS[SKIP_KINDS] = {"skip_to_morning", "skip_to_season",
                                                    "skip_to_news"};
    SkipKind kinds[SKIP_KINDS];
    int32_t count = 0;
    for (SkipKind kind = 0; kind < SKIP_KINDS; kind++) {
        if (skip_destination(game->frame, kind).tick > 0) {
            kinds[count++] = kind;
        }
    }
    const Point corner = {above.x, above.y + above.h + game_pixels(game, 4)};
    widget_panel(game, widget_rect(game, corner, 0, 0, WIDTH, 2 * EDGE + count * SKIP_ROW));
    for (int32_t i = 0; i < count; i++) {
        const char *action = ACTIONS[kinds[i]];
        const double top = EDGE + i * SKIP_ROW;
        const SDL_Rect row = widget_rect(game, corner, EDGE, top, WIDTH - 2 * EDGE, SKIP_ROW);
        SDL_Rect words = widget_rect(game, corner, PADDING, top, INNER, SKIP_ROW);
        widget_row(game, widget_action_hotspot(game, row, action), false);
        words.w -= widget_key(game, words.x + words.w, rect_center(row).y,
                              action_keys_now(game, action).text);
        widget_text(game, (Pen){STYLE_SMALL, INK, ALIGN_LEFT}, words,
                    skip_label(game->frame, kinds[i]));
    }
}

static void draw(Game *game) {
    if (game->frame->challenge.state == CHALLENGE_OPEN) { /* after a rewind */
        widget_close_dialog(game);
        return;
    }
    const bool has_moisture = game->frame->rules.moisture;
    const SDL_Rect panel = widget_rect(
        game, (Point){0, 0}, PALETTE_WIDTH + MARGIN + 4, TOOLBAR_THICKNESS + MARGIN + 4, WIDTH,
        TOP + COUNT_OF(SLIDERS) * ROW + (has_moisture ? 2 * LINE + FOOT + 10 : 0));
    widget_hotspot(game, (Hotspot){{0, 0, game->window.pixels.x, game->window.pixels.y},
                                   .click = widget_close_dialog});
    widget_panel(game, panel);
    draw_skips(game, panel);
    Point corner = {panel.x, panel.y + game_pixels(game, TOP)};
    for (int32_t row = 0; row < COUNT_OF(SLIDERS); row++) {
        draw_row(game, corner, row);
        corner.y += game_pixels(game, ROW);
    }
    if (has_moisture) {
        const Pen pen = {STYLE_SMALL, FAINT_INK, ALIGN_LEFT};
        widget_text(game, pen, widget_rect(game, corner, PADDING, -2, INNER, LINE),
                    phrase_spell(game->frame));
        widget_text(game, pen, widget_rect(game, corner, PADDING, LINE - 2, INNER, LINE),
                    phrase_groundwater(game->frame));
        corner.y += game_pixels(game, 2 * LINE + 6);
        draw_moisture_switch(game, corner);
    }
}

static bool press_key(Game *game, Keystroke key) {
    WeatherControls *controls = &game->active.weather_controls;
    const int32_t row = controls->row;
    if (key.code == SDLK_UP || key.code == SDLK_DOWN) {
        controls->row = int_wrap(row + (key.code == SDLK_UP ? -1 : 1), COUNT_OF(SLIDERS));
    } else if (key.code == SDLK_LEFT || key.code == SDLK_RIGHT) {
        const int32_t percent = present_percent(game, row) + (key.code == SDLK_LEFT ? -STEP : STEP);
        set_percent(game, row, int_clamp(percent, 0, SLIDERS[row].most), key.is_repeat);
    } else if (keystroke_is_enter(key)) {
        set_percent(game, row, usual_percent(game, row), false);
    } else {
        return false;
    }
    controls->uses_keys = true;
    return true;
}

void weather_toggle(Game *game) {
    if (game->dialog == &WEATHER_DIALOG) {
        widget_close_dialog(game);
    } else if (!notice_refuse_in_challenge(game)) {
        game->dialog = &WEATHER_DIALOG;
        game->active.weather_controls = (WeatherControls){0};
    }
}

const Dialog WEATHER_DIALOG = {"weather", draw, press_key, .passes_keys = true};
