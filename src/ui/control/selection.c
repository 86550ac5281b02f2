#include "ui/control/selection.h"

#include "base/utf8.h"
#include "sim/past/naming.h"
#include "sim/rules/anatomy.h"
#include "ui/control/camera_control.h"
#include "ui/model/journal.h"
#include "ui/model/lineage.h"
#include "ui/model/notice.h"
#include "ui/model/phrases.h"
#include "ui/past/family_phrases.h"

#include <string.h>

static const double READING = 1; /* seconds that a reason for not breeding stays, at least */

void selection_set(Game *game, BodyId id) {
    ActiveWorld *active = &game->active;
    if (active->selected != id) {
        active->selected = id;
        active->inspected = (InspectedBody){0};
        game->notice.until = 0;
        active->follows = active->follows && id != NOBODY;
    }
}

const Species *selection_species(const Game *game) {
    const Body *body = &game->active.inspected.body;
    return body->id != NOBODY ? &game->frame->species.items[body->species] : NULL;
}

int32_t selection_species_in_mind(const Game *game) {
    const ActiveWorld *active = &game->active;
    if (active->pointed_species >= 0) {
        return active->pointed_species;
    }
    if (game_held_species(game) != NULL) {
        return active->registry.entries.items[active->held].in_world;
    }
    return selection_species(game) != NULL ? active->inspected.body.species : active->charted;
}

void selection_seek_next(Game *game) {
    game->active.seeks_next = true;
    game->active.sought = selection_species_in_mind(game);
}

static void go_to_next(Game *game) {
    ActiveWorld *active = &game->active;
    active->seeks_next = false;
    if (game->frame->next == NOBODY) {
        notice_post(game, true, _("None of that species is alive"));
        return;
    }
    selection_set(game, game->frame->next);
    active->follows = true;
    camera_control_close_in(game);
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
        game->active.follows = true;
        camera_control_look_at(game, world_space(world), vector_of(last->position));
        game->camera = game->goal;
    }
}

/* One that was picked from the news may have gone already, and is known only by its story. */
static void identify_from_story(InspectedBody *inspected, BodyId id) {
    const WorldEvent *last = &inspected->story.items[0];
    if (inspected->body.id == NOBODY && inspected->story.count > 0) {
        inspected->body = (Body){.id = id,
                                 .species = last->body == id ? last->species : last->other_species,
                                 .state = BODY_GONE};
    }
}

/* Its record is later than any sight of it, and may be all that is left. */
static void identify_from_record(const Frame *frame, InspectedBody *inspected) {
    const Life *life = &inspected->lineage.self.life;
    if (inspected->has_gone && lineage_is_gone(&inspected->lineage)) {
        inspected->body = (Body){.id = life->id,
                                 .generation = life->generation,
                                 .species = life->species,
                                 .age = life->age,
                                 .state = BODY_GONE,
                                 .diet = (uint8_t)frame->species.items[life->species].diet,
                                 .shade = life->shade};
        memcpy(inspected->body.traits, life->traits, sizeof life->traits);
    }
}

/* The story may have lost the death, and the window may have skipped its tick. */
static int64_t find_death(const Frame *frame, const InspectedBody *inspected) {
    for (int32_t i = 0; i < inspected->story.count; i++) {
        const WorldEvent *death = &inspected->story.items[i];
        if (death->kind == WORLD_EVENT_DEATH && death->body == inspected->body.id) {
            return death->tick;
        }
    }
    if (lineage_is_gone(&inspected->lineage)) {
        return inspected->lineage.self.life.death;
    }
    return frame->has_selection ? frame->tick - inspected->body.rot : inspected->last_alive + 1;
}

static void note_death(const Frame *frame, InspectedBody *inspected) {
    const Body *body = &inspected->body;
    if (frame->has_selection && body_is_alive(body)) {
        inspected->last_alive = frame->tick;
        if (inspected->has_noted_death) { /* it was only asleep, in an endless world */
            inspected->has_noted_death = inspected->lifespan.is_known = false;
        }
        return;
    }
    if (body->id == NOBODY || inspected->has_noted_death || lineage_has_left(&inspected->lineage)) {
        return;
    }
    const Name *pet = body->generation == 0 ? names_find(&frame->names, body->id) : NULL;
    const int64_t death = find_death(frame, inspected);
    const int64_t aged =
        body_is_alive(body) ? inspected->last_alive : death; /* when its age was read */
    const bool has_age = body->state != BODY_GONE || lineage_is_gone(&inspected->lineage);
    const int64_t birth = has_age ? aged - body->age : 0;
    const bool was_dropped =
        pet != NULL && !name_is_dear(pet) && pet->since <= death; /* at any age */
    inspected->lifespan = (Lifespan){true, SDL_max(0, was_dropped ? pet->since : birth), death};
    inspected->has_noted_death = true;
}

/* An animal on the edge of hunger, or in a fast world, changes its reason with every frame. */
static void note_breeding(const Game *game, InspectedBody *inspected) {
    const BreedingCheck *check = &game->frame->breeding;
    const bool differs =
        check->refusal != inspected->breeding.refusal ||
        memcmp(&check->neighbors, &inspected->breeding.neighbors, sizeof check->neighbors) != 0;
    if (inspected->body.id == NOBODY || game->pace.paused ||
        (differs && game->now >= inspected->breeding_until)) {
        inspected->breeding = *check;
        inspected->breeding_until = game->now + READING;
    }
}

static void update_inspected(Game *game) {
    const Frame *frame = game->frame;
    InspectedBody *inspected = &game->active.inspected;
    inspected->story = story_merge(&frame->story, &inspected->story);
    utf8_copy(inspected->name, NAME_SIZE, names_text(&frame->names, frame->selected));
    note_breeding(game, inspected);
    const bool had_gone = inspected->has_gone;
    inspected->has_gone = !frame->has_selection;
    if (frame->has_selection) {
        if (inspected->body.id == NOBODY) {
            game->active.charted = frame->selection.species;
        }
        inspected->body = frame->selection;
        inspected->condition = condition_of(
            frame, game->view != NULL ? &game->view->ground.terrain_copy : NULL, &frame->selection);
    }
    if (frame->has_brain_report) {
        inspected->has_brain_report = true;
        inspected->brain_report.brain_log = frame->brain_report.brain_log;
        inspected->brain_report.ledger = frame->brain_report.ledger;
    }
    if (frame->has_brain_report && body_is_alive(&frame->selection)) { /* death wipes it */
        utf8_copy(inspected->brain_report.memory, MEMORY_TEXT_SIZE, frame->brain_report.memory);
    }
    lineage_note(&inspected->lineage, &frame->family, frame->tick);
    identify_from_record(frame, inspected);
    identify_from_story(inspected, frame->selected);
    note_death(frame, inspected);
    if (inspected->has_gone != had_gone) {
        journal_note(game, "inspected", phrase_reason(frame, inspected).text);
    }
}

/* So that a player who comes back after a long while still finds the family. */
static void pass_to_stand_in(Game *game) {
    const Lineage lineage = game->active.inspected.lineage;
    selection_set(game, lineage.stand_in);
    game->active.inspected.lineage.origin = *lineage_origin(&lineage);
    game->active.inspected.is_from_link = true;
    journal_event(game, "stand_in");
}

void selection_update(Game *game) {
    ActiveWorld *active = &game->active;
    const Frame *frame = game->frame;
    const bool is_current = active->selected != NOBODY && frame->selected == active->selected;
    if (is_current) {
        update_inspected(game);
    }
    if (is_current && active->inspected.is_from_news && active->inspected.body.id == NOBODY) {
        selection_set(game, NOBODY);
        notice_post(game, false,
                    _("It happened here  ·  Rewind to see that creature, which is gone"));
        journal_event(game, "news_body_gone");
    }
    if (is_current && active->inspected.is_from_link && active->inspected.body.id == NOBODY &&
        game->dialog == NULL) {
        selection_set(game, NOBODY);
        notice_show(game, false, phrase_no_record(frame));
    }
    if (is_current && lineage_needs_stand_in(&active->inspected.lineage)) {
        pass_to_stand_in(game);
        return;
    }
    if (is_current && frame->has_selection && active->follows) {
        const Moment moment = game_moment(game);
        camera_control_look_at(game, frame->space, creature_place(&moment, &frame->selection));
    }
    if (active->seeks_next && frame->sought == active->sought &&
        frame->selected == active->selected) {
        go_to_next(game);
    }
}
