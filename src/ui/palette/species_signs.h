/* Small pictures of what a species needs, in one line of its cell. */
#ifndef UI_PALETTE_SPECIES_SIGNS_H
#define UI_PALETTE_SPECIES_SIGNS_H

#include "ui/model/game.h"

/* Droplets for how wet a plant likes its ground, or "eats" and an animal's favorite food. */
void species_signs_draw_needs(Game *game, const Species *species, SDL_Rect line);

/* The same with no words, and with a sign for an animal's hours, as far as they fit. */
void species_signs_draw_brief(Game *game, const Species *species, SDL_Rect line);

#endif
