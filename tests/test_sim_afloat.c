/* Fliers and swimmers on water. */
#include "sim/core/bodies.h"
#include "support/audit.h"
#include "support/clutter.h"
#include "support/heat.h"
#include "support/rocks.h"
#include "support/saga.h"

static const Role SWIMMER = {DIET_HERBIVORE, .store = 50, .speed = 15,
                             .lifestyle = LIFESTYLE_SWIMMER};
static const Box POND = {{40, 40}, {87, 87}}; /* cells, around the corner of four chunks */
static const Point MIDDLE = {CHUNK_SIZE, CHUNK_SIZE};

static Stage *open_pond(void) {
    Stage *stage = stage_open_with((WorldConfig){walled(1024, 1024), 1, timeless_rules()});
    world_paint(stage->world, POND, TERRAIN_WATER);
    return stage;
}

static bool is_afloat(const Stage *stage, BodyId id) {
    return stage_animal(stage, id)->is_afloat;
}

static void travel(Stage *stage, BodyId id, Point goal) {
    stage_order(stage, id, MOVE(goal.x, goal.y, body_top_speed(stage_body(stage, id))));
    do {
        stage_step(stage, 1);
        audit_world(stage->world);
    } while (stage_animal(stage, id)->move.speed > 0);
}

TEST(only_fliers_and_swimmers_cross_water_and_only_under_the_rule) {
    for (int32_t i = 0; i < 2 * LIFESTYLE_WEAVER; i++) {
        Stage *stage = open_pond();
        stage->world->rules.lifestyles = i % 2;
        Role role = SWIMMER;
        role.lifestyle = (Lifestyle)(i / 2);
        const bool crosses =
            i % 2 && (role.lifestyle == LIFESTYLE_FLIER || role.lifestyle == LIFESTYLE_SWIMMER);
        const BodyId me = stage_put(stage, 280, 280, role);
        travel(stage, me, (Point){750, 750});
        assert_int_equal(events_have(stage_events(stage, me), EVENT_ARRIVED), crosses);
        assert_false(is_afloat(stage, me));
        const Command drop = {COMMAND_DROP, role_species(role), .point = MIDDLE};
        assert_int_equal(world_apply(stage->world, &drop).verdict,
                         crosses ? VERDICT_DONE : VERDICT_WATER);
        stage_close(stage);
    }
}

TEST(on_water_they_are_still_stopped_by_rock_and_by_each_other) {
    Stage *stage = open_pond();
    const BodyId other = stage_put(stage, 600, MIDDLE.y, SWIMMER);
    const BodyId me = stage_put(stage, MIDDLE.x, MIDDLE.y, SWIMMER);
    add_rock(stage->world, box_around((Point){400, MIDDLE.y}, 0));
    travel(stage, me, (Point){680, MIDDLE.y});
    assert_int_equal(stage_events(stage, me)->blocker.body, other);
    travel(stage, me, (Point){340, MIDDLE.y});
    assert_int_equal(stage_events(stage, me)->blocker.cell.x, 400 / CELL_SIZE);
    stage_close(stage);
}

TEST(a_drop_on_a_full_pond_is_refused_for_the_crowd_and_not_for_the_water) {
    Stage *stage = open_pond();
    const Command drop = {COMMAND_DROP, role_species(SWIMMER), .point = MIDDLE};
    Verdict verdict = VERDICT_DONE;
    while (verdict == VERDICT_DONE) {
        verdict = world_apply(stage->world, &drop).verdict;
    }
    assert_int_equal(verdict, VERDICT_CROWDED);
    stage_close(stage);
}

TEST(the_player_can_nudge_one_on_the_water_and_lift_it_out) {
    Stage *stage = open_pond();
    const BodyId me = stage_put(stage, MIDDLE.x, MIDDLE.y, SWIMMER);
    stage_apply(stage, (Command){COMMAND_MOVE, .body = me, .point = {MIDDLE.x + 8, MIDDLE.y}});
    assert_point(stage_body(stage, me)->position, MIDDLE.x + 8, MIDDLE.y);
    audit_world(stage->world);
    stage_apply(stage, (Command){COMMAND_MOVE, .body = me, .point = {64, 64}});
    assert_false(is_afloat(stage, me));
    stage_close(stage);
}

TEST(paint_passes_over_the_water_under_a_body) {
    for (Terrain terrain = TERRAIN_SOIL; terrain <= TERRAIN_ROCK; terrain++) {
        Stage *stage = open_pond();
        const BodyId me = stage_put(stage, MIDDLE.x, MIDDLE.y, SWIMMER);
        const Command paint = {COMMAND_PAINT, .from = MIDDLE, .point = MIDDLE, .terrain = terrain,
                               .brush = 8};
        stage_apply(stage, paint);
        assert_int_equal(world_terrain(stage->world, MIDDLE), TERRAIN_WATER);
        audit_world(stage->world);
        stage_apply(stage, (Command){COMMAND_REMOVE, .body = me});
        assert_int_equal(stage_apply(stage, paint).count, 5 * 5);
        stage_close(stage);
    }
}

TEST(one_can_grow_die_and_rot_on_the_water_and_leaves_it_water) {
    Stage *stage = open_pond();
    Role role = SWIMMER;
    role.size = 48;
    role.radius = 2 * CELL_SIZE;
    role.fill = 1;
    const BodyId me = stage_put(stage, MIDDLE.x, MIDDLE.y, role);
    stage_body(stage, me)->growth_wait = 1;
    stage_step(stage, 1);
    assert_int_equal(body_cell_radius(stage_body(stage, me)), 3);
    bodies_kill(stage->world, stage_body(stage, me), CAUSE_OLD_AGE);
    while (stage_find(stage, me) != NULL) {
        assert_int_equal(stage_try_put(stage, MIDDLE.x, MIDDLE.y, SWIMMER), NOBODY);
        audit_world(stage->world);
        stage_step(stage, 1);
    }
    assert_int_equal(stage_try_put(stage, MIDDLE.x, MIDDLE.y, HERBIVORE()), NOBODY);
    stage_put(stage, MIDDLE.x, MIDDLE.y, SWIMMER);
    stage_close(stage);
}

TEST(one_that_loses_its_lifestyle_can_reach_the_shore_but_not_go_back) {
    for (int32_t by_rule = 0; by_rule < 2; by_rule++) {
        Stage *stage = open_pond();
        const BodyId me = stage_put(stage, MIDDLE.x, MIDDLE.y, SWIMMER);
        Command command = {by_rule ? COMMAND_SET_RULE : COMMAND_RELOAD,
                           *world_species(stage->world, 0), .rule = "lifestyles"};
        command.species.lifestyle = LIFESTYLE_NONE;
        stage_apply(stage, command);
        travel(stage, me, (Point){200, MIDDLE.y});
        assert_point(stage_body(stage, me)->position, 200, MIDDLE.y);
        travel(stage, me, MIDDLE);
        assert_int_equal(stage_events(stage, me)->blocker.kind, BLOCKER_TERRAIN);
        stage_close(stage);
    }
}

TEST(a_teleporter_takes_one_off_the_water) {
    Stage *stage = open_pond();
    const BodyId me = stage_put(stage, MIDDLE.x, MIDDLE.y, SWIMMER);
    stage_apply(stage, (Command){COMMAND_SET_RULE, .rule = "teleporters", .value = 1});
    stage->world->teleporters.items[0].corner = MIDDLE;
    stage_step(stage, 1);
    assert_true(events_have(stage_events(stage, me), EVENT_TELEPORTED));
    assert_false(is_afloat(stage, me));
    stage_close(stage);
}

TEST(water_stops_a_walkers_blow_but_not_a_swimmers) {
    for (int32_t swims = 0; swims < 2; swims++) {
        Stage *stage = open_pond();
        const int32_t shore = POND.min.x * CELL_SIZE;
        const BodyId prey = stage_put(stage, shore + 24, MIDDLE.y, SWIMMER);
        const BodyId hunter = stage_put(stage, shore - 24, MIDDLE.y,
                                        CARNIVORE(.lifestyle = swims ? LIFESTYLE_SWIMMER : 0));
        stage_order(stage, hunter, ATTACK(prey));
        stage_step(stage, 1);
        assert_int_equal(events_have(stage_events(stage, prey), EVENT_ATTACKED), swims);
        stage_close(stage);
    }
}

TEST(a_birth_waits_for_the_shore_and_a_rock_pen_holds_the_young) {
    for (uint64_t seed = 1; seed <= 40; seed++) {
        Stage *stage = open_pond();
        World *world = stage->world;
        world->seed = seed;
        const Box pen = {{30, 58}, {50, 70}};
        world_paint(world, box_grow(pen, 1), TERRAIN_ROCK);
        world_paint(world, pen, TERRAIN_WATER);
        world_paint(world, (Box){pen.min, {POND.min.x, pen.max.y}}, TERRAIN_SOIL);
        Role role = SWIMMER;
        role.lifestyle = seed % 2 ? LIFESTYLE_FLIER : LIFESTYLE_SWIMMER;
        role.radius = 13;
        role.fill = 1;
        const BodyId me = stage_put(stage, 46 * CELL_SIZE, MIDDLE.y, role);
        stage_order(stage, me, BREED(NULL, 0));
        stage_step(stage, 3 * INCUBATION_TICKS);
        assert_int_equal(stage_body(stage, me)->incubation, INCUBATION_TICKS);
        travel(stage, me, (Point){33 * CELL_SIZE, MIDDLE.y});
        assert_int_equal(world_census(world, 0)->born + world_census(world, 0)->dormant, 1);
        FOR_EACH_BODY(body, world, ANIMALS) {
            assert_true(box_holds(pen, cell_of(body->position)) && !is_afloat(stage, body->id));
        }
        stage_close(stage);
    }
}

TEST(an_entrant_that_starts_on_water_runs_heat_after_heat) {
    Stage *stage = open_pond();
    Role role = racer(AVOID_BYPASS, 26);
    role.lifestyle = LIFESTYLE_SWIMMER;
    heat_enter(stage, role, cell_of(MIDDLE), (Point){30, 64});
    stage_step(stage, 600);
    assert_true(world_census(stage->world, 0)->race.runs >= 2);
    stage_close(stage);
}

/* Half of it is water, in squares whose shores lie along the chunks' borders and the seams. */
static World *open_lagoon(uint64_t seed) {
    const Space space =
        seed % 2 ? walled(1000, 1040) : wrapping(512 + (int32_t)(seed & 2) * 256, 1024);
    World *world = world_create(&(WorldConfig){space, seed, rules_preset(PRESET_LIVING)});
    const Box inside = box_cells(space_box(&space));
    for (int32_t i = 0; i < 9 * 9; i += 2) {
        const Point corner = {i % 9 * 16 - (int32_t)seed % 3, i / 9 * 16};
        const Box square = box_intersect((Box){corner, point_add(corner, (Point){15, 15})}, inside);
        if (!box_is_empty(square)) {
            world_paint(world, square, TERRAIN_WATER);
        }
    }
    sow(world, PLANT(.seed_spread = 300), 8);
    sow(world, SWIMMER, 12);
    sow(world, HERBIVORE(.size = 48, .store = 50, .lifestyle = LIFESTYLE_FLIER), 6);
    sow(world, CARNIVORE(.store = 30, .attack = 40, .lifestyle = LIFESTYLE_SWIMMER), 3);
    return world;
}

static void meddle_and_step(World *world) {
    Dice dice = {hash_mix((uint64_t)world_tick(world))};
    Command paint = {COMMAND_PAINT, .terrain = (Terrain)dice_range(&dice, 0, TERRAIN_COUNT - 1),
                     .brush = 2};
    paint.from = paint.point = random_point(world, &dice);
    world_apply(world, &paint);
    world_step(world);
}

TEST(a_saved_lagoon_is_the_same_and_has_the_same_future) {
    int32_t straddlers = 0;
    for (uint64_t seed = 0; seed < 12; seed++) {
        World *world = open_lagoon(seed);
        for (int32_t round = 0; round < 20; round++) {
            world->rules.lifestyles = round % 8 != 7;
            Snapshot *snapshot = snapshot_take(world, NULL);
            World *twin = saga_restore(snapshot);
            audit_world(twin);
            assert_same_world(twin, world);
            for (int32_t tick = 0; tick < 10; tick++) {
                meddle_and_step(world);
                meddle_and_step(twin);
            }
            assert_same_world(twin, world);
            FOR_EACH_BODY(body, world, ANIMALS) {
                const Box square = body_square(body);
                straddlers += world_animal_of(world, body)->is_afloat &&
                              !point_equal(chunk_of_cell(square.min), chunk_of_cell(square.max));
            }
            world_destroy(twin);
            snapshot_release(snapshot);
        }
        world_destroy(world);
    }
    assert_true(straddlers > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_fliers_and_swimmers_cross_water_and_only_under_the_rule),
        cmocka_unit_test(on_water_they_are_still_stopped_by_rock_and_by_each_other),
        cmocka_unit_test(a_drop_on_a_full_pond_is_refused_for_the_crowd_and_not_for_the_water),
        cmocka_unit_test(the_player_can_nudge_one_on_the_water_and_lift_it_out),
        cmocka_unit_test(paint_passes_over_the_water_under_a_body),
        cmocka_unit_test(one_can_grow_die_and_rot_on_the_water_and_leaves_it_water),
        cmocka_unit_test(one_that_loses_its_lifestyle_can_reach_the_shore_but_not_go_back),
        cmocka_unit_test(a_teleporter_takes_one_off_the_water),
        cmocka_unit_test(water_stops_a_walkers_blow_but_not_a_swimmers),
        cmocka_unit_test(a_birth_waits_for_the_shore_and_a_rock_pen_holds_the_young),
        cmocka_unit_test(an_entrant_that_starts_on_water_runs_heat_after_heat),
        cmocka_unit_test(a_saved_lagoon_is_the_same_and_has_the_same_future),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
