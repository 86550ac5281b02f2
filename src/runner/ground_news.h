/* The part of a frame that tells what has changed in the ground. */
#ifndef RUNNER_GROUND_NEWS_H
#define RUNNER_GROUND_NEWS_H

#include "base/memory.h"
#include "sim/setup.h"

typedef struct {
    Point chunk;
    uint64_t blocked[CHUNK_CELLS]; /* rock and water */
    uint64_t rock[CHUNK_CELLS];
} ChunkTerrain;

/* All zeroes is empty. */
typedef struct {
    int64_t terrain_version;
    ARRAY(ChunkTerrain) terrain; /* every chunk that is newer than the viewer's version */
} GroundNews;

/* `area` is the pixels in view. */
void ground_news_capture(GroundNews *news, const World *world, Box area, int64_t known_version);
void ground_news_destroy(GroundNews *news);

#endif
