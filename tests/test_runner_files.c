/* Species files as the game writes them, and as it sees them saved. */
#include "base/files.h"
#include "content/species_file.h"
#include "content/species_writer.h"
#include "runner/watcher.h"
#include "support/scratch.h"

#include <fcntl.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include <cmocka.h>

static void save(const char *path, int size) {
    char text[96];
    snprintf(text, sizeof text, "return { name = 'Own', diet = 'herbivore', size = %d }", size);
    scratch_write(path, text);
}

static void pause_for(long milliseconds) {
    nanosleep(&(struct timespec){0, milliseconds * 1000000}, NULL);
}

static Reading expect_reading(Watcher *watcher, ReadingKind kind, const char *name) {
    Reading reading;
    for (int waited = 0; !watcher_take(watcher, &reading); waited++) {
        assert_true(waited < 6000);
        pause_for(5);
    }
    assert_string_equal(path_name(reading.path.text), name);
    assert_int_equal(reading.kind, kind);
    return reading;
}

static void every_way_of_saving_is_seen_once(void **state) {
    (void)state;
    save("ways/a.lua", 25);
    scratch_write("ways/.#a.lua", "a lock");
    scratch_write("ways/a.lua~", "a backup");
    Watcher *watcher = watcher_start("ways", &(PathList){0}, &(Error){0});
    assert_int_equal(expect_reading(watcher, READING_GOOD, "a.lua").species.size, 25);

    for (int size = 26; size <= 27; size++) { /* in place, with one length and one time */
        save("ways/a.lua", size);
        utimensat(AT_FDCWD, "ways/a.lua", (struct timespec[]){{1, 0}, {1, 0}}, 0);
        assert_int_equal(expect_reading(watcher, READING_GOOD, "a.lua").species.size, size);
    }
    save("ways/draft", 28);
    rename("ways/draft", "ways/a.lua");
    assert_int_equal(expect_reading(watcher, READING_GOOD, "a.lua").species.size, 28);
    remove("ways/a.lua");
    pause_for(150);
    save("ways/a.lua", 29);
    assert_int_equal(expect_reading(watcher, READING_GOOD, "a.lua").species.size, 29);

    rename("ways/a.lua", "ways/b.lua");
    expect_reading(watcher, READING_GONE, "a.lua");
    expect_reading(watcher, READING_GOOD, "b.lua");
    watcher_add(watcher, "./ways/../ways/b.lua");
    expect_reading(watcher, READING_GOOD, "b.lua");
    save("ways/b.lua", 99);
    assert_non_null(
        strstr(expect_reading(watcher, READING_BROKEN, "b.lua").error.message, "b.lua:1: "));

    scratch_write("ways/slow.lua", ""); /* made, but not yet written */
    pause_for(400);
    save("ways/slow.lua", 30);
    expect_reading(watcher, READING_GOOD, "slow.lua");

    watcher_add(watcher, "nothing.lua");
    expect_reading(watcher, READING_BROKEN, "nothing.lua");
    watcher_stop(watcher);
}

static void a_module_reloads_the_species_that_use_it(void **state) {
    (void)state;
    scratch_write("uses/a.lua",
                  "return { name = 'Own', diet = 'herbivore', size = require('lib.size') }");
    Watcher *watcher = watcher_start("uses", &(PathList){0}, &(Error){0});
    expect_reading(watcher, READING_BROKEN, "a.lua");
    scratch_write("uses/lib/size.lua", "return 30");
    assert_int_equal(expect_reading(watcher, READING_GOOD, "a.lua").species.size, 30);
    scratch_write("uses/lib/size.lua", "return +");
    expect_reading(watcher, READING_BROKEN, "a.lua");
    scratch_write("uses/lib/size.lua", "return 31");
    assert_int_equal(expect_reading(watcher, READING_GOOD, "a.lua").species.size, 31);
    remove("uses/lib/size.lua");
    expect_reading(watcher, READING_BROKEN, "a.lua");

    scratch_write("uses/size.lua", "return 32");
    expect_reading(watcher, READING_BROKEN, "size.lua"); /* as long as nothing requires it */
    scratch_write("uses/a.lua",
                  "return { name = 'Own', diet = 'herbivore', size = require('size') }");
    assert_int_equal(expect_reading(watcher, READING_GOOD, "a.lua").species.size, 32);
    expect_reading(watcher, READING_MODULE, "size.lua");
    watcher_stop(watcher);
}

static void any_name_stays_text(void **state) {
    (void)state;
    static const char *const NAMES[][2] = {
        {"Big Ant", "big-ant.lua"},       {"big/ant", "big-ant-2.lua"},
        {"../../\"..\\", "creature.lua"}, {"\", diet = error() --]] %s%n", "diet-error-s-n.lua"},
        {"カブト 虫", "カブト-虫.lua"},
    };
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        Species written = species_default(NAMES[i][0], (Diet)(i % DIET_COUNT));
        written.traits[TRAIT_ENERGY] = 7;
        if (written.diet != DIET_PLANT) {
            written.traits[TRAIT_SIGHT] = 30;
            written.habit = HABIT_STAND;
            written.avoid = AVOID_SEARCH;
            written.rankings[LIST_PREY] = RANKING_WEAKEST;
        }
        const Path path = species_new_path("", written.name);
        assert_string_equal(path.text, NAMES[i][1]);
        Species read;
        Error error;
        assert_true(species_write(&written, path.text, &error));
        assert_true(species_from_file(path.text, &read, NULL, &error));
        written.brain = read.brain;
        assert_true(species_equal(&read, &written));
    }
}

static void only_an_untouched_file_is_replaced(void **state) {
    (void)state;
    const Species species = species_default("Own", DIET_HERBIVORE);
    Error error;
    assert_true(species_write(&species, "own.lua", &error));
    assert_true(species_write(&species, "own.lua", &error));
    FILE *file = fopen("own.lua", "r+");
    fputs("--!", file);
    fclose(file);
    assert_false(species_write(&species, "own.lua", &error));
    assert_false(species_is_untouched("own.lua"));
    save("other.lua", 30);
    assert_false(species_write(&species, "other.lua", &error));
    assert_false(species_write(&species, "no/folder.lua", &error));
    assert_non_null(strstr(error.message, "no/folder.lua: cannot write it"));
}

static void the_data_folder_is_made_where_the_desktop_says(void **state) {
    (void)state;
    const Path here = path_resolve(".");
    Path path;
    Error error;
    setenv("XDG_DATA_HOME", path_join(here.text, "deep/data").text, 1);
    assert_true(data_folder("species", &path, &error));
    assert_true(path_same_file(path.text, "deep/data/terrarium/species"));
    setenv("XDG_DATA_HOME", path_resolve(scratch_write("file", "")).text, 1);
    assert_false(data_folder("", &path, &error));
    setenv("XDG_DATA_HOME", "relative", 1);
    unsetenv("HOME");
    assert_false(data_folder("", &path, &error));
    assert_string_equal(path.text, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_saving_is_seen_once),
        cmocka_unit_test(a_module_reloads_the_species_that_use_it),
        cmocka_unit_test(any_name_stays_text),
        cmocka_unit_test(only_an_untouched_file_is_replaced),
        cmocka_unit_test(the_data_folder_is_made_where_the_desktop_says),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
