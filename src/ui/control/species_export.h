/* Makes a species of one animal. */
#ifndef UI_CONTROL_SPECIES_EXPORT_H
#define UI_CONTROL_SPECIES_EXPORT_H

#include "ui/model/game.h"

/* Writes a file of its species with its own traits and shade, and takes that in hand. It may be
 * alive or dead. */
void species_export_individual(Game *game, const Life *life);

#endif
