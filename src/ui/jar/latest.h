/* The second line of a jar's label: what has just happened, or else an idea of what to add. */
#ifndef UI_JAR_LATEST_H
#define UI_JAR_LATEST_H

#include "ui/model/game.h"

Latest latest_find(const Game *game);

/* True if the latest news is of a journey, and only a few seconds old. */
bool latest_find_journey(const Frame *frame, Latest *latest);

#endif
