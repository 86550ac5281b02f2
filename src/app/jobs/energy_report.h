/* Where the energy of a trial's first animals came from, and where it went. */
#ifndef APP_JOBS_ENERGY_REPORT_H
#define APP_JOBS_ENERGY_REPORT_H

#include "sim/core/state.h"
#include "sim/turn/brain_log.h"

typedef struct {
    BodyId id;
    Ledger ledger; /* as it was last seen */
} Founder;

/* Sums are over all the founders. */
typedef struct {
    ARRAY(Founder) founders;
    double at_birth;
    int64_t ticks_lived;
    double eaten[WORLD_MAX_SPECIES + 1]; /* by the food's species, and then litter */
} EnergyReport;

/* The founders are the species' animals in the world as it is now. They must keep brain logs. */
void energy_report_start(EnergyReport *report, const World *world, int32_t species);
void energy_report_destroy(EnergyReport *report);

/* After each tick, for each body of the species. */
void energy_report_note(EnergyReport *report, const World *world, const Body *body);

/* Prints the mean of the founders on standard output. */
void energy_report_print(const EnergyReport *report, const World *world);

#endif
