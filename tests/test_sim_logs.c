/* Fallen logs. */
#include "base/bits.h"
#include "sim/core/enclosure.h"
#include "support/saga.h"
#include "support/stage.h"

static Stage *open_woods(uint64_t seed, int32_t other_percent) {
    const Space space = seed % 2 == 0 ? wrapping(1536, 1024) : walled(1400, 1096);
    Stage *stage = stage_open_with((WorldConfig){space, seed, timeless_rules()});
    world_grow_landscape(stage->world, other_percent, other_percent);
    world_fell_logs(stage->world, 100);
    return stage;
}

static int32_t count_logs(const Grid *grid) {
    int32_t count = 0;
    for (int32_t i = 0; i < grid->present.count; i++) {
        count += grid->table[i]->log.is_present;
    }
    return count;
}

static int32_t count_cells(const Chunk *chunk, Layer layer) {
    int32_t count = 0;
    for (int32_t y = 0; y < CHUNK_CELLS; y++) {
        count += bits_count(chunk->layers[layer][y]);
    }
    return count;
}

static Point middle_of(const FallenLog *log) {
    return cell_origin((Point){log->x, log->y});
}

TEST(a_log_is_rock_of_its_stated_size_in_any_direction) {
    const double area = (double)LOG_LENGTH * LOG_THICKNESS / (CELL_SIZE * CELL_SIZE);
    for (uint64_t seed = 0; seed < 100; seed += 2) {
        Stage *stage = open_woods(seed, 0);
        const Chunk *chunk = stage->world->grid.table[0];
        assert_int_equal(world_terrain(stage->world, middle_of(&chunk->log)), TERRAIN_ROCK);
        assert_between(count_cells(chunk, LAYER_ROCK), 0.8 * area, 1.2 * area);
        stage_close(stage);
    }
}

TEST(logs_seal_no_pocket) {
    int32_t logs = 0;
    for (uint64_t seed = 1; seed <= 40; seed++) {
        Stage *stage = open_woods(seed, (int32_t)seed % 5);
        Grid *grid = &stage->world->grid;
        Point home = {-1, -1};
        for (int32_t i = 0; i < grid->cells.x * grid->cells.y; i++) {
            const Point cell = {i % grid->cells.x, i / grid->cells.x};
            if (!grid_any(grid, LAYER_SOLID, box_around(cell, NEWBORN_CELL_RADIUS))) {
                home = home.x < 0 ? cell : home;
                assert_true(enclosure_joins(grid, home, cell));
            }
        }
        logs += count_logs(grid);
        stage_close(stage);
    }
    assert_true(logs > 100);
}

TEST(a_log_that_loses_a_cell_vanishes_whole_and_no_other_does) {
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++) {
        Stage *stage = open_woods(2, 0);
        const Grid *grid = &stage->world->grid;
        const Chunk *chunk = grid->table[0];
        const int32_t logs = count_logs(grid);
        const int32_t cells = count_cells(chunk, LAYER_TERRAIN);
        const Point spot = point_subtract(middle_of(&chunk->log), grid->space.size);
        stage_apply(stage,
                    (Command){COMMAND_PAINT, .from = spot, .point = spot, .terrain = terrain});
        assert_int_equal(count_logs(grid), logs - (terrain != TERRAIN_ROCK));
        assert_int_equal(count_cells(chunk, LAYER_TERRAIN),
                         terrain == TERRAIN_ROCK ? cells : terrain == TERRAIN_WATER);
        stage_close(stage);
    }
}

TEST(a_stroke_across_the_seam_clears_the_logs_on_both_sides) {
    Stage *stage = open_woods(2, 0);
    const Grid *grid = &stage->world->grid;
    const Chunk *east = grid->table[grid->chunks.x - 1];
    Command stroke = {COMMAND_PAINT, .from = middle_of(&east->log),
                      .point = middle_of(&grid->table[0]->log)};
    stroke.from.x -= CHUNK_SIZE;
    stage_apply(stage, stroke);
    assert_int_equal(count_cells(east, LAYER_TERRAIN) + count_cells(grid->table[0], LAYER_TERRAIN),
                     0);
    stage_close(stage);
}

TEST(logs_are_still_logs_after_a_save) {
    Stage *stage = open_woods(1, 2);
    Snapshot *snapshot = snapshot_take(stage->world, NULL);
    World *restored = saga_restore(snapshot);
    assert_true(count_logs(&restored->grid) > 0);
    assert_same_world(restored, stage->world);
    world_destroy(restored);
    snapshot_release(snapshot);
    stage_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_log_is_rock_of_its_stated_size_in_any_direction),
        cmocka_unit_test(logs_seal_no_pocket),
        cmocka_unit_test(a_log_that_loses_a_cell_vanishes_whole_and_no_other_does),
        cmocka_unit_test(a_stroke_across_the_seam_clears_the_logs_on_both_sides),
        cmocka_unit_test(logs_are_still_logs_after_a_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
