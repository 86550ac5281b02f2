/* Eggs and seeds that wait in the ground. */
#include "sim/core/bodies.h"
#include "sim/core/census.h"
#include "sim/ecology/eggs.h"
#include "sim/phases/phases.h"
#include "support/roaming.h"
#include "support/scratch.h"
#include "support/stage.h"

enum { PARENT = 1, LONG_WAIT = 8 * SLOW_HATCHING_TICKS };

static const Point NEST = {200, 200};

static const Census *census_of(const Stage *stage) {
    return world_census(stage->world, 0);
}

static Egg *the_egg(const Stage *stage) {
    assert_int_equal(census_of(stage)->dormant, 1);
    return &stage->world->eggs[0].items[0];
}

static void breed(Stage *stage) {
    Body *parent = stage_body(stage, PARENT);
    parent->breed_wait = 0;
    if (!body_is_plant(parent)) {
        stage_order(stage, PARENT, BREED("heir", 4));
    }
    stage_step(stage, INCUBATION_TICKS + 2);
}

/* Its first chunk has one egg or seed, and the parent of that. */
static Stage *open_nest(Diet diet) {
    Rules rules = plain_rules();
    rules.dormancy = 100;
    rules.seed_gap = 6;
    rules.birth_range = 128;
    Stage *stage = stage_open_with((WorldConfig){walled(2048, 512), 1, rules});
    stage_put(stage, NEST.x, NEST.y, (Role){.diet = diet, .store = 50, .radius = 13, .fill = 1});
    breed(stage);
    stage->world->rules.prey_per_hunter = 2;
    return stage;
}

/* The others stay young, and so neither breed nor die. Returns the hatchling, or NULL. */
static const Body *wait_for_hatching(Stage *stage) {
    World *world = stage->world;
    for (int32_t tick = 0; tick < LONG_WAIT && census_of(stage)->dormant > 0; tick++) {
        for (Kingdom kingdom = 0; kingdom < KINGDOM_COUNT; kingdom++) {
            FOR_EACH_BODY(body, world, kingdom) {
                body->age = 0;
                body->growth_wait = body->breed_wait = 100;
                body->energy = body_store(body);
            }
        }
        stage_step(stage, 1);
    }
    return census_of(stage)->dormant == 0 ? stage_body(stage, world->last_id) : NULL;
}

TEST(an_egg_is_neither_alive_nor_born_and_keeps_its_species_from_extinction) {
    Stage *stage = open_nest(DIET_HERBIVORE);
    assert_same_point(the_egg(stage)->position, NEST);
    assert_true(events_have(stage_events(stage, PARENT), EVENT_GAVE_BIRTH));
    stage_remove(stage, PARENT);
    assert_int_equal(world_body_count(stage->world), 0);
    assert_int_equal(census_of(stage)->alive + census_of(stage)->born, 0);
    assert_false(census_is_extinct(census_of(stage)));
    stage_close(stage);
}

TEST(a_chunk_holds_one_of_a_species_and_the_next_is_born_alive) {
    Stage *stage = open_nest(DIET_HERBIVORE);
    breed(stage);
    assert_int_equal(census_of(stage)->dormant, 1);
    assert_int_equal(census_of(stage)->born, 1);
    stage_close(stage);
}

TEST(an_egg_waits_for_room_and_food_and_then_hatches_whole) {
    Stage *stage = open_nest(DIET_HERBIVORE);
    const BodyId plant = stage_put(stage, 400, 200, PLANT(.store = 20));
    assert_null(wait_for_hatching(stage));
    stage_remove(stage, PARENT);
    stage_remove(stage, plant);
    assert_null(wait_for_hatching(stage));

    stage_put(stage, 400, 200, PLANT(.store = 20));
    the_egg(stage)->traits[TRAIT_SIGHT] = 7;
    const Body *young = wait_for_hatching(stage);
    assert_non_null(young);
    assert_same_point(young->position, NEST);
    assert_int_equal(young->generation, 1);
    assert_int_equal(young->traits[TRAIT_SIGHT], 7);
    assert_memory_equal(bytes_data(&stage_animal(stage, young->id)->inherited_dna), "heir", 4);
    assert_int_equal(census_of(stage)->born, 1);
    stage_close(stage);
}

TEST(a_hunters_egg_waits_for_ten_prey_and_for_its_share_of_them) {
    Stage *stage = open_nest(DIET_CARNIVORE);
    stage_remove(stage, PARENT);
    for (int32_t i = 0; i < 9; i++) {
        stage_put(stage, 100 + 80 * i, 400, HERBIVORE(.store = 20));
    }
    assert_null(wait_for_hatching(stage));
    stage_put(stage, 900, 200, HERBIVORE(.store = 20));
    stage->world->rules.prey_per_hunter = 11;
    assert_null(wait_for_hatching(stage));
    stage->world->rules.prey_per_hunter = 10;
    assert_non_null(wait_for_hatching(stage));
    stage_close(stage);
}

TEST(a_grazers_egg_waits_until_the_hunters_have_other_prey_or_have_gone) {
    Stage *stage = open_nest(DIET_HERBIVORE);
    stage_remove(stage, PARENT);
    stage_put(stage, 400, 200, PLANT(.store = 20));
    stage_put(stage, 400, 400, CARNIVORE(.store = 20));
    stage_put(stage, 200, 400, HERBIVORE(.clan = 1));
    assert_null(wait_for_hatching(stage));
    stage_put(stage, 100, 400, HERBIVORE(.clan = 1));
    assert_non_null(wait_for_hatching(stage));
    stage_close(stage);
}

static int64_t hatched_of_256_in_1000_ticks(bool has_rivals) {
    Stage *stage = stage_open_with((WorldConfig){walled(16384, 16384), 1, plain_rules()});
    World *world = stage->world;
    const Species species = role_species(HERBIVORE(.store = 50));
    world_add_species(world, &species);
    for (int32_t i = 0; i < 256; i++) {
        const Point place = {i % 16 * 1024 + 200, i / 16 * 1024 + 200};
        stage_put(stage, place.x + 100, place.y, PLANT(.store = 20));
        if (has_rivals) {
            stage_put(stage, place.x, place.y + 100, HERBIVORE(.store = 50, .size = 48));
        }
        eggs_add(world, &(Egg){.energy = 100, .position = place, .parent = 1, .morsels = 275});
    }
    stage_step(stage, 1000);
    const int64_t hatched = census_of(stage)->born;
    stage_close(stage);
    return hatched;
}

/* 86% and 22% are expected. */
TEST(eggs_hatch_quickly_where_their_diet_has_gone_and_slowly_among_rivals) {
    assert_between(hatched_of_256_in_1000_ticks(false), 200, 240);
    assert_between(hatched_of_256_in_1000_ticks(true), 35, 75);
}

TEST(founders_of_mixed_ages_come_with_eggs_and_newborns_do_not) {
    Stage *stage =
        stage_open_with((WorldConfig){walled(2048, 2048), 1, rules_preset(PRESET_LIVING)});
    sow(stage->world, HERBIVORE(.store = 20), 200);
    assert_int_equal(census_of(stage)->alive, 200);
    assert_between(census_of(stage)->dormant, 12, 16); /* of 16 chunks */
    const Species species = role_species(CARNIVORE());
    const Population newborns = {.species = world_add_species(stage->world, &species),
                                 .count = 200};
    assert_true(world_populate(stage->world, &newborns, &(Error){""}));
    assert_int_equal(world_census(stage->world, newborns.species)->dormant, 0);
    stage_close(stage);
}

TEST(a_seed_waits_for_a_gap_and_for_light_and_sprouts_where_it_lies) {
    Stage *stage = open_nest(DIET_PLANT);
    for (int32_t tries = 0; tries < 20 && census_of(stage)->dormant == 0; tries++) {
        stage_remove(stage, stage->world->last_id); /* its seed fell under itself, and blew on */
        breed(stage);
    }
    const Point place = the_egg(stage)->position;
    assert_null(wait_for_hatching(stage));
    stage_remove(stage, PARENT);
    stage->world->rules.light = 0;
    assert_null(wait_for_hatching(stage));
    stage->world->rules.light = 100;
    const Body *seedling = wait_for_hatching(stage);
    assert_non_null(seedling);
    assert_same_point(seedling->position, place);
    stage_close(stage);
}

TEST(an_egg_that_outlives_a_reload_hatches_with_the_new_build) {
    Stage *stage = open_nest(DIET_HERBIVORE);
    stage_remove(stage, PARENT);
    Command reload = {COMMAND_RELOAD, .species = *world_species(stage->world, 0)};
    reload.species.size = 40;
    reload.species.traits[TRAIT_ENERGY] = 90;
    const double paid = the_egg(stage)->energy;
    world_apply(stage->world, &reload);
    stage_put(stage, 400, 200, PLANT(.store = 20));
    const Body *young = wait_for_hatching(stage);
    assert_true(young->adult_radius == 20 && young->traits[TRAIT_ENERGY] == 90);
    assert_near(young->energy, paid);
    stage_close(stage);
}

TEST(removing_a_species_takes_its_eggs_only_when_asked) {
    Stage *stage = open_nest(DIET_HERBIVORE);
    const BodyId other = stage_put(stage, 400, 200, HERBIVORE(.clan = 1));
    Command remove = {COMMAND_REMOVE_SPECIES, .species = *world_species(stage->world, 0)};
    assert_int_equal(world_apply(stage->world, &remove).count, 1);
    assert_true(census_of(stage)->died[CAUSE_REMOVED] == 1 && census_of(stage)->dormant == 1);
    assert_int_equal(world_apply(stage->world, &remove).verdict, VERDICT_GONE);
    remove.value = 1;
    assert_int_equal(world_apply(stage->world, &remove).count, 1);
    assert_true(census_is_extinct(census_of(stage)));
    assert_int_equal(world_body_count(stage->world), 1);
    assert_non_null(stage_find(stage, other));
    remove.species = species_default("Nobody", DIET_HERBIVORE);
    assert_int_equal(world_apply(stage->world, &remove).verdict, VERDICT_GONE);
    stage_close(stage);
}

TEST(an_egg_can_be_removed_by_itself) {
    Stage *stage = open_nest(DIET_HERBIVORE);
    Command remove = {COMMAND_REMOVE_EGGS, .point = {NEST.x + CELL_SIZE, NEST.y}};
    assert_int_equal(world_apply(stage->world, &remove).verdict, VERDICT_GONE);
    remove.point = (Point){-9000, 9000};
    assert_int_equal(world_apply(stage->world, &remove).verdict, VERDICT_GONE);
    remove.point = (Point){NEST.x + CELL_SIZE - 1, NEST.y};
    assert_int_equal(world_apply(stage->world, &remove).count, 1);
    assert_true(census_of(stage)->dormant == 0 && census_of(stage)->alive == 1);
    stage_close(stage);
}

TEST(paint_buries_an_egg_across_a_seam) {
    Stage *stage = stage_open_with((WorldConfig){wrapping(1024, 1024), 1, plain_rules()});
    stage_put(stage, 500, 500, HERBIVORE());
    eggs_add(stage->world, &(Egg){.position = {1020, 1020}});
    eggs_add(stage->world, &(Egg){.position = {100, 100}});
    world_apply(stage->world, &(Command){COMMAND_PAINT, .brush = 3, .terrain = TERRAIN_ROCK});
    assert_int_equal(census_of(stage)->dormant, 1);
    stage_close(stage);
}

TEST(paint_buries_an_egg) {
    Stage *stage = open_nest(DIET_HERBIVORE);
    stage_remove(stage, PARENT);
    Command paint = {COMMAND_PAINT, .from = {208, 0}, .point = {208, 500},
                     .terrain = TERRAIN_WATER};
    world_apply(stage->world, &paint);
    assert_int_equal(census_of(stage)->dormant, 1);
    paint.brush = 1;
    world_apply(stage->world, &paint);
    assert_int_equal(census_of(stage)->dormant, 0);
    stage_close(stage);
}

TEST(migrants_do_not_wait_for_eggs_that_may_never_hatch) {
    Stage *stage = open_nest(DIET_HERBIVORE);
    stage->world->rules.migrants = true;
    stage_remove(stage, PARENT);
    stage_step(stage, MIGRATION_TICKS);
    assert_int_equal(census_of(stage)->alive, MIGRATION_PARTY);
    stage_close(stage);
}

static int64_t count_dormant(const World *world) {
    int64_t dormant = 0;
    for (int32_t i = 0; i < world_species_count(world); i++) {
        dormant += world_census(world, i)->dormant;
    }
    return dormant;
}

TEST(eggs_sleep_and_wake_with_their_chunks) {
    World *world = roaming_open(1);
    world->rules.dormancy = 100;
    while (world_tick(world) < 1400) { /* its ferns start young */
        world_step(world);
    }
    const int64_t dormant = count_dormant(world);
    assert_between(dormant, 50, 3 * AWAKE_SIDE * AWAKE_SIDE);
    roam(world, 40, 0);
    roam(world, 1, 0);
    assert_int_equal(count_dormant(world), 0);
    roam(world, -41, 0);
    assert_int_equal(count_dormant(world), dormant);
    world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_egg_is_neither_alive_nor_born_and_keeps_its_species_from_extinction),
        cmocka_unit_test(a_chunk_holds_one_of_a_species_and_the_next_is_born_alive),
        cmocka_unit_test(an_egg_waits_for_room_and_food_and_then_hatches_whole),
        cmocka_unit_test(a_hunters_egg_waits_for_ten_prey_and_for_its_share_of_them),
        cmocka_unit_test(a_grazers_egg_waits_until_the_hunters_have_other_prey_or_have_gone),
        cmocka_unit_test(eggs_hatch_quickly_where_their_diet_has_gone_and_slowly_among_rivals),
        cmocka_unit_test(founders_of_mixed_ages_come_with_eggs_and_newborns_do_not),
        cmocka_unit_test(a_seed_waits_for_a_gap_and_for_light_and_sprouts_where_it_lies),
        cmocka_unit_test(an_egg_that_outlives_a_reload_hatches_with_the_new_build),
        cmocka_unit_test(removing_a_species_takes_its_eggs_only_when_asked),
        cmocka_unit_test(an_egg_can_be_removed_by_itself),
        cmocka_unit_test(paint_buries_an_egg_across_a_seam),
        cmocka_unit_test(paint_buries_an_egg),
        cmocka_unit_test(migrants_do_not_wait_for_eggs_that_may_never_hatch),
        cmocka_unit_test(eggs_sleep_and_wake_with_their_chunks),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
