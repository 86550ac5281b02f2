#include "ui/saves/tiles.h"

#include "ui/kit/widgets.h"
#include "view/thumbnail.h"

enum { INSET = 6, WORDS = 40 }; /* points */

static const Color SOIL = 0xff4a3a29;
static const Color TURF = 0xff3b5230;
static const Color GLASS = 0xff6f8a86;

typedef struct {
    SDL_Rect picture, title, details;
} TileParts;

Point tile_size(int32_t picture_width) {
    return (Point){picture_width + 2 * INSET,
                   picture_width * THUMBNAIL_HEIGHT / THUMBNAIL_WIDTH + WORDS + 2 * INSET};
}

static TileParts parts_of(const Game *game, SDL_Rect cell) {
    SDL_Rect rest = rect_inset(cell, game_pixels(game, INSET));
    TileParts parts;
    parts.picture = rect_take_top(&rest, rest.h - game_pixels(game, WORDS));
    rect_take_top(&rest, game_pixels(game, 4));
    parts.title = rect_take_top(&rest, game_pixels(game, LINE));
    parts.details = rest;
    return parts;
}

void tile_draw_save(Game *game, SDL_Rect cell, SaveTile tile, SavePicture *picture) {
    TileParts parts = parts_of(game, cell);
    save_preview_draw_picture(game, picture, tile.entry, parts.picture);
    widget_text(game, (Pen){STYLE_STRONG, INK, ALIGN_LEFT}, parts.title, tile.title);
    if (!save_entry_is_readable(tile.entry)) {
        widget_put_words(game, &parts.details, ALARM_INK, _("Cannot be opened"));
        return;
    }
    widget_put_words(game, &parts.details, INK, save_preview_phrase_day(&tile.entry->label).text);
    widget_text(game, (Pen){STYLE_SMALL, tile.is_open ? ACCENT : FAINT_INK, ALIGN_RIGHT},
                parts.details,
                tile.is_open ? _("Open now") : save_preview_phrase_seen(tile.entry).text);
}

const char *tile_new_jar_label(bool is_empty) {
    return is_empty ? N_("Start an empty jar") : N_("Start a planted jar");
}

/* The first stock plants, one in each corner. */
static void draw_plants(Game *game, SDL_Rect ground) {
    static const Point PERCENTS[] = {{17, 28}, {83, 72}, {80, 26}, {21, 74}};
    int32_t drawn = 0;
    for (int32_t i = 0; i < game->stock.count && drawn < COUNT_OF(PERCENTS); i++) {
        if (game->stock.items[i].diet == DIET_PLANT) {
            const Point percent = PERCENTS[drawn++];
            const Point center = {ground.x + ground.w * percent.x / 100,
                                  ground.y + ground.h * percent.y / 100};
            creature_draw_portrait(&game->view->sprites, &game->stock.items[i], center,
                                   ground.h * 2 / 5, 1);
        }
    }
}

static void draw_plus(Game *game, Point center, int32_t size) {
    const int32_t arm = size / 4;
    const int32_t half = game_pixels(game, 1.5);
    sprites_draw_symbol(&game->view->sprites, SYMBOL_DISC, center, size, PANEL);
    paint_fill(game->window.renderer,
               (SDL_Rect){center.x - arm, center.y - half, 2 * arm, 2 * half}, ACCENT);
    paint_fill(game->window.renderer,
               (SDL_Rect){center.x - half, center.y - arm, 2 * half, 2 * arm}, ACCENT);
}

/* It is an emblem, so that it is not taken for a jar that the player has. */
void tile_draw_new_jar(Game *game, SDL_Rect cell, bool is_empty) {
    const TileParts parts = parts_of(game, cell);
    const SDL_Rect ground = rect_inset(parts.picture, game_pixels(game, 3));
    widget_round_rect(game, parts.picture, CORNER, GLASS);
    widget_round_rect(game, ground, CORNER - 3, is_empty ? SOIL : TURF);
    if (!is_empty) {
        draw_plants(game, ground);
    }
    draw_plus(game, rect_center(ground), ground.h * 2 / 5);
    const Pen pen = {STYLE_STRONG, INK, ALIGN_LEFT};
    const char *label = _(tile_new_jar_label(is_empty));
    if (text_width(game->text, pen.style, label) > parts.title.w) {
        text_draw_wrapped(game->text, pen, parts.title, label);
        return;
    }
    widget_text(game, pen, parts.title, label);
    widget_text(game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_LEFT}, parts.details,
                is_empty ? _("Build it from bare soil") : _("It is alive already"));
}
