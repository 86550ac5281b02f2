/* How a species lives, in words. */
#include "ui/dialogs/field_guide_page.h"
#include "ui/kit/lines.h"
#include "ui/past/guide_phrases.h"

enum { ROW = 17, BULLET = 12 }; /* points */

void field_guide_draw_paragraph(Game *game, SDL_Rect *box, Color color, const char *paragraph) {
    const int32_t row = game_pixels(game, ROW);
    Lines lines = {0};
    lines_add(&lines, game->text, (Line){paragraph, .color = color}, box->w,
              int_min(LINES_MAX, box->h / row));
    for (int32_t i = 0; i < lines.count; i++) {
        lines_draw_one(&lines.items[i], game, (SDL_Rect){box->x, box->y, box->w, row});
        box->y += row;
        box->h -= row;
    }
}

int32_t field_guide_draw_ways(const GuidePage *page, SDL_Rect box) {
    Game *game = page->game;
    const Sentences sentences = phrase_ways(game->frame, page->index, page->headcount);
    const int32_t indent = game_pixels(game, BULLET);
    const int32_t row = game_pixels(game, ROW);
    SDL_Rect rest = {box.x + indent, box.y, box.w - indent, box.h};
    for (int32_t i = 0; i < sentences.count && rest.h >= row; i++) {
        sprites_draw_symbol(&game->view->sprites, SYMBOL_DISC,
                            (Point){box.x + indent / 4, rest.y + row / 2}, indent / 3, FAINT_INK);
        field_guide_draw_paragraph(game, &rest, INK, sentences.items[i].text);
    }
    return box.h - rest.h;
}
