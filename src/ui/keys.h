/* Finds the action for a key, on any layout. */
#ifndef UI_KEYS_H
#define UI_KEYS_H

#include "ui/game.h"

void keys_press(Game *game, const SDL_KeyboardEvent *event);
void keys_release(Game *game, const SDL_KeyboardEvent *event);
void keys_compose(Game *game, const SDL_TextEditingEvent *event);
void keys_type(Game *game, const SDL_TextInputEvent *event);

#endif
