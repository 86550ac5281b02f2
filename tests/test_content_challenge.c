/* A challenge from its file to its verdict. */
#include "content/scenario.h"
#include "sim/commands.h"
#include "sim/core/state.h"
#include "store/save.h"
#include "support/scratch.h"
#include "support/unit.h"

/* One Moss at (100, 100) and two Ants, who starve before long. The keys start on line 3. */
#define CHALLENGE(keys)                                                                      \
    "return { width = 512, height = 256, water = { { x = 256, y = 0, w = 64, h = 256 } },\n" \
    "populate = { { species = 'moss', x = 100, y = 100 }, { species = 'wasp', count = 0 }, " \
    "{ species = 'ant', x = 400, y = 60 }, { species = 'ant', x = 400, y = 200 } },\n"       \
    "challenge = { " keys " } }"
#define AIMS(aims, keys) CHALLENGE("brief = 'Go', ticks = 10, aims = { " aims " }, " keys)
#define TWO_MOSS(keys) AIMS("{ species = 'Moss', at_least = 2 }", keys)

enum { MOSS, WASP, ANT };

static int enter(void **state) {
    const int result = scratch_enter(state);
    scratch_write("species/moss.lua", "return { name = 'Moss', diet = 'plant' }");
    scratch_write("species/ant.lua", "return { name = 'Ant', diet = 'herbivore' }");
    scratch_write("species/wasp.lua", "return { name = 'Wasp', diet = 'carnivore' }");
    scratch_write("scenarios/bare.lua", "return {}");
    return result;
}

static World *try_build(const char *source, Error *error) {
    return world_open(&(WorldOptions){.assets = "", .scenario = scratch_write("w.lua", source)},
                      error);
}

static World *build(const char *source) {
    Error error = {""};
    World *world = try_build(source, &error);
    assert_string_equal(error.message, "");
    return world;
}

static void expect_error(const char *source, const char *message) {
    Error error;
    assert_null(try_build(source, &error));
    assert_mentions(error.message, message);
}

static Command drop_of(const World *world, int32_t species, int32_t x, int32_t y) {
    return (Command){
        .kind = COMMAND_DROP, .species = *world_species(world, species), .point = {x, y}};
}

static Verdict drop(World *world, int32_t species, int32_t x, int32_t y) {
    const Command command = drop_of(world, species, x, y);
    return world_apply(world, &command).verdict;
}

static Outcome paint(World *world, Terrain terrain, Point from, Point to, int32_t brush) {
    const Command command = {
        .kind = COMMAND_PAINT, .terrain = terrain, .from = from, .point = to, .brush = brush};
    return world_apply(world, &command);
}

static const Challenge *play_out(World *world) {
    while (world_challenge(world)->state == CHALLENGE_OPEN) {
        world_step(world);
    }
    return world_challenge(world);
}

TEST(aims_count_by_species_diet_and_area_from_tick_0) {
    World *world = build(AIMS("{ species = 'ant', at_least = 2 }, { diet = 'plant', at_most = 0 },"
                              "{ diet = 'herbivore', at_least = 2,"
                              "  area = { x = 320, y = 0, w = 192, h = 128 } },"
                              "{ species = 'Wasp', at_most = 0, label = 'Pests' }",
                              ""));
    const Aim *aims = world_challenge(world)->aims;
    const char *const labels[] = {"Ant", "Plants", "Herbivores in the marked area", "Pests"};
    const int32_t counts[] = {2, 1, 1, 0};
    const bool met[] = {true, false, false, true};
    for (int32_t i = 0; i < COUNT_OF(labels); i++) {
        assert_string_equal(aims[i].label, labels[i]);
        assert_int_equal(aims[i].count, counts[i]);
        assert_int_equal(aims[i].is_met, met[i]);
    }
    assert_point(aims[2].area.max, 511, 127);
    world_destroy(world);
}

TEST(it_is_won_on_the_first_tick_with_every_aim_met) {
    World *world = build(TWO_MOSS("stock = { drops = { Moss = 1 } }"));
    world_step(world);
    assert_int_equal(drop(world, MOSS, 40, 200), VERDICT_DONE);
    assert_int_equal(world_challenge(world)->aims[0].count, 2);
    assert_int_equal(play_out(world)->state, CHALLENGE_WON);
    assert_int_equal(world_tick(world), 2);
    world_destroy(world);
}

TEST(aims_that_must_hold_count_only_at_the_deadline) {
    World *world = build(TWO_MOSS("hold = true, stock = { drops = { Moss = 1 } }"));
    drop(world, MOSS, 40, 200);
    assert_int_equal(play_out(world)->state, CHALLENGE_WON);
    assert_int_equal(world_tick(world), 10);
    world_destroy(world);
}

TEST(it_is_lost_at_the_deadline_and_then_allows_everything) {
    World *world = build(TWO_MOSS(""));
    assert_string_equal(challenge_verdict(play_out(world), world_species(world, 0), false).text,
                        "Time ran out. Moss: 1, and the aim was at least 2.");
    assert_int_equal(world_tick(world), 10);
    assert_int_equal(drop(world, MOSS, 40, 200), VERDICT_DONE);
    world_step(world);
    assert_int_equal(world_challenge(world)->state, CHALLENGE_LOST);
    world_destroy(world);
}

TEST(it_is_lost_with_the_last_of_a_species_that_must_survive) {
    World *world = build(CHALLENGE("brief = 'Go', ticks = 9000, must_survive = { 'Ant' },"
                                   "aims = { { species = 'Ant', at_most = 0 } }"));
    assert_string_equal(challenge_verdict(play_out(world), world_species(world, 0), false).text,
                        "The last Ant is gone.");
    assert_int_equal(world_challenge(world)->state, CHALLENGE_LOST);
    assert_between(world_tick(world), 1, 8999);
    world_destroy(world);
}

TEST(it_is_lost_once_fewer_are_alive_than_must_survive) {
    World *world = build(TWO_MOSS("must_survive = { 'Moss', Ant = 2 }"));
    assert_true(world_save(world, "two.terrarium", &(Error){0}));
    world_destroy(world);
    world = world_load("two.terrarium", NO_PLUGINS, &(Error){0});
    world_step(world);
    assert_int_equal(world_challenge(world)->state, CHALLENGE_OPEN);
    world->census.items[ANT].alive--;
    judge_challenge(world);
    assert_int_equal(world_challenge(world)->state, CHALLENGE_LOST);
    assert_string_equal(
        challenge_verdict(world_challenge(world), world_species(world, 0), false).text,
        "Ant is down to fewer than the 2 that had to survive.");
    world_destroy(world);
}

TEST(a_count_that_was_saved_at_its_limit_can_be_saved_again) {
    World *world =
        build(TWO_MOSS("stock = { drops = { Wasp = 1 } }, stars = { "
                       "{ used = 'drops', at_most = 0 }, { used = 'time', at_most = 1 } }"));
    world->challenge.bonuses[0].count = INT32_MAX / 2;
    assert_int_equal(drop(world, WASP, 160, 200), VERDICT_DONE);
    assert_true(world_save(world, "full.terrarium", &(Error){0}));
    world_destroy(world);
    world = world_load("full.terrarium", NO_PLUGINS, &(Error){0});
    assert_non_null(world);
    world_destroy(world);
}

TEST(only_a_drop_that_lands_is_paid_for) {
    World *world = build(TWO_MOSS("stock = { drops = { Wasp = 1 } }"));
    const Command wasp = drop_of(world, WASP, 40, 200);
    Body body;
    assert_int_equal(drop(world, WASP, -50, 200), VERDICT_OUTSIDE);
    assert_int_equal(drop(world, ANT, 40, 200), VERDICT_OUT_OF_STOCK);
    assert_int_equal(command_preview(world, &wasp, &body), VERDICT_DONE);
    assert_int_equal(drop(world, WASP, 160, 200), VERDICT_DONE);
    assert_int_equal(command_preview(world, &wasp, &body), VERDICT_OUT_OF_STOCK);
    assert_int_equal(drop(world, WASP, 40, 200), VERDICT_OUT_OF_STOCK);
    world_destroy(world);
}

TEST(other_commands_are_refused_and_change_nothing) {
    World *world = build(TWO_MOSS("stock = { drops = { Moss = 20 } }"));
    const uint64_t hash = world_hash(world);
    const CommandKind kinds[] = {COMMAND_INTRODUCE, COMMAND_MOVE, COMMAND_REMOVE,
                                 COMMAND_SET_AVOID};
    Command command = drop_of(world, MOSS, 40, 200);
    command.body = world_body(world, 0)->id;
    for (int32_t i = 0; i < COUNT_OF(kinds); i++) {
        command.kind = kinds[i];
        assert_int_equal(world_apply(world, &command).verdict, VERDICT_FORBIDDEN);
    }
    command = (Command){.kind = COMMAND_DROP, .species = species_default("New", DIET_PLANT)};
    assert_int_equal(world_apply(world, &command).verdict, VERDICT_OUT_OF_STOCK);
    assert_int_equal(world_hash(world), hash);
    world_destroy(world);
}

TEST(a_stroke_stops_when_its_cells_run_out) {
    World *world = build(TWO_MOSS("stock = { rock = 10, erase = 13 }"));
    const Point west = {0, 200};
    const Point east = {504, 200};
    assert_int_equal(paint(world, TERRAIN_WATER, west, east, 0).verdict, VERDICT_OUT_OF_STOCK);
    assert_int_equal(paint(world, TERRAIN_ROCK, west, east, 0).count, 10);
    assert_int_equal(world_terrain(world, (Point){72, 200}), TERRAIN_ROCK);
    assert_int_equal(world_terrain(world, (Point){80, 200}), TERRAIN_SOIL);
    assert_int_equal(paint(world, TERRAIN_ROCK, west, east, 0).verdict, VERDICT_OUT_OF_STOCK);
    assert_int_equal(paint(world, TERRAIN_SOIL, (Point){160, 40}, (Point){500, 40}, 3).count, 13);
    assert_int_equal(world_challenge(world)->cells[TERRAIN_SOIL], 0);
    world_destroy(world);
}

static Verdict hold(World *world, CommandKind device, int32_t ticks) {
    return world_apply(world, &(Command){device, .point = {100, 100}, .value = ticks}).verdict;
}

TEST(a_device_pays_for_the_ticks_that_it_runs_and_stops_when_they_are_gone) {
    World *world = build(TWO_MOSS("stock = { mister = 5 }"));
    assert_int_equal(hold(world, COMMAND_LAMP, 1), VERDICT_OUT_OF_STOCK);
    assert_int_equal(hold(world, COMMAND_MIST, 4), VERDICT_DONE);
    world_step(world);
    assert_int_equal(hold(world, COMMAND_MIST, 0), VERDICT_DONE);
    world_step(world);
    assert_int_equal(challenge_stock(world_challenge(world), MEASURE_MISTER), 4);
    assert_int_equal(hold(world, COMMAND_MIST, 100), VERDICT_DONE);
    assert_int_equal(world->devices[DEVICE_MISTER].ticks_left, 4);
    for (int32_t i = 0; i < 4; i++) {
        world_step(world);
    }
    assert_int_equal(hold(world, COMMAND_MIST, 1), VERDICT_OUT_OF_STOCK);
    world_destroy(world);
}

TEST(an_aim_can_count_one_shade) {
    World *world = build(AIMS("{ species = 'Ant', shade = 'middle', at_least = 1 },"
                              "{ diet = 'herbivore', shade = 'Dark', at_least = 1 }",
                              ""));
    const Aim *aims = world_challenge(world)->aims;
    assert_int_equal(aims[0].count, 2);
    assert_int_equal(aims[1].count, 0);
    assert_string_equal(aims[1].label, "Herbivores (dark)");
    world_destroy(world);
}

#define STARS(first, second)                                                             \
    TWO_MOSS("stock = { drops = { Moss = 3 }, rock = 9, lamp = 5 },\nstars = { { " first \
             " }, { " second " } }")

/* It uses 4 cells of rock, 2 ticks of the lamp, 1 drop and 3 ticks. */
static World *win(const char *source) {
    World *world = build(source);
    paint(world, TERRAIN_ROCK, (Point){0, 8}, (Point){24, 8}, 0);
    hold(world, COMMAND_LAMP, 2);
    world_step(world);
    world_step(world);
    drop(world, MOSS, 40, 200);
    assert_int_equal(challenge_stars(world_challenge(world)), 0);
    assert_int_equal(play_out(world)->state, CHALLENGE_WON);
    return world;
}

TEST(a_win_earns_a_star_and_one_more_for_each_bonus) {
    const struct {
        const char *source;
        int32_t stars;
    } cases[] = {
        {STARS("used = 'rock', at_most = 4", "used = 'time', at_most = 3"), 3},
        {STARS("used = 'rock', at_most = 3", "used = 'time', at_most = 2"), 1},
        {STARS("used = 'lamp', at_most = 2", "used = 'drops', at_most = 1"), 3},
        {STARS("used = 'lamp', at_most = 1", "used = 'drops', at_most = 0"), 1},
        {STARS("species = 'Moss', at_least = 3", "species = 'Ant', at_least = 2"), 2},
        {TWO_MOSS("stock = { drops = { Moss = 1 } }"), 0},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        World *world = win(cases[i].source);
        drop(world, MOSS, 160, 200); /* too late to count */
        world_step(world);
        assert_int_equal(challenge_stars(world_challenge(world)), cases[i].stars);
        world_destroy(world);
    }
}

TEST(a_loss_earns_no_star) {
    World *world = build(STARS("used = 'rock', at_most = 4", "used = 'drops', at_most = 1"));
    assert_int_equal(challenge_stars(play_out(world)), 0);
    world_destroy(world);
}

TEST(it_knows_whether_it_is_built_in_and_played_as_written) {
    const char *source = TWO_MOSS("");
    scratch_write("scenarios/lawn.lua", source);
    const char *const words[] = {"light=1", "wasp"};
    const WorldOptions ways[] = {
        {.assets = "", .scenario = "lawn"},
        {.assets = "", .scenario = "lawn", .settings = words, .setting_count = 1},
        {.assets = "", .scenario = "lawn", .additions = words + 1, .addition_count = 1},
    };
    for (int32_t i = 0; i < COUNT_OF(ways); i++) {
        World *world = world_open(&ways[i], &(Error){0});
        assert_string_equal(world_challenge(world)->built_in, "lawn");
        assert_int_equal(world_challenge(world)->is_altered, i > 0);
        world_apply(world, &(Command){COMMAND_SET_RULE, .rule = "light", .value = 2});
        assert_true(world_challenge(world)->is_altered);
        world_destroy(world);
    }
    World *copy = world_open(
        &(WorldOptions){.assets = "", .scenario = scratch_write("mine/lawn.lua", source)},
        &(Error){0});
    assert_string_equal(world_challenge(copy)->built_in, "");
    world_destroy(copy);
}

TEST(the_hash_covers_the_terms_and_the_stock) {
    const char *const variants[] = {
        TWO_MOSS("hold = true"),
        TWO_MOSS("must_survive = 'Ant'"),
        TWO_MOSS("stock = { rock = 1 }"),
        TWO_MOSS("stock = { drops = { Ant = 1 } }"),
        AIMS("{ species = 'Moss', at_most = 2 }", ""),
        TWO_MOSS("stock = { lamp = 1 }"),
        TWO_MOSS("stars = { { used = 'time', at_most = 1 }, { used = 'time', at_most = 2 } }"),
    };
    World *plain = build(TWO_MOSS(""));
    for (int32_t i = 0; i < COUNT_OF(variants); i++) {
        World *world = build(variants[i]);
        assert_int_not_equal(world_hash(world), world_hash(plain));
        world_destroy(world);
    }
    world_destroy(plain);
}

TEST(mistakes_name_their_line) {
    expect_error(CHALLENGE("brief = 'Go', aims = {}"),
                 "w.lua:3: a challenge needs brief, ticks and aims, and this one has no ticks");
    expect_error(AIMS("", ""), "w.lua:3: a challenge has 1 to 4 aims, and this one has 0");
    expect_error(AIMS("{}, {}, {}, {}, {}", ""), "and this one has 5");
    expect_error(AIMS("\n{ at_least = 1 }", ""), "w.lua:4: an aim needs either species or diet");
    expect_error(AIMS("{ diet = 'plant', at_least = 1, at_most = 2 }", ""),
                 "an aim needs either at_least or at_most");
    expect_error(AIMS("{ species = 'Mos', at_least = 1 }", ""), "did you mean \"Moss\"?");
    expect_error(TWO_MOSS("stock = { drops = { Wsap = 1 } }"), "did you mean \"Wasp\"?");
    expect_error(TWO_MOSS("stock = { rock = -1 }"), "w.lua:3: ");
    expect_error(TWO_MOSS("must_survive = { Ant = 3 }"),
                 "3 of \"Ant\" cannot survive: the world starts with 2");
    expect_error(TWO_MOSS("must_survive = { Mos = 1 }"), "did you mean \"Moss\"?");
    expect_error(TWO_MOSS("must_survive = { Ant = 0 }"), "255");
    expect_error(TWO_MOSS("\nmust_survive = 'Wasp'"),
                 "w.lua:4: \"Wasp\" cannot survive: the world starts with none");
    expect_error("return { challenge = { brief = 'Go', ticks = 1, aims = {} } }",
                 "w.lua:1: a challenge needs a species: name one in populate");
}

TEST(mistakes_in_stars_and_shades_name_their_line) {
    expect_error(TWO_MOSS("\nstars = { {} }"), "w.lua:4: stars needs two aims");
    expect_error(STARS("used = 'rcok', at_most = 1", ""), "did you mean \"rock\"?");
    expect_error(STARS("used = 'rock', at_least = 1", ""),
                 "w.lua:4: a star with used needs at_most");
    expect_error(STARS("used = 'rock', at_most = 1, diet = 'plant'", ""), "no other key but label");
    expect_error(STARS("used = 'rock', at_most = 9", ""),
                 "w.lua:4: at_most must be under 9, which is all the \"rock\" that the player has");
    expect_error(STARS("used = 'water', at_most = 9", ""), "w.lua:4: the stock has no \"water\"");
    expect_error(STARS("used = 'rock', at_most = 1", ""), "an aim needs either species or diet");
    expect_error(TWO_MOSS("hold = true, stars = { { used = 'time', at_most = 1 }, {} }"),
                 "a challenge with hold always takes all of its time");
    expect_error(AIMS("{ used = 'time', at_most = 1 }", ""), "used belongs in stars");
    expect_error(AIMS("{ species = 'Moss', shade = 'dark', at_least = 1 }", ""),
                 "an aim for plants cannot have a shade");
    expect_error(AIMS("{ species = 'Ant', shade = 'drak', at_least = 1 }", ""),
                 "did you mean \"dark\"?");
    expect_error(TWO_MOSS("stock = { mister = -1 }"), "w.lua:3: ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(aims_count_by_species_diet_and_area_from_tick_0),
        cmocka_unit_test(it_is_won_on_the_first_tick_with_every_aim_met),
        cmocka_unit_test(aims_that_must_hold_count_only_at_the_deadline),
        cmocka_unit_test(it_is_lost_at_the_deadline_and_then_allows_everything),
        cmocka_unit_test(it_is_lost_with_the_last_of_a_species_that_must_survive),
        cmocka_unit_test(it_is_lost_once_fewer_are_alive_than_must_survive),
        cmocka_unit_test(a_count_that_was_saved_at_its_limit_can_be_saved_again),
        cmocka_unit_test(only_a_drop_that_lands_is_paid_for),
        cmocka_unit_test(other_commands_are_refused_and_change_nothing),
        cmocka_unit_test(a_stroke_stops_when_its_cells_run_out),
        cmocka_unit_test(a_device_pays_for_the_ticks_that_it_runs_and_stops_when_they_are_gone),
        cmocka_unit_test(an_aim_can_count_one_shade),
        cmocka_unit_test(a_win_earns_a_star_and_one_more_for_each_bonus),
        cmocka_unit_test(a_loss_earns_no_star),
        cmocka_unit_test(it_knows_whether_it_is_built_in_and_played_as_written),
        cmocka_unit_test(the_hash_covers_the_terms_and_the_stock),
        cmocka_unit_test(mistakes_name_their_line),
        cmocka_unit_test(mistakes_in_stars_and_shades_name_their_line),
    };
    return cmocka_run_group_tests(tests, enter, scratch_leave);
}
