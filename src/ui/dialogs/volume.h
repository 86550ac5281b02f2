/* The slider for the volume and the switch that mutes it, under the toolbar. */
#ifndef UI_DIALOGS_VOLUME_H
#define UI_DIALOGS_VOLUME_H

#include "ui/model/game.h"

void volume_toggle(Game *game);

#endif
