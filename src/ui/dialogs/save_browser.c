/* The gallery: a tile for each saved world, and behind each a page of its copies. */
#include "ui/control/saver.h"
#include "ui/dialogs/dialogs.h"
#include "ui/kit/widgets.h"
#include "ui/model/journal.h"
#include "ui/model/notice.h"
#include "ui/past/chronicle_phrases.h"
#include "ui/saves/tiles.h"

#include <errno.h>
#include <string.h>

/* All in points. */
enum { EDGE = 18, TITLE = 52, FOOT = 40, FOOT_BUTTON = 26, GAP = 6 };
enum { LARGE_PICTURE = 240, SMALL_PICTURE = 132, NARROWEST_GRID = 760 };

enum { MOST_COLUMNS = 5, MOST_ROWS = 3 };
enum { TILE_EMPTY_JAR, TILE_PLANTED_JAR, NEW_JAR_TILES };

/* Where the player is. It outlasts the list, which is read again after a deletion. */
typedef struct {
    bool shows_copies;
    uint64_t world; /* whose copies */
    int32_t chosen, top_row;
} Place;

struct SaveBrowser {
    BackgroundJob *job;       /* NULL while a save is under way */
    const SaveList *listing;  /* the job's, once that is done */
    const SaveEntry *playing; /* or NULL. It is found once, since the timer may replace its file. */
    Place place;
    int32_t columns, rows;
    bool asks_to_delete; /* the chosen one */
    SavePicture pictures[MOST_COLUMNS * MOST_ROWS];
};

void save_browser_close(Game *game) {
    SaveBrowser *browser = game->browser;
    if (browser != NULL) {
        background_job_dismiss(browser->job);
        for (int32_t i = 0; i < COUNT_OF(browser->pictures); i++) {
            save_preview_free_picture(&browser->pictures[i]);
        }
    }
    free(browser);
    game->browser = NULL;
}

static void open_at(Game *game, Place place) {
    save_browser_close(game);
    game->browser = memory_allocate(1, sizeof *game->browser);
    *game->browser = (SaveBrowser){.place = place, .columns = 1, .rows = 1};
    game->dialog = &SAVE_BROWSER_DIALOG;
}

void save_browser_open(Game *game) {
    if (game->active.is_jar) { /* a large world would keep the player waiting */
        saver_autosave_now(game);
    }
    open_at(game, (Place){.chosen = NEW_JAR_TILES});
}

static int32_t count_tiles(const SaveBrowser *browser) {
    if (browser->listing == NULL) {
        return 0;
    }
    return browser->place.shows_copies
               ? save_list_find(browser->listing, browser->place.world)->count
               : NEW_JAR_TILES + browser->listing->worlds.count;
}

/* The files that a tile stands for, of which it shows the first. A new jar has none. */
static SavedWorld files_of(const SaveBrowser *browser, int32_t tile) {
    if (tile >= count_tiles(browser)) {
        return (SavedWorld){0};
    }
    if (browser->place.shows_copies) {
        return (SavedWorld){save_list_find(browser->listing, browser->place.world)->copies + tile,
                            1};
    }
    return tile < NEW_JAR_TILES ? (SavedWorld){0}
                                : browser->listing->worlds.items[tile - NEW_JAR_TILES];
}

static SavedWorld chosen_files(const Game *game) {
    return files_of(game->browser, game->browser->place.chosen);
}

static bool can_delete(const Game *game, SavedWorld files) {
    bool is_in_use = false;
    for (int32_t i = 0; i < files.count; i++) {
        is_in_use = is_in_use || &files.copies[i] == game->browser->playing;
    }
    return files.count > 0 && !is_in_use;
}

static void choose(SaveBrowser *browser, int32_t tile) {
    Place *place = &browser->place;
    place->chosen = int_clamp(tile, 0, int_max(0, count_tiles(browser) - 1));
    const int32_t row = place->chosen / browser->columns;
    place->top_row = int_clamp(place->top_row, row - browser->rows + 1, row);
    browser->asks_to_delete = false;
}

static void show_worlds(SaveBrowser *browser) {
    const SavedWorld *world = save_list_find(browser->listing, browser->place.world);
    browser->place = (Place){0};
    choose(browser,
           NEW_JAR_TILES + (world != NULL ? (int32_t)(world - browser->listing->worlds.items) : 0));
}

bool save_browser_poll(Game *game) {
    SaveBrowser *browser = game->browser;
    if (browser == NULL) {
        return false;
    }
    if (game->dialog != &SAVE_BROWSER_DIALOG && game->dialog != &WORLD_LOADER_DIALOG) {
        save_browser_close(game);
        return true;
    }
    if (browser->job == NULL && saver_is_idle(game)) {
        browser->job = save_list_start_reading(false);
    }
    if (browser->listing != NULL ||
        (browser->listing = background_job_result(browser->job)) == NULL) {
        return false;
    }
    for (int32_t i = 0; i < browser->listing->entries.count; i++) {
        const SaveEntry *entry = &browser->listing->entries.items[i];
        browser->playing = saver_is_playing(game, entry->file.path.text) ? entry : browser->playing;
    }
    Place *place = &browser->place;
    if (place->shows_copies && save_list_find(browser->listing, place->world) == NULL) {
        show_worlds(browser);
    }
    place->chosen = int_min(place->chosen, count_tiles(browser) - 1);
    journal_note(game, "listed", number_text(browser->listing->worlds.count).text);
    return true;
}

static void open_chosen(Game *game) {
    const SavedWorld files = chosen_files(game);
    if (game->browser->listing == NULL) {
        return;
    }
    if (files.count == 0) {
        world_loader_start_jar(game, game->browser->place.chosen == TILE_EMPTY_JAR);
    } else if (files.copies == game->browser->playing) {
        game->dialog = NULL;
        journal_event(game, "stayed");
    } else {
        world_loader_start_file(game, files.copies->file.path.text, true);
    }
}

static void turn_page(Game *game) {
    SaveBrowser *browser = game->browser;
    const SavedWorld files = chosen_files(game);
    if (browser->listing != NULL && browser->place.shows_copies) {
        show_worlds(browser);
    } else if (files.count > 1) {
        browser->place = (Place){true, .world = files.copies->label.identity.world};
        journal_note(game, "copies", number_text(files.count).text);
    }
}

/* ---- Deleting */

static void ask_to_delete(Game *game) {
    const SavedWorld files = chosen_files(game);
    if (can_delete(game, files)) {
        game->browser->asks_to_delete = true;
        journal_note(game, "asked", files.copies->file.path.text);
    }
}

static void keep_chosen(Game *game) {
    game->browser->asks_to_delete = false;
}

/* The latest goes last, so that a failure cannot leave an older one in its place. */
static void delete_chosen(Game *game) {
    if (!game->browser->asks_to_delete) { /* a second click, before the button has gone */
        return;
    }
    const SavedWorld files = chosen_files(game);
    for (int32_t i = files.count - 1; i >= 0; i--) {
        const char *path = files.copies[i].file.path.text;
        if (remove(path) != 0) {
            Error error;
            error_set(&error, "%s: %s", path, strerror(errno));
            notice_post_failure(game, _("Not deleted"), &error);
            break;
        }
        journal_note(game, "deleted", path);
    }
    open_at(game, game->browser->place);
}

/* ---- Input */

static bool answer_by_key(Game *game, Keystroke key) {
    if (keystroke_is_enter(key) && !key.is_repeat) {
        delete_chosen(game);
    } else if (key.code == SDLK_ESCAPE) {
        keep_chosen(game);
    }
    return !key.has_control;
}

/* In tiles; 0 for a key that does not move. */
static int32_t move_of(const SaveBrowser *browser, SDL_Keycode key) {
    const int32_t rows = (key == SDLK_DOWN) - (key == SDLK_UP) +
                         ((key == SDLK_PAGEDOWN) - (key == SDLK_PAGEUP)) * browser->rows;
    return (key == SDLK_RIGHT) - (key == SDLK_LEFT) + rows * browser->columns +
           ((key == SDLK_END) - (key == SDLK_HOME)) * count_tiles(browser);
}

static bool press_key(Game *game, Keystroke key) {
    SaveBrowser *browser = game->browser;
    if (browser->asks_to_delete) {
        return answer_by_key(game, key);
    }
    if (key.has_control || browser->listing == NULL) {
        return false;
    }
    const int32_t move = move_of(browser, key.code);
    if (move != 0) {
        choose(browser, browser->place.chosen + move);
    } else if (key.is_repeat) { /* it may be held from a deletion, or from the other page */
        return true;
    } else if (keystroke_is_enter(key)) {
        open_chosen(game);
    } else if (key.code == SDLK_DELETE) {
        ask_to_delete(game);
    } else if (key.code == SDLK_TAB || (key.code == SDLK_ESCAPE && browser->place.shows_copies)) {
        turn_page(game);
    } else {
        return false;
    }
    return true;
}

/* False for a second click, on a page that has gone. */
static bool choose_pressed(Game *game, const Hotspot *hotspot) {
    if (game->browser == NULL || hotspot->index >= count_tiles(game->browser)) {
        return false;
    }
    choose(game->browser, hotspot->index);
    return true;
}

static void press_tile(Game *game, const Hotspot *hotspot) {
    if (choose_pressed(game, hotspot)) {
        open_chosen(game);
    }
}

static void press_cross(Game *game, const Hotspot *hotspot) {
    if (choose_pressed(game, hotspot)) {
        ask_to_delete(game);
    }
}

static void press_copies(Game *game, const Hotspot *hotspot) {
    if (!game->browser->place.shows_copies && choose_pressed(game, hotspot)) {
        turn_page(game);
    }
}

static void scroll(Game *game, int32_t notches) {
    if (game->browser != NULL) {
        game->browser->place.top_row -= notches;
    }
}

/* ---- Drawing */

static const char *title_of(const SaveBrowser *browser, int32_t tile, const SaveEntry *entry) {
    if (!browser->place.shows_copies) {
        return entry->label.title;
    }
    if (entry->label.is_old_future) {
        return _("Old future");
    }
    if (tile == 0) {
        return _("Latest");
    }
    return entry->file.is_autosave ? _("Autosave") : _("Saved by you");
}

/* They lie on the picture's right side, and only while the tile is chosen or pointed at. */
static void draw_tile_buttons(Game *game, int32_t tile, SDL_Rect cell) {
    enum { SIDE = 24, INSET = 10, BELOW_PICTURE = 50 };
    const SavedWorld files = files_of(game->browser, tile);
    const int32_t side = game_pixels(game, SIDE);
    const int32_t right = cell.x + cell.w - game_pixels(game, INSET);
    if (can_delete(game, files)) {
        const SDL_Rect cross = {right - side, cell.y + game_pixels(game, INSET), side, side};
        widget_round_rect(game, cross, 6, PANEL);
        if (widget_symbol_button(
                game, (Hotspot){cross, press_cross, tile, .scroll = scroll, .name = "cross"},
                SYMBOL_CROSS)) {
            game->tooltip = (Tooltip){_("Delete"), NULL, _("Del"), cross, .side = {0, -1}};
        }
    }
    if (files.count > 1) {
        const Message label =
            message_format(PLURAL("%d older  ›", "%d older  ›", files.count - 1), files.count - 1);
        const int32_t width =
            text_width(game->text, STYLE_SMALL, label.text) + game_pixels(game, PADDING);
        const SDL_Rect chip = {
            right - width, cell.y + cell.h - game_pixels(game, BELOW_PICTURE) - side, width, side};
        widget_round_rect(game, chip, 6, PANEL);
        if (widget_chip(game,
                        (Hotspot){chip, press_copies, tile, .scroll = scroll, .name = "copies"},
                        label.text, false)) {
            game->tooltip =
                (Tooltip){_("Older copies and old futures"), NULL, _("Tab"), chip, .side = {0, -1}};
        }
    }
}

static void draw_tile(Game *game, int32_t tile, SDL_Rect cell) {
    SaveBrowser *browser = game->browser;
    const SaveEntry *entry = files_of(browser, tile).copies;
    const bool is_chosen = tile == browser->place.chosen;
    const char *title =
        entry != NULL ? title_of(browser, tile, entry) : tile_new_jar_label(tile == TILE_EMPTY_JAR);
    const bool is_pointed_at = widget_row(
        game, (Hotspot){cell, press_tile, tile, .scroll = scroll, .name = title}, is_chosen);
    if (entry == NULL) {
        tile_draw_new_jar(game, cell, tile == TILE_EMPTY_JAR);
        return;
    }
    const char *cause = save_entry_is_readable(entry) ? NULL : entry->error.message;
    if (is_pointed_at && (cause != NULL || text_width(game->text, STYLE_STRONG, title) >
                                               cell.w - game_pixels(game, PADDING))) {
        game->tooltip = (Tooltip){title, cause, NULL, cell, .side = {0, 1}};
    }
    tile_draw_save(game, cell, (SaveTile){entry, title, entry == browser->playing},
                   &browser->pictures[tile % COUNT_OF(browser->pictures)]);
    if (is_chosen || is_pointed_at) {
        draw_tile_buttons(game, tile, cell);
    }
}

static Message phrase_question(const Game *game) {
    const SavedWorld files = chosen_files(game);
    const Message name = phrase_short_name(files.copies->label.title);
    if (game->browser->place.shows_copies) {
        /* Translators: %s is such as "Day 14". */
        return message_format(_("Delete this copy (%s) for good?"),
                              save_preview_phrase_day(&files.copies->label).text);
    }
    const int32_t older = files.count - 1;
    return older == 0 ? message_format(_("Delete “%s” for good?"), name.text)
                      : message_format(PLURAL("Delete “%s” and %d older copy for good?",
                                              "Delete “%s” and %d older copies for good?", older),
                                       name.text, older);
}

/* From the line's right end. */
static SDL_Rect take_button(const Game *game, SDL_Rect *line) {
    const int32_t width = game_pixels(game, 76);
    line->w -= width + game_pixels(game, GAP);
    return (SDL_Rect){line->x + line->w + game_pixels(game, GAP), line->y, width, line->h};
}

static void draw_question(Game *game, SDL_Rect line) {
    const SDL_Rect button = take_button(game, &line);
    widget_round_rect(game, button, 6, WARNING);
    dialog_button(game, button, delete_chosen, N_("Delete"), false);
    dialog_button(game, take_button(game, &line), keep_chosen, N_("Keep"), false);
    widget_text(game, (Pen){STYLE_BODY, ALARM_INK, ALIGN_LEFT}, line, phrase_question(game).text);
}

static void draw_foot(Game *game, SDL_Rect line) {
    const SaveBrowser *browser = game->browser;
    const char *hint = _("Or drop any .terrarium file on the window");
    if (browser->place.shows_copies) {
        dialog_button(game, take_button(game, &line), turn_page, N_("Back"), false);
        hint = _("An older copy becomes the latest once you change it");
    } else if (browser->listing != NULL && browser->listing->autosaves_size >= 1000000 &&
               browser->columns > 2) {
        const Number megabytes = number_text(browser->listing->autosaves_size / 1000000);
        text_draw(game->text, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_RIGHT}, line,
                  message_format(_("Autosaves take %s MB"), megabytes.text).text);
    }
    if (game->gamepad.is_in_use) {
        hint = _("A opens it  ·  X deletes it  ·  RB shows its older copies");
    }
    widget_text(game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_LEFT}, line, hint);
}

/* Sets the columns and rows, and returns the size of a tile in points. */
static Point lay_out(Game *game) {
    SaveBrowser *browser = game->browser;
    const Point room = vector_floor(
        (Vector){game->window.pixels.x / game->window.scale - 2 * (MARGIN + EDGE),
                 game->window.pixels.y / game->window.scale - 2 * MARGIN - TITLE - FOOT});
    const Point large = tile_size(LARGE_PICTURE);
    const Point tile =
        room.x >= 3 * large.x && room.y >= 2 * large.y ? large : tile_size(SMALL_PICTURE);
    const int32_t worlds = browser->listing != NULL ? browser->listing->worlds.count : 0;
    const int32_t most = int_max(NEW_JAR_TILES + worlds, count_tiles(browser));
    const int32_t wanted = int_max(most, NARROWEST_GRID / tile.x);
    browser->columns = int_clamp(int_min(room.x / tile.x, wanted), 1, MOST_COLUMNS);
    browser->rows = int_clamp(
        int_min(room.y / tile.y, (most + browser->columns - 1) / browser->columns), 1, MOST_ROWS);
    return tile;
}

static Message phrase_heading(const SaveBrowser *browser) {
    const SaveEntry *latest = files_of(browser, 0).copies;
    return latest != NULL ? message_format(_("Copies of “%s”"), latest->label.title)
                          : message_format("%s", _("Your worlds"));
}

static void draw(Game *game) {
    SaveBrowser *browser = game->browser;
    const Point tile = lay_out(game);
    const int32_t count = count_tiles(browser);
    const int32_t all_rows = (count + browser->columns - 1) / browser->columns;
    Place *place = &browser->place;
    const Point size = {2 * EDGE + browser->columns * tile.x,
                        TITLE + browser->rows * tile.y + FOOT};
    const Point corner =
        widget_dialog(game, size, phrase_heading(browser).text, widget_close_dialog);
    SDL_Rect grid =
        widget_rect(game, corner, EDGE, TITLE, size.x - 2 * EDGE, size.y - TITLE - FOOT);
    widget_hotspot(game, (Hotspot){grid, .scroll = scroll});
    if (browser->listing == NULL) {
        widget_text(game, (Pen){STYLE_BODY, FAINT_INK, ALIGN_CENTER}, grid, _("Looking…"));
        return;
    }
    place->top_row = int_clamp(place->top_row, 0, int_max(0, all_rows - browser->rows));
    const int32_t first = place->top_row * browser->columns;
    for (int32_t i = 0; i < int_min(count - first, browser->rows * browser->columns); i++) {
        const Point cell = {i % browser->columns, i / browser->columns};
        draw_tile(game, first + i,
                  widget_rect(game, corner, EDGE + cell.x * tile.x, TITLE + cell.y * tile.y, tile.x,
                              tile.y));
    }
    grid.w += game_pixels(game, PADDING);
    widget_scroll_mark(game, grid, place->top_row, browser->rows, all_rows);
    (browser->asks_to_delete ? draw_question : draw_foot)(
        game, widget_rect(game, corner, EDGE + GAP, size.y - FOOT + GAP, size.x - 2 * (EDGE + GAP),
                          FOOT_BUTTON));
}

const Dialog SAVE_BROWSER_DIALOG = {"save_browser", draw, press_key, .awaits_job = true};
