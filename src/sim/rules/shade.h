/* Which shades the ground hides. */
#ifndef SIM_RULES_SHADE_H
#define SIM_RULES_SHADE_H

#include "sim/rules/rules.h"
#include "terrarium/species.h"

/* Moistures. They divide the meadow about evenly, or the commoner shade would swamp the other. */
enum { MIDDLE_FROM = 38, DARK_FROM = 43, MIDDLE_BELOW = 48 };

enum {
    BLENDING_TICKS = 64, /* for which a hunter's roll lasts, or it would soon get a lucky one */
    MOST_SPOTTED = 4,    /* animals that a hunter keeps its eye on */
};

/* Dry ground hides only the pale, and wet ground only the dark. */
typedef enum { GROUND_DRY, GROUND_BETWEEN, GROUND_WET, GROUND_KIND_COUNT } GroundKind;

static inline GroundKind ground_kind(int32_t moisture) {
    return (GroundKind)((moisture >= MIDDLE_FROM) + (moisture >= MIDDLE_BELOW));
}

static inline bool shade_matches(Shade shade, int32_t moisture) {
    if (shade == SHADE_MIDDLE) {
        return ground_kind(moisture) == GROUND_BETWEEN;
    }
    return (shade == SHADE_DARK) == (moisture >= DARK_FROM);
}

/* Without them, nothing tells or shows an animal's shade. */
static inline bool rules_have_shades(const Rules *rules) {
    return rules->blending > 0 || rules->shade_change > 0;
}

/* Without moisture, no shade matches the ground. */
static inline bool rules_have_blending(const Rules *rules) {
    return rules->blending > 0 && rules->moisture;
}

#endif
