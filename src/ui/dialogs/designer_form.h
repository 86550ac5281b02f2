/* The designer's controls and picture. */
#ifndef UI_DIALOGS_DESIGNER_FORM_H
#define UI_DIALOGS_DESIGNER_FORM_H

#include "ui/kit/text_field.h"
#include "ui/model/blueprint.h"

enum { FORM_WIDTH = 920, FORM_HEIGHT = 520, FORM_EDGE = 24, FORM_FOOT = 462 }; /* points */

/* It lasts from one opening to the next. */
struct Designer {
    Species blueprint;
    Species before_drag; /* so that sliding back returns the points that were taken */
    uint8_t chosen_points[TRAIT_COUNT]; /* as each was last set, before others took from it */
    TextField name;
    bool has_chosen_look; /* until then, the look follows the lifestyle */
    bool shows_instinct;  /* in place of an animal's way of life */

    /* These follow from the name. */
    Path file; /* "" if it cannot be saved */
    bool replaces;
    Error error;

    Text *text; /* for a window too small for the dialog; or NULL */
    double text_scale;
};

/* Call when the lifestyle or the diet has changed. */
static inline void designer_match_look(Designer *designer) {
    if (!designer->has_chosen_look) {
        designer->blueprint.look = blueprint_natural_look(&designer->blueprint);
    }
}

void designer_form_draw(Game *game, Point corner);

#endif
