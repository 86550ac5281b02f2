/* Pictures of the worlds on a shelf of the catalog, as their scenarios make them. A thread of their
 * own builds and draws them, one after another. */
#ifndef UI_KIT_WORLD_PICTURES_H
#define UI_KIT_WORLD_PICTURES_H

#include "ui/model/catalog.h"
#include "ui/model/game.h"

enum { WORLD_PICTURE_WIDTH = 416, WORLD_PICTURE_HEIGHT = 260 }; /* pixels */

typedef struct WorldPictures WorldPictures;

/* The caller owns the result, and destroys it before the catalog and the window. */
WorldPictures *world_pictures_start(const Catalog *catalog, Shelf shelf);

/* It waits for the picture that is under way, which may be using SDL. Accepts NULL. */
void world_pictures_destroy(WorldPictures *pictures);

/* True if another has been finished since the last call. Accepts NULL. */
bool world_pictures_poll(WorldPictures *pictures);

/* `entry` is the catalog's. One that is not ready, or is too vast to build, is a blank. */
void world_pictures_draw(Game *game, WorldPictures *pictures, int32_t entry, SDL_Rect place);

#endif
