/* The topsoil as the ground shows it. It follows that of the frames in small steps, so that a tile
 * which has been repainted never differs much from its neighbor which has not. */
#ifndef VIEW_GROUND_TOPSOIL_COPY_H
#define VIEW_GROUND_TOPSOIL_COPY_H

#include "runner/frame.h"

enum { MOST_LEAVES = 14 };

typedef struct {
    uint8_t moisture;
    uint8_t richness;
    uint8_t leaves; /* pieces of litter */
} ShownSod;

typedef struct {
    Point chunk;
    ShownSod sods[CHUNK_SODS][CHUNK_SODS];
} ShownTopsoil;

typedef ARRAY(ShownTopsoil) ShownTopsoilArray;

/* All zeroes is empty. It has the chunks that the last frame had. */
typedef struct {
    ShownTopsoilArray chunks; /* row by row */
    ShownTopsoilArray spare;
    int64_t version; /* moves on with each change */
    uint64_t seen;   /* the stamp of the last frame's topsoil */
    bool is_behind;  /* that topsoil */
} TopsoilCopy;

typedef enum { FOLLOW_NOT_YET, FOLLOW_BY_A_STEP, FOLLOW_AT_ONCE } Following;

void topsoil_copy_destroy(TopsoilCopy *copy);

/* New chunks, and the moisture under a mister or a lamp, are always taken at once. */
void topsoil_copy_update(TopsoilCopy *copy, const Frame *frame, Following following);

/* NULL if it has none there. */
const ShownTopsoil *topsoil_copy_chunk(const TopsoilCopy *copy, Point chunk);

#endif
