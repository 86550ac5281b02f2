/* The second line of a jar's label: what has just happened, or else an idea of what to add. */
#ifndef UI_JAR_LATEST_H
#define UI_JAR_LATEST_H

#include "ui/model/game.h"

typedef enum { LATEST_WEATHER, LATEST_CHRONICLE, LATEST_NEWS, LATEST_IDEA } LatestKind;

typedef struct {
    LatestKind kind;
    Message text;
    int32_t index; /* of news, its slot in the feed; of an idea, the species in the palette */
} Latest;

Latest latest_find(const Game *game);

#endif
