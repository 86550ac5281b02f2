#include "sim/past/chronicle.h"

#include "sim/past/chronicle_parts.h"

/* A survey looks at every body, so it waits that much longer for each so many of them. */
enum { SURVEY_TICKS = 250, SURVEY_BODIES = 100000 };

Chronicle *chronicle_create(void) {
    return memory_allocate(1, sizeof(Chronicle));
}

void chronicle_destroy(Chronicle *chronicle) {
    if (chronicle != NULL) {
        free(chronicle->entries.items);
        free(chronicle->notes.items);
        free(chronicle->lineages.items);
        free(chronicle->acts.items);
    }
    free(chronicle);
}

void chronicle_copy(Chronicle **copy, const Chronicle *chronicle) {
    *copy = *copy != NULL ? *copy : chronicle_create();
    ARRAY_COPY(&(*copy)->entries, &chronicle->entries);
}

int32_t chronicle_count(const Chronicle *chronicle) {
    return chronicle->entries.count;
}

const ChronicleEntry *chronicle_entry(const Chronicle *chronicle, int32_t index) {
    assert(index >= 0 && index < chronicle->entries.count);
    return &chronicle->entries.items[index];
}

static void meet_new_species(World *world) {
    Chronicle *chronicle = world->past.chronicle;
    while (chronicle->notes.count < world->species.count) {
        ARRAY_PUSH(&chronicle->notes, (SpeciesNotes){0});
    }
}

void chronicle_note_tick(World *world) {
    Chronicle *chronicle = world->past.chronicle;
    meet_new_species(world);
    if (world->tick >= chronicle->next_survey) {
        chronicle->next_survey =
            world->tick + (int64_t)SURVEY_TICKS * (1 + world_body_count(world) / SURVEY_BODIES);
        fortunes_survey(world);
        looks_survey(world);
        notable_lives_survey(world);
    }
    fortunes_note_tick(world);
    acts_note_tick(world);
}

static void forget_counts(World *world) {
    for (int32_t i = 0; i < world->species.count; i++) {
        *chronicle_notes(world, i) = (SpeciesNotes){0};
    }
    acts_note_observer(world);
}

/* A command that changes nothing is not logged, so a replay would lack any trace of it. */
void chronicle_note_command(World *world, const Command *command, Outcome outcome) {
    if (outcome.verdict != VERDICT_DONE || outcome.count == 0) {
        return;
    }
    meet_new_species(world);
    if (command->kind == COMMAND_OBSERVE) {
        forget_counts(world);
    } else {
        acts_note_command(world, command, outcome);
    }
}

void chronicle_note_death(World *world, const Death *death) {
    meet_new_species(world);
    chronicle_notes(world, death->life.species)->fortunes.last_seen = death->position;
    notable_lives_note_death(world, death);
}
