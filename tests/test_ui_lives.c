/* What the player is told of the time and of ways of life, and what the designer makes of them. */
#include "content/species_file.h"
#include "content/species_writer.h"
#include "sim/ecology/habitat.h"
#include "sim/ecology/moisture.h"
#include "support/scratch.h"
#include "support/stage.h"
#include "ui/model/blueprint.h"
#include "ui/model/life_phrases.h"
#include "ui/model/phrases.h"

#include <stdio.h>

enum { SIDE = 1024, MIDNIGHT = 570 };

static Stage *open_living(void) {
    Rules rules = rules_preset(PRESET_LIVING);
    rules.rain = 0;
    Stage *stage = stage_open_with((WorldConfig){walled(SIDE, SIDE), 1, rules});
    topsoil_lay(stage->world);
    return stage;
}

static Species *species_of(const Stage *stage, BodyId id) {
    return &stage->world->species.items[stage_body(stage, id)->species];
}

static InspectedBody inspect(Frame *frame, const Stage *stage, BodyId id) {
    frame_capture(frame, stage->world,
                  &(Request){.area = {{0, 0}, {SIDE, SIDE}}, .is_close = true, .selected = id});
    return (InspectedBody){frame->selection,
                           .condition = condition_of(frame, NULL, &frame->selection)};
}

static void assert_told(const Stage *stage, BodyId id, const char *heading, const char *reason) {
    Frame frame = {0};
    const InspectedBody inspected = inspect(&frame, stage, id);
    assert_string_equal(phrase_activity(&frame, &inspected).text, heading);
    assert_mentions(phrase_reason(&frame, &inspected).text, reason);
    frame_destroy(&frame);
}

TEST(the_clock_leaves_out_what_a_world_lacks) {
    Frame frame = {.tick = 1234,
                   .rules = rules_preset(PRESET_LIVING),
                   .sky = {.day = 12, .season = SEASON_AUTUMN, .weather = WEATHER_RAIN}};
    assert_string_equal(phrase_clock(&frame, CLOCK_PARTS).text, "Day 12, autumn, rain");
    assert_string_equal(phrase_clock(&frame, 2).text, "Day 12, autumn");
    frame.rules.year_length = 0;
    assert_string_equal(phrase_clock(&frame, CLOCK_PARTS).text, "Day 12, rain");
    frame.rules.rain = frame.rules.day_length = 0;
    assert_string_equal(phrase_clock(&frame, CLOCK_PARTS).text, "Tick 1,234, drought");
    frame.rules = rules_preset(PRESET_CLASSIC);
    assert_string_equal(phrase_clock(&frame, CLOCK_PARTS).text, "Tick 1,234");
}

TEST(a_short_clock_keeps_unusual_rain_and_light) {
    Frame frame = {.rules = rules_preset(PRESET_LIVING), .sky = {.day = 12}};
    frame.rules.light /= 2;
    assert_string_equal(phrase_clock(&frame, CLOCK_PARTS).text, "Day 12, spring, clear, dim");
    assert_string_equal(phrase_clock(&frame, 2).text, "Day 12, dim");
    frame.rules.rain = 0;
    assert_string_equal(phrase_clock(&frame, 3).text, "Day 12, drought, dim");
    assert_string_equal(phrase_clock(&frame, 2).text, "drought, dim");
}

TEST(the_spell_and_the_ground_are_told_apart) {
    Frame frame = {.seed = 1, .rules = rules_preset(PRESET_LIVING), .groundwater = {.level = 20}};
    assert_mentions(phrase_spell(&frame), "Wet spell");
    assert_mentions(phrase_groundwater(&frame), "parched");
    frame.tick = 11000;
    frame.groundwater.level = MOST_GROUNDWATER;
    assert_mentions(phrase_spell(&frame), "Dry spell");
    assert_mentions(phrase_groundwater(&frame), "sodden");
}

TEST(a_drop_warns_only_of_ground_where_the_plant_would_wilt) {
    Stage *stage = open_living();
    const Point spot = {400, 400};
    world_sod(stage->world, sod_of(spot))->moisture = 50;
    Frame frame = {0};
    frame_capture(&frame, stage->world, &(Request){.area = {{0, 0}, {SIDE, SIDE}}});
    Species plant = species_default("Sedge", DIET_PLANT);
    plant.has_moisture = true;
    plant.moisture = 50 - MOISTURE_TOLERANCE;
    assert_string_equal(phrase_wrong_ground(&frame, &plant, spot), "Too wet here");
    plant.moisture = 50 + MOISTURE_TOLERANCE;
    assert_string_equal(phrase_wrong_ground(&frame, &plant, spot), "Too dry here");
    plant.moisture--;
    assert_null(phrase_wrong_ground(&frame, &plant, spot));
    frame_destroy(&frame);
    stage_close(stage);
}

TEST(the_members_of_a_species_are_visited_from_the_youngest_and_round_again) {
    Stage *stage = open_living();
    const BodyId old = stage_put(stage, 100, 100, PLANT());
    const BodyId young = stage_put(stage, 400, 400, PLANT());
    stage_body(stage, old)->age = 500;
    const BodyId visits[] = {NOBODY, young, old, young};
    Frame frame = {0};
    for (int32_t i = 1; i < COUNT_OF(visits); i++) {
        frame_capture(&frame, stage->world,
                      &(Request){.selected = visits[i - 1], .wants_next = true});
        assert_int_equal(frame.next, visits[i]);
    }
    frame_destroy(&frame);
    stage_close(stage);
}

TEST(an_animal_is_called_drowsy_exactly_when_the_rules_hold_it_to_be) {
    Stage *stage = open_living();
    const BodyId id = stage_put(stage, 400, 400, HERBIVORE());
    stage_step(stage, 1);
    Sod *sod = world_sod(stage->world, sod_of((Point){400, 400}));
    const Sod laid = *sod;
    Frame frame = {0};
    int32_t drowsy = 0;
    for (int32_t i = 0; i < 3000; i++) {
        species_of(stage, id)->active = (ActiveTime)(i % ACTIVE_COUNT);
        sod->moisture = (uint8_t)(i % 101);
        stage->world->tick = i / ACTIVE_COUNT;
        stage->world->sky = world_sky(stage->world);
        stage->world->devices[DEVICE_LAMP] = (Device){{400 + i % 170, 400}, i % 7 == 0};
        const bool is_drowsy = inspect(&frame, stage, id).condition.is_drowsy;
        assert_int_equal(is_drowsy, habitat_is_bedtime(stage->world, stage_body(stage, id)));
        drowsy += is_drowsy;
    }
    assert_between(drowsy, 500, 2000);
    *sod = laid;
    frame_destroy(&frame);
    stage_close(stage);
}

TEST(an_animal_says_why_it_sleeps_and_what_its_lifestyle_has_it_do) {
    Stage *stage = open_living();
    const BodyId id = stage_put(stage, 400, 400, HERBIVORE());
    species_of(stage, id)->active = ACTIVE_BY_NIGHT;
    stage->world->tick = 200;
    stage_step(stage, 2);
    assert_told(stage, id, "Sleeping", "until dark");
    stage_body(stage, id)->activity = ACTIVITY_GRAZING;
    assert_told(stage, id, "Grazing, and drowsy", "It eats");

    species_of(stage, id)->active = ACTIVE_ALWAYS;
    species_of(stage, id)->lifestyle = LIFESTYLE_DECOMPOSER;
    world_sod(stage->world, sod_of((Point){400, 400}))->litter = 500;
    assert_told(stage, id, "Eating litter", "richer soil");

    const BodyId weaver = stage_put(stage, 460, 400, CARNIVORE());
    species_of(stage, weaver)->lifestyle = LIFESTYLE_WEAVER;
    stage_animal(stage, weaver)->web = (Web){{460, 400}, 10};
    stage_body(stage, weaver)->activity = ACTIVITY_LURKING;
    assert_told(stage, weaver, "Waiting in its web", "held fast");
    assert_told(stage, id, "Snared", "caught in a web");
    stage_close(stage);
}

TEST(a_plant_says_which_way_the_ground_is_wrong_and_that_it_rests_at_night) {
    Stage *stage = open_living();
    const BodyId id = stage_put(stage, 400, 400, PLANT());
    stage_step(stage, 1);
    Sod *sod = world_sod(stage->world, sod_of((Point){400, 400}));
    Species *species = species_of(stage, id);
    species->has_moisture = true;
    species->moisture = 50;
    sod->moisture = 50 - MOISTURE_TOLERANCE;
    assert_told(stage, id, "Wilting", "too dry");
    sod->moisture = 50 + MOISTURE_TOLERANCE;
    assert_told(stage, id, "Wilting", "too wet");
    sod->moisture--;
    stage->world->tick = MIDNIGHT;
    assert_told(stage, id, "Resting", "morning");
    world_apply(stage->world, &(Command){COMMAND_LAMP, .point = {400, 400}, .value = 5});
    assert_told(stage, id, "Growing", "");
    species->lifestyle = LIFESTYLE_DECOMPOSER;
    assert_told(stage, id, "Growing", "litter");
    stage_close(stage);
}

TEST(scarce_food_and_open_water_are_named_as_what_holds_up_breeding) {
    Species species = species_default("Boatman", DIET_HERBIVORE);
    snprintf(species.favorite, sizeof species.favorite, "Reed");
    const Frame frame = {.rules = rules_preset(PRESET_LIVING),
                         .species = {.items = &species, .count = 1}};
    Body body = body_adult(&species);
    BreedingCheck check = {REFUSED_CROWDED,
                           {.crowding = (uint16_t)frame.rules.herd, .extra_room = -75}};
    assert_string_equal(phrase_breeding(&frame, &body, check).sentence.text,
                        "Too little Reed here to breed");
    assert_mentions(phrase_breeding(&frame, &body, check).detail.text, "cannot feed");
    species.lifestyle = LIFESTYLE_DECOMPOSER;
    assert_mentions(phrase_breeding(&frame, &body, check).sentence.text, "litter");
    check.neighbors.crowding++;
    assert_mentions(phrase_breeding(&frame, &body, check).sentence.text, "its own kind");

    species.lifestyle = LIFESTYLE_SWIMMER;
    body.incubation = INCUBATION_TICKS;
    check.refusal = REFUSED_ALREADY_BREEDING;
    assert_mentions(phrase_breeding(&frame, &body, check).detail.text, "ashore");

    species.active = ACTIVE_BY_DAY;
    assert_string_equal(phrase_way_of_life(&frame.rules, &species).text,
                        "Swims · Out by day · Likes Reed");
    const Rules classic = rules_preset(PRESET_CLASSIC);
    assert_string_equal(phrase_way_of_life(&classic, &species).text, "");
}

TEST(a_lifestyle_is_paid_for_in_points_which_come_back_without_it) {
    Species blueprint = blueprint_first();
    blueprint.lifestyle = LIFESTYLE_FLIER;
    Species flier = blueprint_finish(&blueprint, "");
    assert_int_equal(blueprint_points_spent(&flier), species_trait_budget(&flier));
    blueprint_spend(&flier, TRAIT_ENERGY, SPECIES_MAX_POINTS);
    assert_int_equal(flier.traits[TRAIT_ENERGY], species_trait_budget(&flier));
    blueprint.lifestyle = LIFESTYLE_WEAVER;
    const Species grazer = blueprint_finish(&blueprint, "");
    assert_int_equal(grazer.lifestyle, LIFESTYLE_NONE);
    assert_int_equal(blueprint_points_spent(&grazer), SPECIES_MAX_POINTS);
}

TEST(any_design_reads_back_equal) {
    for (int32_t i = 0; i < DIET_COUNT * LIFESTYLE_COUNT * ACTIVE_COUNT; i++) {
        Species blueprint = blueprint_first();
        blueprint.diet = (Diet)(i % DIET_COUNT);
        blueprint.lifestyle = (Lifestyle)(i % LIFESTYLE_COUNT);
        blueprint.active = (ActiveTime)(i % ACTIVE_COUNT);
        blueprint.look = (Look)(i % LOOK_COUNT);
        blueprint.habit = HABIT_HERD;
        blueprint.avoid = AVOID_SEARCH;
        blueprint.seed_spread = 120;
        blueprint.has_moisture = i % 2 == 0;
        blueprint.moisture = i;
        blueprint.has_shade = i % 7 < 5;
        blueprint.shade = (Shade)(i / DIET_COUNT % SHADE_COUNT);
        snprintf(blueprint.favorite, sizeof blueprint.favorite, "%s",
                 i % 5 == 0 ? "" : "Big \"g\\");
        Species written = blueprint_finish(&blueprint, "Design");
        Species read;
        Error error;
        assert_true(species_write(&written, "design.lua", &error));
        assert_true(species_from_file("design.lua", &read, NULL, &error));
        written.brain = read.brain;
        assert_true(species_equal(&read, &written));
        assert_int_equal(read.has_shade, blueprint.has_shade && blueprint.diet != DIET_PLANT);
        assert_true(!read.has_shade || read.shade == blueprint.shade);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_clock_leaves_out_what_a_world_lacks),
        cmocka_unit_test(a_short_clock_keeps_unusual_rain_and_light),
        cmocka_unit_test(the_spell_and_the_ground_are_told_apart),
        cmocka_unit_test(a_drop_warns_only_of_ground_where_the_plant_would_wilt),
        cmocka_unit_test(the_members_of_a_species_are_visited_from_the_youngest_and_round_again),
        cmocka_unit_test(an_animal_is_called_drowsy_exactly_when_the_rules_hold_it_to_be),
        cmocka_unit_test(an_animal_says_why_it_sleeps_and_what_its_lifestyle_has_it_do),
        cmocka_unit_test(a_plant_says_which_way_the_ground_is_wrong_and_that_it_rests_at_night),
        cmocka_unit_test(scarce_food_and_open_water_are_named_as_what_holds_up_breeding),
        cmocka_unit_test(a_lifestyle_is_paid_for_in_points_which_come_back_without_it),
        cmocka_unit_test(any_design_reads_back_equal),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
