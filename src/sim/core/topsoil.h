/* What the ground holds: water, litter and humus. It lies in sods of 8 x 8 cells. The rules are in
 * sim/ecology/moisture.c and litter.c. */
#ifndef SIM_CORE_TOPSOIL_H
#define SIM_CORE_TOPSOIL_H

#include "sim/core/setup.h"
#include "terrarium/environment.h"

enum {
    SOD_SHIFT = 6,
    SOD_SIZE = 1 << SOD_SHIFT, /* pixels */
    SOD_CELLS = SOD_SIZE / CELL_SIZE,
    CHUNK_SOD_SHIFT = 3,
    CHUNK_SODS = 1 << CHUNK_SOD_SHIFT, /* on each axis */
    MOST_MOISTURE = 100,
    PLAIN_MOISTURE = 50, /* of all ground, without the rule `moisture` */
    WATERING_UNIT = 256, /* in a point of moisture */
    MOST_WATERING = 60 * WATERING_UNIT,
    HUMUS_UNIT = 20, /* in a point of richness */
    MOST_HUMUS = 100 * HUMUS_UNIT,
    USUAL_GROUNDWATER = 100,
    MOST_GROUNDWATER = 300,
};

_Static_assert(CHUNK_SIZE / SOD_SIZE == CHUNK_SODS, "sods fill a chunk");

typedef struct {
    int16_t watering; /* what the mister has added, less what the lamp has dried; it fades */
    uint16_t litter;  /* energy */
    uint16_t humus;
    uint8_t damp;     /* the moisture that it has in the usual weather, left alone */
    uint8_t moisture; /* that it has now */
} Sod;

/* A chunk's. It holds no pointer and no padding, and is all zeroes until it is laid. */
typedef struct {
    int64_t tended_until; /* 1 + the tick of its last visit, so that 0 means not laid */
    Sod sods[CHUNK_SODS][CHUNK_SODS];
} Topsoil;

/* The rain that the whole world's ground still holds. */
typedef struct {
    double level;   /* from 0 to MOST_GROUNDWATER */
    int64_t turned; /* the tick at which it last rose above, or fell below, the usual level */
} Groundwater;

static inline bool rules_need_topsoil(const Rules *rules) {
    return rules->moisture || rules->litter;
}

static inline bool topsoil_is_laid(const Topsoil *topsoil) {
    return topsoil->tended_until != 0;
}

static inline Point sod_of(Point pixel) {
    return (Point){pixel.x >> SOD_SHIFT, pixel.y >> SOD_SHIFT};
}

static inline Point sod_center(Point sod) {
    return (Point){sod.x * SOD_SIZE + SOD_SIZE / 2, sod.y * SOD_SIZE + SOD_SIZE / 2};
}

static inline int32_t sod_richness(const Sod *sod) {
    return sod->humus / HUMUS_UNIT;
}

/* The sod may be NULL. */
static inline SoilSample sod_sample(const Rules *rules, const Sod *sod) {
    if (sod == NULL) {
        return (SoilSample){.moisture = PLAIN_MOISTURE};
    }
    return (SoilSample){rules->moisture ? sod->moisture : PLAIN_MOISTURE,
                        rules->litter ? sod->litter : 0, rules->litter ? sod_richness(sod) : 0};
}

/* What is over the limit is lost. */
static inline void sod_add_litter(Sod *sod, int32_t energy) {
    sod->litter = (uint16_t)int_min(sod->litter + energy, UINT16_MAX);
}

/* Any sod of the world, which may lie past a seam. NULL past a wall, in an absent chunk, and where
 * no topsoil is laid. */
Sod *world_sod(const World *world, Point sod);

#endif
