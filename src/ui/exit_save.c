/* When the X server goes away, Xlib ends the program from inside whichever SDL call finds out. This
 * saves the world on the way. */
#include "ui/control/saver.h"
#include "ui/link/world_link.h"
#include "ui/loop.h"

#include <stdlib.h>

/* An exit handler takes no argument. Only the window's thread has a game here. */
static _Thread_local Game *armed_game;
static _Thread_local const char *armed_path;

static void save_at_exit(void) {
    Game *game = armed_game;
    if (game == NULL || game->active.runner == NULL) {
        return;
    }
    game->active.saver.has_lost_window = true;
    world_link_leave_and_wait(game);
    saver_save_last(game, armed_path);
    Error error;
    if (!saver_finish(game, &error)) {
        fprintf(stderr, "%s\n", error.message);
    }
}

void exit_save_arm(Game *game, const char *path) {
    armed_game = game;
    armed_path = path;
    atexit(save_at_exit);
}

void exit_save_disarm(void) {
    armed_game = NULL;
}
