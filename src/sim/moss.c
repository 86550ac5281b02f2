#include "sim/moss.h"

#include "sim/moss_bed.h"
#include "sim/state.h"

#include <string.h>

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
    enum { RUN = 8 }; /* patches that fill whole bytes */
    Chunk *chunk = world->grid.table[grid_index_of(&world->grid, at)];
    MossBed bed;
    moss_bed_lay(&bed, &world->grid.space, world->seed, at, &chunk->moss);
    if (heeds_water) {
        moss_bed_water(&bed, &world->grid, at);
    }
    WireWriter writer = wire_writer_into(chunk->moss.patches, MOSS_BYTES);
    for (Point patch = {0, 0}; patch.y < CHUNK_PATCHES; patch.y++) {
        for (int32_t first = 0; first < CHUNK_PATCHES; first += RUN) {
            uint64_t run = 0;
            for (patch.x = first + RUN - 1; patch.x >= first; patch.x--) {
                run = run << MOSS_BITS |
                      (patch_has_soil(chunk, patch) ? (uint64_t)moss_bed_bears(&bed, patch) : 0);
            }
            wire_write_uint(&writer, run, MOSS_BITS);
        }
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

uint64_t moss_hash(uint64_t hash, const Moss *moss) {
    return hash_bytes(hash_bytes(hash, moss->damp, sizeof moss->damp), moss->patches, MOSS_BYTES);
}

void moss_code(Codec *codec, Moss *moss) {
    for (int32_t i = 0; i < 4; i++) {
        CODE(codec, moss->damp[i / 2][i % 2], -MOSS_MOST_DAMP, MOSS_MOST_DAMP);
    }
    size_t size = MOSS_BYTES;
    const void *patches = codec_span(codec, moss->patches, &size, MOSS_BYTES, "moss");
    if (codec_require(codec, size == MOSS_BYTES, "moss") && codec->is_reading) {
        memcpy(moss->patches, patches, MOSS_BYTES);
    }
}
