#include "runner/highlights.h"

#include "mind/mind.h"
#include "sim/core/bodies.h"
#include "sim/core/census.h"
#include "sim/past/naming.h"

#include <string.h>

enum {
    MOST_SCANNED = 2048, /* animals, for one frame */
    MOST_HIGHLIGHTS = 512,
    CHASE_GAP = MAX_SIGHT + 4, /* cells: a little farther than any animal sees */
};

static Participant participant_of(const Body *body) {
    return body != NULL ? (Participant){body->id, body->species, body->position} : (Participant){0};
}

/* NULL unless it is after a living animal. */
static const Body *find_prey(const World *world, const Body *body) {
    if (body->diet != DIET_CARNIVORE || !body_is_living_animal(body) ||
        (body->activity != ACTIVITY_CHASING && body->activity != ACTIVITY_ATTACKING)) {
        return NULL;
    }
    const Animal *animal = world_animal_of(world, body);
    Notes notes;
    memcpy(&notes, &animal->instinct_state, sizeof notes);
    const bool has_struck = events_have(&animal->events, EVENT_ATTACK_DONE);
    const Body *prey = bodies_find_near(world, body, CHASE_GAP,
                                        has_struck ? animal->events.attack.target : notes.target);
    return prey != NULL && body_is_living_animal(prey) ? prey : NULL;
}

static const Body *find_food(const World *world, const Body *body) {
    const Events *events = &world_animal_of(world, body)->events;
    return events_have(events, EVENT_EAT_DONE)
               ? bodies_find_near(world, body, STRIKE_GAP, events->bite.target)
               : NULL;
}

static bool is_in_own_web(const World *world, const Body *body, Web web) {
    const Point way = space_offset(&world->grid.space, web.center, body->position);
    return web.ticks_left > 0 && point_norm(way) <= (int64_t)WEB_RADIUS * WEB_RADIUS;
}

static Theme theme_of_activity(const World *world, const Body *body, const Animal *animal) {
    const Lifestyle lifestyle = world_lifestyle(world, body);
    const bool moves = body->stride.x != 0 || body->stride.y != 0;
    switch (body->activity) {
    case ACTIVITY_STAMPEDING:
        return THEME_STAMPEDE;
    case ACTIVITY_FLEEING:
        return THEME_FLIGHT;
    case ACTIVITY_SLEEPING:
        return THEME_SLEEP;
    case ACTIVITY_LURKING:
        return is_in_own_web(world, body, animal->web) ? THEME_IN_WEB : THEME_LURKING;
    case ACTIVITY_PROWLING:
        return THEME_PROWLING;
    case ACTIVITY_RACING:
        return THEME_RACING;
    default:
        break;
    }
    if (animal->orders.eats_litter) {
        return THEME_LITTER;
    }
    if (moves && lifestyle == LIFESTYLE_FLIER) {
        return THEME_FLYING;
    }
    const bool swims = moves && lifestyle == LIFESTYLE_SWIMMER &&
                       world_terrain(world, body->position) == TERRAIN_WATER;
    return swims ? THEME_SWIMMING : THEME_PORTRAIT;
}

/* Of a living animal. */
static Highlight highlight_of(const World *world, const Body *body) {
    const Animal *animal = world_animal_of(world, body);
    const Body *prey = find_prey(world, body);
    const Body *food = find_food(world, body);
    Highlight highlight = {.self = participant_of(body), .count = animal->deeds.kills};
    if (prey != NULL) {
        highlight.theme = THEME_HUNT;
        highlight.other = participant_of(prey);
    } else if (animal->orders.is_snared) {
        highlight.theme = THEME_SNARED;
    } else if (animal->web.ticks_left > WEB_TICKS - HIGHLIGHT_TICKS) {
        highlight.theme = THEME_NEW_WEB;
    } else if (body->incubation >= 0 && body_is_fed(body) && !animal->is_afloat) { /* or it waits */
        highlight.theme = THEME_EXPECTING;
    } else if (food != NULL) {
        highlight.theme = body_is_plant(food) ? THEME_GRAZING : THEME_FEEDING;
        highlight.other = participant_of(food);
    } else {
        highlight.theme = theme_of_activity(world, body, animal);
    }
    return highlight;
}

static Highlight highlight_around(const World *world, const Body *subject) {
    const Highlight own = highlight_of(world, subject);
    const bool has_killed =
        events_have(&world_animal_of(world, subject)->events, EVENT_TARGET_KILLED);
    if (own.theme == THEME_HUNT || has_killed) {
        return own;
    }
    BodyRef found[GRID_MAX_FOUND];
    const int32_t count = grid_find(&world->grid, box_grow(body_square(subject), CHASE_GAP), found);
    for (int32_t i = 0; i < count; i++) {
        const Body *hunter = world_body_at(world, found[i]);
        if (find_prey(world, hunter) == subject) {
            return highlight_of(world, hunter);
        }
    }
    return own;
}

static void keep_nearest(Highlights *highlights, const World *world, Highlight highlight,
                         Point viewer) {
    const Space *space = &world->grid.space;
    const Names *names = &world->past.names;
    const bool is_named = names_find(names, highlight.self.id) != NULL;
    for (int32_t i = 0; !is_named && i < highlights->list.count; i++) {
        Highlight *rival = &highlights->list.items[i];
        if (rival->theme == highlight.theme && rival->self.species == highlight.self.species &&
            names_find(names, rival->self.id) == NULL) {
            if (point_norm(space_offset(space, viewer, highlight.self.position)) <
                point_norm(space_offset(space, viewer, rival->self.position))) {
                *rival = highlight;
            }
            return;
        }
    }
    ARRAY_PUSH(&highlights->list, highlight);
}

static void scan(Highlights *highlights, const World *world, Point viewer) {
    const BodyArray *animals = &world->bodies[ANIMALS];
    for (int32_t i = 0; i < int_min(animals->count, MOST_SCANNED); i++) {
        const Body *body = &animals->items[(world->tick * MOST_SCANNED + i) % animals->count];
        if (body_is_alive(body) && body->id != highlights->request.subject) {
            keep_nearest(highlights, world, highlight_of(world, body), viewer);
        }
    }
}

void highlights_capture(Highlights *highlights, const World *world, HighlightRequest request,
                        Point viewer) {
    const Body *subject = request.subject != NOBODY ? bodies_find(world, request.subject) : NULL;
    const Body *other = request.other != NOBODY ? bodies_find(world, request.other) : NULL;
    highlights->request = request;
    highlights->subject = subject != NULL ? *subject : (Body){0};
    highlights->other = other != NULL ? *other : (Body){0};
    highlights->doing = subject != NULL && body_is_living_animal(subject)
                            ? highlight_around(world, subject)
                            : (Highlight){0};
    highlights->list.count = 0;
    if (request.is_wanted) {
        scan(highlights, world, viewer);
    }
}

static Theme theme_of_event(const WorldEvent *event, bool is_plant, const Census *census) {
    switch (event->kind) {
    case WORLD_EVENT_HATCHING:
        if (census->alive == 1 && deaths_in_all(census->died) > 0) {
            return THEME_COMEBACK;
        }
        return is_plant ? THEME_SPROUT : THEME_HATCHING;
    case WORLD_EVENT_BIRTH:
        return is_plant ? THEME_SPROUT : THEME_BIRTH;
    case WORLD_EVENT_LAYING:
        return is_plant ? THEME_NONE : THEME_LAYING;
    case WORLD_EVENT_IMMIGRATION:
        return event->amount == CROSSING_HOME ? THEME_NONE : THEME_ARRIVAL;
    case WORLD_EVENT_DEATH: {
        const bool is_natural = event->amount == CAUSE_OLD_AGE || event->amount == CAUSE_STARVED;
        return !is_plant && is_natural ? THEME_DEATH : THEME_NONE;
    }
    default:
        return THEME_NONE;
    }
}

bool highlights_add_event(Highlights *highlights, const WorldEvent *event, const Species *species,
                          const Census *census) {
    const Theme theme = theme_of_event(event, species->diet == DIET_PLANT, census);
    if (theme != THEME_NONE) {
        ARRAY_PUSH(&highlights->list,
                   (Highlight){theme,
                               {event->body, event->species, event->position},
                               {event->other, event->other_species, event->position},
                               event->amount});
    }
    return highlights->list.count < MOST_HIGHLIGHTS;
}
