/* Saving one animal as a species, as far as the palette and back into a world. */
#include "base/utf8.h"
#include "content/species_file.h"
#include "content/species_writer.h"
#include "mind/instinct.h"
#include "platform/clock.h"
#include "sim/core/faults.h"
#include "support/scratch.h"
#include "support/stage.h"
#include "ui/control/species_export.h"
#include "ui/control/species_registry.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

static Path assets;

typedef struct {
    Game game;
    Frame frame;
    Stage *stage;
    Life life;
} Fixture;

static int set_up(void **state) {
    static int32_t homes;
    Fixture *fixture = *state = memory_allocate(1, sizeof *fixture);
    Game *game = &fixture->game;
    const Path home = path_join(path_resolve(".").text, message_format("home-%d", homes++).text);
    setenv("XDG_DATA_HOME", home.text, 1);
    fixture->stage =
        stage_open_with((WorldConfig){.space = walled(1024, 1024), .rules = timeless_rules()});
    fixture->life = (Life){
        .id = 1234, .generation = 7, .shade = SHADE_DARK, .traits = {11, 3, 8, 4, 17, 5, 30}};
    game->frame = &fixture->frame;
    game->active.world = fixture->stage->world;
    utf8_copy(game->active.name, sizeof game->active.name, "Pen");
    return !species_registry_open(game, &(Opening){0}, &(Error){0});
}

static int tear_down(void **state) {
    Fixture *fixture = *state;
    species_registry_close(&fixture->game.active.registry);
    frame_destroy(&fixture->frame);
    stage_close(fixture->stage);
    free(fixture);
    return 0;
}

/* The life becomes one of that species. */
static void admit(Fixture *fixture, const Species *species) {
    stage_apply(fixture->stage, (Command){COMMAND_DROP, *species, .point = {500, 500}});
    frame_capture(&fixture->frame, fixture->stage->world, &(Request){0});
    species_registry_sync(&fixture->game);
    fixture->life.species = (uint8_t)(fixture->frame.species.count - 1);
}

static void admit_file(Fixture *fixture, const char *path) {
    Species species;
    Error error;
    if (!species_from_file(path, &species, NULL, &error)) {
        fail_msg("%s", error.message);
    }
    admit(fixture, &species);
    species_release(&species);
}

static void admit_stock(Fixture *fixture, const char *file) {
    admit_file(fixture, path_join(assets.text, file).text);
}

static void give_name(Fixture *fixture, const char *text) {
    Name name = {.id = fixture->life.id};
    utf8_copy(name.text, sizeof name.text, text);
    fixture->frame.names.list.count = 0;
    ARRAY_PUSH(&fixture->frame.names.list, name);
}

/* Returns what it put in hand, as read from the file. */
static const PaletteEntry *save_life(Fixture *fixture) {
    Game *game = &fixture->game;
    SpeciesRegistry *registry = &game->active.registry;
    species_export_individual(game, &fixture->life);
    assert_mentions(game->notice.text, ".lua");
    for (const double end = clock_seconds() + 30;
         registry->awaited.text[0] != '\0' && clock_seconds() < end; SDL_Delay(2)) {
        species_registry_read_files(game);
    }
    if (registry->broken.count > 0) {
        fail_msg("%s", registry->broken.items[0].error.message);
    }
    assert_non_null(game_held_species(game));
    return &registry->entries.items[game->active.held];
}

/* Where a few of them have got to after a while among grazers and plants. */
static Point behavior_of(const Species *species) {
    Stage *stage =
        stage_open_with((WorldConfig){.space = walled(1024, 1024), .rules = timeless_rules()});
    sow(stage->world, PLANT(.store = 20), 40);
    sow(stage->world, HERBIVORE(.store = 20, .speed = 5, .bite = 2), 20);
    stage_apply(stage, (Command){COMMAND_INTRODUCE, .species = *species});
    stage_step(stage, 100);
    Point sum = {0, 0};
    FOR_EACH_BODY(body, stage->world, ANIMALS) {
        sum = point_add(sum, body->position);
    }
    stage_close(stage);
    return sum;
}

static void assert_takes_after(const Fixture *fixture, const Species *saved) {
    Species expected = fixture->frame.species.items[fixture->life.species];
    memcpy(expected.traits, fixture->life.traits, sizeof expected.traits);
    expected.has_shade = true;
    expected.shade = (Shade)fixture->life.shade;
    assert_same_point(behavior_of(saved), behavior_of(&expected));
}

static void a_dropped_one_has_the_traits_shade_and_ways_of_the_individual(void **state) {
    Fixture *fixture = *state;
    admit_stock(fixture, "species/beetle.lua");
    const Species *saved = &save_life(fixture)->species;
    assert_string_equal(saved->name, "Beetle 1234");
    assert_string_equal(saved->description, "From generation 7 of Beetle, in Pen");
    assert_int_equal(saved->habit, HABIT_HERD);
    assert_takes_after(fixture, saved);

    stage_apply(fixture->stage, (Command){COMMAND_DROP, *saved, .point = {200, 200}});
    const Body *dropped = stage_body(fixture->stage, 2);
    assert_memory_equal(dropped->traits, fixture->life.traits, TRAIT_COUNT);
    assert_int_equal(dropped->shade, SHADE_DARK);
}

static void without_shades_it_has_none(void **state) {
    Fixture *fixture = *state;
    admit_stock(fixture, "species/beetle.lua");
    fixture->frame.rules = plain_rules();
    assert_false(save_life(fixture)->species.has_shade);
}

static void traits_are_cut_to_the_budget_of_the_species_as_it_is_now(void **state) {
    Fixture *fixture = *state;
    admit_stock(fixture, "species/butterfly.lua");
    fixture->life.traits[TRAIT_ENERGY] = 33;
    const Species *saved = &save_life(fixture)->species;
    int32_t spent = 0;
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        assert_true(saved->traits[trait] <= fixture->life.traits[trait]);
        spent += saved->traits[trait];
    }
    assert_between(spent, 70, 80);
}

static void any_name_stays_text_and_in_the_folder(void **state) {
    static const char *const NAMES[] = {"a\"b\\",          "]] --[[",    "%s%n", "../../x",
                                        "\"..error()..\"", "てんとう虫", "..."};
    Fixture *fixture = *state;
    Path folder;
    assert_true(data_folder(SPECIES_FOLDER, &folder, &(Error){0}));
    admit_stock(fixture, "examples/wolf.lua");
    for (int32_t i = 0; i < COUNT_OF(NAMES); i++) {
        give_name(fixture, NAMES[i]);
        const PaletteEntry *entry = save_life(fixture);
        assert_string_equal(entry->species.name, NAMES[i]);
        assert_true(path_same_file(path_folder(entry->file.text).text, folder.text));
    }
}

static void a_second_click_replaces_nothing_however_soon_it_comes(void **state) {
    Fixture *fixture = *state;
    admit_stock(fixture, "species/beetle.lua");
    give_name(fixture, "Beetle");
    species_export_individual(&fixture->game, &fixture->life);
    const Path first = fixture->game.active.registry.awaited;
    assert_string_equal(save_life(fixture)->written_name, "Beetle 3");
    assert_string_equal(author_line_skim(first.text).name, "Beetle 2");
}

static void a_script_is_kept_from_one_saving_to_the_next(void **state) {
    Fixture *fixture = *state;
    admit_stock(fixture, "examples/wolf.lua");
    for (int32_t round = 0; round < 2; round++) {
        const PaletteEntry *entry = save_life(fixture);
        assert_non_null(script_source(&entry->species));
        assert_false(
            species_is_untouched(entry->file.text)); /* or the designer would drop the code */
        assert_takes_after(fixture, &entry->species);
        assert_string_equal(author_line_skim(entry->file.text).name, entry->species.name);
        admit(fixture, &entry->species);
    }
}

static void a_brain_inside_a_lost_scenario_is_kept_with_its_line_numbers(void **state) {
    Fixture *fixture = *state;
    const char *path = scratch_write(
        "pen.lua",
        "species = { name = 'Odd', diet = 'herbivore',\n"
        "  ORDER = { Food = function(me, food) return food.id end },\n"
        "  Think = function(me)\n"
        "    error('here')\n"
        "  end }\n"
        "return { Populate = { { species = 'clover' }, { Species = species } } } -- end");
    Error error;
    Scenario *scenario =
        scenario_open(&(WorldOptions){.scenario = path, .assets = assets.text}, &error);
    assert_non_null(scenario);
    admit(fixture, &scenario->species.items[1]);
    scenario_close(scenario);
    assert_int_equal(remove(path), 0);

    admit(fixture, &save_life(fixture)->species);
    stage_step(fixture->stage, 2);
    int32_t count = 0;
    const FaultReport *faults = world_faults(fixture->stage->world, &count);
    assert_int_equal(count, 2);
    assert_mentions(faults[faults[0].species == 0].text.message, "odd-1234.lua:4: here");
}

static void a_ranking_function_is_kept(void **state) {
    Fixture *fixture = *state;
    admit_file(fixture,
               scratch_write("picky.lua",
                             "return { name = 'Picky', diet = 'herbivore',\n"
                             "  Order = { FOOD = function(me, food) return -food.id end } }"));
    const Species *saved = &save_life(fixture)->species;
    assert_takes_after(fixture, saved);
    Species plain = *saved;
    plain.brain = instinct_brain();
    assert_false(point_equal(behavior_of(&plain), behavior_of(saved)));
}

static void a_brain_in_c_is_refused(void **state) {
    Fixture *fixture = *state;
    stage_put(fixture->stage, 100, 100, HERBIVORE(.clan = 0));
    frame_capture(&fixture->frame, fixture->stage->world, &(Request){0});
    species_export_individual(&fixture->game, &fixture->life);
    assert_true(fixture->game.notice.is_refusal);
    assert_mentions(fixture->game.notice.text, "C plug-in");
    assert_string_equal(fixture->game.active.registry.awaited.text, "");
}

static bool program_takes(char *const *arguments) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "output", O_WRONLY | O_CREAT, 0600);
    pid_t child = 0;
    int status = 1;
    const bool has_run =
        posix_spawn(&child, arguments[0], &actions, NULL, arguments, environ) == 0 &&
        waitpid(child, &status, 0) == child;
    posix_spawn_file_actions_destroy(&actions);
    return has_run && status == 0;
}

static void check_and_arena_take_the_files(void **state) {
    static const char *const FILES[] = {"species/beetle.lua", "examples/wolf.lua"};
    Fixture *fixture = *state;
    char *program = getenv("TERRARIUM");
    if (program == NULL) {
        skip();
        return;
    }
    for (int32_t i = 0; i < COUNT_OF(FILES); i++) {
        admit_stock(fixture, FILES[i]);
        Path file = save_life(fixture)->file;
        assert_true(program_takes((char *[]){program, (char[]){"check"}, file.text, NULL}));
        assert_true(program_takes((char *[]){program, (char[]){"arena"}, file.text,
                                             (char[]){"--ticks=20"}, (char[]){"--seeds=1"}, NULL}));
    }
}

#define WITH_FIXTURE(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    assets = path_resolve("assets");
    const struct CMUnitTest tests[] = {
        WITH_FIXTURE(a_dropped_one_has_the_traits_shade_and_ways_of_the_individual),
        WITH_FIXTURE(without_shades_it_has_none),
        WITH_FIXTURE(traits_are_cut_to_the_budget_of_the_species_as_it_is_now),
        WITH_FIXTURE(any_name_stays_text_and_in_the_folder),
        WITH_FIXTURE(a_second_click_replaces_nothing_however_soon_it_comes),
        WITH_FIXTURE(a_script_is_kept_from_one_saving_to_the_next),
        WITH_FIXTURE(a_brain_inside_a_lost_scenario_is_kept_with_its_line_numbers),
        WITH_FIXTURE(a_ranking_function_is_kept),
        WITH_FIXTURE(a_brain_in_c_is_refused),
        WITH_FIXTURE(check_and_arena_take_the_files),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
