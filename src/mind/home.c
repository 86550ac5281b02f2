#include "mind/home.h"

#include "base/compass.h"

enum {
    HOME_RANGE = 120,       /* pixels */
    LEAST_EXTRA_ROOM = -95, /* percent: with less, next to none of its food is left in range */
};

/* Its favorite food, or its favorite prey's, if that is a plant that likes some moisture. */
static const Species *home_plant(const Mind *mind) {
    const World *world = mind->turn->world;
    int32_t food = world_favorite(world, mind->self->species);
    if (food != SPECIES_UNKNOWN && world->species.items[food].diet != DIET_PLANT) {
        food = world_favorite(world, food);
    }
    return food != SPECIES_UNKNOWN && mind->rules->moisture &&
                   world->species.items[food].has_moisture
               ? &world->species.items[food]
               : NULL;
}

bool has_home(const Mind *mind) {
    return mind->lifestyle == LIFESTYLE_SWIMMER || mind->lifestyle == LIFESTYLE_DECOMPOSER ||
           home_plant(mind) != NULL;
}

/* A swimmer takes to the water, but for when it has to feed or give birth. */
int32_t home_appeal(const Mind *mind, Point point) {
    const SoilSample soil = turn_soil(mind->turn, point);
    if (mind->lifestyle == LIFESTYLE_DECOMPOSER) {
        return soil.litter;
    }
    const Species *plant = home_plant(mind);
    const int32_t appeal = -abs(soil.moisture - (plant != NULL ? plant->moisture : MOST_MOISTURE));
    if (mind->lifestyle != LIFESTYLE_SWIMMER) {
        return appeal;
    }
    const bool wants_water = !mind->notes.hungry && mind->self->incubation != INCUBATION_TICKS;
    const bool is_water = world_terrain(mind->turn->world, point) == TERRAIN_WATER;
    return appeal + (is_water == wants_water ? MOST_MOISTURE : 0);
}

/* Only an adult that is ready to breed gets a count of the food around it. */
static bool has_enough_food(const Mind *mind) {
    const Neighbors *neighbors = &mind->turn->animal->neighbors;
    return neighbors->is_counted ? neighbors->extra_room > LEAST_EXTRA_ROOM
                                 : mind->notes.is_settled || !body_is_adult(mind->self);
}

void home_settle(Mind *mind) {
    const bool stays = mind->rules->lifestyles && mind->self->diet == DIET_HERBIVORE &&
                       has_home(mind) && mind->lifestyle != LIFESTYLE_SWIMMER &&
                       has_enough_food(mind) && body_energy_state(mind->self) > ENERGY_STARVING &&
                       !events_have(mind->events, EVENT_TELEPORTED);
    if (stays && !mind->notes.is_settled) {
        mind->notes.home = mind->self->position;
    }
    mind->notes.is_settled = stays;
}

bool home_is_far_from(const Mind *mind, Point point) {
    return mind->notes.is_settled &&
           point_norm(space_offset(mind->land.space, mind->notes.home, point)) >
               (int64_t)HOME_RANGE * HOME_RANGE;
}

Point home_draw_point(Mind *mind) {
    Dice *dice = &mind->turn->dice;
    const int32_t direction = dice_range(dice, 0, COMPASS_POINTS - 1);
    return point_add(space_near(mind->land.space, mind->notes.home, mind->self->position),
                     compass_offset(direction, dice_range(dice, HOME_RANGE / 2, HOME_RANGE)));
}
