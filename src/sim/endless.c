#include "sim/endless.h"

#include "sim/core/bodies.h"
#include "sim/core/setup.h"
#include "sim/ecology/eggs.h"
#include "sim/ecology/moisture.h"

typedef ARRAY(ChunkData) ChunkDataArray;

/* Its cells were set aside before its size was known, so one of a large species is young. */
static Sleeper make_pending_body(World *world, const PendingBody *pending) {
    const BodyId id = bodies_next_id(world);
    Dice dice = world_dice(world, id, PURPOSE_ARRIVAL);
    Body body = founder_make(world, pending->species, pending->age, &dice);
    if (body_cell_radius(&body) > PENDING_CELL_RADIUS) {
        const int32_t youth =
            (PENDING_CELL_RADIUS * CELL_SIZE + 1 - BIRTH_RADIUS) * body_full_growth_wait(&body);
        body = founder_make(world, pending->species, body.age % youth, &dice);
    }
    founder_draw_shade(world, &body, &dice);
    body.id = id;
    body.position = cell_origin(pending->cell);
    return (Sleeper){body, {.events.happened = body_is_plant(&body) ? 0 : EVENT_BORN}};
}

void endless_admit(World *world, ChunkData *data) {
    Chunk *chunk = grid_admit(&world->grid, data->chunk);
    memcpy(chunk->layers, data->layers, sizeof chunk->layers);
    *grid_afloat(&world->grid, chunk) = data->afloat;
    *grid_topsoil(&world->grid, chunk) = data->topsoil;
    chunk->moss = data->moss;
    (data->is_new ? moss_sow : moss_mark_changed)(world, data->chunk);
    for (int32_t i = 0; i < data->pending_bodies.count; i++) {
        ARRAY_PUSH(&world->endless.border,
                   make_pending_body(world, &data->pending_bodies.items[i]));
    }
    for (int32_t i = 0; i < data->bodies.count; i++) {
        ARRAY_PUSH(&world->endless.border, data->bodies.items[i]);
    }
    data->bodies.count = 0;
    eggs_add_all(world, &data->eggs);
    chunk_data_destroy(data);
}

static Point chunk_in_range(Point observer, int32_t number) {
    const Point offset = {number % AWAKE_SIDE - AWAKE_RANGE, number / AWAKE_SIDE - AWAKE_RANGE};
    return endless_wrap(point_add(observer, offset));
}

void endless_begin(World *world, const RegionMap *region_map) {
    world->endless.region_map = *region_map;
    for (int32_t i = 0; i < AWAKE_SIDE * AWAKE_SIDE; i++) {
        const Point chunk = chunk_in_range(world->endless.awake_area.observer, i);
        ChunkData data = chunk_data_generate(region_map, world->seed, chunk);
        endless_admit(world, &data);
    }
    topsoil_lay(world);
    border_bodies_wake(world);
}

/* All of them or none, so that a failure leaves the world as it was. */
static bool fetch_missing(const World *world, Point observer, ChunkDataArray *chunks) {
    ChunkStore *chunk_store = world->endless.chunk_store;
    bool ok = chunk_store != NULL;
    for (int32_t i = 0; ok && i < AWAKE_SIDE * AWAKE_SIDE; i++) {
        const Point chunk = chunk_in_range(observer, i);
        if (grid_chunk(&world->grid, chunk) == NULL) {
            ARRAY_PUSH(chunks, (ChunkData){0});
            ok = chunk_store->fetch(chunk_store, world, chunk, &chunks->items[chunks->count - 1]);
        }
    }
    while (!ok && chunks->count > 0) {
        chunk_data_destroy(&chunks->items[--chunks->count]);
    }
    return ok;
}

static void release_those_left_behind(World *world) {
    Endless *endless = &world->endless;
    Grid *grid = &world->grid;
    border_bodies_gather(world);
    for (int32_t i = grid->present.count - 1; i >= 0; i--) {
        const Point chunk = grid_chunk_at(grid, grid->present.items[i]);
        if (!is_awake(&endless->awake_area, chunk)) {
            const ChunkData data = chunk_data_borrow(world, chunk);
            endless->asleep_hash += chunk_data_hash(&data);
            endless->chunk_store->keep(endless->chunk_store, world, &data);
            free(data.bodies.items);
            eggs_clear_chunk(world, grid_index_of(grid, chunk));
            grid_release(grid, chunk);
        }
    }
    border_bodies_forget_absent(world);
}

static void wake(World *world, const ChunkDataArray *chunks) {
    for (int32_t i = 0; i < chunks->count; i++) {
        ChunkData *data = &chunks->items[i];
        world->endless.asleep_hash -= data->is_new ? 0 : chunk_data_hash(data);
        const int32_t index = grid_index_of(&world->grid, data->chunk);
        endless_admit(world, data);
        moisture_catch_up(world, index);
    }
    topsoil_lay(world);
    border_bodies_wake(world);
}

/* The count is 1 if the observer has changed chunk. */
Outcome endless_observe(World *world, const Command *command) {
    AwakeArea *awake_area = &world->endless.awake_area;
    const Point observer = endless_wrap(chunk_of_pixel(command->point));
    if (!awake_area->is_endless || point_equal(observer, awake_area->observer)) {
        return (Outcome){VERDICT_DONE, 0, command->point};
    }
    ChunkDataArray chunks = {0};
    const bool ok = fetch_missing(world, observer, &chunks);
    if (ok) {
        *awake_area = (AwakeArea){true, observer, awake_area->observer};
        release_those_left_behind(world);
        wake(world, &chunks);
        world->endless.chunk_store->note_move(world->endless.chunk_store, world);
    }
    free(chunks.items);
    return (Outcome){ok ? VERDICT_DONE : VERDICT_UNREADABLE, ok, command->point};
}
