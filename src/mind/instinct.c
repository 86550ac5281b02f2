#include "mind/instinct.h"

#include "mind/acts.h"
#include "mind/judgment.h"
#include "mind/perception.h"
#include "mind/task.h"

/* A guard works against one attacker only: best one that has just struck. */
void guard(Mind *mind) {
    const SightingList *threats = &mind->lists[LIST_THREATS];
    const Body *foe = NULL;
    for (int32_t i = 0; i < threats->count; i++) {
        const Body *threat = threats->items[i]->body;
        if (task_is_within(mind, threats->items[i], STRIKE_GAP) &&
            (foe == NULL || events_have_attacker(mind->events, threat->id))) {
            foe = threat;
        }
    }
    if (foe != NULL && judge(mind, PIECE_WANTS_DEFEND, foe)) {
        turn_defend(mind->turn, foe);
    }
    if (foe != NULL && judge(mind, PIECE_WANTS_ATTACK, foe)) {
        turn_attack(mind->turn, foe);
    }
}

/* An incubating animal goes about its business, so this does not take the turn. */
static void breed(Mind *mind) {
    if (turn_can_breed(mind->turn) && judge(mind, PIECE_WANTS_BREED, NULL)) {
        turn_breed(mind->turn, NULL, 0);
    }
}

bool escape(Mind *mind) {
    const bool flees = !has_habit(mind, HABIT_STAND) && flee(mind);
    signal_herd(mind, flees && mind->turn->animal->orders.activity == ACTIVITY_FLEEING);
    return flees || (has_habit(mind, HABIT_STAND) ? stand_ground(mind) : stampede(mind));
}

static void make_a_living(Mind *mind) {
    if (!go_to_sleep(mind) && !forage(mind) && !follow(mind) && !hunt(mind) && !weave(mind) &&
        !lurk(mind)) {
        wander(mind);
    }
}

void instinct_decide(Mind *mind) {
    guard(mind);
    if (!race(mind) && !escape(mind)) {
        breed(mind);
        make_a_living(mind);
    }
}

void turn_instinct(Turn *turn) {
    Mind mind;
    awaken(&mind, turn);
    perceive(&mind);
    instinct_decide(&mind);
    memorize(&mind);
}

static void think(Turn *turn, void *context) {
    (void)context;
    turn_instinct(turn);
}

Brain instinct_brain(void) {
    return (Brain){.think = think};
}
