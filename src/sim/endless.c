#include "sim/endless.h"

#include "sim/bodies.h"
#include "sim/fringe.h"
#include "sim/populate.h"

typedef ARRAY(Tract) TractArray;

/* Its cells were set aside before its size was known, so one of a large species is young. */
static Sleeper embody(World *world, const Native *native) {
    const BodyId id = bodies_next_id(world);
    Dice dice = world_dice(world, id, PURPOSE_ARRIVAL);
    Body body = founder_make(world, native->species, native->age, &dice);
    if (body_cell_radius(&body) > NATIVE_CELL_RADIUS) {
        const int32_t youth =
            (NATIVE_CELL_RADIUS * CELL_SIZE + 1 - BIRTH_RADIUS) * body_full_growth_wait(&body);
        body = founder_make(world, native->species, body.age % youth, &dice);
    }
    body.id = id;
    body.position = cell_origin(native->cell);
    return (Sleeper){body, {.events.happened = body_is_plant(&body) ? 0 : EVENT_BORN}};
}

void endless_admit(World *world, Tract *tract) {
    Chunk *chunk = grid_admit(&world->grid, tract->chunk);
    memcpy(chunk->layers, tract->layers, sizeof chunk->layers);
    chunk->moss = tract->moss;
    (tract->is_new ? moss_sow : moss_mark_changed)(world, tract->chunk);
    for (int32_t i = 0; i < tract->natives.count; i++) {
        ARRAY_PUSH(&world->endless.fringe, embody(world, &tract->natives.items[i]));
    }
    for (int32_t i = 0; i < tract->bodies.count; i++) {
        ARRAY_PUSH(&world->endless.fringe, tract->bodies.items[i]);
    }
    tract->bodies.count = 0;
    tract_destroy(tract);
}

static Point chunk_in_range(Point observer, int32_t number) {
    const Point offset = {number % AWAKE_SIDE - AWAKE_RANGE, number / AWAKE_SIDE - AWAKE_RANGE};
    return endless_wrap(point_add(observer, offset));
}

void endless_begin(World *world, const Atlas *atlas) {
    world->endless.atlas = *atlas;
    for (int32_t i = 0; i < AWAKE_SIDE * AWAKE_SIDE; i++) {
        const Point chunk = chunk_in_range(world->endless.wakefulness.observer, i);
        Tract tract = tract_generate(atlas, world->seed, chunk);
        endless_admit(world, &tract);
    }
    fringe_rouse(world);
}

/* All of them or none, so that a failure leaves the world as it was. */
static bool fetch_missing(const World *world, Point observer, TractArray *tracts) {
    Dormitory *dormitory = world->endless.dormitory;
    bool ok = dormitory != NULL;
    for (int32_t i = 0; ok && i < AWAKE_SIDE * AWAKE_SIDE; i++) {
        const Point chunk = chunk_in_range(observer, i);
        if (grid_chunk(&world->grid, chunk) == NULL) {
            ARRAY_PUSH(tracts, (Tract){0});
            ok = dormitory->fetch(dormitory, world, chunk, &tracts->items[tracts->count - 1]);
        }
    }
    while (!ok && tracts->count > 0) {
        tract_destroy(&tracts->items[--tracts->count]);
    }
    return ok;
}

static void release_those_left_behind(World *world) {
    Endless *endless = &world->endless;
    Grid *grid = &world->grid;
    fringe_gather(world);
    for (int32_t i = grid->present.count - 1; i >= 0; i--) {
        const Point chunk = grid_chunk_at(grid, grid->present.items[i]);
        if (!is_awake(&endless->wakefulness, chunk)) {
            const Tract tract = tract_borrow(world, chunk);
            endless->asleep_hash += tract_hash(&tract);
            endless->dormitory->keep(endless->dormitory, world, &tract);
            free(tract.bodies.items);
            grid_release(grid, chunk);
        }
    }
    fringe_forget_absent(world);
}

static void wake(World *world, const TractArray *tracts) {
    for (int32_t i = 0; i < tracts->count; i++) {
        Tract *tract = &tracts->items[i];
        world->endless.asleep_hash -= tract->is_new ? 0 : tract_hash(tract);
        endless_admit(world, tract);
    }
    fringe_rouse(world);
}

/* The count is 1 if the observer has changed chunk. */
Outcome endless_observe(World *world, const Command *command) {
    Wakefulness *wakefulness = &world->endless.wakefulness;
    const Point observer = endless_wrap(chunk_of_pixel(command->point));
    if (!wakefulness->is_endless || point_equal(observer, wakefulness->observer)) {
        return (Outcome){VERDICT_DONE, 0, command->point};
    }
    TractArray tracts = {0};
    const bool ok = fetch_missing(world, observer, &tracts);
    if (ok) {
        *wakefulness = (Wakefulness){true, observer, wakefulness->observer};
        release_those_left_behind(world);
        wake(world, &tracts);
        world->endless.dormitory->note_move(world->endless.dormitory, world);
    }
    free(tracts.items);
    return (Outcome){ok ? VERDICT_DONE : VERDICT_UNREADABLE, ok, command->point};
}
