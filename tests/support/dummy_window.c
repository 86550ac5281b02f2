#include "support/dummy_window.h"

#include "support/unit.h"
#include "ui/input/input.h"
#include "ui/launch.h"
#include "ui/loop.h"
#include "ui/watch/panel_fade.h"

#include <stdlib.h>

static const Point SIZE = {640, 400};

static void use_dummy_drivers(void) {
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    unsetenv("TERRARIUM_SCALE");
}

void dummy_window_open(Game *game, const char *assets) {
    Error error;
    use_dummy_drivers();
    assert_true(window_start_video(&error));
    assert_true(window_open(&game->window, SIZE, (Point){0, 0}, &error));
    game->assets = assets;
    game->actions = action_table();
    game->drawing = "test";
    game->view = view_create(game->window.renderer, assets, &error);
    assert_non_null(game->view);
    assert_true(screen_load_text(game, &error));
}

void dummy_window_close(Game *game) {
    panel_fade_close(game);
    plot_destroy(&game->active.chart);
    free(game->hotspots.items);
    text_destroy(game->text);
    view_destroy(game->view);
    window_close(&game->window);
}

int dummy_window_play(const WorldOptions *options, bool paused, SDL_ThreadFunction player,
                      void *data) {
    use_dummy_drivers();
    setenv("XDG_DATA_HOME", path_resolve(".").text, 1);
    const GameConfig config = {.loaded = loaded_world_create(options),
                               .threads = 1,
                               .window = SIZE,
                               .paused = paused,
                               .journal = fopen("journal", "w")};
    config.loaded->is_from_browser = true;
    loaded_world_read(config.loaded);
    SDL_Thread *thread = SDL_CreateThread(player, "player", data);
    const bool has_played = game_play(&config, &(Error){0});
    int result = 0;
    SDL_WaitThread(thread, &result);
    loaded_world_destroy(config.loaded);
    fclose(config.journal);
    assert_true(has_played);
    return result;
}
