#include "ui/control/selection.h"

#include "base/utf8.h"
#include "sim/core/anatomy.h"
#include "ui/control/camera_control.h"
#include "ui/model/journal.h"
#include "ui/model/notice.h"
#include "ui/model/phrases.h"

#include <string.h>

static const double LINGERING = 2.5; /* seconds that the automatic camera stays after the action */
static const double READING = 1;     /* seconds that a reason for not breeding stays, at least */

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
    active->has_auto_camera = false;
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

/* The story may have lost the death, and the window may have skipped its tick. */
static int64_t find_death(const Frame *frame, const InspectedBody *inspected) {
    for (int32_t i = 0; i < inspected->story.count; i++) {
        const WorldEvent *death = &inspected->story.items[i];
        if (death->kind == WORLD_EVENT_DEATH && death->body == inspected->body.id) {
            return death->tick;
        }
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
    if (body->id == NOBODY || inspected->has_noted_death) {
        return;
    }
    const Pet *pet = pets_find(&frame->pets, body->id);
    const int64_t death = find_death(frame, inspected);
    const int64_t aged =
        body_is_alive(body) ? inspected->last_alive : death; /* when its age was read */
    const int64_t birth = body->state == BODY_GONE ? 0 : aged - body->age;
    inspected->lifespan =
        (Lifespan){true, SDL_max(0, pet != NULL ? pet->arrival.tick : birth), death};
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
    if (inspected->name.text[0] == '\0') {
        inspected->name = pets_name(&frame->pets, frame->selected);
    }
    note_breeding(game, inspected);
    const bool had_gone = inspected->has_gone;
    inspected->has_gone = !frame->has_selection;
    if (frame->has_selection) {
        if (inspected->body.id == NOBODY) {
            game->active.charted = frame->selection.species;
        }
        inspected->body = frame->selection;
    }
    if (frame->has_brain_report) {
        inspected->has_brain_report = true;
        inspected->brain_report.brain_log = frame->brain_report.brain_log;
        inspected->brain_report.ledger = frame->brain_report.ledger;
    }
    if (frame->has_brain_report && body_is_alive(&frame->selection)) { /* death wipes it */
        utf8_copy(inspected->brain_report.memory, MEMORY_TEXT_SIZE, frame->brain_report.memory);
    }
    identify_from_story(inspected, frame->selected);
    note_death(frame, inspected);
    if (inspected->has_gone != had_gone) {
        journal_note(game, "inspected", phrase_reason(frame, inspected).text);
    }
}

static void run_auto_camera(Game *game) {
    ActiveWorld *active = &game->active;
    const Activity activity =
        active->inspected.has_gone ? ACTIVITY_IDLE : (Activity)active->inspected.body.activity;
    if (activity == ACTIVITY_CHASING || activity == ACTIVITY_ATTACKING ||
        activity == ACTIVITY_FEEDING) {
        active->last_action_time = game->now;
    } else if (game->now > active->last_action_time + LINGERING && game->frame->action != NOBODY) {
        selection_set(game, game->frame->action);
        active->last_action_time = game->now;
    }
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
    if (is_current && frame->has_selection && (active->follows || active->has_auto_camera)) {
        const Moment moment = game_moment(game);
        camera_control_look_at(game, frame->space, creature_place(&moment, &frame->selection));
    }
    if (active->seeks_next && frame->sought == active->sought &&
        frame->selected == active->selected) {
        go_to_next(game);
    }
    if (active->has_auto_camera) {
        run_auto_camera(game);
    }
}
