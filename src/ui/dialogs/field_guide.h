/* What the rest of the window needs of the field guide. */
#ifndef UI_DIALOGS_FIELD_GUIDE_H
#define UI_DIALOGS_FIELD_GUIDE_H

#include "ui/model/game.h"

/* The world's species whose page is open, or SPECIES_UNKNOWN. */
int32_t field_guide_species(const Game *game);

void field_guide_destroy(FieldGuide *guide); /* accepts NULL */

#endif
