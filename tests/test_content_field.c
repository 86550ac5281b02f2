/* A contest's entrants, and the score that their world keeps. */
#include "content/field.h"
#include "runner/frame.h"
#include "sim/core/state.h"
#include "support/scratch.h"
#include "support/unit.h"
#include "terrarium/save.h"

#include <stdlib.h>

enum { YEAR = 6000 };

/* With `before` alive up to a tick, and `after` from then on. */
static double score_of(int64_t before, int64_t tick, int64_t after) {
    Lasting lasting = {0};
    for (int64_t i = 1; i <= YEAR; i++) {
        lasting_add(&lasting, i, i <= tick ? before : after);
    }
    return lasting_score(&lasting, YEAR);
}

TEST(only_what_lasts_is_scored) {
    assert_true(lasting_score(&(Lasting){0}, 0) == 0);
    assert_true(score_of(37, YEAR, 0) == 37);
    assert_between(score_of(200, 4000, 0), 7.8, 7.81);
    assert_near(score_of(10, 5400, 110), 20); /* a last sprint counts only as in the plain mean */
    assert_between(score_of(100, 4500, 0), 10, 10.02);
}

static World *open_pen(const char *scenario) {
    scratch_write("class/a.lua", "return { name = 'A', diet = 'herbivore' }");
    scratch_write("class/b.lua", "return { name = 'B', diet = 'plant' }");
    scratch_write("class/c.lua", "return {");
    scratch_write("species/moss.lua", "return { name = 'Moss', diet = 'plant' }");
    scratch_write("scenarios/pen.lua", scenario);
    const char *const folder = "class";
    Error error;
    World *world = world_open(
        &(WorldOptions){
            .assets = ".", .scenario = "pen", .additions = &folder, .addition_count = 1},
        &error);
    if (world == NULL) {
        fail_msg("%s", error.message);
    }
    return world;
}

TEST(entrants_and_their_scores_outlast_a_save) {
    World *world = open_pen("return { width = 1024, height = 1024, contest = true,"
                            "  populate = { { species = 'moss' } } }");
    for (int32_t i = 0; i < 5; i++) {
        world_step(world);
    }
    Error error;
    assert_true(world_save(world, "pen.terrarium", &error));
    World *loaded = world_load("pen.terrarium", NO_PLUGINS, &error);
    assert_non_null(loaded);
    Frame frame = {0};
    frame_capture(&frame, loaded, &(Request){0});
    assert_int_equal(frame.species.count, 3);
    for (int32_t i = 0; i < frame.species.count; i++) {
        assert_int_equal(frame.is_entrant[i], i > 0);
        assert_near(lasting_score(&frame.lasting[i], frame.tick), i > 0 ? WORLD_ADDED_FOUNDERS : 0);
    }
    frame_destroy(&frame);
    world_destroy(loaded);
    world_destroy(world);
}

TEST(only_a_contest_has_entrants) {
    World *world = open_pen("return { width = 1024, height = 1024 }");
    assert_int_equal(world_species_count(world), 2);
    assert_false(world->is_entrant[0] || world->is_entrant[1]);
    world_destroy(world);
}

TEST(each_entrant_is_in_one_heat_and_meets_all_the_others_about_as_often) {
    enum { ENTRANTS = 9, HEATS = 2, SEEDS = 1000 };
    Addition *entrants = memory_allocate(ENTRANTS, sizeof *entrants);
    for (int32_t i = 0; i < ENTRANTS; i++) {
        entrants[i].species = species_default("Bug", DIET_HERBIVORE);
        entrants[i].species.size = SPECIES_MIN_SIZE + i;
    }
    int32_t meetings[ENTRANTS][ENTRANTS] = {{0}};
    for (int32_t world = 0; world < SEEDS * HEATS; world++) {
        Field field = {0};
        for (int32_t i = 0; i < ENTRANTS; i++) {
            ARRAY_PUSH(&field, &entrants[i]);
        }
        field_keep_heat(&field, world % HEATS + 1, HEATS, (uint64_t)(world / HEATS));
        assert_in_range(field.count, 4, 5);
        for (int32_t i = 0; i < field.count * field.count; i++) {
            meetings[field.items[i / field.count] - entrants]
                    [field.items[i % field.count] - entrants]++;
        }
        free((void *)field.items);
    }
    for (int32_t a = 0; a < ENTRANTS; a++) {
        assert_int_equal(meetings[a][a], SEEDS);
        for (int32_t b = 0; b < a; b++) {
            assert_in_range(meetings[a][b], 380, 510); /* 4 in 9, to four standard deviations */
        }
    }
    free(entrants);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_what_lasts_is_scored),
        cmocka_unit_test(entrants_and_their_scores_outlast_a_save),
        cmocka_unit_test(only_a_contest_has_entrants),
        cmocka_unit_test(each_entrant_is_in_one_heat_and_meets_all_the_others_about_as_often),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
