/* A species in its three shades, on each kind of ground, with how many live there. */
#include "ui/dialogs/field_guide_page.h"
#include "ui/past/guide_phrases.h"

enum { LABEL = 92, ROW = 44, LEAST_ROW = 28, GAP = 3, WORDS = 3 * 17 + 6 }; /* points */

/* A shade that most on that ground have is drawn larger. */
static void draw_cell(const GuidePage *page, SDL_Rect cell, const int32_t counts[SHADE_COUNT],
                      Shade shade) {
    Game *game = page->game;
    const int32_t all = counts[SHADE_PALE] + counts[SHADE_MIDDLE] + counts[SHADE_DARK];
    const bool is_most = 2 * counts[shade] > all;
    const int32_t count = counts[shade] * page->headcount->sampling;
    const Number figure = count < 1000 ? number_text(count) : number_text_short(count);
    const int32_t side = int_min(cell.h, cell.w / 2);
    const SDL_Rect words = {cell.x + side + game_pixels(game, GAP), cell.y,
                            cell.w - side - game_pixels(game, GAP), cell.h};
    const bool is_strong = is_most && text_width(game->text, STYLE_STRONG, figure.text) <= words.w;
    creature_draw_individual(&game->view->sprites, page->species, shade, page->headcount->traits,
                             (Point){cell.x + side / 2 + game_pixels(game, 1), rect_center(cell).y},
                             side * (is_most ? 9 : 7) / 10, count > 0 ? 1 : 0.25);
    widget_text(game, (Pen){is_strong ? STYLE_STRONG : STYLE_SMALL, INK, ALIGN_LEFT}, words,
                figure.text);
}

int32_t field_guide_draw_shades(const GuidePage *page, SDL_Rect box) {
    Game *game = page->game;
    const Headcount *headcount = page->headcount;
    const bool has_moisture = game->frame->rules.moisture;
    const int32_t label = game_pixels(game, LABEL);
    const int32_t line = game_pixels(game, LINE);
    const int32_t gap = game_pixels(game, GAP);
    const int32_t words = game_pixels(game, WORDS);
    const int32_t width = (box.w - label) / SHADE_COUNT;
    const int32_t height = int_clamp((box.h - line - words) / GROUND_KIND_COUNT,
                                     game_pixels(game, LEAST_ROW), game_pixels(game, ROW));
    for (Shade shade = 0; shade < SHADE_COUNT; shade++) {
        widget_text(game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_CENTER},
                    (SDL_Rect){box.x + label + (int32_t)shade * width, box.y, width, line},
                    phrase_shade_name(shade));
    }
    if (headcount != NULL && headcount->sampling > 1) {
        widget_text(game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_LEFT},
                    (SDL_Rect){box.x, box.y, label, line}, _("Estimated"));
    }
    int32_t y = box.y + line;
    for (GroundKind ground = 0; ground < GROUND_KIND_COUNT; ground++) {
        if (!has_moisture && ground != ground_kind(PLAIN_MOISTURE)) {
            continue;
        }
        widget_text(game, (Pen){STYLE_SMALL, INK, ALIGN_LEFT},
                    (SDL_Rect){box.x, y, label, height - gap},
                    has_moisture ? _(GUIDE_GROUND_NAMES[ground]) : _("Anywhere"));
        widget_round_rect(game, (SDL_Rect){box.x + label, y, box.w - label, height - gap}, 6,
                          plot_mix(GUIDE_GROUNDS[ground], PANEL, 0.15));
        for (Shade shade = 0; headcount != NULL && shade < SHADE_COUNT; shade++) {
            draw_cell(page,
                      (SDL_Rect){box.x + label + (int32_t)shade * width, y, width, height - gap},
                      headcount->counts[ground], shade);
        }
        y += height;
    }
    SDL_Rect rest = {box.x, y + gap, box.w, box.y + box.h - y - gap};
    if (headcount != NULL) {
        field_guide_draw_paragraph(game, &rest, INK, phrase_shades(game->frame, headcount));
    }
    return int_min(box.h, y + words - box.y);
}
