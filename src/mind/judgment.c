#include "mind/judgment.h"

#include "sim/rules/anatomy.h"

enum {
    WORTHWHILE_MORSELS = 50, /* fewer are not worth a walk, and a plant left with them regrows */
    WALKING_SPEED = 6,
    STARVING_SPEED = 4, /* a pixel costs in proportion to the speed */
    POUNCING_GAP = 3,   /* cells: prey must come this near to a lurking animal */
};

/* Ticks of fighting that the attacker can expect to need. */
static double ticks_to_kill(const Rules *rules, const Body *attacker, const Body *defender) {
    const double attack = body_roll_ceiling(rules, attacker, TRAIT_ATTACK);
    const double defense = body_roll_ceiling(rules, defender, TRAIT_DEFENSE);
    /* The mean of max(0, a - d) for two even rolls. */
    const double damage = attack <= defense
                              ? attack * attack / (6 * defense)
                              : (attack - defense) / 2 + defense * defense / (6 * attack);
    return (body_fatal_wounds(defender) - defender->wounds) / damage;
}

static bool outmatches(const Rules *rules, const Body *one, const Body *other) {
    /* A herbivore seldom strikes back, but a carnivore will. */
    const double safety = other->diet == DIET_CARNIVORE ? 3 : 1;
    return safety * ticks_to_kill(rules, one, other) < ticks_to_kill(rules, other, one);
}

static bool is_living_stranger(const Mind *mind, const Body *other) {
    return body_is_living_animal(other) && other->species != mind->self->species;
}

/* A plant grazed to its roots must first grow back, or it would be nibbled every other tick. */
static inline int32_t spare_morsels(const Mind *mind, const Body *plant) {
    const int32_t whole = PLANT_MORSELS_PER_RADIUS * plant->radius;
    const int32_t roots = whole * mind->rules->roots / 100;
    const bool is_eating = mind->self->activity == ACTIVITY_GRAZING;
    return plant->morsels - roots - !is_eating * (int_min(roots, whole - roots) / 2);
}

/* Until it goes hungry, it passes up all plants but its favorite, and a decomposer all of them. */
static inline bool is_choosy(const Mind *mind) {
    return (mind->favorite != SPECIES_UNKNOWN || mind->lifestyle == LIFESTYLE_DECOMPOSER) &&
           body_is_fed(mind->self) && mind->self->activity != ACTIVITY_GRAZING;
}

static inline bool is_food(const Mind *mind, const Body *other) {
    if (mind->self->diet == DIET_CARNIVORE) {
        return other->state == BODY_CORPSE;
    }
    if (is_choosy(mind) && other->species != mind->favorite) {
        return false;
    }
    return body_is_plant(other) * spare_morsels(mind, other) > WORTHWHILE_MORSELS;
}

static inline bool is_threat(const Mind *mind, const Body *other) {
    if (events_have_attacker(mind->events, other->id)) {
        return body_is_alive(other);
    }
    return other->diet == DIET_CARNIVORE && is_living_stranger(mind, other) &&
           other->activity != ACTIVITY_LURKING && other->activity != ACTIVITY_SLEEPING &&
           (mind->self->diet == DIET_HERBIVORE || outmatches(mind->rules, other, mind->self));
}

static bool is_worth_leaving_cover(const Mind *mind, const Body *prey) {
    return mind->self->activity != ACTIVITY_LURKING ||
           body_gap(mind->land.space, mind->self, prey) <= POUNCING_GAP;
}

static inline bool is_prey(const Mind *mind, const Body *other) {
    return mind->self->diet == DIET_CARNIVORE && is_living_stranger(mind, other) &&
           outmatches(mind->rules, mind->self, other) && is_worth_leaving_cover(mind, other);
}

static bool is_hungry(const Mind *mind, const Body *nobody) {
    (void)nobody;
    return mind->notes.hungry != 0;
}

/* A hungry carnivore hunts. Any animal built to fight strikes back. */
static bool wants_attack(const Mind *mind, const Body *other) {
    const bool carnivore = mind->self->diet == DIET_CARNIVORE;
    if (events_have_attacker(mind->events, other->id)) {
        return carnivore || mind->self->traits[TRAIT_ATTACK] > 0;
    }
    return carnivore && wants_eat(mind);
}

static bool wants_defend(const Mind *mind, const Body *other) {
    return other->diet == DIET_CARNIVORE || events_have_attacker(mind->events, other->id);
}

static bool wants_breed(const Mind *mind, const Body *nobody) {
    (void)mind;
    (void)nobody;
    return true;
}

bool judge_by_instinct(const Mind *mind, Piece piece, const Body *other) {
    static bool (*const ANSWERS[])(const Mind *, const Body *) = {
        [PIECE_IS_FOOD] = is_food,           [PIECE_IS_THREAT] = is_threat,
        [PIECE_IS_PREY] = is_prey,           [PIECE_WANTS_EAT] = is_hungry,
        [PIECE_WANTS_ATTACK] = wants_attack, [PIECE_WANTS_DEFEND] = wants_defend,
        [PIECE_WANTS_BREED] = wants_breed,
    };
    assert((int32_t)piece < COUNT_OF(ANSWERS));
    return ANSWERS[piece](mind, other);
}

static double ask(const Mind *mind, Piece piece, const Body *other) {
    return mind->overrides.ask(mind->overrides.context, piece, other);
}

bool judge(const Mind *mind, Piece piece, const Body *other) {
    return is_overridden(mind, piece) ? ask(mind, piece, other) != 0
                                      : judge_by_instinct(mind, piece, other);
}

/* Each is written down, and then kept or not, since a branch here would be a toss-up. */
static inline void pick(const Mind *mind, const SightingList *from, SightingList *list,
                        bool (*test)(const Mind *, const Body *)) {
    int32_t count = 0;
    for (int32_t i = 0; i < from->count; i++) {
        list->items[count] = from->items[i];
        count += test(mind, from->items[i]->body);
    }
    list->count = count;
}

void judge_known_bodies(Mind *mind, ListKind list) {
    const Piece test = (Piece)(PIECE_IS_FOOD + list);
    SightingList *chosen = &mind->lists[list];
    if (is_overridden(mind, test)) {
        for (int32_t i = 0; i < mind->known.count; i++) {
            chosen->items[chosen->count] = mind->known.items[i];
            chosen->count += ask(mind, test, mind->known.items[i]->body) != 0;
        }
    } else if (list == LIST_FOOD) {
        pick(mind, &mind->known, chosen, is_food);
    } else if (list == LIST_THREATS) {
        pick(mind, mind->events->attacker_count > 0 ? &mind->known : &mind->strangers, chosen,
             is_threat);
    } else if (mind->self->diet == DIET_CARNIVORE) {
        pick(mind, &mind->strangers, chosen, is_prey);
    }
}

double meal_energy(const Mind *mind, const Body *other) {
    return edible_morsels(mind->rules, other) * morsel_energy(mind->rules, other);
}

int32_t walking_speed(const Body *self) {
    const bool starving = body_energy_state(self) == ENERGY_STARVING;
    return int_min(starving ? STARVING_SPEED : WALKING_SPEED, body_top_speed(self));
}

static double key_by_ranking(const Mind *mind, ListKind list, const Sighting *other) {
    const double distance = point_length(other->offset);
    switch (mind->species->rankings[list]) {
    case RANKING_RICHEST:
        return body_move_cost(mind->self, walking_speed(mind->self), distance) -
               meal_energy(mind, other->body);
    case RANKING_WEAKEST:
        return body_fatal_wounds(other->body) - other->body->wounds;
    default:
        return distance;
    }
}

double sort_key(const Mind *mind, ListKind list, const Sighting *other) {
    const double ahead_of_all = 1e6;
    const Piece order = (Piece)(PIECE_ORDER_FOOD + list);
    if (is_overridden(mind, order)) {
        return ask(mind, order, other->body);
    }
    const bool is_favorite = list != LIST_THREATS && other->body->species == mind->favorite;
    return key_by_ranking(mind, list, other) - (is_favorite ? ahead_of_all : 0);
}
