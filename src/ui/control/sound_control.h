/* Plays what the window shows. A minimized window shows nothing, and is silent. */
#ifndef UI_CONTROL_SOUND_CONTROL_H
#define UI_CONTROL_SOUND_CONTROL_H

#include "ui/model/game.h"

void sound_control_open(Game *game);
void sound_control_close(Game *game); /* even if it was never opened */
void sound_control_update(Game *game);

/* By the switch, or by a volume of 0. */
bool sound_control_is_muted(const Game *game);
bool sound_control_lacks_device(const Game *game);

void sound_control_toggle_mute(Game *game);

/* In percent. It ends a mute, and plays a note at the new volume. */
void sound_control_set_volume(Game *game, int32_t volume);

#endif
