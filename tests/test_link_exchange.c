/* Three worlds trade animals over the worst of networks, and are killed and rewound meanwhile. */
#include "base/dice.h"
#include "sim/core/bodies.h"
#include "sim/core/setup.h"
#include "support/linked.h"
#include "support/saga.h"
#include "support/scratch.h"
#include "support/unit.h"

enum { SITES = 3, ANIMALS_EACH = 3, ANIMAL_COUNT = SITES * ANIMALS_EACH, SEEDS = 10, MOVES = 3000 };

/* Each animal is the only one of its species, which is named by a letter. */
typedef struct {
    Network *network;
    Dice dice;
    Save old[SITES], latest[SITES];
    int64_t latest_revision[SITES]; /* of its mailbox, or 0 if the link was opened since */
    LinkTotals totals;
    int32_t kills, saves_ahead;
} Trial;

static int32_t count_everywhere(const Trial *trial, int32_t animal) {
    int32_t count = 0;
    for (int32_t i = 0; i < SITES; i++) {
        const Site *site = trial->network->sites.items[i];
        count += site->status.is_behind ? 0 : site_count(site, (char[]){(char)('a' + animal), 0});
    }
    return count;
}

static void replace_save(Save *save, const Site *site) {
    save_clear(save);
    *save = site_save(site);
}

static void pass_a_packet(Trial *trial) {
    BrokerMessages *flight = &trial->network->in_flight;
    if (flight->count == 0) {
        return;
    }
    const int32_t index = dice_range(&trial->dice, 0, flight->count - 1);
    if (!dice_one_in(&trial->dice, 6)) {
        network_deliver(&flight->items[index]);
    }
    if (!dice_one_in(&trial->dice, 3)) { /* or else it comes again, perhaps much later */
        bytes_clear(&flight->items[index].payload);
        ARRAY_REMOVE(flight, index);
    }
}

static void add_up(Trial *trial, const Site *site) {
    trial->totals.delivered += site->status.totals.delivered;
    trial->totals.came_home += site->status.totals.came_home;
}

/* A save that is ahead of the file starts the log afresh, so the world's past is then a copy's. */
static void kill_site(Trial *trial, int32_t index) {
    Site *site = trial->network->sites.items[index];
    const bool is_ahead = trial->latest_revision[index] > site->link->file.revision;
    add_up(trial, site);
    site_reopen(site, is_ahead || dice_one_in(&trial->dice, 2) ? &trial->latest[index]
                                                               : &trial->old[index]);
    if (is_ahead) {
        timeline_destroy(site->timeline);
        site->timeline = timeline_create(site->world, NULL, NO_PLUGINS);
        replace_save(&trial->old[index], site);
        replace_save(&trial->latest[index], site);
    }
    site_link(site);
    trial->latest_revision[index] = 0;
    trial->kills++;
    trial->saves_ahead += is_ahead;
}

static void branch_in_the_past(Trial *trial, Site *site) {
    const TimelineSpan span = timeline_span(site->timeline);
    site_seek(site, dice_range(&trial->dice, (int32_t)span.first_tick, (int32_t)span.last_tick));
    const Species plant = species_default("Weed", DIET_PLANT);
    timeline_apply(site->timeline, &(Command){.kind = COMMAND_POPULATE, .species = plant}, false);
    site_serve(site);
}

static void send_one(Trial *trial, Site *site) {
    const char name[] = {(char)('a' + dice_range(&trial->dice, 0, ANIMAL_COUNT - 1)), '\0'};
    const Site *to = trial->network->sites.items[dice_range(&trial->dice, 0, SITES - 1)];
    const Body *body = site_find(site, name);
    site_send(site, body != NULL ? body->id : NOBODY, to);
}

static void make_a_move(Trial *trial) {
    const int32_t index = dice_range(&trial->dice, 0, SITES - 1);
    Site *site = trial->network->sites.items[index];
    const int32_t roll = dice_range(&trial->dice, 0, 999);
    if (roll < 520) {
        pass_a_packet(trial);
    } else if (roll < 700) {
        site_flush(site);
    } else if (roll < 780) {
        site_serve(site);
    } else if (roll < 920) {
        send_one(trial, site);
    } else if (roll < 945) {
        trial->network->now += 0.6;
    } else if (roll < 965) {
        site->link->ticks += 100; /* so that the limits on arrivals seldom stand in the way */
        site_step(site, 1);
    } else if (roll < 990) {
        replace_save(&trial->latest[index], site);
        trial->latest_revision[index] = site->link->mailbox.revision;
    } else if (roll < 994) {
        branch_in_the_past(trial, site);
    } else {
        kill_site(trial, index);
    }
}

static void set_up(Trial *trial) {
    static const char *const NAMES[SITES] = {"Ash", "Birch", "Cedar"};
    trial->network = network_open(false);
    for (int32_t i = 0; i < SITES; i++) {
        Site *site = site_create(NAMES[i], "", meadow_of(1024));
        for (int32_t animal = i; animal < ANIMAL_COUNT; animal += SITES) {
            const Species species = still_species((char[]){(char)('a' + animal), '\0'});
            site_drop(site, &species);
        }
        site_link(site);
        replace_save(&trial->old[i], site);
        replace_save(&trial->latest[i], site);
        trial->latest_revision[i] = 0;
    }
    network_settle();
}

static void assert_each_lives(const Trial *trial, int32_t least, uint64_t seed) {
    for (int32_t animal = 0; animal < ANIMAL_COUNT; animal++) {
        const int32_t count = count_everywhere(trial, animal);
        if (count < least || count > 1) {
            fail_msg("seed %d has %d of animal %d", (int)seed, count, animal);
        }
    }
}

TEST(no_animal_is_ever_lost_or_doubled) {
    Trial trial = {0};
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        trial.dice = (Dice){seed};
        set_up(&trial);
        for (int32_t move = 0; move < MOVES; move++) {
            make_a_move(&trial);
            assert_each_lives(&trial, 0, seed);
        }
        network_pass(5);
        network_settle();
        assert_each_lives(&trial, 1, seed);
        for (int32_t i = 0; i < SITES; i++) {
            const Site *site = trial.network->sites.items[i];
            assert_int_equal(site->status.inbox + site->status.outbox, 0);
            assert_int_equal(site->world->past.travel.grounded_until, NOBODY);
            add_up(&trial, site);
            replace_save(&trial.latest[i], site);
            assert_replays(&trial.latest[i]);
            save_clear(&trial.latest[i]);
            save_clear(&trial.old[i]);
        }
        network_close();
    }
    print_message("%d trips, %d homecomings, %d kills, of which %d with the save ahead\n",
                  (int)trial.totals.delivered, (int)trial.totals.came_home, trial.kills,
                  trial.saves_ahead);
    assert_true(trial.totals.delivered > 100 && trial.totals.came_home > 20);
    assert_true(trial.kills > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_animal_is_ever_lost_or_doubled),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
