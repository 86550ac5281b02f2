/* The order of the link's work on the world's thread. */
#include "link/admission.h"
#include "link/room.h"
#include "link/serving.h"
#include "platform/clock.h"
#include "sim/journeys.h"

static const double CENSUS_INTERVAL = 1; /* seconds */

static void change_link(Serving *serving, LinkChange change) {
    const Journey none = {0};
    serving_apply(serving,
                  &(Command){.kind = COMMAND_LINK, .value = (int32_t)change, .journey = &none});
}

static void tend_teleporter(Serving *serving) {
    Link *link = serving->link;
    if (link->status.state == LINK_LEAVING && world_has_link_teleporter(serving->world)) {
        change_link(serving, LINK_CHANGE_REMOVE_TELEPORTER);
    } else if (link->status.state != LINK_LEAVING && serving->world->teleporters.count == 0) {
        change_link(serving, LINK_CHANGE_ADD_TELEPORTER);
        if (!link->has_told_of_teleporter) {
            link_tell(link, false, _("This world had no teleporter, so the link has added one"));
        }
        link->has_told_of_teleporter = true;
    }
}

static void serve(Serving *serving) {
    Link *link = serving->link;
    /* A rewind can take a world back into its challenge. */
    const bool is_behind =
        serving->linked->is_in_past || link_obstacle(serving->world) != NULL || !catch_up(serving);
    if (is_behind != link->status.is_behind || !link->has_been_served) {
        link->status.is_behind = is_behind;
        link->has_been_served = true;
        link_wake_thread(link);
        link_note_change(link);
    }
    link->ticks += !is_behind && serving->world->tick == link->last_tick + 1;
    link->last_tick = serving->world->tick;
    if (link_is_out_of_time(link)) {
        link_call_all_home(link);
        link->has_stopped_waiting = true;
        link_wake_thread(link);
    }
    if (!is_behind) {
        tend_teleporter(serving);
        send_teleported(serving);
        bring_home(serving);
        let_in(serving);
    }
    send_requested(serving);
    for (int32_t i = 0; i < link->offers.count; i++) {
        admission_judge(link, serving->world, &link->offers.items[i]);
    }
    link->offers.count = 0;
    if (!is_behind && (serving->has_changed || clock_seconds() >= link->census_due)) {
        link->census_due = clock_seconds() + CENSUS_INTERVAL;
        room_take_census(link, serving->world);
    }
}

bool link_serve(Link *link, const LinkedWorld *linked) {
    Serving serving = {link, linked, linked->world, false};
    mutex_lock(&link->lock);
    link->must_serve = false;
    if (!link->is_closed) {
        serve(&serving);
    }
    mutex_unlock(&link->lock);
    linked->world->teleported_animals.count = 0;
    return serving.has_changed;
}
