/* An animal's descendants as the rows of a tree. A small family is there in full. Of a large one,
 * the rows are its own young, the named, the living, and those of the dead at which living lines
 * part or change their shade. The rest are folded into the nearest row above them. */
#ifndef UI_MODEL_FAMILY_OUTLINE_H
#define UI_MODEL_FAMILY_OUTLINE_H

#include "sim/past/family.h"

enum {
    OUTLINE_SMALL_FAMILY = 40, /* descendants */
    OUTLINE_USUAL_ROWS = 80,   /* it leaves out the deepest, to stay within this */
    OUTLINE_MOST_ROWS = 512    /* for a great many at the first depth */
};

typedef struct {
    Relative relative;
    int32_t depth;
    int32_t above;               /* the row that it hangs from; RELATIVE_ROOT for the first */
    uint32_t skipped;            /* generations between the two */
    int32_t folded;              /* descendants */
    int32_t shades[SHADE_COUNT]; /* of its living descendants */
} OutlineRow;

typedef struct {
    int32_t count;
    OutlineRow rows[OUTLINE_MOST_ROWS]; /* the animal itself, and then each branch by age */
} FamilyOutline;

void family_outline_make(FamilyOutline *outline, const Family *family, const Names *names,
                         int32_t most_depth);

#endif
