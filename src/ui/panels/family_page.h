/* The inspector's parts on an animal's name and family. `corner` is at the inspector's left edge.
 * Heights are in points, and 0 for a part with nothing to tell. */
#ifndef UI_PANELS_FAMILY_PAGE_H
#define UI_PANELS_FAMILY_PAGE_H

#include "ui/model/game.h"

/* The portrait, name and star of any body that has been seen. */
void name_plate_draw(Game *game, Point corner);

/* For the front page: its shade, its descent, and how many descend from it. */
int32_t family_brief_height(const Game *game);
void family_brief_draw(Game *game, Point corner);

/* The figures of a life that has ended, and the offer of an heir. */
int32_t obituary_height(Game *game);
void obituary_draw(Game *game, Point corner);

/* The way on from one with poor prospects, or from a dead end. */
int32_t lead_offer_height(Game *game);
void lead_offer_draw(Game *game, Point corner);

/* The frame must have the selected animal's family. */
int32_t family_page_height(Game *game, int32_t most);
void family_page_draw(Game *game, Point corner, int32_t height);

#endif
