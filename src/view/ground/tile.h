/* A square of ground at one level of detail, in layers: soil, topsoil, moss, and a glaze of rock
 * and water. The first and last are slow to paint, and are kept while the terrain stays as it is.
 */
#ifndef VIEW_GROUND_TILE_H
#define VIEW_GROUND_TILE_H

#include "base/pool.h"
#include "view/ground/moss_colors.h"
#include "view/ground/moss_samples.h"
#include "view/ground/props.h"

enum { TILE_SHIFT = 7, TILE_SIDE = 1 << TILE_SHIFT /* texels */ };

#define WHOLE_TILE ((Box){{0, 0}, {TILE_SIDE - 1, TILE_SIDE - 1}})

typedef struct {
    int32_t level; /* a texel is 2^level world pixels wide */
    Point index;
} Tile;

/* One block of `size` bytes, to release with free. */
typedef struct {
    size_t size;
    uint64_t terrain_stamp;
    uint64_t edition; /* of the ground, when it was last found up to date */
    int64_t round;    /* the ground's, at that time */
    bool has_moisture;
    SeasonMix season; /* of its picture */
    SoilTexel soil[TILE_SIDE][TILE_SIDE];
    MossSamples moss;
    SodSamples sods; /* with no points unless the world has topsoil */
    Color *glaze;    /* row by row, with the clarity for alpha; NULL if there is no terrain */
    Color *vessel;   /* likewise, over all else; NULL unless a jar's glass shows in it */
} TileLayers;

Box tile_pixels(Tile tile);

/* Differs whenever the terrain in or near it does. */
uint64_t tile_terrain_stamp(Tile tile, const TerrainCopy *terrain_copy);

/* Whether it shows only the glass or the table of a jar. Such a tile needs no layers. */
bool tile_is_outside(Tile tile, const TerrainCopy *terrain_copy);

/* Fills the whole image of such a tile, row by row. */
void tile_paint_outside(Tile tile, const TerrainCopy *terrain_copy, Color *image);

/* All but the moss and the topsoil. */
TileLayers *tile_paint(Tile tile, const TerrainCopy *terrain_copy, Pool *painters);

/* These two return the box around the texels that they change. */
Box tile_take_moss(TileLayers *layers, const TerrainCopy *terrain_copy, const GroundUpdate *news);
Box tile_take_sods(Tile tile, TileLayers *layers, const TerrainCopy *terrain_copy,
                   const TopsoilCopy *topsoil);

/* Fills a box of `image`, which is the whole tile's, row by row. */
void tile_compose(Tile tile, const TileLayers *layers, const MossColors *moss_colors,
                  const Props *props, Box texels, Color *image);

#endif
