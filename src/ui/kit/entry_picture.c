#include "ui/kit/entry_picture.h"

#include "ui/kit/widgets.h"
#include "view/eggs.h"

/* SYMBOL_COUNT for one that shows its species. */
static Symbol symbol_of(EntryKind kind) {
    switch (kind) {
    case ENTRY_DROUGHT:
    case ENTRY_LIGHT:
        return SYMBOL_SUN;
    case ENTRY_DROUGHT_OVER:
    case ENTRY_RAIN:
        return SYMBOL_RAIN;
    case ENTRY_POND:
        return SYMBOL_WATER;
    case ENTRY_WALL:
        return SYMBOL_ROCK;
    case ENTRY_CLEARING:
        return SYMBOL_ERASER;
    case ENTRY_MIST:
        return SYMBOL_MISTER;
    case ENTRY_LAMP:
        return SYMBOL_LAMP;
    default:
        return SYMBOL_COUNT;
    }
}

void entry_picture_draw(Game *game, const ChronicleEntry *entry, SDL_Rect box) {
    Sprites *sprites = &game->view->sprites;
    const Point center = rect_center(box);
    if (symbol_of(entry->kind) != SYMBOL_COUNT) {
        sprites_draw_symbol(sprites, symbol_of(entry->kind), center, box.w * 3 / 4,
                            entry_is_act(entry->kind) ? ACCENT : FAINT_INK);
        return;
    }
    const Species *species = &game->frame->species.items[entry->species];
    const bool is_of_shade =
        entry->kind >= ENTRY_PALE_ON_DRY && entry->kind <= ENTRY_DARK_ON_SHORES;
    if (entry->kind == ENTRY_ONLY_EGGS) {
        egg_draw_portrait(sprites, species, center, box.w);
    } else if (is_of_shade || (entry->body != NOBODY && rules_have_shades(&game->frame->rules))) {
        /* A dark one would be lost on the panel. */
        static const Color SOIL = 0xff6f6a50;
        sprites_draw_symbol(sprites, SYMBOL_DISC, center, box.w * 9 / 8, SOIL);
        creature_draw_individual(sprites, species, entry->shade, species->traits, center, box.w, 1);
    } else {
        creature_draw_portrait(sprites, species, center, box.w, 1);
    }
}
