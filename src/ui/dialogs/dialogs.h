/* The dialogs, a file each. To open one that has no function for it, set `game->dialog`. Each
 * `_poll` is true if there is something new to draw. */
#ifndef UI_DIALOGS_DIALOGS_H
#define UI_DIALOGS_DIALOGS_H

#include "ui/kit/widgets.h"

/* The label is marked N_(). Its English names the hotspot. */
static inline void dialog_button(Game *game, SDL_Rect rect, void (*click)(Game *game),
                                 const char *label, bool is_main) {
    widget_button(game, (Hotspot){rect, .click = click, .name = label}, _(label), is_main);
}

extern const Dialog HELP_DIALOG;
void help_toggle(Game *game);

extern const Dialog CHALLENGE_DIALOG;
void challenge_update(Game *game); /* call with each frame: it opens the dialog on a verdict */

extern const Dialog MENU_DIALOG;
/* Starts to read the built-in scenarios, and the one that the options name, in the background. The
 * caller owns the result. */
Menu *menu_create(const WorldOptions *first);
void menu_destroy(Menu *menu); /* accepts NULL */
void menu_open(Game *game);
bool menu_poll(Game *game);

extern const Dialog DESIGNER_DIALOG;
void designer_open(Game *game); /* on the species in hand, or else on the last blueprint */
void designer_destroy(Designer *designer); /* accepts NULL */

extern const Dialog SPECIES_REMOVAL_DIALOG;
void species_removal_open(Game *game); /* on the species in mind: see control/selection.h */

extern const Dialog WEATHER_DIALOG;
void weather_toggle(Game *game);

extern const Dialog CHRONICLE_DIALOG;
void chronicle_dialog_toggle(Game *game);

extern const Dialog FIELD_GUIDE_DIALOG;
void field_guide_toggle(Game *game); /* on the species in mind: see control/selection.h */

extern const Dialog FAMILY_TREE_DIALOG;
void family_tree_toggle(Game *game); /* on the selected animal, or else on the dearest */

extern const Dialog RENAMING_DIALOG;
void renaming_open(Game *game); /* on the selected animal */

extern const Dialog SAVE_AS_DIALOG;
void save_as_open(Game *game);

extern const Dialog SAVE_BROWSER_DIALOG;
void save_browser_open(Game *game);
void save_browser_close(Game *game);
bool save_browser_poll(Game *game);

extern const Dialog WORLD_LOADER_DIALOG;
void world_loader_start(Game *game, const WorldOptions *options);
void world_loader_start_file(Game *game, const char *path, bool is_from_browser);
void world_loader_start_jar(Game *game, bool is_empty); /* from a fresh seed */
bool world_loader_poll(Game *game);
/* The world to change to now, or NULL. It lasts until the loader is closed. */
LoadedWorld *world_loader_result(const Game *game);
void world_loader_close(Game *game);
/* Stays in the present world, and goes back to the dialog that it came from. */
void world_loader_cancel(Game *game);

#endif
