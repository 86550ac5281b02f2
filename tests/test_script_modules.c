/* require, tracebacks, and what becomes of modules in blobs and in written files. */
#include "content/file_role.h"
#include "content/species_extract.h"
#include "content/species_file.h"
#include "content/species_writer.h"
#include "sim/core/faults.h"
#include "store/species_blob.h"
#include "support/scratch.h"
#include "support/scripted.h"
#include "support/unit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The prelude is on line 1, and the body of `think` on line 3. */
#define BRAIN(prelude, body) \
    prelude "\nreturn { name = 'A', diet = 'herbivore', think = function(me)\n" body "\nend }"

static Species read_file(const char *path) {
    Species species;
    Error error;
    if (!species_from_file(path, &species, NULL, &error)) {
        fail_msg("%s", error.message);
    }
    return species;
}

static Species read_text(const char *path, const char *text) {
    return read_file(scratch_write(path, text));
}

static Error error_of(const char *path, const char *text) {
    Species species;
    Error error;
    assert_false(species_from_file(scratch_write(path, text), &species, NULL, &error));
    return error;
}

/* The log of one turn. It releases the species. */
static Transcript play(Species species) {
    Stage *stage = stage_open(512);
    Role role = HERBIVORE();
    role.brain = species.brain;
    const BodyId id = stage_put(stage, 104, 104, role);
    species_release(&species);
    stage->world->keeps_events = true;
    stage_step(stage, 1);
    const Transcript log = scripted_log(stage, id);
    stage_close(stage);
    return log;
}

static Transcript log_of(const char *path, const char *text) {
    return play(read_text(path, text));
}

static bool repack(const Species *species, Species *copy, Error *error) {
    Coder writer = {0};
    Coder reader = {0};
    Blob *blob = species_pack(&writer, species, NULL);
    const bool ok = species_unpack(&reader, blob, NO_PLUGINS, copy, error);
    blob_release(blob);
    coder_destroy(&writer);
    coder_destroy(&reader);
    return ok;
}

TEST(a_module_runs_once_and_gives_its_value) {
    mkdir("once", 0700);
    scratch_write("once/lib/base.lua",
                  "runs = runs + 1 return { name = ..., two = require 'two' }");
    scratch_write("once/two.lua", "return 2 ^ 1 + #''");
    scratch_write("once/mute.lua", "local _ = 1");
    assert_string_equal(
        log_of("once/s.lua",
               BRAIN("runs = 0 local a, b = require('lib.base'), require('LIB/Base') "
                     "local mute, found = require('mute'), pcall(require, 'none')",
                     "print(runs, a == b, a.name, a.two, mute, found, require('lib.base') == a, "
                     "require('math') == math)"))
            .text,
        "1 true lib.base 2.0 true false true true|");
}

TEST(any_case_encoding_and_script_will_do) {
    mkdir("any", 0700);
    scratch_write("any/Общее/ガ.LUA", "\xef\xbb\xbf-- \xe9\r\nreturn [[a\r\nb]]\r\n");
    assert_string_equal(
        log_of("any/s.lua", BRAIN("local text = require('общее.カ\xe3\x82\x99')", "print(#text)"))
            .text,
        "3|");
}

TEST(nothing_outside_the_folder_is_read) {
    scratch_write("secret.lua", "return 1");
    static const char *const NAMES[] = {"../secret", "..secret", "/secret", "a//b",  "a.",
                                        "",          "C:secret", "a\\\\b",  "a\\nb", "\\xff\\xfe"};
    for (int32_t i = 0; i < COUNT_OF(NAMES); i++) {
        assert_mentions(
            error_of("in/s.lua", message_format("require('%s')", NAMES[i]).text).message,
            "in/s.lua:1: require takes a name such as \"lib.base\"");
    }
    assert_int_equal(symlink("../secret.lua", "in/link.lua") + symlink("..", "in/up") +
                         symlink("own.lua", "in/alias.lua") + mkfifo("in/pipe.lua", 0600),
                     0);
    assert_string_equal(error_of("in/s.lua", "require('link')").message,
                        "in/s.lua:1: cannot use the module \"link\": in/link.lua: this link does "
                        "not lead to a file within the folder");
    assert_mentions(error_of("in/s.lua", "pcall(require, 'up.none')").message, "in/up: this link");
    assert_mentions(error_of("in/s.lua", "require('pipe')").message, "a device or a pipe");
    scratch_write("in/own.lua", "return 7");
    assert_string_equal(log_of("in/s.lua", BRAIN("local n = require('alias')", "print(n)")).text,
                        "7|");
    assert_int_equal(symlink("in/s.lua", "shortcut.lua"), 0);
    assert_string_equal(play(read_file("shortcut.lua")).text, "7|");
}

TEST(a_mistake_is_told_with_its_file_and_line) {
    static const char *const CASES[][2] = {
        {"\nlocal x = = 1", "bad/m.lua:2: unexpected symbol near '=' (from s.lua:2)"},
        {"local function f()\nerror('no') end\nf()",
         "bad/m.lua:2: no (from m.lua:2 in f; from m.lua:3; from s.lua:2)"},
        {"\n\nrequire('lib.none')",
         "bad/m.lua:3: there is no module \"lib.none\": the species file's folder has no "
         "lib/none.lua (from m.lua:3; from s.lua:2)"},
        {"require('n.lua')", "bad/m.lua:1: there is no module \"n.lua\": leave out the \".lua\" "
                             "(from m.lua:1; from s.lua:2)"},
        {"require('n')", "bad/n.lua:1: modules require each other in a circle: m > n > m (from "
                         "n.lua:1; from m.lua:1; from s.lua:2)"},
        {"return { a = 1,\na = 2 }",
         "bad/m.lua:2: \"a\" is given twice: also on line 1 (from s.lua:2)"},
        {"return {\nsigth = 1 }", "bad/m.lua:2: unknown trait \"sigth\": did you mean \"sight\"?"},
    };
    scratch_write("bad/n.lua", "require('m')");
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        scratch_write("bad/m.lua", CASES[i][0]);
        assert_string_equal(
            error_of("bad/s.lua",
                     "return { name = 'A', diet = 'herbivore',\ntraits = require('m') }")
                .message,
            CASES[i][1]);
    }
    scratch_write("bad/m.lua", "error('no')");
    assert_mentions(error_of("bad/s.lua", BRAIN("pcall(require, 'm')", "")).message, "m.lua:1: no");
}

TEST(the_limits_of_a_file_cover_its_modules) {
    for (int32_t i = 1; i <= SOURCE_MAX_MODULES + 1; i++) {
        scratch_write(message_format("many/m%d.lua", i).text, "for _ = 1, turns do end");
    }
    assert_string_equal(
        log_of("many/s.lua", BRAIN("turns = 1 for i = 1, 64 do require('m' .. i) end", "print(1)"))
            .text,
        "1|");
    assert_mentions(
        error_of("many/s.lua", "turns = 1 for i = 1, 65 do require('m' .. i) end").message,
        "may have 64 modules at most");
    assert_mentions(
        error_of("many/s.lua", "turns = 8000000 for i = 1, 3 do require('m' .. i) end").message,
        "many/m3.lua:1: this takes more than the limit of 20000000 instructions");
    assert_mentions(error_of("many/s.lua", "while true do pcall(require, 'none') end").message,
                    "the limit of 20000000 instructions");
    enum { OVER_HALF = 600 << 10 };
    char *comment = memset(memory_allocate(OVER_HALF + 1, 1), '-', OVER_HALF);
    scratch_write("many/m1.lua", comment);
    scratch_write("many/m2.lua", comment);
    free(comment);
    assert_mentions(error_of("many/s.lua", "require('m1') require('m2')").message, "1 MiB in all");
}

TEST(a_turn_loads_nothing_and_changes_no_module) {
    scratch_write("cold/m.lua", "local n = 0\nreturn { count = function()\nn = n + 1 end }");
    assert_string_equal(log_of("cold/s.lua", BRAIN("", "require('m')")).text,
                        "s.lua:3: a turn cannot load \"m\": require it at the top of the file|");
    assert_mentions(log_of("cold/s.lua", BRAIN("require('m')", "require('m').x = 1")).text,
                    "s.lua:3: a turn cannot set \"x\"");
    assert_mentions(log_of("cold/s.lua", BRAIN("local m = require('m')", "m.count()")).text,
                    "m.lua:3: \"n\" is shared by the whole species");
}

TEST(a_fault_shows_its_calls) {
    mkdir("calls", 0700);
    scratch_write("calls/lib/m.lua", "local M = {}\n"
                                     "function M:fail()\n"
                                     "error('no') end\n"
                                     "M.dive = function(n) if n == 0 then M:fail() end\n"
                                     "M.dive(n - 1) end\n"
                                     "return M");
    assert_string_equal(
        log_of("calls/s.lua", BRAIN("local m = require('lib.m')", "m.dive(0)")).text,
        "m.lua:3: no|  from lib/m.lua:3 in M:fail|  from lib/m.lua:4 in dive|"
        "  from s.lua:3 in think|");
    assert_mentions(log_of("calls/s.lua", BRAIN("local m = require('lib.m')", "m.dive(50)")).text,
                    "|  ... 45 more calls|  from lib/m.lua:5 in dive|  from lib/m.lua:5 in dive|"
                    "  from s.lua:3 in think|");
    assert_string_equal(
        log_of("calls/s.lua", BRAIN("local m = require('lib.m')", "return m:fail()")).text,
        "m.lua:3: no|  from lib/m.lua:3 in M:fail, after a tail call|  from s.lua:2 in think|");
    assert_string_equal(
        log_of("calls/s.lua", BRAIN("local m = require('lib.m')", "print(pcall(m.fail))")).text,
        "false line 3: no|");
    assert_string_equal(log_of("calls/s.lua", BRAIN("", "error('chunk:99999999: x', 0)")).text,
                        "s.lua:99999999: x|");
}

TEST(modules_are_part_of_the_species_and_their_paths_are_not) {
    static const char TEXT[] = BRAIN("local n = require('m')", "print(n)");
    scratch_write("here/m.lua", "return 1");
    scratch_write("there/M.lua", "return 1");
    scratch_write("other/m.lua", "return 2");
    const Species here = read_text("here/s.lua", TEXT);
    const Species there = read_text("there/t.lua", TEXT);
    const Species other = read_text("other/s.lua", TEXT);
    assert_true(species_equal(&here, &there));
    assert_false(species_equal(&here, &other));
    remove("other/m.lua");
    Species copy;
    assert_true(repack(&other, &copy, &(Error){0}));
    assert_true(species_equal(&copy, &other));
    assert_string_equal(play(copy).text, "2|");
    assert_true(species_write_new(&other, "alone.lua", &(Error){0}));
    assert_string_equal(play(read_file("alone.lua")).text, "2|");
    species_release(&here);
    species_release(&there);
    species_release(&other);
}

TEST(a_blob_cannot_name_a_file_elsewhere) {
    char name[] = "m";
    char file[] = "../m.lua";
    char text[] = "return 1";
    Module module = {name, module_name_key(name), file, .text = text};
    const ScriptSource source = {"../../.profile", .text = BRAIN("require('m')", ""),
                                 .modules = {&module, 1, 1}};
    Species species = species_default("../A", DIET_HERBIVORE);
    Error error;
    assert_true(script_attach(&species, &source, &error));
    assert_string_equal(species_extracted_name(&species).text, "a.lua");
    assert_false(repack(&species, &(Species){0}, &error));
    assert_mentions(error.message, "module");
    species_release(&species);
}

TEST(a_module_is_told_from_a_broken_species) {
    static const struct {
        const char *path, *text;
        FileRole role;
    } FILES[] = {
        {"set/cut.lua", "require 'lib.cut' require('class') return {", FILE_IS_SPECIES},
        {"set/lib/cut.lua", "require('lib.deep') return {", FILE_IS_MODULE},
        {"set/lib/deep.lua", "return { name = 'Base', diet = 'plant' }", FILE_IS_MODULE},
        {"set/class.lua", "return { think = function() end }", FILE_IS_MODULE},
        {"set/heir.lua", "require('da' .. 'ta') return require('parent')", FILE_IS_SPECIES},
        {"set/data.lua", "return { 1, 2 }", FILE_IS_MODULE},
        {"set/parent.lua", "return { name = 'P', diet = 'plant' }", FILE_IS_SPECIES},
        {"set/tool.lua", "return { clamp = function() end }", FILE_IS_UNUSED_MODULE},
        {"set/maker.lua", "return function() end", FILE_IS_UNUSED_MODULE},
        {"set/nameless.lua", "return { think = function() end }", FILE_IS_SPECIES},
        {"set/selfish.lua", "require('selfish')", FILE_IS_SPECIES},
        {"set/empty.lua", "return {}", FILE_IS_SPECIES},
    };
    for (int32_t i = 0; i < COUNT_OF(FILES); i++) {
        scratch_write(FILES[i].path, FILES[i].text);
    }
    for (int32_t i = 0; i < COUNT_OF(FILES); i++) {
        if (file_role_nearby(FILES[i].path, NULL) != FILES[i].role) {
            fail_msg("%s", FILES[i].path);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_module_runs_once_and_gives_its_value),
        cmocka_unit_test(any_case_encoding_and_script_will_do),
        cmocka_unit_test(nothing_outside_the_folder_is_read),
        cmocka_unit_test(a_mistake_is_told_with_its_file_and_line),
        cmocka_unit_test(the_limits_of_a_file_cover_its_modules),
        cmocka_unit_test(a_turn_loads_nothing_and_changes_no_module),
        cmocka_unit_test(a_fault_shows_its_calls),
        cmocka_unit_test(modules_are_part_of_the_species_and_their_paths_are_not),
        cmocka_unit_test(a_blob_cannot_name_a_file_elsewhere),
        cmocka_unit_test(a_module_is_told_from_a_broken_species),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
