#include "ui/challenges/aim_widgets.h"

#include "ui/kit/widgets.h"
#include "ui/model/journal.h"
#include "ui/model/phrases.h"

static const Color MET = 0xff8cd078;
static const Color UNLIT = 0xff5e6c5a;
static const char STAR[] = "★";

/* A part of a second counts as a whole one, or a limit just missed would look met. */
Message phrase_amount(Measure measure, int32_t amount) {
    return measure_is_in_ticks(measure) ? phrase_duration((int64_t)amount + TICKS_PER_SECOND - 1)
                                        : message_format("%s", number_text(amount).text);
}

/* The longest wording that leaves room for the label. */
static Message phrase_figure(Game *game, TextStyle style, const Aim *aim, bool is_awaited,
                             int32_t width) {
    /* Translators: how many there are now, then how many a challenge asks for. */
    const char *plain = aim->is_ceiling ? _("%s · at most %s") : _("%s · at least %s");
    const char *awaited =
        aim->is_ceiling ? _("%s · at most %s at the end") : _("%s · at least %s at the end");
    const char *const formats[] = {awaited, plain, aim->is_ceiling ? "%s/≤%s" : "%s/%s"};
    const int32_t room = width - text_width(game->text, style, aim->label) - game_pixels(game, 20);
    Message figure = {""};
    for (int32_t i = is_awaited ? 0 : 1; i < COUNT_OF(formats); i++) {
        figure = message_format(formats[i], phrase_amount(aim->measure, aim->count).text,
                                phrase_amount(aim->measure, aim->wanted).text);
        if (text_width(game->text, style, figure.text) <= room) {
            break;
        }
    }
    return figure;
}

void widget_aim(Game *game, SDL_Rect box, const Aim *aim) {
    const Challenge *challenge = &game->frame->challenge;
    const bool is_awaited = challenge->must_hold && challenge->state == CHALLENGE_OPEN;
    Message figure = phrase_figure(game, STYLE_SMALL, aim, is_awaited, box.w);
    if (aim->is_met && !is_awaited) {
        figure = message_format("✓ %s", figure.text);
    }
    const double share = aim->is_ceiling ? (aim->wanted + 1.0) / (aim->count + 1)
                                         : (double)aim->count / int_max(1, aim->wanted);
    widget_progress(game, box, aim->label, figure.text, share, aim->is_met ? MET : ACCENT);
}

void widget_bonus(Game *game, TextStyle style, SDL_Rect line, const Aim *bonus) {
    const bool is_lit = bonus->is_met && game->frame->challenge.state != CHALLENGE_LOST;
    const int32_t gap = game_pixels(game, 6);
    const int32_t star = text_width(game->text, style, STAR) + gap;
    text_draw(game->text, (Pen){style, is_lit ? ACCENT : UNLIT, ALIGN_LEFT}, line, STAR);
    line.x += star;
    line.w -= star;
    const int32_t whole_label = text_width(game->text, style, bonus->label);
    Message figure = phrase_figure(game, style, bonus, false, line.w);
    if (whole_label + gap + text_width(game->text, style, figure.text) > line.w) {
        figure = message_format(bonus->is_ceiling ? "≤%s" : "≥%s",
                                phrase_amount(bonus->measure, bonus->wanted).text);
    }
    const int32_t label =
        int_clamp(line.w - text_width(game->text, style, figure.text) - gap, 0, whole_label);
    widget_text(game, (Pen){style, INK, ALIGN_LEFT}, (SDL_Rect){line.x, line.y, label, line.h},
                bonus->label);
    line.x += label + gap;
    line.w -= label + gap;
    widget_text(game, (Pen){style, FAINT_INK, ALIGN_LEFT}, line, figure.text);
}

void widget_stars(Game *game, TextStyle style, SDL_Rect box, int32_t lit) {
    const int32_t pitch = text_width(game->text, style, STAR) + game_pixels(game, 2);
    box.x += box.w - MOST_STARS * pitch;
    box.w = MOST_STARS * pitch;
    draw_log_add(game, "stars", box, number_text(lit).text);
    for (int32_t i = 0; i < MOST_STARS; i++) {
        text_draw(game->text, (Pen){style, i < lit ? ACCENT : UNLIT, ALIGN_CENTER},
                  (SDL_Rect){box.x + i * pitch, box.y, pitch, box.h}, STAR);
    }
}
