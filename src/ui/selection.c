#include "ui/selection.h"

#include "base/utf8.h"
#include "sim/anatomy.h"
#include "ui/journal.h"
#include "ui/lens.h"
#include "ui/palette.h"
#include "ui/panels.h"
#include "ui/phrases.h"

static const double LINGERING = 2.5; /* seconds that the automatic camera stays after the action */

void selection_set(Game *game, BodyId id) {
    Visit *visit = &game->visit;
    if (visit->selected != id) {
        visit->selected = id;
        visit->dossier = (Dossier){0};
        game->notice.until = 0;
        visit->follows = visit->follows && id != NOBODY;
    }
}

const Species *selection_species(const Game *game) {
    const Body *body = &game->visit.dossier.body;
    return body->id != NOBODY ? &game->frame->species.items[body->species] : NULL;
}

static int32_t species_in_mind(const Game *game) {
    const Visit *visit = &game->visit;
    if (visit->pointed_species >= 0) {
        return visit->pointed_species;
    }
    if (palette_held(game) != NULL) {
        return visit->roster.offers.items[visit->held].in_world;
    }
    return selection_species(game) != NULL ? visit->dossier.body.species : visit->charted;
}

void selection_seek_next(Game *game) {
    game->visit.seeks_next = true;
    game->visit.sought = species_in_mind(game);
}

static void go_to_next(Game *game) {
    Visit *visit = &game->visit;
    visit->seeks_next = false;
    if (game->frame->next == NOBODY) {
        notice_post(game, true, "None of that species is alive");
        return;
    }
    selection_set(game, game->frame->next);
    visit->follows = true;
    visit->directs = false;
    lens_close_in(game);
    journal_event(game, "found");
}

void selection_open(Game *game, const World *world) {
    const Body *last = NULL;
    for (int32_t i = 0; i < world_body_count(world); i++) {
        const Body *body = world_body(world, i);
        last = last == NULL || body->id > last->id ? body : last;
    }
    if (last == NULL) {
        return;
    }
    selection_set(game, last->id);
    if (!game->is_fitted) {
        game->visit.follows = true;
        lens_look_at(game, world_space(world), vector_of(last->position));
        game->camera = game->goal;
    }
}

/* One that was picked from the feed may have gone already, and is known only by its story. */
static void identify_from_story(Dossier *dossier, BodyId id) {
    const Happening *last = &dossier->story.items[0];
    if (dossier->body.id == NOBODY && dossier->story.count > 0) {
        dossier->body = (Body){.id = id,
                               .species = last->body == id ? last->species : last->other_species,
                               .state = BODY_GONE};
    }
}

/* The story may have lost the death, and the window may have skipped its tick. */
static int64_t find_death(const Frame *frame, const Dossier *dossier) {
    for (int32_t i = 0; i < dossier->story.count; i++) {
        const Happening *death = &dossier->story.items[i];
        if (death->kind == HAPPENING_DEATH && death->body == dossier->body.id) {
            return death->tick;
        }
    }
    return frame->has_selection ? frame->tick - dossier->body.rot : dossier->last_alive + 1;
}

static void note_ending(const Frame *frame, Dossier *dossier) {
    const Body *body = &dossier->body;
    if (frame->has_selection && body_is_alive(body)) {
        dossier->last_alive = frame->tick;
        if (dossier->is_mourned) { /* it was only asleep, in an endless world */
            dossier->is_mourned = dossier->ending.is_known = false;
        }
        return;
    }
    if (body->id == NOBODY || dossier->is_mourned) {
        return;
    }
    const Pet *pet = pets_find(&frame->pets, body->id);
    const int64_t death = find_death(frame, dossier);
    const int64_t aged =
        body_is_alive(body) ? dossier->last_alive : death; /* when its age was read */
    const int64_t birth = body->state == BODY_GONE ? 0 : aged - body->age;
    dossier->ending = (Ending){true, SDL_max(0, pet != NULL ? pet->arrival.tick : birth), death};
    dossier->is_mourned = true;
}

static void update_dossier(Game *game) {
    const Frame *frame = game->frame;
    Dossier *dossier = &game->visit.dossier;
    dossier->story = story_merge(&frame->story, &dossier->story);
    if (dossier->name.text[0] == '\0') {
        dossier->name = pets_name(&frame->pets, frame->selected);
    }
    const bool had_gone = dossier->has_gone;
    dossier->has_gone = !frame->has_selection;
    if (frame->has_selection) {
        if (dossier->body.id == NOBODY) {
            game->visit.charted = frame->selection.species;
        }
        dossier->body = frame->selection;
    }
    if (frame->has_memoir) {
        dossier->has_memoir = true;
        dossier->memoir.diary = frame->memoir.diary;
        dossier->memoir.ledger = frame->memoir.ledger;
    }
    if (frame->has_memoir && body_is_alive(&frame->selection)) { /* death wipes it */
        utf8_copy(dossier->memoir.memory, MEMORY_TEXT_SIZE, frame->memoir.memory);
    }
    identify_from_story(dossier, frame->selected);
    note_ending(frame, dossier);
    if (dossier->has_gone != had_gone) {
        journal_note(game, "inspected", phrase_reason(frame, dossier).text);
    }
}

static void direct(Game *game) {
    Visit *visit = &game->visit;
    const Activity activity =
        visit->dossier.has_gone ? ACTIVITY_IDLE : (Activity)visit->dossier.body.activity;
    if (activity == ACTIVITY_CHASING || activity == ACTIVITY_ATTACKING ||
        activity == ACTIVITY_FEEDING) {
        visit->last_excitement = game->now;
    } else if (game->now > visit->last_excitement + LINGERING && game->frame->action != NOBODY) {
        selection_set(game, game->frame->action);
        visit->last_excitement = game->now;
    }
}

void selection_update(Game *game) {
    Visit *visit = &game->visit;
    const Frame *frame = game->frame;
    const bool is_current = visit->selected != NOBODY && frame->selected == visit->selected;
    if (is_current) {
        update_dossier(game);
    }
    if (is_current && visit->dossier.is_from_news && visit->dossier.body.id == NOBODY) {
        selection_set(game, NOBODY);
        notice_post(game, false, "It happened here  ·  Rewind to see that creature, which is gone");
        journal_event(game, "untraced");
    }
    if (is_current && frame->has_selection && (visit->follows || visit->directs)) {
        const Moment moment = game_moment(game);
        lens_look_at(game, frame->space, creature_place(&moment, &frame->selection));
    }
    if (visit->seeks_next && frame->sought == visit->sought && frame->selected == visit->selected) {
        go_to_next(game);
    }
    if (visit->directs) {
        direct(game);
    }
}
