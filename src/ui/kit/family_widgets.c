#include "ui/kit/family_widgets.h"

#include "sim/past/naming.h"
#include "sim/rules/shade.h"
#include "ui/kit/lines.h"
#include "view/badges.h"

enum { SWATCH = 9, BAR = 8, SUMMARY_LINE = 15, SENTENCE_GAP = 4 }; /* points */

void widget_portrait(Game *game, const Relative *relative, SDL_Rect square) {
    const Life *life = &relative->life;
    Sprites *sprites = &game->view->sprites;
    creature_draw_individual(sprites, &game->frame->species.items[life->species],
                             (Shade)life->shade, life->traits, rect_center(square), square.h,
                             relative->is_alive ? 1 : 0.6);
    if (rules_have_shades(&game->frame->rules)) {
        const int32_t size = game_pixels(game, SWATCH);
        badge_draw_swatch(sprites, (Shade)life->shade,
                          (Point){square.x + square.w - size / 2, square.y + square.h - size / 2},
                          size);
    }
}

static void offer_tooltip(Game *game, const Relative *relative, SDL_Rect owner) {
    const Frame *frame = game->frame;
    const Life *life = &relative->life;
    const Message name =
        phrase_full_name(names_text(&frame->names, life->id), &frame->species.items[life->species]);
    game->tooltip_label = message_format("%s · %s", name.text, phrase_fate(frame, relative).text);
    game->tooltip_note = phrase_shade(frame, relative);
    const char *shade = game->tooltip_note.text;
    game->tooltip =
        (Tooltip){game->tooltip_label.text, shade[0] != '\0' ? shade : NULL,     NULL, owner,
                  .side = {0, 1},           .note = _("Click to see its family")};
}

void widget_relative(Game *game, Hotspot hotspot, const Relative *relative) {
    hotspot.index = (int32_t)relative->life.id;
    widget_round_rect(game, rect_inset(hotspot.rect, game_pixels(game, 1)), 6, HOVER);
    if (widget_chip(game, hotspot, "", false)) {
        offer_tooltip(game, relative, hotspot.rect);
    }
    widget_portrait(game, relative, rect_inset(hotspot.rect, game_pixels(game, 2)));
}

void widget_shade_bar(Game *game, SDL_Rect box, const int32_t counts[SHADE_COUNT]) {
    static const Color RIM = 0xff787460;
    const int32_t height = game_pixels(game, BAR);
    const SDL_Rect bar = {box.x, rect_center(box).y - height / 2, box.w, height};
    const SDL_Rect inner = rect_inset(bar, 1);
    const int64_t all = (int64_t)counts[SHADE_PALE] + counts[SHADE_MIDDLE] + counts[SHADE_DARK];
    int64_t before = 0;
    for (Shade shade = 0; all > 0 && shade < SHADE_COUNT; shade++) {
        const int32_t left = (int32_t)(inner.w * before / all);
        before += counts[shade];
        paint_fill(
            game->window.renderer,
            (SDL_Rect){inner.x + left, inner.y, (int32_t)(inner.w * before / all) - left, inner.h},
            shade_swatch_color(shade));
    }
    if (all > 0) {
        paint_outline(game->window.renderer, bar, 1, RIM);
    }
}

int32_t widget_summary(Game *game, SDL_Rect box, const FamilySummary *summary, Color color) {
    const int32_t pitch = game_pixels(game, SUMMARY_LINE);
    int32_t used = 0;
    for (int32_t i = 0; i < summary->count; i++) {
        Lines lines = {0};
        lines_add(&lines, game->text, (Line){summary->sentences[i].text, .color = color}, box.w,
                  LINES_MAX);
        const int32_t top = used + (i > 0 ? game_pixels(game, SENTENCE_GAP) : 0);
        if (top + lines.count * pitch > box.h) {
            break;
        }
        for (int32_t line = 0; color != 0 && line < lines.count; line++) {
            lines_draw_one(&lines.items[line], game,
                           (SDL_Rect){box.x, box.y + top + line * pitch, box.w, pitch});
        }
        used = top + lines.count * pitch;
    }
    return used;
}
