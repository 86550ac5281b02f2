/* Keeps track of one animal's family while the world prunes its records. */
#ifndef UI_MODEL_LINEAGE_H
#define UI_MODEL_LINEAGE_H

#include "ui/model/game.h"

/* Call with each frame's family of that animal, which may have come up empty. */
void lineage_note(Lineage *lineage, const Family *family, int64_t tick);

/* It has died, or has left for another world. */
static inline bool lineage_is_gone(const Lineage *lineage) {
    return lineage->self.life.id != NOBODY && !lineage->self.is_alive;
}

static inline bool lineage_has_left(const Lineage *lineage) {
    return life_has_left(&lineage->self.life);
}

static inline bool lineage_needs_stand_in(const Lineage *lineage) {
    return lineage->is_forgotten && lineage->stand_in != NOBODY;
}

/* Its heir is no longer known, but an ancestor with other descendants is. */
static inline bool lineage_has_only_forebear(const Lineage *lineage) {
    return lineage->is_forgotten && lineage->forebear != NOBODY;
}

/* The one that the player picked: itself, unless it stands in for another. */
static inline const Life *lineage_origin(const Lineage *lineage) {
    return lineage->origin.id != NOBODY ? &lineage->origin : &lineage->self.life;
}

/* NULL unless the frame has that animal's family. */
const Family *game_selected_family(const Game *game);
const Family *game_lit_family(const Game *game);

/* The way on from the selected animal. NULL if it needs none, or there is none. */
const Lead *game_lead(const Game *game);

#endif
