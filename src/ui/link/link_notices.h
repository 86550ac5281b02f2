/* The window shows one notice at a time, and the link's often come together. They wait here. */
#ifndef UI_LINK_LINK_NOTICES_H
#define UI_LINK_LINK_NOTICES_H

#include "link/link.h"
#include "ui/model/game.h"

/* All zeroes is empty. Of more than it can hold, the oldest are only in the journal. */
typedef struct {
    int64_t read; /* of the link's own */
    int64_t added, shown;
    LinkNotice items[LINK_NOTICE_RING];
    double until, since; /* of the window's notice, whoever posted it */
} LinkNotices;

void link_notices_add(LinkNotices *notices, const Game *game, LinkNotice notice);
void link_notices_read(LinkNotices *notices, const Game *game, const LinkStatus *status);

/* Posts the next, once there has been time to read the last. True if it did. */
bool link_notices_show(LinkNotices *notices, Game *game);

#endif
