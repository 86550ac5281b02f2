#ifndef UI_CONTROL_NEWS_LINK_H
#define UI_CONTROL_NEWS_LINK_H

#include "ui/model/game.h"

/* Goes to where it happened, and selects the body that it is about. */
void news_link_follow(Game *game, const News *news);

#endif
