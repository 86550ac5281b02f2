#include "support/audit.h"

#include "sim/core/state.h"
#include "sim/ecology/eggs.h"
#include "support/unit.h"

static void audit_animal(const World *world, const Body *body) {
    const Animal *animal = world_animal_of(world, body);
    assert_int_equal(animal->is_afloat, grid_any(&world->grid, LAYER_TERRAIN, body_square(body)));
    assert_between(animal->web.ticks_left, 0, body_is_alive(body) ? WEB_TICKS : 0);
    if (body->activity == ACTIVITY_SLEEPING) {
        assert_true(body->stride.x == 0 && body->stride.y == 0 && animal->move.speed == 0);
    }
}

static void audit_body(const World *world, const Body *body) {
    assert_in_range(body->id, 1, world->last_id);
    assert_true(box_holds(space_box(&world->grid.space), body->position));
    assert_in_range(body->radius, 11, body->adult_radius);
    assert_in_range(body->morsels, 1, body_whole_morsels(body));
    const Diet diet = world_species(world, body->species)->diet;
    assert_true(body->diet == diet || body->id <= world->rebuilt_after[body->species]);
    assert_int_equal(body_is_plant(body), diet == DIET_PLANT);
    assert_between(body->incubation, INCUBATION_NONE, 10);
    if (!body_is_plant(body)) {
        audit_animal(world, body);
    }
    if (body_is_alive(body)) {
        assert_true(body->energy > 0 && body->energy <= body_store(body));
        assert_true(body->wounds < body_fatal_wounds(body));
        assert_true(body->age <= body_oldest_age(body, world->rules.longevity));
    } else {
        assert_int_equal(body->state, BODY_CORPSE);
        assert_false(body_is_plant(body));
        assert_true(body->energy == 0 && body->rot <= 60);
        assert_int_equal(world_animal_of(world, body)->move.speed, 0);
    }
}

static void audit_counters(const World *world) {
    int64_t alive[WORLD_MAX_SPECIES] = {0};
    bool *id_taken = memory_allocate((size_t)world->last_id + 1, sizeof *id_taken);
    int32_t corpses = 0;
    for (int32_t i = 0; i < world_body_count(world); i++) {
        const Body *body = world_body(world, i);
        audit_body(world, body);
        assert_false(id_taken[body->id]);
        id_taken[body->id] = true;
        alive[body->species] += body_is_alive(body);
        corpses += !body_is_alive(body);
    }
    free(id_taken);
    assert_int_equal(world_corpse_count(world), corpses);
    assert_int_equal(world->animals.count, world->bodies[ANIMALS].count);
    assert_int_equal(world->gone.count, 0);

    int64_t ever = 0;
    int64_t runs = 0;
    for (int32_t species = 0; species < world_species_count(world); species++) {
        const Census *census = world_census(world, species);
        assert_int_equal(census->alive, alive[species]);
        ever += census->alive;
        runs += census->race.runs;
        for (Cause cause = 0; cause < CAUSE_COUNT; cause++) {
            ever += census->died[cause];
        }
    }
    /* An entrant leaves after its heat. Catching up on travel skips the ids of the unborn. */
    assert_between(world->last_id - ever, 0,
                   (double)(world->past.travel.mark == 0 ? runs : world->last_id));
}

static void audit_eggs(const World *world) {
    int64_t dormant[WORLD_MAX_SPECIES] = {0};
    for (int32_t i = 0; i < world->grid.present.count; i++) {
        const int32_t chunk = world->grid.present.items[i];
        const EggArray *eggs = eggs_in_chunk(world, chunk);
        for (int32_t place = 0; place < eggs->count; place++) {
            const Egg *egg = &eggs->items[place];
            assert_true(place == 0 || egg->species > egg[-1].species);
            assert_int_equal(grid_index_of(&world->grid, chunk_of_pixel(egg->position)), chunk);
            assert_int_equal(world_terrain(world, egg->position), TERRAIN_SOIL);
            dormant[egg->species]++;
        }
    }
    for (int32_t species = 0; species < world_species_count(world); species++) {
        assert_int_equal(world_census(world, species)->dormant, dormant[species]);
    }
}

static int32_t chunk_index(const Grid *grid, Point cell) {
    return cell.y / CHUNK_CELLS * grid->chunks.x + cell.x / CHUNK_CELLS;
}

typedef struct {
    uint64_t solid[CHUNK_CELLS];
    Afloat afloat;
    uint64_t filled[BUCKET_WORDS];
} RebuiltChunk;

/* Only an animal can be on water. */
static void claim(const Grid *grid, RebuiltChunk *rebuilt, Point cell, bool is_animal) {
    if (grid->space.wraps) {
        cell = (Point){int_wrap(cell.x, grid->cells.x), int_wrap(cell.y, grid->cells.y)};
    }
    assert_true(cell.x >= 0 && cell.y >= 0 && cell.x < grid->cells.x && cell.y < grid->cells.y);
    const int32_t index = chunk_index(grid, cell);
    const Chunk *chunk = grid->table[index];
    assert_non_null(chunk);
    const int32_t y = cell.y % CHUNK_CELLS;
    const uint64_t bit = UINT64_C(1) << (uint32_t)cell.x % CHUNK_CELLS;
    const bool is_water =
        (chunk->layers[LAYER_TERRAIN][y] & ~chunk->layers[LAYER_ROCK][y] & bit) != 0;
    uint64_t *row =
        is_water && is_animal ? &rebuilt[index].afloat.rows[y] : &rebuilt[index].solid[y];
    if ((*row & bit) != 0) {
        fail_msg("two things share the cell (%d, %d)", cell.x, cell.y);
    }
    *row |= bit;
}

static void rebuild_body(const World *world, RebuiltChunk *rebuilt, const Body *body) {
    const Grid *grid = &world->grid;
    const Box square = body_square(body);
    for (int32_t y = square.min.y; y <= square.max.y; y++) {
        for (int32_t x = square.min.x; x <= square.max.x; x++) {
            claim(grid, rebuilt, (Point){x, y}, !body_is_plant(body));
        }
    }
    const Point cell = cell_of(body->position);
    const Point bucket = {cell.x % CHUNK_CELLS / 4, cell.y % CHUNK_CELLS / 4};
    const int32_t index = chunk_index(grid, cell);
    rebuilt[index].filled[bucket.y / 4] |= UINT64_C(1) << (bucket.y % 4 * 16 + bucket.x);
    assert_ptr_equal(world_body_at(world, grid->table[index]->buckets[bucket.y * 16 + bucket.x]),
                     body);
}

/* Terrain, and whatever lies past a wall. */
static void rebuild_ground(const Grid *grid, RebuiltChunk *rebuilt, int32_t index) {
    const int32_t width = grid->cells.x - index % grid->chunks.x * CHUNK_CELLS;
    const int32_t height = grid->cells.y - index / grid->chunks.x * CHUNK_CELLS;
    const uint64_t past_wall = width < CHUNK_CELLS ? UINT64_MAX << (width & 63) : 0;
    for (int32_t y = 0; y < CHUNK_CELLS; y++) {
        rebuilt[index].solid[y] =
            y < height ? grid->table[index]->layers[LAYER_TERRAIN][y] | past_wall : UINT64_MAX;
    }
}

static void audit_grid(const World *world) {
    const Grid *grid = &world->grid;
    const int32_t count = grid->chunks.x * grid->chunks.y;
    RebuiltChunk *rebuilt = memory_allocate((size_t)count, sizeof *rebuilt);
    for (int32_t i = 0; i < count; i++) {
        if (grid->table[i] != NULL) {
            rebuild_ground(grid, rebuilt, i);
        }
    }
    for (int32_t i = 0; i < world_body_count(world); i++) {
        rebuild_body(world, rebuilt, world_body(world, i));
    }
    for (int32_t i = 0; i < count; i++) {
        const Chunk *chunk = grid->table[i];
        if (chunk != NULL) {
            assert_memory_equal(chunk->layers[LAYER_SOLID], rebuilt[i].solid,
                                sizeof chunk->layers[LAYER_SOLID]);
            assert_memory_equal(grid_afloat(grid, chunk), &rebuilt[i].afloat, sizeof(Afloat));
            assert_memory_equal(chunk->filled, rebuilt[i].filled, sizeof chunk->filled);
        }
    }
    free(rebuilt);
}

static void audit_log(const Chunk *chunk) {
    if (chunk->log.is_present) {
        assert_in_range(chunk->log.x, LOG_REACH, CHUNK_CELLS - 1 - LOG_REACH);
        assert_in_range(chunk->log.y, LOG_REACH, CHUNK_CELLS - 1 - LOG_REACH);
        for (int32_t y = 0; y < CHUNK_CELLS; y++) {
            assert_int_equal(fallen_log_row(chunk->log, y) & ~chunk->layers[LAYER_ROCK][y], 0);
        }
    }
}

static void audit_topsoil(const World *world, const Topsoil *topsoil) {
    assert_between(topsoil->tended_until, 0, (double)world->tick + 1);
    for (int32_t i = 0; i < CHUNK_SODS * CHUNK_SODS; i++) {
        const Sod *sod = &topsoil->sods[i / CHUNK_SODS][i % CHUNK_SODS];
        assert_true(abs(sod->watering) <= MOST_WATERING && sod->humus <= MOST_HUMUS &&
                    sod->moisture <= MOST_MOISTURE);
        assert_true(topsoil_is_laid(topsoil) || memcmp(sod, &(Sod){0}, sizeof *sod) == 0);
    }
}

static void audit_ground(const World *world) {
    const Grid *grid = &world->grid;
    for (int32_t i = 0; i < grid->present.count; i++) {
        const Chunk *chunk = grid->table[grid->present.items[i]];
        audit_log(chunk);
        audit_topsoil(world, grid_topsoil(grid, chunk));
    }
    assert_between(world->groundwater.level, 0, MOST_GROUNDWATER);
    for (DeviceKind kind = 0; kind < DEVICE_COUNT; kind++) {
        assert_between(world->devices[kind].ticks_left, 0, COMMAND_MAX_TICKS);
        assert_true(box_holds(space_box(&grid->space), world->devices[kind].position));
    }
}

void audit_world(const World *world) {
    audit_ground(world);
    audit_counters(world);
    audit_eggs(world);
    audit_grid(world);
}
