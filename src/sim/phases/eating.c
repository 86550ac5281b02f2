/* Bites are settled one at a time: early biters take their fill, and late ones may find nothing. */
#include "sim/rules/anatomy.h"

#include "sim/core/bodies.h"
#include "sim/ecology/litter.h"
#include "sim/past/food_web.h"
#include "sim/phases/phases.h"

enum { POLLINATION_TICKS = 10 }; /* off a plant's wait to seed, for each of a flier's bites */

/* `food` is NULL for litter. */
static void digest(World *world, Body *eater, const Body *food, int32_t energy) {
    food_web_note_bite(world, eater, food != NULL ? food->species : FOOD_LITTER);
    const double before = eater->energy;
    body_gain(eater, energy);
    bodies_book(world, eater, ACCOUNT_EATING, eater->energy - before);
    brain_log_note_result(world, eater, RESULT_FED, food, (int32_t)(eater->energy - before + 0.5));
}

static void bite_litter(World *world, Body *eater) {
    const int32_t appetite = (int32_t)(body_store(eater) - eater->energy);
    digest(world, eater, NULL,
           litter_eat(world, eater->position, int_min(appetite, body_bite(eater))));
}

static void bite(World *world, Body *eater) {
    Animal *animal = world_animal_of(world, eater);
    animal->events.happened |= EVENT_EAT_DONE;
    animal->events.bite = animal->orders.bite;

    Body *food = world_body_at(world, animal->orders.food);
    if (food->state == BODY_GONE) {
        animal->events.happened |= EVENT_FOOD_GONE;
        brain_log_note_result(world, eater, RESULT_FOOD_GONE, NULL, 0);
        return;
    }
    if (eater->stride.x == 0 && eater->stride.y == 0) {
        bodies_face(world, eater, food);
    }
    if (eater->activity != ACTIVITY_GRAZING && eater->activity != ACTIVITY_FEEDING) {
        world_event_add(world, WORLD_EVENT_MEAL, eater, food, 0);
    }
    const int32_t worth = morsel_energy(&world->rules, food);
    const int32_t appetite = int_max(1, (int32_t)(body_store(eater) - eater->energy) / worth);
    const int32_t taken =
        int_min(int_min(appetite, body_bite(eater)), edible_morsels(&world->rules, food));
    const int32_t dung =
        world->rules.litter && body_is_plant(food) ? taken * DUNG_PERCENT / 100 : 0;
    litter_drop(world, eater->position, dung);
    digest(world, eater, food, taken * worth - dung);
    if (body_is_plant(food) && world_lifestyle(world, eater) == LIFESTYLE_FLIER) {
        food->breed_wait = (uint16_t)int_max(0, food->breed_wait - POLLINATION_TICKS);
    }
    food->morsels = (uint16_t)(food->morsels - taken);
    if (food->morsels == 0 && body_is_plant(food)) {
        bodies_kill(world, food, CAUSE_EATEN);
    } else if (food->morsels == 0) {
        bodies_remove_corpse(world, food);
    }
}

/* Only those at one meal contend, so the meals are taken as they lie in memory. */
void settle_bites(World *world) {
    Queue *queue = &world->queue;
    const uint64_t lottery = world_lottery(world, PURPOSE_BITE);
    queue_clear(queue);
    FOR_EACH_MEMBER(i, &world->pending_actions[PENDING_ACTION_BITE]) {
        Ticket ticket = ticket_for(world, &world->bodies[ANIMALS].items[i], lottery);
        ticket.key |= (uint64_t)world->animals.items[i].orders.food << 32;
        queue_add(queue, ticket);
    }
    bodies_act_in_turn(world, bite);

    queue_clear(queue);
    FOR_EACH_MEMBER(i, &world->pending_actions[PENDING_ACTION_LITTER]) {
        queue_add(queue, ticket_for(world, &world->bodies[ANIMALS].items[i], lottery));
    }
    bodies_act_in_turn(world, bite_litter);
}
