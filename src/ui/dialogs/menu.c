/* The dialog that starts a new world. */
#include "base/hash.h"
#include "base/words.h"
#include "platform/clock.h"
#include "ui/dialogs/dialogs.h"
#include "ui/kit/widgets.h"
#include "ui/model/catalog.h"
#include "ui/model/journal.h"
#include "ui/model/notice.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum { WIDEST = 900, TALLEST = 626, EDGE = 24, TITLE = 54, SIDE = 310, LABEL = 108 }; /* points */
enum { SEED_DIGITS = 12 };

static const struct {
    const char *label;
    int32_t percent;
} SIZES[] = {{N_("Small"), 70}, {N_("Usual"), 100}, {N_("Large"), 150}, {N_("Huge"), 250}};

/* The rules worth a slider, over the part of their range that makes a world worth watching. */
typedef struct {
    const char *rule, *label, *help;
    int32_t low, high, step;
    bool is_relative; /* shown as a share of its value under `living`, since it counts nothing */
} Slider;

static const Slider SLIDERS[] = {
    {"light", N_("Sunlight"), N_("More makes plants grow and seed faster"), 100, 1200, 50, false},
    {"meat", N_("Meat"), N_("More makes kills richer, and young animals dearer"), 1, 8, 1, false},
    {"herd", N_("Grazer density"), N_("How closely grazers of one kind can live and still breed"),
     25, 600, 25, true},
    {"territory", N_("Hunter density"),
     N_("How closely hunters of one kind can live and still breed"), 6, 210, 6, true},
    {"mutation", N_("Mutation"), N_("Of 100 young animals, how many differ from their parent"), 0,
     100, 5, false},
    {"teleporters", N_("Teleporters"), N_("Blue swirls that send what they touch somewhere else"),
     0, 12, 1, false},
    {"migrants", N_("Migrants"), N_("A species that is extinct comes back now and then"), 0, 1, 1,
     false},
};

struct Menu {
    BackgroundJob *job;
    const Catalog *catalog; /* the job's, once it is done and has entries */
    int32_t chosen, size;
    char seed[SEED_DIGITS + 1];
    bool is_seed_selected; /* the next digit replaces it */
    int32_t values[COUNT_OF(SLIDERS)];
};

static int32_t rule_of(const Slider *slider) {
    int32_t rule = 0;
    while (strcmp(RULE_INFO[rule].name, slider->rule) != 0) {
        rule++;
        assert(rule < RULE_COUNT);
    }
    return rule;
}

static const Scenario *chosen_scenario(const Menu *menu) {
    return menu->catalog->entries.items[menu->chosen].scenario;
}

/* One too long for the field leaves it empty, which stands for the scenario's own. */
static void show_seed(Menu *menu, uint64_t seed) {
    if (snprintf(menu->seed, sizeof menu->seed, "%" PRIu64, seed) > SEED_DIGITS) {
        menu->seed[0] = '\0';
    }
    menu->is_seed_selected = true;
}

static void choose(Menu *menu, int32_t index) {
    menu->chosen = int_wrap(index, menu->catalog->entries.count);
    const RuleChoices *rules = &chosen_scenario(menu)->rules;
    for (int32_t i = 0; i < COUNT_OF(SLIDERS); i++) {
        const int32_t rule = rule_of(&SLIDERS[i]);
        menu->values[i] =
            rules->chosen[rule] ? rules->values[rule] : RULE_INFO[rule].presets[rules->preset];
    }
    show_seed(menu, chosen_scenario(menu)->seed);
}

Menu *menu_create(const WorldOptions *first) {
    Menu *menu = memory_allocate(1, sizeof *menu);
    menu->size = 1;
    menu->job = catalog_start_reading(first);
    return menu;
}

void menu_destroy(Menu *menu) {
    if (menu != NULL) {
        background_job_dismiss(menu->job);
    }
    free(menu);
}

/* It opens on the world that is running, if that is in the list. */
static void choose_present(Menu *menu, const Game *game) {
    const int32_t index = catalog_find(menu->catalog, game->active.setup.options.scenario);
    if (index != menu->chosen || menu->seed[0] == '\0') { /* otherwise its settings stay */
        choose(menu, index);
    }
    show_seed(menu, game->frame->seed);
}

bool menu_poll(Game *game) {
    Menu *menu = game->menu;
    const Catalog *catalog = game->dialog == &MENU_DIALOG && menu->catalog == NULL
                                 ? background_job_result(menu->job)
                                 : NULL;
    if (catalog != NULL && catalog->entries.count == 0) {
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
    if (game->menu->catalog != NULL) {
        choose_present(game->menu, game);
    }
    menu_poll(game);
}

/* A challenge is played as it was written. */
static void start(Game *game) {
    Menu *menu = game->menu;
    char texts[COUNT_OF(SLIDERS)][48];
    const char *settings[COUNT_OF(SLIDERS)];
    for (int32_t i = 0; i < COUNT_OF(SLIDERS); i++) {
        snprintf(texts[i], sizeof texts[i], "%s=%d", SLIDERS[i].rule, menu->values[i]);
        settings[i] = texts[i];
    }
    const bool is_free = !chosen_scenario(menu)->has_challenge;
    int64_t seed = 0;
    const bool has_seed = is_free && words_to_integer(menu->seed, 0, INT64_MAX, &seed);
    world_loader_start(game, &(WorldOptions){
                                 .assets = game->assets,
                                 .scenario = menu->catalog->entries.items[menu->chosen].file,
                                 .has_seed = has_seed,
                                 .seed = (uint64_t)seed,
                                 .settings = settings,
                                 .setting_count = is_free ? COUNT_OF(SLIDERS) : 0,
                                 .size_percent = SIZES[menu->size].percent,
                             });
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
    const size_t length = strlen(menu->seed);
    if (menu->catalog == NULL || key.has_control) {
        return false;
    }
    if (key.code >= SDLK_0 && key.code <= SDLK_9) {
        type_digit(menu, (char)key.code);
    } else if (key.code == SDLK_BACKSPACE && length > 0) {
        menu->seed[menu->is_seed_selected ? 0 : length - 1] = '\0';
    } else if (key.code == SDLK_UP || key.code == SDLK_DOWN) {
        choose(menu, menu->chosen + (key.code == SDLK_UP ? -1 : 1));
    } else if (keystroke_is_enter(key)) {
        start(game);
    } else {
        return false;
    }
    return true;
}

static void press_entry(Game *game, const Hotspot *hotspot) {
    choose(game->menu, hotspot->index);
    journal_event(game, "choose");
}

static void press_size(Game *game, const Hotspot *hotspot) {
    game->menu->size = hotspot->index;
}

static void press_seed(Game *game, const Hotspot *hotspot) {
    enum { MILLION = 1000000 };
    Menu *menu = game->menu;
    if (hotspot->index != 0) {
        show_seed(menu, hash_mix((uint64_t)(clock_seconds() * MILLION)) % MILLION);
    }
    menu->is_seed_selected = true;
}

static void slide(Game *game, const Hotspot *hotspot) {
    const Slider *slider = &SLIDERS[hotspot->index];
    game->menu->values[hotspot->index] =
        slider->low + slider->step * widget_slid_to(game, hotspot, 0,
                                                    (slider->high - slider->low) / slider->step);
}

static void toggle(Game *game, const Hotspot *hotspot) {
    game->menu->values[hotspot->index] = !game->menu->values[hotspot->index];
}

static void draw_entry(Game *game, SDL_Rect row, int32_t index) {
    const Scenario *scenario = game->menu->catalog->entries.items[index].scenario;
    const bool chosen = index == game->menu->chosen;
    const bool pointed_at = widget_row(
        game, (Hotspot){row, press_entry, .index = index, .name = scenario->name}, chosen);
    const char *tag = scenario->has_challenge ? _("challenge") : "";
    const bool is_tall = row.h >= game_pixels(game, 38);
    SDL_Rect line = {row.x + game_pixels(game, MARGIN), row.y,
                     row.w - game_pixels(game, 2 * MARGIN), row.h};
    if (is_tall) {
        line.h = game_pixels(game, 17);
        line.y = rect_center(row).y - line.h;
    }
    widget_text(game, (Pen){STYLE_STRONG, INK, ALIGN_LEFT}, line, scenario->name);
    widget_text(game, (Pen){STYLE_SMALL, ACCENT, ALIGN_RIGHT}, line, tag);
    if (is_tall) {
        line.y += line.h;
    } else { /* between the name and the tag */
        const int32_t name = int_max(game_pixels(game, LABEL - MARGIN),
                                     text_width(game->text, STYLE_STRONG, scenario->name) +
                                         game_pixels(game, MARGIN));
        line.x += name;
        line.w -= name + text_width(game->text, STYLE_SMALL, tag) +
                  (scenario->has_challenge ? text_width(game->text, STYLE_SMALL, " ") : 0);
    }
    widget_text(game, (Pen){STYLE_SMALL, chosen ? INK : FAINT_INK, ALIGN_LEFT}, line,
                scenario->description);
    if (pointed_at && text_width(game->text, STYLE_SMALL, scenario->description) > line.w) {
        game->tooltip = (Tooltip){scenario->description, NULL, NULL, row, {0, 1}};
    }
}

static void draw_label(Game *game, Point corner, const char *label) {
    widget_text(game, (Pen){STYLE_BODY, FAINT_INK, ALIGN_LEFT},
                widget_rect(game, corner, 0, 0, LABEL, 24), label);
}

static void draw_sizes(Game *game, Point corner) {
    const double width = (double)(SIDE - LABEL) / COUNT_OF(SIZES);
    draw_label(game, corner, _("Size"));
    if (!chosen_scenario(game->menu)->is_resizable) {
        widget_text(game, (Pen){STYLE_SMALL, FAINT_INK, ALIGN_LEFT},
                    widget_rect(game, corner, LABEL, 0, SIDE - LABEL, 24),
                    _("Fixed for this world"));
        return;
    }
    for (int32_t i = 0; i < COUNT_OF(SIZES); i++) {
        widget_chip(game,
                    (Hotspot){widget_rect(game, corner, LABEL + i * width, 0, width, 24),
                              press_size, i, .name = SIZES[i].label},
                    _(SIZES[i].label), i == game->menu->size);
    }
}

static void draw_seed(Game *game, Point corner) {
    enum { RANDOM = 66 };
    const Menu *menu = game->menu;
    const SDL_Rect field = widget_rect(game, corner, LABEL, 0, SIDE - LABEL - RANDOM - 6, 24);
    /* Translators: the number that a random world is made from. */
    draw_label(game, corner, _("Seed"));
    widget_hotspot(game, (Hotspot){field, press_seed, .index = 0, .name = "seed"});
    widget_round_rect(game, field, 6, WELL);
    const SDL_Rect inner = rect_inset(field, game_pixels(game, 4));
    const int32_t width = int_min(inner.w, text_width(game->text, STYLE_BODY, menu->seed));
    paint_fill(game->window.renderer,
               menu->is_seed_selected ? (SDL_Rect){inner.x, inner.y, width, inner.h}
                                      : (SDL_Rect){inner.x + width, inner.y, 1, inner.h},
               menu->is_seed_selected ? SELECTION : INK);
    widget_text(game, (Pen){STYLE_BODY, INK, ALIGN_LEFT}, inner, menu->seed);
    const SDL_Rect button = widget_rect(game, corner, SIDE - RANDOM, 0, RANDOM, 24);
    widget_button(game, (Hotspot){button, press_seed, 1, .name = "Random"}, _("Random"), false);
}

static Message phrase_value(const Slider *slider, int32_t value) {
    const RuleInfo *rule = &RULE_INFO[rule_of(slider)];
    if (value == 0) {
        /* Translators: a slider's value: no limit on density, or none of a thing. */
        return message_format(slider->is_relative ? _("any") : _("none"));
    }
    return slider->is_relative
               ? message_format("%ld%%", lround(100.0 * value / rule->presets[PRESET_LIVING]))
               : message_format("%s", rule_value_text(rule, value).text);
}

static void draw_slider(Game *game, Point corner, int32_t index) {
    const Slider *slider = &SLIDERS[index];
    const RuleInfo *rule = &RULE_INFO[rule_of(slider)];
    const int32_t value = game->menu->values[index];
    const double share = (double)(value - slider->low) / (slider->high - slider->low);
    const SDL_Rect track = widget_rect(game, corner, LABEL + 6, 0, SIDE - LABEL - 56, 24);
    draw_label(game, corner, _(slider->label));
    const SDL_Rect row = widget_rect(game, corner, 0, 0, SIDE, 24);
    if (widget_hotspot(game, (Hotspot){.rect = row})) { /* beside it, so as to cover no other */
        game->tooltip = (Tooltip){_(slider->label), _(slider->help), NULL, row, {-1, 0}};
    }
    if (rule->kind == RULE_KIND_SWITCH) {
        widget_button(game,
                      (Hotspot){widget_rect(game, corner, LABEL, 0, 60, 24), toggle, .index = index,
                                .name = slider->rule},
                      value != 0 ? _("On") : _("Off"), value != 0);
        return;
    }
    widget_slider(game, (Hotspot){track, slide, .index = index, .name = slider->rule}, share);
    widget_text(game, (Pen){STYLE_BODY, INK, ALIGN_RIGHT},
                widget_rect(game, corner, SIDE - 44, 0, 44, 24), phrase_value(slider, value).text);
}

static void draw_settings(Game *game, Point corner, double height) {
    const Scenario *scenario = chosen_scenario(game->menu);
    if (scenario->has_challenge) {
        text_draw_wrapped(
            game->text, (Pen){STYLE_BODY, FAINT_INK, ALIGN_LEFT},
            widget_rect(game, corner, 0, 2, SIDE, 21),
            _("A challenge sets its own rules, and gives you a goal, a time limit and "
              "a small stock to spend."));
        return;
    }
    const int32_t pitch = game_pixels(game, fmin(36, height / (2 + COUNT_OF(SLIDERS))));
    draw_sizes(game, corner);
    draw_seed(game, (Point){corner.x, corner.y + pitch});
    for (int32_t i = 0; i < COUNT_OF(SLIDERS); i++) {
        draw_slider(game, (Point){corner.x, corner.y + (2 + i) * pitch}, i);
    }
}

static void draw(Game *game) {
    const Menu *menu = game->menu;
    const Point room = vector_floor((Vector){game->window.pixels.x / game->window.scale,
                                             game->window.pixels.y / game->window.scale});
    const Point size = {int_min(WIDEST, room.x - 2 * MARGIN),
                        int_min(TALLEST, room.y - 2 * MARGIN)};
    const Point corner = widget_dialog(game, size, _("New world"), widget_close_dialog);
    if (menu->catalog == NULL) {
        widget_text(game, (Pen){STYLE_BODY, FAINT_INK, ALIGN_CENTER},
                    widget_rect(game, corner, 0, 0, size.x, size.y), _("Reading the scenarios…"));
        return;
    }

    const double row = fmin(48, (double)(size.y - TITLE - PADDING) / menu->catalog->entries.count);
    for (int32_t i = 0; i < menu->catalog->entries.count; i++) {
        draw_entry(game,
                   widget_rect(game, corner, EDGE - MARGIN, TITLE + i * row,
                               size.x - SIDE - 3 * EDGE + MARGIN, row),
                   i);
    }
    const SDL_Rect side = widget_rect(game, corner, size.x - EDGE - SIDE, TITLE + 4, SIDE, 0);
    const double button_top = size.y - EDGE - BUTTON;
    draw_settings(game, (Point){side.x, side.y}, button_top - TITLE - EDGE);
    dialog_button(game, widget_rect(game, corner, size.x - EDGE - SIDE, button_top, SIDE, BUTTON),
                  start, N_("Start"), true);
}

const Dialog MENU_DIALOG = {"menu", draw, .press_key = press_key};
