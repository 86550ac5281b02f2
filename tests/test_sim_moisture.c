/* What wets and dries the ground, and what plants make of it. */
#include "sim/ecology/habitat.h"
#include "sim/ecology/moisture.h"
#include "support/roaming.h"
#include "support/rocks.h"
#include "support/saga.h"
#include "support/scratch.h"
#include "support/stage.h"

enum { SETTLING_TICKS = 24 * TOPSOIL_VISIT_TICKS };

static const Point SPOT = {8 * SOD_SIZE + SOD_SIZE / 2, 8 * SOD_SIZE + SOD_SIZE / 2};

static Stage *open_ground(Space space, uint64_t seed) {
    Rules rules = timeless_rules();
    rules.moisture = true;
    Stage *stage = stage_open_with((WorldConfig){space, seed, rules});
    topsoil_lay(stage->world);
    return stage;
}

static Stage *open_plot(void) {
    return open_ground(walled(1024, 1024), 1);
}

static void step_in_usual_weather(Stage *stage, int32_t ticks) {
    for (int32_t tick = 0; tick < ticks; tick++) {
        stage->world->groundwater.level = USUAL_GROUNDWATER;
        stage_step(stage, 1);
    }
}

/* Steps both, and returns how much wetter the first then is at that pixel. */
static int32_t excess_after(Stage *changed, Stage *control, int32_t ticks, Point pixel) {
    step_in_usual_weather(changed, ticks);
    step_in_usual_weather(control, ticks);
    return world_soil(changed->world, pixel).moisture - world_soil(control->world, pixel).moisture;
}

static Point east_of(Point pixel, int32_t pixels) {
    return (Point){pixel.x + pixels, pixel.y};
}

static void paint_pond(Stage *stage, Point center, Terrain terrain) {
    stage_apply(stage, (Command){COMMAND_PAINT, .from = center, .point = center, .terrain = terrain,
                                 .brush = SOD_CELLS / 2 - 1});
}

TEST(a_painted_pond_wets_its_shores_until_it_is_filled_in) {
    Stage *stage = open_plot();
    Stage *control = open_plot();
    paint_pond(stage, SPOT, TERRAIN_WATER);
    const int32_t at_once = excess_after(stage, control, 0, east_of(SPOT, SOD_SIZE));
    const int32_t shore = excess_after(stage, control, SETTLING_TICKS, east_of(SPOT, SOD_SIZE));
    const int32_t inland = excess_after(stage, control, 0, east_of(SPOT, 2 * SOD_SIZE));
    assert_between(at_once, shore - 1, shore + 1);
    assert_true(shore >= 20 && shore > inland && inland > 0);
    assert_int_equal(excess_after(stage, control, 0, east_of(SPOT, 7 * SOD_SIZE)), 0);
    paint_pond(stage, SPOT, TERRAIN_SOIL);
    assert_int_equal(excess_after(stage, control, SETTLING_TICKS, east_of(SPOT, SOD_SIZE)), 0);
    stage_close(stage);
    stage_close(control);
}

/* Each pond is in a corner of its chunk. The lie of the land is taken out, by counting the share of
 * the way to the pond's own damp. */
TEST(a_pond_seeps_alike_on_every_side_of_a_border_or_a_seam) {
    static const Point PONDS[] = {{0, 0}, {7, 7}, {8, 8}, {15, 15}};
    for (const Point *pond = PONDS; pond < PONDS + COUNT_OF(PONDS); pond++) {
        Stage *stage = open_ground(wrapping(1024, 1024), 2);
        Stage *control = open_ground(wrapping(1024, 1024), 2);
        paint_pond(stage, sod_center(*pond), TERRAIN_WATER);
        excess_after(stage, control, SETTLING_TICKS, SPOT);
        const double full = world_sod(stage->world, *pond)->damp;
        for (Point way = {1, 0}; way.x < 8; way.x++) {
            double shares[4];
            for (int32_t side = 0; side < 4; side++, way = (Point){-way.y, way.x}) {
                const double dry = world_sod(control->world, point_add(*pond, way))->damp;
                shares[side] =
                    (world_sod(stage->world, point_add(*pond, way))->damp - dry) / (full - dry);
                assert_between(shares[side], shares[0] - 0.05, shares[0] + 0.05);
            }
        }
        stage_close(stage);
        stage_close(control);
    }
}

TEST(the_lie_of_the_land_has_no_step_at_a_border_or_a_seam) {
    int32_t steps[3] = {0}; /* summed: at the seam, between two chunks, and inside one */
    const int32_t columns[3] = {0, CHUNK_SODS, CHUNK_SODS / 2};
    for (uint64_t seed = 1; seed <= 200; seed++) {
        const int32_t side = (2 + (int32_t)seed % 4) * CHUNK_SIZE;
        Stage *stage = open_ground(wrapping(side, side), seed);
        for (int32_t i = 0; i < 3 * CHUNK_SODS; i++) {
            const int32_t line = columns[i % 3];
            steps[i % 3] += abs(world_sod(stage->world, (Point){line, i / 3})->moisture -
                                world_sod(stage->world, (Point){line - 1, i / 3})->moisture) +
                            abs(world_sod(stage->world, (Point){i / 3, line})->moisture -
                                world_sod(stage->world, (Point){i / 3, line - 1})->moisture);
        }
        stage_close(stage);
    }
    assert_true(steps[2] > 1000);
    assert_between(steps[0], 0, 1.3 * steps[2]);
    assert_between(steps[1], 0, 1.3 * steps[2]);
}

static int32_t moisture_after_weather(int32_t rain, int32_t light) {
    Stage *stage = open_plot();
    stage->world->rules.rain = rain;
    stage->world->rules.light = light;
    stage_step(stage, 4000);
    const int32_t moisture = world_soil(stage->world, SPOT).moisture;
    stage_close(stage);
    return moisture;
}

TEST(rain_raises_moisture_and_sun_lowers_it) {
    const int32_t light = timeless_rules().light;
    const int32_t usual = moisture_after_weather(100, light);
    assert_true(moisture_after_weather(0, light) < usual - 5);
    assert_true(moisture_after_weather(300, light) > usual + 5);
    assert_true(moisture_after_weather(100, 4 * light) < usual);
    assert_true(moisture_after_weather(100, 0) > usual);
}

TEST(the_shade_of_a_plant_or_a_rock_holds_moisture) {
    for (int32_t is_rock = 0; is_rock < 2; is_rock++) {
        Stage *stage = open_plot();
        Stage *control = open_plot();
        if (is_rock) {
            add_rock(stage->world, box_around(SPOT, 16));
        } else {
            stage_put(stage, SPOT.x, SPOT.y, PLANT(.size = 48, .radius = 22));
        }
        assert_between(excess_after(stage, control, 8 * TOPSOIL_VISIT_TICKS, SPOT), 2, 20);
        stage_close(stage);
        stage_close(control);
    }
}

TEST(without_the_rule_or_past_a_wall_all_ground_is_plain) {
    Stage *stage = open_plot();
    paint_pond(stage, SPOT, TERRAIN_WATER);
    stage_step(stage, SETTLING_TICKS);
    assert_int_equal(world_soil(stage->world, (Point){-1, 5}).moisture, PLAIN_MOISTURE);
    assert_int_equal(world_soil(stage->world, (Point){5, INT32_MAX}).moisture, PLAIN_MOISTURE);
    assert_true(world_soil(stage->world, SPOT).moisture > PLAIN_MOISTURE);
    stage_apply(stage, (Command){COMMAND_SET_RULE, .rule = "moisture", .value = 0});
    assert_int_equal(world_soil(stage->world, SPOT).moisture, PLAIN_MOISTURE);
    stage_close(stage);
}

/* ---- Plants */

static void step_on_even_ground(Stage *stage, int32_t moisture, int32_t ticks) {
    const Grid *grid = &stage->world->grid;
    for (int32_t tick = 0; tick < ticks; tick++) {
        stage->world->groundwater.level = USUAL_GROUNDWATER;
        for (int32_t i = 0; i < grid->present.count * CHUNK_SODS * CHUNK_SODS; i++) {
            Topsoil *topsoil = grid_topsoil(grid, grid->table[i % grid->present.count]);
            const int32_t place = i / grid->present.count;
            Sod *sod = &topsoil->sods[place / CHUNK_SODS][place % CHUNK_SODS];
            sod->damp = sod->moisture = (uint8_t)moisture;
        }
        stage_step(stage, 1);
    }
}

static Stage *open_garden(void) {
    Stage *stage =
        stage_open_with((WorldConfig){walled(1024, 1024), 1, rules_preset(PRESET_LIVING)});
    stage->world->rules.bare_loss = 0;
    topsoil_lay(stage->world);
    return stage;
}

TEST(a_plant_that_names_no_moisture_gets_by_anywhere_but_loses_to_a_specialist) {
    for (int32_t moisture = 2; moisture < MOST_MOISTURE; moisture += 48) {
        for (int32_t has_rival = 0; has_rival < 2; has_rival++) {
            Stage *stage = open_garden();
            sow(stage->world, PLANT(.store = 10, .seed_spread = 400), 10);
            sow(stage->world, PLANT(.store = 10, .seed_spread = 400, .moisture = (uint8_t)moisture),
                10 * has_rival);
            step_on_even_ground(stage, moisture, 2 * stage->world->rules.year_length);
            const int64_t generalists = world_census(stage->world, 0)->alive;
            assert_true(has_rival ? world_census(stage->world, 1)->alive > 2 * generalists
                                  : generalists >= 20);
            stage_close(stage);
        }
    }
}

TEST(a_plant_starves_outside_its_tolerance_and_lives_well_inside_it) {
    enum { LIKED = 50 };
    for (int32_t halves = -2; halves <= 2; halves++) {
        Stage *stage = open_garden();
        stage_put(stage, SPOT.x, SPOT.y, PLANT(.size = 48, .store = 10, .moisture = LIKED));
        step_on_even_ground(stage, LIKED + halves * MOISTURE_TOLERANCE / 2, 1000);
        assert_int_equal(world_census(stage->world, 0)->died[CAUSE_STARVED], abs(halves) == 2);
        stage_close(stage);
    }
}

/* ---- The mister and the lamp */

TEST(the_mister_wets_and_the_lamp_dries_a_spot_and_both_fade) {
    enum { TICKS = 50 };
    for (DeviceKind kind = 0; kind < DEVICE_COUNT; kind++) {
        Stage *stage = open_ground(wrapping(1024, 1024), 2);
        Stage *control = open_ground(wrapping(1024, 1024), 2);
        const int32_t sign = kind == DEVICE_MISTER ? 1 : -1;
        stage_apply(stage, (Command){kind == DEVICE_MISTER ? COMMAND_MIST : COMMAND_LAMP,
                                     .point = {-1024, 2048}, .value = TICKS});
        const Point under = {0, 0};
        assert_true(sign * excess_after(stage, control, 5, under) > 0);
        const int32_t most = sign * excess_after(stage, control, TICKS - 5, under);
        assert_true(most >= 10 && sign * excess_after(stage, control, 0, (Point){-1, -1}) >= 10);
        assert_int_equal(excess_after(stage, control, 0, east_of(under, DEVICE_RADIUS + SOD_SIZE)),
                         0);
        assert_int_equal(stage->world->devices[kind].ticks_left, 0);
        assert_between(sign * excess_after(stage, control, 4000, under), 0, most - 1);
        assert_int_equal(excess_after(stage, control, 16000, under), 0);
        stage_close(stage);
        stage_close(control);
    }
}

TEST(the_lamp_feeds_a_plant_in_the_night_for_as_long_as_it_is_on) {
    Stage *stage = open_garden();
    while (world_sky(stage->world).daylight > 0) {
        stage_step(stage, 1);
    }
    const BodyId lit = stage_put(stage, SPOT.x, SPOT.y, PLANT(.store = 100));
    const BodyId unlit = stage_put(stage, SPOT.x + DEVICE_RADIUS, SPOT.y, PLANT(.store = 100));
    stage_apply(stage, (Command){COMMAND_LAMP, .point = SPOT, .value = 2});
    for (int32_t tick = 0; tick < 4; tick++) {
        const double lit_before = stage_body(stage, lit)->energy;
        const double unlit_before = stage_body(stage, unlit)->energy;
        stage_step(stage, 1);
        assert_int_equal(stage_body(stage, lit)->energy > lit_before, tick < 2);
        assert_true(stage_body(stage, unlit)->energy <= unlit_before);
    }
    stage_close(stage);
}

static void assert_refused(World *world, Command command, Verdict verdict) {
    const uint64_t before = world_hash(world);
    assert_int_equal(world_apply(world, &command).verdict, verdict);
    assert_int_equal(world_hash(world), before);
}

TEST(they_are_refused_past_a_wall_and_in_a_challenge_and_the_mister_without_moisture) {
    Stage *stage = open_plot();
    World *world = stage->world;
    for (CommandKind kind = COMMAND_MIST; kind <= COMMAND_LAMP; kind++) {
        assert_refused(world, (Command){kind, .point = {1024, 5}, .value = 9}, VERDICT_OUTSIDE);
        world->challenge.state = CHALLENGE_OPEN;
        assert_refused(world, (Command){kind, .point = SPOT, .value = 9}, VERDICT_OUT_OF_STOCK);
        world->challenge.state = CHALLENGE_NONE;
    }
    world->rules.moisture = false;
    assert_refused(world, (Command){COMMAND_MIST, .point = SPOT, .value = 9}, VERDICT_NO_MOISTURE);
    stage_apply(stage, (Command){COMMAND_LAMP, .point = SPOT, .value = INT32_MAX});
    assert_int_equal(world->devices[DEVICE_LAMP].ticks_left, COMMAND_MAX_TICKS);
    stage_apply(stage, (Command){COMMAND_LAMP, .point = SPOT, .value = -1});
    assert_int_equal(world->devices[DEVICE_LAMP].ticks_left, 0);
    stage_close(stage);
}

TEST(they_are_refused_where_an_endless_world_sleeps_but_can_be_turned_off_there) {
    World *world = roaming_open(1);
    const Point asleep = east_of(world_spawn_area(world).max, CHUNK_SIZE);
    for (CommandKind kind = COMMAND_MIST; kind <= COMMAND_LAMP; kind++) {
        assert_refused(world, (Command){kind, .point = asleep, .value = 9}, VERDICT_ASLEEP);
        assert_int_equal(world_apply(world, &(Command){kind, .point = asleep}).verdict,
                         VERDICT_DONE);
    }
    world_destroy(world);
}

TEST(they_replay_and_can_be_undone) {
    World *world = saga_open(1);
    World *untouched = saga_open(1);
    Timeline *timeline = timeline_create(world, NULL, NO_PLUGINS);
    for (CommandKind kind = COMMAND_MIST; kind <= COMMAND_LAMP; kind++) {
        saga_play(timeline, world, NULL, 5, NULL);
        const Command command = {kind, .point = east_of(SPOT, 9 * (int32_t)kind), .value = 30};
        assert_int_equal(timeline_apply(timeline, &command, false).verdict, VERDICT_DONE);
    }
    saga_play(timeline, world, NULL, 40, NULL);
    Save save = {0};
    timeline_save(timeline, &save);
    Error error;
    assert_true(save_write(&save, "misted.terrarium", &error));
    save_clear(&save);
    assert_true(save_read(&save, "misted.terrarium", &error));
    assert_int_equal(assert_replays(&save).hash, world_hash(world));
    save_clear(&save);
    for (int32_t undone = 0; undone < 2; undone++) {
        assert_true(timeline_undo(timeline, &error));
        while (timeline_is_seeking(timeline)) {
            assert_true(timeline_step(timeline, &error));
        }
    }
    while (world_tick(untouched) < 5) {
        world_step(untouched);
    }
    assert_same_world(world, untouched);
    timeline_destroy(timeline);
    world_destroy(world);
    world_destroy(untouched);
}

/* ---- Sleeping chunks */

/* Bodies stand still in a sleeping chunk, so their shade would differ. */
static void step_bare(World *world, int32_t ticks) {
    for (int32_t i = 0; i < world_species_count(world); i++) {
        world_apply(world,
                    &(Command){COMMAND_REMOVE_SPECIES, *world_species(world, i), .value = 1});
    }
    for (int32_t tick = 0; tick < ticks; tick++) {
        world_step(world);
    }
}

TEST(a_chunk_wakes_with_the_moisture_that_it_would_have_had) {
    World *worlds[] = {roaming_open(1), roaming_open(1)};
    const Point home = box_center(world_spawn_area(worlds[0]));
    int32_t misted = 0;
    for (int32_t leaves = 0; leaves < 2; leaves++) {
        World *world = worlds[leaves];
        world_apply(world, &(Command){COMMAND_MIST, .point = home, .value = 40});
        step_bare(world, 2 * TOPSOIL_VISIT_TICKS);
        misted = world_soil(world, home).moisture;
        roam(world, 30 * leaves, 0);
        roam(world, leaves, 0);
        assert_int_equal(world_sod(world, sod_of(home)) == NULL, leaves);
        world_apply(world, &(Command){COMMAND_SET_RULE, .rule = "rain", .value = 500});
        step_bare(world, 300);
        world_apply(world, &(Command){COMMAND_SET_RULE, .rule = "rain", .value = 0});
        step_bare(world, 1500);
        roam(world, -31 * leaves, 0);
    }
    assert_true(world_soil(worlds[0], home).moisture < misted - 10);
    const Box sods = box_around(sod_of(home), 2 * CHUNK_SODS);
    for (Point sod = sods.min; sod.y <= sods.max.y; sod.y++) {
        for (sod.x = sods.min.x; sod.x <= sods.max.x; sod.x++) {
            const int32_t awake = world_sod(worlds[0], sod)->moisture;
            assert_between(world_sod(worlds[1], sod)->moisture, awake - 2, awake + 2);
        }
    }
    world_destroy(worlds[0]);
    world_destroy(worlds[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_painted_pond_wets_its_shores_until_it_is_filled_in),
        cmocka_unit_test(a_pond_seeps_alike_on_every_side_of_a_border_or_a_seam),
        cmocka_unit_test(the_lie_of_the_land_has_no_step_at_a_border_or_a_seam),
        cmocka_unit_test(rain_raises_moisture_and_sun_lowers_it),
        cmocka_unit_test(the_shade_of_a_plant_or_a_rock_holds_moisture),
        cmocka_unit_test(without_the_rule_or_past_a_wall_all_ground_is_plain),
        cmocka_unit_test(a_plant_that_names_no_moisture_gets_by_anywhere_but_loses_to_a_specialist),
        cmocka_unit_test(a_plant_starves_outside_its_tolerance_and_lives_well_inside_it),
        cmocka_unit_test(the_mister_wets_and_the_lamp_dries_a_spot_and_both_fade),
        cmocka_unit_test(the_lamp_feeds_a_plant_in_the_night_for_as_long_as_it_is_on),
        cmocka_unit_test(
            they_are_refused_past_a_wall_and_in_a_challenge_and_the_mister_without_moisture),
        cmocka_unit_test(
            they_are_refused_where_an_endless_world_sleeps_but_can_be_turned_off_there),
        cmocka_unit_test(they_replay_and_can_be_undone),
        cmocka_unit_test(a_chunk_wakes_with_the_moisture_that_it_would_have_had),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
