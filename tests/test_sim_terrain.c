/* Rocks, walls, absent chunks and the seam of a wrapping world. */
#include "support/clutter.h"
#include "support/rocks.h"

#define RUNNER HERBIVORE(.store = 50, .speed = 50, .fill = 1)

static Blocker run_into(Stage *stage, BodyId id, int32_t x, int32_t y) {
    stage_order(stage, id, MOVE(x, y, 20));
    do {
        stage_step(stage, 1);
    } while (stage_events(stage, id)->happened == 0);
    assert_int_equal(stage_events(stage, id)->happened, EVENT_BLOCKED);
    return stage_events(stage, id)->blocker;
}

TEST(a_rock_covers_every_cell_that_it_touches) {
    Stage *stage = stage_open(1024);
    add_rock(stage->world, (Box){{7, 511}, {800, 512}});
    const CellMap map = map_world(stage->world);
    for (Point cell = {0, 0}; cell.y < 128; cell.y++) {
        for (cell.x = 0; cell.x < 128; cell.x++) {
            assert_int_equal(map_at(&map, cell) == MAP_ROCK,
                             box_holds((Box){{0, 63}, {100, 64}}, cell));
        }
    }
    free(map.cells);
    stage_close(stage);
}

TEST(a_walker_is_told_which_cell_of_rock_it_hit) {
    Stage *stage = stage_open(512);
    add_rock(stage->world, (Box){{200, 0}, {263, 300}});
    const BodyId me = stage_put(stage, 100, 100, RUNNER);
    const Blocker blocker = run_into(stage, me, 400, 100);
    assert_point(stage_body(stage, me)->position, 183, 100);
    assert_true(blocker.kind == BLOCKER_TERRAIN && blocker.body == NOBODY &&
                blocker.cell_radius == 0);
    assert_point(blocker.cell, 25, 12);
    stage_close(stage);
}

TEST(walls_need_not_fall_on_whole_chunks) {
    Stage *stage = stage_open_with((WorldConfig){walled(520, 200), 1, plain_rules()});
    const BodyId me = stage_put(stage, 100, 100, RUNNER);
    assert_int_equal(run_into(stage, me, 519, 100).kind, BLOCKER_WALL);
    assert_int_equal(run_into(stage, me, 503, 199).kind, BLOCKER_WALL);
    assert_point(stage_body(stage, me)->position, 503, 183);
    assert_int_equal(run_into(stage, me, 0, 183).kind, BLOCKER_WALL);
    assert_int_equal(run_into(stage, me, 16, 0).kind, BLOCKER_WALL);
    assert_point(stage_body(stage, me)->position, 16, 16);
    stage_close(stage);
}

TEST(an_absent_chunk_is_solid) {
    Stage *stage = stage_open_with((WorldConfig){walled(1024, 512), 1, plain_rules()});
    const uint64_t whole = world_hash(stage->world);
    grid_release(&stage->world->grid, (Point){1, 0});
    assert_int_not_equal(world_hash(stage->world), whole);

    const BodyId me = stage_put(stage, 400, 100, RUNNER);
    assert_int_equal(run_into(stage, me, 900, 100).kind, BLOCKER_WALL);
    assert_point(stage_body(stage, me)->position, 495, 100);
    Command command = {COMMAND_DROP, role_species(PLANT()), .point = {800, 200}};
    assert_int_equal(world_apply(stage->world, &command).count, 0);
    command.kind = COMMAND_INTRODUCE;
    assert_int_equal(world_apply(stage->world, &command).count, 10);
    stage_step(stage, 1);
    stage_close(stage);
}

static Stage *open_torus(Rules rules) {
    return stage_open_with((WorldConfig){wrapping(1024, 512), 1, rules});
}

TEST(a_walk_takes_the_short_way_across_the_seam) {
    Stage *stage = open_torus(plain_rules());
    const BodyId me = stage_put(stage, 1014, 502, RUNNER);
    stage_order(stage, me, MOVE(10, 10, 15));
    stage_step(stage, 1);
    assert_point(stage_body(stage, me)->position, 0, 0);
    assert_near(stage_body(stage, me)->energy, 554 * 11 - 0.011 - 0.005 * 11 * 15 * 15);
    stage_order(stage, me, MOVE(-5, 512, 15));
    stage_step(stage, 1);
    assert_point(stage_body(stage, me)->position, 1019, 0);
    assert_int_equal(stage_events(stage, me)->happened, EVENT_ARRIVED);
    stage_close(stage);
}

TEST(things_block_across_the_seam) {
    Stage *stage = open_torus(plain_rules());
    add_rock(stage->world, (Box){{0, 504}, {200, 511}});
    const BodyId plant = stage_put(stage, 1016, 100, PLANT());
    const BodyId me = stage_put(stage, 100, 100, RUNNER);
    assert_int_equal(run_into(stage, me, 900, 100).body, plant);
    assert_point(run_into(stage, me, 32, 400).cell, 4, 63);
    assert_point(stage_body(stage, me)->position, 32, 16);
    stage_close(stage);
}

TEST(animals_see_eat_and_fight_across_the_seam) {
    Stage *stage = open_torus(plain_rules());
    const BodyId me = stage_put(stage, 8, 8, CARNIVORE());
    const BodyId corpse = stage_put(stage, 992, 480, HERBIVORE(.dead = true));
    const BodyId foe = stage_put(stage, 984, 16, HERBIVORE());
    Survey survey;
    survey_take(&survey, stage->world, stage_body(stage, me));
    assert_true(survey_look_up(&survey, corpse)->in_view);
    assert_point(survey_look_up(&survey, corpse)->offset, -40, -40);
    assert_int_equal(survey_look_up(&survey, foe)->gap, 1);

    stage_order(stage, me, EAT(corpse));
    stage_order(stage, me, ATTACK(foe));
    stage_step(stage, 1);
    assert_int_equal(stage_body(stage, corpse)->morsels, 275 - 11);
    assert_true(events_have_attacker(stage_events(stage, foe), me));
    stage_close(stage);
}

TEST(the_young_are_born_on_every_side_of_the_seam) {
    Rules rules = plain_rules();
    rules.birth_range = 128;
    Stage *stage = open_torus(rules);
    const Space space = world_space(stage->world);
    const BodyId parent = stage_put(stage, 0, 0, HERBIVORE());
    uint32_t quarters = 0;
    for (int32_t i = 0; i < 40; i++) {
        stage_body(stage, parent)->incubation = 10;
        stage_step(stage, 1);
        const Point at = stage_body(stage, stage->world->last_id)->position;
        assert_true(box_holds(space_box(&space), at));
        assert_between(point_extent(space_offset(&space, (Point){0, 0}, at)), 40, 128);
        quarters |= 1U << (at.x / 512 + 2 * (at.y / 256));
        stage_remove(stage, stage->world->last_id);
    }
    assert_int_equal(quarters, 15);
    stage_close(stage);
}

TEST(a_teleporter_catches_across_the_seam) {
    Rules rules = plain_rules();
    rules.teleporters = 1;
    Stage *stage = open_torus(rules);
    stage->world->teleporters.items[0].corner = (Point){1000, 500};
    const BodyId me = stage_put(stage, 20, 20, HERBIVORE());
    stage_step(stage, 1);
    assert_int_equal(stage_events(stage, me)->happened, EVENT_TELEPORTED);
    stage_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rock_covers_every_cell_that_it_touches),
        cmocka_unit_test(a_walker_is_told_which_cell_of_rock_it_hit),
        cmocka_unit_test(walls_need_not_fall_on_whole_chunks),
        cmocka_unit_test(an_absent_chunk_is_solid),
        cmocka_unit_test(a_walk_takes_the_short_way_across_the_seam),
        cmocka_unit_test(things_block_across_the_seam),
        cmocka_unit_test(animals_see_eat_and_fight_across_the_seam),
        cmocka_unit_test(the_young_are_born_on_every_side_of_the_seam),
        cmocka_unit_test(a_teleporter_catches_across_the_seam),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
