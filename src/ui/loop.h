/* The main loop, which polls the runner and the background jobs, draws, and sleeps until there is
 * more to do; and the worlds that it shows. */
#ifndef UI_LOOP_H
#define UI_LOOP_H

#include "ui/model/game.h"

/* Until the game is over. */
void loop_run(Game *game);

/* Takes over the world that was loaded, in place of the present one, whose saves must have ended.
 * If this fails, the game cannot go on. */
bool active_world_begin(Game *game, LoadedWorld *loaded_world, bool paused, Error *error);

/* Notes the world's hash in the journal, and frees it. */
void active_world_end(Game *game);

/* Until it is disarmed, an exit on this thread makes the saves of saver_save_last. */
void exit_save_arm(Game *game, const char *path);
void exit_save_disarm(void);

/* At the window's scale. If the fonts cannot be had at that, any old ones serve. */
bool screen_load_text(Game *game, Error *error);

void screen_request(Game *game); /* asks for the next frame */

/* `seconds` have passed since the last. False if anything in it is still moving. */
bool screen_draw(Game *game, double seconds, double ground_seconds);

#endif
