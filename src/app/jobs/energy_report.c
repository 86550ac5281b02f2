#include "app/jobs/energy_report.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

enum { LITTER = WORLD_MAX_SPECIES };

/* Translators: each follows an amount of energy. */
static const char *const SPENDING[ACCOUNT_COUNT] = {
    [ACCOUNT_MOVING] = N_("went on moving"),   [ACCOUNT_BREEDING] = N_("went on breeding"),
    [ACCOUNT_HEALING] = N_("went on healing"), [ACCOUNT_GROWING] = N_("went on growing"),
    [ACCOUNT_UPKEEP] = N_("went on upkeep"),
};

void energy_report_start(EnergyReport *report, const World *world, int32_t species) {
    *report = (EnergyReport){0};
    for (int32_t i = 0; i < world_body_count(world); i++) {
        const Body *body = world_body(world, i);
        if (body->species == species) {
            ARRAY_PUSH(&report->founders, (Founder){.id = body->id});
            report->at_birth += body->energy;
        }
    }
}

void energy_report_destroy(EnergyReport *report) {
    free(report->founders.items);
}

/* An animal takes one bite in a tick at most. */
static int32_t last_food(const BrainLog *brain_log) {
    for (int64_t n = brain_log->order_count - 1; n >= brain_log_ring_start(brain_log->order_count);
         n--) {
        const BrainLogOrder *entry = &brain_log->orders[n % BRAIN_LOG_RING];
        if (entry->result == RESULT_FED && entry->target != NOBODY) {
            return entry->target_species;
        }
        if (entry->result == RESULT_FED) {
            break;
        }
    }
    return LITTER;
}

void energy_report_note(EnergyReport *report, const World *world, const Body *body) {
    for (int32_t i = 0; i < report->founders.count; i++) {
        Founder *founder = &report->founders.items[i];
        if (founder->id == body->id) {
            const Ledger *ledger = world_ledger(world, body);
            const double bite =
                ledger->totals[ACCOUNT_EATING] - founder->ledger.totals[ACCOUNT_EATING];
            if (bite > 0) {
                report->eaten[last_food(world_brain_log(world, body))] += bite;
            }
            founder->ledger = *ledger;
            report->ticks_lived += body_is_alive(body);
        }
    }
}

/* It leaves out a mean that rounds to nothing. */
static void print_row(const EnergyReport *report, double sum, const char *words) {
    const double mean = sum / report->founders.count;
    if (fabs(mean) >= 0.5) {
        printf("    %+7.0f %s\n", mean, words);
    }
}

void energy_report_print(const EnergyReport *report, const World *world) {
    const int32_t count = report->founders.count;
    if (count == 0) {
        return;
    }
    printf(_("  energy of the average newborn, in the %" PRId64 " ticks that it lived there:\n"),
           report->ticks_lived / count);
    /* Translators: this and the next three follow an amount of energy. */
    print_row(report, report->at_birth, _("came with its birth"));
    double left = report->at_birth;
    for (int32_t i = 0; i < world_species_count(world); i++) {
        print_row(report, report->eaten[i],
                  message_format(_("came from eating %s"), world_species(world, i)->name).text);
    }
    print_row(report, report->eaten[LITTER], _("came from eating litter"));
    for (Account account = 0; account < ACCOUNT_COUNT; account++) {
        double sum = 0;
        for (int32_t i = 0; i < count; i++) {
            sum += report->founders.items[i].ledger.totals[account];
        }
        if (account != ACCOUNT_EATING) {
            print_row(report, -sum, _(SPENDING[account]));
        }
        left += account == ACCOUNT_EATING ? sum : -sum;
    }
    printf("    %7.0f %s\n", fmax(0, left / count), _("was left at its death, or at the end"));
}
