/* The small picture beside an entry of the chronicle. */
#ifndef UI_KIT_ENTRY_PICTURE_H
#define UI_KIT_ENTRY_PICTURE_H

#include "sim/past/chronicle_entry.h"
#include "ui/model/game.h"

/* As large as the box is wide. */
void entry_picture_draw(Game *game, const ChronicleEntry *entry, SDL_Rect box);

#endif
