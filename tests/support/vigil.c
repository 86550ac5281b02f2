#include "support/vigil.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

enum { HUNT_LAPSE = 3 }; /* ticks: prey that flickers out of sight for less is still being hunted */

static void histogram_add(Histogram *histogram, int64_t value) {
    while (histogram->count <= value) {
        ARRAY_PUSH(histogram, 0);
    }
    histogram->items[value]++;
}

static double sum_of_powers(const Histogram *histogram, int32_t power) {
    double sum = 0;
    for (int32_t value = 0; value < histogram->count; value++) {
        sum += (double)histogram->items[value] * pow(value, power);
    }
    return sum;
}

int32_t histogram_quantile(const Histogram *histogram, double share) {
    const double wanted = fmax(1, share * sum_of_powers(histogram, 0));
    int64_t passed = 0;
    for (int32_t value = 0; value < histogram->count; value++) {
        passed += histogram->items[value];
        if ((double)passed >= wanted) {
            return value;
        }
    }
    return 0;
}

double histogram_mean(const Histogram *histogram) {
    return sum_of_powers(histogram, 1) / sum_of_powers(histogram, 0);
}

double histogram_swing(const Histogram *histogram) {
    const double mean = histogram_mean(histogram);
    return sqrt(sum_of_powers(histogram, 2) / sum_of_powers(histogram, 0) - mean * mean) / mean;
}

int64_t diet_alive(const World *world, Diet diet) {
    int64_t alive = 0;
    for (int32_t i = 0; i < world_species_count(world); i++) {
        alive += world_species(world, i)->diet == diet ? world_census(world, i)->alive : 0;
    }
    return alive;
}

int32_t diets_alive(const World *world) {
    int32_t count = 0;
    for (Diet diet = 0; diet < DIET_COUNT; diet++) {
        count += diet_alive(world, diet) > 0;
    }
    return count;
}

int32_t species_alive(const World *world) {
    int32_t count = 0;
    for (int32_t i = 0; i < world_species_count(world); i++) {
        count += world_census(world, i)->alive > 0;
    }
    return count;
}

static void end_spell(Histogram *lengths, int64_t *began, int64_t now) {
    if (*began != 0) {
        histogram_add(lengths, now - *began);
        *began = 0;
    }
}

static void note_hunt(Vigil *vigil, Doings *doings, Activity activity) {
    const int64_t now = vigil->ticks;
    if (activity == ACTIVITY_ATTACKING) {
        end_spell(&vigil->chases, &doings->chase_began, now);
        doings->fight_began = doings->fight_began != 0 ? doings->fight_began : now;
        doings->last_hunted = now;
    } else if (activity == ACTIVITY_CHASING) {
        doings->chase_began =
            doings->chase_began + doings->fight_began != 0 ? doings->chase_began : now;
        doings->last_hunted = now;
    } else if (now - doings->last_hunted >= HUNT_LAPSE) {
        end_spell(&vigil->chases, &doings->chase_began, doings->last_hunted + 1);
        end_spell(&vigil->fights, &doings->fight_began, doings->last_hunted + 1);
    }
}

static void note_meal(Vigil *vigil, Doings *doings, Activity activity) {
    if (activity != ACTIVITY_GRAZING && activity != ACTIVITY_FEEDING) {
        end_spell(&vigil->meals, &doings->meal_began, vigil->ticks);
    } else if (doings->meal_began == 0) {
        doings->meal_began = vigil->ticks;
    }
}

static void note_living(Vigil *vigil, const Body *animal) {
    while ((BodyId)vigil->doings.count <= animal->id) {
        ARRAY_PUSH(&vigil->doings, (Doings){0});
    }
    note_hunt(vigil, &vigil->doings.items[animal->id], (Activity)animal->activity);
    note_meal(vigil, &vigil->doings.items[animal->id], (Activity)animal->activity);
    vigil->animal_ticks += animal->activity != ACTIVITY_SLEEPING;
    vigil->moving_ticks += animal->stride.x != 0 || animal->stride.y != 0;
    vigil->chasing_ticks += animal->activity == ACTIVITY_CHASING;
}

static void note_tick(Vigil *vigil, const World *world) {
    vigil->ticks++;
    for (Diet diet = 0; diet < DIET_COUNT; diet++) {
        histogram_add(&vigil->alive[diet], diet_alive(world, diet));
    }
    for (int32_t i = 0; i < world_body_count(world); i++) {
        const Body *body = world_body(world, i);
        if (body->diet != DIET_PLANT && body->state == BODY_ALIVE) {
            note_living(vigil, body);
        } else if (body->diet == DIET_HERBIVORE && body->rot == 0) {
            histogram_add(&vigil->lives, body->age);
        }
    }
}

void vigil_keep(Vigil *vigil, World *world, int64_t ticks) {
    for (int64_t i = 0; i < ticks; i++) {
        world_step(world);
        note_tick(vigil, world);
    }
}

void vigil_end(Vigil *vigil) {
    for (Diet diet = 0; diet < DIET_COUNT; diet++) {
        free(vigil->alive[diet].items);
    }
    free(vigil->chases.items);
    free(vigil->fights.items);
    free(vigil->meals.items);
    free(vigil->lives.items);
    free(vigil->doings.items);
}
