#include "ui/control/family_control.h"

#include "sim/past/naming.h"
#include "ui/control/camera_control.h"
#include "ui/control/selection.h"
#include "ui/model/journal.h"
#include "ui/model/lineage.h"
#include "ui/model/notice.h"
#include "ui/past/family_phrases.h"

const Family *family_control_require(Game *game) {
    const Family *family = game_selected_family(game);
    const Species *species = selection_species(game);
    if (family != NULL) {
        return family;
    }
    if (species == NULL) {
        game_take_tool(game, TOOL_LOOK);
        notice_post(game, false, _("Click an animal first"));
    } else {
        notice_post(game, true, "%s",
                    species->diet == DIET_PLANT ? _("Only animals have names and families")
                                                : phrase_no_record(game->frame));
    }
    return NULL;
}

void family_control_go_to(Game *game, BodyId id, bool is_alive) {
    selection_set(game, id);
    game->active.inspected.is_from_link = true;
    game->active.is_watching = false;
    game->active.follows = is_alive;
    if (is_alive) {
        camera_control_close_in(game);
    }
    journal_event(game, "relative");
}

void family_control_toggle_favorite(Game *game) {
    if (family_control_require(game) != NULL) {
        const Name *name = names_find(&game->frame->names, game->active.selected);
        game_submit(game, (Command){.kind = COMMAND_FAVORITE,
                                    .body = game->active.selected,
                                    .value = name == NULL || !name->is_favorite});
    }
}

void family_control_follow_heir(Game *game) {
    ActiveWorld *active = &game->active;
    const Family *family = game_selected_family(game);
    if (family != NULL && family->heir.is_alive) {
        family_control_go_to(game, family->heir.life.id, true);
    } else if (lineage_has_only_forebear(&active->inspected.lineage)) {
        family_control_go_to(game, active->inspected.lineage.forebear, false);
    } else if (lineage_is_gone(&active->inspected.lineage)) {
        active->seeks_next = true;
        active->sought = active->inspected.body.species;
    } else if (family_control_require(game) != NULL) {
        notice_post(game, true, _("It has no heir yet"));
    }
}

void family_control_put_out(Game *game) {
    game->active.lit = NOBODY;
    game->active.lit_lineage = (Lineage){0};
    game->active.awaits_visit = game->active.awaits_framing = false;
}

static void light_selected(Game *game) {
    if (family_control_require(game) != NULL) {
        game->active.lit = game->active.selected;
        game->active.lit_lineage = (Lineage){.origin = game->active.inspected.lineage.origin};
    }
}

void family_control_toggle_light(Game *game) {
    const ActiveWorld *active = &game->active;
    if (active->lit != NOBODY &&
        (active->lit == active->selected || game_selected_family(game) == NULL)) {
        family_control_put_out(game);
    } else {
        light_selected(game);
    }
}

void family_control_show_line(Game *game) {
    if (game->active.lit != game->active.selected) {
        light_selected(game);
    }
    game->active.awaits_framing = game->active.lit != NOBODY;
}

static void light(Game *game, BodyId id) {
    family_control_put_out(game);
    game->active.lit = id;
}

void family_control_light_favorite(Game *game, BodyId id) {
    const Family *lit = game_lit_family(game);
    if (game->active.lit == NOBODY || (lit != NULL && lit->self.living == 0)) {
        light(game, id);
    }
}

void family_control_take_lead(Game *game) {
    ActiveWorld *active = &game->active;
    const Lead *lead = game_lead(game);
    if (lead == NULL) {
        return;
    }
    family_control_go_to(game, lead->id, lead->is_alive);
    active->shows_family = true;
    active->shows_mind = false;
    if (lead_is_from_dead_end(lead)) {
        active->inspected.detour = phrase_detour(lead, names_text(&game->frame->names, lead->from));
        light(game, lead->id);
        active->awaits_framing = true;
    }
}

void family_control_visit(Game *game) {
    if (game->active.lit == NOBODY) {
        light_selected(game);
    }
    game->active.awaits_visit = game->active.lit != NOBODY;
}

/* The youngest come first, since the oldest would die as the player watched. */
static BodyId next_living(const Family *family, BodyId last) {
    const RelativeArray *list = &family->descendants;
    const int32_t place = ID_SEARCH(list, last);
    const int32_t start = place < list->count && list->items[place].life.id == last ? place : 0;
    for (int32_t step = 1; step <= list->count; step++) {
        const Relative *relative = &list->items[int_wrap(start - step, list->count)];
        if (relative->is_alive) {
            return relative->life.id;
        }
    }
    return NOBODY;
}

static void visit(Game *game, const Family *family) {
    const BodyId next = next_living(family, game->active.selected);
    if (next != NOBODY) {
        family_control_go_to(game, next, true);
    } else {
        notice_show(game, true, phrase_living(game->frame, family).text);
    }
}

static void frame_living(Game *game, const Family *family) {
    ARRAY(Point) places = {0};
    for (int32_t i = 0; i < family->descendants.count; i++) {
        if (family->descendants.items[i].is_alive) {
            ARRAY_PUSH(&places, family->descendants.items[i].position);
        }
    }
    camera_control_show_most(game, places.items, places.count);
    free(places.items);
}

void family_control_update(Game *game) {
    ActiveWorld *active = &game->active;
    Lineage *lineage = &active->lit_lineage;
    const Family *family = game_lit_family(game);
    if (active->lit == NOBODY || game_is_creature(game) || !game_has_arrived(game) ||
        (family == NULL && lineage->self.life.id == NOBODY)) {
        return;
    }
    lineage_note(lineage, family != NULL ? family : &(Family){0}, game->frame->tick);
    if (active->awaits_visit && family != NULL) {
        visit(game, family);
    }
    if (active->awaits_framing && family != NULL) {
        frame_living(game, family);
    }
    active->awaits_visit = active->awaits_framing = false;
    if (lineage_needs_stand_in(lineage)) {
        active->lit = lineage->stand_in;
        *lineage = (Lineage){.origin = *lineage_origin(lineage)};
    } else if (lineage->is_forgotten) {
        family_control_put_out(game);
        notice_show(game, false,
                    active->is_endless ? _("None of the line that was lit up is alive and awake")
                                       : _("None of the line that was lit up lives here now"));
    }
}
