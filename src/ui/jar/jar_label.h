/* The strip under a jar, which says how it is doing or what to do next. */
#ifndef UI_JAR_JAR_LABEL_H
#define UI_JAR_JAR_LABEL_H

#include "ui/model/game.h"

void jar_label_draw(Game *game);

#endif
