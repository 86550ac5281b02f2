#include "ui/panels/palette_cell.h"

#include "base/utf8.h"
#include "ui/control/species_registry.h"
#include "ui/kit/layout.h"
#include "ui/kit/widgets.h"
#include "ui/model/journal.h"
#include "ui/model/life_phrases.h"
#include "ui/palette/species_card.h"
#include "ui/palette/species_signs.h"
#include "ui/panels/panels.h"
#include "view/eggs.h"

static const Color BACKING = 0x0cffffff;

/* In points from the cell's corner. A part that a shape lacks is empty. */
static const struct {
    SDL_Rect key, picture, name, count, remark, needs;
} PARTS[] = {
    [CELL_SHAPE_ROW] = {{1, 11, 18, 18},
                        {18, 2, 36, 36},
                        {59, 3, 96, 18},
                        {155, 3, 44, 18},
                        {59, 20, 140, 18},
                        {0}},
    [CELL_SHAPE_TALL] = {{0, 1, 12, 14},
                         {4, 5, 31, 31},
                         {37, 3, 65, 16},
                         {1, 35, 37, 14},
                         {37, 18, 65, 16},
                         {37, 34, 65, 15}},
    [CELL_SHAPE_CARD] =
        {{0, 1, 12, 14}, {5, 4, 30, 30}, {37, 2, 65, 17}, {37, 18, 62, 16}, {37, 18, 65, 16}, {0}},
    [CELL_SHAPE_TILE] = {{0, 1, 12, 14}, {6, 2, 29, 29}, {0}, {1, 30, 39, 14}, {0}, {0}},
};

typedef struct {
    Game *game;
    CellShape shape;
    SDL_Rect rect;
    int32_t index;
    const PaletteEntry *entry;
    const Species *species;
    int64_t alive, last_eggs; /* the second is 0 while any is alive */
    Color ring;
} Cell;

static SDL_Rect place(const Cell *cell, SDL_Rect part) {
    return widget_rect(cell->game, (Point){cell->rect.x, cell->rect.y}, part.x, part.y, part.w,
                       part.h);
}

/* Tooltips stand beside the palette, so that they hide no other species. */
static SDL_Rect tooltip_owner(const Cell *cell) {
    return (SDL_Rect){0, cell->rect.y, game_pixels(cell->game, MARGIN + PALETTE_WIDTH - 5),
                      cell->rect.h};
}

static void press(Game *game, const Hotspot *hotspot) {
    if (game->active.tool == TOOL_DROP && game->active.held == hotspot->index) {
        game_take_tool(game, TOOL_LOOK);
        journal_event(game, "put_back");
    } else {
        species_registry_take(game, hotspot->index);
        journal_event(game, "take");
    }
}

void palette_cell_scroll(Game *game, int32_t notches) {
    game->active.palette_scroll -= notches;
}

/* A challenge's palette is the world's list. */
static int32_t count_in_stock(const Cell *cell) {
    const Challenge *challenge = &cell->game->frame->challenge;
    return challenge->state == CHALLENGE_OPEN ? challenge->drops[cell->index] : 0;
}

/* True if the pointer is over it. */
static bool add_button(const Cell *cell, SDL_Rect box, const char *action) {
    Hotspot button = widget_action_hotspot(cell->game, box, action);
    button.scroll = palette_cell_scroll;
    const bool is_pointed_at = widget_hotspot(cell->game, button);
    if (is_pointed_at) {
        widget_round_rect(cell->game, box, 6, HOVER);
        widget_action_tooltip(cell->game, action, tooltip_owner(cell), (Point){1, 0});
    }
    return is_pointed_at;
}

/* While the cell is pointed at, a button that removes the species takes the key's place. */
static void draw_key(const Cell *cell, bool is_pointed_at, bool is_held) {
    Game *game = cell->game;
    const SDL_Rect box = place(cell, PARTS[cell->shape].key);
    if (is_pointed_at && game->frame->challenge.state != CHALLENGE_OPEN &&
        cell->alive + cell->last_eggs > 0) {
        const Color color = add_button(cell, box, "remove_species") ? INK : FAINT_INK;
        sprites_draw_symbol(&game->view->sprites, SYMBOL_CROSS, rect_center(box), box.h * 2 / 3,
                            color);
    } else if (cell->index < PALETTE_KEYED_ENTRIES) {
        widget_text(game, (Pen){STYLE_SMALL, is_held ? ACCENT : FAINT_INK, ALIGN_CENTER}, box,
                    number_text(cell->index + 1).text);
    }
}

/* The number alive is a button. With none alive there is no number, but perhaps an egg. Returns the
 * width that it takes. */
static int32_t draw_count(const Cell *cell) {
    Game *game = cell->game;
    const Number count =
        cell->alive < 10000 ? number_text(cell->alive) : number_text_short(cell->alive);
    const TextStyle style = cell->shape == CELL_SHAPE_ROW ? STYLE_BODY : STYLE_SMALL;
    const bool is_centered = cell->shape == CELL_SHAPE_TILE || cell->shape == CELL_SHAPE_TALL;
    const int32_t slack = game_pixels(game, 3);
    SDL_Rect box = place(cell, PARTS[cell->shape].count);
    const int32_t width = cell->alive > 0 ? text_width(game->text, style, count.text) : box.h;
    box.x += (box.w - width) / (is_centered ? 2 : 1);
    box.w = width;
    if (cell->alive > 0) {
        if (add_button(cell, (SDL_Rect){box.x - slack, box.y, box.w + 2 * slack, box.h}, "next")) {
            game->tooltip.label = _("Go to the next one");
        }
        widget_text(game, (Pen){style, INK, ALIGN_LEFT}, box, count.text);
    } else if (cell->last_eggs > 0) {
        egg_draw_portrait(&game->view->sprites, cell->species, rect_center(box), box.h);
    }
    return width + slack;
}

/* What tells one added species from another. */
static Message phrase_origin(const PaletteEntry *entry) {
    const char *author = entry->species.author;
    const char *file = path_name(entry->file.text);
    Message origin =
        *author == '\0' ? message_format("%s", file) : message_format("%s · %s", author, file);
    utf8_mend(origin.text);
    return origin;
}

static void draw_remark(const Cell *cell) {
    Game *game = cell->game;
    const Species *species = cell->species;
    const int32_t stock = count_in_stock(cell);
    const bool is_row = cell->shape == CELL_SHAPE_ROW;
    Message remark = message_format("%s", phrase_keyword(&game->frame->rules, species));
    Color color = FAINT_INK;
    if (stock > 0) {
        remark = message_format(PLURAL("%d to drop", "%d to drop", stock), stock);
        color = ACCENT;
    } else if (is_row && cell->last_eggs > 0) {
        remark = phrase_only_eggs(species, cell->last_eggs);
    } else if (is_row && cell->ring != 0) {
        remark = phrase_origin(cell->entry);
        color = cell->ring;
    } else if (is_row) {
        remark = message_format("%s", _(DIET_NAMES[species->diet]));
    }
    widget_text(game, (Pen){STYLE_SMALL, color, ALIGN_LEFT}, place(cell, PARTS[cell->shape].remark),
                remark.text);
}

/* Beside a count there is room only for signs. */
static void draw_card_line(const Cell *cell) {
    if (count_in_stock(cell) > 0 || cell->alive + cell->last_eggs == 0) {
        draw_remark(cell);
        return;
    }
    SDL_Rect box = place(cell, PARTS[cell->shape].remark);
    box.w -= draw_count(cell);
    species_signs_draw_brief(cell->game, cell->species, box);
}

static void draw_words(const Cell *cell) {
    if (cell->shape != CELL_SHAPE_TILE) {
        const TextStyle style = cell->shape == CELL_SHAPE_ROW ? STYLE_STRONG : STYLE_SMALL;
        widget_text(cell->game, (Pen){style, INK, ALIGN_LEFT}, place(cell, PARTS[cell->shape].name),
                    cell->species->name);
    }
    if (cell->shape == CELL_SHAPE_CARD) {
        draw_card_line(cell);
        return;
    }
    draw_count(cell);
    if (cell->shape != CELL_SHAPE_TILE) {
        draw_remark(cell);
    }
    if (cell->shape == CELL_SHAPE_TALL) {
        species_signs_draw_needs(cell->game, cell->species, place(cell, PARTS[cell->shape].needs));
    }
}

/* With no count under it, a picture moves down to the middle of its cell. */
static SDL_Rect place_picture(const Cell *cell) {
    SDL_Rect picture = place(cell, PARTS[cell->shape].picture);
    if (cell->alive + cell->last_eggs == 0) {
        picture.y = cell->rect.y + (cell->rect.h - picture.h) / 2;
    }
    return picture;
}

void palette_cell_draw(Game *game, CellShape shape, SDL_Rect rect, int32_t index) {
    const PaletteEntry *entry = &game->active.registry.entries.items[index];
    Cell cell = {game,
                 shape,
                 rect,
                 index,
                 entry,
                 species_registry_current(game, entry),
                 .alive = species_registry_alive(game, entry),
                 .ring = species_registry_ring_color(game, entry)};
    if (entry->in_world != SPECIES_UNKNOWN && cell.alive == 0) {
        cell.last_eggs = game->frame->census.items[entry->in_world].dormant;
    }
    if (shape != CELL_SHAPE_ROW) {
        widget_round_rect(game, rect_inset(rect, game_pixels(game, 1)), 7, BACKING);
    }
    const bool is_held = game->active.tool == TOOL_DROP && index == game->active.held;
    const Hotspot hotspot = {rect, press, index, .scroll = palette_cell_scroll,
                             .name = cell.species->name};
    const bool is_pointed_at = widget_row(game, hotspot, is_held);
    if (is_pointed_at) {
        game->active.pointed_species = entry->in_world;
    }
    const SDL_Rect picture = place_picture(&cell);
    creature_draw_portrait(&game->view->sprites, cell.species, rect_center(picture), picture.w, 1);
    if (cell.ring != 0) {
        overlays_draw_ring(game, rect_center(picture), picture.w * 9 / 10, cell.ring);
    }
    draw_key(&cell, is_pointed_at, is_held);
    draw_words(&cell);
}

void palette_draw_card(Game *game) {
    const Hotspot *cell = hotspot_under_pointer(game);
    if (cell != NULL && cell->press == press && game->pointer.drag == DRAG_NONE) {
        species_card_draw(
            game, cell->index,
            (Point){game_pixels(game, PALETTE_WIDTH + 2 * MARGIN), rect_center(cell->rect).y});
    }
}
