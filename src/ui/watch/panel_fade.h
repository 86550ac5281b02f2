/* The panels fade while the mouse rests. */
#ifndef UI_WATCH_PANEL_FADE_H
#define UI_WATCH_PANEL_FADE_H

#include "ui/model/game.h"

void panel_fade_toggle(Game *game);
void panel_fade_close(Game *game);

/* True if there is something new to draw. */
bool panel_fade_poll(Game *game);

/* The player has done something, or has a card to answer. The panels are back at once. */
void panel_fade_wake(Game *game);

/* From 1 down to 0, as of the last poll. */
double panel_fade_opacity(const Game *game);

/* What is drawn between these two takes that opacity. */
void panel_fade_begin(Game *game);
void panel_fade_end(Game *game);

#endif
