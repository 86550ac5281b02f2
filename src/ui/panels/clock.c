/* The day, the season and the weather, which open the sliders for rain and light, and the skips. */
#include "ui/kit/layout.h"
#include "ui/kit/widgets.h"
#include "ui/panels/panels.h"

enum { SYMBOL = 16, GAP = 4 }; /* points */

static void draw_sky(Game *game, Point center) {
    static const Color MOON = 0xffc8d4f4;
    const Sky *sky = &game->frame->sky;
    const int32_t day_length = game->frame->rules.day_length;
    Symbol symbol = sky->is_night ? SYMBOL_MOON : SYMBOL_SUN;
    Color color = sky->is_night ? MOON : ACCENT;
    if (sky->weather != WEATHER_CLEAR) {
        symbol = sky->weather == WEATHER_RAIN ? SYMBOL_RAIN : SYMBOL_CLOUD;
        color = sky->weather == WEATHER_RAIN ? PAST_INK : FAINT_INK;
    }
    if (pacer_is_fleeting(&game->frame->pacer, WEATHER_CYCLE) ||
        (day_length > 0 && pacer_is_fleeting(&game->frame->pacer, day_length))) {
        symbol = SYMBOL_FASTER;
        color = ACCENT;
    }
    sprites_draw_symbol(&game->view->sprites, symbol, center, game_pixels(game, SYMBOL), color);
}

static void offer_tooltip(Game *game, const char *action, SDL_Rect owner) {
    const Frame *frame = game->frame;
    const Number tick = number_text(frame->tick);
    const int32_t minutes = (int32_t)(frame->sky.hour * 60);
    widget_action_tooltip(game, action, owner, (Point){1, 0});
    /* Translators: a time of day, such as 18:05, and then a number. */
    const Message time =
        message_format(_("Time of day %d:%02d · tick %s"), minutes / 60, minutes % 60, tick.text);
    game->tooltip_label =
        frame->rules.day_length > 0 ? time : message_format(_("Tick %s"), tick.text);
    game->tooltip.label = game->tooltip_label.text;
    if (frame->challenge.state == CHALLENGE_OPEN) {
        game->tooltip.keys = NULL;
    } else {
        game->tooltip.detail = _("Click to skip ahead, or to set the rain and the light");
    }
}

void clock_draw(Game *game, SDL_Rect line) {
    const bool has_sky = frame_has_sky(game->frame);
    const int32_t gap = game_pixels(game, GAP);
    const int32_t indent = has_sky ? game_pixels(game, SYMBOL) + gap : 0;
    Message text = {""};
    int32_t width = INT32_MAX;
    for (int32_t parts = CLOCK_PARTS; parts > 0 && width > line.w - indent; parts--) {
        text = phrase_clock(game->frame, parts);
        width = text_width(game->text, STYLE_SMALL, text.text);
    }

    const char *action = "weather";
    const SDL_Rect button = {line.x - gap, line.y, int_min(indent + width, line.w) + 2 * gap,
                             line.h};
    Color ink = has_sky ? INK : FAINT_INK;
    if (widget_hotspot(game, widget_action_hotspot(game, button, action))) {
        ink = ACCENT;
        widget_round_rect(game, rect_inset(button, -game_pixels(game, 1)), 6,
                          color_with_alpha(ACCENT, 0.25));
        offer_tooltip(
            game, action,
            (SDL_Rect){line.x, line.y, game_pixels(game, PALETTE_WIDTH - PADDING), line.h});
    }
    if (has_sky) {
        draw_sky(game, (Point){line.x + (indent - gap) / 2, rect_center(line).y});
    }
    widget_text(game, (Pen){STYLE_SMALL, ink, ALIGN_LEFT},
                (SDL_Rect){line.x + indent, line.y, line.w - indent, line.h}, text.text);
}
