/* Walks to food, and eats it. */
#include "mind/acts.h"
#include "mind/judgment.h"
#include "mind/task.h"

enum {
    PATIENCE = 25,           /* turns without coming nearer: enough to round two plants */
    SHUNNED_TURNS = 120,     /* before it tries that food again */
    WORTHWHILE_LITTER = 150, /* energy: it stops for no less, and moves on at a tenth of it */
    SIPS = 6,                /* that a flier takes of one plant, on average */
};

static bool eat_litter(Mind *mind) {
    const int32_t least =
        mind->self->activity == ACTIVITY_GRAZING ? WORTHWHILE_LITTER / 10 : WORTHWHILE_LITTER;
    if (mind->lifestyle != LIFESTYLE_DECOMPOSER ||
        turn_soil(mind->turn, mind->self->position).litter < least ||
        turn_eat_litter(mind->turn) != ACCEPTED) {
        return false;
    }
    task_end(mind);
    turn_set_activity(mind->turn, ACTIVITY_GRAZING);
    return true;
}

static bool visits_flowers(const Mind *mind) {
    return mind->lifestyle == LIFESTYLE_FLIER && mind->self->diet == DIET_HERBIVORE &&
           body_is_fed(mind->self);
}

static bool eat_within_reach(Mind *mind) {
    const SightingList *food = &mind->lists[LIST_FOOD];
    for (int32_t i = 0; i < food->count; i++) {
        const Body *body = food->items[i]->body;
        if (food->items[i]->gap == 0 &&
            !(visits_flowers(mind) && task_is_shunned(mind, body->id)) &&
            turn_eat(mind->turn, body) == ACCEPTED) {
            if (visits_flowers(mind) && dice_one_in(&mind->turn->dice, SIPS)) {
                mind->notes.target = body->id;
                task_give_up(mind, SHUNNED_TURNS);
            }
            task_end(mind);
            mind->notes.spare_food.body = NOBODY;
            turn_set_activity(mind->turn,
                              body_is_plant(body) ? ACTIVITY_GRAZING : ACTIVITY_FEEDING);
            return true;
        }
    }
    return false;
}

/* A detour may carry it out of sight of its food, which it then walks to from memory. */
static bool is_food_out_of_range(const Mind *mind) {
    const Point cells = space_cell_offset(&mind->turn->world->grid.space, mind->self->position,
                                          mind->notes.trip.destination);
    return mind->notes.task == TASK_FOOD &&
           point_extent(cells) > mind->turn->survey.reach + MAX_CELL_RADIUS;
}

static void note_spare_food(Mind *mind) {
    const Sighting *spare = task_next_choice(mind, LIST_FOOD);
    if (spare != NULL) {
        mind->notes.spare_food = (RememberedBody){spare->body->id, spare->body->position,
                                                  task_touching(mind, spare->body)};
    }
}

/* The vain attempt may have carried it out of sight of its next choice. */
static void turn_to_spare_food(Mind *mind) {
    const RememberedBody spare = mind->notes.spare_food;
    const bool is_another = spare.body != NOBODY && spare.body != mind->notes.target;
    mind->notes.spare_food.body = NOBODY;
    task_give_up(mind, SHUNNED_TURNS);
    if (is_another && task_next_choice(mind, LIST_FOOD) == NULL) {
        task_take_up(mind, TASK_FOOD, spare.body, spare.place, spare.reach);
    }
}

/* A scavenger passes up no corpse that it has room for, and a flier no flower. */
static bool tops_up(const Mind *mind) {
    return (has_habit(mind, HABIT_SCAVENGE) || visits_flowers(mind)) &&
           !is_overridden(mind, PIECE_WANTS_EAT) && body_energy_state(mind->self) != ENERGY_FULL;
}

bool forage(Mind *mind) {
    if (!wants_eat(mind) && !tops_up(mind)) {
        return false;
    }
    if (eat_litter(mind) || eat_within_reach(mind)) {
        return true;
    }
    const Sighting *food = task_choose(mind, LIST_FOOD);
    if (food != NULL) {
        task_take_up(mind, TASK_FOOD, food->body->id, food->body->position,
                     task_touching(mind, food->body));
        note_spare_food(mind);
    } else if (!is_food_out_of_range(mind)) {
        return false;
    }
    if (!task_travel(mind, walking_speed(mind->self), PATIENCE)) {
        turn_to_spare_food(mind);
    }
    turn_set_activity(mind->turn, ACTIVITY_FORAGING);
    return true;
}
