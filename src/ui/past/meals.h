/* What the food web says of one species. */
#ifndef UI_MODEL_MEALS_H
#define UI_MODEL_MEALS_H

#include "sim/core/past.h"
#include "view/draw/color.h"

static const Color FOOD_INK = 0xff8cd078;
static const Color EATER_INK = 0xffe8806c;

int64_t meals_eaten(const FoodWeb *web, int32_t eater);

/* The link with the most meals, which has none if there is no link. */
FoodLink meals_main_food(const FoodWeb *web, int32_t eater);
FoodLink meals_main_eater(const FoodWeb *web, int32_t food);

#endif
