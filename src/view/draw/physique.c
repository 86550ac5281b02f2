#include "view/draw/physique.h"

#include "view/draw/shades.h"

_Static_assert((int)PART_COUNT <= (int)MOST_LAYERS, "each part is a layer");

/* The points at which each step after the first begins. They are dense where lineages evolve. */
static const uint8_t STEPS[TRAIT_COUNT][PHYSIQUE_STEPS - 1] = {
    [TRAIT_SPEED] = {4, 8, 14, 30},
    [TRAIT_ATTACK] = {3, 7, 13, 40},
    [TRAIT_DEFENSE] = {4, 10, 17, 45},
    [TRAIT_SIGHT] = {15, 28, 42, 65},
};

/* A part's scale at each step. At 0 it is left out. */
typedef double Growth[PHYSIQUE_STEPS];

static const Growth STOUT_LEGS = {0.76, 0.88, 1, 1.16, 1.32};
static const Growth LONG_LEGS = {0.62, 0.8, 1, 1.15, 1.3};
static const Growth STILTS = {0.74, 0.94, 1.06, 1.18, 1.3};
static const Growth STUBS = {0.84, 0.94, 1.06, 1.3, 1.6};
static const Growth FRINGE = {1, 1.1, 1.2, 1.32, 1.45};
static const Growth FOOT = {1, 1.15, 1.3, 1.48, 1.7};
static const Growth WINGS = {0.68, 0.84, 1, 1.12, 1.24};
static const Growth MANDIBLES = {0, 0.96, 1.17, 1.39, 1.62};
static const Growth FANGS = {0.84, 1.02, 1.2, 1.4, 1.62};
static const Growth SMALL_FANGS = {0.6, 0.75, 0.9, 1.05, 1.25};
static const Growth CLAWS = {0.6, 0.7, 0.8, 0.9, 1.04};
static const Growth CARAPACE = {0, 0.58, 0.84, 1.04, 1.16};
static const Growth WING_CASES = {0, 0.68, 1, 1.05, 1.12};
static const Growth PLATES = {0, 0.58, 0.74, 0.88, 1};
static const Growth SPIRAL = {0.52, 0.64, 0.76, 0.88, 1};
static const Growth SPIKES = {0, 0, 0, 1.3, 1.55};
static const Growth EYES = {0.6, 0.78, 0.96, 1.13, 1.3};
static const Growth GLARE = {0.58, 0.72, 0.86, 1, 1.14};
static const Growth KEEN_EYES = {0.88, 1.02, 1.16, 1.3, 1.45};

typedef struct {
    const double *legs, *jaws, *shell, *eyes;
    double lengthwise; /* legs grow sideways, and by this share along the body as well */
    double hinge;      /* sheet pixels east of the shell's center, from which it grows */
} Build;

static const Build BUILDS[LOOK_FIRST_PLANT] = {
    [LOOK_BEETLE] = {STOUT_LEGS, MANDIBLES, WING_CASES, EYES, 0.4, 42},
    [LOOK_INCHWORM] = {STUBS, MANDIBLES, CARAPACE, EYES, 0, 0},
    [LOOK_PILLBUG] = {FRINGE, MANDIBLES, PLATES, KEEN_EYES, 0, 20},
    [LOOK_ANT] = {LONG_LEGS, FANGS, CARAPACE, GLARE, 0.6, 0},
    [LOOK_SPIDER] = {LONG_LEGS, FANGS, CARAPACE, GLARE, 0.6, 0},
    [LOOK_SCORPION] = {STOUT_LEGS, CLAWS, CARAPACE, KEEN_EYES, 0.4, 0},
    [LOOK_BUTTERFLY] = {WINGS, MANDIBLES, CARAPACE, EYES, 1, 0},
    [LOOK_SNAIL] = {FOOT, MANDIBLES, SPIRAL, EYES, 0.35, 0},
    [LOOK_BOATMAN] = {LONG_LEGS, MANDIBLES, WING_CASES, EYES, 0.3, 48},
    [LOOK_CRICKET] = {LONG_LEGS, MANDIBLES, CARAPACE, EYES, 0.8, 0},
    [LOOK_WEAVER] = {STILTS, SMALL_FANGS, CARAPACE, KEEN_EYES, 0.8, 0},
};

static uint8_t step_of(const uint8_t traits[TRAIT_COUNT], Trait trait) {
    uint8_t step = 0;
    while (step < PHYSIQUE_STEPS - 1 && traits[trait] >= STEPS[trait][step]) {
        step++;
    }
    return step;
}

Physique physique_of(Shade shade, const uint8_t traits[TRAIT_COUNT]) {
    return (Physique){(uint8_t)shade, step_of(traits, TRAIT_SPEED), step_of(traits, TRAIT_ATTACK),
                      step_of(traits, TRAIT_DEFENSE), step_of(traits, TRAIT_SIGHT)};
}

/* Sheet pixels from the frame's center. */
static Vector center_of(const Drawing *drawing) {
    const Cutout *cutout = &drawing->levels[0];
    return (Vector){cutout->corner.x + (cutout->size.x - SHEET_SIDE) / 2.0,
                    cutout->corner.y + (cutout->size.y - SHEET_SIDE) / 2.0};
}

static Vector evenly(double scale) {
    return (Vector){scale, scale};
}

LayerStack physique_stack(Physique physique, Look look, const Sheet *sheet,
                          const Rendition *rendition) {
    const Build *build = &BUILDS[look];
    const Shade shade = (Shade)physique.shade;
    const Dye skin = shade_dye(shade, rendition->color, rendition->lift / 100.0);
    const Dye face_dye = shade_face_dye(shade, rendition->color);
    const Drawing *parts[PART_COUNT];
    for (BodyPart part = 0; part < PART_COUNT; part++) {
        parts[part] = sheet_drawing(sheet, (int32_t)part, rendition->frame);
    }
    const Vector face = center_of(parts[PART_EYES]);
    const Vector back = center_of(parts[PART_SHELL]);
    const double legs = build->legs[physique.legs];
    const StackLayer layers[PART_COUNT] = {
        {parts[PART_LEGS], {1 + (legs - 1) * build->lengthwise, legs}, {0, 0}, skin},
        {parts[PART_JAWS], evenly(build->jaws[physique.jaws]), face,
         build->jaws == CLAWS ? skin : face_dye},
        {parts[PART_SPIKES], evenly(SPIKES[physique.shell]), center_of(parts[PART_SPIKES]), skin},
        {parts[PART_BODY], evenly(1), {0, 0}, skin},
        {parts[PART_SHELL],
         evenly(build->shell[physique.shell]),
         {back.x + build->hinge, back.y},
         skin},
        {parts[PART_EYES], evenly(build->eyes[physique.eyes]), face, face_dye},
    };
    LayerStack stack = {.overhangs = true, .rim = shade_rim(shade, rendition->color)};
    for (BodyPart part = 0; part < PART_COUNT; part++) {
        if (layers[part].scale.y > 0 && !drawing_is_clear(parts[part])) {
            stack.layers[stack.count++] = layers[part];
        }
    }
    return stack;
}
