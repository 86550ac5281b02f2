#include "ui/model/lineage.h"

/* The latest of those with the most living descendants. Records go in order of death, so one that
 * died soon after it may be forgotten along with it. */
static BodyId choose_stand_in(const Family *family, int64_t tick) {
    const int64_t death = family->self.life.death;
    const int64_t safe = death + (tick - death) / 4;
    BodyId best = NOBODY;
    int32_t most = 1;
    for (int32_t i = 0; i < family->descendants.count; i++) {
        const Relative *relative = &family->descendants.items[i];
        const int32_t living = relative->living + relative->is_alive;
        if (living >= most && (relative->is_alive || relative->life.death > safe)) {
            most = living;
            best = relative->life.id;
        }
    }
    return best;
}

static BodyId find_forebear(const Family *family) {
    for (int32_t i = 0; family->heir_remove > 0 && i < family->ancestor_count; i++) {
        const Life *ancestor = &family->ancestors[i].life;
        if (ancestor->generation + family->heir_remove == family->self.life.generation) {
            return ancestor->id;
        }
    }
    return NOBODY;
}

void lineage_note(Lineage *lineage, const Family *family, int64_t tick) {
    if (family->self.life.id == NOBODY) {
        lineage->is_forgotten = lineage_is_gone(lineage);
        return;
    }
    lineage->self = family->self;
    lineage->is_forgotten = false;
    lineage->forebear = find_forebear(family);
    lineage->stand_in = family->self.is_alive ? NOBODY : choose_stand_in(family, tick);
}

static const Family *if_of(const Family *family, BodyId id) {
    return id != NOBODY && family->self.life.id == id ? family : NULL;
}

const Family *game_selected_family(const Game *game) {
    return if_of(&game->frame->family, game->active.selected);
}

const Family *game_lit_family(const Game *game) {
    return if_of(&game->frame->lit_family, game->active.lit);
}

const Lead *game_lead(const Game *game) {
    const Lead *lead = &game->frame->lead;
    return lead->kind != LEAD_NONE && lead->from == game->active.selected && !game_is_race(game) &&
                   !game_is_creature(game)
               ? lead
               : NULL;
}
