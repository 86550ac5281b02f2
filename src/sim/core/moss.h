/* Moss, which spreads over the soil and wears away under feet. It lies in patches of 2 x 2 cells,
 * each of one thickness. moss_growth.c and moss_traffic.c have the rules. */
#ifndef SIM_CORE_MOSS_H
#define SIM_CORE_MOSS_H

#include "sim/core/setup.h"

enum {
    PATCH_SHIFT = CELL_SHIFT + 1,
    PATCH_SIZE = 1 << PATCH_SHIFT, /* pixels */
    CHUNK_PATCH_SHIFT = 5,
    CHUNK_PATCHES = 1 << CHUNK_PATCH_SHIFT, /* on each axis */
    MOSS_BITS = 3,
    MOSS_BYTES = CHUNK_PATCHES * CHUNK_PATCHES * MOSS_BITS / 8,
    MOSS_FULL = 5, /* the thickness on good ground; 0 is bare soil */
    MOSS_LUSH = (1 << MOSS_BITS) - 1,
    MOSS_MOST_DAMP = 100,
};

_Static_assert(CHUNK_SIZE / PATCH_SIZE == CHUNK_PATCHES, "patches fill a chunk");

/* A chunk's. It holds no pointer, so a copy is as good. */
typedef struct {
    /* How well moss does here, from -MOSS_MOST_DAMP to MOSS_MOST_DAMP, at the chunk's corners:
     * [north or south][west or east]. It comes from a scenario's `damp`. A viewer learns of it
     * with the terrain. */
    int8_t damp[2][2];
    /* Moves on with each change to a patch. With the chunk's terrain_version it tells a viewer
     * whether it has seen this moss. No rule reads it. */
    uint32_t version;
    uint8_t patches[MOSS_BYTES + 1]; /* row by row, and a 0 so that any can be read as two bytes */
} Moss;

static inline Point patch_of(Point pixel) {
    return (Point){pixel.x >> PATCH_SHIFT, pixel.y >> PATCH_SHIFT};
}

static inline Point chunk_of_patch(Point patch) {
    return (Point){patch.x >> CHUNK_PATCH_SHIFT, patch.y >> CHUNK_PATCH_SHIFT};
}

static inline Point patch_within_chunk(Point patch) {
    return (Point){patch.x & (CHUNK_PATCHES - 1), patch.y & (CHUNK_PATCHES - 1)};
}

static inline uint32_t moss_first_bit(Point patch) {
    return (uint32_t)(patch.y * CHUNK_PATCHES + patch.x) * MOSS_BITS;
}

/* For these two, the patch counts from the chunk's corner. */
static inline int32_t moss_thickness(const Moss *moss, Point patch) {
    const uint32_t bit = moss_first_bit(patch);
    const uint8_t *bytes = &moss->patches[bit / 8];
    return (bytes[0] | bytes[1] << 8) >> bit % 8 & MOSS_LUSH;
}

/* It stops at bare and at lush. */
static inline void moss_thicken(Moss *moss, Point patch, int32_t by) {
    const int32_t old = moss_thickness(moss, patch);
    const uint32_t bit = moss_first_bit(patch);
    const int32_t flips = (old ^ int_clamp(old + by, 0, MOSS_LUSH)) << bit % 8;
    uint8_t *bytes = &moss->patches[bit / 8];
    bytes[0] ^= (uint8_t)flips;
    bytes[1] ^= (uint8_t)(flips >> 8);
    moss->version += flips != 0;
}

/* A whole row, as a byte for each patch. */
void moss_read_row(const Moss *moss, int32_t y, uint8_t row[CHUNK_PATCHES]);
void moss_write_row(Moss *moss, int32_t y, const uint8_t row[CHUNK_PATCHES]);

/* The thickness on any patch of the world: 0 in an absent chunk. */
int32_t world_moss(const World *world, Point patch);

/* The first moss of a chunk that has its terrain and damp. It does not depend on other chunks, so
 * unlike world_sow_moss it leaves shores to grow lush by themselves. */
void moss_sow(World *world, Point chunk);

/* For a chunk whose moss has been copied in from elsewhere. */
void moss_mark_changed(World *world, Point chunk);

#endif
