/* The dialog that names the world, and lets a jar live on while it is closed. */
#ifndef UI_DIALOGS_WORLD_NAMING_H
#define UI_DIALOGS_WORLD_NAMING_H

#include "ui/model/game.h"

void world_naming_open(Game *game);

#endif
