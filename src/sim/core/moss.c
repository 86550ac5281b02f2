#include "sim/core/moss.h"

#include "sim/core/moss_bed.h"
#include "sim/core/state.h"

#include <string.h>

enum { ROW_BYTES = MOSS_BYTES / CHUNK_PATCHES, RUN = 8 /* patches, which fill MOSS_BITS bytes */ };

_Static_assert(MOSS_BITS == 3, "the masks below are for three bits");

void moss_read_row(const Moss *moss, int32_t y, uint8_t row[CHUNK_PATCHES]) {
    const uint8_t *packed = &moss->patches[(size_t)y * ROW_BYTES];
    for (int32_t x = 0; x < CHUNK_PATCHES; x += RUN, packed += MOSS_BITS) {
        uint32_t word;
        memcpy(&word, packed, sizeof word);
        uint64_t run = word & 0xffffff;
        run = (run | run << 20) & 0x00000fff00000fff;
        run = (run | run << 10) & 0x003f003f003f003f;
        run = (run | run << 5) & 0x0707070707070707;
        memcpy(&row[x], &run, sizeof run);
    }
}

void moss_write_row(Moss *moss, int32_t y, const uint8_t row[CHUNK_PATCHES]) {
    uint8_t *packed = &moss->patches[(size_t)y * ROW_BYTES];
    for (int32_t x = 0; x < CHUNK_PATCHES; x += RUN, packed += MOSS_BITS) {
        uint64_t run;
        memcpy(&run, &row[x], sizeof run);
        run = (run | run >> 5) & 0x003f003f003f003f;
        run = (run | run >> 10) & 0x00000fff00000fff;
        run |= run >> 20;
        memcpy(packed, &run, MOSS_BITS);
    }
    moss->version++;
}

int32_t world_moss(const World *world, Point patch) {
    const Chunk *chunk = grid_chunk(&world->grid, chunk_of_patch(patch));
    return chunk != NULL ? moss_thickness(&chunk->moss, patch_within_chunk(patch)) : 0;
}

void moss_mark_changed(World *world, Point chunk) {
    static const Moss PLAIN;
    Chunk *changed = world->grid.table[grid_index_of(&world->grid, chunk)];
    changed->moss.version++;
    if (memcmp(changed->moss.damp, PLAIN.damp, sizeof PLAIN.damp) != 0) {
        changed->terrain_version = ++world->grid.terrain_version;
    }
}

static void sow(World *world, Point at, bool heeds_water) {
    Chunk *chunk = world->grid.table[grid_index_of(&world->grid, at)];
    MossBed bed;
    moss_bed_lay(&bed, &world->grid.space, world->seed, at, &chunk->moss);
    moss_bed_block(&bed, chunk);
    if (heeds_water) {
        moss_bed_water(&bed, &world->grid, at);
        moss_bed_moisten(&bed, world, at);
    }
    for (int32_t y = 0; y < CHUNK_PATCHES && !world->rules.sterile; y++) {
        uint8_t borne[CHUNK_PATCHES];
        moss_bed_row(&bed, y, borne);
        moss_write_row(&chunk->moss, y, borne);
    }
    moss_mark_changed(world, at);
}

void moss_sow(World *world, Point chunk) {
    sow(world, chunk, false);
}

void world_sow_moss(World *world) {
    for (int32_t i = 0; i < world->grid.present.count; i++) {
        sow(world, grid_chunk_at(&world->grid, world->grid.present.items[i]), true);
    }
}
