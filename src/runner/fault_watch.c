#include "runner/fault_watch.h"

#include "sim/core/faults.h"
#include "sim/core/setup.h"
#include "sim/core/state.h"

void fault_watch_note_command(FaultWatch *fault_watch, const World *world, const Command *command) {
    const int32_t species = command->kind == COMMAND_RELOAD
                                ? world_find_species(world, command->species.name)
                                : SPECIES_UNKNOWN;
    if (species != SPECIES_UNKNOWN) {
        fault_watch->applies[species] = true;
    }
}

bool fault_watch_pauses(FaultWatch *fault_watch, const World *world, bool is_paused) {
    const int64_t before = fault_watch->fault_pauses.count;
    int32_t count = 0;
    const FaultReport *faults = world_faults(world, &count);
    for (int32_t i = 0; i < count; i++) {
        const int32_t species = faults[i].species;
        if (fault_watch->applies[species] && faults[i].first_tick == world_tick(world) &&
            travel_find_foreign(&world->past.travel, species) == NULL) {
            fault_watch->applies[species] = false;
            fault_watch->fault_pauses =
                (FaultPauses){fault_watch->fault_pauses.count + !is_paused, species};
        }
    }
    return fault_watch->fault_pauses.count > before;
}
