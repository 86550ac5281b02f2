/* The view's own copy of the world's terrain, kept up to date from frames. It forgets the chunks
 * that fall asleep. */
#ifndef VIEW_CHART_H
#define VIEW_CHART_H

#include "runner/frame.h"

enum { CHART_BLOCK_SHIFT = 3, CHART_BLOCKS = CHUNK_CELLS >> CHART_BLOCK_SHIFT };

typedef struct {
    ChunkTerrain terrain;
    int64_t version;                              /* the chart's when any of it last changed */
    int64_t versions[CHART_BLOCKS][CHART_BLOCKS]; /* the same for each block of 8 x 8 cells */
} ChartChunk;

/* All zeroes is empty. */
typedef struct {
    Space space;
    uint64_t seed;
    int64_t version;
    Wakefulness wakefulness;
    Point chunks;
    ChartChunk **table;   /* row by row; NULL where bare or asleep */
    ARRAY(int32_t) known; /* the places in the table that are not NULL */
} Chart;

void chart_destroy(Chart *chart);
void chart_update(Chart *chart, const Frame *frame);

/* Cells outside the world wrap, or are soil. */
Terrain chart_terrain(const Chart *chart, Point cell);

/* As in Moss, and between the corners of the pixel's chunk. It is 0 where nothing is known. */
float chart_damp(const Chart *chart, Point pixel);

/* Differs whenever the terrain in or near a box of cells does, and is 0 while there is none. */
uint64_t chart_stamp(const Chart *chart, Box cells);

/* The chunk that holds a pixel, which may lie past a seam. NULL where it is bare or asleep. */
const ChartChunk *chart_chunk(const Chart *chart, Point pixel);

#endif
