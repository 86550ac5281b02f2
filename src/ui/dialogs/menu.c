/* The dialog that starts a new world: a picture of each, and behind them its settings. */
#include "base/hash.h"
#include "base/words.h"
#include "platform/clock.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/menu_settings.h"
#include "ui/kit/widgets.h"
#include "ui/kit/world_pictures.h"
#include "ui/model/journal.h"
#include "ui/model/notice.h"

#include <inttypes.h>
#include <string.h>

/* All in points. */
enum {
    WIDEST = 920,
    EDGE = 24,
    TITLE = 54,
    FOOT = 88,
    GAP = 6,
    FRAME = 4,
    CAPTION = 24,
    CHIP = 26
};
enum { LEAST_COLUMNS = 4, ROWS = 2 };
enum { SEED_DIGITS = 12 };

static const double DOUBLE_CLICK = 0.4; /* seconds */

struct Menu {
    BackgroundJob *job;
    const Catalog *catalog;              /* the job's, once it is done and has entries */
    WorldPictures *pictures[SHELF_NONE]; /* NULL until that shelf is first shown */
    int32_t chosen;
    double clicked_at; /* the chosen one */
    MenuSettings settings;
    bool shows_settings;
    char seed[SEED_DIGITS + 1]; /* "" for the scenario's own */
    bool is_seed_selected;      /* the next digit replaces it */
};

static const CatalogEntry *chosen_entry(const Menu *menu) {
    return &menu->catalog->entries.items[menu->chosen];
}

static ShelfSpan shown_span(const Menu *menu) {
    return catalog_span(menu->catalog, chosen_entry(menu)->shelf);
}

static int32_t count_columns(ShelfSpan span) {
    return int_max(LEAST_COLUMNS, (span.end - span.first + ROWS - 1) / ROWS);
}

static void pick_fresh_seed(Game *game) {
    enum { MILLION = 1000000 };
    Menu *menu = game->menu;
    const uint64_t bits = hash_mix((uint64_t)(clock_seconds() * MILLION));
    snprintf(menu->seed, sizeof menu->seed, "%" PRIu64, bits % MILLION);
    menu->is_seed_selected = true;
}

/* The settings stay for as long as the same world is chosen. */
static void choose(Menu *menu, int32_t index) {
    menu->chosen = index;
    const CatalogEntry *entry = chosen_entry(menu);
    if (menu->settings.scenario != entry->scenario) {
        menu->settings = menu_settings_of(entry->scenario);
    }
    if (menu->pictures[entry->shelf] == NULL) {
        menu->pictures[entry->shelf] = world_pictures_start(menu->catalog, entry->shelf);
    }
}

Menu *menu_create(const WorldOptions *first) {
    Menu *menu = memory_allocate(1, sizeof *menu);
    menu->job = catalog_start_reading(first);
    return menu;
}

void menu_destroy(Menu *menu) {
    if (menu != NULL) {
        for (Shelf shelf = 0; shelf < SHELF_NONE; shelf++) {
            world_pictures_destroy(menu->pictures[shelf]);
        }
        background_job_dismiss(menu->job);
    }
    free(menu);
}

/* It opens on the world that is running, if that is on a shelf. */
static void choose_present(Menu *menu, const Game *game) {
    const int32_t index = catalog_find(menu->catalog, game->active.setup.options.scenario);
    choose(menu, index < catalog_span(menu->catalog, SHELF_NONE).first ? index : 0);
}

bool menu_poll(Game *game) {
    Menu *menu = game->menu;
    if (game->dialog != &MENU_DIALOG) {
        return false;
    }
    if (menu->catalog != NULL) {
        return world_pictures_poll(menu->pictures[chosen_entry(menu)->shelf]);
    }
    const Catalog *catalog = background_job_result(menu->job);
    if (catalog != NULL && catalog_span(catalog, SHELF_FRONT).end == 0) {
        game->dialog = NULL;
        notice_post(game, true, "%s", catalog->error.message);
    } else if (catalog != NULL) {
        menu->catalog = catalog;
        choose_present(menu, game);
    }
    return catalog != NULL;
}

void menu_open(Game *game) {
    game->dialog = &MENU_DIALOG;
    game->menu->shows_settings = false;
    pick_fresh_seed(game);
    if (game->menu->catalog != NULL) {
        choose_present(game->menu, game);
    }
    menu_poll(game);
}

/* A challenge is played as it was written. */
static void start(Game *game) {
    const Menu *menu = game->menu;
    WorldOptions options = {.assets = game->assets, .scenario = chosen_entry(menu)->file};
    SettingTexts texts;
    if (!chosen_entry(menu)->scenario->has_challenge) {
        int64_t seed = 0;
        options.has_seed = words_to_integer(menu->seed, 0, INT64_MAX, &seed);
        options.seed = (uint64_t)seed;
        menu_settings_apply(&menu->settings, &texts, &options);
    }
    world_loader_start(game, &options);
}

/* Digits come as keys, and not as text, so that an input method stays out of the way. */
static void type_digit(Menu *menu, char digit) {
    const size_t length = menu->is_seed_selected ? 0 : strlen(menu->seed);
    if (length < SEED_DIGITS) {
        menu->seed[length] = digit;
        menu->seed[length + 1] = '\0';
        menu->is_seed_selected = false;
    }
}

static bool press_key(Game *game, Keystroke key) {
    Menu *menu = game->menu;
    if (menu->catalog == NULL || key.has_control) {
        return false;
    }
    const size_t length = strlen(menu->seed);
    const ShelfSpan span = shown_span(menu);
    const int32_t step = (key.code == SDLK_RIGHT) - (key.code == SDLK_LEFT) +
                         ((key.code == SDLK_DOWN) - (key.code == SDLK_UP)) * count_columns(span);
    if (key.code >= SDLK_0 && key.code <= SDLK_9) {
        type_digit(menu, (char)key.code);
    } else if (key.code == SDLK_BACKSPACE && length > 0) {
        menu->seed[menu->is_seed_selected ? 0 : length - 1] = '\0';
    } else if (step != 0 && !menu->shows_settings) {
        choose(menu,
               span.first + int_wrap(menu->chosen - span.first + step, span.end - span.first));
    } else if (keystroke_is_enter(key)) {
        start(game);
    } else {
        return false;
    }
    return true;
}

static void press_tile(Game *game, const Hotspot *tile) {
    Menu *menu = game->menu;
    if (tile->index == menu->chosen && game->now < menu->clicked_at + DOUBLE_CLICK) {
        start(game);
        return;
    }
    choose(menu, tile->index);
    menu->clicked_at = game->now;
    journal_event(game, "choose");
}

static void press_shelf(Game *game, const Hotspot *button) {
    choose(game->menu, button->index);
}

static void press_setting(Game *game, const Hotspot *control) {
    menu_settings_press(game, &game->menu->settings, control);
}

static void reset_settings(Game *game) {
    game->menu->settings = menu_settings_of(chosen_entry(game->menu)->scenario);
}

static void toggle_settings(Game *game) {
    game->menu->shows_settings = !game->menu->shows_settings;
}

static void select_seed(Game *game) {
    game->menu->is_seed_selected = true;
}

/* ---- Drawing */

/* Of a tile that is so wide, in points. */
static int32_t tile_height(int32_t width) {
    return FRAME + (width - 2 * FRAME) * WORLD_PICTURE_HEIGHT / WORLD_PICTURE_WIDTH + CAPTION;
}

/* True if the pointer is over it. */
static bool draw_tile(Game *game, Hotspot tile, bool is_chosen) {
    const Menu *menu = game->menu;
    const CatalogEntry *entry = &menu->catalog->entries.items[tile.index];
    const int32_t caption = game_pixels(game, CAPTION);
    SDL_Rect picture = rect_inset(tile.rect, game_pixels(game, FRAME));
    picture.h = tile.rect.y + tile.rect.h - caption - picture.y;
    tile.name = entry->scenario->name;
    const bool is_pointed_at = widget_row(game, tile, is_chosen);
    world_pictures_draw(game, menu->pictures[entry->shelf], tile.index, picture);
    widget_text(
        game, (Pen){STYLE_STRONG, is_chosen ? ACCENT : INK, ALIGN_CENTER},
        (SDL_Rect){picture.x, picture.y + picture.h, picture.w, caption - game_pixels(game, 2)},
        entry->scenario->name);
    return is_pointed_at;
}

/* Each of the two pages returns a line on what is under the pointer, or NULL. */
static const char *draw_shelf(Game *game, Point corner, int32_t width) {
    const Menu *menu = game->menu;
    const ShelfSpan span = shown_span(menu);
    const int32_t columns = count_columns(span);
    const int32_t across = (width + GAP) / columns;
    const int32_t down = tile_height(across - GAP) + GAP;
    const char *remark = NULL;
    for (int32_t i = span.first; i < span.end; i++) {
        const Point at = {(i - span.first) % columns * across, (i - span.first) / columns * down};
        const SDL_Rect tile = widget_rect(game, corner, at.x, at.y, across - GAP, down - GAP);
        if (draw_tile(game, (Hotspot){tile, press_tile, .index = i}, i == menu->chosen)) {
            remark = menu->catalog->entries.items[i].scenario->description;
        }
    }
    if (chosen_entry(menu)->shelf == SHELF_MORE && span.end - span.first <= columns) {
        widget_text(
            game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_CENTER},
            widget_rect(game, corner, 0, down, width, 2 * LINE),
            _("These are for contests and for measuring speed. The largest need a fast computer."));
    }
    return remark;
}

static const char *draw_settings(Game *game, Point corner, Point size) {
    const Menu *menu = game->menu;
    const int32_t width = size.x * 2 / 5;
    const int32_t left = width + EDGE;
    draw_tile(game,
              (Hotspot){widget_rect(game, corner, 0, 0, width, tile_height(width)),
                        .click = toggle_settings, .index = menu->chosen},
              false);
    if (menu_settings_are_changed(&menu->settings)) {
        dialog_button(
            game,
            widget_rect(game, corner, FRAME, tile_height(width) + GAP, width - 2 * FRAME, CHIP),
            reset_settings, N_("Reset the settings"), false);
    }
    return menu_settings_draw(
        game, &menu->settings,
        widget_rect(game, corner, left, FRAME, size.x - left - FRAME, size.y - FRAME),
        press_setting);
}

/* Takes its place off the right end of the row. */
static void draw_door(Game *game, SDL_Rect *row, Hotspot door, const char *label) {
    door.rect = *row;
    door.rect.w = text_width(game->text, STYLE_SMALL, label) + game_pixels(game, 2 * PADDING);
    door.rect.x += row->w - door.rect.w;
    row->w -= door.rect.w + game_pixels(game, GAP);
    widget_button(game, door, label, false);
}

/* The ways to the worlds that are not on this shelf. */
static void draw_doors(Game *game, SDL_Rect row) {
    const Menu *menu = game->menu;
    const bool is_front = chosen_entry(menu)->shelf == SHELF_FRONT;
    const ShelfSpan other = catalog_span(menu->catalog, is_front ? SHELF_MORE : SHELF_FRONT);
    if (other.first < other.end && !menu->shows_settings) {
        draw_door(game, &row, (Hotspot){.press = press_shelf, .index = other.first, .name = "more"},
                  is_front ? _("More  ›") : _("‹  Back"));
    }
    draw_door(game, &row, widget_action_hotspot(game, row, "open_saves"),
              _("Your jars and worlds"));
    draw_door(game, &row, widget_action_hotspot(game, row, "challenges"), _("Challenges"));
    draw_door(game, &row, widget_action_hotspot(game, row, "link"), _("Link"));
}

static void draw_seed(Game *game, Point corner) {
    enum { LABEL = 46, FIELD = 116, RANDOM = 70 };
    const Menu *menu = game->menu;
    const SDL_Rect field = widget_rect(game, corner, LABEL, 0, FIELD, CHIP);
    /* Translators: the number that a random world is made from. */
    const char *label = _("Seed");
    widget_text(game, (Pen){STYLE_BODY, FAINT_INK, ALIGN_LEFT},
                widget_rect(game, corner, 0, 0, LABEL, CHIP), label);
    if (widget_hotspot(game, (Hotspot){field, .click = select_seed, .name = "seed"})) {
        game->tooltip =
            (Tooltip){_("The same seed gives the same world"), .owner = field, .side = {0, -1}};
    }
    widget_round_rect(game, field, 6, WELL);
    const SDL_Rect inner = rect_inset(field, game_pixels(game, 4));
    const int32_t width = int_min(inner.w, text_width(game->text, STYLE_BODY, menu->seed));
    paint_fill(game->window.renderer,
               menu->is_seed_selected ? (SDL_Rect){inner.x, inner.y, width, inner.h}
                                      : (SDL_Rect){inner.x + width, inner.y, 1, inner.h},
               menu->is_seed_selected ? SELECTION : INK);
    const bool is_empty = menu->seed[0] == '\0';
    /* Translators: it stands in the empty field for the seed. */
    widget_text(game, (Pen){STYLE_BODY, is_empty ? FAINT_INK : INK, ALIGN_LEFT}, inner,
                is_empty ? _("its own") : menu->seed);
    dialog_button(game, widget_rect(game, corner, LABEL + FIELD + GAP, 0, RANDOM, CHIP),
                  pick_fresh_seed, N_("Random"), false);
}

static void draw_foot(Game *game, Point corner, int32_t width, const char *remark) {
    enum { TOP = 36, START = 150, SETTINGS = 150 };
    const Menu *menu = game->menu;
    const SDL_Rect line = widget_rect(game, corner, 0, 4, width, 22);
    const bool is_long = text_width(game->text, STYLE_BODY, remark) > line.w;
    widget_text(game, (Pen){is_long ? STYLE_SMALL : STYLE_BODY, INK, ALIGN_CENTER}, line, remark);
    dialog_button(game, widget_rect(game, corner, width - START, TOP, START, BUTTON), start,
                  N_("Start"), true);
    if (chosen_entry(menu)->scenario->has_challenge) {
        return;
    }
    const int32_t top = TOP + (BUTTON - CHIP) / 2;
    const char *closed =
        menu_settings_are_changed(&menu->settings) ? _("Changed settings  ›") : _("Settings  ›");
    draw_seed(game, (Point){corner.x, corner.y + game_pixels(game, top)});
    widget_chip(
        game,
        (Hotspot){widget_rect(game, corner, width - START - MARGIN - SETTINGS, top, SETTINGS, CHIP),
                  .click = toggle_settings, .name = "settings"},
        menu->shows_settings ? _("‹  All the worlds") : closed, false);
}

/* The widest at which its rows of pictures fit the window. */
static Point dialog_size(const Game *game) {
    const Point room = {(int32_t)(game->window.pixels.x / game->window.scale) - 2 * MARGIN,
                        (int32_t)(game->window.pixels.y / game->window.scale) - 2 * MARGIN};
    enum { NARROWEST = 600 };
    Point size = {int_max(NARROWEST, int_min(WIDEST, room.x)) + 1, INT32_MAX};
    while (size.y > room.y && size.x > NARROWEST) {
        size.x--;
        const int32_t tile = (size.x - 2 * (EDGE - FRAME) + GAP) / LEAST_COLUMNS - GAP;
        size.y = TITLE + ROWS * (tile_height(tile) + GAP) + FOOT;
    }
    return size;
}

static void draw(Game *game) {
    const Menu *menu = game->menu;
    const Point size = dialog_size(game);
    const Point corner = widget_dialog(game, size, _("New world"), widget_close_dialog);
    if (menu->catalog == NULL) {
        widget_text(game, (Pen){STYLE_BODY, FAINT_INK, ALIGN_CENTER},
                    widget_rect(game, corner, 0, 0, size.x, size.y), _("Reading the scenarios…"));
        return;
    }
    draw_doors(game, widget_rect(game, corner, 0, 15, size.x - 56, CHIP));
    const Point page = {size.x - 2 * (EDGE - FRAME), size.y - TITLE - FOOT};
    const Point top =
        point_add(corner, (Point){game_pixels(game, EDGE - FRAME), game_pixels(game, TITLE)});
    const char *remark =
        menu->shows_settings ? draw_settings(game, top, page) : draw_shelf(game, top, page.x);
    draw_foot(
        game, point_add(corner, (Point){game_pixels(game, EDGE), game_pixels(game, size.y - FOOT)}),
        size.x - 2 * EDGE, remark != NULL ? remark : chosen_entry(menu)->scenario->description);
}

const Dialog MENU_DIALOG = {"menu", draw, .press_key = press_key};
