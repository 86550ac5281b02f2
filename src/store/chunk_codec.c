#include "store/chunk_codec.h"

#include "base/bits.h"
#include "base/compass.h"
#include "base/message.h"
#include "mind/instinct.h"
#include "sim/codec/records.h"
#include "sim/codec/upgrade.h"
#include "sim/core/bodies.h"
#include "sim/ecology/eggs.h"

static void code_animal(Codec *codec, const World *world, const Body *body, Animal *animal) {
    animal_code(codec, world, body, animal);
    notes_code(codec, animal);
}

static void code_if_animal(Codec *codec, const World *world, const Body *body) {
    if (!body_is_plant(body)) {
        code_animal(codec, world, body, world_animal_of(world, body));
    }
}

/* A word with a bit for each row that is not bare, and then those rows. */
static void write_terrain(WireWriter *writer, const Chunk *chunk) {
    uint64_t rows = 0;
    for (int32_t y = 0; y < CHUNK_CELLS; y++) {
        rows |= (uint64_t)(chunk->layers[LAYER_TERRAIN][y] != 0) << y;
    }
    wire_write_uint(writer, rows, sizeof rows);
    for (; rows != 0; rows &= rows - 1) {
        wire_write_uint(writer, chunk->layers[LAYER_TERRAIN][bits_lowest(rows)], sizeof rows);
        wire_write_uint(writer, chunk->layers[LAYER_ROCK][bits_lowest(rows)], sizeof rows);
    }
}

static void read_terrain(Codec *codec, Grid *grid, Point corner) {
    for (uint64_t rows = wire_read_uint(&codec->reader, sizeof rows); rows != 0; rows &= rows - 1) {
        const Point first = {corner.x, corner.y + bits_lowest(rows)};
        const uint64_t blocked = wire_read_uint(&codec->reader, sizeof blocked);
        const uint64_t rock = wire_read_uint(&codec->reader, sizeof rock);
        /* An animal of an earlier chunk may reach over this one's water. */
        int32_t painted = grid_flood_row(grid, first, blocked & ~rock);
        painted += grid_paint_row(grid, first, blocked & rock, TERRAIN_ROCK);
        painted += grid_paint_row(grid, first, blocked & ~rock, TERRAIN_WATER);
        codec_require(codec, painted == bits_count(blocked | rock), "terrain");
    }
}

static void code_log(Codec *codec, FallenLog *log) {
    if (!codec_lacks(codec, 3)) {
        CODE(codec, log->is_present, 0, 1);
    }
    if (log->is_present) {
        CODE(codec, log->x, LOG_REACH, CHUNK_CELLS - 1 - LOG_REACH);
        CODE(codec, log->y, LOG_REACH, CHUNK_CELLS - 1 - LOG_REACH);
        CODE(codec, log->direction, 0, COMPASS_POINTS - 1);
    }
}

static void code_ground(Codec *codec, const Grid *grid, int32_t index) {
    topsoil_code(codec, grid_topsoil(grid, grid->table[index]));
    code_log(codec, &grid->table[index]->log);
}

void chunk_write(Codec *codec, const World *world, int32_t index) {
    write_terrain(&codec->writer, world->grid.table[index]);
    BodyRef found[GRID_MAX_FOUND];
    const int32_t count =
        grid_find(&world->grid, chunk_cells(grid_chunk_at(&world->grid, index)), found);
    codec_number(codec, count, 0, GRID_MAX_FOUND, VERBATIM("count of bodies"));
    for (int32_t i = 0; i < count; i++) {
        Body *body = world_body_at(world, found[i]);
        body_code(codec, world, body);
        code_if_animal(codec, world, body);
    }
    moss_code(codec, &world->grid.table[index]->moss);
    EggArray eggs = *eggs_in_chunk(world, index);
    eggs_code(codec, world, grid_chunk_at(&world->grid, index), &eggs);
    code_ground(codec, &world->grid, index);
}

static void read_body(Codec *codec, World *world, Box cells) {
    Body body = {0};
    body_code(codec, world, &body);
    if (codec_require(codec, !bodies_are_full(world), VERBATIM("count of bodies")) &&
        codec_require(codec, box_holds(cells, cell_of(body.position)), "body->position") &&
        codec_require(codec,
                      !grid_is_closed(&world->grid, body_square(&body), !body_is_plant(&body)),
                      "overlap")) {
        code_if_animal(codec, world, bodies_restore(world, &body));
    }
}

static void read_eggs(Codec *codec, World *world, Point chunk) {
    EggArray eggs = {0};
    eggs_code(codec, world, chunk, &eggs);
    if (codec->fault == NULL) {
        eggs_add_all(world, &eggs);
    }
    eggs_destroy(&eggs);
}

void chunk_read(Codec *codec, World *world, int32_t index) {
    const Box cells = chunk_cells(grid_chunk_at(&world->grid, index));
    read_terrain(codec, &world->grid, cells.min);
    const int64_t count = codec_number(codec, 0, 0, GRID_MAX_FOUND, VERBATIM("count of bodies"));
    for (int64_t i = 0; i < count && codec->fault == NULL; i++) {
        read_body(codec, world, cells);
    }
    if (codec_lacks(codec, 2)) {
        moss_sow(world, grid_chunk_at(&world->grid, index));
    } else {
        moss_code(codec, &world->grid.table[index]->moss);
        moss_mark_changed(world, grid_chunk_at(&world->grid, index));
    }
    read_eggs(codec, world, grid_chunk_at(&world->grid, index));
    code_ground(codec, &world->grid, index);
}

static void code_layers(Codec *codec, ChunkData *data) {
    codec_raw(codec, data->layers, sizeof data->layers);
    if (!codec_lacks(codec, 3)) {
        codec_raw(codec, &data->afloat, sizeof data->afloat);
    }
    uint64_t stray = 0;
    for (int32_t y = 0; y < CHUNK_CELLS; y++) {
        stray |= data->layers[LAYER_ROCK][y] & ~data->layers[LAYER_TERRAIN][y];
        stray |= data->layers[LAYER_TERRAIN][y] & ~data->layers[LAYER_SOLID][y];
        stray |=
            data->afloat.rows[y] & (~data->layers[LAYER_TERRAIN][y] | data->layers[LAYER_ROCK][y]);
    }
    codec_require(codec, stray == 0, "terrain");
}

/* It has its place, so that no two chunks have one checksum. */
static void code_data(Codec *codec, const World *world, ChunkData *data) {
    format_code(codec);
    codec_point(codec, &data->chunk, (Box){data->chunk, data->chunk}, "chunk");
    code_layers(codec, data);
    CODE_COUNT(codec, &data->bodies, CHUNK_BUCKETS * CHUNK_BUCKETS);
    for (int32_t i = 0; i < data->bodies.count; i++) {
        Body *body = &data->bodies.items[i].body;
        body_code(codec, world, body);
        const bool is_inside = point_equal(chunk_of_pixel(body->position), data->chunk);
        if (codec_require(codec, is_inside, "body->position") && !body_is_plant(body)) {
            code_animal(codec, world, body, &data->bodies.items[i].animal);
        }
    }
    moss_code(codec, &data->moss);
    eggs_code(codec, world, data->chunk, &data->eggs);
    topsoil_code(codec, &data->topsoil);
}

Blob *chunk_data_pack(Coder *coder, const World *world, ChunkData data, Blob *like) {
    code_data(&coder->codec, world, &data);
    return coder_pack(coder, like);
}

bool chunk_data_unpack(Coder *coder, const Blob *blob, const World *world, Point chunk,
                       ChunkData *data, Error *error) {
    *data = (ChunkData){.chunk = chunk};
    bool ok = coder_open(coder, blob, error);
    if (ok) {
        code_data(&coder->codec, world, data);
        ok = coder_close(coder, error);
    }
    if (!ok) {
        chunk_data_destroy(data);
    }
    return ok;
}
