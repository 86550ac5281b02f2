/* The world's name and pace, and each species with its picture and count. */
#include "base/utf8.h"
#include "ui/control/species_registry.h"
#include "ui/kit/layout.h"
#include "ui/kit/widgets.h"
#include "ui/model/journal.h"
#include "ui/panels/panels.h"
#include "view/eggs.h"

enum { HEADER = 54, ROW = 41, LOW_ROW = 26, FOOT = 5 }; /* points */
enum { KEYED_ROWS = 9 };

/* A race shows its own species, and scrolls to the rest. */
static int32_t rows_wanted(const Game *game) {
    const SpeciesRegistry *registry = &game->active.registry;
    return game_is_race(game) ? int_max(1, registry->species_known) : registry->entries.count;
}

static int32_t rows_that_fit(const Game *game, int32_t height) {
    const int32_t room = layout_of(game).palette_bottom - game_pixels(game, MARGIN + HEADER + FOOT);
    return int_min(rows_wanted(game), int_max(1, room / game_pixels(game, height)));
}

/* Rows give up their second line before they scroll, unless it tells a challenge's stock. */
static int32_t row_height(const Game *game) {
    return rows_that_fit(game, ROW) == rows_wanted(game) ||
                   game->frame->challenge.state == CHALLENGE_OPEN
               ? ROW
               : LOW_ROW;
}

static int32_t rows_shown(const Game *game) {
    return rows_that_fit(game, row_height(game));
}

static void press_row(Game *game, const Hotspot *hotspot) {
    if (game->active.tool == TOOL_DROP && game->active.held == hotspot->index) {
        game_take_tool(game, TOOL_LOOK);
        journal_event(game, "put_back");
    } else {
        species_registry_take(game, hotspot->index);
        journal_event(game, "take");
    }
}

static void scroll(Game *game, int32_t notches) {
    game->active.palette_scroll -= notches;
}

static void slide(Game *game, const Hotspot *track) {
    const int32_t down = game->pointer.at.y - track->rect.y;
    game->active.palette_scroll =
        down * game->active.registry.entries.count / track->rect.h - rows_shown(game) / 2;
}

static Message describe_pace(const Game *game) {
    const Pacer *pacer = &game->frame->pacer;
    if (game->pace.paused || !pacer_is_behind(pacer)) {
        return message_format("%s", game->pace.paused ? _("paused") : "");
    }
    const Number whole = number_text((int64_t)pacer->rate);
    return pacer->rate < 10 ? message_format(_("%.1f ticks/s"), pacer->rate)
                            : message_format(_("%s ticks/s"), whole.text);
}

/* It makes way for a long title. Returns its width in points. */
static double draw_design_button(Game *game, Point corner) {
    enum { WIDE = 68, SIDE = 22 };
    if (game->frame->challenge.state == CHALLENGE_OPEN) {
        return 0;
    }
    const bool is_wide = text_width(game->text, STYLE_TITLE, game->active.name) <=
                         game_pixels(game, PALETTE_WIDTH - 2 * PADDING - WIDE);
    const double width = is_wide ? WIDE : SIDE;
    const SDL_Rect button = widget_rect(game, corner, PALETTE_WIDTH - 8 - width, 8, width, SIDE);
    const char *action = "design";
    if (widget_button(game, widget_action_hotspot(game, button, action),
                      is_wide ? _("+ Design") : "+", true)) {
        widget_action_tooltip(game, action, button, (Point){1, 0});
    }
    return width;
}

static void draw_header(Game *game, Point corner) {
    const double width = PALETTE_WIDTH - 2 * PADDING;
    const double button = draw_design_button(game, corner);
    widget_text(game, (Pen){STYLE_TITLE, INK, ALIGN_LEFT},
                widget_rect(game, corner, PADDING, 8, width - button, 24), game->active.name);

    const SDL_Rect line = widget_rect(game, corner, PADDING, 31, width, LINE);
    widget_text(game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_LEFT}, line,
                message_format(_("Tick %s"), number_text(game->frame->tick).text).text);
    widget_text(game, (Pen){STYLE_SMALL, ACCENT, ALIGN_RIGHT}, line, describe_pace(game).text);
}

/* What tells one added species from another: its author and its file, or in short the first that it
 * has. */
static Message phrase_origin(const PaletteEntry *entry, bool is_short) {
    const char *author = entry->species.author;
    const char *file = path_name(entry->file.text);
    Message origin = *author == '\0' || is_short
                         ? message_format("%s", *author != '\0' ? author : file)
                         : message_format("%s · %s", author, file);
    utf8_mend(origin.text);
    return origin;
}

/* Its eggs or seeds, if it has none alive; otherwise 0. */
static int64_t count_last_eggs(const Game *game, const PaletteEntry *entry) {
    return entry->in_world != SPECIES_UNKNOWN && species_registry_alive(game, entry) == 0
               ? game->frame->census.items[entry->in_world].dormant
               : 0;
}

static void draw_labels(Game *game, Point corner, int32_t index) {
    const PaletteEntry *entry = &game->active.registry.entries.items[index];
    const Species *species = species_registry_current(game, entry);
    const Challenge *challenge = &game->frame->challenge;
    const int32_t left = 23 + row_height(game);
    const int32_t width = PALETTE_WIDTH - left - PADDING;
    const int64_t alive = species_registry_alive(game, entry);
    const Number count = alive < 100000 ? number_text(alive) : number_text_short(alive);
    SDL_Rect line = widget_rect(game, corner, left, 3, width, LINE);
    widget_text(game, (Pen){STYLE_BODY, alive > 0 ? INK : FAINT_INK, ALIGN_RIGHT}, line,
                count.text);
    line.w -= text_width(game->text, STYLE_BODY, count.text) + game_pixels(game, 6);
    const int64_t eggs = count_last_eggs(game, entry);
    if (eggs > 0) {
        line.w -= line.h;
        egg_draw_portrait(&game->view->sprites, species,
                          rect_center((SDL_Rect){line.x + line.w, line.y, line.h, line.h}), line.h);
    }
    widget_text(game, (Pen){STYLE_STRONG, INK, ALIGN_LEFT}, line, species->name);
    const Color ring = species_registry_ring_color(game, entry);
    if (ring != 0 && row_height(game) == LOW_ROW) {
        const int32_t name =
            text_width(game->text, STYLE_STRONG, species->name) + game_pixels(game, 6);
        widget_text(game, (Pen){STYLE_SMALL, ring, ALIGN_LEFT},
                    (SDL_Rect){line.x + name, line.y, line.w - name, line.h},
                    phrase_origin(entry, true).text);
    }
    if (row_height(game) == LOW_ROW) {
        return;
    }
    Message kind = message_format("%s", _(DIET_NAMES[species->diet]));
    Color color = FAINT_INK;
    if (challenge->state == CHALLENGE_OPEN && challenge->drops[index] > 0) {
        const int32_t drops = challenge->drops[index]; /* its palette is the world's list */
        kind = message_format(PLURAL("%d to drop", "%d to drop", drops), drops);
        color = ACCENT;
    } else if (eggs > 0) {
        kind = phrase_only_eggs(species, eggs);
    } else if (ring != 0) {
        kind = phrase_origin(entry, false);
        color = ring;
    } else if (species->diet != DIET_PLANT) {
        kind = message_format("%s · %s", kind.text, _(AVOID_NAMES[species->avoid]));
    }
    widget_text(game, (Pen){STYLE_SMALL, color, ALIGN_LEFT},
                widget_rect(game, corner, left, 20, width, LINE), kind.text);
}

/* A row with no second line tells the number of its eggs when the egg is pointed at. */
static void offer_egg_count(Game *game, Point corner, const PaletteEntry *entry) {
    enum { WIDTH = 44 };
    const SDL_Rect box = widget_rect(game, corner, PALETTE_WIDTH - 5 - WIDTH, 0, WIDTH, LOW_ROW);
    const int64_t eggs = count_last_eggs(game, entry);
    if (eggs > 0 && SDL_PointInRect(&(SDL_Point){game->pointer.at.x, game->pointer.at.y}, &box)) {
        game->tooltip_label = phrase_only_eggs(species_registry_current(game, entry), eggs);
        game->tooltip = (Tooltip){game->tooltip_label.text, .owner = box, .side = {1, 0}};
    }
}

static bool can_remove(const Game *game, const PaletteEntry *entry) {
    return game->frame->challenge.state != CHALLENGE_OPEN &&
           species_registry_alive(game, entry) + count_last_eggs(game, entry) > 0;
}

/* It takes the place of the row's key, while the row is pointed at. */
static void draw_remove_button(Game *game, Point corner, SDL_Rect row) {
    enum { SIDE = 18 };
    const char *action = "remove_species";
    const SDL_Rect box = widget_rect(game, corner, 6, (row_height(game) - SIDE) / 2.0, SIDE, SIDE);
    Hotspot button = widget_action_hotspot(game, box, action);
    button.scroll = scroll;
    if (widget_symbol_button(game, button, SYMBOL_CROSS)) {
        widget_action_tooltip(game, action, row, (Point){1, 0});
    }
}

/* The number alive is a button. */
static void draw_next_button(Game *game, Point corner, const PaletteEntry *entry) {
    const int64_t alive = species_registry_alive(game, entry);
    if (alive == 0) {
        return;
    }
    const char *action = "next";
    const int32_t width = text_width(game->text, STYLE_BODY, number_text(alive).text);
    SDL_Rect box = widget_rect(game, corner, PALETTE_WIDTH - PADDING - 6, 2, 12, LINE + 2);
    box.x -= width;
    box.w += width;
    Hotspot button = widget_action_hotspot(game, box, action);
    button.scroll = scroll;
    if (widget_hotspot(game, button)) {
        widget_round_rect(game, box, 6, HOVER);
        game->active.pointed_species = entry->in_world;
        widget_action_tooltip(game, action, box, (Point){1, 0});
        game->tooltip.label = _("Go to the next one");
    }
}

static void draw_row(Game *game, Point corner, int32_t index) {
    const PaletteEntry *entry = &game->active.registry.entries.items[index];
    const Species *species = species_registry_current(game, entry);
    const int32_t height = row_height(game);
    const SDL_Rect row = widget_rect(game, corner, 5, 0, PALETTE_WIDTH - 10, height);
    const bool held = game->active.tool == TOOL_DROP && index == game->active.held;
    const bool is_pointed_at = widget_row(
        game, (Hotspot){row, press_row, index, .scroll = scroll, .name = species->name}, held);
    if (is_pointed_at) {
        const char *method = species->diet != DIET_PLANT ? phrase_method(species->avoid) : NULL;
        const char *other = entry->file.text[0] != '\0' ? entry->file.text : method;
        const char *detail = species->description[0] != '\0' ? species->description : other;
        game->active.pointed_species = entry->in_world;
        /* Translators: a species and its author. */
        game->tooltip_label = message_format(species->author[0] != '\0' ? _("%s, by %s") : "%s",
                                             species->name, species->author);
        game->tooltip =
            (Tooltip){game->tooltip_label.text, detail, _(DIET_NAMES[species->diet]), row, {1, 0}};
        offer_egg_count(game, corner, entry);
    }
    if (is_pointed_at && can_remove(game, entry)) {
        draw_remove_button(game, corner, row);
    } else if (index < KEYED_ROWS) {
        widget_text(game, (Pen){STYLE_SMALL, held ? ACCENT : FAINT_INK, ALIGN_CENTER},
                    widget_rect(game, corner, 8, 0, 14, height), number_text(index + 1).text);
    }
    const SDL_Rect portrait = widget_rect(game, corner, 22, 0, height - 5, height);
    creature_draw_portrait(&game->view->sprites, species, rect_center(portrait), portrait.w, 1);
    const Color ring = species_registry_ring_color(game, entry);
    if (ring != 0) {
        overlays_draw_ring(game, rect_center(portrait), portrait.w * 9 / 10, ring);
    }
    draw_next_button(game, corner, entry);
    draw_labels(game, corner, index);
}

static void draw_scroll_bar(Game *game, SDL_Rect rows) {
    const int32_t width = game_pixels(game, 3);
    const SDL_Rect bar = {rows.x + rows.w - width - 1,
                          rows.y + rows.h * game->active.palette_scroll /
                                       game->active.registry.entries.count,
                          width, rows.h * rows_shown(game) / game->active.registry.entries.count};
    const SDL_Rect track = {bar.x - 2 * width, rows.y, 4 * width, rows.h};
    const Hotspot hotspot = {track, slide, .slides = true, .scroll = scroll,
                             .name = VERBATIM("scroll bar")};
    widget_round_rect(game, bar, 1, widget_hotspot(game, hotspot) ? INK : FAINT_INK);
}

static void unfold(Game *game) {
    game->active.is_palette_unfolded = true;
    journal_event(game, "unfold");
}

static void draw_folded(Game *game) {
    const SDL_Rect panel =
        widget_rect(game, (Point){0, 0}, MARGIN, MARGIN, PALETTE_WIDTH, FOLDED_PALETTE_HEIGHT);
    const Point corner = {panel.x, panel.y};
    widget_panel(game, panel);
    draw_header(game, corner);
    widget_button(game,
                  (Hotspot){widget_rect(game, corner, 8, HEADER, PALETTE_WIDTH - 16, 22),
                            .click = unfold, .name = "unfold"},
                  _("Show the species"), false);
}

/* One that was unfolded folds again when the pointer leaves it. */
static bool settle_folding(Game *game, SDL_Rect whole) {
    const SDL_Point pointer = {game->pointer.at.x, game->pointer.at.y};
    const bool is_in_use = SDL_PointInRect(&pointer, &whole) || game->pointer.drag == DRAG_SLIDER;
    const bool folds = layout_of(game).folds_palette;
    game->active.is_palette_unfolded = game->active.is_palette_unfolded && folds && is_in_use;
    return folds && !game->active.is_palette_unfolded;
}

void palette_draw(Game *game) {
    ActiveWorld *active = &game->active;
    active->pointed_species = -1;
    const int32_t shown = rows_shown(game);
    const int32_t pitch = game_pixels(game, row_height(game));
    if (active->palette_reveals > 0) {
        active->palette_scroll = int_clamp(active->palette_scroll, active->palette_reveals - shown,
                                           active->palette_reveals - 1);
        active->palette_reveals = 0;
    }
    active->palette_scroll =
        int_clamp(active->palette_scroll, 0, active->registry.entries.count - shown);

    SDL_Rect panel = widget_rect(game, (Point){0, 0}, MARGIN, MARGIN, PALETTE_WIDTH, HEADER + FOOT);
    panel.h += shown * pitch;
    if (settle_folding(game, panel)) {
        draw_folded(game);
        return;
    }
    widget_panel(game, panel);
    draw_header(game, (Point){panel.x, panel.y});

    const SDL_Rect rows = {panel.x, panel.y + game_pixels(game, HEADER), panel.w, shown * pitch};
    for (int32_t i = 0; i < shown; i++) {
        draw_row(game, (Point){rows.x, rows.y + i * pitch}, game->active.palette_scroll + i);
    }
    if (shown < game->active.registry.entries.count) {
        draw_scroll_bar(game, rows);
    }
}
