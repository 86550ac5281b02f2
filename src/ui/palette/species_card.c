#include "ui/palette/species_card.h"

#include "ui/control/species_registry.h"
#include "ui/kit/lines.h"
#include "ui/kit/widgets.h"
#include "ui/model/life_phrases.h"
#include "ui/palette/palette_grid.h"
#include "ui/past/guide_phrases.h"
#include "ui/past/species_lists.h"

/* All in points. */
enum { WIDTH = 340, INNER = WIDTH - 2 * PADDING, PICTURE = 96, ROW = 17, GAP = 8 };
enum { BESIDE = PADDING + PICTURE + PADDING, BESIDE_WIDTH = WIDTH - BESIDE - PADDING };
enum { DESCRIPTION_LINES = 3, MOST_LINES = 12 };

static const Color MOSS = 0xff4a6238;

static void add_food_chain(const Game *game, const Species *species, Sentences *life) {
    const Rules *rules = &game->frame->rules;
    const SpeciesRegistry *registry = &game->active.registry;
    if (favorite_under(rules, species) != NULL) {
        /* Translators: here and in the next, %s is a species. */
        life->items[life->count++] =
            message_format(_("Its favorite food is %s."), species->favorite);
    }
    for (int32_t i = 0; i < registry->entries.count; i++) {
        const Species *eater = species_registry_current(game, &registry->entries.items[i]);
        if (favorite_under(rules, eater) != NULL && strcmp(eater->favorite, species->name) == 0) {
            life->items[life->count++] =
                message_format(_("It is the favorite food of %s."), eater->name);
            return;
        }
    }
}

static Message phrase_presence(const Game *game, const PaletteEntry *entry) {
    return entry->in_world != SPECIES_UNKNOWN && species_has_lived(game->frame, entry->in_world)
               ? phrase_numbers(game->frame, entry->in_world)
               : message_format(_("Ready to move in"));
}

/* "" for a species of the game's own. */
static Message phrase_source(const Game *game, const PaletteEntry *entry) {
    const char *author = entry->species.author;
    if (species_registry_ring_color(game, entry) == 0 &&
        strcmp(author, VERBATIM("Terrarium")) == 0) {
        return (Message){""};
    }
    const Path file = path_for_show(entry->file.text);
    /* Translators: the author of a species, and then its file. */
    const char *format = file.text[0] != '\0' ? _("By %s, in %s") : _("By %s");
    return author[0] != '\0' ? message_format(format, author, file.text)
                             : message_format("%s", file.text);
}

static Message phrase_how_to_drop(const Game *game, int32_t index) {
    if (game->active.tool == TOOL_DROP && game->active.held == index) {
        return message_format(_("Now click in the world, or drag to scatter many"));
    }
    return index < PALETTE_KEYED_ENTRIES
               ? message_format(_("Click it or press %d, then click in the world"), index + 1)
               : message_format(_("Click it, then click in the world"));
}

static void draw_lines(Game *game, const Lines *lines, SDL_Rect row) {
    for (int32_t i = 0; i < lines->count; i++) {
        lines_draw_one(&lines->items[i], game, row);
        row.y += row.h;
    }
}

static void draw_head(Game *game, Point corner, const PaletteEntry *entry) {
    const Species *species = species_registry_current(game, entry);
    const SDL_Rect picture = widget_rect(game, corner, PADDING, PADDING, PICTURE, PICTURE);
    widget_round_rect(game, picture, CORNER, MOSS);
    creature_draw_portrait(&game->view->sprites, species, rect_center(picture), picture.w * 9 / 10,
                           1);
    widget_text(game, (Pen){STYLE_TITLE, INK, ALIGN_LEFT},
                widget_rect(game, corner, BESIDE, PADDING, BESIDE_WIDTH, 24), species->name);
    widget_text(game, (Pen){STYLE_SMALL, ACCENT, ALIGN_LEFT},
                widget_rect(game, corner, BESIDE, PADDING + 24, BESIDE_WIDTH, ROW),
                phrase_presence(game, entry).text);
    const SDL_Rect row = widget_rect(game, corner, BESIDE, PADDING + 44, BESIDE_WIDTH, ROW);
    Lines lines = {0};
    lines_add(&lines, game->text, (Line){species->description, .color = FAINT_INK}, row.w,
              DESCRIPTION_LINES);
    draw_lines(game, &lines, row);
}

void species_card_draw(Game *game, int32_t index, Point anchor) {
    const PaletteEntry *entry = &game->active.registry.entries.items[index];
    const Species *species = species_registry_current(game, entry);
    const int32_t width = game_pixels(game, INNER);
    const Message source = phrase_source(game, entry);
    Sentences life = phrase_nature(&game->frame->rules, species);
    add_food_chain(game, species, &life);
    Lines lines = {0};
    for (int32_t i = 0; i < life.count; i++) {
        lines_add(&lines, game->text, (Line){life.items[i].text, .color = INK}, width, MOST_LINES);
    }
    lines_add(&lines, game->text, (Line){source.text, .color = FAINT_INK}, width, MOST_LINES);

    const bool has_foot = game->frame->challenge.state != CHALLENGE_OPEN;
    const int32_t top = PADDING + PICTURE + GAP;
    const int32_t foot = top + lines.count * ROW + GAP;
    const int32_t height = foot + (has_foot ? ROW + GAP : 0);
    const int32_t margin = game_pixels(game, MARGIN);
    const int32_t lowest = game->window.pixels.y - margin - game_pixels(game, height);
    const Point corner = {
        anchor.x, int_max(margin, int_min(anchor.y - game_pixels(game, height) / 2, lowest))};
    widget_round_rect(game, widget_rect(game, corner, 0, 0, WIDTH, height), CORNER, TOOLTIP);
    draw_head(game, corner, entry);
    draw_lines(game, &lines, widget_rect(game, corner, PADDING, top, INNER, ROW));
    if (has_foot) {
        widget_text(game, (Pen){STYLE_SMALL, ACCENT, ALIGN_LEFT},
                    widget_rect(game, corner, PADDING, foot, INNER, ROW),
                    phrase_how_to_drop(game, index).text);
    }
}
