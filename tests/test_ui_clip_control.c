/* What the key for a clip tells the player, on a clock that is passed in. */
#include "base/files.h"
#include "support/scratch.h"
#include "support/unit.h"
#include "ui/control/clip_control.h"

#include <stdlib.h>
#include <string.h>

static Path assets;

static void assert_refusal(Game *game, const char *reason) {
    clip_control_save(game);
    assert_true(game->notice.is_refusal);
    assert_string_equal(game->notice.text, reason);
}

TEST(a_world_of_over_200000_bodies_is_refused) {
    static Frame frame;
    static Game game = {.frame = &frame};
    ARRAY_PUSH(&frame.census, (Census){.alive = 150000});
    ARRAY_PUSH(&frame.census, (Census){.alive = 50001});
    assert_refusal(&game, "This world is too large for a clip");
    frame.census.items[1].alive--;
    assert_refusal(&game, "Let the world play for a moment, and then save a clip");
    clip_control_close(&game);
    free(frame.census.items);
}

/* Two frames of a small world, between which the camera moves. Returns the clip's file. */
static Path save_clip(Game *game) {
    scratch_write("pen.lua", "return { width = 256, height = 256 }");
    setenv("XDG_DATA_HOME", path_resolve(".").text, 1);
    LoadedWorld *loaded =
        loaded_world_create(&(WorldOptions){.assets = assets.text, .scenario = "pen.lua"});
    loaded_world_read(loaded);
    const RunnerConfig config = {.pace = {true, 1}};
    game->assets = assets.text;
    game->active.runner = runner_start(loaded->playback, &config, &(Error){0});
    loaded->playback = NULL;
    game->frame = runner_poll(game->active.runner, &(bool){false});
    for (int32_t i = 0; i < 2; i++) {
        game->camera = (Camera){{128 + i, 128}, 2, {64, 64}};
        clip_control_note_frame(game);
        game->now += 0.1;
    }
    clip_control_save(game);
    while (strstr(game->notice.text, "Saving a clip") != NULL) {
        SDL_Delay(1);
        game->now += 60;
        clip_control_poll(game);
        assert_true(game->notice.until > game->now);
    }
    assert_non_null(strstr(game->notice.text, "Saved "));
    clip_control_close(game);
    runner_stop(game->active.runner);
    loaded_world_destroy(loaded);
    return player_file(strrchr(game->notice.text, '/') + 1);
}

static bool are_the_same(Path one, Path other) {
    FileBytes a;
    FileBytes b;
    assert_true(file_bytes_read(&a, one.text, 1, &(Error){0}));
    assert_true(file_bytes_read(&b, other.text, 1, &(Error){0}));
    const bool same = a.size == b.size && memcmp(a.bytes, b.bytes, a.size) == 0;
    free(a.bytes);
    free(b.bytes);
    return same;
}

TEST(the_notice_stays_until_it_is_saved_and_a_grid_shows_only_if_it_was_seen) {
    static Game plain;
    static Game gridded = {.preferences.shows_grid = true};
    static Game watched = {.preferences.shows_grid = true, .active.is_watching = true};
    const Path bare = save_clip(&plain);
    assert_false(are_the_same(bare, save_clip(&gridded)));
    assert_true(are_the_same(bare, save_clip(&watched)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_world_of_over_200000_bodies_is_refused),
        cmocka_unit_test(the_notice_stays_until_it_is_saved_and_a_grid_shows_only_if_it_was_seen),
    };
    assets = path_resolve("assets");
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
