/* The designer's parts, and the events that xdotool cannot send: dropped files and input methods.
 */
#include "base/text_file.h"
#include "script/brain/script.h"
#include "sim/rules/anatomy.h"
#include "support/dummy_window.h"
#include "support/scratch.h"
#include "ui/kit/text_field.h"
#include "ui/model/blueprint.h"
#include "ui/model/phrases.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

static Path assets;

static void traits_share_their_points_and_waste_none(void **state) {
    (void)state;
    Species blueprint = blueprint_first();
    assert_int_equal(blueprint_points_spent(&blueprint), 100);
    blueprint_spend(&blueprint, TRAIT_ATTACK, 11);
    assert_int_equal(blueprint.traits[TRAIT_ATTACK], 8);
    assert_int_equal(blueprint.traits[TRAIT_SIGHT], 40);
    assert_int_equal(species_worth(&blueprint, TRAIT_SIGHT), 9);
    blueprint_nudge(&blueprint, TRAIT_SIGHT, false);
    assert_int_equal(blueprint.traits[TRAIT_SIGHT], 30);
    blueprint_nudge(&blueprint, TRAIT_ATTACK, true);
    assert_int_equal(blueprint.traits[TRAIT_ATTACK], 12);
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        blueprint_spend(&blueprint, trait, 500);
        assert_int_equal(blueprint.traits[trait], 100);
        assert_int_equal(blueprint_points_spent(&blueprint), 100);
    }
}

static void a_change_of_diet_leaves_nothing_that_it_rules_out(void **state) {
    (void)state;
    Species blueprint = blueprint_first();
    blueprint.habit = HABIT_AMBUSH;
    assert_int_equal(blueprint_finish(&blueprint, "").habit, HABIT_NONE);
    blueprint.diet = DIET_PLANT;
    const Species plant = blueprint_finish(&blueprint, "  Moss rose ");
    assert_string_equal(plant.name, "Moss rose");
    assert_true(plant.look >= LOOK_FIRST_PLANT);
    assert_int_equal(blueprint_points_spent(&plant), plant.traits[TRAIT_ENERGY]);
}

static void a_field_edits_whole_characters(void **state) {
    (void)state;
    TextField field;
    text_field_set(&field, "old");
    text_field_type(&field, "aé蟻\n\xff虫");
    assert_string_equal(field.text, "aé蟻虫");
    text_field_press_key(&field, SDLK_LEFT, false);
    text_field_press_key(&field, SDLK_BACKSPACE, false);
    text_field_press_key(&field, SDLK_HOME, false);
    text_field_press_key(&field, SDLK_BACKSPACE, false);
    text_field_press_key(&field, SDLK_RIGHT, false);
    text_field_press_key(&field, SDLK_DELETE, false);
    text_field_type(&field, "ß");
    assert_string_equal(field.text, "aß虫");
    for (int i = 0; i < 100; i++) {
        text_field_type(&field, "蟻");
    }
    assert_int_equal(strlen(field.text), 6 + 40 * 3);
}

static void a_hunter_is_called_hungry_only_if_it_is(void **state) {
    (void)state;
    Species species = species_default("Fang", DIET_CARNIVORE);
    const Frame frame = {.species = {.items = &species, .count = 1}};
    InspectedBody inspected = {.body = body_adult(&species)};
    inspected.body.state = BODY_ALIVE;
    inspected.body.activity = ACTIVITY_CHASING;
    inspected.body.energy = 1;
    assert_string_equal(phrase_reason(&frame, &inspected).text, "It is hungry, and hunts its prey");
    inspected.body.energy = body_store(&inspected.body);
    assert_string_equal(phrase_reason(&frame, &inspected).text, "It hunts its prey");

    const ScriptSource source = {"fang.lua", .text = "return { think = function() end }"};
    assert_true(script_attach(&species, &source, &(Error){0}));
    inspected.body.energy = 1;
    inspected.body.activity = ACTIVITY_WANDERING;
    assert_string_equal(phrase_reason(&frame, &inspected).text, "It is stuck: Mind says on what");
    inspected.body.stride.x = 3;
    assert_string_equal(phrase_reason(&frame, &inspected).text, "It goes where its code sends it");
    species_release(&species);

    const ScriptSource wish = {"fang.lua", .text = "return { wants_breed = function() end }"};
    assert_true(script_attach(&species, &wish, &(Error){0}));
    assert_string_equal(phrase_reason(&frame, &inspected).text,
                        "It is hungry, but has no meal within reach");
    species_release(&species);
}

static bool await(const char *words) {
    bool is_there = false;
    for (int waited = 0; !is_there && waited < 3000; waited++) {
        SDL_Delay(10);
        char *journal = text_file_read("journal", 1, &(Error){0});
        is_there = journal != NULL && strstr(journal, words) != NULL;
        free(journal);
    }
    return is_there;
}

static void press(SDL_Keycode key) {
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .keysym.sym = key}});
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYUP, .keysym.sym = key}});
}

static bool drop(const char *path, const char *outcome) {
    SDL_PushEvent(&(SDL_Event){.drop = {SDL_DROPFILE, .file = SDL_strdup(path)}});
    return await(outcome); /* NOLINT(clang-analyzer-unix.Malloc): the game frees the copy */
}

/* The first Return only confirms what the input method offers. */
static bool design_in_japanese(void) {
    press(SDLK_i);
    SDL_PushEvent(&(SDL_Event){.edit = {SDL_TEXTEDITING, .text = "あり"}});
    press(SDLK_RETURN);
    SDL_PushEvent(&(SDL_Event){.text = {SDL_TEXTINPUT, .text = "蟻"}});
    press(SDLK_RETURN);
    return await("species/蟻.lua\nspecies_listed tick=0 蟻\n");
}

static bool drop_saves(void) {
    return drop("empty.terrarium", "cannot open: it is empty") &&
           drop(path_join(assets.text, "../tests/saves/format-1.terrarium").text,
                "\nopen tick=130 ");
}

static int play(void *argument) {
    (void)argument;
    bool ok = await("open ") && drop("own.lua", "species_listed tick=0 Own\ntake ") &&
              drop("world.lua", "this is a scenario");
    press(SDLK_r);
    ok = ok && await("count=10 ") && rename("blueprint", "own.lua") == 0 && await("reloaded ") &&
         design_in_japanese() && drop_saves();
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    return ok;
}

static void dropped_files_and_input_methods_reach_the_game(void **state) {
    (void)state;
    scratch_write("own.lua", "return { name = 'Own', diet = 'herbivore' }");
    scratch_write("blueprint", "return { name = 'Own', diet = 'carnivore' }");
    scratch_write("world.lua", "return { width = 512, height = 512 }");
    scratch_write("empty.terrarium", "");
    const WorldOptions options = {.assets = assets.text, .scenario = "world.lua"};
    assert_true(dummy_window_play(&options, true, play, NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(traits_share_their_points_and_waste_none),
        cmocka_unit_test(a_change_of_diet_leaves_nothing_that_it_rules_out),
        cmocka_unit_test(a_field_edits_whole_characters),
        cmocka_unit_test(a_hunter_is_called_hungry_only_if_it_is),
        cmocka_unit_test(dropped_files_and_input_methods_reach_the_game),
    };
    assets = path_resolve("assets");
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
