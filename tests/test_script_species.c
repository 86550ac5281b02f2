#include "content/species_file.h"
#include "mind/instinct.h"
#include "support/scratch.h"
#include "support/unit.h"

#include <stdio.h>
#include <string.h>

/* What follows either starts on line 2. */
#define ANIMAL(rest) "return { name = 'A', diet = 'herbivore',\n" rest "}"
#define PLANT(rest) "return { name = 'P', diet = 'plant',\n" rest "}"
#define NO_RETURN "the file must return a table: write it as return { name = ..., ... }"
#define CURLY "curly quotes, as word processors make, do not work here: use straight ones (\")"

static Species read_species(const char *source) {
    Species species = {0};
    Error error = {""};
    const bool ok = species_from_file(scratch_write("s.lua", source), &species, NULL, &error);
    assert_string_equal(error.message, "");
    assert_true(ok);
    return species;
}

static void expect_error(const char *source, const char *message) {
    Species species;
    Error error;
    assert_false(species_from_file(scratch_write("s.lua", source), &species, NULL, &error));
    assert_string_equal(error.message, message);
}

TEST(reads_every_key) {
    const Species species = read_species(
        "return { name = ' バッタ ', author = 'Zoë', diet = 'carnivore', size = 60 / 2,\n"
        "description = 'It hops', habit = 'ambush',\n"
        "look = 'ant', color = '#CC8844', avoid = 'bypass',\n"
        "traits = { energy = 1, bite = 2, attack = 4, defense = 8, speed = 5, camouflage = 6,\n"
        "sight = 70 }, order = { food = 'richest', prey = 'weakest' } }");
    assert_string_equal(species.name, "バッタ");
    assert_string_equal(species.author, "Zoë");
    assert_string_equal(species.description, "It hops");
    assert_int_equal(species.habit, HABIT_AMBUSH);
    assert_int_equal(species.diet, DIET_CARNIVORE);
    assert_int_equal(species.size, 30);
    assert_int_equal(species.look, LOOK_ANT);
    assert_int_equal(species.color, 0xcc8844);
    assert_int_equal(species.avoid, AVOID_BYPASS);
    assert_memory_equal(species.traits, ((uint8_t[]){1, 2, 4, 8, 5, 6, 70}), TRAIT_COUNT);
    assert_int_equal(species.rankings[LIST_FOOD], RANKING_RICHEST);
    assert_int_equal(species.rankings[LIST_THREATS], RANKING_NEAREST);
    assert_int_equal(species.rankings[LIST_PREY], RANKING_WEAKEST);
    assert_true(species.brain.think == instinct_brain().think);
}

TEST(a_name_and_a_diet_are_enough) {
    const Species species = read_species(ANIMAL(""));
    const Species usual = species_default("A", DIET_HERBIVORE);
    assert_int_equal(species.size, 26);
    assert_int_equal(species.avoid, AVOID_AUTO);
    assert_int_equal(species.look, usual.look);
    assert_int_equal(species.color, usual.color);
    assert_memory_equal(species.traits, (uint8_t[TRAIT_COUNT]){0}, TRAIT_COUNT);
}

TEST(species_named_apart_get_colors_apart) {
    for (Diet diet = 0; diet < DIET_COUNT; diet++) {
        for (char one[] = "A"; one[0] <= 'J'; one[0]++) {
            for (char other[] = "A"; other[0] < one[0]; other[0]++) {
                assert_int_not_equal(species_default(one, diet).color,
                                     species_default(other, diet).color);
            }
        }
    }
}

TEST(a_plant_has_seeds_and_no_brain) {
    const Species species =
        read_species(PLANT("look = 'daisy', seed_spread = 1000, traits = { energy = 100 }"));
    assert_int_equal(species.look, LOOK_DAISY);
    assert_int_equal(species.seed_spread, 1000);
    assert_int_equal(species.traits[TRAIT_ENERGY], 100);
    assert_true(species.brain.think == NULL);
}

TEST(takes_any_letter_case_and_british_spelling) {
    assert_int_equal(read_species(ANIMAL("color = 'Red'")).color, 0xe04038);
    assert_int_equal(read_species(ANIMAL("avoid = 'GetBypass'")).avoid, AVOID_BYPASS);
    assert_int_equal(read_species(ANIMAL("avoid = 'findnextposition'")).avoid, AVOID_CORNERS);
    const Species species = read_species(
        "return { NAME = 'A', Diet = 'Herbivore', Colour = '#c84', traits = { defence = 12 } }");
    assert_int_equal(species.diet, DIET_HERBIVORE);
    assert_int_equal(species.color, 0xcc8844);
    assert_int_equal(species.traits[TRAIT_DEFENSE], 12);
}

TEST(suggests_what_a_slip_meant) {
    expect_error(ANIMAL("traits = {\nspeed = 1,\nsigth = 10 }"),
                 "s.lua:4: unknown trait \"sigth\": did you mean \"sight\"?");
    expect_error(ANIMAL("szie = 30"), "s.lua:2: unknown key \"szie\": did you mean \"size\"?");
    expect_error(ANIMAL("avoid = 'corner'"),
                 "s.lua:2: \"avoid\" cannot be \"corner\": did you mean \"corners\"?");
    expect_error(ANIMAL("speed = 30"), "s.lua:2: \"speed\" belongs inside traits = { ... }");
    expect_error("return { name = 'A',\ndiet = herbivore }",
                 "s.lua:2: unknown name herbivore: if it is text, write \"herbivore\" in quotes");
}

TEST(refuses_values_out_of_range) {
    expect_error(ANIMAL("traits = { speed = 60,\nsight = 50 }"),
                 "s.lua:2: the traits add up to 110 points, and the limit is 100");
    expect_error(ANIMAL("traits = { bite = -1 }"),
                 "s.lua:2: \"bite\" must be a whole number from 0 to 100, not -1");
    expect_error(ANIMAL("size = 49"),
                 "s.lua:2: \"size\" must be a whole number from 25 to 48, not 49");
    expect_error(ANIMAL("size = 26.5"),
                 "s.lua:2: \"size\" must be a whole number from 25 to 48, not 26.5");
    expect_error(ANIMAL("size = 0/0"),
                 "s.lua:2: \"size\" must be a whole number from 25 to 48, not nan");
    expect_error(ANIMAL("size = '26'"),
                 "s.lua:2: \"size\" must be a whole number from 25 to 48, not the text \"26\"");
    expect_error(ANIMAL("color = '#12345'"), "s.lua:2: \"color\" must be like \"#cc8844\", "
                                             "\"#c84\" or \"red\", not the text \"#12345\"");
    expect_error(ANIMAL("traits = 5"), "s.lua:2: \"traits\" must be a table in { }, not 5");
    expect_error(ANIMAL("traits = { 20 }"),
                 "s.lua:2: 20 stands here without a key, such as energy = ...");
}

TEST(keeps_the_kingdoms_apart) {
    expect_error(PLANT("habit = 'herd'"), "s.lua:2: \"habit\" is only for animals");
    expect_error("return { name = 'A', diet = 'herbivore', habit = 'sprint' }",
                 "s.lua:1: the habit \"sprint\" is only for carnivores");
    expect_error(PLANT("traits = { speed = 1 }"),
                 "s.lua:2: \"speed\" is only for animals: plants have only energy");
    expect_error(PLANT("avoid = 'auto'"), "s.lua:2: \"avoid\" is only for animals");
    expect_error(PLANT("look = 'ant'"),
                 "s.lua:2: \"look\" cannot be \"ant\": expected clover, fern, daisy, succulent, "
                 "reed, bramble or mushroom");
    expect_error(ANIMAL("seed_spread = 1"), "s.lua:2: \"seed_spread\" is only for plants");
}

TEST(a_name_is_one_line_of_text_that_fits) {
    expect_error("\nreturn { diet = 'plant' }",
                 "s.lua:2: a species needs a name, such as name = \"Hopper\"");
    expect_error("return { diet = 'plant',\nname = ' ' }",
                 "s.lua:2: a species needs a name, such as name = \"Hopper\"");
    expect_error("return { name = 'A' }",
                 "s.lua:1: a species needs a diet: \"plant\", \"herbivore\" or \"carnivore\"");
    expect_error("return { name = 'a\\27[2J' }",
                 "s.lua:1: \"name\" must be one line, with no control characters");
    const char *garbled =
        "s.lua:1: \"name\" must be text in quotes, not a string with bytes that are not text";
    expect_error("return { name = 'a\\255' }", garbled);
    expect_error("return { name = 'a\\0b' }", "s.lua:1: a text cannot hold a zero byte");

    char source[256];
    snprintf(source, sizeof source, "return { diet = 'plant', name = '%0127d' }", 0);
    assert_int_equal(strlen(read_species(source).name), 127);
    snprintf(source, sizeof source, "return { diet = 'plant', name = '%0128d' }", 0);
    expect_error(source, "s.lua:1: \"name\" is 128 bytes long, and the limit is 127");
}

TEST(a_key_given_twice_is_not_lost) {
    expect_error(ANIMAL("size = 26,\nsize = 30"),
                 "s.lua:3: \"size\" is given twice: also on line 2");
    expect_error(ANIMAL("['name'] = 'B'"), "s.lua:2: \"name\" is given twice: also on line 1");
    expect_error(ANIMAL("color = '#111',\ncolour = '#222'"),
                 "s.lua:3: \"colour\" is given twice: also as \"color\" on line 2");
}

TEST(functions_stand_only_where_the_game_calls_them) {
    expect_error(ANIMAL("is_predator = print"),
                 "s.lua:2: unknown key \"is_predator\": did you mean \"is_threat\"?");
    expect_error(ANIMAL("on_bite_done = print"),
                 "s.lua:2: unknown key \"on_bite_done\": did you mean \"on_eat_done\"?");
    expect_error(
        ANIMAL("on_move_ended = print"),
        "s.lua:2: the game calls no function \"on_move_ended\": did you mean \"on_move_done\"?");
    expect_error(ANIMAL("update = print"),
                 "s.lua:2: unknown key \"update\": did you mean \"think\"?");
    expect_error(ANIMAL("is_friend = print"), "s.lua:2: the game calls no function \"is_friend\": "
                                              "expected is_food, is_threat or is_prey");
    expect_error(ANIMAL("on_attaked = function() end"),
                 "s.lua:2: unknown key \"on_attaked\": did you mean \"on_attacked\"?");
    expect_error(ANIMAL("helper = function() end"),
                 "s.lua:2: the game calls no function \"helper\": docs/lua.md lists those that it "
                 "does, and a helper goes above the table, as a local function");
    expect_error(ANIMAL("think = 1"),
                 "s.lua:2: \"think\" must be a function, such as function(me) ... end, not 1");
    expect_error(ANIMAL("size = print"),
                 "s.lua:2: \"size\" must be a whole number from 25 to 48, not a function");
    expect_error("return { name = 'A', diet = 'plant',\nthink = print }",
                 "s.lua:2: \"think\" is only for animals");
}

TEST(finds_the_line_past_comments_strings_and_variables) {
    expect_error(
        "--[==[ { size = 1,\n]] ]==] local note = [[\n{ size = 2 ]] .. '\\'{' -- size = {\n"
        "return { name = 'A', diet = 'plant', author = \"}\";\n[\"size\"] = 3 }",
        "s.lua:5: \"size\" must be a whole number from 25 to 48, not 3");
    expect_error(
        "local other = { bite = 0 }\nlocal mine = {\nbite = 101 }\n" ANIMAL("traits = mine"),
        "s.lua:3: \"bite\" must be a whole number from 0 to 100, not 101");
    expect_error("local s = { name = 'A', diet = 'plant' }\n\ns.size = 3\nreturn s",
                 "s.lua:3: \"size\" must be a whole number from 25 to 48, not 3");
}

TEST(reports_the_first_of_several_unknown_keys) {
    expect_error(ANIMAL("szie = 1,\nlok = 1, colr = 1, avod = 1, ordr = 1, trats = 1"),
                 "s.lua:2: unknown key \"szie\": did you mean \"size\"?");
}

TEST(explains_common_syntax_errors) {
    expect_error("return {\nname = “A” }", "s.lua:2: " CURLY);
    expect_error("return {\nname = \"A”,\n}", "s.lua:2: " CURLY);
    expect_error("return {\n\xe3\x80\x80name = 'A' }",
                 "s.lua:2: there is an invisible character (U+3000): type a plain space");
    expect_error("return { name ＝ 'A' }", "s.lua:1: \"＝\" is full-width: type an ordinary =");
    expect_error(ANIMAL("size = ２８"),
                 "s.lua:2: \"２\" is a full-width digit: type ordinary digits, such as 2");
    expect_error(ANIMAL("size = 5 × 6"),
                 "s.lua:2: \"×\" (U+00D7) can stand only in quotes or in a comment");
    expect_error(ANIMAL("size = '!' != 2"), "s.lua:2: Lua has no !=: write ~=");
    expect_error(ANIMAL("size = 1 && 2"), "s.lua:2: Lua has no &&: write and");
    expect_error(ANIMAL("size = 1 || 2"), "s.lua:2: Lua has no ||: write or");
    expect_error(ANIMAL("think = function(me) me.memory.n += 1 end"),
                 "s.lua:2: Lua has no +=: write x = x + y");
    expect_error("\n{ name = 'A' }", "s.lua:2: unexpected symbol near '{'; " NO_RETURN);
    expect_error("name = 'A'", "s.lua:1: " NO_RETURN);
    expect_error(ANIMAL("size = 26\nlook = 'ant'"),
                 "s.lua:3: '}' expected (to close '{' at line 1) near 'look': is a comma missing "
                 "before it?");
}

TEST(a_stray_trait_is_no_slip_for_a_scenario_key) {
    expect_error("return { name = 'A', speed = 20 }",
                 "s.lua:1: \"speed\" belongs inside traits = { ... }");
}

TEST(json_is_told_from_lua) {
    const char *message = "s.lua:2: this is Lua, not JSON: a key takes = and no quotes, as in "
                          "return { name = \"Hopper\" }";
    expect_error("return {\nname: 'Bun' }", message);
    expect_error("{\n\"name\": \"Bun\"\n}", message);
    expect_error("return { a:b(),\nsize: 26 }", message);
}

TEST(survives_tables_that_hold_themselves) {
    expect_error("local s = { name = 'A', diet = 'plant' }\ns.traits = { energy = s }\nreturn s",
                 "s.lua:2: \"energy\" must be a whole number from 0 to 100, not a table");
    expect_error("local t = {} for i = 1, 1000 do t[i] = t end return t",
                 "s.lua:1: the table holds more than the limit of 2000000 values");
    expect_error("local t, s = {}, 'x' for i = 1, 12 do s = s .. s end\n"
                 "for i = 1, 20000 do t[i] = s end return t",
                 "s.lua:1: the table holds more than the limit of 2000000 values");
}

TEST(warns_of_points_that_buy_nothing) {
    Error error;
    Document *document = document_open(
        scratch_write("s.lua", ANIMAL("traits = { attack = 7, defense = 8,\nsight = 15 }")),
        &error);
    Species species;
    Warnings warnings = {0};
    assert_true(species_from_document(document, &species, &warnings, &error));
    assert_int_equal(warnings.count, 2);
    assert_string_equal(
        warnings.items[0].message,
        "s.lua:2: warning: attack counts in steps of 4 points, so 7 buys no more than 4");
    assert_string_equal(
        warnings.items[1].message,
        "s.lua:3: warning: sight counts in steps of 10 points, so 15 buys no more than 10");
    document_close(document);
}

TEST(a_hook_outside_the_table_does_not_go_unnoticed) {
    expect_error("\nfunction think(me) me:stop() end " ANIMAL(""),
                 "s.lua:2: \"think\" is outside the table, so the game never calls it: add think = "
                 "think there");
    expect_error("is_prey = function(me, other) return me:is_prey(other) end " ANIMAL(""),
                 "s.lua:1: \"is_prey\" is outside the table, so the game never calls it: add "
                 "is_prey = is_prey there");
    static const char *const SOUND[] = {
        "function think() end " ANIMAL("think = think"),
        "function is_food() end " ANIMAL("think = function() is_food() end"),
        "local M = { name = 'A', diet = 'herbivore' } function M:think() end return M",
        "local function think() end " ANIMAL(""),
    };
    for (int32_t i = 0; i < COUNT_OF(SOUND); i++) {
        Species species;
        Warnings warnings = {0};
        assert_true(
            species_from_file(scratch_write("s.lua", SOUND[i]), &species, &warnings, &(Error){0}));
        assert_int_equal(warnings.count, i == COUNT_OF(SOUND) - 1);
        species_release(&species);
    }
}

TEST(only_a_comment_may_be_in_an_old_encoding) {
    assert_string_equal(
        read_species("-- J\xf6rg\x92s\r" ANIMAL("--[[ \x92\x8e ]] author = 'Zoë'") "--\xe9").author,
        "Zoë");
    expect_error("-- \xf6\n" ANIMAL("author = '-- J\xf6rg'"),
                 "s.lua:3: the encoding is not UTF-8 or UTF-16 (perhaps it is Shift-JIS or "
                 "Latin-1); save the file as UTF-8 text");
}

static void expect_warning(const char *source, const char *expected) {
    Species species;
    Warnings warnings = {0};
    Error error;
    assert_true(species_from_file(scratch_write("s.lua", source), &species, &warnings, &error));
    assert_string_equal(warnings.items[0].message, expected);
    species_release(&species);
}

TEST(warns_of_a_test_that_never_answers) {
    const char *mute = "s.lua:2: warning: \"is_prey\" returns nothing, so its answer is always no: "
                       "end it with return and the answer";
    expect_warning(ANIMAL("is_prey = function(me) if me.fed then return end end, is_food = "
                          "function() return 1 end"),
                   mute);
    expect_warning("\nlocal function is_prey() end " ANIMAL("is_prey = is_prey"), mute);
    expect_warning(ANIMAL("is_prey = function(me) for _ = 1, 2 do if me then end end return 1 end"),
                   "");
    expect_warning(ANIMAL("think = function(me) me:is_prey(me) end"), "");
}

TEST(reads_where_and_when_a_species_lives) {
    const Species animal = read_species(
        ANIMAL("lifestyle = 'Flier', active = 'night', favourite = 'Fern', look = 'cricket'"));
    assert_int_equal(animal.lifestyle, LIFESTYLE_FLIER);
    assert_int_equal(animal.active, ACTIVE_BY_NIGHT);
    assert_string_equal(animal.favorite, "Fern");
    assert_int_equal(animal.look, LOOK_CRICKET);
    const Species plant = read_species(PLANT("lifestyle = 'thicket', moisture = 0, look = 'reed'"));
    assert_int_equal(plant.lifestyle, LIFESTYLE_THICKET);
    assert_true(plant.has_moisture);
    assert_int_equal(plant.look, LOOK_REED);
    assert_false(read_species(PLANT("")).has_moisture);
}

TEST(refuses_a_bad_lifestyle_time_favorite_or_moisture) {
    expect_error(PLANT("lifestyle = 'flier'"),
                 "s.lua:2: the lifestyle \"flier\" is not for a plant: "
                 "expected none, decomposer or thicket");
    expect_error(ANIMAL("lifestyle = 'weaver'"),
                 "s.lua:2: the lifestyle \"weaver\" is not for a herbivore: expected none, flier, "
                 "swimmer, snail or decomposer");
    expect_error(ANIMAL("lifestyle = 'flyer'"),
                 "s.lua:2: \"lifestyle\" cannot be \"flyer\": did you mean \"flier\"?");
    expect_error(ANIMAL("lifestyle = 'flier', traits = { speed = 81 }"),
                 "s.lua:2: the traits add up to 81 points, and the lifestyle \"flier\" leaves 80");
    expect_error(ANIMAL("active = 'dusk'"),
                 "s.lua:2: \"active\" cannot be \"dusk\": expected always, day, night or wet");
    expect_error(ANIMAL("favorite = 3"), "s.lua:2: \"favorite\" must be text in quotes, not 3");
    expect_error(PLANT("moisture = 101"),
                 "s.lua:2: \"moisture\" must be a whole number from 0 to 100, not 101");
    expect_error(ANIMAL("moisture = 1"), "s.lua:2: \"moisture\" is only for plants");
    expect_error(PLANT("active = 'day'"), "s.lua:2: \"active\" is only for animals");
    expect_warning(
        ANIMAL("lifestyle = 'snail', traits = { speed = 9 }"),
        "s.lua:2: warning: a snail goes at most 3 pixels a tick, whatever its points on speed");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_every_key),
        cmocka_unit_test(a_name_and_a_diet_are_enough),
        cmocka_unit_test(species_named_apart_get_colors_apart),
        cmocka_unit_test(a_plant_has_seeds_and_no_brain),
        cmocka_unit_test(takes_any_letter_case_and_british_spelling),
        cmocka_unit_test(suggests_what_a_slip_meant),
        cmocka_unit_test(refuses_values_out_of_range),
        cmocka_unit_test(keeps_the_kingdoms_apart),
        cmocka_unit_test(a_name_is_one_line_of_text_that_fits),
        cmocka_unit_test(a_key_given_twice_is_not_lost),
        cmocka_unit_test(functions_stand_only_where_the_game_calls_them),
        cmocka_unit_test(finds_the_line_past_comments_strings_and_variables),
        cmocka_unit_test(reports_the_first_of_several_unknown_keys),
        cmocka_unit_test(explains_common_syntax_errors),
        cmocka_unit_test(a_stray_trait_is_no_slip_for_a_scenario_key),
        cmocka_unit_test(json_is_told_from_lua),
        cmocka_unit_test(survives_tables_that_hold_themselves),
        cmocka_unit_test(warns_of_points_that_buy_nothing),
        cmocka_unit_test(a_hook_outside_the_table_does_not_go_unnoticed),
        cmocka_unit_test(only_a_comment_may_be_in_an_old_encoding),
        cmocka_unit_test(warns_of_a_test_that_never_answers),
        cmocka_unit_test(reads_where_and_when_a_species_lives),
        cmocka_unit_test(refuses_a_bad_lifestyle_time_favorite_or_moisture),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
