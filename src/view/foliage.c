/* Every figure here moves in a few steps, since each value needs a picture of its own. */
#include "view/foliage.h"

#include "sim/rules/anatomy.h"
#include "sim/rules/lifestyle.h"

#include <math.h>

enum { SHAPES = 6, WILTING_STEPS = 3 };

static const double SPAN_PER_RADIUS = 4.9;
static const double STAGGER = 0.11; /* of a year, from the earliest plant to the latest */
static const double BLOSSOM_LENGTH = 0.17;
static const Color WITHERED = 0x80603c;
static const Color GOLD = 0xc8b040;
static const Color DULL = 0x48946c;

typedef struct {
    Color green;  /* as its sheet looks from afar */
    Color autumn; /* 0 for an evergreen. They differ, so that belts still show then. */
} Leaf;

static const Leaf LEAVES[LOOK_COUNT] = {
    [LOOK_CLOVER] = {0x7cd868, 0x98903c}, [LOOK_FERN] = {0x3cb878, 0xa85c2c},
    [LOOK_DAISY] = {0xc0dc58, 0xc09434},  [LOOK_SUCCULENT] = {0xb0d8b8, 0},
    [LOOK_REED] = {0x58b0b0, 0xd0b070},   [LOOK_BRAMBLE] = {0x387434, 0xb85430},
    [LOOK_MUSHROOM] = {0xe8d8b8, 0},
};

/* Leaves turn from green to gold, from that to their autumn color, and from that to a dull one. */
typedef struct {
    double turned, ripe, dull; /* each from 0 to 1 */
} Stage;

/* Equal parts of the earliest plant's year, from the start of spring. */
static const Stage YEAR[24] = {
    [0] = {0.4, 1, 1},     [11] = {0.4, 0.1, 0},  [12] = {0.7, 0.5, 0},  [13] = {0.9, 0.85, 0},
    [14] = {0.95, 1, 0},   [15] = {0.95, 1, 0.3}, [16] = {0.95, 1, 0.7}, [17] = {0.9, 1, 0.85},
    [18] = {0.9, 1, 0.85}, [19] = {0.9, 1, 0.85}, [20] = {0.9, 1, 0.85}, [21] = {0.9, 1, 0.85},
    [22] = {0.9, 1, 0.85}, [23] = {0.65, 1, 1},
};

static Color mix(Color from, Color to, double share) {
    Color mixed = 0;
    for (int32_t shift = 0; shift < 24; shift += 8) {
        const double channel = (from >> shift & 255) * (1 - share) + (to >> shift & 255) * share;
        mixed |= (Color)channel << shift;
    }
    return mixed;
}

/* The time of year as one plant has it, from 0 up to 1. */
static double own_year_phase(const Frame *frame, double timing) {
    const double phase = frame->sky.year_phase - STAGGER * timing;
    return phase < 0 ? phase + 1 : phase;
}

static const Stage *stage_of(const Frame *frame, double timing) {
    return &YEAR[(int32_t)(own_year_phase(frame, timing) * COUNT_OF(YEAR)) % COUNT_OF(YEAR)];
}

static Color seasonal_leaves(const Frame *frame, const Species *species, double timing) {
    const Color autumn = LEAVES[species->look].autumn;
    const Stage *stage = stage_of(frame, timing);
    const bool is_first_spring = frame->tick < frame->rules.year_length / SEASON_COUNT;
    if (frame->rules.year_length == 0 || autumn == 0 || is_first_spring || stage->turned == 0) {
        return 0;
    }
    return color_with_alpha(mix(mix(GOLD, autumn, stage->ripe), DULL, stage->dull), stage->turned);
}

static bool is_in_blossom(const Frame *frame, const Species *species, double timing) {
    const double start = species->look == LOOK_MUSHROOM ? 0.5 : 0.01;
    const double since = own_year_phase(frame, timing) - start;
    return frame->rules.year_length > 0 && since >= 0 && since < BLOSSOM_LENGTH;
}

/* From 0, where the ground suits it, to WILTING_STEPS as its energy runs out. */
static int32_t wilting(const Frame *frame, const Species *species, const Body *plant) {
    const Sod *sod = frame->rules.moisture && species->has_moisture
                         ? ground_update_sod(&frame->ground, &frame->space, plant->position)
                         : NULL;
    if (sod == NULL || moisture_fit(&frame->rules, species, sod->moisture) > 0) {
        return 0;
    }
    const int32_t left = (int32_t)(WILTING_STEPS * plant->energy / body_store(plant));
    return int_max(1, WILTING_STEPS - left);
}

/* The last frame is for a plant grazed down to its roots, or nearly to nothing. */
static int32_t grazing_frame(const Rules *rules, const Body *plant) {
    const int32_t whole = body_whole_morsels(plant);
    const int32_t edible = int_max(1, whole - whole * rules->roots / 100);
    return int_min(GRAZING_FRAMES - 1, ((whole - plant->morsels) * 7 + edible) / (2 * edible));
}

bool foliage_is_varied(const Rules *rules) {
    return rules->lifestyles || rules->moisture || rules->year_length > 0;
}

/* A thicket's plants overlap even when three cells apart. Mushrooms are loud, and stay small. */
static double spread(const Rules *rules, const Species *species) {
    if (lifestyle_under(rules, species) == LIFESTYLE_THICKET) {
        return 1.12;
    }
    return species->look == LOOK_MUSHROOM ? 0.76 : 1;
}

static Rendition varied(const Moment *moment, const Species *species, const Body *plant,
                        Rendition rendition) {
    const Frame *frame = moment->frame;
    const int32_t shape = (int32_t)(creature_quirk(plant, QUIRK_SHAPE) * SHAPES);
    const double timing = creature_quirk(plant, QUIRK_TIMING);
    const int32_t wilted = wilting(frame, species, plant);
    const int32_t radius = plant->radius - (plant->adult_radius - plant->radius) % 2;
    rendition.size =
        (int32_t)(moment->camera->zoom * SPAN_PER_RADIUS * radius * spread(&frame->rules, species) *
                  (0.9 + 0.2 * shape / (SHAPES - 1)) * (1 - 0.1 * wilted));
    rendition.angle = shape * 2.4; /* the golden angle, so that no symmetry makes two alike */
    if (wilted > 0) {
        const double share = (1.0 + wilted) / (1 + WILTING_STEPS);
        rendition.leaves = color_with_alpha(WITHERED, share);
        rendition.color = mix(species->color, WITHERED, share * share);
    } else if (rendition.frame == 0 && is_in_blossom(frame, species, timing)) {
        rendition.frame = BLOSSOM_FRAME;
    } else {
        rendition.leaves = seasonal_leaves(frame, species, timing);
        const double fading = rendition.leaves != 0 ? stage_of(frame, timing)->dull : 0;
        rendition.color = mix(species->color, rendition.leaves,
                              (1 + 0.4 * fading) * (rendition.leaves >> 24) / 900);
    }
    return rendition;
}

Rendition foliage_rendition(const Moment *moment, const Body *plant) {
    const Frame *frame = moment->frame;
    const Species *species = &frame->species.items[plant->species];
    const Rendition plain = {.frame = grazing_frame(&frame->rules, plant),
                             .size = creature_size(moment->camera, plant),
                             .angle = creature_own_angle(plant),
                             .color = species->color,
                             .shadowed = true};
    return foliage_is_varied(&frame->rules) ? varied(moment, species, plant, plain) : plain;
}

double foliage_reach(const Moment *moment, const Body *plant) {
    static const double REACHES[PLANT_FRAMES] = {66, 50, 30, 18, 70}; /* sheet pixels */
    const Rendition rendition = foliage_rendition(moment, plant);
    return REACHES[rendition.frame] * rendition.size / SHEET_SIDE / moment->camera->zoom;
}

Color foliage_color(const Frame *frame, const Species *species, double timing) {
    const Color leaves = seasonal_leaves(frame, species, timing);
    const bool shows_color =
        is_in_blossom(frame, species, timing) || species->look == LOOK_MUSHROOM;
    return shows_color ? mix(LEAVES[species->look].green, species->color, 0.55)
                       : mix(LEAVES[species->look].green, leaves, (leaves >> 24) / 255.0);
}
