/* Moss, which spreads over the soil and wears away under feet. */
#ifndef SIM_MOSS_H
#define SIM_MOSS_H

#include "base/codec.h"
#include "terrarium/world.h"

enum { MOSS_MOST_DAMP = 100 };

/* A chunk's. It holds no pointer, so a copy is as good. */
typedef struct {
    /* How well moss does here, from -MOSS_MOST_DAMP to MOSS_MOST_DAMP, at the chunk's corners:
     * [north or south][west or east]. It is 0 but in an endless world's regions. */
    int8_t damp[2][2];
} Moss;

/* The first moss of a chunk that has its terrain and damp. It does not depend on other chunks. */
void moss_sow(World *world, Point chunk);

/* For a chunk whose moss has been copied in from elsewhere. */
void moss_mark_changed(World *world, Point chunk);

uint64_t moss_hash(uint64_t hash, const Moss *moss);
void moss_code(Codec *codec, Moss *moss);

#endif
