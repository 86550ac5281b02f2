#include "sim/core/phase_times.h"

#include "base/message.h"
#include "sim/core/bodies.h"
#include "sim/past/update.h"
#include "sim/phases/phases.h"

static const struct {
    void (*run)(World *world);
    const char *name;
} PHASES[] = {
    {arrange_by_place, N_("arrange by place")},
    {change_weather, N_("change weather")},
    {count_neighbors, N_("count neighbors")},
    {think, N_("think")},
    {collect_orders, N_("collect orders")},
    {remove_faulty, N_("remove faulty")},
    {spread_sickness, N_("spread sickness")},
    {age_and_rot, N_("age and rot")},
    {settle_attacks, N_("settle attacks")},
    {acknowledge_defenses, N_("acknowledge defenses")},
    {move_teleporters, N_("move teleporters")},
    {tend_webs, N_("tend webs")},
    {move_animals, N_("move animals")},
    {tread_moss, N_("tread moss")},
    {grow_moss, N_("grow moss")},
    {settle_bites, N_("settle bites")},
    {grow, N_("grow")},
    {incubate, N_("incubate")},
    {heal_and_bask, N_("heal and bask")},
    {tend_topsoil, N_("tend topsoil")},
    {teleport, N_("teleport")},
    {place_offspring, N_("place offspring")},
    {hatch_eggs, N_("hatch eggs")},
    {land_teleported, N_("land teleported")},
    {admit_migrants, N_("admit migrants")},
    {publish_signals, N_("publish signals")},
    {judge_race, N_("judge race")},
    {judge_challenge, N_("judge challenge")},
    {bodies_sweep, N_("sweep")},
    {past_note_tick, N_("record the past")},
};

_Static_assert(COUNT_OF(PHASES) == PHASE_COUNT, "phase_times.h counts the phases");

const char *phase_name(int32_t phase) {
    return PHASES[phase].name;
}

void world_time_phases(World *world, double (*clock)(void)) {
    world->stopwatch = (Stopwatch){.clock = clock};
}

const PhaseTimes *world_phase_times(const World *world) {
    return &world->stopwatch.times;
}

static double read_clock(const Stopwatch *stopwatch) {
    return stopwatch->clock != NULL ? stopwatch->clock() : 0;
}

void world_step(World *world) {
    Stopwatch *stopwatch = &world->stopwatch;
    world->tick++;
    double began = read_clock(stopwatch);
    for (int32_t i = 0; i < PHASE_COUNT; i++) {
        PHASES[i].run(world);
        const double ended = read_clock(stopwatch);
        stopwatch->times.seconds[i] += ended - began;
        began = ended;
    }
    stopwatch->times.ticks++;
}
