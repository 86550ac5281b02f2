/* Asks where to link the world, and remembers all of the answer but the password. */
#ifndef UI_LINK_LINK_FORM_H
#define UI_LINK_LINK_FORM_H

#include "link/address.h"
#include "ui/model/game.h"

extern const Dialog LINK_FORM_DIALOG;

void link_form_open(Game *game);
void link_form_destroy(LinkForm *form); /* accepts NULL */

void link_form_take_certificate(Game *game, const char *path); /* while it is open */

/* Fills it in from the command line, and sends it off unseen once the player has settled on a
 * world. It opens only if that fails. Either text may be NULL. */
void link_form_request(Game *game, const LinkAddress *address, const char *name,
                       const char *authority);

bool link_form_poll(Game *game); /* true if there is something new to draw */

#endif
