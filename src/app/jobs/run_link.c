#include "app/jobs/run_link.h"

#include "app/cli/subcommand.h"
#include "platform/clock.h"

#include <inttypes.h>

/* Seconds. */
static const double CONNECTING_WAIT = 1;
static const double POLLING = 0.05;
static const double SAVE_INTERVAL = 60;

bool run_link_open(RunLink *run, const Arguments *arguments, const char *assets,
                   const Opening *opening, Timeline *timeline, Error *error) {
    const char *const *given = arguments->given;
    if (given[FLAG_LINK] == NULL) {
        return true;
    }
    const char *obstacle = link_obstacle(opening->world);
    if (obstacle != NULL) {
        return error_set(error, "--link: %s", obstacle);
    }
    *run = (RunLink){link_create(&opening->save, arguments_world(arguments, assets).scenario, 0),
                     opening->world, .timeline = timeline};
    const LinkSettings settings = {
        .address = arguments->link,
        .name = given[FLAG_LINK_NAME] != NULL ? given[FLAG_LINK_NAME] : opening->save.label.title,
        .authority = given[FLAG_LINK_CA],
        .assets = assets,
        .limits = opening->limits,
        .is_never_saved = !opening->is_saved && given[FLAG_SAVE] == NULL};
    return link_open(run->link, &settings, error) || error_set(error, "--link: %s", error->message);
}

static Outcome apply(void *context, const Command *command) {
    RunLink *run = context;
    return run->timeline != NULL ? timeline_apply(run->timeline, command, false)
                                 : world_apply(run->world, command);
}

static void tell_notices(RunLink *run) {
    const LinkStatus *status = &run->status;
    if (status->notice_count - run->notices_told > LINK_NOTICE_RING) {
        run->notices_told = status->notice_count - LINK_NOTICE_RING;
    }
    for (; run->notices_told < status->notice_count; run->notices_told++) {
        const LinkNotice *notice = &status->notices[run->notices_told % LINK_NOTICE_RING];
        fprintf(stderr, notice->is_problem ? _("terrarium: warning: %s\n") : "terrarium: %s\n",
                notice->text.text);
    }
}

void run_link_serve(RunLink *run) {
    if (run->link == NULL) {
        return;
    }
    const bool is_in_past = run->timeline != NULL && timeline_is_in_past(run->timeline);
    link_serve(run->link, &(LinkedWorld){run->world, is_in_past, apply, run});
    if (link_status(run->link, &run->status)) {
        run->most_peers = int_max(run->most_peers, run->status.peers.count);
        tell_notices(run);
    }
}

void run_link_connect(RunLink *run) {
    const double due = clock_seconds() + CONNECTING_WAIT;
    run_link_serve(run);
    while (run->status.state == LINK_CONNECTING && run->status.problem.message[0] == '\0' &&
           clock_seconds() < due) {
        link_wait(run->link, POLLING);
        run_link_serve(run);
    }
}

static int64_t count_journeys(const RunLink *run) {
    const LinkTotals *totals = &run->status.totals;
    return totals->departed + totals->came_home + totals->arrived;
}

bool run_link_wants_save(const RunLink *run) {
    return count_journeys(run) > run->saved_journeys &&
           (link_wants_save(run->link) || clock_seconds() > run->save_due);
}

void run_link_save(RunLink *run, Save *save) {
    if (run->link != NULL) {
        link_save(run->link, save);
        run->saved_journeys = count_journeys(run);
        run->save_due = clock_seconds() + SAVE_INTERVAL;
    }
}

void run_link_leave(RunLink *run) {
    if (run->link == NULL) {
        return;
    }
    link_leave(run->link);
    for (run_link_serve(run); run->status.state != LINK_OFF; run_link_serve(run)) {
        link_wait(run->link, POLLING);
    }
}

void run_link_print(const RunLink *run) {
    const LinkTotals *totals = &run->status.totals;
    if (run->link != NULL && totals->connections == 0) {
        printf(_("\nThe link never came up.\n"));
    } else if (run->link != NULL) {
        printf(_("\nTravelers: %" PRId64 " went to other worlds, %" PRId64 " arrived, and %" PRId64
                 " came home.\n"),
               totals->delivered, totals->arrived, totals->came_home);
    }
}

void run_link_add_json(const RunLink *run, cJSON *report) {
    if (run->link == NULL) {
        return;
    }
    const LinkTotals *totals = &run->status.totals;
    cJSON *object = json_add_object(report, "link");
    json_add_integer(object, "connections", totals->connections);
    json_add_integer(object, "peers", run->most_peers);
    json_add_integer(object, "departed", totals->departed);
    json_add_integer(object, "delivered", totals->delivered);
    json_add_integer(object, "came_home", totals->came_home);
    json_add_integer(object, "arrived", totals->arrived);
    json_add_integer(object, "declined", totals->declined);
    json_add_integer(object, "outbox", run->status.outbox);
    json_add_integer(object, "inbox", run->status.inbox);
}

void run_link_destroy(RunLink *run) {
    link_destroy(run->link);
    link_status_destroy(&run->status);
}
