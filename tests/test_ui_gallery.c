/* Which save is a world's latest, and how a jar lives on while it is closed. */
#include "base/text_file.h"
#include "sim/core/state.h"
#include "support/dummy_window.h"
#include "support/scratch.h"
#include "support/unit.h"
#include "ui/control/saver.h"
#include "ui/dialogs/dialogs.h"
#include "ui/kit/name_trim.h"
#include "ui/loop.h"
#include "ui/model/absence.h"
#include "ui/model/save_list.h"
#include "view/thumbnail.h"

#include <stdlib.h>
#include <string.h>

enum { HOUR = 3600, NOON = 1900000000 };

static const int64_t FAR_FUTURE = INT64_C(1) << 40;

static Path assets;

static World *open_jar(int32_t ticks) {
    scratch_write("jar.lua", "return { name = 'Jar', width = 512, height = 384, jar = true, "
                             "populate = { { species = 'clover', count = 3 } } }");
    World *world =
        world_open(&(WorldOptions){.assets = assets.text, .scenario = "jar.lua"}, &(Error){0});
    assert_non_null(world);
    for (int32_t i = 0; i < ticks; i++) {
        world_step(world);
    }
    return world;
}

/* `closing` may be NULL. */
static void write_jar(const char *path, int32_t ticks, SaveLabel label, const Closing *closing) {
    World *world = open_jar(ticks);
    Save save = {.label = label};
    save_set_state(&save, world);
    if (closing != NULL) {
        absence_write(&save, *closing);
    }
    assert_true(save_write(&save, path, &(Error){0}));
    save_clear(&save);
    world_destroy(world);
}

static Path write_autosave(int32_t ticks, SaveLabel label, const Closing *closing) {
    Path path;
    assert_true(new_autosave_path(&path, &(Error){0}));
    write_jar(path.text, ticks, label, closing);
    return path;
}

static SaveLabel mossy(int64_t revision) {
    return (SaveLabel){"Mossy", .identity = {7, revision, .is_named = true, .lives_on = true}};
}

static int clear_saves(void **state) {
    (void)state;
    setenv("XDG_DATA_HOME", path_resolve(".").text, 1);
    SaveFiles files = save_files_list();
    for (int32_t i = 0; i < files.count; i++) {
        remove(files.items[i].path.text);
    }
    free(files.items);
    return 0;
}

static void assert_absence(Closing closing, int64_t tick, int64_t now, Absence expected) {
    Save save = {0};
    absence_write(&save, closing);
    const Absence absence = absence_read(&save, tick, now);
    assert_int_equal(absence.kind, expected.kind);
    assert_int_equal(absence.ticks, expected.ticks);
    assert_int_equal(absence.is_cut, expected.is_cut);
    save_clear(&save);
}

TEST(a_jar_is_owed_five_ticks_a_second_up_to_the_limit) {
    const Closing closing = {NOON, .due_tick = 100};
    assert_absence(closing, 100, NOON, (Absence){.kind = ABSENCE_NONE});
    assert_absence(closing, 100, NOON + 60, (Absence){ABSENCE_OWED, .ticks = 300});
    assert_absence(closing, 100, NOON + 12 * HOUR, (Absence){ABSENCE_OWED, .ticks = 216000});
    assert_absence(closing, 100, FAR_FUTURE, (Absence){ABSENCE_OWED, 216000, .is_cut = true});
    assert_absence(closing, 100, NOON - HOUR, (Absence){.kind = ABSENCE_CLOCK_BEHIND});
    assert_absence((Closing){NOON, 100, .is_paused = true}, 100, NOON + HOUR,
                   (Absence){.kind = ABSENCE_PAUSED});
}

TEST(ticks_that_were_run_meanwhile_count_and_those_left_over_stay_owed) {
    const Closing closing = {NOON, .due_tick = 1000};
    assert_absence(closing, 1200, NOON + 60, (Absence){ABSENCE_OWED, .ticks = 100});
    assert_absence(closing, 5000, NOON + 60, (Absence){.kind = ABSENCE_NONE});
    assert_absence(closing, 400, NOON + 60, (Absence){ABSENCE_OWED, .ticks = 900});
    assert_absence(closing, 400, NOON - 60, (Absence){ABSENCE_OWED, .ticks = 600});
}

TEST(a_damaged_time_of_closing_is_owed_nothing) {
    Save save = {0};
    assert_int_equal(absence_read(&save, 0, NOON).kind, ABSENCE_NONE);
    const char *const damaged[] = {"", "\x02", "\x01\x02\x02", "\x02\x02\x7f", "a long time ago"};
    for (int32_t i = 0; i < COUNT_OF(damaged); i++) {
        save_set_extra(&save, "closed", damaged[i], strlen(damaged[i]));
        assert_int_equal(absence_read(&save, 0, NOON).kind, ABSENCE_DAMAGED);
    }
    save_clear(&save);
}

TEST(a_name_loses_only_the_blanks_at_its_ends) {
    char name[8];
    name_trim(name, sizeof name, "　 a b ");
    assert_string_equal(name, "a b");
    name_trim(name, sizeof name, "苔の瓶");
    assert_string_equal(name, "苔の");
    name_trim(name, sizeof name, " 　");
    assert_string_equal(name, "");
}

TEST(the_latest_state_leads_its_world_whichever_file_is_newest) {
    write_autosave(3, mossy(20), NULL);
    write_autosave(9, mossy(10), NULL);
    SaveLabel future = mossy(30);
    future.is_old_future = true;
    write_autosave(5, future, NULL);
    write_autosave(1, (SaveLabel){.title = "Twin"}, NULL);
    write_autosave(1, (SaveLabel){.title = "Twin"}, NULL);

    SaveList list = save_list_read(false);
    assert_int_equal(list.worlds.count, 3);
    const SavedWorld *first = &list.worlds.items[0];
    assert_int_equal(first->count, 3);
    assert_int_equal(first->copies[0].label.tick, 3);
    assert_int_equal(first->copies[0].label.day, 1);
    assert_int_equal(first->copies[1].label.tick, 9);
    assert_true(first->copies[2].label.is_old_future);
    save_list_destroy(&list);
}

static int64_t brightness(SDL_Surface *image, Point at) {
    const uint8_t *pixel =
        (const uint8_t *)image->pixels + (size_t)(at.y * image->pitch + 4 * at.x);
    return pixel[0] + pixel[1] + pixel[2];
}

/* Of the middle row. */
static int64_t jar_brightness(int32_t ticks, bool is_night) {
    World *world = open_jar(ticks);
    assert_int_equal(world_sky(world).is_night, is_night);
    SDL_Surface *image = thumbnail_of_jar(world, assets.text);
    assert_non_null(image);
    int64_t sum = 0;
    for (int32_t x = 0; x < image->w; x++) {
        sum += brightness(image, (Point){x, image->h / 2});
    }
    SDL_FreeSurface(image);
    world_destroy(world);
    return sum;
}

TEST(a_jars_picture_is_as_bright_by_night_as_by_day) {
    const double day = (double)jar_brightness(190, false);
    assert_true(day > 100 * THUMBNAIL_WIDTH);
    assert_between((double)jar_brightness(560, true) / day, 0.9, 1.1);
}

TEST(a_thumbnail_of_the_first_release_fills_a_tile) {
    SDL_Surface *old = SDL_CreateRGBSurfaceWithFormat(0, 384, 216, 32, SDL_PIXELFORMAT_RGB888);
    SDL_Surface *tile = SDL_CreateRGBSurfaceWithFormat(0, 132, 88, 32, SDL_PIXELFORMAT_RGB888);
    SDL_FillRect(old, NULL, 0x404040);
    Bytes png = {0};
    thumbnail_encode(old, &png);
    SDL_Surface *image = thumbnail_decode(&png);
    assert_non_null(image);
    assert_true(thumbnail_scale(image, tile));
    assert_between(brightness(tile, (Point){0, 0}), 3 * 0x3e, 3 * 0x40);
    assert_between(brightness(tile, (Point){131, 87}), 3 * 0x3e, 3 * 0x40);
    bytes_clear(&png);
    SDL_FreeSurface(image);
    SDL_FreeSurface(tile);
    SDL_FreeSurface(old);
}

/* ---- In a window */

/* Once the journal has those words, the player gives that event, if any. */
typedef struct {
    const char *awaited;
    SDL_Event event;
} Step;

#define KEY(code, modifiers)                                                  \
    {                                                                         \
        .key = { SDL_KEYDOWN, .keysym = {.sym = (code), .mod = (modifiers)} } \
    }

static bool journal_has(const char *words) {
    char *journal = text_file_read("journal", 1, &(Error){0});
    const bool is_there = journal != NULL && strstr(journal, words) != NULL;
    free(journal);
    return is_there;
}

/* The steps end with one that awaits nothing. Returns how many were taken in vain. */
static int take_steps(void *steps) {
    int missed = 0;
    for (Step *step = steps; step->awaited != NULL && missed == 0; step++) {
        for (int waited = 0; !journal_has(step->awaited) && waited < 3000; waited++) {
            SDL_Delay(10);
        }
        missed += !journal_has(step->awaited);
        if (step->event.type != 0) {
            SDL_PushEvent(&step->event);
        }
        if (step->event.type == SDL_KEYDOWN) {
            SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYUP, .keysym = step->event.key.keysym}});
        }
    }
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    return missed;
}

static void play(const char *path, bool paused, Step *steps) {
    const WorldOptions options = {.assets = assets.text, .scenario = path};
    assert_int_equal(dummy_window_play(&options, paused, take_steps, steps), 0);
}

/* Of the one world that there is. The caller clears it. */
static Save read_latest(int32_t copies) {
    SaveList list = save_list_read(false);
    assert_int_equal(list.worlds.count, 1);
    assert_int_equal(list.entries.count, copies);
    Save save;
    assert_true(save_read(&save, list.worlds.items[0].copies->file.path.text, &(Error){0}));
    save_list_destroy(&list);
    return save;
}

/* Leaving out the time since it was closed. */
static int64_t ticks_left_over(const Save *save) {
    return absence_read(save, save->label.tick, 0).ticks;
}

TEST(a_jar_catches_up_by_the_ordinary_rules_and_asks_first_if_paused) {
    const Path path = write_autosave(10, mossy(1), &(Closing){FAR_FUTURE, .due_tick = 510});
    play(path.text, true,
         (Step[]){{"owed tick=10 500\nopen tick=10 paused=1", KEY(SDLK_RETURN, 0)},
                  {.awaited = "caught_up tick=510 500"},
                  {0}});
    Save save = read_latest(1);
    World *world = open_jar(510);
    assert_int_equal(save.state->hash, world_hash(world));
    assert_int_equal(absence_read(&save, 510, FAR_FUTURE).kind, ABSENCE_PAUSED);
    world_destroy(world);
    save_clear(&save);
}

TEST(it_plays_on_afterwards_even_if_minimized_and_is_closed_running) {
    const Path path = write_autosave(0, mossy(1), &(Closing){FAR_FUTURE, .due_tick = 3000});
    play(path.text, false,
         (Step[]){{"open ", {.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_MINIMIZED}}},
                  {.awaited = "caught_up tick=3000 3000"},
                  {0}});
    Save save = read_latest(1);
    assert_int_equal(ticks_left_over(&save), 0);
    assert_int_equal(absence_read(&save, save.label.tick, FAR_FUTURE).kind, ABSENCE_OWED);
    save_clear(&save);
}

TEST(quitting_on_the_way_leaves_just_the_rest_owed) {
    const Path path = write_autosave(0, mossy(1), &(Closing){.time = 1});
    play(path.text, true,
         (Step[]){{"open ", KEY(SDLK_RETURN, 0)},
                  {"open ", KEY(SDLK_F12, 0)},
                  {.awaited = "\nscreenshot "},
                  {0}});
    Save save = read_latest(1);
    assert_int_equal(save.label.tick + ticks_left_over(&save), ABSENCE_MOST_TICKS);
    save_clear(&save);
}

TEST(what_is_skipped_is_not_owed_again) {
    const Path path = write_autosave(0, mossy(1), &(Closing){.time = 1});
    play(path.text, false,
         (Step[]){{"open ", KEY(SDLK_ESCAPE, 0)}, {.awaited = "caught_up "}, {0}});
    Save save = read_latest(1);
    assert_int_equal(ticks_left_over(&save), 0);
    save_clear(&save);
}

TEST(an_older_copy_does_not_catch_up_and_a_glance_at_it_changes_nothing) {
    const Path older = write_autosave(4, mossy(1), &(Closing){.time = 1});
    write_autosave(9, mossy(2), &(Closing){.time = 1, .due_tick = 9});
    play(older.text, true,
         (Step[]){{"waited tick=4 This is an older copy", {0}},
                  {"open ", KEY(SDLK_PERIOD, 0)},
                  {.awaited = "still tick=5 "},
                  {0}});
    Save save = read_latest(2);
    assert_int_equal(save.label.tick, 9);
    assert_int_equal(absence_read(&save, 9, 61).ticks, 300);
    save_clear(&save);
}

TEST(a_jar_takes_a_name_in_any_script_and_the_switch_starts_off) {
    const Path path = write_autosave(0, (SaveLabel){.title = "Jar"}, NULL);
    play(path.text, true,
         (Step[]){{"open ", KEY(SDLK_n, KMOD_LSHIFT)},
                  {"name_world ", {.text = {SDL_TEXTINPUT, .text = " 苔の瓶 %s/.."}}},
                  {"name_world ", KEY(SDLK_RETURN, 0)},
                  {.awaited = "world_named "},
                  {0}});
    Save save = read_latest(1);
    assert_string_equal(save.label.title, "苔の瓶 %s/..");
    assert_true(save.label.identity.is_named);
    assert_false(save.label.identity.lives_on);
    assert_int_equal(absence_read(&save, 0, FAR_FUTURE).kind, ABSENCE_NONE);
    save_clear(&save);
}

/* ---- With the game's clock in hand */

static Game *open_game(const char *path, bool paused) {
    Game *game = memory_allocate(1, sizeof *game);
    dummy_window_open(game, assets.text);
    game->threads = 1;
    assert_true(stock_read_species(assets.text, &game->stock, &(Error){0}));
    LoadedWorld *loaded =
        loaded_world_create(&(WorldOptions){.assets = assets.text, .scenario = path});
    loaded->is_from_browser = true;
    loaded_world_read(loaded);
    assert_string_equal(loaded->error.message, "");
    assert_true(active_world_begin(game, loaded, paused, &(Error){0}));
    loaded_world_destroy(loaded);
    return game;
}

static void quit_game(Game *game) {
    saver_save_last(game, NULL);
    assert_true(saver_finish(game, &(Error){0}));
    active_world_end(game);
    for (int32_t i = 0; i < game->stock.count; i++) {
        species_release(&game->stock.items[i]);
    }
    free(game->stock.items);
    dummy_window_close(game);
    free(game);
}

static void let_the_timer_save(Game *game) {
    game->now = game->active.saver.due;
    saver_poll(game);
    assert_false(saver_is_idle(game));
    assert_true(saver_finish(game, &(Error){0}));
}

static void assert_latest_tick(int32_t copies, int64_t tick) {
    Save save = read_latest(copies);
    assert_int_equal(save.label.tick, tick);
    save_clear(&save);
}

TEST(a_game_that_was_left_paused_does_not_undo_what_another_has_played_since) {
    Game *game = open_game(write_autosave(4, mossy(10), NULL).text, true);
    let_the_timer_save(game);
    assert_int_equal(remove(game->active.saver.autosave.text), 0); /* as the other continues it */
    write_autosave(50, mossy(20), NULL);
    let_the_timer_save(game);
    assert_latest_tick(2, 50);
    quit_game(game);
    assert_latest_tick(2, 50);
}

static void forge_picture(const char *path) {
    Save save;
    assert_true(save_read(&save, path, &(Error){0}));
    bytes_clear(&save.label.thumbnail);
    SDL_Surface *blank = SDL_CreateRGBSurfaceWithFormat(0, 8, 8, 32, SDL_PIXELFORMAT_RGB888);
    thumbnail_encode(blank, &save.label.thumbnail);
    assert_true(save_write(&save, path, &(Error){0}));
    SDL_FreeSurface(blank);
    save_clear(&save);
}

static int32_t latest_picture_width(void) {
    Save save = read_latest(1);
    SDL_Surface *image = thumbnail_decode(&save.label.thumbnail);
    assert_non_null(image);
    const int32_t width = image->w;
    SDL_FreeSurface(image);
    save_clear(&save);
    return width;
}

TEST(the_timer_keeps_a_recent_picture_and_leaving_draws_a_new_one) {
    const Path path = write_autosave(0, mossy(1), NULL);
    forge_picture(path.text);
    Game *game = open_game(path.text, false);
    let_the_timer_save(game);
    assert_false(path_exists(path.text));
    assert_int_equal(latest_picture_width(), 8);
    let_the_timer_save(game);
    assert_int_equal(latest_picture_width(), 8);
    quit_game(game);
    assert_int_equal(latest_picture_width(), THUMBNAIL_WIDTH);
}

/* Such a world is not saved as the gallery opens, so the timer is the first to replace its file. */
TEST(the_gallery_still_knows_the_open_world_after_the_timer_has_saved_it) {
    Path path;
    assert_true(new_autosave_path(&path, &(Error){0}));
    World *world = open_jar(0);
    world->is_jar = false;
    assert_true(world_save(world, path.text, &(Error){0}));
    world_destroy(world);
    Game *game = open_game(path.text, true);
    game->active.saver.other.is_outdated = true;
    save_browser_open(game);
    while (!save_browser_poll(game)) {
        SDL_Delay(1);
    }
    let_the_timer_save(game);
    assert_false(path_exists(path.text));
    game->dialog->press_key(game, (Keystroke){.code = SDLK_RETURN});
    assert_null(game->dialog);
    quit_game(game);
}

TEST(each_save_of_the_first_release_keeps_one_tile_and_its_file_once_it_is_named) {
    const char *const samples[] = {"format-2", "format-2-classic", "format-2-living",
                                   "format-2-pets"};
    for (int32_t i = 0; i < COUNT_OF(samples); i++) {
        Path path;
        assert_true(named_save_path(samples[i], &path, &(Error){0}));
        size_t size = 0;
        void *bytes = SDL_LoadFile(
            path_join(assets.text, message_format("../tests/saves/%s.terrarium", samples[i]).text)
                .text,
            &size);
        FILE *file = fopen(path.text, "wb");
        assert_int_equal(fwrite(bytes, 1, size, file), size);
        fclose(file);
        SDL_free(bytes);
        const uint64_t stamp = file_info(path.text).stamp;
        Game *game = open_game(path.text, true);
        saver_name_world(game, "Mossy", false);
        quit_game(game);
        Save save = read_latest(2);
        assert_string_equal(save.label.title, "Mossy");
        assert_int_equal(file_info(path.text).stamp, stamp);
        save_clear(&save);
        clear_saves(NULL);
    }
}

TEST(an_endless_world_that_claims_to_be_a_jar_is_drawn_and_saved) {
    World *world =
        world_open(&(WorldOptions){.assets = assets.text,
                                   .scenario = scratch_write(
                                       "far.lua", "return { regions = { { name = 'A' } } }")},
                   &(Error){0});
    world->is_jar = true;
    assert_true(world_save(world, "far.terrarium", &(Error){0}));
    world_destroy(world);
    play("far.terrarium", true,
         (Step[]){{"open ", KEY(SDLK_PERIOD, 0)}, {.awaited = "still tick=1 "}, {0}});
    assert_latest_tick(1, 1);
}

int main(void) {
#define WITH_SAVES(test) cmocka_unit_test_setup(test, clear_saves)
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jar_is_owed_five_ticks_a_second_up_to_the_limit),
        cmocka_unit_test(ticks_that_were_run_meanwhile_count_and_those_left_over_stay_owed),
        cmocka_unit_test(a_damaged_time_of_closing_is_owed_nothing),
        cmocka_unit_test(a_name_loses_only_the_blanks_at_its_ends),
        cmocka_unit_test(a_jars_picture_is_as_bright_by_night_as_by_day),
        cmocka_unit_test(a_thumbnail_of_the_first_release_fills_a_tile),
        WITH_SAVES(the_latest_state_leads_its_world_whichever_file_is_newest),
        WITH_SAVES(a_jar_catches_up_by_the_ordinary_rules_and_asks_first_if_paused),
        WITH_SAVES(it_plays_on_afterwards_even_if_minimized_and_is_closed_running),
        WITH_SAVES(quitting_on_the_way_leaves_just_the_rest_owed),
        WITH_SAVES(what_is_skipped_is_not_owed_again),
        WITH_SAVES(an_older_copy_does_not_catch_up_and_a_glance_at_it_changes_nothing),
        WITH_SAVES(a_jar_takes_a_name_in_any_script_and_the_switch_starts_off),
        WITH_SAVES(a_game_that_was_left_paused_does_not_undo_what_another_has_played_since),
        WITH_SAVES(the_timer_keeps_a_recent_picture_and_leaving_draws_a_new_one),
        WITH_SAVES(the_gallery_still_knows_the_open_world_after_the_timer_has_saved_it),
        WITH_SAVES(each_save_of_the_first_release_keeps_one_tile_and_its_file_once_it_is_named),
        WITH_SAVES(an_endless_world_that_claims_to_be_a_jar_is_drawn_and_saved),
    };
    assets = path_resolve("assets");
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
