#include "mind/player_targets.h"

#include "mind/perception.h"
#include "mind/task.h"
#include "sim/ecology/neighbors.h"
#include "sim/rules/anatomy.h"

#include <math.h>
#include <string.h>

static const double FAR = 1000; /* pixels: more than any animal sees */

static BodyId quarry_of(const Mind *mind) {
    return mind->notes.task == TASK_PLAYER ? mind->notes.target : NOBODY;
}

void player_targets_awaken(Mind *mind, Turn *turn) {
    awaken(mind, turn);
    SightingList *known = &mind->known;
    const int32_t count = known->count;
    known->count = 0;
    for (int32_t i = 0; i < count; i++) {
        const Sighting *other = known->items[i];
        const BodyId id = other->body->id;
        if (other->in_view || id == quarry_of(mind) || events_have_attacker(mind->events, id)) {
            known->items[known->count++] = other;
        }
    }
}

bool player_targets_is_edible(const Mind *mind, const Body *other) {
    const bool suits =
        mind->self->diet == DIET_CARNIVORE ? !body_is_alive(other) : body_is_plant(other);
    return suits && edible_morsels(mind->rules, other) > 0;
}

bool player_targets_is_game(const Mind *mind, const Body *other) {
    return mind->self->diet == DIET_CARNIVORE && body_is_living_animal(other) &&
           !is_kin(mind, other);
}

/* The one with the lowest rank. INFINITY rules one out. */
static const Sighting *choose(const Mind *mind, double (*rank)(const Mind *, const Sighting *)) {
    const Sighting *best = NULL;
    double least = INFINITY;
    for (int32_t i = 0; i < mind->known.count; i++) {
        const double own = rank(mind, mind->known.items[i]);
        if (own < least) {
            least = own;
            best = mind->known.items[i];
        }
    }
    return best;
}

/* It keeps to the one that it was sent after, unless another is a whole rank better. */
static double remoteness(const Mind *mind, const Sighting *other) {
    return other->body->id == quarry_of(mind) ? 0 : point_length(other->offset);
}

/* A mouthful comes before scraps, and then what it touches. */
static double rank_as_food(const Mind *mind, const Sighting *other) {
    if (!player_targets_is_edible(mind, other->body)) {
        return INFINITY;
    }
    const bool is_scraps = body_is_plant(other->body) &&
                           edible_morsels(mind->rules, other->body) < body_bite(mind->self);
    return FAR * (2 * is_scraps + !task_is_within(mind, other, 0)) + remoteness(mind, other);
}

/* Whoever is in reach comes first, and of those an attacker. Kin have to have started it. */
static double rank_as_foe(const Mind *mind, const Sighting *other) {
    const Body *body = other->body;
    const bool has_struck = events_have_attacker(mind->events, body->id);
    if (!body_is_living_animal(body) || (is_kin(mind, body) && !has_struck)) {
        return INFINITY;
    }
    return FAR * (2 * !task_is_within(mind, other, STRIKE_GAP) + !has_struck) +
           remoteness(mind, other);
}

const Sighting *player_targets_food(const Mind *mind) {
    return choose(mind, rank_as_food);
}

const Sighting *player_targets_foe(const Mind *mind) {
    return choose(mind, rank_as_foe);
}

bool player_targets_prefers_litter(const Mind *mind, const Sighting *food) {
    return mind->lifestyle == LIFESTYLE_DECOMPOSER && (food == NULL || food->gap > 0) &&
           turn_soil(mind->turn, mind->self->position).litter >= body_bite(mind->self);
}

bool player_targets_lacks_web(const Mind *mind) {
    Point center;
    return mind->lifestyle == LIFESTYLE_WEAVER &&
           (!turn_web(mind->turn, &center) ||
            point_extent(turn_offset(mind->turn, center)) > WEB_RADIUS);
}

static TargetCheck chance_to_eat(Mind *mind) {
    const Sighting *food = player_targets_food(mind);
    if (player_targets_prefers_litter(mind, food)) {
        return (TargetCheck){NOBODY, turn_eat_litter(mind->turn)};
    }
    if (food == NULL) {
        return (TargetCheck){NOBODY, REFUSED_NO_TARGET};
    }
    const Refusal refusal = turn_eat(mind->turn, food->body);
    return (TargetCheck){food->body->id, refusal == REFUSED_NOT_TOUCHING ? ACCEPTED : refusal};
}

static TargetCheck chance_to_attack(Mind *mind) {
    const Sighting *foe = player_targets_foe(mind);
    if (foe == NULL) {
        return (TargetCheck){NOBODY, player_targets_lacks_web(mind) ? turn_spin_web(mind->turn)
                                                                    : REFUSED_NO_TARGET};
    }
    const Refusal refusal = turn_attack(mind->turn, foe->body);
    const bool is_too_far =
        !task_is_within(mind, foe, STRIKE_GAP) && !player_targets_is_game(mind, foe->body);
    return (TargetCheck){foe->body->id,
                         refusal == ACCEPTED && is_too_far ? REFUSED_NOT_TOUCHING : refusal};
}

static void note_sights(PlayerTargets *targets, const Mind *mind, Point place) {
    const Survey *survey = &mind->turn->survey;
    targets->reach = survey->reach;
    memcpy(targets->seen, survey_seen(survey), (size_t)(2 * survey->reach + 1) * sizeof(uint64_t));
    targets->count = 1 + mind->known.count;
    targets->bodies[0] = *mind->self;
    targets->bodies[0].position = place;
    for (int32_t i = 0; i < mind->known.count; i++) {
        targets->bodies[1 + i] = *mind->known.items[i]->body;
        targets->bodies[1 + i].position = point_add(place, mind->known.items[i]->offset);
    }
}

/* An order that it has yet to hear is shown at once. */
static void note_goal(PlayerTargets *targets, const Mind *mind, Point place) {
    const ControlInput *input = &mind->turn->world->player_control.input;
    const bool is_new = (input->pressed & CONTROL_GO) != 0;
    targets->travels = (is_new || mind->notes.task == TASK_PLAYER) &&
                       (control_input_controls(input) & CONTROL_WALK) == 0;
    targets->quarry = is_new ? input->quarry : quarry_of(mind);
    targets->goal =
        space_near(mind->land.space, is_new ? input->goal : mind->notes.trip.destination, place);
}

void player_targets_take(PlayerTargets *targets, const World *world, const Body *body,
                         Point place) {
    World next = *world; /* shares all with the world, but rolls the coming tick's dice */
    next.tick++;
    next.sky = world_sky(&next);
    const Animal *real = world_animal_of(world, body);
    Animal scratch = {.events = real->events,
                      .instinct_state = real->instinct_state,
                      .web = real->web,
                      .is_afloat = real->is_afloat};
    Turn turn;
    Mind mind;
    turn_begin(&turn, &next, body, &scratch);
    player_targets_awaken(&mind, &turn);
    note_sights(targets, &mind, place);
    note_goal(targets, &mind, place);
    targets->eat = chance_to_eat(&mind);
    targets->attack = chance_to_attack(&mind);
    targets->breed = (TargetCheck){NOBODY, breeding_refusal(world, body)};
    targets->neighbors = neighbors_of(world, body);
}

const Body *player_targets_find(const PlayerTargets *targets, BodyId id) {
    for (int32_t i = 0; i < targets->count; i++) {
        if (targets->bodies[i].id == id) {
            return &targets->bodies[i];
        }
    }
    return NULL;
}

bool player_targets_sees_cell(const PlayerTargets *targets, Point cell) {
    const Box window = box_around(cell_of(targets->bodies[0].position), targets->reach);
    const Point within = point_subtract(cell, window.min);
    return box_holds(window, cell) && (targets->seen[within.y] >> within.x & 1) != 0;
}
