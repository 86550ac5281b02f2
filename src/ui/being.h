/* Becoming an animal, dying as one, and handing it back. Whether the player is one is the frame's
 * to say, so a rewind or a save needs no telling. */
#ifndef UI_BEING_H
#define UI_BEING_H

#include "ui/game.h"
#include "ui/phrases.h"

typedef enum { DEED_EAT, DEED_ATTACK, DEED_BREED, DEED_CROUCH } Deed;

/* Hands the animal back; or else takes over the heir on offer, or the selected animal. */
void being_toggle(Game *game);

/* Whether the selected body is the animal that the player died as, and has an heir. */
bool being_offers_heir(const Game *game);

/* Whether a creature's keys and buttons come before the others. They do for a moment after its
 * death, when the player may still be pressing them. */
bool being_has_controls(const Game *game);

/* What a deed would be done to, or else why it cannot be done. */
typedef struct {
    bool is_possible;
    Phrase detail;
} Outlook;

Outlook being_outlook(const Frame *frame, Deed deed);

/* It tells the player of a refusal. */
void being_do(Game *game, Deed deed, Holder holder);

/* Call with each frame, before the selection is updated. */
void being_update(Game *game);

#endif
