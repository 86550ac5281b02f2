#include "ui/past/meals.h"

int64_t meals_eaten(const FoodWeb *web, int32_t eater) {
    int64_t meals = 0;
    for (int32_t i = 0; i < web->count; i++) {
        meals += web->items[i].eater == eater ? web->items[i].meals : 0;
    }
    return meals;
}

FoodLink meals_main_food(const FoodWeb *web, int32_t eater) {
    FoodLink most = {0};
    for (int32_t i = 0; i < web->count; i++) {
        const FoodLink link = web->items[i];
        most = link.eater == eater && link.meals > most.meals ? link : most;
    }
    return most;
}

FoodLink meals_main_eater(const FoodWeb *web, int32_t food) {
    FoodLink most = {0};
    for (int32_t i = 0; i < web->count; i++) {
        const FoodLink link = web->items[i];
        most = link.food == food && link.meals > most.meals ? link : most;
    }
    return most;
}
