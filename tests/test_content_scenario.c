#include "content/scenario.h"
#include "support/scratch.h"
#include "support/unit.h"

#include <stdio.h>

/* What follows starts on line 2. */
#define POPULATE(entries) "return { width = 256, height = 256, populate = {\n" entries "} }"
#define ROCKS(entries) "return { width = 256, height = 256, rocks = {\n" entries "} }"

static int enter(void **state) {
    const int result = scratch_enter(state);
    scratch_write("species/moss.lua", "return { name = 'Moss', diet = 'plant' }");
    scratch_write("species/ant.lua", "return { name = 'Ant', diet = 'herbivore' }");
    scratch_write("species/notes.txt", "not a species");
    scratch_write("scenarios/meadow.lua", "return { seed = 5, rules = { cap = 9, meat = 7 } }");
    return result;
}

static WorldOptions options_for(const char *source) {
    return (WorldOptions){.assets = "", .scenario = scratch_write("w.lua", source)};
}

static Scenario *open_with(WorldOptions options) {
    Error error = {""};
    Scenario *scenario = scenario_open(&options, &error);
    assert_string_equal(error.message, "");
    return scenario;
}

static World *build(const char *source) {
    const WorldOptions options = options_for(source);
    Error error = {""};
    World *world = world_open(&options, &error);
    assert_string_equal(error.message, "");
    return world;
}

static void expect_error_with(WorldOptions options, const char *message) {
    Error error;
    assert_null(world_open(&options, &error));
    assert_string_equal(error.message, message);
}

static void expect_error(const char *source, const char *message) {
    expect_error_with(options_for(source), message);
}

TEST(an_empty_table_is_a_bare_world) {
    Scenario *scenario = open_with(options_for("return {}"));
    assert_string_equal(scenario->name, "w");
    assert_true(point_equal(scenario->space.size, (Point){2048, 2048}));
    assert_false(scenario->space.wraps);
    assert_int_equal(scenario->seed, 1);
    assert_int_equal(scenario->rules.preset, PRESET_LIVING);
    scenario_close(scenario);
}

#define ENDLESS(keys) "return { regions = { { name = 'Dry' }, { name = '湿地' } },\n" keys " }"

TEST(regions_make_a_world_endless_and_are_checked) {
    World *world = build(ENDLESS("populate = { { species = 'moss', region = '湿地', count = 640 },"
                                 "{ species = 'ant', count = 7 } }"));
    assert_point(world_space(world).size, 131072, 131072);
    assert_int_equal(world_census(world, 1)->alive, 7);
    world_destroy(world);
    expect_error(ENDLESS("Width = 512"),
                 "w.lua:2: \"regions\" make an endless world, which takes no \"Width\"");
    expect_error("return { regions = {} }", "w.lua:1: an endless world has 1 to 8 regions, not 0");
    expect_error("return { regions = { { rock = 2 } } }",
                 "w.lua:1: this region needs name = \"...\"");
    expect_error("return { regions = { { name = 'a' },\n{ name = 'A' } } }",
                 "w.lua:2: two regions are named \"A\"");
    expect_error(POPULATE("{ species = 'ant', region = 'Dry' }"),
                 "w.lua:2: this scenario has no \"regions\"");
    expect_error(ENDLESS("populate = { { species = 'ant', x = 8, y = 8 } }"),
                 "w.lua:2: an endless world has no fixed spots: leave out x and y");
    expect_error(ENDLESS("populate = { { species = 'ant', region = 'dry', count = 4001 } }"),
                 "w.lua:2: this makes 4001 bodies in \"Dry\", and a region's limit is 4000");
}

TEST(reads_every_setting) {
    Scenario *scenario = open_with(
        options_for("return { name = 'Pocket', description = 'Small', width = 1024, height = 512,\n"
                    "wrap = true, seed = 9223372036854775807,\n"
                    "rules = { teleporters = 3, Preset = 'Classic', local_seeds = true } }"));
    const Rules rules = rules_resolve(&scenario->rules);
    assert_string_equal(scenario->name, "Pocket");
    assert_string_equal(scenario->description, "Small");
    assert_true(point_equal(scenario->space.size, (Point){1024, 512}));
    assert_true(scenario->space.wraps);
    assert_int_equal(scenario->seed, INT64_MAX);
    assert_int_equal(rules.teleporters, 3);
    assert_int_equal(rules.local_seeds, 1);
    assert_int_equal(rules.cap, RULE_AUTO);
    scenario_close(scenario);
}

TEST(options_override_a_stock_scenario) {
    Scenario *scenario = open_with((WorldOptions){.assets = "",
                                                  .scenario = "MEADOW",
                                                  .has_seed = true,
                                                  .seed = 0,
                                                  .settings = (const char *[]){"cap=4"},
                                                  .setting_count = 1});
    assert_int_equal(scenario->seed, 0);
    assert_int_equal(rules_resolve(&scenario->rules).cap, 4);
    assert_int_equal(rules_resolve(&scenario->rules).meat, 7);
    scenario_close(scenario);
    expect_error_with(
        (WorldOptions){.assets = "", .scenario = "medow"},
        "\"medow\" is neither a file nor a built-in scenario: did you mean \"meadow\"?");
}

TEST(sides_are_whole_cells_or_whole_chunks) {
    Scenario *scenario = open_with(options_for("return {\nwidth = 1001 }"));
    assert_int_equal(scenario->space.size.x, 1008);
    assert_int_equal(scenario->warnings.count, 1);
    assert_string_equal(
        scenario->warnings.items[0].message,
        "w.lua:2: warning: the width is rounded up to 1008, a whole number of 8-pixel cells");
    scenario_close(scenario);
    expect_error("return { wrap = true,\nheight = 1000 }",
                 "w.lua:2: the height of a world that wraps must be a multiple of 512: try 1024");
    expect_error("return { width = 131073 }",
                 "w.lua:1: \"width\" must be a whole number from 64 to 131072, not 131073");
}

TEST(refuses_bad_settings) {
    expect_error("return { rules = {\nteleporter = 1 } }",
                 "w.lua:2: unknown rule \"teleporter\": did you mean \"teleporters\"?");
    expect_error("return { rules = {\nroots = 101 } }",
                 "w.lua:2: the rule \"roots\" takes a whole number from 0 to 100, not \"101\"");
    expect_error("return { rules = { cap = 1,\nCAP = 2 } }",
                 "w.lua:2: \"CAP\" is given twice: also as \"cap\" on line 1");
    expect_error("return { wrap = 1 }", "w.lua:1: \"wrap\" must be true or false, not 1");
    expect_error("return { seed = -1 }",
                 "w.lua:1: \"seed\" must be a whole number from 0 to 9223372036854775807, not -1");
}

TEST(rocks_are_clipped_to_the_world) {
    Scenario *scenario = open_with(options_for(ROCKS("{ x = -10, y = 250, w = 30, h = 99 }")));
    assert_int_equal(scenario->geography.rocks.count, 1);
    assert_memory_equal(scenario->geography.rocks.items, (&(Box){{0, 31}, {2, 31}}), sizeof(Box));
    scenario_close(scenario);
}

TEST(refuses_bad_rocks) {
    expect_error(ROCKS("{ x = 0, y = 0, w = 1, h = 1 },\n{ x = 256, y = 0, w = 1, h = 1 }"),
                 "w.lua:3: the box at (256, 0) is outside the world, which is 256 x 256");
    expect_error(ROCKS("{ x = 0, y = 0, w = 1 }"),
                 "w.lua:2: a box needs x, y, w and h, and this one has no h");
    expect_error(ROCKS("x = 0, y = 0, w = 1, h = 1"),
                 "w.lua:2: \"rocks\" is a list: put each entry in a { } of its own");
    expect_error(ROCKS("{}, nil,\n{}"), "w.lua:3: entry 2 of \"rocks\" is missing");
    expect_error(ROCKS("{},\n[1] = {}"), "w.lua:3: entry 1 is given twice: also on line 2");
}

TEST(a_computed_rock_is_traced_to_its_line) {
    expect_error("local rocks = {}\nfor i = 1, 3 do\ntable.insert(rocks, { x = i, y = 0,\n"
                 "w = 3 - i, h = 1 })\nend\nreturn { rocks = rocks }",
                 "w.lua:4: \"w\" must be a whole number from 1 to 1000000, not 0");
}

TEST(the_work_on_rocks_is_bounded) {
    expect_error("local all = { x = 0, y = 0, w = 131072, h = 131072 }\n"
                 "return { width = 131072, height = 131072, rocks = { all,\nall } }",
                 "w.lua:3: the boxes add up to more than the limit of 268435456 cells");
    expect_error("local rocks = {} for i = 1, 100001 do rocks[i] = 1 end return { rocks = rocks }",
                 "w.lua:1: \"rocks\" has 100001 entries, and the limit is 100000");
}

static Terrain terrain_of_cell(const World *world, int32_t x, int32_t y) {
    return world_terrain(world, cell_origin((Point){x, y}));
}

static int32_t count_cells(const World *world, Terrain terrain) {
    const Point cells = cell_of(world_space(world).size);
    int32_t count = 0;
    for (int32_t i = 0; i < cells.x * cells.y; i++) {
        count += terrain_of_cell(world, i % cells.x, i / cells.x) == terrain;
    }
    return count;
}

TEST(rocks_stand_in_water) {
    World *world = build("return { rocks = { { x = 8, y = 8, w = 1, h = 1 } },"
                         "water = { { x = 0, y = 0, width = 24, height = 16 } } }");
    assert_int_equal(terrain_of_cell(world, 1, 1), TERRAIN_ROCK);
    assert_int_equal(terrain_of_cell(world, 2, 0), TERRAIN_WATER);
    assert_int_equal(count_cells(world, TERRAIN_WATER), 5);
    world_destroy(world);
    expect_error(ROCKS("{ x = 0, y = 0, w = 1, h = 1,\nwidth = 2 }"),
                 "w.lua:3: \"width\" is given twice: also as \"w\" on line 2");
}

TEST(terrain_grows_around_placed_bodies) {
    World *world = build(
        "local all = {} for i = 1, 50 do all[i] = { species = 'ant', x = 40 * i, y = 40 * i } end\n"
        "return { terrain = { rock = 3, water = 1 }, populate = all }");
    const int32_t percent = 256 * 256 / 100;
    assert_in_range(count_cells(world, TERRAIN_ROCK), 2 * percent, 4 * percent);
    assert_in_range(count_cells(world, TERRAIN_WATER), percent / 2, 2 * percent);
    world_destroy(world);
}

/* What follows starts on line 2. The map is 3 x 2. */
static WorldOptions options_with_map(const char *keys) {
    char source[256];
    snprintf(source, sizeof source,
             "return { terrain = { file = 'maps\\\\a.map', scale = 5 },\n%s }", keys);
    scratch_write("maps/a.map", "type octile\nheight 2\nwidth 3\nmap\n.@@\nW..\n");
    return options_for(source);
}

static void expect_mapped_world(const char *keys, Point size, int32_t rock, const char *warning) {
    Scenario *scenario = open_with(options_with_map(keys));
    World *world = scenario_build(scenario, &(Error){""});
    assert_true(point_equal(scenario->space.size, size));
    assert_string_equal(scenario->warnings.items[0].message, warning);
    assert_int_equal(count_cells(world, TERRAIN_ROCK), rock);
    assert_int_equal(count_cells(world, TERRAIN_WATER), 25);
    assert_int_equal(terrain_of_cell(world, 5, 4), TERRAIN_ROCK);
    assert_int_equal(terrain_of_cell(world, 4, 5), TERRAIN_WATER);
    world_destroy(world);
    scenario_close(scenario);
}

TEST(a_map_gives_the_size_unless_the_scenario_does) {
    expect_mapped_world("", (Point){120, 80}, 50, "");
    expect_mapped_world("wrap = true", (Point){512, 512}, 50, "");
    expect_mapped_world("height = 800", (Point){120, 800}, 50, "");
    expect_mapped_world(
        "width = 64", (Point){64, 80}, 15,
        "w.lua:2: warning: the map's width is 120 pixels, and all past 64 is cut off");
}

TEST(a_tiny_map_beside_its_scenario_gets_the_smallest_world) {
    scratch_write("isle/dot.map", "height 1\nwidth 1\nmap\n@");
    const char *path = scratch_write("isle/w.lua", "return { terrain = { file = 'dot.map' } }");
    Scenario *scenario = open_with((WorldOptions){.assets = "", .scenario = path});
    assert_true(point_equal(scenario->space.size, (Point){WORLD_MIN_SIDE, WORLD_MIN_SIDE}));
    scenario_close(scenario);
}

TEST(refuses_bad_terrain) {
    expect_error("return { terrain = { rock = 16 } }",
                 "w.lua:1: \"rock\" must be a whole number from 0 to 15, not 16");
    expect_error("return { terrain = { file = 'a.map', rock = 1 } }",
                 "w.lua:1: terrain comes from a file or from percentages, not both");
    expect_error("return { terrain = { scale = 2 } }",
                 "w.lua:1: \"scale\" is only for terrain from a file");
    expect_error("return { terrain = { file = 'gone.png' } }",
                 "w.lua:1: there is no map file \"gone.png\"");
    scratch_write("wide.map", "height 1\nwidth 65\nmap\n"
                              ".................................................................");
    expect_error(
        "return { terrain = { file = 'wide.map',\nscale = 256 } }",
        "w.lua:2: at this scale the map is 133120 x 2048 pixels, and the limit is 131072 a side");
}

TEST(a_goal_needs_a_start_and_room) {
    expect_error(POPULATE("{ species = 'ant', goal = { x = 99, y = 99 } }"),
                 "w.lua:2: a goal needs a start: give this entry x and y");
    expect_error(POPULATE("{ species = 'ant', x = 40, y = 40, goal = { x = 99 } }"),
                 "w.lua:2: a goal needs both x and y");
    expect_error(POPULATE("{ species = 'ant', x = 40, y = 40, goal = { x = 99, y = 0 } }"),
                 "w.lua:2: \"Ant\" has no room to stand at its goal, (99, 0)");
}

TEST(an_inline_species_may_be_repeated_but_not_changed) {
    Scenario *scenario = open_with(options_for(
        POPULATE("{ species = { name = 'Bun', diet = 'herbivore', traits = { sight = 15 } } },\n"
                 "{ species = { name = 'Bun', diet = 'herbivore', traits = { sight = 15 } } }")));
    assert_int_equal(scenario->species.count, 1);
    assert_int_equal(scenario->species.items[0].traits[TRAIT_SIGHT], 15);
    assert_int_equal(scenario->warnings.count, 1);
    scenario_close(scenario);
    expect_error(POPULATE("{ species = { name = 'Bun', diet = 'herbivore' } },\n"
                          "{ species = { name = 'Bun', diet = 'herbivore', avoid = 'search' } }"),
                 "w.lua:3: two species are named \"Bun\": w.lua:2 and w.lua:3");
}

TEST(warnings_past_the_limit_are_dropped) {
    Scenario *scenario = open_with(options_for(
        "local all = {} for i = 1, 30 do\n"
        "all[i] = { species = { name = 'S' .. i, diet = 'herbivore', traits = { sight = 1 } } }\n"
        "end return { populate = all }"));
    assert_int_equal(scenario->warnings.count, MAX_WARNINGS);
    scenario_close(scenario);
}

TEST(a_name_that_lacks_its_extension_is_completed) {
    scratch_write("bun.lua", "return { name = 'Bun', diet = 'herbivore' }");
    expect_error(POPULATE("{ species = 'bun' }"),
                 "w.lua:2: there is no file \"bun\": did you mean \"bun.lua\"?");
}

TEST(species_join_once_in_order_of_first_mention) {
    World *world = build(POPULATE("{ species = 'MOSS', count = 0 }, { species = 'ant', count = 2 },"
                                  "{ species = './species/ant.lua', x = 100, y = 100 }"));
    assert_int_equal(world_species_count(world), 2);
    assert_string_equal(world_species(world, 0)->name, "Moss");
    assert_int_equal(world_census(world, 0)->alive, 0);
    assert_int_equal(world_census(world, 1)->alive, 3);
    world_destroy(world);
}

TEST(placed_bodies_arrive_first) {
    World *world = build(POPULATE("{ species = 'ant', count = 5 },"
                                  "{ species = 'moss', x = 109, y = 63, age = 40 }"));
    for (int32_t i = 0; i < world_body_count(world); i++) {
        const Body *body = world_body(world, i);
        const bool is_moss = body->diet == DIET_PLANT;
        assert_int_equal(body->id == 1, is_moss);
        assert_int_equal(body->age, is_moss ? 40 : 0);
        assert_int_equal(point_equal(body->position, (Point){104, 56}), is_moss);
    }
    assert_int_equal(world_body_count(world), 6);
    world_destroy(world);
}

TEST(a_path_starts_from_the_scenario_and_may_have_backslashes) {
    scratch_write("my pack/w.lua",
                  "return { populate = {\n"
                  "{ species = 'bêtes\\\\虫.lua', age = 'Mixed', patches = 2 } } }");
    scratch_write("my pack/bêtes/虫.lua", "return { name = '虫', diet = 'carnivore' }");
    Scenario *scenario = open_with((WorldOptions){.assets = "", .scenario = "my pack/w.lua"});
    assert_string_equal(scenario->species.items[0].name, "虫");
    assert_int_equal(scenario->populate.items[0].population.age, AGE_MIXED);
    assert_int_equal(scenario->populate.items[0].population.patches, 2);
    scenario_close(scenario);
}

TEST(a_lone_backslash_is_explained) {
    expect_error(POPULATE("{ species = 'pack\\beetle.lua' }"),
                 "w.lua:2: the path has a control character: in quotes, write a backslash as \\\\, "
                 "or in a path use /");
    expect_error(POPULATE("{ species = 'pack\\hopper.lua' }"),
                 "w.lua:2: invalid escape sequence near ''pack\\h': in quotes, write a backslash "
                 "as \\\\, or in a path use /");
}

TEST(refuses_bad_entries) {
    expect_error(POPULATE("'ant'"),
                 "w.lua:2: entry 1 of \"populate\" must be a table in { }, not \"ant\"");
    expect_error(POPULATE("{ count = 1 }"), "w.lua:2: this entry needs species = \"...\"");
    expect_error(
        POPULATE("{ species = 'mos' }"),
        "w.lua:2: \"mos\" is neither a file nor a built-in species: did you mean \"moss\"?");
    expect_error(POPULATE("{ species = 'bee.lua' }"),
                 "w.lua:2: there is no species file \"bee.lua\"");
    expect_error(POPULATE("{ species = 'ant', x = 40 }"),
                 "w.lua:2: x and y go together: give both or neither");
    expect_error(POPULATE("{ species = 'ant', x = 40, y = 40, count = 2 }"),
                 "w.lua:2: x and y place one body: leave out count and patches");
    expect_error(POPULATE("{ species = 'ant',\nage = 651 }"),
                 "w.lua:3: \"age\" must be a whole number from 0 to 650, not 651");
    expect_error(POPULATE("{ species = 'ant', age = 'old' }"),
                 "w.lua:2: \"age\" must be a number of ticks or \"mixed\", not the text \"old\"");
}

TEST(refuses_bodies_that_do_not_fit) {
    expect_error(
        POPULATE("{ species = 'ant', x = 40, y = 40 },\n{ species = 'ant', x = 48, y = 40 }"),
        "w.lua:3: \"Ant\" does not fit at (48, 40): another body is in the way");
    expect_error(POPULATE("{ species = 'ant', count = 2000000 },\n{ species = 'moss' }"),
                 "w.lua:3: this makes 2000001 bodies, and a world holds at most 2000000");
}

TEST(two_species_cannot_share_a_name) {
    scratch_write("twin.lua", "return { name = 'Ant', diet = 'carnivore' }");
    expect_error(POPULATE("{ species = 'ant' },\n{ species = 'twin.lua' }"),
                 "w.lua:3: two species are named \"Ant\": species/ant.lua and twin.lua");
}

TEST(the_number_of_species_is_bounded) {
    for (int32_t i = 0; i <= WORLD_MAX_SPECIES; i++) {
        char path[32];
        char source[64];
        snprintf(path, sizeof path, "many/%d.lua", i);
        snprintf(source, sizeof source, "return { name = 'S%d', diet = 'plant' }", i);
        scratch_write(path, source);
    }
    expect_error("local all = {}\n"
                 "for i = 0, 256 do all[i + 1] = { species = 'many/' .. i .. '.lua' } end\n"
                 "return { populate = all }",
                 "w.lua:2: a world holds at most 256 species");
}

TEST(tells_one_kind_of_file_from_the_other) {
    expect_error("return { name = 'A', diet = 'plant' }",
                 "w.lua:1: this is a species, not a world: let it loose with --add w.lua");
    expect_error(POPULATE("{ species = 'w.lua' }"),
                 "w.lua:1: this is a scenario, where a species is expected");
}

TEST(reads_the_stock_in_order_of_file_name) {
    SpeciesList list = {0};
    Error error;
    assert_true(stock_read_species("", &list, &error));
    assert_int_equal(list.count, 2);
    assert_string_equal(list.items[0].name, "Ant");
    assert_string_equal(list.items[1].name, "Moss");
    assert_false(stock_read_species("gone", &list, &error));
    assert_string_equal(
        error.message,
        "gone/species: cannot read this folder of the game's assets: No such file or directory");
    free(list.items);
}

TEST(refuses_bad_weather_and_logs) {
    expect_error("return {\nrules = { rain = 0.5 } }",
                 "w.lua:2: the rule \"rain\" takes a whole number from 0 to 500, not \"0.5\"");
    expect_error(
        "return {\nrules = { day_length = -1 } }",
        "w.lua:2: the rule \"day_length\" takes a whole number from 0 to 1000000, not \"-1\"");
    expect_error(
        "return {\nrules = { year_length = 'long' } }",
        "w.lua:2: the rule \"year_length\" takes a whole number from 0 to 10000000, not \"long\"");
    expect_error("return {\nterrain = { logs = 101 } }",
                 "w.lua:2: \"logs\" must be a whole number from 0 to 100, not 101");
    expect_error(ENDLESS("terrain = { logs = 5 }"),
                 "w.lua:2: \"regions\" make an endless world, which takes no \"terrain\"");
}

static void expect_favorite_warning(const char *favorite, const char *why) {
    const Message source =
        message_format(POPULATE("{ species = { name = 'A', diet = 'herbivore', favorite = '%s' } },"
                                "{ species = { name = 'Kelp', diet = 'plant' } }"),
                       favorite);
    Scenario *scenario = open_with(options_for(source.text));
    const Message warning = message_format(
        "w.lua: warning: the favorite of \"A\", \"%s\", has no effect: %s", favorite, why);
    assert_string_equal(scenario->warnings.items[0].message, why[0] != '\0' ? warning.text : "");
    scenario_close(scenario);
}

TEST(a_favorite_that_is_in_neither_the_world_nor_the_stock_gets_a_warning) {
    expect_favorite_warning("kelp", "");
    expect_favorite_warning("Moss", "");
    expect_favorite_warning("Klep", "did you mean \"Kelp\"?");
    expect_favorite_warning("Mos", "did you mean \"Moss\"?");
    expect_favorite_warning("Ant", "a herbivore's favorite must be a plant");
    expect_favorite_warning("Cabbage", "this world has no species of that name");
}

TEST(the_corners_damp_tilts_the_moisture) {
    World *world = build("return { width = 1024, height = 512, rules = { relief = 0 },\n"
                         "terrain = { damp = { north_east = -100, South_West = 100 } } }");
    assert_between(world_soil(world, (Point){1000, 20}).moisture, 7, 11);
    assert_between(world_soil(world, (Point){20, 490}).moisture, 53, 57);
    assert_between(world_soil(world, (Point){20, 20}).moisture, 31, 33);
    world_destroy(world);
}

TEST(a_jar_damp_and_suited_founders_refuse_what_makes_no_sense) {
    expect_error("return { wrap = true,\njar = true }",
                 "w.lua:2: a jar has glass walls, so it cannot wrap");
    expect_error("return { terrain = {\ndamp = 5 } }",
                 "w.lua:2: \"damp\" must be like { north_east = -50 }, not 5");
    expect_error(POPULATE("{ species = 'moss', x = 50, y = 50, suited = true }"),
                 "w.lua:2: \"suited\" cannot be combined with x and y, or with a region");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_empty_table_is_a_bare_world),
        cmocka_unit_test(regions_make_a_world_endless_and_are_checked),
        cmocka_unit_test(reads_every_setting),
        cmocka_unit_test(options_override_a_stock_scenario),
        cmocka_unit_test(sides_are_whole_cells_or_whole_chunks),
        cmocka_unit_test(refuses_bad_settings),
        cmocka_unit_test(rocks_are_clipped_to_the_world),
        cmocka_unit_test(refuses_bad_rocks),
        cmocka_unit_test(a_computed_rock_is_traced_to_its_line),
        cmocka_unit_test(the_work_on_rocks_is_bounded),
        cmocka_unit_test(rocks_stand_in_water),
        cmocka_unit_test(terrain_grows_around_placed_bodies),
        cmocka_unit_test(a_map_gives_the_size_unless_the_scenario_does),
        cmocka_unit_test(a_tiny_map_beside_its_scenario_gets_the_smallest_world),
        cmocka_unit_test(refuses_bad_terrain),
        cmocka_unit_test(a_goal_needs_a_start_and_room),
        cmocka_unit_test(an_inline_species_may_be_repeated_but_not_changed),
        cmocka_unit_test(warnings_past_the_limit_are_dropped),
        cmocka_unit_test(a_name_that_lacks_its_extension_is_completed),
        cmocka_unit_test(species_join_once_in_order_of_first_mention),
        cmocka_unit_test(placed_bodies_arrive_first),
        cmocka_unit_test(a_path_starts_from_the_scenario_and_may_have_backslashes),
        cmocka_unit_test(a_lone_backslash_is_explained),
        cmocka_unit_test(refuses_bad_entries),
        cmocka_unit_test(refuses_bodies_that_do_not_fit),
        cmocka_unit_test(two_species_cannot_share_a_name),
        cmocka_unit_test(the_number_of_species_is_bounded),
        cmocka_unit_test(tells_one_kind_of_file_from_the_other),
        cmocka_unit_test(reads_the_stock_in_order_of_file_name),
        cmocka_unit_test(refuses_bad_weather_and_logs),
        cmocka_unit_test(a_favorite_that_is_in_neither_the_world_nor_the_stock_gets_a_warning),
        cmocka_unit_test(the_corners_damp_tilts_the_moisture),
        cmocka_unit_test(a_jar_damp_and_suited_founders_refuse_what_makes_no_sense),
    };
    return cmocka_run_group_tests(tests, enter, scratch_leave);
}
