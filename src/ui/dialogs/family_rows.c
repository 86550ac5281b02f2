#include "ui/dialogs/family_rows.h"

#include "sim/past/naming.h"
#include "sim/rules/shade.h"
#include "ui/kit/family_widgets.h"

/* All in points. */
enum {
    HEADING = 20,
    ROW = 26,
    INDENT = 16,
    WORDS = 230,  /* that the deepest row has left */
    LIVING = 120, /* a column */
    RIGHT = 16,
};

static const Color BRANCH = 0xff66745f;

typedef struct {
    Game *game;
    const FamilyOutline *outline;
    Hotspot area;
    int32_t scroll;
} Rows;

int32_t family_rows_most_depth(int32_t width) {
    return (width - WORDS - LIVING - ROW) / INDENT;
}

static SDL_Rect portrait_place(const Rows *rows, int32_t index) {
    const int32_t pitch = game_pixels(rows->game, ROW);
    const int32_t left = game_pixels(rows->game, 4 + INDENT * rows->outline->rows[index].depth);
    return (SDL_Rect){rows->area.rect.x + left, rows->area.rect.y + (index - rows->scroll) * pitch,
                      pitch, pitch};
}

/* Its last stretch is dotted where generations are left out. */
static void draw_branch(const Rows *rows, int32_t index) {
    const Game *game = rows->game;
    const SDL_Rect area = rows->area.rect;
    const OutlineRow *row = &rows->outline->rows[index];
    const SDL_Rect above = portrait_place(rows, row->above);
    const SDL_Rect own = portrait_place(rows, index);
    const int32_t hair = game_pixels(game, 1);
    const Point elbow = {above.x + game_pixels(game, 7), rect_center(own).y};
    const int32_t top = int_max(area.y, above.y + above.h);
    const int32_t foot = int_min(area.y + area.h, elbow.y);
    if (top < foot) {
        paint_fill(game->window.renderer, (SDL_Rect){elbow.x, top, hair, foot - top}, BRANCH);
    }
    const int32_t step = row->skipped > 0 ? 3 * hair : hair;
    for (int32_t x = elbow.x; elbow.y > area.y && foot == elbow.y && x < own.x; x += step) {
        paint_fill(game->window.renderer, (SDL_Rect){x, elbow.y, hair, hair}, BRANCH);
    }
}

static void draw_living(const Rows *rows, const OutlineRow *row, SDL_Rect column) {
    Game *game = rows->game;
    const int32_t figure = game_pixels(game, 46);
    const double share = (double)row->relative.living / rows->outline->rows[0].relative.living;
    widget_text(game, (Pen){STYLE_SMALL, INK, ALIGN_RIGHT},
                (SDL_Rect){column.x, column.y, figure - game_pixels(game, 6), column.h},
                number_text(row->relative.living).text);
    column.x += figure;
    column.w -= figure;
    if (rules_have_shades(&game->frame->rules)) {
        column.w = int_max(game_pixels(game, 8), (int32_t)(column.w * share));
        widget_shade_bar(game, column, row->shades);
    } else {
        widget_bar(game, column, share, ALIVE_INK);
    }
}

/* It is left out unless all of it fits. */
static void put_note(Game *game, SDL_Rect *line, const char *note) {
    const Message words = message_format("·  %s", note);
    if (text_width(game->text, STYLE_SMALL, words.text) <= line->w) {
        widget_put_words(game, line, FAINT_INK, words.text);
    }
}

static void draw_words(Game *game, const OutlineRow *row, SDL_Rect line) {
    const Frame *frame = game->frame;
    const Relative *relative = &row->relative;
    const Life *life = &relative->life;
    const Name *name = names_find(&frame->names, life->id);
    if (name != NULL) {
        SDL_Rect half = {line.x, line.y, line.w / 2, line.h};
        widget_put_words(game, &half, ACCENT, name->text);
        const int32_t left = half.x + (half.w == 0 ? game_pixels(game, 8) : 0);
        line = (SDL_Rect){left, line.y, line.x + line.w - left, line.h};
    }
    widget_put_words(game, &line, relative->is_alive ? ALIVE_INK : INK,
                     phrase_fate(frame, relative).text);
    if (!relative->is_alive) {
        put_note(game, &line, phrase_death_date(frame, life).text);
    }
    if (row->skipped > 0) {
        const uint32_t later = row->skipped + 1;
        put_note(
            game, &line,
            message_format(PLURAL("%u generation on", "%u generations on", later), later).text);
    }
    if (row->folded > 0) {
        /* Translators: descendants that are not shown. */
        put_note(game, &line,
                 message_format(PLURAL("%s more descendant", "%s more descendants", row->folded),
                                number_text(row->folded).text)
                     .text);
    }
    if (rules_have_blending(&frame->rules) && (relative->is_alive || life->cause == CAUSE_KILLED) &&
        !shade_matches((Shade)life->shade, life->moisture)) {
        put_note(game, &line, relative->is_alive ? _("stands out") : _("stood out"));
    }
}

static void draw_row(const Rows *rows, int32_t index) {
    Game *game = rows->game;
    const OutlineRow *row = &rows->outline->rows[index];
    const SDL_Rect square = portrait_place(rows, index);
    const SDL_Rect area = rows->area.rect;
    const Message name = message_format("row%d", index);
    Hotspot hotspot = rows->area;
    hotspot.rect = (SDL_Rect){area.x, square.y, area.w - game_pixels(game, RIGHT / 2.0), square.h};
    hotspot.index = index;
    hotspot.name = name.text;
    widget_row(game, hotspot, index == 0);
    widget_portrait(game, &row->relative, rect_inset(square, game_pixels(game, 2)));

    const int32_t left = square.x + square.w + game_pixels(game, 6);
    const int32_t right = area.x + area.w - game_pixels(game, LIVING + RIGHT);
    draw_words(game, row, (SDL_Rect){left, square.y, right - left, square.h});
    if (row->relative.living > 0) {
        draw_living(rows, row, (SDL_Rect){right, square.y, game_pixels(game, LIVING), square.h});
    }
}

static void draw_heading(Game *game, SDL_Rect line, const FamilyOutline *outline) {
    line.x += game_pixels(game, 8);
    line.w -= game_pixels(game, 8 + RIGHT);
    if (outline->rows[0].relative.living > 0) {
        widget_text(game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_RIGHT}, line,
                    _("Living descendants"));
    }
    if (outline->count > 1) {
        line.w -= game_pixels(game, LIVING);
        widget_text(game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_LEFT}, line,
                    _("Click an animal to open its branch"));
    }
}

int32_t family_rows_draw(Game *game, const FamilyOutline *outline, Hotspot area, int32_t *scroll) {
    const int32_t heading = game_pixels(game, HEADING);
    const int32_t pitch = game_pixels(game, ROW);
    const int32_t page = int_max(1, (area.rect.h - heading) / pitch);
    widget_round_rect(game, area.rect, 8, WELL);
    widget_hotspot(game, (Hotspot){area.rect, .scroll = area.scroll});
    draw_heading(game, (SDL_Rect){area.rect.x, area.rect.y, area.rect.w, heading}, outline);

    area.rect.y += heading;
    area.rect.h = page * pitch;
    *scroll = int_clamp(*scroll, 0, int_max(0, outline->count - page));
    const Rows rows = {game, outline, area, *scroll};
    for (int32_t i = 1; i < outline->count; i++) {
        draw_branch(&rows, i);
    }
    for (int32_t i = *scroll; i < int_min(outline->count, *scroll + page); i++) {
        draw_row(&rows, i);
    }
    widget_scroll_mark(game, area.rect, *scroll, page, outline->count);
    return page;
}
