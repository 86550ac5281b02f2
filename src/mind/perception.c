#include "mind/perception.h"

#include "mind/home.h"
#include "mind/insight.h"
#include "mind/instinct.h"
#include "mind/judgment.h"
#include "mind/task.h"

#include <string.h>

static const SearchLimits SEARCH_LIMITS = {.turn_nodes = 512, .all_nodes = 32768};

static int32_t times_noted(const Notes *notes, BodyId id) {
    _Static_assert(KNOWN_BODIES == 6, "written out, to leave no branch");
    const BodyId *known = notes->known;
    return (id == notes->target) + (id == known[0]) + (id == known[1]) + (id == known[2]) +
           (id == known[3]) + (id == known[4]) + (id == known[5]);
}

/* An insertion sort: the lists are short. Ties go to the older id. */
static void rank(Mind *mind, ListKind kind) {
    SightingList *list = &mind->lists[kind];
    double keys[SIGHT_MAX_BODIES];
    for (int32_t i = 0; i < list->count; i++) {
        const Sighting *item = list->items[i];
        const double key = sort_key(mind, kind, item);
        int32_t place = i;
        for (; place > 0; place--) {
            const Sighting *before = list->items[place - 1];
            if (keys[place - 1] < key ||
                (keys[place - 1] == key && before->body->id < item->body->id)) {
                break;
            }
            keys[place] = keys[place - 1];
            list->items[place] = before;
        }
        keys[place] = key;
        list->items[place] = item;
    }
}

static void look_around(Mind *mind) {
    const Survey *survey = &mind->turn->survey;
    for (ListKind kind = 0; kind < LIST_COUNT; kind++) {
        mind->lists[kind].count = 0;
    }
    const uint8_t species = mind->self->species;
    int32_t known = 0;
    int32_t kin = 0;
    int32_t strangers = 0;
    for (const Sighting *other = survey->sightings; other < survey->sightings + survey->count;
         other++) {
        const Body *body = other->body;
        const int32_t is_known = other->in_view + times_noted(&mind->notes, body->id) +
                                     events_have_attacker(mind->events, body->id) >
                                 0;
        const int32_t is_animal = is_known & body_is_alive(body) & !body_is_plant(body);
        mind->known.items[known] = mind->kin.items[kin] = mind->strangers.items[strangers] = other;
        known += is_known;
        kin += is_animal & (body->species == species);
        strangers += is_animal & (body->species != species);
    }
    mind->known.count = known;
    mind->kin.count = kin;
    mind->strangers.count = strangers;
}

static void make_lists(Mind *mind) {
    for (ListKind kind = 0; kind < LIST_COUNT; kind++) {
        judge_known_bodies(mind, kind);
        if (mind->lists[kind].count > 1 || is_overridden(mind, (Piece)(PIECE_ORDER_FOOD + kind))) {
            rank(mind, kind);
        }
    }
}

/* There is room to remember only a few, so those that matter most come first. */
static void note_known(Mind *mind) {
    static const ListKind BY_URGENCY[] = {LIST_THREATS, LIST_PREY, LIST_FOOD};
    BodyId *known = mind->notes.known;
    memset(known, 0, sizeof mind->notes.known);
    int32_t count = 0;
    for (int32_t i = 0; i < COUNT_OF(BY_URGENCY); i++) {
        const SightingList *list = &mind->lists[BY_URGENCY[i]];
        for (int32_t j = 0; j < list->count && count < KNOWN_BODIES; j++) {
            known[count++] = list->items[j]->body->id;
        }
    }
}

static void feel_hunger(Mind *mind) {
    if (body_energy_state(mind->self) == ENERGY_FULL) {
        mind->notes.hungry = false;
    } else if (instinct_is_peckish(mind->self)) {
        mind->notes.hungry = true;
    }
}

void awaken(Mind *mind, Turn *turn) {
    mind->turn = turn;
    mind->self = turn->self;
    mind->species = &turn->world->species.items[turn->self->species];
    mind->rules = &turn->world->rules;
    mind->events = &turn->animal->events;
    mind->lifestyle = lifestyle_under(mind->rules, mind->species);
    mind->favorite = world_favorite(turn->world, turn->self->species);
    mind->land =
        grid_land(&turn->world->grid, world_crosses_water(turn->world, turn->self, turn->animal));
    mind->limits = SEARCH_LIMITS;
    if (turn->insight != NULL && turn->insight->searches_to_the_end) {
        mind->limits.turn_nodes = INT32_MAX;
    }
    mind->overrides = (Overrides){0};
    memcpy(&mind->notes, &turn->animal->instinct_state, sizeof mind->notes);
    look_around(mind);
    feel_hunger(mind);
    home_settle(mind);
    if (events_have(mind->events, EVENT_TELEPORTED)) {
        task_end(mind);
    }
}

void perceive(Mind *mind) {
    make_lists(mind);
    note_known(mind);
}

void memorize(Mind *mind) {
    memcpy(&mind->turn->animal->instinct_state, &mind->notes, sizeof mind->notes);
    if (mind->turn->insight != NULL) {
        insight_note(mind->turn->insight, mind);
    }
}

void forget_turn(Mind *mind) {
    Animal *animal = mind->turn->animal;
    Notes notes;
    memcpy(&notes, &animal->instinct_state, sizeof notes);
    notes.trip.leg = LEG_NONE;
    memcpy(&animal->instinct_state, &notes, sizeof notes);
    search_destroy(animal->search);
    animal->search = NULL;
}
