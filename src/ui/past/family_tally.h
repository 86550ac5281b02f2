/* Counts among an animal's descendants, which are all that is ever said of why they differ. */
#ifndef UI_MODEL_FAMILY_TALLY_H
#define UI_MODEL_FAMILY_TALLY_H

#include "runner/frame.h"

typedef struct {
    int32_t living;
    int32_t shades[SHADE_COUNT];   /* of the living, as are the next two */
    int32_t blending[SHADE_COUNT]; /* with the ground under them */
    int64_t trait_sums[TRAIT_COUNT];
    int32_t hunted;     /* of the dead on record, those that a carnivore killed */
    int32_t hunted_odd; /* of those, the ones that stood out where they died */
} FamilyTally;

FamilyTally family_tally(const Frame *frame, const Family *family);

#endif
