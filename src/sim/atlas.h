/* The kinds of region that an endless world has, and where each of them lies. */
#ifndef SIM_ATLAS_H
#define SIM_ATLAS_H

#include "base/codec.h"
#include "base/dice.h"

enum {
    ATLAS_MAX_REGIONS = 8,
    REGION_NAME_SIZE = 64,
    REGION_MAX_INHABITANTS = 32,
    REGION_CHUNKS = 64,      /* the area that counts are for */
    REGION_MAX_COUNT = 4000, /* of all inhabitants together */
    REGION_WHOLE_SHARE = 1024,
};

typedef struct {
    int32_t species, count, age; /* as in a Population */
} Inhabitant;

typedef struct {
    char name[REGION_NAME_SIZE];
    int32_t rock_percent, water_percent;
    int32_t damp; /* as in Moss */
    int32_t inhabitant_count;
    Inhabitant inhabitants[REGION_MAX_INHABITANTS];
} Region;

typedef struct {
    int32_t count; /* 0 unless the world is endless */
    Region regions[ATLAS_MAX_REGIONS];
} Atlas;

/* Regions fade into each other. These add up to REGION_WHOLE_SHARE. */
typedef struct {
    int32_t of[ATLAS_MAX_REGIONS];
} Shares;

/* A cell may lie past the seam. The middle of the world is of the first region. */
Shares atlas_shares(const Atlas *atlas, uint64_t seed, Point cell);

/* The one with the largest share there; and one by lot, as likely as its share. */
const Region *atlas_region_at(const Atlas *atlas, uint64_t seed, Point cell);
const Region *atlas_draw_region(const Atlas *atlas, uint64_t seed, Point cell, Dice *dice);

int32_t atlas_damp(const Atlas *atlas, uint64_t seed, Point cell);

int32_t region_count_all(const Region *region);

uint64_t atlas_hash(uint64_t hash, const Atlas *atlas);
void atlas_code(Codec *codec, int32_t species_count, Atlas *atlas);

#endif
