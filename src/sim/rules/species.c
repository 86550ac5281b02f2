#include "terrarium/species.h"

#include "base/dice.h"
#include "base/geometry.h"
#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

static Look default_look(Diet diet, uint64_t lot) {
    static const struct {
        Look first;
        uint64_t count;
    } LOOKS[DIET_COUNT] = {{LOOK_CLOVER, 4}, {LOOK_BEETLE, 3}, {LOOK_ANT, 3}};
    return (Look)(LOOKS[diet].first + lot % LOOKS[diet].count);
}

/* One channel of the purest color of a hue, from 0 to 255. Both angles are in degrees. */
static int32_t hue_channel(int32_t hue, int32_t channel_hue) {
    const int32_t away = abs(int_wrap(hue - channel_hue + 180, 360) - 180);
    return int_clamp((120 - away) * 255 / 60, 0, 255);
}

/* Pale for plants, yellow to blue for herbivores, and violet to orange for carnivores. */
static uint32_t default_color(Diet diet, uint64_t lot) {
    static const struct {
        int32_t first_hue, last_hue, least_white, most_white;
    } RANGES[DIET_COUNT] = {{180, 420, 160, 205}, {45, 235, 50, 130}, {265, 390, 30, 100}};
    Dice dice = {lot};
    const int32_t hue = dice_range(&dice, RANGES[diet].first_hue, RANGES[diet].last_hue);
    const int32_t darkest = dice_range(&dice, RANGES[diet].least_white, RANGES[diet].most_white);
    const int32_t brightest = dice_range(&dice, 215, 250);
    uint32_t color = 0;
    for (int32_t channel_hue = 0; channel_hue < 360; channel_hue += 120) {
        const int32_t level = darkest + (brightest - darkest) * hue_channel(hue, channel_hue) / 255;
        color = color << 8 | (uint32_t)level;
    }
    return color;
}

Species species_default(const char *name, Diet diet) {
    const uint64_t lot = hash_text(0, name);
    Species species = {
        .diet = diet,
        .size = 26,
        .seed_spread = diet == DIET_PLANT ? 300 : 0,
        .avoid = AVOID_AUTO,
        .look = default_look(diet, lot),
        .color = default_color(diet, hash_mix(lot)),
    };
    utf8_copy(species.name, sizeof species.name, name);
    return species;
}

bool species_equal(const Species *a, const Species *b) {
    return strcmp(a->name, b->name) == 0 && strcmp(a->author, b->author) == 0 &&
           a->diet == b->diet && a->size == b->size && a->seed_spread == b->seed_spread &&
           a->habit == b->habit && strcmp(a->description, b->description) == 0 &&
           a->avoid == b->avoid && a->look == b->look && a->color == b->color &&
           memcmp(a->traits, b->traits, sizeof a->traits) == 0 &&
           memcmp(a->rankings, b->rankings, sizeof a->rankings) == 0 &&
           a->lifestyle == b->lifestyle && a->active == b->active &&
           strcmp(a->favorite, b->favorite) == 0 && a->has_moisture == b->has_moisture &&
           a->moisture == b->moisture && a->has_shade == b->has_shade && a->shade == b->shade &&
           a->brain.think == b->brain.think && a->brain.fingerprint == b->brain.fingerprint;
}

static void count_holders(const Brain *brain, int32_t change) {
    if (brain->count_holders != NULL) {
        brain->count_holders(brain->context, change);
    }
}

void species_retain(const Species *species) {
    count_holders(&species->brain, 1);
}

void species_release(const Species *species) {
    count_holders(&species->brain, -1);
}
