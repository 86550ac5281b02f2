/* The species in the palette, kept up to date with their files. Each has a name of its
 * own, and every species of the world is among them. */
#ifndef UI_CONTROL_SPECIES_REGISTRY_H
#define UI_CONTROL_SPECIES_REGISTRY_H

#include "ui/model/game.h"

/* Before the world starts to run. */
bool species_registry_open(Game *game, const Opening *opening, Error *error);
void species_registry_close(SpeciesRegistry *registry);

/* Takes up the files that have been saved. True if there were any. */
bool species_registry_read_files(Game *game);

/* Call it with each new frame. */
void species_registry_sync(Game *game);

/* After a jump. The next sync finds those of that time. */
void species_registry_forget_species(SpeciesRegistry *registry);

/* Notes which file each species follows, though not its path: a save must name no file to read. */
void species_registry_save(const Game *game, Save *save);

/* The version that a drop gives, which in the past may be older than the entry's. */
const Species *species_registry_current(const Game *game, const PaletteEntry *entry);

int64_t species_registry_alive(const Game *game, const PaletteEntry *entry);

/* Watches the file from now on, and puts its species in hand once it has been read. */
void species_registry_take_file(Game *game, const char *path);

/* NULL if there is none. It lasts until the registry next changes. */
PaletteEntry *species_registry_find(const Game *game, const char *name);

/* "Beetle", or if that is taken "Beetle 2", and so on. */
void species_registry_make_name_unique(const Game *game, Species *species);

/* Puts a species in hand, and on the chart. An index past the end is ignored. */
void species_registry_take(Game *game, int32_t index);

/* Changes the way around obstacles of the species of that name, here and in the world. */
void species_registry_set_avoid(Game *game, const char *name, Avoid avoid);

/* A species from --add or a dropped file wears a ring of its own color, since two may have the same
 * name and look. 0 for any other. */
Color species_registry_ring_color(const Game *game, const PaletteEntry *entry);

#endif
