#include "sim/past/update.h"

#include "sim/past/chronicle.h"
#include "sim/past/lives.h"
#include "sim/past/naming.h"
#include "sim/past/travels.h"

Past past_create(void) {
    return (Past){.chronicle = chronicle_create()};
}

void past_destroy(Past *past) {
    free(past->lives.items);
    free(past->names.list.items);
    free(past->food_web.items);
    free(past->deaths.items);
    free(past->travel.visitors.items);
    free(past->travel.foreign_species.items);
    free(past->travel.crossings.items);
    chronicle_destroy(past->chronicle);
}

static int compare_deaths(const void *a, const void *b) {
    return id_compare(((const Death *)a)->life.id, ((const Death *)b)->life.id);
}

static void forget_visitor(Travel *travel, BodyId id) {
    const Visitor *visitor = travel_find_visitor(travel, id);
    if (visitor != NULL) {
        ARRAY_REMOVE(&travel->visitors, (int32_t)(visitor - travel->visitors.items));
    }
}

/* In order of id, since the order in which they died follows the bodies' in memory. */
static void file_deaths(World *world) {
    Past *past = &world->past;
    if (past->deaths.count == 0) {
        return;
    }
    qsort(past->deaths.items, (size_t)past->deaths.count, sizeof(Death), compare_deaths);
    Death *deaths = past->deaths.items;
    int32_t animals = 0;
    for (int32_t i = 0; i < past->deaths.count; i++) {
        const Life *life = &deaths[i].life;
        naming_note_end(&past->names, life);
        if (world->species.items[life->species].diet != DIET_PLANT &&
            (animals == 0 || deaths[animals - 1].life.id != life->id)) {
            deaths[animals++] = deaths[i];
        }
    }
    lives_add(past, deaths, animals);
    for (int32_t i = 0; i < animals; i++) {
        if (!life_has_left(&deaths[i].life)) {
            chronicle_note_death(world, &deaths[i]);
        }
        forget_visitor(&past->travel, deaths[i].life.id);
    }
    past->deaths.count = 0;
    lives_prune_if_due(world);
}

/* Eggs and seeds carry a diet through a hard time, so they count. */
static void count_sustained(World *world) {
    int64_t members[DIET_COUNT] = {0};
    for (int32_t i = 0; i < world->species.count; i++) {
        const Census *census = &world->census.items[i];
        members[world->species.items[i].diet] += census->alive + census->dormant;
    }
    const bool is_whole =
        members[DIET_PLANT] > 0 && members[DIET_HERBIVORE] > 0 && members[DIET_CARNIVORE] > 0;
    world->past.sustained_ticks = is_whole ? world->past.sustained_ticks + 1 : 0;
}

/* Whether those that a command has just added are all that lives of their diet. */
static bool has_restocked(const World *world, const Command *command, Outcome outcome) {
    if (outcome.count == 0 ||
        (command->kind != COMMAND_DROP && command->kind != COMMAND_INTRODUCE &&
         command->kind != COMMAND_POPULATE && command->kind != COMMAND_ARRIVE)) {
        return false;
    }
    int64_t alive = 0;
    for (int32_t i = 0; i < world->species.count; i++) {
        const bool is_of_diet = world->species.items[i].diet == command->species.diet;
        alive += is_of_diet ? world->census.items[i].alive : 0;
    }
    return alive == outcome.count;
}

static void score_entrants(World *world) {
    for (int32_t i = 0; i < world->species.count; i++) {
        if (world->is_entrant[i]) {
            lasting_add(&world->lasting[i], world->tick, world->census.items[i].alive);
        }
    }
}

void past_note_tick(World *world) {
    score_entrants(world);
    if (world->is_jar) {
        count_sustained(world);
    }
    file_deaths(world);
    travels_update_stays(world);
    chronicle_note_tick(world);
}

void past_note_command(World *world, const Command *command, Outcome outcome) {
    if (has_restocked(world, command, outcome)) {
        world->past.sustained_ticks = 0;
    }
    file_deaths(world);
    travels_update_stays(world);
    chronicle_note_command(world, command, outcome);
}
