/* The endless world: its land, and its chunks falling asleep and waking. */
#include "sim/core/bodies.h"
#include "sim/phases/phases.h"
#include "store/chunk_codec.h"
#include "support/roaming.h"
#include "support/saga.h"
#include "support/scratch.h"
#include "support/unit.h"

#ifdef __SANITIZE_ADDRESS__
size_t __sanitizer_get_current_allocated_bytes(void);
#define HEAP_BYTES() __sanitizer_get_current_allocated_bytes()
#elif defined(__GLIBC__)
#include <malloc.h>
#define HEAP_BYTES() (mallinfo2().uordblks + mallinfo2().hblkhd)
#endif

enum { MIDDLE = ENDLESS_CHUNKS / 2 };

static const Point HOME = {MIDDLE * CHUNK_SIZE + 250, MIDDLE *CHUNK_SIZE + 250};

static void step(World *world, int32_t ticks) {
    for (int32_t i = 0; i < ticks; i++) {
        world_step(world);
    }
}

static Point find_bare_cell(const World *world, Point from) {
    while (grid_any(&world->grid, LAYER_SOLID, box_around(cell_of(from), 0))) {
        from.x += CELL_SIZE;
    }
    return from;
}

/* But for its moisture, which catches up with the weather when it wakes. */
static uint64_t hash_of_chunk(const World *world, Point chunk) {
    ChunkData data = chunk_data_borrow(world, chunk);
    data.topsoil.tended_until = topsoil_is_laid(&data.topsoil);
    for (int32_t i = 0; i < CHUNK_SODS * CHUNK_SODS; i++) {
        data.topsoil.sods[i / CHUNK_SODS][i % CHUNK_SODS].moisture = 0;
    }
    const uint64_t hash = chunk_data_hash(&data);
    free(data.bodies.items);
    return hash;
}

TEST(a_lap_of_the_world_comes_back_to_a_rock_painted_there) {
    World *world = roaming_open(1);
    step(world, 20);
    const Point spot = find_bare_cell(world, HOME);
    const Command paint = {COMMAND_PAINT, .point = spot, .from = spot, .terrain = TERRAIN_ROCK};
    assert_int_equal(world_apply(world, &paint).count, 1);
    const uint64_t before = hash_of_chunk(world, chunk_of_pixel(spot));
    for (int32_t gone = 0; gone < ENDLESS_CHUNKS; gone += 8) {
        roam(world, 8, 0);
        const bool is_near = gone == 0 || gone == ENDLESS_CHUNKS - 8;
        assert_int_equal(grid_chunk(&world->grid, chunk_of_pixel(spot)) != NULL, is_near);
    }
    assert_point(world_awake_area(world).observer, MIDDLE, MIDDLE);
    assert_int_equal(world_terrain(world, spot), TERRAIN_ROCK);
    assert_int_equal(hash_of_chunk(world, chunk_of_pixel(spot)), before);
    const ChunkStatus status = status_of(world);
    assert_int_equal(status.awake_count + status.asleep_count, ENDLESS_CHUNKS * AWAKE_SIDE);
    world_destroy(world);
}

TEST(those_left_behind_wait_for_the_next_change_of_chunk) {
    World *world = roaming_open(1);
    assert_int_equal(status_of(world).awake_count, 121);
    roam(world, 1, 0);
    assert_int_equal(status_of(world).awake_count, 132);
    assert_int_equal(status_of(world).asleep_count, 0);
    roam(world, 0, 0);
    assert_int_equal(status_of(world).asleep_count, 0);
    roam(world, 1, 0);
    assert_int_equal(status_of(world).awake_count, 132);
    assert_int_equal(status_of(world).asleep_count, 11);
    assert_null(grid_chunk(&world->grid, (Point){MIDDLE - 5, MIDDLE}));
    roam(world, 50, 50);
    assert_int_equal(status_of(world).awake_count, MOST_AWAKE);
    world_destroy(world);
}

TEST(pacing_over_a_border_loads_nothing_again) {
    World *world = roaming_open(1);
    for (int32_t i = 0; i < 4; i++) {
        roam(world, 1, 0);
    }
    roam(world, -1, 0);
    const ChunkStatus before = status_of(world);
    assert_true(before.loads >= 4 * AWAKE_SIDE && before.asleep_count > 0);
    for (int32_t i = 0; i < 10; i++) {
        roam(world, i % 2 == 0 ? 1 : -1, 0);
        step(world, 1);
        assert_int_equal(status_of(world).loads, before.loads);
        assert_int_equal(status_of(world).asleep_count, before.asleep_count);
    }
    world_destroy(world);
}

/* Every body that there is, awake or not. */
static void list_bodies(const World *world, BodyArray *bodies) {
    for (int32_t i = 0; i < world_body_count(world); i++) {
        ARRAY_PUSH(bodies, *world_body(world, i));
    }
    for (int32_t i = 0; i < world->endless.border.count; i++) {
        ARRAY_PUSH(bodies, world->endless.border.items[i].body);
    }
    SleepingChunkArray sleepers = {0};
    chunk_store_list(world, &sleepers);
    Coder coder = {0};
    for (int32_t i = 0; i < sleepers.count; i++) {
        Error error;
        ChunkData data;
        Blob *blob = swapped_chunk_fetch(sleepers.items[i].swapped, &error);
        assert_true(chunk_data_unpack(&coder, blob, world,
                                      grid_chunk_at(&world->grid, sleepers.items[i].swapped->chunk),
                                      &data, &error));
        for (int32_t j = 0; j < data.bodies.count; j++) {
            ARRAY_PUSH(bodies, data.bodies.items[j].body);
        }
        chunk_data_destroy(&data);
        blob_release(blob);
        swapped_chunk_release(sleepers.items[i].swapped);
    }
    coder_destroy(&coder);
    free(sleepers.items);
}

static void expect_everybody_once(const World *world) {
    BodyArray bodies = {0};
    list_bodies(world, &bodies);
    bool *is_met = memory_allocate((size_t)world->last_id + 1, sizeof *is_met);
    int64_t ever = 0;
    for (int32_t i = 0; i < bodies.count; i++) {
        assert_false(is_met[bodies.items[i].id]);
        is_met[bodies.items[i].id] = true;
        ever += body_is_alive(&bodies.items[i]);
    }
    for (int32_t i = 0; i < world->species.count * CAUSE_COUNT; i++) {
        ever += world->census.items[i / CAUSE_COUNT].died[i % CAUSE_COUNT];
    }
    assert_int_equal(ever, world->last_id);
    free(is_met);
    free(bodies.items);
}

/* Where all neighbors are awake, a chunk is solid under its terrain and the bodies, and nowhere
 * else: no cell that was held for a sleeper is left over, and none is shared. */
static void expect_no_stray_cells(const World *world) {
    const Grid *grid = &world->grid;
    const Box inner = box_grow(box_cells(world_spawn_area(world)), -CHUNK_CELLS);
    int64_t covered = 0;
    for (int32_t i = 0; i < world_body_count(world); i++) {
        const Body *body = world_body(world, i);
        const Box square = body_square(body);
        assert_true(grid_is_present(grid, square));
        const bool is_afloat = grid_any(grid, LAYER_TERRAIN, square);
        assert_false(grid_any(grid, LAYER_ROCK, square));
        assert_true(!is_afloat || lifestyle_crosses_water(world_lifestyle(world, body)));
        assert_true(body_is_plant(body) || world_animal_of(world, body)->is_afloat == is_afloat);
        const Box part =
            box_intersect(space_cells_near(&grid->space, square, box_center(inner)), inner);
        covered += box_is_empty(part) ? 0 : box_size(part).x * box_size(part).y;
    }
    for (Point at = inner.min; at.y < inner.max.y; at.y += CHUNK_CELLS) {
        for (at.x = inner.min.x; at.x < inner.max.x; at.x += CHUNK_CELLS) {
            const Chunk *chunk = grid_chunk(grid, chunk_of_pixel(cell_origin(at)));
            for (int32_t y = 0; y < CHUNK_CELLS; y++) {
                covered -=
                    bits_count(chunk->layers[LAYER_SOLID][y] ^ chunk->layers[LAYER_TERRAIN][y]) +
                    bits_count(grid_afloat(grid, chunk)->rows[y]);
            }
        }
    }
    assert_int_equal(covered, 0);
}

/* A pond on every corner of the chunks there, with a swimmer that lies over all four. */
static void launch_swimmers(World *world) {
    Command drop = {COMMAND_DROP, .species = species_default("Rower", DIET_HERBIVORE)};
    drop.species.lifestyle = LIFESTYLE_SWIMMER;
    for (int32_t i = 0; i < 9 * 9; i++) {
        drop.point = point_scale((Point){i % 9 - 4, i / 9 - 4}, CHUNK_SIZE);
        world_apply(world, &(Command){COMMAND_PAINT, .point = drop.point, .from = drop.point,
                                      .terrain = TERRAIN_WATER, .brush = 6});
        assert_int_equal(world_apply(world, &drop).verdict, VERDICT_DONE);
    }
}

/* About the corner where both seams meet, and with a twin that is restored at each step. */
TEST(no_body_is_lost_or_doubled_at_a_border) {
    World *world = roaming_open(2);
    roam(world, MIDDLE, MIDDLE);
    launch_swimmers(world);
    Dice dice = {2};
    int32_t straddlers = 0;
    int32_t straddlers_afloat = 0;
    for (int32_t i = 0; i < 16; i++) {
        const Point to = {dice_range(&dice, -3, 3), dice_range(&dice, -3, 3)};
        Snapshot *snapshot = snapshot_take(world, NULL);
        World *twins[] = {world, saga_restore(snapshot)};
        for (int32_t twin = 0; twin < 2; twin++) {
            const Command command = observe_chunk(to);
            world_apply(twins[twin], &command);
            step(twins[twin], 6);
        }
        assert_same_world(twins[0], twins[1]);
        world_destroy(twins[1]);
        snapshot_release(snapshot);
        straddlers += world->endless.border.count;
        for (int32_t j = 0; j < world->endless.border.count; j++) {
            straddlers_afloat += world->endless.border.items[j].animal.is_afloat;
        }
        expect_no_stray_cells(world);
    }
    assert_true(straddlers > 100 && straddlers_afloat > 20);
    expect_everybody_once(world);
    world_destroy(world);
}

static const Body *find_diarist(const World *world) {
    FOR_EACH_BODY(body, world, ANIMALS) {
        if (world_memory(world, body)->size > 0) {
            return body;
        }
    }
    fail();
    return NULL;
}

TEST(no_time_passes_for_a_sleeper_and_it_keeps_its_memory) {
    World *world = roaming_open(1);
    step(world, 7);
    const Body before = *find_diarist(world);
    Bytes memory = {0};
    const Bytes *kept = world_memory(world, find_diarist(world));
    bytes_set(&memory, bytes_data(kept), kept->size);
    roam(world, 30, 0);
    roam(world, 1, 0);
    assert_null(bodies_find(world, before.id));
    step(world, 10);
    roam(world, -31, 0);
    const Body *after = bodies_find(world, before.id);
    assert_memory_equal(after, &before, sizeof before);
    assert_int_equal(world_memory(world, after)->size, memory.size);
    assert_memory_equal(bytes_data(world_memory(world, after)), bytes_data(&memory), memory.size);
    bytes_clear(&memory);
    world_destroy(world);
}

static void march_east(Turn *turn, void *context) {
    (void)context;
    turn_move_to(turn, point_add(turn_self(turn)->position, (Point){200, 0}), 5);
}

TEST(nothing_walks_or_is_put_into_a_sleeping_chunk) {
    World *world = roaming_open(1);
    const int32_t edge = world_spawn_area(world).max.x;
    Command drop = {COMMAND_DROP, species_default("Marcher", DIET_HERBIVORE), .point = HOME};
    drop.species.brain.think = march_east;
    drop.point.x = edge + 200;
    assert_int_equal(world_apply(world, &drop).verdict, VERDICT_ASLEEP);
    const Command paint = {COMMAND_PAINT, .point = drop.point, .from = drop.point, .brush = 3};
    assert_int_equal(world_apply(world, &paint).verdict, VERDICT_ASLEEP);
    assert_int_equal(world_terrain(world, drop.point), TERRAIN_ROCK);

    drop.point.x = edge - 40;
    while (grid_any(&world->grid, LAYER_SOLID,
                    box_grow((Box){cell_of(drop.point), cell_of(drop.point)}, 5))) {
        drop.point.y += CELL_SIZE;
    }
    assert_int_equal(world_apply(world, &drop).verdict, VERDICT_DONE);
    const BodyId id = world->last_id;
    step(world, 10);
    assert_int_equal(box_pixels(body_square(bodies_find(world, id))).max.x, edge);
    roam(world, 1, 0);
    const Point stopped = bodies_find(world, id)->position;
    step(world, 3);
    assert_true(bodies_find(world, id)->position.x > stopped.x);
    world_destroy(world);
}

static bool has(const ChunkData *data, Layer layer, int32_t x, int32_t y) {
    return (data->layers[layer][y] >> x & 1) != 0;
}

/* Along the world's own seam, where the cells on either side are made apart. */
TEST(new_land_is_as_likely_to_change_across_a_border_as_anywhere) {
    World *world = roaming_open(3);
    for (Layer layer = LAYER_SOLID; layer <= LAYER_TERRAIN; layer++) {
        int32_t across = 0;
        int32_t within = 0;
        int32_t at_border = 0;
        int32_t inside = 0;
        for (int32_t row = 0; row < ENDLESS_CHUNKS; row++) {
            ChunkData west = chunk_data_generate(&world->endless.region_map, 3,
                                                 (Point){ENDLESS_CHUNKS - 1, row});
            ChunkData east = chunk_data_generate(&world->endless.region_map, 3, (Point){0, row});
            assert_int_equal(west.moss.damp[0][1], east.moss.damp[0][0]);
            for (int32_t y = 0; y < CHUNK_CELLS; y++) {
                across += has(&west, layer, 63, y) != has(&east, layer, 0, y);
                within += has(&east, layer, 31, y) != has(&east, layer, 32, y);
                at_border += has(&east, layer, 0, y);
                inside += has(&east, layer, 32, y);
            }
            chunk_data_destroy(&west);
            chunk_data_destroy(&east);
        }
        assert_between(across, 0.6 * within, 1.5 * within);
        assert_between(at_border, 0.7 * inside, 1.4 * inside);
        assert_true(within > 50);
    }
    world_destroy(world);
}

TEST(regions_differ_in_their_ground_and_their_inhabitants) {
    World *world = roaming_open(1);
    const RegionMap *region_map = &world->endless.region_map;
    int32_t rock[2] = {0};
    int32_t water[2] = {0};
    int32_t rovers[2] = {0};
    for (int32_t i = 0; i < 300; i++) {
        const Point chunk = {i * 7 % ENDLESS_CHUNKS, i * 13 % ENDLESS_CHUNKS};
        const Shares shares = region_map_shares(region_map, 1, box_center(chunk_cells(chunk)));
        const int32_t region = shares.of[1] > 0;
        if (shares.of[region] < REGION_WHOLE_SHARE) {
            continue; /* where they fade into each other */
        }
        ChunkData data = chunk_data_generate(region_map, 1, chunk);
        for (int32_t y = 0; y < CHUNK_CELLS; y++) {
            rock[region] += bits_count(data.layers[LAYER_ROCK][y]);
            water[region] += bits_count(data.layers[LAYER_TERRAIN][y] ^ data.layers[LAYER_ROCK][y]);
        }
        for (int32_t j = 0; j < data.pending_bodies.count; j++) {
            rovers[region] +=
                data.pending_bodies.items[j].species == world_find_species(world, "Rover");
        }
        chunk_data_destroy(&data);
    }
    assert_true(rock[0] > 5 * rock[1] && water[1] > 5 * water[0] && rovers[0] > 5 * rovers[1]);
    assert_ptr_equal(region_map_region_at(region_map, 1, cell_of(HOME)), &region_map->regions[0]);
    world_destroy(world);
}

#ifdef HEAP_BYTES
static size_t heap_after(World *world, int32_t chunks) {
    for (int32_t i = 0; i < chunks; i++) {
        roam(world, 1, 0);
        step(world, i % 4 == 0);
    }
    assert_true(chunk_swap_flush(chunk_store_swap(world), &(Error){0}));
    while (status_of(world).loading_count > 0) {
    }
    return HEAP_BYTES();
}

TEST(ten_times_the_distance_takes_little_more_memory) {
    const size_t bare = HEAP_BYTES();
    World *world = roaming_open(1);
    const size_t near = heap_after(world, 20) - bare;
    const size_t far = heap_after(world, 180) - bare;
    assert_true(status_of(world).asleep_count > 2000);
    assert_between((double)far / (double)near, 0.8, 1.2);
    world_destroy(world);
}
#endif

TEST(the_players_animal_is_handed_back_if_it_falls_asleep) {
    World *world = roaming_open(1);
    world_apply(world, &(Command){COMMAND_TAKE_OVER, .body = world->bodies[ANIMALS].items[0].id});
    assert_non_null(world_avatar(world));
    roam(world, 20, 0);
    roam(world, 1, 0);
    assert_int_equal(world_apply(world, &(Command){.kind = COMMAND_STEER}).verdict,
                     VERDICT_NO_ANIMAL);
    world_destroy(world);
}

TEST(waking_twice_the_land_makes_nobody_sick_and_sleepers_bring_no_migrants) {
    World *world = roaming_open(1);
    world->rules.cap = RULE_AUTO;
    world->rules.migrants = true;
    const int32_t cap = AWAKE_SIDE * AWAKE_SIDE * CHUNK_SIZE * CHUNK_SIZE / 20000;
    const Command rovers = {COMMAND_INTRODUCE, .species = *world_species(world, 1)};
    while (world_body_count(world) < cap - 20) {
        world_apply(world, &rovers);
    }
    roam(world, AWAKE_SIDE, 0);
    assert_true(world_body_count(world) > cap);
    const Command mayfly = {COMMAND_DROP, species_default("Mayfly", DIET_HERBIVORE), .point = HOME};
    assert_int_equal(world_apply(world, &mayfly).verdict, VERDICT_DONE);
    world_apply(world, &(Command){COMMAND_REMOVE, .body = world->last_id});
    world->tick = MIGRATION_TICKS - 2;
    step(world, 4);
    assert_int_equal(world->census.items[1].died[CAUSE_SICK], 0);
    assert_int_equal(world->census.items[world_find_species(world, "Mayfly")].alive, 0);
    world_destroy(world);
}

typedef enum { ON_ANOTHER, PLANT_ON_WATER, ANIMAL_ON_ROCK, WITH_A_TAKEN_ID, FORGERY_COUNT } Forgery;

/* False if the chunk has nobody who suits. */
static bool forge(const World *world, ChunkData *data, Forgery forgery) {
    for (int32_t i = 1; i < data->bodies.count; i++) {
        Body *body = &data->bodies.items[i].body;
        const Point cell = cell_of(body->position);
        if ((bodies_find(world, body->id) == NULL) != (forgery == WITH_A_TAKEN_ID) ||
            forgery == (body_is_plant(body) ? ANIMAL_ON_ROCK : PLANT_ON_WATER)) {
            continue;
        }
        if (forgery == ON_ANOTHER) {
            body->position = data->bodies.items[0].body.position;
        } else if (forgery != WITH_A_TAKEN_ID) {
            const uint64_t bit = UINT64_C(1) << cell.x % CHUNK_CELLS;
            data->layers[LAYER_TERRAIN][cell.y % CHUNK_CELLS] |= bit;
            data->layers[LAYER_ROCK][cell.y % CHUNK_CELLS] |= forgery == ANIMAL_ON_ROCK ? bit : 0;
        } else {
            body->id = world->bodies[ANIMALS].items[0].id;
        }
        return true;
    }
    return false;
}

TEST(a_forged_chunk_is_refused_and_loses_nobody_in_silence) {
    World *world = roaming_open(1);
    for (Forgery forgery = 0; forgery < FORGERY_COUNT; forgery++) {
        Snapshot *snapshot = snapshot_take(world, NULL);
        bool is_forged = false;
        for (int32_t i = 0; !is_forged && i < world->grid.present.count; i++) {
            ChunkData data =
                chunk_data_borrow(world, grid_chunk_at(&world->grid, world->grid.present.items[i]));
            is_forged = forge(world, &data, forgery);
            Coder coder = {0};
            Blob **part = &snapshot->parts[1 + snapshot->species_count + i];
            blob_release(*part);
            *part = chunk_data_pack(&coder, world, data, NULL);
            coder_destroy(&coder);
            free(data.bodies.items);
        }
        Error error;
        assert_null(snapshot_restore(snapshot, NO_PLUGINS, &error));
        assert_mentions(error.message,
                        forgery == WITH_A_TAKEN_ID ? "impossible body->id" : "impossible overlap");
        snapshot_release(snapshot);
    }
    world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lap_of_the_world_comes_back_to_a_rock_painted_there),
        cmocka_unit_test(those_left_behind_wait_for_the_next_change_of_chunk),
        cmocka_unit_test(pacing_over_a_border_loads_nothing_again),
        cmocka_unit_test(no_body_is_lost_or_doubled_at_a_border),
        cmocka_unit_test(no_time_passes_for_a_sleeper_and_it_keeps_its_memory),
        cmocka_unit_test(nothing_walks_or_is_put_into_a_sleeping_chunk),
        cmocka_unit_test(new_land_is_as_likely_to_change_across_a_border_as_anywhere),
        cmocka_unit_test(regions_differ_in_their_ground_and_their_inhabitants),
        cmocka_unit_test(the_players_animal_is_handed_back_if_it_falls_asleep),
        cmocka_unit_test(waking_twice_the_land_makes_nobody_sick_and_sleepers_bring_no_migrants),
        cmocka_unit_test(a_forged_chunk_is_refused_and_loses_nobody_in_silence),
#ifdef HEAP_BYTES
        cmocka_unit_test(ten_times_the_distance_takes_little_more_memory),
#endif
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
