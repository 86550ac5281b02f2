/* How a body shows its shade and its traits. Each part is a row of its look's sheet, and is scaled
 * in a few steps, so that animals that are alike can share their pictures. */
#ifndef VIEW_DRAW_PHYSIQUE_H
#define VIEW_DRAW_PHYSIQUE_H

#include "terrarium/species.h"
#include "view/draw/sheet.h"

/* The rows of an animal's sheet, from the ground up. */
typedef enum {
    PART_LEGS,
    PART_JAWS,
    PART_SPIKES,
    PART_BODY,
    PART_SHELL,
    PART_EYES,
    PART_COUNT
} BodyPart;

enum { PHYSIQUE_STEPS = 5 };

typedef struct {
    uint8_t shade;                   /* a Shade */
    uint8_t legs, jaws, shell, eyes; /* steps */
} Physique;

Physique physique_of(Shade shade, const uint8_t traits[TRAIT_COUNT]);

/* The look must be an animal's, and the sheet its own. The stack points into the sheet. */
LayerStack physique_stack(Physique physique, Look look, const Sheet *sheet,
                          const Rendition *rendition);

#endif
