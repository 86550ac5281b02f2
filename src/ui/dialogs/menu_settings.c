#include "ui/dialogs/menu_settings.h"

#include "ui/kit/widgets.h"

enum { LABEL = 112, FIGURE = 52, ROW = 24, TALLEST_ROW = 36 }; /* points */

/* Each covers the part of its range that makes a world worth watching. */
static const struct {
    const char *name; /* of its rule, if it has one */
    const char *label, *help;
    int32_t low, high, step;
    bool is_relative; /* a percentage of what the scenario has */
} ROWS[SETTING_COUNT] = {
    [SETTING_SIZE] = {"size", N_("Size"), N_("The length of each side, with life as thick as ever"),
                      50, 250, 25, true},
    [SETTING_GRAZERS] = {"grazers", N_("Grazers"),
                         N_("How many there are at first, and how closely they can breed"), 25, 300,
                         25, true},
    [SETTING_HUNTERS] = {"hunters", N_("Hunters"),
                         N_("How many there are at first, and how closely they can breed"), 25, 300,
                         25, true},
    [SETTING_LIGHT] = {"light", N_("Sunlight"),
                       N_("More makes plants grow faster, and dries the ground"), 20, 200, 10,
                       true},
    [SETTING_MEAT] = {"meat", N_("Meat"), N_("How many times as nourishing meat is as leaves"), 1,
                      8, 1, false},
    [SETTING_MUTATION] = {"mutation", N_("Mutation"),
                          N_("How many of the young differ in traits from their parent"), 0, 100, 5,
                          false},
    [SETTING_TELEPORTERS] = {"teleporters", N_("Teleporters"),
                             N_("Blue swirls that send what they touch somewhere else"), 0, 12, 1,
                             false},
    [SETTING_MIGRANTS] = {"migrants", N_("Migrants"),
                          N_("A species that is extinct comes back now and then"), 0, 1, 1, false},
};

static int32_t rule_value(const Scenario *scenario, int32_t rule) {
    return rules_resolve(&scenario->rules).values[rule];
}

MenuSettings menu_settings_of(const Scenario *scenario) {
    MenuSettings settings = {.scenario = scenario};
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        settings.values[setting] =
            ROWS[setting].is_relative ? 100 : rule_value(scenario, rule_find(ROWS[setting].name));
    }
    return settings;
}

bool menu_settings_are_changed(const MenuSettings *settings) {
    const MenuSettings usual = menu_settings_of(settings->scenario);
    return memcmp(usual.values, settings->values, sizeof usual.values) != 0;
}

static bool scatters(const Scenario *scenario, Diet diet) {
    bool found = scenario->region_map.count > 0;
    for (int32_t i = 0; i < scenario->populate.count; i++) {
        const Population *population = &scenario->populate.items[i].population;
        found = found || (!population->placed && population->count > 0 &&
                          scenario->species.items[population->species].diet == diet);
    }
    return found;
}

/* One that could not do what it says is not offered. */
static bool is_offered(const Scenario *scenario, Setting setting) {
    switch (setting) {
    case SETTING_SIZE:
        return scenario->is_resizable;
    case SETTING_GRAZERS:
        return scatters(scenario, DIET_HERBIVORE);
    case SETTING_HUNTERS:
        return scatters(scenario, DIET_CARNIVORE);
    case SETTING_LIGHT:
        return rule_value(scenario, RULE_INDEX_light) > 0;
    case SETTING_MIGRANTS:
        return scenario->region_map.count == 0;
    default:
        return true;
    }
}

void menu_settings_apply(const MenuSettings *settings, SettingTexts *texts, WorldOptions *options) {
    const MenuSettings usual = menu_settings_of(settings->scenario);
    const int32_t *values = settings->values;
    options->size_percent = values[SETTING_SIZE] != 100 ? values[SETTING_SIZE] : 0;
    options->herbivore_percent = values[SETTING_GRAZERS];
    options->carnivore_percent = values[SETTING_HUNTERS];
    options->settings = texts->list;
    options->setting_count = 0;
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        const int32_t rule = rule_find(ROWS[setting].name);
        if (rule != RULE_UNKNOWN && values[setting] != usual.values[setting]) {
            const int32_t value = ROWS[setting].is_relative
                                      ? rule_value(settings->scenario, rule) * values[setting] / 100
                                      : values[setting];
            snprintf(texts->texts[setting], sizeof texts->texts[setting], "%s=%d",
                     ROWS[setting].name, int_min(value, RULE_INFO[rule].most));
            texts->list[options->setting_count++] = texts->texts[setting];
        }
    }
}

void menu_settings_press(const Game *game, MenuSettings *settings, const Hotspot *hotspot) {
    const Setting setting = (Setting)hotspot->index;
    const int32_t steps = (ROWS[setting].high - ROWS[setting].low) / ROWS[setting].step;
    settings->values[setting] =
        hotspot->slides
            ? ROWS[setting].low + ROWS[setting].step * widget_slid_to(game, hotspot, 0, steps)
            : !settings->values[setting];
}

static Message phrase_value(Setting setting, int32_t value) {
    if (value == 0) {
        /* Translators: a slider's value. */
        return message_format(_("none"));
    }
    if (setting == SETTING_TELEPORTERS) {
        return message_format("%d", value);
    }
    return message_format(setting == SETTING_MEAT ? "%d×" : "%d%%", value);
}

static void draw_row(Game *game, const MenuSettings *settings, Hotspot control) {
    const Setting setting = (Setting)control.index;
    const int32_t value = settings->values[setting];
    const SDL_Rect row = control.rect;
    const int32_t label = game_pixels(game, LABEL);
    const bool is_usual = value == menu_settings_of(settings->scenario).values[setting];
    widget_text(game, (Pen){STYLE_BODY, FAINT_INK, ALIGN_LEFT},
                (SDL_Rect){row.x, row.y, label, row.h}, _(ROWS[setting].label));
    control.rect.x += label;
    if (setting == SETTING_MIGRANTS) {
        control.rect.w = game_pixels(game, FIGURE);
        widget_button(game, control, value != 0 ? _("On") : _("Off"), value != 0);
        return;
    }
    control.rect.w -= label + game_pixels(game, FIGURE + 4);
    widget_slider(game, control,
                  (double)(value - ROWS[setting].low) / (ROWS[setting].high - ROWS[setting].low));
    widget_text(game, (Pen){STYLE_BODY, is_usual ? INK : ACCENT, ALIGN_RIGHT}, row,
                phrase_value(setting, value).text);
}

const char *menu_settings_draw(Game *game, const MenuSettings *settings, SDL_Rect box,
                               void (*press)(Game *game, const Hotspot *hotspot)) {
    const int32_t pitch = int_min(game_pixels(game, TALLEST_ROW), box.h / SETTING_COUNT);
    SDL_Rect row = {box.x, box.y, box.w, game_pixels(game, ROW)};
    const char *help = NULL;
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        if (is_offered(settings->scenario, setting)) {
            draw_row(game, settings,
                     (Hotspot){row, press, (int32_t)setting, .name = ROWS[setting].name});
            if (box_holds(box_of((SDL_Rect){row.x, row.y, row.w, pitch}), game->pointer.at)) {
                help = _(ROWS[setting].help);
            }
            row.y += pitch;
        }
    }
    return help;
}
