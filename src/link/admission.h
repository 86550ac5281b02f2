/* Whether a traveler may come into this world, and as what. It is for the world's thread, with the
 * link locked. */
#ifndef LINK_ADMISSION_H
#define LINK_ADMISSION_H

#include "link/state.h"

/* The name that a species of the world has everywhere else. */
const char *species_own_name(const World *world, int32_t species);

/* The command that brings a traveler in, which points to the journey and borrows the species'
 * brain. It sets the journey's `own_name`. No species of the player's is ever replaced. */
Command admission_command(const Link *link, const World *world, const Species *species,
                          Journey *journey);

/* Puts it in the inbox, or declines it. It takes the parcel over. */
void admission_judge(Link *link, const World *world, Offer *offer);

/* From the link's cache, or else by running its source. NULL if it is unsound. */
const Species *admission_species(Link *link, const Parcel *parcel, Error *error);

#endif
