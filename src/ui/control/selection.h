/* The selected body, and the camera that follows it. */
#ifndef UI_CONTROL_SELECTION_H
#define UI_CONTROL_SELECTION_H

#include "ui/model/game.h"

/* NOBODY deselects. */
void selection_set(Game *game, BodyId id);

/* The world's species that is pointed at in the palette, or else in hand, selected or charted. It
 * may be one that the world lacks. */
int32_t selection_species_in_mind(const Game *game);

/* Goes to the next living member of that species. It takes a frame or two. */
void selection_seek_next(Game *game);

/* Starts on the last body that came into the world. Call it before the world runs. */
void selection_open(Game *game, const World *world);

/* Call with each frame, before it is drawn. */
void selection_update(Game *game);

/* NULL until a selected body has been seen. */
const Species *selection_species(const Game *game);

#endif
