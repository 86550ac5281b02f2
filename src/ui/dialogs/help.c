/* The six basics, and behind them the table of actions with a tab for each topic. */
#include "ui/dialogs/dialogs.h"
#include "ui/kit/lines.h"
#include "ui/kit/widgets.h"
#include "ui/watch/watch_mode.h"

/* All in points. It fits the smallest window. */
enum { WIDTH = 620, HEIGHT = 380, TOP = 52, EDGE = 14, TAB_WIDTH = 156, TAB_HEIGHT = 28 };
enum { PAGE_LEFT = EDGE + TAB_WIDTH + EDGE, PAGE_WIDTH = WIDTH - PAGE_LEFT - EDGE };
enum { PAGE_HEIGHT = HEIGHT - TOP - EDGE, TALLEST_ROW = 26 };

typedef enum { PAGE_BASICS, PAGE_KEYS, PAGE_CONTROLLER } PageKind;

static const struct {
    const char *name;
    PageKind kind;
    HelpTopic topic; /* of its keys */
} TABS[] = {
    {N_("The basics"), .kind = PAGE_BASICS},
    {N_("Creatures and plants"), PAGE_KEYS, TOPIC_SPECIES},
    {N_("Ground and weather"), PAGE_KEYS, TOPIC_GROUND},
    {N_("Time"), PAGE_KEYS, TOPIC_TIME},
    {N_("The view"), PAGE_KEYS, TOPIC_VIEW},
    {N_("Watching and sound"), PAGE_KEYS, TOPIC_WATCHING},
    {N_("Worlds"), PAGE_KEYS, TOPIC_WORLDS},
    {N_("The selected animal"), PAGE_KEYS, TOPIC_ANIMAL},
    {N_("Minds and obstacles"), PAGE_KEYS, TOPIC_MINDS},
    {N_("As a creature"), PAGE_KEYS, TOPIC_AS_CREATURE},
    {N_("Controller"), .kind = PAGE_CONTROLLER},
};

enum { TAB_COUNT = COUNT_OF(TABS), CREATURE_TAB = TAB_COUNT - 2, CONTROLLER_TAB = TAB_COUNT - 1 };

static const struct {
    const char *title, *words;
    const char *action; /* whose keys it shows; NULL for a click */
    Symbol symbol;
} BASICS[] = {
    {N_("Add life"), N_("Take a species from the palette, then click in the world."), "take",
     SYMBOL_HAND},
    {N_("Meet a creature"), N_("See what it is doing, and why."), NULL, SYMBOL_POINTER},
    {N_("Look around"), N_("Scroll to zoom in and out."), "pan", SYMBOL_FIT},
    {N_("Pause or play"), N_("The arrows on the toolbar set the speed."), "pause", SYMBOL_PAUSE},
    {N_("Show the grid"), N_("See the cells that each body takes up."), "grid", SYMBOL_GRID},
    {N_("Sit back and watch"), N_("The camera goes to whatever is worth seeing."), "watch",
     SYMBOL_FILM},
};

/* A controller has no buttons to spare for these, so its page offers them. */
static const struct {
    const char *label, *action;
} SHORTCUTS[] = {
    {N_("Watch"), "watch"},
    {N_("New world"), "menu"},
    {N_("Gallery"), "open_saves"},
    {N_("Challenges"), "challenges"},
};

void help_toggle(Game *game) {
    game->dialog = game->dialog == &HELP_DIALOG ? NULL : &HELP_DIALOG;
    game->help_tab = game->gamepad.is_in_use ? CONTROLLER_TAB : 0;
    game->help_shortcut = 0;
    if (game_is_creature(game)) {
        game->help_tab = CREATURE_TAB;
    }
}

static void choose_tab(Game *game, const Hotspot *tab) {
    game->help_tab = tab->index;
}

static void scroll(Game *game, int32_t notches) {
    game->help_tab = int_clamp(game->help_tab - notches, 0, TAB_COUNT - 1);
}

static void run_shortcut(Game *game, const Hotspot *button) {
    const Action *action = action_named(game, SHORTCUTS[button->index].action);
    game->dialog = NULL;
    watch_mode_yield_to(game, action);
    action_run(game, action, (Trigger){0});
}

static bool press_key(Game *game, Keystroke key) {
    const int32_t across = (key.code == SDLK_RIGHT) - (key.code == SDLK_LEFT);
    const int32_t down = (key.code == SDLK_DOWN) - (key.code == SDLK_UP);
    if (game->help_tab != CONTROLLER_TAB || down != 0) {
        game->help_tab = int_wrap(game->help_tab + across + down, TAB_COUNT);
    } else if (keystroke_is_enter(key)) {
        run_shortcut(game, &(Hotspot){.index = game->help_shortcut});
    } else {
        game->help_shortcut = int_wrap(game->help_shortcut + across, COUNT_OF(SHORTCUTS));
    }
    return across != 0 || down != 0 || keystroke_is_enter(key);
}

static void draw_basic(Game *game, Point corner, Point size, int32_t index) {
    enum { SYMBOL = 22, ROW = 16 };
    const double inner = size.x - 2 * MARGIN;
    const char *action = BASICS[index].action;
    widget_round_rect(game, widget_rect(game, corner, 0, 0, size.x, size.y), 8, TOOLTIP);
    sprites_draw_symbol(&game->view->sprites, BASICS[index].symbol,
                        rect_center(widget_rect(game, corner, MARGIN, MARGIN, SYMBOL, SYMBOL)),
                        game_pixels(game, SYMBOL), ACCENT);
    widget_text(game, (Pen){STYLE_STRONG, INK, ALIGN_LEFT},
                widget_rect(game, corner, MARGIN + SYMBOL + 8, MARGIN, inner - SYMBOL - 8, SYMBOL),
                _(BASICS[index].title));
    SDL_Rect row = widget_rect(game, corner, MARGIN, MARGIN + SYMBOL + 4, inner, ROW);
    Lines lines = {0};
    lines_add(&lines, game->text, (Line){_(BASICS[index].words), .color = FAINT_INK}, row.w, 2);
    for (int32_t i = 0; i < lines.count; i++, row.y += row.h) {
        lines_draw_one(&lines.items[i], game, row);
    }
    widget_key(game, row.x + row.w, corner.y + game_pixels(game, size.y - KEY_HEIGHT),
               action != NULL ? action_keys(game, action_named(game, action)).text : _("Click"));
}

static void draw_basics(Game *game, Point corner) {
    enum { GAP = 8, COLUMNS = 2, ROWS = COUNT_OF(BASICS) / COLUMNS };
    const Point pitch = {(PAGE_WIDTH + GAP) / COLUMNS, (PAGE_HEIGHT + GAP) / ROWS};
    for (int32_t i = 0; i < COUNT_OF(BASICS); i++) {
        const Point at = {i % COLUMNS * pitch.x, i / COLUMNS * pitch.y};
        draw_basic(game,
                   point_add(corner, (Point){game_pixels(game, at.x), game_pixels(game, at.y)}),
                   (Point){pitch.x - GAP, pitch.y - GAP}, i);
    }
}

/* A line of a page. Either may be "". A creature's page has both its keys and its buttons. */
typedef struct {
    Message keys;
    const char *buttons;
} Controls;

static Controls controls_of(const Game *game, const Action *action) {
    const bool is_controller = TABS[game->help_tab].kind == PAGE_CONTROLLER;
    const bool has_keys = !is_controller && action->topic == TABS[game->help_tab].topic;
    const bool has_buttons = action->is_for_creature ? has_keys : is_controller;
    return (Controls){has_keys ? action_keys(game, action) : (Message){""},
                      has_buttons && action->buttons_label != NULL ? _(action->buttons_label) : ""};
}

static bool is_listed(const Controls *controls) {
    return controls->keys.text[0] != '\0' || controls->buttons[0] != '\0';
}

static void draw_actions(Game *game, Point corner) {
    enum { BUTTONS_COLUMN = 92 };
    const bool has_both = game->help_tab == CREATURE_TAB;
    int32_t count = has_both;
    for (int32_t i = 0; i < game->actions.count; i++) {
        const Controls controls = controls_of(game, &game->actions.items[i]);
        count += is_listed(&controls);
    }
    const int32_t pitch = int_min(TALLEST_ROW, PAGE_HEIGHT / int_max(1, count));
    const int32_t column = has_both ? game_pixels(game, BUTTONS_COLUMN) : 0;
    SDL_Rect row = widget_rect(game, corner, MARGIN, 0, PAGE_WIDTH - 2 * MARGIN, pitch);
    if (has_both) {
        const Pen pen = {STYLE_SMALL, FAINT_INK, ALIGN_RIGHT};
        widget_text(game, pen, (SDL_Rect){row.x, row.y, row.w - column, row.h}, _("Keys"));
        widget_text(game, pen, row, _("Controller"));
        row.y += row.h;
    }
    for (int32_t i = 0; i < game->actions.count; i++) {
        const Controls controls = controls_of(game, &game->actions.items[i]);
        if (!is_listed(&controls)) {
            continue;
        }
        const int32_t middle = rect_center(row).y;
        SDL_Rect label = row;
        if (controls.buttons[0] != '\0') {
            label.w = row.w - widget_key(game, row.x + row.w, middle, controls.buttons);
        }
        if (controls.keys.text[0] != '\0') {
            label.w = row.w - column -
                      widget_key(game, row.x + row.w - column, middle, controls.keys.text);
        }
        widget_text(game, (Pen){STYLE_BODY, INK, ALIGN_LEFT}, label,
                    _(game->actions.items[i].label));
        row.y += row.h;
    }
}

/* Beside the title. */
static void draw_shortcuts(Game *game, Point corner) {
    enum { PITCH = 96, GAP = 6 };
    for (int32_t i = 0; i < COUNT_OF(SHORTCUTS); i++) {
        const SDL_Rect button =
            widget_rect(game, corner, PAGE_LEFT + i * PITCH, EDGE, PITCH - GAP, TAB_HEIGHT);
        widget_button(game, (Hotspot){button, run_shortcut, i, .name = SHORTCUTS[i].action},
                      _(SHORTCUTS[i].label), i == game->help_shortcut);
    }
}

static void draw(Game *game) {
    const Point corner =
        widget_dialog(game, (Point){WIDTH, HEIGHT}, _("Controls"), widget_close_dialog);
    const SDL_Rect page = widget_rect(game, corner, PAGE_LEFT, TOP, PAGE_WIDTH, PAGE_HEIGHT);
    widget_hotspot(game, (Hotspot){page, .scroll = scroll});
    for (int32_t i = 0; i < TAB_COUNT; i++) {
        const SDL_Rect tab =
            widget_rect(game, corner, EDGE, TOP + i * TAB_HEIGHT, TAB_WIDTH, TAB_HEIGHT);
        const int32_t indent = game_pixels(game, MARGIN);
        const bool is_open = i == game->help_tab;
        widget_chip(game, (Hotspot){tab, choose_tab, i, .scroll = scroll, .name = TABS[i].name}, "",
                    is_open);
        widget_text(game, (Pen){STYLE_SMALL, is_open ? ACCENT : FAINT_INK, ALIGN_LEFT},
                    (SDL_Rect){tab.x + indent, tab.y, tab.w - indent, tab.h}, _(TABS[i].name));
    }
    if (game->help_tab == CONTROLLER_TAB) {
        draw_shortcuts(game, corner);
    }
    (TABS[game->help_tab].kind == PAGE_BASICS ? draw_basics
                                              : draw_actions)(game, (Point){page.x, page.y});
}

const Dialog HELP_DIALOG = {"help", draw, press_key, .passes_keys = true};
