/* Scans, look-ups and camouflage. */
#include "support/clutter.h"
#include "support/rocks.h"

enum { REACH = 18, SIDE = 2 * REACH + 1 };

/* A scan done the slow way: one cell at a time, as the rules describe it. */
typedef struct {
    bool passes_light[SIDE][SIDE];
    int32_t count;
    BodyId found[SIGHT_MAX_BODIES];
} Sweep;

static void sweep_cell(Sweep *sweep, BodyId filler, int32_t i, int32_t j, bool first_ring) {
    const bool *inner_row = sweep->passes_light[REACH + j - int_sign(j)];
    const bool seen = first_ring || (inner_row[REACH + i - int_sign(i)] &&
                                     (abs(j) <= abs(i) || inner_row[REACH + i]));
    if (!seen || filler == MAP_ROCK || filler == MAP_OUTSIDE) {
        return;
    }
    sweep->passes_light[REACH + j][REACH + i] = first_ring || filler == NOBODY;
    bool listed = filler == NOBODY;
    for (int32_t k = 0; k < sweep->count; k++) {
        listed = listed || sweep->found[k] == filler;
    }
    if (!listed) {
        sweep->found[sweep->count++] = filler;
    }
}

static Sweep sweep_rings(const CellMap *map, const Body *viewer) {
    static const Point CLOCKWISE[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const int32_t first = body_cell_radius(viewer) + 1;
    Sweep sweep = {0};
    for (int32_t ring = first; ring < first + body_sight(viewer); ring++) {
        Point at = {-ring, -ring};
        for (int32_t pace = 0; pace < 8 * ring; pace++) {
            const BodyId filler = map_at(map, point_add(cell_of(viewer->position), at));
            sweep_cell(&sweep, filler, at.x, at.y, ring == first);
            at = point_add(at, CLOCKWISE[pace / (2 * ring)]);
        }
    }
    return sweep;
}

static void compare_look_ups(const CellMap *map, const Survey *survey, const Body *viewer) {
    bool in_range[256] = {false};
    const Box range = box_grow(body_square(viewer), body_sight(viewer) + 1);
    for (Point at = range.min; at.y <= range.max.y; at.y++) {
        for (at.x = range.min.x; at.x <= range.max.x; at.x++) {
            const BodyId filler = map_at(map, at);
            in_range[filler < MAP_OUTSIDE ? filler : NOBODY] = true;
        }
    }
    for (BodyId id = 1; id < COUNT_OF(in_range); id++) {
        assert_int_equal(survey_look_up(survey, id) != NULL, in_range[id] && id != viewer->id);
    }
}

TEST(the_engine_sees_what_a_plain_sweep_does) {
    int32_t seen = 0;
    int32_t unseen = 0;
    for (uint64_t seed = 0; seed < 300; seed++) {
        Stage *stage = clutter_stage(seed);
        const CellMap map = map_world(stage->world);
        FOR_EACH_BODY(viewer, stage->world, ANIMALS) {
            const Sweep sweep = sweep_rings(&map, viewer);
            Survey survey;
            survey_take(&survey, stage->world, viewer);
            const Sighting *found[SIGHT_MAX_BODIES];
            assert_int_equal(survey_scan(&survey, found), sweep.count);
            for (int32_t i = 0; i < sweep.count; i++) {
                assert_int_equal(found[i]->body->id, sweep.found[i]);
            }
            compare_look_ups(&map, &survey, viewer);
            seen += sweep.count;
            unseen += survey.count - sweep.count;
        }
        free(map.cells);
        stage_close(stage);
    }
    assert_true(seen > 10000 && unseen > 10000);
}

typedef enum { HIDDEN, LOOKED_UP, IN_VIEW } Visibility;

static Visibility visibility(const Stage *stage, BodyId viewer, BodyId target) {
    Survey survey;
    survey_take(&survey, stage->world, stage_body(stage, viewer));
    const Sighting *sighting = survey_look_up(&survey, target);
    if (sighting == NULL) {
        return HIDDEN;
    }
    return sighting->in_view ? IN_VIEW : LOOKED_UP;
}

TEST(even_a_thin_rock_right_beside_the_viewer_blocks_a_scan) {
    Stage *stage = stage_open(512);
    const BodyId me = stage_put(stage, 200, 200, HERBIVORE());
    const BodyId plant = stage_put(stage, 256, 200, PLANT());
    assert_int_equal(visibility(stage, me, plant), IN_VIEW);
    add_rock(stage->world, (Box){{224, 100}, {224, 300}});
    assert_int_equal(visibility(stage, me, plant), LOOKED_UP);
    stage_close(stage);
}

TEST(the_densest_crowd_fits_a_survey) {
    Stage *stage = stage_open(512);
    for (int32_t i = 0; i < 121; i++) {
        stage_put(stage, 16 + i % 11 * 40, 16 + i / 11 * 40, HERBIVORE(.sight = 100));
    }
    Survey survey;
    survey_take(&survey, stage->world, stage_body(stage, 61));
    assert_int_equal(survey.count, 80);
    stage_close(stage);
}

/* 50 points give odds of 45 in 99. */
TEST(camouflage_is_rolled_once_for_each_viewer_target_and_tick) {
    enum { TICKS = 9900 };
    Stage *stage = stage_open(512);
    const BodyId me = stage_put(stage, 200, 200, HERBIVORE());
    const BodyId friend = stage_put(stage, 200, 240, HERBIVORE());
    const BodyId east = stage_put(stage, 240, 200, HERBIVORE(.camouflage = 50));
    const BodyId west = stage_put(stage, 160, 200, HERBIVORE(.camouflage = 50));
    int32_t hidden = 0;
    int32_t from_both = 0;
    int32_t both_hidden = 0;
    for (; stage->world->tick < TICKS; stage->world->tick++) {
        const bool hides = visibility(stage, me, east) == HIDDEN;
        assert_int_equal(visibility(stage, me, east) == HIDDEN, hides);
        hidden += hides;
        from_both += hides && visibility(stage, friend, east) == HIDDEN;
        both_hidden += hides && visibility(stage, me, west) == HIDDEN;
    }
    assert_between(hidden, 4350, 4650);
    assert_between(from_both, 1920, 2170);
    assert_between(both_hidden, 1920, 2170);
    stage_close(stage);
}

TEST(the_least_odds_are_one_in_99_and_corpses_never_hide) {
    Stage *stage = stage_open(512);
    const BodyId me = stage_put(stage, 200, 200, HERBIVORE());
    const BodyId plain = stage_put(stage, 240, 200, HERBIVORE(.camouflage = 1));
    const BodyId faint = stage_put(stage, 160, 200, HERBIVORE(.camouflage = 2));
    const BodyId corpse = stage_put(stage, 200, 240, HERBIVORE(.camouflage = 100, .dead = true));
    int32_t hidden = 0;
    for (; stage->world->tick < 9900; stage->world->tick++) {
        assert_int_equal(visibility(stage, me, plain), IN_VIEW);
        assert_int_equal(visibility(stage, me, corpse), IN_VIEW);
        hidden += visibility(stage, me, faint) == HIDDEN;
    }
    assert_between(hidden, 70, 130);
    stage_close(stage);
}

static bool ever_hides(int32_t reveal_speed, int32_t x, SmallOffset stride) {
    Stage *stage = stage_open(512);
    stage->world->rules.reveal_speed = reveal_speed;
    const BodyId me = stage_put(stage, 200, 200, HERBIVORE());
    const BodyId other = stage_put(stage, x, 200, HERBIVORE(.camouflage = 100));
    stage_body(stage, other)->stride = stride;
    bool hides = false;
    for (; stage->world->tick < 50; stage->world->tick++) {
        hides |= visibility(stage, me, other) == HIDDEN;
    }
    stage_close(stage);
    return hides;
}

TEST(nothing_hides_at_a_run_or_within_reach_of_a_blow) {
    assert_true(ever_hides(12, 256, (SmallOffset){-8, 7}));
    assert_false(ever_hides(12, 256, (SmallOffset){-8, 8}));
    assert_false(ever_hides(12, 248, (SmallOffset){0, 0}));
    assert_true(ever_hides(0, 240, (SmallOffset){50, 0}));
}

TEST(a_hidden_animal_still_casts_its_shadow) {
    Stage *stage = stage_open(512);
    const BodyId me = stage_put(stage, 200, 200, HERBIVORE(.sight = 100));
    const BodyId screen = stage_put(stage, 200, 248, HERBIVORE(.camouflage = 100));
    const BodyId plant = stage_put(stage, 200, 296, PLANT());
    assert_int_equal(visibility(stage, me, screen), HIDDEN);
    assert_int_equal(visibility(stage, me, plant), LOOKED_UP);
    stage_close(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_engine_sees_what_a_plain_sweep_does),
        cmocka_unit_test(even_a_thin_rock_right_beside_the_viewer_blocks_a_scan),
        cmocka_unit_test(the_densest_crowd_fits_a_survey),
        cmocka_unit_test(camouflage_is_rolled_once_for_each_viewer_target_and_tick),
        cmocka_unit_test(the_least_odds_are_one_in_99_and_corpses_never_hide),
        cmocka_unit_test(nothing_hides_at_a_run_or_within_reach_of_a_blow),
        cmocka_unit_test(a_hidden_animal_still_casts_its_shadow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
