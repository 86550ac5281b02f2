/* Opens the window, shows worlds in it until the player quits, and clears up. */
#ifndef UI_LAUNCH_H
#define UI_LAUNCH_H

#include "link/address.h"
#include "ui/model/loaded_world.h"

#include <stdbool.h>
#include <stdio.h>

typedef struct {
    LoadedWorld *loaded; /* the first world, which the game takes from it */
    const char *save;    /* the file to save to on quitting, or NULL */
    bool offers_last;    /* to continue the last world instead */
    int32_t threads;
    Point window;     /* 0 x 0 for the size it had last time */
    int64_t end_tick; /* at which the first world pauses; or 0 */
    bool paused;
    FILE *journal; /* or NULL */

    const LinkAddress *link;                /* for the world that the player settles on; or NULL */
    const char *link_name, *link_authority; /* either may be NULL */
} GameConfig;

bool game_play(const GameConfig *config, Error *error);

/* Shows only a message. Returns when the player closes it, or at once if there is no display. It
 * needs no assets. */
void error_window_show(const char *message);

#endif
