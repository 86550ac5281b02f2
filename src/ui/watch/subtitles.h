/* The little text that a window without panels shows. */
#ifndef UI_WATCH_SUBTITLES_H
#define UI_WATCH_SUBTITLES_H

#include "ui/model/game.h"

/* At the foot of the window. */
void subtitles_draw_caption(Game *game, const char *text, double opacity);

/* At its head: the latest notice, or else that a save has failed or the world is paused. */
void subtitles_draw_notice(Game *game);

#endif
