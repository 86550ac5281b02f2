/* Which chunks are awake. In an endless world, those within range of the observer are; and so are
 * those that its last change of chunk has left behind, which wait in the release queue for the
 * next. Any other world is wholly awake. Points here count chunks, and may lie past the seam. */
#ifndef SIM_WAKEFULNESS_H
#define SIM_WAKEFULNESS_H

#include "sim/setup.h"

enum {
    ENDLESS_CHUNKS = WORLD_MAX_SIDE / CHUNK_SIZE, /* on each axis */
    AWAKE_RANGE = 5,
    AWAKE_SIDE = 2 * AWAKE_RANGE + 1,
    MOST_AWAKE = 2 * AWAKE_SIDE * AWAKE_SIDE,
};

typedef struct {
    bool is_endless;
    Point observer, previous; /* inside the world */
} Wakefulness;

Wakefulness world_wakefulness(const World *world);

static inline Point chunk_of_pixel(Point pixel) {
    return (Point){(pixel.x & -CHUNK_SIZE) / CHUNK_SIZE, (pixel.y & -CHUNK_SIZE) / CHUNK_SIZE};
}

static inline Point endless_wrap(Point chunk) {
    return (Point){int_wrap(chunk.x, ENDLESS_CHUNKS), int_wrap(chunk.y, ENDLESS_CHUNKS)};
}

static inline Point endless_offset(Point from, Point to) {
    return space_offset(&(Space){{ENDLESS_CHUNKS, ENDLESS_CHUNKS}, true}, from, to);
}

static inline bool is_in_range(Point observer, Point chunk) {
    return point_extent(endless_offset(observer, chunk)) <= AWAKE_RANGE;
}

static inline bool is_awake(const Wakefulness *wakefulness, Point chunk) {
    return !wakefulness->is_endless || is_in_range(wakefulness->observer, chunk) ||
           is_in_range(wakefulness->previous, chunk);
}

#endif
