/* The page of the menu on which a new world's size and rules are changed. */
#ifndef UI_DIALOGS_MENU_SETTINGS_H
#define UI_DIALOGS_MENU_SETTINGS_H

#include "ui/model/game.h"

typedef enum {
    SETTING_SIZE,
    SETTING_GRAZERS,
    SETTING_HUNTERS,
    SETTING_LIGHT,
    SETTING_MEAT,
    SETTING_MUTATION,
    SETTING_TELEPORTERS,
    SETTING_MIGRANTS,
    SETTING_COUNT
} Setting;

typedef struct {
    const Scenario *scenario;
    int32_t values[SETTING_COUNT];
} MenuSettings;

/* As the scenario has them. It must outlast the result. */
MenuSettings menu_settings_of(const Scenario *scenario);

bool menu_settings_are_changed(const MenuSettings *settings);

/* What the options of a world point into. */
typedef struct {
    char texts[SETTING_COUNT][32];
    const char *list[SETTING_COUNT];
} SettingTexts;

/* Sets only what the player has changed. */
void menu_settings_apply(const MenuSettings *settings, SettingTexts *texts, WorldOptions *options);

/* Each row's hotspot has its Setting for an index, and is answered by `press`, which is to call
 * menu_settings_press. Returns a line on the row under the pointer, or NULL. */
const char *menu_settings_draw(Game *game, const MenuSettings *settings, SDL_Rect box,
                               void (*press)(Game *game, const Hotspot *hotspot));
void menu_settings_press(const Game *game, MenuSettings *settings, const Hotspot *hotspot);

#endif
