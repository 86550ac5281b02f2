#include "sim/past/food_web.h"

enum { MEAL_GAP = 10 }; /* ticks without a bite that end a meal */

static void add_meal(FoodWeb *web, int32_t eater, int32_t food) {
    int32_t place = 0;
    for (int32_t end = web->count; place < end;) {
        const int32_t middle = (place + end) / 2;
        const FoodLink *link = &web->items[middle];
        if (link->eater < eater || (link->eater == eater && link->food < food)) {
            place = middle + 1;
        } else {
            end = middle;
        }
    }
    if (place == web->count || web->items[place].eater != eater || web->items[place].food != food) {
        ARRAY_INSERT(web, place, ((FoodLink){(int16_t)eater, (int16_t)food, 0}));
    }
    web->items[place].meals++;
}

void food_web_note_bite(World *world, const Body *eater, int32_t food) {
    Deeds *deeds = &world_animal_of(world, eater)->deeds;
    if (deeds->meals == 0 || eater->age > deeds->last_bite + MEAL_GAP) {
        deeds->meals = (uint16_t)int_min(deeds->meals + 1, UINT16_MAX);
        add_meal(&world->past.food_web, eater->species, food);
    }
    deeds->last_bite = eater->age;
}
