/* Where litter, lily pads and logs lie in the picture of a tile. */
#ifndef VIEW_GROUND_PROPS_H
#define VIEW_GROUND_PROPS_H

#include "view/ground/season_mix.h"
#include "view/ground/sod_samples.h"
#include "view/ground/stamps.h"

enum { PROPS_FARTHEST_LEVEL = 2 }; /* at which any but logs are drawn */

typedef struct {
    Stamps *stamps;
    const TerrainCopy *terrain_copy;
} Props;

/* Each piece of a sod's litter has a place of its own, so they come and go one by one. */
void props_draw_litter(const Props *props, const Easel *easel, const SodSamples *sods);

void props_draw_lilies(const Props *props, const Easel *easel, SeasonMix season);
void props_draw_logs(const Props *props, const Easel *easel);

#endif
