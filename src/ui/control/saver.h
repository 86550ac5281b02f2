/* Saves the active world, in the background, one save after another. */
#ifndef UI_CONTROL_SAVER_H
#define UI_CONTROL_SAVER_H

#include "ui/model/game.h"

/* For a world that has just been opened. */
void saver_open(Game *game, LoadedWorld *loaded_world);

/* To a file of the player's, under that title. Once that is done, they are the world's own. If
 * it had another name already, that stays behind as a world of its own. */
void saver_save(Game *game, const char *path, const char *title);

/* To the file that was named last, even if that save is still under way. False if there is none, or
 * if something else has changed it. */
bool saver_save_again(Game *game);
bool saver_is_file_changed(const Game *game);

/* From now on it is never cleared away. */
void saver_name_world(Game *game, const char *name, bool lives_on);

/* Autosaves it as a world that the player has changed, even if it is untouched or a backdrop. */
void saver_keep(Game *game);

/* Ahead of the timer. */
void saver_autosave_now(Game *game);

/* Whether that file stands for the world that is being played. */
bool saver_is_playing(const Game *game, const char *path);

/* A jar that is paused only for this still lives on. The second plays on after all. */
void saver_pause_to_leave(Game *game);
void saver_stay(Game *game);

/* The autosave of a world that is being left. It keeps more keyframes than those on the timer. */
void saver_save_on_leaving(Game *game);

/* Tells of saves that have ended, and starts those that are due. True if any has ended. */
bool saver_poll(Game *game);
bool saver_is_idle(const Game *game);

/* On quitting: an autosave, and one to `path` unless that is NULL. */
void saver_save_last(Game *game, const char *path);

/* Waits for them all. False if one to a file of the player's failed; an autosave only warns. */
bool saver_finish(Game *game, Error *error);

#endif
