/* The part of the designer that sets a way of life: the lifestyle, and an animal's hours and
 * favorite food, or a plant's moisture and seeds. */
#ifndef UI_DIALOGS_DESIGNER_LIFE_H
#define UI_DIALOGS_DESIGNER_LIFE_H

#include "ui/dialogs/designer_parts.h"

void designer_life_draw(const Form *form, double y);

#endif
