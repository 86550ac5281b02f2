#include "store/tract_wire.h"

#include "mind/notes_wire.h"
#include "sim/animal_wire.h"

static void code_layer(Codec *codec, uint64_t rows[CHUNK_CELLS]) {
    for (int32_t y = 0; y < CHUNK_CELLS; y++) {
        if (codec->is_reading) {
            rows[y] = wire_read_uint(&codec->reader, sizeof *rows);
        } else {
            wire_write_uint(&codec->writer, rows[y], sizeof *rows);
        }
    }
}

static void code_ground(Codec *codec, Tract *tract) {
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        code_layer(codec, tract->layers[layer]);
    }
    uint64_t stray = 0;
    for (int32_t y = 0; y < CHUNK_CELLS; y++) {
        stray |= tract->layers[LAYER_ROCK][y] & ~tract->layers[LAYER_TERRAIN][y];
        stray |= tract->layers[LAYER_TERRAIN][y] & ~tract->layers[LAYER_SOLID][y];
    }
    codec_require(codec, stray == 0, "terrain");
}

static void code_sleeper(Codec *codec, const World *world, Point chunk, Sleeper *sleeper) {
    body_code(codec, world, &sleeper->body);
    if (codec_require(codec, point_equal(chunk_of_pixel(sleeper->body.position), chunk),
                      "body->position") &&
        !body_is_plant(&sleeper->body)) {
        animal_code(codec, world, &sleeper->body, &sleeper->animal);
        notes_code(codec, &sleeper->animal);
    }
}

/* Its place comes first, so that no two chunks have one checksum. */
static void code_tract(Codec *codec, const World *world, Tract *tract) {
    codec_point(codec, &tract->chunk, (Box){tract->chunk, tract->chunk}, "chunk");
    code_ground(codec, tract);
    CODE_COUNT(codec, &tract->bodies, CHUNK_BUCKETS * CHUNK_BUCKETS);
    for (int32_t i = 0; i < tract->bodies.count; i++) {
        code_sleeper(codec, world, tract->chunk, &tract->bodies.items[i]);
    }
    moss_code(codec, &tract->moss);
}

Blob *tract_pack(Coder *coder, const World *world, const Tract *tract, Blob *like) {
    Tract copy = *tract; /* a codec takes nothing const */
    code_tract(&coder->codec, world, &copy);
    return coder_pack(coder, like);
}

bool tract_unpack(Coder *coder, const Blob *blob, const World *world, Point chunk, Tract *tract,
                  Error *error) {
    *tract = (Tract){.chunk = chunk};
    bool ok = coder_open(coder, blob, error);
    if (ok) {
        code_tract(&coder->codec, world, tract);
        ok = coder_close(coder, error);
    }
    if (!ok) {
        tract_destroy(tract);
    }
    return ok;
}
