/* A list of the species that have lived in the world, beside a page on one of them. In a small
 * window, the parts of the page lie under tabs. */
#include "ui/dialogs/field_guide.h"

#include "ui/control/selection.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/field_guide_page.h"
#include "ui/model/journal.h"
#include "ui/past/guide_phrases.h"
#include "ui/past/species_lists.h"

/* All in points. */
enum { WIDEST = 1080, TALLEST = 670, ROOMY_WIDTH = 940, ROOMY_HEIGHT = 600 };
enum { TABBED_WIDTH = 760, TABBED_HEIGHT = 520 };
enum { TOP = 52, EDGE = 16, GUTTER = 22, LIST_WIDTH = 176, LIST_ROW = 27, HEADING = 26 };

typedef enum {
    SECTION_WAYS,
    SECTION_SHADES,
    SECTION_MAP,
    SECTION_WEB,
    SECTION_NUMBERS,
    SECTION_COUNT
} Section;

static const char *const SECTION_NAMES[SECTION_COUNT] = {
    N_("How it lives"), N_("Shades"), N_("Where it is"), N_("Food web"), N_("Numbers")};

struct FieldGuide {
    int32_t species; /* whose page is open */
    Section tab;
    int32_t scroll; /* rows of the list */
    bool reveals;   /* the list is to scroll to that species */
    Plot map, web;
};

void field_guide_destroy(FieldGuide *guide) {
    if (guide != NULL) {
        plot_destroy(&guide->map);
        plot_destroy(&guide->web);
    }
    free(guide);
}

/* A row is a species, or else the heading of a diet. */
typedef struct {
    int32_t count;
    struct {
        int32_t species;
        Diet diet;
    } rows[WORLD_MAX_SPECIES + DIET_COUNT];
} Contents;

static Contents contents_of(const Frame *frame) {
    Contents contents = {0};
    for (Diet diet = 0; diet < DIET_COUNT; diet++) {
        const int32_t heading = contents.count++;
        contents.rows[heading].species = SPECIES_UNKNOWN;
        contents.rows[heading].diet = diet;
        for (int32_t i = 0; i < frame->species.count; i++) {
            if (frame->species.items[i].diet == diet && species_has_lived(frame, i)) {
                contents.rows[contents.count++].species = i;
            }
        }
        contents.count -= contents.count == heading + 1;
    }
    return contents;
}

/* The first species' row for one that has none, as after a rewind to before it came. */
static int32_t row_of(const Contents *contents, int32_t species) {
    for (int32_t row = 0; species != SPECIES_UNKNOWN && row < contents->count; row++) {
        if (contents->rows[row].species == species) {
            return row;
        }
    }
    return 1;
}

int32_t field_guide_species(const Game *game) {
    if (game->dialog != &FIELD_GUIDE_DIALOG) {
        return SPECIES_UNKNOWN;
    }
    const Contents contents = contents_of(game->frame);
    return contents.count > 0
               ? contents.rows[row_of(&contents, game->active.field_guide->species)].species
               : SPECIES_UNKNOWN;
}

/* A species that has never lived gives the first page. */
static void open_page(Game *game, int32_t species) {
    if (game->active.field_guide == NULL) {
        game->active.field_guide = memory_allocate(1, sizeof(FieldGuide));
    }
    game->active.field_guide->species = species;
    game->active.field_guide->reveals = true;
    game->dialog = &FIELD_GUIDE_DIALOG;
    const int32_t shown = field_guide_species(game);
    journal_note(game, "page",
                 shown != SPECIES_UNKNOWN ? game->frame->species.items[shown].name : "");
}

void field_guide_toggle(Game *game) {
    if (game->dialog == &FIELD_GUIDE_DIALOG) {
        game->dialog = NULL;
    } else {
        open_page(game, selection_species_in_mind(game));
    }
}

static void turn_to(Game *game, const Hotspot *hotspot) {
    open_page(game, hotspot->index);
}

static bool press_key(Game *game, Keystroke key) {
    const int32_t step = (key.code == SDLK_DOWN || key.code == SDLK_RIGHT) -
                         (key.code == SDLK_UP || key.code == SDLK_LEFT);
    const Contents contents = contents_of(game->frame);
    if (step != 0 && contents.count > 0) {
        int32_t row = row_of(&contents, game->active.field_guide->species);
        do {
            row = int_wrap(row + step, contents.count);
        } while (contents.rows[row].species == SPECIES_UNKNOWN);
        open_page(game, contents.rows[row].species);
    }
    return step != 0;
}

/* ---- The list */

static void scroll(Game *game, int32_t notches) {
    game->active.field_guide->scroll -= 2 * notches;
}

static void draw_row(const GuidePage *page, SDL_Rect row, int32_t index) {
    Game *game = page->game;
    const Species *species = &game->frame->species.items[index];
    const Census *census = &game->frame->census.items[index];
    const bool is_gone = census->alive + census->dormant == 0;
    widget_row(game, (Hotspot){row, turn_to, index, .scroll = scroll, .name = species->name},
               index == page->index);
    creature_draw_portrait(&game->view->sprites, species,
                           (Point){row.x + row.h / 2 + game_pixels(game, 4), rect_center(row).y},
                           row.h - game_pixels(game, 6), is_gone ? 0.35 : 1);
    const Number alive = number_text(census->alive);
    /* In an endless world, more may be asleep. */
    const bool has_left = game->frame->stays[index].has_left;
    const char *lost = has_left ? _("has left") : _("extinct");
    const char *gone = game->active.is_endless ? _("none near") : lost;
    const char *figure = is_gone ? gone : alive.text;
    const int32_t indent = row.h + game_pixels(game, 8);
    SDL_Rect words = {row.x + indent, row.y, row.w - indent - game_pixels(game, 8), row.h};
    widget_text(game, (Pen){STYLE_SMALL, is_gone && !has_left ? ALARM_INK : FAINT_INK, ALIGN_RIGHT},
                words, figure);
    words.w -= text_width(game->text, STYLE_SMALL, figure) + game_pixels(game, 4);
    widget_text(game, (Pen){STYLE_BODY, is_gone ? FAINT_INK : INK, ALIGN_LEFT}, words,
                species->name);
}

/* The track's index is the last row that the list can scroll to. */
static void slide(Game *game, const Hotspot *track) {
    game->active.field_guide->scroll =
        (game->pointer.at.y - track->rect.y) * (track->index + 1) / track->rect.h;
}

static void draw_list(const GuidePage *page, SDL_Rect box) {
    Game *game = page->game;
    FieldGuide *guide = game->active.field_guide;
    const Contents contents = contents_of(game->frame);
    const int32_t height = game_pixels(game, LIST_ROW);
    const int32_t shown = int_min(contents.count, box.h / height);
    if (guide->reveals) {
        const int32_t row = row_of(&contents, page->index);
        guide->scroll = int_clamp(guide->scroll, row - shown + 1, row - 1);
        guide->reveals = false;
    }
    guide->scroll = int_clamp(guide->scroll, 0, contents.count - shown);
    widget_hotspot(game, (Hotspot){box, .scroll = scroll, .name = "list"});
    for (int32_t i = 0; i < shown; i++) {
        const int32_t row = guide->scroll + i;
        SDL_Rect place = {box.x, box.y + i * height, box.w, height};
        if (contents.rows[row].species != SPECIES_UNKNOWN) {
            draw_row(page, place, contents.rows[row].species);
        } else {
            place.x += game_pixels(game, 8);
            widget_text(game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_LEFT}, place,
                        _(DIET_HEADINGS[contents.rows[row].diet]));
        }
    }
    const SDL_Rect track = {box.x + box.w, box.y, game_pixels(game, 12), box.h};
    widget_scroll_bar(game, (Hotspot){track, slide, contents.count - shown, .scroll = scroll},
                      guide->scroll, shown, contents.count);
}

/* ---- The page */

/* An animal has the mean traits of the living. */
static void draw_picture(const GuidePage *page, SDL_Rect frame) {
    Game *game = page->game;
    const Headcount *headcount = page->headcount;
    const int32_t size = frame.h * 5 / 6;
    widget_round_rect(game, frame, CORNER, plot_mix(GUIDE_GROUNDS[GROUND_BETWEEN], PANEL, 0.4));
    if (headcount == NULL || page->species->diet == DIET_PLANT) {
        creature_draw_portrait(&game->view->sprites, page->species, rect_center(frame), size, 1);
    } else {
        creature_draw_individual(&game->view->sprites, page->species, SHADE_MIDDLE,
                                 headcount->traits, rect_center(frame), size, 1);
    }
}

static void draw_title(const GuidePage *page, SDL_Rect box) {
    Game *game = page->game;
    draw_picture(page, (SDL_Rect){box.x, box.y, box.h, box.h});
    const int32_t indent = box.h + game_pixels(game, PADDING);
    SDL_Rect words = {box.x + indent, box.y, box.w - indent, box.h};
    const char *name = page->species->name;
    const SDL_Rect title = rect_take_top(&words, game_pixels(game, 26));
    widget_text(game, (Pen){STYLE_TITLE, INK, ALIGN_LEFT}, title, name);
    if (text_width(game->text, STYLE_TITLE, name) > title.w &&
        widget_hotspot(game, (Hotspot){.rect = title})) {
        game->tooltip = (Tooltip){name, .owner = title, .side = {0, -1}};
    }
    widget_text(game, (Pen){STYLE_BODY, page->census->alive > 0 ? ACCENT : ALARM_INK, ALIGN_LEFT},
                rect_take_top(&words, game_pixels(game, 20)),
                phrase_numbers(game->frame, page->index).text);
    field_guide_draw_paragraph(game, &words, FAINT_INK, page->species->description);
}

static void draw_heading(Game *game, SDL_Rect *box, Section section) {
    rect_take_top(box, game_pixels(game, 6));
    widget_text(game, (Pen){STYLE_STRONG, ACCENT, ALIGN_LEFT},
                rect_take_top(box, game_pixels(game, HEADING)), _(SECTION_NAMES[section]));
}

static void draw_roomy(const GuidePage *page, SDL_Rect box) {
    enum { PICTURE = 112, SHADES = 240, LEAST_NUMBERS = 84, MOST_NUMBERS = 320 }; /* points */
    Game *game = page->game;
    const int32_t gutter = game_pixels(game, GUTTER);
    SDL_Rect left = {box.x, box.y, (box.w - gutter) * 44 / 100, box.h};
    SDL_Rect right = {left.x + left.w + gutter, box.y, box.w - left.w - gutter, box.h};
    draw_title(page, rect_take_top(&left, game_pixels(game, PICTURE)));
    draw_heading(game, &left, SECTION_WAYS);
    SDL_Rect ways = left;
    ways.h -= guide_page_has_shades(page) ? game_pixels(game, SHADES) : 0;
    rect_take_top(&left, field_guide_draw_ways(page, ways));
    if (guide_page_has_shades(page)) {
        draw_heading(game, &left, SECTION_SHADES);
        rect_take_top(&left, field_guide_draw_shades(page, left));
    }
    if (left.h >= game_pixels(game, LEAST_NUMBERS)) {
        draw_heading(game, &left, SECTION_NUMBERS);
        field_guide_draw_numbers(
            page, rect_take_top(&left, int_min(left.h, game_pixels(game, MOST_NUMBERS))));
    }

    right.y -= game_pixels(game, MARGIN);
    right.h += game_pixels(game, MARGIN);
    draw_heading(game, &right, SECTION_MAP);
    rect_take_top(&right, field_guide_draw_map(
                              page, (SDL_Rect){right.x, right.y, right.w, right.h * 42 / 100}));
    draw_heading(game, &right, SECTION_WEB);
    field_guide_draw_web(page, right, turn_to);
}

static void choose_tab(Game *game, const Hotspot *tab) {
    game->active.field_guide->tab = (Section)tab->index;
}

/* Returns the one that is chosen. */
static Section draw_tabs(const GuidePage *page, SDL_Rect row) {
    Game *game = page->game;
    const bool has_shades = guide_page_has_shades(page);
    const Section wanted = game->active.field_guide->tab;
    const Section chosen = wanted == SECTION_SHADES && !has_shades ? SECTION_WAYS : wanted;
    row.w /= SECTION_COUNT;
    for (Section section = 0; section < SECTION_COUNT; section++) {
        if (section != SECTION_SHADES || has_shades) {
            widget_chip(
                game, (Hotspot){row, choose_tab, (int32_t)section, .name = SECTION_NAMES[section]},
                _(SECTION_NAMES[section]), section == chosen);
            row.x += row.w;
        }
    }
    return chosen;
}

static void draw_tabbed(const GuidePage *page, SDL_Rect box) {
    enum { PICTURE = 66, TAB = 24, GAP = 6 }; /* points */
    Game *game = page->game;
    draw_title(page, rect_take_top(&box, game_pixels(game, PICTURE)));
    rect_take_top(&box, game_pixels(game, GAP));
    const Section section = draw_tabs(page, rect_take_top(&box, game_pixels(game, TAB)));
    rect_take_top(&box, game_pixels(game, GAP));
    switch (section) {
    case SECTION_SHADES:
        field_guide_draw_shades(page, box);
        break;
    case SECTION_MAP:
        field_guide_draw_map(page, box);
        break;
    case SECTION_WEB:
        field_guide_draw_web(page, box, turn_to);
        break;
    case SECTION_NUMBERS:
        field_guide_draw_numbers(page, box);
        break;
    default:
        field_guide_draw_ways(page, box);
    }
}

static void draw_empty(Game *game) {
    const Point size = {420, 110};
    const Point corner = widget_dialog(game, size, _("Field guide"), widget_close_dialog);
    SDL_Rect words = widget_rect(game, corner, 24, TOP, size.x - 48, size.y - TOP);
    field_guide_draw_paragraph(
        game, &words, INK,
        _("Nothing has lived here yet. Each species that you drop gets a page."));
}

static void draw(Game *game) {
    const Frame *frame = game->frame;
    const int32_t index = field_guide_species(game);
    if (index == SPECIES_UNKNOWN) {
        draw_empty(game);
        return;
    }
    FieldGuide *guide = game->active.field_guide;
    const bool is_counted = frame->headcount.is_taken && frame->headcount.species == index;
    const GuidePage page = {game,
                            index,
                            &frame->species.items[index],
                            &frame->census.items[index],
                            is_counted ? &frame->headcount : NULL,
                            &guide->map,
                            &guide->web};
    const Point room = {(int32_t)(game->window.pixels.x / game->window.scale) - 2 * MARGIN,
                        (int32_t)(game->window.pixels.y / game->window.scale) - 2 * MARGIN};
    const bool is_roomy = room.x >= ROOMY_WIDTH && room.y >= ROOMY_HEIGHT;
    const Point size = {int_min(room.x, is_roomy ? WIDEST : TABBED_WIDTH),
                        int_min(room.y, is_roomy ? TALLEST : TABBED_HEIGHT)};
    const Point corner = widget_dialog(game, size, _("Field guide"), widget_close_dialog);
    const int32_t list = int_min(LIST_WIDTH, size.x / 4);
    const int32_t left = EDGE + list + GUTTER;
    const int32_t height = size.y - TOP - PADDING;
    draw_list(&page, widget_rect(game, corner, EDGE, TOP, list, height));
    (is_roomy ? draw_roomy : draw_tabbed)(
        &page, widget_rect(game, corner, left, TOP, size.x - left - EDGE, height));
}

const Dialog FIELD_GUIDE_DIALOG = {"field_guide", draw, press_key, .passes_keys = true};
