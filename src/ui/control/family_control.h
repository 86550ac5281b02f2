/* What the player does with families: favorites, heirs, and the descendants that are lit up. */
#ifndef UI_CONTROL_FAMILY_CONTROL_H
#define UI_CONTROL_FAMILY_CONTROL_H

#include "ui/model/game.h"

/* The selected animal's. Otherwise NULL, with a notice of why there is none. */
const Family *family_control_require(Game *game);

/* Selects it, and follows it if it lives. */
void family_control_go_to(Game *game, BodyId id, bool is_alive);

/* These are for the selected animal. With no heir known, the last goes to an ancestor that had
 * other descendants, or else follows another of its kind. */
void family_control_toggle_favorite(Game *game);
void family_control_follow_heir(Game *game);

/* Lights up the selected animal's descendants. If they are lit, or it has no family, puts out
 * whichever are. */
void family_control_toggle_light(Game *game);
void family_control_put_out(Game *game);

/* Lights up the selected animal's descendants, and takes the camera to the largest group. */
void family_control_show_line(Game *game);

/* For one that has just got a star. It leaves alone a lit line of which some live. */
void family_control_light_favorite(Game *game, BodyId id);

/* Opens the Family page of the animal that the selected one's lead goes to. */
void family_control_take_lead(Game *game);

/* Follows the next of those that are lit up. If none are, it lights the selected animal's first. */
void family_control_visit(Game *game);

/* Call with each frame, before selection_update. */
void family_control_update(Game *game);

#endif
