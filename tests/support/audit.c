#include "support/audit.h"

#include "sim/core/state.h"
#include "sim/ecology/eggs.h"
#include "support/unit.h"

static void audit_body(const World *world, const Body *body) {
    assert_in_range(body->id, 1, world->last_id);
    assert_true(box_holds(space_box(&world->grid.space), body->position));
    assert_in_range(body->radius, 11, body->adult_radius);
    assert_in_range(body->morsels, 1, body_whole_morsels(body));
    const Diet diet = world_species(world, body->species)->diet;
    assert_true(body->diet == diet || body->id <= world->rebuilt_after[body->species]);
    assert_int_equal(body_is_plant(body), diet == DIET_PLANT);
    assert_between(body->incubation, INCUBATION_NONE, 10);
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
    assert_between(world->last_id - ever, 0, (double)runs); /* an entrant leaves after its heat */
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

static void claim(const Grid *grid, Chunk *rebuilt, Point cell) {
    if (grid->space.wraps) {
        cell = (Point){int_wrap(cell.x, grid->cells.x), int_wrap(cell.y, grid->cells.y)};
    }
    assert_true(cell.x >= 0 && cell.y >= 0 && cell.x < grid->cells.x && cell.y < grid->cells.y);
    assert_non_null(grid->table[chunk_index(grid, cell)]);
    uint64_t *row = &rebuilt[chunk_index(grid, cell)].layers[LAYER_SOLID][cell.y % CHUNK_CELLS];
    const uint64_t bit = UINT64_C(1) << (uint32_t)cell.x % CHUNK_CELLS;
    if ((*row & bit) != 0) {
        fail_msg("two things share the cell (%d, %d)", cell.x, cell.y);
    }
    *row |= bit;
}

static void rebuild_body(const World *world, Chunk *rebuilt, const Body *body) {
    const Grid *grid = &world->grid;
    const Box square = body_square(body);
    for (int32_t y = square.min.y; y <= square.max.y; y++) {
        for (int32_t x = square.min.x; x <= square.max.x; x++) {
            claim(grid, rebuilt, (Point){x, y});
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
static void rebuild_ground(const Grid *grid, Chunk *rebuilt, int32_t index) {
    const int32_t width = grid->cells.x - index % grid->chunks.x * CHUNK_CELLS;
    const int32_t height = grid->cells.y - index / grid->chunks.x * CHUNK_CELLS;
    const uint64_t past_wall = width < CHUNK_CELLS ? UINT64_MAX << (width & 63) : 0;
    for (int32_t y = 0; y < CHUNK_CELLS; y++) {
        rebuilt[index].layers[LAYER_SOLID][y] =
            y < height ? grid->table[index]->layers[LAYER_TERRAIN][y] | past_wall : UINT64_MAX;
    }
}

static void audit_grid(const World *world) {
    const Grid *grid = &world->grid;
    const int32_t count = grid->chunks.x * grid->chunks.y;
    Chunk *rebuilt = memory_allocate((size_t)count, sizeof *rebuilt);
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
            assert_memory_equal(chunk->layers[LAYER_SOLID], rebuilt[i].layers[LAYER_SOLID],
                                sizeof chunk->layers[LAYER_SOLID]);
            assert_memory_equal(chunk->filled, rebuilt[i].filled, sizeof chunk->filled);
        }
    }
    free(rebuilt);
}

void audit_world(const World *world) {
    audit_counters(world);
    audit_eggs(world);
    audit_grid(world);
}
