/* What the field guide counts, and what it says of the counts. */
#include "support/stage.h"
#include "ui/past/guide_phrases.h"

#include <string.h>

typedef struct {
    Stage *stage;
    Frame frame;
} Fixture;

static int set_up(void **state) {
    Fixture *fixture = *state = memory_allocate(1, sizeof *fixture);
    fixture->stage = stage_open(8192);
    return 0;
}

static int tear_down(void **state) {
    Fixture *fixture = *state;
    frame_destroy(&fixture->frame);
    stage_close(fixture->stage);
    free(fixture);
    return 0;
}

static const Headcount *count(Fixture *fixture, int32_t species) {
    frame_capture(&fixture->frame, fixture->stage->world,
                  &(Request){.wants_headcount = true, .counted = species});
    return &fixture->frame.headcount;
}

static void a_headcount_has_the_living_of_one_species(void **state) {
    Fixture *fixture = *state;
    Stage *stage = fixture->stage;
    stage_body(stage, stage_put(stage, 100, 200, HERBIVORE(.speed = 10)))->shade = SHADE_DARK;
    stage_body(stage, stage_put(stage, 300, 200, HERBIVORE(.speed = 10)))->traits[TRAIT_SPEED] = 20;
    stage_put(stage, 500, 200, HERBIVORE(.speed = 10, .dead = true));
    stage_put(stage, 700, 200, CARNIVORE(.speed = 50));

    const Headcount *headcount = count(fixture, 0);
    assert_int_equal(headcount->dots.count, 2);
    assert_point(headcount->dots.items[0].position, 100, 200);
    assert_int_equal(headcount->counts[ground_kind(PLAIN_MOISTURE)][SHADE_DARK], 1);
    assert_int_equal(headcount->counts[ground_kind(PLAIN_MOISTURE)][SHADE_MIDDLE], 1);
    assert_int_equal(headcount->traits[TRAIT_SPEED], 15);
    assert_false(count(fixture, 2)->is_taken);
    frame_capture(&fixture->frame, stage->world, &(Request){0});
    assert_false(fixture->frame.headcount.is_taken);
}

static void a_multitude_is_sampled_and_a_rare_species_in_it_is_not(void **state) {
    enum { MANY = 25000, ACROSS = 160 };
    Fixture *fixture = *state;
    for (int32_t i = 0; i < MANY; i++) {
        stage_put(fixture->stage, 50 + i % ACROSS * 48, 50 + i / ACROSS * 48, HERBIVORE(.clan = 0));
    }
    stage_put(fixture->stage, 8100, 8100, HERBIVORE(.clan = 1));
    const Headcount *headcount = count(fixture, 0);
    assert_true(headcount->dots.count <= HEADCOUNT_MOST_MEMBERS);
    assert_between(headcount->dots.count * headcount->sampling, MANY - 10, MANY + 10);
    assert_int_equal(count(fixture, 1)->dots.count, 1);
}

/* Each ground has so many pale and dark ones. */
static const char *verdict(Frame *frame, int64_t killed, Point dry, Point wet) {
    Headcount headcount = {.counts = {{dry.x, 0, dry.y}, {0}, {wet.x, 0, wet.y}}};
    headcount.dots.count = dry.x + dry.y + wet.x + wet.y;
    frame->census.items[0].died[CAUSE_KILLED] = killed;
    return phrase_shades(frame, &headcount);
}

static void hunters_get_the_credit_only_where_the_counts_bear_it_out(void **state) {
    Fixture *fixture = *state;
    Frame *frame = &fixture->frame;
    const Point pale = {18, 2};
    const Point dark = {2, 18};
    stage_put(fixture->stage, 100, 100, HERBIVORE(.clan = 0));
    count(fixture, 0);
    assert_mentions(verdict(frame, 50, pale, dark), "no shade hides");
    frame->rules.moisture = true;
    frame->rules.blending = 97;
    assert_mentions(verdict(frame, 50, pale, dark), "pale on dry ground and dark on wet. Hunters");
    assert_mentions(verdict(frame, 0, pale, dark), "None has been killed");
    assert_mentions(verdict(frame, 3, pale, dark), "Few have been killed");
    assert_mentions(verdict(frame, 50, (Point){3, 0}, (Point){0, 3}), "Too few");
    assert_mentions(verdict(frame, 50, pale, (Point){0, 3}), "Most on dry ground are pale");
    assert_mentions(verdict(frame, 50, (Point){10, 10}, dark), "Most on wet ground are dark");
    assert_mentions(verdict(frame, 50, pale, pale), "alike");
    assert_mentions(verdict(frame, 50, dark, pale), "no clear effect");
}

static bool says(const Frame *frame, int32_t species, const char *part) {
    const Sentences sentences = phrase_ways(frame, species, NULL);
    for (int32_t i = 0; i < sentences.count; i++) {
        if (strstr(sentences.items[i].text, part) != NULL) {
            return true;
        }
    }
    return false;
}

static void it_tells_only_of_meals_that_were_eaten_and_rules_that_hold(void **state) {
    Fixture *fixture = *state;
    Stage *stage = fixture->stage;
    const BodyId grazer =
        stage_put(stage, 100, 100, HERBIVORE(.bite = 5, .active = ACTIVE_BY_NIGHT));
    const BodyId plant = stage_put(stage, 140, 100, PLANT(.clan = 0));
    count(fixture, 0);
    assert_false(says(&fixture->frame, 0, "main food"));
    assert_false(says(&fixture->frame, 1, "eaten most"));
    assert_false(says(&fixture->frame, 0, "by night"));

    stage_order(stage, grazer, EAT(plant));
    stage_step(stage, 1);
    count(fixture, 0);
    fixture->frame.rules.day_length = 100;
    assert_true(says(&fixture->frame, 0, ": 1 of 1 meal."));
    assert_true(says(&fixture->frame, 1, "eaten most"));
    assert_true(says(&fixture->frame, 0, "by night"));
}

#define WITH_FIXTURE(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_FIXTURE(a_headcount_has_the_living_of_one_species),
        WITH_FIXTURE(a_multitude_is_sampled_and_a_rare_species_in_it_is_not),
        WITH_FIXTURE(hunters_get_the_credit_only_where_the_counts_bear_it_out),
        WITH_FIXTURE(it_tells_only_of_meals_that_were_eaten_and_rules_that_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
