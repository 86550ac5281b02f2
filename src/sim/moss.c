#include "sim/moss.h"

#include "sim/phases.h"
#include "sim/state.h"

void moss_sow(World *world, Point chunk) {
    (void)world, (void)chunk;
}

void moss_mark_changed(World *world, Point chunk) {
    (void)world, (void)chunk;
}

void world_sow_moss(World *world) {
    for (int32_t i = 0; i < world->grid.present.count; i++) {
        moss_sow(world, grid_chunk_at(&world->grid, world->grid.present.items[i]));
    }
}

uint64_t moss_hash(uint64_t hash, const Moss *moss) {
    (void)moss;
    return hash;
}

void moss_code(Codec *codec, Moss *moss) {
    for (int32_t i = 0; i < 4; i++) {
        CODE(codec, moss->damp[i / 2][i % 2], -MOSS_MOST_DAMP, MOSS_MOST_DAMP);
    }
}
