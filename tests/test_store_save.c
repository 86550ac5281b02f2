/* The file: what it keeps, what it refuses, and what a failed save leaves.
 * With a folder as its argument, it writes there a sample save and seeds for the fuzzer. */
#include "base/files.h"
#include "base/utf8.h"
#include "mind/instinct.h"
#include "platform/clock.h"
#include "platform/path.h"
#include "script/brain/script.h"
#include "sim/commands.h"
#include "sim/core/moss.h"
#include "sim/core/player_control.h"
#include "sim/core/setup.h"
#include "sim/core/state.h"
#include "sim/phases/phases.h"
#include "sim/rules/version.h"
#include "sim/turn/brain_log.h"
#include "store/database.h"
#include "support/fuzz_messages.h"
#include "support/fuzzing.h"
#include "support/roaming.h"
#include "support/saga.h"
#include "support/scratch.h"
#include "support/stage.h"
#include "support/unit.h"

#include <dirent.h>
#include <glob.h>
#include <math.h>
#include <pthread.h>
#include <signal.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define FILE_NAME "world.terrarium"

enum { SAMPLE_TICKS = 130, NOBODY_USER = 65534 };

static const Point SAMPLE_ROCK = {(ENDLESS_CHUNKS / 2 - AWAKE_RANGE) * CHUNK_SIZE + 200,
                                  ENDLESS_CHUNKS / 2 * CHUNK_SIZE + 200};

static Path tests_folder;

static Save make_sample(uint64_t seed) {
    World *world = saga_open(seed);
    Timeline *timeline = timeline_create(world, NULL, NO_PLUGINS);
    saga_play(timeline, world, &(Dice){seed}, SAMPLE_TICKS, NULL);
    Save save = {.label.title = "Ann's \"池\"; --"};
    bytes_set(&save.label.thumbnail, "\x89PNG and so on", 14);
    save_set_extra(&save, "camera", "\0\1\2", 3);
    timeline_save(timeline, &save);
    timeline_destroy(timeline);
    world_destroy(world);
    return save;
}

static BodyId first_animal_near(const World *world, Point place) {
    for (int32_t i = 0; i < world_body_count(world); i++) {
        const Body *body = world_body(world, i);
        if (body->diet != DIET_PLANT && point_extent(point_subtract(body->position, place)) < 900) {
            return body->id;
        }
    }
    fail_msg("no animal is near");
    return NOBODY;
}

/* The player is a crouching animal in an endless world, and has left a painted rock asleep. */
static Save make_endless_sample(void) {
    World *world = roaming_open(1);
    Timeline *timeline = timeline_create(world, NULL, NO_PLUGINS);
    const Point home = world_awake_area(world).observer;
    const Point there = observe_chunk(point_add(home, (Point){2, 0})).point;
    const Command commands[] = {
        {COMMAND_PAINT, .point = SAMPLE_ROCK, .from = SAMPLE_ROCK, .terrain = TERRAIN_ROCK,
         .brush = 8},
        observe_chunk(point_add(home, (Point){1, 0})),
        {COMMAND_OBSERVE, .point = there},
        {COMMAND_SET_RULE, .rule = "light", .value = 123},
        {COMMAND_TAKE_OVER, .body = first_animal_near(world, there)},
        {COMMAND_STEER, .controls = CONTROL_WALK | CONTROL_CROUCH, .from = {COMMAND_FULL_PUSH, 0}},
    };
    for (int32_t i = 0; i < COUNT_OF(commands); i++) {
        assert_int_equal(timeline_apply(timeline, &commands[i], false).verdict, VERDICT_DONE);
        saga_play(timeline, world, NULL, 8, NULL);
    }
    Save save = {.label.title = "Far away"};
    timeline_save(timeline, &save);
    timeline_destroy(timeline);
    world_destroy(world);
    return save;
}

static void write_to(const Save *save, const char *path) {
    Error error;
    if (!save_write(save, path, &error)) {
        fail_msg("%s", error.message);
    }
}

static Save read_from(const char *path) {
    Save save;
    Error error;
    if (!save_read(&save, path, &error)) {
        fail_msg("%s", error.message);
    }
    return save;
}

static FileBytes contents_of(const char *path) {
    FileBytes file;
    Error error;
    assert_true(file_bytes_read(&file, path, 16, &error));
    return file;
}

static FileBytes sample_file(void) {
    Save save = make_sample(1);
    write_to(&save, FILE_NAME);
    save_clear(&save);
    return contents_of(FILE_NAME);
}

static size_t count_files(const char *pattern) {
    glob_t found;
    const size_t count = glob(pattern, 0, NULL, &found) == 0 ? found.gl_pathc : 0;
    globfree(&found);
    return count;
}

static void run_sql(const char *path, const char *sql) {
    sqlite3 *database = NULL;
    assert_int_equal(sqlite3_open(path, &database), SQLITE_OK);
    assert_int_equal(sqlite3_exec(database, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(database);
}

TEST(a_file_keeps_everything_under_any_name) {
    static const char *const NAMES[] = {":memory:", "file:x?mode=ro#%41 池\xff"};
    Save save = make_sample(1);
    for (int32_t i = 0; i < COUNT_OF(NAMES); i++) {
        write_to(&save, NAMES[i]);
        Save again = read_from(NAMES[i]);
        assert_string_equal(replay_all(&again).error.message, "");
        assert_int_equal(again.history.count, SAMPLE_TICKS / HISTORY_FIRST_STRIDE + 1);
        assert_memory_equal(again.history.series.items[1].samples,
                            save.history.series.items[1].samples,
                            (size_t)save.history.count * sizeof(HistorySample));
        assert_memory_equal(again.history.stepped_in, save.history.stepped_in,
                            (size_t)save.history.count);
        assert_memory_equal(bytes_data(save_extra(&again, "camera")), "\0\1\2", 3);
        assert_null(save_extra(&again, "pets"));
        assert_true(save.state->parts[2] == save.recording.keyframes.items[1]->parts[2]);
        assert_ptr_equal(again.state->parts[2], again.recording.keyframes.items[1]->parts[2]);
        save_clear(&again);

        SaveLabel label;
        Error error;
        assert_true(save_read_label(&label, NAMES[i], &error));
        assert_string_equal(label.title, save.label.title);
        assert_int_equal(label.tick, SAMPLE_TICKS);
        assert_memory_equal(bytes_data(&label.thumbnail), "\x89PNG and so on", 14);
        bytes_clear(&label.thumbnail);
    }
    save_clear(&save);
}

TEST(a_replay_names_the_first_stretch_that_differs) {
    Save save = make_sample(3);
    LoggedCommand *command = save.recording.commands.items;
    while (command->tick < 50 || command->kind != COMMAND_DROP) {
        assert_true(++command < save.recording.commands.items + save.recording.commands.count);
    }
    command->point = (Point){1023 - command->point.x, 100};
    char stretch[64];
    const int first = (int)command->tick / 25 * 25;
    snprintf(stretch, sizeof stretch, "between ticks %d and %d", first, first + 25);
    assert_mentions(replay_all(&save).error.message, stretch);
    save_clear(&save);
}

TEST(a_replay_vouches_for_the_stored_worlds_too) {
    Save save = make_sample(1);
    Save other = make_sample(7);
    Snapshot **stored[][2] = {
        {&save.state, &other.state},
        {&save.recording.keyframes.items[1], &other.recording.keyframes.items[1]}};
    for (int32_t i = 0; i < COUNT_OF(stored); i++) {
        Snapshot *right = *stored[i][0];
        Snapshot *wrong = *stored[i][1];
        wrong->hash = right->hash;
        *stored[i][0] = wrong;
        assert_mentions(replay_all(&save).error.message,
                        i == 0 ? "stored at tick 130" : "stored at tick 100");
        *stored[i][0] = right;
    }
    save_clear(&other);
    save_clear(&save);
}

static void expect_refusal(const char *cause) {
    const FileBytes before = contents_of(FILE_NAME);
    Error error;
    assert_null(world_load(FILE_NAME, NO_PLUGINS, &error));
    assert_mentions(error.message, FILE_NAME ": cannot open: ");
    assert_mentions(error.message, cause);
    const FileBytes after = contents_of(FILE_NAME);
    assert_int_equal(after.size, before.size);
    assert_memory_equal(after.bytes, before.bytes, before.size + 1);
    assert_int_equal(count_files(FILE_NAME "*"), 1);
    free(before.bytes);
    free(after.bytes);
}

TEST(a_bad_file_is_refused_with_its_cause_and_left_alone) {
    static const char *const EDITS[][2] = {
        {"PRAGMA user_version = 99", "needs a newer Terrarium"},
        {"PRAGMA application_id = 7", "another program's database"},
        {"UPDATE commands SET x = x + 1", "does not match its checksum"},
        {"DELETE FROM checkpoints WHERE tick = 50", "does not match its checksum"},
        {"UPDATE commands SET brush = 17", "\"commands\""},
        {"UPDATE keyframes SET species = 200", "\"keyframes\""},
        {"UPDATE state SET tick = 'soon'", "\"state\""},
        {"UPDATE blobs SET size = 1 << 40", "\"blobs\""},
        {"UPDATE stamp SET engine = 0", "\"stamp\""},
        {"DELETE FROM blobs", "\"state\""},
        {"DROP TABLE stamp; CREATE VIEW stamp AS WITH RECURSIVE n(a, b) AS "
         "(SELECT 1, 1 UNION ALL SELECT a, b FROM n) SELECT max(a), 1 FROM n",
         "damaged"},
    };
    const FileBytes file = sample_file();
    for (int32_t i = 0; i < COUNT_OF(EDITS); i++) {
        run_sql(scratch_write_bytes(FILE_NAME, file.bytes, file.size), EDITS[i][0]);
        expect_refusal(EDITS[i][1]);
    }
    const size_t cuts[] = {0, 5, 99, 100, file.size / 2, file.size - 1};
    for (int32_t i = 0; i < COUNT_OF(cuts); i++) {
        scratch_write_bytes(FILE_NAME, file.bytes, cuts[i]);
        expect_refusal(cuts[i] == 0 ? "it is empty" : "it is cut short");
    }
    scratch_write(FILE_NAME, "return {}");
    expect_refusal("not a saved world");
    free(file.bytes);
}

TEST(a_flipped_bit_is_refused_or_is_in_unused_room) {
    const FileBytes file = sample_file();
    Save good = read_from(FILE_NAME);
    int32_t refused = 0;
    Dice dice = {1};
    for (int32_t i = 0; i < 300; i++) {
        const int32_t at = dice_range(&dice, 0, (int32_t)file.size - 1);
        ((uint8_t *)file.bytes)[at] ^= (uint8_t)(1U << i % 8);
        Save save;
        Error error;
        remove(FILE_NAME);
        if (save_read(&save, scratch_write_bytes(FILE_NAME, file.bytes, file.size), &error)) {
            World *world = saga_restore(save.state);
            assert_int_equal(world_hash(world), good.state->hash);
            assert_int_equal(save.recording.commands.count, good.recording.commands.count);
            world_destroy(world);
            save_clear(&save);
        } else {
            refused++;
        }
        ((uint8_t *)file.bytes)[at] ^= (uint8_t)(1U << i % 8);
    }
    assert_true(refused > 50);
    save_clear(&good);
    free(file.bytes);
}

TEST(under_another_engine_it_opens_whole_with_a_fresh_past) {
    free(sample_file().bytes);
    Save before = read_from(FILE_NAME);
    run_sql(FILE_NAME, "UPDATE stamp SET engine = engine + 1");
    Save save = read_from(FILE_NAME);
    assert_mentions(replay_all(&save).error.message, "cannot be replayed");
    World *world = saga_restore(save.state);
    assert_int_equal(world_hash(world), before.state->hash);
    Timeline *timeline = timeline_create(world, &save, NO_PLUGINS);
    assert_int_equal(timeline_span(timeline).first_tick, SAMPLE_TICKS);
    assert_int_equal(timeline_history(timeline)->count, before.history.count);
    timeline_destroy(timeline);
    world_destroy(world);
    save_clear(&save);
    save_clear(&before);
}

TEST(what_only_a_newer_engine_knows_is_not_called_damage) {
    World *world = saga_open(1);
    world->species.items[0].look = LOOK_COUNT;
    Save save = {0};
    save_set_state(&save, world);
    save.state->fault = NULL;
    write_to(&save, FILE_NAME);
    expect_refusal("it is damaged");
    save.engine++;
    write_to(&save, FILE_NAME);
    expect_refusal("it needs a newer Terrarium");
    save_clear(&save);
    world_destroy(world);
}

TEST(a_file_too_large_to_open_is_not_written) {
    static const DatabaseTable TABLE = {"rows", .columns = "data BLOB"};
    static const DatabaseSchema SCHEMA = {1, 1, &TABLE, 1, .most_mebibytes = 1};
    static const char ROW[1 << 16];
    for (int32_t rows = 15; rows <= 16; rows++) {
        Database database;
        database_create(&database, &SCHEMA, scratch_write("rows.db", ""));
        database_enter(&database, 0);
        for (int32_t i = 0; i < rows; i++) {
            database_bytes(&database, ROW, &(size_t){sizeof ROW}, sizeof ROW);
            database_add_row(&database);
        }
        Error error;
        assert_int_equal(database_close(&database, &error), rows == 15);
        database_open(&database, &SCHEMA, "rows.db");
        assert_int_equal(database_close(&database, &error), rows == 15);
    }
}

/* Runs in a child, which reports the number of each save once that is done. */
static void save_for_ever(Save *save, int32_t number, int pipe) {
    for (Error error;; number++) {
        save_set_extra(save, "number", &number, sizeof number);
        if (!save_write(save, "kills/" FILE_NAME, &error) ||
            write(pipe, &number, sizeof number) < 0) {
            _exit(1);
        }
    }
}

static pid_t start_saving(Save *save, int32_t number, int *reports) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    const pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        close(ends[0]);
        save_for_ever(save, number, ends[1]);
    }
    close(ends[1]);
    *reports = ends[0];
    return child;
}

/* Returns the last number that it reported, or else `saved`. */
static int32_t kill_saver(pid_t child, int reports, int32_t saved) {
    int status = 0;
    kill(child, SIGKILL);
    waitpid(child, &status, 0);
    assert_true(WIFSIGNALED(status));
    while (read(reports, &saved, sizeof saved) > 0) {
    }
    close(reports);
    return saved;
}

static int32_t number_in_file(uint64_t hash) {
    Save save = read_from("kills/" FILE_NAME);
    assert_int_equal(save.state->hash, hash); /* and reading has checked the seal over all of it */
    int32_t number = 0;
    memcpy(&number, bytes_data(save_extra(&save, "number")), sizeof number);
    save_clear(&save);
    return number;
}

TEST(two_hundred_kills_while_saving_lose_nothing) {
    Save save = make_sample(1);
    int32_t saved = 0;
    mkdir("kills", 0777);
    save_set_extra(&save, "number", &saved, sizeof saved);
    const double began = clock_seconds();
    write_to(&save, "kills/" FILE_NAME);
    const int32_t span = (int32_t)fmin(1.5e9 * (clock_seconds() - began), 1e8); /* nanoseconds */
    Dice dice = {1};
    for (int32_t kills = 0, attempts = 0; kills < 200; attempts++) {
        assert_true(attempts < 5000);
        int reports = 0;
        const pid_t child = start_saving(&save, saved + 1, &reports);
        nanosleep(&(struct timespec){0, dice_range(&dice, 0, span)}, NULL);
        saved = kill_saver(child, reports, saved);
        const int32_t found = number_in_file(save.state->hash);
        assert_in_range(found, saved, saved + 1);
        saved = found;
        kills +=
            count_files("kills/.terrarium*") > 0; /* only those in the middle of a save count */
        Error error;
        assert_true(save_can_write("kills/" FILE_NAME, &error));
        assert_int_equal(count_files("kills/.terrarium*"), 0);
    }

    int reports[2]; /* two copies of the game at once, neither of which may fail */
    const pid_t one = start_saving(&save, 0, &reports[0]);
    const pid_t other = start_saving(&save, 0, &reports[1]);
    for (int32_t i = 0; i < 40; i++) {
        assert_int_equal(read(reports[i % 2], &saved, sizeof saved), sizeof saved);
        number_in_file(save.state->hash);
    }
    kill_saver(other, reports[1], 0);
    kill_saver(one, reports[0], 0);
    save_clear(&save);
}

static void expect_failure(bool was_saved, const Error *error, const char *cause,
                           const FileBytes *old) {
    assert_false(was_saved);
    assert_mentions(error->message, cause);
    assert_mentions(error->message, "the previous save is unharmed");
    const FileBytes now = contents_of(FILE_NAME);
    assert_int_equal(now.size, old->size);
    assert_memory_equal(now.bytes, old->bytes, old->size);
    assert_int_equal(count_files(".terrarium*"), 0);
    free(now.bytes);
}

TEST(a_failed_save_says_why_and_leaves_the_last_one_whole) {
    const FileBytes old = sample_file();
    Save save = make_sample(2);
    Error error;
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    for (rlim_t room = 0; room < 40000; room += 9000) { /* as a disk that fills at that point */
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){room, usual.rlim_max});
        const bool was_saved = save_write(&save, FILE_NAME, &error);
        setrlimit(RLIMIT_FSIZE, &usual);
        expect_failure(was_saved, &error, "cannot save: File too large", &old);
    }

    const uid_t user = geteuid();
    chmod(FILE_NAME, 0666);
    chmod(".", 0555);
    assert_int_equal(seteuid(user == 0 ? NOBODY_USER : user), 0);
    const bool was_saved = save_write(&save, FILE_NAME, &error);
    assert_int_equal(seteuid(user), 0);
    chmod(".", 0700);
    expect_failure(was_saved, &error, "Permission denied", &old);

    save.state->fault = "whim";
    expect_failure(save_write(&save, FILE_NAME, &error), &error, "would not open again", &old);
    save_clear(&save);
    free(old.bytes);
}

static void *write_in_background(void *save) {
    Error error;
    const bool ok = save_write(save, FILE_NAME, &error);
    save_clear(save);
    return ok ? save : NULL;
}

TEST(it_is_written_on_another_thread_while_the_world_moves_on) {
    World *world = saga_open(1);
    Timeline *timeline = timeline_create(world, NULL, NO_PLUGINS);
    Dice dice = {1};
    saga_play(timeline, world, &dice, SAMPLE_TICKS, NULL);
    const uint64_t hash = world_hash(world);
    Save save = {0};
    timeline_save(timeline, &save);
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, write_in_background, &save), 0);
    Error error;
    assert_true(timeline_seek(timeline, 0, &error));
    saga_play(timeline, world, &dice, 20, NULL);
    timeline_destroy(timeline);
    world_destroy(world);
    void *result = NULL;
    pthread_join(thread, &result);
    assert_non_null(result);
    world = world_load(FILE_NAME, NO_PLUGINS, &error);
    assert_int_equal(world_hash(world), hash);
    world_destroy(world);
}

static World *open_kept_file(int32_t format, Save *save) {
    char name[64];
    snprintf(name, sizeof name, "saves/format-%d.terrarium", format);
    *save = read_from(path_join(tests_folder.text, name).text);
    return saga_restore(save->state);
}

typedef struct {
    int64_t places, ages, memories;
} Sums;

static Sums sums_of(const World *world) {
    Sums sums = {0};
    for (int32_t i = 0; i < world_body_count(world); i++) {
        const Body *body = world_body(world, i);
        sums.places += 1024 * body->position.y + body->position.x;
        sums.ages += body->age;
        sums.memories += body->diet != DIET_PLANT ? (int64_t)world_memory(world, body)->size : 0;
    }
    return sums;
}

/* The figures in these are of the files, so no later version may change them. */
TEST(a_file_of_format_1_opens_whole) {
    Save save;
    World *world = open_kept_file(1, &save);
    assert_string_equal(save.label.title, "Ann's \"池\"; --");
    assert_int_equal(save.history.count, 27);
    assert_int_equal(world_tick(world), 130);
    assert_int_equal(world_body_count(world) - world_corpse_count(world), save.label.alive);
    assert_mentions(script_source(world_species(world, world_find_species(world, "日記")))->text,
                    "lost in thought");
    assert_int_equal(sums_of(world).places, 54901593);
    assert_int_equal(sums_of(world).ages, 75693);
    assert_int_equal(sums_of(world).memories, 144);
    world_destroy(world);
    save_clear(&save);
}

TEST(a_file_of_format_2_opens_whole) {
    Save save;
    World *world = open_kept_file(2, &save);
    assert_int_equal(world_tick(world), 40);
    assert_int_equal(world_body_count(world) - world_corpse_count(world), save.label.alive);
    int64_t moss = 0;
    for (Point patch = patch_of(SAMPLE_ROCK); patch.x < patch_of(SAMPLE_ROCK).x + 300; patch.x++) {
        moss += (int64_t)patch.x * world_moss(world, patch);
    }
    assert_int_equal(sums_of(world).places, 45822597642);
    assert_int_equal(sums_of(world).ages, 256437);
    assert_int_equal(sums_of(world).memories, 325);
    assert_int_equal(moss, 2469326);
    assert_int_equal(world_avatar(world)->id, 202);
    assert_int_equal(world->player_control.input.crouches, 1);
    assert_int_equal(status_of(world).asleep_count, 11);
    assert_int_equal(save.state->sleepers.items[0].asleep_since, 40);
    roam(world, -2, 0);
    assert_int_equal(world_terrain(world, SAMPLE_ROCK), TERRAIN_ROCK);
    assert_int_equal(world_terrain(world, point_add(SAMPLE_ROCK, (Point){0, 90})), TERRAIN_SOIL);
    world_destroy(world);
    save_clear(&save);
}

TEST(a_file_of_format_3_opens_whole) {
    assert_int_equal(SAVE_FORMAT, 3); /* a new format needs a file of its own here */
    Save save;
    World *world = open_kept_file(3, &save);
    assert_int_equal(world_tick(world), 48);
    assert_int_equal(world_body_count(world) - world_corpse_count(world), save.label.alive);
    assert_int_equal(world->rules.light, 123);
    assert_int_equal(sums_of(world).places, 45885338450);
    assert_true(world->rules.chosen[RULE_INDEX_drop_adults]); /* though its preset has the same */
    assert_int_equal(save.state->sleepers.count, 11);
    assert_int_equal(save.state->sleepers.items[0].asleep_since, 16);
    roam(world, -2, 0);
    assert_int_equal(world_terrain(world, SAMPLE_ROCK), TERRAIN_ROCK);
    world_destroy(world);
    save_clear(&save);
}

TEST(control_characters_in_a_file_come_out_as_spaces) {
    World *world = world_create(&(WorldConfig){walled(256, 256), 1, plain_rules()});
    Command drop = {.species = species_default("A\xc2\x9b"
                                               "2J",
                                               DIET_PLANT),
                    .point = {99, 99}};
    strcpy(drop.species.author, "B\xc2\x85\xe2\x80\xa8");
    assert_int_equal(world_apply(world, &drop).verdict, VERDICT_DONE);
    FaultReport fault = {.text = {"x.lua: \x9b\xc2\x9d"}, .count = 1};
    ARRAY_PUSH(&world->faults, fault);
    assert_true(world_save(world, FILE_NAME, &(Error){0}));
    world_destroy(world);
    run_sql(FILE_NAME, "UPDATE label SET title = 'C' || char(155)");
    SaveLabel label;
    assert_true(save_read_label(&label, FILE_NAME, &(Error){0}));
    assert_string_equal(label.title, "C  ");
    run_sql(FILE_NAME, "UPDATE label SET title = ''");

    world = world_load(FILE_NAME, NO_PLUGINS, &(Error){0});
    assert_string_equal(world_species(world, 0)->name, "A  2J");
    assert_string_equal(world_species(world, 0)->author, "B     ");
    assert_string_equal(world->faults.items[0].text.message, "x.lua: ?  ");
    world_destroy(world);
}

static void introduce_lifestyles(World *world) {
    for (Lifestyle lifestyle = LIFESTYLE_NONE + 1; lifestyle < LIFESTYLE_COUNT; lifestyle++) {
        for (Diet diet = 0; diet < DIET_COUNT; diet++) {
            const Message name = message_format("%s %d", LIFESTYLE_NAMES[lifestyle], diet);
            Command command = {COMMAND_INTRODUCE, .species = species_default(name.text, diet)};
            command.species.lifestyle = lifestyle;
            command.species.traits[TRAIT_ENERGY] = 10;
            if (diet == DIET_PLANT) {
                command.species.has_moisture = true;
                command.species.moisture = 45;
            } else {
                command.species.active = (ActiveTime)(lifestyle % ACTIVE_COUNT);
                command.species.brain = instinct_brain();
                utf8_copy(command.species.favorite, sizeof command.species.favorite,
                          diet == DIET_HERBIVORE ? "thicket 0" : "snail 1");
            }
            if (lifestyle_suits_diet(lifestyle, diet)) {
                assert_int_equal(world_apply(world, &command).verdict, VERDICT_DONE);
            }
        }
    }
    world_apply(world, &(Command){COMMAND_MIST, .point = {200, 200}, .value = 50});
    world_apply(world, &(Command){COMMAND_LAMP, .point = {400, 200}, .value = 600});
}

/* If this fails, the rules, the instinct or the hash have changed, and the past in players' saves
 * would no longer repeat. Raise ENGINE_VERSION, and add the new hash. Never edit an old one. */
TEST(the_engine_version_changes_with_the_rules) {
    static const uint64_t HASHES[] = {[1] = UINT64_C(0xf1746440da8603a3),
                                      [2] = UINT64_C(0x9a9a875fb337c7ab),
                                      [3] = UINT64_C(0xa0c89489c1bf38bd)};
    assert_int_equal(COUNT_OF(HASHES), ENGINE_VERSION + 1);
    uint64_t hash = 0;
    for (Preset preset = 0; preset < PRESET_COUNT; preset++) {
        Save save;
        World *world = open_kept_file(1, &save);
        Rules rules = rules_preset(preset);
        rules.mutation = 50;
        rules.migrants = true;
        rules.cap = preset == PRESET_CLASSIC ? 40 : 0;
        world_replace_rules(world, &rules);
        for (Habit habit = 0; habit < HABIT_COUNT; habit++) {
            Command command = {
                .kind = COMMAND_INTRODUCE,
                .species = species_default(HABIT_NAMES[habit],
                                           habit < HABIT_AMBUSH ? DIET_HERBIVORE : DIET_CARNIVORE)};
            command.species.habit = habit;
            command.species.avoid = (Avoid)(habit % AVOID_COUNT);
            command.species.brain = instinct_brain();
            world_apply(world, &command);
        }
        introduce_lifestyles(world);
        while (world_tick(world) <= MIGRATION_TICKS) {
            world_step(world);
        }
        hash = hash_add(hash, world_hash(world));
        world_destroy(world);
        save_clear(&save);
    }
    Save save;
    World *world = open_kept_file(2, &save);
    for (int32_t tick = 0; tick < 30; tick++) {
        world_step(world);
    }
    roam(world, 1, -3);
    world_step(world);
    hash = hash_add(hash, world_hash(world));
    world_destroy(world);
    save_clear(&save);
    assert_int_equal(hash, HASHES[ENGINE_VERSION]);
}

TEST(the_fuzzers_corpus_is_accepted_or_refused_as_its_names_say) {
    for (int32_t i = 0; i < FUZZ_TARGET_COUNT; i++) {
        const Path folder =
            path_join(path_join(tests_folder.text, "fuzz/corpus").text, FUZZ_TARGETS[i].name);
        DIR *listing = opendir(folder.text);
        assert_non_null(listing);
        int32_t fed = 0;
        for (const struct dirent *entry = NULL;
             listing != NULL && (entry = readdir(listing)) != NULL;) {
            if (entry->d_name[0] != '.') {
                const FileBytes file = contents_of(path_join(folder.text, entry->d_name).text);
                const bool is_accepted = FUZZ_TARGETS[i].feed((uint8_t *)file.bytes, file.size);
                free(file.bytes);
                if (is_accepted != (strncmp(entry->d_name, "good", 4) == 0)) {
                    fail_msg("%s is %s", entry->d_name, is_accepted ? "accepted" : "refused");
                }
                fed++;
            }
        }
        closedir(listing);
        assert_true(fed >= 3);
    }
    const FileBytes file = sample_file();
    assert_true(FUZZ_TARGETS[0].feed((uint8_t *)file.bytes, file.size));
    free(file.bytes);
}

static void write_parts(const char *folder, const char *name, World *world) {
    Snapshot *snapshot = snapshot_take(world, NULL);
    const WireWriter parts = fuzz_unwrap(snapshot);
    scratch_write_bytes(path_join(folder, name).text, parts.data, parts.size);
    free(parts.data);
    snapshot_release(snapshot);
    world_destroy(world);
}

/* The fewer its bytes, the more of a fuzzer's changes reach each field. */
static World *make_small_world(uint64_t seed, bool keeps_scripts) {
    World *world = saga_open(seed);
    for (BodyId id = 2; id <= 45; id++) {
        if (id < 25 || id % 4 != 0) {
            world_apply(world, &(Command){.kind = COMMAND_REMOVE, .body = id});
        }
    }
    for (int32_t i = 0; !keeps_scripts && i < world_species_count(world); i++) {
        Command reload = {.kind = COMMAND_RELOAD, .species = *world_species(world, i)};
        reload.species.brain = instinct_brain();
        world_apply(world, &reload);
    }
    while (world_tick(world) < 65) {
        world_step(world);
    }
    return world;
}

static World *make_small_endless_world(void) {
    World *world = roaming_open(1);
    for (BodyId id = 1; id <= world->last_id; id++) {
        if (id % 40 != 0) {
            world_apply(world, &(Command){.kind = COMMAND_REMOVE, .body = id});
        }
    }
    while (world_tick(world) < 20) {
        world_step(world);
    }
    return world;
}

static int write_samples(const char *folder) {
    char *absolute = realpath(folder, NULL);
    void *scratch = NULL;
    if (absolute == NULL || scratch_enter(&scratch) != 0) {
        free(absolute);
        return 1;
    }
    Save save = make_endless_sample();
    write_to(&save, path_join(absolute, "sample.terrarium").text);
    save_clear(&save);
    write_parts(absolute, "good-walled", make_small_world(1, false));
    write_parts(absolute, "good-wrapping", make_small_world(6, false));
    write_parts(absolute, "good-scripted", make_small_world(2, true));
    write_parts(absolute, "good-endless", make_small_endless_world());
    write_parts(absolute, "good-challenge", make_small_world(5, true));
    fuzz_write_messages(absolute);
    free(absolute);
    return scratch_leave(&scratch);
}

int main(int count, char **arguments) {
    if (count > 1) {
        return write_samples(arguments[1]);
    }
    char *folder = realpath("tests", NULL);
    tests_folder = path_from(folder != NULL ? folder : "tests");
    free(folder);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_keeps_everything_under_any_name),
        cmocka_unit_test(a_replay_names_the_first_stretch_that_differs),
        cmocka_unit_test(a_replay_vouches_for_the_stored_worlds_too),
        cmocka_unit_test(a_bad_file_is_refused_with_its_cause_and_left_alone),
        cmocka_unit_test(a_flipped_bit_is_refused_or_is_in_unused_room),
        cmocka_unit_test(under_another_engine_it_opens_whole_with_a_fresh_past),
        cmocka_unit_test(what_only_a_newer_engine_knows_is_not_called_damage),
        cmocka_unit_test(a_file_too_large_to_open_is_not_written),
        cmocka_unit_test(two_hundred_kills_while_saving_lose_nothing),
        cmocka_unit_test(a_failed_save_says_why_and_leaves_the_last_one_whole),
        cmocka_unit_test(it_is_written_on_another_thread_while_the_world_moves_on),
        cmocka_unit_test(a_file_of_format_1_opens_whole),
        cmocka_unit_test(a_file_of_format_2_opens_whole),
        cmocka_unit_test(a_file_of_format_3_opens_whole),
        cmocka_unit_test(control_characters_in_a_file_come_out_as_spaces),
        cmocka_unit_test(the_engine_version_changes_with_the_rules),
        cmocka_unit_test(the_fuzzers_corpus_is_accepted_or_refused_as_its_names_say),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
