#include "sim/core/faults.h"

#include "base/message.h"
#include "base/utf8.h"
#include "sim/core/bodies.h"

#include <string.h>

const FaultReport *world_faults(const World *world, int32_t *count) {
    *count = world->faults.count;
    return world->faults.items;
}

bool traceback_next_line(const char **traceback, Error *line) {
    const size_t length = strcspn(*traceback, "\n");
    error_set(line, "%.*s", (int)length, *traceback);
    *traceback += length + ((*traceback)[length] == '\n');
    return length > 0;
}

Error fault_in_one_line(const Error *text, const char *traceback) {
    Error all = *text;
    const char *joint = " (";
    for (Error line; traceback_next_line(&traceback, &line); joint = "; ") {
        error_set(&all, "%s%s%s%s", all.message, joint, line.message,
                  traceback[0] == '\0' ? ")" : "");
    }
    return all;
}

FaultReport *fault_create(const char *place, const char *cause) {
    FaultReport *fault = memory_allocate(1, sizeof *fault);
    error_set(&fault->text, "%s: ", place);
    fault->place_length = (int32_t)strlen(fault->text.message);
    error_set(&fault->text, "%s%s", fault->text.message, cause);
    utf8_mend(fault->text.message);
    return fault;
}

void faults_forget(World *world, int32_t species) {
    int32_t kept = 0;
    for (int32_t i = 0; i < world->faults.count; i++) {
        if (world->faults.items[i].species != species) {
            world->faults.items[kept++] = world->faults.items[i];
        }
    }
    world->faults.count = kept;
}

static void report(World *world, const Body *body, const FaultReport *fault) {
    int32_t others = 0;
    for (int32_t i = 0; i < world->faults.count; i++) {
        FaultReport *known = &world->faults.items[i];
        if (known->species == body->species &&
            strncmp(known->text.message, fault->text.message, (size_t)fault->place_length) == 0) {
            known->count++;
            known->body = body->id;
            return;
        }
        others += known->species == body->species;
    }
    if (others < FAULT_MAX_REPORTS) {
        ARRAY_PUSH(&world->faults, (FaultReport){fault->text, fault->place_length, body->species,
                                                 body->id, world->tick, 1, fault->traceback});
    }
}

void remove_faulty(World *world) {
    FOR_EACH_MEMBER(i, &world->pending_actions[PENDING_ACTION_STRIKES]) {
        Body *body = &world->bodies[ANIMALS].items[i];
        Animal *animal = world_animal_of(world, body);
        if (animal->fault == NULL) {
            animal->strikes -= animal->strikes > 0;
            continue;
        }
        world->census.items[body->species].lost_turns++;
        report(world, body, animal->fault);
        free(animal->fault);
        animal->fault = NULL;
        if (++animal->strikes >= FAULT_FATAL_STRIKES) {
            bodies_kill(world, body, CAUSE_FAULT);
            bodies_remove_corpse(world, body);
        }
    }
}
