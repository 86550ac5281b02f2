/* The active world's link. Every world has one, even while it is off, so that each save passes its
 * mailbox on. The runner's thread serves it, and all these are for the window's. */
#ifndef UI_LINK_WORLD_LINK_H
#define UI_LINK_WORLD_LINK_H

#include "link/link.h"
#include "ui/model/game.h"

/* After saver_open, and before the runner starts. The caller owns the result. */
WorldLink *world_link_create(const Game *game, const LoadedWorld *loaded_world);
RunnerHook world_link_hook(WorldLink *link);

/* One before runner_stop, and one after. Both accept NULL. */
void world_link_stop(WorldLink *link);
void world_link_destroy(WorldLink *link);

/* As of the last poll. */
const LinkStatus *world_link_status(const Game *game);

static inline bool world_link_is_on(const Game *game) {
    return world_link_status(game)->state != LINK_OFF;
}

/* The last thing that kept it from coming up, which lasts after it is off; or "". */
const char *world_link_last_problem(const Game *game);

/* Why this world cannot be linked now, as a phrase; or NULL. */
const char *world_link_obstacle(const Game *game);

/* Of the settings, it reads the address, name, password and authority. The world is autosaved
 * first, and the link connects once that is done. */
bool world_link_open(Game *game, LinkSettings settings, Error *error);

/* These do nothing to a link that is off. Leaving waits two seconds at most for the room. */
void world_link_leave(Game *game);
void world_link_leave_and_wait(Game *game); /* it pauses the world, as saver_pause_to_leave does */

/* The selected animal, to the peer of that id, or to any for 0. A notice tells what comes of it. */
bool world_link_can_send(const Game *game);
void world_link_send(Game *game, uint64_t peer);

/* "Rosie the Spider", of an animal that can be sent. */
Message world_link_phrase_selected(const Game *game);

void world_link_set_refusal(Game *game, const LinkRefusal *refusal, bool is_refused);

/* True if there is something new to draw. */
bool world_link_poll(Game *game);

#endif
